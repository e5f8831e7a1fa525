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
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop that in the basket for me"
      - "I'll buy two in navy"
      - "can I order one in a medium"
      - "give me three of those"
      - "one more like that please"
      - "we want a pair in size 8"
      - "include the last one too"
      - "get me a few in white"
      - "I'd like to purchase the second"
      - "stick 5 on the order"
      - "that one as well in red"
      - "let me have one of both"
    remove:
      - "take those back out"
      - "I no longer need it"
      - "remove the navy one"
      - "cancel the size 8 pair"
      - "knock one off"
      - "bin the last item"
      - "clear my basket"
      - "leave the white ones off"
      - "delete that line"
      - "forget about those"
      - "two fewer please"
      - "I won't be buying that after all"
    change:
      - "make that a large"
      - "I need four not two"
      - "turn those into navy"
      - "can it be a size 7 instead"
      - "go up to five"
      - "bring it down to one"
      - "I meant the white"
      - "exchange it for the lighter one"
      - "one of them should be small"
      - "alter the colour to red"
      - "set the amount to 3"
      - "a size bigger please"
    select:
      - "the first looks good"
      - "show me the lighter one"
      - "I fancy the last one"
      - "can I see number three"
      - "back to the previous one"
      - "that's the one I had in mind"
      - "I'm drawn to the cheapest"
      - "bring up the second"
      - "I like the look of that"
      - "let's focus on the top one"
      - "the dearer one interests me"
      - "I'd favour the middle one"
    ask_about:
      - "how much does it weigh"
      - "what sizes do you have it in"
      - "is that good for a beginner"
      - "what does the third cost"
      - "will it last a season"
      - "can it go in the wash"
      - "what material is it"
      - "is there a warranty on that"
      - "does it come in green"
      - "tell me about the first"
      - "how do those two compare"
      - "are they true to size"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks a lot"
      - "bye for now"
      - "lovely weather for a game"
      - "I'm just browsing"
      - "are you a real person"
      - "I lost my match today"
      - "you've been very helpful"
      - "give me a minute"
      - "how are you"
      - "have a nice day"
