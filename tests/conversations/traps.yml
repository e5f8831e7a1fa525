# Messages that are easily half understood. Each is carried out whole, or changes nothing.
domain: domains/pets.yml
conversations:
  - name: a negated word after a comma is no small talk
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - {user: "add the dearest, not washable", intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel}]}}}
  - name: an unknown name among the candidates is not "it"
    turns:
      - *offers
      - {user: the Tuna, intent: select}
      - {user: "How much is the cheaper of the Juno and the Rover?", intent: ask_about, expect: {status: ambiguous}}
  - name: a slot that names no thing points at no line
    turns:
      - *offers
      - &rover {user: the Rover, intent: add}
      - {user: remove the price, intent: remove, expect: &unchanged {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: nor does a part that is turned down
    turns:
      - *offers
      - *rover
      - {user: no buckle please, intent: remove, expect: *unchanged}
  - name: what is to be kept is not removed
    turns:
      - *offers
      - *rover
      - {user: ok keep that, intent: remove, expect: *unchanged}
  - name: '"no need to" corrects nothing'
    turns:
      - *offers
      - *rover
      - user: "add the Tuna, no need to remove the Rover"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Tuna Can}]}}
  - name: a count below zero is a miss
    turns:
      - *offers
      - *rover
      - {user: make it -2, intent: change, expect: *unchanged}
  - name: a count for each holds for those before it
    turns:
      - *offers
      - user: "the Rover and the Zigzag, two each"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Zigzag Tunnel, quantity: 2}]}}
  - name: '"those" with a bound means all that are in it'
    turns:
      - *offers
      - {user: "the Rover, the Tuna and the Snooze", intent: add}
      - {user: remove those under 20, intent: remove, expect: {collections: {cart: [{name: Snooze Bed}]}}}
  - name: a change is no swap
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - user: make the Rover red rather than the Snooze
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}
  - name: an unknown thing after a second verb stops the message
    turns:
      - *offers
      - {user: "Add the Rover, also get a leash", intent: add, expect: {collections: {cart: []}}}
  - name: '"the lot" in small talk is not everything'
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "He ate the lot, so add it", intent: add, expect: *unchanged}
  - name: dozens
    turns:
      - *offers
      - {user: two dozen tuna cans, intent: add, expect: {collections: {cart: [{name: Tuna Can, quantity: 24}]}}}
  - name: a value in a remark picks the line
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze in pink, intent: add, entities: {colour: pink}}
      - user: "He will never wear a red. Would you make his a blue?"
        intent: change
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: blue}, {name: Snooze Bed, colour: pink}]}}
  - name: undoing what is not known is a miss
    turns:
      - *offers
      - *rover
      - {user: undo the scarf, intent: change, expect: *unchanged}
  - name: a word that is no English may be a brand
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: whats the kongo like, intent: ask_about, expect: {status: ambiguous}}
  - name: a description before "it" may tell what that is
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "Okay, the toy then. Let's have a look at it.", intent: select, expect: {meant: [{name: Zigzag Tunnel}]}}
  - name: a comparison loses none of its things
    turns:
      - *offers
      - {user: cushon vs rover, intent: ask_about, expect: {status: ambiguous}}
  - name: a described thing of an earlier list keeps its place in an order
    turns:
      - *offers
      - bot: {create: [{name: Volt Max, about: a large clipper, price: 48}]}
      - user: the collar and two in blue
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 2}]}}
  - name: '"k" alone is no thousand'
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: k add it, intent: add, expect: *unchanged}
  - name: '"it is" after a word means no frame'
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: Fine. Rabbits it is., intent: select, expect: {meant: [{name: Zigzag Tunnel}]}}
  - name: an unknown word after "of" makes another name
    turns:
      - *offers
      - {user: two packs of flea collars, intent: add, expect: {collections: {cart: []}}}
  - name: '"one of them" is no part of a line that holds one'
    turns:
      - *offers
      - *rover
      - &snooze {user: the Snooze, intent: add}
      - {user: make one of them blue, intent: change, entities: {colour: blue}, expect: {status: ambiguous}}
      - {user: the Rover, intent: select, expect: {collections: {cart: [{name: Rover Collar, colour: blue}, {name: Snooze Bed}]}}}
  - name: nor is it when one is to go
    turns:
      - *offers
      - *rover
      - *snooze
      - {user: remove one of them, intent: remove, expect: {status: ambiguous}}
  - name: a description may open a list in a question
    turns:
      - *offers
      - {user: "How much are the cushion and the Rover?", intent: ask_about, expect: {meant: [{name: Snooze Bed}, {name: Rover Collar}]}}
  - name: '"two of them" is a count for the line under discussion'
    turns:
      - *offers
      - *rover
      - *snooze
      - {user: I need two of them, intent: change, expect: {collections: {cart: [{quantity: 1}, {name: Snooze Bed, quantity: 2}]}}}
  - name: a count may follow its thing, as on a form
    turns:
      - *offers
      - {user: "the Rover, 5, green", intent: add, entities: {colour: green}, expect: &five {collections: {cart: [{name: Rover Collar, colour: green, quantity: 5}]}}}
  - name: and may have its measure
    turns:
      - *offers
      - {user: "the Rover, 5 pieces, green", intent: add, entities: {colour: green}, expect: *five}
  - name: a large number there may be a price, and is never dropped
    turns:
      - *offers
      - {user: "the Rover, 20", intent: add, expect: &empty {collections: {cart: []}}}
  - name: options that are listed after a count share it
    turns:
      - *offers
      - user: two Rovers in red and blue and a Snooze
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}, {name: Snooze Bed, colour: null}]}}
  - name: and must add up to it
    turns:
      - *offers
      - {user: four Rovers in red and blue, intent: add, entities: {colour: [red, blue]}, expect: {status: refused}}
  - name: a choice that is left open adds nothing
    turns:
      - *offers
      - {user: a Rover in red or blue, intent: add, entities: {colour: [red, blue]}, expect: *empty}
  - name: a count may stand in brackets
    turns:
      - *offers
      - {user: green Rover (5), intent: add, entities: {colour: green}, expect: *five}
  - name: or after its name
    turns:
      - *offers
      - {user: "the Rover, quantity 5, green", intent: add, entities: {colour: green}, expect: *five}
  - name: each thing keeps the count that follows it
    turns:
      - *offers
      - {user: "the Rover, 3, and the Snooze, 2", intent: add, expect: {collections: {cart: [{quantity: 3}, {quantity: 2}]}}}
  - name: a year after a name is no count
    turns:
      - bot: {create: [{name: Heat, about: made in 1995}, {name: Fargo, about: made in 1996}]}
      - {user: "Heat, 1995", intent: add, expect: {collections: {cart: [{name: Heat, quantity: 1}]}}}
  - name: '"any colour but" turns the colour down'
    turns:
      - *offers
      - {user: the Rover in any colour but red, intent: add, entities: {colour: red}, expect: {collections: {cart: [{colour: null}]}}}
  - name: a part of a line that has no count is not the whole line
    turns:
      - *offers
      - &three {user: three Rovers, intent: add}
      - {user: remove some of them, intent: remove, expect: &still_three {collections: {cart: [{quantity: 3}]}}}
      - {user: remove most of the Rovers, intent: remove, expect: *still_three}
      - {user: remove all but one, intent: remove, expect: *unchanged}
  - name: '"everything but one" may be about the other lines too'
    turns:
      - *offers
      - *three
      - *snooze
      - {user: remove everything except one Rover, intent: remove, expect: {status: no_match}}
      - {user: remove all but two of the Rovers, intent: remove, expect: {collections: {cart: [{quantity: 2}, {name: Snooze Bed}]}}}
  - name: a line cannot have two colours
    turns:
      - *offers
      - *three
      - {user: make them red and blue, intent: change, entities: {colour: [red, blue]}, expect: {status: ambiguous}}
  - name: a change may say by how many
    turns:
      - *offers
      - *three
      - {user: plus one, intent: change, expect: {collections: {cart: [{quantity: 4}]}}}
      - {user: add 3 to the Rover, intent: change, expect: {collections: {cart: [{quantity: 7}]}}}
      - {user: minus two, intent: change, expect: {collections: {cart: [{quantity: 5}]}}}
      - {user: that is one too many, intent: change, expect: {collections: {cart: [{quantity: 4}]}}}
      - {user: three is enough, intent: change, expect: *still_three}
  - name: how many there are to be is not how many to add or remove
    turns:
      - *offers
      - *three
      - {user: I want 5 Rovers in total, intent: add, expect: *still_three}
      - {user: bring it up to five, intent: add, expect: *still_three}
      - {user: two is enough, intent: remove, expect: *still_three}
      - {user: reduce the Rovers to one, intent: remove, expect: *still_three}
  - name: a count that the NLU reports without its place is the one in the words
    turns:
      - *offers
      - {user: red Rover x1, intent: add, entities: {quantity: 1, colour: red}, expect: *unchanged}
  - name: '"that" before a description is not "it"'
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "How much was that Snooze you showed me?", intent: ask_about, expect: {meant: [{name: Snooze Bed}]}}
      - {user: "And how much was that collar you showed me?", intent: ask_about, expect: {meant: [{name: Rover Collar}]}}
  - name: nor is it before a word that only another offer has
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add that bed, intent: add, expect: *empty}
