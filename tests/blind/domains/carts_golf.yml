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
      - "pop that in the basket for me"
      - "I'll go for two in white"
      - "can you ring one up in large"
      - "give me three boxes of those"
      - "I want to buy that one"
      - "add a pair in size 9"
      - "another one like it please"
      - "sling a couple of navy ones in"
      - "put four on my account"
      - "I could do with one of them too"
      - "one in red and one in blue"
      - "let me get the third one"
    remove:
      - "put that back on the shelf"
      - "take the yellow ones out"
      - "I've gone off it"
      - "delete the large one"
      - "knock two off"
      - "cancel those for me"
      - "I don't need them after all"
      - "strike that from the order"
      - "wipe the basket"
      - "forget the last thing"
      - "lose the black pair"
      - "one less of those"
    change:
      - "make those four"
      - "I need it in XL instead"
      - "can they be navy"
      - "go down a size to small"
      - "I meant white sorry"
      - "change the amount to five"
      - "swap it for the other model"
      - "one of them should be red"
      - "just two rather than three"
      - "exchange that for a medium"
      - "put the number up to ten"
      - "switch the colour to grey"
    select:
      - "I like the look of the top one"
      - "show me the lighter one"
      - "let's see number three"
      - "that one would suit my game"
      - "back to the previous one"
      - "I fancy the dearer one"
      - "the waterproof one caught my eye"
      - "can I have a look at the last one"
      - "I'm drawn to the leather one"
      - "bring up the second"
      - "the cheap one is more my style"
      - "let's focus on that one"
    ask_about:
      - "is it waterproof"
      - "what loft is that"
      - "how much does the third cost"
      - "do they come up small"
      - "is there a left-handed version"
      - "what's it made from"
      - "would it suit a beginner"
      - "how heavy is that one"
      - "which colours do you have it in"
      - "is it allowed in competitions"
      - "does it have a guarantee"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks for your help"
      - "lovely day for a round"
      - "I played terribly yesterday"
      - "bye for now"
      - "that's all I need"
      - "give me a second"
      - "the greens are quick today"
      - "you've been great"
      - "I'm only browsing"
      - "see you at the weekend"
