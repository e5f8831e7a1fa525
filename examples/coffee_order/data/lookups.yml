version: "3.1"

# A longer name stands before its parts. The catalogue refuses the names that the menu lacks.
nlu:
  - lookup: drink
    examples: |
      - americanos
      - americano
      - coffees
      - coffee
      - black coffee
      - cappuccinos
      - cappuccino
      - capuccino
      - cappucino
      - chai lattes
      - chai latte
      - chai tea
      - chais
      - chai
      - espressos
      - espresso
      - expresso
      - flat whites
      - flat white
      - hot chocolates
      - hot chocolate
      - cocoa
      - lattes
      - latte
      - mochas
      - mocha
      - teas
      - tea
      - frappuccino
      - lemonade
      - macchiato
      - smoothie

  - lookup: size
    examples: |
      - small
      - medium
      - large
      - regular
      - big
      - sm
      - sml
      - med
      - lg
      - lrg
      - single
      - double

  - lookup: option
    examples: |
      - oat milk
      - soy milk
      - soya milk
      - almond milk
      - whole milk
      - skim milk
      - coconut milk
      - extra shot
      - double shot
      - whipped cream
      - caramel
      - vanilla
      - hazelnut
      - one sugar
      - two sugars
      - 2 sugars
      - three sugars
      - sugars
      - sugar
      - decaf
      - iced
      - oat
      - soy
      - almond
      - cream
      - ice
