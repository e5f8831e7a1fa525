version: "3.1"

# For `rasa test core`. It runs no action, so a story says what frames would have put in `frame_status`.
stories:
  - story: order and change
    steps:
      - intent: order
      - action: action_check_order
      - action: action_show_order
      - intent: change
      - action: action_check_order
      - action: action_show_order

  - story: a drink that the menu lacks
    steps:
      - intent: order
      - slot_was_set:
          - frame_status: refused
      - action: action_explain_refusal

  - story: the bot asks which one
    steps:
      - intent: order
      - action: action_check_order
      - action: action_show_order
      - intent: cancel
      - slot_was_set:
          - frame_status: ambiguous
      - action: action_ask_which_frame
