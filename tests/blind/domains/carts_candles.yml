version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [scent, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  scent: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: scent}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "put that in my basket"
      - "I'll take two of those"
      - "can I get one in lavender"
      - "add three white ones please"
      - "I'd like to buy it"
      - "chuck one of them in too"
      - "one more of the same"
      - "gimme 4 in vanilla"
      - "could you add that to my order"
      - "I also need a couple in red"
      - "we'll have one of each"
      - "order me another"
    remove:
      - "take that out of my basket"
      - "remove the red ones"
      - "I don't want it any more"
      - "drop the vanilla one"
      - "get rid of those"
      - "cancel that one please"
      - "take one off"
      - "delete it from the order"
      - "scrap the last thing I added"
      - "I can do without them after all"
      - "empty the cart"
      - "leave those out"
    change:
      - "make it three"
      - "change that to lavender"
      - "can I have them in white instead"
      - "actually just one of those"
      - "switch the red ones to green"
      - "bump it up to six"
      - "sorry I meant vanilla"
      - "cut that down to two"
      - "swap the scent to rose"
      - "those should be black"
      - "update the quantity to 4"
      - "I'd rather they were blue"
    select:
      - "I like the first one"
      - "let's look at that one"
      - "show me the cheaper one"
      - "that one appeals to me"
      - "go back to the other one"
      - "I'm leaning towards the last one"
      - "the second is my favourite"
      - "let me see the big one"
      - "that sounds like the one for me"
      - "I prefer the small one"
      - "open the third option"
      - "I'm interested in that one"
    ask_about:
      - "how long does it burn"
      - "what is that one made of"
      - "how much is the second one"
      - "is it safe around pets"
      - "does it come in other colours"
      - "how strong is the smell"
      - "tell me more about the last one"
      - "how tall are they"
      - "can it be refilled"
      - "what scents does it come in"
      - "would that work outdoors"
      - "whats the difference between those two"
