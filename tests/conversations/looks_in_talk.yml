# Looking at offers: a look stays with "it" only if nothing else in the message may be the thing meant.
domain: domains/pets.yml
conversations:
  - name: asking what the shop sells is not about "it"
    turns:
      - &offers
        bot:
          create:
            - {name: Rover Collar, about: "leather, with a brass buckle", price: 14}
            - {name: Tuna Can, about: wet food for kittens, price: 2}
            - {name: Snooze Bed, about: a washable cushion, price: 35}
            - {name: Zigzag Tunnel, about: a folding toy for rabbits, price: 23}
      - {user: the Rover, intent: select}
      - {user: "do you sell aquariums?", intent: ask_about, expect: {status: no_match}}
  - name: nor is asking whether it has a thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: do u have aquariums, intent: ask_about, expect: {status: no_match}}
  - name: or whether a thing is in stock
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: is golden hamster in stock, intent: ask_about, expect: {status: ambiguous}}
  - name: or for the shop's own
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "my neighbour has a lovely hutch, I'd love to see yours", intent: select, expect: {status: ambiguous}}
  - name: a subject that nothing knows may be another thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is the hutch easy to clean?", intent: ask_about, expect: {status: ambiguous}}
  - name: the examples tell what people ask about an offer
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is there a warranty?", intent: ask_about, expect: {status: matched, meant: [{name: Rover Collar}]}}
      - {user: "is the warranty long?", intent: ask_about, expect: {status: matched, meant: [{name: Rover Collar}]}}
  - name: a capital makes a name wherever it stands
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "we had a wonderful Furminator once, any thoughts", intent: ask_about, expect: {status: ambiguous}}
  - name: a word of another offer is not passed over
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "and the buckle?", intent: ask_about, expect: {status: matched, meant: [{name: Rover Collar}]}}
      - {user: "and the rabbits?", intent: ask_about, expect: {status: ambiguous}}
  - name: the noun that a description opens with tells what the offer is
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is the toy safe?", intent: ask_about, expect: {status: matched, meant: [{name: Zigzag Tunnel}]}}
      - {user: "how much are your aquariums", intent: ask_about, expect: {status: no_match}}
  - name: nor is its price
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "who is the £23 gadget for?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Zigzag Tunnel}]}
  - name: small talk weakens no description
    turns:
      - *offers
      - user: "I'm moving house in May and my wife hates mess, so the one with the cushion sounds good"
        intent: select
        expect: {status: matched, meant: [{name: Snooze Bed}]}
      - user: "We only ever go in July, my son is 4, so tell me about the folding one"
        intent: ask_about
        expect: {status: matched, meant: [{name: Zigzag Tunnel}]}
  - name: small talk holds no pointer
    turns:
      - *offers
      - user: "My sister is expecting her first baby, is the leather one nice?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}]}
  - name: the frame under discussion is one of two things compared
    turns:
      - *offers
      - {user: tell me about the Snooze, intent: ask_about}
      - user: "how does it compare with the first?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Snooze Bed}, {name: Rover Collar}]}
  - name: a described thing is one of two
    turns:
      - *offers
      - user: "which is better, the Rover or the cushion?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}, {name: Snooze Bed}]}
      - user: "tunnel vs cushion, whats better"
        intent: ask_about
        expect: {status: matched, meant: [{name: Zigzag Tunnel}, {name: Snooze Bed}]}
  - name: going back to an offer compares nothing
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - user: "going back to the Rover, how much does it weigh?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}]}
  - name: a list of places goes on
    turns:
      - *offers
      - user: "can 1 and 4 go in the wash?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}, {name: Zigzag Tunnel}]}
  - name: a name's verb is no pointer
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: "how long does the Volt last once charged?", intent: ask_about, expect: {status: ambiguous}}
  - name: a name may be a listed word
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - user: "is the Max much louder than the Mini?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Volt Max}, {name: Volt Mini}]}
  - name: the two of a name
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - user: "what's the difference between the two Volts?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Volt Mini}, {name: Volt Max}]}
  - name: the expensive one is the dearest
    turns:
      - *offers
      - {user: the expensive one, intent: select, expect: {status: matched, meant: [{name: Snooze Bed}]}}
  - name: a vague thing is not "it"
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: that wiggly looking thing, intent: select, expect: {status: ambiguous}}
  - name: the other one, after a refusal
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - {user: "not the Mini, the other one", intent: select, expect: {status: matched, meant: [{name: Volt Max}]}}
  - name: a word with a capital belongs to the name beside it
    turns:
      - *offers
      - {user: the Snooze, intent: select}
      - {user: "is the Zigzag Maze still for sale?", intent: ask_about, expect: {status: ambiguous}}
      - user: "my neighbour swears by his Furminator, what does that cost?"
        intent: ask_about
        expect: {status: ambiguous}
  - name: an adjective after a name is said of it
    turns:
      - *offers
      - {user: "is the zigzag lockable?", intent: ask_about, expect: {status: matched, meant: [{name: Zigzag Tunnel}]}}
  - name: a comparative after a pick is said of it
    turns:
      - *offers
      - user: "why is the third one so much dearer?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Snooze Bed}]}
  - name: a thing that is asked for with "a" is not "it"
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: show me a hutch, intent: select, expect: {status: ambiguous}}
  - name: nor is the thing of "for a"
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "what do you charge for a hutch?", intent: ask_about, expect: {status: ambiguous}}
  - name: a slip in another offer's name is not passed over
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: who makes snoozy, intent: ask_about, expect: {status: matched, meant: [{name: Snooze Bed}]}}
  - name: my back is no pointer
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: the Snooze, intent: select}
      - user: "my back is wrecked, does it have a handle?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Snooze Bed}]}
  - name: a superlative after a comparison may mean the whole list
    turns:
      - *offers
      - {user: compare the Rover and the Snooze, intent: ask_about}
      - {user: the cheapest, intent: select, expect: {status: ambiguous}}
  - name: a range that fits no slot does not leave all the offers
    turns:
      - *offers
      - {user: "are the ones under 5 parsecs any good?", intent: ask_about, expect: {status: no_match}}
  - name: what one offer has and another has not rules neither out
    turns:
      - *offers
      - user: "what do you get with the Rover that you don't with the Snooze?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}, {name: Snooze Bed}]}
  - name: one offer may be "them"
    turns:
      - *offers
      - {user: tell me about the Rover, intent: ask_about}
      - {user: "can I wash them?", intent: ask_about, expect: {status: matched, meant: [{name: Rover Collar}]}}
  - name: a range after "anything" seeks
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is there anything below 10?", intent: ask_about, expect: {status: matched, meant: [{name: Tuna Can}]}}
  - name: namesakes are compared
    turns:
      - *offers
      - bot: {create: [{name: Volt Mini, about: a small clipper, price: 20}, {name: Volt Max, about: a large clipper, price: 48}]}
      - user: "what's the difference between the Volts?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Volt Mini}, {name: Volt Max}]}
  - name: a question of what the shop has, with the thing first
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "what hutches do you have?", intent: ask_about, expect: {status: ambiguous}}
  - name: an attribute is asked of "it"
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - user: "what is the circumference?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}]}
  - name: hers is some thing
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: let me see hers, intent: select, expect: {status: ambiguous}}
  - name: booking a thing that the examples do not know is confirmed
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: book the hilton, intent: select, expect: {status: ambiguous}}
  - name: a choice without its comma
    turns:
      - *offers
      - user: which is cheaper Rover or Snooze
        intent: ask_about
        expect: {status: matched, meant: [{name: Rover Collar}]}
  - name: a pronoun and a name are both looked at
    turns:
      - *offers
      - {user: tell me about the Snooze, intent: ask_about}
      - user: "that one or the Rover?"
        intent: ask_about
        expect: {status: matched, meant: [{name: Snooze Bed}, {name: Rover Collar}]}
  - name: a place past a short list is a miss
    turns:
      - *offers
      - {user: option 7, intent: select, expect: {status: no_match}}
  - name: a place may count from the bottom
    turns:
      - *offers
      - {user: the second from the bottom, intent: select, expect: {status: matched, meant: [{name: Snooze Bed}]}}
  - name: the latter is one of the two just compared
    turns:
      - *offers
      - {user: compare the Rover and the Snooze, intent: ask_about}
      - {user: the latter, intent: select, expect: {status: matched, meant: [{name: Snooze Bed}]}}
  - name: a number after a name is part of it
    turns:
      - *offers
      - {user: "is the Zigzag 7 in stock?", intent: ask_about, expect: {status: ambiguous}}
  - name: a figure that no offer has is not the offer under discussion
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: what about the 135mm, intent: ask_about, expect: {status: ambiguous}}
  - name: more others than there are is a miss
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "how much is the other fifty?", intent: ask_about, expect: {status: no_match}}
  - name: a figure picks, whatever the thing is called
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: the gadget for £23, intent: select, expect: {status: matched, meant: [{name: Zigzag Tunnel}]}}
  - name: the 2nd 1 is the second one
    turns:
      - *offers
      - {user: the 2nd 1, intent: select, expect: {status: matched, meant: [{name: Tuna Can}]}}
  - name: going back to the first one may mean an earlier list
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - bot: {create: [{name: Perch Swing, price: 6}, {name: Bubble Filter, price: 19}]}
      - user: go back to the first one
        intent: select
        expect: {status: ambiguous, question: {slot: name, options: [Rover Collar, Perch Swing]}}
  - name: but not once the first of the latest list has been seen
    turns:
      - *offers
      - bot: {create: [{name: Perch Swing, price: 6}, {name: Bubble Filter, price: 19}]}
      - {user: the Perch, intent: select}
      - {user: the Bubble, intent: select}
      - {user: go back to the first one, intent: select, expect: {status: matched, meant: [{name: Perch Swing}]}}
  - name: the "there" of "is there" is not "it", if a pointer follows
    turns:
      - *offers
      - {user: the Rover, intent: select}
      - {user: "is there a zip on the third one?", intent: ask_about, expect: {meant: [{name: Snooze Bed}]}}
      - {user: "is there any salt in the cheapest?", intent: ask_about, expect: {meant: [{name: Tuna Can}]}}
