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
      - "pop a pair in my bag"
      - "I'll have that in burgundy"
      - "two in size 4 please"
      - "add one in extra small"
      - "yes we'll buy those"
      - "another pair the same"
      - "can i order 3 in black"
      - "she'll need one of them as well"
      - "one in ivory and one in mint please"
      - "put that on the order too"
      - "get me a large one"
      - "we need eight for the class"
    remove:
      - "take those out of my bag"
      - "remove the burgundy one"
      - "she doesn't need it now"
      - "scrap the size 4s"
      - "cross that off"
      - "one pair fewer please"
      - "cancel what I just added"
      - "wipe the whole order"
      - "we can manage without the ivory"
      - "pls delete those"
      - "forget the small ones"
      - "I've changed my mind, leave it out"
    change:
      - "make that four pairs"
      - "switch them to a size 3"
      - "can it be burgundy instead"
      - "we only need one of those"
      - "oops I meant extra small"
      - "change the ivory to mint"
      - "raise it to ten"
      - "one of them should be large"
      - "go up a size on those"
      - "set the amount to 2"
      - "she'd prefer it in black"
      - "replace the mint with coral"
    select:
      - "the top one looks lovely"
      - "show me the third"
      - "I'm drawn to the cheaper pair"
      - "let's see the lacy one"
      - "back to the one before"
      - "that one would suit her"
      - "I think I prefer the long one"
      - "bring up the last option"
      - "the middle one caught my eye"
      - "can I see those properly"
      - "my favourite is the second"
      - "that's the style I'm after"
    ask_about:
      - "do they run small"
      - "what fabric is that"
      - "can it go in the dryer"
      - "is the first one allowed for exams"
      - "what does the third cost"
      - "how high is the heel"
      - "does that come in burgundy"
      - "is it lined"
      - "do they suit wide feet"
      - "what sizes do you have it in"
      - "will those stretch with wear"
      - "how do those two compare"
