# A pet shop whose examples hold both ways to ask and names of products.
frames:
  collections:
    cart: {count: quantity}
  examples:
    ask_about: [is there a warranty, how big is it]
    select: [show me the first one, book a fitting]
    add: [add the harness, kibble is good, wrap it as a present, add a furminator, "add the [Rover](name) model"]
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
entities: [colour, quantity]
slots:
  name: {type: text, frame_slot: {fixed: true}}
  about: {type: text, frame_slot: {fixed: true}}
  price: {type: float, frame_slot: {fixed: true}}
  colour: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
