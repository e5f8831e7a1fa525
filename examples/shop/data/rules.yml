version: "3.1"

# The frames have already changed when a rule runs, so the cart's rules only check it and read it back.
rules:
  - rule: search, or turn the page
    steps:
      - or: [{intent: search}, {intent: more}]
      - action: action_search

  - rule: describe a product
    steps:
      - or: [{intent: ask_about}, {intent: nlu_fallback}]
      - action: action_describe

  - rule: a pick without a verb may be meant for the cart
    steps:
      - intent: select
      - action: action_describe
      - action: utter_offer_to_add

  - rule: check a change, and read the cart back
    steps:
      - or: [{intent: add}, {intent: change}, {intent: remove}, {intent: undo}]
      - action: action_check_stock
      - action: action_show_cart

  - rule: show the cart
    steps:
      - intent: show_cart
      - action: action_show_cart

  - rule: say what was not found, or take a no to the bot's question
    steps:
      - or: [{intent: select}, {intent: ask_about}, {intent: add}, {intent: add_and_check_out},
             {intent: change}, {intent: remove}, {intent: undo}, {intent: deny}]
      - slot_was_set:
          - frame_status: no_match
      - action: action_explain_miss

  - rule: start the checkout
    steps:
      - or: [{intent: check_out}, {intent: place_order}]
      - action: action_show_cart
      - action: checkout_form
      - active_loop: checkout_form

  - rule: add a last product, and start the checkout
    steps:
      - intent: add_and_check_out
      - action: action_check_stock
      - action: action_show_cart
      - action: checkout_form
      - active_loop: checkout_form

  - rule: finish the checkout
    condition:
      - active_loop: checkout_form
    steps:
      - action: checkout_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_place_order

  - rule: leave the checkout
    steps:
      - intent: deny
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_not_ordered

  - rule: leave the checkout to look for more
    steps:
      - intent: deny
        entities: [category]
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_search

  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: help
    steps:
      - intent: help
      - action: utter_help

  - rule: a yes that nobody asked for
    steps:
      - intent: affirm
      - action: utter_what_next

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

  - rule: anything else
    steps:
      - intent: out_of_scope
      - action: utter_out_of_scope

  - rule: an address that nobody asked for
    steps:
      - intent: give_address
      - action: utter_default
