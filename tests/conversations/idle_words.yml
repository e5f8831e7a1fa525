# Names, pointers and other words that pick nothing where they stand, and those that only seem idle.
domain: domains/pet_brands.yml
conversations:
  - name: a blue one is the last thing in blue
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, brand: Kestrel, material: leather, about: with a brass buckle, price: 14, width: 3}
            - {name: Tuna Can, brand: Osprey, about: wet food for kittens, price: 2, width: 8}
            - {name: Snooze Bed, brand: Kestrel, material: wool, about: a washable cushion, price: 35, width: 60}
            - {name: Zigzag Tunnel, brand: Heron, material: nylon, about: a folding toy for rabbits, price: 23, width: 14}
      - {user: the Rover, intent: select}
      - user: a blue one
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Rover Collar, colour: blue}]}}
  - name: but only to an intent that adds
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: a blue one, intent: select, entities: {colour: blue}, expect: {status: no_match}}
  - name: the blue one seeks one that is blue
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: the blue one
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: []}, status: ambiguous}
  - name: a place in words is no day
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: change it to the third, intent: change, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: a word of some offer is not unheard of
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is there a cushion?", intent: ask_about, expect: {meant: [{name: Rover Collar}], status: matched}}
  - name: only a noun tells what kind a new value is
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: I want a red flexi, intent: change, entities: {colour: red}, expect: {status: ambiguous}}
  - name: a brand that is said of it does not change the subject unasked
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "it is from Heron, right?", intent: ask_about, expect: {status: ambiguous}}
  - name: a place picks in a polite request
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: is it possible to add the last, intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel}]}}}
  - name: a comparison picks in what is said of it
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: that is nice but cheaper please, intent: select, expect: {meant: [{name: Tuna Can}]}}
  - name: a comparison before a noun is no describing word
    turns:
      - *offers
      - user: compare the dearest with the cheapest item
        intent: ask_about
        expect: {meant: [{name: Snooze Bed}, {name: Tuna Can}]}
  - name: a comparison that no slot serves is a miss, even as the first word
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: lightest please, intent: add, expect: {collections: {cart: []}, status: no_match}}
  - name: the one she wanted is one clause
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: add the one she wanted with the cushion
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed}]}}
  - name: the word already does not hide a request
    turns:
      - *offers
      - user: "I already said add the Rover, and the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a remark that picks is no small talk
    turns:
      - *offers
      - user: "add the Rover, the Snooze looks good too"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a bare noun before a question is no small talk
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "the hutch, how much is it?", intent: ask_about, expect: {status: ambiguous}}
  - name: the speaker's own thing does not tell what it is
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: he chewed my slipper so add it, intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: nor does small talk, if the request has an unknown name
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: "my wife says he needs the Snooze, so the Whiskas can go"
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar}, {name: Tuna Can}, {name: Snooze Bed}]}, status: no_match}
  - name: something like it is confirmed
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add something like that, intent: add, expect: {collections: {cart: []}, status: ambiguous}}
  - name: an answer need not turn a line down again
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - {user: remove the Kestrel, intent: remove}
      - {user: I want the Rover, intent: remove, expect: {collections: {cart: [{name: Tuna Can}, {name: Snooze Bed}]}}}
  - name: a word of the examples is a name if it has a capital
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add the Present, intent: add, expect: {collections: {cart: []}, status: no_match}}
  - name: so is a verb where a name would stand
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add Frozen, intent: add, expect: {collections: {cart: []}, status: no_match}}
  - name: a word of the examples still seeks
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "how much is the one with a warranty?", intent: ask_about, expect: {status: ambiguous}}
  - name: a whole name picks, though it is an everyday word
    turns:
      - bot: {create: [{name: Comb}, {name: Brush}]}
      - {user: the first, intent: select}
      - {user: "does it come with the brush?", intent: ask_about, expect: {meant: [{name: Brush}]}}
  - name: so does a part of a name with a capital
    turns:
      - bot: {create: [{name: Comb}, {name: Travel Brush}, {name: Wire Brush}]}
      - {user: the first, intent: select}
      - user: "does it come with the Brush?"
        intent: ask_about
        expect: {question: {options: [Travel Brush, Wire Brush]}}
  - name: marks out of five serve the best rated
    turns:
      - &lessons
        bot:
          create:
            - {name: Puppy Class, verdict: 3/5, price: 40, length: 30 min, days: 7}
            - {name: Agility Class, verdict: 5/5, price: 30, length: 60 min, days: 7}
      - {user: the best rated, intent: select, expect: {meant: [{name: Agility Class}]}}
  - name: and no other comparison
    turns:
      - *lessons
      - {user: add the earliest, intent: add, expect: {collections: {cart: []}, status: no_match}}
  - name: a slot that carries over serves no comparison
    turns:
      - *lessons
      - {user: the shortest, intent: select, expect: {meant: [{name: Puppy Class}]}}
