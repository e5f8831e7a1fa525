# Words that no offer has: when they cast doubt on a pick, and when they do not.
domain: domains/kennel.yml
offers: &offers
  bot:
    create:
      - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
      - {name: Tuna Can, about: wet food for kittens, price: 2}
      - {name: Snooze Bed, about: a washable cushion with a warranty, price: 35}
      - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
tuna: &tuna {user: the Tuna Can, intent: select}
conversations:
  - name: a capital before a name makes it another name
    turns:
      - *offers
      - *tuna
      - {user: "add the Royal Rover Collar", intent: add, expect: {status: no_match}}
  - name: an adjective that ends the message may be part of the name
    turns:
      - *offers
      - *tuna
      - {user: "add the Rover Collar deluxe", intent: add, expect: {status: ambiguous}}
  - name: a number after a name may be part of it
    turns:
      - *offers
      - *tuna
      - {user: "how much is the Rover Collar 2?", intent: ask_about, expect: {status: ambiguous}}
  - name: an adjective before a name without an article is no part of it
    turns:
      - *offers
      - *tuna
      - {user: "add cute Rover", intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: a brand that no offer has is a miss
    turns:
      - *offers
      - *tuna
      - {user: "add the cheapest Acme dog Collar", intent: add, expect: {status: no_match}}
  - name: an unknown exception is confirmed
    turns:
      - *offers
      - *tuna
      - {user: "add everything except the hammock", intent: add, expect: {status: ambiguous}}
  - name: an unknown thing that is turned down does not matter to one pick
    turns:
      - *offers
      - *tuna
      - {user: "the second one, no ribbon", intent: add, expect: {collections: {cart: [{name: Tuna Can}]}}}
  - name: after a figure any noun will do
    turns:
      - *offers
      - *tuna
      - {user: "add the £23 gadget", intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel}]}}}
  - name: after a figure an unknown adjective is confirmed
    turns:
      - *offers
      - *tuna
      - {user: "add the £23 deluxe", intent: add, expect: {status: ambiguous}}
  - name: a switch that books is as careful as an edit
    turns:
      - *offers
      - *tuna
      - {user: "book the second deluxe", intent: select, expect: {status: ambiguous}}
  - name: a value that is asked about does not tell what is meant
    turns:
      - *offers
      - *tuna
      - {user: "is there a hammock in red?", intent: ask_about, entities: {colour: red}, expect: {status: ambiguous}}
  - name: a known word after and is no further thing
    turns:
      - *offers
      - *tuna
      - {user: "the one with a cushion and a warranty for Bella", intent: add, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: an adjective after and is no further thing
    turns:
      - *offers
      - *tuna
      - {user: "the leather one with a buckle and a shiny finish", intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: a noun without an article is no further thing
    turns:
      - *offers
      - *tuna
      - {user: "the leather one with a buckle and soft padding", intent: add, expect: {collections: {cart: [{name: Rover Collar}]}}}
  - name: a word that is turned down must fit
    turns:
      - *offers
      - *tuna
      - {user: "the cheapest, not for kittens", intent: select, expect: {status: matched, meant: [{name: Rover Collar}]}}
  - name: a question that requests nothing is about it
    turns:
      - *offers
      - *tuna
      - {user: "shipping included?", intent: select, expect: {status: matched, meant: [{name: Tuna Can}]}}
  - name: a question that requests something seeks a frame
    turns:
      - *offers
      - *tuna
      - {user: "can I have leather?", intent: select, expect: {status: matched, meant: [{name: Rover Collar}]}}
  - name: a word of the examples is asked about it, though another offer has it
    turns:
      - *offers
      - *tuna
      - {user: "is the warranty long?", intent: ask_about, expect: {status: matched, meant: [{name: Tuna Can}]}}
  - name: the examples teach a noun after a
    turns:
      - *offers
      - *tuna
      - {user: "add a present", intent: add, expect: {collections: {cart: [{name: Tuna Can}]}}}
  - name: the examples teach the noun beside an entity
    turns:
      - *offers
      - *tuna
      - {user: "add the model", intent: add, expect: {collections: {cart: [{name: Tuna Can}]}}}
  - name: the examples teach no noun after the
    turns:
      - *offers
      - *tuna
      - {user: "add the harness", intent: add, expect: {status: ambiguous}}
  - name: the examples teach no strange word after a
    turns:
      - *offers
      - *tuna
      - {user: "add a furminator", intent: add, expect: {status: ambiguous}}
  - name: the examples teach no subject
    turns:
      - *offers
      - *tuna
      - {user: "kibble is good", intent: add, expect: {status: ambiguous}}
