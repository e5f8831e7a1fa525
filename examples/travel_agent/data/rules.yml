version: "3.1"

# Asking "which one?" and carrying on after the answer need no rules here: the importer adds them.
rules:
  - rule: a wish, details, a bare name, a yes, or not understood
    steps:
      - or: [{intent: search}, {intent: no_limit}, {intent: inform}, {intent: answer}, {intent: ask_place},
             {intent: affirm}, {intent: nlu_fallback}]
      - action: action_respond

  - rule: offer other trips
    steps:
      - or: [{intent: alternatives}, {intent: too_expensive}, {intent: nicer}, {intent: other_hotels}]
      - action: action_alternatives

  - rule: describe a trip
    steps:
      - or: [{intent: ask_about}, {intent: select}]
      - action: action_describe

  - rule: compare trips
    steps:
      - intent: compare
      - action: action_compare

  - rule: drop places or a trip
    steps:
      - or: [{intent: drop}, {intent: drop_trip}]
      - action: action_drop

  - rule: recap
    steps:
      - intent: recap
      - action: action_recap

  - rule: start the booking form, if a trip has been chosen
    steps:
      - intent: book
      - action: action_start_booking

  - rule: submit the booking form
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_book

  - rule: stop the form, or cancel a booking
    steps:
      - or: [{intent: cancel}, {intent: deny}]
      - action: action_cancel

  - rule: show the bookings
    steps:
      - intent: my_bookings
      - action: action_show_bookings

  - rule: a detail matters more than the "no" before it
    steps:
      - or:
          - {intent: deny, entities: [destination]}
          - {intent: deny, entities: [travellers]}
          - {intent: deny, entities: [nights]}
      - action: action_respond

  - rule: take a message back
    steps:
      - intent: undo
      - action: action_undo

  - rule: give a fixed reply
    steps:
      - or:
          - intent: greet
          - intent: help
          - intent: list_destinations
          - intent: ask_terms
          - intent: start_over
          - intent: small_talk
          - intent: thanks
          - intent: goodbye
      - action: action_chat

  - rule: decline
    steps:
      - intent: out_of_scope
      - action: utter_out_of_scope
