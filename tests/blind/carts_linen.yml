# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_linen.yml
conversations:
  - name: Towels for a new bathroom
    turns:
      - bot: {create: [{product: Marlow Bath Towel, about: "Egyptian cotton, 700 gsm", price: 24}, {product: Marlow Hand Towel, about: "Egyptian cotton, with a hanging loop", price: 12}, {product: Pebble Bath Mat, about: "tufted, non-slip back", price: 19}, {product: Bamboo Face Cloth, about: "gentle on sensitive skin", price: 4}]}
      - user: "I'd like four bath towels in sage."
        intent: add
        entities: {quantity: 4, colour: sage}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: sage, quantity: 4}]}}
      - user: "And two hand towels in the same colour."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: sage, quantity: 4}, {product: Marlow Hand Towel, colour: sage, quantity: 2}]}}
      - user: "The new tiles are lethal when they're wet, I nearly went flying yesterday, so add the non-slip one in white"
        intent: add
        entities: {colour: white}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: sage, quantity: 4}, {product: Marlow Hand Towel, colour: sage, quantity: 2}, {product: Pebble Bath Mat, colour: white, quantity: 1}]}}
      - user: "Actually, grey would be better."
        intent: change
        entities: {colour: grey}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: sage, quantity: 4}, {product: Marlow Hand Towel, colour: sage, quantity: 2}, {product: Pebble Bath Mat, colour: grey, quantity: 1}]}}
      - user: "Change everything that's sage to navy."
        intent: change
        entities: {colour: [sage, navy]}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: navy, quantity: 4}, {product: Marlow Hand Towel, colour: navy, quantity: 2}, {product: Pebble Bath Mat, colour: grey, quantity: 1}]}}
      - user: "Can you add a shower curtain in white?"
        intent: add
        entities: {colour: white}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: navy, quantity: 4}, {product: Marlow Hand Towel, colour: navy, quantity: 2}, {product: Pebble Bath Mat, colour: grey, quantity: 1}]}}
      - user: "One more hand towel."
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: navy, quantity: 4}, {product: Marlow Hand Towel, colour: navy, quantity: 3}, {product: Pebble Bath Mat, colour: grey, quantity: 1}]}}
      - user: "oh and 6 face cloths whte"
        intent: add
        entities: {quantity: 6, colour: white}
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: navy, quantity: 4}, {product: Marlow Hand Towel, colour: navy, quantity: 3}, {product: Pebble Bath Mat, colour: grey, quantity: 1}, {product: Bamboo Face Cloth, colour: white, quantity: 6}]}}
      - user: "Take the mat out, please."
        intent: remove
        expect: {collections: {cart: [{product: Marlow Bath Towel, colour: navy, quantity: 4}, {product: Marlow Hand Towel, colour: navy, quantity: 3}, {product: Bamboo Face Cloth, colour: white, quantity: 6}]}}

  - name: Dressing a new bed
    turns:
      - bot: {create: [{product: Lisbon Duvet Cover, about: "stonewashed linen", price: 120}, {product: Savile Duvet Cover, about: "silky sateen, 600 thread count", price: 95}, {product: Percale Fitted Sheet, about: "crisp cotton, 35 cm deep", price: 34}, {product: Oxford Pillowcase, about: "cotton with a 5 cm border", price: 11}]}
      - {user: "Can the duvet cover be tumble dried?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The linen one.", intent: select, expect: {meant: [{product: Lisbon Duvet Cover}]}}
      - user: "I'll take it in oatmeal, king size."
        intent: add
        entities: {colour: oatmeal, size: king}
        expect: {collections: {cart: [{product: Lisbon Duvet Cover, colour: oatmeal, size: king, quantity: 1}]}}
      - user: "Two white king fitted sheets as well."
        intent: add
        entities: {quantity: 2, colour: white, size: king}
        expect: {collections: {cart: [{product: Lisbon Duvet Cover, colour: oatmeal, size: king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: king, quantity: 2}]}}
      - user: "He's just been up with the tape measure and it turns out I was wrong, both of those need to be super king"
        intent: change
        entities: {size: super king}
        expect: {collections: {cart: [{product: Lisbon Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 2}]}}
      - user: "Four pillowcases, two white and two oatmeal."
        intent: add
        entities: {quantity: [4, 2, 2], colour: [white, oatmeal]}
        expect: {collections: {cart: [{product: Lisbon Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 2}, {product: Oxford Pillowcase, colour: white, quantity: 2}, {product: Oxford Pillowcase, colour: oatmeal, quantity: 2}]}}
      - user: "Swap the Lisbon for the Savile, same colour and size."
        intent: change
        expect: {collections: {cart: [{product: Savile Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 2}, {product: Oxford Pillowcase, colour: white, quantity: 2}, {product: Oxford Pillowcase, colour: oatmeal, quantity: 2}]}}
      - user: "Remove the white pillowcases."
        intent: remove
        entities: {colour: white}
        expect: {collections: {cart: [{product: Savile Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 2}, {product: Oxford Pillowcase, colour: oatmeal, quantity: 2}]}}
      - user: "i need a valance too"
        intent: add
        expect: {collections: {cart: [{product: Savile Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 2}, {product: Oxford Pillowcase, colour: oatmeal, quantity: 2}]}}
      - user: "One sheet will do."
        intent: change
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Savile Duvet Cover, colour: oatmeal, size: super king, quantity: 1}, {product: Percale Fitted Sheet, colour: white, size: super king, quantity: 1}, {product: Oxford Pillowcase, colour: oatmeal, quantity: 2}]}}

  - name: Restocking a guest house
    turns:
      - bot: {create: [{product: Hotel Flat Sheet, about: "polycotton, washes at 90 degrees", price: 15}, {product: Housewife Pillowcase, about: "plain edge, easy iron", price: 4}, {product: Quilted Mattress Protector, about: "waterproof, elastic skirt", price: 22}]}
      - user: "Flat sheets: 10 double and 6 single."
        intent: add
        entities: {quantity: [10, 6], size: [double, single]}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 10}, {product: Hotel Flat Sheet, size: single, quantity: 6}]}}
      - user: "Two dozen pillowcases."
        intent: add
        entities: {quantity: 24}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 10}, {product: Hotel Flat Sheet, size: single, quantity: 6}, {product: Housewife Pillowcase, quantity: 24}]}}
      - user: "Put the doubles up to 12."
        intent: change
        entities: {size: double, quantity: 12}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Hotel Flat Sheet, size: single, quantity: 6}, {product: Housewife Pillowcase, quantity: 24}]}}
      - user: "We're turning room 3 into an office over the winter so you can scrap the singles"
        intent: remove
        entities: {size: single}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 24}]}}
      - user: "5 matress protecters double"
        intent: add
        entities: {quantity: 5, size: double}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 24}, {product: Quilted Mattress Protector, size: double, quantity: 5}]}}
      - user: "Knock four off the pillowcases."
        intent: remove
        entities: {quantity: 4}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Quilted Mattress Protector, size: double, quantity: 5}]}}
      - bot: {create: [{product: Spa Bath Sheet, about: "oversized towel, 100 by 170 cm", price: 18}, {product: Guest Towel, about: "small, 40 by 60 cm", price: 5}, {product: Waffle Robe, about: "lightweight, one size", price: 32}, {product: Terry Slippers, about: "washable, open toe", price: 6}]}
      - user: "Eight of the first one in white."
        intent: add
        entities: {quantity: 8, colour: white}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Quilted Mattress Protector, size: double, quantity: 5}, {product: Spa Bath Sheet, colour: white, quantity: 8}]}}
      - user: "Robes and slippers, four of each."
        intent: add
        entities: {quantity: 4}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Quilted Mattress Protector, size: double, quantity: 5}, {product: Spa Bath Sheet, colour: white, quantity: 8}, {product: Waffle Robe, quantity: 4}, {product: Terry Slippers, quantity: 4}]}}
      - user: "and 50 of those little soaps if you do them"
        intent: add
        entities: {quantity: 50}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Quilted Mattress Protector, size: double, quantity: 5}, {product: Spa Bath Sheet, colour: white, quantity: 8}, {product: Waffle Robe, quantity: 4}, {product: Terry Slippers, quantity: 4}]}}
      - user: "Delete the protectors and the slippers."
        intent: remove
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Spa Bath Sheet, colour: white, quantity: 8}, {product: Waffle Robe, quantity: 4}]}}
      - user: "Guests will wipe their fake tan on anything, honestly. Better make the bath sheets charcoal."
        intent: change
        entities: {colour: charcoal}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, size: double, quantity: 12}, {product: Housewife Pillowcase, quantity: 20}, {product: Spa Bath Sheet, colour: charcoal, quantity: 8}, {product: Waffle Robe, quantity: 4}]}}
      - user: "The flat sheets and pillowcases should be in ivory."
        intent: change
        entities: {colour: ivory}
        expect: {collections: {cart: [{product: Hotel Flat Sheet, colour: ivory, size: double, quantity: 12}, {product: Housewife Pillowcase, colour: ivory, quantity: 20}, {product: Spa Bath Sheet, colour: charcoal, quantity: 8}, {product: Waffle Robe, quantity: 4}]}}

  - name: Off to university
    turns:
      - bot: {create: [{product: Jersey Bedding Set, about: "soft like a T-shirt, no ironing", price: 35}, {product: Basics Bedding Set, about: "plain microfibre", price: 16}, {product: Quick Dry Towel, about: "thin, good for the gym", price: 9}, {product: Fleece Throw, about: "warm and light", price: 14}]}
      - user: "The cheaper bedding set in black, single."
        intent: add
        entities: {colour: black, size: single}
        expect: {collections: {cart: [{product: Basics Bedding Set, colour: black, size: single, quantity: 1}]}}
      - user: "wait no halls email says its a double"
        intent: change
        entities: {size: double}
        expect: {collections: {cart: [{product: Basics Bedding Set, colour: black, size: double, quantity: 1}]}}
      - user: "Add a couple of towels in teal."
        intent: add
        entities: {quantity: 2, colour: teal}
        expect: {collections: {cart: [{product: Basics Bedding Set, colour: black, size: double, quantity: 1}, {product: Quick Dry Towel, colour: teal, quantity: 2}]}}
      - user: "mums paying lol so change the basics to the jersy one, still black double"
        intent: change
        entities: {colour: black, size: double}
        expect: {collections: {cart: [{product: Jersey Bedding Set, colour: black, size: double, quantity: 1}, {product: Quick Dry Towel, colour: teal, quantity: 2}]}}
      - user: "Throw in another towel."
        intent: add
        expect: {collections: {cart: [{product: Jersey Bedding Set, colour: black, size: double, quantity: 1}, {product: Quick Dry Towel, colour: teal, quantity: 3}]}}
      - user: "And the fleece, in red."
        intent: add
        entities: {colour: red}
        expect: {collections: {cart: [{product: Jersey Bedding Set, colour: black, size: double, quantity: 1}, {product: Quick Dry Towel, colour: teal, quantity: 3}, {product: Fleece Throw, colour: red, quantity: 1}]}}
      - user: "No, forget that one."
        intent: remove
        expect: {collections: {cart: [{product: Jersey Bedding Set, colour: black, size: double, quantity: 1}, {product: Quick Dry Towel, colour: teal, quantity: 3}]}}

  - name: Expecting twins
    turns:
      - bot: {create: [{product: Duckling Hooded Towel, about: "for babies up to two years", price: 16}, {product: Organic Cot Sheet, about: "fitted, 70 by 140 cm", price: 13}, {product: Cellular Blanket, about: "breathable open weave", price: 18}, {product: Muslin Squares, about: "pack of six", price: 10}, {product: Merino Sleeping Bag, about: "2.5 tog, side zip", price: 49}]}
      - user: "One hooded towel in yellow and one in mint, please."
        intent: add
        entities: {quantity: [1, 1], colour: [yellow, mint]}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 1}, {product: Duckling Hooded Towel, colour: mint, quantity: 1}]}}
      - user: "Make it two of each."
        intent: change
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Duckling Hooded Towel, colour: mint, quantity: 2}]}}
      - {user: "Is the blanket safe for a newborn?", intent: ask_about, expect: {meant: [{product: Cellular Blanket}]}}
      - user: "Good, two in cream."
        intent: add
        entities: {quantity: 2, colour: cream}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Duckling Hooded Towel, colour: mint, quantity: 2}, {product: Cellular Blanket, colour: cream, quantity: 2}]}}
      - user: "My sister says you get through more muslins than sheets in the first month so I'll have 3 packs of the muslins"
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Duckling Hooded Towel, colour: mint, quantity: 2}, {product: Cellular Blanket, colour: cream, quantity: 2}, {product: Muslin Squares, quantity: 3}]}}
      - user: "I don't want the mint ones any more."
        intent: remove
        entities: {colour: mint}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Cellular Blanket, colour: cream, quantity: 2}, {product: Muslin Squares, quantity: 3}]}}
      - user: "Add two cot bumpers."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Cellular Blanket, colour: cream, quantity: 2}, {product: Muslin Squares, quantity: 3}]}}
      - user: "Could I have two grey sleeping bags rather than the blankets?"
        intent: change
        entities: {quantity: 2, colour: grey}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Merino Sleeping Bag, colour: grey, quantity: 2}, {product: Muslin Squares, quantity: 3}]}}
      - user: "Half a dozen cot sheets in white."
        intent: add
        entities: {quantity: 6, colour: white}
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Merino Sleeping Bag, colour: grey, quantity: 2}, {product: Muslin Squares, quantity: 3}, {product: Organic Cot Sheet, colour: white, quantity: 6}]}}
      - user: "sorry for all the dithering, 34 weeks and no sleep!"
        intent: chitchat
        expect: {collections: {cart: [{product: Duckling Hooded Towel, colour: yellow, quantity: 2}, {product: Merino Sleeping Bag, colour: grey, quantity: 2}, {product: Muslin Squares, quantity: 3}, {product: Organic Cot Sheet, colour: white, quantity: 6}]}}

  - name: Beach holiday
    turns:
      - bot: {create: [{product: Riviera Beach Towel, about: "thick striped velour", price: 26}, {product: Bodrum Hammam Towel, about: "flat woven Turkish cotton, packs small", price: 20}, {product: Surf Poncho, about: "hooded, for changing on the sand", price: 30}]}
      - {user: "Which dries faster, the Riviera or the hammam?", intent: ask_about, expect: {meant: [{product: Riviera Beach Towel}, {product: Bodrum Hammam Towel}]}}
      - user: "I'll get the Turkish one in blue, coral and yellow."
        intent: add
        entities: {colour: [blue, coral, yellow]}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 1}, {product: Bodrum Hammam Towel, colour: coral, quantity: 1}, {product: Bodrum Hammam Towel, colour: yellow, quantity: 1}]}}
      - user: "Green instead of the yellow."
        intent: change
        entities: {colour: [green, yellow]}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 1}, {product: Bodrum Hammam Towel, colour: coral, quantity: 1}, {product: Bodrum Hammam Towel, colour: green, quantity: 1}]}}
      - user: "the boys will only fight over the blue so make that one 2"
        intent: change
        entities: {colour: blue, quantity: 2}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 2}, {product: Bodrum Hammam Towel, colour: coral, quantity: 1}, {product: Bodrum Hammam Towel, colour: green, quantity: 1}]}}
      - user: "A large poncho in navy too."
        intent: add
        entities: {size: large, colour: navy}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 2}, {product: Bodrum Hammam Towel, colour: coral, quantity: 1}, {product: Bodrum Hammam Towel, colour: green, quantity: 1}, {product: Surf Poncho, colour: navy, size: large, quantity: 1}]}}
      - user: "And the same in small."
        intent: add
        entities: {size: small}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 2}, {product: Bodrum Hammam Towel, colour: coral, quantity: 1}, {product: Bodrum Hammam Towel, colour: green, quantity: 1}, {product: Surf Poncho, colour: navy, size: large, quantity: 1}, {product: Surf Poncho, colour: navy, size: small, quantity: 1}]}}
      - user: "remvoe coral and green"
        intent: remove
        entities: {colour: [coral, green]}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 2}, {product: Surf Poncho, colour: navy, size: large, quantity: 1}, {product: Surf Poncho, colour: navy, size: small, quantity: 1}]}}
      - user: "Change the small one to a medium."
        intent: change
        entities: {size: [small, medium]}
        expect: {collections: {cart: [{product: Bodrum Hammam Towel, colour: blue, quantity: 2}, {product: Surf Poncho, colour: navy, size: large, quantity: 1}, {product: Surf Poncho, colour: navy, size: medium, quantity: 1}]}}

  - name: A wedding present
    turns:
      - bot: {create: [{product: Mulberry Silk Pillowcase, about: "kind to hair and skin", price: 45}, {product: Cashmere Throw, about: "woven in Scotland", price: 210}, {product: Monogram Towel Bale, about: "six pieces, embroidered initials", price: 85}, {product: Velvet Bedspread, about: "hand quilted", price: 150}]}
      - user: "My niece is getting married in June and I haven't a clue what young people like. Let's say the towel bale, in ivory."
        intent: add
        entities: {colour: ivory}
        expect: {collections: {cart: [{product: Monogram Towel Bale, colour: ivory, quantity: 1}]}}
      - user: "Please add two of the silk ones in champagne."
        intent: add
        entities: {quantity: 2, colour: champagne}
        expect: {collections: {cart: [{product: Monogram Towel Bale, colour: ivory, quantity: 1}, {product: Mulberry Silk Pillowcase, colour: champagne, quantity: 2}]}}
      - {user: "How much are your tablecloths?", intent: ask_about, expect: {status: no_match}}
      - user: "I'll have the last one on the list, in emerald."
        intent: add
        entities: {colour: emerald}
        expect: {collections: {cart: [{product: Monogram Towel Bale, colour: ivory, quantity: 1}, {product: Mulberry Silk Pillowcase, colour: champagne, quantity: 2}, {product: Velvet Bedspread, colour: emerald, quantity: 1}]}}
      - user: "Take out everything except the pillowcases."
        intent: remove
        expect: {collections: {cart: [{product: Mulberry Silk Pillowcase, colour: champagne, quantity: 2}]}}
      - user: "Make them ivory, and four rather than two."
        intent: change
        entities: {colour: ivory, quantity: [4, 2]}
        expect: {collections: {cart: [{product: Mulberry Silk Pillowcase, colour: ivory, quantity: 4}]}}

  - name: Getting ready for winter
    turns:
      - bot: {create: [{product: Brushed Cotton Sheet, about: "cosy flannelette, fitted", price: 28}, {product: Goose Down Duvet, about: "13.5 tog", price: 180}, {product: Hollowfibre Duvet, about: "anti-allergy, 10.5 tog", price: 45}, {product: Lambswool Blanket, about: "herringbone weave", price: 75}, {product: Memory Foam Pillow, about: "firm neck support", price: 38}]}
      - user: "One goose down duvet, king."
        intent: add
        entities: {quantity: 1, size: king}
        expect: {collections: {cart: [{product: Goose Down Duvet, size: king, quantity: 1}]}}
      - user: "Three of the flannelette sheets in grey, also king."
        intent: add
        entities: {quantity: 3, colour: grey, size: king}
        expect: {collections: {cart: [{product: Goose Down Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 3}]}}
      - user: "Can one of those be cream instead?"
        intent: change
        entities: {quantity: 1, colour: cream}
        expect: {collections: {cart: [{product: Goose Down Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 2}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}]}}
      - user: "Forgot that feathers set off Dan's asthma. Switch the duvet to the anti-allergy one, same size."
        intent: change
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 2}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}]}}
      - user: "Add two pillows."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 2}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Memory Foam Pillow, quantity: 2}]}}
      - user: "I also want an electric blanket."
        intent: add
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 2}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Memory Foam Pillow, quantity: 2}]}}
      - user: "fine the lambs wool one then, mustard"
        intent: add
        entities: {colour: mustard}
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 2}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Memory Foam Pillow, quantity: 2}, {product: Lambswool Blanket, colour: mustard, quantity: 1}]}}
      - user: "Remove one of the grey sheets."
        intent: remove
        entities: {quantity: 1, colour: grey}
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Memory Foam Pillow, quantity: 2}, {product: Lambswool Blanket, colour: mustard, quantity: 1}]}}
      - user: "The pillows can wait until next month."
        intent: remove
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Lambswool Blanket, colour: mustard, quantity: 1}]}}
      - user: "I'd prefer the blanket in rust."
        intent: change
        entities: {colour: rust}
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Lambswool Blanket, colour: rust, quantity: 1}]}}
      - user: "Lovely, that's all for today."
        intent: chitchat
        expect: {collections: {cart: [{product: Hollowfibre Duvet, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: grey, size: king, quantity: 1}, {product: Brushed Cotton Sheet, colour: cream, size: king, quantity: 1}, {product: Lambswool Blanket, colour: rust, quantity: 1}]}}

  - name: A hair salon
    turns:
      - bot: {create: [{product: Salon Towel, about: "bleach resistant, 50 by 90 cm", price: 5}, {product: Hair Turban, about: "microfibre wrap with a button", price: 7}, {product: Facial Mitt, about: "soft terry glove", price: 2}, {product: Couch Cover, about: "stretch towelling, with a face hole", price: 17}]}
      - user: "30 of the bleach resistant ones in black."
        intent: add
        entities: {quantity: 30, colour: black}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 30}]}}
      - user: "Plus 10 in plum."
        intent: add
        entities: {quantity: 10, colour: plum}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 30}, {product: Salon Towel, colour: plum, quantity: 10}]}}
      - user: "12 turbens pink n 20 mits white"
        intent: add
        entities: {quantity: [12, 20], colour: [pink, white]}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 30}, {product: Salon Towel, colour: plum, quantity: 10}, {product: Hair Turban, colour: pink, quantity: 12}, {product: Facial Mitt, colour: white, quantity: 20}]}}
      - user: "Make the black 25 and the plum 15."
        intent: change
        entities: {colour: [black, plum], quantity: [25, 15]}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 25}, {product: Salon Towel, colour: plum, quantity: 15}, {product: Hair Turban, colour: pink, quantity: 12}, {product: Facial Mitt, colour: white, quantity: 20}]}}
      - user: "Halve the mitts."
        intent: change
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 25}, {product: Salon Towel, colour: plum, quantity: 15}, {product: Hair Turban, colour: pink, quantity: 12}, {product: Facial Mitt, colour: white, quantity: 10}]}}
      - user: "take the aprons off if jade put any on"
        intent: remove
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 25}, {product: Salon Towel, colour: plum, quantity: 15}, {product: Hair Turban, colour: pink, quantity: 12}, {product: Facial Mitt, colour: white, quantity: 10}]}}
      - user: "ugh boss says im over budget, cancel the lot"
        intent: remove
        expect: {collections: {cart: []}}
      - user: "Just give me 20 black towels."
        intent: add
        entities: {quantity: 20, colour: black}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 20}]}}
      - user: "And one of number 4 to match."
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Salon Towel, colour: black, quantity: 20}, {product: Couch Cover, colour: black, quantity: 1}]}}

  - name: The children's bunk beds
    turns:
      - bot: {create: [{product: Dinosaur Duvet Set, about: "T. rex print, reversible", price: 24}, {product: Rocket Duvet Set, about: "space print, glows in the dark", price: 27}, {product: Woodland Duvet Set, about: "foxes and owls", price: 24}, {product: Bunk Fitted Sheet, about: "for shallow mattresses", price: 10}]}
      - user: "A dinosaur set and a rocket set, both single."
        intent: add
        entities: {size: single}
        expect: {collections: {cart: [{product: Dinosaur Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 1}]}}
      - user: "have you got a spiderman one? add that"
        intent: add
        expect: {collections: {cart: [{product: Dinosaur Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 1}]}}
      - user: "Four fitted sheets in light blue."
        intent: add
        entities: {quantity: 4, colour: light blue}
        expect: {collections: {cart: [{product: Dinosaur Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 1}, {product: Bunk Fitted Sheet, colour: light blue, quantity: 4}]}}
      - user: "I've just been informed that dinosaurs are for babies. Can we do a single of the one with the foxes in its place?"
        intent: change
        entities: {size: single}
        expect: {collections: {cart: [{product: Woodland Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 1}, {product: Bunk Fitted Sheet, colour: light blue, quantity: 4}]}}
      - user: "Add a second rocket one as a spare."
        intent: add
        expect: {collections: {cart: [{product: Woodland Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 2}, {product: Bunk Fitted Sheet, colour: light blue, quantity: 4}]}}
      - user: "Leave the duvet sets alone, but change the sheets to white."
        intent: change
        entities: {colour: white}
        expect: {collections: {cart: [{product: Woodland Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 2}, {product: Bunk Fitted Sheet, colour: white, quantity: 4}]}}
      - user: "Three of those, not four."
        intent: change
        entities: {quantity: [3, 4]}
        expect: {collections: {cart: [{product: Woodland Duvet Set, size: single, quantity: 1}, {product: Rocket Duvet Set, size: single, quantity: 2}, {product: Bunk Fitted Sheet, colour: white, quantity: 3}]}}
      - user: "Take off the Woodland."
        intent: remove
        expect: {collections: {cart: [{product: Rocket Duvet Set, size: single, quantity: 2}, {product: Bunk Fitted Sheet, colour: white, quantity: 3}]}}

  - name: Browsing the sale
    turns:
      - bot: {create: [{product: Seersucker Duvet Cover, about: "crinkled cotton, half price", price: 30}, {product: Kantha Quilt, about: "hand stitched in Jaipur", price: 68}, {product: Linen Flat Sheet, about: "French flax, end of line", price: 42}]}
      - {user: "Let me see the quilt.", intent: select, expect: {meant: [{product: Kantha Quilt}]}}
      - user: "Yes, that in indigo please."
        intent: add
        entities: {colour: indigo}
        expect: {collections: {cart: [{product: Kantha Quilt, colour: indigo, quantity: 1}]}}
      - user: "and the searsucker, dbl, blush"
        intent: add
        entities: {size: double, colour: blush}
        expect: {collections: {cart: [{product: Kantha Quilt, colour: indigo, quantity: 1}, {product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}]}}
      - bot: {create: [{product: Ribbed Hand Towel, about: "zero twist cotton", price: 6}, {product: Scallop Bath Towel, about: "contrast piped edge", price: 15}, {product: Herringbone Tea Towel, about: "lint free, for glassware", price: 3}, {product: Towelling Robe, about: "shawl collar, two pockets", price: 36}]}
      - user: "Three of the second one in white."
        intent: add
        entities: {quantity: 3, colour: white}
        expect: {collections: {cart: [{product: Kantha Quilt, colour: indigo, quantity: 1}, {product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}]}}
      - user: "At that price it would be rude not to get some tea towels, ours are in rags. Five please"
        intent: add
        entities: {quantity: 5}
        expect: {collections: {cart: [{product: Kantha Quilt, colour: indigo, quantity: 1}, {product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, quantity: 5}]}}
      - user: "In red, if possible."
        intent: change
        entities: {colour: red}
        expect: {collections: {cart: [{product: Kantha Quilt, colour: indigo, quantity: 1}, {product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, colour: red, quantity: 5}]}}
      - user: "Remove the first thing I added."
        intent: remove
        expect: {collections: {cart: [{product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, colour: red, quantity: 5}]}}
      - user: "Could I swap the tea towels for oven gloves?"
        intent: change
        expect: {collections: {cart: [{product: Seersucker Duvet Cover, colour: blush, size: double, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, colour: red, quantity: 5}]}}
      - user: "The duvet cover should be a king, in white."
        intent: change
        entities: {size: king, colour: white}
        expect: {collections: {cart: [{product: Seersucker Duvet Cover, colour: white, size: king, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, colour: red, quantity: 5}]}}
      - user: "Add the linen sheet from the earlier list too, king, in grey."
        intent: add
        entities: {size: king, colour: grey}
        expect: {collections: {cart: [{product: Seersucker Duvet Cover, colour: white, size: king, quantity: 1}, {product: Scallop Bath Towel, colour: white, quantity: 3}, {product: Herringbone Tea Towel, colour: red, quantity: 5}, {product: Linen Flat Sheet, colour: grey, size: king, quantity: 1}]}}
