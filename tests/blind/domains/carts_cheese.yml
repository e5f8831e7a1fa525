version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, cut, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  cut: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: cut}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "wrap one of those up for me"
      - "I'll have two large pieces"
      - "can I get a small one, grated"
      - "pop that in the bag too"
      - "three of them sliced please"
      - "gimme a medium bit of that"
      - "another of the same please"
      - "we need a couple of those as well"
      - "stick 4 on the order"
      - "I'd like to buy one of each"
      - "go ahead and weigh me out some"
      - "could you add a cubed one"
    remove:
      - "put that back on the counter"
      - "take the grated one off"
      - "I won't be needing those"
      - "lose the large piece"
      - "cross that off my order"
      - "one fewer of those please"
      - "dont want the sliced ones anymore"
      - "remove what I just added"
      - "clear out my basket"
      - "forget the small ones"
      - "we can skip that after all"
      - "please delete both of them"
    change:
      - "could that be sliced instead"
      - "make those large"
      - "I only need two of them"
      - "sorry, I meant grated"
      - "put that up to five"
      - "swap the small one for a medium"
      - "can one of them be cubed"
      - "change the amount to 3"
      - "I'd sooner have it left whole"
      - "knock it down to one"
      - "that should say medium not large"
      - "double that please"
    select:
      - "the first one looks tasty"
      - "let me have a look at the soft one"
      - "I fancy the strong one"
      - "show me the cheapest"
      - "back to the one before"
      - "that one sounds right up my street"
      - "I'm drawn to the last one"
      - "number two interests me"
      - "lets see the local one"
      - "I think I prefer the milder one"
      - "bring up the third"
      - "that's the sort of thing I'm after"
    ask_about:
      - "is it pasteurised"
      - "how long will that keep"
      - "what milk is it made from"
      - "how much does the third cost"
      - "is the second one vegetarian"
      - "can you eat the rind"
      - "what wine goes with it"
      - "does that come sliced"
      - "how big is the large piece"
      - "where is the last one from"
      - "any nuts in those"
      - "which of the two is stronger"
