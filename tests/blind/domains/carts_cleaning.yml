version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, scent, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  scent: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: scent}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add that to my order"
      - "put 6 of those in the cart"
      - "we need ten cases in blue"
      - "can I get two of the first one"
      - "send us a dozen in lemon"
      - "I'll take three of each"
      - "stick a box of them on as well"
      - "another 4 please"
      - "same again in green"
      - "gimme 5 of the cheap ones"
      - "I would like to order one of the last"
      - "put me down for twenty"
    remove:
      - "remove that from the cart"
      - "take the red ones off"
      - "we don't need those after all"
      - "cancel the second line"
      - "delete the lavender"
      - "scrap that"
      - "take 2 of them out"
      - "empty my basket"
      - "drop the expensive one"
      - "get rid of both"
      - "leave those off this time"
      - "forget the last thing i added"
    change:
      - "make that 8"
      - "change the quantity to twelve"
      - "can I have those in yellow instead"
      - "switch the lemon to pine"
      - "bump it up to 20"
      - "cut those down to three"
      - "sorry I meant 5"
      - "they should be green not blue"
      - "double that line"
      - "we only need two of them"
      - "update the first one to 15 cases"
      - "make them all unscented"
    select:
      - "the second one"
      - "that one looks right for us"
      - "show me the cheapest"
      - "let's look at the last one"
      - "I prefer the first"
      - "go back to the other one"
      - "I'm interested in the big one"
      - "open number three"
      - "the middle one please"
      - "I like the look of that"
      - "bring up the dearer one"
      - "leaning towards the top one"
    ask_about:
      - "how much is that"
      - "how many come in a case"
      - "is the first one food safe"
      - "what is the dilution rate"
      - "does it come in green"
      - "tell me more about the second"
      - "can it be used on wood"
      - "is there a safety data sheet for it"
      - "whats the difference between those two"
      - "do you stock anything like that"
      - "how big is the last one"
      - "are they in stock"
