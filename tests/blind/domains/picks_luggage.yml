version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, quantity]
slots:
  bag: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take it"
      - "add that one in black"
      - "two of those please"
      - "put the first one in my basket"
      - "I'd like to buy the bigger one"
      - "can I get one in navy"
      - "order both"
      - "one more of the same"
      - "I'll have the last one too"
      - "add it to the cart"
      - "we need three of them"
      - "get me the cheaper one"
    remove:
      - "take it out of my basket"
      - "remove the black one"
      - "I don't want that after all"
      - "delete the second one"
      - "cancel those"
      - "take one off"
      - "empty the cart"
      - "drop the expensive one"
      - "forget that one"
      - "I won't need both, remove one"
      - "get rid of the last thing"
      - "leave it off the order"
    change:
      - "make it two"
      - "change it to red"
      - "can I have grey instead"
      - "just one, actually"
      - "swap it for the bigger one"
      - "switch the colour to tan"
      - "make both of them black"
      - "I meant three"
      - "replace that with the first one"
      - "put it up to four"
      - "I'd rather have it in green"
      - "update the quantity to five"
    select:
      - "the second one"
      - "show me the cheapest"
      - "let's look at the leather one"
      - "I like that one"
      - "go back to the first"
      - "number three please"
      - "the one with wheels"
      - "I mean the smaller one"
      - "the other one"
      - "let me see the last one"
      - "I'm leaning towards that"
      - "open the top one"
    ask_about:
      - "how much is it"
      - "how heavy is the first one"
      - "will it fit in the overhead locker"
      - "is that waterproof"
      - "what's the difference between them"
      - "does it have a lock"
      - "tell me more about the last one"
      - "which of the two holds more"
      - "what are the dimensions"
      - "does it come in blue"
      - "how long is the warranty"
      - "compare the second and the third"
