# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_greengrocer.yml
conversations:
  - name: fruit bowl for the week
    turns:
      - bot: {create: [{product: Cox Apples, about: "Kent grown, sold singly", price: 0.45}, {product: Conference Pears, about: "sweet and juicy, sold singly", price: 0.5}, {product: Bananas, about: "Fairtrade, sold singly", price: 0.25}, {product: Clementines, about: "easy to peel, 600 g net", price: 2.2}]}
      - {user: "Six Cox apples, please.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Cox Apples, quantity: 6}]}}}
      - {user: "And four ripe bananas.", intent: add, entities: {quantity: 4, ripeness: ripe}, expect: {collections: {cart: [{product: Cox Apples, quantity: 6}, {product: Bananas, ripeness: ripe, quantity: 4}]}}}
      - {user: "Are the clementines easy to peel?", intent: ask_about, expect: {meant: [{product: Clementines}]}}
      - {user: "Good, two nets then, my youngest gets through them like sweets", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Cox Apples, quantity: 6}, {product: Bananas, ripeness: ripe, quantity: 4}, {product: Clementines, quantity: 2}]}}}
      - {user: "Make the apples eight.", intent: change, entities: {quantity: 8}, expect: {collections: {cart: [{product: Cox Apples, quantity: 8}, {product: Bananas, ripeness: ripe, quantity: 4}, {product: Clementines, quantity: 2}]}}}
      - {user: "Add a pineapple too.", intent: add, expect: {collections: {cart: [{product: Cox Apples, quantity: 8}, {product: Bananas, ripeness: ripe, quantity: 4}, {product: Clementines, quantity: 2}]}}}
      - {user: "Could the bananas be firm instead?", intent: change, entities: {ripeness: firm}, expect: {collections: {cart: [{product: Cox Apples, quantity: 8}, {product: Bananas, ripeness: firm, quantity: 4}, {product: Clementines, quantity: 2}]}}}
      - {user: "Take one net of clementines off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Cox Apples, quantity: 8}, {product: Bananas, ripeness: firm, quantity: 4}, {product: Clementines, quantity: 1}]}}}
      - {user: "Swap the apples for pears.", intent: change, expect: {collections: {cart: [{product: Conference Pears, quantity: 8}, {product: Bananas, ripeness: firm, quantity: 4}, {product: Clementines, quantity: 1}]}}}
      - {user: "That's everything, thank you.", intent: chitchat, expect: {collections: {cart: [{product: Conference Pears, quantity: 8}, {product: Bananas, ripeness: firm, quantity: 4}, {product: Clementines, quantity: 1}]}}}

  - name: fajita night
    turns:
      - bot: {create: [{product: Bell Pepper, about: "glasshouse grown, sold singly", price: 0.8}, {product: Hass Avocado, about: "creamy, from Peru", price: 1.2}, {product: Lime, about: unwaxed, price: 0.35}, {product: Coriander, about: "fresh cut, by the bunch", price: 0.9}, {product: Spanish Onion, about: mild and sweet, price: 0.55}]}
      - {user: "2 red peppers and 1 yellow", intent: add, entities: {quantity: [2, 1], colour: [red, yellow]}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: yellow, quantity: 1}]}}}
      - {user: "3 ripe avacados pls", intent: add, entities: {quantity: 3, ripeness: ripe}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: yellow, quantity: 1}, {product: Hass Avocado, ripeness: ripe, quantity: 3}]}}}
      - {user: "Change the yellow pepper to green", intent: change, entities: {colour: [yellow, green]}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: green, quantity: 1}, {product: Hass Avocado, ripeness: ripe, quantity: 3}]}}}
      - {user: "Add a lime and a bunch of coriander", intent: add, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: green, quantity: 1}, {product: Hass Avocado, ripeness: ripe, quantity: 3}, {product: Lime, quantity: 1}, {product: Coriander, quantity: 1}]}}}
      - {user: "oh wait, Priya's coming and she says coriander tastes of soap, so lose that", intent: remove, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: green, quantity: 1}, {product: Hass Avocado, ripeness: ripe, quantity: 3}, {product: Lime, quantity: 1}]}}}
      - {user: "Two more limes", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Bell Pepper, colour: green, quantity: 1}, {product: Hass Avocado, ripeness: ripe, quantity: 3}, {product: Lime, quantity: 3}]}}}
      - {user: "do u sell tortillas", intent: ask_about, expect: {status: no_match}}
      - {user: "Remove the green one", intent: remove, entities: {colour: green}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 2}, {product: Hass Avocado, ripeness: ripe, quantity: 3}, {product: Lime, quantity: 3}]}}}
      - {user: "Make it four peppers and two avocados", intent: change, entities: {quantity: [4, 2]}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 4}, {product: Hass Avocado, ripeness: ripe, quantity: 2}, {product: Lime, quantity: 3}]}}}
      - {user: "I also need a large onion", intent: add, entities: {size: large}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 4}, {product: Hass Avocado, ripeness: ripe, quantity: 2}, {product: Lime, quantity: 3}, {product: Spanish Onion, size: large, quantity: 1}]}}}
      - {user: "Actually two of those", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{product: Bell Pepper, colour: red, quantity: 4}, {product: Hass Avocado, ripeness: ripe, quantity: 2}, {product: Lime, quantity: 3}, {product: Spanish Onion, size: large, quantity: 2}]}}}

  - name: Sunday roast
    turns:
      - bot: {create: [{product: Maris Piper Potatoes, about: "floury, for roasting, per kilo", price: 1.3}, {product: Charlotte Potatoes, about: "waxy, for salads, per kilo", price: 1.9}, {product: Bunched Carrots, about: with their tops on, price: 1.4}, {product: Parsnips, about: "sweet after the frost, per kilo", price: 1.7}, {product: Savoy Cabbage, about: from Lincolnshire, price: 1.1}]}
      - {user: "Which are better for roasting, the Maris Pipers or the Charlottes?", intent: ask_about, expect: {meant: [{product: Maris Piper Potatoes}, {product: Charlotte Potatoes}]}}
      - {user: "I will have three kilos of the floury ones.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 3}]}}}
      - {user: "Two bunches of carrots and one kilo of parsnips as well.", intent: add, entities: {quantity: [2, 1]}, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 3}, {product: Bunched Carrots, quantity: 2}, {product: Parsnips, quantity: 1}]}}}
      - {user: "A small Savoy, please.", intent: add, entities: {size: small}, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 3}, {product: Bunched Carrots, quantity: 2}, {product: Parsnips, quantity: 1}, {product: Savoy Cabbage, size: small, quantity: 1}]}}}
      - {user: "My daughter has just rung to say there will be nine of us, so that had better be a large one.", intent: change, entities: {size: large}, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 3}, {product: Bunched Carrots, quantity: 2}, {product: Parsnips, quantity: 1}, {product: Savoy Cabbage, size: large, quantity: 1}]}}}
      - {user: "Please put the potatoes up to four kilos.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 4}, {product: Bunched Carrots, quantity: 2}, {product: Parsnips, quantity: 1}, {product: Savoy Cabbage, size: large, quantity: 1}]}}}
      - {user: "And a stalk of Brussels sprouts.", intent: add, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 4}, {product: Bunched Carrots, quantity: 2}, {product: Parsnips, quantity: 1}, {product: Savoy Cabbage, size: large, quantity: 1}]}}}
      - {user: "Leave the parsnips out, but keep the carrots.", intent: remove, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 4}, {product: Bunched Carrots, quantity: 2}, {product: Savoy Cabbage, size: large, quantity: 1}]}}}
      - {user: "Another bunch of carrots, please.", intent: add, expect: {collections: {cart: [{product: Maris Piper Potatoes, quantity: 4}, {product: Bunched Carrots, quantity: 3}, {product: Savoy Cabbage, size: large, quantity: 1}]}}}

  - name: berries in a hurry
    turns:
      - bot: {create: [{product: Strawberries, about: 400 g punnet, price: 3}, {product: Raspberries, about: "Scottish, 200 g punnet", price: 2.6}, {product: Blueberries, about: 150 g punnet, price: 2}, {product: Cherries, about: 500 g bag, price: 4.8}]}
      - {user: "strawbs x3", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Strawberries, quantity: 3}]}}}
      - {user: "Add the last one too", intent: add, expect: {collections: {cart: [{product: Strawberries, quantity: 3}, {product: Cherries, quantity: 1}]}}}
      - {user: "n 2 rasberries", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Strawberries, quantity: 3}, {product: Cherries, quantity: 1}, {product: Raspberries, quantity: 2}]}}}
      - {user: "Sorry, I meant blueberries", intent: change, expect: {collections: {cart: [{product: Strawberries, quantity: 3}, {product: Cherries, quantity: 1}, {product: Blueberries, quantity: 2}]}}}
      - {user: "No cherries after all", intent: remove, expect: {collections: {cart: [{product: Strawberries, quantity: 3}, {product: Blueberries, quantity: 2}]}}}
      - {user: "One less punnet of strawberries", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Strawberries, quantity: 2}, {product: Blueberries, quantity: 2}]}}}
      - {user: "Make it 4 of each", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Strawberries, quantity: 4}, {product: Blueberries, quantity: 4}]}}}

  - name: salad and then herbs
    turns:
      - bot: {create: [{product: Vine Tomatoes, about: "Isle of Wight, pack of five", price: 2.1}, {product: Plum Tomatoes, about: "best for sauce, pack of six", price: 1.8}, {product: Cucumber, about: sold whole, price: 0.9}, {product: Little Gem Lettuce, about: twin pack, price: 1.2}]}
      - {user: "How much are the tomatoes?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The vine ones", intent: select, expect: {meant: [{product: Vine Tomatoes}]}}
      - {user: "I'll take two packs", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Vine Tomatoes, quantity: 2}]}}}
      - {user: "Plus a cucumber and three packs of lettuce", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Vine Tomatoes, quantity: 2}, {product: Cucumber, quantity: 1}, {product: Little Gem Lettuce, quantity: 3}]}}}
      - {user: "didnt see they were twin packs lol, just 1 of the little gems", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Vine Tomatoes, quantity: 2}, {product: Cucumber, quantity: 1}, {product: Little Gem Lettuce, quantity: 1}]}}}
      - bot: {create: [{product: Basil, about: growing in a pot, price: 1.75}, {product: Mint, about: cut bunch, price: 0.85}, {product: Flat Leaf Parsley, about: cut bunch, price: 0.95}]}
      - {user: "Add the first two", intent: add, expect: {collections: {cart: [{product: Vine Tomatoes, quantity: 2}, {product: Cucumber, quantity: 1}, {product: Little Gem Lettuce, quantity: 1}, {product: Basil, quantity: 1}, {product: Mint, quantity: 1}]}}}
      - {user: "some dill aswell", intent: add, expect: {collections: {cart: [{product: Vine Tomatoes, quantity: 2}, {product: Cucumber, quantity: 1}, {product: Little Gem Lettuce, quantity: 1}, {product: Basil, quantity: 1}, {product: Mint, quantity: 1}]}}}
      - {user: "Can I have plum tomatoes instead of the vine ones?", intent: change, expect: {collections: {cart: [{product: Plum Tomatoes, quantity: 2}, {product: Cucumber, quantity: 1}, {product: Little Gem Lettuce, quantity: 1}, {product: Basil, quantity: 1}, {product: Mint, quantity: 1}]}}}
      - {user: "Take out the cucumber and the lettuce", intent: remove, expect: {collections: {cart: [{product: Plum Tomatoes, quantity: 2}, {product: Basil, quantity: 1}, {product: Mint, quantity: 1}]}}}
      - {user: "Replace the mint with parsley", intent: change, expect: {collections: {cart: [{product: Plum Tomatoes, quantity: 2}, {product: Basil, quantity: 1}, {product: Flat Leaf Parsley, quantity: 1}]}}}
      - {user: "I'm going to do a big batch of sauce for the freezer, so double the tomatoes", intent: change, expect: {collections: {cart: [{product: Plum Tomatoes, quantity: 4}, {product: Basil, quantity: 1}, {product: Flat Leaf Parsley, quantity: 1}]}}}
      - {user: "Thanks, that'll do", intent: chitchat, expect: {collections: {cart: [{product: Plum Tomatoes, quantity: 4}, {product: Basil, quantity: 1}, {product: Flat Leaf Parsley, quantity: 1}]}}}

  - name: juice bar order
    turns:
      - bot: {create: [{product: Valencia Oranges, about: "for juicing, crate of 48", price: 16}, {product: Root Ginger, about: 1 kg bag, price: 5.5}, {product: Celery, about: by the head, price: 0.95}, {product: Raw Beetroot, about: 5 kg sack, price: 6}, {product: Curly Kale, about: 500 g bag, price: 2.4}, {product: Watermelon, about: "seedless, sold whole", price: 4.5}]}
      - {user: "3 crates of oranges, 10 celery, 2 ginger", intent: add, entities: {quantity: [3, 10, 2]}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 10}, {product: Root Ginger, quantity: 2}]}}}
      - {user: "Add 4 of number 5", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 10}, {product: Root Ginger, quantity: 2}, {product: Curly Kale, quantity: 4}]}}}
      - {user: "Celery should be 12, not 10", intent: change, entities: {quantity: [12, 10]}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Root Ginger, quantity: 2}, {product: Curly Kale, quantity: 4}]}}}
      - {user: "2 trays wheatgrass", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Root Ginger, quantity: 2}, {product: Curly Kale, quantity: 4}]}}}
      - {user: "just found a whole box of ginger behind the beetroot in our cold room, cancel the ginger", intent: remove, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 4}]}}}
      - {user: "Five large watermelons", intent: add, entities: {quantity: 5, size: large}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 4}, {product: Watermelon, size: large, quantity: 5}]}}}
      - {user: "Make two of them small", intent: change, entities: {quantity: 2, size: small}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 4}, {product: Watermelon, size: large, quantity: 3}, {product: Watermelon, size: small, quantity: 2}]}}}
      - {user: "Reduce the kale by 1", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 3}, {product: Watermelon, size: large, quantity: 3}, {product: Watermelon, size: small, quantity: 2}]}}}
      - {user: "scrap all the melons, forcast says rain", intent: remove, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 3}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 3}]}}}
      - {user: "One extra crate of oranges", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Valencia Oranges, quantity: 4}, {product: Celery, quantity: 12}, {product: Curly Kale, quantity: 3}]}}}

  - name: hospital visit
    turns:
      - bot: {create: [{product: Seedless Grapes, about: 500 g punnet, price: 2.5}, {product: Kent Mango, about: "no stringy flesh, sold singly", price: 1.8}, {product: Flat Peaches, about: "from Spain, sold singly", price: 0.6}, {product: Kiwi Fruit, about: sold singly, price: 0.3}]}
      - {user: "Hello! I'm off to see my neighbour in hospital so I'd like a punnet of green grapes to take in", intent: add, entities: {colour: green}, expect: {collections: {cart: [{product: Seedless Grapes, colour: green, quantity: 1}]}}}
      - {user: "The same again in red", intent: add, entities: {colour: red}, expect: {collections: {cart: [{product: Seedless Grapes, colour: green, quantity: 1}, {product: Seedless Grapes, colour: red, quantity: 1}]}}}
      - {user: "Where are the peaches from?", intent: ask_about, expect: {meant: [{product: Flat Peaches}]}}
      - {user: "Half a dozen of those, ripe if possible", intent: add, entities: {quantity: 6, ripeness: ripe}, expect: {collections: {cart: [{product: Seedless Grapes, colour: green, quantity: 1}, {product: Seedless Grapes, colour: red, quantity: 1}, {product: Flat Peaches, ripeness: ripe, quantity: 6}]}}}
      - {user: "Make the red grapes two punnets", intent: change, entities: {colour: red, quantity: 2}, expect: {collections: {cart: [{product: Seedless Grapes, colour: green, quantity: 1}, {product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 6}]}}}
      - {user: "Then I don't need the green", intent: remove, entities: {colour: green}, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 6}]}}}
      - {user: "She had a lovely peach tree once, before they built the extension", intent: chitchat, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 6}]}}}
      - {user: "Can I get two mangoes, one ripe and one firm?", intent: add, entities: {quantity: [2, 1, 1], ripeness: [ripe, firm]}, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 6}, {product: Kent Mango, ripeness: ripe, quantity: 1}, {product: Kent Mango, ripeness: firm, quantity: 1}]}}}
      - {user: "Six peaches is too many, four will do", intent: change, entities: {quantity: [6, 4]}, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 4}, {product: Kent Mango, ripeness: ripe, quantity: 1}, {product: Kent Mango, ripeness: firm, quantity: 1}]}}}
      - {user: "and a bunch of tulips if youve got them", intent: add, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 4}, {product: Kent Mango, ripeness: ripe, quantity: 1}, {product: Kent Mango, ripeness: firm, quantity: 1}]}}}
      - {user: "Put the ripe mango back", intent: remove, entities: {ripeness: ripe}, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 4}, {product: Kent Mango, ripeness: firm, quantity: 1}]}}}
      - {user: "A couple of kiwis to finish", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Seedless Grapes, colour: red, quantity: 2}, {product: Flat Peaches, ripeness: ripe, quantity: 4}, {product: Kent Mango, ripeness: firm, quantity: 1}, {product: Kiwi Fruit, quantity: 2}]}}}

  - name: veg boxes and starting again
    turns:
      - bot: {create: [{product: Seasonal Veg Box, about: whatever is best this week, price: 14}, {product: Fruit Box, about: five kinds of fruit, price: 12}, {product: Soup Kit, about: "leek, swede, carrot and onion", price: 4}]}
      - {user: "I'd like a medium veg box.", intent: add, entities: {size: medium}, expect: {collections: {cart: [{product: Seasonal Veg Box, size: medium, quantity: 1}]}}}
      - {user: "And a small fruit box.", intent: add, entities: {size: small}, expect: {collections: {cart: [{product: Seasonal Veg Box, size: medium, quantity: 1}, {product: Fruit Box, size: small, quantity: 1}]}}}
      - {user: "Make them both large.", intent: change, entities: {size: large}, expect: {collections: {cart: [{product: Seasonal Veg Box, size: large, quantity: 1}, {product: Fruit Box, size: large, quantity: 1}]}}}
      - {user: "chuck in 2 soup kits aswel", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Seasonal Veg Box, size: large, quantity: 1}, {product: Fruit Box, size: large, quantity: 1}, {product: Soup Kit, quantity: 2}]}}}
      - {user: "Hang on, I forgot we're away from Thursday and it'd all go off. Clear the basket.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "I'll just take one of the cheapest.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Soup Kit, quantity: 1}]}}}
      - {user: "Can you change it to a stir fry kit?", intent: change, expect: {collections: {cart: [{product: Soup Kit, quantity: 1}]}}}
      - {user: "OK, swap it for a small veg box then.", intent: change, entities: {size: small}, expect: {collections: {cart: [{product: Seasonal Veg Box, size: small, quantity: 1}]}}}

  - name: pumpkins and mushrooms
    turns:
      - bot: {create: [{product: Carving Pumpkin, about: for lanterns, price: 3}, {product: Butternut Squash, about: good roasted or in soup, price: 1.6}, {product: Sweetcorn, about: on the cob, price: 0.7}, {product: Leeks, about: sold singly, price: 0.6}]}
      - {user: "One large pumpkin and three small ones", intent: add, entities: {quantity: [1, 3], size: [large, small]}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 1}, {product: Carving Pumpkin, size: small, quantity: 3}]}}}
      - {user: "the twins will only fight over it so one more large", intent: add, entities: {quantity: 1, size: large}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 3}]}}}
      - {user: "Take off two of the small ones", intent: remove, entities: {quantity: 2, size: small}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}]}}}
      - {user: "4 corn on the cob", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}, {product: Sweetcorn, quantity: 4}]}}}
      - {user: "No, 6", intent: change, entities: {quantity: 6}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}, {product: Sweetcorn, quantity: 6}]}}}
      - bot: {create: [{product: Chestnut Mushrooms, about: 250 g punnet, price: 1.3}, {product: Oyster Mushrooms, about: 150 g punnet, price: 2.2}, {product: Smoked Garlic, about: by the bulb, price: 1.5}]}
      - {user: "What's the difference between the two kinds of mushroom?", intent: ask_about, expect: {meant: [{product: Chestnut Mushrooms}, {product: Oyster Mushrooms}]}}
      - {user: "2 of the chesnut plz", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}, {product: Sweetcorn, quantity: 6}, {product: Chestnut Mushrooms, quantity: 2}]}}}
      - {user: "Add the squash from the earlier list", intent: add, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}, {product: Sweetcorn, quantity: 6}, {product: Chestnut Mushrooms, quantity: 2}, {product: Butternut Squash, quantity: 1}]}}}
      - {user: "take the toffee apples off", intent: remove, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}, {product: Sweetcorn, quantity: 6}, {product: Chestnut Mushrooms, quantity: 2}, {product: Butternut Squash, quantity: 1}]}}}
      - {user: "Remove everything except the pumpkins", intent: remove, expect: {collections: {cart: [{product: Carving Pumpkin, size: large, quantity: 2}, {product: Carving Pumpkin, size: small, quantity: 1}]}}}

  - name: curry for the flat
    turns:
      - bot: {create: [{product: Aubergine, about: sold singly, price: 1}, {product: Okra, about: 250 g bag, price: 1.6}, {product: Finger Chillies, about: "hot, 50 g bag", price: 0.7}, {product: Baby Spinach, about: "washed, 200 g bag", price: 1.5}, {product: Cauliflower, about: from Cornwall, price: 1.4}]}
      - {user: "Could I get two aubergines?", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Aubergine, quantity: 2}]}}}
      - {user: "A bag of chillies too", intent: add, expect: {collections: {cart: [{product: Aubergine, quantity: 2}, {product: Finger Chillies, quantity: 1}]}}}
      - {user: "Make those green", intent: change, entities: {colour: green}, expect: {collections: {cart: [{product: Aubergine, quantity: 2}, {product: Finger Chillies, colour: green, quantity: 1}]}}}
      - {user: "Two bags each of the okra and the spinach", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Aubergine, quantity: 2}, {product: Finger Chillies, colour: green, quantity: 1}, {product: Okra, quantity: 2}, {product: Baby Spinach, quantity: 2}]}}}
      - {user: "spinach always cooks down to nothing doesnt it, better make that 5", intent: change, entities: {quantity: 5}, expect: {collections: {cart: [{product: Aubergine, quantity: 2}, {product: Finger Chillies, colour: green, quantity: 1}, {product: Okra, quantity: 2}, {product: Baby Spinach, quantity: 5}]}}}
      - {user: "any curry leaves?", intent: ask_about, expect: {status: no_match}}
      - {user: "Instead of the aubergines I'll have one large cauliflower", intent: change, entities: {quantity: 1, size: large}, expect: {collections: {cart: [{product: Cauliflower, size: large, quantity: 1}, {product: Finger Chillies, colour: green, quantity: 1}, {product: Okra, quantity: 2}, {product: Baby Spinach, quantity: 5}]}}}
      - {user: "remvoe the okra", intent: remove, expect: {collections: {cart: [{product: Cauliflower, size: large, quantity: 1}, {product: Finger Chillies, colour: green, quantity: 1}, {product: Baby Spinach, quantity: 5}]}}}
      - {user: "Actually, put one bag of it back in", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Cauliflower, size: large, quantity: 1}, {product: Finger Chillies, colour: green, quantity: 1}, {product: Baby Spinach, quantity: 5}, {product: Okra, quantity: 1}]}}}
      - {user: "For the chillies, red rather than green", intent: change, entities: {colour: [red, green]}, expect: {collections: {cart: [{product: Cauliflower, size: large, quantity: 1}, {product: Finger Chillies, colour: red, quantity: 1}, {product: Baby Spinach, quantity: 5}, {product: Okra, quantity: 1}]}}}
      - {user: "I only need three bags of spinach", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Cauliflower, size: large, quantity: 1}, {product: Finger Chillies, colour: red, quantity: 1}, {product: Baby Spinach, quantity: 3}, {product: Okra, quantity: 1}]}}}
