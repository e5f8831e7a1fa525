version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, dressing, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  dressing: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: dressing}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "put that on my order"
      - "I'll get two of those"
      - "can I have a large one"
      - "add three small ones please"
      - "I'd like it with ranch"
      - "send one of them over too"
      - "same again please"
      - "gimme 4 in medium"
      - "one of those with balsamic"
      - "I also want a couple of the second"
      - "we'll have both"
      - "let me order that"
    remove:
      - "take that off my order"
      - "remove the large ones"
      - "I don't fancy it now"
      - "drop the one with ranch"
      - "get rid of them"
      - "cancel the small one"
      - "knock one off"
      - "delete that item"
      - "undo what I just added"
      - "we don't need those now"
      - "clear the whole order"
      - "skip that after all"
    change:
      - "make that four"
      - "change it to a large"
      - "can it have balsamic instead"
      - "only one of those actually"
      - "switch the small ones to medium"
      - "raise it to five"
      - "oops I meant ranch"
      - "bring that down to two"
      - "swap the dressing to honey mustard"
      - "one of them should be small"
      - "set the quantity to 6"
      - "I'd rather have vinaigrette on it"
    select:
      - "I like the sound of the first"
      - "let's see that one"
      - "show me the lighter one"
      - "that looks tasty"
      - "back to the earlier one"
      - "I'm tempted by the last one"
      - "the second is my favourite"
      - "let me view the cheap one"
      - "that's more my thing"
      - "I prefer the spicy one"
      - "open number three"
      - "that one caught my eye"
    ask_about:
      - "is it vegetarian"
      - "what's in that one"
      - "what does the first one cost"
      - "does it contain nuts"
      - "how many calories is it"
      - "how hot is that"
      - "tell me about the third one"
      - "how big is a large"
      - "can I reheat it"
      - "which dressings go with it"
      - "is it made fresh"
      - "how do those two compare"
    chitchat:
      - "hi there"
      - "good evening"
      - "thanks a lot"
      - "bye for now"
      - "I'm starving"
      - "when do you close"
      - "do you deliver to my area"
      - "are you a real person"
      - "I'm ordering for a few people"
      - "you've been very helpful"
      - "what else is on the menu"
      - "that will be all"
