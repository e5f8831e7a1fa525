version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, finish, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  finish: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: finish}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "put four of those on my order"
      - "I'll have a couple in 15mm"
      - "can you do me one in chrome"
      - "stick ten more on the ticket"
      - "I need three of the 22mm as well"
      - "add it to the basket please"
      - "give us half a dozen of them"
      - "book out one of each for me"
      - "another two the same"
      - "I'd like to order that in brass"
      - "throw in a white one while you're at it"
      - "could I get 5 in 28mm and 5 in 22mm"
    remove:
      - "take those off the ticket"
      - "remove the 22mm ones"
      - "I won't be needing that now"
      - "knock two off"
      - "cross out the chrome one"
      - "cancel the last line"
      - "delete them from my basket"
      - "lose the brass ones"
      - "put one of them back"
      - "clear the whole order"
      - "forget about that one"
      - "don't bother with those after all"
    change:
      - "make that eight"
      - "change them to 22mm"
      - "can I have it in black instead"
      - "only two of those actually"
      - "swap the chrome ones for brass"
      - "up that to a dozen"
      - "sorry, I should have said 15mm"
      - "bring it down to four"
      - "switch the finish to white"
      - "those need to be 40mm"
      - "set the quantity to 6"
      - "make two of them 28mm and leave the rest"
    select:
      - "the first one looks right"
      - "let me have a look at that one"
      - "show me the cheapest"
      - "that's the sort I had in mind"
      - "back to the other one please"
      - "I'm thinking the last one"
      - "I like the look of the second"
      - "bring up the heavy duty one"
      - "that one would suit the job"
      - "I prefer the dearer one"
      - "open up number three"
      - "I'm interested in the smaller one"
    ask_about:
      - "what pressure is it rated to"
      - "what are those made from"
      - "how much is the third one"
      - "is it approved for drinking water"
      - "does it come in 28mm"
      - "how long is the guarantee"
      - "tell me a bit more about the first one"
      - "are they easy to fit"
      - "can it go on a heating system"
      - "what finishes does it come in"
      - "will that stand up to frost"
      - "how do those two differ"
