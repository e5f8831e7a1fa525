version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add it to my basket"
      - "one in blue please"
      - "can I get three in A4"
      - "I'd like to buy the first one"
      - "put that in the cart"
      - "give me another one"
      - "I also need a red one"
      - "two more of the same"
      - "one of each please"
      - "let me have the cheapest"
      - "I want to order four"
    remove:
      - "take that out"
      - "remove the blue one"
      - "I don't want it any more"
      - "delete those from my basket"
      - "take one off"
      - "cancel the last thing"
      - "drop the A3 ones"
      - "I don't need them after all"
      - "empty my cart"
      - "get rid of both"
      - "leave that out please"
      - "put two of them back"
    change:
      - "make it three"
      - "change that to green"
      - "can I have A3 instead"
      - "actually just one"
      - "swap it for the second one"
      - "make the red ones black"
      - "I meant five"
      - "switch them to a bigger size"
      - "update the quantity to six"
      - "replace it with the other one"
      - "sorry, that should be white"
      - "make one of them yellow"
    select:
      - "the first one"
      - "show me the second"
      - "let's look at the last one"
      - "I mean the other one"
      - "that one"
      - "go back to the earlier one"
      - "number three"
      - "the cheaper one"
      - "let me see that one"
      - "I'm interested in the top one"
      - "open the fourth"
      - "no, the one before"
    ask_about:
      - "how much is it"
      - "what is it made of"
      - "tell me more about the second one"
      - "is it good for beginners"
      - "what's the difference between them"
      - "does it come in blue"
      - "how many are in a pack"
      - "which of the two is cheaper"
      - "is that lightfast"
      - "what sizes are there"
      - "is it safe for children"
      - "what can I use it on"
