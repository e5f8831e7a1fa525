version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add that to my cart"
      - "put it in the basket please"
      - "I'd like to order two of those"
      - "add one in green"
      - "can you put the first one on my order"
      - "stick it in the cart"
      - "I'll buy three"
      - "add another one"
      - "pop the cheaper one in as well"
      - "order me a red one"
      - "one of each in the basket"
      - "pls add the last one too"
    remove:
      - "remove that"
      - "take it out of my basket"
      - "I don't need that one any more"
      - "delete the green one"
      - "cancel the second one"
      - "drop it from the order"
      - "get rid of those"
      - "empty my cart"
      - "take that back off please"
      - "scrap the expensive one"
      - "leave that out after all"
      - "remove both of them"
    change:
      - "make it two"
      - "change the colour to red"
      - "can I have it in black instead"
      - "only one of those actually"
      - "change the quantity to 4"
      - "switch the green one to orange"
      - "make that three please"
      - "I meant blue"
      - "put it up to five"
      - "bring that down to 2"
      - "make them both yellow"
      - "update the first one to grey"
    select:
      - "I'll go with that one"
      - "the second one please"
      - "I like the first"
      - "let's go for the cheapest"
      - "that's the one for me"
      - "I prefer the lighter one"
      - "my pick is the last one"
      - "go back to the other one"
      - "I choose number three"
      - "the bigger one sounds best"
      - "I'm leaning towards the middle one"
      - "ok that one then"
    ask_about:
      - "how much is that one"
      - "tell me more about the first"
      - "how heavy is it"
      - "does it come with a battery"
      - "is the second one noisy"
      - "what's the warranty on the last one"
      - "how do those two compare"
      - "is it easy to start"
      - "how long is the cable"
      - "does that need servicing"
      - "what do you get with the cheaper one"
      - "is it in stock"
    chitchat:
      - "hello"
      - "good morning"
      - "thanks very much"
      - "bye for now"
      - "lovely weather today"
      - "hang on a minute"
      - "are you a real person"
      - "my garden is such a mess"
      - "you've been a great help"
      - "just browsing"
      - "what time do you close"
      - "haha fair enough"
