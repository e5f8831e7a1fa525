version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [prep, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  prep: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: prep}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those"
      - "add the first one to my order"
      - "can I have three, filleted please"
      - "put one in the basket"
      - "one more of those"
      - "give me half a dozen"
      - "I'd like that one gutted"
      - "and the last one as well"
      - "one of each please"
      - "could you wrap up four for me"
      - "I also need a couple, skinned"
      - "yes I'll buy it"
    remove:
      - "take that off my order"
      - "remove the second one"
      - "I don't want those any more"
      - "cancel the filleted ones"
      - "put one back"
      - "drop it please"
      - "empty my basket"
      - "forget the last one"
      - "leave those out"
      - "delete both of them"
      - "take two off"
      - "I won't need that after all"
    change:
      - "make that three"
      - "can I have it filleted instead"
      - "change it to two"
      - "actually leave them whole"
      - "swap it for the second one"
      - "I only need one of those"
      - "put that up to six"
      - "cooked rather than raw please"
      - "replace those with the other one"
      - "sorry, I meant four"
      - "switch the gutted ones to butterflied"
      - "bring it down to two"
    select:
      - "the first one"
      - "I mean the second"
      - "show me the last one"
      - "that one"
      - "let's look at the cheaper one"
      - "go back to the other one"
      - "number three"
      - "the one at the top"
      - "I'm interested in that one"
      - "no, the other"
      - "let me see the fourth"
      - "the bigger one"
    ask_about:
      - "how much is it"
      - "where was it caught"
      - "is that fresh or frozen"
      - "how many does it feed"
      - "does it have many bones"
      - "what's the difference between those two"
      - "tell me about the second one"
      - "how do I cook it"
      - "is it wild or farmed"
      - "how long will they keep"
      - "which of them is cheaper"
      - "what does one weigh"
