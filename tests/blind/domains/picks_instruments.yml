version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [finish, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  finish: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: finish}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add that to my cart"
      - "I'll buy it in black"
      - "put two of those in the basket"
      - "can I order the first one in half size"
      - "one in sunburst please"
      - "throw in a couple of those as well"
      - "i need 3 of them"
      - "add one of each"
      - "I'd like to purchase the cheaper one"
      - "and another in natural"
      - "ok ring it up"
      - "get me the last one too"
    remove:
      - "remove that"
      - "take it out of my cart"
      - "I don't want the red one any more"
      - "delete the second item"
      - "drop those from the order"
      - "scrap the last thing I added"
      - "cancel the black one"
      - "get rid of both"
      - "no need for that after all"
      - "empty my basket"
      - "leave the half size off"
      - "pls take one off"
    change:
      - "make that two"
      - "change it to black"
      - "can I have it in natural instead"
      - "switch the size to 3/4"
      - "actually I only need one"
      - "bump those up to five"
      - "the red one should be blue"
      - "update the quantity to 4"
      - "sorry I meant full size"
      - "swap the finish to sunburst"
      - "cut that down to three"
      - "make them both white"
    select:
      - "I like the first one"
      - "let's go with that"
      - "show me the cheaper one"
      - "the second please"
      - "that one sounds right for me"
      - "I prefer the other one"
      - "go back to the earlier one"
      - "I'm leaning towards the last"
      - "my pick is the middle one"
      - "lets look at number 3"
      - "I'll choose the most expensive"
      - "open that one up"
    ask_about:
      - "how much is that one"
      - "tell me more about the second"
      - "does it come with a case"
      - "what's the difference between those two"
      - "is the first one good for a beginner"
      - "how heavy is it"
      - "what is the last one made of"
      - "compare them for me"
      - "does that come in black"
      - "how loud is the cheaper one"
      - "what about the other one"
      - "is there a warranty on it"
