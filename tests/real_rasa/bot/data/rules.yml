version: "3.1"
rules:
  - rule: note a wish
    steps: [{intent: inform}, {action: utter_noted}]
  - rule: search
    steps: [{intent: search}, {action: action_search}]
  - rule: select
    steps: [{intent: select}, {action: utter_selected}]
  - rule: select what is not there
    steps: [{intent: select}, {slot_was_set: [{frame_status: no_match}]}, {action: utter_not_found}]
  - rule: describe
    steps: [{intent: ask_about}, {action: action_describe}]
  - rule: describe inside the form, with a longer rule than ours would be unpadded
    condition: [{active_loop: booking_form}]
    steps: [{intent: ask_about}, {action: action_describe}, {action: booking_form}, {active_loop: booking_form}]
  - rule: misbehave
    steps: [{intent: misbehave}, {action: action_misbehave}]
  - rule: start the form
    steps: [{intent: book}, {action: booking_form}, {active_loop: booking_form}]
  - rule: submit the form
    condition: [{active_loop: booking_form}]
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_booked
  - rule: stop the form
    condition: [{active_loop: booking_form}]
    steps: [{intent: stop}, {action: action_deactivate_loop}, {active_loop: null}, {action: utter_stopped}]
stories:
  - story: share
    steps: [{intent: share}, {action: utter_shared}]
  - story: share after a greeting
    steps: [{intent: greet}, {action: utter_greet}, {intent: share}, {action: utter_shared_after_greeting}]
