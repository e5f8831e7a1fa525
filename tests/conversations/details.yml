domain: domains/travel.yml
conversations:
  - name: ranks, counts and several pointers
    turns:
      - &goa {user: Goa, intent: inform, entities: {place: Goa}}
      - &hotels {bot: {create: [{hotel: Palm Court, price: 900}, {hotel: Reef Lodge, price: 600}, {hotel: Dune House, price: 1200}]}}
      - {user: the second cheapest, intent: ask_about, expect: {refs: [1]}}
      - {user: the second to last, intent: ask_about, expect: {refs: [2]}}
      - {user: compare the first two, intent: compare, expect: {refs: [1, 2]}}
      - {user: the cheapest of them, intent: ask_about, expect: {refs: [2]}}
      - {user: compare the dearest with the cheapest, intent: compare, expect: {refs: [3, 2]}}
      - {user: "not the first, the third", intent: ask_about, expect: {refs: [3]}}
      - {user: compare the first and the third, intent: compare, expect: {refs: [1, 3]}}
      - {user: take the cheaper one, intent: select, expect: {current: 1}}
      - {user: the third, intent: select, expect: {current: 3}}
  - name: the last but one, refusals and corrections
    turns:
      - *goa
      - *hotels
      - {user: the one before last, intent: ask_about, expect: {refs: [2]}}
      - {user: the next to last one, intent: ask_about, expect: {refs: [2]}}
      - {user: the first rather than the second, intent: ask_about, expect: {refs: [1]}}
      - {user: the third instead of the cheapest, intent: ask_about, expect: {refs: [3]}}
      - {user: "the first, no wait, the second", intent: ask_about, expect: {refs: [2]}}
      - {user: "the dearest... sorry, I mean the cheapest one", intent: ask_about, expect: {refs: [2]}}
      - {user: "the first and the second, no, the third", intent: compare, expect: {refs: [1, 3]}}
      - {user: "no, the first and, sorry, the third too", intent: compare, expect: {refs: [1, 3]}}
      - {user: "not the first, no, the other one", intent: select, expect: {question: {slot: hotel, options: [Reef Lodge, Dune House]}}}
  - name: a number with and without its unit
    turns:
      - bot: {create: [{hotel: Room 101, price: $900}, {hotel: Room 102, price: 600}]}
      - {user: the 900 one, intent: ask_about, entities: {price: 900}, expect: {refs: [1], status: matched}}
      - {user: the €600 one, intent: ask_about, entities: {price: €600}, expect: {refs: [2], status: matched}}
      - {user: "101", intent: select, entities: {hotel: 101}, expect: {current: 1}}
      - {user: "103", intent: select, entities: {hotel: 103}, expect: {current: 1, status: no_match}}
  - name: words that only look like pointers
    turns:
      - *goa
      - *hotels
      - {user: "wait a second, book Palm Court", intent: select, entities: {hotel: Palm Court}, expect: {current: 1}}
      - {user: "last thing: Reef Lodge", intent: select, entities: {hotel: Reef Lodge}, expect: {current: 2}}
      - {user: "wait a second, is there a pool", intent: ask_about, expect: {refs: [2]}}
      - {user: "last question: when do we get back?", intent: ask_about, expect: {refs: [2]}}
      - {user: "is it on the first floor?", intent: ask_about, expect: {refs: [2]}}
      - {user: first Bali, intent: inform, entities: {place: Bali}, expect: {current: 4}}
  - name: an ordinal that Duckling marks is still a pointer
    turns:
      - *goa
      - *hotels
      - {user: the second one, intent: select, entities: [{entity: ordinal, value: 2, start: 4, end: 10}], expect: {current: 2}}
  - name: a pointer brings a new value along
    turns:
      - *goa
      - *hotels
      - {user: the second one for 4, intent: select, entities: {adults: 4}, expect: {current: 2, status: matched}}
      - {user: the one for 4, intent: ask_about, entities: {adults: 4}, expect: {refs: [2]}}
      - {user: the first Hilton, intent: select, entities: {hotel: Hilton}, expect: {current: 2, status: no_match}}
  - name: a wish with a mention refers
    turns:
      - *goa
      - *hotels
      - {user: that, intent: inform, entities: {mention: LAST}, expect: {current: 3}}
      - {user: that, intent: inform, entities: {mention: "9"}, expect: {current: 3, status: no_match}}
  - name: an unknown hotel is not written into the wish
    turns:
      - *goa
      - bot: {create: [{hotel: Palm Court}]}
      - user: the Hilton in Goa
        intent: select
        entities: {hotel: Hilton, place: Goa}
        expect: {frames: [{city: Goa}, {city: Goa, hotel: Palm Court}]}
  - name: small talk does not end what "it" means
    turns:
      - *goa
      - *hotels
      - {user: how much is the second, intent: ask_about}
      - {user: thanks, intent: correct, expect: {refs: []}}
      - {user: book it, intent: select, expect: {current: 2}}
  - name: a value ruled out is not carried over
    turns:
      - {user: Goa for 2, intent: inform, entities: {place: Goa, adults: 2}}
      - user: not Goa
        intent: inform
        entities: [{entity: place, value: Goa, role: not}]
        expect: {frames: [{city: Goa, adults: 2}, {adults: 2}], current: 1}
  - name: aliases match, also with a typo
    turns:
      - {user: from BLR, intent: inform, entities: [{entity: place, value: blr, role: from}]}
      - {user: from Pune, intent: inform, entities: [{entity: place, value: Pune, role: from}]}
      - user: the Bangalor one
        intent: select
        entities: [{entity: place, value: Bangalor, role: from}]
        expect: {frames: [{origin: Bengaluru}, {origin: Pune}], current: 0}
  - name: a value said twice is one wish
    turns:
      - {user: "Goa, yes, Goa", intent: inform, entities: {place: [Goa, Goa]}, expect: {frames: [{city: Goa}]}}
  - name: of two extractors, the one with the role counts
    turns:
      - user: from Pune
        intent: inform
        entities: [{entity: place, value: Pune, start: 5, end: 9}, {entity: place, value: Pune, role: from, start: 5, end: 9}]
        expect: {frames: [{origin: Pune}]}
  - name: the entities of a payload share one span and all count
    turns:
      - user: '/inform{"place": "Goa", "adults": 2}'
        intent: inform
        entities: [{entity: place, value: Goa, start: 7, end: 36}, {entity: adults, value: 2, start: 7, end: 36}]
        expect: {frames: [{city: Goa, adults: 2}]}
  - name: a message that was not understood overwrites nothing
    turns:
      - *goa
      - {user: erm Bali hm, intent: nlu_fallback, entities: {place: Bali}, expect: {frames: [{city: Goa}], status: none}}
      - bot: {ask: adults}
      - {user: "2", intent: nlu_fallback, entities: {adults: 2}, expect: {frames: [{city: Goa, adults: 2}]}}
  - name: the ways to answer
    tags: [clarify]
    turns:
      - *goa
      - *hotels
      - &which {user: the Goa one, intent: ask_about, entities: {place: Goa}, expect: {status: ambiguous}}
      - {user: reef, intent: nlu_fallback, expect: {refs: [2], status: matched}}
      - *which
      - {user: the most expensive, intent: inform, expect: {refs: [3]}}
      - *which
      - {user: all of them, intent: inform, expect: {refs: [1, 2, 3]}}
      - *which
      - {user: the one for 900, intent: inform, entities: {price: 900}, expect: {refs: [1], current: 0}}
      - *which
      - {user: not Palm Court, intent: correct, entities: [{entity: hotel, value: Palm Court, role: not}], expect: {question: {slot: hotel, options: [Reef Lodge, Dune House]}}}
      - {user: Bali for 600, intent: inform, entities: {place: Bali, price: 600}, expect: {status: created, question: null}}
  - name: after two questions the newest is taken
    tags: [clarify]
    turns:
      - *goa
      - bot: {create: [{stars: 1}, {stars: 2}, {stars: 3}, {stars: 4}, {stars: 5}, {stars: 6}, {stars: 7}, {stars: 8}]}
      - {user: book it, intent: select, expect: {question: {slot: stars, options: [1, 2, 3]}}}
      - {user: none of these, intent: correct, expect: {question: {slot: stars, options: [4, 5, 6]}}}
      - {user: something else, intent: correct, expect: {question: null, current: 8}}
  - name: frames that no slot tells apart need no question
    tags: [clarify]
    turns:
      - bot: {create: [{hotel: Palm}, {hotel: palm}]}
      - {user: book it, intent: select, expect: {current: 2, status: matched}}
  - name: one unclear item holds back the whole message
    tags: [clarify]
    turns:
      - bot: {create: [{hotel: Palm, price: 1}, {hotel: Palm, price: 2}, {hotel: Reef, price: 3}, {hotel: Reef, price: 4}]}
      - {user: Palm or Reef, intent: ask_about, entities: {hotel: [Palm, Reef]}, expect: {refs: [], question: {slot: price, options: [1, 2]}}}
      - {user: "1", intent: inform, entities: {price: 1}, expect: {refs: [], question: {slot: price, options: [3, 4]}}}
      - {user: the first, intent: inform, expect: {refs: [1, 3], question: null}}
  - name: a value in a group stays in it, though its slot carries over
    turns:
      - user: Oslo, or Riga for 2
        intent: inform
        entities: [{entity: place, value: Oslo, group: a}, {entity: place, value: Riga, group: b}, {entity: adults, value: 2, group: b}]
        expect: {frames: [{city: Oslo}, {city: Riga, adults: 2}]}
