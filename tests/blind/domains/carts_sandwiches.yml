version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [bread, sauce, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  bread: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: bread}]}
  sauce: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: sauce}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have that on white"
      - "two of those on rye please"
      - "can I order one with mayo"
      - "give me three on granary"
      - "stick another on the order"
      - "one of them with mustard for me"
      - "I want the same again"
      - "get me that on a baguette"
      - "we'd like four on wholemeal"
      - "add one with ketchup too"
      - "put me down for the second one"
      - "a couple on sourdough as well"
    remove:
      - "take that off my order"
      - "cancel the one on rye"
      - "I don't fancy it now"
      - "remove the ones with mayo"
      - "one fewer please"
      - "scrap the whole order"
      - "forget the last one"
      - "we don't need those any more"
      - "delete the white one"
      - "drop two of them"
      - "never mind that one"
      - "cross those off"
    change:
      - "make that on granary"
      - "can it be mustard instead"
      - "change it to three"
      - "I said rye not white"
      - "switch the sauce to ketchup"
      - "only one of those actually"
      - "do one of them on sourdough"
      - "up that to five"
      - "I'd prefer it on a bagel"
      - "put mayo on that one"
      - "those should be wholemeal"
      - "cut it back to two"
    select:
      - "the first one looks tasty"
      - "show me the hot one"
      - "I like the sound of that"
      - "let's see the last one"
      - "I'm tempted by the second"
      - "go back to the one before"
      - "the cheaper one appeals"
      - "open that one up"
      - "I'm eyeing the third"
      - "that's more my kind of thing"
      - "let me look at the veggie one"
      - "bring up the big one"
    ask_about:
      - "what's in that one"
      - "is it served hot"
      - "how many calories does it have"
      - "does it contain sesame"
      - "how much is the last one"
      - "is the second one halal"
      - "which breads can it come on"
      - "is it made fresh today"
      - "how big is it"
      - "tell me more about the first"
      - "is that suitable for vegans"
      - "does it have onion"
    chitchat:
      - "hello"
      - "afternoon"
      - "cheers"
      - "see you shortly"
      - "I'm starving"
      - "busy in there today?"
      - "thanks for your help"
      - "hang on a second"
      - "lovely weather isn't it"
      - "are you a real person"
      - "first time ordering here"
      - "goodbye"
