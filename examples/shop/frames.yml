version: 1
runs_in: rasa
policy: actions/backend.py:ShopPolicy
actions_may_edit: true  # placing an order empties the cart
key: sku                # a product that is found again keeps its frame
collections:
  cart: {words: [cart, basket], count: quantity}
frame_slots: [product, sku, about, price, quantity, category: {carry_over: true, fixed: true}, keywords]
roles:
  search: search
  more: search
  select: select
  ask_about: ask
  add: add
  add_and_check_out: add
  change: change
  remove: remove
  undo: undo
  nlu_fallback: mention  # a product's name alone is no word that the NLU knows, but it still finds its frame
