frames:
  words:
    stemmer: [german]
    adding: [nehme]
    speaker: [ich]
    common: [mit]
  collections:
    cart: {count: quantity}
  examples:
    add: [ich nehme eins mit Rechnung]
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - add: {<<: *pick, on_frame_ref_identified: copy, into: cart}
slots:
  name: {type: text, frame_slot: true}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}}
