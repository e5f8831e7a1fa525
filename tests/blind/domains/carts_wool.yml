version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [shade, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  shade: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: shade}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have six balls of that"
      - "two skeins in cream please"
      - "add the first one to my basket"
      - "three metres of it"
      - "can I get a pair in 4mm"
      - "one more reel"
      - "the same in navy too"
      - "I'd like a packet of those"
      - "pop that in as well"
      - "one of each shade"
      - "I need four of them"
      - "I'll take it"
    remove:
      - "take those out"
      - "remove the pink"
      - "I don't need that after all"
      - "put one ball back"
      - "cross that off"
      - "cancel the last thing"
      - "empty the basket"
      - "leave out the 5mm"
      - "two fewer"
      - "forget about them"
      - "I won't bother with it"
      - "take a metre off"
    change:
      - "make it eight balls"
      - "change the shade to grey"
      - "can I have 5mm instead"
      - "swap those for the second one"
      - "I meant ivory"
      - "only two metres"
      - "make the blue ones green"
      - "put that up to ten"
      - "I'd rather have the other one"
      - "replace it with the cheaper one"
      - "actually three"
      - "switch them all to white"
    select:
      - "the first one"
      - "that one please"
      - "show me the third"
      - "I mean the softer one"
      - "the other one"
      - "let's look at the last"
      - "number two"
      - "back to the one before"
      - "the cheaper of them"
      - "let me see those"
      - "the washable one"
      - "the bottom one"
    ask_about:
      - "how much is it a ball"
      - "is it machine washable"
      - "what is it made of"
      - "how many metres do you get"
      - "what shades does it come in"
      - "which is softer"
      - "what's the difference between those"
      - "tell me about the second one"
      - "how wide is it"
      - "would that suit a beginner"
      - "do you have it in stock"
      - "how many come in a packet"
