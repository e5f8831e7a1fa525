# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_toys.yml
conversations:
  - name: a grandmother shops for a toddler
    turns:
      - bot: {create: [{toy: Rainbow Stacker, about: "seven wooden rings, from 12 months", price: 14}, {toy: Waddle Duck, about: "pull-along toy that quacks", price: 18}, {toy: Tinkle Xylophone, about: "eight metal keys and a beater", price: 22}, {toy: Splash Boats, about: "set of three for the bath", price: 9}]}
      - {user: "Good morning. My grandson turns two on Sunday and chews everything, is the paint on the stacker safe?", intent: ask_about, expect: {meant: [{toy: Rainbow Stacker}]}}
      - {user: "How tall is it?", intent: ask_about, expect: {meant: [{toy: Rainbow Stacker}]}}
      - {user: "Does the one that quacks need batteries?", intent: ask_about, expect: {meant: [{toy: Waddle Duck}]}}
      - {user: "I will have that in yellow, please.", intent: add, entities: {colour: yellow}, expect: {collections: {cart: [{toy: Waddle Duck, colour: yellow, quantity: 1}]}}}
      - {user: "Is the musical one very loud?", intent: ask_about, expect: {meant: [{toy: Tinkle Xylophone}]}}
      - {user: "Have you a rocking horse?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let me see the bath toy, then.", intent: select, expect: {meant: [{toy: Splash Boats}]}}
      - {user: "Can they go in the dishwasher?", intent: ask_about, expect: {meant: [{toy: Splash Boats}]}}
      - {user: "Please add those as well.", intent: add, expect: {collections: {cart: [{toy: Waddle Duck, colour: yellow, quantity: 1}, {toy: Splash Boats, quantity: 1}]}}}

  - name: building sets
    turns:
      - bot: {create: [{toy: Brixo Fire Station, about: "520 pieces, ages 6 and up", price: 45}, {toy: Brixo Space Station, about: "940 pieces, ages 9 and up", price: 79}, {toy: Brixo Pirate Ship, about: "680 pieces, cloth sails", price: 59}, {toy: MagnaPanes, about: "60 magnetic tiles, ages 3 and up", price: 38}, {toy: Tumble Marble Run, about: "spirals, funnels and 30 marbles", price: 27}]}
      - {user: "How many figures come with the station?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The space one.", intent: select, expect: {meant: [{toy: Brixo Space Station}]}}
      - {user: "Is it harder to build than the ship?", intent: ask_about, expect: {meant: [{toy: Brixo Space Station}, {toy: Brixo Pirate Ship}]}}
      - {user: "do all the brixo sets fit togehter", intent: ask_about, expect: {meant: [{toy: Brixo Fire Station}, {toy: Brixo Space Station}, {toy: Brixo Pirate Ship}]}}
      - {user: "Add the pirate set.", intent: add, expect: {collections: {cart: [{toy: Brixo Pirate Ship, quantity: 1}]}}}
      - {user: "How much is the Brixo Castle?", intent: ask_about, expect: {status: no_match}}
      - {user: "Show me the magnetic tiles.", intent: select, expect: {meant: [{toy: MagnaPanes}]}}
      - {user: "What age is the last one for?", intent: ask_about, expect: {meant: [{toy: Tumble Marble Run}]}}
      - {user: "I'll take the one for 38.", intent: add, expect: {collections: {cart: [{toy: Brixo Pirate Ship, quantity: 1}, {toy: MagnaPanes, quantity: 1}]}}}
      - {user: "Ugh, my sister just texted that she's already bought him the ship. Take it out please", intent: remove, expect: {collections: {cart: [{toy: MagnaPanes, quantity: 1}]}}}
      - {user: "Tell me more about number one.", intent: ask_about, expect: {meant: [{toy: Brixo Fire Station}]}}

  - name: soft toys for twins
    turns:
      - bot: {create: [{toy: Barnaby Bear, about: "classic jointed teddy, 35 cm", price: 25}, {toy: Flopsy Bunny, about: "long ears, machine washable", price: 17}, {toy: Otto Octopus, about: "crinkly tentacles with a rattle", price: 13}, {toy: Dozy Sloth, about: "weighted, can be warmed in the microwave", price: 29}]}
      - {user: "Is Barnaby suitable for newborns?", intent: ask_about, expect: {meant: [{toy: Barnaby Bear}]}}
      - {user: "What about the rabbit?", intent: ask_about, expect: {meant: [{toy: Flopsy Bunny}]}}
      - {user: "Two of those in cream, please.", intent: add, entities: {quantity: 2, colour: cream}, expect: {collections: {cart: [{toy: Flopsy Bunny, colour: cream, quantity: 2}]}}}
      - {user: "how heavy is the microwave one", intent: ask_about, expect: {meant: [{toy: Dozy Sloth}]}}
      - {user: "What is he filled with?", intent: ask_about, expect: {meant: [{toy: Dozy Sloth}]}}
      - {user: "Let's see the least expensive one.", intent: select, expect: {meant: [{toy: Otto Octopus}]}}
      - {user: "Add one in blue.", intent: add, entities: {quantity: 1, colour: blue}, expect: {collections: {cart: [{toy: Flopsy Bunny, colour: cream, quantity: 2}, {toy: Otto Octopus, colour: blue, quantity: 1}]}}}
      - {user: "and a giraffe pls", intent: add, expect: {collections: {cart: [{toy: Flopsy Bunny, colour: cream, quantity: 2}, {toy: Otto Octopus, colour: blue, quantity: 1}]}}}
      - {user: "Which is softer, the teddy or the sloth?", intent: ask_about, expect: {meant: [{toy: Barnaby Bear}, {toy: Dozy Sloth}]}}
      - {user: "Remove the octopus.", intent: remove, expect: {collections: {cart: [{toy: Flopsy Bunny, colour: cream, quantity: 2}]}}}

  - name: games for a wet holiday
    turns:
      - bot: {create: [{toy: Dragon's Hoard, about: "cooperative board game, 2 to 5 players", price: 32}, {toy: Snap Attack, about: "fast card game in a travel tin", price: 8}, {toy: Wobble Tower, about: "balancing game with wooden blocks", price: 15}, {toy: Who Did It, about: "detective game, ages 8 and up", price: 24}, {toy: Word Soup, about: "spelling game with letter dice", price: 12}]}
      - {user: "We're off to Wales for a week and the forecast is dire. How long does the dragon game take?", intent: ask_about, expect: {meant: [{toy: "Dragon's Hoard"}]}}
      - {user: "How many can play Who Did It?", intent: ask_about, expect: {meant: [{toy: Who Did It}]}}
      - {user: "Would the card game work in a car?", intent: ask_about, expect: {meant: [{toy: Snap Attack}]}}
      - {user: "Great, add it.", intent: add, expect: {collections: {cart: [{toy: Snap Attack, quantity: 1}]}}}
      - {user: "Of the third and the fifth, which is better for a six-year-old?", intent: ask_about, expect: {meant: [{toy: Wobble Tower}, {toy: Word Soup}]}}
      - {user: "Not the spelling one, show me the other.", intent: select, expect: {meant: [{toy: Wobble Tower}]}}
      - bot: {create: [{toy: Jungle Floor Puzzle, about: "48 giant pieces", price: 11}, {toy: World Map Puzzle, about: "250 pieces, with flags", price: 16}, {toy: Lighthouse Puzzle, about: "1000 pieces, for adults", price: 19}]}
      - {user: "How big is the first one when it's finished?", intent: ask_about, expect: {meant: [{toy: Jungle Floor Puzzle}]}}
      - {user: "is the 1000 peice one really hard", intent: ask_about, expect: {meant: [{toy: Lighthouse Puzzle}]}}
      - {user: "I'll have the map and the tower.", intent: add, expect: {collections: {cart: [{toy: Snap Attack, quantity: 1}, {toy: World Map Puzzle, quantity: 1}, {toy: Wobble Tower, quantity: 1}]}}}
      - {user: "got any chess sets", intent: ask_about, expect: {status: no_match}}
      - {user: "Go back to the detective game.", intent: select, expect: {meant: [{toy: Who Did It}]}}
      - {user: "Leave out the puzzle.", intent: remove, expect: {collections: {cart: [{toy: Snap Attack, quantity: 1}, {toy: Wobble Tower, quantity: 1}]}}}

  - name: birthday money
    turns:
      - bot: {create: [{toy: Thunder Monster Truck, about: "remote control, big wheels, rechargeable", price: 35}, {toy: Hornet Mini Drone, about: "flies indoors, has a camera", price: 49}, {toy: Robo Pup, about: "robot dog that does tricks", price: 42}]}
      - {user: "how fast dose the truck go", intent: ask_about, expect: {meant: [{toy: Thunder Monster Truck}]}}
      - {user: "Can the flying one take videos?", intent: ask_about, expect: {meant: [{toy: Hornet Mini Drone}]}}
      - {user: "I want to see something cheaper than 40.", intent: select, expect: {meant: [{toy: Thunder Monster Truck}]}}
      - {user: "I want it in red!", intent: add, entities: {colour: red}, expect: {collections: {cart: [{toy: Thunder Monster Truck, colour: red, quantity: 1}]}}}
      - {user: "Which of the three has the best battery?", intent: ask_about, expect: {meant: [{toy: Thunder Monster Truck}, {toy: Hornet Mini Drone}, {toy: Robo Pup}]}}
      - {user: "What tricks does the dog know?", intent: ask_about, expect: {meant: [{toy: Robo Pup}]}}
      - {user: "dad says he will pay the extra so add the puppy too", intent: add, expect: {collections: {cart: [{toy: Thunder Monster Truck, colour: red, quantity: 1}, {toy: Robo Pup, quantity: 1}]}}}
      - {user: "Take the red one out.", intent: remove, entities: {colour: red}, expect: {collections: {cart: [{toy: Robo Pup, quantity: 1}]}}}

  - name: party bags
    turns:
      - bot: {create: [{toy: Bouncy Ball, about: "glows in the dark", price: 1}, {toy: Bubble Wand, about: "120 ml of mixture", price: 1.5}, {toy: Classic Yo-Yo, about: "wooden, for beginners", price: 3}, {toy: Galaxy Slime, about: "small pot with glitter", price: 2.5}, {toy: Dino Stickers, about: "sheet of 40", price: 0.8}, {toy: Foam Glider, about: "slot-together plane", price: 2}]}
      - {user: "Does the slime stain clothes?", intent: ask_about, expect: {meant: [{toy: Galaxy Slime}]}}
      - {user: "The other parents would never forgive me. Let's look at the bubbles", intent: select, expect: {meant: [{toy: Bubble Wand}]}}
      - {user: "Twelve of them, please.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{toy: Bubble Wand, quantity: 12}]}}}
      - {user: "How big is the one that glows?", intent: ask_about, expect: {meant: [{toy: Bouncy Ball}]}}
      - {user: "is the yoyo ok for 5 yr olds", intent: ask_about, expect: {meant: [{toy: Classic Yo-Yo}]}}
      - {user: "Are the last two flat enough to post?", intent: ask_about, expect: {meant: [{toy: Dino Stickers}, {toy: Foam Glider}]}}
      - {user: "Add 12 of the planes in green.", intent: add, entities: {quantity: 12, colour: green}, expect: {collections: {cart: [{toy: Bubble Wand, quantity: 12}, {toy: Foam Glider, colour: green, quantity: 12}]}}}
      - {user: "Tell me about your balloons.", intent: ask_about, expect: {status: no_match}}
      - {user: "What's the one at 0.80?", intent: ask_about, expect: {meant: [{toy: Dino Stickers}]}}
      - {user: "Remove two of the wands.", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{toy: Bubble Wand, quantity: 10}, {toy: Foam Glider, colour: green, quantity: 12}]}}}

  - name: outdoors
    turns:
      - bot: {create: [{toy: Zippy Junior Scooter, about: "three wheels, ages 3 to 5", price: 40}, {toy: Zippy Stunt Scooter, about: "two wheels, steel deck, ages 8 and up", price: 75}, {toy: Pebble Balance Bike, about: "no pedals, adjustable saddle", price: 65}, {toy: Kestrel Kite, about: "single line, easy to launch", price: 14}]}
      - {user: "I'm interested in the scooter.", intent: select, expect: {status: ambiguous}}
      - {user: "The cheaper one.", intent: select, expect: {meant: [{toy: Zippy Junior Scooter}]}}
      - {user: "Does it fold?", intent: ask_about, expect: {meant: [{toy: Zippy Junior Scooter}]}}
      - {user: "I always end up carrying the thing home from nursery, so is that lighter than the bike?", intent: ask_about, expect: {meant: [{toy: Zippy Junior Scooter}, {toy: Pebble Balance Bike}]}}
      - {user: "I'll take the three-wheeler in purple.", intent: add, entities: {colour: purple}, expect: {collections: {cart: [{toy: Zippy Junior Scooter, colour: purple, quantity: 1}]}}}
      - {user: "add a helmet too", intent: add, expect: {collections: {cart: [{toy: Zippy Junior Scooter, colour: purple, quantity: 1}]}}}
      - {user: "What's the weight limit on the other scooter?", intent: ask_about, expect: {meant: [{toy: Zippy Stunt Scooter}]}}
      - {user: "How much wind does the Kestrel need?", intent: ask_about, expect: {meant: [{toy: Kestrel Kite}]}}
      - {user: "Put one in the basket.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{toy: Zippy Junior Scooter, colour: purple, quantity: 1}, {toy: Kestrel Kite, quantity: 1}]}}}
      - {user: "how low dose the sadle go on the pebble", intent: ask_about, expect: {meant: [{toy: Pebble Balance Bike}]}}

  - name: an uncle wants something educational
    turns:
      - bot: {create: [{toy: Crystal Lab, about: "grow six crystals, adult help needed", price: 21}, {toy: Junior Microscope, about: "up to 400x, with slides", price: 44}, {toy: Fossil Dig Kit, about: "chip out a T. rex skeleton", price: 13}, {toy: Star Gazer Telescope, about: "50 mm lens with tripod", price: 68}, {toy: Circuit Snap, about: "100 electronics projects", price: 36}]}
      - {user: "What makes the priciest one worth the money?", intent: ask_about, expect: {meant: [{toy: Star Gazer Telescope}]}}
      - {user: "Could she see Saturn's rings with it?", intent: ask_about, expect: {meant: [{toy: Star Gazer Telescope}]}}
      - {user: "My niece is eight and completely obsessed with dinosaurs, so maybe the T. rex thing", intent: select, expect: {meant: [{toy: Fossil Dig Kit}]}}
      - {user: "Is it messier than the crystals?", intent: ask_about, expect: {meant: [{toy: Fossil Dig Kit}, {toy: Crystal Lab}]}}
      - {user: "Add the dig kit.", intent: add, expect: {collections: {cart: [{toy: Fossil Dig Kit, quantity: 1}]}}}
      - {user: "Show me the volcano kit.", intent: select, expect: {status: no_match}}
      - {user: "What comes in the box with #2?", intent: ask_about, expect: {meant: [{toy: Junior Microscope}]}}
      - {user: "Does the electronics set need soldering?", intent: ask_about, expect: {meant: [{toy: Circuit Snap}]}}
      - {user: "Good, I'll get that too.", intent: add, expect: {collections: {cart: [{toy: Fossil Dig Kit, quantity: 1}, {toy: Circuit Snap, quantity: 1}]}}}
      - {user: "and the microscpoe", intent: add, expect: {collections: {cart: [{toy: Fossil Dig Kit, quantity: 1}, {toy: Circuit Snap, quantity: 1}, {toy: Junior Microscope, quantity: 1}]}}}
      - {user: "That's too much. Remove the last thing I added.", intent: remove, expect: {collections: {cart: [{toy: Fossil Dig Kit, quantity: 1}, {toy: Circuit Snap, quantity: 1}]}}}

  - name: pretend play
    turns:
      - bot: {create: [{toy: Rose Cottage, about: "furnished dolls' house on three floors", price: 85}, {toy: Little Chef Kitchen, about: "oven, sink and pans", price: 70}, {toy: Doctor's Bag, about: "stethoscope and ten tools", price: 19}]}
      - {user: "Does the dollhouse come assembled?", intent: ask_about, expect: {meant: [{toy: Rose Cottage}]}}
      - {user: "And the middle one?", intent: ask_about, expect: {meant: [{toy: Little Chef Kitchen}]}}
      - {user: "We live in a tiny flat, honestly there's no room for either. Show me the doctor set", intent: select, expect: {meant: [{toy: "Doctor's Bag"}]}}
      - {user: "Yes, that one goes in the cart.", intent: add, expect: {collections: {cart: [{toy: "Doctor's Bag", quantity: 1}]}}}
      - bot: {create: [{toy: Knight Costume, about: "tunic and foam sword", price: 23}, {toy: Fairy Costume, about: "wings and a wand", price: 20}, {toy: Wizard Cape, about: "velvet with stars", price: 15}, {toy: Tin Tea Set, about: "four cups in a carry case", price: 17}]}
      - {user: "What sizes does the costume come in?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the one w the wings", intent: select, expect: {meant: [{toy: Fairy Costume}]}}
      - {user: "Is the cape washable?", intent: ask_about, expect: {meant: [{toy: Wizard Cape}]}}
      - {user: "One in navy and one in red, please.", intent: add, entities: {quantity: [1, 1], colour: [navy, red]}, expect: {collections: {cart: [{toy: "Doctor's Bag", quantity: 1}, {toy: Wizard Cape, colour: navy, quantity: 1}, {toy: Wizard Cape, colour: red, quantity: 1}]}}}
      - {user: "How wide was that kitchen again?", intent: ask_about, expect: {meant: [{toy: Little Chef Kitchen}]}}
      - {user: "I don't need the navy cape.", intent: remove, entities: {colour: navy}, expect: {collections: {cart: [{toy: "Doctor's Bag", quantity: 1}, {toy: Wizard Cape, colour: red, quantity: 1}]}}}

  - name: a nursery restocks
    turns:
      - bot: {create: [{toy: Woodland Train Set, about: "45 pieces of track with a bridge", price: 39}, {toy: Squish Dough, about: "eight tubs, gluten free", price: 10}, {toy: Double Easel, about: "chalkboard and whiteboard", price: 48}, {toy: Farm Animals, about: "twelve plastic figures", price: 16}, {toy: Finger Paints, about: "six washable pots", price: 7}]}
      - {user: "Is the track compatible with other brands?", intent: ask_about, expect: {meant: [{toy: Woodland Train Set}]}}
      - {user: "Are the dough and the paints both non-toxic?", intent: ask_about, expect: {meant: [{toy: Squish Dough}, {toy: Finger Paints}]}}
      - {user: "Three of each, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{toy: Squish Dough, quantity: 3}, {toy: Finger Paints, quantity: 3}]}}}
      - {user: "Can I see the second to last one?", intent: select, expect: {meant: [{toy: Farm Animals}]}}
      - {user: "Are they a choking hazard?", intent: ask_about, expect: {meant: [{toy: Farm Animals}]}}
      - {user: "Ours cracked in the frost over Christmas, so what can you tell me about sandpits?", intent: ask_about, expect: {status: no_match}}
      - {user: "is the easle height adjustable", intent: ask_about, expect: {meant: [{toy: Double Easel}]}}
      - {user: "We'll have one.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{toy: Squish Dough, quantity: 3}, {toy: Finger Paints, quantity: 3}, {toy: Double Easel, quantity: 1}]}}}
      - {user: "Please take the paints off the order.", intent: remove, expect: {collections: {cart: [{toy: Squish Dough, quantity: 3}, {toy: Double Easel, quantity: 1}]}}}
