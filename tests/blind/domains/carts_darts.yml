version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [weight, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  weight: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: weight}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll buy two sets of those"
      - "pop a red one in my bag"
      - "ring up three in 24g please"
      - "can you put that on my bill too"
      - "we could do with five more for the team"
      - "let me have a pair in blue"
      - "one in 22g and one in 26g for me"
      - "chuck in an extra packet"
      - "I want to order the second one"
      - "put me down for a dozen"
      - "sold, I'm having that"
      - "get me one of each in black"
    remove:
      - "scrub those from my order"
      - "I've gone off the red one, take it away"
      - "drop the 24g set"
      - "one fewer of those please"
      - "that can go back on the shelf"
      - "get rid of the last thing I added"
      - "wipe my basket"
      - "we no longer want the blue ones"
      - "take three of them out"
      - "leave that off the bill"
      - "I shan't be buying those"
      - "delete the second line"
    change:
      - "better make it three sets"
      - "could those be 22g rather than 24g"
      - "I'd sooner have them in green"
      - "cut that back to a single packet"
      - "raise the number to ten"
      - "turn one of them into a blue one"
      - "wrong weight, I meant 26g"
      - "trade the black for a white"
      - "double that amount"
      - "alter the colour to yellow"
      - "half of them should be red"
      - "replace it with the cheaper one"
    select:
      - "can I see the top one"
      - "let's look at the dearest"
      - "the middle one catches my eye"
      - "pull up the second on the list"
      - "go back to the one before"
      - "I'm leaning towards that one"
      - "show us the budget option"
      - "I fancy a closer look at the last one"
      - "that's more my style"
      - "open the first one for me"
      - "hand me the lighter one to look at"
      - "number four seems promising"
    ask_about:
      - "what does that one cost"
      - "is it allowed in league matches"
      - "which weights do you do it in"
      - "how grippy are they"
      - "would it suit a beginner"
      - "how much space does it need"
      - "what comes in the box"
      - "do they wear out quickly"
      - "is that available in red"
      - "what's the difference between them"
      - "who makes the second one"
      - "can it be left outdoors"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks for your help"
      - "we won the league last night"
      - "cheers, see you"
      - "bear with me a second"
      - "my throw has been dreadful lately"
      - "are you a real person"
      - "lovely weather for a beer garden"
      - "I've played since I was a lad"
      - "that's very kind"
      - "bye for now"
