# Orders that pick an offer, and say how many of each kind.
domain: domains/pets.yml
conversations:
  - name: kinds after a kind are further items
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, price: 14}
            - {name: Snooze Bed, price: 35}
            - {name: Zigzag Tunnel, price: 23}
      - user: "a red collar, two blue and a pink"
        intent: add
        entities: {colour: [red, blue, pink]}
        expect:
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 1}
              - {name: Rover Collar, colour: blue, quantity: 2}
              - {name: Rover Collar, colour: pink, quantity: 1}
  - name: kinds with articles may come before the offer
    turns:
      - *offers
      - user: a red and a blue collar
        intent: add
        entities: {colour: [red, blue]}
        expect:
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 1}
              - {name: Rover Collar, colour: blue, quantity: 1}
  - name: two colours with one article miss
    turns:
      - *offers
      - {user: a red and blue collar, intent: add, entities: {colour: [red, blue]}, expect: {status: no_match}}
  - name: kinds before two offers miss
    turns:
      - *offers
      - user: "two red and one blue, the collar and the bed"
        intent: add
        entities: {colour: [red, blue]}
        expect: {status: no_match}
  - name: a second offer is no part of the first
    turns:
      - *offers
      - {user: two in red and three of the bed, intent: add, entities: {colour: red}, expect: {status: no_match}}
  - name: an offer and one in a colour are two
    turns:
      - *offers
      - user: the collar and one in blue
        intent: add
        entities: {colour: blue}
        expect:
          collections:
            cart:
              - {name: Rover Collar, colour: null, quantity: 1}
              - {name: Rover Collar, colour: blue, quantity: 1}
  - name: a count for someone is an aside
    turns:
      - *offers
      - user: "two collars, one for my dog"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}
  - name: a name in a part is no unknown thing
    turns:
      - *offers
      - user: "two collars, one for Priya in red and one in blue"
        intent: add
        entities: {colour: [red, blue]}
        expect:
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 1}
              - {name: Rover Collar, colour: blue, quantity: 1}
  - name: a count with an x
    turns:
      - *offers
      - {user: 2x collar, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
  - name: a colour that the offers have picks an offer of its own
    turns:
      - bot: {create: [{name: Rover Collar, colour: red}, {name: Snooze Bed, colour: blue}]}
      - user: the collar and two in blue
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 2}]}}
