frames:
  collections:
    order: {count: quantity}
  catalogue:
    by: drink
    items:
      latte: {size: [medium, small, large], extras: [caramel, vanilla, sugar]}
      tea: {size: [medium, small, large], extras: [sugar]}
intents:
  - order: {can_contain_frame_ref: true, on_frame_ref_identified: copy, into: order}
  - change: &edit {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: order}
  - cancel: {<<: *edit, on_frame_ref_identified: remove}
entities: [drink, size, extras]
slots:
  drink: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  extras: {type: list, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
