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
      - "add one in navy"
      - "can I order that in age 8"
      - "three pairs please"
      - "put the second one in my bag"
      - "we need a medium"
      - "another one in grey"
      - "I'd like both"
      - "she'll need one of those too"
      - "get me a pack in white"
      - "the same again in a large"
      - "I want to buy that one"
    remove:
      - "take that out"
      - "remove the navy one"
      - "we don't need those"
      - "delete the last item"
      - "cancel the small ones"
      - "take one pair off"
      - "clear my bag"
      - "scrap that"
      - "get rid of both"
      - "he won't need it after all"
      - "drop the first one"
      - "leave that off the order"
    change:
      - "make it two"
      - "change the size to age 10"
      - "can I have that in black instead"
      - "swap it for the other one"
      - "I meant medium"
      - "go up to a large"
      - "only one of those"
      - "they should all be navy"
      - "switch the grey to green"
      - "update the quantity to five"
      - "replace those with the cheaper ones"
      - "wrong size, it should be 32"
    select:
      - "the second one"
      - "those ones"
      - "let me see the first"
      - "I mean the other pair"
      - "number four"
      - "back to the earlier one"
      - "the cheaper of the two"
      - "show me the last one"
      - "that's the one I meant"
      - "open the third"
      - "the one at the top"
      - "let's look at that one"
    ask_about:
      - "how much is it"
      - "does it have the school badge"
      - "can they be tumble dried"
      - "what is it made of"
      - "do they come up small"
      - "how many are in a pack"
      - "is the waist adjustable"
      - "which is warmer"
      - "what sizes does it come in"
      - "how do those two compare"
      - "is it waterproof"
      - "tell me about the last one"
