version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [colour, finish, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  finish: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: finish}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "stick that on my order"
      - "I'll have two tins in white"
      - "can you do me one in grey"
      - "three of those in satin please"
      - "get me another of them"
      - "I need four for the job"
      - "add it to the trolley"
      - "let's have one of each"
      - "put a couple in as well"
      - "I want to order that in navy gloss"
      - "two more of the same please"
      - "I'll buy that one too"
    remove:
      - "take that off the order"
      - "I don't need the grey any more"
      - "scratch those"
      - "remove the gloss one"
      - "knock one tin off"
      - "put them back on the shelf"
      - "cancel the last item"
      - "clear my trolley"
      - "get rid of the white ones"
      - "I've already got one so delete it"
      - "leave that off"
      - "we can manage without those"
    change:
      - "better make it five"
      - "can that be in cream instead"
      - "switch the matt to silk"
      - "I meant navy sorry"
      - "drop it down to one tin"
      - "up that to eight"
      - "change the colour to green"
      - "have two of them in black"
      - "those ought to be satin"
      - "amend the quantity to 3"
      - "I'd sooner have it in gloss"
      - "halve that"
    select:
      - "the second looks right for the job"
      - "show me the cheapest"
      - "let me look at that one"
      - "I like the sound of the last"
      - "back to the first one"
      - "that's the sort of thing I'm after"
      - "bring up number three"
      - "I'm thinking of the bigger one"
      - "I'd go for the dearer one"
      - "that one interests me"
      - "let's see the other one"
      - "the top one suits me"
    ask_about:
      - "how long does it take to dry"
      - "what area does that cover"
      - "how many coats will it need"
      - "is it water based"
      - "what does the last one cost"
      - "can I use it outside"
      - "what colours do you do it in"
      - "does that come in satin"
      - "how wide is it"
      - "is it washable"
      - "tell me more about the second"
      - "does it smell much"
    chitchat:
      - "morning"
      - "hello again"
      - "thanks a lot"
      - "that's me done"
      - "see you later"
      - "I hate decorating"
      - "give me a second to measure up"
      - "only having a look"
      - "much appreciated"
      - "we've just moved in"
      - "how's your day going"
      - "right you are"
