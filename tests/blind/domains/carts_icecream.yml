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
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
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
      - "I'll have one in strawberry"
      - "two large ones please"
      - "put a vanilla one on the order"
      - "can we get three of those"
      - "send over a small mango"
      - "add another for my friend"
      - "gimme a couple in mint"
      - "we'd like one of each"
      - "throw that in too"
      - "I want four in chocolate"
      - "one more like that"
      - "could I order the second one"
    remove:
      - "take the vanilla off"
      - "cancel the large one"
      - "we don't want those now"
      - "remove one of them"
      - "skip the mango"
      - "delete what I just added"
      - "clear my order"
      - "no strawberry after all"
      - "two fewer of those"
      - "get that out of the basket"
      - "forget the small ones"
      - "scratch that one"
    change:
      - "make mine pistachio"
      - "can that be a large instead"
      - "change it to four"
      - "I meant mint not mango"
      - "switch those to small"
      - "let one of them be vanilla"
      - "up that to five"
      - "just two rather than three"
      - "go with toffee for that one instead"
      - "trade it for the other one"
      - "downsize it to medium"
      - "different flavour please, lemon"
    select:
      - "ooh the first one looks good"
      - "show me the fruity one"
      - "I fancy the last one"
      - "let me see the cheapest"
      - "back to the one before"
      - "number two sounds tasty"
      - "I'm tempted by that one"
      - "open the bigger one"
      - "the third is more my thing"
      - "I like the look of the other one"
      - "can I see that one again"
      - "leaning towards the lighter one"
    ask_about:
      - "is it gluten free"
      - "what flavours can I get it in"
      - "how big is the large"
      - "will it melt on the way"
      - "how much is the first one"
      - "does that contain egg"
      - "how many does it serve"
      - "what comes on top"
      - "is the last one very sweet"
      - "tell me more about that"
      - "how long does it keep in the freezer"
      - "which of those two is bigger"
    chitchat:
      - "hiya"
      - "good evening"
      - "thank you so much"
      - "it's boiling today"
      - "that's everything"
      - "see you soon"
      - "I've got such a sweet tooth"
      - "hold on while I ask the others"
      - "am I talking to a robot"
      - "we love your shop"
      - "what a day I've had"
      - "goodnight"
