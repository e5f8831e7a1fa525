version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [size, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'd like to buy one in yellow"
      - "pop a pair in my bag, size 5"
      - "two of those in medium please"
      - "can you add the navy one"
      - "we'll take three"
      - "get me another in a large"
      - "I'll go for that in green, thanks"
      - "please order one of each colour"
      - "I also want a red one for my sister"
      - "one more pair like that"
      - "put me down for four in black"
      - "could we have a small and an extra large too"
    remove:
      - "take that out of my bag"
      - "I don't want the yellow one any more"
      - "remove the size 9s"
      - "drop one pair"
      - "get rid of the last thing I added"
      - "please cancel the medium"
      - "we can manage without those"
      - "empty my basket"
      - "scrap both of the green ones"
      - "leave the red one off"
      - "delete that item"
      - "take two of them away"
    change:
      - "make it a large instead"
      - "can those be size 7 rather than 6"
      - "I'd rather have it in navy"
      - "change the number to three"
      - "swap the black one for a red"
      - "oops, I meant medium"
      - "just one pair of those, not two"
      - "switch one of them to yellow"
      - "increase that to five"
      - "exchange it for the other kind"
      - "cut those down to two"
      - "the green ones should be an 8"
    select:
      - "can I see the second one"
      - "show me the lightweight one"
      - "that spotty one catches my eye"
      - "let's look at the cheaper pair"
      - "go back to the first"
      - "I'm leaning towards the longer one"
      - "open the last one for me"
      - "I quite fancy the look of those"
      - "pull up the children's one"
      - "give me a closer look at the third"
      - "the lined pair is more my style"
      - "I'd like to view the top one"
    ask_about:
      - "is it fully waterproof"
      - "do they come up small"
      - "what does the second one cost"
      - "will it survive a gale"
      - "can it go in the washing machine"
      - "what colours do you do those in"
      - "how heavy is that one"
      - "does the hood come off"
      - "are they lined"
      - "what's it made of"
      - "is there a warranty on the first one"
      - "tell me more about that pair"
