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
      - "pop that in the bag in a large"
      - "I'll get two pairs in black"
      - "can I buy one in red"
      - "add it in size small please"
      - "I want those in navy"
      - "three of the medium ones for me"
      - "throw in another pair"
      - "I'd like one in XL too"
      - "let me have the blue one as well"
      - "order that for me in white"
      - "we need four more"
      - "one of each in grey"
    remove:
      - "take those out of the bag"
      - "remove the small pair"
      - "I've gone off the red one"
      - "delete the last item"
      - "I no longer need them"
      - "one pair fewer please"
      - "cancel the large ones"
      - "get the blue one off my order"
      - "empty my bag"
      - "forget about that one"
      - "ditch two of them"
      - "I won't be buying those"
    change:
      - "make those a size large"
      - "can it be black instead"
      - "I need three pairs not two"
      - "go up a size to XL"
      - "switch the white one to blue"
      - "I meant small sorry"
      - "set the quantity to four"
      - "one of them should be red"
      - "exchange the medium for a large"
      - "just a single pair actually"
      - "change the colour to green"
      - "put that down to two"
    select:
      - "show me the warmest one"
      - "I like the look of the second"
      - "let's see the top one"
      - "that pair catches my eye"
      - "go back to the first"
      - "I'm drawn to the cheaper pair"
      - "open the last one"
      - "the waterproof one interests me"
      - "I fancy the third"
      - "can I see that one closer"
      - "the dearer one is more my style"
      - "bring up the other pair"
    ask_about:
      - "how waterproof is it"
      - "do they run small"
      - "can it go in the washing machine"
      - "what is the lining made from"
      - "how much does the first one cost"
      - "does it have a lift pass pocket"
      - "which sizes do those come in"
      - "is that one breathable"
      - "would it do for minus twenty"
      - "tell me about the third one"
      - "is there a warranty on them"
      - "how heavy is it"
    chitchat:
      - "hi there"
      - "good evening"
      - "thanks a lot"
      - "bye for now"
      - "I can't wait for the snow"
      - "we're off to Austria next week"
      - "you've been a great help"
      - "just browsing"
      - "am I talking to a robot"
      - "give me a moment"
      - "okay cool"
      - "have a nice day"
