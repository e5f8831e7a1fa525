domain: domains/order.yml
conversations:
  - name: numbers in words stay with their item
    turns:
      - user: a funghi for two and a cola
        intent: add
        entities: [{entity: dish, value: funghi}, {entity: quantity, value: 2}, {entity: dish, value: cola}]
        expect: {frames: [{dish: funghi, quantity: 2}, {dish: cola, quantity: 1}]}
  - name: a value without a group joins the group beside it
    turns:
      - user: a cola and 3 funghi
        intent: add
        entities: [{entity: dish, value: cola, group: 1}, {entity: quantity, value: 3}, {entity: dish, value: funghi, group: 2}]
        expect: {frames: [{dish: cola, quantity: 1}, {dish: funghi, quantity: 3}]}
  - name: an "and" inside a value or between extras splits nothing
    turns:
      - user: a latte with honey and cinnamon and large fish and chips
        intent: add
        entities: {dish: [latte, fish and chips], extra: [honey, cinnamon], size: large}
        expect: {frames: [{dish: latte, quantity: 1, extras: [honey, cinnamon]}, {dish: fish and chips, size: large, quantity: 1}]}
  - name: the same dish twice is two orders, and both can go at once
    turns:
      - {user: a soup, intent: add, entities: {dish: soup}}
      - {user: a cola and a cola, intent: add, entities: {dish: [cola, cola]}, expect: {refs: [1, 2]}}
      - {user: cancel both, intent: cancel_item, expect: {frames: [{dish: soup, quantity: 1}], current: 0, refs: []}}
  - name: a reference fills, takes off a list, and overwrites nothing
    turns:
      - {user: a small latte with oat milk and honey, intent: add, entities: {size: small, dish: latte, extra: [oat milk, honey]}}
      - {user: a cola, intent: add, entities: {dish: cola}}
      - {user: 3 of the latte, intent: change_item, entities: {quantity: 3, dish: latte}}
      - {user: the large latte, intent: change_item, entities: {size: large, dish: latte}}
      - {user: the latte with soy milk, intent: change_item, entities: {dish: latte, extra: soy milk}}
      - user: no honey in the latte
        intent: change_item
        entities: [{entity: extra, value: honey, role: not}, {entity: dish, value: latte}]
        expect: {frames: [{dish: latte, size: small, quantity: 3, extras: [oat milk]}, {dish: cola, quantity: 1}], current: 0}
  - name: removing needs every value to fit
    turns:
      - {user: a small latte, intent: add, entities: {size: small, dish: latte}}
      - {user: cancel the large latte, intent: cancel_item, entities: {size: large, dish: latte}, expect: {status: no_match}}
      - {user: cancel the chai latte, intent: cancel_item, entities: {dish: chai latte}, expect: {status: no_match}}
