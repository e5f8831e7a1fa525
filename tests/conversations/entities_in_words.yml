# Where an entity and the words around it both have something to say. Duckling's times are in language/test_extractors.py.
domain: domains/lodges.yml
conversations:
  - name: a number that starts a name is no value
    turns:
      - &lodges
        bot:
          create:
            - {name: Palm Court, city: Vigo, price: 80}
            - {name: Studio 54, city: Lugo, price: 140}
            - {name: 7 Pines, city: Vigo, price: 200}
      - {user: 7 Pines please, intent: select, entities: {number: 7}, expect: {meant: [{name: 7 Pines, guests: null}]}}
  - name: nor is one that the bot's own entity finds in a name
    turns:
      - *lodges
      - {user: Studio 54, intent: select, entities: {price: 54}, expect: {meant: [{name: Studio 54, price: 140}]}}
      - {user: 7 Pines, intent: select, entities: {price: 7}, expect: {meant: [{name: 7 Pines, price: 200}]}}
  - name: nor a number that is the whole name
    turns:
      - bot: {create: [{name: "1884"}, {name: Palm Court}]}
      - {user: "1884 please", intent: select, entities: {number: 1884}, expect: {meant: [{name: "1884", guests: null}]}}
  - name: a count fills no other slot that takes numbers
    turns:
      - *lodges
      - user: add two of the Palm Court
        intent: add
        entities: {number: 2}
        expect: {collections: {cart: [{name: Palm Court, quantity: 2, guests: null}]}}
  - name: a number that looks like a count may be another value
    turns:
      - *lodges
      - &add {user: add the Palm Court, intent: add}
      - {user: make it 70, intent: change, entities: {price: 70}, expect: {collections: {cart: [{price: 70, quantity: 1}]}}}
  - name: an extractor may read more of a count than the words do
    turns:
      - *lodges
      - {user: add two dozen of the Palm Court, intent: add, entities: [{entity: quantity, value: 24, start: 4, end: 13}], expect: {collections: {cart: [{quantity: 24}]}}}
  - name: a count may come as it was written
    turns:
      - *lodges
      - {user: add twenty five of the Palm Court, intent: add, entities: {quantity: twenty five}, expect: {collections: {cart: [{quantity: 25}]}}}
      - {user: add two boxes of Studio 54, intent: add, entities: {quantity: two boxes}, expect: {collections: {cart: [{}, {quantity: 2}]}}}
  - name: a count that is turned down is not written
    turns:
      - *lodges
      - *add
      - user: two is too many
        intent: change
        entities: [{entity: quantity, value: two, role: not}]
        expect: {collections: {cart: [{quantity: 1}]}}
  - name: the two of us are a count, and "both" is a pointer
    turns:
      - bot: {create: [{name: Palm Court}, {name: Reef Lodge}]}
      - user: add both of those
        intent: add
        entities: [{entity: quantity, value: 2, start: 4, end: 8}]
        expect: {collections: {cart: [{name: Palm Court, quantity: 1}, {name: Reef Lodge, quantity: 1}]}}
      - {user: add the Palm Court for the two of us, intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{quantity: 3}, {quantity: 1}]}}}
  - name: spaCy's "one" is no value either
    turns:
      - *lodges
      - {user: the second one, intent: select, entities: {CARDINAL: one}, expect: {meant: [{name: Studio 54, guests: null}]}}
  - name: a lone number answers the bot's question before it picks a place
    turns:
      - *lodges
      - {user: Palm Court, intent: select}
      - bot: {ask: guests}
      - {user: "2", intent: select, entities: {number: 2}, expect: {meant: [{name: Palm Court, guests: 2}]}}
  - name: after "which one?" it is a place, whatever the NLU took it for
    turns:
      - *lodges
      - {user: add the one in Vigo, intent: add, entities: {city: Vigo}, expect: {status: ambiguous}}
      - {user: "2", intent: inform, entities: {price: 2}, expect: {collections: {cart: [{name: 7 Pines, price: 200}]}}}
  - name: a range that is said about "it" stays a value
    turns:
      - *lodges
      - {user: Palm Court, intent: select}
      - {user: book it for after 5pm, intent: add, entities: {time: "17:00"}, expect: {collections: {cart: [{name: Palm Court}]}}}
  - name: a range picks the line that an update changes
    turns:
      - *lodges
      - {user: add the Palm Court and Studio 54, intent: add}
      - user: make the one under 100 three
        intent: change
        entities: {price: 100, quantity: 3}
        expect: {collections: {cart: [{price: 80, quantity: 3}, {price: 140, quantity: 1}]}}
  - name: spaCy's money is text, and may take in the bound
    turns:
      - *lodges
      - {user: the one under $100, intent: select, entities: {MONEY: under $100}, expect: {meant: [{name: Palm Court}]}}
  - name: an amount that is text becomes part of a range
    turns:
      - *lodges
      - {user: the one over 150 euros, intent: select, entities: {price: 150 euros}, expect: {meant: [{name: 7 Pines}]}}
      - *add
      - {user: make it under 70 euros, intent: change, entities: {price: 70 euros}, expect: {collections: {cart: [{price: 70 euros}]}}}
  - name: without offers, a comparison picks among the wishes
    turns:
      - {user: Vigo for 90, intent: inform, entities: {city: Vigo, price: 90}}
      - {user: Lugo for 120, intent: inform, entities: {city: Lugo, price: 120}}
      - {user: the cheapest, intent: select, expect: {meant: [{city: Vigo}]}}
  - name: a wish that is only considered keeps its values
    turns:
      - {user: is it cheaper in Vigo for 4, intent: consider, entities: {city: Vigo, number: 4}, expect: {meant: [{city: Vigo, guests: 4}]}}
  - name: a shared slot's value picks nothing
    turns:
      - *lodges
      - user: add Studio 54 for Mr Palm
        intent: add
        entities: {guest_name: Mr Palm}
        expect: {collections: {cart: [{name: Studio 54}]}, shared: {guest_name: Mr Palm}}
  - name: a shared slot takes no value that is turned down
    turns:
      - user: it is Ann, not Anne
        intent: inform
        entities: [{entity: guest_name, value: Ann}, {entity: guest_name, value: Anne, role: not}]
        expect: {shared: {guest_name: Ann}}
  - name: a figure that only an action reads picks nothing
    turns:
      - *lodges
      - {user: the cheapest for 140, intent: select, entities: {people: 140}, expect: {meant: [{name: Palm Court}]}}
  - name: unless it has no "for", or any extractor would have marked it
    turns:
      - *lodges
      - {user: the one over 150, intent: select, entities: {people: 150}, expect: {meant: [{name: 7 Pines}]}}
      - {user: the one for 140, intent: select, entities: {amount-of-money: 140}, expect: {meant: [{name: Studio 54}]}}
      - {user: the one for 80 for 2, intent: select, entities: {price: 80, people: 2}, expect: {meant: [{name: Palm Court}]}}
      - {user: I'll go for Palm Court, intent: select, entities: {ORG: Palm Court}, expect: {meant: [{name: Palm Court}]}}
  - name: of two reports of the same words, the one with a role counts
    turns:
      - user: Lugo, Vigo is out
        intent: inform
        entities: [{entity: city, value: Lugo}, {entity: city, value: Vigo, start: 6, end: 10}, {entity: city, value: Vigo, role: not, start: 6, end: 10}]
        expect: {frames: [{city: Lugo, quantity: 1}]}
  - name: of two reports for one slot the longer counts, and other values stay
    turns:
      - user: Vigo or New York
        intent: inform
        entities: [{entity: city, value: Vigo}, {entity: city, value: York, start: 12, end: 16}, {entity: city, value: New York, start: 8, end: 16}]
        expect: {frames: [{city: Vigo, quantity: 1}, {city: New York, quantity: 1}]}
  - name: a value may stand inside another slot's value
    turns:
      - user: the Vigo Sands
        intent: inform
        entities: [{entity: name, value: Vigo Sands, start: 4, end: 14}, {entity: city, value: Vigo, start: 4, end: 8}]
        expect: {frames: [{name: Vigo Sands, city: Vigo, quantity: 1}]}
  - name: a negation reaches over words that describe the value
    turns:
      - &two
        bot: {create: [{name: Palm Court, city: Vigo}, {name: Reef Lodge, city: Lugo}]}
      - {user: not the noisy Palm Court, intent: select, entities: {name: Palm Court}, expect: {meant: [{name: Reef Lodge}]}}
      - {user: not the one near the port in Lugo, intent: select, entities: {city: Lugo}, expect: {meant: [{name: Palm Court}]}}
  - name: it does not reach over a comparison
    turns:
      - {user: not over 900, intent: inform, entities: {price: 900}, expect: {frames: [{price: 900, quantity: 1}]}}
  - name: a wish is turned down across a preposition
    turns:
      - {user: "not to Vigo, to Lugo", intent: inform, entities: {city: [Vigo, Lugo]}, expect: {frames: [{city: Lugo, quantity: 1}]}}
  - name: and across an "or"
    turns:
      - {user: "not Vigo airport or Lugo, Oslo", intent: inform, entities: {city: [Vigo, Lugo, Oslo]}, expect: {frames: [{city: Oslo, quantity: 1}]}}
  - name: but not across other words
    turns:
      - {user: I can't fly to Vigo, intent: inform, entities: {city: Vigo}, expect: {meant: [{city: Vigo}]}}
      - {user: not too far from Lugo, intent: inform, entities: {city: Lugo}, expect: {meant: [{city: Lugo}]}}
      - {user: "don't you have Oslo", intent: inform, entities: {city: Oslo}, expect: {meant: [{city: Oslo}]}}
  - name: a wish may fill a list with what it does not want
    turns:
      - {user: not feathers, intent: inform, entities: {extras: feathers}, expect: {meant: [{extras: [feathers]}]}}
  - name: a value that is false is not negated again
    turns:
      - user: not with breakfast
        intent: inform
        entities: [{entity: breakfast, value: false, start: 9, end: 18}]
        expect: {frames: [{breakfast: false, quantity: 1}]}
  - name: nor is one whose slot is for what is turned down
    turns:
      - user: not the car park
        intent: inform
        entities: [{entity: view, value: car park, role: not}]
        expect: {frames: [{unwanted_view: car park, quantity: 1}]}
  - name: a mention is a place, counted from either end
    turns:
      - *lodges
      - {user: the final lodge, intent: inform, entities: {mention: LAST}, expect: {meant: [{name: 7 Pines}]}}
      - {user: "#2", intent: inform, entities: {mention: "2"}, expect: {meant: [{name: Studio 54}]}}
