domain: domains/german.yml
conversations:
  - name: a noun's capital does not make it a name
    turns:
      - bot: {create: [{name: Halsband}, {name: Leine}]}
      - {user: Leine, intent: select}
      - {user: ich nehme eins mit Rechnung, intent: add, expect: {collections: {cart: [{name: Leine}]}}}
