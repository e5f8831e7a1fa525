version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [ruling, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  ruling: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: ruling}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop two in the basket for me"
      - "I'll have a lined one"
      - "can I order five in blue"
      - "stick a pack of those on too"
      - "three dotted ones please"
      - "let me buy one of them"
      - "another in green as well"
      - "i want 10 of those"
      - "include that in my order"
      - "we could use a box of them"
      - "get me a red and a black"
      - "yes I'll take it"
    remove:
      - "delete the green ones"
      - "I no longer need those"
      - "cross that off my order"
      - "take two of them away"
      - "lose the dotted one"
      - "pls remove it"
      - "forget about the last item"
      - "wipe my basket"
      - "I didn't mean to add that"
      - "don't send the red ones"
      - "one fewer please"
      - "scratch those"
    change:
      - "make those dotted"
      - "I meant blue, sorry"
      - "can it be eight instead"
      - "turn the black ones into red"
      - "reduce it to a single pack"
      - "increase that to twenty"
      - "lined would be better than plain"
      - "two of them should be green"
      - "amend the amount to 6"
      - "exchange it for the other one"
      - "chnage the colour to pink"
      - "I'd sooner have it squared"
    select:
      - "the second one looks nice"
      - "can I see the first"
      - "I fancy the cheapest"
      - "bring up the last one"
      - "that's more my style"
      - "back to the earlier one"
      - "I'm drawn to the blue one"
      - "let's go through the third"
      - "show the dearer one"
      - "I like the look of that"
      - "the smaller one interests me"
      - "open that one up"
    ask_about:
      - "how many pages does it have"
      - "is the paper recycled"
      - "what does the third one cost"
      - "can you get refills for it"
      - "does it come dotted"
      - "how thick is it"
      - "will it lie flat"
      - "how many are in a pack"
      - "what colours is that available in"
      - "give me the details on the first"
      - "is it acid free"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks very much"
      - "bye for now"
      - "just having a browse"
      - "am I talking to a person"
      - "I do love new stationery"
      - "hang on a second"
      - "you've been lovely"
      - "how's your day going"
      - "ok cool"
      - "I'm shopping for school"
