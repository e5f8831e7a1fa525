version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, spice, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  spice: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: spice}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have that one"
      - "two of those in large please"
      - "can I get a mild one"
      - "add it to my order"
      - "one more like that"
      - "give us three small ones"
      - "I'd like to order the first"
      - "put a hot one on as well"
      - "we'll try one of each"
      - "another portion please"
      - "I'll go with a regular, extra hot"
      - "get me a couple of them"
    remove:
      - "take that off my order"
      - "remove the large one"
      - "cancel the hot ones"
      - "I don't fancy it any more"
      - "one fewer of those"
      - "skip that dish"
      - "scrap the whole order"
      - "delete the last thing"
      - "we won't need those"
      - "drop the mild one"
      - "take two portions off"
      - "no longer want the small one"
    change:
      - "make it a large"
      - "change that to mild"
      - "can those be hot instead"
      - "make that four portions"
      - "I meant small"
      - "one of them should be medium"
      - "cut it to two"
      - "swap that for the other dish"
      - "go regular rather than large"
      - "up the heat to extra hot"
      - "just a single portion actually"
      - "replace it with the first one"
    select:
      - "the first one sounds tasty"
      - "show me the second dish"
      - "I like the look of that"
      - "let's see the cheaper one"
      - "I'm tempted by the last"
      - "go back to the earlier one"
      - "that's my kind of dish"
      - "I prefer the other"
      - "open the third one"
      - "the top one catches my eye"
      - "I'm thinking about that one"
      - "let me see the lighter option"
    ask_about:
      - "how spicy is it"
      - "is that gluten free"
      - "what comes with the first one"
      - "how big is the portion"
      - "does it contain egg"
      - "how much is the last one"
      - "is that one vegetarian"
      - "what sizes does it come in"
      - "describe the second dish"
      - "how many calories are in it"
      - "would it reheat well"
      - "how are those two different"
    chitchat:
      - "hi"
      - "good evening"
      - "thank you so much"
      - "bye for now"
      - "I'm starving"
      - "hang on a second"
      - "I love this place"
      - "just looking at the menu"
      - "it's pouring outside"
      - "am I talking to a bot"
      - "my friend recommended you"
      - "have a nice night"
