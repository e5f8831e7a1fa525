version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [format, quantity]
slots:
  title: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  author: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  format: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: format}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - I'll take it
      - two copies please
      - add that to my basket
      - I'd like the first one in paperback
      - can I buy it as an ebook
      - order the last one for me
      - put both in the cart
      - I'll have that book too
      - get me the hardback
      - I want three of those
      - one copy of the cheaper one
      - yes, add it
    remove:
      - take that out of my basket
      - remove the hardback
      - I don't want that book any more
      - delete the last one I added
      - cancel it
      - put that one back
      - drop one copy
      - I already own it, take it off
      - get rid of the ebook
      - leave that one out
      - scratch that
      - remove them both
    change:
      - make it two copies
      - change that to paperback
      - can I have the hardback instead
      - switch it to the audiobook
      - actually only one copy
      - update the quantity to five
      - I meant the ebook
      - make those hardbacks
      - I need four rather than three
      - change the format to paperback
      - increase that to six
      - swap the ebook for a paperback
    select:
      - the second one
      - show me the first book
      - let me look at the cheapest
      - that one sounds good
      - go back to the previous title
      - number three
      - I mean the other one
      - open the last one
      - I'm interested in that book
      - can I see the shorter one
      - I like the sound of the fourth
      - let's have a look at it
    ask_about:
      - how much is it
      - what is it about
      - who wrote the second one
      - how many pages does it have
      - is that available in paperback
      - tell me more about the last book
      - is it part of a series
      - what's the difference between those two
      - compare the first and the third
      - which of them is easier to read
      - does it have good reviews
      - do you stock anything by her
