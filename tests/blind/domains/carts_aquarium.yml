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
      - "pop one in the basket for me"
      - "I'll have three of those in blue"
      - "can you put a large one on my order"
      - "two small ones please"
      - "I want to order that"
      - "stick a couple of them in as well"
      - "same again please"
      - "lemme get 5 in green"
      - "I'd also like a medium one"
      - "yes I'll buy one of each"
      - "throw in another for the pond"
      - "could I get four black ones too"
    remove:
      - "please take that off my order"
      - "remove the small ones"
      - "I no longer need those"
      - "lose the blue one"
      - "delete that from the basket"
      - "knock two of them off"
      - "don't bother with the large one"
      - "put that back on the shelf"
      - "cancel what I just added"
      - "clear out my basket"
      - "my tank doesn't need it after all"
      - "ditch the green ones"
    change:
      - "make that five instead"
      - "change it to a large"
      - "could those be black instead"
      - "I only need two of them actually"
      - "switch the small ones to medium"
      - "put the number up to eight"
      - "oops I meant green"
      - "bring it down to one"
      - "swap the colour to white"
      - "that ought to be the small size"
      - "set the amount to 6"
      - "I'd prefer them in red rather than blue"
    select:
      - "the first one looks good"
      - "let me have a look at that one"
      - "show me the cheapest"
      - "I like the sound of the second"
      - "back to the previous one"
      - "I'm drawn to the last one"
      - "that one would suit my tank"
      - "bring up the third one"
      - "I fancy the dearer one"
      - "let's see the other one"
      - "that's the sort of thing I'm after"
      - "I'm keen on the quiet one"
    ask_about:
      - "how many litres is it good for"
      - "is that safe for shrimp"
      - "what does the third one cost"
      - "does it work in salt water"
      - "how often does it need cleaning"
      - "what sizes does that come in"
      - "can you tell me about the first one"
      - "how much power does it use"
      - "can it stay outside in winter"
      - "is it noisy"
      - "do they come in blue"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks a lot"
      - "cheers for the help"
      - "bye for now"
      - "that's all I need today"
      - "I've kept fish for years"
      - "give me a moment"
      - "how are you doing"
      - "lovely weather for it"
      - "ok great"
      - "I'm only browsing"
