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
  garment: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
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
      - "I'll take four of those"
      - "add two in black, medium"
      - "we need six for the team"
      - "put the second one on the order"
      - "another one in large"
      - "can I order a pair"
      - "three more of the same"
      - "one of each please"
      - "get me five in navy"
      - "I'd also like the last one"
      - "we'll go with ten of them"
      - "add that to the cart"
    remove:
      - "take those off the order"
      - "remove the navy ones"
      - "we don't need the large"
      - "cancel that"
      - "drop two of them"
      - "delete the last line"
      - "clear the whole order"
      - "one less please"
      - "scrap the first one"
      - "leave those out"
      - "I no longer want it"
      - "take out all the white ones"
    change:
      - "make it five"
      - "change those to grey"
      - "large instead of medium"
      - "can they be black"
      - "swap them for the cheaper ones"
      - "we only need two"
      - "increase that to twelve"
      - "wrong size, it should be small"
      - "switch everything to navy"
      - "replace it with the third one"
      - "reduce those to three"
      - "make one of them XL"
    select:
      - "the second one"
      - "show me that one"
      - "let's see the first"
      - "I meant the cotton one"
      - "the one with pockets"
      - "back to the previous one"
      - "number four"
      - "the cheaper of the two"
      - "that looks right for us"
      - "open the last one"
      - "the other style"
      - "I'm interested in the long one"
    ask_about:
      - "how much are they"
      - "can it be washed at 60"
      - "what is it made of"
      - "what sizes does that come in"
      - "can you embroider a logo on it"
      - "does it have pockets"
      - "how do those two compare"
      - "is the first one unisex"
      - "do they run small"
      - "tell me more about the last one"
      - "which is harder wearing"
      - "does it need ironing"
