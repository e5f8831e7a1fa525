# Where one thing ends and the next begins, and how the things of one message relate.
domain: domains/pet_brands.yml
conversations:
  - name: both of two places are two things
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, brand: Kestrel, material: leather, about: with a brass buckle, price: 14, width: 3}
            - {name: Tuna Can, brand: Osprey, about: wet food for kittens, price: 2, width: 8}
            - {name: Snooze Bed, brand: Kestrel, material: wool, about: a washable cushion, price: 35, width: 60}
            - {name: Zigzag Tunnel, brand: Heron, material: nylon, about: a folding toy for rabbits, price: 23, width: 14}
      - user: add both of the first and the third
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a removal does not list what it compares with
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: remove the Rover rather than the Snooze
        intent: remove
        expect: {collections: {cart: [{name: Tuna Can}, {name: Snooze Bed}]}}
  - name: two names in a row are two things to a question
    turns:
      - *offers
      - {user: compare rover snooze, intent: ask_about, expect: {meant: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: and to an edit, if an article parts them
    turns:
      - *offers
      - user: add the rover the snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: or if the first is whole
    turns:
      - *offers
      - user: add Rover Collar Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: or if the second is whole
    turns:
      - *offers
      - user: add rover Snooze Bed
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a name with the wrong brand is one thing, and a miss
    turns:
      - *offers
      - {user: how much is the Heron Rover, intent: ask_about, expect: {status: no_match}}
  - name: a count belongs to the name after it
    turns:
      - *offers
      - user: 2 rover 3 snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 3}]}}
  - name: an article parts two places
    turns:
      - *offers
      - user: add the first the third
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a pause does not pass a correction on past an and
    turns:
      - *offers
      - user: "the Rover, sorry erm and the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: it does past a full stop
    turns:
      - *offers
      - {user: "the Rover, no wait erm. The Snooze", intent: add, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: a word that is turned down is no pause
    turns:
      - *offers
      - user: "the Rover, no velcro, the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: two more are no portion of the line
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: two more in red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}, {name: Rover Collar, quantity: 2, colour: red}]}}
  - name: a new count and a portion are not carried out by half
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: make it four and one red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}]}}
  - name: it or another is asked about
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add it or the Snooze, intent: add, expect: {collections: {cart: []}, status: ambiguous}}
  - name: words after it do not hide it from a list
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: add it to my cart and the Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a remark about it does not list it
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: I have seen it before and I want the Snooze
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed}]}}
  - name: nor does what the speaker meant to do
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: I was going to add it yesterday and then I saw the Snooze
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed}]}}
  - name: a noun that is turned down is no further thing
    turns:
      - *offers
      - {user: add the Rover and no scarf, intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: nor is an adjective without an article
    turns:
      - *offers
      - {user: add the Rover and quick, intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: nor is a quantity
    turns:
      - *offers
      - user: the Rover and 2 units
        intent: select
        entities: {quantity: 2}
        expect: {meant: [{name: Rover Collar}], status: matched}
  - name: each name keeps its own value
    turns:
      - *offers
      - user: "the red Rover, the blue Snooze"
        intent: add
        entities: [{entity: colour, value: red}, {entity: colour, value: blue}]
        expect: {collections: {cart: [{name: Rover Collar, colour: red}, {name: Snooze Bed, colour: blue}]}}
  - name: a value of the offers is no option of the place before it
    turns:
      - *offers
      - user: "add the first, wool"
        intent: add
        entities: {material: wool}
        expect: {collections: {cart: []}, status: ambiguous}
  - name: places are candidates
    turns:
      - *offers
      - user: add the cheaper of the first and the third
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}]}}
  - name: a name and a place are candidates
    turns:
      - *offers
      - user: add the cheaper of the Snooze and the last one
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel}]}}
  - name: a place after two candidates is a further thing
    turns:
      - *offers
      - user: add the cheaper of the Rover and the Snooze and the last one
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}]}}
  - name: so is a place after a group
    turns:
      - *offers
      - user: add the cheapest of the Kestrels and the last one
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}]}}
  - name: a comma closes a full list of candidates
    turns:
      - *offers
      - user: "add the cheaper of the Rover and the Snooze, and the Tuna"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Tuna Can}]}}
  - name: but not a list that still lacks its and
    turns:
      - *offers
      - user: "add the cheapest of the Snooze, the Zigzag, and the Rover"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}]}}
  - name: a list of candidates may have and twice
    turns:
      - *offers
      - user: add the cheapest of the Snooze and the Zigzag and the Rover
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}]}}
  - name: a full stop closes it
    turns:
      - *offers
      - user: add the cheaper of the Rover and the Snooze. The Tuna too
        intent: add
        expect: {collections: {cart: []}, status: ambiguous}
  - name: an and opens no choice
    turns:
      - *offers
      - user: add the cheapest and the Rover or the Snooze
        intent: add
        expect: {collections: {cart: []}, status: ambiguous}
  - name: nor does a comma without an or
    turns:
      - *offers
      - user: "add the cheapest, the Rover and the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Tuna Can}, {name: Rover Collar}, {name: Snooze Bed}]}}
  - name: a comma lists unlike things if an and follows
    turns:
      - *offers
      - user: "the Rover, the last one and the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}, {name: Snooze Bed}]}}
  - name: a description may be a candidate
    turns:
      - *offers
      - user: the cheaper of the washable one and the folding one
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel}]}}
  - name: an exception is not turned round by its description
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: remove everything except the Kestrel with the cushion
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: an exception keeps the comparison beside it
    turns:
      - *offers
      - {user: "anything but the Tuna, the cheapest please", intent: select, expect: {meant: [{name: Rover Collar}]}}
  - name: an exception and the other one leave no doubt
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: "not the Rover, the other one", intent: remove, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: the first pronoun counts
    turns:
      - *offers
      - {user: compare the Rover and the Zigzag, intent: ask_about}
      - user: "add them, that is all"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}]}}
  - name: them beside a name may be one thing
    turns:
      - *offers
      - {user: compare the Rover and the Zigzag, intent: ask_about}
      - {user: "I like the Kestrels, add them", intent: add, expect: {collections: {cart: []}, status: ambiguous}}
  - name: to compare them takes the list, though one was picked
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: compare them
        intent: ask_about
        expect: {meant: [{name: Rover Collar}, {name: Tuna Can}, {name: Snooze Bed}, {name: Zigzag Tunnel}]}
  - name: a slot's name tells what a bound is about
    turns:
      - *offers
      - {user: the one with a width over 30, intent: select, expect: {meant: [{name: Snooze Bed}]}}
  - name: so does a comparison
    turns:
      - *offers
      - {user: the one cheaper than 5, intent: select, expect: {meant: [{name: Tuna Can}]}}
