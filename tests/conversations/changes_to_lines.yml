# Which words of a change pick the line, and which are written to it or taken off it.
domain: domains/coffee_bar.yml
conversations:
  - name: beside a new value, a refused option is written too
    turns:
      - &small_latte_sugar_honey
        user: a small latte with sugar and honey
        intent: order
        entities:
          - {entity: size, value: small}
          - {entity: drink, value: latte}
          - {entity: extras, value: sugar}
          - {entity: extras, value: honey}
      - &large_mocha_caramel
        user: a large mocha with caramel
        intent: order
        entities:
          - {entity: size, value: large}
          - {entity: drink, value: mocha}
          - {entity: extras, value: caramel}
      - &two_teas_oat {user: two teas with oat, intent: order, entities: {drink: tea, milk: oat}}
      - user: "make the latte large, not small"
        intent: change
        entities: [{entity: drink, value: latte}, {entity: size, value: large, role: new}, {entity: size, value: small}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: beside a new value, a refused thing is not written
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "make it large, not the mocha, please"
        intent: change
        entities: [{entity: size, value: large, role: new}, {entity: drink, value: mocha}]
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, size: large, milk: oat, quantity: 2}]}
  - name: beside a new value, the other values pick
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "make the honey latte large, no sugar"
        intent: change
        entities: [{entity: extras, value: honey}, {entity: drink, value: latte}, {entity: size, value: large, role: new}, {entity: extras, value: sugar}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, extras: [honey]}, {drink: mocha}, {drink: tea}]}
  - name: a thing that opens the message picks
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "mocha, hold the caramel"
        intent: change
        entities: {drink: mocha, extras: caramel}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha, size: large, extras: null}, {drink: tea}]}
  - name: so does any value that opens it
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: small to large
        intent: change
        entities: [{entity: size, value: small}, {entity: size, value: large}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: a refused value picks, and the one before it is written
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "large instead of small, please"
        intent: change
        entities: [{entity: size, value: large}, {entity: size, value: small}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: so it does after "from"
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: change from small to large
        intent: change
        entities: [{entity: size, value: small}, {entity: size, value: large}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: a refused thing does not turn a definite one into a change
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "my latte, not the mocha, three"
        intent: change
        entities: [{entity: drink, value: latte}, {entity: drink, value: mocha}]
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey], quantity: 3}
              - {drink: mocha}
              - {drink: tea}
  - name: a refused thing picks, and a refused extra goes
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "a mocha without sugar instead of the latte, please"
        intent: change
        entities: [{entity: drink, value: mocha}, {entity: extras, value: sugar}, {entity: drink, value: latte}]
        expect:
          status: matched
          collections: {order: [{drink: mocha, size: small, extras: [honey]}, {drink: mocha}, {drink: tea}]}
  - name: a refused "one" picks
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "a mocha instead of my small one, please"
        intent: change
        entities: {drink: mocha, size: small}
        expect:
          status: matched
          collections: {order: [{drink: mocha, size: small, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: '"fewer" writes no value'
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: one fewer with caramel
        intent: change
        entities: {extras: caramel}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: a value that no line holds is a miss after "the"
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "the soy, three"
        intent: change
        entities: {milk: soy}
        expect: {status: no_match}
  - name: an extra that no line holds is added
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: add that vanilla one
        intent: change
        entities: {extras: vanilla}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte}
              - {drink: mocha}
              - {drink: tea, milk: oat, extras: [vanilla], quantity: 2}
  - name: a value after a count is written
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: one more large
        intent: change
        entities: {size: large}
        expect:
          status: created
          collections:
            order:
              - {drink: latte}
              - {drink: mocha}
              - {drink: tea}
              - {drink: tea, size: large, milk: oat, extras: null}
  - name: a change of two extras is no swap
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: change the latte to have vanilla and caramel
        intent: change
        entities: [{entity: drink, value: latte}, {entity: extras, value: vanilla}, {entity: extras, value: caramel}]
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey, vanilla, caramel]}
              - {drink: mocha}
              - {drink: tea}
  - name: an option may follow its line
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: on the latte remove the sugar
        intent: change
        entities: {drink: latte, extras: sugar}
        expect:
          status: matched
          collections: {order: [{drink: latte, size: small, extras: [honey]}, {drink: mocha}, {drink: tea}]}
  - name: it does not remove that line
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: from the latte remove the sugar
        intent: cancel
        entities: {drink: latte, extras: sugar}
        expect:
          status: matched
          collections: {order: [{drink: latte, size: small, extras: [honey]}, {drink: mocha}, {drink: tea}]}
  - name: nor does taking it off
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: on the tea take the oat off
        intent: cancel
        entities: {drink: tea, milk: oat}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: whole, quantity: 2}]}
  - name: nor does refusing it
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: no oat in the tea
        intent: cancel
        entities: {milk: oat, drink: tea}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: whole, quantity: 2}]}
  - name: an option may be named with its slot
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: remove the oat milk
        intent: cancel
        entities: {milk: oat}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: whole, quantity: 2}]}
  - name: an update takes any option off
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: remove the oat
        intent: change
        entities: {milk: oat}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: whole, quantity: 2}]}
  - name: a refused slot is emptied
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: the tea without milk
        intent: change
        entities: {drink: tea}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: whole, quantity: 2}]}
  - name: a slot that is only named is not
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: change the milk
        intent: change
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: mocha, size: large, extras: [caramel]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: a refused option is not sought on another line
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: no sugar
        intent: cancel
        entities: {extras: sugar}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: mocha, size: large, extras: [caramel]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: nor is one that is held back
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: hold the sugar
        intent: change
        entities: {extras: sugar}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: mocha, size: large, extras: [caramel]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: a named line is not passed over for a refused value
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "make the mocha medium, not small"
        intent: change
        entities: [{entity: drink, value: mocha}, {entity: size, value: medium}, {entity: size, value: small}]
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha, size: medium, extras: [caramel]}, {drink: tea}]}
  - name: nor is one that is pointed at
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "make the first one medium instead of large, please"
        intent: change
        entities: [{entity: size, value: medium}, {entity: size, value: large}]
        expect:
          status: matched
          collections: {order: [{drink: latte, size: medium, extras: [sugar, honey]}, {drink: mocha}, {drink: tea}]}
  - name: an extra before a thing picks it
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: remove the honey latte
        intent: cancel
        entities: {extras: honey, drink: latte}
        expect:
          status: matched
          collections: {order: [{drink: mocha, size: large, extras: [caramel]}, {drink: tea, milk: oat, quantity: 2}]}
  - name: so does an extra before another slot's name
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: remove the caramel drink
        intent: cancel
        entities: {extras: caramel}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: a line that is kept needs no change
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make the mocha small and keep my latte
        intent: change
        entities: [{entity: drink, value: mocha}, {entity: size, value: small}, {entity: drink, value: latte}]
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha, size: small, extras: [caramel]}, {drink: tea}]}
  - name: any other line does
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: change the latte and make the mocha small
        intent: change
        entities: [{entity: drink, value: latte}, {entity: drink, value: mocha}, {entity: size, value: small}]
        expect: {status: no_match}
  - name: '"instead" needs something new'
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: the latte instead
        intent: change
        entities: {drink: latte}
        expect: {status: no_match}
  - name: a portion does not swallow the next thing
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make one tea large and the mocha small
        intent: change
        entities: [{entity: drink, value: tea}, {entity: size, value: large}, {entity: drink, value: mocha}, {entity: size, value: small}]
        expect:
          status: created
          collections:
            order:
              - {drink: latte}
              - {drink: mocha, size: small, extras: [caramel]}
              - {drink: tea, milk: oat, quantity: 1}
              - {drink: tea, size: large, milk: oat, extras: null}
  - name: nor the next place
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make one of the teas large and the first one medium
        intent: change
        entities: [{entity: drink, value: tea}, {entity: size, value: large}, {entity: size, value: medium}]
        expect:
          status: created
          collections:
            order:
              - {drink: latte, size: medium, extras: [sugar, honey]}
              - {drink: mocha}
              - {drink: tea, milk: oat, quantity: 1}
              - {drink: tea, size: large, milk: oat, extras: null}
  - name: a new count is no portion
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "make it three, and one of them large"
        intent: change
        entities: {size: large}
        expect: {status: no_match}
  - name: a portion may only lose an option
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make one of them without oat
        intent: change
        entities: {milk: oat}
        expect:
          status: created
          collections:
            order:
              - {drink: latte}
              - {drink: mocha}
              - {drink: tea, milk: oat, quantity: 1}
              - {drink: tea, milk: whole, extras: null}
  - name: two of each may be more than a line has
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "the latte and the mocha, two of each"
        intent: change
        entities: [{entity: drink, value: latte}, {entity: drink, value: mocha}]
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey], quantity: 2}
              - {drink: mocha, size: large, extras: [caramel], quantity: 2}
              - {drink: tea}
  - name: a shared change leaves an item's own refusal
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: "the first without sugar and the second, both medium"
        intent: change
        entities: {extras: sugar, size: medium}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: medium, extras: [honey]}
              - {drink: mocha, size: medium, extras: [caramel]}
              - {drink: tea}
  - name: '"all the teas" does not sum up the items before it'
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make the first large and all the teas small
        intent: change
        entities: [{entity: size, value: large}, {entity: drink, value: tea}, {entity: size, value: small}]
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: large, extras: [sugar, honey]}
              - {drink: mocha}
              - {drink: tea, size: small, milk: oat, quantity: 2}
  - name: one more keeps what does not identify the line
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - {user: make it takeaway, intent: change, entities: {note: takeaway}}
      - user: one more
        intent: change
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea, milk: oat, note: takeaway, quantity: 3}]}
  - name: a refused option does not stop an order
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: another one without oat
        intent: order
        entities: {milk: oat}
        expect:
          status: created
          collections: {order: [{drink: latte}, {drink: mocha}, {drink: tea}, {drink: tea, milk: whole, extras: null}]}
  - name: nor does a negated verb
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: a latte don't add sugar
        intent: order
        entities: {drink: latte, extras: sugar}
        expect:
          status: created
          collections:
            order:
              - {drink: latte}
              - {drink: mocha}
              - {drink: tea}
              - {drink: latte, milk: whole, extras: null}
  - name: a thing after a place picks, though one line has it
    turns:
      - &small_latte_sugar
        user: a small latte with sugar
        intent: order
        entities:
          - {entity: size, value: small}
          - {entity: drink, value: latte}
          - {entity: extras, value: sugar}
      - &two_large_lattes_oat
        user: two large lattes with oat
        intent: order
        entities:
          - {entity: size, value: large}
          - {entity: drink, value: latte}
          - {entity: milk, value: oat}
      - &tea {user: a tea, intent: order, entities: {drink: tea}}
      - user: make the first tea large
        intent: change
        entities: {drink: tea, size: large}
        expect: {status: matched, collections: {order: [{drink: latte}, {drink: latte}, {drink: tea, size: large}]}}
  - name: an option after a place needs several lines to pick
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: make the third oat with vanilla
        intent: change
        entities: {milk: oat, extras: vanilla}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: latte}, {drink: tea, milk: oat, extras: [vanilla]}]}
  - name: a last value is a change, though a line has it
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: make the latte large
        intent: change
        entities: {drink: latte, size: large}
        expect: {status: ambiguous, question: {slot: size, options: [small, large]}}
  - name: a counted thing that no line has is a change
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: make it two mochas
        intent: change
        entities: {drink: mocha}
        expect: {status: matched, collections: {order: [{drink: latte}, {drink: latte}, {drink: mocha, quantity: 2}]}}
  - name: a counted option stands for its line
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: take one large off
        intent: cancel
        entities: {size: large}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: latte, size: large, milk: oat, quantity: 1}, {drink: tea}]}
  - name: a lacked option picks the line to remove
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: remove the latte without oat
        intent: cancel
        entities: {drink: latte, milk: oat}
        expect:
          status: matched
          collections: {order: [{drink: latte, size: large, milk: oat, quantity: 2}, {drink: tea}]}
  - name: so does one that "the one" lacks
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: remove the one without sugar
        intent: cancel
        entities: {extras: sugar}
        expect: {status: ambiguous, question: {slot: drink, options: [latte, tea]}}
  - name: '"one fewer" splits no line'
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: one fewer large latte with no sugar
        intent: change
        entities: {size: large, drink: latte, extras: sugar}
        expect:
          status: matched
          collections: {order: [{drink: latte}, {drink: latte, size: large, milk: oat, quantity: 1}, {drink: tea}]}
  - name: a refused thing is never taken off the last line
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: "make it large, not the tea"
        intent: change
        entities: [{entity: size, value: large, role: new}, {entity: drink, value: tea}]
        expect: {status: ambiguous, question: {slot: size, options: [small, large]}}
  - name: a change before a later phrase does not pick
    turns:
      - *small_latte_sugar
      - *two_large_lattes_oat
      - *tea
      - user: make the latte large and the tea small
        intent: change
        entities: [{entity: drink, value: latte}, {entity: size, value: large}, {entity: drink, value: tea}, {entity: size, value: small}]
        expect: {status: ambiguous, question: {slot: size, options: [small, large]}}
  - name: a second value of one slot does not pick
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: make the latte mocha with soy
        intent: change
        entities: [{entity: drink, value: latte}, {entity: drink, value: mocha}, {entity: milk, value: soy}]
        expect:
          status: matched
          collections:
            order:
              - {drink: mocha, size: small, milk: soy, extras: [sugar, honey]}
              - {drink: mocha}
              - {drink: tea}
  - name: an option that is not refused stands for its line
    turns:
      - *small_latte_sugar_honey
      - *large_mocha_caramel
      - *two_teas_oat
      - user: remove the large with caramel
        intent: cancel
        entities: {size: large, extras: caramel}
        expect:
          status: matched
          collections:
            order:
              - {drink: latte, size: small, extras: [sugar, honey]}
              - {drink: tea, milk: oat, quantity: 2}
  - name: '"without" is not dropped from an answer'
    turns:
      - {user: a latte with oat, intent: order, entities: {drink: latte, milk: oat}}
      - {user: a latte with soy, intent: order, entities: {drink: latte, milk: soy}}
      - {user: make the latte large, intent: change, entities: {drink: latte, size: large}}
      - user: without oat
        intent: change
        entities: {milk: oat}
        expect: {status: matched, collections: {order: [{drink: latte}, {drink: latte, size: large, milk: soy}]}}
