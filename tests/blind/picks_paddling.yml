# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_paddling.yml
conversations:
  - name: "first kayak"
    turns:
      - bot: {create: [{product: Dabchick 9, about: "short, stable sit-on-top kayak for beginners, 18 kg", price: 349}, {product: Estuary Tourer, about: "14 ft sit-inside kayak with a rudder and two dry hatches", price: 899}, {product: Otter Duo, about: "tandem kayak for two adults, with padded seats", price: 620}, {product: Packaway Air, about: "inflatable solo kayak with pump and rucksack", price: 275}]}
      - {user: "Morning! We've just moved next to a canal and I've finally run out of excuses.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Show me the one that's meant for beginners.", intent: select, expect: {meant: [{product: Dabchick 9}]}}
      - {user: "Will I get a wet backside in it?", intent: ask_about, expect: {meant: [{product: Dabchick 9}]}}
      - {user: "how long does the blow up one take to get ready", intent: ask_about, expect: {meant: [{product: Packaway Air}]}}
      - {user: "And does it puncture easily?", intent: ask_about, expect: {meant: [{product: Packaway Air}]}}
      - {user: "My wife might come along sometimes, so let's have a look at the two-seater.", intent: select, expect: {meant: [{product: Otter Duo}]}}
      - {user: "What makes the 899 one so much dearer?", intent: ask_about, expect: {meant: [{product: Estuary Tourer}]}}
      - {user: "Nah, too much boat for me. Back to the Dabchick.", intent: select, expect: {meant: [{product: Dabchick 9}]}}
      - {user: "I'll take one in yellow, please.", intent: add, entities: {quantity: 1, colour: yellow}, expect: {collections: {cart: [{product: Dabchick 9, colour: yellow, quantity: 1}]}}}
      - {user: "how much are your roof racks", intent: ask_about, expect: {status: no_match}}
  - name: "paddleboard for the summer"
    turns:
      - bot: {create: [{product: Lagoon Allrounder, about: "10 ft 6 inflatable paddleboard, easy to learn on", price: 329}, {product: Lotus Deck, about: "extra wide board with a full-length soft pad for yoga", price: 449}, {product: Arrow Race 14, about: "narrow rigid carbon board for racing", price: 1650}, {product: Minnow Junior, about: "8 ft board for children up to 45 kg", price: 189}, {product: Longreach Explorer, about: "12 ft 6 touring board with bungee cargo straps", price: 579}]}
      - {user: "ooh the yoga one pls", intent: select, expect: {meant: [{product: Lotus Deck}]}}
      - {user: "does it come in purple", intent: ask_about, entities: {colour: purple}, expect: {meant: [{product: Lotus Deck}]}}
      - {user: "Would the kids' board be OK for a seven-year-old?", intent: ask_about, expect: {meant: [{product: Minnow Junior}]}}
      - {user: "Just being nosy, but how fast does the most expensive one go?", intent: ask_about, expect: {meant: [{product: Arrow Race 14}]}}
      - {user: "What's the difference between the first and the last?", intent: ask_about, expect: {meant: [{product: Lagoon Allrounder}, {product: Longreach Explorer}]}}
      - {user: "lets see the lagon", intent: select, expect: {meant: [{product: Lagoon Allrounder}]}}
      - {user: "Could my spaniel ride on the front? He's about 14 kg and never sits still.", intent: ask_about, expect: {meant: [{product: Lagoon Allrounder}]}}
      - {user: "Sold. Add it in teal.", intent: add, entities: {colour: teal}, expect: {collections: {cart: [{product: Lagoon Allrounder, colour: teal, quantity: 1}]}}}
      - {user: "and a pink minnow for my daughter", intent: add, entities: {colour: pink}, expect: {collections: {cart: [{product: Lagoon Allrounder, colour: teal, quantity: 1}, {product: Minnow Junior, colour: pink, quantity: 1}]}}}
  - name: "family canoe"
    turns:
      - bot: {create: [{product: Prospector 16, about: "classic two-seat canoe in tough polyethylene, for river trips", price: 1150}, {product: Prospector 17 Kevlar, about: "ultralight expedition canoe, only 20 kg", price: 2400}, {product: Heron Solo, about: "one-person canoe with a cane seat", price: 870}, {product: Millpond Family, about: "flat-bottomed aluminium canoe that seats four", price: 990}]}
      - {user: "I'd like to see the Prospector.", intent: select, expect: {status: ambiguous}}
      - {user: "The Kevlar one.", intent: select, expect: {meant: [{product: Prospector 17 Kevlar}]}}
      - {user: "How does it stand up to being scraped over rocks?", intent: ask_about, expect: {meant: [{product: Prospector 17 Kevlar}]}}
      - {user: "And what does the other Prospector weigh?", intent: ask_about, expect: {meant: [{product: Prospector 16}]}}
      - {user: "Thing is, there's me, my partner and the twins, so I suppose I want the one we'd all fit in.", intent: select, expect: {meant: [{product: Millpond Family}]}}
      - {user: "can it live outside all winter", intent: ask_about, expect: {meant: [{product: Millpond Family}]}}
      - {user: "Is the cedar strip canoe handmade?", intent: ask_about, expect: {status: no_match}}
      - {user: "Oh, I must have seen that somewhere else. How long is number 3?", intent: ask_about, expect: {meant: [{product: Heron Solo}]}}
      - {user: "Thanks, I'll go and measure the garage.", intent: chitchat, expect: {collections: {cart: []}}}
  - name: "buoyancy aids"
    turns:
      - bot: {create: [{product: Harbour Vest, about: "simple foam buoyancy aid with a front zip", price: 39}, {product: Torrent Rescue PFD, about: "whitewater vest with a quick-release harness and knife tab", price: 145}, {product: Slimline Waist Belt, about: "pull-cord inflatable float worn round the waist", price: 79}, {product: Tadpole Lifejacket, about: "for toddlers, with head support and a crotch strap", price: 32}, {product: Sea Dog Float Coat, about: "buoyancy jacket for dogs, with a grab handle", price: 28}]}
      - {user: "Does the one with the zip run true to size?", intent: ask_about, expect: {meant: [{product: Harbour Vest}]}}
      - {user: "Good, two of those in medium then.", intent: add, entities: {quantity: 2, size: medium}, expect: {collections: {cart: [{product: Harbour Vest, size: medium, quantity: 2}]}}}
      - {user: "now i need somthing for my 2 year old", intent: select, expect: {meant: [{product: Tadpole Lifejacket}]}}
      - {user: "Will it turn her face up if she falls in?", intent: ask_about, expect: {meant: [{product: Tadpole Lifejacket}]}}
      - {user: "Can the belt thing be used again after it's gone off?", intent: ask_about, expect: {meant: [{product: Slimline Waist Belt}]}}
      - {user: "would the bottom one fit a labrador", intent: ask_about, expect: {meant: [{product: Sea Dog Float Coat}]}}
      - {user: "Add it in large.", intent: add, entities: {size: large}, expect: {collections: {cart: [{product: Harbour Vest, size: medium, quantity: 2}, {product: Sea Dog Float Coat, size: large, quantity: 1}]}}}
      - {user: "Turns out my husband already has his own, so I only need one Harbour Vest.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Harbour Vest, size: medium, quantity: 1}, {product: Sea Dog Float Coat, size: large, quantity: 1}]}}}
      - {user: "Let me have a look at the helmets.", intent: select, expect: {status: no_match}}
  - name: "fishing kayak, then kit"
    turns:
      - bot: {create: [{product: Pike Hunter 12, about: "fishing kayak with four rod holders and a raised chair", price: 780}, {product: Marlin Drive, about: "hands-free pedal kayak with a propeller", price: 1799}, {product: Reedbed Compact, about: "10 ft angling kayak, light enough to lift alone", price: 495}]}
      - {user: "alright mate whats the crack with the one you pedal", intent: ask_about, expect: {meant: [{product: Marlin Drive}]}}
      - {user: "does it go in reverse", intent: ask_about, expect: {meant: [{product: Marlin Drive}]}}
      - {user: "bit steep for me tbh, show us the one under 500", intent: select, expect: {meant: [{product: Reedbed Compact}]}}
      - {user: "could i stand up and cast off the pike hunter", intent: ask_about, expect: {meant: [{product: Pike Hunter 12}]}}
      - bot: {create: [{product: Beachmaster Trolley, about: "folding boat cart with balloon wheels for sand", price: 85}, {product: Grapnel Anchor Kit, about: "1.5 kg anchor with 20 m of rope and a buoy", price: 29}, {product: Echo Mini, about: "sonar fish finder with a colour screen", price: 159}, {product: Tackle Crate, about: "storage box that straps in behind the seat", price: 45}]}
      - {user: "is the second one heavy enough to hold me in a tide", intent: ask_about, expect: {meant: [{product: Grapnel Anchor Kit}]}}
      - {user: "how longs the battery last on the fishfinder", intent: ask_about, expect: {meant: [{product: Echo Mini}]}}
      - {user: "the thing with wheels looks handy, its a fair old walk from the car park", intent: select, expect: {meant: [{product: Beachmaster Trolley}]}}
      - {user: "go back to that kayak with the rod holders", intent: select, expect: {meant: [{product: Pike Hunter 12}]}}
      - {user: "yeah ill have that in green", intent: add, entities: {colour: green}, expect: {collections: {cart: [{product: Pike Hunter 12, colour: green, quantity: 1}]}}}
      - {user: "bung in an outboard motor n all", intent: add, expect: {collections: {cart: [{product: Pike Hunter 12, colour: green, quantity: 1}]}}}
  - name: "a better paddle"
    turns:
      - bot: {create: [{product: Clubman Alloy, about: "sturdy aluminium kayak paddle with nylon blades, 1.2 kg", price: 35}, {product: Featherstroke, about: "carbon kayak paddle with a bent shaft, 680 g", price: 260}, {product: Beavertail Classic, about: "single-blade canoe paddle carved from ash wood", price: 72}, {product: Standfast Pro, about: "adjustable three-piece carbon SUP paddle, 750 g", price: 140}, {product: Stowaway Mini, about: "telescopic emergency paddle that fits in a hatch", price: 18}]}
      - {user: "How stiff is the carbon one?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Sorry, the one for kayaks.", intent: ask_about, expect: {meant: [{product: Featherstroke}]}}
      - {user: "I get tendonitis in my wrists. Would it help with that?", intent: ask_about, expect: {meant: [{product: Featherstroke}]}}
      - {user: "Does the wooden one need oiling?", intent: ask_about, expect: {meant: [{product: Beavertail Classic}]}}
      - {user: "Let me see the one just below it.", intent: select, expect: {meant: [{product: Standfast Pro}]}}
      - {user: "is the £18 one any good or is it just a toy", intent: ask_about, expect: {meant: [{product: Stowaway Mini}]}}
      - {user: "Do the Clubman and the Featherstroke both split in half?", intent: ask_about, expect: {meant: [{product: Clubman Alloy}, {product: Featherstroke}]}}
      - {user: "I think the cheaper of those two is more my level.", intent: select, expect: {meant: [{product: Clubman Alloy}]}}
      - {user: "One of them in the basket, then.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Clubman Alloy, quantity: 1}]}}}
  - name: "whitewater student"
    turns:
      - bot: {create: [{product: Gorge Creeker, about: "high-volume boat for steep drops and waterfalls", price: 1249}, {product: Flipside, about: "stubby freestyle playboat for tricks and surfing waves", price: 1049}, {product: Eddyhopper, about: "forgiving river runner for grade 2 to 3", price: 849}, {product: Backcountry Packraft, about: "3 kg raft that rolls up for hiking in", price: 699}]}
      - {user: "yo, just passed my rolling course at uni!!", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "wanna see the play boat", intent: select, expect: {meant: [{product: Flipside}]}}
      - {user: "im 6ft2, wud my legs even fit in the large", intent: ask_about, entities: {size: large}, expect: {meant: [{product: Flipside}]}}
      - {user: "is the eddy hopper easy to roll", intent: ask_about, expect: {meant: [{product: Eddyhopper}]}}
      - {user: "what about the top one?", intent: ask_about, expect: {meant: [{product: Gorge Creeker}]}}
      - {user: "got any slalom boats?", intent: ask_about, expect: {status: no_match}}
      - {user: "ok not the creeker, the river runner is more me", intent: select, expect: {meant: [{product: Eddyhopper}]}}
      - {user: "ill get it in orange, size large", intent: add, entities: {colour: orange, size: large}, expect: {collections: {cart: [{product: Eddyhopper, colour: orange, size: large, quantity: 1}]}}}
      - {user: "wait my mates is orange, make mine blue", intent: change, entities: {colour: [orange, blue]}, expect: {collections: {cart: [{product: Eddyhopper, colour: blue, size: large, quantity: 1}]}}}
  - name: "cold water clothing"
    turns:
      - bot: {create: [{product: Fjord Drysuit, about: "breathable full suit with latex seals and built-in socks", price: 549}, {product: Squall Cag, about: "waterproof paddling jacket with a hood", price: 110}, {product: Long John Wetsuit, about: "sleeveless 3 mm neoprene", price: 69}, {product: Slipway Boots, about: "neoprene, with a grippy rubber sole", price: 38}, {product: Toasty Pogies, about: "fleece-lined mitts that fasten round the paddle shaft", price: 26}]}
      - {user: "I intend to carry on through the winter this year. Could you tell me what one wears underneath the dry suit?", intent: ask_about, expect: {meant: [{product: Fjord Drysuit}]}}
      - {user: "How often do its seals need replacing?", intent: ask_about, expect: {meant: [{product: Fjord Drysuit}]}}
      - {user: "Perhaps the jacket would be more sensible.", intent: select, expect: {meant: [{product: Squall Cag}]}}
      - {user: "Is it available in red, in a small?", intent: ask_about, entities: {colour: red, size: small}, expect: {meant: [{product: Squall Cag}]}}
      - {user: "My hands suffer dreadfully in the cold. Show me what you have for that.", intent: select, expect: {meant: [{product: Toasty Pogies}]}}
      - {user: "I'll have those in black.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{product: Toasty Pogies, colour: black, quantity: 1}]}}}
      - {user: "How thick is the neoprene on the second to last item?", intent: ask_about, expect: {meant: [{product: Slipway Boots}]}}
      - {user: "And the one without sleeves, can that go in the washing machine?", intent: ask_about, expect: {meant: [{product: Long John Wetsuit}]}}
      - {user: "My daughter tells me she has bought me mitts for my birthday, so please take the pogies out.", intent: remove, expect: {collections: {cart: []}}}
  - name: "sea kayak and safety gear"
    turns:
      - bot: {create: [{product: Skerry 17, about: "fibreglass expedition sea kayak with a retractable skeg", price: 2650}, {product: Puffin LV, about: "low-volume plastic sea kayak for smaller paddlers", price: 1290}, {product: Origami Coast, about: "folding kayak that packs down to suitcase size", price: 1480}]}
      - {user: "The middle one looks interesting.", intent: select, expect: {meant: [{product: Puffin LV}]}}
      - {user: "Is there room in there for a week's camping gear?", intent: ask_about, expect: {meant: [{product: Puffin LV}]}}
      - {user: "is the fiberglass one much quicker", intent: ask_about, expect: {meant: [{product: Skerry 17}]}}
      - {user: "I live in a third floor flat with no shed, so really it has to be the foldable.", intent: select, expect: {meant: [{product: Origami Coast}]}}
      - bot: {create: [{product: Bailer Bilge Pump, about: "hand pump for emptying a flooded cockpit", price: 22}, {product: Seacall VHF, about: "floating handheld marine radio", price: 129}, {product: Northing Compass, about: "clips on to the deck lines", price: 48}, {product: Guardian Towline, about: "15 m line in a quick-release waist bag", price: 65}]}
      - {user: "Do I need a licence for the radio?", intent: ask_about, expect: {meant: [{product: Seacall VHF}]}}
      - {user: "can u read the compas in the dark", intent: ask_about, expect: {meant: [{product: Northing Compass}]}}
      - {user: "What's the shelf life on the flares?", intent: ask_about, expect: {status: no_match}}
      - {user: "OK. Open up the cheapest of these.", intent: select, expect: {meant: [{product: Bailer Bilge Pump}]}}
      - {user: "Remind me, how much was the Origami?", intent: ask_about, expect: {meant: [{product: Origami Coast}]}}
  - name: "scout group order"
    turns:
      - bot: {create: [{product: Drybag 10, about: "10 litre roll-top bag for lunch and a spare top", price: 12}, {product: Drybag 40, about: "40 litre roll-top bag with shoulder straps", price: 34}, {product: Portage Barrel, about: "rigid 60 litre drum with a clamp lid, for food", price: 58}, {product: Aquapouch, about: "clear waterproof phone case on a lanyard", price: 9}]}
      - {user: "I'm kitting out our Scouts for three days on the Wye. Is the barrel rat-proof?", intent: ask_about, expect: {meant: [{product: Portage Barrel}]}}
      - {user: "Can I see the dry bag?", intent: select, expect: {status: ambiguous}}
      - {user: "the bigger one", intent: select, expect: {meant: [{product: Drybag 40}]}}
      - {user: "Would it still be dry inside after a capsize? They WILL capsize.", intent: ask_about, expect: {meant: [{product: Drybag 40}]}}
      - {user: "We'll need 8 in red.", intent: add, entities: {quantity: 8, colour: red}, expect: {collections: {cart: [{product: Drybag 40, colour: red, quantity: 8}]}}}
      - {user: "can you take photos thru the phone thingy", intent: ask_about, expect: {meant: [{product: Aquapouch}]}}
      - {user: "Does the twelve quid one float?", intent: ask_about, expect: {meant: [{product: Drybag 10}]}}
      - {user: "Two more kids have just signed up, so make the red bags ten.", intent: change, entities: {colour: red, quantity: 10}, expect: {collections: {cart: [{product: Drybag 40, colour: red, quantity: 10}]}}}
  - name: "holiday cottage boards"
    turns:
      - bot: {create: [{product: Bamboo Cruiser, about: "hard paddleboard with a bamboo veneer deck", price: 799}, {product: Big Kahuna, about: "giant inflatable party board for up to six people", price: 1099}, {product: Switchback Hybrid, about: "paddleboard with a clip-on seat, converts to a kayak", price: 419}, {product: Reef Window, about: "board with a see-through panel for viewing underwater", price: 529}]}
      - {user: "We rent out a cottage by a loch and want something for the guests. I love the sound of the one you can watch the fish through.", intent: select, expect: {meant: [{product: Reef Window}]}}
      - {user: "Does the panel scratch?", intent: ask_about, expect: {meant: [{product: Reef Window}]}}
      - {user: "how on earth do you pump up that massive one lol", intent: ask_about, expect: {meant: [{product: Big Kahuna}]}}
      - {user: "I'm more interested in the pedalo.", intent: select, expect: {status: no_match}}
      - {user: "Shame. What warranty do you get with the first two?", intent: ask_about, expect: {meant: [{product: Bamboo Cruiser}, {product: Big Kahuna}]}}
      - {user: "Some of our guests are older and would rather sit down, so let's go with the one that lets them.", intent: select, expect: {meant: [{product: Switchback Hybrid}]}}
      - {user: "is a paddle inclued", intent: ask_about, expect: {meant: [{product: Switchback Hybrid}]}}
      - {user: "Perfect, we'll take two.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Switchback Hybrid, quantity: 2}]}}}
      - {user: "thats us sorted, cheers x", intent: chitchat, expect: {collections: {cart: [{product: Switchback Hybrid, quantity: 2}]}}}
