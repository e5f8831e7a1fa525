# Trips with many kinds of figure.
intents:
  - select: &pick {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {<<: *pick, on_frame_ref_identified: populate}
  - remove: {<<: *pick, on_frame_ref_identified: remove}
slots:
  name: {frame_slot: true}
  price: {frame_slot: {least: [cheapest]}}
  deposit: {frame_slot: true}
  stars: {frame_slot: true}
  nights: {frame_slot: true}
  days: {frame_slot: true}
  departs: {frame_slot: true}
  built: {frame_slot: true}
  pool: {frame_slot: true}
  guests: {frame_slot: true}
  date: {frame_slot: true}
