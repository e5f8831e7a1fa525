version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [chocolate, flavour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  chocolate: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: chocolate}]}
  flavour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: flavour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop that in the bag for me"
      - "I'll have three of those in dark"
      - "could I order one in milk"
      - "two with orange please"
      - "let me have another"
      - "put me down for half a dozen"
      - "I want to buy that one as well"
      - "one of each would be lovely"
      - "throw in a white one"
      - "we need 5 more of them"
      - "please add it in mint"
      - "send me a couple of those too"
    remove:
      - "take those out of the bag"
      - "I no longer want the white ones"
      - "cross that off my order"
      - "lose the mint one"
      - "please remove it"
      - "knock two off"
      - "forget about the dark ones"
      - "I won't be needing those"
      - "put that one back"
      - "clear the whole basket"
      - "delete what I just added"
      - "cancel the orange ones"
    change:
      - "let's say four instead"
      - "could those be dark"
      - "swap the mint for orange"
      - "I only need one of them"
      - "put the number up to ten"
      - "oops I meant milk"
      - "turn the white ones into dark"
      - "bring that down to three"
      - "make one of them raspberry"
      - "change the flavour to coffee"
      - "double that"
      - "I'd prefer it in white after all"
    select:
      - "the first sounds delicious"
      - "show me that one"
      - "I fancy the last one"
      - "let's see the cheapest"
      - "back to the one before"
      - "that one has caught my eye"
      - "I'd like a look at number two"
      - "the bigger one is more my thing"
      - "I'm drawn to the third"
      - "open that one up"
      - "my favourite is the dearest one"
      - "I like the look of those"
    ask_about:
      - "does it contain nuts"
      - "how long do they keep"
      - "what does the third one cost"
      - "is that suitable for vegans"
      - "how many pieces are inside"
      - "what flavours can I get it in"
      - "how much does it weigh"
      - "tell me about the first one"
      - "is there alcohol in them"
      - "where is the cocoa from"
      - "does that come in white"
      - "will it melt in the post"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks so much"
      - "that's all for today"
      - "bye for now"
      - "I have such a sweet tooth"
      - "how are you doing"
      - "just browsing"
      - "you've been very helpful"
      - "hang on a moment"
      - "my friend recommended you"
      - "cheers"
