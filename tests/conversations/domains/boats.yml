frames:
  collections:
    cart: {count: quantity}
intents:
  - search: {can_contain_frame_ref: true, searches: true}
  - select: &asks {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *asks, on_frame_ref_identified: populate}
  - add: {<<: *asks, on_frame_ref_identified: copy, into: cart}
  - remove: {<<: *asks, on_frame_ref_identified: remove, within: cart}
  - repeat: {<<: *asks, on_frame_ref_identified: copy}
  - open: &never_asks {can_contain_frame_ref: true, on_frame_match_failed: stay}
  - discard: {<<: *never_asks, on_frame_ref_identified: remove}
entities: [harbour, colour, day, quantity]
slots:
  name: {type: text, frame_slot: {fixed: true}}
  about: {type: text, frame_slot: {fixed: true}}
  price: {type: float, frame_slot: {fixed: true}}
  harbour: {type: text, frame_slot: true}
  colour: {type: text, frame_slot: true}
  day: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
