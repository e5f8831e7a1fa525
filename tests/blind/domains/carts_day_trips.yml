version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [fare, seat, quantity]
slots:
  trip: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  fare: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: fare}]}
  seat: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: seat}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add: ["I'll take two of those", "book that one for me", "two adult tickets please", "add a child ticket", "one more seat on that trip", "can I get three for the first one", "put it in my basket", "we need a senior return as well", "I'd like a window seat on that", "reserve four places", "another one please", "one adult and two children"]
    remove: ["take that off", "remove the child ticket", "cancel the second one", "we don't need that trip any more", "drop one of the adults", "delete those tickets", "empty my basket", "one seat fewer please", "forget that one", "get rid of the last one", "we're not going on that after all", "take two of them out"]
    change: ["make it three", "change that to a student fare", "can I have aisle instead", "swap it for the other trip", "actually we need four", "switch those to window seats", "one of them should be a child", "move us to the later one", "I meant two", "replace it with the cheaper one", "put it down to one ticket", "make them all adult"]
    select: ["the first one", "that one", "I mean the later one", "let's look at the second", "the last one please", "go back to the other trip", "number three", "the cheaper one", "show me that one", "that one sounds nice", "the morning one", "no, the other one"]
    ask_about: ["how much is it", "what time does it leave", "when do we get back", "is it direct", "how long does it take", "tell me more about the second one", "which is cheaper", "what's the difference between them", "is entry included", "is there a toilet on board", "can I bring a bike on that", "where does it stop"]
    chitchat: ["hello", "good morning", "thanks", "that's all", "bye", "hang on a moment", "let me ask my wife", "lovely", "hope the weather holds", "are you a real person", "we're looking forward to it", "ok great"]
