frames:
  collections:
    cart: {count: quantity}
intents:
  - inform: {can_contain_frame_ref: true}
  - consider: {can_contain_frame_ref: true, on_frame_ref_identified: populate}
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
  - change: {<<: *pick, on_frame_ref_identified: update, within: cart}
  - remove: {<<: *pick, on_frame_ref_identified: remove, within: cart}
entities: [name, city, price, number, time, MONEY, CARDINAL, extras, breakfast, view, quantity, guest_name, people, mention]
slots:
  name: {type: text, frame_slot: true}
  city: {type: text, frame_slot: true}
  price: {type: any, frame_slot: true, mappings: [{type: from_entity, entity: price}, {type: from_entity, entity: MONEY}]}
  guests: {type: any, frame_slot: true, mappings: [{type: from_entity, entity: number}, {type: from_entity, entity: CARDINAL}]}
  arrival: {type: any, frame_slot: true, mappings: [{type: from_entity, entity: time}]}
  extras: {type: list, frame_slot: true}
  breakfast: {type: bool, frame_slot: true}
  unwanted_view: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: view, role: not}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
  guest_name: {type: text}
