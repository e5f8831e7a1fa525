version: "3.1"

# The frames have already changed when a rule runs, so most rules only read the order back.
rules:
  - rule: read the order back
    steps:
      - or:
          - intent: order
          - intent: change
          - intent: repeat
          - intent: cancel
          - intent: show_order
          - intent: check_out
      - action: action_show_order

  - rule: a drink is only named
    steps:
      - intent: point
      - action: action_point

  - rule: no such drink in the order
    steps:
      - or: [{intent: change}, {intent: point}, {intent: repeat}, {intent: cancel}]
      - slot_was_set:
          - frame_status: no_match
      - action: utter_no_match
      - action: action_show_order

  - rule: cancel everything
    steps:
      - intent: clear_order
      - action: action_clear_order

  - rule: menu
    steps:
      - intent: menu
      - action: action_menu

  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: not understood
    steps:
      - intent: nlu_fallback
      - action: utter_default
