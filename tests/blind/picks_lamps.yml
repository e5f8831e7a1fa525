# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_lamps.yml
conversations:
  - name: a lamp for the home office  # 9
    turns:
      - bot: {create: [{lamp: Draper Desk Lamp, about: "jointed arm, weighted base", price: 64}, {lamp: Pico Clip Light, about: "clamps to a shelf, USB powered", price: 19}, {lamp: Meridian Task Lamp, about: "touch dimmer, wireless phone charger in the base", price: 110}, {lamp: Ledger Banker's Lamp, about: "green glass shade, pull chain", price: 85}]}
      - {user: "How far does the Draper reach?", intent: ask_about, expect: {meant: [{lamp: Draper Desk Lamp}]}}
      - {user: "Is a bulb included with it?", intent: ask_about, expect: {meant: [{lamp: Draper Desk Lamp}]}}
      - {user: "Show me the one that charges your phone.", intent: select, expect: {meant: [{lamp: Meridian Task Lamp}]}}
      - {user: "How does it compare with the first one?", intent: ask_about, expect: {meant: [{lamp: Meridian Task Lamp}, {lamp: Draper Desk Lamp}]}}
      - user: "I'll take the Meridian in black."
        intent: add
        entities: {finish: black}
        expect: {collections: {cart: [{lamp: Meridian Task Lamp, finish: black, quantity: 1}]}}
      - {user: "do you have a ring light for video calls", intent: ask_about, expect: {status: no_match}}
      - {user: "How bright is the cheapest one?", intent: ask_about, expect: {meant: [{lamp: Pico Clip Light}]}}
      - user: "Add two of those, please."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{lamp: Meridian Task Lamp, finish: black, quantity: 1}, {lamp: Pico Clip Light, quantity: 2}]}}
      - {user: "My grandad had a banker's lamp just like that in his study, takes me right back. Is the shade real glass?", intent: ask_about, expect: {meant: [{lamp: "Ledger Banker's Lamp"}]}}

  - name: over the kitchen island  # 8
    turns:
      - bot: {create: [{lamp: Orla Globe Pendant, about: "opal glass, 25 cm across", price: 79}, {lamp: Foundry Dome Pendant, about: "spun steel, industrial style", price: 95}, {lamp: Horizon Linear Bar, about: "120 cm long, built-in LEDs", price: 240}]}
      - {user: "Can the pendant hang from a sloped ceiling?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The glass one.", intent: select, expect: {meant: [{lamp: Orla Globe Pendant}]}}
      - {user: "What's the difference between the two pendants?", intent: ask_about, expect: {meant: [{lamp: Orla Globe Pendant}, {lamp: Foundry Dome Pendant}]}}
      - {user: "why is the horizen so expensive", intent: ask_about, expect: {meant: [{lamp: Horizon Linear Bar}]}}
      - {user: "Let's look at the industrial one.", intent: select, expect: {meant: [{lamp: Foundry Dome Pendant}]}}
      - user: "Three of them in copper, please."
        intent: add
        entities: {quantity: 3, finish: copper}
        expect: {collections: {cart: [{lamp: Foundry Dome Pendant, finish: copper, quantity: 3}]}}
      - user: "Just measured again and the island is shorter than I thought, so make that two."
        intent: change
        entities: {quantity: 2}
        expect: {collections: {cart: [{lamp: Foundry Dome Pendant, finish: copper, quantity: 2}]}}
      - user: "And add a ceiling fan."
        intent: add
        expect: {collections: {cart: [{lamp: Foundry Dome Pendant, finish: copper, quantity: 2}]}}

  - name: garden lights typed on a phone  # 10
    turns:
      - bot: {create: [{lamp: Harbour Wall Lantern, about: "rustproof, made for coastal homes", price: 72}, {lamp: Sentry Floodlight, about: "motion sensor, 3000 lumens", price: 48}, {lamp: Firefly Festoon, about: "10 m string with 20 bulbs", price: 35}, {lamp: Trail Stake Light, about: "solar powered, for paths and borders", price: 12}, {lamp: Pillar Bollard, about: "80 cm post for driveways, mains wired", price: 130}]}
      - {user: "does the solar one work in winter", intent: ask_about, expect: {meant: [{lamp: Trail Stake Light}]}}
      - user: "ok gimme 6"
        intent: add
        entities: {quantity: 6}
        expect: {collections: {cart: [{lamp: Trail Stake Light, quantity: 6}]}}
      - {user: "Now show me number 2.", intent: select, expect: {meant: [{lamp: Sentry Floodlight}]}}
      - {user: "We get foxes through the garden every night and I don't want to annoy the neighbours, will they set it off?", intent: ask_about, expect: {meant: [{lamp: Sentry Floodlight}]}}
      - {user: "Can the string lights stay out in the rain?", intent: ask_about, expect: {meant: [{lamp: Firefly Festoon}]}}
      - {user: "any underwater pond lights?", intent: ask_about, expect: {status: no_match}}
      - {user: "What is the $72 one made of?", intent: ask_about, expect: {meant: [{lamp: Harbour Wall Lantern}]}}
      - user: "Put one lantern in the basket, in bronze."
        intent: add
        entities: {quantity: 1, finish: bronze}
        expect: {collections: {cart: [{lamp: Trail Stake Light, quantity: 6}, {lamp: Harbour Wall Lantern, finish: bronze, quantity: 1}]}}
      - {user: "Would I need an electrician for the last one on the list?", intent: ask_about, expect: {meant: [{lamp: Pillar Bollard}]}}
      - user: "Take the stake lights out, please."
        intent: remove
        expect: {collections: {cart: [{lamp: Harbour Wall Lantern, finish: bronze, quantity: 1}]}}

  - name: a floor lamp and then bulbs  # 12
    turns:
      - bot: {create: [{lamp: Vela Arc Lamp, about: "marble base, curves over a sofa", price: 289}, {lamp: Surveyor Tripod Lamp, about: "oak legs, linen drum shade", price: 149}, {lamp: Beacon Uplighter, about: "bounces light off the ceiling, foot switch", price: 59}, {lamp: Chapter Reading Lamp, about: "flexible neck, narrow beam", price: 99}]}
      - {user: "I like the look of the tripod.", intent: select, expect: {meant: [{lamp: Surveyor Tripod Lamp}]}}
      - {user: "How tall is it?", intent: ask_about, expect: {meant: [{lamp: Surveyor Tripod Lamp}]}}
      - {user: "How heavy is the most expensive one?", intent: ask_about, expect: {meant: [{lamp: Vela Arc Lamp}]}}
      - {user: "I do a lot of knitting in the evenings and my eyes aren't what they were. Would the Beacon or the Chapter be better?", intent: ask_about, expect: {meant: [{lamp: Beacon Uplighter}, {lamp: Chapter Reading Lamp}]}}
      - {user: "Let me see the cheaper of those two.", intent: select, expect: {meant: [{lamp: Beacon Uplighter}]}}
      - user: "No, I'll have the reading lamp, in nickel."
        intent: add
        entities: {finish: nickel}
        expect: {collections: {cart: [{lamp: Chapter Reading Lamp, finish: nickel, quantity: 1}]}}
      - bot: {create: [{lamp: Ember Filament Bulb, about: "vintage look, amber glow", price: 9}, {lamp: Clarity Daylight Bulb, about: "6500 K, for crafts and close work", price: 7}, {lamp: Prism Smart Bulb, about: "changes colour, controlled by an app", price: 22}]}
      - {user: "How many watts is the second one?", intent: ask_about, expect: {meant: [{lamp: Clarity Daylight Bulb}]}}
      - user: "Add three of those."
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{lamp: Chapter Reading Lamp, finish: nickel, quantity: 1}, {lamp: Clarity Daylight Bulb, quantity: 3}]}}
      - {user: "does teh smart one work with alexa", intent: ask_about, expect: {meant: [{lamp: Prism Smart Bulb}]}}
      - {user: "Go back to the lamp with the oak legs.", intent: select, expect: {meant: [{lamp: Surveyor Tripod Lamp}]}}
      - user: "I'll take that too."
        intent: add
        expect: {collections: {cart: [{lamp: Chapter Reading Lamp, finish: nickel, quantity: 1}, {lamp: Clarity Daylight Bulb, quantity: 3}, {lamp: Surveyor Tripod Lamp, quantity: 1}]}}
      - user: "Oh, my daughter says she has a whole drawer of them, so you can drop the bulbs."
        intent: remove
        expect: {collections: {cart: [{lamp: Chapter Reading Lamp, finish: nickel, quantity: 1}, {lamp: Surveyor Tripod Lamp, quantity: 1}]}}

  - name: a child's bedroom  # 7
    turns:
      - bot: {create: [{lamp: Sleepy Owl Night Light, about: "soft silicone, rechargeable", price: 24}, {lamp: Cosmos Projector, about: "casts stars on the ceiling, 30 minute timer", price: 39}, {lamp: Cloud Wall Light, about: "plywood, plugs into a socket", price: 45}, {lamp: Rocket Table Lamp, about: "hand painted, for ages 5 and up", price: 32}]}
      - {user: "Is the owl safe for a toddler?", intent: ask_about, expect: {meant: [{lamp: Sleepy Owl Night Light}]}}
      - {user: "He's absolutely mad about dinosaurs at the moment, is there a dinosaur lamp?", intent: ask_about, expect: {status: no_match}}
      - {user: "The one that does the stars, then.", intent: select, expect: {meant: [{lamp: Cosmos Projector}]}}
      - {user: "Does it make any noise?", intent: ask_about, expect: {meant: [{lamp: Cosmos Projector}]}}
      - user: "I'll take the projector and the owl."
        intent: add
        expect: {collections: {cart: [{lamp: Cosmos Projector, quantity: 1}, {lamp: Sleepy Owl Night Light, quantity: 1}]}}
      - {user: "how big r the last two", intent: ask_about, expect: {meant: [{lamp: Cloud Wall Light}, {lamp: Rocket Table Lamp}]}}
      - user: "Thanks, fingers crossed we all get some sleep now!"
        intent: chitchat
        expect: {collections: {cart: [{lamp: Cosmos Projector, quantity: 1}, {lamp: Sleepy Owl Night Light, quantity: 1}]}}

  - name: a bathroom refit  # 9
    turns:
      - bot: {create: [{lamp: Lido Mirror Light 40, about: "40 cm strip, splashproof", price: 55}, {lamp: Lido Mirror Light 60, about: "60 cm strip with a shaver socket", price: 75}, {lamp: Nimbus Flush Light, about: "frosted disc for low ceilings", price: 42}, {lamp: Aqua Downlight, about: "recessed, IP65, safe above a shower", price: 16}, {lamp: Savoy Sconce, about: "art deco, ribbed glass", price: 88}]}
      - {user: "What's the warranty on the Aqua Downlight?", intent: ask_about, expect: {meant: [{lamp: Aqua Downlight}]}}
      - user: "I need four in chrome."
        intent: add
        entities: {quantity: 4, finish: chrome}
        expect: {collections: {cart: [{lamp: Aqua Downlight, finish: chrome, quantity: 4}]}}
      - {user: "Show me the Lido.", intent: select, expect: {status: ambiguous}}
      - {user: "The longer one.", intent: select, expect: {meant: [{lamp: Lido Mirror Light 60}]}}
      - {user: "is it any brighter then the 40", intent: ask_about, expect: {meant: [{lamp: Lido Mirror Light 60}, {lamp: Lido Mirror Light 40}]}}
      - user: "Add the one with the shaver socket."
        intent: add
        expect: {collections: {cart: [{lamp: Aqua Downlight, finish: chrome, quantity: 4}, {lamp: Lido Mirror Light 60, quantity: 1}]}}
      - {user: "How much is the Ritz Sconce?", intent: ask_about, expect: {status: no_match}}
      - {user: "Sorry, I meant the art deco one.", intent: select, expect: {meant: [{lamp: Savoy Sconce}]}}
      - user: "Change the downlights to white."
        intent: change
        entities: {finish: white}
        expect: {collections: {cart: [{lamp: Aqua Downlight, finish: white, quantity: 4}, {lamp: Lido Mirror Light 60, quantity: 1}]}}

  - name: fitting out a cafe  # 11
    turns:
      - bot: {create: [{lamp: Bali Basket Shade, about: "hand woven rattan, 45 cm", price: 68}, {lamp: Depot Cage Light, about: "wire guard around a bare bulb", price: 29}, {lamp: Gallery Track Kit, about: "four adjustable spots on a rail", price: 145}, {lamp: Bistro Cordless Lamp, about: "for tabletops, 12 hour battery", price: 54}, {lamp: Open Neon Sign, about: "hangs in a window", price: 90}, {lamp: Vermeer Picture Light, about: "mounts above artwork", price: 77}]}
      - {user: "We open in three weeks and the builders forgot the floor sockets, typical. How long does the cordless one take to charge?", intent: ask_about, expect: {meant: [{lamp: Bistro Cordless Lamp}]}}
      - user: "We'll take eight in brass."
        intent: add
        entities: {quantity: 8, finish: brass}
        expect: {collections: {cart: [{lamp: Bistro Cordless Lamp, finish: brass, quantity: 8}]}}
      - {user: "Compare the first two for me.", intent: ask_about, expect: {meant: [{lamp: Bali Basket Shade}, {lamp: Depot Cage Light}]}}
      - {user: "I prefer the rattan.", intent: select, expect: {meant: [{lamp: Bali Basket Shade}]}}
      - {user: "Is it easy to clean?", intent: ask_about, expect: {meant: [{lamp: Bali Basket Shade}]}}
      - user: "add 2 of them and 1 neon sign pls"
        intent: add
        entities: {quantity: [2, 1]}
        expect: {collections: {cart: [{lamp: Bistro Cordless Lamp, finish: brass, quantity: 8}, {lamp: Bali Basket Shade, quantity: 2}, {lamp: Open Neon Sign, quantity: 1}]}}
      - {user: "Which is better for paintings, the track kit or the Vermeer?", intent: ask_about, expect: {meant: [{lamp: Gallery Track Kit}, {lamp: Vermeer Picture Light}]}}
      - {user: "Let me see the one for 145.", intent: select, expect: {meant: [{lamp: Gallery Track Kit}]}}
      - {user: "What about emergency exit lighting?", intent: ask_about, expect: {status: no_match}}
      - user: "Remove the sign."
        intent: remove
        expect: {collections: {cart: [{lamp: Bistro Cordless Lamp, finish: brass, quantity: 8}, {lamp: Bali Basket Shade, quantity: 2}]}}
      - {user: "Is the second one in stock?", intent: ask_about, expect: {meant: [{lamp: Depot Cage Light}]}}

  - name: a quick present  # 6
    turns:
      - bot: {create: [{lamp: Dragonfly Tiffany Lamp, about: "stained glass, handmade", price: 175}, {lamp: Himalaya Salt Lamp, about: "carved rock, soft pink glow", price: 28}, {lamp: Retro Lava Lamp, about: "orange wax, seventies style", price: 36}]}
      - {user: "whats the middle one", intent: ask_about, expect: {meant: [{lamp: Himalaya Salt Lamp}]}}
      - {user: "Does the lava lamp get hot?", intent: ask_about, expect: {meant: [{lamp: Retro Lava Lamp}]}}
      - user: "Okay, add it."
        intent: add
        expect: {collections: {cart: [{lamp: Retro Lava Lamp, quantity: 1}]}}
      - {user: "It's her sixtieth, though, so I really ought to splash out. Show me the priciest one.", intent: select, expect: {meant: [{lamp: Dragonfly Tiffany Lamp}]}}
      - user: "Yes, I'll buy this one."
        intent: add
        expect: {collections: {cart: [{lamp: Retro Lava Lamp, quantity: 1}, {lamp: Dragonfly Tiffany Lamp, quantity: 1}]}}
      - user: "And take the lava lamp back out."
        intent: remove
        expect: {collections: {cart: [{lamp: Dragonfly Tiffany Lamp, quantity: 1}]}}

  - name: dining room and hallway  # 10
    turns:
      - bot: {create: [{lamp: Versailles Chandelier, about: "cut crystal, twelve arms", price: 890}, {lamp: Sputnik Chandelier, about: "mid-century starburst, eight bulbs", price: 320}, {lamp: Halo Ring Pendant, about: "slim LED circle with a remote", price: 260}, {lamp: Kyoto Paper Lantern, about: "rice paper on a bamboo frame", price: 45}]}
      - {user: "How much does the chandelier weigh?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Not the crystal one, the other one.", intent: select, expect: {meant: [{lamp: Sputnik Chandelier}]}}
      - {user: "Does it come in gold?", intent: ask_about, entities: {finish: gold}, expect: {meant: [{lamp: Sputnik Chandelier}]}}
      - {user: "sputnick vs halo, wich gives more light", intent: ask_about, expect: {meant: [{lamp: Sputnik Chandelier}, {lamp: Halo Ring Pendant}]}}
      - user: "I'd like to order the Sputnik in gold."
        intent: add
        entities: {finish: gold}
        expect: {collections: {cart: [{lamp: Sputnik Chandelier, finish: gold, quantity: 1}]}}
      - bot: {create: [{lamp: Crescent Wall Washer, about: "plaster, can be painted", price: 38}, {lamp: Abbey Candle Sconce, about: "wrought iron, twin arms", price: 62}, {lamp: Tread Step Light, about: "sits flush beside stairs", price: 21}]}
      - {user: "What sort of paint can I use on the plaster one?", intent: ask_about, expect: {meant: [{lamp: Crescent Wall Washer}]}}
      - {user: "Let's see the third one.", intent: select, expect: {meant: [{lamp: Tread Step Light}]}}
      - user: "Five of these, please."
        intent: add
        entities: {quantity: 5}
        expect: {collections: {cart: [{lamp: Sputnik Chandelier, finish: gold, quantity: 1}, {lamp: Tread Step Light, quantity: 5}]}}
      - {user: "How wide was that paper one from earlier?", intent: ask_about, expect: {meant: [{lamp: Kyoto Paper Lantern}]}}
      - user: "chuck in a dimmer switch aswell"
        intent: add
        expect: {collections: {cart: [{lamp: Sputnik Chandelier, finish: gold, quantity: 1}, {lamp: Tread Step Light, quantity: 5}]}}

  - name: the garage workshop  # 8
    turns:
      - bot: {create: [{lamp: Titan LED Batten, about: "150 cm, replaces a fluorescent tube", price: 34}, {lamp: Grip Inspection Torch, about: "magnetic base, hanging hook", price: 26}, {lamp: Loupe Magnifier Lamp, about: "5x lens, clamps to a bench", price: 58}, {lamp: Site Tripod Light, about: "twin heads, 8000 lumens", price: 82}, {lamp: Miner Headlamp, about: "elastic strap, three AAA batteries", price: 15}]}
      - {user: "Can I link several battens together?", intent: ask_about, expect: {meant: [{lamp: Titan LED Batten}]}}
      - user: "Good. Four of them."
        intent: add
        entities: {quantity: 4}
        expect: {collections: {cart: [{lamp: Titan LED Batten, quantity: 4}]}}
      - {user: "im always under the car and never have a hand free, show me the one with the magnet", intent: select, expect: {meant: [{lamp: Grip Inspection Torch}]}}
      - {user: "Does that last longer than the headlamp?", intent: ask_about, expect: {meant: [{lamp: Grip Inspection Torch}, {lamp: Miner Headlamp}]}}
      - {user: "Does the second to last one fold up?", intent: ask_about, expect: {meant: [{lamp: Site Tripod Light}]}}
      - {user: "Show me the UV curing lamp.", intent: select, expect: {status: no_match}}
      - user: "Add the cheapest one on the list."
        intent: add
        expect: {collections: {cart: [{lamp: Titan LED Batten, quantity: 4}, {lamp: Miner Headlamp, quantity: 1}]}}
      - user: "Take one of the battens off."
        intent: remove
        entities: {quantity: 1}
        expect: {collections: {cart: [{lamp: Titan LED Batten, quantity: 3}, {lamp: Miner Headlamp, quantity: 1}]}}

  - name: bedside lamps for two rooms  # 10
    turns:
      - bot: {create: [{lamp: Marlow Table Lamp, about: "ceramic base, pleated shade", price: 70}, {lamp: Pebble Touch Lamp, about: "tap for three brightness levels", price: 30}, {lamp: Aurora Wake-Up Light, about: "sunrise alarm with FM radio", price: 95}, {lamp: Hinge Swing Arm, about: "wall mounted, frees up the nightstand", price: 52}]}
      - {user: "Tell me about the Marlow Table Lamp.", intent: ask_about, expect: {meant: [{lamp: Marlow Table Lamp}]}}
      - {user: "And the one below it?", intent: ask_about, expect: {meant: [{lamp: Pebble Touch Lamp}]}}
      - user: "One in white and one in grey, please."
        intent: add
        entities: {quantity: [1, 1], finish: [white, grey]}
        expect: {collections: {cart: [{lamp: Pebble Touch Lamp, finish: white, quantity: 1}, {lamp: Pebble Touch Lamp, finish: grey, quantity: 1}]}}
      - {user: "I'm hopeless on dark mornings, honestly, I was late twice last week. Does the sunrise thing really work?", intent: ask_about, expect: {meant: [{lamp: Aurora Wake-Up Light}]}}
      - {user: "Can I see the one that goes on the wall?", intent: select, expect: {meant: [{lamp: Hinge Swing Arm}]}}
      - {user: "dose it have its own swich", intent: ask_about, expect: {meant: [{lamp: Hinge Swing Arm}]}}
      - user: "I'll have a pair in brass."
        intent: add
        entities: {quantity: 2, finish: brass}
        expect: {collections: {cart: [{lamp: Pebble Touch Lamp, finish: white, quantity: 1}, {lamp: Pebble Touch Lamp, finish: grey, quantity: 1}, {lamp: Hinge Swing Arm, finish: brass, quantity: 2}]}}
      - user: "I don't need the grey one after all."
        intent: remove
        entities: {finish: grey}
        expect: {collections: {cart: [{lamp: Pebble Touch Lamp, finish: white, quantity: 1}, {lamp: Hinge Swing Arm, finish: brass, quantity: 2}]}}
      - {user: "Which takes up less room, the Marlow or the Aurora?", intent: ask_about, expect: {meant: [{lamp: Marlow Table Lamp}, {lamp: Aurora Wake-Up Light}]}}
      - {user: "my sister got the Camden from you last year and loves it, is that still around", intent: ask_about, expect: {status: no_match}}
