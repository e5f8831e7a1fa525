# An edit stops if it would lose some of its words, or if they ask for another edit than the NLU says.
domain: domains/clothes.yml
conversations:
  - name: an unknown thing is no further colour of the thing before it
    turns:
      - &offers
        bot:
          create:
            - {name: Poplin Shirt, about: smooth cotton, price: 55}
            - {name: Velvet Jacket, about: one button, price: 119}
      - {user: a white Poplin and a red scarf, intent: add, entities: {colour: [white, red]}, expect: &miss {status: no_match}}
      - {user: "two scarves, one white and one red", intent: add, entities: {colour: [white, red]}, expect: *miss}
  - name: an unknown option is not left out
    turns:
      - *offers
      - {user: the jacket in mauve, intent: add, expect: *miss}
      - {user: "two jackets, one mauve and one red", intent: add, entities: {colour: red}, expect: *miss}
  - name: an unknown thing is not swapped in, changed or kept
    turns:
      - *offers
      - &cart {user: five jackets and the Poplin, intent: add}
      - {user: swap one of the jackets for a scarf, intent: change, expect: *miss}
      - {user: "for the scarves, make it four", intent: change, expect: {status: ambiguous}}
      - user: "keep the scarves and remove the rest"
        intent: remove
        expect: {collections: {cart: [{name: Velvet Jacket, quantity: 5}, {name: Poplin Shirt}]}}
  - name: words of changing or removing add nothing
    turns:
      - *offers
      - *cart
      - {user: make the jackets red, intent: add, entities: {colour: red}, expect: *miss}
      - {user: could the jackets be red, intent: add, entities: {colour: red}, expect: *miss}
      - {user: take the jackets out, intent: add, expect: *miss}
      - {user: one jacket fewer, intent: add, expect: *miss}
      - {user: clear the lot, intent: add, expect: *miss}
  - name: words of changing or adding remove nothing
    turns:
      - *offers
      - *cart
      - {user: two more jackets, intent: remove, expect: *miss}
      - {user: reduce the jackets to 3, intent: remove, entities: {quantity: 3}, expect: *miss}
      - {user: "3 jackets, not 5", intent: remove, entities: {quantity: [3, 5]}, expect: *miss}
  - name: words of adding or removing set no count
    turns:
      - *offers
      - *cart
      - {user: add it in red, intent: change, entities: {colour: red}, expect: *miss}
      - {user: take two of the jackets off, intent: change, expect: *miss}
  - name: the option that is replaced finds its line, without a comma too
    turns:
      - *offers
      - {user: five jackets and a blue Poplin, intent: add, entities: {colour: blue}}
      - {user: remove two of the jackets, intent: remove}
      - user: not blue red
        intent: change
        entities: {colour: [blue, red]}
        expect: {collections: {cart: [{name: Velvet Jacket, colour: null}, {name: Poplin Shirt, colour: red}]}}
  - name: a count is divided without commas too
    turns:
      - *offers
      - user: two of the jackets one large one small
        intent: add
        entities: {size: [large, small]}
        expect: {collections: {cart: [{size: large, quantity: 1}, {size: small, quantity: 1}]}}
  - name: a removal is no answer to "which one shall I add?"
    turns:
      - *offers
      - *cart
      - {user: add, intent: add, expect: {status: ambiguous}}
      - {user: "I don't want the jackets anymore", intent: remove, expect: {collections: {cart: [{name: Poplin Shirt}]}}}
