version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [magnification, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  magnification: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: magnification}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop that in the basket"
      - "I'll buy a pair of those"
      - "can I order one in 10x"
      - "add two green ones please"
      - "I want to purchase it"
      - "throw one of those in as well"
      - "another of the same please"
      - "get me 3 in black"
      - "please put it on my order"
      - "I also need a couple in 8x"
      - "we'll take one of each"
      - "sold, I'll have it"
    remove:
      - "take it out of the basket"
      - "remove the green pair"
      - "I no longer want that"
      - "drop the 12x one"
      - "get rid of them"
      - "please cancel those"
      - "knock one off"
      - "delete that from my cart"
      - "undo what I just added"
      - "I won't be needing it after all"
      - "clear my basket"
      - "leave that one off the order"
    change:
      - "make it two instead"
      - "change those to 10x"
      - "could I have it in black instead"
      - "actually only one of them"
      - "switch the green pair to grey"
      - "put that up to five"
      - "sorry I meant 8x"
      - "bring it down to three"
      - "swap the magnification to 12x"
      - "that should be blue"
      - "set the quantity to 6"
      - "I'd rather it was white"
    select:
      - "I like the look of the first"
      - "let's have a look at that pair"
      - "show me the less expensive one"
      - "that one catches my eye"
      - "back to the previous one"
      - "I'm tempted by the last one"
      - "the second would be my choice"
      - "let me see the larger one"
      - "that sounds right for me"
      - "I prefer the lighter pair"
      - "bring up the third option"
      - "I'm keen on that one"
    ask_about:
      - "how far can it see"
      - "what are the lenses made of"
      - "what does the second one cost"
      - "can I use them with glasses on"
      - "is it available in other colours"
      - "how sharp is the image"
      - "tell me a bit more about the last one"
      - "how much do they weigh"
      - "is there a warranty on it"
      - "what magnifications does it come in"
      - "would that work in low light"
      - "how do those two differ"
    chitchat:
      - "hello there"
      - "good afternoon"
      - "thanks a lot"
      - "bye for now"
      - "I'm only browsing"
      - "give me a minute to think"
      - "you've been very helpful"
      - "lovely clear night tonight"
      - "am I talking to a real person"
      - "I'm new to this hobby"
      - "ok cool"
      - "that's everything for today"
