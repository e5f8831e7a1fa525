# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_fishing.yml
conversations:
  - name: lures for a pike weekend
    turns:
      - bot: {create: [{item: Pike Hunter Spoon, about: "heavy wobbling metal lure", price: 7}, {item: River Flash Spinner, about: "light blade lure for perch and trout", price: 4}, {item: Deep Diver Crankbait, about: "rattling plug, dives to four metres", price: 11}]}
      - {user: "How far down does the crankbait run on a slow retrieve?", intent: ask_about, expect: {meant: [{item: Deep Diver Crankbait}]}}
      - {user: "Good, I'll take two in green.", intent: add, entities: {quantity: 2, colour: green}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: green, quantity: 2}]}}}
      - {user: "And three silver spoons, please.", intent: add, entities: {quantity: 3, colour: silver}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: green, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 3}]}}}
      - {user: "a gold one aswell", intent: add, entities: {colour: gold}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: green, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 3}, {item: Pike Hunter Spoon, colour: gold, quantity: 1}]}}}
      - {user: "Make the silver ones five.", intent: change, entities: {colour: silver, quantity: 5}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: green, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}, {item: Pike Hunter Spoon, colour: gold, quantity: 1}]}}}
      - {user: "Can you add a pack of wire traces too?", intent: add, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: green, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}, {item: Pike Hunter Spoon, colour: gold, quantity: 1}]}}}
      - {user: "My brother says the lake's like cocoa after all that rain, so better make the crankbaits orange", intent: change, entities: {colour: orange}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: orange, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}, {item: Pike Hunter Spoon, colour: gold, quantity: 1}]}}}
      - {user: "Take the gold spoon back out.", intent: remove, entities: {colour: gold}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: orange, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}]}}}
      - {user: "Add one of the perch lures to finish.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: orange, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}, {item: River Flash Spinner, quantity: 1}]}}}
      - {user: "cheers, hope they're biting saturday", intent: chitchat, expect: {collections: {cart: [{item: Deep Diver Crankbait, colour: orange, quantity: 2}, {item: Pike Hunter Spoon, colour: silver, quantity: 5}, {item: River Flash Spinner, quantity: 1}]}}}

  - name: first rod and reel
    turns:
      - bot: {create: [{item: Brookside Telescopic Rod, about: "folds down for travel, suits beginners", price: 29}, {item: Carbon Pro Feeder Rod, about: "eleven foot, three quiver tips", price: 85}, {item: Stormcast Beach Rod, about: "long surf rod for heavy leads", price: 110}]}
      - {user: "Hello! I haven't been fishing since I was a boy, so bear with me.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Let me have a look at the one for beginners.", intent: select, expect: {meant: [{item: Brookside Telescopic Rod}]}}
      - {user: "That'll do, put it in my basket.", intent: add, expect: {collections: {cart: [{item: Brookside Telescopic Rod, quantity: 1}]}}}
      - {user: "Make it two, one's for my granddaughter.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Brookside Telescopic Rod, quantity: 2}]}}}
      - bot: {create: [{item: Minnow 2000 Reel, about: "light spinning reel, comes with line", price: 22}, {item: Titan Baitrunner Reel, about: "free spool for big carp", price: 64}]}
      - {user: "I'll need a reel as well, add one.", intent: add, entities: {quantity: 1}, expect: {status: ambiguous}}
      - {user: "add the cheaper one", intent: add, expect: {collections: {cart: [{item: Brookside Telescopic Rod, quantity: 2}, {item: Minnow 2000 Reel, quantity: 1}]}}}
      - {user: "Oh, and another of those for her.", intent: add, expect: {collections: {cart: [{item: Brookside Telescopic Rod, quantity: 2}, {item: Minnow 2000 Reel, quantity: 2}]}}}
      - {user: "Could the rods be blue?", intent: change, entities: {colour: blue}, expect: {collections: {cart: [{item: Brookside Telescopic Rod, colour: blue, quantity: 2}, {item: Minnow 2000 Reel, quantity: 2}]}}}
      - {user: "My wife has just found my old reel in the shed, would you believe it. Take one of the reels off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{item: Brookside Telescopic Rod, colour: blue, quantity: 2}, {item: Minnow 2000 Reel, quantity: 1}]}}}
      - {user: "I'll treat myself to the feeder rod you showed earlier too.", intent: add, expect: {collections: {cart: [{item: Brookside Telescopic Rod, colour: blue, quantity: 2}, {item: Minnow 2000 Reel, quantity: 1}, {item: Carbon Pro Feeder Rod, quantity: 1}]}}}

  - name: hooks and floats in a hurry
    turns:
      - bot: {create: [{item: Barbless Match Hooks, about: "fine wire, pack of ten", price: 3}, {item: Crystal Waggler Float, about: "clear float for still water", price: 2}, {item: Split Shot Dispenser, about: "assorted lead-free weights", price: 6}, {item: Rolling Swivels, about: "stop line twist, pack of twenty", price: 4}]}
      - {user: "4 packs of hooks small", intent: add, entities: {quantity: 4, size: small}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: small, quantity: 4}]}}}
      - {user: "and 6 waglers", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: small, quantity: 4}, {item: Crystal Waggler Float, quantity: 6}]}}}
      - {user: "sorry 8 not 6", intent: change, entities: {quantity: [8, 6]}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: small, quantity: 4}, {item: Crystal Waggler Float, quantity: 8}]}}}
      - {user: "Add the split shot and the swivels.", intent: add, expect: {collections: {cart: [{item: Barbless Match Hooks, size: small, quantity: 4}, {item: Crystal Waggler Float, quantity: 8}, {item: Split Shot Dispenser, quantity: 1}, {item: Rolling Swivels, quantity: 1}]}}}
      - {user: "2 pints of maggots pls", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: small, quantity: 4}, {item: Crystal Waggler Float, quantity: 8}, {item: Split Shot Dispenser, quantity: 1}, {item: Rolling Swivels, quantity: 1}]}}}
      - {user: "Change the hooks to medium.", intent: change, entities: {size: medium}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: medium, quantity: 4}, {item: Crystal Waggler Float, quantity: 8}, {item: Split Shot Dispenser, quantity: 1}, {item: Rolling Swivels, quantity: 1}]}}}
      - {user: "I don't need the weights after all.", intent: remove, expect: {collections: {cart: [{item: Barbless Match Hooks, size: medium, quantity: 4}, {item: Crystal Waggler Float, quantity: 8}, {item: Rolling Swivels, quantity: 1}]}}}
      - {user: "Two more floats, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Barbless Match Hooks, size: medium, quantity: 4}, {item: Crystal Waggler Float, quantity: 10}, {item: Rolling Swivels, quantity: 1}]}}}
      - {user: "remvoe swivles", intent: remove, expect: {collections: {cart: [{item: Barbless Match Hooks, size: medium, quantity: 4}, {item: Crystal Waggler Float, quantity: 10}]}}}

  - name: filling the fly box
    turns:
      - bot: {create: [{item: Woolly Bugger, about: "sinking streamer with marabou tail", price: 2.5}, {item: Elk Hair Caddis, about: "dry fly for summer evenings", price: 2}, {item: Pheasant Tail Nymph, about: "weighted with a bead head", price: 1.8}]}
      - {user: "Is the caddis tied on a barbless hook?", intent: ask_about, expect: {meant: [{item: Elk Hair Caddis}]}}
      - {user: "I'd like a dozen of them.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 12}]}}}
      - {user: "Also four Woolly Buggers in black and two in olive.", intent: add, entities: {quantity: [4, 2], colour: [black, olive]}, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 12}, {item: Woolly Bugger, colour: black, quantity: 4}, {item: Woolly Bugger, colour: olive, quantity: 2}]}}}
      - {user: "Could you make one lot of buggers white instead?", intent: change, entities: {colour: white}, expect: {status: ambiguous}}
      - {user: "Change the olive ones.", intent: change, entities: {colour: olive}, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 12}, {item: Woolly Bugger, colour: black, quantity: 4}, {item: Woolly Bugger, colour: white, quantity: 2}]}}}
      - {user: "half of them will end up in the willows knowing my casting but go on, 6 nymphs too", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 12}, {item: Woolly Bugger, colour: black, quantity: 4}, {item: Woolly Bugger, colour: white, quantity: 2}, {item: Pheasant Tail Nymph, quantity: 6}]}}}
      - {user: "Cut the dry flies down to eight.", intent: change, entities: {quantity: 8}, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 8}, {item: Woolly Bugger, colour: black, quantity: 4}, {item: Woolly Bugger, colour: white, quantity: 2}, {item: Pheasant Tail Nymph, quantity: 6}]}}}
      - {user: "Do you have a Parachute Adams?", intent: ask_about, expect: {status: no_match}}
      - {user: "On reflection, remove all the Woolly Buggers. Our beat doesn't allow them.", intent: remove, expect: {collections: {cart: [{item: Elk Hair Caddis, quantity: 8}, {item: Pheasant Tail Nymph, quantity: 6}]}}}

  - name: clothes for winter fishing
    turns:
      - bot: {create: [{item: Neoprene Chest Waders, about: "warm, with cleated boots", price: 120}, {item: Drizzle Wading Jacket, about: "short waterproof coat with hood", price: 75}, {item: Fingerless Gloves, about: "fleece with grippy palms", price: 14}, {item: Mesh Fly Vest, about: "twelve pockets", price: 38}]}
      - {user: "I want the waders in large.", intent: add, entities: {size: large}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: large, quantity: 1}]}}}
      - {user: "Does the jacket come up small?", intent: ask_about, expect: {meant: [{item: Drizzle Wading Jacket}]}}
      - {user: "OK, add it in olive, XL.", intent: add, entities: {colour: olive, size: XL}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: large, quantity: 1}, {item: Drizzle Wading Jacket, colour: olive, size: XL, quantity: 1}]}}}
      - {user: "better do the waders XL too, christmas was not kind to me lol", intent: change, entities: {size: XL}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: XL, quantity: 1}, {item: Drizzle Wading Jacket, colour: olive, size: XL, quantity: 1}]}}}
      - {user: "A pair of the gloves in black, medium.", intent: add, entities: {colour: black, size: medium}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: XL, quantity: 1}, {item: Drizzle Wading Jacket, colour: olive, size: XL, quantity: 1}, {item: Fingerless Gloves, colour: black, size: medium, quantity: 1}]}}}
      - {user: "Same again but small, for my son.", intent: add, entities: {size: small}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: XL, quantity: 1}, {item: Drizzle Wading Jacket, colour: olive, size: XL, quantity: 1}, {item: Fingerless Gloves, colour: black, size: medium, quantity: 1}, {item: Fingerless Gloves, colour: black, size: small, quantity: 1}]}}}
      - {user: "I'd rather have the coat in navy than olive.", intent: change, entities: {colour: [navy, olive]}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: XL, quantity: 1}, {item: Drizzle Wading Jacket, colour: navy, size: XL, quantity: 1}, {item: Fingerless Gloves, colour: black, size: medium, quantity: 1}, {item: Fingerless Gloves, colour: black, size: small, quantity: 1}]}}}
      - {user: "Take one pair of gloves out.", intent: remove, entities: {quantity: 1}, expect: {status: ambiguous}}
      - {user: "Remove the medium pair.", intent: remove, entities: {size: medium}, expect: {collections: {cart: [{item: Neoprene Chest Waders, size: XL, quantity: 1}, {item: Drizzle Wading Jacket, colour: navy, size: XL, quantity: 1}, {item: Fingerless Gloves, colour: black, size: small, quantity: 1}]}}}

  - name: carp gear on a budget
    turns:
      - bot: {create: [{item: Nightwatch Bite Alarm, about: "electronic, with bright LED", price: 25}, {item: Lakeside Bivvy, about: "one-man overnight shelter", price: 149}, {item: Padded Unhooking Mat, about: "protects fish on the bank", price: 32}]}
      - {user: "Three alarms please, in red.", intent: add, entities: {quantity: 3, colour: red}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}]}}}
      - {user: "stick the tent thing in to", intent: add, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}, {item: Lakeside Bivvy, quantity: 1}]}}}
      - {user: "And a large mat.", intent: add, entities: {size: large}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}, {item: Lakeside Bivvy, quantity: 1}, {item: Padded Unhooking Mat, size: large, quantity: 1}]}}}
      - bot: {create: [{item: Scopex Boilies, about: "sweet bottom bait, one kilo bag", price: 10}, {item: Halibut Pellets, about: "oily loose feed", price: 7}, {item: Pineapple Pop-Ups, about: "floating hookbaits in a tub", price: 6}]}
      - {user: "Give me five bags of the first one.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}, {item: Lakeside Bivvy, quantity: 1}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 5}]}}}
      - {user: "blimey this hobby is going to bankrupt me", intent: chitchat, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}, {item: Lakeside Bivvy, quantity: 1}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 5}]}}}
      - {user: "Lose the most expensive thing in my cart.", intent: remove, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 3}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 5}]}}}
      - {user: "Two alarms will be enough.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 2}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 5}]}}}
      - {user: "Knock two bags off the boilies.", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 2}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 3}]}}}
      - {user: "tub of yellow popups n thats me done", intent: add, entities: {colour: yellow}, expect: {collections: {cart: [{item: Nightwatch Bite Alarm, colour: red, quantity: 2}, {item: Padded Unhooking Mat, size: large, quantity: 1}, {item: Scopex Boilies, quantity: 3}, {item: Pineapple Pop-Ups, colour: yellow, quantity: 1}]}}}

  - name: respooling
    turns:
      - bot: {create: [{item: Ironweave Braid, about: "eight strand, no stretch", price: 24}, {item: Everyday Mono, about: "stretchy nylon main line", price: 8}, {item: Ghost Fluorocarbon, about: "near invisible leader material", price: 13}]}
      - {user: "What's the difference between the braid and the mono?", intent: ask_about, expect: {meant: [{item: Ironweave Braid}, {item: Everyday Mono}]}}
      - {user: "I'll have one of each of those two.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Ironweave Braid, quantity: 1}, {item: Everyday Mono, quantity: 1}]}}}
      - {user: "The braid should be yellow.", intent: change, entities: {colour: yellow}, expect: {collections: {cart: [{item: Ironweave Braid, colour: yellow, quantity: 1}, {item: Everyday Mono, quantity: 1}]}}}
      - {user: "add 2 spools of flouro", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Ironweave Braid, colour: yellow, quantity: 1}, {item: Everyday Mono, quantity: 1}, {item: Ghost Fluorocarbon, quantity: 2}]}}}
      - {user: "Actually, cancel that.", intent: remove, expect: {collections: {cart: [{item: Ironweave Braid, colour: yellow, quantity: 1}, {item: Everyday Mono, quantity: 1}]}}}
      - {user: "Bump the mono up to three spools.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{item: Ironweave Braid, colour: yellow, quantity: 1}, {item: Everyday Mono, quantity: 3}]}}}
      - {user: "take the scissors off my order", intent: remove, expect: {collections: {cart: [{item: Ironweave Braid, colour: yellow, quantity: 1}, {item: Everyday Mono, quantity: 3}]}}}
      - {user: "Keep the mono but drop the braid.", intent: remove, expect: {collections: {cart: [{item: Everyday Mono, quantity: 3}]}}}

  - name: mackerel off the pier
    turns:
      - bot: {create: [{item: Mackerel Feathers, about: "ready-tied string of five hooks", price: 3}, {item: Breakaway Sinker, about: "wired lead that grips sand", price: 2}, {item: Sandeel Shad, about: "soft lure for bass", price: 9}, {item: Fillet Knife, about: "stainless blade with sheath", price: 18}]}
      - {user: "show me the crab pots", intent: select, expect: {status: no_match}}
      - {user: "Never mind. Five sets of white feathers, then.", intent: add, entities: {quantity: 5, colour: white}, expect: {collections: {cart: [{item: Mackerel Feathers, colour: white, quantity: 5}]}}}
      - {user: "I need ten of the leads as well.", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{item: Mackerel Feathers, colour: white, quantity: 5}, {item: Breakaway Sinker, quantity: 10}]}}}
      - {user: "The third one looks interesting.", intent: select, expect: {meant: [{item: Sandeel Shad}]}}
      - {user: "yeh gimme a couple in blue", intent: add, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{item: Mackerel Feathers, colour: white, quantity: 5}, {item: Breakaway Sinker, quantity: 10}, {item: Sandeel Shad, colour: blue, quantity: 2}]}}}
      - {user: "Switch the white ones to pink.", intent: change, entities: {colour: [white, pink]}, expect: {collections: {cart: [{item: Mackerel Feathers, colour: pink, quantity: 5}, {item: Breakaway Sinker, quantity: 10}, {item: Sandeel Shad, colour: blue, quantity: 2}]}}}
      - {user: "Ten sinkers is too many, make it six.", intent: change, entities: {quantity: [10, 6]}, expect: {collections: {cart: [{item: Mackerel Feathers, colour: pink, quantity: 5}, {item: Breakaway Sinker, quantity: 6}, {item: Sandeel Shad, colour: blue, quantity: 2}]}}}
      - {user: "Add the 18 pound one too, I'll need something to gut them with.", intent: add, expect: {collections: {cart: [{item: Mackerel Feathers, colour: pink, quantity: 5}, {item: Breakaway Sinker, quantity: 6}, {item: Sandeel Shad, colour: blue, quantity: 2}, {item: Fillet Knife, quantity: 1}]}}}
      - {user: "Remove everything except the feathers and the sinkers.", intent: remove, expect: {collections: {cart: [{item: Mackerel Feathers, colour: pink, quantity: 5}, {item: Breakaway Sinker, quantity: 6}]}}}

  - name: a present for dad
    turns:
      - bot: {create: [{item: Cantilever Tackle Box, about: "three fold-out trays", price: 27}, {item: Pocket Lure Box, about: "slim waterproof case", price: 9}, {item: Folding Landing Net, about: "rubber mesh, long handle", price: 34}, {item: Digital Scales, about: "weigh fish up to 25 kg", price: 19}]}
      - {user: "hiya its my dads 60th and i know nothing about fishing haha", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Put a green box in the cart.", intent: add, entities: {colour: green}, expect: {status: ambiguous}}
      - {user: "I'll take the one with the trays.", intent: add, expect: {collections: {cart: [{item: Cantilever Tackle Box, colour: green, quantity: 1}]}}}
      - {user: "He's forever exaggerating about what he caught so we are definitely getting the scales", intent: add, expect: {collections: {cart: [{item: Cantilever Tackle Box, colour: green, quantity: 1}, {item: Digital Scales, quantity: 1}]}}}
      - {user: "Do they come with batteries?", intent: ask_about, expect: {meant: [{item: Digital Scales}]}}
      - {user: "Please add a gift voucher.", intent: add, expect: {collections: {cart: [{item: Cantilever Tackle Box, colour: green, quantity: 1}, {item: Digital Scales, quantity: 1}]}}}
      - {user: "The net instead, then. A medium one.", intent: add, entities: {size: medium}, expect: {collections: {cart: [{item: Cantilever Tackle Box, colour: green, quantity: 1}, {item: Digital Scales, quantity: 1}, {item: Folding Landing Net, size: medium, quantity: 1}]}}}
      - {user: "no wait large", intent: change, entities: {size: large}, expect: {collections: {cart: [{item: Cantilever Tackle Box, colour: green, quantity: 1}, {item: Digital Scales, quantity: 1}, {item: Folding Landing Net, size: large, quantity: 1}]}}}
      - {user: "Mum says he already has a tackle box, so that can go.", intent: remove, expect: {collections: {cart: [{item: Digital Scales, quantity: 1}, {item: Folding Landing Net, size: large, quantity: 1}]}}}

  - name: bass baits and a fresh start
    turns:
      - bot: {create: [{item: Hollow Body Frog, about: "weedless topwater for lily pads", price: 8}, {item: Ribbon Tail Worm, about: "soft plastic, bag of twelve", price: 5}, {item: Football Jig, about: "skirted, for rocky bottoms", price: 6}]}
      - {user: "Let me get 3 bags of purple worms and 2 jigs.", intent: add, entities: {quantity: [3, 2], colour: purple}, expect: {collections: {cart: [{item: Ribbon Tail Worm, colour: purple, quantity: 3}, {item: Football Jig, quantity: 2}]}}}
      - {user: "Make those jigs brown.", intent: change, entities: {colour: brown}, expect: {collections: {cart: [{item: Ribbon Tail Worm, colour: purple, quantity: 3}, {item: Football Jig, colour: brown, quantity: 2}]}}}
      - {user: "change the buzzbaits to 4", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{item: Ribbon Tail Worm, colour: purple, quantity: 3}, {item: Football Jig, colour: brown, quantity: 2}]}}}
      - {user: "My bad, I meant 4 of the jigs.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{item: Ribbon Tail Worm, colour: purple, quantity: 3}, {item: Football Jig, colour: brown, quantity: 4}]}}}
      - {user: "ugh buddy just texted we're fishing the weedy pond now, clear the whole cart", intent: remove, expect: {collections: {cart: []}}}
      - {user: "Show me the topwater.", intent: select, expect: {meant: [{item: Hollow Body Frog}]}}
      - {user: "I'll take one in white and one in black.", intent: add, entities: {quantity: [1, 1], colour: [white, black]}, expect: {collections: {cart: [{item: Hollow Body Frog, colour: white, quantity: 1}, {item: Hollow Body Frog, colour: black, quantity: 1}]}}}
      - {user: "Another black one.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{item: Hollow Body Frog, colour: white, quantity: 1}, {item: Hollow Body Frog, colour: black, quantity: 2}]}}}
      - {user: "Ditch the white frog.", intent: remove, entities: {colour: white}, expect: {collections: {cart: [{item: Hollow Body Frog, colour: black, quantity: 2}]}}}

  - name: club order for the juniors
    turns:
      - bot: {create: [{item: Junior Whip Kit, about: "three metre pole with rig", price: 15}, {item: Plastic Disgorger, about: "removes hooks safely", price: 1}, {item: Bait Tub, about: "vented lid, holds two pints", price: 3}]}
      - {user: "Are the whip kits suitable for eight-year-olds?", intent: ask_about, expect: {meant: [{item: Junior Whip Kit}]}}
      - {user: "We will order 15, please.", intent: add, entities: {quantity: 15}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 15}]}}}
      - {user: "Disgorger x20", intent: add, entities: {quantity: 20}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 15}, {item: Plastic Disgorger, quantity: 20}]}}}
      - {user: "Add ten of the last item on the list, in blue.", intent: add, entities: {quantity: 10, colour: blue}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 15}, {item: Plastic Disgorger, quantity: 20}, {item: Bait Tub, colour: blue, quantity: 10}]}}}
      - {user: "Three children have dropped out, so reduce the kits to 12.", intent: change, entities: {quantity: 12}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 12}, {item: Plastic Disgorger, quantity: 20}, {item: Bait Tub, colour: blue, quantity: 10}]}}}
      - {user: "chnage tubs to 12 also and green", intent: change, entities: {quantity: 12, colour: green}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 12}, {item: Plastic Disgorger, quantity: 20}, {item: Bait Tub, colour: green, quantity: 12}]}}}
      - {user: "Please delete the disgorgers; the club has plenty.", intent: remove, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 12}, {item: Bait Tub, colour: green, quantity: 12}]}}}
      - {user: "That is everything. Thank you for your help.", intent: chitchat, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 12}, {item: Bait Tub, colour: green, quantity: 12}]}}}
      - {user: "oh hang on one more kit as a spare", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Junior Whip Kit, quantity: 13}, {item: Bait Tub, colour: green, quantity: 12}]}}}
