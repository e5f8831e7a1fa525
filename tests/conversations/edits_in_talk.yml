# Edits as people type them: with small talk, plurals, slips and words that ask for no edit.
domain: domains/pets.yml
conversations:
  - name: a clause about the speaker names no thing
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - {user: three of the Rover, intent: add, entities: {quantity: 3}}
      - user: "my knee is playing up, so make it one"
        intent: change
        entities: {quantity: 1}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a count in small talk counts nothing
    turns:
      - *offers
      - user: "we adopted two cats, so add the Snooze Bed"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a comma may be left out before he or she
    turns:
      - *offers
      - user: add the collar he chewed the last one
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: small talk tells what "it" is, if nothing else does
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "she adores rabbits, so one of those"
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 1}]}}
  - name: a thing in a clause of its own is no small talk
    turns:
      - *offers
      - {user: "a scarf, and the Snooze Bed", intent: add, expect: {collections: {cart: []}}}
  - name: a question of fact asks for no edit
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "did you add it?", intent: add, expect: {collections: {cart: []}}}
  - name: a polite question does
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "is it possible to add it?"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a negated verb asks for no edit
    turns:
      - *offers
      - {user: don't add the Rover, intent: add, expect: {collections: {cart: []}}}
  - name: nor does the opposite verb
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: remove the Rover, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
      - {user: add the Rover, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: the plural of a name's last word picks
    turns:
      - *offers
      - {user: two collars, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
      - user: six cans
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Tuna Can, quantity: 6}]}}
  - name: a change means the line just dealt with, though the cart was shown
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - bot: {show: cart}
      - user: make it two
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 2}]}}
  - name: one of several lines is not the line just dealt with
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - bot: {show: cart}
      - {user: change one of those lines to four, intent: change, entities: {quantity: 4}, expect: {status: ambiguous}}
  - name: a counted thing picks its line
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: make it 3 collars
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}, {name: Snooze Bed, quantity: 1}]}}
  - name: the same again has the line's count
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: the same again, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 6}]}}}
  - name: doubling
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: double the collars, intent: change, expect: {collections: {cart: [{name: Rover Collar, quantity: 6}]}}}
  - name: an article is a count of one to a removal
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - {user: remove a collar, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
  - name: rather than is a swap
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: I would rather have the Snooze than the Rover
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: I meant is a swap
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: sorry I meant the Snooze
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: another colour instead is no swap
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - user: the collar in green instead
        intent: change
        entities: {colour: green}
        expect: {collections: {cart: [{name: Rover Collar, colour: green, quantity: 1}]}}
  - name: a count and its parts, with articles
    turns:
      - *offers
      - user: "three collars: a red, a blue and a pink"
        intent: add
        entities: {colour: [red, blue, pink]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}, {name: Rover Collar, colour: pink, quantity: 1}]}}
  - name: each count takes a portion of one line
    turns:
      - *offers
      - {user: four of the Rover, intent: add}
      - user: "two of them red, and one blue"
        intent: change
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Rover Collar, colour: red, quantity: 2}, {name: Rover Collar, colour: blue, quantity: 1}]}}
  - name: a slip in a pointer
    turns:
      - *offers
      - {user: the frist one, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: the last change is undone
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: undo that last change
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a price reaches an earlier list
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: the £35 one, intent: add, expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}}
  - name: the word too after an order refuses nothing
    turns:
      - *offers
      - {user: chuck in a dozen cans too, intent: add, expect: {collections: {cart: [{name: Tuna Can, quantity: 12}]}}}
  - name: another person is no count
    turns:
      - *offers
      - user: "another mum recommended it, so add the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: the last thing is the last line
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: remove the last thing
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: the whole lot is everything
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - {user: wipe the whole lot, intent: remove, expect: {collections: {cart: []}}}
  - name: an unknown verb before its object names nothing
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: kindly strike the Rover from my order
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a complaint does not turn the removal down
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "That's too small, take it out."
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: what leads up to "so" adds nothing
    turns:
      - *offers
      - user: "Mum always bought the Rover but the whole lot broke, so give me two of the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: nor does it count
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: "one of the dogs has just moved out, so knock one Rover off"
        intent: remove
        entities: {quantity: 1}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}
  - name: a wish of other people is no request
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - user: Our neighbours want to come along now! Make the Rover four.
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 4}]}}
  - name: talk of people holds no pointer, beside a request with its own verb
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "we're away all next week, remove the Snooze"
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a count goes down or up by a number
    turns:
      - *offers
      - {user: six of the Rover, intent: add}
      - user: reduce the collars by four
        intent: change
        entities: {quantity: 4}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}
      - {user: increase it by three, intent: change, expect: {collections: {cart: [{name: Rover Collar, quantity: 5}]}}}
  - name: from one count to another
    turns:
      - *offers
      - {user: five of the Rover, intent: add}
      - user: change the collars from 5 to 3
        intent: change
        entities: {quantity: [5, 3]}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}]}}
  - name: a new count and a new option split nothing off
    turns:
      - *offers
      - {user: three of the Rover in red, intent: add, entities: {colour: red}}
      - user: change that to two of the blue
        intent: change
        entities: {colour: blue, quantity: 2}
        expect: {collections: {cart: [{name: Rover Collar, colour: blue, quantity: 2}]}}
  - name: his is one of the line
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: make his red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Rover Collar, colour: red, quantity: 1}]}}
  - name: half a line is split off, if its count is even
    turns:
      - *offers
      - {user: six of the Rover, intent: add}
      - user: make half of them red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}, {name: Rover Collar, colour: red, quantity: 3}]}}
      - {user: make half of them blue, intent: change, entities: {colour: blue}, expect: {status: no_match}}
  - name: a removal of half is not understood
    turns:
      - *offers
      - {user: six of the Rover, intent: add}
      - {user: remove half of them, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 6}]}}}
  - name: one more of an option raises its line
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze in blue, intent: add, entities: {colour: blue}}
      - user: one more of the red
        intent: add
        entities: {colour: red, quantity: 1}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Snooze Bed, colour: blue, quantity: 1}]}}
  - name: an option for all the things named
    turns:
      - *offers
      - user: "eight collars and four tunnels, all in red"
        intent: add
        entities: {colour: red, quantity: [8, 4]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 8}, {name: Zigzag Tunnel, colour: red, quantity: 4}]}}
  - name: an option for both
    turns:
      - *offers
      - user: "the Rover and the Snooze, both in pink"
        intent: add
        entities: {colour: pink}
        expect: {collections: {cart: [{name: Rover Collar, colour: pink, quantity: 1}, {name: Snooze Bed, colour: pink, quantity: 1}]}}
  - name: options before the thing that they share
    turns:
      - *offers
      - user: two red and three blue collars
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Rover Collar, colour: blue, quantity: 3}]}}
  - name: a blue one is the thing just named
    turns:
      - *offers
      - user: a red collar and a blue one
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}]}}
      - user: and a pink one
        intent: add
        entities: {colour: pink}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}, {name: Rover Collar, colour: pink, quantity: 1}]}}
  - name: a measure is no second thing
    turns:
      - *offers
      - user: "Rover Collar in red, two boxes"
        intent: add
        entities: {colour: red, quantity: 2}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}]}}
  - name: the same option as the last line
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - user: a Snooze in the same colour
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Snooze Bed, colour: red, quantity: 1}]}}
  - name: it, with an option, and another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "I'll take it in green, and the cushion too"
        intent: add
        entities: {colour: green}
        expect: {collections: {cart: [{name: Rover Collar, colour: green, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: after a removal, the pronoun is the offer of the line that went
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - {user: the Rover, intent: remove}
      - user: "no, add it in blue"
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 1}]}}
  - name: wanting a thing does not remove it
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: I want the Rover, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: a name in an aside keeps an edit from meaning "it"
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "14 now for my rover"
        intent: change
        entities: {quantity: 14}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 14}, {name: Snooze Bed, quantity: 1}]}}
  - name: the end of the shopping answers no question
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - bot: {show: cart}
      - {user: remove it, intent: remove, expect: {status: ambiguous}}
      - user: thats all thanks
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: an age is no count
    turns:
      - *offers
      - user: My puppy turns six on Sunday and I should like to get him the Snooze
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a count for each option, said last
    turns:
      - *offers
      - user: "collars in red, blue and pink, ten of each"
        intent: add
        entities: {colour: [red, blue, pink], quantity: 10}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 10}, {name: Rover Collar, colour: blue, quantity: 10}, {name: Rover Collar, colour: pink, quantity: 10}]}}
  - name: a count for each option, said first
    turns:
      - *offers
      - user: "collars then, 12 each of red and blue"
        intent: add
        entities: {colour: [red, blue], quantity: 12}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 12}, {name: Rover Collar, colour: blue, quantity: 12}]}}
  - name: one of an option is added, and is no part of the count before it
    turns:
      - *offers
      - user: two packs of red collars and one of blue
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Rover Collar, colour: blue, quantity: 1}]}}
  - name: a late count changes the line just named
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "make the Rover red, three packs"
        intent: change
        entities: {colour: red, quantity: 3}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 3}, {name: Snooze Bed, quantity: 1}]}}
  - name: just the one is a count
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: just the one Rover
        intent: change
        entities: {quantity: 1}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: the same number is that of the last line
    turns:
      - *offers
      - {user: six of the Rover, intent: add}
      - user: the same number of Snooze Beds
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 6}, {name: Snooze Bed, quantity: 6}]}}
  - name: those, with a noun, may be another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: and those big climbing frames, intent: add, expect: {collections: {cart: []}}}
  - name: both of one offer is not one
    turns:
      - *offers
      - {user: both of the Rovers, intent: add, expect: {collections: {cart: []}}}
  - name: a thing in the reason may be what "it" is
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: she will chew the blanket so make it 2
        intent: change
        entities: {quantity: 2}
        expect: {status: ambiguous}
  - name: the word no before a thing removes it
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: we can do without the Rover
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a swap that names the old thing first
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: "instead of the Rover, can we have the Snooze?"
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: a swap that corrects
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: "sorry, I meant the Snooze, not the Rover"
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: more of a name means the offer that is in the cart
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: the Volt Max, intent: add}
      - {user: the Rover, intent: add}
      - user: two more Volts
        intent: add
        expect: {collections: {cart: [{name: Volt Max, quantity: 3}, {name: Rover Collar, quantity: 1}]}}
  - name: a long remark is no thing
    turns:
      - *offers
      - user: "exam tmrw gonna be up all nite, 3 collars"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}]}}
  - name: a superlative compares the whole cart
    turns:
      - *offers
      - {user: the Snooze, intent: add}
      - {user: the Rover and the Tuna Can, intent: add}
      - user: drop the most expensive item
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Tuna Can, quantity: 1}]}}
  - name: putting a named thing back is no undoing
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Snooze, intent: add}
      - user: "never needed the leather, put it back"
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: one of everything
    turns:
      - *offers
      - user: one of everything
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Tuna Can, quantity: 1}, {name: Snooze Bed, quantity: 1}, {name: Zigzag Tunnel, quantity: 1}]}}
  - name: one more of an option, without an article
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze, intent: add}
      - user: one more red
        intent: add
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Snooze Bed, quantity: 1}]}}
  - name: a swap for a described offer
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - user: swap the Rover for the cushion
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: the value that is replaced picks the line
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze, intent: add}
      - user: "wait, blue not red"
        intent: change
        entities: {colour: [blue, red]}
        expect: {collections: {cart: [{name: Rover Collar, colour: blue, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: a count in tens is found in the text
    turns:
      - *offers
      - user: add twenty red collars
        intent: add
        entities: {colour: red, quantity: 20}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 20}]}}
  - name: putting some back removes them
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: put two of the Rover back
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: a count for each, with a measure between
    turns:
      - *offers
      - user: two packs each of the Rover and the Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 2}]}}
  - name: leaving a thing out removes it
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: leave the Rover out, intent: remove, expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}}
  - name: a count and an option, apart, change the whole line
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: "actually five, in red"
        intent: change
        entities: {colour: red, quantity: 5}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 5}]}}
  - name: a count of the line that has an option
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze in blue, intent: add, entities: {colour: blue}}
      - user: make it two of the red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Snooze Bed, colour: blue, quantity: 1}]}}
  - name: an option alone after an article is confirmed
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: I'll take the red, intent: add, entities: {colour: red}, expect: {status: ambiguous}}
      - {user: yes, intent: add, expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}]}}}
  - name: a name in what someone says is not removed
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - user: "my wife says he needs the Snooze, so the Rover can go"
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a line is swapped for the offer under discussion
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - {user: "how much is the Snooze?", intent: ask_about}
      - user: I'll take that instead of the Rover
        intent: change
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 2}]}}
  - name: a line is not swapped for its own offer
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: the Volt Max, intent: add}
      - user: swap the Volt Max for the other clipper
        intent: change
        expect: {collections: {cart: [{name: Volt Mini, quantity: 1}]}}
  - name: a change that is not understood is a miss
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: it needs to be the Rover for big dogs, intent: change, expect: {status: no_match}}
  - name: a count before an option removes from its line
    turns:
      - *offers
      - {user: three of the Rover in red, intent: add, entities: {colour: red}}
      - user: take one of the red off
        intent: remove
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}]}}
  - name: the same again, of another offer
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - user: same again for the Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 2}]}}
  - name: words of two names side by side are not two things
    turns:
      - *offers
      - {user: "14 zigzag collars", intent: add, expect: {collections: {cart: []}}}
  - name: an unknown noun before an option may be another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: and an extra harness in black, intent: add, entities: {colour: black}, expect: {collections: {cart: []}}}
  - name: the whole order is no order
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: "clear the whole order, please", intent: remove, expect: {collections: {cart: []}}}
  - name: up to a count is that count
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: bump it up to four, intent: change, expect: {collections: {cart: [{name: Rover Collar, quantity: 4}]}}}
  - name: a couple of them
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add a couple of them, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
  - name: taking one away
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - {user: take one away, intent: remove, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: a summary of the cart adds nothing
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - user: give me a summary of the cart
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: the bare word only may keep or remove
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: only the Rover, intent: remove, expect: {status: ambiguous}}
  - name: a thing like the one named may be another
    turns:
      - *offers
      - {user: something like the Rover, intent: add, expect: {status: ambiguous}}
  - name: two things with two deeds
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - user: remove the Rover and add the Snooze
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a negated removal is confirmed
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: don't remove the Rover, intent: remove, expect: {status: ambiguous}}
  - name: a reply that picks another offer takes the place of the one asked about
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: add a harness, intent: add, expect: {status: ambiguous}}
      - {user: "no, the Snooze", intent: add, expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}}
  - name: a reply with a count of its own is a request
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - bot: {show: cart}
      - {user: change one of them to four, intent: change, expect: {status: ambiguous}}
      - user: two more of the Rover
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 3}, {name: Snooze Bed, quantity: 1}]}}
  - name: counts for several things are no answer
    turns:
      - *offers
      - {user: add it, intent: add, expect: {status: ambiguous}}
      - user: two Rovers and a Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 1}]}}
  - name: keeping one thing is no answer to which shall go
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - bot: {show: cart}
      - {user: remove it, intent: remove, expect: {status: ambiguous}}
      - user: I only want the Rover
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: all but a thing that is not there removes nothing
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - user: everything except the Tunnel
        intent: remove
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: a correction with a pause
    turns:
      - *offers
      - user: "the Rover, no wait erm, the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: the rest of a count takes the last option
    turns:
      - *offers
      - user: "three collars, one red and the others blue"
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Rover Collar, colour: blue, quantity: 2}]}}
  - name: a count for each of two names, said last
    turns:
      - *offers
      - user: "the Rover and the Snooze, two of each"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 2}]}}
  - name: a further unknown thing stops a swap
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - user: "swap the Rover for the Snooze, and a harness"
        intent: change
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: what is to stay as it is is no second item
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - user: "make the Rover red, and leave the Snooze as it is"
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
      - user: drop the Rover and leave the rest alone
        intent: remove
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}]}}
  - name: a name outside a swap stops it
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: the Tuna Can, intent: add}
      - {user: "hmm the Rover looks flimsy, swap it for the Snooze", intent: change, expect: {status: no_match}}
  - name: the same of an unknown thing is confirmed
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: "the Snooze, same shade", intent: add, expect: {status: ambiguous}}
  - name: a second one is another
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: add a second one, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}}
  - name: what one has already is not added
    turns:
      - *offers
      - user: "we already have the Rover, but I do want two tunnels"
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 2}]}}
  - name: only one, and not two
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - {user: only 1 Rover not 2, intent: change, expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}}
  - name: make that, with a count and an option, changes the whole line
    turns:
      - *offers
      - {user: three of the Rover, intent: add}
      - user: make that two in red
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}]}}
  - name: one of those three is one of a line
    turns:
      - *offers
      - {user: the Snooze, intent: add}
      - {user: the Tuna Can, intent: add}
      - {user: three of the Rover, intent: add}
      - user: "can one of those three be red?"
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Snooze Bed, quantity: 1}, {name: Tuna Can, quantity: 1}, {name: Rover Collar, quantity: 2}, {name: Rover Collar, colour: red, quantity: 1}]}}
  - name: an option instead changes its own line
    turns:
      - *offers
      - {user: the Rover in pink, intent: add, entities: {colour: pink}}
      - {user: the Snooze, intent: add}
      - user: "could the pink one be yellow instead?"
        intent: change
        entities: {colour: [pink, yellow]}
        expect: {collections: {cart: [{name: Rover Collar, colour: yellow, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: a swap that is not understood changes nothing
    turns:
      - *offers
      - {user: the Rover, intent: add}
      - {user: "how much is the Snooze?", intent: ask_about}
      - user: "two of those, red, in place of the Rover"
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}]}}
  - name: the same again, of another offer, keeps the options
    turns:
      - *offers
      - {user: two of the Rover in red, intent: add, entities: {colour: red}}
      - user: the same again in the Snooze
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Snooze Bed, colour: red, quantity: 2}]}}
  - name: a second one of a name is like the first
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - user: add a second Rover
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}]}}
  - name: a value after a relative picks the lines
    turns:
      - *offers
      - {user: the Rover in red, intent: add, entities: {colour: red}}
      - {user: the Snooze in pink, intent: add, entities: {colour: pink}}
      - user: change everything that's red to blue
        intent: change
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{name: Rover Collar, colour: blue, quantity: 1}, {name: Snooze Bed, colour: pink, quantity: 1}]}}
  - name: a number at the end of a request is a count
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: we'll take 4, intent: add, expect: {collections: {cart: [{name: Rover Collar, quantity: 4}]}}}
      - {user: the Snooze, intent: select}
      - user: put me down for three
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 4}, {name: Snooze Bed, quantity: 3}]}}
  - name: each is each of those just compared
    turns:
      - *offers
      - {user: compare the Rover and the Snooze, intent: ask_about}
      - user: two of each
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}, {name: Snooze Bed, quantity: 2}]}}
  - name: what a thing is to go with is not added
    turns:
      - *offers
      - user: two tunnels to go with the Snooze Bed
        intent: add
        expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 2}]}}
  - name: that as well, and another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "I'll have that as well, and the Snooze"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 1}, {name: Snooze Bed, quantity: 1}]}}
  - name: an unknown noun after an option may be another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: put in a box of red candles, intent: add, entities: {colour: red}, expect: {collections: {cart: []}}}
  - name: the one of small talk is no thing
    turns:
      - *offers
      - user: "my old one broke last spring, so two of the Rover"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar, quantity: 2}]}}
  - name: a word of one line's name may tell what another line is
    turns:
      - bot:
          create:
            - {name: Snooze Bed, about: washable, price: 35}
            - {name: Igloo, about: a covered bed for cats, price: 40}
      - {user: add both, intent: add}
      - {user: remove the bed, intent: remove, expect: {status: ambiguous}}
  - name: a count that is too many gives way to the next, on the line that has it
    turns:
      - *offers
      - {user: four of the Rover, intent: add}
      - {user: 4 is a bit much make it 3, intent: change, expect: {collections: {cart: [{quantity: 3}]}}}
      - {user: take the Rover from three up to six, intent: change, expect: {collections: {cart: [{quantity: 6}]}}}
      - {user: and the Snooze, intent: add}
      - {user: 6 is a bit much make it 2, intent: change, expect: {status: ambiguous}}
  - name: both may be the two that are being added
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "I'll take two, both red"
        intent: add
        entities: {colour: red}
        expect: {collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}]}}
  - name: a count may follow a please
    turns:
      - *offers
      - {user: "the leather one please, 3", intent: add, expect: {collections: {cart: [{quantity: 3}]}}}
  - name: a thing that someone asks for may be what one means
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "My son is asking for a laser pointer. Add one?", intent: add, expect: {collections: {cart: []}}}
  - name: just after a removal, "instead" takes no other line's place
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: remove the Snooze, intent: remove}
      - user: the Zigzag instead
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Zigzag Tunnel}]}}
  - name: an add whose number was not understood is not confirmed without it
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "righto, bung 2", intent: add, expect: {status: no_match}}
  - name: a list of names goes on past its comma to the cart
    turns:
      - *offers
      - user: "add the Rover, the Snooze and two Zigzags to my cart"
        intent: add
        expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}, {name: Zigzag Tunnel, quantity: 2}]}}
  - name: just after an add, a bare "buy it" is confirmed
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - {user: "ok, let's buy it", intent: add, expect: {status: ambiguous, collections: {cart: [{quantity: 2}]}}}
  - name: one each does not say how many
    turns:
      - *offers
      - {user: my sister and I would each like a Rover, intent: add, expect: {collections: {cart: []}}}
  - name: a change that leaves somebody out is not made to the whole line
    turns:
      - *offers
      - {user: two of the Rover, intent: add}
      - {user: "he wants red but I don't", intent: change, entities: {colour: red}, expect: {status: ambiguous}}
  - name: skipping a thing does not add it, whatever the intent
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "I'll skip the Rover for now", intent: add, expect: {collections: {cart: []}}}
      - {user: "I'll pass on the Snooze", intent: add, expect: {collections: {cart: []}}}
      - {user: "I can do without the Zigzag", intent: add, expect: {collections: {cart: []}}}
  - name: a line that an undo brings back is not the whole cart
    turns:
      - *offers
      - {user: the Rover and the Snooze, intent: add}
      - {user: remove the Snooze, intent: remove}
      - {user: undo that, intent: remove, expect: {collections: {cart: [{name: Rover Collar}, {name: Snooze Bed}]}}}
      - {user: remove everything, intent: remove, expect: {collections: {cart: []}}}
