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
      - "pop that in the bag for me"
      - "I'll buy a pair in black"
      - "two of those in medium please"
      - "can I have one in navy"
      - "add three large ones"
      - "I want that as well"
      - "another pair like that"
      - "gimme 4 in grey"
      - "put me down for a brown one"
      - "I also need a couple in small"
      - "we'll take both of them"
      - "send me the second one"
    remove:
      - "take that pair out"
      - "remove the grey ones"
      - "I no longer want it"
      - "drop the large one"
      - "bin those"
      - "cancel the black pair"
      - "knock one off"
      - "delete that from my bag"
      - "undo what I just added"
      - "I don't need them now"
      - "empty my whole bag"
      - "forget about the small ones"
    change:
      - "make that two pairs"
      - "change it to navy"
      - "can they be large instead"
      - "only one of those actually"
      - "switch the black ones to tan"
      - "raise it to five"
      - "oops I meant medium"
      - "bring that down to three"
      - "go a size up on those"
      - "one of them should be red"
      - "set the quantity to 6"
      - "I'd rather have it in grey"
    select:
      - "I like the second pair"
      - "let's see that one"
      - "show me the warmer one"
      - "that style suits me"
      - "back to the earlier one"
      - "I'm drawn to the last pair"
      - "the first is my favourite"
      - "let me view the cheap one"
      - "those look right for me"
      - "I prefer the wool one"
      - "open number three"
      - "that one caught my eye"
    ask_about:
      - "how warm are they"
      - "what is it made from"
      - "what does the first pair cost"
      - "do they run small"
      - "is it available in navy"
      - "how wide is the brim"
      - "tell me about the third one"
      - "are those lined"
      - "how do I clean it"
      - "what sizes are there"
      - "will it keep the rain off"
      - "how do those two compare"
    chitchat:
      - "hi there"
      - "good afternoon"
      - "thanks a lot"
      - "bye for now"
      - "I'm just browsing"
      - "when do you close"
      - "it's freezing today"
      - "are you a real person"
      - "I'm shopping for a present"
      - "you've been very helpful"
      - "what else do you sell"
      - "that will be all"
