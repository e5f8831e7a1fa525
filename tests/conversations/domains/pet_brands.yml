frames:
  collections:
    cart: {count: quantity}
  examples:
    ask_about: [is there a warranty, how big is it]
    select: [show me the first one, book a fitting]
    add: [add it as a present, add the first one]
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
entities: [colour, quantity, material]
slots:
  name: {type: text, frame_slot: {fixed: true}}
  brand: {type: text, frame_slot: {fixed: true}}
  material: {type: text, frame_slot: {fixed: true}}
  about: {type: text, frame_slot: {fixed: true}}
  price: {type: float, frame_slot: {fixed: true}}
  width: {type: float, frame_slot: {fixed: true}}
  verdict: {type: text, frame_slot: {fixed: true}}
  length: {type: any, frame_slot: {fixed: true}}
  days: {type: any, frame_slot: {carry_over: true}}
  colour: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
