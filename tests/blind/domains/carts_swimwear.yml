version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one in my bag"
      - "I'll buy a pair in medium"
      - "can you add two in navy"
      - "stick three more on the order"
      - "I want that in a size 32"
      - "let me have the red as well"
      - "I'll get one for my son too"
      - "please include a large black one"
      - "send me four of them"
      - "one in each colour please"
      - "yes add it"
      - "I need a spare pair as well"
    remove:
      - "I no longer want the pink pair"
      - "take the medium out of my bag"
      - "please cancel those"
      - "knock one pair off"
      - "forget the navy ones"
      - "ditch that"
      - "wipe my order"
      - "strike the last item"
      - "I won't be buying it after all"
      - "remove two of the small"
      - "that shouldn't be in my basket"
      - "put those back on the shelf"
    change:
      - "go up a size"
      - "make those navy"
      - "I need a small rather than a medium"
      - "change it to two pairs"
      - "can that be black instead"
      - "lower the number to three"
      - "turn one of them into a large"
      - "wrong colour, I wanted teal"
      - "let's say five of those"
      - "exchange the white for pink"
      - "amend the size to 30"
      - "just the one pair will do"
    select:
      - "the top one looks good"
      - "can I see the dearer one"
      - "I fancy the second pair"
      - "bring up the last one"
      - "that pair has caught my eye"
      - "back to the first one please"
      - "I'm drawn to the lightweight one"
      - "let's go with a look at number three"
      - "the middle one is more my style"
      - "show me the one for beginners"
      - "I'm keen on those"
      - "I'd like a closer look at it"
    ask_about:
      - "will it stand up to chlorine"
      - "do they run small"
      - "what does the first one cost"
      - "is it allowed in competitions"
      - "can it go in the washing machine"
      - "what sizes do you have it in"
      - "does it dry quickly"
      - "are they ok in salt water"
      - "is the strap adjustable"
      - "what fabric is that"
      - "would it fit a teenager"
      - "how do those two compare"
