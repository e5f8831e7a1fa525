version: "3.1"
intents: [greet, stop, misbehave, yes, restart, back, session_start]
entities: [city, hotel, price, adults, rooms, mention, frame_state, frame_offer, frame_status, ref]
slots:
  guest:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [ask_about, select, stop, inform]
        conditions: [{active_loop: booking_form, requested_slot: guest}]
forms:
  booking_form:
    required_slots: [city, adults, guest]
responses:
  utter_greet: [{text: Hello}]
  utter_noted: [{text: "Noted {city}"}]
  utter_selected: [{text: "Selected {hotel}"}]
  utter_not_found: [{text: Not found}]
  utter_shared: [{text: Shared}]
  utter_shared_after_greeting: [{text: Shared with a friend}]
  utter_ask_city: [{text: "Where?"}]
  utter_ask_adults: [{text: "How many?"}]
  utter_ask_guest: [{text: "Name?"}]
  utter_booked: [{text: "Booked {city} for {adults}, {guest}"}]
  utter_stopped: [{text: Stopped}]
  utter_default: [{text: Pardon}]
  utter_ask_which_price: [{text: "At {frame_options}?"}]
actions: [action_search, action_describe, action_misbehave, validate_booking_form]
session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
