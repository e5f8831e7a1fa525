version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [filling, salsa, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  filling: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: filling}]}
  salsa: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: salsa}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "let me get two of those with steak"
      - "I'll do one with chicken and mild salsa"
      - "put three on my order"
      - "can you throw in a veggie one"
      - "hook me up with a couple in carnitas"
      - "we'll take one of each"
      - "another of the same please"
      - "I'd also like four with verde"
      - "ring up half a dozen of them"
      - "could I order that with barbacoa"
      - "add two hot and two mild"
      - "I want the first one to go"
    remove:
      - "take that off my order"
      - "remove the steak ones"
      - "we don't want those anymore"
      - "scratch the one with hot salsa"
      - "cancel the last item"
      - "knock two of them off"
      - "skip the veggie one after all"
      - "delete it from the cart"
      - "one fewer of those please"
      - "get rid of the mild ones"
      - "wipe the whole order"
      - "never mind about that one"
    change:
      - "make it four"
      - "switch that to carnitas"
      - "can those be mild instead"
      - "I only need one of them actually"
      - "swap the chicken for steak"
      - "bump those up to six"
      - "oops, I meant verde"
      - "cut it down to two"
      - "change the salsa to hot"
      - "that one is supposed to be veggie"
      - "do two of them with barbacoa and keep the rest"
      - "replace it with the second one"
    select:
      - "the first one sounds tasty"
      - "let me see that one"
      - "show me the cheapest thing"
      - "I'm leaning toward the last one"
      - "go back to the other one"
      - "pull up number two"
      - "that's more what I'm craving"
      - "I've got my eye on the big one"
      - "can I have a look at the third"
      - "the grilled one looks good"
      - "open the pricier one"
      - "I'm curious to see the special"
    ask_about:
      - "how spicy is it"
      - "what comes inside that"
      - "how much is the second one"
      - "are those gluten free"
      - "does it come with steak"
      - "is there dairy in it"
      - "tell me more about the last one"
      - "how many people does that feed"
      - "will they stay warm for delivery"
      - "which salsas go with it"
      - "how many calories are in one"
      - "what's different between those two"
