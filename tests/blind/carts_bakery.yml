# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_bakery.yml
conversations:
  - name: Saturday breakfast
    turns:
      - bot: {create: [{item: Butter Croissant, about: "flaky, baked every morning", price: 2.5}, {item: Country Sourdough, about: "slow-risen white loaf, small or large", price: 6}, {item: Cinnamon Bun, about: soft swirl with icing, price: 3.2}, {item: Baguette, about: long crusty French stick, price: 2.8}]}
      - {user: "Morning! Could I get four croissants, please?", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{item: Butter Croissant, quantity: 4}]}}}
      - {user: "How long does the sourdough stay fresh?", intent: ask_about, expect: {meant: [{item: Country Sourdough}]}}
      - {user: "Good, I'll have a large one.", intent: add, entities: {size: large}, expect: {collections: {cart: [{item: Butter Croissant, quantity: 4}, {item: Country Sourdough, size: large, quantity: 1}]}}}
      - {user: "and 2 cinamon buns", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Butter Croissant, quantity: 4}, {item: Country Sourdough, size: large, quantity: 1}, {item: Cinnamon Bun, quantity: 2}]}}}
      - {user: "My sister just texted that she's bringing the kids, so better make the croissants seven", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{item: Butter Croissant, quantity: 7}, {item: Country Sourdough, size: large, quantity: 1}, {item: Cinnamon Bun, quantity: 2}]}}}
      - {user: "One more bun as well.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Butter Croissant, quantity: 7}, {item: Country Sourdough, size: large, quantity: 1}, {item: Cinnamon Bun, quantity: 3}]}}}
      - {user: "Can you add a flat white?", intent: add, expect: {collections: {cart: [{item: Butter Croissant, quantity: 7}, {item: Country Sourdough, size: large, quantity: 1}, {item: Cinnamon Bun, quantity: 3}]}}}
      - {user: "Actually, take the loaf off. We've still got half of one at home.", intent: remove, expect: {collections: {cart: [{item: Butter Croissant, quantity: 7}, {item: Cinnamon Bun, quantity: 3}]}}}
      - {user: "That's it, thank you!", intent: chitchat, expect: {collections: {cart: [{item: Butter Croissant, quantity: 7}, {item: Cinnamon Bun, quantity: 3}]}}}
  - name: "A child's birthday"
    turns:
      - bot: {create: [{item: Celebration Cake, about: layered sponge with buttercream and a piped message, price: 34}, {item: Cupcake, about: swirl of frosting and sprinkles, price: 2.75}, {item: Cake Pop, about: a bite of cake on a stick, price: 1.8}]}
      - {user: "Hi, my daughter turns six on Sunday and I've left it all to the last minute", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Let me see the one with the piped message.", intent: select, expect: {meant: [{item: Celebration Cake}]}}
      - {user: "I'll order that in chocolate, medium.", intent: add, entities: {flavour: chocolate, size: medium}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: medium, quantity: 1}]}}}
      - {user: "Also a dozen vanilla cupcakes.", intent: add, entities: {flavour: vanilla, quantity: 12}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: medium, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 12}]}}}
      - {user: "and six strawberry", intent: add, entities: {flavour: strawberry, quantity: 6}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: medium, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 12}, {item: Cupcake, flavour: strawberry, quantity: 6}]}}}
      - {user: "I don't think the cake will be big enough. Can it be a large?", intent: change, entities: {size: large}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: large, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 12}, {item: Cupcake, flavour: strawberry, quantity: 6}]}}}
      - {user: "Cut the vanilla ones down to eight.", intent: change, entities: {flavour: vanilla, quantity: 8}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: large, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 8}, {item: Cupcake, flavour: strawberry, quantity: 6}]}}}
      - {user: "ugh one of the boys is allergic, change the strawberry to lemon", intent: change, entities: {flavour: [strawberry, lemon]}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: large, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 8}, {item: Cupcake, flavour: lemon, quantity: 6}]}}}
      - {user: "Pop in 10 of the things on sticks for the party bags.", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: large, quantity: 1}, {item: Cupcake, flavour: vanilla, quantity: 8}, {item: Cupcake, flavour: lemon, quantity: 6}, {item: Cake Pop, quantity: 10}]}}}
      - {user: "This is getting expensive. Remove all the cupcakes.", intent: remove, expect: {collections: {cart: [{item: Celebration Cake, flavour: chocolate, size: large, quantity: 1}, {item: Cake Pop, quantity: 10}]}}}
  - name: Office treats in a hurry
    turns:
      - bot: {create: [{item: Ring Doughnut, about: "glazed, with a hole", price: 1.6}, {item: Filled Doughnut, about: "sugared, with a soft centre", price: 2.1}, {item: Muffin, about: "tall, with a crumble top", price: 2.6}, {item: Flapjack, about: chewy oat bar, price: 2}]}
      - {user: "need 10 doughnuts for the office", intent: add, entities: {quantity: 10}, expect: {status: ambiguous}}
      - {user: "the glazed ones", intent: add, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 10}]}}}
      - {user: "5 blueberry muffins too", intent: add, entities: {flavour: blueberry, quantity: 5}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 10}, {item: Muffin, flavour: blueberry, quantity: 5}]}}}
      - {user: "Add four of the filled ones, raspberry.", intent: add, entities: {flavour: raspberry, quantity: 4}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 10}, {item: Muffin, flavour: blueberry, quantity: 5}, {item: Filled Doughnut, flavour: raspberry, quantity: 4}]}}}
      - {user: "Take 3 off the ring doughnuts.", intent: remove, entities: {quantity: 3}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 7}, {item: Muffin, flavour: blueberry, quantity: 5}, {item: Filled Doughnut, flavour: raspberry, quantity: 4}]}}}
      - {user: "is the flapjak vegan", intent: ask_about, expect: {meant: [{item: Flapjack}]}}
      - {user: "ok 2 of those for priya", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 7}, {item: Muffin, flavour: blueberry, quantity: 5}, {item: Filled Doughnut, flavour: raspberry, quantity: 4}, {item: Flapjack, quantity: 2}]}}}
      - {user: "Make the muffins banana instead.", intent: change, entities: {flavour: banana}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 7}, {item: Muffin, flavour: banana, quantity: 5}, {item: Filled Doughnut, flavour: raspberry, quantity: 4}, {item: Flapjack, quantity: 2}]}}}
      - {user: "Lose the raspberry ones, they'll get jam on the keyboards.", intent: remove, entities: {flavour: raspberry}, expect: {collections: {cart: [{item: Ring Doughnut, quantity: 7}, {item: Muffin, flavour: banana, quantity: 5}, {item: Flapjack, quantity: 2}]}}}
  - name: The weekly bread
    turns:
      - bot: {create: [{item: Farmhouse White, about: soft tin loaf, price: 3.4}, {item: Dark Rye, about: dense loaf with caraway, price: 4.8}, {item: Seeded Wholemeal, about: "sunflower, pumpkin and linseed", price: 4.2}, {item: Dinner Roll, about: soft and floury, price: 0.6}]}
      - {user: "Good afternoon. I should like two small farmhouse loaves.", intent: add, entities: {size: small, quantity: 2}, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 2}]}}}
      - {user: "Do you bake a ciabatta?", intent: ask_about, expect: {status: no_match}}
      - {user: "Never mind. One large rye, for my husband.", intent: add, entities: {size: large, quantity: 1}, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 2}, {item: Dark Rye, size: large, quantity: 1}]}}}
      - {user: "And half a dozen rolls.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 2}, {item: Dark Rye, size: large, quantity: 1}, {item: Dinner Roll, quantity: 6}]}}}
      - {user: "On reflection, one of the white will be plenty.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 1}, {item: Dark Rye, size: large, quantity: 1}, {item: Dinner Roll, quantity: 6}]}}}
      - {user: "Please cross off the crumpets if I put any down.", intent: remove, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 1}, {item: Dark Rye, size: large, quantity: 1}, {item: Dinner Roll, quantity: 6}]}}}
      - {user: "He now tells me he will never get through a large. Would you make his a small?", intent: change, entities: {size: [large, small]}, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 1}, {item: Dark Rye, size: small, quantity: 1}, {item: Dinner Roll, quantity: 6}]}}}
      - {user: "I'll try the one with the pumpkin seeds as well.", intent: add, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 1}, {item: Dark Rye, size: small, quantity: 1}, {item: Dinner Roll, quantity: 6}, {item: Seeded Wholemeal, quantity: 1}]}}}
      - {user: "Keep the loaves, but I shan't need the rolls after all.", intent: remove, expect: {collections: {cart: [{item: Farmhouse White, size: small, quantity: 1}, {item: Dark Rye, size: small, quantity: 1}, {item: Seeded Wholemeal, quantity: 1}]}}}
  - name: Lunch and then something sweet
    turns:
      - bot: {create: [{item: Sausage Roll, about: pork and sage in puff pastry, price: 3}, {item: Cornish Pasty, about: "beef, potato and swede", price: 4.9}, {item: Spinach Quiche, about: "vegetarian, with feta", price: 4.2}]}
      - {user: "3 sausage rolls and a pasty mate", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Sausage Roll, quantity: 3}, {item: Cornish Pasty, quantity: 1}]}}}
      - {user: "Plus something veggie for my girlfriend, whichever one that is", intent: add, expect: {collections: {cart: [{item: Sausage Roll, quantity: 3}, {item: Cornish Pasty, quantity: 1}, {item: Spinach Quiche, quantity: 1}]}}}
      - {user: "make it 2 pastys", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Sausage Roll, quantity: 3}, {item: Cornish Pasty, quantity: 2}, {item: Spinach Quiche, quantity: 1}]}}}
      - {user: "chuck in a steak and kidney pie", intent: add, expect: {collections: {cart: [{item: Sausage Roll, quantity: 3}, {item: Cornish Pasty, quantity: 2}, {item: Spinach Quiche, quantity: 1}]}}}
      - {user: "Have you got any eclairs?", intent: ask_about, expect: {status: no_match}}
      - bot: {create: [{item: Brownie, about: fudgy square, price: 3.1}, {item: Custard Tart, about: topped with nutmeg, price: 2.4}, {item: Cookie, about: big and chewy, price: 1.9}]}
      - {user: "Two of the second one, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Sausage Roll, quantity: 3}, {item: Cornish Pasty, quantity: 2}, {item: Spinach Quiche, quantity: 1}, {item: Custard Tart, quantity: 2}]}}}
      - {user: "Oh, and another sausage roll.", intent: add, expect: {collections: {cart: [{item: Sausage Roll, quantity: 4}, {item: Cornish Pasty, quantity: 2}, {item: Spinach Quiche, quantity: 1}, {item: Custard Tart, quantity: 2}]}}}
      - {user: "shes not coming now so no quiche", intent: remove, expect: {collections: {cart: [{item: Sausage Roll, quantity: 4}, {item: Cornish Pasty, quantity: 2}, {item: Custard Tart, quantity: 2}]}}}
      - {user: "And just the one tart, then.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{item: Sausage Roll, quantity: 4}, {item: Cornish Pasty, quantity: 2}, {item: Custard Tart, quantity: 1}]}}}
  - name: Afternoon tea
    turns:
      - bot: {create: [{item: Scone, about: "crumbly, baked daily", price: 2.2}, {item: Macaron, about: "gluten-free meringue shells with ganache", price: 1.9}, {item: Eclair, about: choux filled with cream, price: 3.6}, {item: Shortbread Finger, about: "all-butter biscuit", price: 1.1}]}
      - {user: "What's the difference between the macarons and the eclairs?", intent: ask_about, expect: {meant: [{item: Macaron}, {item: Eclair}]}}
      - {user: "I'd love 6 pistachio macarons.", intent: add, entities: {flavour: pistachio, quantity: 6}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 6}]}}}
      - {user: "Same again in raspberry.", intent: add, entities: {flavour: raspberry}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 6}, {item: Macaron, flavour: raspberry, quantity: 6}]}}}
      - {user: "Eight scones too, please.", intent: add, entities: {quantity: 8}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 6}, {item: Macaron, flavour: raspberry, quantity: 6}, {item: Scone, quantity: 8}]}}}
      - {user: "Could you put one of the macaron flavours up to 10?", intent: change, entities: {quantity: 10}, expect: {status: ambiguous}}
      - {user: "The pistachio.", intent: change, entities: {flavour: pistachio}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 10}, {item: Macaron, flavour: raspberry, quantity: 6}, {item: Scone, quantity: 8}]}}}
      - {user: "forgot to say the scones shoud be cheese", intent: change, entities: {flavour: cheese}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 10}, {item: Macaron, flavour: raspberry, quantity: 6}, {item: Scone, flavour: cheese, quantity: 8}]}}}
      - {user: "Two fewer of the raspberry, I think.", intent: remove, entities: {flavour: raspberry, quantity: 2}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 10}, {item: Macaron, flavour: raspberry, quantity: 4}, {item: Scone, flavour: cheese, quantity: 8}]}}}
      - {user: "Let's round it off with a couple of coffee éclairs.", intent: add, entities: {flavour: coffee, quantity: 2}, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 10}, {item: Macaron, flavour: raspberry, quantity: 4}, {item: Scone, flavour: cheese, quantity: 8}, {item: Eclair, flavour: coffee, quantity: 2}]}}}
      - {user: "Mum is going to be thrilled, she's been on about this for weeks x", intent: chitchat, expect: {collections: {cart: [{item: Macaron, flavour: pistachio, quantity: 10}, {item: Macaron, flavour: raspberry, quantity: 4}, {item: Scone, flavour: cheese, quantity: 8}, {item: Eclair, flavour: coffee, quantity: 2}]}}}
  - name: Holiday pies
    turns:
      - bot: {create: [{item: Fruit Pie, about: "lattice top, choice of filling", price: 18}, {item: Pecan Pie, about: "sticky, with maple syrup", price: 24}, {item: New York Cheesecake, about: "baked, on a graham cracker crust", price: 28}, {item: Cornbread, about: baked in a skillet, price: 9}]}
      - {user: "I'm kind of leaning toward the cheesecake", intent: select, expect: {meant: [{item: New York Cheesecake}]}}
      - {user: "Yeah, put it on my order.", intent: add, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}]}}}
      - {user: "I also need two fruit pies, one apple and one cherry.", intent: add, entities: {flavour: [apple, cherry], quantity: [2, 1]}, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}, {item: Fruit Pie, flavour: apple, quantity: 1}, {item: Fruit Pie, flavour: cherry, quantity: 1}]}}}
      - {user: "The apple needs to be a large.", intent: change, entities: {flavour: apple, size: large}, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}, {item: Fruit Pie, flavour: apple, size: large, quantity: 1}, {item: Fruit Pie, flavour: cherry, quantity: 1}]}}}
      - {user: "add a pecan my father in law will never let me hear the end of it otherwise", intent: add, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}, {item: Fruit Pie, flavour: apple, size: large, quantity: 1}, {item: Fruit Pie, flavour: cherry, quantity: 1}, {item: Pecan Pie, quantity: 1}]}}}
      - {user: "Hmm, that's too much dessert. Take one of the pies off.", intent: remove, entities: {quantity: 1}, expect: {status: ambiguous}}
      - {user: "cherry", intent: remove, entities: {flavour: cherry}, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}, {item: Fruit Pie, flavour: apple, size: large, quantity: 1}, {item: Pecan Pie, quantity: 1}]}}}
      - {user: "Can I get 2 cornbreads?", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: New York Cheesecake, quantity: 1}, {item: Fruit Pie, flavour: apple, size: large, quantity: 1}, {item: Pecan Pie, quantity: 1}, {item: Cornbread, quantity: 2}]}}}
      - {user: "I'm over budget, so drop the most expensive thing.", intent: remove, expect: {collections: {cart: [{item: Fruit Pie, flavour: apple, size: large, quantity: 1}, {item: Pecan Pie, quantity: 1}, {item: Cornbread, quantity: 2}]}}}
  - name: "A cafe's order"
    turns:
      - bot: {create: [{item: Bagel, about: boiled and baked, price: 1.2}, {item: Brioche Bun, about: "glossy, for burgers", price: 0.9}, {item: Focaccia Tray, about: rosemary and sea salt, price: 14}, {item: Danish Pastry, about: with a fruit centre, price: 2.3}, {item: Pain au Chocolat, about: flaky and buttery, price: 2.4}]}
      - {user: "Order for the Corner Cafe: 24 sesame bagels.", intent: add, entities: {flavour: sesame, quantity: 24}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 24}]}}}
      - {user: "brioche x40", intent: add, entities: {quantity: 40}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 24}, {item: Brioche Bun, quantity: 40}]}}}
      - {user: "sorry 30 not 40", intent: change, entities: {quantity: [30, 40]}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 24}, {item: Brioche Bun, quantity: 30}]}}}
      - {user: "Ten each of the Danish and the pain au chocolat.", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 24}, {item: Brioche Bun, quantity: 30}, {item: Danish Pastry, quantity: 10}, {item: Pain au Chocolat, quantity: 10}]}}}
      - {user: "We'll need another 6 bagels on top of that.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 30}, {item: Brioche Bun, quantity: 30}, {item: Danish Pastry, quantity: 10}, {item: Pain au Chocolat, quantity: 10}]}}}
      - {user: "Apricot for the danishes, please.", intent: change, entities: {flavour: apricot}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 30}, {item: Brioche Bun, quantity: 30}, {item: Danish Pastry, flavour: apricot, quantity: 10}, {item: Pain au Chocolat, quantity: 10}]}}}
      - {user: "put the pretzels up to 20", intent: change, entities: {quantity: 20}, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 30}, {item: Brioche Bun, quantity: 30}, {item: Danish Pastry, flavour: apricot, quantity: 10}, {item: Pain au Chocolat, quantity: 10}]}}}
      - {user: "Chef says burgers are off the menu tomorrow, so cancel the buns.", intent: remove, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 30}, {item: Danish Pastry, flavour: apricot, quantity: 10}, {item: Pain au Chocolat, quantity: 10}]}}}
      - {user: "Double the pain au chocolat, we sold out by nine today.", intent: change, expect: {collections: {cart: [{item: Bagel, flavour: sesame, quantity: 30}, {item: Danish Pastry, flavour: apricot, quantity: 10}, {item: Pain au Chocolat, quantity: 20}]}}}
  - name: Late night and undecided
    turns:
      - bot: {create: [{item: Cookie, about: "thick, gooey in the middle", price: 2}, {item: Brownie, about: dark and fudgy, price: 3.5}, {item: Blondie, about: brown butter and fudge pieces, price: 3.25}]}
      - {user: "heyyy u guys still taking orders", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "whats the cheapest one like", intent: ask_about, expect: {meant: [{item: Cookie}]}}
      - {user: "k gimme 4 oatmeal", intent: add, entities: {flavour: oatmeal, quantity: 4}, expect: {collections: {cart: [{item: Cookie, flavour: oatmeal, quantity: 4}]}}}
      - {user: "n a browine", intent: add, expect: {collections: {cart: [{item: Cookie, flavour: oatmeal, quantity: 4}, {item: Brownie, quantity: 1}]}}}
      - {user: "wait no scratch that", intent: remove, expect: {collections: {cart: [{item: Cookie, flavour: oatmeal, quantity: 4}]}}}
      - {user: "3 blondies pls", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Cookie, flavour: oatmeal, quantity: 4}, {item: Blondie, quantity: 3}]}}}
      - {user: "can the cookies be peanut butter and make it 6", intent: change, entities: {flavour: peanut butter, quantity: 6}, expect: {collections: {cart: [{item: Cookie, flavour: peanut butter, quantity: 6}, {item: Blondie, quantity: 3}]}}}
      - {user: "just checked my bank lol clear the whole thing", intent: remove, expect: {collections: {cart: []}}}
      - {user: "ok fine ONE brownie", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Brownie, quantity: 1}]}}}
  - name: "Christmas pre-order"
    turns:
      - bot: {create: [{item: Mince Pie, about: shortcrust with brandied fruit, price: 1.5}, {item: Stollen, about: German loaf with marzipan, price: 12}, {item: Yule Log, about: rolled sponge with ganache, price: 22}, {item: Gingerbread Man, about: "hand-iced biscuit", price: 2}]}
      - {user: "Could I have a look at the panettone?", intent: select, expect: {status: no_match}}
      - {user: "Shame. Put me down for the German one, then.", intent: add, expect: {collections: {cart: [{item: Stollen, quantity: 1}]}}}
      - {user: "Two dozen mince pies for the carol singers.", intent: add, entities: {quantity: 24}, expect: {collections: {cart: [{item: Stollen, quantity: 1}, {item: Mince Pie, quantity: 24}]}}}
      - {user: "I have 3 grandchildren, so a gingerbread man for each of them.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Stollen, quantity: 1}, {item: Mince Pie, quantity: 24}, {item: Gingerbread Man, quantity: 3}]}}}
      - {user: "How many people does the log feed?", intent: ask_about, expect: {meant: [{item: Yule Log}]}}
      - {user: "Go on then, a medium.", intent: add, entities: {size: medium}, expect: {collections: {cart: [{item: Stollen, quantity: 1}, {item: Mince Pie, quantity: 24}, {item: Gingerbread Man, quantity: 3}, {item: Yule Log, size: medium, quantity: 1}]}}}
      - {user: "18 mince pies will do actualy", intent: change, entities: {quantity: 18}, expect: {collections: {cart: [{item: Stollen, quantity: 1}, {item: Mince Pie, quantity: 18}, {item: Gingerbread Man, quantity: 3}, {item: Yule Log, size: medium, quantity: 1}]}}}
      - {user: "Please take off the stollen and the gingerbread, my neighbour has offered to bake those.", intent: remove, expect: {collections: {cart: [{item: Mince Pie, quantity: 18}, {item: Yule Log, size: medium, quantity: 1}]}}}
      - {user: "Merry Christmas to you all!", intent: chitchat, expect: {collections: {cart: [{item: Mince Pie, quantity: 18}, {item: Yule Log, size: medium, quantity: 1}]}}}
  - name: Cakes for a fundraiser
    turns:
      - bot: {create: [{item: Carrot Cake, about: walnuts and cream cheese frosting, price: 20}, {item: Victoria Sponge, about: jam and fresh cream, price: 17}, {item: Swiss Roll, about: "light rolled sponge, choice of filling", price: 9}, {item: Banana Bread, about: "dairy-free loaf", price: 8}]}
      - {user: "Hello, I want order one big carrot cake for school event please", intent: add, entities: {size: big, quantity: 1}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 1}]}}}
      - {user: "Also one small of the same, for my home.", intent: add, entities: {size: small, quantity: 1}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 1}, {item: Carrot Cake, size: small, quantity: 1}]}}}
      - {user: "The dairy-free one, I take three.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 1}, {item: Carrot Cake, size: small, quantity: 1}, {item: Banana Bread, quantity: 3}]}}}
      - {user: "The big cake, please change to 2 pieces", intent: change, entities: {size: big, quantity: 2}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 2}, {item: Carrot Cake, size: small, quantity: 1}, {item: Banana Bread, quantity: 3}]}}}
      - {user: "i want also 1 kilo baklava", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 2}, {item: Carrot Cake, size: small, quantity: 1}, {item: Banana Bread, quantity: 3}]}}}
      - {user: "Then no Victoria sponge, but add a lemon swiss roll.", intent: add, entities: {flavour: lemon}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 2}, {item: Carrot Cake, size: small, quantity: 1}, {item: Banana Bread, quantity: 3}, {item: Swiss Roll, flavour: lemon, quantity: 1}]}}}
      - {user: "The small one I don't need anymore.", intent: remove, entities: {size: small}, expect: {collections: {cart: [{item: Carrot Cake, size: big, quantity: 2}, {item: Banana Bread, quantity: 3}, {item: Swiss Roll, flavour: lemon, quantity: 1}]}}}
      - {user: "Sorry, teacher says no nuts are allowed. Delete everything except the swiss roll.", intent: remove, expect: {collections: {cart: [{item: Swiss Roll, flavour: lemon, quantity: 1}]}}}
