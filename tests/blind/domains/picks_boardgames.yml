version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [language, quantity]
slots:
  item: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  language: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: language}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "add it to my cart"
      - "put that one in the basket please"
      - "I'll buy two copies"
      - "one in German please"
      - "can I order the English edition"
      - "throw in the puzzle as well"
      - "add both of them"
      - "i need 3 of those"
      - "also get me a copy in French"
      - "stick it in the bag"
      - "I want to buy that game"
      - "pop the second one in too"
    remove:
      - "remove that"
      - "take the puzzle out of my cart"
      - "I don't want the game any more"
      - "delete the German copy"
      - "drop the last thing I added"
      - "cancel that one"
      - "get rid of the expensive one"
      - "empty my basket"
      - "scrap both of those"
      - "leave it off the order"
      - "no need for the cards after all"
      - "put that back on the shelf"
    change:
      - "make it two"
      - "change that to English"
      - "can I have it in Spanish instead"
      - "only one copy actually"
      - "switch the language to French"
      - "bump the puzzle up to 3"
      - "I meant the German edition"
      - "set the quantity to four"
      - "make them all English"
      - "cut that down to one"
      - "sorry that should be 2 not 5"
      - "update the game to the Italian version"
    select:
      - "I like the first one"
      - "let's go with that"
      - "the cheaper one please"
      - "show me the last one"
      - "that one sounds best"
      - "I'd pick the family game"
      - "go back to the one before"
      - "I prefer the bigger puzzle"
      - "the other one"
      - "number two for me"
      - "I'm leaning towards the card game"
      - "let me see the one for kids"
    ask_about:
      - "how much is it"
      - "how many people can play that"
      - "what age is the second one for"
      - "tell me more about the last one"
      - "how long does a game take"
      - "what's the difference between those two"
      - "does it come in German"
      - "how big is the finished puzzle"
      - "is that one hard to learn"
      - "which of them is better for beginners"
      - "what comes in the box"
      - "can you play it solo"
    chitchat:
      - "hello"
      - "thanks a lot"
      - "bye for now"
      - "good morning"
      - "are you a real person"
      - "we love game nights"
      - "hang on a second"
      - "that's all for today"
      - "haha nice"
      - "you've been very helpful"
      - "it's been a long week"
      - "just browsing"
