# With `read_text: false`, only entities and pointers pick a frame.
domain: domains/unread.yml
conversations:
  - name: an unknown word casts no doubt
    turns:
      - &offers
        bot:
          create:
            - {name: River Cruise, about: by boat, price: 20, date: 2027-05-02}
            - {name: Castle Visit, about: on foot, price: 12, date: 2027-05-09}
      - {user: the first, intent: select}
      - {user: show me the Zorblax, intent: select, expect: {meant: [{name: River Cruise}], status: matched}}
  - name: a comparison tells the slot of its bound
    turns:
      - *offers
      - {user: the one cheaper than 15, intent: select, expect: {meant: [{name: Castle Visit}]}}
  - name: a place in digits is no day
    turns:
      - *offers
      - {user: the 2nd, intent: select, expect: {meant: [{name: Castle Visit}], question: null}}
  - name: a word of a description is no further thing
    turns:
      - *offers
      - {user: "the second, or the boat", intent: ask_about, expect: {meant: [{name: Castle Visit}], question: null}}
