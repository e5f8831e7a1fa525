# Every key of a version 1 conversation file.
version: 1
domain: ../conversations/domains/travel.yml
conversations:
  - name: a question about two offers
    tags: [clarify]
    turns:
      - user: from Bangalore to Goa
        intent: inform
        entities:
          - {entity: place, value: Bangalore, role: from, group: "1", start: 5, end: 14}
          - {entity: place, value: Goa, role: to, group: "1", start: 18, end: 21}
        expect: {frames: [{origin: Bengaluru, city: Goa}], current: 0, shared: {}, status: matched}
      - bot: {set: {nights: 3}, create: [{hotel: Palm Court}, {hotel: Reef Lodge}], ask: adults, say: "Two hotels. For how many?"}
        expect: {current: 0, status: none}
      - user: "has it got a pool?"
        intent: ask_about
        expect: {question: {slot: hotel, options: [Palm Court, Reef Lodge]}, status: ambiguous}
      - {user: the Reef, intent: inform, entities: {hotel: Reef}, expect: {current: 0, refs: [2], question: null}}
