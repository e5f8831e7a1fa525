version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, mount, quantity]
slots:
  gear: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  specs: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  mount: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: mount}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take it"
      - "add that to my cart"
      - "two of those please"
      - "I want to buy the first one"
      - "get me one in black"
      - "order it in E-mount"
      - "put both in the basket"
      - "I'll have the cheaper one"
      - "and a spare"
      - "throw in the last one too"
      - "I'd like to purchase that"
      - "give me three"
    remove:
      - "remove it"
      - "take that out of the cart"
      - "I don't need the second one"
      - "cancel that"
      - "drop one of them"
      - "delete the silver one"
      - "empty my basket"
      - "I no longer want those"
      - "forget that one"
      - "take one off"
      - "get rid of the expensive one"
      - "leave it out"
    change:
      - "make it two"
      - "change it to silver"
      - "I need Z-mount instead"
      - "swap that for the other one"
      - "just one actually"
      - "switch to black"
      - "replace it with the cheaper one"
      - "set the quantity to three"
      - "wrong mount, it should be RF"
      - "up that to five"
      - "can I have the first one instead"
      - "reduce it to one"
    select:
      - "the first one"
      - "show me the last one"
      - "let's look at the cheapest"
      - "I like that one"
      - "go back to the previous one"
      - "number two"
      - "I mean the bigger one"
      - "the other one"
      - "I'm leaning towards the third"
      - "bring up the lighter one"
      - "that one sounds right"
      - "let me see the next"
    ask_about:
      - "how much is it"
      - "how heavy is that one"
      - "is it weather sealed"
      - "tell me about the second one"
      - "does it shoot 4K"
      - "what's the difference between those two"
      - "compare the first and the third"
      - "which of them is sharper"
      - "what comes in the box"
      - "is it in stock"
      - "how long is the warranty on it"
      - "is that good in low light"
    chitchat:
      - "hi"
      - "thanks"
      - "goodbye"
      - "let me think"
      - "I'm just browsing"
      - "nice"
      - "that's all I need"
      - "am I talking to a bot"
      - "photography is an expensive hobby"
      - "hang on a minute"
      - "where is your shop"
      - "cheers for the help"
