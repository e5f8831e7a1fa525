version: "3.1"

# The products in these examples are not the shop's: its own names come from the backend alone.
nlu:
  - intent: search
    examples: |
      - show me [laptops](category)
      - I need a new [laptop](category)
      - [headphones](category)
      - [laptop](category)
      - [monitors](category) please
      - do you have [keyboards](category)?
      - I'm looking for a [monitor](category)
      - what [headphones](category) do you sell
      - any [notebooks](category) under [800](max_price)?
      - [laptops](category) under $[1,000](max_price)
      - under [500](max_price)
      - anything below [100](max_price)?
      - my budget is [600](max_price)
      - I want a [keyboard](category) for less than [100](max_price)
      - up to [250](max_price) dollars
      - now show me some [headsets](category)
      - what about [keyboards](category)
      - I also need a [display](category)
      - search for [computers](category)
      - find me [earphones](category)
      - back to the [laptops](category)
      - hi, I want to buy a [computer](category)
      - let me see your [monitors](category)
      - do you sell phones
      - I'm looking for a printer
      - show me tablets
      - and [headphones](category)?
      - I'd like to buy some [headphones](category)
      - have you got any cameras?
      - can I see the [keyboards](category) again

  - intent: more
    examples: |
      - more
      - show more
      - show me more
      - more please
      - next
      - next page
      - the next ones
      - what else?
      - what else do you have
      - any others?
      - anything else
      - more [laptops](category)
      - are there more
      - show me the rest
      - keep going
      - other options
      - see more results
      - any other [monitors](category)?

  - intent: select
    examples: |
      - the first one
      - the second
      - the third one please
      - number 4
      - option 2
      - 2
      - 5
      - the last one
      - the other one
      - the cheapest
      - the cheaper one
      - the most expensive one
      - the Zephyr
      - Orion
      - the Acme one
      - Tundra Pro
      - Kestrel please
      - the Marlin looks good
      - I like the Sorrel
      - Halcyon sounds nice
      - the one with the long cable
      - the one for travel
      - the red one
      - the one under [300](max_price)
      - go back
      - go back to the Wren
      - the previous one
      - not that one, the other
      - show me the fifth one
      - I prefer the Cobalt
      - the small one
      - that one

  - intent: ask_about
    examples: |
      - tell me about the second one
      - tell me more
      - tell me more about the Zephyr
      - how much is it?
      - how much is the Orion
      - how much are they
      - what does the Kestrel cost
      - what's the price of the first one
      - which is the cheapest?
      - which one is the most expensive
      - which is cheaper
      - which is the cheapest in my cart
      - which is the dearest one in my basket
      - what is the Marlin like
      - is the Sorrel any good?
      - does it have a camera
      - details of the last one
      - compare the first and the third
      - compare the Wren and the Cobalt
      - what's the difference between them
      - what about the Halcyon?
      - which one is good for music
      - which has a long cable
      - how much was the [keyboard](category)
      - describe the third
      - is it heavy?
      - how much is the one for travel

  - intent: add
    examples: |
      - add it
      - add that to my cart
      - add the first one
      - add the second one to the basket
      - add the Zephyr
      - add [two](quantity) of the third one
      - add [3](quantity) of those
      - add [two](quantity) Orions
      - I'll take it
      - I'll take the Kestrel
      - I'll take [two](quantity)
      - I'll have the cheapest
      - I want the last one
      - I want [two](quantity) of the Marlin
      - put the Sorrel in my cart
      - put it in the basket
      - buy the Wren
      - I'd like to buy the fourth one
      - give me [four](quantity) of the first
      - add both
      - add the first and the third
      - and the Cobalt too
      - also add the Halcyon
      - the second one as well
      - add another one
      - one more of those
      - add the one for travel
      - get me the cheaper one
      - add number 2
      - add the Acme [keyboard](category)
      - I'll take the small one
      - order the Tundra
      - add the cheapest one
      - can you add the Zephyr and the Orion please
      - I'll go with the second one
      - [two](quantity) of the Kestrel please
      - add the fifth one

  - intent: change
    examples: |
      - make it [two](quantity)
      - make that [3](quantity)
      - make it [one](quantity)
      - make both [2](quantity)
      - make the Zephyr [four](quantity)
      - make the second one [5](quantity)
      - change the Orion to [2](quantity)
      - change the quantity to [three](quantity)
      - set the first one to [6](quantity)
      - actually I need [3](quantity) of the Kestrel
      - only [one](quantity) Marlin
      - just [one](quantity) of those
      - I only want [two](quantity)
      - [three](quantity) instead
      - make the [keyboard](category) [two](quantity)
      - update the Wren to [10](quantity)
      - sorry, make that [two](quantity)
      - make them all [three](quantity)
      - reduce the Sorrel to [1](quantity)

  - intent: remove
    examples: |
      - remove it
      - remove that
      - remove the Zephyr
      - remove the first one
      - remove the second one from my cart
      - remove the [laptop](category)
      - take the Orion out of my basket
      - take out the last one
      - delete the Kestrel
      - drop the [headphones](category)
      - I don't want the Marlin
      - I don't need the [monitor](category) any more
      - get rid of the cheaper one
      - cancel the Sorrel
      - remove both
      - scratch the Wren
      - remove the Acme from the cart
      - take that off
      - remove the most expensive one

  - intent: undo
    examples: |
      - undo
      - undo that
      - undo that please
      - undo the last change
      - oops, undo
      - can you undo it?
      - revert that
      - put it back
      - change it back
      - I didn't mean that

  - intent: show_cart
    examples: |
      - show my cart
      - cart
      - basket
      - what's in my cart?
      - what is in the basket
      - view cart
      - what have I added
      - what's the total
      - how much is it all together
      - show me my order
      - what do I have so far
      - show me the cart

  - intent: empty_cart
    examples: |
      - empty my cart
      - clear the cart
      - remove everything
      - empty the basket
      - delete everything
      - clear it all
      - start over

  - intent: check_out
    examples: |
      - check out
      - checkout
      - I'd like to check out
      - let's check out
      - I want to pay
      - pay
      - place the order
      - place my order please
      - that's all
      - that's everything
      - I'm done
      - proceed to checkout
      - finish my order
      - ready to pay

  - intent: give_address
    examples: |
      - 12 High Street, Bristol
      - 221 Baker St London
      - Flat 3, 40 Park Lane, Leeds
      - 7 Rue Verte, Lyon
      - 1600 Oak Avenue, Springfield
      - 55 MG Road, Pune 411001
      - Rose Cottage, Mill Lane, York
      - Hauptstrasse 9, Berlin
      - 8 Station Road
      - PO Box 77, Austin, Texas
      - Apartment 2B, 19 Hill Drive, Denver
      - 31 Queens Way, Perth
      - 4 Church Close, Dublin

  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - yep
      - sure
      - ok
      - okay
      - go ahead
      - confirm
      - that's right
      - yes, do it
      - correct

  - intent: deny
    examples: |
      - no
      - nope
      - no thanks
      - not yet
      - stop
      - cancel
      - wait
      - never mind
      - not now
      - cancel the checkout
      - no, don't

  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - good morning
      - hello there
      - what do you sell?
      - what do you have

  - intent: help
    examples: |
      - help
      - what can you do?
      - how does this work
      - what can I say
      - I need help
      - who are you

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - great, thanks
      - cheers
      - thanks a lot
      - bye
      - goodbye
