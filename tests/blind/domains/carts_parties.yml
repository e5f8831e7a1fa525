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
      - "we'll take fifty of those"
      - "I'd like to hire that"
      - "add ten in ivory"
      - "book the large one"
      - "put it on the quote"
      - "we need twenty more"
      - "can we have two of each"
      - "reserve the first one for us"
      - "another one please"
      - "we also want some in gold"
      - "include that as well"
      - "put us down for six"
    remove:
      - "take those off the quote"
      - "we won't need that"
      - "remove the white ones"
      - "cancel it"
      - "take ten off"
      - "drop the last item"
      - "we can do without them"
      - "clear the booking"
      - "delete the small one"
      - "five fewer please"
      - "cross that off"
      - "we've decided against it"
    change:
      - "make it eighty"
      - "change them to silver"
      - "can we have the large instead"
      - "reduce that to forty"
      - "increase it to a hundred"
      - "swap those for the second one"
      - "make the pink ones white"
      - "that should be twelve"
      - "we only need two"
      - "switch ten of them to navy"
      - "replace it with the cheaper one"
      - "amend the colour to ivory"
    select:
      - "the first one"
      - "let's see the third"
      - "I meant the other one"
      - "show me that one"
      - "number two"
      - "the last on the list"
      - "go back to the previous one"
      - "the dearer one"
      - "can I look at the second"
      - "yes that one"
      - "the one you showed before"
      - "bring up the fourth"
    ask_about:
      - "how much is it to hire"
      - "how many people does it hold"
      - "can it be used outdoors"
      - "does it need power"
      - "what colours do they come in"
      - "is setup included with that"
      - "how big is the second one"
      - "how do those two compare"
      - "tell me more about it"
      - "is there a deposit on that"
      - "do we have to wash them"
      - "which one is sturdier"
