version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, ripeness, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  ripeness: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: ripeness}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "put that in my basket"
      - "can I have three large ones"
      - "add the first one"
      - "give me a kilo of them"
      - "one more please"
      - "I'd like four ripe ones"
      - "a bunch of that as well"
      - "and two red ones too"
      - "one of each"
      - "could I get a couple of bags"
      - "I need half a dozen"
    remove:
      - "take that out"
      - "remove the last one"
      - "I don't want those any more"
      - "take one off"
      - "drop the green ones"
      - "cancel that"
      - "leave them off the order"
      - "put two back"
      - "empty my basket"
      - "forget the small ones"
      - "I don't need it after all"
      - "delete both of them"
    change:
      - "make it three"
      - "change those to large"
      - "can I have them ripe instead"
      - "actually just one"
      - "swap it for the second one"
      - "make the red ones yellow"
      - "I meant two kilos"
      - "replace that with the other one"
      - "put it up to six"
      - "cut that down to two"
      - "firm rather than ripe please"
      - "switch them to small"
    select:
      - "the first one"
      - "that one"
      - "show me the second"
      - "I mean the cheaper one"
      - "let's look at the last one"
      - "number three"
      - "go back to the other one"
      - "the local ones"
      - "those please"
      - "let me see that again"
      - "the one at the top"
      - "I was talking about the loose ones"
    ask_about:
      - "how much is it"
      - "where are they grown"
      - "is that organic"
      - "how long will they keep"
      - "what's the difference between them"
      - "which is cheaper"
      - "tell me about the second one"
      - "are they sold by the kilo"
      - "how many are in a bag"
      - "are those good for cooking"
      - "do you have any in"
      - "is it in season"
