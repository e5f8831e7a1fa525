# Swaps, counts and shared changes, in a cart whose lines come from offers.
domain: domains/pets.yml
conversations:
  - name: a swap of all that a line has keeps no rest
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Scout Collar, about: "nylon, reflective at night", price: 9}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - &tuna_can {user: the Tuna Can, intent: add}
      - &two_rover_red {user: two of the Rover in red, intent: add, entities: {colour: red}}
      - user: swap two Rovers for the Scout
        intent: change
        expect:
          status: matched
          collections: {cart: [{name: Tuna Can}, {name: Scout Collar, colour: red, quantity: 2}]}
  - name: several lines are not swapped at once
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: swap all of them for the Scout
        intent: change
        expect: {status: no_match}
  - name: nor repeated at once
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: the same again for all of them
        intent: add
        expect: {status: no_match}
  - name: '"it" with a new value is no offer to swap in'
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: I want it in green instead of the Rover
        intent: change
        entities: {colour: green}
        expect: {status: no_match}
  - name: an unknown thing does not give its count to the item before it
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "make the Rover green, and four scarves"
        intent: change
        entities: {colour: green}
        expect: {status: no_match}
  - name: nor does a described one
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: make the Rover green and four of the kitten food
        intent: change
        entities: {colour: green}
        expect:
          status: matched
          collections: {cart: [{name: Tuna Can, quantity: 4}, {name: Rover Collar, colour: green, quantity: 2}]}
  - name: an unknown thing is not lost in a shared change
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "the Zigzag and the Snooze Bed, both in green and a leash"
        intent: add
        entities: {colour: green}
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar, Scout Collar, Zigzag Tunnel]}}
  - name: '"both collars" does not sum up the items before it'
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: the Zigzag and both collars in green
        intent: add
        entities: {colour: green}
        expect:
          status: created
          collections:
            cart:
              - {name: Tuna Can}
              - {name: Rover Collar}
              - {name: Zigzag Tunnel, colour: null}
              - {name: Rover Collar, colour: green}
              - {name: Scout Collar, colour: green}
  - name: a portion does not swallow a range
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: make one green and two under 5 dollars blue
        intent: change
        entities: [{entity: colour, value: green}, {entity: colour, value: blue}]
        expect: {status: no_match}
  - name: another of a new item takes no option from the last line
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: another Zigzag
        intent: add
        expect:
          status: created
          collections: {cart: [{name: Tuna Can}, {name: Rover Collar}, {name: Zigzag Tunnel, colour: null}]}
  - name: '"one more" to a removal removes one'
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: remove one more
        intent: remove
        expect:
          status: matched
          collections: {cart: [{name: Tuna Can}, {name: Rover Collar, colour: red, quantity: 1}]}
  - name: one item keeps the intent's deed
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: drop the Scout in my order
        intent: add
        expect:
          status: created
          collections: {cart: [{name: Tuna Can}, {name: Rover Collar}, {name: Scout Collar, colour: null}]}
  - name: a count below zero adds nothing
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "/add"
        intent: add
        entities: {quantity: -2}
        expect: {status: no_match}
  - name: a question about a line removes nothing unconfirmed
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "what is the Rover made of?"
        intent: remove
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar]}}
  - name: a yes-or-no question adds nothing unconfirmed
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "is the Scout reflective?"
        intent: add
        expect: {status: ambiguous, question: {slot: name, options: [Scout Collar]}}
  - name: a refused removal is not carried out
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: I don't want to remove the Rover
        intent: remove
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar]}}
  - name: a portion does not swallow a description
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: make one of them green and the kitten food blue
        intent: change
        entities: [{entity: colour, value: green}, {entity: colour, value: blue}]
        expect:
          collections:
            cart: [{name: Tuna Can, colour: blue}, {colour: red, quantity: 1}, {colour: green, quantity: 1}]
  - name: a count with a change leaves the next item its line
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: make the Rover three in green and the other one blue
        intent: change
        entities: [{entity: colour, value: green}, {entity: colour, value: blue}]
        expect:
          status: matched
          collections: {cart: [{name: Tuna Can, colour: blue}, {name: Rover Collar, colour: green, quantity: 3}]}
  - name: each item follows its own verb
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: remove the Rover and add the Scout
        intent: remove
        expect: {status: created, collections: {cart: [{name: Tuna Can}, {name: Scout Collar, colour: null}]}}
  - name: '"two of each" needs no comma'
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: the nylon one and the washable one two of each
        intent: add
        expect:
          status: created
          collections:
            cart:
              - {name: Tuna Can}
              - {name: Rover Collar}
              - {name: Scout Collar, colour: null, quantity: 2}
              - {name: Snooze Bed, colour: null, quantity: 2}
  - name: nor names
    turns:
      - *offers
      - *tuna_can
      - *two_rover_red
      - user: "the nylon one and the washable one, two of each"
        intent: add
        expect:
          status: created
          collections:
            cart:
              - {name: Tuna Can}
              - {name: Rover Collar}
              - {name: Scout Collar, colour: null, quantity: 2}
              - {name: Snooze Bed, colour: null, quantity: 2}
  - name: a comparison of namesakes keeps its place
    turns:
      - *offers
      - user: compare the first collar
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}], collections: {cart: []}}
  - name: only a look takes all namesakes
    turns:
      - *offers
      - user: compare the collars
        intent: select
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar, Scout Collar]}}
