version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [month, quantity]
slots:
  listing: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}   # a cottage or an extra
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}   # per week for a cottage
  month: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: month}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}   # weeks, or number of an extra
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - book it for two weeks
      - we'll take that one
      - reserve the first one for June
      - add it to my booking
      - I'd like to rent it in August
      - put that in the basket
      - one week there please
      - can you hold the cheaper one for us
      - let's book the last one too
      - I'll have two of those
      - add both
      - yes, go ahead and book
    remove:
      - cancel that one
      - take it off my booking
      - remove the July stay
      - we don't want it any more
      - delete that from the basket
      - drop the second booking
      - we can't go, take it out
      - release that reservation
      - forget that one
      - get rid of one of them
      - we won't need those
      - scrap both
    change:
      - make it two weeks
      - move it to September
      - can we go in May instead
      - change that to one week
      - switch the month to October
      - actually make it three
      - extend the stay to three weeks
      - I meant June, not July
      - shorten it to a week
      - update my booking to April
      - change the number to four
      - push that back to August
    select:
      - the second one
      - show me the first place
      - let's look at the cheapest
      - I like the sound of that one
      - go back to the one before
      - number four please
      - I mean the other one
      - open the last listing
      - we're interested in the bigger one
      - can I see that one
      - that would be our favourite
      - we're leaning towards the third
    ask_about:
      - how much is it per week
      - how many does it sleep
      - tell me more about the first one
      - are dogs allowed there
      - is it free in July
      - does that one have parking
      - what's the difference between them
      - compare the second and the last
      - how far is it from the shops
      - which of those two is bigger
      - what time is check-in
      - do you have anywhere like that
