version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, wrap, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  wrap: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: wrap}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "a dozen in red please"
      - "add that one to my basket"
      - "I'd like to send the large one"
      - "three bunches please"
      - "can I have five stems in white"
      - "one more like that"
      - "pop one of those in too"
      - "I'll go for the first, in kraft paper"
      - "order me one of each"
      - "and some in pink as well"
      - "yes, I'll buy it"
    remove:
      - "take those out"
      - "remove the yellow ones"
      - "I've gone off that one"
      - "cancel the small one"
      - "three fewer please"
      - "skip the last thing"
      - "empty the basket"
      - "I no longer need it"
      - "lose one of the bunches"
      - "delete both of them"
      - "never mind those"
      - "don't include that"
    change:
      - "make it six"
      - "can they be white instead"
      - "upgrade it to deluxe"
      - "change the wrapping to hessian"
      - "swap that for the second one"
      - "just one bunch, actually"
      - "I'd prefer them in peach"
      - "bring it down to ten"
      - "make them all the same colour, cream"
      - "replace it with the cheaper one"
      - "sorry, I meant large"
      - "switch the red ones to pink"
    select:
      - "the first one"
      - "that one there"
      - "show me the third"
      - "I meant the dearer one"
      - "the other one"
      - "let's go back to the last"
      - "number five"
      - "can I see the second"
      - "the one from before"
      - "that one looks lovely"
      - "the bottom one"
      - "I was thinking of the cheapest"
    ask_about:
      - "how much is it"
      - "how long do they last"
      - "are those scented"
      - "is it safe for cats"
      - "what flowers are in it"
      - "how tall is that one"
      - "does it need much light"
      - "how many stems do you get"
      - "which of them is bigger"
      - "are they in season"
      - "what's the difference between the two"
      - "tell me about the second one"
