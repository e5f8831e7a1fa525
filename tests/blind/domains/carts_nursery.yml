version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, quantity]
slots:
  article: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  details: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have that one in white"
      - "add two to my basket"
      - "we need three packs of those"
      - "can I get it in newborn"
      - "pop the first one in"
      - "another one please"
      - "I want to buy both"
      - "and the last one too"
      - "one in pink and one in blue"
      - "we'll take it"
      - "order four of them"
      - "I'd like the same in the next size as well"
    remove:
      - "remove that"
      - "take the blue ones out"
      - "we don't need it now"
      - "delete the last item"
      - "one less please"
      - "clear my basket"
      - "cancel the first one"
      - "put those back on the shelf"
      - "scrap it"
      - "I've changed my mind, not that"
      - "take both off my order"
      - "skip the expensive one"
    change:
      - "make that two"
      - "change the colour to grey"
      - "I need 3-6 months instead"
      - "swap it for the cheaper one"
      - "only one of those"
      - "switch them to cream"
      - "update the quantity to five"
      - "wrong size, it should be newborn"
      - "I'd rather have the other one"
      - "can those be yellow"
      - "increase it to six"
      - "exchange that for the second one"
    select:
      - "the second one"
      - "let me see that one"
      - "the wooden one"
      - "I meant the first"
      - "show me the last one"
      - "back to the previous one"
      - "that one looks sweet"
      - "option two"
      - "the smaller one"
      - "let's see the cheapest"
      - "I prefer the other one"
      - "yes that one"
    ask_about:
      - "what does it cost"
      - "is it machine washable"
      - "what age is that for"
      - "what's it made of"
      - "is it suitable from birth"
      - "how big is the first one"
      - "does it fold"
      - "tell me about the last one"
      - "which is lighter"
      - "how are those two different"
      - "does it need batteries"
      - "how many come in a pack"
    chitchat:
      - "hi there"
      - "thank you"
      - "one second, the baby's crying"
      - "we're due in June"
      - "goodbye"
      - "that's it for today"
      - "you've been very helpful"
      - "I'm so tired"
      - "perfect"
      - "what are your opening hours"
      - "let me ask my partner"
      - "good evening"
