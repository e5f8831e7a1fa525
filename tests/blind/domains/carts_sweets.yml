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
  sweet: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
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
      - "add a large bag of that"
      - "can I have three in strawberry"
      - "put the first one in my basket"
      - "one more please"
      - "I'd like a box of them"
      - "give me one of each"
      - "and a small one too"
      - "we'll have four bags"
      - "pop those in as well"
      - "I want to buy the last one"
      - "the same again in lemon"
    remove:
      - "take that out"
      - "remove the second one"
      - "I don't want those any more"
      - "drop the lemon ones"
      - "take one bag off"
      - "cancel the large box"
      - "empty my basket"
      - "forget those"
      - "delete the last thing I added"
      - "put two of them back"
      - "no need for the small one"
      - "get rid of both"
    change:
      - "make that three"
      - "change it to raspberry"
      - "can I have large instead"
      - "actually just one bag"
      - "swap it for the other one"
      - "switch the lemon ones to lime"
      - "make them all small"
      - "I meant two, not four"
      - "put that up to six"
      - "replace those with the first one"
      - "cut it down to two boxes"
      - "I'd rather have them in vanilla"
    select:
      - "the first one"
      - "show me the second"
      - "that one"
      - "I mean the cheaper one"
      - "let's look at the last one"
      - "go back to the other one"
      - "number three"
      - "I like the sound of those"
      - "the chewy ones"
      - "the one in the tin"
      - "let me see that one"
      - "no, the other"
    ask_about:
      - "how much is it"
      - "are those vegan"
      - "does it have nuts in"
      - "how many come in a bag"
      - "what flavours are there"
      - "tell me about the second one"
      - "which of them is cheaper"
      - "what's the difference between those two"
      - "how long do they keep"
      - "is there gelatine in that"
      - "are they very sour"
      - "what does the large box weigh"
