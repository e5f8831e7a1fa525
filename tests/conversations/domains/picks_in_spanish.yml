version: "3.1"
frames: {words: es}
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
  price: {type: any, frame_slot: {least: [más barato], most: [más caro]}}
  year: {type: any, frame_slot: true}
  nights: {type: any, frame_slot: true}
  time: {type: any, frame_slot: true}
  date: {type: any, frame_slot: true}
  duration: {type: any, frame_slot: true}
  guests: {type: any, frame_slot: true, mappings: [{type: from_entity, entity: number}]}
