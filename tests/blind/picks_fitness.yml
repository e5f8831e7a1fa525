# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_fitness.yml
conversations:
  - name: first half marathon
    turns:
      - bot: {create: [{item: Aero Glide 4, about: "cushioned daily trainer for road miles", price: 125}, {item: Tempo Flash, about: "carbon plate racing shoe, 190 g", price: 210}, {item: Anchor Support, about: "stability shoe for overpronation", price: 140}, {item: Easy Stride, about: "simple beginner shoe with a mesh upper", price: 65}]}
      - {user: "Tell me more about the Aero Glide 4.", intent: ask_about, expect: {meant: [{item: Aero Glide 4}]}}
      - {user: "Do they run true to size?", intent: ask_about, expect: {meant: [{item: Aero Glide 4}]}}
      - {user: "My physio says my ankles roll in, so I suppose I should look at the stability ones", intent: select, expect: {meant: [{item: Anchor Support}]}}
      - {user: "How do they compare with the Glide?", intent: ask_about, expect: {meant: [{item: Anchor Support}, {item: Aero Glide 4}]}}
      - {user: "What makes the most expensive pair so special?", intent: ask_about, expect: {meant: [{item: Tempo Flash}]}}
      - {user: "Do you have the Nike Pegasus?", intent: ask_about, expect: {status: no_match}}
      - {user: "I'll take the Anchor Support in size 9.", intent: add, entities: {size: "9"}, expect: {collections: {cart: [{item: Anchor Support, size: "9", quantity: 1}]}}}
      - {user: "Is the last one okay for a treadmill?", intent: ask_about, expect: {meant: [{item: Easy Stride}]}}
      - {user: "Add those too, in a 9.", intent: add, entities: {size: "9"}, expect: {collections: {cart: [{item: Anchor Support, size: "9", quantity: 1}, {item: Easy Stride, size: "9", quantity: 1}]}}}
      - {user: "Thanks, wish me luck for April!", intent: chitchat, expect: {collections: {cart: [{item: Anchor Support, size: "9", quantity: 1}, {item: Easy Stride, size: "9", quantity: 1}]}}}
  - name: home gym typed on a phone
    turns:
      - bot: {create: [{item: Forge Kettlebell, about: "cast iron, 16 kg", price: 48}, {item: Dial Dumbbell Set, about: "adjustable from 2 to 24 kg", price: 189}, {item: Flex Resistance Bands, about: "five latex loops with a pouch", price: 18}, {item: Doorway Pull-Up Bar, about: "steel, no drilling needed", price: 35}, {item: Whip Speed Rope, about: "skipping rope with ball bearings", price: 14}]}
      - {user: "how heavy is the kettelbell", intent: ask_about, expect: {meant: [{item: Forge Kettlebell}]}}
      - {user: "and the dumbells?", intent: ask_about, expect: {meant: [{item: Dial Dumbbell Set}]}}
      - {user: "Show me number 4", intent: select, expect: {meant: [{item: Doorway Pull-Up Bar}]}}
      - {user: "Will it mark the door frame?", intent: ask_about, expect: {meant: [{item: Doorway Pull-Up Bar}]}}
      - {user: "ok ill take it", intent: add, expect: {collections: {cart: [{item: Doorway Pull-Up Bar, quantity: 1}]}}}
      - {user: "any rowing machines", intent: ask_about, expect: {status: no_match}}
      - {user: "Two kettlebells as well, please", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Doorway Pull-Up Bar, quantity: 1}, {item: Forge Kettlebell, quantity: 2}]}}}
      - {user: "Remove the bar", intent: remove, expect: {collections: {cart: [{item: Forge Kettlebell, quantity: 2}]}}}
  - name: trail shoes and then a pack
    turns:
      - bot: {create: [{item: Ridge Runner, about: "breathable trail shoe for dry paths", price: 115}, {item: Ridge Runner GTX, about: "waterproof trail shoe with a Gore-Tex lining", price: 145}, {item: Fell Claw, about: "8 mm lugs for deep mud", price: 105}, {item: Summit Ultra, about: "wide toe box, built for long mountain races", price: 165}]}
      - {user: "I'd like to see the waterproof pair.", intent: select, expect: {meant: [{item: Ridge Runner GTX}]}}
      - {user: "What's the difference between the first two?", intent: ask_about, expect: {meant: [{item: Ridge Runner}, {item: Ridge Runner GTX}]}}
      - {user: "It's a swamp round here from October to March, so how long do the ones for mud last?", intent: ask_about, expect: {meant: [{item: Fell Claw}]}}
      - {user: "Can I wear them on tarmac?", intent: ask_about, expect: {meant: [{item: Fell Claw}]}}
      - {user: "Put the GTX in my basket, size 11.", intent: add, entities: {size: "11"}, expect: {collections: {cart: [{item: Ridge Runner GTX, size: "11", quantity: 1}]}}}
      - bot: {create: [{item: Oasis Hydration Vest, about: "8 litres, with two soft flasks", price: 85}, {item: Nomad Waist Belt, about: "holds a phone and keys", price: 22}, {item: Beacon Head Torch, about: "400 lumens, rechargeable", price: 39}]}
      - {user: "How much does the vest hold?", intent: ask_about, expect: {meant: [{item: Oasis Hydration Vest}]}}
      - {user: "What's the battery life on the third one?", intent: ask_about, expect: {meant: [{item: Beacon Head Torch}]}}
      - {user: "I'll have one of those.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Ridge Runner GTX, size: "11", quantity: 1}, {item: Beacon Head Torch, quantity: 1}]}}}
      - {user: "And add some trekking poles.", intent: add, expect: {collections: {cart: [{item: Ridge Runner GTX, size: "11", quantity: 1}, {item: Beacon Head Torch, quantity: 1}]}}}
      - {user: "Can we go back to the Summit Ultra?", intent: select, expect: {meant: [{item: Summit Ultra}]}}
      - {user: "whats the drop on thsoe", intent: ask_about, expect: {meant: [{item: Summit Ultra}]}}
      - {user: "Take the torch out, please.", intent: remove, expect: {collections: {cart: [{item: Ridge Runner GTX, size: "11", quantity: 1}]}}}
  - name: which mat
    turns:
      - bot: {create: [{item: Lotus Yoga Mat, about: "natural cork, 5 mm thick", price: 55}, {item: Voyager Yoga Mat, about: "folds flat for travel, 2 mm thick", price: 32}, {item: Knot Foam Roller, about: "firm ridges for sore muscles", price: 26}, {item: Poise Balance Ball, about: "65 cm, pump included", price: 21}]}
      - {user: "Is the mat easy to clean?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The cork one.", intent: select, expect: {meant: [{item: Lotus Yoga Mat}]}}
      - {user: "And how thick is the other mat?", intent: ask_about, expect: {meant: [{item: Voyager Yoga Mat}]}}
      - {user: "I'm in hotels three nights a week for work so that's perfect, I'll take it in purple", intent: add, entities: {colour: purple}, expect: {collections: {cart: [{item: Voyager Yoga Mat, colour: purple, quantity: 1}]}}}
      - {user: "How long is the roller?", intent: ask_about, expect: {meant: [{item: Knot Foam Roller}]}}
      - {user: "Do you sell massage guns?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let me see the cheapest thing on the list.", intent: select, expect: {meant: [{item: Poise Balance Ball}]}}
      - {user: "Add it in grey.", intent: add, entities: {colour: grey}, expect: {collections: {cart: [{item: Voyager Yoga Mat, colour: purple, quantity: 1}, {item: Poise Balance Ball, colour: grey, quantity: 1}]}}}
      - {user: "Make the mat green instead.", intent: change, entities: {colour: green}, expect: {collections: {cart: [{item: Voyager Yoga Mat, colour: green, quantity: 1}, {item: Poise Balance Ball, colour: grey, quantity: 1}]}}}
  - name: a watch as a present
    turns:
      - bot: {create: [{item: Pulse Lite, about: "slim step and sleep tracker", price: 59}, {item: Pacer 200, about: "GPS running watch, ten-day battery", price: 179}, {item: Pacer 500, about: "GPS watch with maps and music", price: 329}, {item: Cardio Chest Strap, about: "Bluetooth heart rate monitor", price: 45}, {item: Tide Multisport, about: "triathlon watch with swim tracking", price: 399}]}
      - {user: "It's my wife's fortieth and she's got really into parkrun, would the Pacer 200 suit her?", intent: ask_about, expect: {meant: [{item: Pacer 200}]}}
      - {user: "What does the 500 do?", intent: ask_about, expect: {meant: [{item: Pacer 500}]}}
      - {user: "Compare the two Pacers for me.", intent: ask_about, expect: {meant: [{item: Pacer 200}, {item: Pacer 500}]}}
      - {user: "What about the one at 399?", intent: ask_about, expect: {meant: [{item: Tide Multisport}]}}
      - {user: "Is there an Apple Watch?", intent: ask_about, expect: {status: no_match}}
      - {user: "I'm leaning towards the one with music.", intent: select, expect: {meant: [{item: Pacer 500}]}}
      - {user: "Does it come in white?", intent: ask_about, entities: {colour: white}, expect: {meant: [{item: Pacer 500}]}}
      - {user: "Good, add it in white.", intent: add, entities: {colour: white}, expect: {collections: {cart: [{item: Pacer 500, colour: white, quantity: 1}]}}}
      - {user: "Is the heart rate monitor washable?", intent: ask_about, expect: {meant: [{item: Cardio Chest Strap}]}}
      - {user: "add taht too", intent: add, expect: {collections: {cart: [{item: Pacer 500, colour: white, quantity: 1}, {item: Cardio Chest Strap, quantity: 1}]}}}
      - {user: "Hang on, her sister has just texted that she already owns one, so lose the strap", intent: remove, expect: {collections: {cart: [{item: Pacer 500, colour: white, quantity: 1}]}}}
  - name: winter kit
    turns:
      - bot: {create: [{item: Squall Jacket, about: "rainproof shell with a hood", price: 95}, {item: Ember Tights, about: "fleece-lined leggings with a zip pocket", price: 52}, {item: Merino Crew Socks, about: "wool, anti-blister", price: 15}, {item: Frost Gloves, about: "touchscreen fingertips", price: 19}, {item: Glow Gilet, about: "reflective, for dark evenings", price: 34}, {item: Core Base Layer, about: "long-sleeved thermal top", price: 40}]}
      - {user: "Does the jacket pack down small?", intent: ask_about, expect: {meant: [{item: Squall Jacket}]}}
      - {user: "Are the leggings high-waisted?", intent: ask_about, expect: {meant: [{item: Ember Tights}]}}
      - {user: "I'll take them in a medium.", intent: add, entities: {size: medium}, expect: {collections: {cart: [{item: Ember Tights, size: medium, quantity: 1}]}}}
      - {user: "3 pairs of the merino soks pls", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Ember Tights, size: medium, quantity: 1}, {item: Merino Crew Socks, quantity: 3}]}}}
      - {user: "Show me the second to last one.", intent: select, expect: {meant: [{item: Glow Gilet}]}}
      - {user: "Is it warmer than the Squall?", intent: ask_about, expect: {meant: [{item: Glow Gilet}, {item: Squall Jacket}]}}
      - {user: "got any beanies", intent: ask_about, expect: {status: no_match}}
      - {user: "What is the thermal top made of?", intent: ask_about, expect: {meant: [{item: Core Base Layer}]}}
      - {user: "Take off one pair of the socks.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{item: Ember Tights, size: medium, quantity: 1}, {item: Merino Crew Socks, quantity: 2}]}}}
      - {user: "Can I put the gloves in the washing machine?", intent: ask_about, expect: {meant: [{item: Frost Gloves}]}}
  - name: spikes for a teenager
    turns:
      - bot: {create: [{item: Bolt Sprint Spikes, about: "stiff plate for 100 to 400 m", price: 89}, {item: Harrier Cross Country Spikes, about: "for grass and mud, 12 mm pins", price: 62}, {item: Junior Dash, about: "kids' trainer with velcro straps", price: 38}]}
      - {user: "Let's have a look at the spikes.", intent: select, expect: {status: ambiguous}}
      - {user: "The cheaper ones", intent: select, expect: {meant: [{item: Harrier Cross Country Spikes}]}}
      - {user: "Are the pins replaceable?", intent: ask_about, expect: {meant: [{item: Harrier Cross Country Spikes}]}}
      - {user: "He's fourteen and grows overnight, so give me those in a 7 to be safe", intent: add, entities: {size: "7"}, expect: {collections: {cart: [{item: Harrier Cross Country Spikes, size: "7", quantity: 1}]}}}
      - {user: "What ages are the velcro ones for?", intent: ask_about, expect: {meant: [{item: Junior Dash}]}}
      - {user: "I also need football boots", intent: add, expect: {collections: {cart: [{item: Harrier Cross Country Spikes, size: "7", quantity: 1}]}}}
      - {user: "Add the Dash in red, size 2.", intent: add, entities: {colour: red, size: "2"}, expect: {collections: {cart: [{item: Harrier Cross Country Spikes, size: "7", quantity: 1}, {item: Junior Dash, colour: red, size: "2", quantity: 1}]}}}
  - name: cardio machine for a flat
    turns:
      - bot: {create: [{item: Metro Treadmill, about: "folds upright, up to 16 km/h", price: 649}, {item: Regatta Rower, about: "water resistance, ash frame", price: 799}, {item: Velo Spin Bike, about: "quiet magnetic flywheel", price: 429}, {item: Stroll Walking Pad, about: "slides under a desk", price: 249}]}
      - {user: "How much floor space does the first one need?", intent: ask_about, expect: {meant: [{item: Metro Treadmill}]}}
      - {user: "The man downstairs complains if I so much as sneeze. Show me the quiet one.", intent: select, expect: {meant: [{item: Velo Spin Bike}]}}
      - {user: "Does it come assembled?", intent: ask_about, expect: {meant: [{item: Velo Spin Bike}]}}
      - {user: "Which burns more calories, the bike or the rower?", intent: ask_about, expect: {meant: [{item: Velo Spin Bike}, {item: Regatta Rower}]}}
      - {user: "What have you got under 300?", intent: ask_about, expect: {meant: [{item: Stroll Walking Pad}]}}
      - {user: "I'd like to see an elliptical.", intent: select, expect: {status: no_match}}
      - {user: "Add the Velo to my cart.", intent: add, expect: {collections: {cart: [{item: Velo Spin Bike, quantity: 1}]}}}
      - bot: {create: [{item: Hush Floor Protector, about: "rubber, damps vibration", price: 42}, {item: Plush Saddle Cover, about: "gel padding", price: 17}, {item: Breeze Fan, about: "clips to handlebars, three speeds", price: 28}]}
      - {user: "how big is teh rubber thing", intent: ask_about, expect: {meant: [{item: Hush Floor Protector}]}}
      - {user: "Is the middle one washable?", intent: ask_about, expect: {meant: [{item: Plush Saddle Cover}]}}
      - {user: "I'll take the protector and the fan.", intent: add, expect: {collections: {cart: [{item: Velo Spin Bike, quantity: 1}, {item: Hush Floor Protector, quantity: 1}, {item: Breeze Fan, quantity: 1}]}}}
      - {user: "Remind me how fast the treadmill goes?", intent: ask_about, expect: {meant: [{item: Metro Treadmill}]}}
      - {user: "I don't need the fan after all.", intent: remove, expect: {collections: {cart: [{item: Velo Spin Bike, quantity: 1}, {item: Hush Floor Protector, quantity: 1}]}}}
  - name: race day supplies
    turns:
      - bot: {create: [{item: Surge Energy Gels, about: "box of 12, with caffeine", price: 24}, {item: Salty Electrolyte Tabs, about: "tube of 20, lemon flavour", price: 8}, {item: Slick Balm, about: "stops chafing", price: 11}, {item: Grip Handheld Bottle, about: "500 ml with a thumb loop", price: 16}, {item: Rebound Calf Sleeves, about: "graduated compression", price: 29}]}
      - {user: "Are the gels vegan?", intent: ask_about, expect: {meant: [{item: Surge Energy Gels}]}}
      - {user: "Two boxes, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Surge Energy Gels, quantity: 2}]}}}
      - {user: "is there sugar in the electrolite ones", intent: ask_about, expect: {meant: [{item: Salty Electrolyte Tabs}]}}
      - {user: "I could barely walk after Berlin last year, let me see the stuff for chafing", intent: select, expect: {meant: [{item: Slick Balm}]}}
      - {user: "Does it stain clothes?", intent: ask_about, expect: {meant: [{item: Slick Balm}]}}
      - {user: "Tell me about the $29 one.", intent: ask_about, expect: {meant: [{item: Rebound Calf Sleeves}]}}
      - {user: "Add those in black, large.", intent: add, entities: {colour: black, size: large}, expect: {collections: {cart: [{item: Surge Energy Gels, quantity: 2}, {item: Rebound Calf Sleeves, colour: black, size: large, quantity: 1}]}}}
      - {user: "How much is your protein powder?", intent: ask_about, expect: {status: no_match}}
      - {user: "Is the Grip dishwasher safe?", intent: ask_about, expect: {meant: [{item: Grip Handheld Bottle}]}}
      - {user: "Change the gels to 3.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{item: Surge Energy Gels, quantity: 3}, {item: Rebound Calf Sleeves, colour: black, size: large, quantity: 1}]}}}
      - {user: "Remove the sleeves.", intent: remove, expect: {collections: {cart: [{item: Surge Energy Gels, quantity: 3}]}}}
  - name: shoes for the gym
    turns:
      - bot: {create: [{item: Titan Lifter, about: "raised heel for squats", price: 150}, {item: Circuit Pro, about: "flat cross-training shoe for HIIT", price: 110}, {item: Bare Zero, about: "minimalist barefoot shoe", price: 90}, {item: Cloud Slide, about: "soft recovery sandal", price: 35}]}
      - {user: "The second pair looks good.", intent: select, expect: {meant: [{item: Circuit Pro}]}}
      - {user: "Could I run a 5k in them?", intent: ask_about, expect: {meant: [{item: Circuit Pro}]}}
      - {user: "titan vs bare zero for deadlifts??", intent: ask_about, expect: {meant: [{item: Titan Lifter}, {item: Bare Zero}]}}
      - {user: "Show me the cheaper of those two.", intent: select, expect: {meant: [{item: Bare Zero}]}}
      - {user: "I'll buy them in size 10.", intent: add, entities: {size: "10"}, expect: {collections: {cart: [{item: Bare Zero, size: "10", quantity: 1}]}}}
      - {user: "My training partner swears by the Reebok Nano, what do they cost?", intent: ask_about, expect: {status: no_match}}
      - {user: "Can the sandals go in the shower?", intent: ask_about, expect: {meant: [{item: Cloud Slide}]}}
      - {user: "Add a pair in navy.", intent: add, entities: {colour: navy}, expect: {collections: {cart: [{item: Bare Zero, size: "10", quantity: 1}, {item: Cloud Slide, colour: navy, quantity: 1}]}}}
      - {user: "actualy take out the barefoot ones", intent: remove, expect: {collections: {cart: [{item: Cloud Slide, colour: navy, quantity: 1}]}}}
      - {user: "How high is the heel on the Lifter?", intent: ask_about, expect: {meant: [{item: Titan Lifter}]}}
