version: "3.1"

# The frames have already changed when a rule runs, so most rules only read the order back.
rules:
  - rule: check a change, and read the order back
    steps:
      - or: [{intent: order}, {intent: change}, {intent: repeat}, {intent: cancel}, {intent: undo}]
      - action: action_check_order
      - action: action_show_order

  - rule: read the order back
    steps:
      - or: [{intent: show_order}, {intent: check_out}]
      - action: action_show_order

  - rule: a drink is only named
    steps:
      - intent: point
      - action: action_point

  - rule: no such drink, or a no to the bot's question
    steps:
      - or: [{intent: order}, {intent: change}, {intent: point}, {intent: repeat}, {intent: cancel}, {intent: undo}, {intent: deny}]
      - slot_was_set:
          - frame_status: no_match
      - action: action_explain_miss

  - rule: anything else
    steps:
      - intent: out_of_scope
      - action: utter_out_of_scope

  - rule: menu
    steps:
      - intent: menu
      - action: action_menu

  - rule: to drink here, or to take away
    steps:
      - intent: to_go
      - action: utter_to_go

  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: wait
    steps:
      - intent: hesitate
      - action: utter_no_hurry

  - rule: goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: a yes or no that nobody asked for
    steps:
      - or: [{intent: affirm}, {intent: deny}]
      - action: utter_anything_else

  - rule: not understood
    steps:
      - intent: nlu_fallback
      - action: utter_default
