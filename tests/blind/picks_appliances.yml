# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_appliances.yml
conversations:
  - name: replacing a kettle
    turns:
      - bot: {create: [{appliance: Brook Jug Kettle, features: "1.7 litres, plastic body, rapid boil", price: 24}, {appliance: Halden Glass Kettle, features: "1.5 litres, lights up while heating", price: 39}, {appliance: Sencha Pro Kettle, features: "five temperature settings, keeps warm for 30 minutes", price: 79}, {appliance: Pip Travel Kettle, features: "0.5 litres, folds flat, dual voltage", price: 18}]}
      - {user: "Does the glass one show limescale badly?", intent: ask_about, expect: {meant: [{appliance: Halden Glass Kettle}]}}
      - {user: "I drink a lot of green tea, so let me see the one where you can set the temperature", intent: select, expect: {meant: [{appliance: Sencha Pro Kettle}]}}
      - {user: "How much water does it hold?", intent: ask_about, expect: {meant: [{appliance: Sencha Pro Kettle}]}}
      - {user: "Is it any slower than the Brook?", intent: ask_about, expect: {meant: [{appliance: Sencha Pro Kettle}, {appliance: Brook Jug Kettle}]}}
      - {user: "I'll take the Sencha in black.", intent: add, entities: {colour: black}, expect: {collections: {cart: [{appliance: Sencha Pro Kettle, colour: black, quantity: 1}]}}}
      - {user: "Do you have a matching toaster?", intent: ask_about, expect: {status: no_match}}
      - {user: "What does the last one weigh?", intent: ask_about, expect: {meant: [{appliance: Pip Travel Kettle}]}}
      - {user: "Add that too, please.", intent: add, expect: {collections: {cart: [{appliance: Sencha Pro Kettle, colour: black, quantity: 1}, {appliance: Pip Travel Kettle, quantity: 1}]}}}

  - name: air fryer on the phone
    turns:
      - bot: {create: [{appliance: Crispa Mini, features: "2 litre air fryer for one person", price: 45}, {appliance: Crispa Duo, features: "9 litre air fryer with two drawers", price: 149}, {appliance: Vortan Air Oven, features: "three shelves and a rotisserie", price: 189}, {appliance: Goldfry Deep Fryer, features: "takes 3 litres of oil, odour filter", price: 55}]}
      - {user: "hows the crispa for chips", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the duo", intent: select, expect: {meant: [{appliance: Crispa Duo}]}}
      - {user: "can the drawers go in the dishwaser", intent: ask_about, expect: {meant: [{appliance: Crispa Duo}]}}
      - {user: "What's the difference between 2 and 3?", intent: ask_about, expect: {meant: [{appliance: Crispa Duo}, {appliance: Vortan Air Oven}]}}
      - {user: "Show me the one with the rotisserie.", intent: select, expect: {meant: [{appliance: Vortan Air Oven}]}}
      - {user: "OK, add it.", intent: add, expect: {collections: {cart: [{appliance: Vortan Air Oven, quantity: 1}]}}}
      - {user: "is the ninja foodi any good", intent: ask_about, expect: {status: no_match}}
      - {user: "just measured under the cupboards and no way is that oven fitting lol, take it out", intent: remove, expect: {collections: {cart: []}}}
      - {user: "Back to the two drawer model, then.", intent: select, expect: {meant: [{appliance: Crispa Duo}]}}
      - {user: "One of those in grey, please.", intent: add, entities: {colour: grey, quantity: 1}, expect: {collections: {cart: [{appliance: Crispa Duo, colour: grey, quantity: 1}]}}}

  - name: coffee corner
    turns:
      - bot: {create: [{appliance: Lucca Espresso Machine, features: "15 bar pump, steam wand", price: 199}, {appliance: Morning Filter Brewer, features: "12 cups, thermal carafe, timer", price: 65}, {appliance: Podino Compact, features: "uses capsules, 11 cm wide", price: 59}, {appliance: Maestro Bean-to-Cup, features: "fully automatic, self-cleaning", price: 449}]}
      - {user: "What makes the most expensive one worth the money?", intent: ask_about, expect: {meant: [{appliance: Maestro Bean-to-Cup}]}}
      - {user: "Please compare the Lucca and the Maestro.", intent: ask_about, expect: {meant: [{appliance: Lucca Espresso Machine}, {appliance: Maestro Bean-to-Cup}]}}
      - {user: "I prefer the cheaper of the two.", intent: select, expect: {meant: [{appliance: Lucca Espresso Machine}]}}
      - {user: "Put it in my basket in cream.", intent: add, entities: {colour: cream}, expect: {collections: {cart: [{appliance: Lucca Espresso Machine, colour: cream, quantity: 1}]}}}
      - bot: {create: [{appliance: Whizz Blade Grinder, features: "one button, also does spices", price: 19}, {appliance: Fino Burr Grinder, features: "40 grind sizes", price: 89}, {appliance: Nuvola Milk Frother, features: "hot or cold foam", price: 35}]}
      - {user: "Is the second one noisy?", intent: ask_about, expect: {meant: [{appliance: Fino Burr Grinder}]}}
      - {user: "My daughter has gone vegan and visits most weekends, would the frother cope with oat milk?", intent: ask_about, expect: {meant: [{appliance: Nuvola Milk Frother}]}}
      - {user: "Add the burr grinder and the frother.", intent: add, expect: {collections: {cart: [{appliance: Lucca Espresso Machine, colour: cream, quantity: 1}, {appliance: Fino Burr Grinder, quantity: 1}, {appliance: Nuvola Milk Frother, quantity: 1}]}}}
      - {user: "How tall is the espresso machine from earlier?", intent: ask_about, expect: {meant: [{appliance: Lucca Espresso Machine}]}}
      - {user: "Oh, silly me, I can foam milk with the steam wand. Remove the Nuvola.", intent: remove, expect: {collections: {cart: [{appliance: Lucca Espresso Machine, colour: cream, quantity: 1}, {appliance: Fino Burr Grinder, quantity: 1}]}}}

  - name: furnishing two rental flats
    turns:
      - bot: {create: [{appliance: Norvik Solo Microwave, features: "700 W, 17 litres, dial controls", price: 60}, {appliance: Norvik Combi Microwave, features: "900 W, 28 litres, grill and convection", price: 160}, {appliance: Tosta Two, features: "2 slice toaster", price: 22}, {appliance: Tosta Four, features: "4 slice toaster with wide slots for bagels", price: 38}, {appliance: Ember Induction Hob, features: "portable, single ring, plugs in", price: 49}]}
      - {user: "Hello, I'm kitting out a couple of rentals and the tenants move in on Friday, so it's all a bit mad here.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "How do the two microwaves differ?", intent: ask_about, expect: {meant: [{appliance: Norvik Solo Microwave}, {appliance: Norvik Combi Microwave}]}}
      - {user: "The 700 watt one looks sufficient.", intent: select, expect: {meant: [{appliance: Norvik Solo Microwave}]}}
      - {user: "Two of them in white.", intent: add, entities: {colour: white, quantity: 2}, expect: {collections: {cart: [{appliance: Norvik Solo Microwave, colour: white, quantity: 2}]}}}
      - {user: "Does the toaster have a crumb tray?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The four slice.", intent: select, expect: {meant: [{appliance: Tosta Four}]}}
      - {user: "Add 2.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{appliance: Norvik Solo Microwave, colour: white, quantity: 2}, {appliance: Tosta Four, quantity: 2}]}}}
      - {user: "I also need a mini fridge.", intent: add, expect: {collections: {cart: [{appliance: Norvik Solo Microwave, colour: white, quantity: 2}, {appliance: Tosta Four, quantity: 2}]}}}
      - {user: "Does the hob need special pans?", intent: ask_about, expect: {meant: [{appliance: Ember Induction Hob}]}}
      - {user: "And what warranty comes with it?", intent: ask_about, expect: {meant: [{appliance: Ember Induction Hob}]}}
      - {user: "Make it just one microwave.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{appliance: Norvik Solo Microwave, colour: white, quantity: 1}, {appliance: Tosta Four, quantity: 2}]}}}

  - name: smoothies in a hurry
    turns:
      - bot: {create: [{appliance: Zippy Personal Blender, features: "comes with two takeaway bottles", price: 29}, {appliance: Cyclone 1500, features: "jug blender, crushes ice", price: 120}, {appliance: Swift Hand Blender, features: "stick with whisk attachment, good for soup", price: 34}]}
      - {user: "cheapest one pls", intent: select, expect: {meant: [{appliance: Zippy Personal Blender}]}}
      - {user: "Will it handle frozen berries?", intent: ask_about, expect: {meant: [{appliance: Zippy Personal Blender}]}}
      - {user: "wat about the cylcone", intent: ask_about, expect: {meant: [{appliance: Cyclone 1500}]}}
      - {user: "Show me a juicer.", intent: select, expect: {status: no_match}}
      - {user: "Is the stick blender cordless?", intent: ask_about, expect: {meant: [{appliance: Swift Hand Blender}]}}
      - {user: "gimme the zipy in pink", intent: add, entities: {colour: pink}, expect: {collections: {cart: [{appliance: Zippy Personal Blender, colour: pink, quantity: 1}]}}}
      - {user: "Add the middle one as well.", intent: add, expect: {collections: {cart: [{appliance: Zippy Personal Blender, colour: pink, quantity: 1}, {appliance: Cyclone 1500, quantity: 1}]}}}

  - name: a keen baker
    turns:
      - bot: {create: [{appliance: Marlowe Stand Mixer, features: "4.8 litre bowl, tilting head", price: 279}, {appliance: Titan Stand Mixer, features: "6.9 litre bowl, for heavy dough", price: 499}, {appliance: Feather Hand Mixer, features: "five speeds, weighs 800 g", price: 27}, {appliance: Daily Loaf Bread Maker, features: "gluten-free programme, delay timer", price: 99}, {appliance: Prepwell Food Processor, features: "slices, grates and chops", price: 135}]}
      - {user: "Tell me about the Marlowe.", intent: ask_about, expect: {meant: [{appliance: Marlowe Stand Mixer}]}}
      - {user: "Does it come in red?", intent: ask_about, entities: {colour: red}, expect: {meant: [{appliance: Marlowe Stand Mixer}]}}
      - {user: "How heavy is the other stand mixer?", intent: ask_about, expect: {meant: [{appliance: Titan Stand Mixer}]}}
      - {user: "Not the Titan, I'd never lift it with my wrists. Let's go back to the first.", intent: select, expect: {meant: [{appliance: Marlowe Stand Mixer}]}}
      - {user: "I'll have it in red.", intent: add, entities: {colour: red}, expect: {collections: {cart: [{appliance: Marlowe Stand Mixer, colour: red, quantity: 1}]}}}
      - {user: "What's the one for 99?", intent: ask_about, expect: {meant: [{appliance: Daily Loaf Bread Maker}]}}
      - {user: "How long does a loaf take in it?", intent: ask_about, expect: {meant: [{appliance: Daily Loaf Bread Maker}]}}
      - {user: "Lovely, add the breadmaker.", intent: add, expect: {collections: {cart: [{appliance: Marlowe Stand Mixer, colour: red, quantity: 1}, {appliance: Daily Loaf Bread Maker, quantity: 1}]}}}
      - {user: "How much is your ice cream maker?", intent: ask_about, expect: {status: no_match}}
      - {user: "Can the Prepwell make pastry?", intent: ask_about, expect: {meant: [{appliance: Prepwell Food Processor}]}}
      - {user: "Change the mixer to blue, please.", intent: change, entities: {colour: blue}, expect: {collections: {cart: [{appliance: Marlowe Stand Mixer, colour: blue, quantity: 1}, {appliance: Daily Loaf Bread Maker, quantity: 1}]}}}
      - {user: "My husband says there's no room on the worktop for a bread maker and annoyingly he's right, so drop that.", intent: remove, expect: {collections: {cart: [{appliance: Marlowe Stand Mixer, colour: blue, quantity: 1}]}}}

  - name: big appliances for a new kitchen
    turns:
      - bot: {create: [{appliance: Aqualine Slim 45, features: "narrow dishwasher, 10 place settings", price: 329}, {appliance: Aqualine Family 60, features: "full size dishwasher, 14 place settings", price: 429}, {appliance: Hush Integrated, features: "built-in dishwasher, very quiet at 40 dB", price: 649}, {appliance: Tabletop Six, features: "countertop dishwasher, no plumbing needed", price: 219}]}
      - {user: "I'd like to see the quiet one.", intent: select, expect: {meant: [{appliance: Hush Integrated}]}}
      - {user: "Is installation included?", intent: ask_about, expect: {meant: [{appliance: Hush Integrated}]}}
      - {user: "Which uses less water, that or the Family 60?", intent: ask_about, expect: {meant: [{appliance: Hush Integrated}, {appliance: Aqualine Family 60}]}}
      - {user: "Order the Hush for me.", intent: add, expect: {collections: {cart: [{appliance: Hush Integrated, quantity: 1}]}}}
      - bot: {create: [{appliance: Polar Larder Fridge, features: "under counter, 130 litres", price: 179}, {appliance: Glacier American, features: "side by side fridge freezer with ice dispenser", price: 899}, {appliance: Fifties Retro Fridge, features: "rounded door, chrome handle", price: 549}, {appliance: Cellar 18, features: "wine cooler for 18 bottles", price: 249}]}
      - {user: "How wide is the side by side?", intent: ask_about, expect: {meant: [{appliance: Glacier American}]}}
      - {user: "Show me the one under 200.", intent: select, expect: {meant: [{appliance: Polar Larder Fridge}]}}
      - {user: "energy rating on teh retro?", intent: ask_about, expect: {meant: [{appliance: Fifties Retro Fridge}]}}
      - {user: "I'll take it in green, and the wine cooler too.", intent: add, entities: {colour: green}, expect: {collections: {cart: [{appliance: Hush Integrated, quantity: 1}, {appliance: Fifties Retro Fridge, colour: green, quantity: 1}, {appliance: Cellar 18, quantity: 1}]}}}
      - {user: "What about a cooker hood?", intent: ask_about, expect: {status: no_match}}
      - {user: "Take the dishwasher off the order for now.", intent: remove, expect: {collections: {cart: [{appliance: Fifties Retro Fridge, colour: green, quantity: 1}, {appliance: Cellar 18, quantity: 1}]}}}

  - name: student cooking
    turns:
      - bot: {create: [{appliance: Kome Rice Cooker, features: "5 cups, steamer basket", price: 32}, {appliance: Hearth Slow Cooker, features: "3.5 litres, ceramic pot", price: 28}, {appliance: Presto Multi 9, features: "pressure cooks, sears and makes yoghurt", price: 95}]}
      - {user: "rice cooker vs slow cooker whats cheaper to run", intent: ask_about, expect: {meant: [{appliance: Kome Rice Cooker}, {appliance: Hearth Slow Cooker}]}}
      - {user: "Number 3, please.", intent: select, expect: {meant: [{appliance: Presto Multi 9}]}}
      - {user: "Can it do rice as well?", intent: ask_about, expect: {meant: [{appliance: Presto Multi 9}]}}
      - {user: "ugh loan doesnt come in till january, ill just get the 32 quid one", intent: add, expect: {collections: {cart: [{appliance: Kome Rice Cooker, quantity: 1}]}}}
      - {user: "and an egg cooker", intent: add, expect: {collections: {cart: [{appliance: Kome Rice Cooker, quantity: 1}]}}}
      - {user: "Is the ceramic pot removable?", intent: ask_about, expect: {meant: [{appliance: Hearth Slow Cooker}]}}

  - name: presents for the family
    turns:
      - bot: {create: [{appliance: Bruges Waffle Maker, features: "deep non-stick plates", price: 42}, {appliance: Breton Crepe Maker, features: "30 cm plate with batter spreader", price: 36}, {appliance: Matinee Popcorn Machine, features: "hot air, no oil", price: 25}, {appliance: Alpine Raclette Grill, features: "eight little pans", price: 58}, {appliance: Fizzo Soda Maker, features: "sparkling water, gas cylinder included", price: 75}, {appliance: Melty Sandwich Press, features: "two toasties at a time", price: 21}]}
      - {user: "Is the third suitable for children?", intent: ask_about, expect: {meant: [{appliance: Matinee Popcorn Machine}]}}
      - {user: "I'd like two, one red and one yellow.", intent: add, entities: {colour: [red, yellow], quantity: [2, 1, 1]}, expect: {collections: {cart: [{appliance: Matinee Popcorn Machine, colour: red, quantity: 1}, {appliance: Matinee Popcorn Machine, colour: yellow, quantity: 1}]}}}
      - {user: "Let me see the pancake one.", intent: select, expect: {meant: [{appliance: Breton Crepe Maker}]}}
      - {user: "Which of the first two is easier to clean?", intent: ask_about, expect: {meant: [{appliance: Bruges Waffle Maker}, {appliance: Breton Crepe Maker}]}}
      - {user: "My brother gets through crates of sparkling water, it's ridiculous. How long does the gas last?", intent: ask_about, expect: {meant: [{appliance: Fizzo Soda Maker}]}}
      - {user: "Add one for him.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{appliance: Matinee Popcorn Machine, colour: red, quantity: 1}, {appliance: Matinee Popcorn Machine, colour: yellow, quantity: 1}, {appliance: Fizzo Soda Maker, quantity: 1}]}}}
      - {user: "how many ppl does the raclete serve", intent: ask_about, expect: {meant: [{appliance: Alpine Raclette Grill}]}}
      - {user: "Remove the yellow one.", intent: remove, entities: {colour: yellow}, expect: {collections: {cart: [{appliance: Matinee Popcorn Machine, colour: red, quantity: 1}, {appliance: Fizzo Soda Maker, quantity: 1}]}}}
      - {user: "Now show me the one at the bottom of the list.", intent: select, expect: {meant: [{appliance: Melty Sandwich Press}]}}

  - name: choosing a cooker
    turns:
      - bot: {create: [{appliance: Ashby 60 Gas, features: "four burners, single oven", price: 379}, {appliance: Ashby 60 Electric, features: "ceramic top, double oven", price: 449}, {appliance: Farmhouse Range, features: "100 cm wide, dual fuel, wok burner", price: 1299}, {appliance: Lumen Induction Cooker, features: "touch controls, child lock", price: 699}]}
      - {user: "I'm interested in the Ashby.", intent: select, expect: {status: ambiguous}}
      - {user: "Electric. We aren't on gas.", intent: select, expect: {meant: [{appliance: Ashby 60 Electric}]}}
      - {user: "Does it need to be hard-wired?", intent: ask_about, expect: {meant: [{appliance: Ashby 60 Electric}]}}
      - {user: "My neighbour swears by her Rangemaster Classic, what do you charge for that?", intent: ask_about, expect: {status: no_match}}
      - {user: "Tell me more about the one with the child lock.", intent: ask_about, expect: {meant: [{appliance: Lumen Induction Cooker}]}}
      - {user: "I'll buy that one in silver.", intent: add, entities: {colour: silver}, expect: {collections: {cart: [{appliance: Lumen Induction Cooker, colour: silver, quantity: 1}]}}}
      - {user: "Just out of curiosity, how many ovens has the Farmhouse got?", intent: ask_about, expect: {meant: [{appliance: Farmhouse Range}]}}
      - {user: "Thank you, you've been very helpful.", intent: chitchat, expect: {collections: {cart: [{appliance: Lumen Induction Cooker, colour: silver, quantity: 1}]}}}

  - name: the office kitchen
    turns:
      - bot: {create: [{appliance: Canteen Urn, features: "10 litres of hot water", price: 85}, {appliance: One Cup Dispenser, features: "boils a mug in 40 seconds", price: 52}, {appliance: Frostbite Ice Maker, features: "12 kg of cubes a day", price: 110}, {appliance: Deli Panini Grill, features: "ribbed cast iron plates", price: 85}]}
      - {user: "Could I have details on the one that costs 85?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "I meant the urn.", intent: select, expect: {meant: [{appliance: Canteen Urn}]}}
      - {user: "Does it use more power than the dispenser?", intent: ask_about, expect: {meant: [{appliance: Canteen Urn}, {appliance: One Cup Dispenser}]}}
      - {user: "We'll take three of the One Cup.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{appliance: One Cup Dispenser, quantity: 3}]}}}
      - {user: "does the ice thingy need plumbing in", intent: ask_about, expect: {meant: [{appliance: Frostbite Ice Maker}]}}
      - {user: "Good, add it to the order.", intent: add, expect: {collections: {cart: [{appliance: One Cup Dispenser, quantity: 3}, {appliance: Frostbite Ice Maker, quantity: 1}]}}}
      - {user: "Let's look at the Canteen Microwave next.", intent: select, expect: {status: no_match}}
      - {user: "Then the panini grill, please. What size is it?", intent: ask_about, expect: {meant: [{appliance: Deli Panini Grill}]}}
      - {user: "Take one of the dispensers off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{appliance: One Cup Dispenser, quantity: 2}, {appliance: Frostbite Ice Maker, quantity: 1}]}}}
      - {user: "boss says no to the ice maker, spoilsport. remove pls", intent: remove, expect: {collections: {cart: [{appliance: One Cup Dispenser, quantity: 2}]}}}
