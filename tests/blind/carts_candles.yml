# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_candles.yml
conversations:
  - name: "housewarming present"
    turns:
      - bot: {create: [{product: Hearth Jar Candle, about: "soy wax in glass with a wooden wick, burns 50 hours", price: 24}, {product: Wanderer Tin, about: "small travel candle with a lid", price: 9}, {product: Stillwater Reed Diffuser, about: "flame-free, lasts three months", price: 32}]}
      - {user: "Hello! My sister has just moved house and I'm after a little something for her.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Does the one with the wooden wick crackle?", intent: ask_about, expect: {meant: [{product: Hearth Jar Candle}]}}
      - {user: "Lovely, I'll take one in fig.", intent: add, entities: {quantity: 1, scent: fig}, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: fig, quantity: 1}]}}}
      - {user: "and 2 of the tins in vanilla", intent: add, entities: {quantity: 2, scent: vanilla}, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: fig, quantity: 1}, {product: Wanderer Tin, scent: vanilla, quantity: 2}]}}}
      - {user: "Actually, make that three.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: fig, quantity: 1}, {product: Wanderer Tin, scent: vanilla, quantity: 3}]}}}
      - {user: "Just remembered she can't stand fig. Could the jar be sandalwood?", intent: change, entities: {scent: [fig, sandalwood]}, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: sandalwood, quantity: 1}, {product: Wanderer Tin, scent: vanilla, quantity: 3}]}}}
      - {user: "can u add a greetings card aswell", intent: add, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: sandalwood, quantity: 1}, {product: Wanderer Tin, scent: vanilla, quantity: 3}]}}}
      - {user: "No matter. Add the diffuser, in lavender please.", intent: add, entities: {scent: lavender}, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: sandalwood, quantity: 1}, {product: Wanderer Tin, scent: vanilla, quantity: 3}, {product: Stillwater Reed Diffuser, scent: lavender, quantity: 1}]}}}
      - {user: "That's getting pricey, so take the tins back out.", intent: remove, expect: {collections: {cart: [{product: Hearth Jar Candle, scent: sandalwood, quantity: 1}, {product: Stillwater Reed Diffuser, scent: lavender, quantity: 1}]}}}
  - name: "wedding tables"
    turns:
      - bot: {create: [{product: Chapel Taper, about: "hand-dipped dinner candle, 25 cm", price: 3}, {product: Abbey Pillar, about: "chunky unscented candle, burns 70 hours", price: 14}, {product: Glimmer Votive, about: "short candle in a frosted cup", price: 4}]}
      - {user: "I need 24 ivory tapers for a wedding reception.", intent: add, entities: {quantity: 24, colour: ivory}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}]}}}
      - {user: "Plus twelve in green.", intent: add, entities: {quantity: 12, colour: green}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Chapel Taper, colour: green, quantity: 12}]}}}
      - {user: "6 white pillers too pls", intent: add, entities: {quantity: 6, colour: white}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Chapel Taper, colour: green, quantity: 12}, {product: Abbey Pillar, colour: white, quantity: 6}]}}}
      - {user: "Can you change the tapers to 18?", intent: change, entities: {quantity: 18}, expect: {status: ambiguous}}
      - {user: "The green ones.", intent: change, entities: {colour: green}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Chapel Taper, colour: green, quantity: 18}, {product: Abbey Pillar, colour: white, quantity: 6}]}}}
      - bot: {create: [{product: Regent Candlestick, about: "solid brass, holds one dinner candle", price: 16}, {product: Ballroom Candelabra, about: "five arms, polished nickel", price: 65}]}
      - {user: "How tall is the five-armed one?", intent: ask_about, expect: {meant: [{product: Ballroom Candelabra}]}}
      - {user: "We'll have two, for the top table.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Chapel Taper, colour: green, quantity: 18}, {product: Abbey Pillar, colour: white, quantity: 6}, {product: Ballroom Candelabra, quantity: 2}]}}}
      - {user: "The pillars should be ivory as well, so it all matches.", intent: change, entities: {colour: ivory}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Chapel Taper, colour: green, quantity: 18}, {product: Abbey Pillar, colour: ivory, quantity: 6}, {product: Ballroom Candelabra, quantity: 2}]}}}
      - {user: "ugh my mother in law has just rung and apparently green is unlucky at a wedding?? so lose the green ones", intent: remove, entities: {colour: green}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 24}, {product: Abbey Pillar, colour: ivory, quantity: 6}, {product: Ballroom Candelabra, quantity: 2}]}}}
      - {user: "Add another 10 ivory tapers to make up for it.", intent: add, entities: {quantity: 10, colour: ivory}, expect: {collections: {cart: [{product: Chapel Taper, colour: ivory, quantity: 34}, {product: Abbey Pillar, colour: ivory, quantity: 6}, {product: Ballroom Candelabra, quantity: 2}]}}}
  - name: "no flames in a rented flat"
    turns:
      - bot: {create: [{product: Daybreak Room Spray, about: "100 ml pump bottle", price: 13}, {product: Willow Reed Diffuser, about: "oil and eight rattan sticks", price: 27}, {product: Wardrobe Sachet, about: "scented pouch for drawers", price: 5}, {product: Halo Mister, about: "electric, plugs in by USB, has a timer", price: 44}]}
      - {user: "show me the electric one", intent: select, expect: {meant: [{product: Halo Mister}]}}
      - {user: "Is it noisy at night?", intent: ask_about, expect: {meant: [{product: Halo Mister}]}}
      - {user: "Okay, put it in my basket.", intent: add, expect: {collections: {cart: [{product: Halo Mister, quantity: 1}]}}}
      - {user: "4 lavendar sachets", intent: add, entities: {quantity: 4, scent: lavender}, expect: {collections: {cart: [{product: Halo Mister, quantity: 1}, {product: Wardrobe Sachet, scent: lavender, quantity: 4}]}}}
      - {user: "I'd also like a lemon spray for the kitchen.", intent: add, entities: {scent: lemon}, expect: {collections: {cart: [{product: Halo Mister, quantity: 1}, {product: Wardrobe Sachet, scent: lavender, quantity: 4}, {product: Daybreak Room Spray, scent: lemon, quantity: 1}]}}}
      - {user: "Take one of the sachets off, I've only got three drawers.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{product: Halo Mister, quantity: 1}, {product: Wardrobe Sachet, scent: lavender, quantity: 3}, {product: Daybreak Room Spray, scent: lemon, quantity: 1}]}}}
      - {user: "Make the spray grapefruit instead.", intent: change, entities: {scent: grapefruit}, expect: {collections: {cart: [{product: Halo Mister, quantity: 1}, {product: Wardrobe Sachet, scent: lavender, quantity: 3}, {product: Daybreak Room Spray, scent: grapefruit, quantity: 1}]}}}
      - {user: "Please remove the most expensive thing in my basket.", intent: remove, expect: {collections: {cart: [{product: Wardrobe Sachet, scent: lavender, quantity: 3}, {product: Daybreak Room Spray, scent: grapefruit, quantity: 1}]}}}
      - {user: "the one with the sticks, is it ok round cats? mine knocks evrything over", intent: ask_about, expect: {meant: [{product: Willow Reed Diffuser}]}}
  - name: "lanterns for the patio"
    turns:
      - bot: {create: [{product: Harbour Lantern, about: "large, steel and glass, with a rope handle", price: 38}, {product: Souk Lantern, about: "small, pierced metal, for hanging", price: 19}, {product: Patio Bucket Candle, about: "three wicks, keeps mosquitoes away", price: 15}, {product: Tealight Box, about: "fifty unscented four-hour lights", price: 7}]}
      - {user: "Add a lantern, please.", intent: add, expect: {status: ambiguous}}
      - {user: "The small hanging one.", intent: add, expect: {collections: {cart: [{product: Souk Lantern, quantity: 1}]}}}
      - {user: "Can I have it in black?", intent: change, entities: {colour: black}, expect: {collections: {cart: [{product: Souk Lantern, colour: black, quantity: 1}]}}}
      - {user: "Do the tealights fit inside?", intent: ask_about, expect: {meant: [{product: Tealight Box}]}}
      - {user: "Good, two boxes then.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Souk Lantern, colour: black, quantity: 1}, {product: Tealight Box, quantity: 2}]}}}
      - {user: "we got eaten alive last august, my husband looked like a dartboard, so give me 3 of the mosquito ones", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Souk Lantern, colour: black, quantity: 1}, {product: Tealight Box, quantity: 2}, {product: Patio Bucket Candle, quantity: 3}]}}}
      - {user: "Do you have solar fairy lights?", intent: ask_about, expect: {status: no_match}}
      - {user: "Put the lantern up to four.", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Souk Lantern, colour: black, quantity: 4}, {product: Tealight Box, quantity: 2}, {product: Patio Bucket Candle, quantity: 3}]}}}
      - {user: "One box of tealights will be enough, come to think of it.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{product: Souk Lantern, colour: black, quantity: 4}, {product: Tealight Box, quantity: 1}, {product: Patio Bucket Candle, quantity: 3}]}}}
  - name: "wax melts in a hurry"
    turns:
      - bot: {create: [{product: Snap Bar, about: "wax melt that breaks into six pieces", price: 4}, {product: Pebble Burner, about: "ceramic, heated by a tealight", price: 12}, {product: Glow Warmer, about: "electric hot plate for melts", price: 26}]}
      - {user: "3 snap bars cherry", intent: add, entities: {quantity: 3, scent: cherry}, expect: {collections: {cart: [{product: Snap Bar, scent: cherry, quantity: 3}]}}}
      - {user: "n 2 coconut", intent: add, entities: {quantity: 2, scent: coconut}, expect: {collections: {cart: [{product: Snap Bar, scent: cherry, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 2}]}}}
      - {user: "grey burner x1", intent: add, entities: {quantity: 1, colour: grey}, expect: {collections: {cart: [{product: Snap Bar, scent: cherry, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 2}, {product: Pebble Burner, colour: grey, quantity: 1}]}}}
      - {user: "no wait pink", intent: change, entities: {colour: pink}, expect: {collections: {cart: [{product: Snap Bar, scent: cherry, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 2}, {product: Pebble Burner, colour: pink, quantity: 1}]}}}
      - {user: "swap the cherry for mango", intent: change, entities: {scent: [cherry, mango]}, expect: {collections: {cart: [{product: Snap Bar, scent: mango, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 2}, {product: Pebble Burner, colour: pink, quantity: 1}]}}}
      - {user: "one more coconut", intent: add, entities: {quantity: 1, scent: coconut}, expect: {collections: {cart: [{product: Snap Bar, scent: mango, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 3}, {product: Pebble Burner, colour: pink, quantity: 1}]}}}
      - {user: "remvoe the burner my mum has a spare", intent: remove, expect: {collections: {cart: [{product: Snap Bar, scent: mango, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 3}]}}}
      - {user: "thx thats me done", intent: chitchat, expect: {collections: {cart: [{product: Snap Bar, scent: mango, quantity: 3}, {product: Snap Bar, scent: coconut, quantity: 3}]}}}
  - name: "Christmas shopping"
    turns:
      - bot: {create: [{product: Advent Candle, about: "numbered from 1 to 24", price: 10}, {product: Yule Bowl, about: "three wicks in a stoneware dish", price: 36}, {product: Starlight Holder, about: "star-shaped glass for a tealight", price: 6}, {product: Angel Carousel, about: "spinning metal chimes", price: 18}]}
      - {user: "The spinning one is my favourite of these.", intent: select, expect: {meant: [{product: Angel Carousel}]}}
      - {user: "My gran had one just like it on her sideboard, this really takes me back", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Go on, add it in gold.", intent: add, entities: {colour: gold}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}]}}}
      - {user: "Two red Advent Candles as well, please.", intent: add, entities: {quantity: 2, colour: red}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Advent Candle, colour: red, quantity: 2}]}}}
      - {user: "I'd like the Yule Bowl in green, with the cinnamon scent.", intent: add, entities: {scent: cinnamon, colour: green}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Advent Candle, colour: red, quantity: 2}, {product: Yule Bowl, scent: cinnamon, colour: green, quantity: 1}]}}}
      - {user: "and half a dozen of the litle stars", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Advent Candle, colour: red, quantity: 2}, {product: Yule Bowl, scent: cinnamon, colour: green, quantity: 1}, {product: Starlight Holder, quantity: 6}]}}}
      - {user: "Keep the bowl green but change its scent to pine.", intent: change, entities: {scent: pine, colour: green}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Advent Candle, colour: red, quantity: 2}, {product: Yule Bowl, scent: pine, colour: green, quantity: 1}, {product: Starlight Holder, quantity: 6}]}}}
      - {user: "how much r ur door wreaths", intent: ask_about, expect: {status: no_match}}
      - {user: "Two fewer stars, please.", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Advent Candle, colour: red, quantity: 2}, {product: Yule Bowl, scent: pine, colour: green, quantity: 1}, {product: Starlight Holder, quantity: 4}]}}}
      - {user: "We're away for half of December, so forget the advent ones.", intent: remove, expect: {collections: {cart: [{product: Angel Carousel, colour: gold, quantity: 1}, {product: Yule Bowl, scent: pine, colour: green, quantity: 1}, {product: Starlight Holder, quantity: 4}]}}}
  - name: "restocking a yoga studio"
    turns:
      - bot: {create: [{product: Temple Incense Sticks, about: "pack of twenty, hand-rolled", price: 6}, {product: Temple Incense Cones, about: "pack of twelve, short burn", price: 5}, {product: Lotus Ash Tray, about: "soapstone dish", price: 11}, {product: Balance Essential Oil, about: "10 ml dropper bottle", price: 9}]}
      - {user: "Which gives off less smoke, the sticks or the cones?", intent: ask_about, expect: {meant: [{product: Temple Incense Sticks}, {product: Temple Incense Cones}]}}
      - {user: "Five packs of the sticks in sandalwood, please.", intent: add, entities: {quantity: 5, scent: sandalwood}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 5}]}}}
      - {user: "And two of the cones in the same scent.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 5}, {product: Temple Incense Cones, scent: sandalwood, quantity: 2}]}}}
      - {user: "Add a eucalyptus oil and a peppermint one.", intent: add, entities: {scent: [eucalyptus, peppermint]}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 5}, {product: Temple Incense Cones, scent: sandalwood, quantity: 2}, {product: Balance Essential Oil, scent: eucalyptus, quantity: 1}, {product: Balance Essential Oil, scent: peppermint, quantity: 1}]}}}
      - {user: "Take the oil out.", intent: remove, expect: {status: ambiguous}}
      - {user: "the pepermint", intent: remove, entities: {scent: peppermint}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 5}, {product: Temple Incense Cones, scent: sandalwood, quantity: 2}, {product: Balance Essential Oil, scent: eucalyptus, quantity: 1}]}}}
      - {user: "Could the cones be patchouli rather than sandalwood?", intent: change, entities: {scent: [patchouli, sandalwood]}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 5}, {product: Temple Incense Cones, scent: patchouli, quantity: 2}, {product: Balance Essential Oil, scent: eucalyptus, quantity: 1}]}}}
      - {user: "id like to see the singing bowls", intent: select, expect: {status: no_match}}
      - {user: "We've added evening classes, so I need eight of the sticks in total.", intent: change, entities: {quantity: 8}, expect: {collections: {cart: [{product: Temple Incense Sticks, scent: sandalwood, quantity: 8}, {product: Temple Incense Cones, scent: patchouli, quantity: 2}, {product: Balance Essential Oil, scent: eucalyptus, quantity: 1}]}}}
  - name: "starting over on a budget"
    turns:
      - bot: {create: [{product: Atelier Mini, about: "70 g scented candle", price: 12}, {product: Atelier Classic, about: "220 g scented candle", price: 29}, {product: Atelier Grand, about: "600 g scented candle with three wicks", price: 68}]}
      - {user: "Let's have a look at the biggest.", intent: select, expect: {meant: [{product: Atelier Grand}]}}
      - {user: "I'll buy it in oud.", intent: add, entities: {scent: oud}, expect: {collections: {cart: [{product: Atelier Grand, scent: oud, quantity: 1}]}}}
      - {user: "hmm the middle one looks nice too lemme see that", intent: select, expect: {meant: [{product: Atelier Classic}]}}
      - {user: "oh god just looked at my bank balance lol. empty the whole basket", intent: remove, expect: {collections: {cart: []}}}
      - {user: "How many hours do you get out of the cheapest one?", intent: ask_about, expect: {meant: [{product: Atelier Mini}]}}
      - {user: "Fine, two of those in bergamot.", intent: add, entities: {quantity: 2, scent: bergamot}, expect: {collections: {cart: [{product: Atelier Mini, scent: bergamot, quantity: 2}]}}}
      - {user: "payday cant come soon enough honestly", intent: chitchat, expect: {collections: {cart: [{product: Atelier Mini, scent: bergamot, quantity: 2}]}}}
      - {user: "Change them to rose, and make it three.", intent: change, entities: {quantity: 3, scent: rose}, expect: {collections: {cart: [{product: Atelier Mini, scent: rose, quantity: 3}]}}}
      - {user: "Much more sensible. Thanks for your patience!", intent: chitchat, expect: {collections: {cart: [{product: Atelier Mini, scent: rose, quantity: 3}]}}}
  - name: "dressing the mantelpiece"
    turns:
      - bot: {create: [{product: Nordic Hurricane, about: "tall glass cylinder for a pillar candle", price: 28}, {product: Loop Candlestick, about: "curved ceramic holder", price: 17}, {product: Manor Wall Sconce, about: "cast iron, screws included", price: 34}, {product: Twist Candle, about: "spiral dinner candle", price: 4}]}
      - {user: "A pair of the Loop candlesticks in blue, please.", intent: add, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{product: Loop Candlestick, colour: blue, quantity: 2}]}}}
      - {user: "four yelow twists to go in them", intent: add, entities: {quantity: 4, colour: yellow}, expect: {collections: {cart: [{product: Loop Candlestick, colour: blue, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}]}}}
      - {user: "Is the sconce OK on a plasterboard wall?", intent: ask_about, expect: {meant: [{product: Manor Wall Sconce}]}}
      - {user: "Hmm, too much bother. I'll take the tall glass one.", intent: add, expect: {collections: {cart: [{product: Loop Candlestick, colour: blue, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}, {product: Nordic Hurricane, quantity: 1}]}}}
      - {user: "Make the blue ones white.", intent: change, entities: {colour: [blue, white]}, expect: {collections: {cart: [{product: Loop Candlestick, colour: white, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}, {product: Nordic Hurricane, quantity: 1}]}}}
      - bot: {create: [{product: Bell Snuffer, about: "long handle, puts flames out cleanly", price: 11}, {product: Wick Trimmer, about: "angled steel scissors", price: 13}, {product: Apothecary Matches, about: "extra long, in a corked bottle", price: 8}]}
      - {user: "Add the snuffer and the matches.", intent: add, expect: {collections: {cart: [{product: Loop Candlestick, colour: white, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}, {product: Nordic Hurricane, quantity: 1}, {product: Bell Snuffer, quantity: 1}, {product: Apothecary Matches, quantity: 1}]}}}
      - {user: "I don't need the hurricane after all, there's no room for it.", intent: remove, expect: {collections: {cart: [{product: Loop Candlestick, colour: white, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}, {product: Bell Snuffer, quantity: 1}, {product: Apothecary Matches, quantity: 1}]}}}
      - {user: "take the mirror off my order", intent: remove, expect: {collections: {cart: [{product: Loop Candlestick, colour: white, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}, {product: Bell Snuffer, quantity: 1}, {product: Apothecary Matches, quantity: 1}]}}}
      - {user: "Remove everything except the candlesticks and the twist candles.", intent: remove, expect: {collections: {cart: [{product: Loop Candlestick, colour: white, quantity: 2}, {product: Twist Candle, colour: yellow, quantity: 4}]}}}
  - name: "birthday party"
    turns:
      - bot: {create: [{product: Skinny Cake Candles, about: "pack of sixteen", price: 3}, {product: Ice Fountain, about: "indoor sparkler for a cake", price: 5}, {product: Floating Flower, about: "candle for a bowl of water", price: 2}, {product: Flicker LED Pillar, about: "battery powered, no flame", price: 12}]}
      - {user: "hiya its my daughters 16th on saturday and ive left it all to the last minute as usual", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "One pack of the first one, in pink.", intent: add, entities: {quantity: 1, colour: pink}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: pink, quantity: 1}]}}}
      - {user: "Throw in a couple of the sparkler things.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: pink, quantity: 1}, {product: Ice Fountain, quantity: 2}]}}}
      - {user: "Can I get ten floating ones in white?", intent: add, entities: {quantity: 10, colour: white}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: pink, quantity: 1}, {product: Ice Fountain, quantity: 2}, {product: Floating Flower, colour: white, quantity: 10}]}}}
      - {user: "shes reading over my shoulder and says pink is for babies, purple please", intent: change, entities: {colour: [pink, purple]}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: purple, quantity: 1}, {product: Ice Fountain, quantity: 2}, {product: Floating Flower, colour: white, quantity: 10}]}}}
      - {user: "20 helium baloons", intent: add, entities: {quantity: 20}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: purple, quantity: 1}, {product: Ice Fountain, quantity: 2}, {product: Floating Flower, colour: white, quantity: 10}]}}}
      - {user: "The hall doesn't allow sparklers, so those will have to go.", intent: remove, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: purple, quantity: 1}, {product: Floating Flower, colour: white, quantity: 10}]}}}
      - {user: "Ten is too many for the bowl. Cut it to six.", intent: change, entities: {quantity: [10, 6]}, expect: {collections: {cart: [{product: Skinny Cake Candles, colour: purple, quantity: 1}, {product: Floating Flower, colour: white, quantity: 6}]}}}
      - {user: "do the batery ones come with batteries", intent: ask_about, expect: {meant: [{product: Flicker LED Pillar}]}}
  - name: "guest house order"
    turns:
      - bot: {create: [{product: Coast Diffuser, about: "200 ml glass bottle with reeds", price: 25}, {product: Coast Refill, about: "500 ml top-up for the diffuser", price: 20}, {product: Slumber Pillow Mist, about: "light spray for bed linen", price: 10}, {product: Hive Candle, about: "rolled pure beeswax", price: 8}]}
      - {user: "Good morning. I run a small guest house and the pillow mist interests me most.", intent: select, expect: {meant: [{product: Slumber Pillow Mist}]}}
      - {user: "Please put five on the order, in chamomile.", intent: add, entities: {quantity: 5, scent: chamomile}, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 5}]}}}
      - {user: "Three diffusers in sea salt, too.", intent: add, entities: {quantity: 3, scent: sea salt}, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 5}, {product: Coast Diffuser, scent: sea salt, quantity: 3}]}}}
      - {user: "and a refil, sea salt again", intent: add, entities: {scent: sea salt}, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 5}, {product: Coast Diffuser, scent: sea salt, quantity: 3}, {product: Coast Refill, scent: sea salt, quantity: 1}]}}}
      - {user: "Sorry, I miscounted the rooms. The mists should be seven.", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 7}, {product: Coast Diffuser, scent: sea salt, quantity: 3}, {product: Coast Refill, scent: sea salt, quantity: 1}]}}}
      - {user: "Would you switch both the diffusers and the refill to cedar?", intent: change, entities: {scent: cedar}, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 7}, {product: Coast Diffuser, scent: cedar, quantity: 3}, {product: Coast Refill, scent: cedar, quantity: 1}]}}}
      - {user: "I'll have a beeswax one for myself while I'm at it.", intent: add, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 7}, {product: Coast Diffuser, scent: cedar, quantity: 3}, {product: Coast Refill, scent: cedar, quantity: 1}, {product: Hive Candle, quantity: 1}]}}}
      - {user: "No, scratch that last one, I have a cupboard full.", intent: remove, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 7}, {product: Coast Diffuser, scent: cedar, quantity: 3}, {product: Coast Refill, scent: cedar, quantity: 1}]}}}
      - {user: "Double the diffusers and that will be everything.", intent: change, expect: {collections: {cart: [{product: Slumber Pillow Mist, scent: chamomile, quantity: 7}, {product: Coast Diffuser, scent: cedar, quantity: 6}, {product: Coast Refill, scent: cedar, quantity: 1}]}}}
