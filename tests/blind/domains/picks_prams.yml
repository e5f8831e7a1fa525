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
      - "add that to my basket"
      - "put one in the cart please"
      - "I'll buy two of those"
      - "can I order it in grey"
      - "pop the second one in the basket"
      - "we need three of them as well"
      - "add one in navy and one in black"
      - "stick it on my order"
      - "and another one for the grandparents"
      - "id like to buy the cheaper one"
      - "throw in a couple of those too"
      - "one of each please"
    remove:
      - "take that out of my basket"
      - "remove the grey one"
      - "we don't need it after all"
      - "delete the last thing I added"
      - "cancel those please"
      - "drop the expensive one from the order"
      - "get rid of both"
      - "scrap that, we are borrowing one"
      - "take it off"
      - "i dont want the black one any more"
      - "empty my cart"
      - "leave those out"
    change:
      - "make it two"
      - "change the colour to navy"
      - "can I have that in cream instead"
      - "actually just one of those"
      - "switch the grey one to black"
      - "put the quantity up to four"
      - "sorry I meant green"
      - "make them all white"
      - "three rather than two please"
      - "cut that down to one"
      - "update it to the blue"
      - "wrong colour, it should be red"
    select:
      - "I like the first one"
      - "let's go with that"
      - "the cheaper one please"
      - "show me the last one"
      - "we prefer the other one"
      - "that's the one for us"
      - "go back to the one before"
      - "number two"
      - "I'm leaning towards the lighter one"
      - "ill go for the middle one"
      - "let me see the most expensive"
      - "my pick is the small one"
    ask_about:
      - "how much is that one"
      - "is it suitable from birth"
      - "what does the second one weigh"
      - "tell me more about the last one"
      - "does it come in grey"
      - "what's the difference between those two"
      - "can the cover be washed"
      - "how long is the warranty on it"
      - "is the cheapest one any good"
      - "will it fit in a small car"
      - "what comes in the box with the first"
      - "do you have any of those in stock"
