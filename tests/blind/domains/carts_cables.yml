version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [length, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  length: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: length}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one in my basket"
      - "I'd like to buy two in black"
      - "can I order the 2m version"
      - "add three of those please"
      - "I'll take a pink one too"
      - "get me a spare as well"
      - "one of each would be great"
      - "put in another just like it"
      - "I need four in 1m and two in 3m"
      - "let me have a pair in white"
      - "I'm buying that one"
      - "could you include a blue one with my order"
    remove:
      - "take that out of my basket"
      - "remove the white one"
      - "I don't want the 3m ones any more"
      - "delete the last item"
      - "drop one of them"
      - "get rid of the red ones"
      - "empty my cart"
      - "cancel those two"
      - "I can do without that"
      - "scrap the second item"
      - "leave the pink one out"
      - "take two away please"
    change:
      - "make it three instead"
      - "change the colour to blue"
      - "can those be 2m rather than 1m"
      - "I only want one of them"
      - "swap the black one for a white one"
      - "increase that to five"
      - "oops, I meant green"
      - "reduce them to two"
      - "switch it to the 3m length"
      - "have one of them in red and keep the others"
      - "update the quantity to 4"
      - "I'd rather that one was grey"
    select:
      - "show me the second one"
      - "can I see that one up close"
      - "open the cheapest one"
      - "go back to the first"
      - "the slim one looks nice"
      - "let's look at the last one"
      - "I'm leaning towards the faster one"
      - "pull up the other one"
      - "that one caught my eye"
      - "I'd like to view number two"
      - "let me check out the pricier one"
      - "the third seems more my style"
    ask_about:
      - "will it work with my phone"
      - "how many watts is it"
      - "what does the second one cost"
      - "is there a warranty on that"
      - "does it come in purple"
      - "what lengths are available"
      - "what material is it"
      - "does it support fast charging"
      - "tell me more about the last one"
      - "how heavy is that one"
      - "what's the difference between them"
      - "are those any good for data transfer"
