version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, crust, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  crust: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: crust}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have a large one"
      - "two of those on thin crust please"
      - "can we order three mediums"
      - "put one on the order for me"
      - "send us a small as well"
      - "get me another like that"
      - "we'd like one with stuffed crust"
      - "add a portion of those"
      - "i want four of them"
      - "that one too please"
      - "let me grab a couple"
      - "one extra for my friend"
    remove:
      - "take that off the order"
      - "we don't want those now"
      - "cancel the large one"
      - "skip the thin crust one"
      - "one fewer of those"
      - "forget the last thing I said to add"
      - "strike that from the bill"
      - "clear the lot"
      - "lose two of them"
      - "nobody wants that one any more"
      - "please drop the small ones"
      - "delete that item"
    change:
      - "make that one a large"
      - "can it be thin crust instead"
      - "change it to four"
      - "I meant medium sorry"
      - "switch one of them to deep pan"
      - "downsize those to small"
      - "we need three rather than two"
      - "do that on a gluten-free base"
      - "up that to five"
      - "swap it for the other one"
      - "just a single one actually"
      - "I'd prefer stuffed crust on those"
    select:
      - "the first one sounds tasty"
      - "I fancy the spicy one"
      - "let me see number three"
      - "that one's tempting"
      - "show me the cheapest"
      - "back to the previous one"
      - "I like the look of the last"
      - "the meat-free one is more my thing"
      - "let's consider the second"
      - "that's my kind of thing"
      - "pull up the top one"
      - "I'm eyeing the dearer one"
    ask_about:
      - "what toppings are on it"
      - "is that one vegetarian"
      - "how many slices in a large"
      - "how much is the third one"
      - "is it very spicy"
      - "does it have dairy in it"
      - "can that be done gluten-free"
      - "how many people does it feed"
      - "what sauce is on the first one"
      - "how many calories is that"
      - "which sizes do you do it in"
      - "how are those two different"
    chitchat:
      - "hi there"
      - "good evening"
      - "thanks so much"
      - "I'm so hungry"
      - "we order from you every week"
      - "give me a second to ask the others"
      - "ciao"
      - "you're a star"
      - "am I talking to a bot"
      - "have a good night"
      - "it's been a long day"
      - "can't wait to eat"
