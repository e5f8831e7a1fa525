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
      - "pop it in the basket for me"
      - "I'll buy two in yellow"
      - "can I order that in a medium"
      - "add a blue one please"
      - "we need three of those"
      - "throw one in as well"
      - "another of the same please"
      - "put me down for a large"
      - "go on, I'll have it"
      - "get me a couple in orange"
      - "one of each for us"
      - "stick that on my order too"
    remove:
      - "take it off my order"
      - "remove the yellow one"
      - "we won't be needing those"
      - "ditch the large"
      - "cancel the last thing I put in"
      - "delete that from the basket"
      - "knock one off"
      - "I've decided against it"
      - "clear my whole basket"
      - "lose the blue ones"
      - "I don't want that after all"
      - "please leave it out"
    change:
      - "make that two instead"
      - "change it to a large"
      - "could I have it in green instead"
      - "only one of those actually"
      - "swap the red for blue"
      - "up that to four"
      - "oops I meant medium"
      - "bring it down to three"
      - "switch the colour to orange"
      - "they ought to be small"
      - "set the quantity to 5"
      - "on second thoughts make them yellow"
    select:
      - "I like the look of the second"
      - "show me the lighter one"
      - "let's see the cheapest"
      - "that's the one I fancy"
      - "take me back to the earlier one"
      - "I'm drawn to the last option"
      - "the first would suit me"
      - "bring up the longer one"
      - "I think I prefer the other"
      - "open number four"
      - "that one has caught my eye"
      - "I'd like a closer look at it"
    ask_about:
      - "how heavy is that one"
      - "what's it built from"
      - "what does the third one cost"
      - "is it stable enough for a novice"
      - "which colours can I get it in"
      - "how much weight will it carry"
      - "tell me a bit about the first"
      - "how wide are they"
      - "will it go on a car roof"
      - "do you do it in a large"
      - "would that cope with waves"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks very much"
      - "bye for now"
      - "I'm only browsing"
      - "lovely day to be on the water"
      - "give me a minute"
      - "you've been a great help"
      - "am I talking to a real person"
      - "I've just taken up the sport"
      - "ok cool"
      - "that's everything for today"
