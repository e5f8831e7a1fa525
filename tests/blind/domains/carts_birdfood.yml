version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [flavour, weight, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  flavour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: flavour}]}
  weight: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: weight}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop one in my basket"
      - "I'll have three bags of it"
      - "can you send a 5kg one"
      - "two in berry please"
      - "put me down for a sack"
      - "we'd like four of those too"
      - "another bag of that"
      - "I'll order the second one"
      - "include a couple in apple"
      - "get me one of each flavour"
      - "add 2kg of that as well"
      - "yes I'll buy those"
    remove:
      - "take those off my list"
      - "I've gone off the berry ones"
      - "cancel the 10kg sack"
      - "we don't need that now"
      - "remove a bag"
      - "clear everything out"
      - "lose the last one I put in"
      - "cross out the apple ones"
      - "no need to send it"
      - "drop two of them"
      - "that can come out"
      - "please delete both"
    change:
      - "make it five bags"
      - "could that be 10kg instead"
      - "I meant insect flavour"
      - "put it up to eight"
      - "go for the smaller bag instead"
      - "switch those to plain"
      - "cut it back to one"
      - "let half of them be apple"
      - "change the weight to 1kg"
      - "that should say six"
      - "berry rather than peanut please"
      - "adjust that to three"
    select:
      - "that one would suit my garden"
      - "show me the top one"
      - "I like the sound of the third"
      - "let's see the cheapest"
      - "return to the earlier one"
      - "the wooden one takes my fancy"
      - "I'm keen on the last"
      - "open up number two"
      - "I'd like a closer look at that"
      - "the bigger one is more my thing"
      - "my pick would be the first"
      - "that's the one I had in mind"
    ask_about:
      - "which birds does it attract"
      - "can I put it out all year"
      - "what's in it"
      - "how long does a bag last"
      - "is it weatherproof"
      - "what does the third one cost"
      - "will starlings take it all"
      - "what weights does it come in"
      - "is that safe for chicks"
      - "how often should I wash it"
      - "what flavours are there"
      - "how is it different from the first"
    chitchat:
      - "hi there"
      - "good evening"
      - "many thanks"
      - "goodbye"
      - "I saw a nuthatch this morning"
      - "it's freezing here today"
      - "am I talking to a robot"
      - "only having a look"
      - "hang on a moment"
      - "I love watching them from the kitchen"
      - "that's kind of you"
      - "never mind then"
