version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [spice, size, quantity]
slots:
  dish: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  spice: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: spice}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have two of those"
      - "can I get one, medium"
      - "add that to my order"
      - "we'd like a large portion"
      - "one more please"
      - "I'll go for the second one"
      - "three of them, mild"
      - "and the same again"
      - "give us one of each"
      - "I'd like to order that"
      - "put a hot one on as well"
      - "also a small one"
    remove:
      - "take that off the order"
      - "cancel the hot one"
      - "remove it please"
      - "we don't want those now"
      - "one less"
      - "scrap the last one"
      - "forget that"
      - "cancel everything"
      - "leave off the large one"
      - "drop one of them"
      - "delete both"
      - "no need for that after all"
    change:
      - "make it mild"
      - "make that two"
      - "can it be large instead"
      - "change the hot one to medium"
      - "swap that for the first one"
      - "only one, sorry"
      - "I meant small"
      - "put it up to four"
      - "I'll have the other one instead"
      - "make one of them extra hot"
      - "switch both to regular"
      - "three rather than two"
    select:
      - "the second one"
      - "that one"
      - "I meant the first"
      - "show me the last one"
      - "number four"
      - "the other one"
      - "let me look at the third"
      - "back to the one before"
      - "the cheaper of the two"
      - "the vegetarian one"
      - "let's see the top one"
      - "I was thinking of that one"
    ask_about:
      - "how much is it"
      - "what's in that"
      - "does it contain nuts"
      - "how spicy is the second one"
      - "is it vegan"
      - "what does it come with"
      - "how many pieces do you get"
      - "what's the difference between those"
      - "is it enough for two"
      - "which is creamier"
      - "tell me about the last one"
      - "is that gluten free"
