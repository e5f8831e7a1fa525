# Orders from a catalogue, as people say them.
domain: domains/cafe.yml
latte: &latte {user: a latte with caramel, intent: order, entities: {drink: latte, extras: caramel}}
tea: &tea {user: a small tea with sugar, intent: order, entities: {drink: tea, size: small, extras: sugar}}
conversations:
  - name: a swap of options takes the old one off
    turns:
      - *latte
      - user: swap the caramel for vanilla
        intent: change
        entities: {extras: [caramel, vanilla]}
        expect: {collections: {order: [{drink: latte, extras: [vanilla]}]}}
  - name: a verb in two parts takes an option off
    turns:
      - *tea
      - *latte
      - user: leave the sugar out of the tea
        intent: change
        entities: {extras: sugar, drink: tea}
        expect: {collections: {order: [{drink: tea, extras: null}, {drink: latte, extras: [caramel]}]}}
  - name: what a line lacks picks it
    turns:
      - {user: a tea, intent: order, entities: {drink: tea}}
      - *tea
      - user: make the one without sugar large
        intent: change
        entities: {extras: sugar, size: large}
        expect: {collections: {order: [{size: large, extras: null}, {size: small, extras: [sugar]}]}}
  - name: a value before the word for the thing picks the line
    turns:
      - *tea
      - *latte
      - {user: cancel the small drink, intent: cancel, entities: {size: small}, expect: {collections: {order: [{drink: latte}]}}}
  - name: a drink that is turned down is never written
    turns:
      - *tea
      - *latte
      - user: no tea actually
        intent: change
        entities: {drink: tea}
        expect: {collections: {order: [{drink: tea}, {drink: latte}]}}
  - name: the person who orders is no drink
    turns:
      - user: My husband will have a large latte, he never sleeps anyway
        intent: order
        entities: {size: large, drink: latte}
        expect: {collections: {order: [{drink: latte, size: large}]}}
  - name: an unknown thing with a purpose is not the last drink again
    turns:
      - *latte
      - {user: can i get a receipt for expenses, intent: order, expect: {status: no_match}}
  - name: an unknown option after a measure is not dropped
    turns:
      - {user: a tea with a splash of milk, intent: order, entities: {drink: tea}, expect: {status: no_match}}
  - name: a heading before a colon orders nothing
    turns:
      - user: "I need lattes for the office: 4 large lattes and a tea"
        intent: order
        entities: {drink: [latte, latte, tea], size: large}
        expect: {collections: {order: [{drink: latte, size: large, quantity: 4}, {drink: tea, quantity: 1}]}}
  - name: an order with a count does not answer a question
    turns:
      - *latte
      - {user: remove, intent: cancel, expect: {status: ambiguous}}
      - user: five teas
        intent: order
        entities: {drink: tea}
        expect: {collections: {order: [{drink: latte}, {drink: tea, quantity: 5}]}}
  - name: a correction orders one drink
    turns:
      - user: A tea. Actually no, a latte
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: latte}]}}
  - name: an option alone goes onto the last drink
    turns:
      - *latte
      - user: add sugar
        intent: order
        entities: {extras: sugar}
        expect: {collections: {order: [{drink: latte, extras: [caramel, sugar], quantity: 1}]}}
  - name: a button orders a drink that is on a line already
    turns:
      - *tea
      - user: '/order{"drink": "tea", "size": "large"}'
        intent: order
        entities: {drink: tea, size: large}
        expect: {status: created}
  - name: denying a drink cancels no other
    turns:
      - *tea
      - {user: a latte, intent: order, entities: {drink: latte}}
      - user: she isn't having the latte
        intent: cancel
        entities: {drink: latte}
        expect: {status: no_match}
  - name: turning down the drink just ordered replaces it
    turns:
      - *tea
      - user: no wait, not a tea, a latte
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: latte}]}}
  - name: one drink instead of another is a change, though it was taken for an order
    turns:
      - *tea
      - user: a latte instead of the tea
        intent: order
        entities: {drink: [latte, tea]}
        expect: {collections: {order: [{drink: latte}]}}
  - name: another drink is like the last of its kind
    turns:
      - *latte
      - *tea
      - user: another latte
        intent: order
        entities: {drink: latte}
        expect: {collections: {order: [{drink: latte, extras: [caramel], quantity: 2}, {drink: tea}]}}
  - name: a change that was taken for an order adds nothing
    turns:
      - *tea
      - {user: turn the tea into a latte, intent: order, entities: {drink: [tea, latte]}, expect: {status: no_match}}
      - {user: no tea, intent: order, entities: {drink: tea}, expect: {status: no_match}}
  - name: what stands before "cancel the rest" stays
    turns:
      - *tea
      - *latte
      - user: just the tea please, cancel the rest
        intent: cancel
        entities: {drink: tea}
        expect: {collections: {order: [{drink: tea}]}}
  - name: a drink that someone hates is not ordered
    turns:
      - user: a tea for my mum, she hates latte
        intent: order
        entities: {drink: [tea, latte]}
        expect: {collections: {order: [{drink: tea}]}}
  - name: the same for another person is a second drink
    turns:
      - user: a latte for me and the same for my wife
        intent: order
        entities: {drink: latte}
        expect: {collections: {order: [{drink: latte, quantity: 2}]}}
  - name: skipping an option takes it off
    turns:
      - *latte
      - user: skip the caramel
        intent: change
        entities: {extras: caramel}
        expect: {collections: {order: [{drink: latte, extras: null}]}}
  - name: a value that picks no line is not written
    turns:
      - *latte
      - user: cancel the vanilla one
        intent: change
        entities: {extras: vanilla}
        expect: {collections: {order: [{drink: latte, extras: [caramel]}]}}
  - name: an option that comes with an answer is written too
    turns:
      - *latte
      - *tea
      - bot: {show: order}
      - {user: thanks, intent: thanks}
      - {user: make hers large, intent: change, entities: {size: large}, expect: {status: ambiguous}}
      - user: the latte with sugar
        intent: change
        entities: {drink: latte, extras: sugar}
        expect: {collections: {order: [{drink: latte, size: large, extras: [caramel, sugar]}, {drink: tea}]}}
  - name: an order that leaves a choice or a number open changes nothing
    turns:
      - {user: a latte or a tea, intent: order, entities: {drink: [latte, tea]}, expect: &no_order {collections: {order: []}}}
      - {user: two or three lattes, intent: order, entities: {drink: latte}, expect: *no_order}
      - {user: latte 2 tea 3, intent: order, entities: {drink: [latte, tea]}, expect: *no_order}
  - name: '"both large" is said of two drinks'
    turns:
      - user: latte and tea, both large
        intent: order
        entities: {drink: [latte, tea], size: large}
        expect: {collections: {order: [{drink: latte, size: large}, {drink: tea, size: large}]}}
  - name: or of the two that stand before it
    turns:
      - user: a latte and two teas, both large
        intent: order
        entities: {drink: [latte, tea], size: large}
        expect: {collections: {order: [{drink: latte, size: medium}, {drink: tea, size: large, quantity: 2}]}}
  - name: a drink without a count heads its parts
    turns:
      - user: lattes, two small and one large
        intent: order
        entities: {drink: latte, size: [small, large]}
        expect: {collections: {order: [{size: small, quantity: 2}, {size: large, quantity: 1}]}}
