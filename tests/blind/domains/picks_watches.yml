version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [strap, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  strap: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: strap}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "pop that in the basket for me"
      - "I'll buy one on a leather strap"
      - "two of those in black please"
      - "go ahead and order it"
      - "can I have one in silver as well"
      - "stick another one in"
      - "sold, I'll have it"
      - "i need 3 of them"
      - "please add it with the mesh strap"
      - "I want to purchase that one"
      - "get me a pair in white"
      - "put me down for one of each"
    remove:
      - "take it out of the basket"
      - "I no longer need the black one"
      - "remove the one on the rubber strap"
      - "lose those please"
      - "delete that line"
      - "knock one off the order"
      - "I won't be buying that after all"
      - "cancel the last item"
      - "clear my basket"
      - "put it back on the shelf"
      - "dont want them anymore"
      - "strike the gold one from my order"
    change:
      - "make that a pair"
      - "can it be on a steel strap instead"
      - "change the colour to green"
      - "I only need one of them after all"
      - "swap the leather for nylon"
      - "up that to five"
      - "oops I meant silver"
      - "set the quantity to 3"
      - "could mine be white rather than black"
      - "reduce those to two"
      - "switch it over to the mesh strap"
      - "that should have been gold"
    select:
      - "the first one catches my eye"
      - "let me have a closer look at that"
      - "show me the dearer one"
      - "I fancy the one at the bottom"
      - "back to the one we looked at before"
      - "number two looks nice"
      - "that one is more my style"
      - "bring up the smallest one"
      - "I'm drawn to the third"
      - "can I see the other one"
      - "my favourite is the cheapest"
      - "let's focus on that one"
    ask_about:
      - "is it water resistant"
      - "how accurate is that one"
      - "what does the third one cost"
      - "does it need winding"
      - "how wide is the case"
      - "is there a guarantee on it"
      - "does it come with a leather strap"
      - "can you tell me about the first one"
      - "what sort of battery do they take"
      - "is it available in blue"
      - "how do those two compare"
      - "where was it made"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks very much"
      - "bye for now"
      - "I'm only browsing"
      - "how are you today"
      - "you've been very helpful"
      - "give me a minute to think"
      - "am I talking to a real person"
      - "I'm shopping for a present"
      - "ok cheers"
      - "what a nice shop"
