version: "3.1"

nlu:
  - lookup: drink
    examples: |
      - americano
      - americanos
      - coffee
      - coffees
      - cappuccino
      - cappuccinos
      - chai
      - chais
      - espresso
      - espressos
      - latte
      - lattes
      - mocha
      - mochas
      - tea
      - teas
      - cocoa
      - flat white
      - flat whites
      - hot chocolate
      - hot chocolates
      - capuccino
      - cappucino
      - expresso

  - lookup: size
    examples: |
      - small
      - medium
      - large
      - regular
      - big
      - single
      - double

  - lookup: option
    examples: |
      - oat milk
      - soy milk
      - almond milk
      - whole milk
      - extra shot
      - whipped cream
      - caramel
      - vanilla
      - sugar
      - sugars
      - decaf
      - iced
      - soya milk
      - oat
      - soy
      - almond
      - cream
      - ice
      - double shot

  # One line, because Rasa's CRF sees only the last regex of a name.
  - regex: quantity
    examples: |
      - (?<!first )(?<!last )(?<!number )\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten)\b(?! sugars)|(?:(?<=just )|(?<=only )|(?<=make it )|(?<=make that ))one\b

  - synonym: "1"
    examples: |
      - one

  - synonym: "2"
    examples: |
      - two

  - synonym: "3"
    examples: |
      - three

  - synonym: "4"
    examples: |
      - four

  - synonym: "5"
    examples: |
      - five

  - synonym: "6"
    examples: |
      - six

  - synonym: "7"
    examples: |
      - seven

  - synonym: "8"
    examples: |
      - eight

  - synonym: "9"
    examples: |
      - nine

  - synonym: "10"
    examples: |
      - ten
