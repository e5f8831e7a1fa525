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
      - "I'll have a pair in black"
      - "could I order two in cob size"
      - "stick three of those on my order"
      - "yes I'll buy that one"
      - "I need one in navy as well"
      - "another of those please"
      - "give me one brown and one black"
      - "lets have 4 of them in medium"
      - "I'd better get a spare too"
      - "put me down for a full size one"
      - "add both of those"
    remove:
      - "take those off my order"
      - "I won't be needing that now"
      - "lose the navy one"
      - "remove the pony size"
      - "knock two of them off"
      - "put that back on the shelf"
      - "forget about the brown pair"
      - "delete the last item"
      - "clear my basket"
      - "no longer want the large ones"
      - "cross that off please"
      - "bin one of those"
    change:
      - "make those cob size"
      - "can that be brown rather than black"
      - "I need four of them, not two"
      - "change the colour to green"
      - "go up to a large on that"
      - "oops that should say pony"
      - "bring it down to one"
      - "swap the navy ones for red"
      - "could one of them be a medium instead"
      - "double that amount"
      - "set the quantity to 5"
      - "I'd sooner have it in full"
    select:
      - "I like the look of the second"
      - "show me the leather one"
      - "let's see the cheapest"
      - "that one would suit my horse"
      - "back to the first one please"
      - "the last one caught my eye"
      - "I'm drawn to the dearer one"
      - "bring up number three"
      - "I think I prefer the other"
      - "can I have a look at the padded one"
      - "that's more my sort of thing"
      - "I'm keen on the top one"
    ask_about:
      - "is that real leather"
      - "what sizes does it come in"
      - "how much does the third one cost"
      - "can it go in the washing machine"
      - "would it fit a native pony"
      - "is that one allowed in competitions"
      - "how waterproof is it"
      - "do you do it in brown"
      - "tell me a bit more about the first"
      - "do they come up small"
      - "how do those two compare"
      - "what is it lined with"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks for your help"
      - "what time do you close"
      - "that's everything, cheers"
      - "how long does delivery take"
      - "I'm only browsing for now"
      - "my horse is filthy again"
      - "can I pay by card"
      - "bye for now"
      - "are you a real person"
      - "lovely weather for a hack"
