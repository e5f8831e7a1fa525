version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [pattern, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  pattern: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: pattern}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one of those in my order"
      - "I'll have four in green"
      - "could I get a pair in gingham"
      - "please add it to the cart"
      - "we need six of them"
      - "stick another in for me"
      - "I'd like to order the second one"
      - "two tartan ones as well please"
      - "let me have one of each"
      - "throw in a blue one"
      - "ok im buying that"
      - "put me down for three more"
    remove:
      - "please take those off my order"
      - "lose the green ones"
      - "I won't be needing that"
      - "delete the striped one"
      - "knock two off"
      - "we've decided against it"
      - "ditch them"
      - "put that one back on the shelf"
      - "clear everything out"
      - "forget about the floral ones"
      - "cross off the last item"
      - "remove one of the blue"
    change:
      - "make those yellow please"
      - "I need five rather than four"
      - "can it be tartan instead"
      - "up that to eight"
      - "bring it down to a single one"
      - "oops I meant navy"
      - "turn two of them into red ones"
      - "change the pattern to stripes"
      - "set the number to 6"
      - "swap the cream ones for green"
      - "only three of those after all"
      - "I'd prefer it in gingham actually"
    select:
      - "the top one looks nice"
      - "show me the dearest"
      - "I fancy the small one"
      - "let's see number three"
      - "that one has caught my eye"
      - "back to the earlier one please"
      - "I'm drawn to the lighter one"
      - "bring up the last option"
      - "the middle one is more my style"
      - "can I have a look at the cheapest"
      - "I'm keen on that one"
      - "the larger one would suit us"
    ask_about:
      - "can it go in the dishwasher"
      - "how many people is it for"
      - "what does the third one cost"
      - "how heavy is it when full"
      - "is that one waterproof"
      - "which patterns do you have it in"
      - "what comes inside it"
      - "will they break if dropped"
      - "how long does it keep things cold"
      - "give me the details on the first"
      - "do you do it in green"
      - "how do those two compare"
    chitchat:
      - "hi there"
      - "good afternoon to you"
      - "thanks ever so much"
      - "that's everything for today"
      - "bye for now"
      - "hope the rain stays away"
      - "I'm only browsing"
      - "you've been a great help"
      - "give me a moment to think"
      - "we love eating outdoors"
      - "am I talking to a person"
      - "cheers mate"
