version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [material, colour, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  material: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: material}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll have a couple in steel"
      - "put four cream ones in the basket"
      - "one of those for me please"
      - "may I order it in oak"
      - "include that as well"
      - "add on another two"
      - "we need six in blue"
      - "sold, I'll buy it"
      - "get me the glass one too"
      - "pop one more in"
      - "I want three of each"
      - "can I also have it in copper"
    remove:
      - "I don't need that after all"
      - "take the plastic one away"
      - "delete two of those"
      - "clear out my cart"
      - "cross that off"
      - "lose the cream ones"
      - "please cancel them both"
      - "one fewer of those"
      - "that can come out"
      - "I've already got one so remove it"
      - "bin the last item"
      - "no thanks take it off my order"
    change:
      - "let's make that five"
      - "could it be ceramic instead"
      - "I meant the green"
      - "change them from oak to beech"
      - "put the number up to ten"
      - "only two of those rather than four"
      - "have three of them in grey"
      - "trade it for the bigger one"
      - "amend that to copper"
      - "halve the amount"
      - "they ought to be white"
      - "correct that to 6"
    select:
      - "the third looks nice"
      - "I'd like to see the smaller one"
      - "let's go over to the second"
      - "that one takes my fancy"
      - "pull up the cheapest"
      - "I keep coming back to the first"
      - "show me that one again"
      - "the bottom one is interesting"
      - "I like the look of that"
      - "focus on the other one"
      - "my pick would be the last"
      - "let me view the pricier one"
    ask_about:
      - "is it dishwasher safe"
      - "can that go in the oven"
      - "how much does it hold"
      - "what's the price of the first one"
      - "do they stack"
      - "will it rust"
      - "does it come in cream"
      - "how do I clean it"
      - "where is that made"
      - "how wide is the last one"
      - "is there a lid with it"
      - "which materials can I get it in"
    chitchat:
      - "hi"
      - "many thanks"
      - "I love cooking for friends"
      - "see you later"
      - "just having a look round"
      - "hold on the oven's beeping"
      - "how are you today"
      - "I'm a terrible cook"
      - "that's very kind"
      - "alright then"
      - "we're redoing our kitchen"
      - "have a nice day"
