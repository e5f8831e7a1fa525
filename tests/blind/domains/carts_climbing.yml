version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one in the basket for me"
      - "I'll buy a pair in size 41"
      - "can you add three in red"
      - "one large in blue please"
      - "I need five of those for my rack"
      - "let me have that one as well"
      - "get me an extra one"
      - "stick two more on the order"
      - "we'd like four in small"
      - "yes I'll go for it"
      - "include a green one too"
      - "i want to order both"
    remove:
      - "pull that from my basket"
      - "I won't be needing those"
      - "lose the yellow ones"
      - "take two of them away"
      - "ditch the large one"
      - "cross that off please"
      - "no longer want the last thing"
      - "wipe the whole basket"
      - "forget about the red pair"
      - "put those back on the shelf"
      - "minus one of them"
      - "can you delete that line"
    change:
      - "make those a size 40"
      - "I'd prefer it in orange"
      - "set the amount to eight"
      - "go down a size on that"
      - "turn two of them into blue"
      - "sorry that should be medium"
      - "just the one rather than two"
      - "exchange the small for a large"
      - "raise it to five"
      - "have them in grey instead"
      - "alter the colour to teal"
      - "trade that for the lighter one"
    select:
      - "the lighter one catches my eye"
      - "let me look at number two"
      - "I fancy the top one"
      - "bring up the cheapest"
      - "that one seems right for me"
      - "back to the one before"
      - "I'm drawn to the third"
      - "show the beginner option"
      - "the bottom one looks best"
      - "I'd like a closer look at that"
      - "my pick would be the first"
      - "let's focus on the pricier one"
    ask_about:
      - "how much does it weigh"
      - "is that one safety rated"
      - "what does the third one cost"
      - "do they stretch with wear"
      - "can I use it outdoors"
      - "which colours are there for that"
      - "how long will it last"
      - "is it any good for multipitch"
      - "what material is the first one"
      - "does that come in extra large"
      - "how do the two compare"
      - "give me the specs on it"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks a lot"
      - "see you at the crag"
      - "I've been climbing for two years"
      - "just having a browse"
      - "my arms are still sore from yesterday"
      - "are you a real person"
      - "you've been very helpful"
      - "bye for now"
      - "lovely weather for it"
      - "hang on a moment"
