version: "3.1"

nlu:
  - intent: order
    examples: |
      - a [latte](drink)
      - a [large](size) [cappuccino](drink) please
      - one [small](size) [espresso](drink)
      - [two](quantity) [large](size) [lattes](drink) with [oat milk](option) and a [small](size) [mocha](drink)
      - I'd like a [medium](size) [americano](drink) with [sugar](option)
      - can I get [three](quantity) [teas](drink)
      - can I have a [flat white](drink) with [soy milk](option) and an [extra shot](option)?
      - could I get [2](quantity) [small](size) [cappuccinos](drink), a [chai](drink) and a [large](size) [hot chocolate](drink) with [whipped cream](option)
      - I want an [iced](option) [mocha](drink) with [caramel](option)
      - give me [four](quantity) [espressos](drink)
      - I'll have a [decaf](option) [latte](drink), [large](size)
      - I'll take a [regular](size) [coffee](drink) and [two](quantity) [big](size) [mochas](drink)
      - hi, I'd like to order a [small](size) [tea](drink) with [almond milk](option)
      - and a [chai](drink)
      - and [3](quantity) [medium](size) [flat whites](drink) with [whole milk](option)
      - also a [large](size) [iced](option) [americano](drink)
      - also [two](quantity) [hot chocolates](drink)
      - add a [mocha](drink)
      - add a [small](size) [vanilla](option) [latte](drink) to my order
      - add [two](quantity) [cappuccinos](drink) with [oat milk](option) please
      - plus an [espresso](drink) for my friend
      - a [latte](drink) with no [sugar]{"entity": "option", "role": "not"}
      - a [large](size) [mocha](drink) without [whipped cream]{"entity": "option", "role": "not"}
      - a [cappuccino](drink) with [vanilla](option) but no [sugar]{"entity": "option", "role": "not"}
      - get me a [large](size) [oat milk](option) [latte](drink) and a [soy milk](option) [cappuccino](drink)
      - [5](quantity) [americanos](drink) and a [tea](drink)
      - I'd like a smoothie
      - can I get a sandwich
      - I want to order

  - intent: change
    examples: |
      - make it [large]{"entity": "size", "role": "new"}
      - make it a [small]{"entity": "size", "role": "new"}
      - make that [medium]{"entity": "size", "role": "new"} please
      - actually, make that a [large]{"entity": "size", "role": "new"} one
      - [large]{"entity": "size", "role": "new"}
      - [small]{"entity": "size", "role": "new"} please
      - make the [latte](drink) [large]{"entity": "size", "role": "new"}
      - can you make the [mocha](drink) [small]{"entity": "size", "role": "new"}?
      - make the [small](size) [cappuccino](drink) [medium]{"entity": "size", "role": "new"}
      - make the [large](size) [latte](drink) a [small]{"entity": "size", "role": "new"}
      - change the [tea](drink) to [large]{"entity": "size", "role": "new"}
      - change the [medium](size) [americano](drink) to a [small]{"entity": "size", "role": "new"}
      - the [flat white](drink) should be [large]{"entity": "size", "role": "new"}
      - I want the [chai](drink) [small]{"entity": "size", "role": "new"} instead
      - make the second one [large]{"entity": "size", "role": "new"}
      - change the first one to [medium]{"entity": "size", "role": "new"}
      - make the last one [iced]{"entity": "option", "role": "new"}
      - make it [decaf]{"entity": "option", "role": "new"}
      - make the [latte](drink) [decaf]{"entity": "option", "role": "new"}
      - make the [large](size) one [iced]{"entity": "option", "role": "new"}
      - make it [two]{"entity": "quantity", "role": "new"}
      - make that [3]{"entity": "quantity", "role": "new"}
      - make it [one]{"entity": "quantity", "role": "new"}
      - make it [three]{"entity": "quantity", "role": "new"} [lattes](drink)
      - change the [mochas](drink) to [four]{"entity": "quantity", "role": "new"}
      - change the [two](quantity) [lattes](drink) to [three]{"entity": "quantity", "role": "new"}
      - just [one]{"entity": "quantity", "role": "new"} [cappuccino](drink) instead
      - change the [latte](drink) to a [mocha]{"entity": "drink", "role": "new"}
      - change it to a [cappuccino]{"entity": "drink", "role": "new"}
      - make it a [tea]{"entity": "drink", "role": "new"} instead
      - make the [espresso](drink) an [americano]{"entity": "drink", "role": "new"}
      - swap the [mocha](drink) for a [hot chocolate]{"entity": "drink", "role": "new"}
      - replace the [small](size) [chai](drink) with a [flat white]{"entity": "drink", "role": "new"}
      - switch the [cappuccino](drink) to a [large]{"entity": "size", "role": "new"} [latte]{"entity": "drink", "role": "new"}
      - with [oat milk]{"entity": "option", "role": "new"}
      - with [sugar]{"entity": "option", "role": "new"} please
      - add [caramel]{"entity": "option", "role": "new"}
      - add [vanilla]{"entity": "option", "role": "new"} to the [latte](drink)
      - add an [extra shot]{"entity": "option", "role": "new"} to the [large](size) [americano](drink)
      - can you add [whipped cream]{"entity": "option", "role": "new"} to the second one
      - add [sugar]{"entity": "option", "role": "new"} and [vanilla]{"entity": "option", "role": "new"} to the [tea](drink)
      - put [soy milk]{"entity": "option", "role": "new"} in the [cappuccino](drink)
      - use [almond milk]{"entity": "option", "role": "new"} for the [flat white](drink)
      - [oat milk]{"entity": "option", "role": "new"} in the [mocha](drink) please
      - I'd like the [latte](drink) with [soy milk]{"entity": "option", "role": "new"}
      - can I have the [small](size) [mocha](drink) with [caramel]{"entity": "option", "role": "new"}
      - make the [latte](drink) with [whole milk]{"entity": "option", "role": "new"}
      - change the [oat milk](option) to [soy milk]{"entity": "option", "role": "new"}
      - switch the [chai](drink) to [almond milk]{"entity": "option", "role": "new"}
      - [soy milk]{"entity": "option", "role": "new"} instead
      - [almond milk]{"entity": "option", "role": "new"} instead of [oat milk]{"entity": "option", "role": "not"}
      - make the one with [caramel](option) [large]{"entity": "size", "role": "new"}
      - make the [oat milk](option) [latte](drink) [small]{"entity": "size", "role": "new"}
      - make the [iced](option) one [medium]{"entity": "size", "role": "new"}
      - no [sugar]{"entity": "option", "role": "not"}
      - no [whipped cream]{"entity": "option", "role": "not"} on the [mocha](drink)
      - no [caramel]{"entity": "option", "role": "not"} in the second one please
      - without [vanilla]{"entity": "option", "role": "not"}
      - the [latte](drink) without [sugar]{"entity": "option", "role": "not"}
      - remove the [caramel]{"entity": "option", "role": "not"}
      - remove the [extra shot]{"entity": "option", "role": "not"} from the [americano](drink)
      - take the [whipped cream]{"entity": "option", "role": "not"} off the [hot chocolate](drink)
      - hold the [sugar]{"entity": "option", "role": "not"}
      - leave out the [vanilla]{"entity": "option", "role": "not"}
      - cancel the [oat milk]{"entity": "option", "role": "not"}
      - I don't want [sugar]{"entity": "option", "role": "not"} in the [tea](drink)
      - not [iced]{"entity": "option", "role": "not"}

  - intent: repeat
    examples: |
      - another one
      - another
      - one more
      - one more please
      - same again
      - the same for my friend
      - repeat that
      - can I get another one of those?
      - another [latte](drink)
      - and another [mocha](drink) please
      - one more [cappuccino](drink)
      - I'd like another [small](size) [tea](drink)
      - add another [flat white](drink)
      - another one of the [large](size) ones
      - another like the first one
      - one more of the second
      - repeat the one with [oat milk](option)
      - [two]{"entity": "quantity", "role": "new"} more
      - [3]{"entity": "quantity", "role": "new"} more of those
      - [two]{"entity": "quantity", "role": "new"} more [lattes](drink)
      - another one but [large]{"entity": "size", "role": "new"}
      - same again, but [small]{"entity": "size", "role": "new"}
      - the same but [decaf]{"entity": "option", "role": "new"}
      - another one with [soy milk]{"entity": "option", "role": "new"}
      - one more [latte](drink) but with [caramel]{"entity": "option", "role": "new"}
      - another [mocha](drink) without [whipped cream]{"entity": "option", "role": "not"}

  - intent: cancel
    examples: |
      - cancel that
      - cancel it
      - cancel the [latte](drink)
      - cancel the [large](size) one
      - cancel the second one
      - cancel the [two](quantity) [mochas](drink)
      - please cancel the [small](size) [cappuccino](drink)
      - remove the [tea](drink)
      - remove the last one
      - remove the one with [soy milk](option)
      - remove the [iced](option) [americano](drink)
      - delete the first one
      - drop the [espresso](drink)
      - take off the [chai](drink)
      - take the [hot chocolate](drink) off my order
      - forget the [flat white](drink)
      - scratch that
      - never mind the [medium](size) [mocha](drink)
      - I don't want the [latte](drink) any more
      - no [cappuccino](drink) after all
      - get rid of the [teas](drink)
      - cancel the [latte](drink) and the [mocha](drink)
      - cancel both

  - intent: clear_order
    examples: |
      - cancel everything
      - cancel the order
      - cancel my whole order
      - remove everything
      - clear the order
      - start over

  - intent: show_order
    examples: |
      - what's my order?
      - show my order
      - what have I ordered so far
      - what do I have
      - read it back
      - how much is it?
      - what's the total

  - intent: check_out
    examples: |
      - that's all
      - that's it, thanks
      - that will be all
      - nothing else
      - I'm done
      - check out
      - checkout
      - I'd like to pay
      - place the order
      - confirm
      - bye

  - intent: menu
    examples: |
      - menu
      - show me the menu
      - what do you have?
      - what drinks are there
      - what sizes and options do you have
      - what can I order
      - help
      - how much is a [latte](drink)?

  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good morning

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - great
      - ok
