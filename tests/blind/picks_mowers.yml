# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_mowers.yml
conversations:
  - name: first lawn, first mower
    turns:
      - bot: {create: [{product: Daisy 32, about: "corded electric mower for small lawns", price: 89}, {product: Meadowline 40, about: "cordless battery mower with rear roller", price: 279}, {product: Paddock Pro 51, about: "self-propelled petrol mower for large lawns", price: 499}]}
      - {user: "Hi, just moved house and I've got a lawn for the first time in my life", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "How long is the cable on the Daisy?", intent: ask_about, expect: {meant: [{product: Daisy 32}]}}
      - {user: "And does it collect the clippings?", intent: ask_about, expect: {meant: [{product: Daisy 32}]}}
      - {user: "how long dose the battery one run for", intent: ask_about, expect: {meant: [{product: Meadowline 40}]}}
      - {user: "Do you have a robot mower?", intent: ask_about, expect: {status: no_match}}
      - {user: "I'll go for the one with the roller, I do like stripes.", intent: select, expect: {meant: [{product: Meadowline 40}]}}
      - {user: "Put it in my basket in green, please.", intent: add, entities: {colour: green}, expect: {collections: {cart: [{product: Meadowline 40, colour: green, quantity: 1}]}}}
      - {user: "Actually, could you make it grey?", intent: change, entities: {colour: grey}, expect: {collections: {cart: [{product: Meadowline 40, colour: grey, quantity: 1}]}}}
      - {user: "Lovely, thanks for your help.", intent: chitchat, expect: {collections: {cart: [{product: Meadowline 40, colour: grey, quantity: 1}]}}}

  - name: slippery patio
    turns:
      - bot: {create: [{product: AquaJet Compact, about: "110 bar pressure washer for bikes and cars", price: 79}, {product: AquaJet Plus, about: "140 bar pressure washer with patio brush", price: 169}, {product: Torrent 200, about: "200 bar petrol pressure washer on wheels", price: 429}, {product: Rinse Rover, about: "portable battery washer with water tank", price: 115}]}
      - {user: "Can the AquaJet run off a water butt?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the plus", intent: ask_about, expect: {meant: [{product: AquaJet Plus}]}}
      - {user: "What's the difference between the first two?", intent: ask_about, expect: {meant: [{product: AquaJet Compact}, {product: AquaJet Plus}]}}
      - {user: "would the 200 bar one wreck my pointing", intent: ask_about, expect: {meant: [{product: Torrent 200}]}}
      - {user: "How many litres does the last one hold?", intent: ask_about, expect: {meant: [{product: Rinse Rover}]}}
      - {user: "My mum nearly went flying on the slabs last week so it had better be the one with the patio brush", intent: select, expect: {meant: [{product: AquaJet Plus}]}}
      - {user: "Add that to the cart.", intent: add, expect: {collections: {cart: [{product: AquaJet Plus, quantity: 1}]}}}
      - {user: "and add a tin of fence paint", intent: add, expect: {collections: {cart: [{product: AquaJet Plus, quantity: 1}]}}}
      - {user: "no worries ill get it in town", intent: chitchat, expect: {collections: {cart: [{product: AquaJet Plus, quantity: 1}]}}}

  - name: trimmers for a crew
    turns:
      - bot: {create: [{product: Nipper Lite, about: "lightweight corded grass trimmer", price: 39}, {product: Verge 36V, about: "cordless grass trimmer with telescopic shaft", price: 129}, {product: Bramble King, about: "petrol brushcutter with metal blade and harness", price: 245}]}
      - {user: "Will the brushcutter get through small saplings?", intent: ask_about, expect: {meant: [{product: Bramble King}]}}
      - {user: "Is a charger included with the Verge?", intent: ask_about, expect: {meant: [{product: Verge 36V}]}}
      - {user: "Right, the middle one is what we're after.", intent: select, expect: {meant: [{product: Verge 36V}]}}
      - {user: "Put three on the order, in orange.", intent: add, entities: {quantity: 3, colour: orange}, expect: {collections: {cart: [{product: Verge 36V, colour: orange, quantity: 3}]}}}
      - {user: "add 2 bramble kings aswell", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Verge 36V, colour: orange, quantity: 3}, {product: Bramble King, quantity: 2}]}}}
      - {user: "We've a new lad starting Monday, so make the Verges four.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Verge 36V, colour: orange, quantity: 4}, {product: Bramble King, quantity: 2}]}}}
      - {user: "Would the cheapest one stand up to daily use?", intent: ask_about, expect: {meant: [{product: Nipper Lite}]}}
      - {user: "Take the petrol ones off, we can hire those.", intent: remove, expect: {collections: {cart: [{product: Verge 36V, colour: orange, quantity: 4}]}}}
      - {user: "cheers pal", intent: chitchat, expect: {collections: {cart: [{product: Verge 36V, colour: orange, quantity: 4}]}}}

  - name: autumn leaves
    turns:
      - bot: {create: [{product: Whisper 18, about: "quiet cordless handheld leaf blower", price: 75}, {product: Gale Force, about: "petrol backpack leaf blower", price: 320}, {product: Autumn Trio, about: "corded blower, vacuum and shredder with 45 litre bag", price: 95}]}
      - {user: "Good afternoon!", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "How heavy is the one you wear on your back?", intent: ask_about, expect: {meant: [{product: Gale Force}]}}
      - {user: "can the wisper shift wet leaves", intent: ask_about, expect: {meant: [{product: Whisper 18}]}}
      - {user: "I think I prefer the one that sucks them up too.", intent: select, expect: {meant: [{product: Autumn Trio}]}}
      - {user: "Is the bag easy to empty?", intent: ask_about, expect: {meant: [{product: Autumn Trio}]}}
      - {user: "Hmm, next door work nights and I'd never hear the end of it. I'll go with the quiet one instead.", intent: select, expect: {meant: [{product: Whisper 18}]}}
      - {user: "One in blue in the basket, please.", intent: add, entities: {quantity: 1, colour: blue}, expect: {collections: {cart: [{product: Whisper 18, colour: blue, quantity: 1}]}}}
      - {user: "how much are your wheelbarrows", intent: ask_about, expect: {status: no_match}}

  - name: mower and then an edger
    turns:
      - bot: {create: [{product: Hartley Classic, about: "hand push cylinder mower", price: 65}, {product: Skimmer 330, about: "electric hover mower for slopes", price: 110}, {product: Ridgeway 46, about: "petrol rotary mower with mulching plug", price: 349}]}
      - {user: "Does the hover mower leave the cuttings on the grass?", intent: ask_about, expect: {meant: [{product: Skimmer 330}]}}
      - {user: "What do I get for 349?", intent: ask_about, expect: {meant: [{product: Ridgeway 46}]}}
      - {user: "Too much for me. Number two, I think.", intent: select, expect: {meant: [{product: Skimmer 330}]}}
      - {user: "yep add it", intent: add, expect: {collections: {cart: [{product: Skimmer 330, quantity: 1}]}}}
      - bot: {create: [{product: Edgewise Mini, about: "cordless edging shears", price: 45}, {product: Border Boss, about: "corded strimmer with plant guard", price: 59}]}
      - {user: "Does the second one feed its line automatically?", intent: ask_about, expect: {meant: [{product: Border Boss}]}}
      - {user: "And the other one, how often would it need sharpening?", intent: ask_about, expect: {meant: [{product: Edgewise Mini}]}}
      - {user: "I'll go with the cheaper of these two.", intent: select, expect: {meant: [{product: Edgewise Mini}]}}
      - {user: "Add it in yellow.", intent: add, entities: {colour: yellow}, expect: {collections: {cart: [{product: Skimmer 330, quantity: 1}, {product: Edgewise Mini, colour: yellow, quantity: 1}]}}}
      - {user: "Going back to that Hartley you showed me, how low does it cut?", intent: ask_about, expect: {meant: [{product: Hartley Classic}]}}
      - {user: "take the skimmer out for now i need to mesure the shed", intent: remove, expect: {collections: {cart: [{product: Edgewise Mini, colour: yellow, quantity: 1}]}}}

  - name: two acres
    turns:
      - bot: {create: [{product: Squire 76, about: "compact petrol ride-on mower", price: 1850}, {product: Estate 107, about: "petrol lawn tractor with tow hitch", price: 3200}, {product: Volta Rider, about: "battery zero-turn mower", price: 4100}, {product: Grazer Bot, about: "robotic mower with app control", price: 1200}]}
      - {user: "Why does the most expensive one cost so much?", intent: ask_about, expect: {meant: [{product: Volta Rider}]}}
      - {user: "Is the robot safe around hedgehogs?", intent: ask_about, expect: {meant: [{product: Grazer Bot}]}}
      - {user: "We get dozens of them, my wife puts cat food out every night", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Could you compare the Squire and the Volta for me?", intent: ask_about, expect: {meant: [{product: Squire 76}, {product: Volta Rider}]}}
      - {user: "I'd rather go with the petrol one.", intent: select, expect: {status: ambiguous}}
      - {user: "The one that can tow.", intent: select, expect: {meant: [{product: Estate 107}]}}
      - {user: "will it fit thru a 4ft gate", intent: ask_about, expect: {meant: [{product: Estate 107}]}}
      - {user: "Good. I'd like to order it in red.", intent: add, entities: {colour: red}, expect: {collections: {cart: [{product: Estate 107, colour: red, quantity: 1}]}}}
      - {user: "I've been overruled. Green rather than red, please.", intent: change, entities: {colour: [green, red]}, expect: {collections: {cart: [{product: Estate 107, colour: green, quantity: 1}]}}}

  - name: hedges in a hurry
    turns:
      - bot: {create: [{product: Privet 45, about: "corded hedge trimmer with 45 cm blade", price: 55}, {product: SkyReach, about: "long pole hedge trimmer with tilting head", price: 149}, {product: Topiary Snip, about: "small battery shrub shears", price: 35}]}
      - {user: "ill go with the chainsaw", intent: select, expect: {status: no_match}}
      - {user: "ok how high does the pole one go", intent: ask_about, expect: {meant: [{product: SkyReach}]}}
      - {user: "is the 55 quid one any good", intent: ask_about, expect: {meant: [{product: Privet 45}]}}
      - {user: "nah sky reach for me", intent: select, expect: {meant: [{product: SkyReach}]}}
      - {user: "chuck it in the basket", intent: add, expect: {collections: {cart: [{product: SkyReach, quantity: 1}]}}}
      - {user: "Add two of the little shears too.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: SkyReach, quantity: 1}, {product: Topiary Snip, quantity: 2}]}}}
      - {user: "Sorry, just one of those.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: SkyReach, quantity: 1}, {product: Topiary Snip, quantity: 1}]}}}
      - {user: "remove the ladder", intent: remove, expect: {collections: {cart: [{product: SkyReach, quantity: 1}, {product: Topiary Snip, quantity: 1}]}}}
      - {user: "oh lol wrong website ignore me", intent: chitchat, expect: {collections: {cart: [{product: SkyReach, quantity: 1}, {product: Topiary Snip, quantity: 1}]}}}

  - name: a present for Dad
    turns:
      - bot: {create: [{product: Featherweight 30, about: "very light cordless mower", price: 159}, {product: Breeze Go, about: "one-handed cordless leaf blower", price: 69}, {product: PathBright, about: "electric pressure washer with hose reel", price: 135}, {product: TidyTrim, about: "cordless grass trimmer with plastic blades", price: 62}]}
      - {user: "It's my dad's 75th on Sunday and he's impossible to buy for", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Does the mower fold up for storage?", intent: ask_about, expect: {meant: [{product: Featherweight 30}]}}
      - {user: "Do the blower and the trimmer take the same battery?", intent: ask_about, expect: {meant: [{product: Breeze Go}, {product: TidyTrim}]}}
      - {user: "Tell me a bit about the jet wash.", intent: ask_about, expect: {meant: [{product: PathBright}]}}
      - {user: "He's already got a mower, so let's go with the blower.", intent: select, expect: {meant: [{product: Breeze Go}]}}
      - {user: "What guarantee does it come with?", intent: ask_about, expect: {meant: [{product: Breeze Go}]}}
      - {user: "Please add a red one.", intent: add, entities: {colour: red}, expect: {collections: {cart: [{product: Breeze Go, colour: red, quantity: 1}]}}}
      - {user: "And add the TidyTrim in black.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{product: Breeze Go, colour: red, quantity: 1}, {product: TidyTrim, colour: black, quantity: 1}]}}}
      - {user: "That's over budget. Can you take one of them out?", intent: remove, expect: {status: ambiguous, collections: {cart: [{product: Breeze Go, colour: red, quantity: 1}, {product: TidyTrim, colour: black, quantity: 1}]}}}
      - {user: "The trimmer.", intent: remove, expect: {collections: {cart: [{product: Breeze Go, colour: red, quantity: 1}]}}}

  - name: bowls club
    turns:
      - bot: {create: [{product: Greenkeeper 17, about: "petrol cylinder mower, 17 inch cut", price: 890}, {product: Greenkeeper 20, about: "petrol cylinder mower, 20 inch cut", price: 1090}, {product: MossAway, about: "electric scarifier and lawn rake", price: 140}]}
      - {user: "How often do both Greenkeepers need servicing?", intent: ask_about, expect: {meant: [{product: Greenkeeper 17}, {product: Greenkeeper 20}]}}
      - {user: "How many blades are there on the 20 inch?", intent: ask_about, expect: {meant: [{product: Greenkeeper 20}]}}
      - {user: "What about the narrower one?", intent: ask_about, expect: {meant: [{product: Greenkeeper 17}]}}
      - {user: "Have you still got the Allett Kensington? Our old groundsman swore by it.", intent: ask_about, expect: {status: no_match}}
      - {user: "One moment, I have the treasurer on the telephone.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "We have settled on the wider mower.", intent: select, expect: {meant: [{product: Greenkeeper 20}]}}
      - {user: "Can the depth be adjusted on the scarifier?", intent: ask_about, expect: {meant: [{product: MossAway}]}}
      - {user: "Kindly add the Greenkeeper 20 and the MossAway to our order.", intent: add, expect: {collections: {cart: [{product: Greenkeeper 20, quantity: 1}, {product: MossAway, quantity: 1}]}}}
      - {user: "Could you change the scarifier to 2, please?", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{product: Greenkeeper 20, quantity: 1}, {product: MossAway, quantity: 2}]}}}

  - name: cannot decide on a washer
    turns:
      - bot: {create: [{product: Splash 100, about: "entry-level cold water pressure washer", price: 60}, {product: Cascade Home, about: "pressure washer with foam lance and 8 m hose", price: 145}, {product: Yardmaster Heat, about: "hot water pressure washer for oil and grease", price: 780}]}
      - {user: "Top one looks like it'll do me.", intent: select, expect: {meant: [{product: Splash 100}]}}
      - {user: "is it ok on car paint", intent: ask_about, expect: {meant: [{product: Splash 100}]}}
      - {user: "Just out of curiosity, does the hot water one run off a normal socket?", intent: ask_about, expect: {meant: [{product: Yardmaster Heat}]}}
      - {user: "Changed my mind, not the Splash, I prefer the Cascade.", intent: select, expect: {meant: [{product: Cascade Home}]}}
      - {user: "add 2 pls ones for my brother", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Cascade Home, quantity: 2}]}}}
      - bot: {create: [{product: Deck Disc, about: "rotary patio cleaning head", price: 38}, {product: Drain Snake, about: "10 m pipe clearing hose", price: 27}, {product: Gutter Wand, about: "angled extension lance", price: 44}]}
      - {user: "Would the third one reach a bungalow roof?", intent: ask_about, expect: {meant: [{product: Gutter Wand}]}}
      - {user: "I fancy the sandblasting kit", intent: select, expect: {status: no_match}}
      - {user: "The patio head, then.", intent: select, expect: {meant: [{product: Deck Disc}]}}
      - {user: "Sorry, cancel the washers, turns out my brother's just bought one I can borrow", intent: remove, expect: {collections: {cart: []}}}

  - name: allotment society
    turns:
      - bot: {create: [{product: Badger Tiller, about: "petrol rotavator for heavy soil", price: 310}, {product: Chipmunk 2500, about: "electric branch shredder", price: 175}, {product: Scythe X, about: "wheeled trimmer for long rough grass", price: 395}, {product: Puff Junior, about: "small corded leaf blower", price: 32}]}
      - {user: "How thick a branch will the Chipmunk take?", intent: ask_about, expect: {meant: [{product: Chipmunk 2500}]}}
      - {user: "is the rotovater hard to start", intent: ask_about, expect: {meant: [{product: Badger Tiller}]}}
      - {user: "Our paths are knee high, so the one for long grass gets my vote.", intent: select, expect: {meant: [{product: Scythe X}]}}
      - {user: "Would that go in the back of a hatchback?", intent: ask_about, expect: {meant: [{product: Scythe X}]}}
      - {user: "Great, add it to the basket.", intent: add, expect: {collections: {cart: [{product: Scythe X, quantity: 1}]}}}
      - {user: "I'd also like to buy a couple of the blowers in green.", intent: add, entities: {quantity: 2, colour: green}, expect: {collections: {cart: [{product: Scythe X, quantity: 1}, {product: Puff Junior, colour: green, quantity: 2}]}}}
      - {user: "Make the green ones orange, they'll be easier to spot.", intent: change, entities: {colour: [green, orange]}, expect: {collections: {cart: [{product: Scythe X, quantity: 1}, {product: Puff Junior, colour: orange, quantity: 2}]}}}
      - {user: "Hang on, there's no mains on site. Drop the Puff Juniors.", intent: remove, expect: {collections: {cart: [{product: Scythe X, quantity: 1}]}}}
      - {user: "thats me done, lets hope the rain holds off", intent: chitchat, expect: {collections: {cart: [{product: Scythe X, quantity: 1}]}}}
