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
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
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
      - "add that to my cart"
      - "I'll take two of those"
      - "put one in the basket please"
      - "can I get three in silver"
      - "chuck in a large one as well"
      - "I'd like to buy the second one"
      - "give me a couple of packs"
      - "one more of the same"
      - "i need 4 of them in green"
      - "and one of each please"
      - "order me the cheap one"
      - "throw that in too"
    remove:
      - "take that out of my cart"
      - "remove the red ones"
      - "I don't want it any more"
      - "drop the last thing I added"
      - "delete those please"
      - "scrap the large one"
      - "take one off"
      - "get rid of both"
      - "empty the basket"
      - "cancel that one"
      - "leave those out after all"
      - "forget the expensive one"
    change:
      - "make it three"
      - "change the colour to green"
      - "can I have those in large instead"
      - "switch the gold ones to silver"
      - "actually only two of them"
      - "bump that up to five"
      - "I meant medium"
      - "cut it down to one"
      - "set the quantity to 4"
      - "go up a size on those"
      - "black rather than blue please"
      - "wrong size, it should be small"
    select:
      - "the first one"
      - "let me look at the second one"
      - "I like that one"
      - "show me the cheaper one"
      - "go back to the earlier one"
      - "the last one looks good"
      - "I'm leaning towards the middle one"
      - "that one please"
      - "open the third"
      - "let's see the other one"
      - "I mean the green one"
      - "the top one is more my thing"
    ask_about:
      - "how much is that"
      - "is it any good in salt water"
      - "what does the second one weigh"
      - "tell me more about it"
      - "how many come in a pack"
      - "does it float"
      - "what colours does it come in"
      - "what is the difference between those two"
      - "would that suit a beginner"
      - "is there a warranty on it"
      - "what is the last one made of"
      - "do you have any in stock"
