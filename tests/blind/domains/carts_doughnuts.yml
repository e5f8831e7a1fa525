version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [glaze, filling, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  glaze: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: glaze}]}
  filling: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: filling}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "box up two of those"
      - "I'll grab one with maple"
      - "can I have four with custard"
      - "a dozen of the first please"
      - "throw in another"
      - "we'd love three of them"
      - "one of those to go"
      - "put a couple in the bag"
      - "I want that with chocolate on it"
      - "get me 6 more"
      - "add the last one also"
      - "let me order a few with raspberry"
    remove:
      - "take that out of the box"
      - "skip the maple ones"
      - "I don't fancy those now"
      - "cancel the custard one"
      - "one fewer please"
      - "ditch the last thing"
      - "clear the whole order"
      - "remove two of them"
      - "leave that off"
      - "no need for those any more"
      - "strike the lemon ones"
      - "put that one back"
    change:
      - "make those maple"
      - "I'd like six instead"
      - "switch the filling to apple"
      - "just two actually"
      - "can they be vanilla rather than lemon"
      - "up that to a dozen"
      - "I meant chocolate"
      - "have one of them with custard instead"
      - "lower it to three"
      - "trade that for the second one"
      - "different glaze please, strawberry"
      - "correct the number to 5"
    select:
      - "the first sounds delicious"
      - "show me the last one"
      - "I'm tempted by that one"
      - "let's see the cheap one"
      - "number two catches my eye"
      - "go back to the one before"
      - "I like the sound of the big one"
      - "that's more my thing"
      - "let me look at the third"
      - "I'm eyeing the small one"
      - "the middle one looks best"
      - "open that one up"
    ask_about:
      - "does it contain egg"
      - "how sweet is that"
      - "what's inside the second one"
      - "how many calories are in it"
      - "is it fried or baked"
      - "what do they cost"
      - "were they made today"
      - "which glazes can it have"
      - "can I freeze them"
      - "how big is the last one"
      - "describe the first for me"
      - "how are those two different"
    chitchat:
      - "hey"
      - "good afternoon"
      - "thank you so much"
      - "goodbye"
      - "I'm starving"
      - "only looking for now"
      - "am I talking to a robot"
      - "there goes my diet"
      - "you're a star"
      - "one moment please"
      - "how's your day going"
      - "I love this place"
