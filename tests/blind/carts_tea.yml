# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_tea.yml
conversations:
  - name: beans for the month
    turns:
      - bot: {create: [{item: Ethiopia Yirgacheffe, notes: "light roast, jasmine and lemon", price: 12.5}, {item: Colombia Huila, notes: "medium roast, caramel and red apple", price: 10}, {item: Sumatra Mandheling, notes: "dark roast, earthy and full", price: 11}, {item: Nightcap Decaf, notes: "Swiss water process, cocoa", price: 9.5}]}
      - {user: "Two bags of the Colombia Huila, whole bean, please.", intent: add, entities: {quantity: 2, grind: whole bean}, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 2}]}}}
      - {user: "And one Yirgacheffe ground for filter.", intent: add, entities: {quantity: 1, grind: filter}, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 2}, {item: Ethiopia Yirgacheffe, grind: filter, quantity: 1}]}}}
      - {user: "Make the Colombian three.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 3}, {item: Ethiopia Yirgacheffe, grind: filter, quantity: 1}]}}}
      - {user: "How is the decaf processed?", intent: ask_about, expect: {meant: [{item: Nightcap Decaf}]}}
      - {user: "Good, add a bag of that.", intent: add, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 3}, {item: Ethiopia Yirgacheffe, grind: filter, quantity: 1}, {item: Nightcap Decaf, quantity: 1}]}}}
      - {user: "oh it's for my mother in law and she hasn't got a grinder, so that one needs to be cafetiere", intent: change, entities: {grind: cafetiere}, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 3}, {item: Ethiopia Yirgacheffe, grind: filter, quantity: 1}, {item: Nightcap Decaf, grind: cafetiere, quantity: 1}]}}}
      - {user: "Add some Jamaican Blue Mountain too.", intent: add, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 3}, {item: Ethiopia Yirgacheffe, grind: filter, quantity: 1}, {item: Nightcap Decaf, grind: cafetiere, quantity: 1}]}}}
      - {user: "Take the Ethiopian out.", intent: remove, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 3}, {item: Nightcap Decaf, grind: cafetiere, quantity: 1}]}}}
      - {user: "One bag fewer of the Huila.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 2}, {item: Nightcap Decaf, grind: cafetiere, quantity: 1}]}}}
      - {user: "That's everything, thank you.", intent: chitchat, expect: {collections: {cart: [{item: Colombia Huila, grind: whole bean, quantity: 2}, {item: Nightcap Decaf, grind: cafetiere, quantity: 1}]}}}
  - name: black tea from a phone
    turns:
      - bot: {create: [{item: Assam Gold, notes: "malty, takes milk well", price: 6}, {item: Darjeeling First Flush, notes: "light, muscatel", price: 11}, {item: Earl Grey, notes: "with bergamot oil", price: 5.5}, {item: Lapsang Souchong, notes: "smoked over pine", price: 7}, {item: Ceylon Uva, notes: "brisk, good iced", price: 6.5}]}
      - {user: "earl gray 250g pls", intent: add, entities: {size: 250g}, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 1}]}}}
      - {user: "n 2 of the asam", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 1}, {item: Assam Gold, quantity: 2}]}}}
      - {user: "Make those 100g", intent: change, entities: {size: 100g}, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 1}, {item: Assam Gold, size: 100g, quantity: 2}]}}}
      - {user: "I'll try the smoked one as well", intent: add, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 1}, {item: Assam Gold, size: 100g, quantity: 2}, {item: Lapsang Souchong, quantity: 1}]}}}
      - {user: "nah scrap that, flatmate says it smells like a bonfire", intent: remove, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 1}, {item: Assam Gold, size: 100g, quantity: 2}]}}}
      - {user: "Another Earl Grey, same size", intent: add, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 2}, {item: Assam Gold, size: 100g, quantity: 2}]}}}
      - {user: "Swap the Assam for the Ceylon", intent: change, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 2}, {item: Ceylon Uva, size: 100g, quantity: 2}]}}}
      - {user: "chuck in sum shortbread", intent: add, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 2}, {item: Ceylon Uva, size: 100g, quantity: 2}]}}}
      - {user: "Just one Ceylon is enough", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{item: Earl Grey, size: 250g, quantity: 2}, {item: Ceylon Uva, size: 100g, quantity: 1}]}}}
  - name: a cafe restocks
    turns:
      - bot: {create: [{item: Foundry Blend, notes: "house coffee, chocolate and hazelnut", price: 24}, {item: Brazil Santos, notes: "nutty, low acidity", price: 21}, {item: Kenya Peaberry, notes: "blackcurrant, bright", price: 32}]}
      - {user: "We need six 1kg bags of Foundry Blend.", intent: add, entities: {quantity: 6, size: 1kg}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}]}}}
      - {user: "Plus four 250g bags of the same for the retail shelf.", intent: add, entities: {quantity: 4, size: 250g}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}, {item: Foundry Blend, size: 250g, quantity: 4}]}}}
      - {user: "Put the 1kg ones up to eight.", intent: change, entities: {size: 1kg, quantity: 8}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 8}, {item: Foundry Blend, size: 250g, quantity: 4}]}}}
      - {user: "Add two Santos and three Peaberry.", intent: add, entities: {quantity: [2, 3]}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 8}, {item: Foundry Blend, size: 250g, quantity: 4}, {item: Brazil Santos, quantity: 2}, {item: Kenya Peaberry, quantity: 3}]}}}
      - {user: "My barista just found a whole box out the back, so we won't need the 250g bags after all", intent: remove, entities: {size: 250g}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 8}, {item: Brazil Santos, quantity: 2}, {item: Kenya Peaberry, quantity: 3}]}}}
      - {user: "The Brazil and the Kenya should both be 500g.", intent: change, entities: {size: 500g}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 8}, {item: Brazil Santos, size: 500g, quantity: 2}, {item: Kenya Peaberry, size: 500g, quantity: 3}]}}}
      - {user: "12 cartons of oat milk as well", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 8}, {item: Brazil Santos, size: 500g, quantity: 2}, {item: Kenya Peaberry, size: 500g, quantity: 3}]}}}
      - {user: "Take two off the Foundry.", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}, {item: Brazil Santos, size: 500g, quantity: 2}, {item: Kenya Peaberry, size: 500g, quantity: 3}]}}}
      - {user: "Double the Santos.", intent: change, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}, {item: Brazil Santos, size: 500g, quantity: 4}, {item: Kenya Peaberry, size: 500g, quantity: 3}]}}}
      - {user: "loose the peabery, over budget", intent: remove, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}, {item: Brazil Santos, size: 500g, quantity: 4}]}}}
      - {user: "Great, speak next month.", intent: chitchat, expect: {collections: {cart: [{item: Foundry Blend, size: 1kg, quantity: 6}, {item: Brazil Santos, size: 500g, quantity: 4}]}}}
  - name: herbal teas for the evening
    turns:
      - bot: {create: [{item: Chamomile Flowers, notes: "whole blossoms, for bedtime", price: 4.5}, {item: Peppermint Leaf, notes: "cooling, for after dinner", price: 4}, {item: Vanilla Rooibos, notes: "South African red bush", price: 5}, {item: Lemon and Ginger, notes: "warming and spicy", price: 5.5}]}
      - {user: "I'd like one of each, please.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Chamomile Flowers, quantity: 1}, {item: Peppermint Leaf, quantity: 1}, {item: Vanilla Rooibos, quantity: 1}, {item: Lemon and Ginger, quantity: 1}]}}}
      - {user: "Oh dear, I forgot the doctor told me to stay off mint because of my heartburn. Would you take that one away?", intent: remove, expect: {collections: {cart: [{item: Chamomile Flowers, quantity: 1}, {item: Vanilla Rooibos, quantity: 1}, {item: Lemon and Ginger, quantity: 1}]}}}
      - {user: "Could I have three of the chamomile rather than one?", intent: change, entities: {quantity: [3, 1]}, expect: {collections: {cart: [{item: Chamomile Flowers, quantity: 3}, {item: Vanilla Rooibos, quantity: 1}, {item: Lemon and Ginger, quantity: 1}]}}}
      - {user: "All of them in the 100g size, please.", intent: change, entities: {size: 100g}, expect: {collections: {cart: [{item: Chamomile Flowers, size: 100g, quantity: 3}, {item: Vanilla Rooibos, size: 100g, quantity: 1}, {item: Lemon and Ginger, size: 100g, quantity: 1}]}}}
      - {user: "How much is your nettle tea?", intent: ask_about, expect: {status: no_match}}
      - {user: "Then I'll have one more of the lemon and ginger.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: Chamomile Flowers, size: 100g, quantity: 3}, {item: Vanilla Rooibos, size: 100g, quantity: 1}, {item: Lemon and Ginger, size: 100g, quantity: 2}]}}}
      - {user: "Keep the chamomile, but remove the red bush.", intent: remove, expect: {collections: {cart: [{item: Chamomile Flowers, size: 100g, quantity: 3}, {item: Lemon and Ginger, size: 100g, quantity: 2}]}}}
      - {user: "Change the ginger one to 250g.", intent: change, entities: {size: 250g}, expect: {collections: {cart: [{item: Chamomile Flowers, size: 100g, quantity: 3}, {item: Lemon and Ginger, size: 250g, quantity: 2}]}}}
  - name: green tea and something to brew it in
    turns:
      - bot: {create: [{item: Uji Sencha, notes: "steamed Japanese green tea, grassy", price: 9}, {item: Dragon Well, notes: "pan-fired Chinese green tea, chestnut", price: 13}, {item: Jasmine Pearls, notes: "hand-rolled and scented", price: 14}, {item: Genmaicha, notes: "with toasted rice", price: 7}, {item: Ceremonial Matcha, notes: "stone-milled powder", price: 26}]}
      - {user: "Add the second one.", intent: add, expect: {collections: {cart: [{item: Dragon Well, quantity: 1}]}}}
      - {user: "Sorry, I meant the third.", intent: change, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}]}}}
      - {user: "Two packs of the one with toasted rice.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}]}}}
      - {user: "go on then, the macha too, its payday", intent: add, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Ceremonial Matcha, quantity: 1}]}}}
      - bot: {create: [{item: Bamboo Whisk, notes: "80 prongs", price: 12}, {item: Glass Teapot, notes: "600 ml, with infuser", price: 22}, {item: Cast Iron Teapot, notes: "900 ml, enamelled inside", price: 45}, {item: Washi Caddy, notes: "airtight storage tin", price: 8}]}
      - {user: "I'll need the whisk.", intent: add, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Ceremonial Matcha, quantity: 1}, {item: Bamboo Whisk, quantity: 1}]}}}
      - {user: "Can the teapot go in the dishwasher?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The glass one.", intent: select, expect: {meant: [{item: Glass Teapot}]}}
      - {user: "OK, put it in the basket.", intent: add, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Ceremonial Matcha, quantity: 1}, {item: Bamboo Whisk, quantity: 1}, {item: Glass Teapot, quantity: 1}]}}}
      - {user: "who am i kidding, i'll never get up early enough to make it. matcha and whisk out please", intent: remove, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Glass Teapot, quantity: 1}]}}}
      - {user: "I'll have the cast iron teapot instead of the glass.", intent: change, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Cast Iron Teapot, quantity: 1}]}}}
      - {user: "And a couple of caddies.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 1}, {item: Genmaicha, quantity: 2}, {item: Cast Iron Teapot, quantity: 1}, {item: Washi Caddy, quantity: 2}]}}}
      - {user: "make the jasmin 2 aswell", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Jasmine Pearls, quantity: 2}, {item: Genmaicha, quantity: 2}, {item: Cast Iron Teapot, quantity: 1}, {item: Washi Caddy, quantity: 2}]}}}
  - name: two grinds in one house
    turns:
      - bot: {create: [{item: Guatemala Antigua, notes: "cocoa and orange", price: 11}, {item: Monsoon Malabar, notes: "Indian, spicy and heavy", price: 10.5}, {item: Old Brown Java, notes: "aged, woody", price: 12}, {item: Costa Rica Tarrazu, notes: "honey process, sweet", price: 13}]}
      - {user: "Two Antigua for espresso and one for filter, please.", intent: add, entities: {quantity: [2, 1], grind: [espresso, filter]}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: espresso, quantity: 2}, {item: Guatemala Antigua, grind: filter, quantity: 1}]}}}
      - {user: "Change the filter one to whole bean.", intent: change, entities: {grind: [filter, whole bean]}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: espresso, quantity: 2}, {item: Guatemala Antigua, grind: whole bean, quantity: 1}]}}}
      - {user: "My husband has gone on about Malabar ever since our trip to Kerala, so a bag of that, espresso grind", intent: add, entities: {grind: espresso}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: espresso, quantity: 2}, {item: Guatemala Antigua, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 1}]}}}
      - {user: "Remove the espresso Antigua.", intent: remove, entities: {grind: espresso}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 1}]}}}
      - {user: "Two more of the Malabar.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 3}]}}}
      - {user: "Can one of those three be cafetiere?", intent: change, entities: {quantity: [1, 3], grind: cafetiere}, expect: {collections: {cart: [{item: Guatemala Antigua, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 2}, {item: Monsoon Malabar, grind: cafetiere, quantity: 1}]}}}
      - {user: "take off the pods if i put any in", intent: remove, expect: {collections: {cart: [{item: Guatemala Antigua, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 2}, {item: Monsoon Malabar, grind: cafetiere, quantity: 1}]}}}
      - {user: "Replace the Guatemala with the Costa Rica, still whole bean.", intent: change, entities: {grind: whole bean}, expect: {collections: {cart: [{item: Costa Rica Tarrazu, grind: whole bean, quantity: 1}, {item: Monsoon Malabar, grind: espresso, quantity: 2}, {item: Monsoon Malabar, grind: cafetiere, quantity: 1}]}}}
      - {user: "ugh now he says hes giving up caffeine. take all the malabar off", intent: remove, expect: {collections: {cart: [{item: Costa Rica Tarrazu, grind: whole bean, quantity: 1}]}}}
      - {user: "Make mine two bags, then.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Costa Rica Tarrazu, grind: whole bean, quantity: 2}]}}}
  - name: presents for colleagues
    turns:
      - bot: {create: [{item: Tea Explorer Box, notes: "eight loose leaf samples", price: 24}, {item: Roaster's Trio, notes: "three single origin coffees", price: 28}, {item: Chai Kit, notes: "whole spices and a strainer", price: 16}]}
      - {user: "Five of the cheapest one, please.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{item: Chai Kit, quantity: 5}]}}}
      - {user: "Forgot the two new starters, how embarrassing. Make it seven", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{item: Chai Kit, quantity: 7}]}}}
      - {user: "Add a Roaster's Trio for my manager.", intent: add, expect: {collections: {cart: [{item: Chai Kit, quantity: 7}, {item: Roaster's Trio, quantity: 1}]}}}
      - {user: "and a £20 gift voucher", intent: add, expect: {collections: {cart: [{item: Chai Kit, quantity: 7}, {item: Roaster's Trio, quantity: 1}]}}}
      - {user: "Clear the basket, I'm going to start again.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "Four Explorer boxes and four chai kits.", intent: add, entities: {quantity: [4, 4]}, expect: {collections: {cart: [{item: Tea Explorer Box, quantity: 4}, {item: Chai Kit, quantity: 4}]}}}
      - {user: "Change that to five boxes and three kits.", intent: change, entities: {quantity: [5, 3]}, expect: {collections: {cart: [{item: Tea Explorer Box, quantity: 5}, {item: Chai Kit, quantity: 3}]}}}
  - name: an oolong drinker dithers
    turns:
      - bot: {create: [{item: Iron Goddess Oolong, notes: "floral, lightly oxidised", price: 12}, {item: Milk Oolong, notes: "creamy, from Taiwan", price: 10}, {item: Big Red Robe, notes: "charcoal roasted rock tea", price: 18}, {item: Silver Needle, notes: "white tea, buds only", price: 20}, {item: Ripe Pu-erh, notes: "fermented, 2016 harvest", price: 15}, {item: Golden Monkey, notes: "black tea, honeyed", price: 11}]}
      - {user: "How do the Iron Goddess and the Milk Oolong compare?", intent: ask_about, expect: {meant: [{item: Iron Goddess Oolong}, {item: Milk Oolong}]}}
      - {user: "I'll take both, 50g each.", intent: add, entities: {size: 50g}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Milk Oolong, size: 50g, quantity: 1}]}}}
      - {user: "100g of the puerh", intent: add, entities: {size: 100g}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Milk Oolong, size: 50g, quantity: 1}, {item: Ripe Pu-erh, size: 100g, quantity: 1}]}}}
      - {user: "Actually, 250g.", intent: change, entities: {size: 250g}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Milk Oolong, size: 50g, quantity: 1}, {item: Ripe Pu-erh, size: 250g, quantity: 1}]}}}
      - {user: "I don't want the creamy one after all.", intent: remove, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Ripe Pu-erh, size: 250g, quantity: 1}]}}}
      - {user: "Silver Needle is lovely but too dear for every day, so I'll have Golden Monkey, two packs", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Ripe Pu-erh, size: 250g, quantity: 1}, {item: Golden Monkey, quantity: 2}]}}}
      - {user: "Could you swap the pu-erh for a Keemun?", intent: change, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}, {item: Ripe Pu-erh, size: 250g, quantity: 1}, {item: Golden Monkey, quantity: 2}]}}}
      - {user: "Remove everything except the Iron Goddess.", intent: remove, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 50g, quantity: 1}]}}}
      - {user: "Make that two packs of 100g.", intent: change, entities: {quantity: 2, size: 100g}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 100g, quantity: 2}]}}}
      - {user: "Add 50g of Big Red Robe.", intent: add, entities: {size: 50g}, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 100g, quantity: 2}, {item: Big Red Robe, size: 50g, quantity: 1}]}}}
      - {user: "sory for all the faffing lol", intent: chitchat, expect: {collections: {cart: [{item: Iron Goddess Oolong, size: 100g, quantity: 2}, {item: Big Red Robe, size: 50g, quantity: 1}]}}}
  - name: a first brewing kit
    turns:
      - bot: {create: [{item: Ceramic Dripper, notes: "pour-over cone", price: 19}, {item: Paper Filters, notes: "box of 100, unbleached", price: 5}, {item: Moka Pot, notes: "stovetop, aluminium", price: 27}, {item: Gooseneck Kettle, notes: "electric, temperature control", price: 65}]}
      - {user: "The dripper and two boxes of filters, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Ceramic Dripper, quantity: 1}, {item: Paper Filters, quantity: 2}]}}}
      - {user: "Add the kettle.", intent: add, expect: {collections: {cart: [{item: Ceramic Dripper, quantity: 1}, {item: Paper Filters, quantity: 2}, {item: Gooseneck Kettle, quantity: 1}]}}}
      - {user: "i need digital scales too", intent: add, expect: {collections: {cart: [{item: Ceramic Dripper, quantity: 1}, {item: Paper Filters, quantity: 2}, {item: Gooseneck Kettle, quantity: 1}]}}}
      - {user: "Take out the most expensive thing.", intent: remove, expect: {collections: {cart: [{item: Ceramic Dripper, quantity: 1}, {item: Paper Filters, quantity: 2}]}}}
      - bot: {create: [{item: Early Bird, notes: "mild breakfast coffee", price: 8}, {item: Rwanda Huye, notes: "fruity, raspberry and cane sugar", price: 12}, {item: Napoli Roast, notes: "very dark, with robusta", price: 9}]}
      - {user: "A 250g bag of the fruity one, filter grind.", intent: add, entities: {size: 250g, grind: filter}, expect: {collections: {cart: [{item: Ceramic Dripper, quantity: 1}, {item: Paper Filters, quantity: 2}, {item: Rwanda Huye, size: 250g, grind: filter, quantity: 1}]}}}
      - {user: "Change the dripper to the moka pot.", intent: change, expect: {collections: {cart: [{item: Moka Pot, quantity: 1}, {item: Paper Filters, quantity: 2}, {item: Rwanda Huye, size: 250g, grind: filter, quantity: 1}]}}}
      - {user: "guess i wont be needing the papers then", intent: remove, expect: {collections: {cart: [{item: Moka Pot, quantity: 1}, {item: Rwanda Huye, size: 250g, grind: filter, quantity: 1}]}}}
      - {user: "And the Rwanda should be espresso, not filter.", intent: change, entities: {grind: [espresso, filter]}, expect: {collections: {cart: [{item: Moka Pot, quantity: 1}, {item: Rwanda Huye, size: 250g, grind: espresso, quantity: 1}]}}}
      - {user: "Napoli x2", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Moka Pot, quantity: 1}, {item: Rwanda Huye, size: 250g, grind: espresso, quantity: 1}, {item: Napoli Roast, quantity: 2}]}}}
      - {user: "Drop one of them.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{item: Moka Pot, quantity: 1}, {item: Rwanda Huye, size: 250g, grind: espresso, quantity: 1}, {item: Napoli Roast, quantity: 1}]}}}
  - name: supplies for a guest house
    turns:
      - bot: {create: [{item: English Breakfast, notes: "box of 80 tea bags", price: 6}, {item: Irish Breakfast, notes: "extra strong, box of 80 tea bags", price: 6.5}, {item: Berry Hibiscus, notes: "fruit infusion, no caffeine", price: 5}, {item: Drinking Chocolate, notes: "tin of dark flakes", price: 8}, {item: Lounge Coffee, notes: "smooth medium roast", price: 9}]}
      - {user: "Good afternoon!", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "A dozen boxes of English Breakfast, please.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{item: English Breakfast, quantity: 12}]}}}
      - {user: "And three of the Irish.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: English Breakfast, quantity: 12}, {item: Irish Breakfast, quantity: 3}]}}}
      - {user: "We've got a walking club in all next week and they drink us dry, so 4 of the coffee, ground for cafetiere", intent: add, entities: {quantity: 4, grind: cafetiere}, expect: {collections: {cart: [{item: English Breakfast, quantity: 12}, {item: Irish Breakfast, quantity: 3}, {item: Lounge Coffee, grind: cafetiere, quantity: 4}]}}}
      - {user: "Reduce the English from 12 to 10.", intent: change, entities: {quantity: [12, 10]}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Irish Breakfast, quantity: 3}, {item: Lounge Coffee, grind: cafetiere, quantity: 4}]}}}
      - {user: "Add two tins of the last but one.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Irish Breakfast, quantity: 3}, {item: Lounge Coffee, grind: cafetiere, quantity: 4}, {item: Drinking Chocolate, quantity: 2}]}}}
      - {user: "500 sugar sachets", intent: add, entities: {quantity: 500}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Irish Breakfast, quantity: 3}, {item: Lounge Coffee, grind: cafetiere, quantity: 4}, {item: Drinking Chocolate, quantity: 2}]}}}
      - {user: "No Irish after all.", intent: remove, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Lounge Coffee, grind: cafetiere, quantity: 4}, {item: Drinking Chocolate, quantity: 2}]}}}
      - {user: "cofee in the 1kg bags plz", intent: change, entities: {size: 1kg}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Lounge Coffee, grind: cafetiere, size: 1kg, quantity: 4}, {item: Drinking Chocolate, quantity: 2}]}}}
      - {user: "In that case two will do.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Lounge Coffee, grind: cafetiere, size: 1kg, quantity: 2}, {item: Drinking Chocolate, quantity: 2}]}}}
      - {user: "Instead of the hot chocolate, give me five of the hibiscus.", intent: change, entities: {quantity: 5}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Lounge Coffee, grind: cafetiere, size: 1kg, quantity: 2}, {item: Berry Hibiscus, quantity: 5}]}}}
      - {user: "Please put the Irish Breakfast back, just one box.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{item: English Breakfast, quantity: 10}, {item: Lounge Coffee, grind: cafetiere, size: 1kg, quantity: 2}, {item: Berry Hibiscus, quantity: 5}, {item: Irish Breakfast, quantity: 1}]}}}
