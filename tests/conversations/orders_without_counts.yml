# Orders for a bot that has no slot for a count.
domain: domains/counter.yml
conversations:
  - name: one with an extra is a second drink
    turns:
      - user: a latte with honey and one with oat milk
        intent: order
        entities: {drink: latte, extras: [honey, oat milk]}
        expect: {frames: [{drink: latte, extras: [honey], size: medium}, {drink: latte, extras: [oat milk], size: medium}]}
