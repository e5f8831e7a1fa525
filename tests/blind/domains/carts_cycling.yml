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
      - "stick one in the basket for me"
      - "I'll buy a pair in medium"
      - "three of those in black please"
      - "can you put a large one on my order"
      - "I want that one too"
      - "get me another in yellow"
      - "pop 2 in the cart"
      - "yes I'll go for it in small"
      - "I could use a spare as well"
      - "add both of them"
      - "let me have five blue ones"
      - "one extra please"
    remove:
      - "pull that from my order"
      - "I won't be needing the large one"
      - "ditch the yellow ones"
      - "take two of them away"
      - "wipe my basket"
      - "forget about that one"
      - "pls delete those"
      - "I've gone off it so take it out"
      - "minus one of the small"
      - "no longer want the blue"
      - "remove both of them"
      - "strike the last item"
    change:
      - "make those a size small"
      - "I need seven rather than five"
      - "can it be orange instead"
      - "go up to a large on that"
      - "turn two of them blue"
      - "set the amount to 3"
      - "wrong colour I wanted grey"
      - "exchange it for the other one"
      - "bring that down to one"
      - "alter the medium to XL"
      - "let's say four of those instead"
      - "swap them for red ones"
    select:
      - "the lighter one looks good"
      - "bring up number three"
      - "I'm drawn to the second"
      - "let's see the dearest"
      - "that one's more my style"
      - "back to the first one please"
      - "I'd like a closer look at that"
      - "the top one caught my eye"
      - "show the budget option"
      - "I think I favour the last"
      - "can I view the other one"
      - "that's the sort I had in mind"
    ask_about:
      - "will it fit a road bike"
      - "how heavy is that"
      - "are they waterproof"
      - "what sizes are there"
      - "do I need tools to fit it"
      - "what does the third one cost"
      - "is there a warranty on it"
      - "does that come in green"
      - "can I see it in the dark"
      - "how long do they last"
      - "is the first one adjustable"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "thanks for your help"
      - "lovely day for a ride"
      - "bye for now"
      - "I'm only browsing"
      - "are you a real person"
      - "my legs are killing me"
      - "give me a second"
      - "I ride most weekends"
      - "ok cool"
      - "you've been great"
      - "good evening"
