# Which slot a number is about, and which offers it leaves.
domain: domains/trips.yml
conversations:
  - name: the unit names the slot
    turns:
      - bot: {create: [{name: Alder, nights: 2, days: 3}, {name: Beech, nights: 3, days: 4}]}
      - {user: "the one with 3 nights", intent: select, expect: {status: matched, meant: [{name: Beech}]}}
  - name: a comparison names the slot
    turns:
      - bot: {create: [{name: Alder, price: 3, stars: 5}, {name: Beech, price: 9, stars: 2}]}
      - {user: "the one cheaper than 4", intent: select, expect: {status: matched, meant: [{name: Alder}]}}
  - name: a slot that only one offer has counts
    turns:
      - bot:
          create:
            - {name: Alder, price: 100}
            - {name: Beech, price: 200}
            - {name: Cedar, price: 300}
            - {name: Dune, price: 400, deposit: "$50"}
            - {name: Elm, price: 500}
      - {user: "the one with the $50 deposit", intent: select, expect: {status: matched, meant: [{name: Dune}]}}
  - name: a price may start with letters
    turns:
      - bot: {create: [{name: Alder, price: "Rs. 900"}, {name: Beech, price: "Rs. 1,500"}]}
      - {user: "the one under 1000", intent: select, expect: {status: matched, meant: [{name: Alder}]}}
  - name: a price in another currency may be in the range
    turns:
      - bot: {create: [{name: Alder, price: "$80"}, {name: Beech, price: "€70"}, {name: Cedar, price: "$200"}]}
      - {user: "the one under $100", intent: select, expect: {question: {options: [Alder, Beech]}}}
  - name: a price that cannot be read may be in the range
    turns:
      - bot: {create: [{name: Alder, price: "$80"}, {name: Beech, price: "$60-120"}, {name: Cedar, price: "$200"}]}
      - {user: "the one under $100", intent: select, expect: {question: {options: [Alder, Beech]}}}
  - name: the size of a number tells the slot
    turns:
      - bot: {create: [{name: Alder, price: 900, stars: 3}, {name: Beech, price: 600, stars: 5}]}
      - {user: "the one over 4", intent: select, expect: {status: matched, meant: [{name: Beech}]}}
  - name: prices may look like years
    turns:
      - bot: {create: [{name: Alder, price: 1800}, {name: Beech, price: 2000}]}
      - {user: "the one between 1000 and 1900", intent: select, expect: {status: matched, meant: [{name: Alder}]}}
  - name: years that no offer is from are a miss
    turns:
      - bot: {create: [{name: Alder, built: 1990}, {name: Beech, built: 2005}]}
      - {user: "the one between 1950 and 1960", intent: select, expect: {status: no_match}}
  - name: under 10 is no time of day
    turns:
      - bot: {create: [{name: Alder, price: 30, departs: "9am"}, {name: Beech, price: 50, departs: "6pm"}]}
      - {user: "anything under 10?", intent: select, expect: {status: no_match}}
  - name: money is no time of day
    turns:
      - bot: {create: [{name: Alder, price: 80, departs: "9am"}, {name: Beech, price: 200, departs: "6pm"}]}
      - {user: "the one between $5 and $7", intent: select, expect: {status: no_match}}
  - name: a number past 24 is no time of day
    turns:
      - bot: {create: [{name: Alder, price: 90, departs: "9am"}, {name: Beech, price: 150, departs: "9pm"}]}
      - {user: "the one between 20 and 40", intent: select, expect: {status: no_match}}
  - name: two small numbers may be times of day
    turns:
      - bot: {create: [{name: Alder, price: 30, departs: "9am"}, {name: Beech, price: 50, departs: "6pm"}]}
      - {user: "the one between 5 and 7", intent: select, expect: {status: matched, meant: [{name: Beech}]}}
  - name: a range does not run from the morning to the evening
    turns:
      - bot:
          create:
            - {name: Alder, departs: "6:50"}
            - {name: Beech, departs: "12:00"}
            - {name: Cedar, departs: "22:00"}
      - {user: "the one between 7 and 9", intent: select, expect: {status: no_match}}
  - name: a rough time is in the half of the day that has an offer near it
    turns:
      - bot:
          create:
            - {name: Alder, departs: "6:15"}
            - {name: Beech, departs: "12:00"}
            - {name: Cedar, departs: "19:00"}
      - {user: "the one around 6", intent: select, expect: {status: matched, meant: [{name: Alder}]}}
  - name: a range may run past noon
    turns:
      - bot: {create: [{name: Alder, departs: "12:00"}, {name: Beech, departs: "21:00"}]}
      - {user: "between 11:30 and 1:30", intent: select, expect: {status: matched, meant: [{name: Alder}]}}
  - name: a slot that is true or false describes, beside a new value
    turns:
      - bot: {create: [{name: Alder, pool: true}, {name: Beech, pool: false}]}
      - {user: "the one with a pool, for 2 guests", intent: select, entities: {guests: 2}, expect: {meant: [{name: Alder}]}}
  - name: the year of a date is no price
    turns:
      - bot:
          create:
            - {name: Alder, price: 900, departs: "9 June 2027"}
            - {name: Beech, price: 2500, departs: "2 April 2027"}
      - user: the one before 5 May
        intent: select
        entities: [{entity: date, value: 2027-05-05, start: 15, end: 20}]
        expect: {meant: [{name: Beech}]}
  - name: a switch to the other one leaves the active frame
    turns:
      - bot: {create: [{name: Alder, price: 80}, {name: Beech, price: 90}]}
      - {user: Alder, intent: select}
      - {user: "how much is Beech?", intent: ask_about}
      - {user: the other one, intent: select, expect: {meant: [{name: Beech}]}}
  - name: a removal of the other one spares what was just talked about
    turns:
      - bot: {create: [{name: Alder, price: 80}, {name: Beech, price: 90}]}
      - {user: Alder, intent: select}
      - {user: "how much is Beech?", intent: ask_about}
      - {user: remove the other one, intent: remove, expect: {frames: [{}, {name: Beech, price: 90}]}}
