version: "3.1"

# For `rasa test core`. It runs no action, so a story says what frames would have put in `frame_status`.
stories:
  - story: search, compare and drop
    steps:
      - intent: search
      - action: action_respond
      - intent: too_expensive
      - action: action_alternatives
      - intent: compare
      - action: action_compare
      - intent: drop
      - action: action_drop

  - story: the bot asks which one
    steps:
      - intent: search
      - action: action_respond
      - intent: ask_about
      - slot_was_set:
          - frame_status: ambiguous
      - action: action_ask_which_frame
