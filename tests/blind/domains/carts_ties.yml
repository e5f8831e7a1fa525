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
      - "I'd like to buy that in navy"
      - "please put two of those in my bag"
      - "one in a 42R for me, thanks"
      - "ring up three in ivory"
      - "I'll go for it in a medium"
      - "can you wrap one of each"
      - "get me another in charcoal too"
      - "add a pair of the gold ones"
      - "we'll be needing five for the wedding party"
      - "pop that on the order as well"
      - "one more like it please"
      - "may I order two in black and one in wine"
    remove:
      - "take that out of my bag"
      - "I've gone off the green one"
      - "please delete the 40R"
      - "drop one of those"
      - "we can manage without the silver pair"
      - "scrap the last thing I added"
      - "I no longer want them"
      - "empty my basket"
      - "leave the ivory ones off"
      - "cancel both of those"
      - "take two away"
      - "that one can go back on the rail"
    change:
      - "make it three instead"
      - "could that be in charcoal rather than black"
      - "I gave you the wrong size, it's 44L"
      - "switch those to gold"
      - "reduce it to a single one"
      - "bump them up to six"
      - "exchange the medium for a large"
      - "let one of them be ivory and keep the others"
      - "I'd rather have the red in its place"
      - "alter the collar to 16.5"
      - "actually I only need two"
      - "change the colour to navy on all of them"
    select:
      - "show me the second one"
      - "may I see that more closely"
      - "the last one catches my eye"
      - "let's look at the least expensive"
      - "go back to the previous one"
      - "that's more my style"
      - "pull up the dressier one"
      - "I'm leaning towards the first"
      - "I'd like to view the plain one"
      - "open the third please"
      - "the dearest one looks smart"
      - "give me a closer look at the patterned one"
    ask_about:
      - "what fabric is that"
      - "how much does the second cost"
      - "is it dry clean only"
      - "do you do that in burgundy"
      - "does it run true to size"
      - "where are they made"
      - "would it suit a black tie dinner"
      - "how wide is it"
      - "is there a gift box with those"
      - "can it be altered"
      - "what's the difference between them"
      - "tell me more about the last one"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks very much"
      - "you've been a great help"
      - "I'm hopeless at dressing up"
      - "bye for now"
      - "what a miserable day"
      - "give me a moment to think"
      - "my brother recommended you"
      - "am I talking to a person"
      - "that's everything, cheers"
      - "it's a big day for us"
