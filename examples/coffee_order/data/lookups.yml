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
      - capuccinos
      - cappucinos
      - cappucino
      - caps
      - cap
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
      - hot chocs
      - hot choc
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
      - matcha
      - frappe
      - juice
      - smoothie

  - lookup: size
    examples: |
      - extra large
      - extra small
      - dbl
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
      - smallest
      - largest
      - biggest
      - single
      - double
      - triple
      - xl
      - grande
      - venti

  - lookup: option
    examples: |
      - oat milk
      - soy milk
      - soya milk
      - almond milk
      - whole milk
      - regular milk
      - normal milk
      - dairy milk
      - full fat milk
      - with milk
      - skim milk
      - skimmed milk
      - coconut milk
      - rice milk
      - extra espresso shot
      - extra hot
      - extra shots
      - xtra shot
      - xtra hot
      - extra shot
      - double shot
      - whipped cream
      - caramel syrup
      - vanilla syrup
      - caramel
      - vanilla
      - hazelnut
      - honey
      - lemon
      - nutmeg
      - sprinkles
      - cinnamon
      - marshmallows
      - one sugar
      - two sugars
      - 2 sugars
      - three sugars
      - sugars
      - sugar
      - decaf
      - decaffeinated
      - iced
      - oatmilk
      - oat
      - soya
      - soy
      - almond
      - cream
      - whip
      - ice

  # These find no entity. They list words of one kind, so that an example with one of them teaches the others.
  - regex: reading_back
    examples: |
      - \b(?:summary|summari[sz]e|recap|review|read|total|so far|owe|bill|ordered|(?:go|run) (?:over|through))\b

  - regex: finishing
    examples: |
      - \b(?:that|it)(?:'?s| is| will be|'?ll be) (?:all|it|everything|the lot|us|me)\b
      - \b(?:done|finish(?:ed)?|completes?|all set|check ?out|nothing (?:else|more))\b

  - regex: asking_for_the_menu
    examples: |
      - \b(?:menu|serve|offer|prices|sizes|milks|syrups|flavou?rs|options|choices|drinks list)\b

  - regex: further_question
    examples: |
      - ^(?:and|what about|how about) [^?]*\?$

  - regex: one_thing
    examples: |
      - ^an? (?:\w+ ){0,2}\w+$

  - regex: food
    examples: |
      - \b(?:food|eat|snack|cake|muffin|cookie|croissant|bagel|scone|brownie|sandwich|toastie|pastr|do(?:ugh)?nut)\w*
