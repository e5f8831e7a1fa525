version: "3.1"
intents:
  - chat
  - inform: {can_contain_frame_ref: true}
  - search: {can_contain_frame_ref: true, searches: true}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove}
slots:
  city: {type: any, frame_slot: true}
  name: {type: any, frame_slot: true}
  brand: {type: any, frame_slot: true}
  colour: {type: any, frame_slot: true}
  waterproof: {type: any, frame_slot: true}
  about: {type: any, frame_slot: true}
  price: {type: any, frame_slot: {least: [cheaper, cheapest], most: [dearest]}}
  year: {type: any, frame_slot: {least: [older, oldest], most: [newer, newest]}}
  nights: {type: any, frame_slot: {least: [shortest], most: [longest]}}
  time: {type: any, frame_slot: {least: [earlier, earliest], most: [later, latest]}}
  date: {type: any, frame_slot: true}
  duration: {type: any, frame_slot: {least: [quickest], most: [slowest]}}
  guests: {type: any, frame_slot: true, mappings: [{type: from_entity, entity: number}]}
