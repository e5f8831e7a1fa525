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
      - "I'd like to buy that in A3"
      - "pop a pair of those in my basket"
      - "can you send me one in oak"
      - "wrap up three of them for me"
      - "I'll get the second one too"
      - "one more like that please"
      - "order me five in 30x40"
      - "let's have a black one and a white one"
      - "I want one of each for the landing"
      - "go ahead and add it"
      - "could I also have four of the A4"
      - "that's coming home with me, in A1"
    remove:
      - "take that out of my basket"
      - "I've gone off the black one"
      - "drop the A2 ones"
      - "no room on the wall for it, cancel it"
      - "get rid of the last thing I added"
      - "remove one of them"
      - "scrap the whole lot"
      - "I don't want those any longer"
      - "leave out the oak ones"
      - "delete the first item"
      - "take two away"
      - "we'll do without that one"
    change:
      - "make it A2 instead"
      - "could that be in walnut rather than black"
      - "I only need three of them"
      - "bump those up to ten"
      - "switch the white ones to oak"
      - "oops, I meant 40x50"
      - "change the number to two"
      - "have one of them in silver and keep the others"
      - "go down to A4 on that"
      - "swap it for the other one"
      - "I'd rather they were all gold"
      - "cut that back to one"
    select:
      - "show me the second one"
      - "can I see that one up close"
      - "the last one catches my eye"
      - "let's look at the cheaper one"
      - "go back to the one before"
      - "I'm drawn to the colourful one"
      - "open the first one"
      - "I'd like a better view of that"
      - "the third is more my style"
      - "pull up the most expensive one"
      - "I'm leaning towards the plain one"
      - "let me see the other design"
    ask_about:
      - "what paper is it printed on"
      - "how much does that one cost"
      - "is that real glass"
      - "do you do it in A1"
      - "who is the artist"
      - "will it fade in the sun"
      - "does it come ready to hang"
      - "what colours is it available in"
      - "tell me more about the last one"
      - "is there a border around the picture"
      - "how heavy is it"
      - "what's the difference between those two"
