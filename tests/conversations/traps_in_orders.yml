# Changes that an NLU takes for new orders, and negations beside another thing.
domain: domains/cafe.yml
conversations:
  - name: a negation ends before the next thing
    turns:
      - user: a latte not large and another tea
        intent: order
        entities: {drink: [latte, tea], size: large}
        expect: {collections: {order: [{drink: latte, size: medium}, {drink: tea}]}}
  - name: an order removes nothing
    turns:
      - &latte {user: a latte with sugar, intent: order, entities: {drink: latte, extras: sugar}}
      - user: remove the latte and add a tea
        intent: order
        entities: {drink: [latte, tea]}
        expect: &unchanged {status: no_match, collections: {order: [{drink: latte, quantity: 1}]}}
  - name: and changes no thing by its name
    turns:
      - *latte
      - {user: make the latte large, intent: order, entities: {drink: latte, size: large}, expect: *unchanged}
  - name: a list cannot hold two of an extra
    turns:
      - *latte
      - {user: add two sugars, intent: order, entities: {extras: sugar}, expect: *unchanged}
  - name: an extra that is turned down comes off the line
    turns:
      - *latte
      - user: no sugar
        intent: order
        entities: {extras: sugar}
        expect: {collections: {order: [{drink: latte, extras: null, quantity: 1}]}}
  - name: '"with no" picks as "without" does'
    turns:
      - {user: a tea, intent: order, entities: {drink: tea}}
      - *latte
      - user: make the one with no sugar large
        intent: change
        entities: {extras: sugar, size: large}
        expect: {collections: {order: [{drink: tea, size: large}, {drink: latte, extras: [sugar]}]}}
  - name: a thing after "and" picks its own line, without "the"
    turns:
      - *latte
      - {user: a tea with sugar, intent: order, entities: {drink: tea, extras: sugar}}
      - user: make latte large and tea without sugar
        intent: change
        entities: {drink: [latte, tea], size: large, extras: sugar}
        expect: {collections: {order: [{drink: latte, size: large, extras: [sugar]}, {drink: tea, extras: null}]}}
  - name: '"no" after a refused thing starts afresh'
    turns:
      - *latte
      - user: a tea instead of the latte no sugar
        intent: change
        entities: {drink: [tea, latte], extras: sugar}
        expect: {collections: {order: [{drink: tea, extras: null}]}}
  - name: a thing that no line has is not written over another
    turns:
      - *latte
      - {user: "the latte and the tea, two of each", intent: change, entities: {drink: [latte, tea]}, expect: *unchanged}
