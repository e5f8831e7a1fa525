# Tickets for tours: several kinds in one order, and counts that stand apart from what they count.
domain: domains/tours.yml
conversations:
  - name: the kinds of ticket come before the tour
    turns:
      - &tours
        bot: {create: [{tour: Castle Visit, price: 12}, {tour: River Cruise, price: 20}, {tour: Kayaking, price: 35}]}
      - user: two adult tickets and one child for the castle
        entities: {ticket: [adult, child]}
        intent: add
        expect:
          collections:
            cart: [{tour: Castle Visit, ticket: adult, quantity: 2}, {tour: Castle Visit, ticket: child, quantity: 1}]
  - name: the kind of ticket comes after the tour
    turns:
      - *tours
      - user: the most expensive one, two senior tickets
        entities: {ticket: senior}
        intent: add
        expect: {collections: {cart: [{tour: Kayaking, ticket: senior, quantity: 2}]}}
  - name: a count for each
    turns:
      - *tours
      - user: two each for the first and the last
        intent: add
        expect: {collections: {cart: [{tour: Castle Visit, quantity: 2}, {tour: Kayaking, quantity: 2}]}}
  - name: a count of people that looks like a pointer
    turns:
      - *tours
      - user: the cruise for all 8
        entities: {quantity: 8}
        intent: add
        expect: {collections: {cart: [{tour: River Cruise, quantity: 8}]}}
  - name: a count for a tour that is not on offer
    turns:
      - *tours
      - {user: two for kayaking and two for the balloon flight, intent: add, expect: {collections: {cart: []}}}
  - name: a count before a kind of ticket picks the line
    turns:
      - *tours
      - {user: three child tickets for the cruise, intent: add, entities: {ticket: child}}
      - {user: add the castle, intent: add}
      - user: take away one child ticket
        entities: {ticket: child}
        intent: remove
        expect:
          collections: {cart: [{tour: River Cruise, ticket: child, quantity: 2}, {tour: Castle Visit, quantity: 1}]}
  - name: the rest is what is not kept
    turns:
      - *tours
      - {user: add all three, intent: add}
      - user: keep the cruise and remove the rest
        intent: remove
        expect: {collections: {cart: [{tour: River Cruise, quantity: 1}]}}
  - name: an option goes with a pick among two
    turns:
      - *tours
      - user: the cheaper of the cruise and the castle, for a child
        intent: add
        entities: {ticket: child}
        expect: {collections: {cart: [{tour: Castle Visit, ticket: child}]}}
  - name: an age is no count
    turns:
      - *tours
      - {user: "he's only five, so the castle", intent: add, expect: {collections: {cart: [{tour: Castle Visit, quantity: 1}]}}}
  - name: it and another
    turns:
      - *tours
      - {user: add the cruise, intent: add}
      - {user: "I'll have that and the balloon flight", intent: add, expect: {collections: {cart: [{quantity: 1}]}}}
  - name: an option after a comma is no second pick
    turns:
      - *tours
      - user: the last one, senior as well
        intent: add
        entities: {ticket: senior}
        expect: {collections: {cart: [{tour: Kayaking, ticket: senior}]}}
