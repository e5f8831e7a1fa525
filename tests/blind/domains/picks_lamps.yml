version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [finish, quantity]
slots:
  lamp: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  finish: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: finish}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - I'll take two of those
      - add it to my cart
      - put the first one in the basket
      - I want to buy that one in brass
      - can I get three in black
      - one of each please
      - order the cheaper one for me
      - I'll have a pair in white
      - add the last one as well
      - give me four of them
      - yes, I'd like to order that
      - and one in chrome too
    remove:
      - remove that
      - take it out of my cart
      - I don't want the black one any more
      - delete the last item
      - drop the brass ones
      - cancel that one please
      - take one of them off
      - I no longer need those
      - get rid of the expensive one
      - empty my basket
      - leave that off the order
      - scrap the white one
    change:
      - make it three
      - change the finish to brass
      - can I have it in black instead
      - actually I only need one
      - switch those to chrome
      - make that a pair
      - update the quantity to four
      - I'd rather have them in white
      - two, not three
      - change the black one to copper
      - increase that to six
      - sorry, I meant nickel
    select:
      - the second one
      - show me the first one
      - I like that one
      - let's look at the cheapest
      - go back to the other one
      - the last one looks good
      - I mean the bigger one
      - number three please
      - I'm interested in the dimmable one
      - let me see the one at the top
      - I prefer the smaller one
      - open that one
    ask_about:
      - how much is it
      - is that one dimmable
      - what bulb does it take
      - tell me more about the second one
      - how do those two compare
      - what's the difference between them
      - how bright is the last one
      - does it come in brass
      - can it be used outdoors
      - how long is the cable
      - which is brighter, the first or the third
      - do you have anything like that
