version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'd like to buy that in teal"
      - "pop a large one in my basket"
      - "could you send me a pair in blush"
      - "we'll have three of the small as well"
      - "one more like that please"
      - "order me one in ivory and one in navy"
      - "go ahead and add the second one"
      - "I'll get one of each"
      - "put me down for four medium"
      - "let's have a charcoal one too"
      - "that can go in the bag"
      - "may I have two extra in ochre"
    remove:
      - "take that out of my basket"
      - "I've gone off the teal one"
      - "please delete the large ones"
      - "we can do without those"
      - "drop one of the pair"
      - "get rid of the last thing I added"
      - "empty my bag"
      - "no need for the ivory any more"
      - "leave the small one out"
      - "cancel both of those"
      - "two fewer please"
      - "scrap that item"
    change:
      - "could that be a large instead"
      - "make it three of those"
      - "I'd rather have them in blush"
      - "go down a size to medium"
      - "swap the navy for charcoal"
      - "just the one will do"
      - "increase those to five"
      - "oops, I meant ivory"
      - "have one of them in teal and keep the others"
      - "replace it with the second one"
      - "alter the colour to ochre"
      - "cut that back to a pair"
    select:
      - "show me the second one"
      - "can I see that up close"
      - "the last one catches my eye"
      - "let's look at the cheaper one"
      - "go back to the first"
      - "I'm drawn to the patterned one"
      - "pull up the soft one"
      - "that's more my style"
      - "I'd like a peek at number three"
      - "open the most expensive one"
      - "I'm leaning towards the plain one"
      - "let me view the other one again"
    ask_about:
      - "what is it woven from"
      - "how do I clean that"
      - "does it shed much"
      - "what does the second one cost"
      - "is that available in teal"
      - "how thick is the pile"
      - "where are they made"
      - "will it fade in the sun"
      - "what are the measurements of the large"
      - "tell me more about the last one"
      - "is it fine over underfloor heating"
      - "what's the difference between those two"
