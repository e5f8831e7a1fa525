frames:
  key: sku
  collections:
    cart: {words: [cart], count: quantity}
intents:
  - inform: {can_contain_frame_ref: true}
  - search: {can_contain_frame_ref: true, searches: true}
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
slots:
  sku: {type: text, frame_slot: true}
  code: {type: text, frame_slot: true}
  city: {type: text, frame_slot: true}
  hotel: {type: text, frame_slot: true}
  name: {type: text, frame_slot: true}
  colour: {type: text, frame_slot: true}
  lined: {type: text, frame_slot: true}
  about: {type: text, frame_slot: true}
  extras: {type: list, frame_slot: true}
  price: {type: any, frame_slot: {fixed: true}}
  note: {type: text, frame_slot: {identifies: false}}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
