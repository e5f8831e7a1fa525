version: "3.1"
frames:
  key: sku
  actions_may_edit: true
  catalogue: catalogue-1.yml
  collections:
    cart: {words: [cart, basket], count: quantity}
    guests: {slots: [name]}
intents:
  - search: {can_contain_frame_ref: true, searches: true}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - order: {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: copy, into: cart}
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - invite: {can_contain_frame_ref: true, into: guests}
entities: [category, drink, size, extras, quantity, name]
slots:
  category: {type: text, frame_slot: {carry_over: true}}
  sku: {type: text, frame_slot: true}
  product: {type: text, frame_slot: true}
  price: {type: float, frame_slot: {least: [cheapest]}}
  drink: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  extras: {type: list, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
  name: {type: text, frame_slot: true}
