version: "3.1"
intents:
  - add: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: copy, into: cart}
  - remove: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: remove, within: cart}
  - change: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: update, within: cart}
  - select: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: switch}
  - ask_about: {can_contain_frame_ref: true, on_frame_match_failed: stay, on_frame_ambiguous: ask, on_frame_ref_identified: populate}
  - chitchat
entities: [day, scent, quantity]
slots:
  treatment: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  about: {type: text, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  price: {type: float, frame_slot: {fixed: true}, mappings: [{type: custom}]}
  day: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: day}]}
  scent: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: scent}]}
  quantity: {type: any, initial_value: 1, frame_slot: {identifies: false}, mappings: [{type: from_entity, entity: quantity}]}
frames:
  collections:
    cart: {count: quantity}
  examples:
    add:
      - book that for me
      - I'll take two of those
      - add it to my booking
      - can I have the first one on Friday
      - put me down for that one
      - I'd like to book it with lavender
      - reserve the second one for Saturday
      - three sessions please
      - we'll have one each
      - add the cheaper one too
      - sign me up for the last one
      - yes, I want to buy that
    remove:
      - cancel that
      - remove it from my booking
      - I don't want that one any more
      - take the Friday one off
      - drop the last one
      - delete that session
      - we'll skip that after all
      - take one of them out
      - clear my basket
      - forget the expensive one
      - please cancel both
      - I no longer need it
    change:
      - move it to Sunday
      - make it two
      - can I have rose instead
      - change the day to Monday
      - actually there will be three of us
      - switch the scent to eucalyptus
      - just one session, not two
      - reschedule that for Thursday
      - I'd rather come on Tuesday
      - make the Saturday one lavender
      - put that up to four
      - sorry, I meant Wednesday
    select:
      - the first one
      - that one sounds nice
      - show me the second one
      - let's look at the cheapest
      - I mean the longer one
      - go back to the previous one
      - I'm leaning towards the last one
      - number four
      - I prefer the other one
      - let me see the relaxing one
      - I'm interested in the short one
      - the one at the top please
    ask_about:
      - how much is it
      - how long does it take
      - what does that include
      - tell me more about the third one
      - what's the difference between those two
      - is it suitable for sensitive skin
      - does it hurt
      - is that available on Saturday
      - which is more relaxing, the first or the second
      - what should I wear for it
      - compare them for me
      - do you offer anything like that
