# A count stays with the name that it was said with, and a name that the cart lacks changes nothing.
domain: domains/shop.yml
page: &page {bot: {create: [{sku: a1, product: Aria}, {sku: b1, product: Borea}, {sku: c1, product: Calma}]}}
two_lines: &two_lines {user: add aria and borea, intent: add}
conversations:
  - name: a count and an article
    turns:
      - *page
      - user: two arias and a calma
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Aria, quantity: 2}, {product: Calma, quantity: 1}]}}
  - name: an article and two counts
    turns:
      - *page
      - user: ok, a borea, 3 calmas and 2 arias, thanks
        intent: add
        entities: {quantity: [3, 2]}
        expect: {collections: {cart: [{product: Borea, quantity: 1}, {product: Calma, quantity: 3}, {product: Aria, quantity: 2}]}}
  - name: names that the cart lacks
    turns:
      - *page
      - *two_lines
      - {user: remove the calma, intent: remove, expect: {status: no_match}}
      - {user: remove the Dell, intent: remove, expect: {status: no_match}}
      - {user: remove all the dells, intent: remove, expect: {status: no_match}}
      - {user: make the calma 3, intent: change, entities: {quantity: 3}, expect: {status: no_match}}
      - {user: remove the dell, intent: remove, expect: {status: ambiguous}}
  - name: each, and everything but
    turns:
      - *page
      - *two_lines
      - {user: 2 of each, intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{quantity: 2}, {quantity: 2}]}}}
      - {user: remove everything except the aria, intent: remove, expect: {collections: {cart: [{product: Aria}]}}}
      - {user: empty my cart, intent: remove, expect: {collections: {cart: []}}}
