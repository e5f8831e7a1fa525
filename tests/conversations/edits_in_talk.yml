# Edits as people type them: with small talk, plurals, slips and words that ask for no edit.
domain: domains/pets.yml
conversations:
  - name: a clause about the speaker names no thing
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - {user: three of the Rover, intent: add, entities: {quantity: 3}}
      - user: "my knee is playing up, so make it one"
        intent: change
        entities: {quantity: 1}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a count in small talk counts nothing
    turns:
      - *offers
      - user: "we adopted two cats, so add the Snooze Bed"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a comma may be left out before he or she
    turns:
      - *offers
      - user: add the collar he chewed the last one
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: small talk tells what "it" is, if nothing else does
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "she adores rabbits, so one of those"
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 1}]}}
  - name: a thing in a clause of its own is no small talk
    turns:
      - *offers
      - {user: "a scarf, and the Snooze Bed", intent: add, expect: {collections: {cart: []}}}
  - name: a question of fact asks for no edit
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "did you add it?", intent: add, expect: {collections: {cart: []}}}
  - name: a polite question does
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "is it possible to add it?"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a negated verb asks for no edit
    turns:
      - *offers
      - {user: don't add the Rover, intent: add, expect: {collections: {cart: []}}}
  - name: nor does the opposite verb
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: remove the Rover, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
      - {user: add the Rover, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: the plural of a name's last word picks
    turns:
      - *offers
      - {user: two collars, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
      - user: six cans
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Tuna Can, quantity: 6}]}}
  - name: a change means the line just dealt with, though the cart was shown
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - bot: {show: cart}
      - user: make it two
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 2}]}}
  - name: one of several lines is not the line just dealt with
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - bot: {show: cart}
      - {user: change one of those lines to four, intent: change, entities: {quantity: 4}, expect: {status: ambiguous}}
  - name: a counted thing picks its line
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: make it 3 collars
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}, {name: Snooze Bed, quantity: 1}]}}
  - name: the same again has the line's count
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: the same again, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 6}]}}}
  - name: doubling
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: double the collars, intent: change, expect: {collections: {cart: [{name: Rover Collar, quantity: 6}]}}}
  - name: an article is a count of one to a removal
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: remove a collar, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
  - name: rather than is a swap
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: I would rather have the Snooze than the Rover
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: I meant is a swap
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: sorry I meant the Snooze
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: another colour instead is no swap
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - user: the collar in green instead
        intent: change
        entities: {colour: green}
        expect: {collections: {cart: [{name: Rover Collar, colour: green, quantity: 1}]}}
  - name: a count and its parts, with articles
    turns:
      - *offers
      - user: "three collars: a red, a blue and a pink"
        intent: add
        entities: {colour: [red, blue, pink]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}, {name: Rover Collar, colour: pink, quantity: 1}]}}
  - name: each count takes a portion of one line
    turns:
      - *offers
      - {user: four of the Rover, intent: add}
      - user: "two of them red, and one blue"
        intent: change
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Rover Collar, colour: red, quantity: 2}, {name: Rover Collar, colour: blue, quantity: 1}]}}
  - name: a slip in a pointer
    turns:
      - *offers
      - {user: the frist one, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: the last change is undone
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: undo that last change
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a price reaches an earlier list
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: the £35 one, intent: add, expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}}
  - name: the word too after an order refuses nothing
    turns:
      - *offers
      - {user: chuck in a dozen cans too, intent: add, expect: {collections: {cart: [{name: Tuna Can, quantity: 12}]}}}
  - name: another person is no count
    turns:
      - *offers
      - user: "another mum recommended it, so add the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: the last thing is the last line
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: remove the last thing
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: the whole lot is everything
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - {user: wipe the whole lot, intent: remove, expect: {collections: {cart: []}}}
  - name: an unknown verb before its object names nothing
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: kindly strike the Rover from my order
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a complaint does not turn the removal down
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "That's too small, take it out."
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
