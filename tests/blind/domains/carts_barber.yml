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
      - "stick a couple on my order"
      - "I'll go for that in large"
      - "we need five for the shop"
      - "can you put three black ones in"
      - "send me ten of the 100ml"
      - "another of those please"
      - "I want one in chrome as well"
      - "book me down for four"
      - "add both to the basket"
      - "get me a medium and a small"
      - "let me have six of the second"
      - "include that one too"
    remove:
      - "strike that from the order"
      - "I no longer need the large ones"
      - "pull the silver one out"
      - "knock a couple off"
      - "forget about those"
      - "we won't be wanting it"
      - "delete the 250ml ones"
      - "wipe my basket"
      - "take away the one I just added"
      - "ditch the red pair"
      - "please don't send those"
      - "cross both of them off"
    change:
      - "make that seven instead"
      - "I meant the medium"
      - "can those be chrome"
      - "raise it to a dozen"
      - "go down to the 50ml"
      - "switch them all to grey"
      - "two is plenty actually"
      - "alter the size to large"
      - "have one of them in blue instead"
      - "reduce those to four"
      - "wrong colour, I wanted black"
      - "amend the amount to nine"
    select:
      - "that one looks the part"
      - "bring up the third"
      - "I fancy the dearer one"
      - "let me check out the top one"
      - "back to the previous one please"
      - "the professional one interests me"
      - "I'd lean towards number two"
      - "show me the budget option"
      - "the last one catches my eye"
      - "can I view that one"
      - "I'm drawn to the lighter one"
      - "the middle one seems best"
    ask_about:
      - "is it up to daily use in a busy shop"
      - "what sizes do you do it in"
      - "how heavy is that one"
      - "does it come with a warranty"
      - "what's the price of the third"
      - "can left-handers use it"
      - "how do I clean it"
      - "does it wash out easily"
      - "where are they made"
      - "how many come in a pack"
      - "is it any good on thick hair"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks a lot"
      - "bye for now"
      - "it's been a busy day in the shop"
      - "are you a real person"
      - "you've been very helpful"
      - "just browsing at the moment"
      - "give me a second"
      - "I've been cutting hair for years"
      - "have a good weekend"
      - "no worries"
