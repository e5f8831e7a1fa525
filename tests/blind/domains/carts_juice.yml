version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, milk, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  milk: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: milk}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll grab a large one"
      - "two of those to go"
      - "can I have that with oat milk"
      - "put a small one on my order"
      - "one for my friend as well"
      - "let me try the second one"
      - "we'd like three mediums"
      - "throw in another"
      - "I'll go with that please"
      - "make me one with almond milk"
      - "add a couple more"
      - "one of each for us"
    remove:
      - "take that off my order"
      - "scratch the large one"
      - "I don't fancy it now"
      - "cancel the soya one"
      - "one less please"
      - "skip those"
      - "bin the lot"
      - "forget that last drink"
      - "we won't need the small ones"
      - "remove two of them"
      - "leave that one off"
      - "delete it please"
    change:
      - "make it a large"
      - "can that be oat instead"
      - "change those to small"
      - "I meant two"
      - "swap the milk to coconut"
      - "upsize that one"
      - "only one of them actually"
      - "one of those should be soya"
      - "switch it for the other flavour"
      - "put it up to five"
      - "I'd rather have medium"
      - "do them all with almond"
    select:
      - "that one sounds tasty"
      - "show me the fruity one"
      - "I'm tempted by the first"
      - "let's look at the last one"
      - "the cheaper one appeals"
      - "go back to the one before"
      - "I like the sound of number two"
      - "let me see the green one"
      - "that's more my thing"
      - "I'm thinking about the third"
      - "open the sweet one"
      - "I'm curious about that one"
    ask_about:
      - "what's in it"
      - "is that one vegan"
      - "how many calories does it have"
      - "how big is the large"
      - "does it contain nuts"
      - "what does the second cost"
      - "is it very sweet"
      - "can it be made without ice"
      - "how long does it keep"
      - "is it made fresh"
      - "which milks can I have in it"
      - "how are those two different"
    chitchat:
      - "hi"
      - "hey how's it going"
      - "thank you so much"
      - "I'm so thirsty"
      - "just finished my run"
      - "see you tomorrow"
      - "that'll be all"
      - "one moment please"
      - "what a warm day"
      - "love this place"
      - "still deciding"
      - "have a good one"
