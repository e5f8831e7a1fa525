# Names that are also everyday words, that are said in part, or that are one slip from another word.
domain: domains/names.yml
conversations:
  - name: three everyday words in a row are a title anywhere
    turns:
      - &songs
        bot:
          create:
            - {name: After}
            - {name: Don't Stop Me Now}
            - {name: The Help}
            - {name: '1979'}
            - {name: Last}
            - {name: Rocky III}
            - {name: Rocky II}
            - {name: Hey You}
      - {user: "how about don't stop me now", intent: select, expect: {status: matched, meant: [{name: "Don't Stop Me Now"}]}}
  - name: a title may start with an article
    turns:
      - *songs
      - {user: "the help please", intent: select, expect: {status: matched, meant: [{name: "The Help"}]}}
  - name: an everyday word is a title after a request
    turns:
      - *songs
      - {user: "i'll take after", intent: select, expect: {status: matched, meant: [{name: "After"}]}}
  - name: an everyday word with an object is no title
    turns:
      - *songs
      - {user: "after the show, I'll decide", intent: select, expect: {status: ambiguous}}
  - name: a year after a link is no title
    turns:
      - *songs
      - {user: "Rocky II", intent: select}
      - {user: "was it made in 1979?", intent: ask_about, expect: {status: matched, meant: [{name: "Rocky II"}]}}
  - name: a pointer is no title
    turns:
      - *songs
      - {user: "last please", intent: select, expect: {status: matched, meant: [{name: "Hey You"}]}}
  - name: a Roman numeral is a number, and no stretched word
    turns:
      - *songs
      - {user: "rocky 3", intent: select, expect: {status: matched, meant: [{name: "Rocky III"}]}}
  - name: an article is no name
    turns:
      - &plans
        bot:
          create:
            - {name: A, price: 30}
            - {name: B, price: 20}
      - {user: "a little cheaper please", intent: select, expect: {status: matched, meant: [{name: "B"}]}}
  - name: an everyday word of a name stands out by its capital
    turns:
      - &speakers
        bot:
          create:
            - {name: Volt Max}
            - {name: Volt Mini}
      - {user: "add Max", intent: add, expect: {collections: {cart: [{name: Volt Max, quantity: 1}]}}}
  - name: an everyday word of a name stands out by its article
    turns:
      - *speakers
      - {user: "add the max", intent: add, expect: {collections: {cart: [{name: Volt Max, quantity: 1}]}}}
  - name: an everyday word names no frame that holds it as a value
    turns:
      - &jackets
        bot:
          create:
            - {name: Fell Jacket, colour: red, lined: 'Yes'}
            - {name: Moor Jacket, colour: blue, lined: 'No'}
      - {user: "yes please", intent: add, expect: {status: ambiguous}}
  - name: a colour before "one" picks in a question too
    turns:
      - *jackets
      - {bot: {create: [{name: Tor Boots}]}}
      - {user: "Tor Boots", intent: select}
      - {user: "how much is red one?", intent: ask_about, expect: {status: matched, meant: [{name: "Fell Jacket"}]}}
  - name: a city picks without its capital, if nothing else is said
    turns:
      - &inns
        bot:
          create:
            - {name: Beech Lodge, city: Rio}
            - {name: Alder House, city: Isle of Man}
            - {name: Jakhu Inn, city: Lugo}
      - {user: "Alder House", intent: select}
      - {user: "lugo?", intent: ask_about, expect: {status: matched, meant: [{name: "Jakhu Inn"}]}}
  - name: a city may be short, or have short words
    turns:
      - *inns
      - {user: "how far is Rio?", intent: ask_about, expect: {status: matched, meant: [{name: "Beech Lodge"}]}}
      - {user: "how far is Isle of Man?", intent: ask_about, expect: {status: matched, meant: [{name: "Alder House"}]}}
  - name: after "this", a word of a name means the offer under discussion
    turns:
      - *inns
      - {user: "Alder House", intent: select}
      - {user: "is this lodge quiet?", intent: ask_about, expect: {status: matched, meant: [{name: "Alder House"}]}}
  - name: a word of a name in a wish for something describes it
    turns:
      - *inns
      - {user: "something near the lodge", intent: inform, expect: {current: 0}}
  - name: a search names no offer
    turns:
      - *inns
      - {user: "Beech Lodge", intent: search, expect: {current: 0}}
  - name: a strange word names an offer of an earlier list
    turns:
      - *inns
      - &pets
        bot:
          create:
            - {name: Rover Collar}
            - {name: Tuna Can}
            - {name: Zigzag Tunnel}
      - {user: "Tuna Can", intent: select}
      - {user: "how much was jakhu?", intent: ask_about, expect: {status: matched, meant: [{name: "Jakhu Inn"}]}}
  - name: a capital names an offer of an earlier list
    turns:
      - *inns
      - *pets
      - {user: "Tuna Can", intent: select}
      - {user: "going back to the Lodge, what time is breakfast?", intent: ask_about, expect: {status: matched, meant: [{name: "Beech Lodge"}]}}
  - name: a name's last word before another noun names nothing
    turns:
      - *pets
      - {user: "add the Rover Collar", intent: add}
      - {user: "add the Tuna Can", intent: add}
      - {user: "make it 3 collar tags", intent: change, expect: {status: ambiguous}}
  - name: a stretched word is the listed word
    turns:
      - *pets
      - {user: "twooo tunnels", intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 2}]}}}
  - name: a stretched month is a month
    turns:
      - *pets
      - {user: "add the tunnel for mayyy 5th", intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 1}]}}}
  - name: an emoji is passed over
    turns:
      - *pets
      - {user: "add the tunnel ❤️", intent: add, expect: {collections: {cart: [{name: Zigzag Tunnel, quantity: 1}]}}}
  - name: a name of three letters forgives no slip
    turns:
      - &gifts
        bot:
          create:
            - {name: Wool Cap}
            - {name: Rain Coat}
            - {name: Margherita}
            - {name: Desert Cactus}
            - {name: Nova 12}
            - {name: A Dozen Roses}
            - {name: Salt and Pepper Mill}
      - {user: "add the Cape", intent: add, expect: {status: no_match}}
  - name: a short name needs its first letter
    turns:
      - *gifts
      - {user: "add the Boat", intent: add, expect: {status: no_match}}
  - name: a long name does not need its first letter
    turns:
      - *gifts
      - {user: "add the nargherita", intent: add, expect: {collections: {cart: [{name: Margherita, quantity: 1}]}}}
  - name: a misspelt name may be cut in two
    turns:
      - *gifts
      - {user: "add the marg herrita", intent: add, expect: {collections: {cart: [{name: Margherita, quantity: 1}]}}}
  - name: a plural may be irregular
    turns:
      - *gifts
      - {user: "two cacti", intent: add, expect: {collections: {cart: [{name: Desert Cactus, quantity: 2}]}}}
  - name: a letter after a model's number is no plural
    turns:
      - *gifts
      - {user: "add the nova 12s", intent: add, expect: {status: ambiguous}}
  - name: a number in a name counts nothing, though it is a phrase
    turns:
      - *gifts
      - {user: "add a dozen roses", intent: add, expect: {collections: {cart: [{name: A Dozen Roses, quantity: 1}]}}}
  - name: a word of a list does not tell what a thing is
    turns:
      - &pizzas
        bot:
          create:
            - {name: Diavola, extras: [salami, chilli]}
            - {name: Funghi, extras: [mushrooms, basil]}
      - {user: "Diavola", intent: select}
      - {user: "is the basil fresh?", intent: ask_about, expect: {status: matched, meant: [{name: "Diavola"}]}}
  - name: a figure is no slip for another
    turns:
      - &players
        bot:
          create:
            - {name: Alpha, about: 12000 songs, note: for Priya}
            - {name: Beta, about: '$80 with case and charger'}
            - {name: Gamma, about: 'https://shop.example/red/case'}
      - {user: "the one with 12500", intent: select, expect: {status: ambiguous}}
  - name: a link is no description
    turns:
      - *players
      - {user: "the red one", intent: select, expect: {status: ambiguous}}
  - name: a description may hold a price
    turns:
      - *players
      - {user: "the one with a charger", intent: select, expect: {status: matched, meant: [{name: "Beta"}]}}
  - name: a slot that identifies nothing is no description
    turns:
      - *players
      - {user: "the Priya one", intent: select, expect: {status: ambiguous}}
  - name: a key that is a plain number is not looked for
    turns:
      - &coded
        bot:
          create:
            - {sku: '2', name: Fell Jacket}
            - {sku: '1', name: Moor Boots}
            - {sku: gift, name: Tor Voucher}
            - {sku: zx81, name: Crag Rope}
      - {user: "add 2 Moor Boots", intent: add, expect: {collections: {cart: [{name: Moor Boots, quantity: 2}]}}}
  - name: a key that is a plain word is not looked for
    turns:
      - *coded
      - {user: "add the Fell Jacket as a gift", intent: add, expect: {collections: {cart: [{name: Fell Jacket, quantity: 1}]}}}
  - name: a key of one word is found exactly
    turns:
      - *coded
      - {user: "add zx81s", intent: add, expect: {status: ambiguous}}
      - {user: "add zx81", intent: add, expect: {collections: {cart: [{name: Crag Rope, quantity: 1}]}}}
  - name: a name's number may be said in figures
    turns:
      - &films
        bot:
          create:
            - {name: Twenty Questions}
            - {name: Two Questions}
            - {name: Fifth Avenue}
            - {name: Park Avenue}
            - {name: 'Monsters, Inc.'}
      - {user: "20 questions", intent: select, expect: {status: matched, meant: [{name: "Twenty Questions"}]}}
      - {user: "5th avenue", intent: select, expect: {status: matched, meant: [{name: "Fifth Avenue"}]}}
  - name: a title may end in a full stop
    turns:
      - *films
      - {user: "monsters inc", intent: inform, expect: {status: matched, meant: [{name: "Monsters, Inc."}]}}
  - name: the slot with the longer texts holds the names
    turns:
      - &hotels
        bot:
          create:
            - {city: Goa, hotel: Palm Court}
            - {city: Leh, hotel: Reef Lodge}
      - {user: "the reef", intent: inform, expect: {status: matched, meant: [{hotel: "Reef Lodge"}]}}
  - name: a slot of codes holds no names
    turns:
      - &numbered
        bot:
          create:
            - {code: K1 204, hotel: Palms}
            - {code: K2 310, hotel: Reef}
      - {user: "Palms", intent: select}
      - {user: "does reef allow dogs?", intent: ask_about, expect: {status: matched, meant: [{hotel: "Reef"}]}}
  - name: a list holds no names
    turns:
      - &rooms
        bot:
          create:
            - {hotel: Palms, extras: [Sea View, Free Parking]}
            - {hotel: Reef, extras: [Roof Bar, Day Spa]}
      - {user: "Palms", intent: select}
      - {user: "does reef allow dogs?", intent: ask_about, expect: {status: matched, meant: [{hotel: "Reef"}]}}
  - name: a misspelt name is one name, though "and" stands in it
    turns:
      - *gifts
      - {user: "add the salt and peper mill", intent: add, expect: {collections: {cart: [{name: Salt and Pepper Mill, quantity: 1}]}}}
  - name: a city in small talk names no offer
    turns:
      - *inns
      - {user: "Alder House", intent: select}
      - {user: "my sister lives in lugo, how much is it?", intent: ask_about, expect: {status: ambiguous}}
  - name: a whole name after "a" beats a part of another
    turns:
      - bot: {create: [{name: Tea}, {name: Green Tea}]}
      - {user: "add a tea for my nephew", intent: add, expect: {collections: {cart: [{name: Tea, quantity: 1}]}}}
  - name: a number picks by the name, and not by another value
    turns:
      - bot: {create: [{name: Studio 54}, {name: Loft, city: Pier 54}]}
      - {user: "number 54", intent: select, expect: {status: matched, meant: [{name: Studio 54}]}}
  - name: a title denies nothing
    turns:
      - bot: {create: [{name: No Time for Spies}, {name: Dune}]}
      - {user: "the spying one", intent: select, expect: {status: matched, meant: [{name: No Time for Spies}]}}
  - name: a short text that is no title may deny
    turns:
      - bot: {create: [{name: Alder, about: no dogs}, {name: Birch, about: dogs welcome}]}
      - {user: "the one that takes dogs", intent: select, expect: {status: matched, meant: [{name: Birch}]}}
  - name: a size of three equal letters is no stretched word
    turns:
      - bot: {create: [{name: AA Batteries}, {name: AAA Batteries}]}
      - {user: "add the AAA ones", intent: add, expect: {collections: {cart: [{name: AAA Batteries, quantity: 1}]}}}
  - name: a topping of an offer does not stand for the whole of it
    turns:
      - bot: {create: [{name: Forester, extras: [mushrooms, garlic]}, {name: Diavola, extras: [salami, chilli]}]}
      - {user: the Forester, intent: add}
      - {user: remove the mushrooms, intent: remove, expect: {status: ambiguous}}
  - name: a slip in a long title, and in one that is an ordinary word
    turns:
      - bot: {create: [{name: Wind Over the Quiet Harbour}, {name: Before}, {name: Harbour Lights}]}
      - {user: I like Wind Over the Quiet Harbuor, intent: add, expect: {collections: {cart: [{name: Wind Over the Quiet Harbour}]}}}
      - {user: Befroe sounds good, intent: select, expect: {meant: [{name: Before}]}}
