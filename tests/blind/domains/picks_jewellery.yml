version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [metal, size, quantity]
slots:
  piece: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  details: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  metal: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: metal}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take it"
      - "add that to my bag"
      - "two of those in silver"
      - "I'd like to order the first one"
      - "that one in size M please"
      - "I'll have it in rose gold"
      - "put the last one in my basket"
      - "can I buy both"
      - "add a pair of those"
      - "I want the second one too"
      - "one more of the same"
      - "yes please, wrap it up"
    remove:
      - "remove it"
      - "take that out of my bag"
      - "I don't want the silver one"
      - "delete the first item"
      - "cancel those"
      - "I've changed my mind, leave it out"
      - "drop the dearer one"
      - "take one off"
      - "remove both of them"
      - "empty my bag"
      - "put that one back"
      - "I won't need it after all"
    change:
      - "make it white gold"
      - "change the size to N"
      - "can I have silver instead"
      - "make that two"
      - "I only need one"
      - "switch it to platinum"
      - "it should be size P"
      - "update the quantity to three"
      - "change them both to yellow gold"
      - "I meant rose gold"
      - "I'd rather have it in size L"
      - "increase it to 4"
    select:
      - "the second one"
      - "I love that one"
      - "show me the first"
      - "let me see the cheapest"
      - "number three"
      - "the last one is lovely"
      - "no, the other one"
      - "go back to the earlier one"
      - "I prefer the plainer one"
      - "I'm drawn to those"
      - "can I have a closer look at it"
      - "I mean the more expensive one"
    ask_about:
      - "how much is it"
      - "tell me about the third one"
      - "is it hallmarked"
      - "can that be engraved"
      - "does it come in white gold"
      - "how big is the stone"
      - "what are they made of"
      - "what's the difference between the two"
      - "compare the first with the last"
      - "can it be resized"
      - "how heavy are those"
      - "is the second one in stock"
