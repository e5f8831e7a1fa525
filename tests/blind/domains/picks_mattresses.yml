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
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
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
      - "add it to my cart"
      - "I'll take one in a double"
      - "put two of those in the basket"
      - "can I order that in king size"
      - "I want to buy the second one"
      - "one in grey please"
      - "chuck that in as well"
      - "we need three singles"
      - "add another one"
      - "ok ill buy it"
      - "please add both to the order"
      - "get me one of each"
    remove:
      - "remove that"
      - "take it out of my cart"
      - "I don't need the single any more"
      - "delete the grey one"
      - "drop the mattress from the order"
      - "get rid of those"
      - "cancel the bed please"
      - "take one off"
      - "empty my basket"
      - "scrap the last thing I added"
      - "forget the pillows"
      - "we won't be buying that after all"
    change:
      - "make it a king"
      - "change that to a double"
      - "can I have it in white instead"
      - "make that two"
      - "switch the colour to grey"
      - "I only need one of those"
      - "wrong size, it should be a single"
      - "put the quantity up to four"
      - "swap the king for a super king"
      - "sorry i meant navy"
      - "update the mattress to three"
      - "the bed should be black not white"
    select:
      - "I like the first one"
      - "let's look at the cheaper one"
      - "show me the last one"
      - "that one sounds best"
      - "go back to the other one"
      - "I prefer the firmer mattress"
      - "I'm leaning towards the second"
      - "the wooden one"
      - "number three please"
      - "lets go with the middle one"
      - "I'm interested in the one with storage"
      - "that's my favourite so far"
    ask_about:
      - "how firm is it"
      - "tell me more about the second one"
      - "how much does that cost"
      - "does it come in a king"
      - "what's the difference between those two"
      - "is there a trial period on it"
      - "how deep is the first one"
      - "which is the cheapest"
      - "what is it made of"
      - "is that ok for a bad back"
      - "compare the first and the last"
      - "does the bed need assembling"
