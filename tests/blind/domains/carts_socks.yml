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
      - "pop three pairs in my bag"
      - "I'd like to buy those in a medium"
      - "can I order a pair in burgundy"
      - "two in small and two in large please"
      - "I'll take a set of those too"
      - "send me a pair of each"
      - "one more pair like that"
      - "add the striped ones in a size 8"
      - "I also want five in white"
      - "go ahead and put it in the cart"
      - "let's get a couple of pairs in teal as well"
      - "I'm going to treat myself to that one"
    remove:
      - "take that pair out of my bag"
      - "remove the burgundy ones"
      - "I no longer want the medium"
      - "drop one pair"
      - "get rid of the last thing I added"
      - "empty my cart please"
      - "delete the size 8s"
      - "leave those out this time"
      - "two pairs fewer please"
      - "cancel both of them"
      - "I can do without the white set"
      - "scrap that, I've gone off them"
    change:
      - "make it five pairs"
      - "could those be a large instead"
      - "change the colour to teal"
      - "I picked the wrong size, it should be an 8"
      - "swap the white pair for burgundy"
      - "just the one set is enough"
      - "bump those up to seven"
      - "have one of them in small and keep the others as they are"
      - "I'd rather have them in yellow"
      - "reduce it to two pairs"
      - "replace those with the warmer ones"
      - "switch everything to medium"
    select:
      - "can I see the second pair"
      - "show me the fluffy ones"
      - "those look lovely"
      - "let's look at the least expensive"
      - "go back to the first set"
      - "open the last one for me"
      - "I'm drawn to the striped pair"
      - "give me a closer look at those"
      - "the third is more my style"
      - "pull up the warmer ones"
      - "I'm leaning towards the other pair"
      - "I'd like to view that one again"
    ask_about:
      - "can they be tumble dried"
      - "what fabric is that"
      - "how much is a pair of those"
      - "do they run small"
      - "are they available in teal"
      - "will they shrink in the wash"
      - "what sizes do those go up to"
      - "is the waist elasticated"
      - "tell me more about the second set"
      - "are they warm enough for winter"
      - "which of the two is softer"
      - "where are they made"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks for your help"
      - "that's everything, bye"
      - "my feet are always freezing"
      - "hang on a second"
      - "I love a cosy night in"
      - "am I talking to a real person"
      - "a friend told me about your shop"
      - "what miserable weather we're having"
      - "sorry, I got distracted"
      - "have a nice weekend"
