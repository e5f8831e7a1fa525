version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - Sam
  - intent: select
    examples: |
      - the second
      - the cheapest
