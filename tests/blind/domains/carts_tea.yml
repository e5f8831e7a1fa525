version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [grind, size, quantity]
slots:
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  notes: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  grind: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: grind}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add a bag of the first one"
      - "put that in my basket"
      - "can I have it ground for filter"
      - "one more please"
      - "I'd like 250g of that"
      - "give me three packs"
      - "one of each"
      - "I also need the last one"
      - "order me a tin of it"
      - "let's have the cheapest as well"
      - "same again but whole bean"
    remove:
      - "take that out"
      - "remove the second one"
      - "I don't want it any more"
      - "drop one bag"
      - "delete it from my basket"
      - "cancel those"
      - "empty the cart"
      - "forget the last thing I added"
      - "take two off"
      - "get rid of the small one"
      - "I can do without that"
      - "leave it off the order"
    change:
      - "make it three"
      - "change that to whole bean"
      - "can I have 500g instead"
      - "swap it for the other one"
      - "actually just one bag"
      - "switch the grind to espresso"
      - "I meant the large size"
      - "set the quantity to four"
      - "replace that with the first one"
      - "those should be fine ground"
      - "double it"
      - "bring it down to two"
    select:
      - "the first one"
      - "show me the second"
      - "that one"
      - "let's look at the last one"
      - "I mean the cheaper one"
      - "go back to the other one"
      - "number three"
      - "I like the sound of that"
      - "the dark one looks good"
      - "open the top one"
      - "I'm interested in that one"
      - "what about the next one"
    ask_about:
      - "how much is it"
      - "where is it grown"
      - "what does it taste like"
      - "does that have caffeine"
      - "tell me more about the second one"
      - "how do I brew it"
      - "which of those is stronger"
      - "what's the difference between them"
      - "is it organic"
      - "when was it roasted"
      - "is that good with milk"
      - "compare the first and the last"
    chitchat:
      - "hello"
      - "good morning"
      - "thanks a lot"
      - "that's all"
      - "bye"
      - "give me a moment"
      - "are you a real person"
      - "lovely"
      - "I really need a cuppa"
      - "when do you deliver"
      - "ok great"
      - "have a nice day"
