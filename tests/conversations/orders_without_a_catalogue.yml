# Orders in which the words alone tell which value is the thing.
domain: domains/diner.yml
conversations:
  - name: a dish that reads like an adjective is still the thing
    turns:
      - user: "two flat white, one mocha"
        intent: order
        entities: {dish: [flat white, mocha]}
        expect: {collections: {order: [{dish: flat white, quantity: 2}, {dish: mocha, quantity: 1}]}}
  - name: an extra is never the thing
    turns:
      - user: "two burgers no onions, one with cheese"
        intent: order
        entities: {dish: burger, extras: [onions, cheese]}
        expect:
          collections:
            order:
              - {dish: burger, extras: null, quantity: 1}
              - {dish: burger, extras: [cheese], quantity: 1}
  - name: a part may turn down an extra
    turns:
      - user: "two pizzas with ham, one without ham"
        intent: order
        entities: {dish: pizza, extras: [ham, ham]}
        expect:
          collections:
            order:
              - {dish: pizza, extras: [ham], quantity: 1}
              - {dish: pizza, extras: null, quantity: 1}
  - name: a part may turn down an option
    turns:
      - user: "two oat lattes, one without oat"
        intent: order
        entities: {milk: [oat, oat], dish: latte}
        expect: {collections: {order: [{dish: latte, milk: oat, quantity: 1}, {dish: latte, milk: null, quantity: 1}]}}
  - name: a counted thing in another slot has its own parts
    turns:
      - user: "a pizza and two cokes, one small and one large"
        intent: order
        entities: {dish: pizza, drink: coke, size: [small, large]}
        expect:
          collections:
            order:
              - {dish: pizza, drink: null, size: null, quantity: 1}
              - {dish: null, drink: coke, size: small, quantity: 1}
              - {dish: null, drink: coke, size: large, quantity: 1}
  - name: a thing without a count is no part
    turns:
      - user: two large pizzas and a small coke
        intent: order
        entities: {size: [large, small], dish: pizza, drink: coke}
        expect:
          collections:
            order:
              - {dish: pizza, drink: null, size: large, quantity: 2}
              - {dish: null, drink: coke, size: small, quantity: 1}
  - name: the value after "with" stays with its dish
    turns:
      - user: a latte with oat large mocha
        intent: order
        entities: {dish: [latte, mocha], milk: oat, size: large}
        expect: {collections: {order: [{dish: latte, size: null, milk: oat}, {dish: mocha, size: large, milk: null}]}}
  - name: a dish twice with "and" is two
    turns:
      - user: cola and cola
        intent: order
        entities: {dish: [cola, cola]}
        expect: {collections: {order: [{dish: cola, quantity: 2}]}}
  - name: a dish twice with an article is two
    turns:
      - user: "a cola, a cola"
        intent: order
        entities: {dish: [cola, cola]}
        expect: {collections: {order: [{dish: cola, quantity: 2}]}}
  - name: another of a new dish is like no line
    turns:
      - {user: a large latte, intent: order, entities: {size: large, dish: latte}}
      - user: another cola
        intent: order
        entities: {dish: cola}
        expect:
          collections:
            order:
              - {dish: latte, size: large, quantity: 1}
              - {dish: cola, size: null, quantity: 1}
  - name: the bot's examples explain a word
    turns:
      - user: a burger and a bag
        intent: order
        entities: {dish: burger}
        expect: {collections: {order: [{dish: burger}]}}
  - name: an extra is added to the last line
    turns:
      - {user: a burger, intent: order, entities: {dish: burger}}
      - user: add cheese
        intent: order
        entities: {extras: cheese}
        expect: {collections: {order: [{dish: burger, extras: [cheese]}]}}
