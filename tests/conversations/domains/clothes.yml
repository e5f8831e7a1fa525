frames:
  collections:
    cart: {count: quantity}
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
entities: [colour, size, quantity]
slots:
  name: {type: text, frame_slot: {fixed: true}}
  about: {type: text, frame_slot: {fixed: true}}
  price: {type: float, frame_slot: {fixed: true}}
  colour: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
