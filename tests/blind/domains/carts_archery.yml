version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, hand, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  hand: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: hand}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add that to my kit order"
      - "I'll have six of those in blue"
      - "can I order a left-handed one"
      - "put two black ones in the basket"
      - "I want to buy that one"
      - "throw in another"
      - "give me half a dozen in orange"
      - "one of each please"
      - "I also need it in right-handed"
      - "let's get three more"
      - "stick a green one on the order"
      - "I'll purchase the second"
    remove:
      - "take those out of the basket"
      - "remove the yellow ones"
      - "I no longer want that"
      - "delete the left-handed one"
      - "cross that off"
      - "take three of them off"
      - "cancel the last item"
      - "empty my basket"
      - "I won't be buying those after all"
      - "ditch the blue one"
      - "put that one back"
      - "leave it off the order"
    change:
      - "make that a dozen"
      - "change them to orange"
      - "I need it left-handed instead"
      - "reduce those to four"
      - "switch the black one to silver"
      - "two of them should be blue"
      - "I meant right-handed"
      - "raise the number to ten"
      - "swap it for the other one"
      - "can that be red rather than green"
      - "just the one, not two"
      - "exchange those for the cheaper ones"
    select:
      - "I like the look of the second"
      - "show me the lighter one"
      - "let's see the top one"
      - "that one would suit me"
      - "back to the previous one"
      - "I'm drawn to the traditional one"
      - "the cheaper one interests me"
      - "open the last option"
      - "I prefer the first"
      - "let me view that one"
      - "the third seems right"
      - "I'm considering the dearer one"
    ask_about:
      - "what is the draw weight"
      - "how long is it"
      - "does that come left-handed"
      - "what colours are there for it"
      - "how much does the first cost"
      - "is it allowed in competitions"
      - "what is it made from"
      - "would it suit a child"
      - "say more about the third"
      - "how heavy are those"
      - "is there a warranty on it"
      - "how do those two compare"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks for your help"
      - "goodbye"
      - "I shoot on Sundays"
      - "I'm just browsing"
      - "you've been great"
      - "give me a moment"
      - "it was windy at the range today"
      - "are you a real person"
      - "I got a personal best yesterday"
      - "see you next time"
