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
      - "pop that in the bag for me"
      - "I'll have three in newborn"
      - "could I order one in pink"
      - "two of those in 3-6 months please"
      - "stick a grey one in as well"
      - "yes I want to buy that"
      - "another one the same please"
      - "we need 4 in white"
      - "let me get a couple in 0-3"
      - "add one of each to my basket"
      - "throw in a yellow one too"
      - "put me down for five"
    remove:
      - "take those out of the bag"
      - "remove the newborn ones"
      - "we don't need that after all"
      - "lose the pink one"
      - "please delete that line"
      - "knock one off"
      - "I've gone off the grey ones, take them out"
      - "clear my whole basket"
      - "cancel the ones in 6-9 months"
      - "forget the last one I put in"
      - "no longer want those"
      - "ditch two of them"
    change:
      - "make that four instead"
      - "can those be 3-6 months"
      - "change the colour to cream"
      - "I only need one of them really"
      - "swap the blue ones for white"
      - "put it up to five"
      - "oops I meant newborn"
      - "bring that down to two"
      - "could one of them be yellow instead"
      - "wrong size, it should be 12-18"
      - "set the amount to 3"
      - "I'd prefer them in grey actually"
    select:
      - "I love the first one"
      - "let me have a look at the second"
      - "show me the least expensive one"
      - "that one's adorable"
      - "back to the one before"
      - "the last one is my favourite"
      - "I'm drawn to the warmer one"
      - "open that one up"
      - "the third looks right for us"
      - "I'd like to see the soft one"
      - "I think I prefer the other one"
      - "that one caught my eye"
    ask_about:
      - "can it go in the washing machine"
      - "what fabric is that"
      - "what does the third one cost"
      - "is it suitable from birth"
      - "which sizes do you have it in"
      - "do they come up small"
      - "tell me about the first one"
      - "is that ok for sensitive skin"
      - "does it come in pink"
      - "how many are in a pack"
      - "will it shrink"
      - "how do those two compare"
