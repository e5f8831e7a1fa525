# Which replies answer an open question, and which are requests of their own.
domain: domains/pets.yml
conversations:
  - name: '"how about" answers'
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Scout Collar, about: "nylon, reflective at night", price: 9}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - &add_collar {user: add the collar, intent: add}
      - user: how about the Scout
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: '"more about" does not'
    turns:
      - *offers
      - *add_collar
      - user: more about the Scout
        intent: select
        expect: {status: matched, collections: {cart: []}}
  - name: '"yes" picks no option'
    turns:
      - *offers
      - *add_collar
      - user: "yes"
        intent: select
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar, Scout Collar, Tuna Can]}}
  - name: '"something else" ends a question that has nothing else'
    turns:
      - *offers
      - *add_collar
      - user: something else
        intent: select
        expect: {status: no_match}
  - name: the waiting verb may be repeated
    turns:
      - *offers
      - *add_collar
      - user: add the Scout
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: a negated verb rules an option out
    turns:
      - *offers
      - *add_collar
      - user: don't add the Rover
        intent: add
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: two options may be named
    turns:
      - *offers
      - *add_collar
      - user: the Rover and the Scout
        intent: select
        expect:
          status: created
          collections: {cart: [{name: Rover Collar, colour: null}, {name: Scout Collar, colour: null}]}
  - name: one may have a count
    turns:
      - *offers
      - *add_collar
      - user: two of the Scout
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null, quantity: 2}]}}
  - name: '"no" before a description is no refusal'
    turns:
      - *offers
      - *add_collar
      - user: "no, the nylon one"
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: nor is it before a range
    turns:
      - *offers
      - *add_collar
      - user: "no, under 10 dollars"
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: a chance word in chat is no answer
    turns:
      - *offers
      - *add_collar
      - user: my cousin wears a leather jacket on weekends
        intent: chat
        expect: {status: none, collections: {cart: []}}
  - name: buttons may pick several options
    turns:
      - *offers
      - *add_collar
      - user: "/add"
        intent: add
        entities: [{entity: frame_id, value: "1"}, {entity: frame_id, value: "2"}]
        expect:
          status: created
          collections: {cart: [{name: Rover Collar, colour: null}, {name: Scout Collar, colour: null}]}
  - name: a button with another offer is a request of its own
    turns:
      - *offers
      - *add_collar
      - user: "/add"
        intent: add
        entities: [{entity: frame_id, value: "1"}, {entity: frame_id, value: "3"}]
        expect:
          status: created
          collections: {cart: [{name: Rover Collar, colour: null}, {name: Tuna Can, colour: null}]}
  - name: so is a button of another intent
    turns:
      - *offers
      - *add_collar
      - user: "/select"
        intent: select
        entities: {frame_id: "1"}
        expect: {status: matched, collections: {cart: []}}
  - name: '"no" ends the question though more is left'
    turns:
      - *offers
      - &add_one {user: add one, intent: add}
      - user: "no"
        intent: select
        expect: {status: no_match}
  - name: so does "none of them" where harm is at stake
    turns:
      - *offers
      - *add_one
      - user: none of them
        intent: select
        expect: {status: no_match}
  - name: a description that fits several options narrows them
    turns:
      - *offers
      - *add_one
      - user: the one for kittens or rabbits
        intent: select
        expect: {status: ambiguous, question: {slot: name, options: [Tuna Can, Zigzag Tunnel]}}
  - name: a pick confirms an addition
    turns:
      - *offers
      - {user: "is the Scout reflective?", intent: add}
      - user: I'll take the Scout
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: the intent affirm is a yes in any words
    turns:
      - *offers
      - &two_rover_red {user: two of the Rover in red, intent: add, entities: {colour: red}}
      - &scout_blue {user: the Scout in blue, intent: add, entities: {colour: blue}}
      - &tuna_can {user: the Tuna Can, intent: add}
      - &rover_good {user: "is the Rover any good?", intent: remove}
      - user: go for it
        intent: affirm
        expect: {status: matched, collections: {cart: [{name: Scout Collar, colour: blue}, {name: Tuna Can}]}}
  - name: it may name the line
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: "yes, I want the Rover gone"
        intent: affirm
        expect: {status: matched, collections: {cart: [{name: Scout Collar, colour: blue}, {name: Tuna Can}]}}
  - name: the intent deny is a no in any words
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: the kittens need it
        intent: deny
        expect: {status: no_match}
  - name: a yes that hesitates is none
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: ok wait
        intent: remove
        expect: {status: no_match}
  - name: nor is a yes with an unknown word
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: ok scarf
        intent: remove
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar, Scout Collar, Tuna Can]}}
  - name: a wish to see the line is no yes
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: show me the Rover
        intent: select
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 2}
              - {name: Scout Collar, colour: blue}
              - {name: Tuna Can}
  - name: a name redirects the removal
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: the Tuna Can
        intent: select
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Scout Collar, colour: blue}]}
  - name: so does a description
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: "no, the nylon one"
        intent: select
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Tuna Can}]}
  - name: so does a range
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: "no, the one under 5 dollars"
        intent: select
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Scout Collar, colour: blue}]}
  - name: two names do not
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: the Scout and the Tuna Can
        intent: select
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 2}
              - {name: Scout Collar, colour: blue}
              - {name: Tuna Can}
  - name: nor does chat
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *rover_good
      - user: I love the Scout
        intent: chat
        expect:
          status: none
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 2}
              - {name: Scout Collar, colour: blue}
              - {name: Tuna Can}
  - name: a sentence under an intent that picks answers which to remove
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - &remove_collar {user: remove the collar, intent: remove}
      - user: I want the blue one
        intent: select
        entities: {colour: blue}
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Tuna Can}]}
  - name: '"only" picks the option'
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *remove_collar
      - user: only the Scout
        intent: remove
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Tuna Can}]}
  - name: '"no, not" rules out a value'
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *remove_collar
      - user: "no, not red"
        intent: remove
        entities: {colour: red}
        expect:
          status: matched
          collections: {cart: [{name: Rover Collar, colour: red, quantity: 2}, {name: Tuna Can}]}
  - name: '"no" before a value is no refusal'
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *remove_collar
      - user: "no, red"
        intent: remove
        entities: {colour: red}
        expect: {status: matched, collections: {cart: [{name: Scout Collar, colour: blue}, {name: Tuna Can}]}}
  - name: an addition is no answer to a removal
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *remove_collar
      - user: add the Scout
        intent: select
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar, colour: red, quantity: 2}
              - {name: Scout Collar, colour: blue}
              - {name: Tuna Can}
  - name: a refused value is not an option's text
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - {user: make the collar three, intent: change}
      - user: not red
        intent: change
        entities: {colour: red}
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar}
              - {name: Scout Collar, colour: blue, quantity: 3}
              - {name: Tuna Can}
  - name: the waiting verb may be repeated for a change
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - &make_collar_green {user: make the collar green, intent: change, entities: {colour: green}}
      - user: change the Rover
        intent: change
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar, colour: green, quantity: 2}
              - {name: Scout Collar}
              - {name: Tuna Can}
  - name: a swap is no answer to a change
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *make_collar_green
      - user: swap the Rover for the Scout
        intent: change
        expect:
          status: matched
          collections: {cart: [{name: Scout Collar, colour: red, quantity: 2}, {name: Scout Collar}, {name: Tuna Can}]}
  - name: nor is "instead of"
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - *make_collar_green
      - user: "blue instead of red, please"
        intent: change
        entities: [{entity: colour, value: blue}, {entity: colour, value: red}]
        expect:
          status: matched
          collections:
            cart:
              - {name: Rover Collar, colour: blue, quantity: 2}
              - {name: Scout Collar}
              - {name: Tuna Can}
  - name: one button confirms several lines
    turns:
      - *offers
      - *two_rover_red
      - *scout_blue
      - *tuna_can
      - {user: "did you remove all of them?", intent: remove}
      - user: "/remove"
        intent: remove
        entities: {frame_id: "6,7,8"}
        expect: {status: matched, collections: {cart: []}}
  - name: '"no" ends a question that only looks'
    turns:
      - *offers
      - {user: show me one, intent: select}
      - user: "no"
        intent: select
        expect: {status: no_match}
  - name: '"only" answers which to add'
    turns:
      - *offers
      - *add_collar
      - user: I only want the Scout
        intent: select
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
  - name: an order does not answer a question about a look
    turns:
      - *offers
      - {user: how much is the collar, intent: ask_about, expect: {status: ambiguous}}
      - user: add the Scout
        intent: add
        expect: {status: created, collections: {cart: [{name: Scout Collar, colour: null}]}}
