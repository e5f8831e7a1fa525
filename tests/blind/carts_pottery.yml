# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_pottery.yml
conversations:
  - name: "setting up a first flat"
    turns:
      - bot: {create: [{item: Harbour Mug, about: chunky stoneware mug with a wide handle, price: 14}, {item: Fenland Dinner Plate, about: flat rimmed plate for everyday meals, price: 19}, {item: Pebble Cereal Bowl, about: deep rounded breakfast bowl, price: 12}]}
      - {user: "Hi! Just got the keys to my first flat and I own precisely one fork", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Can the plates go in the dishwasher?", intent: ask_about, expect: {meant: [{item: Fenland Dinner Plate}]}}
      - {user: "Great, I'll take four of them in white.", intent: add, entities: {quantity: 4, colour: white}, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 4}]}}}
      - {user: "And two Harbour mugs in blue, please.", intent: add, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 4}, {item: Harbour Mug, colour: blue, quantity: 2}]}}}
      - {user: "4 cereal bowls aswell", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 4}, {item: Harbour Mug, colour: blue, quantity: 2}, {item: Pebble Cereal Bowl, quantity: 4}]}}}
      - {user: "Oh, I didn't say a colour for those. Grey please.", intent: change, entities: {colour: grey}, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 4}, {item: Harbour Mug, colour: blue, quantity: 2}, {item: Pebble Cereal Bowl, colour: grey, quantity: 4}]}}}
      - {user: "Make the plates six, my parents will be coming round.", intent: change, entities: {quantity: 6}, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 6}, {item: Harbour Mug, colour: blue, quantity: 2}, {item: Pebble Cereal Bowl, colour: grey, quantity: 4}]}}}
      - {user: "can u add some knives and forks too", intent: add, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 6}, {item: Harbour Mug, colour: blue, quantity: 2}, {item: Pebble Cereal Bowl, colour: grey, quantity: 4}]}}}
      - {user: "My sister has just texted that she's giving me her old mugs, so take mine off.", intent: remove, expect: {collections: {cart: [{item: Fenland Dinner Plate, colour: white, quantity: 6}, {item: Pebble Cereal Bowl, colour: grey, quantity: 4}]}}}
  - name: "a teapot for mum"
    turns:
      - bot: {create: [{item: Willow Teapot, about: round porcelain pot with a cane handle, price: 48}, {item: Kyoto Teapot, about: "side-handled clay pot with a built-in strainer", price: 62}, {item: Primrose Cup and Saucer, about: fine bone china with a gold rim, price: 22}, {item: Dove Milk Jug, about: little jug with a pinched spout, price: 16}]}
      - {user: "Which is the one with the strainer built in?", intent: ask_about, expect: {meant: [{item: Kyoto Teapot}]}}
      - {user: "Please put a teapot in my basket.", intent: add, expect: {status: ambiguous, collections: {cart: []}}}
      - {user: "The Willow.", intent: add, expect: {collections: {cart: [{item: Willow Teapot, quantity: 1}]}}}
      - {user: "I'd like it in the large size, she drinks gallons.", intent: change, entities: {size: large}, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}]}}}
      - {user: "Two of the cups and saucers in pink to go with it.", intent: add, entities: {quantity: 2, colour: pink}, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}, {item: Primrose Cup and Saucer, colour: pink, quantity: 2}]}}}
      - {user: "oh go on then the little jug too", intent: add, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}, {item: Primrose Cup and Saucer, colour: pink, quantity: 2}, {item: Dove Milk Jug, quantity: 1}]}}}
      - {user: "Could the cups be yellow rather than pink?", intent: change, entities: {colour: [yellow, pink]}, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}, {item: Primrose Cup and Saucer, colour: yellow, quantity: 2}, {item: Dove Milk Jug, quantity: 1}]}}}
      - {user: "On reflection she takes her tea black, so there's no need for the jug.", intent: remove, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}, {item: Primrose Cup and Saucer, colour: yellow, quantity: 2}]}}}
      - {user: "Thank you, she'll be thrilled.", intent: chitchat, expect: {collections: {cart: [{item: Willow Teapot, size: large, quantity: 1}, {item: Primrose Cup and Saucer, colour: yellow, quantity: 2}]}}}
  - name: "cafe restock"
    turns:
      - bot: {create: [{item: Barista Espresso Cup, about: "thick-walled cup that holds the heat", price: 7}, {item: Canteen Mug, about: stackable mug for heavy use, price: 9}, {item: Bistro Side Plate, about: "chip-resistant plate for cakes and toast", price: 8}, {item: Market Soup Bowl, about: "two-handled bowl", price: 11}]}
      - {user: "12 canteen mugs black", intent: add, entities: {quantity: 12, colour: black}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}]}}}
      - {user: "same again in white", intent: add, entities: {colour: white}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 12}]}}}
      - {user: "20 side plates", intent: add, entities: {quantity: 20}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 12}, {item: Bistro Side Plate, quantity: 20}]}}}
      - {user: "need 10 expresso cups too", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 12}, {item: Bistro Side Plate, quantity: 20}, {item: Barista Espresso Cup, quantity: 10}]}}}
      - {user: "change the mugs to 18", intent: change, entities: {quantity: 18}, expect: {status: ambiguous, collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 12}, {item: Bistro Side Plate, quantity: 20}, {item: Barista Espresso Cup, quantity: 10}]}}}
      - {user: "the white ones", intent: change, entities: {colour: white}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 18}, {item: Bistro Side Plate, quantity: 20}, {item: Barista Espresso Cup, quantity: 10}]}}}
      - {user: "take 5 plates off, found a box in the back", intent: remove, entities: {quantity: 5}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 18}, {item: Bistro Side Plate, quantity: 15}, {item: Barista Espresso Cup, quantity: 10}]}}}
      - {user: "do the soup bowls stack", intent: ask_about, expect: {meant: [{item: Market Soup Bowl}]}}
      - {user: "ok 8 of those", intent: add, entities: {quantity: 8}, expect: {collections: {cart: [{item: Canteen Mug, colour: black, quantity: 12}, {item: Canteen Mug, colour: white, quantity: 18}, {item: Bistro Side Plate, quantity: 15}, {item: Barista Espresso Cup, quantity: 10}, {item: Market Soup Bowl, quantity: 8}]}}}
      - {user: "lose the black mugs", intent: remove, entities: {colour: black}, expect: {collections: {cart: [{item: Canteen Mug, colour: white, quantity: 18}, {item: Bistro Side Plate, quantity: 15}, {item: Barista Espresso Cup, quantity: 10}, {item: Market Soup Bowl, quantity: 8}]}}}
  - name: "bowls for noodle night"
    turns:
      - bot: {create: [{item: Sapporo Ramen Bowl, about: tall bowl with a chopstick rest, price: 24}, {item: Tuscan Pasta Bowl, about: "wide and shallow, hand-painted", price: 18}, {item: Pinch Dipping Dish, about: tiny dish for sauces, price: 5}]}
      - {user: "The first one has caught my eye.", intent: select, expect: {meant: [{item: Sapporo Ramen Bowl}]}}
      - {user: "Add two in black, large.", intent: add, entities: {quantity: 2, colour: black, size: large}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 2}]}}}
      - {user: "and a small red one for my daughter", intent: add, entities: {colour: red, size: small}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 2}, {item: Sapporo Ramen Bowl, colour: red, size: small, quantity: 1}]}}}
      - {user: "Three of the little sauce dishes as well.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 2}, {item: Sapporo Ramen Bowl, colour: red, size: small, quantity: 1}, {item: Pinch Dipping Dish, quantity: 3}]}}}
      - {user: "do you sell woks", intent: ask_about, expect: {status: no_match}}
      - {user: "shes looking over my shoulder and says red is for babies so make hers green lol", intent: change, entities: {colour: [red, green]}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 2}, {item: Sapporo Ramen Bowl, colour: green, size: small, quantity: 1}, {item: Pinch Dipping Dish, quantity: 3}]}}}
      - {user: "One more of the large ones, please.", intent: add, entities: {quantity: 1, size: large}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 3}, {item: Sapporo Ramen Bowl, colour: green, size: small, quantity: 1}, {item: Pinch Dipping Dish, quantity: 3}]}}}
      - {user: "Same number of dipping dishes as people, so that should be 4 now.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 3}, {item: Sapporo Ramen Bowl, colour: green, size: small, quantity: 1}, {item: Pinch Dipping Dish, quantity: 4}]}}}
      - {user: "Remove the pasta bowls if there are any in there.", intent: remove, expect: {collections: {cart: [{item: Sapporo Ramen Bowl, colour: black, size: large, quantity: 3}, {item: Sapporo Ramen Bowl, colour: green, size: small, quantity: 1}, {item: Pinch Dipping Dish, quantity: 4}]}}}
  - name: "wedding present over two lists"
    turns:
      - bot: {create: [{item: Ashby Dinner Plate, about: "porcelain with a scalloped edge, 28 cm", price: 26}, {item: Ashby Salad Plate, about: "porcelain with a scalloped edge, 21 cm", price: 18}, {item: Ashby Soup Bowl, about: rimmed porcelain bowl, price: 20}]}
      - {user: "I would like eight dinner plates in ivory.", intent: add, entities: {quantity: 8, colour: ivory}, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}]}}}
      - {user: "Eight of the salad plates too, but in sage.", intent: add, entities: {quantity: 8, colour: sage}, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}, {item: Ashby Salad Plate, colour: sage, quantity: 8}]}}}
      - {user: "It's for my godson's wedding. I remember him eating mud, and now look.", intent: chitchat, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}, {item: Ashby Salad Plate, colour: sage, quantity: 8}]}}}
      - bot: {create: [{item: Heron Serving Platter, about: long oval dish for roasts, price: 55}, {item: Manor Gravy Boat, about: comes with its own drip stand, price: 32}, {item: Orchard Fruit Bowl, about: footed centrepiece with a crackle glaze, price: 68}]}
      - {user: "What do the platter and the fruit bowl measure?", intent: ask_about, expect: {meant: [{item: Heron Serving Platter}, {item: Orchard Fruit Bowl}]}}
      - {user: "I'll have the platter and the gravy boat.", intent: add, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}, {item: Ashby Salad Plate, colour: sage, quantity: 8}, {item: Heron Serving Platter, quantity: 1}, {item: Manor Gravy Boat, quantity: 1}]}}}
      - {user: "This is getting expensive. Take out the plates.", intent: remove, expect: {status: ambiguous, collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}, {item: Ashby Salad Plate, colour: sage, quantity: 8}, {item: Heron Serving Platter, quantity: 1}, {item: Manor Gravy Boat, quantity: 1}]}}}
      - {user: "The salad ones, I mean.", intent: remove, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 8}, {item: Heron Serving Platter, quantity: 1}, {item: Manor Gravy Boat, quantity: 1}]}}}
      - {user: "And reduce the dinner plates from eight to six.", intent: change, entities: {quantity: [8, 6]}, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 6}, {item: Heron Serving Platter, quantity: 1}, {item: Manor Gravy Boat, quantity: 1}]}}}
      - {user: "Could you add six of the soup bowls you showed me earlier, in ivory?", intent: add, entities: {quantity: 6, colour: ivory}, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 6}, {item: Heron Serving Platter, quantity: 1}, {item: Manor Gravy Boat, quantity: 1}, {item: Ashby Soup Bowl, colour: ivory, quantity: 6}]}}}
      - {user: "Let's do without the gravy boat.", intent: remove, expect: {collections: {cart: [{item: Ashby Dinner Plate, colour: ivory, quantity: 6}, {item: Heron Serving Platter, quantity: 1}, {item: Ashby Soup Bowl, colour: ivory, quantity: 6}]}}}
  - name: "mugs in a hurry"
    turns:
      - bot: {create: [{item: Speckle Mug, about: "flecked glaze, dipped by hand", price: 15}, {item: Rambler Travel Cup, about: ceramic cup with a silicone lid, price: 21}, {item: Hug Mug, about: "no handle, shaped for cold hands", price: 17}]}
      - {user: "gimme 2 speckel mugs in teal", intent: add, entities: {quantity: 2, colour: teal}, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 2}]}}}
      - {user: "no wait 3", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 3}]}}}
      - {user: "n the one with the lid", intent: add, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 3}, {item: Rambler Travel Cup, quantity: 1}]}}}
      - {user: "make that orange", intent: change, entities: {colour: orange}, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 3}, {item: Rambler Travel Cup, colour: orange, quantity: 1}]}}}
      - {user: "hug mug microwave ok?", intent: ask_about, expect: {meant: [{item: Hug Mug}]}}
      - {user: "add 2 pint glasses", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 3}, {item: Rambler Travel Cup, colour: orange, quantity: 1}]}}}
      - {user: "ah ok nvm. remvoe the travel cup", intent: remove, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 3}]}}}
      - {user: "1 less mug", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 2}]}}}
      - {user: "ta", intent: chitchat, expect: {collections: {cart: [{item: Speckle Mug, colour: teal, quantity: 2}]}}}
  - name: "starting over"
    turns:
      - bot: {create: [{item: Moorland Plate, about: rustic matt stoneware, price: 21}, {item: Tide Bowl, about: glossy with a wave pattern, price: 16}, {item: Ember Beaker, about: "wood-fired, each one different", price: 13}, {item: Crofter Teapot, about: "squat six-cup pot", price: 54}]}
      - {user: "Let me have a closer look at the wood-fired one.", intent: select, expect: {meant: [{item: Ember Beaker}]}}
      - {user: "Lovely. I'll take a pair.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Ember Beaker, quantity: 2}]}}}
      - {user: "Also 4 Moorland plates and 2 Tide bowls.", intent: add, entities: {quantity: [4, 2]}, expect: {collections: {cart: [{item: Ember Beaker, quantity: 2}, {item: Moorland Plate, quantity: 4}, {item: Tide Bowl, quantity: 2}]}}}
      - {user: "Can I have everything in green?", intent: change, entities: {colour: green}, expect: {collections: {cart: [{item: Ember Beaker, colour: green, quantity: 2}, {item: Moorland Plate, colour: green, quantity: 4}, {item: Tide Bowl, colour: green, quantity: 2}]}}}
      - {user: "sorry my husband has just informed me we have no cupboard space, clear the whole basket", intent: remove, expect: {collections: {cart: []}}}
      - {user: "No, the teapot is more my thing really. Show me that.", intent: select, expect: {meant: [{item: Crofter Teapot}]}}
      - {user: "That can live on the counter. One in brown, please.", intent: add, entities: {quantity: 1, colour: brown}, expect: {collections: {cart: [{item: Crofter Teapot, colour: brown, quantity: 1}]}}}
      - {user: "and put the two green beakers back in, he'll never notice", intent: add, entities: {quantity: 2, colour: green}, expect: {collections: {cart: [{item: Crofter Teapot, colour: brown, quantity: 1}, {item: Ember Beaker, colour: green, quantity: 2}]}}}
  - name: "plates and bowls for the children"
    turns:
      - bot: {create: [{item: Little Fox Plate, about: divided plate with three sections, price: 13}, {item: Owl Porridge Bowl, about: heavy base so it will not tip, price: 11}, {item: Bunny Cup, about: two handles for little hands, price: 9}, {item: Hen Egg Cup, about: shaped like a sitting hen, price: 6}]}
      - {user: "looking for stuff for my twins, they break everything", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "One fox plate in yellow and one in blue please", intent: add, entities: {quantity: 1, colour: [yellow, blue]}, expect: {collections: {cart: [{item: Little Fox Plate, colour: yellow, quantity: 1}, {item: Little Fox Plate, colour: blue, quantity: 1}]}}}
      - {user: "2 of the bowls that dont tip over, yellow", intent: add, entities: {quantity: 2, colour: yellow}, expect: {collections: {cart: [{item: Little Fox Plate, colour: yellow, quantity: 1}, {item: Little Fox Plate, colour: blue, quantity: 1}, {item: Owl Porridge Bowl, colour: yellow, quantity: 2}]}}}
      - {user: "Take the yellow plate out, they'll only fight if they're different.", intent: remove, entities: {colour: yellow}, expect: {collections: {cart: [{item: Little Fox Plate, colour: blue, quantity: 1}, {item: Owl Porridge Bowl, colour: yellow, quantity: 2}]}}}
      - {user: "and make the blue one 2", intent: change, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{item: Little Fox Plate, colour: blue, quantity: 2}, {item: Owl Porridge Bowl, colour: yellow, quantity: 2}]}}}
      - {user: "id like to see the dinosaur one", intent: select, expect: {status: no_match}}
      - {user: "Shame. A couple of the rabbit cups then.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Little Fox Plate, colour: blue, quantity: 2}, {item: Owl Porridge Bowl, colour: yellow, quantity: 2}, {item: Bunny Cup, quantity: 2}]}}}
      - {user: "bowls in blue as well instead of yellow", intent: change, entities: {colour: [blue, yellow]}, expect: {collections: {cart: [{item: Little Fox Plate, colour: blue, quantity: 2}, {item: Owl Porridge Bowl, colour: blue, quantity: 2}, {item: Bunny Cup, quantity: 2}]}}}
      - {user: "Keep the plates and bowls but drop the cups.", intent: remove, expect: {collections: {cart: [{item: Little Fox Plate, colour: blue, quantity: 2}, {item: Owl Porridge Bowl, colour: blue, quantity: 2}]}}}
  - name: "serving dishes for a party"
    turns:
      - bot: {create: [{item: Olive Grove Salad Bowl, about: "hand-painted sharing bowl", price: 38}, {item: Seville Tapas Dish, about: "terracotta, oven safe", price: 8}, {item: Terrace Cake Stand, about: raised plate on a pedestal, price: 45}]}
      - {user: "Half a dozen of the tapas dishes in small, please.", intent: add, entities: {quantity: 6, size: small}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 6}]}}}
      - {user: "And three large.", intent: add, entities: {quantity: 3, size: large}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 6}, {item: Seville Tapas Dish, size: large, quantity: 3}]}}}
      - {user: "Why is the most expensive one so much? Is it handmade?", intent: ask_about, expect: {meant: [{item: Terrace Cake Stand}]}}
      - {user: "I'll skip that and have the salad bowl, medium.", intent: add, entities: {size: medium}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 6}, {item: Seville Tapas Dish, size: large, quantity: 3}, {item: Olive Grove Salad Bowl, size: medium, quantity: 1}]}}}
      - {user: "Four more people just said yes, so put the small ones up to ten.", intent: change, entities: {quantity: 10, size: small}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 10}, {item: Seville Tapas Dish, size: large, quantity: 3}, {item: Olive Grove Salad Bowl, size: medium, quantity: 1}]}}}
      - {user: "salad bowl better be large then", intent: change, entities: {size: large}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 10}, {item: Seville Tapas Dish, size: large, quantity: 3}, {item: Olive Grove Salad Bowl, size: large, quantity: 1}]}}}
      - {user: "change the napkins to red", intent: change, entities: {colour: red}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 10}, {item: Seville Tapas Dish, size: large, quantity: 3}, {item: Olive Grove Salad Bowl, size: large, quantity: 1}]}}}
      - {user: "Oops, wrong tab. Delete the large tapas dishes, I can borrow some.", intent: remove, entities: {size: large}, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 10}, {item: Olive Grove Salad Bowl, size: large, quantity: 1}]}}}
      - {user: "Right, wish me luck for Saturday!", intent: chitchat, expect: {collections: {cart: [{item: Seville Tapas Dish, size: small, quantity: 10}, {item: Olive Grove Salad Bowl, size: large, quantity: 1}]}}}
  - name: "office kitchen"
    turns:
      - bot: {create: [{item: Studio Mug, about: "slim porcelain, 300 ml", price: 12}, {item: Builder Mug, about: "sturdy earthenware, 450 ml", price: 8}, {item: Boardroom Teapot, about: "ten-cup pot with a drip-free spout", price: 44}]}
      - {user: "Morning. We need ten mugs for the office.", intent: add, entities: {quantity: 10}, expect: {status: ambiguous, collections: {cart: []}}}
      - {user: "whichever is cheaper", intent: add, expect: {collections: {cart: [{item: Builder Mug, quantity: 10}]}}}
      - {user: "In navy, to match the logo.", intent: change, entities: {colour: navy}, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 10}]}}}
      - {user: "Add 4 of the porcelain ones in white for visitors.", intent: add, entities: {quantity: 4, colour: white}, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 10}, {item: Studio Mug, colour: white, quantity: 4}]}}}
      - {user: "does the tea pot come in navy", intent: ask_about, entities: {colour: navy}, expect: {meant: [{item: Boardroom Teapot}]}}
      - {user: "stick one in anyway, white is fine", intent: add, entities: {quantity: 1, colour: white}, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 10}, {item: Studio Mug, colour: white, quantity: 4}, {item: Boardroom Teapot, colour: white, quantity: 1}]}}}
      - {user: "Another 5 navy mugs, I forgot about the warehouse lads.", intent: add, entities: {quantity: 5, colour: navy}, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 15}, {item: Studio Mug, colour: white, quantity: 4}, {item: Boardroom Teapot, colour: white, quantity: 1}]}}}
      - {user: "boss says visitors can use the same as everyone else so no studio mugs", intent: remove, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 15}, {item: Boardroom Teapot, colour: white, quantity: 1}]}}}
      - {user: "Two teapots rather than one, please.", intent: change, entities: {quantity: [2, 1]}, expect: {collections: {cart: [{item: Builder Mug, colour: navy, quantity: 15}, {item: Boardroom Teapot, colour: white, quantity: 2}]}}}
  - name: "a tea corner"
    turns:
      - bot: {create: [{item: Lotus Teapot, about: celadon pot for loose leaf, price: 58}, {item: Uji Matcha Bowl, about: "wide whisking bowl, raku fired", price: 34}, {item: Bamboo Tea Cup, about: ribbed cup without a handle, price: 10}]}
      - {user: "hmm i think i like the middle one best", intent: select, expect: {meant: [{item: Uji Matcha Bowl}]}}
      - {user: "I want to buy it in black color please", intent: add, entities: {colour: black}, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}]}}}
      - {user: "also tea cup, 5 pieces, green", intent: add, entities: {quantity: 5, colour: green}, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}]}}}
      - bot: {create: [{item: Blossom Sweet Plate, about: "petal-shaped plate for cakes", price: 12}, {item: Crane Sugar Pot, about: lidded pot with a spoon, price: 19}]}
      - {user: "one of each of these", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 1}, {item: Crane Sugar Pot, quantity: 1}]}}}
      - {user: "sorry for the plate i need 5 not 1", intent: change, entities: {quantity: [5, 1]}, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 5}, {item: Crane Sugar Pot, quantity: 1}]}}}
      - {user: "the sugar pot i dont want anymore", intent: remove, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 5}]}}}
      - {user: "please add the teapot from before, small size", intent: add, entities: {size: small}, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 5}, {item: Lotus Teapot, size: small, quantity: 1}]}}}
      - {user: "Take away the most expensive thing, it is over my budget", intent: remove, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 5}]}}}
      - {user: "ok that is all thank you for patience", intent: chitchat, expect: {collections: {cart: [{item: Uji Matcha Bowl, colour: black, quantity: 1}, {item: Bamboo Tea Cup, colour: green, quantity: 5}, {item: Blossom Sweet Plate, quantity: 5}]}}}
