version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, size, quantity]
slots:
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - I'll take two of those
      - add it to my cart
      - put them in the basket in a size 9
      - I want to buy the first one
      - one pair in black please
      - can I get that in medium
      - order the cheaper one for me
      - give me three
      - I'll have the last one as well
      - add both
      - yes, I'll buy them
      - throw in a blue one too
    remove:
      - take that out of my cart
      - remove the red ones
      - I don't want it any more
      - delete the last item
      - cancel those
      - drop one of them
      - get rid of the size 8
      - leave that off the order
      - I changed my mind, take them out
      - scrap that one
      - I no longer need those
      - remove both please
    change:
      - make it three
      - change the size to 10
      - can I have them in blue instead
      - switch that to a large
      - actually just one pair
      - update the quantity to two
      - I need a medium rather than a small
      - make those black
      - wrong size, it should be 7
      - change the colour to grey
      - bump it up to four
      - swap the red for green
    select:
      - the second one
      - show me the first pair
      - let's look at the cheapest
      - I like the last one
      - go back to the previous one
      - that one looks good
      - number three please
      - I mean the other one
      - open that one
      - I'm leaning towards those
      - can I see the lighter one
      - I'm interested in the top one
    ask_about:
      - how much is it
      - tell me more about the second one
      - do they run true to size
      - what is it made of
      - how heavy are they
      - what's the difference between those two
      - compare the first and the third
      - is that one waterproof
      - does it come with a warranty
      - which of them is better for beginners
      - are they in stock
      - do you have anything like that
