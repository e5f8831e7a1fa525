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
      - "add that to my cart"
      - "I'll take two of those"
      - "put one in the basket please"
      - "can I get four in blue"
      - "I'd like to order the large one"
      - "one more of the same"
      - "throw in a couple of the small ones"
      - "give me six in white"
      - "also the second one"
      - "i need 3 of them"
      - "I'll buy it"
      - "and another in green as well"
    remove:
      - "remove that"
      - "take it out of my cart"
      - "I don't want the blue ones any more"
      - "delete the last one"
      - "drop the large one"
      - "take two off"
      - "cancel those please"
      - "get rid of the white one"
      - "forget the small ones"
      - "empty my basket"
      - "scrap that, I don't need it"
      - "leave those out"
    change:
      - "make it three"
      - "change that to blue"
      - "can I have those in large instead"
      - "actually I only need two"
      - "switch the white ones to grey"
      - "update the quantity to 6"
      - "sorry, I meant small"
      - "bump those up to eight"
      - "make them all green"
      - "cut that down to one"
      - "swap the colour to black"
      - "those should be medium"
    select:
      - "I like the first one"
      - "that one looks good"
      - "let's look at the second"
      - "show me the cheapest"
      - "the last one is my favourite"
      - "go back to the other one"
      - "I'm leaning towards that one"
      - "I prefer the dearer one"
      - "the middle one appeals"
      - "open the third one"
      - "that's the one I like"
      - "let me see the one before"
    ask_about:
      - "how much is it"
      - "is that dishwasher safe"
      - "can the second one go in the microwave"
      - "what is it made of"
      - "how much does it hold"
      - "does it come in blue"
      - "tell me more about the first one"
      - "how wide are they"
      - "is the last one handmade"
      - "do they chip easily"
      - "what sizes does that come in"
      - "is it in stock"
    chitchat:
      - "hello"
      - "good morning"
      - "thanks a lot"
      - "bye for now"
      - "that's everything"
      - "give me a minute"
      - "are you a real person"
      - "we just moved house"
      - "you've been very helpful"
      - "haha ok"
      - "lovely shop you have"
      - "sorry, I got distracted"
