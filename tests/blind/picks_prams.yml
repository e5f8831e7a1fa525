# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_prams.yml
conversations:
  - name: first pram for a third floor flat
    turns:
      - bot: {create: [{product: Larkin Metro, about: "lightweight city stroller, one-hand fold", price: 229}, {product: Fellside Ranger, about: "all-terrain three-wheeler with air tyres", price: 449}, {product: Windsor Heritage, about: "traditional coach-built pram with carrycot", price: 899}, {product: Duetto Side-by-Side, about: "double buggy for twins", price: 579}]}
      - {user: "Hello! First baby due in March and I have no idea what I'm doing", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "How heavy is the Fellside Ranger?", intent: ask_about, expect: {meant: [{product: Fellside Ranger}]}}
      - {user: "and do the wheels come off it?", intent: ask_about, expect: {meant: [{product: Fellside Ranger}]}}
      - {user: "We're three floors up with no lift, so I think the lightweight one is more us", intent: select, expect: {meant: [{product: Larkin Metro}]}}
      - {user: "can a newborn lie flat in it", intent: ask_about, expect: {meant: [{product: Larkin Metro}]}}
      - {user: "Just being nosy, what do you get for 899?", intent: ask_about, expect: {meant: [{product: Windsor Heritage}]}}
      - {user: "Lovely, but no. Back to the Larkin.", intent: select, expect: {meant: [{product: Larkin Metro}]}}
      - {user: "Put it in my basket in navy please", intent: add, entities: {colour: navy}, expect: {collections: {cart: [{product: Larkin Metro, colour: navy, quantity: 1}]}}}
      - {user: "oh hang on, husband says grey instead", intent: change, entities: {colour: grey}, expect: {collections: {cart: [{product: Larkin Metro, colour: grey, quantity: 1}]}}}

  - name: car seats for two cars
    turns:
      - bot: {create: [{product: Halo Infant, about: "rear-facing carrier, birth to 15 months", price: 149}, {product: Halo Spin 360, about: "rotating ISOFIX seat, birth to 4 years", price: 329}, {product: Trekka Junior, about: "high-back booster, 4 to 12 years", price: 79}]}
      - {user: "is the halo crash tested", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the spin one", intent: ask_about, expect: {meant: [{product: Halo Spin 360}]}}
      - {user: "what about the other halo", intent: ask_about, expect: {meant: [{product: Halo Infant}]}}
      - {user: "my backs bad so ill go with the one that rotates", intent: select, expect: {meant: [{product: Halo Spin 360}]}}
      - {user: "add 2 in black, one for each car", intent: add, entities: {quantity: 2, colour: black}, expect: {collections: {cart: [{product: Halo Spin 360, colour: black, quantity: 2}]}}}
      - {user: "Does the booster work with just a seatbelt?", intent: ask_about, expect: {meant: [{product: Trekka Junior}]}}
      - {user: "ok add a red one for my eldest", intent: add, entities: {colour: red}, expect: {collections: {cart: [{product: Halo Spin 360, colour: black, quantity: 2}, {product: Trekka Junior, colour: red, quantity: 1}]}}}
      - {user: "do you sell the maxi cosi pebble", intent: ask_about, expect: {status: no_match}}
      - {user: "Make it just 1 of the Spin, we can move it between cars", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Halo Spin 360, colour: black, quantity: 1}, {product: Trekka Junior, colour: red, quantity: 1}]}}}
      - {user: "cheers thats a weight off", intent: chitchat, expect: {collections: {cart: [{product: Halo Spin 360, colour: black, quantity: 1}, {product: Trekka Junior, colour: red, quantity: 1}]}}}

  - name: grandmother buys a cot and a mattress
    turns:
      - bot: {create: [{product: Ashdown Cot Bed, about: "solid pine, converts to a toddler bed", price: 260}, {product: Nuzzle Bedside Crib, about: "drop side, straps to your bed", price: 175}, {product: Roamer Travel Cot, about: "folds into a carry bag, mesh sides", price: 65}, {product: Willow Moses Basket, about: "hand-woven, with rocking stand", price: 85}]}
      - {user: "Good morning. My granddaughter will be staying with us on Fridays. Could you tell me whether the travel cot is difficult to put up?", intent: ask_about, expect: {meant: [{product: Roamer Travel Cot}]}}
      - {user: "Up to what age would the last one do?", intent: ask_about, expect: {meant: [{product: Willow Moses Basket}]}}
      - {user: "I think I should prefer the one that turns into a bed later on.", intent: select, expect: {meant: [{product: Ashdown Cot Bed}]}}
      - {user: "Is it available in white?", intent: ask_about, entities: {colour: white}, expect: {meant: [{product: Ashdown Cot Bed}]}}
      - {user: "Then please order me one in white.", intent: add, entities: {quantity: 1, colour: white}, expect: {collections: {cart: [{product: Ashdown Cot Bed, colour: white, quantity: 1}]}}}
      - bot: {create: [{product: Basic Foam Mattress, about: "wipe-clean cover", price: 39}, {product: Pocket Sprung Mattress, about: "firm support, washable cover", price: 89}, {product: Coco Natural Mattress, about: "coconut fibre and wool", price: 135}]}
      - {user: "Is the one with wool in it likely to upset her eczema?", intent: ask_about, expect: {meant: [{product: Coco Natural Mattress}]}}
      - {user: "The middle one sounds the most sensible.", intent: select, expect: {meant: [{product: Pocket Sprung Mattress}]}}
      - {user: "Kindly add that to the order as well.", intent: add, expect: {collections: {cart: [{product: Ashdown Cot Bed, colour: white, quantity: 1}, {product: Pocket Sprung Mattress, quantity: 1}]}}}
      - {user: "I forgot to ask, does the Ashdown arrive already assembled?", intent: ask_about, expect: {meant: [{product: Ashdown Cot Bed}]}}
      - {user: "Thank you, you have been most patient. Regards, Maureen", intent: chitchat, expect: {collections: {cart: [{product: Ashdown Cot Bed, colour: white, quantity: 1}, {product: Pocket Sprung Mattress, quantity: 1}]}}}

  - name: monitors at three in the morning
    turns:
      - bot: {create: [{product: Whisper Audio, about: "sound only, 300 m range", price: 35}, {product: NightOwl Video, about: "5 inch screen, night vision", price: 110}, {product: NightOwl Connect, about: "wifi camera with phone app", price: 160}, {product: BreatheEasy Mat, about: "movement sensor pad with alarm", price: 95}]}
      - {user: "typing one handed w a baby on me sorry in advance", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "whats the diffrence between the two nightowls", intent: ask_about, expect: {meant: [{product: NightOwl Video}, {product: NightOwl Connect}]}}
      - {user: "does the wifi one need a subscripton", intent: ask_about, expect: {meant: [{product: NightOwl Connect}]}}
      - {user: "nah dont want another app, the one with the screen", intent: select, expect: {meant: [{product: NightOwl Video}]}}
      - {user: "how long dose the battery last", intent: ask_about, expect: {meant: [{product: NightOwl Video}]}}
      - {user: "k add it", intent: add, expect: {collections: {cart: [{product: NightOwl Video, quantity: 1}]}}}
      - {user: "breath easy mat get many false alarms?", intent: ask_about, expect: {meant: [{product: BreatheEasy Mat}]}}
      - {user: "chuck in a white noise machine too", intent: add, expect: {collections: {cart: [{product: NightOwl Video, quantity: 1}]}}}
      - {user: "lemme see the owlet sock", intent: select, expect: {status: no_match}}

  - name: a buggy for a flight
    turns:
      - bot: {create: [{product: Jetset Mini, about: "cabin-size fold, 5.9 kg", price: 289}, {product: Brolly Lite, about: "umbrella fold, 6.5 kg", price: 69}, {product: Sunseeker, about: "extra-large UV hood, full recline, 7.8 kg", price: 145}]}
      - {user: "Flying to Portugal in two weeks. Will the first one go in an overhead locker?", intent: ask_about, expect: {meant: [{product: Jetset Mini}]}}
      - {user: "Is the cheapest one sturdy enough for cobbles?", intent: ask_about, expect: {meant: [{product: Brolly Lite}]}}
      - {user: "Compare the Jetset and the Sunseeker for me", intent: ask_about, expect: {meant: [{product: Jetset Mini}, {product: Sunseeker}]}}
      - {user: "She burns so easily. Let's go with the big hood.", intent: select, expect: {meant: [{product: Sunseeker}]}}
      - {user: "Add it in teal", intent: add, entities: {colour: teal}, expect: {collections: {cart: [{product: Sunseeker, colour: teal, quantity: 1}]}}}
      - {user: "ugh just seen the airline charges for hold items, take it back out", intent: remove, expect: {collections: {cart: []}}}
      - {user: "The cabin size one it is then", intent: select, expect: {meant: [{product: Jetset Mini}]}}
      - {user: "does that come with a travel bag", intent: ask_about, expect: {meant: [{product: Jetset Mini}]}}
      - {user: "Great, I'll buy it in black", intent: add, entities: {colour: black}, expect: {collections: {cart: [{product: Jetset Mini, colour: black, quantity: 1}]}}}

  - name: twins on the way
    turns:
      - bot: {create: [{product: Pippin Tandem, about: "inline double pushchair, one seat behind the other", price: 640}, {product: Gemini Wide, about: "side-by-side double pushchair", price: 720}, {product: Pippin Solo, about: "single pushchair", price: 380}]}
      - {user: "so the scan says TWINS. still in shock lol", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Show me the double", intent: select, expect: {status: ambiguous}}
      - {user: "the side by side", intent: select, expect: {meant: [{product: Gemini Wide}]}}
      - {user: "Would it get through a normal front door? Ours is 76cm", intent: ask_about, expect: {meant: [{product: Gemini Wide}]}}
      - {user: "Hmm, too tight. I'd rather have the tandem", intent: select, expect: {meant: [{product: Pippin Tandem}]}}
      - {user: "add that in olive", intent: add, entities: {colour: olive}, expect: {collections: {cart: [{product: Pippin Tandem, colour: olive, quantity: 1}]}}}
      - bot: {create: [{product: Toasty Footmuff, about: "fleece lined, universal fit", price: 38}, {product: Storm Rain Cover, about: "clear, fits double pushchairs", price: 27}, {product: Clip Cup Holder, about: "attaches to the handlebar", price: 9}]}
      - {user: "can the footmuffs go in the washing machine", intent: ask_about, expect: {meant: [{product: Toasty Footmuff}]}}
      - {user: "Add a pink one and a yellow one so we can tell who's who", intent: add, entities: {colour: [pink, yellow]}, expect: {collections: {cart: [{product: Pippin Tandem, colour: olive, quantity: 1}, {product: Toasty Footmuff, colour: pink, quantity: 1}, {product: Toasty Footmuff, colour: yellow, quantity: 1}]}}}
      - {user: "Change the pink one to cream", intent: change, entities: {colour: [pink, cream]}, expect: {collections: {cart: [{product: Pippin Tandem, colour: olive, quantity: 1}, {product: Toasty Footmuff, colour: cream, quantity: 1}, {product: Toasty Footmuff, colour: yellow, quantity: 1}]}}}
      - {user: "Does the rain cover have air vents?", intent: ask_about, expect: {meant: [{product: Storm Rain Cover}]}}

  - name: a childminder restocks
    turns:
      - bot: {create: [{product: Sprout Highchair, about: "adjustable beech wood, grows with the child", price: 159}, {product: Snap Highchair, about: "plastic, folds flat", price: 45}, {product: Guardian Stair Gate, about: "pressure fit, no drilling", price: 28}, {product: Bobbin Bouncer, about: "vibrating seat with toy bar", price: 55}, {product: Hexa Playpen, about: "six panels with padded floor", price: 90}]}
      - {user: "I'm a childminder. Do both highchairs have a five-point harness?", intent: ask_about, expect: {meant: [{product: Sprout Highchair}, {product: Snap Highchair}]}}
      - {user: "The folding one suits me better", intent: select, expect: {meant: [{product: Snap Highchair}]}}
      - {user: "Add three of those, grey", intent: add, entities: {quantity: 3, colour: grey}, expect: {collections: {cart: [{product: Snap Highchair, colour: grey, quantity: 3}]}}}
      - {user: "How wide does the gate go?", intent: ask_about, expect: {meant: [{product: Guardian Stair Gate}]}}
      - {user: "I need 2 of them, top and bottom of the stairs", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Snap Highchair, colour: grey, quantity: 3}, {product: Guardian Stair Gate, quantity: 2}]}}}
      - {user: "weight limit on number 4?", intent: ask_about, expect: {meant: [{product: Bobbin Bouncer}]}}
      - {user: "What do your changing tables cost?", intent: ask_about, expect: {status: no_match}}
      - {user: "Put the highchairs up to 4, I've a new starter in May", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Snap Highchair, colour: grey, quantity: 4}, {product: Guardian Stair Gate, quantity: 2}]}}}
      - {user: "And remove the gates, my neighbour has just offered me hers", intent: remove, expect: {collections: {cart: [{product: Snap Highchair, colour: grey, quantity: 4}]}}}

  - name: an office present on a budget
    turns:
      - bot: {create: [{product: Cuddle Wrap, about: "stretchy cotton sling for newborns", price: 42}, {product: Summit Carrier, about: "framed backpack for hiking", price: 170}, {product: Ergo Four, about: "buckle carrier, four positions", price: 115}]}
      - {user: "hiya we did a whip round at work for a girl going on mat leave", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "lets see the one under 50 quid", intent: select, expect: {meant: [{product: Cuddle Wrap}]}}
      - {user: "is it a faff to tie", intent: ask_about, expect: {meant: [{product: Cuddle Wrap}]}}
      - {user: "She's always up some mountain or other, what age is the backpack from?", intent: ask_about, expect: {meant: [{product: Summit Carrier}]}}
      - {user: "ok not the summit, go with the ergo", intent: select, expect: {meant: [{product: Ergo Four}]}}
      - {user: "Could she exchange it if she's already got one?", intent: ask_about, expect: {meant: [{product: Ergo Four}]}}
      - {user: "one in green into the basket pls", intent: add, entities: {quantity: 1, colour: green}, expect: {collections: {cart: [{product: Ergo Four, colour: green, quantity: 1}]}}}
      - {user: "can u add a teddy bear aswell", intent: add, expect: {collections: {cart: [{product: Ergo Four, colour: green, quantity: 1}]}}}

  - name: an undecided couple and travel systems
    turns:
      - bot: {create: [{product: Aria Essential, about: "pushchair and carrycot", price: 499}, {product: Aria Complete, about: "pushchair, carrycot, car seat and base", price: 799}, {product: Nordvik Luxe, about: "leather handle, suspension, changing bag included", price: 1150}, {product: Budgie Trio, about: "starter travel system with steel frame", price: 299}]}
      - {user: "What makes the most expensive one worth the money?", intent: ask_about, expect: {meant: [{product: Nordvik Luxe}]}}
      - {user: "We like the Aria", intent: select, expect: {status: ambiguous}}
      - {user: "The cheaper of the two", intent: select, expect: {meant: [{product: Aria Essential}]}}
      - {user: "Can the seat face the parent?", intent: ask_about, expect: {meant: [{product: Aria Essential}]}}
      - {user: "my sister had a budgie and the wheel fell off, whats the warranty on those", intent: ask_about, expect: {meant: [{product: Budgie Trio}]}}
      - {user: "one sec, showing my wife", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "She's picked the one that includes the car seat and base", intent: select, expect: {meant: [{product: Aria Complete}]}}
      - {user: "Add to cart, charcoal", intent: add, entities: {colour: charcoal}, expect: {collections: {cart: [{product: Aria Complete, colour: charcoal, quantity: 1}]}}}
      - {user: "take off the extended warranty we dont want that", intent: remove, expect: {collections: {cart: [{product: Aria Complete, colour: charcoal, quantity: 1}]}}}

  - name: a crib, then a monitor, then back
    turns:
      - bot: {create: [{product: Luna Glider Crib, about: "gentle gliding motion, locks still", price: 140}, {product: Compact Cot, about: "space saver for small rooms", price: 99}, {product: Oakham Sleigh Cot, about: "solid oak with storage drawer", price: 385}]}
      - {user: "dimensions of the compact?", intent: ask_about, expect: {meant: [{product: Compact Cot}]}}
      - {user: "I'm in love with the sleigh one though", intent: select, expect: {meant: [{product: Oakham Sleigh Cot}]}}
      - bot: {create: [{product: Chirp Basic, about: "audio monitor with night light", price: 29}, {product: Lookout 2, about: "video monitor, two cameras, split screen", price: 185}, {product: Lookout Go, about: "portable rechargeable video monitor", price: 120}]}
      - {user: "Do any of these three work in a power cut?", intent: ask_about, expect: {meant: [{product: Chirp Basic}, {product: Lookout 2}, {product: Lookout Go}]}}
      - {user: "2nd one for me", intent: select, expect: {meant: [{product: Lookout 2}]}}
      - {user: "Going back to the cots, does the glider squeak?", intent: ask_about, expect: {meant: [{product: Luna Glider Crib}]}}
      - {user: "Right, add the Oakham and the Lookout 2", intent: add, expect: {collections: {cart: [{product: Oakham Sleigh Cot, quantity: 1}, {product: Lookout 2, quantity: 1}]}}}
      - {user: "yikes thats more than i thought", intent: chitchat, expect: {collections: {cart: [{product: Oakham Sleigh Cot, quantity: 1}, {product: Lookout 2, quantity: 1}]}}}
      - {user: "Lose the monitor for now", intent: remove, expect: {collections: {cart: [{product: Oakham Sleigh Cot, quantity: 1}]}}}
      - {user: "I'll have a look at the 29 pound one", intent: select, expect: {meant: [{product: Chirp Basic}]}}

  - name: a running dad
    turns:
      - bot: {create: [{product: Stride Jogger, about: "running buggy with handbrake", price: 410}, {product: Tagalong Trailer, about: "hitches to a bike, seats two", price: 275}, {product: Potter Stroller, about: "everyday pushchair with big shopping basket", price: 190}]}
      - {user: "im after the electric self driving pram i saw on tiktok", intent: select, expect: {status: no_match}}
      - {user: "fair enough. the joger then", intent: select, expect: {meant: [{product: Stride Jogger}]}}
      - {user: "I'm 6ft 4, how high does the handle go?", intent: ask_about, expect: {meant: [{product: Stride Jogger}]}}
      - {user: "Would the bike thing fit on disc brakes?", intent: ask_about, expect: {meant: [{product: Tagalong Trailer}]}}
      - {user: "add the jogger and the trailer both in blue", intent: add, entities: {colour: blue}, expect: {collections: {cart: [{product: Stride Jogger, colour: blue, quantity: 1}, {product: Tagalong Trailer, colour: blue, quantity: 1}]}}}
      - {user: "actually change one of them to orange", intent: change, entities: {colour: orange}, expect: {status: ambiguous, collections: {cart: [{product: Stride Jogger, colour: blue, quantity: 1}, {product: Tagalong Trailer, colour: blue, quantity: 1}]}}}
      - {user: "the trailer, so drivers can see it", intent: change, expect: {collections: {cart: [{product: Stride Jogger, colour: blue, quantity: 1}, {product: Tagalong Trailer, colour: orange, quantity: 1}]}}}
      - {user: "nice one, parkrun here we come", intent: chitchat, expect: {collections: {cart: [{product: Stride Jogger, colour: blue, quantity: 1}, {product: Tagalong Trailer, colour: orange, quantity: 1}]}}}
