version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [term, places]
slots:
  course: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  summary: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  fee: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  term: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: term}]}
  places: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: places}]}
frames:
  collections:
    cart: {count: places}
  examples:
    add:
      - "sign me up for that"
      - "book two places please"
      - "I'd like to enrol on the first one"
      - "add it to my basket"
      - "put me down for the spring term"
      - "I'll take that course"
      - "reserve a place on the last one"
      - "can I join that class"
      - "register me for both"
      - "three places for autumn"
      - "add the second one too"
      - "yes, book it"
    remove:
      - "cancel that booking"
      - "take me off that class"
      - "remove it from my basket"
      - "I can't do that one after all"
      - "drop the second course"
      - "delete the summer one"
      - "cancel one of the places"
      - "I don't want it any more"
      - "withdraw me from both"
      - "clear my basket"
      - "forget that one"
      - "please take that off"
    change:
      - "make it two places"
      - "move it to spring"
      - "can I do autumn instead"
      - "change the term to summer"
      - "just one place actually"
      - "there will be three of us now"
      - "switch my booking to winter"
      - "update that to 4 places"
      - "I meant the spring term"
      - "postpone it until summer"
      - "reduce it to two"
      - "change both to autumn"
    select:
      - "the first one"
      - "that class sounds good"
      - "show me the cheapest"
      - "I'm interested in the second"
      - "let's look at the last course"
      - "number 4"
      - "I mean the other one"
      - "go back to the one before"
      - "I like the look of that"
      - "I'd prefer the shorter one"
      - "open the third"
      - "let me see that one"
    ask_about:
      - "how much is it"
      - "what time does it start"
      - "who teaches the second one"
      - "tell me more about that course"
      - "do I need any experience"
      - "are materials included"
      - "how many weeks is the last one"
      - "what's the difference between those two"
      - "compare the first and the second"
      - "does it run in summer"
      - "are there places left on it"
      - "where is that class held"
