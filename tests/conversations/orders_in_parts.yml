# Orders from a catalogue: a count and its parts, corrections, and changes that sound like orders.
domain: domains/cafe.yml
conversations:
  - name: one of them is among the two, even after "and"
    turns:
      - user: two lattes and one of them with vanilla
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 1}
              - {drink: latte, extras: [vanilla], quantity: 1}
  - name: one more is never among them
    turns:
      - user: "two lattes, one more with vanilla"
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 2}
              - {drink: latte, extras: [vanilla], quantity: 1}
  - name: parts after "and" divide a count that they add up to
    turns:
      - user: two lattes and one with vanilla and one with caramel
        intent: order
        entities: {drink: latte, extras: [vanilla, caramel]}
        expect:
          collections:
            order:
              - {drink: latte, extras: [vanilla], quantity: 1}
              - {drink: latte, extras: [caramel], quantity: 1}
  - name: parts after "and" that do not add up are further drinks
    turns:
      - user: three lattes and one with vanilla and one with caramel
        intent: order
        entities: {drink: latte, extras: [vanilla, caramel]}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 3}
              - {drink: latte, extras: [vanilla], quantity: 1}
              - {drink: latte, extras: [caramel], quantity: 1}
  - name: a single part after "and" is further drinks
    turns:
      - user: two lattes and two with vanilla
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 2}
              - {drink: latte, extras: [vanilla], quantity: 2}
  - name: a part that contradicts the order is a further drink
    turns:
      - user: "two large lattes, one small"
        intent: order
        entities: {size: [large, small], drink: latte}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 2}
              - {drink: latte, size: small, quantity: 1}
  - name: and so are several, though they add up
    turns:
      - user: "two large lattes, one small and one medium"
        intent: order
        entities: {size: [large, small, medium], drink: latte}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 2}
              - {drink: latte, size: small, quantity: 1}
              - {drink: latte, size: medium, quantity: 1}
  - name: unless it asks for a change
    turns:
      - user: "two large lattes, make one small"
        intent: order
        entities: {size: [large, small], drink: latte}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 1}
              - {drink: latte, size: small, quantity: 1}
  - name: a correction adds no drinks
    turns:
      - user: "two large lattes, no, three small"
        intent: order
        entities: {size: [large, small], drink: latte}
        expect: {collections: {order: [{drink: latte, size: small, quantity: 3}]}}
  - name: make me one is a further drink
    turns:
      - user: a latte and make me one with vanilla
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 1}
              - {drink: latte, extras: [vanilla], quantity: 1}
  - name: an afterthought is a further drink
    turns:
      - user: a latte and actually one with vanilla too
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 1}
              - {drink: latte, extras: [vanilla], quantity: 1}
  - name: a new count orders nothing new
    turns:
      - user: "a latte, make it two, with vanilla"
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect: {collections: {order: [{drink: latte, extras: [vanilla], quantity: 2}]}}
  - name: a large one after "and" is a second drink
    turns:
      - user: a latte with vanilla and a large one
        intent: order
        entities: {drink: latte, extras: vanilla, size: large}
        expect:
          collections:
            order:
              - {drink: latte, size: medium, extras: [vanilla], quantity: 1}
              - {drink: latte, size: large, extras: null, quantity: 1}
  - name: a large one after a comma is the same drink
    turns:
      - user: "a latte, a large one"
        intent: order
        entities: {drink: latte, size: large}
        expect: {collections: {order: [{drink: latte, size: large}]}}
  - name: a bit of an extra is no second drink
    turns:
      - user: a latte and a bit of sugar
        intent: order
        entities: {drink: latte, extras: sugar}
        expect: {collections: {order: [{drink: latte, extras: [sugar]}]}}
  - name: a part may have a further extra
    turns:
      - user: "two lattes with sugar, one with vanilla"
        intent: order
        entities: {drink: latte, extras: [sugar, vanilla]}
        expect:
          collections:
            order:
              - {drink: latte, extras: [sugar], quantity: 1}
              - {drink: latte, extras: [sugar, vanilla], quantity: 1}
  - name: the same with an extra is one more
    turns:
      - user: a latte and same again with vanilla
        intent: order
        entities: {drink: latte, extras: vanilla}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 1}
              - {drink: latte, extras: [vanilla], quantity: 1}
  - name: places need no commas
    turns:
      - user: two lattes the first one large the second one small
        intent: order
        entities: {drink: latte, size: [large, small]}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 1}
              - {drink: latte, size: small, quantity: 1}
  - name: places have sizes
    turns:
      - user: "three lattes, the first two large and the last one small"
        intent: order
        entities: {drink: latte, size: [large, small]}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 2}
              - {drink: latte, size: small, quantity: 1}
  - name: a size alone takes the drink before it
    turns:
      - {user: a tea, intent: order, entities: {drink: tea}}
      - user: a large latte and a small
        intent: order
        entities: {size: [large, small], drink: latte}
        expect:
          collections:
            order:
              - {drink: tea, size: medium, quantity: 1}
              - {drink: latte, size: large, quantity: 1}
              - {drink: latte, size: small, quantity: 1}
  - name: a count after its slot's name starts no part
    turns:
      - user: "a latte, quantity 2, vanilla"
        intent: order
        entities: {drink: latte, quantity: "2", extras: vanilla}
        expect: {collections: {order: [{drink: latte, extras: [vanilla], quantity: "2"}]}}
  - name: a counted part must add up to the total
    turns:
      - {user: "three drinks, two lattes", intent: order, entities: {drink: latte}, expect: {status: refused}}
  - name: one more thing is no total
    turns:
      - user: "one more thing, a latte and a tea"
        intent: order
        entities: {drink: [latte, tea]}
        expect: {collections: {order: [{drink: latte, quantity: 1}, {drink: tea, quantity: 1}]}}
  - name: a lone count holds after a negation
    turns:
      - user: a latte without sugar x2
        intent: order
        entities: {drink: latte, extras: sugar}
        expect: {collections: {order: [{drink: latte, quantity: 2}]}}
  - name: a drink with an article is no heading
    turns:
      - user: "a latte with vanilla. For my wife: a tea"
        intent: order
        entities: {drink: [latte, tea], extras: vanilla}
        expect: {collections: {order: [{drink: latte, extras: [vanilla]}, {drink: tea, extras: null}]}}
  - name: an apology before "also" corrects nothing
    turns:
      - user: "a tea, sorry, also a latte"
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: tea}, {drink: latte}]}}
  - name: with nothing to replace, a drink is ordered
    turns:
      - user: a tea instead of the latte
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: tea}]}}
  - name: a replacement may have a count
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: two teas instead of the latte
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: tea, quantity: 2}]}}
  - name: one extra replaces another
    turns:
      - {user: a latte with vanilla, intent: order, entities: {drink: latte, extras: vanilla}}
      - user: add sugar instead of vanilla
        intent: order
        entities: {extras: [sugar, vanilla]}
        expect: {collections: {order: [{drink: latte, extras: [sugar]}]}}
  - name: a new drink may have one extra instead of another
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: a tea with sugar instead of vanilla
        intent: order
        entities: {drink: tea, extras: [sugar, vanilla]}
        expect: {collections: {order: [{drink: latte, extras: null}, {drink: tea, extras: [sugar]}]}}
  - name: adding one with an extra is a new drink
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: add one with sugar
        intent: order
        entities: {extras: sugar}
        expect:
          collections:
            order:
              - {drink: latte, extras: null, quantity: 1}
              - {drink: latte, extras: [sugar], quantity: 1}
  - name: adding a size is a new drink
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: add a large
        intent: order
        entities: {size: large}
        expect: {collections: {order: [{drink: latte, size: medium}, {drink: latte, size: large}]}}
  - name: adding it again is more of the drink
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - {user: add it again, intent: order, expect: {collections: {order: [{drink: latte, quantity: 2}]}}}
  - name: without "add", an extra is on a new drink
    turns:
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: and a vanilla
        intent: order
        entities: {extras: vanilla}
        expect: {collections: {order: [{drink: latte, extras: null}, {drink: latte, extras: [vanilla]}]}}
  - name: another drink is like the last of its kind
    turns:
      - {user: a large latte with vanilla, intent: order, entities: {size: large, drink: latte, extras: vanilla}}
      - {user: a tea, intent: order, entities: {drink: tea}}
      - user: "another latte, but small"
        intent: order
        entities: {drink: latte, size: small}
        expect:
          collections:
            order:
              - {drink: latte, size: large, extras: [vanilla], quantity: 1}
              - {drink: tea, size: medium, extras: null, quantity: 1}
              - {drink: latte, size: small, extras: [vanilla], quantity: 1}
  - name: another of a size is like the last of that size
    turns:
      - {user: a large latte, intent: order, entities: {size: large, drink: latte}}
      - {user: a small tea, intent: order, entities: {size: small, drink: tea}}
      - user: another large
        intent: order
        entities: {size: large}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 2}
              - {drink: tea, size: small, quantity: 1}
  - name: another drink is not like one that is turned down
    turns:
      - {user: a large latte, intent: order, entities: {size: large, drink: latte}}
      - {user: a small latte, intent: order, entities: {size: small, drink: latte}}
      - user: "another latte, not small"
        intent: order
        entities: {drink: latte, size: small}
        expect:
          collections:
            order:
              - {drink: latte, size: large, quantity: 2}
              - {drink: latte, size: small, quantity: 1}
  - name: a size is turned down for one drink only
    turns:
      - {user: a large tea, intent: order, entities: {size: large, drink: tea}}
      - user: "another tea and a latte, not large"
        intent: order
        entities: {drink: [tea, latte], size: large}
        expect:
          collections:
            order:
              - {drink: tea, size: large, quantity: 2}
              - {drink: latte, size: medium, quantity: 1}
  - name: what is turned down need not be in the catalogue
    turns:
      - user: a latte but not with nutmeg
        intent: order
        entities: {drink: latte}
        expect: {collections: {order: [{drink: latte}]}}
  - name: a name before the article is no part of the drink
    turns:
      - user: get Priya a latte
        intent: order
        entities: {drink: latte}
        expect: {collections: {order: [{drink: latte}]}}
