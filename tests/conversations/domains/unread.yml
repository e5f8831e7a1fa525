frames:
  read_text: false
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
slots:
  name: {type: text, frame_slot: true}
  about: {type: text, frame_slot: true}
  price: {type: float, frame_slot: true}
  date: {type: any, frame_slot: true}
