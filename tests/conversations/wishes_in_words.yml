# Wishes that name offers, or that hold words which would matter in an order.
domain: domains/stays.yml
conversations:
  - name: two names mean both offers
    turns:
      - &offers
        bot:
          create:
            - {code: P1, hotel: Palm Court, city: Goa, nights: 7}
            - {code: P2, hotel: Palm Court, city: Bali, nights: 7}
            - {code: R1, hotel: Reef Lodge, city: Goa, nights: 7}
            - {code: H1, hotel: Harbour View, city: Goa, nights: 7}
      - {user: Reef Lodge and Harbour View, intent: consider, expect: {meant: [{code: R1}, {code: H1}]}}
  - name: with "or" they mean one
    turns: [*offers, {user: Reef Lodge or Harbour View, intent: consider, expect: {meant: [{code: H1}]}}]
  - name: one name means one offer
    turns: [*offers, {user: Palm Court, intent: consider, expect: {meant: [{hotel: Palm Court}]}}]
  - name: a value that is turned down tells namesakes apart
    turns: [*offers, {user: "Palm Court, but not Bali", intent: inform, entities: {city: Bali}, expect: {meant: [{code: P1}]}}]
  - name: and so does one that is wanted
    turns: [*offers, {user: Palm Court in Goa, intent: inform, entities: {city: Goa}, expect: {meant: [{code: P1}]}}]
  - name: a copy of a named offer takes the values on top
    turns:
      - *offers
      - {user: Reef Lodge for 10 nights, intent: vary, entities: {nights: 10}, expect: {meant: [{hotel: Reef Lodge, nights: 10}]}}
  - name: a whole name may stand before a preposition
    turns: [*offers, {user: Reef Lodge with my family, intent: inform, expect: {meant: [{code: R1}]}}]
  - name: a word of a name before a noun names no offer
    turns: [*offers, {user: Palm trees, intent: inform, expect: {meant: [{hotel: null}]}}]
  - name: a city that is turned down picks no offer there
    turns:
      - bot: {create: [{code: R1, hotel: Reef Lodge, city: Goa, nights: 7}]}
      - {user: "7 nights, not Goa", intent: inform, entities: {nights: 7, city: Goa}, expect: {meant: [{hotel: null}]}}
  - name: an earlier wish in the list is no offer
    turns:
      - {user: Goa for 7 nights or Bali, intent: inform, entities: {city: [Goa, Bali], nights: 7}}
      - {user: 7 nights, intent: inform, entities: {nights: 7}, expect: {meant: [{city: Bali, nights: 7}]}}
  - name: a value in no group goes with the nearest group
    turns:
      - user: Goa from Pune or Bali, for 7 nights
        intent: inform
        entities:
          - {entity: city, value: Goa, group: "1"}
          - {entity: origin, value: Pune, group: "1"}
          - {entity: city, value: Bali, group: "2"}
          - {entity: nights, value: 7}
        expect: {meant: [{city: Goa, origin: Pune}, {city: Bali, nights: 7}]}
  - name: an unknown thing in a wish is no failed order
    turns: [{user: a villa and a spa, intent: inform, expect: {status: matched}}]
  - name: nor is one in a call for alternatives
    turns:
      - {user: Goa, intent: inform, entities: {city: Goa}}
      - {user: a resort somewhere else, intent: alternatives, expect: {status: created}}
  - name: an order may give the key, though it is fixed
    turns: [{user: book R1, intent: book, entities: {code: R1}, expect: {collections: {plan: [{code: R1}]}}}]
  - name: a button may order one thing twice
    turns:
      - {user: "", intent: vary, entities: {city: [Goa, Goa]}, expect: {frames: [{city: Goa}, {city: Goa}]}}
