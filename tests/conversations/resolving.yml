# How the parts of a reference combine, under intents that may ask and under those that may not.
domain: domains/boats.yml
conversations:
  - name: a removal that cannot ask goes by a name, though a word is unexplained
    turns:
      - &boats
        bot:
          create:
            - {name: Heron Canoe, about: "cedar, built in 1994", colour: green, price: 40}
            - {name: Otter Canoe, about: "fibreglass, with an awning, built in 1998", colour: red, price: 55}
            - {name: Petrel Sloop, about: "a heated cabin, built in 2015", colour: white, price: 30}
      - {user: drop the Petrel thingy, intent: discard, expect: {status: matched}}
  - name: or by a place
    turns:
      - *boats
      - {user: drop the second wotsit, intent: discard, expect: {status: matched}}
  - name: or by a value
    turns:
      - *boats
      - {user: drop the red wotsit, intent: discard, entities: {colour: red}, expect: {status: matched}}
  - name: or by a description that is sure
    turns:
      - *boats
      - {user: drop the one with the awning, intent: discard, expect: {status: matched}}
  - name: it removes nothing if a place and a name disagree
    turns:
      - *boats
      - {user: "drop the first one, the Petrel Sloop", intent: discard, expect: {status: no_match}}
  - name: an intent that cannot ask leaves "it" for a sure description
    turns:
      - *boats
      - {user: the Heron, intent: open}
      - {user: a heated cabin sounds good, intent: open, expect: {meant: [{name: Petrel Sloop}]}}
  - name: a word that not all have stops "all of them"
    turns:
      - *boats
      - {user: compare the Heron and the Petrel, intent: ask_about}
      - {user: add both fibreglass boats, intent: add, expect: {collections: {cart: []}}}
  - name: of two lines with a name, the one that holds the value
    turns:
      - *boats
      - {user: add the Heron, intent: add}
      - {user: add the Heron for Friday, intent: add, entities: {day: Friday}}
      - user: remove the Friday Heron
        intent: remove
        entities: {day: Friday}
        expect: {collections: {cart: [{name: Heron Canoe, day: null}]}}
  - name: a name with a value that no line has is a miss
    turns:
      - *boats
      - {user: add the Heron, intent: add}
      - {user: remove the blue Heron, intent: remove, entities: {colour: blue}, expect: {status: no_match}}
  - name: a copy of what is clearly picked takes another value on top
    turns:
      - *boats
      - user: add the first one in blue
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Heron Canoe, colour: blue}]}}
  - name: values are news about all that a pointer means
    turns:
      - *boats
      - user: are the first two free on Friday?
        intent: select
        entities: {day: Friday}
        expect: {meant: [{name: Heron Canoe}, {name: Otter Canoe}]}
  - name: going back seeks a frame that has the value
    turns:
      - *boats
      - {user: the Heron, intent: select}
      - {user: the Otter, intent: select}
      - {user: go back to Lymington, intent: select, entities: {harbour: Lymington}, expect: {status: no_match}}
  - name: going back to a name may leave the list
    turns:
      - *boats
      - {user: the Petrel, intent: select}
      - {user: boats in Poole, intent: search, entities: {harbour: Poole}}
      - bot: {create: [{name: Tern Sloop, price: 90}, {name: Gannet Ketch, price: 120}]}
      - {user: the Gannet, intent: select}
      - {user: go back to the Sloop, intent: select, expect: {meant: [{name: Petrel Sloop}]}}
  - name: a name with "both" is not held to the two just compared
    turns:
      - *boats
      - {user: compare the Heron and the Petrel, intent: ask_about}
      - {user: add both canoes, intent: add, expect: {collections: {cart: [{name: Heron Canoe}, {name: Otter Canoe}]}}}
  - name: a place past the end is no day where no offer has one
    turns:
      - *boats
      - {user: the 20th, intent: select, expect: {status: no_match}}
  - name: years that stand in the texts narrow a comparison
    turns:
      - *boats
      - {user: the cheapest one from the 1990s, intent: select, expect: {meant: [{name: Heron Canoe}]}}
  - name: a description tells namesakes apart in a question
    turns:
      - *boats
      - {user: "how much is the canoe with the awning?", intent: ask_about, expect: {meant: [{name: Otter Canoe}]}}
  - name: a range that all are in does not mean "it"
    turns:
      - *boats
      - {user: the Heron, intent: select}
      - {user: the one under 100, intent: select, expect: {status: ambiguous}}
  - name: a description that seeks finds an earlier offer at once
    turns:
      - *boats
      - bot: {create: [{name: Tern Dinghy, price: 20}]}
      - {user: the kids are pestering me to see the one with the awning, intent: select, expect: {meant: [{name: Otter Canoe}]}}
  - name: a search may be copied, though never into the cart
    turns:
      - {user: boats in Poole, intent: search, entities: {harbour: Poole}}
      - {user: add it, intent: add, expect: {status: no_match}}
      - {user: do that one again, intent: repeat, expect: {status: created}}
  - name: a search does not give way to an offer for another day
    turns:
      - {user: Poole on Friday, intent: search, entities: {harbour: Poole, day: Friday}}
      - {user: Poole on Sunday, intent: search, entities: {harbour: Poole, day: Sunday}}
      - bot: {create: [{name: Tern Dinghy, harbour: Poole, day: Sunday}]}
      - {user: the one in Poole, intent: select, entities: {harbour: Poole}, expect: {status: ambiguous}}
