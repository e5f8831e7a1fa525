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
  - name: an unknown name is a further thing without a comma too
    turns:
      - *offers
      - {user: add the rover the Zorblax, intent: add, expect: {collections: {cart: []}}}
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
      - {user: "the Kestrel, no velcro, the Tuna", intent: add, expect: {collections: {cart: []}, status: ambiguous}}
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
      - user: "add the cheaper of the Rover and the Tuna, and the Kestrel"
        intent: add
        expect: {collections: {cart: []}, status: ambiguous}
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
      - user: "add the cheapest, the Kestrel and the Zigzag"
        intent: add
        expect: {collections: {cart: []}, status: ambiguous}
  - name: a comma lists unlike things if an and follows
    turns:
      - *offers
      - user: "the Tuna, the last one and the Kestrel"
        intent: add
        expect: {collections: {cart: []}, question: {options: [Rover Collar, Snooze Bed]}}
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
      - user: add them if that is ok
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
      - {user: width under 5, intent: select, expect: {meant: [{name: Rover Collar}]}}
  - name: so does a comparison
    turns:
      - *offers
      - {user: the one cheaper than 5, intent: select, expect: {meant: [{name: Tuna Can}]}}
  - name: both of two names are two things
    turns:
      - *offers
      - user: add both of the Rover and the Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: of joins no two names
    turns:
      - *offers
      - {user: add the Kestrel version of the Rover, intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: a count in a change belongs to the name after it
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: I need 2 rover 3 snooze
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Tuna Can, quantity: 1}, {name: Snooze Bed, quantity: 3}]}}
  - name: a brand in a remark is no further thing
    turns:
      - *offers
      - user: "how wide is the Rover? I have always trusted Kestrel"
        intent: ask_about
        expect: {meant: [{name: Rover Collar}]}
  - name: a complaint does not list it
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: that is too small and the Snooze is better
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed}]}}
  - name: a value after a count still describes the same thing
    turns:
      - *offers
      - user: "two Kestrels, wool"
        intent: add
        entities: {material: wool}
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: a name with a value does not describe the next name
    turns:
      - *offers
      - user: "the wool Kestrel, the Zigzag"
        intent: add
        entities: {material: wool}
        expect: {collections: {cart: [{name: Snooze Bed}, {name: Zigzag Tunnel}]}}
  - name: a correction drops a value
    turns:
      - *offers
      - user: "wool, sorry, the Zigzag"
        intent: add
        entities: {material: wool}
        expect: {collections: {cart: [{name: Zigzag Tunnel}]}}
  - name: a choice may go on after a comma
    turns:
      - *offers
      - user: "which is cheapest, the Snooze or the Zigzag, or the Rover?"
        intent: ask_about
        expect: {meant: [{name: Rover Collar}]}
  - name: two questions name two things
    turns:
      - *offers
      - user: "how wide is the Rover? The Snooze?"
        intent: ask_about
        expect: {meant: [{name: Rover Collar}, {name: Snooze Bed}]}
  - name: an exception beside a comparison does not mean all the rest
    turns:
      - *offers
      - user: "how much is the cheapest of all but the Tuna?"
        intent: ask_about
        expect: {meant: [{name: Rover Collar}]}
  - name: nor does one beside a name
    turns:
      - *offers
      - {user: "a Kestrel, anything but the Tuna", intent: add, expect: {collections: {cart: []}, status: ambiguous}}
  - name: nor does only without an exception
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: remove only the wool one or the nylon one
        intent: remove
        entities: [{entity: material, value: wool}, {entity: material, value: nylon}]
        expect: {collections: {cart: [{name: Rover Collar}, {name: Tuna Can}, {name: Snooze Bed}]}}
  - name: a removal does not take the line that it compares with
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - user: remove the one that is cheaper than the Snooze
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar}, {name: Tuna Can}, {name: Snooze Bed}]}, status: no_match}
