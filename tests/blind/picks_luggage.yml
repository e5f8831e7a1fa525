# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_luggage.yml
conversations:
  - name: a case for a fortnight away
    turns:
      - bot: {create: [{bag: Meridian Cabin Case, about: "hard shell, 38 litres, four wheels", price: 119}, {bag: Meridian Large Case, about: "hard shell, 95 litres, four wheels", price: 179}, {bag: Tarn Rolling Duffel, about: "soft sided, 70 litres, two wheels", price: 95}, {bag: Skylark Underseat Bag, about: "20 litres, slides over a trolley handle", price: 39}]}
      - {user: "How heavy is the Meridian?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The large one.", intent: select, expect: {meant: [{bag: Meridian Large Case}]}}
      - {user: "Does it have a lock?", intent: ask_about, expect: {meant: [{bag: Meridian Large Case}]}}
      - {user: "How does it compare with the duffel?", intent: ask_about, expect: {meant: [{bag: Meridian Large Case}, {bag: Tarn Rolling Duffel}]}}
      - {user: "we've got a tiny flat with nowhere to keep anything, so let me see the soft sided one", intent: select, expect: {meant: [{bag: Tarn Rolling Duffel}]}}
      - {user: "I'll take it in navy.", intent: add, entities: {colour: navy}, expect: {collections: {cart: [{bag: Tarn Rolling Duffel, colour: navy, quantity: 1}]}}}
      - {user: "is the last one ok for ryanair", intent: ask_about, expect: {meant: [{bag: Skylark Underseat Bag}]}}
      - {user: "Add two of those.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{bag: Tarn Rolling Duffel, colour: navy, quantity: 1}, {bag: Skylark Underseat Bag, quantity: 2}]}}}
      - {user: "Do you sell luggage scales?", intent: ask_about, expect: {status: no_match}}
      - {user: "Take one Skylark off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{bag: Tarn Rolling Duffel, colour: navy, quantity: 1}, {bag: Skylark Underseat Bag, quantity: 1}]}}}
  - name: a bag for a new job
    turns:
      - bot: {create: [{bag: Holborn Briefcase, about: full grain leather with brass buckles, price: 210}, {bag: Courier Messenger, about: waxed canvas with a shoulder strap, price: 85}, {bag: Metro Backpack, about: "fits a 16 inch laptop, USB port", price: 70}, {bag: Felt Sleeve, about: slim cover for a 13 inch laptop, price: 24}, {bag: Spoke Pannier, about: clips onto a bike rack, price: 64}]}
      - {user: "Tell me about the leather one.", intent: ask_about, expect: {meant: [{bag: Holborn Briefcase}]}}
      - {user: "Ouch, that's more than my first week's lunch budget times ten. What about the one at 85?", intent: ask_about, expect: {meant: [{bag: Courier Messenger}]}}
      - {user: "Compare the second and third, please.", intent: ask_about, expect: {meant: [{bag: Courier Messenger}, {bag: Metro Backpack}]}}
      - {user: "Show me the cheaper of those two.", intent: select, expect: {meant: [{bag: Metro Backpack}]}}
      - {user: "is it waterprrof", intent: ask_about, expect: {meant: [{bag: Metro Backpack}]}}
      - {user: "Add it in grey.", intent: add, entities: {colour: grey}, expect: {collections: {cart: [{bag: Metro Backpack, colour: grey, quantity: 1}]}}}
      - {user: "How much does the one for bikes hold?", intent: ask_about, expect: {meant: [{bag: Spoke Pannier}]}}
      - {user: "I'll have that as well, and the sleeve.", intent: add, expect: {collections: {cart: [{bag: Metro Backpack, colour: grey, quantity: 1}, {bag: Spoke Pannier, quantity: 1}, {bag: Felt Sleeve, quantity: 1}]}}}
      - {user: "remove the back pack, cant afford all three", intent: remove, expect: {collections: {cart: [{bag: Spoke Pannier, quantity: 1}, {bag: Felt Sleeve, quantity: 1}]}}}
  - name: a gap year
    turns:
      - bot: {create: [{bag: Ridge 45, about: hiking rucksack with a rain cover, price: 89}, {bag: Ridge 65, about: trekking rucksack with an adjustable back, price: 129}, {bag: Nomad Travel Pack, about: "opens like a suitcase, lockable zips", price: 145}, {bag: Pipit Daypack, about: folds into its own pocket, price: 19}]}
      - {user: "What's the difference between the two Ridges?", intent: ask_about, expect: {meant: [{bag: Ridge 45}, {bag: Ridge 65}]}}
      - {user: "Let's see the 65.", intent: select, expect: {meant: [{bag: Ridge 65}]}}
      - {user: "im only 5ft2 and my sister says itll tip me over lol, would it fit me", intent: ask_about, expect: {meant: [{bag: Ridge 65}]}}
      - {user: "Why does the most expensive one cost so much?", intent: ask_about, expect: {meant: [{bag: Nomad Travel Pack}]}}
      - {user: "do u have the osprey farpoint", intent: ask_about, expect: {status: no_match}}
      - {user: "OK, I'll buy the Nomad in teal.", intent: add, entities: {colour: teal}, expect: {collections: {cart: [{bag: Nomad Travel Pack, colour: teal, quantity: 1}]}}}
      - bot: {create: [{bag: Packing Cubes, about: set of four, price: 22}, {bag: Dry Sack, about: "roll top, 10 litres", price: 12}, {bag: Hanging Wash Bag, about: with a hook and a mirror, price: 18}]}
      - {user: "How big are the ones at the top of the list?", intent: ask_about, expect: {meant: [{bag: Packing Cubes}]}}
      - {user: "Show me the one for toiletries.", intent: select, expect: {meant: [{bag: Hanging Wash Bag}]}}
      - {user: "Add that and two dry sacks.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{bag: Nomad Travel Pack, colour: teal, quantity: 1}, {bag: Hanging Wash Bag, quantity: 1}, {bag: Dry Sack, quantity: 2}]}}}
      - {user: "Go back to the daypack you showed me before.", intent: select, expect: {meant: [{bag: Pipit Daypack}]}}
      - {user: "yeh chuck it in", intent: add, expect: {collections: {cart: [{bag: Nomad Travel Pack, colour: teal, quantity: 1}, {bag: Hanging Wash Bag, quantity: 1}, {bag: Dry Sack, quantity: 2}, {bag: Pipit Daypack, quantity: 1}]}}}
      - {user: "Remove the wash bag.", intent: remove, expect: {collections: {cart: [{bag: Nomad Travel Pack, colour: teal, quantity: 1}, {bag: Dry Sack, quantity: 2}, {bag: Pipit Daypack, quantity: 1}]}}}
  - name: a birthday handbag
    turns:
      - bot: {create: [{bag: Amelie Tote, about: roomy with an open top, price: 140}, {bag: Juno Crossbody, about: small with a gold chain, price: 95}, {bag: Soiree Clutch, about: beaded satin for evenings, price: 55}, {bag: Marlow Bucket Bag, about: suede with a drawstring, price: 120}, {bag: Capri Basket, about: woven straw, price: 45}]}
      - {user: "It's for my wife and I know nothing about handbags, I'm afraid. What exactly is a crossbody?", intent: ask_about, expect: {meant: [{bag: Juno Crossbody}]}}
      - {user: "Is the strap on it adjustable?", intent: ask_about, expect: {meant: [{bag: Juno Crossbody}]}}
      - {user: "Let me look at the suede one.", intent: select, expect: {meant: [{bag: Marlow Bucket Bag}]}}
      - {user: "Is that bigger than the Amelie?", intent: ask_about, expect: {meant: [{bag: Marlow Bucket Bag}, {bag: Amelie Tote}]}}
      - {user: "I'll take the Marlow in tan.", intent: add, entities: {colour: tan}, expect: {collections: {cart: [{bag: Marlow Bucket Bag, colour: tan, quantity: 1}]}}}
      - {user: "Is there a matching wallet?", intent: ask_about, expect: {status: no_match}}
      - {user: "would a phone fit in the cluch", intent: ask_about, expect: {meant: [{bag: Soiree Clutch}]}}
      - {user: "Add one in silver, please.", intent: add, entities: {quantity: 1, colour: silver}, expect: {collections: {cart: [{bag: Marlow Bucket Bag, colour: tan, quantity: 1}, {bag: Soiree Clutch, colour: silver, quantity: 1}]}}}
  - name: back to school
    turns:
      - bot: {create: [{bag: Dino Backpack, about: for toddlers with a safety rein, price: 18}, {bag: Scholar Backpack, about: "padded straps, holds A4 folders", price: 34}, {bag: Drawstring Gym Sack, about: for PE kit, price: 7}, {bag: Chill Lunch Bag, about: insulated, price: 12}, {bag: Scoot Ride-On Case, about: a suitcase children can sit on, price: 48}, {bag: Library Book Bag, about: flat with a velcro flap, price: 9}]}
      - {user: "Is the backpack machine washable?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "not the toddler one, the other one", intent: select, expect: {meant: [{bag: Scholar Backpack}]}}
      - {user: "One in purple and one in black, please.", intent: add, entities: {quantity: [1, 1], colour: [purple, black]}, expect: {collections: {cart: [{bag: Scholar Backpack, colour: purple, quantity: 1}, {bag: Scholar Backpack, colour: black, quantity: 1}]}}}
      - {user: "How long does number 4 keep things cold?", intent: ask_about, expect: {meant: [{bag: Chill Lunch Bag}]}}
      - {user: "Show me the cheapest one.", intent: select, expect: {meant: [{bag: Drawstring Gym Sack}]}}
      - {user: "They lost three between them last year, honestly, so I'll have four", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{bag: Scholar Backpack, colour: purple, quantity: 1}, {bag: Scholar Backpack, colour: black, quantity: 1}, {bag: Drawstring Gym Sack, quantity: 4}]}}}
      - {user: "What age is the one they can sit on for?", intent: ask_about, expect: {meant: [{bag: Scoot Ride-On Case}]}}
      - {user: "And what's its weight limit?", intent: ask_about, expect: {meant: [{bag: Scoot Ride-On Case}]}}
      - {user: "add 2 pencil cases", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{bag: Scholar Backpack, colour: purple, quantity: 1}, {bag: Scholar Backpack, colour: black, quantity: 1}, {bag: Drawstring Gym Sack, quantity: 4}]}}}
      - {user: "wats the dino one made of", intent: ask_about, expect: {meant: [{bag: Dino Backpack}]}}
      - {user: "Take the black backpack out.", intent: remove, entities: {colour: black}, expect: {collections: {cart: [{bag: Scholar Backpack, colour: purple, quantity: 1}, {bag: Drawstring Gym Sack, quantity: 4}]}}}
  - name: a frequent flyer
    turns:
      - bot: {create: [{bag: Aero Carry-On, about: "polycarbonate, 2.1 kg", price: 160}, {bag: Vault Carry-On, about: "aluminium, 4.3 kg, no zips", price: 420}, {bag: Envoy Pilot Case, about: "ballistic nylon, 3.2 kg, top opening", price: 230}]}
      - {user: "Compare all three for me.", intent: ask_about, expect: {meant: [{bag: Aero Carry-On}, {bag: Vault Carry-On}, {bag: Envoy Pilot Case}]}}
      - {user: "The lightest one.", intent: select, expect: {meant: [{bag: Aero Carry-On}]}}
      - {user: "What's the warranty?", intent: ask_about, expect: {meant: [{bag: Aero Carry-On}]}}
      - {user: "does the aluminum one dent easy", intent: ask_about, expect: {meant: [{bag: Vault Carry-On}]}}
      - {user: "Add the Aero in black.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{bag: Aero Carry-On, colour: black, quantity: 1}]}}}
      - bot: {create: [{bag: Savile Suit Carrier, about: holds two suits, price: 75}, {bag: Passport Folio, about: RFID blocking, price: 35}, {bag: Tech Pouch, about: for cables and chargers, price: 28}, {bag: Shoe Bag, about: holds one pair, price: 14}]}
      - {user: "Does the first one fold in half?", intent: ask_about, expect: {meant: [{bag: Savile Suit Carrier}]}}
      - {user: "I left yet another charger in a hotel in Frankfurt last week, so show me the cable thing", intent: select, expect: {meant: [{bag: Tech Pouch}]}}
      - {user: "Add it.", intent: add, expect: {collections: {cart: [{bag: Aero Carry-On, colour: black, quantity: 1}, {bag: Tech Pouch, quantity: 1}]}}}
      - {user: "Show me a neck pillow.", intent: select, expect: {status: no_match}}
      - {user: "Drop the carry-on for now.", intent: remove, expect: {collections: {cart: [{bag: Tech Pouch, quantity: 1}]}}}
  - name: weekends and the gym
    turns:
      - bot: {create: [{bag: Harris Weekender, about: tweed with leather handles, price: 150}, {bag: Sprint Gym Holdall, about: separate shoe compartment, price: 42}, {bag: Basecamp Duffel, about: tough tarpaulin with backpack straps, price: 98}, {bag: Harbour Barrel Bag, about: recycled sailcloth, price: 68}]}
      - {user: "I'd like to see the one with the shoe compartment.", intent: select, expect: {meant: [{bag: Sprint Gym Holdall}]}}
      - {user: "Does it come in red?", intent: ask_about, entities: {colour: red}, expect: {meant: [{bag: Sprint Gym Holdall}]}}
      - {user: "And the one below it, how many litres is that?", intent: ask_about, expect: {meant: [{bag: Basecamp Duffel}]}}
      - {user: "base camp vs harbor, which is tougher", intent: ask_about, expect: {meant: [{bag: Basecamp Duffel}, {bag: Harbour Barrel Bag}]}}
      - {user: "The recycled one appeals to me.", intent: select, expect: {meant: [{bag: Harbour Barrel Bag}]}}
      - {user: "Put it in my basket.", intent: add, expect: {collections: {cart: [{bag: Harbour Barrel Bag, quantity: 1}]}}}
      - {user: "My grandad had a jacket just like that tweed one, is it real wool?", intent: ask_about, expect: {meant: [{bag: Harris Weekender}]}}
      - {user: "Add a red Sprint too.", intent: add, entities: {colour: red}, expect: {collections: {cart: [{bag: Harbour Barrel Bag, quantity: 1}, {bag: Sprint Gym Holdall, colour: red, quantity: 1}]}}}
      - {user: "and a yoga mat", intent: add, expect: {collections: {cart: [{bag: Harbour Barrel Bag, quantity: 1}, {bag: Sprint Gym Holdall, colour: red, quantity: 1}]}}}
  - name: carrying a camera
    turns:
      - bot: {create: [{bag: Focus Sling, about: one body and two lenses, price: 59}, {bag: Focus Pro Backpack, about: tripod holder and laptop slot, price: 169}, {bag: Bunker Hard Case, about: crushproof with foam lining, price: 135}, {bag: Rambler Satchel, about: vintage look canvas, price: 88}, {bag: Padded Insert, about: turns any bag into a camera bag, price: 25}]}
      - {user: "Can I see the Pro?", intent: select, expect: {meant: [{bag: Focus Pro Backpack}]}}
      - {user: "Would a long zoom fit in there?", intent: ask_about, expect: {meant: [{bag: Focus Pro Backpack}]}}
      - {user: "What about the other Focus?", intent: ask_about, expect: {meant: [{bag: Focus Sling}]}}
      - {user: "I shoot weddings and don't want to look like I'm off up Everest, so the vintage looking one is more me", intent: select, expect: {meant: [{bag: Rambler Satchel}]}}
      - {user: "I'll order one in khaki.", intent: add, entities: {quantity: 1, colour: khaki}, expect: {collections: {cart: [{bag: Rambler Satchel, colour: khaki, quantity: 1}]}}}
      - {user: "Tell me about the one that's under 30.", intent: ask_about, expect: {meant: [{bag: Padded Insert}]}}
      - {user: "tell me abt the Lowepro Flipside", intent: ask_about, expect: {status: no_match}}
      - {user: "Can the Bunker go in an aircraft hold?", intent: ask_about, expect: {meant: [{bag: Bunker Hard Case}]}}
      - {user: "Great, add that.", intent: add, expect: {collections: {cart: [{bag: Rambler Satchel, colour: khaki, quantity: 1}, {bag: Bunker Hard Case, quantity: 1}]}}}
      - {user: "take the sachel out", intent: remove, expect: {collections: {cart: [{bag: Bunker Hard Case, quantity: 1}]}}}
      - {user: "Add the sling, in black.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{bag: Bunker Hard Case, quantity: 1}, {bag: Focus Sling, colour: black, quantity: 1}]}}}
  - name: shopping on foot
    turns:
      - bot: {create: [{bag: Market Trolley, about: "two wheels, 40 litres", price: 38}, {bag: Stairclimber Trolley, about: six wheels and a fold-down seat, price: 62}, {bag: Jute Shopper, about: with padded handles, price: 6}, {bag: String Bag, about: cotton net, price: 4}, {bag: Polar Cool Bag, about: keeps frozen food cold, price: 15}]}
      - {user: "Could you tell me how the trolleys differ?", intent: ask_about, expect: {meant: [{bag: Market Trolley}, {bag: Stairclimber Trolley}]}}
      - {user: "I had my hip done in April and the bus is never on time, so the one with a seat sounds sensible.", intent: select, expect: {meant: [{bag: Stairclimber Trolley}]}}
      - {user: "How much does it weigh when empty?", intent: ask_about, expect: {meant: [{bag: Stairclimber Trolley}]}}
      - {user: "I will have it in green, please.", intent: add, entities: {colour: green}, expect: {collections: {cart: [{bag: Stairclimber Trolley, colour: green, quantity: 1}]}}}
      - {user: "Now the second from last.", intent: select, expect: {meant: [{bag: String Bag}]}}
      - {user: "sorry i ment the jute one", intent: select, expect: {meant: [{bag: Jute Shopper}]}}
      - {user: "Three of those.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{bag: Stairclimber Trolley, colour: green, quantity: 1}, {bag: Jute Shopper, quantity: 3}]}}}
      - {user: "Does the one for frozen food have a zip?", intent: ask_about, expect: {meant: [{bag: Polar Cool Bag}]}}
      - {user: "Have you got umbrellas?", intent: ask_about, expect: {status: no_match}}
      - {user: "Please remove one of the shoppers.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{bag: Stairclimber Trolley, colour: green, quantity: 1}, {bag: Jute Shopper, quantity: 2}]}}}
  - name: moving abroad
    turns:
      - bot: {create: [{bag: Voyager Trunk, about: "120 litres, reinforced corners", price: 260}, {bag: Lisbon Three-Piece Set, about: nesting hard cases, price: 299}, {bag: Flex Spinner, about: expands by 5 cm, price: 110}, {bag: Cargo Foldaway, about: "100 litres, packs flat", price: 32}, {bag: Whisker Pet Carrier, about: airline approved with mesh sides, price: 54}]}
      - {user: "What sizes do you get in the set?", intent: ask_about, expect: {meant: [{bag: Lisbon Three-Piece Set}]}}
      - {user: "Which holds more, the first or the fourth?", intent: ask_about, expect: {meant: [{bag: Voyager Trunk}, {bag: Cargo Foldaway}]}}
      - {user: "Two of the Foldaway, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{bag: Cargo Foldaway, quantity: 2}]}}}
      - {user: "lemme see the expandable one", intent: select, expect: {meant: [{bag: Flex Spinner}]}}
      - {user: "Can the wheels be replaced on this one?", intent: ask_about, expect: {meant: [{bag: Flex Spinner}]}}
      - {user: "The cat's coming to Canada with us and he's a chunky lad, would 7 kg be ok in the carrier?", intent: ask_about, expect: {meant: [{bag: Whisker Pet Carrier}]}}
      - {user: "Add that, and a blue trunk.", intent: add, entities: {colour: blue}, expect: {collections: {cart: [{bag: Cargo Foldaway, quantity: 2}, {bag: Whisker Pet Carrier, quantity: 1}, {bag: Voyager Trunk, colour: blue, quantity: 1}]}}}
      - {user: "how much is a ski bag", intent: ask_about, expect: {status: no_match}}
      - {user: "Show me the 299 one again.", intent: select, expect: {meant: [{bag: Lisbon Three-Piece Set}]}}
      - {user: "I don't need the Cargo bags any more.", intent: remove, expect: {collections: {cart: [{bag: Whisker Pet Carrier, quantity: 1}, {bag: Voyager Trunk, colour: blue, quantity: 1}]}}}
