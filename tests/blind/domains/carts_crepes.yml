version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [batter, topping, quantity]
slots:
  product: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  batter: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: batter}]}
  topping: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: topping}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - "I'll take two of those with honey"
      - "one in buckwheat for me please"
      - "pop another on the order"
      - "can you make me three with Nutella"
      - "we'd also like a gluten-free one"
      - "add that with whipped cream"
      - "one of each would be lovely"
      - "same again for my friend"
      - "could you do a couple in vegan batter"
      - "put me down for four"
      - "I'd like to order the second one"
      - "two with banana and one with caramel please"
    remove:
      - "take that off my order"
      - "scrap the honey one"
      - "we don't want those any more"
      - "remove the buckwheat ones"
      - "one fewer please"
      - "cancel everything"
      - "drop the last thing I added"
      - "leave out the one with banana"
      - "no need to make that one"
      - "delete both of them"
      - "take two of those away"
      - "skip the vegan one after all"
    change:
      - "make it three instead"
      - "can that be gluten-free"
      - "put caramel on it rather than honey"
      - "just the one actually"
      - "switch those to buckwheat"
      - "I meant with strawberries"
      - "bump it up to five"
      - "do one of them with Nutella and keep the others"
      - "swap it for the second one"
      - "change the topping to banana"
      - "cut that down to two"
      - "they should all be vegan batter"
    select:
      - "let me see the first one"
      - "that one sounds tasty"
      - "show me the cheaper one"
      - "I'm tempted by the last one"
      - "go back to the one before"
      - "I've got my eye on number two"
      - "can I have a look at the sweet one"
      - "the third is more my thing"
      - "pull up the savoury one"
      - "I'm leaning towards that"
      - "open the other one"
      - "I like the sound of the warm one"
    ask_about:
      - "what's in that one"
      - "does it have nuts in it"
      - "how much is the second"
      - "can it be made gluten-free"
      - "is it very sweet"
      - "how big are they"
      - "which toppings go with it"
      - "is that suitable for vegetarians"
      - "will it stay warm on the way home"
      - "tell me more about the last one"
      - "what's the difference between those two"
      - "does that come with cream"
    chitchat:
      - "hello there"
      - "good evening"
      - "thanks a lot"
      - "see you in a bit"
      - "what a cold day"
      - "I'm absolutely starving"
      - "you're a lifesaver"
      - "give me a second"
      - "my neighbour told me about you"
      - "have a good one"
      - "it's busy round here today"
      - "sorry, my phone is slow"
