version: "3.1"

# Asking "which one?" and carrying on after the answer need no rules here: the importer adds them.
rules:
  - rule: search
    steps:
      - intent: search
      - action: action_search

  - rule: offer something else
    steps:
      - or: [{intent: alternatives}, {intent: too_expensive}]
      - action: action_alternatives

  - rule: describe a trip
    steps:
      - or: [{intent: ask_about}, {intent: select}]
      - action: action_describe

  - rule: a reference found no frame
    steps:
      - or: [{intent: ask_about}, {intent: select}, {intent: book}]
      - slot_was_set:
          - frame_status: no_match
      - action: action_no_match

  - rule: compare trips
    steps:
      - or: [{intent: compare}, {intent: compare_all}]
      - action: action_compare

  - rule: recap
    steps:
      - intent: recap
      - action: action_recap

  - rule: list the destinations
    steps:
      - intent: list_destinations
      - action: action_list_destinations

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

  - rule: agree
    steps:
      - intent: affirm
      - action: action_affirm

  - rule: cancel
    steps:
      - or: [{intent: cancel}, {intent: deny}]
      - action: action_cancel

  - rule: not understood
    steps:
      - or: [{intent: nlu_fallback}, {intent: out_of_scope}, {intent: inform}]
      - action: action_suggest

  - rule: a place matters more than the pleasantry around it
    steps:
      - or:
          - {intent: greet, entities: [destination]}
          - {intent: thanks, entities: [destination]}
          - {intent: affirm, entities: [destination]}
          - {intent: help, entities: [destination]}
      - action: action_suggest

  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: help
    steps:
      - intent: help
      - action: utter_help

  - rule: thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
