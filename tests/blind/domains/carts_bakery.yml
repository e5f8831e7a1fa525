version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [flavour, size, quantity]
slots:
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  flavour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: flavour}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "can I get one please"
      - "add that to my order"
      - "put me down for half a dozen"
      - "a large one in chocolate please"
      - "and one more"
      - "could you box up four for me"
      - "gimme 3"
      - "I'd like to order the first one"
      - "throw in a small one as well"
      - "we need a dozen of them"
      - "same again in vanilla"
    remove:
      - "take that off my order"
      - "remove the small one"
      - "I don't want those any more"
      - "cancel the last thing"
      - "scrap the lemon ones"
      - "take two of them out"
      - "forget that one"
      - "drop it please"
      - "we can do without those"
      - "get rid of the big one"
      - "empty my basket"
      - "leave those out after all"
    change:
      - "make it three"
      - "can that be a large instead"
      - "change those to vanilla"
      - "actually I only need two"
      - "switch the flavour to lemon"
      - "bump that up to a dozen"
      - "sorry, I meant small"
      - "could you do it in chocolate instead"
      - "cut those down to four"
      - "that should be 6 not 5"
      - "swap the medium for a large"
      - "update the quantity to ten"
    select:
      - "I like the look of the first one"
      - "show me that one"
      - "let me see the cheaper one"
      - "that one sounds nice"
      - "let's look at the last one"
      - "I'm leaning towards the second"
      - "go back to the other one"
      - "I'm interested in that"
      - "open the third one"
      - "the one at the top caught my eye"
      - "can I have a look at it"
      - "I prefer that one"
    ask_about:
      - "how much is that"
      - "what's in the first one"
      - "does it have nuts"
      - "is that one vegan"
      - "how many does it serve"
      - "what flavours does it come in"
      - "how long will they keep"
      - "tell me more about the second one"
      - "can you freeze those"
      - "is it baked today"
      - "what sizes are there"
      - "do you sell any of those"
    chitchat:
      - "hello"
      - "good morning"
      - "thanks so much"
      - "that's everything"
      - "bye for now"
      - "what time do you open"
      - "hang on a second"
      - "you've been a great help"
      - "is there parking nearby"
      - "lovely weather today"
      - "am I talking to a robot"
      - "see you tomorrow"
