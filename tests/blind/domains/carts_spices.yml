version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [grind, pack, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  grind: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: grind}]}
  pack: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: pack}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have a jar of that"
      - "put two pouches on my order"
      - "can I buy it ground"
      - "add some of the whole too"
      - "three tins of it please"
      - "throw in another"
      - "I could do with a refill pouch"
      - "let me get four of those"
      - "send a jar of each"
      - "I want one cracked as well"
      - "yes that goes in the basket"
      - "two more of them for me"
    remove:
      - "take the tin off my order"
      - "I've changed my mind, no pouches"
      - "cancel the ground one"
      - "lose one jar"
      - "I already have that so remove it"
      - "scratch those"
      - "clear my order"
      - "delete the last line"
      - "leave off the whole ones"
      - "I don't need that much, take two out"
      - "please strike it from the basket"
      - "never mind that one"
    change:
      - "make that ground"
      - "I'd like it in a tin instead"
      - "change the jars to pouches"
      - "put it up to five"
      - "only two of those actually"
      - "whole rather than cracked please"
      - "switch one of them to a jar"
      - "halve that"
      - "I meant to say three"
      - "can you alter it to crushed"
      - "correct the amount to six"
      - "let those be tins"
    select:
      - "the first sounds tasty"
      - "show me the milder one"
      - "I'm curious about the last one"
      - "let's see number two"
      - "that's the sort of thing I'm after"
      - "go to the cheapest"
      - "I'm tempted by that blend"
      - "return to the previous one"
      - "the bottom one interests me"
      - "I favour the fragrant one"
      - "pull up the dearer one"
      - "I'd like to view that one"
    ask_about:
      - "where is it grown"
      - "how spicy is that"
      - "is there salt in it"
      - "what dishes does it suit"
      - "how many grams are in a jar"
      - "is the second one organic"
      - "when was it harvested"
      - "can I get it ready ground or only whole"
      - "what's the price of that one"
      - "how should I store it"
      - "is it gluten free"
      - "what does it taste like"
