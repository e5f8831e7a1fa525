# Changes where the domain tells neither the facts from the options, nor which slot holds the thing.
domain: domains/stall.yml
conversations:
  - name: a swap leaves the old offer's values behind
    turns:
      - &offers
        bot:
          create:
            - {product: Mug, brand: Kiln}
            - {product: Teapot}
            - {product: Jug, colour: blue}
      - &add_mug {user: add the mug, intent: add, entities: {product: mug}}
      - user: swap the mug for the teapot
        intent: change
        entities: [{entity: product, value: mug}, {entity: product, value: teapot}]
        expect: {status: matched, collections: {cart: [{product: Teapot, brand: null}]}}
  - name: the new offer's own values prevail
    turns:
      - *offers
      - *add_mug
      - {user: add the teapot, intent: add, entities: {product: teapot}}
      - {user: make it red, intent: change, entities: [{entity: colour, value: red, role: new}]}
      - user: swap the teapot for the jug
        intent: change
        entities: [{entity: product, value: teapot}, {entity: product, value: jug}]
        expect: {status: matched, collections: {cart: [{product: Mug}, {product: Jug, colour: blue}]}}
  - name: another offer under discussion lends nothing
    turns:
      - *offers
      - *add_mug
      - {user: the mug, intent: select, entities: {product: mug}}
      - user: the same again for the teapot
        intent: add
        entities: {product: teapot}
        expect: {status: created, collections: {cart: [{product: Mug}, {product: Teapot, brand: null, colour: null}]}}
  - name: a search is no answer
    turns:
      - *offers
      - {user: add one, intent: add}
      - user: I want a jug
        intent: search
        entities: {product: jug}
        expect: {status: matched, collections: {cart: []}}
  - name: a question may copy a search
    turns:
      - *offers
      - {user: something in red, intent: search, entities: {colour: red}}
      - user: what else do you have
        intent: search_again
        expect: {status: created, collections: {cart: []}}
  - name: a noun after a pointer picks
    turns:
      - &small_mug {user: a small mug, intent: order, entities: {size: small, product: mug}}
      - &large_mug {user: a large mug, intent: order, entities: {size: large, product: mug}}
      - &two_teapots {user: two teapots, intent: order, entities: {product: teapot}}
      - user: make both teapots large
        intent: change
        entities: {product: teapot, size: large}
        expect:
          status: matched
          collections: {cart: [{product: mug}, {product: mug}, {product: teapot, size: large, quantity: 2}]}
  - name: an adjective after one is a change
    turns:
      - *small_mug
      - *large_mug
      - *two_teapots
      - user: make the third large in red
        intent: change
        entities: {size: large, colour: red}
        expect:
          status: matched
          collections:
            cart:
              - {product: mug}
              - {product: mug}
              - {product: teapot, size: large, colour: red, quantity: 2}
  - name: an intent without frame settings may confirm in a sentence
    turns:
      - *offers
      - *add_mug
      - {user: "is the mug any good?", intent: remove, entities: {product: mug}}
      - user: "yes, I want the mug gone"
        intent: affirm
        entities: {product: mug}
        expect: {status: matched, collections: {cart: []}}
