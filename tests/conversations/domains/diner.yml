# Orders without a catalogue, so that no setting says which slot holds the thing.
frames:
  collections:
    order: {count: quantity}
  examples:
    order: [a burger and a bag please]
intents:
  - order: {can_contain_frame_ref: true, on_frame_ref_identified: copy, into: order}
entities: [dish, drink, size, milk, extras]
slots:
  dish: {type: text, frame_slot: true}
  drink: {type: text, frame_slot: true}
  size: {type: text, frame_slot: true}
  milk: {type: text, frame_slot: true}
  extras: {type: list, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
