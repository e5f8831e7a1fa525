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
      - "I'll buy one in black"
      - "put a pair in the basket"
      - "can I have the large"
      - "two of those for my van"
      - "bung one on the order"
      - "get me a 20 inch one"
      - "i need 4 of them"
      - "another set please"
      - "order that in grey"
      - "I'll grab one of those as well"
      - "send me a medium and a small"
      - "yep add it"
    remove:
      - "take those off the order"
      - "I've gone off the grey one"
      - "delete the large"
      - "don't need it now"
      - "ditch that"
      - "remove two of them"
      - "clear my cart please"
      - "that went in by mistake"
      - "knock the last item off"
      - "cancel the black ones"
      - "minus one of those"
      - "leave it off"
    change:
      - "make that a large"
      - "I need 22 inch instead"
      - "change them to beige"
      - "can you do four rather than two"
      - "wrong size, I meant medium"
      - "bring it down to one"
      - "one of those should be red"
      - "up that to five"
      - "trade it for the other model"
      - "id rather have black"
      - "set the quantity to 3"
      - "go a size smaller"
    select:
      - "let me see the second"
      - "the first looks good"
      - "I'm keen on the cheaper one"
      - "pull up the last one"
      - "that's the sort of thing I want"
      - "return to the previous one"
      - "the black one catches my eye"
      - "show me the top of the range one"
      - "I favour the third"
      - "let's have a look at it"
      - "the bigger one appeals"
      - "view that one"
    ask_about:
      - "will it fit a Golf"
      - "is it easy to install"
      - "what's the warranty on that"
      - "how much does the first cost"
      - "is it waterproof"
      - "what sizes are there"
      - "do I need tools to fit it"
      - "is that road legal"
      - "how heavy is the second one"
      - "any more info on the last one"
      - "does it come in beige"
      - "how are those two different"
    chitchat:
      - "hi there"
      - "morning"
      - "cheers mate"
      - "see you later"
      - "only looking for now"
      - "are you a robot"
      - "I've just bought a new car"
      - "give me a minute"
      - "nice one thanks"
      - "traffic was awful today"
      - "alright then"
      - "that's all for today"
