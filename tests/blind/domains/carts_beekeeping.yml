version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [hive, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  hive: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: hive}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one of those on my order"
      - "I'll buy three in Langstroth"
      - "can I have a pair in large"
      - "send me five of them"
      - "add one for a National please"
      - "I could do with two more"
      - "stick that in the cart as well"
      - "we need ten of those in Dadant"
      - "get me a medium one"
      - "id like another of them"
      - "one of each would be great"
      - "include a couple in XL"
    remove:
      - "take those off my order"
      - "I no longer need the large one"
      - "remove the Langstroth ones"
      - "cross that off"
      - "two fewer please"
      - "forget the one I just added"
      - "empty my basket"
      - "dont send the small ones"
      - "I already own one so cancel it"
      - "delete the Dadant one"
      - "ditch them both"
      - "that can come out"
    change:
      - "make those Langstroth"
      - "I need it in large instead"
      - "change the number to five"
      - "sorry that should be National"
      - "go down a size to small"
      - "put it up to eight"
      - "only one of them after all"
      - "switch the medium ones to XL"
      - "let two of them be Dadant"
      - "exchange it for the other one"
      - "reduce that to three"
      - "wrong size, I wanted medium"
    select:
      - "the second looks right for me"
      - "show me the dearer one"
      - "I fancy the top one"
      - "let me view the last option"
      - "back to the earlier one"
      - "that one caught my eye"
      - "I'm drawn to the cheapest"
      - "bring up number three"
      - "I think I prefer the wooden one"
      - "can I see the other one"
      - "the lighter one interests me"
      - "lets look at the first"
    ask_about:
      - "does it fit a National"
      - "what is it made from"
      - "how much does the third cost"
      - "is that suitable for a beginner"
      - "can it go in the washing machine"
      - "do they come assembled"
      - "what sizes are there"
      - "will it survive a wet winter"
      - "tell me about the first one"
      - "how many are in a pack"
      - "is it safe for the bees"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks for your help"
      - "my bees are flying well today"
      - "I got stung twice this morning"
      - "that's all for now"
      - "bye"
      - "it's been a poor year for honey"
      - "are you a real person"
      - "give me a minute"
      - "I've kept bees for ten years"
      - "cheers, much appreciated"
