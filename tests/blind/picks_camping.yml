# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_camping.yml
conversations:
  - name: a first tent  # 8 messages
    turns:
      - bot: {create: [{gear: Kestrel Solo Tent, about: "one person, weighs 900 g", price: 189}, {gear: Moorland Dome Tent, about: "sleeps two, freestanding", price: 129}, {gear: Harbour Tunnel Tent, about: "sleeps four, with a porch", price: 279}, {gear: Fellside Bivvy, about: "waterproof shell, no poles", price: 65}]}
      - {user: "How long does the Moorland Dome take to pitch?", intent: ask_about, expect: {meant: [{gear: Moorland Dome Tent}]}}
      - {user: "Does it come with pegs?", intent: ask_about, expect: {meant: [{gear: Moorland Dome Tent}]}}
      - {user: "Can I stand up in the one with the porch?", intent: ask_about, expect: {meant: [{gear: Harbour Tunnel Tent}]}}
      - {user: "My brother keeps saying I should get a tipi, he's a bit of a hippie. What's yours like?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let's go with the second one.", intent: select, expect: {meant: [{gear: Moorland Dome Tent}]}}
      - {user: "Add it in green, please.", intent: add, entities: {colour: green}, expect: {collections: {cart: [{gear: Moorland Dome Tent, colour: green, quantity: 1}]}}}
      - {user: "is the bivy breathable", intent: ask_about, expect: {meant: [{gear: Fellside Bivvy}]}}
      - {user: "I'll take one of those as well.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{gear: Moorland Dome Tent, colour: green, quantity: 1}, {gear: Fellside Bivvy, quantity: 1}]}}}

  - name: sleeping bags for a couple  # 10 messages
    turns:
      - bot: {create: [{gear: Ptarmigan 400, about: "down sleeping bag, three seasons", price: 210}, {gear: Ptarmigan 800, about: "down sleeping bag, for winter", price: 340}, {gear: Meadow Lite, about: "synthetic summer sleeping bag, machine washable", price: 49}, {gear: Snug Double, about: "flannel lined sleeping bag for couples", price: 115}, {gear: Cocoon Liner, about: "pure silk, adds five degrees", price: 38}]}
      - {user: "What's the difference between the two Ptarmigans?", intent: ask_about, expect: {meant: [{gear: Ptarmigan 400}, {gear: Ptarmigan 800}]}}
      - {user: "How small does the 800 pack?", intent: ask_about, expect: {meant: [{gear: Ptarmigan 800}]}}
      - {user: "We only ever go in July, my wife refuses to be cold, so tell me about the summer one", intent: ask_about, expect: {meant: [{gear: Meadow Lite}]}}
      - {user: "Two of those in blue, please.", intent: add, entities: {colour: blue, quantity: 2}, expect: {collections: {cart: [{gear: Meadow Lite, colour: blue, quantity: 2}]}}}
      - {user: "How wide is the one for 115?", intent: ask_about, expect: {meant: [{gear: Snug Double}]}}
      - {user: "Is it warmer than the Meadow Lite?", intent: ask_about, expect: {meant: [{gear: Snug Double}, {gear: Meadow Lite}]}}
      - {user: "Add the Snug Double.", intent: add, expect: {collections: {cart: [{gear: Meadow Lite, colour: blue, quantity: 2}, {gear: Snug Double, quantity: 1}]}}}
      - {user: "Take the blue ones out.", intent: remove, entities: {colour: blue}, expect: {collections: {cart: [{gear: Snug Double, quantity: 1}]}}}
      - {user: "do u have pillows", intent: ask_about, expect: {status: no_match}}
      - {user: "Show me the last one on the list.", intent: select, expect: {meant: [{gear: Cocoon Liner}]}}

  - name: stoves on a phone  # 9 messages
    turns:
      - bot: {create: [{gear: Firefly Micro Stove, about: "screws onto a gas canister, 70 g", price: 32}, {gear: Basecamp Twin Burner, about: "tabletop cooker with a grill", price: 95}, {gear: Ember Wood Stove, about: "burns twigs, folds flat", price: 44}, {gear: Squall Kettle, about: "aluminium, holds 1 litre", price: 19}]}
      - {user: "how heavy is the stove", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The wood one.", intent: select, expect: {meant: [{gear: Ember Wood Stove}]}}
      - {user: "How does it compare with the first?", intent: ask_about, expect: {meant: [{gear: Ember Wood Stove}, {gear: Firefly Micro Stove}]}}
      - {user: "ok gimme the firfly", intent: add, expect: {collections: {cart: [{gear: Firefly Micro Stove, quantity: 1}]}}}
      - {user: "Does the kettle whistle?", intent: ask_about, expect: {meant: [{gear: Squall Kettle}]}}
      - {user: "Add that in red.", intent: add, entities: {colour: red}, expect: {collections: {cart: [{gear: Firefly Micro Stove, quantity: 1}, {gear: Squall Kettle, colour: red, quantity: 1}]}}}
      - {user: "and a frying pan", intent: add, expect: {collections: {cart: [{gear: Firefly Micro Stove, quantity: 1}, {gear: Squall Kettle, colour: red, quantity: 1}]}}}
      - {user: "What fuel does the most expensive one use?", intent: ask_about, expect: {meant: [{gear: Basecamp Twin Burner}]}}
      - {user: "Has it got a lid?", intent: ask_about, expect: {meant: [{gear: Basecamp Twin Burner}]}}

  - name: a pack and then poles  # 11 messages
    turns:
      - bot: {create: [{gear: Rambler 25, about: daypack with a mesh back, price: 55}, {gear: Traverse 45, about: weekend rucksack with a rain cover, price: 110}, {gear: Sherpa 70, about: expedition rucksack with an adjustable harness, price: 185}]}
      - {user: "Would the middle one fit in an overhead locker?", intent: ask_about, expect: {meant: [{gear: Traverse 45}]}}
      - {user: "And the daypack?", intent: ask_about, expect: {meant: [{gear: Rambler 25}]}}
      - {user: "Compare the Traverse and the Sherpa for me.", intent: ask_about, expect: {meant: [{gear: Traverse 45}, {gear: Sherpa 70}]}}
      - {user: "I'm walking the Camino in May and it poured last time, so the one with the rain cover sounds like me", intent: select, expect: {meant: [{gear: Traverse 45}]}}
      - {user: "Put it in my cart in orange.", intent: add, entities: {colour: orange}, expect: {collections: {cart: [{gear: Traverse 45, colour: orange, quantity: 1}]}}}
      - bot: {create: [{gear: Ibex Carbon Poles, about: "folding, with cork grips", price: 89}, {gear: Drover Alloy Poles, about: "telescopic, with foam grips", price: 35}, {gear: Bogtrotter Gaiters, about: knee high, price: 28}, {gear: Otter Dry Sack, about: "roll top, 10 litres", price: 12}]}
      - {user: "How sturdy are the cheaper poles?", intent: ask_about, expect: {meant: [{gear: Drover Alloy Poles}]}}
      - {user: "wat about the ones with cork grips", intent: ask_about, expect: {meant: [{gear: Ibex Carbon Poles}]}}
      - {user: "I'll buy them.", intent: add, expect: {collections: {cart: [{gear: Traverse 45, colour: orange, quantity: 1}, {gear: Ibex Carbon Poles, quantity: 1}]}}}
      - {user: "Add three of number 4.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{gear: Traverse 45, colour: orange, quantity: 1}, {gear: Ibex Carbon Poles, quantity: 1}, {gear: Otter Dry Sack, quantity: 3}]}}}
      - {user: "Going back to the Sherpa, how much does it weigh?", intent: ask_about, expect: {meant: [{gear: Sherpa 70}]}}
      - {user: "Just remembered my neighbour said I could borrow hers, so drop the poles", intent: remove, expect: {collections: {cart: [{gear: Traverse 45, colour: orange, quantity: 1}, {gear: Otter Dry Sack, quantity: 3}]}}}

  - name: lights for the scouts  # 7 messages
    turns:
      - bot: {create: [{gear: Owl Headlamp, about: "rechargeable, 350 lumens", price: 34}, {gear: Badger Headlamp, about: "takes AAA batteries, 150 lumens", price: 15}, {gear: Halo Lantern, about: "solar powered, collapsible", price: 26}, {gear: Beacon Torch, about: "wind-up, floats in water", price: 18}]}
      - {user: "I'm interested in the headlamp.", intent: select, expect: {status: ambiguous}}
      - {user: "The cheaper one.", intent: select, expect: {meant: [{gear: Badger Headlamp}]}}
      - {user: "I've got a troop of cubs who lose everything they touch, so I'd better have eight of them", intent: add, entities: {quantity: 8}, expect: {collections: {cart: [{gear: Badger Headlamp, quantity: 8}]}}}
      - {user: "How long does the solar one take to charge?", intent: ask_about, expect: {meant: [{gear: Halo Lantern}]}}
      - {user: "Which of the last two is brighter?", intent: ask_about, expect: {meant: [{gear: Halo Lantern}, {gear: Beacon Torch}]}}
      - {user: "How much are your glow sticks?", intent: ask_about, expect: {status: no_match}}
      - {user: "Two lanterns in yellow, please.", intent: add, entities: {colour: yellow, quantity: 2}, expect: {collections: {cart: [{gear: Badger Headlamp, quantity: 8}, {gear: Halo Lantern, colour: yellow, quantity: 2}]}}}

  - name: furnishing the family pitch  # 12 messages
    turns:
      - bot: {create: [{gear: Lakeside Recliner, about: padded chair with a cup holder, price: 69}, {gear: Perch Stool, about: "three legs, fits in a rucksack", price: 14}, {gear: Picnic Roll Table, about: "bamboo top, seats four", price: 58}, {gear: Siesta Hammock, about: with a mosquito net, price: 42}, {gear: Dune Windbreak, about: "canvas, five metres long", price: 36}, {gear: Glacier Cool Box, about: keeps ice for three days, price: 120}]}
      - {user: "What weight can the chair take?", intent: ask_about, expect: {meant: [{gear: Lakeside Recliner}]}}
      - {user: "I'd like one in navy and one in grey.", intent: add, entities: {colour: [navy, grey], quantity: [1, 1]}, expect: {collections: {cart: [{gear: Lakeside Recliner, colour: navy, quantity: 1}, {gear: Lakeside Recliner, colour: grey, quantity: 1}]}}}
      - {user: "How tall is number three?", intent: ask_about, expect: {meant: [{gear: Picnic Roll Table}]}}
      - {user: "does the hamock come with straps", intent: ask_about, expect: {meant: [{gear: Siesta Hammock}]}}
      - {user: "Why does the $120 one cost so much?", intent: ask_about, expect: {meant: [{gear: Glacier Cool Box}]}}
      - {user: "All right, add it.", intent: add, expect: {collections: {cart: [{gear: Lakeside Recliner, colour: navy, quantity: 1}, {gear: Lakeside Recliner, colour: grey, quantity: 1}, {gear: Glacier Cool Box, quantity: 1}]}}}
      - {user: "Is the gazebo easy to put up?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let me see the second to last one.", intent: select, expect: {meant: [{gear: Dune Windbreak}]}}
      - {user: "Remove the grey recliner.", intent: remove, entities: {colour: grey}, expect: {collections: {cart: [{gear: Lakeside Recliner, colour: navy, quantity: 1}, {gear: Glacier Cool Box, quantity: 1}]}}}
      - {user: "Is the cheapest thing on the list suitable for children?", intent: ask_about, expect: {meant: [{gear: Perch Stool}]}}
      - {user: "gr8 2 of them pls", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{gear: Lakeside Recliner, colour: navy, quantity: 1}, {gear: Glacier Cool Box, quantity: 1}, {gear: Perch Stool, quantity: 2}]}}}
      - {user: "Can the table and the windbreak be left out in the rain?", intent: ask_about, expect: {meant: [{gear: Picnic Roll Table}, {gear: Dune Windbreak}]}}

  - name: a bad back  # 10 messages
    turns:
      - bot: {create: [{gear: Cloudrest Air Mat, about: "inflatable, 8 cm thick", price: 85}, {gear: Ridgeback Foam Mat, about: "closed cell, cannot puncture", price: 22}, {gear: Ranger Camp Bed, about: "steel frame, raised off the ground", price: 74}, {gear: Nod Pillow, about: fleece cover, price: 16}]}
      - {user: "I'm 68 and getting up from the floor is no joke these days. How high is the raised one?", intent: ask_about, expect: {meant: [{gear: Ranger Camp Bed}]}}
      - {user: "Does it squeak?", intent: ask_about, expect: {meant: [{gear: Ranger Camp Bed}]}}
      - {user: "Which of the mats is warmer?", intent: ask_about, expect: {meant: [{gear: Cloudrest Air Mat}, {gear: Ridgeback Foam Mat}]}}
      - {user: "I prefer the inflatable one.", intent: select, expect: {meant: [{gear: Cloudrest Air Mat}]}}
      - {user: "Please add that to my order.", intent: add, expect: {collections: {cart: [{gear: Cloudrest Air Mat, quantity: 1}]}}}
      - {user: "I shall need an electric pump too.", intent: add, expect: {collections: {cart: [{gear: Cloudrest Air Mat, quantity: 1}]}}}
      - {user: "Can the one under 20 dollars be washed?", intent: ask_about, expect: {meant: [{gear: Nod Pillow}]}}
      - {user: "On second thoughts, remove the mat.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "back to the campbed please", intent: select, expect: {meant: [{gear: Ranger Camp Bed}]}}
      - {user: "I'll have that one, in olive.", intent: add, entities: {colour: olive}, expect: {collections: {cart: [{gear: Ranger Camp Bed, colour: olive, quantity: 1}]}}}

  - name: water in a hurry  # 6 messages
    turns:
      - bot: {create: [{gear: Brook Squeeze Filter, about: removes bacteria and parasites, price: 39.95}, {gear: Camel Bladder, about: "2 litres, with a drinking hose", price: 27.5}, {gear: Summit Flask, about: "insulated steel, keeps drinks hot", price: 24}]}
      - {user: "How often does the filter need cleaning?", intent: ask_about, expect: {meant: [{gear: Brook Squeeze Filter}]}}
      - {user: "is the 27.50 one bpa free", intent: ask_about, expect: {meant: [{gear: Camel Bladder}]}}
      - {user: "Add the first and the third.", intent: add, expect: {collections: {cart: [{gear: Brook Squeeze Filter, quantity: 1}, {gear: Summit Flask, quantity: 1}]}}}
      - {user: "show me the lifestraw", intent: select, expect: {status: no_match}}
      - {user: "How much does the insulated one hold?", intent: ask_about, expect: {meant: [{gear: Summit Flask}]}}
      - {user: "That's too small, take it out.", intent: remove, expect: {collections: {cart: [{gear: Brook Squeeze Filter, quantity: 1}]}}}

  - name: bushcraft tools  # 9 messages
    turns:
      - bot: {create: [{gear: Forester Hatchet, about: "hickory handle, for splitting kindling", price: 52}, {gear: Forester Folding Saw, about: cuts branches up to 12 cm, price: 29}, {gear: Tinker Multitool, about: "pliers, scissors and a tin opener", price: 64}, {gear: Spark Fire Steel, about: works when wet, price: 9}, {gear: Whittler Knife, about: fixed blade with a leather sheath, price: 41}]}
      - {user: "Tell me more about the Forester.", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The saw.", intent: select, expect: {meant: [{gear: Forester Folding Saw}]}}
      - {user: "Can I get spares for it?", intent: ask_about, expect: {meant: [{gear: Forester Folding Saw}]}}
      - {user: "Add the saw and the fire steel.", intent: add, expect: {collections: {cart: [{gear: Forester Folding Saw, quantity: 1}, {gear: Spark Fire Steel, quantity: 1}]}}}
      - {user: "multi tool vs knife, whats better for a beginer", intent: ask_about, expect: {meant: [{gear: Tinker Multitool}, {gear: Whittler Knife}]}}
      - {user: "I'll go for the one with pliers.", intent: select, expect: {meant: [{gear: Tinker Multitool}]}}
      - {user: "One in black, please.", intent: add, entities: {colour: black, quantity: 1}, expect: {collections: {cart: [{gear: Forester Folding Saw, quantity: 1}, {gear: Spark Fire Steel, quantity: 1}, {gear: Tinker Multitool, colour: black, quantity: 1}]}}}
      - {user: "What does the Forester Shovel cost?", intent: ask_about, expect: {status: no_match}}
      - {user: "Delete the fire steel from my cart.", intent: remove, expect: {collections: {cart: [{gear: Forester Folding Saw, quantity: 1}, {gear: Tinker Multitool, colour: black, quantity: 1}]}}}

  - name: festival kit in three lists  # 10 messages
    turns:
      - bot: {create: [{gear: Jiffy Pop-Up Tent, about: pitches in seconds, price: 45}, {gear: Midnight Tent, about: blackout fabric for sleeping late, price: 90}, {gear: Bohemia Bell Tent, about: "cotton, sleeps six", price: 420}]}
      - {user: "is the popup hard to fold back up lol", intent: ask_about, expect: {meant: [{gear: Jiffy Pop-Up Tent}]}}
      - {user: "What about the next one?", intent: ask_about, expect: {meant: [{gear: Midnight Tent}]}}
      - {user: "Sold, I'll take it.", intent: add, expect: {collections: {cart: [{gear: Midnight Tent, quantity: 1}]}}}
      - bot: {create: [{gear: Drizzle Poncho, about: packs into its own pocket, price: 11}, {gear: Puddle Wellies, about: natural rubber boots, price: 33}, {gear: Mule Trolley, about: "wide wheels, carries 80 kg", price: 79}]}
      - {user: "Does the third one fold?", intent: ask_about, expect: {meant: [{gear: Mule Trolley}]}}
      - {user: "Do the boots run large?", intent: ask_about, expect: {meant: [{gear: Puddle Wellies}]}}
      - {user: "Four pink ponchos, please.", intent: add, entities: {colour: pink, quantity: 4}, expect: {collections: {cart: [{gear: Midnight Tent, quantity: 1}, {gear: Drizzle Poncho, colour: pink, quantity: 4}]}}}
      - bot: {create: [{gear: Volt Mini, about: "power bank, two phone charges", price: 20}, {gear: Volt Max, about: "power bank, eight phone charges", price: 48}, {gear: Sunleaf Panel, about: folding solar charger, price: 60}]}
      - {user: "Is the Max much heavier than the Mini?", intent: ask_about, expect: {meant: [{gear: Volt Max}, {gear: Volt Mini}]}}
      - {user: "It's Glastonbury, there won't be any sun, who am I kidding. The 48 dollar one is my pick", intent: select, expect: {meant: [{gear: Volt Max}]}}
      - {user: "Add it to the basket.", intent: add, expect: {collections: {cart: [{gear: Midnight Tent, quantity: 1}, {gear: Drizzle Poncho, colour: pink, quantity: 4}, {gear: Volt Max, quantity: 1}]}}}
      - {user: "Could one person put up the bell tent from earlier?", intent: ask_about, expect: {meant: [{gear: Bohemia Bell Tent}]}}

  - name: pots and plates  # 8 messages
    turns:
      - bot: {create: [{gear: Feather Pot, about: "titanium, 750 ml", price: 46}, {gear: Homestead Dutch Oven, about: "cast iron, for the campfire", price: 62}, {gear: Trapper Mug, about: enamel, price: 8}, {gear: Nesting Cook Set, about: two pans and four plates, price: 54}, {gear: Daybreak Percolator, about: makes six cups of coffee, price: 31}]}
      - {user: "Is the cast iron one already seasoned?", intent: ask_about, expect: {meant: [{gear: Homestead Dutch Oven}]}}
      - {user: "Can 1 and 4 go in the dishwasher?", intent: ask_about, expect: {meant: [{gear: Feather Pot}, {gear: Nesting Cook Set}]}}
      - {user: "Honestly I'm unbearable in the mornings, ask my kids, so show me the thing that makes coffee", intent: select, expect: {meant: [{gear: Daybreak Percolator}]}}
      - {user: "Yes, I want this one.", intent: add, expect: {collections: {cart: [{gear: Daybreak Percolator, quantity: 1}]}}}
      - {user: "Also four white mugs.", intent: add, entities: {colour: white, quantity: 4}, expect: {collections: {cart: [{gear: Daybreak Percolator, quantity: 1}, {gear: Trapper Mug, colour: white, quantity: 4}]}}}
      - {user: "got a titanium spork?", intent: ask_about, expect: {status: no_match}}
      - {user: "Take one of the mugs off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{gear: Daybreak Percolator, quantity: 1}, {gear: Trapper Mug, colour: white, quantity: 3}]}}}
      - {user: "does the fether pot have a lid", intent: ask_about, expect: {meant: [{gear: Feather Pot}]}}
