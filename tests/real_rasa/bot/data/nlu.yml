version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi
  - intent: select
    examples: |
      - the second
      - the cheapest
