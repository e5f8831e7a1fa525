version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [prep, marinade, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  prep: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: prep}]}
  marinade: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: marinade}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add that to my order"
      - "can I have one, thinly sliced"
      - "three packs please"
      - "give me a large tub"
      - "I'd like the first one, diced"
      - "put four in the basket"
      - "one more of those"
      - "I also need a small one"
      - "wrap me up a couple"
      - "one of each please"
      - "let me get that with the garlic marinade"
    remove:
      - "take that off"
      - "remove the second one"
      - "I don't want those any more"
      - "cancel the diced one"
      - "drop the large tub"
      - "put one back"
      - "forget the last thing"
      - "take two of them out"
      - "empty my basket"
      - "leave those out"
      - "delete it from the order"
      - "I don't need that after all"
    change:
      - "make that three"
      - "can I have it minced instead"
      - "change it to a large"
      - "actually just one"
      - "swap it for the other one"
      - "switch the marinade to barbecue"
      - "I meant thickly sliced"
      - "make them all small"
      - "up that to six"
      - "replace that with the first one"
      - "it should be two, not four"
      - "could you do those plain instead"
    select:
      - "the first one"
      - "that one"
      - "I mean the cheaper one"
      - "let's look at the third"
      - "show me the last one"
      - "go back to the other one"
      - "number two"
      - "the one you mentioned before"
      - "I like the look of that"
      - "the top one please"
      - "no, the other"
      - "I was talking about the second"
    ask_about:
      - "how much is it"
      - "how many does that feed"
      - "is it free range"
      - "where does it come from"
      - "can I freeze those"
      - "what's in the second one"
      - "which is leaner"
      - "how long does it keep"
      - "are they gluten free"
      - "what's the difference between them"
      - "how should I cook it"
      - "tell me more about that one"
