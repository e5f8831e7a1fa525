version: "3.1"
frames:
  max_frames: 100
intents:
  - inform: {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: switch}
  - search: {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: switch}
  - book: {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: switch}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ref_identified: switch, on_frame_ambiguous: ask}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ref_identified: populate, on_frame_ambiguous: ask}
  - share: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ref_identified: populate, on_frame_ambiguous: ask}
  - unexpected: {can_contain_frame_ref: true, on_frame_match_failed: create_new, on_frame_ref_identified: switch}
slots:
  city: {type: unfeaturized, frame_slot: {carry_over: true}}
  hotel: {type: unfeaturized, frame_slot: true}
  price: {type: unfeaturized, frame_slot: {least: [cheapest]}}
  adults: {type: unfeaturized, frame_slot: true}
  rooms: {type: unfeaturized, initial_value: 1, frame_slot: true}
