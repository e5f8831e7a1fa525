version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, quantity]
slots:
  appliance: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  features: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add it to my basket"
      - "put the first one in the cart"
      - "I'd like to buy that in black"
      - "one in white please"
      - "can I order the cheaper one"
      - "add the last one as well"
      - "I'll have both"
      - "yes, get me that one"
      - "I want three of them"
      - "add another one"
      - "great, I'll buy it"
    remove:
      - "remove that"
      - "take it out of my basket"
      - "I don't want the red one any more"
      - "delete the last item"
      - "cancel that one please"
      - "drop the expensive one"
      - "take one of them off"
      - "I no longer need it"
      - "get rid of both"
      - "empty my cart"
      - "leave that out"
      - "please remove it from the order"
    change:
      - "make it two"
      - "change the colour to black"
      - "can I have it in white instead"
      - "only one of those actually"
      - "switch it to red"
      - "update the quantity to 3"
      - "make the grey one cream"
      - "I meant silver"
      - "change that to four"
      - "I'd rather have it in blue"
      - "put it down to one"
      - "could you make them both black"
    select:
      - "the first one"
      - "I like the second"
      - "show me the cheapest"
      - "let's look at the last one"
      - "number 3 please"
      - "that one sounds good"
      - "I mean the other one"
      - "go back to the previous one"
      - "I prefer the bigger one"
      - "I'm interested in that model"
      - "open the top one"
      - "let me see the most expensive"
    ask_about:
      - "how much is it"
      - "tell me more about the second one"
      - "what warranty does it have"
      - "is that one easy to clean"
      - "how many watts is the first"
      - "what's the difference between them"
      - "compare the first and the third"
      - "does it come in black"
      - "how big is the last one"
      - "is it in stock"
      - "which of the two is quieter"
      - "what about the other one"
