frames:
  collections:
    order: {count: quantity}
  catalogue:
    by: drink
    items:
      latte: &options {size: [medium, small, large], milk: [whole, oat, soy], extras: [caramel, vanilla, sugar, honey]}
      mocha: *options
      tea: *options
intents:
  - order: {can_contain_frame_ref: true, on_frame_ref_identified: copy, into: order}
  - change: &edit {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: order}
  - cancel: {<<: *edit, on_frame_ref_identified: remove}
entities: [drink, size, milk, extras, note]
slots:
  drink: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  milk: {type: text, frame_slot: true}
  extras: {type: list, frame_slot: true}
  note: {type: text, frame_slot: {identifies: false}}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
