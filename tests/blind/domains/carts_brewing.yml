version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [variety, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  variety: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: variety}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one in my order"
      - "I'll grab three packs of that"
      - "can I have the 1kg please"
      - "add two in amarillo"
      - "yes I'll buy that one"
      - "one more bag of the same"
      - "send me a couple of those as well"
      - "lemme get 6 in 500ml"
      - "I need one in pale ale and one in mild"
      - "that can go in the basket"
      - "we'd like the 23 litre one too"
      - "put me down for four"
    remove:
      - "take that back off the order"
      - "remove the amarillo"
      - "I won't be brewing that after all"
      - "bin the 1kg ones"
      - "cross those off"
      - "one pack fewer please"
      - "cancel the thing I just added"
      - "wipe my whole order"
      - "no need for the mild any more"
      - "pls delete that line"
      - "forget about those two"
      - "I already have one so leave it out"
    change:
      - "make that five packs"
      - "switch it to the 25kg"
      - "can those be amarillo instead"
      - "I only need two of them"
      - "oops I meant 250g"
      - "change the mild to a pale ale"
      - "raise it to eight"
      - "one of those should be shiraz"
      - "go down a size on that"
      - "set the amount to 3"
      - "I'd prefer it in 23 litre"
      - "replace the shiraz with malbec"
    select:
      - "the top one looks good"
      - "show me the third"
      - "I'm drawn to the cheaper one"
      - "let's see the stainless one"
      - "back to the one before"
      - "that one sounds right for my setup"
      - "I'd go with the bigger one I think"
      - "bring up the last option"
      - "the middle one interests me"
      - "can I see that one properly"
      - "I favour the second"
      - "that's the sort of thing I'm after"
    ask_about:
      - "how many pints does it make"
      - "what temperature does that need"
      - "how long will it keep once opened"
      - "is the first one food grade"
      - "what does the third cost"
      - "what strength does it come out at"
      - "does that come in 1kg"
      - "is it easy to clean"
      - "are those reusable"
      - "what's included with it"
      - "would it suit a lager"
      - "how do those two compare"
