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
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  colour: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: colour}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add: ["I'll take ten bags of that", "put six lengths on the order", "add four sheets", "give me a box of those", "I need twenty in 2.4m", "two more of them", "can I get a roll as well", "stick one of each on", "fifty in grey please", "order the second one", "I'll have another tub", "add that to my basket"]
    remove: ["take that off the order", "remove the last one", "I don't need those", "knock two bags off", "cancel the 3m ones", "delete that line", "clear the order", "scrap the grey ones", "leave those out", "three fewer please", "forget that, I've got some", "drop the first item"]
    change: ["make it twelve", "change those to 3.6m", "black instead of white", "swap it for the cheaper one", "I meant 18mm", "up that to thirty", "cut it down to five", "switch them to the other type", "actually I only need two", "replace that with the second one", "make half of them grey", "wrong size, should be 50mm"]
    select: ["the first one", "that one", "the second", "I mean the treated one", "let's see the last one", "go back to the other one", "number four", "the cheaper one", "show me the heavy duty one", "the top one", "no, the other sort", "that looks like the one"]
    ask_about: ["how much is it", "what's the price per sheet", "is it treated", "can it go outside", "what does one bag cover", "how many in a box", "what's the difference between those", "which is stronger", "what lengths does it come in", "tell me about the third one", "how long does it take to set", "is that in stock"]
    chitchat: ["morning", "hello", "cheers", "thanks mate", "that's the lot", "bye", "hang on, let me measure", "give me a minute", "it's chucking it down here", "are you a bot", "nice one", "I'll check with the customer"]
