version: "3.1"

intents:
  - search
  - more
  - select
  - ask_about
  - add
  - change
  - remove
  - undo
  - nlu_fallback
  - show_cart
  - check_out
  - add_and_check_out
  - place_order
  - give_address
  - affirm
  - deny
  - greet
  - help
  - thanks
  - hesitate
  - goodbye
  - out_of_scope

# Frames finds products, counts and prices in the message's words.
entities:
  - category
  - example_product

slots:
  product:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  sku:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  about:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  keywords:
    type: text
    influence_conversation: false
    mappings: [{type: custom}]
  category:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: category, intent: [search, more, select, ask_about, add, change, remove]}
  price:
    type: any
    mappings: [{type: custom}]
  quantity:
    type: any
    initial_value: 1
    mappings: [{type: custom}]

  found:  # the results of the last search, for its next page
    type: any
    initial_value: []
    mappings: [{type: custom}]
  described:  # the product that "anything cheaper?" is about
    type: any
    mappings: [{type: custom}]
  address:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: [give_address, select, nlu_fallback]
        conditions: [{active_loop: checkout_form, requested_slot: address}]
      - type: from_text
        intent: give_address
        conditions: [{active_loop: checkout_form, requested_slot: confirmed}]
  confirmed:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: [affirm, place_order]
        value: true
        conditions: [{active_loop: checkout_form, requested_slot: confirmed}]

forms:
  checkout_form:
    required_slots: [address, confirmed]

actions:
  - action_search
  - action_describe
  - action_check_stock
  - action_explain_miss
  - action_show_cart
  - action_place_order
  - validate_checkout_form

responses:
  utter_greet:
    - text: Hello! We sell laptops, headphones, monitors and keyboards.
  utter_help:
    - text: |-
        Try "laptops under 1000", "more", "tell me about the cheapest", "add two of the second one",
        "make it three", "remove the laptop", "undo that", "show my cart" or "check out".
  utter_offer_to_add:
    - text: Say "add it" if you would like it.
      buttons:
        - {title: Add it, payload: /add}
  utter_what_next:
    - text: Say "add it" to put a product in your cart, or "check out" when you are done.
  utter_choose_first:
    - text: I am not sure which you mean, so I have changed nothing. Please choose one.
  utter_nothing_found:
    - text: I found nothing like that. We sell laptops, headphones, monitors and keyboards.
  utter_closest:
    - text: "I found nothing for {missing}. The closest that I have:"
  utter_no_more:
    - text: That is all of them.
  utter_no_more_details:
    - text: I have no other details than those.
  utter_not_shown:
    - text: I can't find {what}, so I have changed nothing. You could search for "laptops", say.
  utter_not_in_cart:
    - text: I can't find {what} in your cart, so I have changed nothing.
  utter_not_sure:
    - text: I am not sure what you would like, so I have changed nothing.
  utter_unchanged:
    - text: All right, I have changed nothing.
  utter_nothing_to_undo:
    - text: There is nothing that I can undo.
  utter_ask_which_frame:
    - text: "Which one do you mean: {frame_options}?"
  utter_ask_address:
    - text: Where shall we send it?
  utter_ask_confirmed:
    - text: Shall I place the order, for delivery to {address}?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_ordered:
    - text: "Ordered, for ${total}, to {address}. (Not really: this shop is made up.)"
  utter_not_ordered:
    - text: All right, I have changed and ordered nothing. What would you like next?
  utter_out_of_scope:
    - text: I can't help with that. I can find products, keep your cart and place your order.
  utter_welcome:
    - text: You're welcome!
  utter_no_hurry:
    - text: Take your time.
  utter_goodbye:
    - text: Goodbye!
  utter_back:
    - text: I have taken that back.
  utter_restart:
    - text: Let's start again.
  utter_default:
    - text: Sorry, I didn't catch that. Say "help" to see what I can do.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
