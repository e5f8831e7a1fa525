version: "3.1"

# For `rasa test core`. It runs no action, so a story says what frames would have put in `frame_status`.
stories:
  - story: search, page and fill the cart
    steps:
      - intent: search
      - action: action_search
      - intent: more
      - action: action_search
      - intent: add
      - action: action_check_stock
      - action: action_show_cart
      - intent: remove
      - slot_was_set:
          - frame_status: no_match
      - action: action_explain_miss

  - story: check out
    steps:
      - intent: check_out
      - action: action_show_cart
      - action: checkout_form
      - active_loop: checkout_form
      - slot_was_set:
          - requested_slot: null
      - active_loop: null
      - action: action_place_order

  - story: the bot asks which one
    steps:
      - intent: search
      - action: action_search
      - intent: add
      - slot_was_set:
          - frame_status: ambiguous
      - action: action_ask_which_frame
