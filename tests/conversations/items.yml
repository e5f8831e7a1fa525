# How a message about a cart falls into items, and which of its values pick.
domain: domains/pets.yml
conversations:
  - name: an option after the candidates belongs to the one that is picked
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - user: add two of the cheaper of the Snooze and the Zigzag in red
        intent: add
        entities: {colour: red}
        expect: {collections: {cart: [{name: Zigzag Tunnel, colour: red, quantity: 2}]}}
  - name: so does a change
    turns:
      - *offers
      - &both {user: add the Rover and the Snooze, intent: add}
      - user: make the cheaper of the Rover and the Snooze red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red}, {name: Snooze Bed, colour: null}]}}
  - name: a value that picks leaves no doubt about the option beside it
    turns:
      - *offers
      - user: add the red Rover Collar
        intent: add
        entities: {colour: red, name: Rover Collar}
        expect: {collections: {cart: [{name: Rover Collar, colour: red}]}}
  - name: one more in a colour that no line has is a new line
    turns:
      - *offers
      - &red {user: add the Rover in red, intent: add, entities: {colour: red}}
      - user: another blue
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}]}}
  - name: the same thing twice is two
    turns:
      - *offers
      - user: add one Rover and one Rover for my sister
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}
  - name: the same colour is the last one given
    turns:
      - *offers
      - *red
      - user: add the Snooze in the same colour
        intent: add
        expect: {collections: {cart: [{colour: red}, {name: Snooze Bed, colour: red}]}}
  - name: it is none if none was given, and a price is never copied
    turns:
      - *offers
      - &rover {user: add the Rover, intent: add}
      - {user: add the Snooze in the same colour, intent: add, expect: {collections: {cart: [{price: 14}, {price: 35, colour: null}]}}}
      - {user: add the Zigzag at the same price, intent: add, expect: {collections: {cart: [{price: 14}, {price: 35}, {price: 23}]}}}
  - name: to need only one is a new count
    turns:
      - *offers
      - &three {user: add three of the Rover, intent: add}
      - {user: I only need one Rover, intent: remove, expect: {collections: {cart: [{quantity: 1}]}}}
  - name: to remove only one is not to keep only one
    turns:
      - *offers
      - *three
      - {user: only remove one Rover, intent: remove, expect: {collections: {cart: [{quantity: 2}]}}}
  - name: a count that is turned down is not the one to keep
    turns:
      - *offers
      - *three
      - {user: "remove one Rover, not two", intent: remove, expect: {collections: {cart: [{quantity: 2}]}}}
  - name: a swap takes the option that follows it
    turns:
      - *offers
      - *rover
      - user: swap the Rover for the Snooze. In blue, thanks
        intent: change
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Snooze Bed, colour: blue}]}}
  - name: but not one that comes before it
    turns:
      - *offers
      - *rover
      - user: his old one was blue. Swap the Rover for the Snooze
        intent: change
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Snooze Bed, colour: null}]}}
  - name: talk after a swap describes nothing
    turns:
      - *offers
      - *rover
      - {user: swap the Rover for the Snooze. It is for the rabbits, intent: change, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: a swap that describes its line needs no confirming after a look at an offer
    turns:
      - *offers
      - *rover
      - {user: the Zigzag, intent: select}
      - {user: swap the leather one for the Snooze, intent: change, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: a swap for an unknown thing changes nothing
    turns:
      - *offers
      - *rover
      - user: swap the Rover for the harness. In blue, thanks
        intent: change
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Rover Collar, colour: null}]}}
  - name: an unknown word casts no doubt on a swap that names its line
    turns:
      - *offers
      - *rover
      - {user: hmpf. Swap the Rover for the Snooze, intent: change, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: an answer with "instead" is no swap
    turns:
      - *offers
      - *rover
      - {user: add the Snooze or the Zigzag, intent: add, expect: {status: ambiguous}}
      - {user: the Zigzag instead, intent: select, expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}]}}}
  - name: a number that answers "which one?" is no new count
    turns:
      - *offers
      - *both
      - {user: make the Rover or the Snooze red, intent: change, entities: {colour: red}, expect: {status: ambiguous}}
      - {user: "2", intent: select, expect: {collections: {cart: [{colour: null}, {colour: red, quantity: 1}]}}}
  - name: '"only" in an answer keeps nothing'
    turns:
      - *offers
      - *both
      - {user: remove it, intent: remove, expect: {status: ambiguous}}
      - {user: only the Snooze, intent: select, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: the last change can be undone by its place
    turns:
      - *offers
      - *rover
      - &snooze {user: add the Snooze, intent: add}
      - {user: undo the last one, intent: remove, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: an undo that names a line is about that line
    turns:
      - *offers
      - *rover
      - *snooze
      - {user: undo the Rover, intent: remove, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: so is one that gives another place
    turns:
      - *offers
      - *rover
      - *snooze
      - {user: undo the first one, intent: remove, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: so is one that gives its value
    turns:
      - *offers
      - *red
      - *snooze
      - {user: undo the red one, intent: remove, entities: {colour: red}, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: an undo with more to do is not carried out alone
    turns:
      - *offers
      - *rover
      - *snooze
      - {user: undo the last one and the Rover, intent: remove, expect: {collections: {cart: []}}}
  - name: nor is one that names an unknown thing
    turns:
      - *offers
      - *rover
      - {user: undo that last change and the Zorblax, intent: remove, expect: {collections: {cart: [{name: Rover Collar}]}}}
