# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_cleaning.yml
conversations:
  - name: school caretaker and colour coding
    turns:
      - bot: {create: [{product: Kentucky Mop Head, about: "450 g cotton, pack of 5", price: 14}, {product: Wringer Bucket, about: "25 litre, on castors", price: 42}, {product: Microfibre Cloths, about: "washable, pack of 10", price: 6}, {product: Wet Floor Sign, about: "folding A-frame", price: 8}]}
      - {user: "Can the microfibre cloths go through a 90 degree wash?", intent: ask_about, expect: {meant: [{product: Microfibre Cloths}]}}
      - {user: "Good. I'll have 6 packs in blue.", intent: add, entities: {quantity: 6, colour: blue}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 6}]}}}
      - {user: "And four in red for the toilets.", intent: add, entities: {quantity: 4, colour: red}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 6}, {product: Microfibre Cloths, colour: red, quantity: 4}]}}}
      - {user: "need a yellow bucket aswell", intent: add, entities: {colour: yellow}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 6}, {product: Microfibre Cloths, colour: red, quantity: 4}, {product: Wringer Bucket, colour: yellow, quantity: 1}]}}}
      - {user: "Change the cloths to 8 packs.", intent: change, entities: {quantity: 8}, expect: {status: ambiguous}}
      - {user: "The blue ones.", intent: change, entities: {colour: blue}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 8}, {product: Microfibre Cloths, colour: red, quantity: 4}, {product: Wringer Bucket, colour: yellow, quantity: 1}]}}}
      - {user: "Put a couple of stepladders on too.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 8}, {product: Microfibre Cloths, colour: red, quantity: 4}, {product: Wringer Bucket, colour: yellow, quantity: 1}]}}}
      - {user: "Oh hang on, Dave has just found a perfectly good one in the boiler room, so you can take the bucket off", intent: remove, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 8}, {product: Microfibre Cloths, colour: red, quantity: 4}]}}}
      - {user: "Three wet floor signs, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 8}, {product: Microfibre Cloths, colour: red, quantity: 4}, {product: Wet Floor Sign, quantity: 3}]}}}
      - {user: "thats us sorted til half term cheers", intent: chitchat, expect: {collections: {cart: [{product: Microfibre Cloths, colour: blue, quantity: 8}, {product: Microfibre Cloths, colour: red, quantity: 4}, {product: Wet Floor Sign, quantity: 3}]}}}

  - name: restaurant kitchen between services
    turns:
      - bot: {create: [{product: Grillforce Degreaser, about: "heavy duty for ovens and fryers, 5 litres", price: 19}, {product: Sudsy Washing-Up Liquid, about: "concentrated, 5 litres", price: 7}, {product: SafePrep Sanitiser, about: "food safe spray, case of 6", price: 15}, {product: Steel Scourers, about: "pack of 10", price: 4}]}
      - {user: "4 degreaser", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 4}]}}}
      - {user: "10 washing up liqid lemon", intent: add, entities: {quantity: 10, scent: lemon}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 4}, {product: Sudsy Washing-Up Liquid, scent: lemon, quantity: 10}]}}}
      - {user: "Sorry, make that 12.", intent: change, entities: {quantity: 12}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 4}, {product: Sudsy Washing-Up Liquid, scent: lemon, quantity: 12}]}}}
      - {user: "Does the spray need rinsing off worktops?", intent: ask_about, expect: {meant: [{product: SafePrep Sanitiser}]}}
      - {user: "Okay, two cases of it.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 4}, {product: Sudsy Washing-Up Liquid, scent: lemon, quantity: 12}, {product: SafePrep Sanitiser, quantity: 2}]}}}
      - {user: "and a sack of dishwasher salt", intent: add, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 4}, {product: Sudsy Washing-Up Liquid, scent: lemon, quantity: 12}, {product: SafePrep Sanitiser, quantity: 2}]}}}
      - {user: "Take one of the degreasers off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 3}, {product: Sudsy Washing-Up Liquid, scent: lemon, quantity: 12}, {product: SafePrep Sanitiser, quantity: 2}]}}}
      - {user: "Chef wants the Sudsy unscented rather than lemon.", intent: change, entities: {scent: [unscented, lemon]}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 3}, {product: Sudsy Washing-Up Liquid, scent: unscented, quantity: 12}, {product: SafePrep Sanitiser, quantity: 2}]}}}
      - {user: "Scourers x5", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{product: Grillforce Degreaser, quantity: 3}, {product: Sudsy Washing-Up Liquid, scent: unscented, quantity: 12}, {product: SafePrep Sanitiser, quantity: 2}, {product: Steel Scourers, quantity: 5}]}}}

  - name: care home gloves and aprons
    turns:
      - bot: {create: [{product: Nitrile Gloves, about: "powder free, box of 100", price: 6.5}, {product: Vinyl Gloves, about: "light duty, box of 100", price: 3.5}, {product: Disposable Aprons, about: "polythene, roll of 200", price: 9}, {product: Clinical Waste Sacks, about: "roll of 50", price: 11}]}
      - {user: "Good morning, it's Maureen from Oakfield House, doing the monthly order a bit late as usual!", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "We need 30 boxes of gloves.", intent: add, entities: {quantity: 30}, expect: {status: ambiguous}}
      - {user: "Nitrile, please.", intent: add, expect: {collections: {cart: [{product: Nitrile Gloves, quantity: 30}]}}}
      - {user: "Could those be purple?", intent: change, entities: {colour: purple}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 30}]}}}
      - {user: "Please add 5 rolls of white aprons and 3 of blue.", intent: add, entities: {quantity: [5, 3], colour: [white, blue]}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 30}, {product: Disposable Aprons, colour: white, quantity: 5}, {product: Disposable Aprons, colour: blue, quantity: 3}]}}}
      - {user: "Do you sell bed pads?", intent: ask_about, expect: {status: no_match}}
      - {user: "We go through them like nobody's business when there's a bug going round, so better have another ten boxes of the gloves I ordered", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 40}, {product: Disposable Aprons, colour: white, quantity: 5}, {product: Disposable Aprons, colour: blue, quantity: 3}]}}}
      - {user: "The kitchen won't need the blue aprons after all.", intent: remove, entities: {colour: blue}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 40}, {product: Disposable Aprons, colour: white, quantity: 5}]}}}
      - {user: "A dozen rolls of the waste sacks, in orange.", intent: add, entities: {quantity: 12, colour: orange}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 40}, {product: Disposable Aprons, colour: white, quantity: 5}, {product: Clinical Waste Sacks, colour: orange, quantity: 12}]}}}
      - {user: "put the apons up to 7 pls", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{product: Nitrile Gloves, colour: purple, quantity: 40}, {product: Disposable Aprons, colour: white, quantity: 7}, {product: Clinical Waste Sacks, colour: orange, quantity: 12}]}}}

  - name: office washrooms from two lists
    turns:
      - bot: {create: [{product: Jumbo Toilet Roll, about: "2 ply, case of 6", price: 18}, {product: Z-Fold Hand Towels, about: "case of 3000 sheets", price: 24}, {product: Centrefeed Roll, about: "wiping paper, pack of 6", price: 13}]}
      - {user: "Let's have a look at the second one.", intent: select, expect: {meant: [{product: Z-Fold Hand Towels}]}}
      - {user: "Put me down for 8 cases.", intent: add, entities: {quantity: 8}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 8}]}}}
      - {user: "15 of the loo roll too", intent: add, entities: {quantity: 15}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 8}, {product: Jumbo Toilet Roll, quantity: 15}]}}}
      - bot: {create: [{product: Pearl Hand Soap, about: "5 litre refill", price: 9}, {product: Airmist Freshener, about: "aerosol, case of 12", price: 21}, {product: Urinal Screens, about: "30 day, box of 10", price: 16}]}
      - {user: "I'd like three of the first one, in aloe.", intent: add, entities: {quantity: 3, scent: aloe}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 8}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}]}}}
      - {user: "One case of lavender air freshener.", intent: add, entities: {quantity: 1, scent: lavender}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 8}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}, {product: Airmist Freshener, scent: lavender, quantity: 1}]}}}
      - {user: "Reduce the hand towels from 8 to 5.", intent: change, entities: {quantity: [8, 5]}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 5}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}, {product: Airmist Freshener, scent: lavender, quantity: 1}]}}}
      - {user: "Remove the urinal screens.", intent: remove, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 5}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}, {product: Airmist Freshener, scent: lavender, quantity: 1}]}}}
      - {user: "ugh someone in accounts says lavender gives her a headache, lose the freshener", intent: remove, entities: {scent: lavender}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 5}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}]}}}
      - {user: "And 2 packs of the blue centrefeed you showed me earlier.", intent: add, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{product: Z-Fold Hand Towels, quantity: 5}, {product: Jumbo Toilet Roll, quantity: 15}, {product: Pearl Hand Soap, scent: aloe, quantity: 3}, {product: Centrefeed Roll, colour: blue, quantity: 2}]}}}

  - name: hotel laundry
    turns:
      - bot: {create: [{product: Brightwash Bio Powder, about: "10 kg sack, 130 washes", price: 26}, {product: Gentlewash Liquid, about: "non-bio for sensitive skin, 10 litres", price: 31}, {product: Cloudsoft Conditioner, about: "fabric softener, 5 litres", price: 10}, {product: OxyLift Stain Remover, about: "3 kg tub", price: 17}]}
      - {user: "What's the difference between Brightwash and Gentlewash?", intent: ask_about, expect: {meant: [{product: Brightwash Bio Powder}, {product: Gentlewash Liquid}]}}
      - {user: "We'll take six of the one for sensitive skin.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}]}}}
      - {user: "Add 4 fabric softener in jasmine.", intent: add, entities: {quantity: 4, scent: jasmine}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: jasmine, quantity: 4}]}}}
      - {user: "Same again in lavender for the spa.", intent: add, entities: {scent: lavender}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: jasmine, quantity: 4}, {product: Cloudsoft Conditioner, scent: lavender, quantity: 4}]}}}
      - {user: "Had a wedding party in at the weekend and you would not believe the state of the tablecloths. 2 tubs of the stain stuff please", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: jasmine, quantity: 4}, {product: Cloudsoft Conditioner, scent: lavender, quantity: 4}, {product: OxyLift Stain Remover, quantity: 2}]}}}
      - {user: "Take one of the two conditioner lines off.", intent: remove, expect: {status: ambiguous}}
      - {user: "the jasmine", intent: remove, entities: {scent: jasmine}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: lavender, quantity: 4}, {product: OxyLift Stain Remover, quantity: 2}]}}}
      - {user: "Double the OxyLift.", intent: change, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: lavender, quantity: 4}, {product: OxyLift Stain Remover, quantity: 4}]}}}
      - {user: "Change the spray starch to 3.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Gentlewash Liquid, quantity: 6}, {product: Cloudsoft Conditioner, scent: lavender, quantity: 4}, {product: OxyLift Stain Remover, quantity: 4}]}}}

  - name: window cleaner on his phone
    turns:
      - bot: {create: [{product: Brass Squeegee, about: "35 cm channel", price: 16}, {product: Telescopic Pole, about: "reaches 6 metres", price: 55}, {product: Glass Concentrate, about: "streak free, 1 litre", price: 8}, {product: Linen Scrim, about: "prewashed polishing cloth", price: 5}]}
      - {user: "how high dose the pole go", intent: ask_about, expect: {meant: [{product: Telescopic Pole}]}}
      - {user: "go on then ill have one", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Telescopic Pole, quantity: 1}]}}}
      - {user: "2 squeegees and 6 scrims", intent: add, entities: {quantity: [2, 6]}, expect: {collections: {cart: [{product: Telescopic Pole, quantity: 1}, {product: Brass Squeegee, quantity: 2}, {product: Linen Scrim, quantity: 6}]}}}
      - {user: "Add 33 bottles of the concentrate", intent: add, entities: {quantity: 33}, expect: {collections: {cart: [{product: Telescopic Pole, quantity: 1}, {product: Brass Squeegee, quantity: 2}, {product: Linen Scrim, quantity: 6}, {product: Glass Concentrate, quantity: 33}]}}}
      - {user: "3 not 33 lol fat fingers", intent: change, entities: {quantity: [3, 33]}, expect: {collections: {cart: [{product: Telescopic Pole, quantity: 1}, {product: Brass Squeegee, quantity: 2}, {product: Linen Scrim, quantity: 6}, {product: Glass Concentrate, quantity: 3}]}}}
      - {user: "Bit over budget. Take out the most expensive thing.", intent: remove, expect: {collections: {cart: [{product: Brass Squeegee, quantity: 2}, {product: Linen Scrim, quantity: 6}, {product: Glass Concentrate, quantity: 3}]}}}
      - {user: "One squeegee will do, actually.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Brass Squeegee, quantity: 1}, {product: Linen Scrim, quantity: 6}, {product: Glass Concentrate, quantity: 3}]}}}
      - {user: "raining again here so no rush mate", intent: chitchat, expect: {collections: {cart: [{product: Brass Squeegee, quantity: 1}, {product: Linen Scrim, quantity: 6}, {product: Glass Concentrate, quantity: 3}]}}}

  - name: contract cleaner starts over
    turns:
      - bot: {create: [{product: Thick Bleach, about: "5 litres", price: 5}, {product: Neutral Floor Cleaner, about: "low foam, 5 litres", price: 11}, {product: Limescale Remover, about: "for taps and showers, case of 6", price: 20}, {product: Guardian Disinfectant, about: "kills bacteria and viruses, 5 litres", price: 9}]}
      - {user: "Two of everything, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Thick Bleach, quantity: 2}, {product: Neutral Floor Cleaner, quantity: 2}, {product: Limescale Remover, quantity: 2}, {product: Guardian Disinfectant, quantity: 2}]}}}
      - {user: "Make the disinfectant pine.", intent: change, entities: {scent: pine}, expect: {collections: {cart: [{product: Thick Bleach, quantity: 2}, {product: Neutral Floor Cleaner, quantity: 2}, {product: Limescale Remover, quantity: 2}, {product: Guardian Disinfectant, scent: pine, quantity: 2}]}}}
      - {user: "No bleach, the client doesn't allow it on site.", intent: remove, expect: {collections: {cart: [{product: Neutral Floor Cleaner, quantity: 2}, {product: Limescale Remover, quantity: 2}, {product: Guardian Disinfectant, scent: pine, quantity: 2}]}}}
      - {user: "oh no ive been reading off last months list, clear the whole basket", intent: remove, expect: {collections: {cart: []}}}
      - {user: "Is the floor cleaner safe on marble?", intent: ask_about, expect: {meant: [{product: Neutral Floor Cleaner}]}}
      - {user: "Right, twenty of those in citrus.", intent: add, entities: {quantity: 20, scent: citrus}, expect: {collections: {cart: [{product: Neutral Floor Cleaner, scent: citrus, quantity: 20}]}}}
      - {user: "Also 4 bottles of carpet cleaner.", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{product: Neutral Floor Cleaner, scent: citrus, quantity: 20}]}}}
      - {user: "Give me a case of the descaler.", intent: add, expect: {collections: {cart: [{product: Neutral Floor Cleaner, scent: citrus, quantity: 20}, {product: Limescale Remover, quantity: 1}]}}}
      - {user: "Knock five off the floor cleaner.", intent: remove, entities: {quantity: 5}, expect: {collections: {cart: [{product: Neutral Floor Cleaner, scent: citrus, quantity: 15}, {product: Limescale Remover, quantity: 1}]}}}

  - name: festival bins and sacks
    turns:
      - bot: {create: [{product: Economy Refuse Sacks, about: "light duty, box of 200", price: 10}, {product: Titan Refuse Sacks, about: "heavy duty, box of 200", price: 22}, {product: Litter Picker, about: "85 cm trigger grabber", price: 7}, {product: Pedal Bin, about: "60 litre plastic", price: 28}]}
      - {user: "Show me the heavy duty sacks.", intent: select, expect: {meant: [{product: Titan Refuse Sacks}]}}
      - {user: "25 boxes, black.", intent: add, entities: {quantity: 25, colour: black}, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 25}]}}}
      - {user: "For the recycling we'll have 10 boxes of the cheaper sacks in green.", intent: add, entities: {quantity: 10, colour: green}, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 25}, {product: Economy Refuse Sacks, colour: green, quantity: 10}]}}}
      - {user: "40 liter pickers for the volunters", intent: add, entities: {quantity: 40}, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 25}, {product: Economy Refuse Sacks, colour: green, quantity: 10}, {product: Litter Picker, quantity: 40}]}}}
      - {user: "Can you set the sacks to 30 boxes?", intent: change, entities: {quantity: 30}, expect: {status: ambiguous}}
      - {user: "I meant the Titan.", intent: change, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 30}, {product: Economy Refuse Sacks, colour: green, quantity: 10}, {product: Litter Picker, quantity: 40}]}}}
      - {user: "Swap the green ones for clear.", intent: change, entities: {colour: [green, clear]}, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 30}, {product: Economy Refuse Sacks, colour: clear, quantity: 10}, {product: Litter Picker, quantity: 40}]}}}
      - {user: "id like to see the hi vis vests", intent: select, expect: {status: no_match}}
      - {user: "Keep the sacks but cancel the pickers, the council is lending us some.", intent: remove, expect: {collections: {cart: [{product: Titan Refuse Sacks, colour: black, quantity: 30}, {product: Economy Refuse Sacks, colour: clear, quantity: 10}]}}}

  - name: machines and then accessories
    turns:
      - bot: {create: [{product: Tubby 9 Vacuum, about: "dry tub vacuum, 9 litres", price: 120}, {product: AquaPro Vacuum, about: "wet and dry, 30 litres", price: 240}, {product: Orbit Floor Polisher, about: "17 inch rotary buffer", price: 590}]}
      - {user: "How long is the warranty on the polisher?", intent: ask_about, expect: {meant: [{product: Orbit Floor Polisher}]}}
      - {user: "Add it to the order.", intent: add, expect: {collections: {cart: [{product: Orbit Floor Polisher, quantity: 1}]}}}
      - {user: "we need 2 hoovers to", intent: add, entities: {quantity: 2}, expect: {status: ambiguous}}
      - {user: "The 120 pound one.", intent: add, expect: {collections: {cart: [{product: Orbit Floor Polisher, quantity: 1}, {product: Tubby 9 Vacuum, quantity: 2}]}}}
      - bot: {create: [{product: Buffing Pads, about: "17 inch, box of 5", price: 19}, {product: Fleece Dust Bags, about: "pack of 10", price: 9}, {product: High Gloss Sealer, about: "for vinyl floors, 5 litres", price: 34}]}
      - {user: "Three boxes of red pads.", intent: add, entities: {quantity: 3, colour: red}, expect: {collections: {cart: [{product: Orbit Floor Polisher, quantity: 1}, {product: Tubby 9 Vacuum, quantity: 2}, {product: Buffing Pads, colour: red, quantity: 3}]}}}
      - {user: "Actually make them white, and 4 boxes.", intent: change, entities: {colour: white, quantity: 4}, expect: {collections: {cart: [{product: Orbit Floor Polisher, quantity: 1}, {product: Tubby 9 Vacuum, quantity: 2}, {product: Buffing Pads, colour: white, quantity: 4}]}}}
      - {user: "Half a dozen packs of dust bags.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Orbit Floor Polisher, quantity: 1}, {product: Tubby 9 Vacuum, quantity: 2}, {product: Buffing Pads, colour: white, quantity: 4}, {product: Fleece Dust Bags, quantity: 6}]}}}
      - {user: "Well, my boss has seen the total and nearly fell off his chair. The polisher and the pads will have to go I'm afraid", intent: remove, expect: {collections: {cart: [{product: Tubby 9 Vacuum, quantity: 2}, {product: Fleece Dust Bags, quantity: 6}]}}}
      - {user: "One more Tubby, though.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Tubby 9 Vacuum, quantity: 3}, {product: Fleece Dust Bags, quantity: 6}]}}}

  - name: gym restock
    turns:
      - bot: {create: [{product: Antibac Wipes, about: "bucket of 500 for equipment", price: 17}, {product: Alcohol Hand Gel, about: "500 ml pumps, case of 12", price: 25}, {product: Shower Room Foam, about: "shifts mould and soap scum, 5 litres", price: 14}, {product: Trigger Bottle, about: "empty, 750 ml", price: 1.5}]}
      - {user: "hiya is this a real person", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "I'd like to order 9 buckets of wipes.", intent: add, entities: {quantity: 9}, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}]}}}
      - {user: "And the last one on the list, 24 in green.", intent: add, entities: {quantity: 24, colour: green}, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}, {product: Trigger Bottle, colour: green, quantity: 24}]}}}
      - {user: "Two of whichever one gets rid of mould.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}, {product: Trigger Bottle, colour: green, quantity: 24}, {product: Shower Room Foam, quantity: 2}]}}}
      - {user: "Scratch that.", intent: remove, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}, {product: Trigger Bottle, colour: green, quantity: 24}]}}}
      - {user: "Halve the bottles, please.", intent: change, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}, {product: Trigger Bottle, colour: green, quantity: 12}]}}}
      - {user: "chuck in 5 chlorine tablets for the pool", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 9}, {product: Trigger Bottle, colour: green, quantity: 12}]}}}
      - {user: "Round the wipes up to ten.", intent: change, entities: {quantity: 10}, expect: {collections: {cart: [{product: Antibac Wipes, quantity: 10}, {product: Trigger Bottle, colour: green, quantity: 12}]}}}
      - {user: "How much would the hand gel be?", intent: ask_about, expect: {meant: [{product: Alcohol Hand Gel}]}}

  - name: holiday lets changeover kit
    turns:
      - bot: {create: [{product: Beeswax Furniture Polish, about: "aerosol, case of 6", price: 12}, {product: Multi-Surface Spray, about: "ready to use, case of 6", price: 10}, {product: Sponge Scourers, about: "pack of 20", price: 3}, {product: Soft Broom, about: "30 cm head with handle", price: 8}]}
      - {user: "The multi-surface one sounds like what I'm after.", intent: select, expect: {meant: [{product: Multi-Surface Spray}]}}
      - {user: "Can I get a case each of lemon and apple?", intent: add, entities: {scent: [lemon, apple]}, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 1}, {product: Multi-Surface Spray, scent: apple, quantity: 1}]}}}
      - {user: "Make both of them 3 cases.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}, {product: Multi-Surface Spray, scent: apple, quantity: 3}]}}}
      - {user: "seven packs of spounges", intent: add, entities: {quantity: 7}, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}, {product: Multi-Surface Spray, scent: apple, quantity: 3}, {product: Sponge Scourers, quantity: 7}]}}}
      - {user: "I've got 4 cottages now but only two need a new broom, so add 2 in grey", intent: add, entities: {quantity: 2, colour: grey}, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}, {product: Multi-Surface Spray, scent: apple, quantity: 3}, {product: Sponge Scourers, quantity: 7}, {product: Soft Broom, colour: grey, quantity: 2}]}}}
      - {user: "take the dustpans off", intent: remove, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}, {product: Multi-Surface Spray, scent: apple, quantity: 3}, {product: Sponge Scourers, quantity: 7}, {product: Soft Broom, colour: grey, quantity: 2}]}}}
      - {user: "I've gone off the idea of the apple.", intent: remove, entities: {scent: apple}, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}, {product: Sponge Scourers, quantity: 7}, {product: Soft Broom, colour: grey, quantity: 2}]}}}
      - {user: "Remove everything except the spray.", intent: remove, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}]}}}
      - {user: "Lovely, thanks for putting up with me!", intent: chitchat, expect: {collections: {cart: [{product: Multi-Surface Spray, scent: lemon, quantity: 3}]}}}
