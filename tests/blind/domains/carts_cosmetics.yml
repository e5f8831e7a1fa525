version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [shade, scent, size, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  shade: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: shade}]}
  scent: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: scent}]}
  size: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: size}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add: ["I'll take two of those", "add it to my bag", "one in coral please", "can I have the large bottle", "pop that in the basket", "I'd like the second one too", "another one please", "three in lavender", "I want to buy that", "one of each", "give me a travel size as well", "I'll try the cheaper one"]
    remove: ["take it out of my bag", "remove the pink one", "I don't want that any more", "delete the last one", "one less please", "empty my basket", "get rid of those", "cancel the small bottle", "leave that out", "I'll skip that after all", "put one of them back", "drop the first two"]
    change: ["make it two", "change the shade to nude", "can I have the large instead", "swap it for the other one", "I meant vanilla", "just one is enough", "switch that to 50ml", "make one of them red", "replace it with the cheaper one", "I'd rather have it unscented", "put that up to four", "wrong colour, I wanted brown"]
    select: ["the first one", "that one", "the second please", "I mean the gentle one", "show me the last one", "back to the other one", "number three", "the cheaper one", "let me see that one", "that one looks nice", "the one for dry skin", "no, the other"]
    ask_about: ["how much is it", "is it vegan", "what shades does it come in", "is that ok for sensitive skin", "what does it smell like", "how big is the bottle", "what's the difference between them", "which lasts longer", "tell me about the second one", "is it waterproof", "what's in it", "how do I use it"]
    chitchat: ["hi", "hello there", "thank you", "that's everything", "bye", "one second", "let me think", "ooh lovely", "you've been very helpful", "am I talking to a robot", "just treating myself", "great"]
