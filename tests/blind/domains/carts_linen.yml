version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add it to my basket"
      - "one in white, king size"
      - "can I order the second one in grey"
      - "I'd like four please"
      - "another one in blue"
      - "put the last one in my cart too"
      - "I want that in a double"
      - "two of each"
      - "the same again in cream"
      - "I'll buy the first one"
      - "I need three more"
    remove:
      - "remove that"
      - "take the grey ones out"
      - "I don't need it any more"
      - "delete the last item"
      - "clear my cart"
      - "cancel those"
      - "take one off"
      - "get rid of the single"
      - "I've changed my mind, leave it out"
      - "drop both of them"
      - "no white ones after all"
      - "skip the first one"
    change:
      - "make it four"
      - "change the colour to navy"
      - "can I have king instead"
      - "switch those to white"
      - "swap it for the other one"
      - "only two please"
      - "that should be a double"
      - "increase it to six"
      - "I'd prefer them in green"
      - "replace that with the third one"
      - "grey, not blue"
      - "reduce the pink ones to one"
    select:
      - "the second one"
      - "show me the first"
      - "I meant the other one"
      - "that one please"
      - "let's see the last one"
      - "number two"
      - "back to the previous one"
      - "the cheaper one"
      - "I like the look of the third"
      - "the bottom one"
      - "open that one"
      - "the softer one"
    ask_about:
      - "how much is it"
      - "what is it made of"
      - "can it go in the tumble dryer"
      - "what's the thread count"
      - "does it come in king"
      - "what colours are there"
      - "how do those two compare"
      - "tell me more about the first one"
      - "will it shrink"
      - "which is softer"
      - "what are the measurements"
      - "does it need ironing"
