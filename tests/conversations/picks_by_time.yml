# Clock times and spans as people write them.
domain: domains/tickets.yml
conversations:
  - name: a time without am or pm may be in either half of the day
    turns:
      - &offers
        bot:
          create:
            - {id: a, destination: York, departs: "2027-05-03 00:30", price: £10}
            - {id: b, destination: York, departs: "2027-05-05 07:00", price: £20}
            - {id: c, destination: York, departs: "2027-05-08 12:30", price: £30}
            - {id: d, destination: York, departs: "2027-05-12 19:00", price: £40}
            - {id: e, destination: York, departs: "2027-05-20 20:15", price: £50}
      - {user: "the 8:15", intent: ask_about, expect: {meant: [{id: e}]}}
  - name: a leading zero means the morning
    turns:
      - *offers
      - {user: "the 08:15", intent: ask_about, expect: {status: ambiguous}}
  - name: so does am
    turns:
      - *offers
      - {user: "the 8:15am", intent: ask_about, expect: {status: ambiguous}}
  - name: so does the morning
    turns:
      - *offers
      - {user: "the 8:15 in the morning", intent: ask_about, expect: {status: ambiguous}}
  - name: a span of days names its month once
    turns:
      - *offers
      - {user: between 4 and 6 May, intent: ask_about, expect: {meant: [{id: b}]}}
  - name: a span of times
    turns:
      - *offers
      - {user: between 6pm and 8pm, intent: ask_about, expect: {meant: [{id: d}]}}
  - name: a number after a comparison
    turns:
      - *offers
      - {user: the cheapest two, intent: ask_about, expect: {meant: [{id: a}, {id: b}]}}
  - name: an option stays with the train that it is said of
    turns:
      - *offers
      - user: "the 7:00 in first class and the 19:00 in standard, window seat"
        intent: add
        entities: {travel_class: [first, standard], seat: window}
        expect:
          collections:
            basket:
              - {id: b, travel_class: first, seat: null}
              - {id: d, travel_class: standard, seat: window}
