frames:
  key: code
  collections:
    plan: {}
intents:
  - inform: &wish {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: switch}
  - consider: {<<: *wish, on_frame_ref_identified: populate}
  - vary: {<<: *wish, on_frame_ref_identified: copy}
  - alternatives: {<<: *wish, on_frame_ref_identified: copy, forget: [city]}
  - book: {<<: *wish, on_frame_ref_identified: copy, into: plan}
entities: [code, city, origin, nights]
slots:
  code: {type: text, frame_slot: {fixed: true}}
  hotel: {type: text, frame_slot: true}
  city: {type: text, frame_slot: true}
  origin: {type: text, frame_slot: {carry_over: true}}
  nights: {type: float, frame_slot: true}
