version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, length, capacity, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  length: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: length}]}
  capacity: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: capacity}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add it to my cart"
      - "I'll take two of those"
      - "one in black please"
      - "I want the second one"
      - "get me the 2m version"
      - "order three of them"
      - "I'll buy the 128GB one"
      - "another one please"
      - "throw that in too"
      - "can I get both"
      - "I also need a white one"
      - "I'll go with the cheapest"
    remove:
      - "remove it"
      - "take that out of my cart"
      - "delete the black one"
      - "I don't need those"
      - "cancel the last item"
      - "take one off"
      - "clear the cart"
      - "get rid of both"
      - "drop the 1m ones"
      - "never mind that one"
      - "I no longer want it"
      - "two fewer please"
    change:
      - "make it two"
      - "change the colour to blue"
      - "can I have 3m instead"
      - "switch it to 256GB"
      - "swap that for the other one"
      - "set the quantity to five"
      - "I only want one"
      - "replace it with the first one"
      - "I meant white"
      - "upgrade it to the better model"
      - "make them all black"
      - "bump that up to four"
    select:
      - "the second one"
      - "that one"
      - "show me the first"
      - "the wireless one"
      - "I mean the cheaper one"
      - "go back to the previous one"
      - "number four"
      - "let's see the last one"
      - "the other one"
      - "open that one"
      - "let me look at the top one"
      - "option two"
    ask_about:
      - "how much is it"
      - "will it work with my phone"
      - "what's the warranty on that"
      - "how long does the battery last"
      - "compare the first two"
      - "which one is faster"
      - "is it waterproof"
      - "tell me more about the third"
      - "what colours does it come in"
      - "is that in stock"
      - "how do they differ"
      - "what are the specs"
