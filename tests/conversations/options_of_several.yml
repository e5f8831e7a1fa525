# Messages with several items: which of them an option, a refusal or a remark is about.
domain: domains/clothes.yml
conversations:
  - name: an option that stands apart is for every kind of the one thing
    turns:
      - &offers
        bot:
          create:
            - {name: Poplin Shirt, about: "smooth cotton, cutaway collar", price: 55}
            - {name: Oxford Shirt, about: a heavier weave, price: 49}
            - {name: Velvet Jacket, about: one button, price: 119}
            - {name: Brass Collar Stays, about: six in a tin, price: 12}
      - {user: the jacket, intent: select}
      - user: "four medium and six large, in black"
        intent: add
        entities: {size: [medium, large], colour: black}
        expect: &black
          collections: {cart: [{size: medium, colour: black, quantity: 4}, {size: large, colour: black, quantity: 6}]}
  - name: it may come first
    turns:
      - *offers
      - {user: the jacket, intent: select}
      - user: "in black please, four medium and six large"
        intent: add
        entities: {colour: black, size: [medium, large]}
        expect: *black
  - name: a noun after it names no other offer
    turns:
      - *offers
      - user: "three white poplin shirts and two blue, all in a 16 collar"
        intent: add
        entities: {colour: [white, blue], size: "16"}
        expect:
          collections: {cart: [{colour: white, size: "16", quantity: 3}, {colour: blue, size: "16", quantity: 2}]}
  - name: another thing does not get it
    turns:
      - *offers
      - user: "a white Poplin and a red jacket, large"
        intent: add
        entities: {colour: [white, red], size: large}
        expect: {collections: {cart: [{name: Poplin Shirt, size: null}, {name: Velvet Jacket, size: large}]}}
  - name: things of one kind share it
    turns:
      - *offers
      - user: the Poplin and the Oxford in blue
        intent: add
        entities: {colour: blue}
        expect: {collections: {cart: [{name: Poplin Shirt, colour: blue}, {name: Oxford Shirt, colour: blue}]}}
  - name: a count with options is about the offer under discussion
    turns:
      - *offers
      - {user: the jacket, intent: select}
      - user: "two in red, and the Oxford"
        intent: add
        entities: {colour: red}
        expect: {collections: {cart: [{name: Velvet Jacket, colour: red, quantity: 2}, {name: Oxford Shirt}]}}
  - name: both is never one
    turns:
      - *offers
      - {user: compare the Poplin and the jacket, intent: ask_about}
      - {user: "add both, the jacket in red", intent: add, entities: {colour: red}, expect: {status: no_match}}
  - name: a thing after "no" is not ordered
    turns:
      - *offers
      - user: "no jacket today, two of the Oxford"
        intent: add
        expect: {collections: {cart: [{name: Oxford Shirt, quantity: 2}]}}
  - name: nor is a thing in a remark
    turns:
      - *offers
      - user: "None of us owns a black jacket. Four of the velvet ones please."
        intent: add
        entities: {colour: black}
        expect: {collections: {cart: []}}
  - name: nor is what a thing is for
    turns:
      - *offers
      - {user: the stays for the Poplin, intent: add, expect: {collections: {cart: [{name: Brass Collar Stays}]}}}
  - name: a spare is one more of the line
    turns:
      - *offers
      - {user: a red jacket and the Oxford, intent: add, entities: {colour: red}}
      - user: and a spare jacket
        intent: add
        expect: {collections: {cart: [{colour: red, quantity: 2}, {name: Oxford Shirt}]}}
  - name: the others of a line are its rest
    turns:
      - *offers
      - {user: five jackets, intent: add}
      - user: red on three of them and blue on the other two
        intent: change
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{colour: blue, quantity: 2}, {colour: red, quantity: 3}]}}
  - name: a swap of "it" is confirmed if small talk names another line
    turns:
      - *offers
      - {user: the jacket, intent: add}
      - {user: the Oxford, intent: add}
      - {user: "mum says I'll never wear velvet, so swap it for the Poplin", intent: change, expect: {status: ambiguous}}
  - name: a count that is enough is no place among a question's options
    turns:
      - *offers
      - {user: three shirts, intent: add, expect: {status: ambiguous}}
      - {user: 1 is enough, intent: change, expect: {collections: {cart: []}}}
  - name: halves divide an even count, and no other
    turns:
      - *offers
      - user: "five jackets, half red and half blue"
        intent: add
        entities: {colour: [red, blue]}
        expect: {status: refused}
      - user: "six jackets, half red and half blue"
        intent: add
        entities: {colour: [red, blue]}
        expect: {collections: {cart: [{colour: red, quantity: 3}, {colour: blue, quantity: 3}]}}
