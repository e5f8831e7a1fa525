# No slot is marked as fixed, or as the thing ordered.
frames:
  collections:
    cart: {count: quantity}
intents:
  - affirm
  - search: {can_contain_frame_ref: true, searches: true}
  - search_again: {can_contain_frame_ref: true, searches: true, on_frame_ref_identified: copy}
  - order: {can_contain_frame_ref: true, on_frame_ref_identified: copy, into: cart}
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
entities: [product, brand, size, colour]
slots:
  product: {type: text, frame_slot: true}
  brand: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  colour: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
