# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_cameras.yml
conversations:
  - name: a first proper camera
    turns:
      - bot: {create: [{gear: Lumen M10, specs: "APS-C mirrorless for beginners, 24 MP", price: 599}, {gear: Lumen M50 Pro, specs: "APS-C mirrorless, stabilised sensor, 32 MP", price: 1099}, {gear: Corvus R7, specs: "full frame, weather sealed, 45 MP", price: 2399}, {gear: Pica Pocket, specs: "compact with built-in zoom", price: 449}]}
      - {user: "Tell me about the one for beginners.", intent: ask_about, expect: {meant: [{gear: Lumen M10}]}}
      - {user: "Does it have a viewfinder?", intent: ask_about, expect: {meant: [{gear: Lumen M10}]}}
      - {user: "What's the difference between the two Lumens?", intent: ask_about, expect: {meant: [{gear: Lumen M10}, {gear: Lumen M50 Pro}]}}
      - {user: "Show me the more expensive of those.", intent: select, expect: {meant: [{gear: Lumen M50 Pro}]}}
      - {user: "my brother swears by his Nikon D750, how much is that", intent: ask_about, expect: {status: no_match}}
      - {user: "how hevy is the corvis", intent: ask_about, expect: {meant: [{gear: Corvus R7}]}}
      - {user: "Let's go back to the first one.", intent: select, expect: {meant: [{gear: Lumen M10}]}}
      - {user: "I'll take it in silver.", intent: add, entities: {colour: silver}, expect: {collections: {cart: [{gear: Lumen M10, colour: silver, quantity: 1}]}}}
      - {user: "Add the compact too.", intent: add, expect: {collections: {cart: [{gear: Lumen M10, colour: silver, quantity: 1}, {gear: Pica Pocket, quantity: 1}]}}}
      - {user: "actually no take that out, my phone does the same job", intent: remove, expect: {collections: {cart: [{gear: Lumen M10, colour: silver, quantity: 1}]}}}
  - name: primes for portraits
    turns:
      - bot: {create: [{gear: Arden 35mm f/1.8, specs: "street and documentary prime", price: 379}, {gear: Arden 50mm f/1.8, specs: "light everyday prime", price: 199}, {gear: Velora 50mm f/1.2, specs: "professional prime, weather sealed", price: 1499}, {gear: Velora 85mm f/1.4, specs: "portrait prime", price: 1149}, {gear: Kestrel 100mm Macro, specs: "life-size close-ups, stabilised", price: 749}]}
      - {user: "How fast does the 85 focus?", intent: ask_about, expect: {meant: [{gear: Velora 85mm f/1.4}]}}
      - {user: "What filter size does the 50mm take?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The f/1.2.", intent: select, expect: {meant: [{gear: Velora 50mm f/1.2}]}}
      - {user: "And how much does the other fifty weigh?", intent: ask_about, expect: {meant: [{gear: Arden 50mm f/1.8}]}}
      - {user: "Add that one in E-mount.", intent: add, entities: {mount: E-mount}, expect: {collections: {cart: [{gear: Arden 50mm f/1.8, mount: E-mount, quantity: 1}]}}}
      - {user: "I do a lot of ring shots at weddings, brides love them, so let me see the close-up lens", intent: select, expect: {meant: [{gear: Kestrel 100mm Macro}]}}
      - {user: "Is it sharper than the portrait one?", intent: ask_about, expect: {meant: [{gear: Kestrel 100mm Macro}, {gear: Velora 85mm f/1.4}]}}
      - {user: "what about the 135mm", intent: ask_about, expect: {status: no_match}}
      - {user: "I'll buy the Velora 85, E-mount again.", intent: add, entities: {mount: E-mount}, expect: {collections: {cart: [{gear: Arden 50mm f/1.8, mount: E-mount, quantity: 1}, {gear: Velora 85mm f/1.4, mount: E-mount, quantity: 1}]}}}
      - {user: "Remove the Arden.", intent: remove, expect: {collections: {cart: [{gear: Velora 85mm f/1.4, mount: E-mount, quantity: 1}]}}}
      - {user: "is teh 35 any good for video", intent: ask_about, expect: {meant: [{gear: Arden 35mm f/1.8}]}}
  - name: birds and something to stand the lens on
    turns:
      - bot: {create: [{gear: Harrier 70-300mm, specs: "lightweight telephoto zoom, 680 g", price: 549}, {gear: Harrier 150-600mm, specs: "super telephoto zoom, 2.1 kg", price: 1299}, {gear: Osprey 400mm f/4, specs: "prime with fluorite glass, 1.9 kg", price: 4200}, {gear: Osprey Teleconverter, specs: "1.4x extender", price: 399}]}
      - {user: "Show me the one with the longest reach.", intent: select, expect: {meant: [{gear: Harrier 150-600mm}]}}
      - {user: "I'm 74 and my shoulder isn't what it was. Could I hand-hold it for a morning in the hide?", intent: ask_about, expect: {meant: [{gear: Harrier 150-600mm}]}}
      - {user: "Compare the first and the third, please.", intent: ask_about, expect: {meant: [{gear: Harrier 70-300mm}, {gear: Osprey 400mm f/4}]}}
      - {user: "Why does the £4,200 one cost so much?", intent: ask_about, expect: {meant: [{gear: Osprey 400mm f/4}]}}
      - {user: "I'll order the 150-600 in Z-mount.", intent: add, entities: {mount: Z-mount}, expect: {collections: {cart: [{gear: Harrier 150-600mm, mount: Z-mount, quantity: 1}]}}}
      - {user: "and a pair of binoculars", intent: add, expect: {collections: {cart: [{gear: Harrier 150-600mm, mount: Z-mount, quantity: 1}]}}}
      - bot: {create: [{gear: Summit Carbon Tripod, specs: "holds 18 kg", price: 389}, {gear: Trail Aluminium Tripod, specs: "holds 8 kg", price: 129}, {gear: Stalk Monopod, specs: "four sections, twist locks", price: 79}, {gear: Swing Gimbal Head, specs: "balances long lenses", price: 219}]}
      - {user: "How tall does the tripod go?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The carbon one.", intent: select, expect: {meant: [{gear: Summit Carbon Tripod}]}}
      - {user: "What is the last one for?", intent: ask_about, expect: {meant: [{gear: Swing Gimbal Head}]}}
      - {user: "Add that and the Summit.", intent: add, expect: {collections: {cart: [{gear: Harrier 150-600mm, mount: Z-mount, quantity: 1}, {gear: Swing Gimbal Head, quantity: 1}, {gear: Summit Carbon Tripod, quantity: 1}]}}}
      - {user: "going back to that tele converter from before, does it slow the autofocus", intent: ask_about, expect: {meant: [{gear: Osprey Teleconverter}]}}
      - {user: "Take the gimbal head off for now.", intent: remove, expect: {collections: {cart: [{gear: Harrier 150-600mm, mount: Z-mount, quantity: 1}, {gear: Summit Carbon Tripod, quantity: 1}]}}}
  - name: starting a channel
    turns:
      - bot: {create: [{gear: Vista Vlog, specs: "flip screen, 4K, built-in microphone", price: 679}, {gear: Torrent Action Cam, specs: "waterproof to 10 m", price: 299}, {gear: Orbit 360, specs: "dual lens, spherical video", price: 429}, {gear: Cinder C4, specs: "cinema body, 6K raw", price: 1899}]}
      - {user: "yo lemme see the flip screen one", intent: select, expect: {meant: [{gear: Vista Vlog}]}}
      - {user: "How long does its battery last?", intent: ask_about, expect: {meant: [{gear: Vista Vlog}]}}
      - {user: "Is the cheapest one any good at night?", intent: ask_about, expect: {meant: [{gear: Torrent Action Cam}]}}
      - {user: "torrent vs orbit for mountain biking??", intent: ask_about, expect: {meant: [{gear: Torrent Action Cam}, {gear: Orbit 360}]}}
      - {user: "I'll take both.", intent: add, expect: {collections: {cart: [{gear: Torrent Action Cam, quantity: 1}, {gear: Orbit 360, quantity: 1}]}}}
      - {user: "got any drones", intent: ask_about, expect: {status: no_match}}
      - {user: "What cards does number 4 use?", intent: ask_about, expect: {meant: [{gear: Cinder C4}]}}
      - {user: "Drop the 360.", intent: remove, expect: {collections: {cart: [{gear: Torrent Action Cam, quantity: 1}]}}}
      - {user: "Add the Vista in white.", intent: add, entities: {colour: white}, expect: {collections: {cart: [{gear: Torrent Action Cam, quantity: 1}, {gear: Vista Vlog, colour: white, quantity: 1}]}}}
  - name: second-hand film cameras
    turns:
      - bot: {create: [{gear: Halden SLR, specs: "1978, fully mechanical, new light seals", price: 165}, {gear: Weiss Rangefinder, specs: "1962, German, with leather case", price: 780}, {gear: Duoflex TLR, specs: "1956, medium format, waist-level finder", price: 340}, {gear: Minnow AF, specs: "1994, point and shoot with flash", price: 95}, {gear: Popshot Instant, specs: "2019, prints credit card size photos", price: 55}]}
      - {user: "I'd like to look at the rangefinder.", intent: select, expect: {meant: [{gear: Weiss Rangefinder}]}}
      - {user: "Has it been serviced?", intent: ask_about, expect: {meant: [{gear: Weiss Rangefinder}]}}
      - {user: "My grandad had one you looked down into from the top, I used to play with it for hours. Show me the medium format one", intent: select, expect: {meant: [{gear: Duoflex TLR}]}}
      - {user: "Does the meter work on the one from 1978?", intent: ask_about, expect: {meant: [{gear: Halden SLR}]}}
      - {user: "How do the two under £100 compare?", intent: ask_about, expect: {meant: [{gear: Minnow AF}, {gear: Popshot Instant}]}}
      - {user: "Put the Halden in my basket.", intent: add, expect: {collections: {cart: [{gear: Halden SLR, quantity: 1}]}}}
      - bot: {create: [{gear: Sunday 200, specs: "colour negative film, warm tones", price: 9}, {gear: Graphite 400, specs: "black and white film, classic grain", price: 7}, {gear: Neon 800, specs: "tungsten film for night scenes", price: 17}]}
      - {user: "can i develop the b&w one at home", intent: ask_about, expect: {meant: [{gear: Graphite 400}]}}
      - {user: "Five rolls of that, please.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{gear: Halden SLR, quantity: 1}, {gear: Graphite 400, quantity: 5}]}}}
      - {user: "3 rolls of portra aswell", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{gear: Halden SLR, quantity: 1}, {gear: Graphite 400, quantity: 5}]}}}
      - {user: "How many exposures does the Neon have?", intent: ask_about, expect: {meant: [{gear: Neon 800}]}}
      - {user: "Take off two rolls of the Graphite.", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{gear: Halden SLR, quantity: 1}, {gear: Graphite 400, quantity: 3}]}}}
  - name: one lens for Iceland
    turns:
      - bot: {create: [{gear: Fjord 14mm f/2, specs: "ultra wide, manual focus, for astrophotography", price: 469}, {gear: Fjord 16-35mm f/4, specs: "wide zoom for landscapes", price: 899}, {gear: Nomad 24-200mm, specs: "all-in-one travel zoom", price: 729}]}
      - {user: "Can I see the middle one?", intent: select, expect: {meant: [{gear: Fjord 16-35mm f/4}]}}
      - {user: "Is this weather sealed?", intent: ask_about, expect: {meant: [{gear: Fjord 16-35mm f/4}]}}
      - {user: "we're off to iceland in feb and im praying for northern lights, would the astro one cope with the cold", intent: ask_about, expect: {meant: [{gear: Fjord 14mm f/2}]}}
      - {user: "Which of the three is lightest?", intent: ask_about, expect: {meant: [{gear: Fjord 14mm f/2}, {gear: Fjord 16-35mm f/4}, {gear: Nomad 24-200mm}]}}
      - {user: "Show me the fisheye.", intent: select, expect: {status: no_match}}
      - {user: "Not the Fjords, the other one.", intent: select, expect: {meant: [{gear: Nomad 24-200mm}]}}
      - {user: "Add it to the cart, RF mount.", intent: add, entities: {mount: RF}, expect: {collections: {cart: [{gear: Nomad 24-200mm, mount: RF, quantity: 1}]}}}
      - {user: "And the 14mm, also RF.", intent: add, entities: {mount: RF}, expect: {collections: {cart: [{gear: Nomad 24-200mm, mount: RF, quantity: 1}, {gear: Fjord 14mm f/2, mount: RF, quantity: 1}]}}}
  - name: odds and ends
    turns:
      - bot: {create: [{gear: Swift 64GB Card, specs: "SD, 170 MB/s", price: 18}, {gear: Swift 256GB Card, specs: "SD, 280 MB/s", price: 69}, {gear: Endura Battery, specs: "2200 mAh, charges by USB-C", price: 45}, {gear: Circular Polariser, specs: "67 mm, cuts reflections", price: 52}, {gear: Courier Sling, specs: "6 litre shoulder bag", price: 85}, {gear: Rope Strap, specs: "braided, leather ends", price: 28}]}
      - {user: "Is the bigger card fast enough for 4K?", intent: ask_about, expect: {meant: [{gear: Swift 256GB Card}]}}
      - {user: "Two of those, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{gear: Swift 256GB Card, quantity: 2}]}}}
      - {user: "does the polarizer come in other sizes", intent: ask_about, expect: {meant: [{gear: Circular Polariser}]}}
      - {user: "Let me see the bag.", intent: select, expect: {meant: [{gear: Courier Sling}]}}
      - {user: "Will a body and two lenses fit in it?", intent: ask_about, expect: {meant: [{gear: Courier Sling}]}}
      - {user: "Now the one below it.", intent: select, expect: {meant: [{gear: Rope Strap}]}}
      - {user: "I'll have one in red.", intent: add, entities: {quantity: 1, colour: red}, expect: {collections: {cart: [{gear: Swift 256GB Card, quantity: 2}, {gear: Rope Strap, colour: red, quantity: 1}]}}}
      - {user: "mine died halfway through my son's graduation, never again, so 3 batteries", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{gear: Swift 256GB Card, quantity: 2}, {gear: Rope Strap, colour: red, quantity: 1}, {gear: Endura Battery, quantity: 3}]}}}
      - {user: "How much is a card reader?", intent: ask_about, expect: {status: no_match}}
      - {user: "Remove one of the cards.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{gear: Swift 256GB Card, quantity: 1}, {gear: Rope Strap, colour: red, quantity: 1}, {gear: Endura Battery, quantity: 3}]}}}
  - name: a professional upgrades
    turns:
      - bot: {create: [{gear: Atlas 5, specs: "full frame, 24 MP, previous generation", price: 1499}, {gear: Atlas 5 Mark II, specs: "full frame, 33 MP, dual card slots", price: 2199}, {gear: Atlas 9 Sport, specs: "stacked sensor, 30 frames per second", price: 4499}, {gear: Monolith GX, specs: "medium format, 100 MP", price: 6999}]}
      - {user: "Pull up the Mark II.", intent: select, expect: {meant: [{gear: Atlas 5 Mark II}]}}
      - {user: "How does it compare with the previous generation?", intent: ask_about, expect: {meant: [{gear: Atlas 5 Mark II}, {gear: Atlas 5}]}}
      - {user: "whats the buffer like on the 30fps one", intent: ask_about, expect: {meant: [{gear: Atlas 9 Sport}]}}
      - {user: "How big are the files from the one with the most megapixels?", intent: ask_about, expect: {meant: [{gear: Monolith GX}]}}
      - {user: "My accountant would have a fit, and I mostly shoot rugby anyway. Forget the Monolith, back to the Sport", intent: select, expect: {meant: [{gear: Atlas 9 Sport}]}}
      - {user: "Add one.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{gear: Atlas 9 Sport, quantity: 1}]}}}
      - {user: "Is the Atlas 7 in stock?", intent: ask_about, expect: {status: no_match}}
      - {user: "What's the warranty on the one at around 2200?", intent: ask_about, expect: {meant: [{gear: Atlas 5 Mark II}]}}
      - {user: "I'll take the cheapest body as a backup.", intent: add, expect: {collections: {cart: [{gear: Atlas 9 Sport, quantity: 1}, {gear: Atlas 5, quantity: 1}]}}}
      - {user: "Remove the dearer one from my cart.", intent: remove, expect: {collections: {cart: [{gear: Atlas 5, quantity: 1}]}}}
  - name: a present for a ten-year-old
    turns:
      - bot: {create: [{gear: Puffin Tough, specs: "shockproof and waterproof compact", price: 189}, {gear: Snappy Mini, specs: "instant camera with selfie mirror", price: 69}, {gear: Snappy Wide, specs: "instant camera, large prints", price: 109}, {gear: Scout Superzoom, specs: "bridge camera, 50x zoom", price: 329}, {gear: Doodle Cam, specs: "toy camera for ages 3 to 7", price: 35}]}
      - {user: "It's for my niece, who is ten and drops absolutely everything. Tell me about the shockproof one", intent: ask_about, expect: {meant: [{gear: Puffin Tough}]}}
      - {user: "What film does the Snappy take?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the smaler one", intent: select, expect: {meant: [{gear: Snappy Mini}]}}
      - {user: "Is the Wide much heavier than that?", intent: ask_about, expect: {meant: [{gear: Snappy Wide}, {gear: Snappy Mini}]}}
      - {user: "Let me see the second from the bottom.", intent: select, expect: {meant: [{gear: Scout Superzoom}]}}
      - {user: "Would a child be able to use it?", intent: ask_about, expect: {meant: [{gear: Scout Superzoom}]}}
      - {user: "I'll get the one with the selfie mirror, in lilac.", intent: add, entities: {colour: lilac}, expect: {collections: {cart: [{gear: Snappy Mini, colour: lilac, quantity: 1}]}}}
      - {user: "her little brother will scream if he gets nothing so a blue doodle cam too", intent: add, entities: {colour: blue}, expect: {collections: {cart: [{gear: Snappy Mini, colour: lilac, quantity: 1}, {gear: Doodle Cam, colour: blue, quantity: 1}]}}}
      - {user: "Thanks, you've been a great help.", intent: chitchat, expect: {collections: {cart: [{gear: Snappy Mini, colour: lilac, quantity: 1}, {gear: Doodle Cam, colour: blue, quantity: 1}]}}}
  - name: lighting a home studio
    turns:
      - bot: {create: [{gear: Spark Speedlight, specs: "on-camera flash, TTL", price: 139}, {gear: Beacon 400 Strobe, specs: "battery studio flash, 400 Ws", price: 499}, {gear: Glow LED Panel, specs: "continuous light, adjustable warmth", price: 159}, {gear: Halo Ring Light, specs: "18 inch, with stand", price: 89}, {gear: Octa Softbox, specs: "90 cm, folds like an umbrella", price: 65}]}
      - {user: "Which is better for product shots, the strobe or the panel?", intent: ask_about, expect: {meant: [{gear: Beacon 400 Strobe}, {gear: Glow LED Panel}]}}
      - {user: "Let's look at the latter.", intent: select, expect: {meant: [{gear: Glow LED Panel}]}}
      - {user: "dose it flicker on video", intent: ask_about, expect: {meant: [{gear: Glow LED Panel}]}}
      - {user: "I'll take a pair.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{gear: Glow LED Panel, quantity: 2}]}}}
      - {user: "What's the recycle time of the top one?", intent: ask_about, expect: {meant: [{gear: Spark Speedlight}]}}
      - {user: "Show me the one for 89.", intent: select, expect: {meant: [{gear: Halo Ring Light}]}}
      - {user: "id like to see a green screen backdrop", intent: select, expect: {status: no_match}}
      - {user: "Add the Beacon and the softbox.", intent: add, expect: {collections: {cart: [{gear: Glow LED Panel, quantity: 2}, {gear: Beacon 400 Strobe, quantity: 1}, {gear: Octa Softbox, quantity: 1}]}}}
      - {user: "How small does the Octa fold?", intent: ask_about, expect: {meant: [{gear: Octa Softbox}]}}
      - {user: "I won't need the LEDs, take them out.", intent: remove, expect: {collections: {cart: [{gear: Beacon 400 Strobe, quantity: 1}, {gear: Octa Softbox, quantity: 1}]}}}
