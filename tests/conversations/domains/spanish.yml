version: "3.1"
frames:
  words: es
intents:
  - pedir: {can_contain_frame_ref: true}
  - elegir: {can_contain_frame_ref: true, on_frame_match_failed: stay}
slots:
  ciudad: {type: text, frame_slot: true}
  precio: {type: float, frame_slot: {least: [más barato, más barata]}}
