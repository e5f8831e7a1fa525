# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_fish.yml
conversations:
  - name: Friday supper
    turns:
      - bot: {create: [{product: Sea Bass, about: "farmed in Anglesey, about 450 g each", price: 7.5}, {product: Cornish Mackerel, about: "line caught, oily, good on the grill", price: 3}, {product: Rainbow Trout, about: "freshwater, mild and pink", price: 5}, {product: Lemon Sole, about: "delicate flatfish", price: 11}]}
      - user: "Two sea bass, filleted please."
        intent: add
        entities: {quantity: 2, prep: filleted}
        expect: {collections: {cart: [{product: Sea Bass, prep: filleted, quantity: 2}]}}
      - user: "And four mackerel, just gutted."
        intent: add
        entities: {quantity: 4, prep: gutted}
        expect: {collections: {cart: [{product: Sea Bass, prep: filleted, quantity: 2}, {product: Cornish Mackerel, prep: gutted, quantity: 4}]}}
      - user: "Make that three."
        intent: change
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Sea Bass, prep: filleted, quantity: 2}, {product: Cornish Mackerel, prep: gutted, quantity: 3}]}}
      - user: "I'll have a red snapper as well."
        intent: add
        expect: {collections: {cart: [{product: Sea Bass, prep: filleted, quantity: 2}, {product: Cornish Mackerel, prep: gutted, quantity: 3}]}}
      - user: "Okay, one trout then."
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Sea Bass, prep: filleted, quantity: 2}, {product: Cornish Mackerel, prep: gutted, quantity: 3}, {product: Rainbow Trout, quantity: 1}]}}
      - user: "Could you leave the bass whole instead?"
        intent: change
        entities: {prep: whole}
        expect: {collections: {cart: [{product: Sea Bass, prep: whole, quantity: 2}, {product: Cornish Mackerel, prep: gutted, quantity: 3}, {product: Rainbow Trout, quantity: 1}]}}
      - user: "My wife has just reminded me that the house stank for days last time, so the mackerel had better go."
        intent: remove
        expect: {collections: {cart: [{product: Sea Bass, prep: whole, quantity: 2}, {product: Rainbow Trout, quantity: 1}]}}
      - user: "That's everything, thank you."
        intent: chitchat
        expect: {collections: {cart: [{product: Sea Bass, prep: whole, quantity: 2}, {product: Rainbow Trout, quantity: 1}]}}

  - name: Shellfish for an anniversary
    turns:
      - bot: {create: [{product: Maldon Rock Oyster, about: "briny, sold singly", price: 1.6}, {product: Whitstable Native Oyster, about: "flat shell, nutty, sold singly", price: 2.9}, {product: Scottish Lobster, about: "creel caught, about 700 g", price: 29}, {product: Cromer Crab, about: "sweet white meat", price: 9}, {product: King Scallop, about: "hand dived in Orkney", price: 3.5}]}
      - {user: "What's the difference between the two oysters?", intent: ask_about, expect: {meant: [{product: Maldon Rock Oyster}, {product: Whitstable Native Oyster}]}}
      - user: "A dozen of the Maldons, shucked."
        intent: add
        entities: {quantity: 12, prep: shucked}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 12}]}}
      - user: "It's our tenth anniversary so let's push the boat out, one cooked lobster too"
        intent: add
        entities: {quantity: 1, prep: cooked}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 12}, {product: Scottish Lobster, prep: cooked, quantity: 1}]}}
      - user: "Bring the oysters down to six."
        intent: change
        entities: {quantity: 6}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 6}, {product: Scottish Lobster, prep: cooked, quantity: 1}]}}
      - user: "Add six natives, also shucked."
        intent: add
        entities: {quantity: 6, prep: shucked}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 6}, {product: Scottish Lobster, prep: cooked, quantity: 1}, {product: Whitstable Native Oyster, prep: shucked, quantity: 6}]}}
      - user: "and 4 scalops pls"
        intent: add
        entities: {quantity: 4}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 6}, {product: Scottish Lobster, prep: cooked, quantity: 1}, {product: Whitstable Native Oyster, prep: shucked, quantity: 6}, {product: King Scallop, quantity: 4}]}}
      - user: "Swap the lobster for a dressed crab."
        intent: change
        entities: {prep: dressed}
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 6}, {product: Cromer Crab, prep: dressed, quantity: 1}, {product: Whitstable Native Oyster, prep: shucked, quantity: 6}, {product: King Scallop, quantity: 4}]}}
      - user: "Do you have a tin of caviar you could add?"
        intent: add
        expect: {collections: {cart: [{product: Maldon Rock Oyster, prep: shucked, quantity: 6}, {product: Cromer Crab, prep: dressed, quantity: 1}, {product: Whitstable Native Oyster, prep: shucked, quantity: 6}, {product: King Scallop, quantity: 4}]}}
      - user: "On second thoughts, take all the oysters off."
        intent: remove
        expect: {collections: {cart: [{product: Cromer Crab, prep: dressed, quantity: 1}, {product: King Scallop, quantity: 4}]}}

  - name: Fish pie
    turns:
      - bot: {create: [{product: Cod Loin, about: "thick white flakes, 200 g portion", price: 6}, {product: Smoked Haddock, about: "undyed, from Grimsby", price: 5.2}, {product: Salmon Fillet, about: "Scottish, 180 g portion", price: 4.8}, {product: Atlantic Prawns, about: "small and sweet, 250 g tub", price: 5.5}, {product: Coley Fillet, about: "everyday white fish for pies and curries", price: 2.8}]}
      - user: "I need two cod loins and one smoked haddock."
        intent: add
        entities: {quantity: [2, 1]}
        expect: {collections: {cart: [{product: Cod Loin, quantity: 2}, {product: Smoked Haddock, quantity: 1}]}}
      - user: "Can I have both the cod and the haddock skinned?"
        intent: change
        entities: {prep: skinned}
        expect: {collections: {cart: [{product: Cod Loin, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}]}}
      - user: "A tub of prawns, peeled."
        intent: add
        entities: {prep: peeled}
        expect: {collections: {cart: [{product: Cod Loin, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 1}]}}
      - user: "Another tub, please."
        intent: add
        expect: {collections: {cart: [{product: Cod Loin, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 2}]}}
      - {user: "Is the coley any good in a pie?", intent: ask_about, expect: {meant: [{product: Coley Fillet}]}}
      - user: "Then I'll have two of those, skinned, in place of the cod."
        intent: change
        entities: {quantity: 2, prep: skinned}
        expect: {collections: {cart: [{product: Coley Fillet, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 2}]}}
      - user: "The recipe says salmon is optional but the grandchildren like the pink bits, so pop one in"
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Coley Fillet, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 2}, {product: Salmon Fillet, quantity: 1}]}}
      - user: "And a bunch of parsley if you have it."
        intent: add
        expect: {collections: {cart: [{product: Coley Fillet, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 2}, {product: Salmon Fillet, quantity: 1}]}}
      - user: "Take one tub of prawns off."
        intent: remove
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Coley Fillet, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 1}, {product: Atlantic Prawns, prep: peeled, quantity: 1}, {product: Salmon Fillet, quantity: 1}]}}
      - user: "sorry haddok should be 2"
        intent: change
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Coley Fillet, prep: skinned, quantity: 2}, {product: Smoked Haddock, prep: skinned, quantity: 2}, {product: Atlantic Prawns, prep: peeled, quantity: 1}, {product: Salmon Fillet, quantity: 1}]}}

  - name: Barbecue ordered from a phone
    turns:
      - bot: {create: [{product: Cornish Sardine, about: "landed at Newlyn this morning", price: 0.9}, {product: Tuna Steak, about: "yellowfin, 200 g", price: 7}, {product: Swordfish Steak, about: "firm and meaty, 220 g", price: 6.5}, {product: Gilthead Bream, about: "Greek, about 400 g each", price: 6}]}
      - user: "10 sardines butterflied"
        intent: add
        entities: {quantity: 10, prep: butterflied}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 10}]}}
      - {user: "How thick is the steak?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The swordfish.", intent: select, expect: {meant: [{product: Swordfish Steak}]}}
      - user: "ok gimme 3 of them"
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 10}, {product: Swordfish Steak, quantity: 3}]}}
      - user: "Same number of tuna."
        intent: add
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 10}, {product: Swordfish Steak, quantity: 3}, {product: Tuna Steak, quantity: 3}]}}
      - user: "Five more sardines."
        intent: add
        entities: {quantity: 5}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 15}, {product: Swordfish Steak, quantity: 3}, {product: Tuna Steak, quantity: 3}]}}
      - user: "just seen the forcast lol half of them wont come, get rid of the sword fish"
        intent: remove
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 15}, {product: Tuna Steak, quantity: 3}]}}
      - user: "Can you cut the tuna so it's cubed?"
        intent: change
        entities: {prep: cubed}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 15}, {product: Tuna Steak, prep: cubed, quantity: 3}]}}
      - user: "Add two bream, scaled."
        intent: add
        entities: {quantity: 2, prep: scaled}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 15}, {product: Tuna Steak, prep: cubed, quantity: 3}, {product: Gilthead Bream, prep: scaled, quantity: 2}]}}
      - user: "Change the sardines from 15 to 8."
        intent: change
        entities: {quantity: [15, 8]}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 8}, {product: Tuna Steak, prep: cubed, quantity: 3}, {product: Gilthead Bream, prep: scaled, quantity: 2}]}}
      - user: "u got octopus? ill take 2"
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Cornish Sardine, prep: butterflied, quantity: 8}, {product: Tuna Steak, prep: cubed, quantity: 3}, {product: Gilthead Bream, prep: scaled, quantity: 2}]}}

  - name: A bistro chef orders for the weekend
    turns:
      - bot: {create: [{product: Dover Sole, about: "day boat, 500 g", price: 22}, {product: Brixham Plaice, about: "orange spotted flatfish, 600 g", price: 8}, {product: Wild Turbot, about: "2 kg, feeds four", price: 65}, {product: John Dory, about: "firm and sweet, 800 g", price: 19}]}
      - user: "Six plaice: four filleted and two whole."
        intent: add
        entities: {quantity: [6, 4, 2], prep: [filleted, whole]}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 4}, {product: Brixham Plaice, prep: whole, quantity: 2}]}}
      - user: "Dover sole x5, skinned."
        intent: add
        entities: {quantity: 5, prep: skinned}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 4}, {product: Brixham Plaice, prep: whole, quantity: 2}, {product: Dover Sole, prep: skinned, quantity: 5}]}}
      - user: "Up the filleted ones to eight."
        intent: change
        entities: {prep: filleted, quantity: 8}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Brixham Plaice, prep: whole, quantity: 2}, {product: Dover Sole, prep: skinned, quantity: 5}]}}
      - user: "Cancel the whole plaice."
        intent: remove
        entities: {prep: whole}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 5}]}}
      - user: "got a table of 12 in saturday who want something showy, stick 3 turbot on"
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 5}, {product: Wild Turbot, quantity: 3}]}}
      - user: "Gutted, those."
        intent: change
        entities: {prep: gutted}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 5}, {product: Wild Turbot, prep: gutted, quantity: 3}]}}
      - bot: {create: [{product: Shetland Mussels, about: "rope grown, 1 kg net", price: 5}, {product: Palourde Clams, about: "from Poole harbour, 500 g bag", price: 9}, {product: Samphire, about: "salty sea vegetable, 100 g punnet", price: 2.5}]}
      - user: "Four nets of mussels and two samphire."
        intent: add
        entities: {quantity: [4, 2]}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 5}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Shetland Mussels, quantity: 4}, {product: Samphire, quantity: 2}]}}
      - user: "Clams instead of mussels, same amount."
        intent: change
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 5}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Palourde Clams, quantity: 4}, {product: Samphire, quantity: 2}]}}
      - user: "Two fewer sole."
        intent: remove
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 3}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Palourde Clams, quantity: 4}, {product: Samphire, quantity: 2}]}}
      - user: "take off the monkfish if thats still on there from last week"
        intent: remove
        expect: {collections: {cart: [{product: Brixham Plaice, prep: filleted, quantity: 8}, {product: Dover Sole, prep: skinned, quantity: 3}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Palourde Clams, quantity: 4}, {product: Samphire, quantity: 2}]}}
      - user: "Lose the plaice and the samphire."
        intent: remove
        expect: {collections: {cart: [{product: Dover Sole, prep: skinned, quantity: 3}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Palourde Clams, quantity: 4}]}}
      - user: "and 2 jon dory filleted, thats me done"
        intent: add
        entities: {quantity: 2, prep: filleted}
        expect: {collections: {cart: [{product: Dover Sole, prep: skinned, quantity: 3}, {product: Wild Turbot, prep: gutted, quantity: 3}, {product: Palourde Clams, quantity: 4}, {product: John Dory, prep: filleted, quantity: 2}]}}

  - name: From the smokehouse
    turns:
      - bot: {create: [{product: Craster Kipper, about: "oak smoked herring", price: 3.8}, {product: Arbroath Smokie, about: "hot smoked haddock, ready to eat", price: 6}, {product: Smoked Salmon Side, about: "cold smoked, 900 g", price: 38}, {product: Potted Shrimps, about: "in spiced butter, from Morecambe Bay", price: 5}]}
      - user: "Good morning. My late husband always had kippers on a Sunday and I have kept it up, so two of those please."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 2}]}}
      - user: "I would also like the third item, sliced."
        intent: add
        entities: {prep: sliced}
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 2}, {product: Smoked Salmon Side, prep: sliced, quantity: 1}]}}
      - {user: "Do you still do jellied eels?", intent: ask_about, expect: {status: no_match}}
      - user: "Three of the ones in butter, then."
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 2}, {product: Smoked Salmon Side, prep: sliced, quantity: 1}, {product: Potted Shrimps, quantity: 3}]}}
      - user: "Please remove the most expensive one."
        intent: remove
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 2}, {product: Potted Shrimps, quantity: 3}]}}
      - user: "Could I exchange one of the kippers for a smokie?"
        intent: change
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 1}, {product: Potted Shrimps, quantity: 3}, {product: Arbroath Smokie, quantity: 1}]}}
      - user: "Two pots of shrimps will be enough."
        intent: change
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Craster Kipper, quantity: 1}, {product: Potted Shrimps, quantity: 2}, {product: Arbroath Smokie, quantity: 1}]}}

  - name: Paella with a fresh start
    turns:
      - bot: {create: [{product: Tiger Prawns, about: "large, 400 g pack", price: 11}, {product: Baby Squid, about: "tender, 300 g pack", price: 6.5}, {product: Monkfish Tail, about: "meaty, about 500 g", price: 15}, {product: Fowey Mussels, about: "1 kg net", price: 5}, {product: Fish Stock, about: "made in the shop, 500 ml", price: 3}]}
      - user: "One each of the first three, please."
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Tiger Prawns, quantity: 1}, {product: Baby Squid, quantity: 1}, {product: Monkfish Tail, quantity: 1}]}}
      - user: "I'd like the squid cleaned and the prawns peeled."
        intent: change
        entities: {prep: [cleaned, peeled]}
        expect: {collections: {cart: [{product: Tiger Prawns, prep: peeled, quantity: 1}, {product: Baby Squid, prep: cleaned, quantity: 1}, {product: Monkfish Tail, quantity: 1}]}}
      - user: "Double the prawns."
        intent: change
        expect: {collections: {cart: [{product: Tiger Prawns, prep: peeled, quantity: 2}, {product: Baby Squid, prep: cleaned, quantity: 1}, {product: Monkfish Tail, quantity: 1}]}}
      - user: "need some saffron n chorizo too"
        intent: add
        expect: {collections: {cart: [{product: Tiger Prawns, prep: peeled, quantity: 2}, {product: Baby Squid, prep: cleaned, quantity: 1}, {product: Monkfish Tail, quantity: 1}]}}
      - user: "Actually, clear the basket. I'll start again."
        intent: remove
        expect: {collections: {cart: []}}
      - user: "2 nets of muscles"
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Fowey Mussels, quantity: 2}]}}
      - user: "Add a stock to go with them."
        intent: add
        expect: {collections: {cart: [{product: Fowey Mussels, quantity: 2}, {product: Fish Stock, quantity: 1}]}}
      - user: "Put the monkfish back in, cubed this time."
        intent: add
        entities: {prep: cubed}
        expect: {collections: {cart: [{product: Fowey Mussels, quantity: 2}, {product: Fish Stock, quantity: 1}, {product: Monkfish Tail, prep: cubed, quantity: 1}]}}
      - user: "Make it three mussels and two stock."
        intent: change
        entities: {quantity: [3, 2]}
        expect: {collections: {cart: [{product: Fowey Mussels, quantity: 3}, {product: Fish Stock, quantity: 2}, {product: Monkfish Tail, prep: cubed, quantity: 1}]}}

  - name: A student on a budget
    turns:
      - bot: {create: [{product: Herring, about: "North Sea, rich in omega 3", price: 1.4}, {product: Whiting, about: "light white fish", price: 2.6}, {product: Red Gurnard, about: "good for soups and stews", price: 4}]}
      - user: "im skint till friday so just 2 of whatevers cheapest"
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Herring, quantity: 2}]}}
      - user: "Can I get them filleted?"
        intent: change
        entities: {prep: filleted}
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}]}}
      - user: "I'll try a whiting too, gutted."
        intent: add
        entities: {prep: gutted}
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}, {product: Whiting, prep: gutted, quantity: 1}]}}
      - user: "No, not gutted, butterflied."
        intent: change
        entities: {prep: [gutted, butterflied]}
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}, {product: Whiting, prep: butterflied, quantity: 1}]}}
      - user: "just googled gurnard and that is one ugly fish haha"
        intent: chitchat
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}, {product: Whiting, prep: butterflied, quantity: 1}]}}
      - user: "Go on, add one anyway."
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}, {product: Whiting, prep: butterflied, quantity: 1}, {product: Red Gurnard, quantity: 1}]}}
      - user: "can i swap the herrings for fish fingers"
        intent: change
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}, {product: Whiting, prep: butterflied, quantity: 1}, {product: Red Gurnard, quantity: 1}]}}
      - user: "Keep the herring and remove the rest."
        intent: remove
        expect: {collections: {cart: [{product: Herring, prep: filleted, quantity: 2}]}}

  - name: Sushi night
    turns:
      - bot: {create: [{product: Sashimi Salmon, about: "Faroese, 200 g block", price: 9}, {product: Sashimi Tuna, about: "lean loin, 200 g block", price: 14}, {product: Hamachi, about: "Japanese yellowtail, 150 g block", price: 16}, {product: Salmon Roe, about: "ikura, 50 g jar", price: 8}]}
      - user: "Two blocks of the sashimi salmon, sliced."
        intent: add
        entities: {quantity: 2, prep: sliced}
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}]}}
      - user: "The same again in tuna."
        intent: add
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: sliced, quantity: 2}]}}
      - user: "Have one of the tuna diced instead and leave the other as it is."
        intent: change
        entities: {quantity: 1, prep: diced}
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: sliced, quantity: 1}, {product: Sashimi Tuna, prep: diced, quantity: 1}]}}
      - user: "We had yellowtail in Osaka last spring and I still dream about it. One, please!"
        intent: add
        entities: {quantity: 1}
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: sliced, quantity: 1}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}]}}
      - user: "Remove the sliced tuna."
        intent: remove
        entities: {prep: sliced}
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}]}}
      - bot: {create: [{product: Nori Sheets, about: "roasted seaweed, pack of ten", price: 3}, {product: Wasabi Paste, about: "hot, 40 g tube", price: 2.5}, {product: Pickled Ginger, about: "pink, 100 g jar", price: 2.8}]}
      - user: "I'll take the first and the last."
        intent: add
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}, {product: Nori Sheets, quantity: 1}, {product: Pickled Ginger, quantity: 1}]}}
      - user: "plus a bottle of soy sauce"
        intent: add
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}, {product: Nori Sheets, quantity: 1}, {product: Pickled Ginger, quantity: 1}]}}
      - user: "Replace the ginger with wasabi."
        intent: change
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 2}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}, {product: Nori Sheets, quantity: 1}, {product: Wasabi Paste, quantity: 1}]}}
      - user: "Make the salmon three blocks."
        intent: change
        entities: {quantity: 3}
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 3}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}, {product: Nori Sheets, quantity: 1}, {product: Wasabi Paste, quantity: 1}]}}
      - user: "dont need the seaweed actualy, found some in the cupbord"
        intent: remove
        expect: {collections: {cart: [{product: Sashimi Salmon, prep: sliced, quantity: 3}, {product: Sashimi Tuna, prep: diced, quantity: 1}, {product: Hamachi, quantity: 1}, {product: Wasabi Paste, quantity: 1}]}}

  - name: Quick midweek dinner
    turns:
      - bot: {create: [{product: Haddock Fishcake, about: "with cheddar and leek", price: 2.5}, {product: Thai Crab Cake, about: "spicy, with lime and chilli", price: 3.2}, {product: Breaded Scampi, about: "from Whitby, 250 g bag", price: 6}]}
      - user: "Four of number 1."
        intent: add
        entities: {quantity: 4}
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 4}]}}
      - user: "And a couple of the spicy ones."
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 4}, {product: Thai Crab Cake, quantity: 2}]}}
      - user: "Oh, scrap those."
        intent: remove
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 4}]}}
      - user: "bag of scampy aswell"
        intent: add
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 4}, {product: Breaded Scampi, quantity: 1}]}}
      - user: "Tom's bringing 2 friends back after football apparently, so we'll need 6 fishcakes not 4"
        intent: change
        entities: {quantity: [6, 4]}
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 6}, {product: Breaded Scampi, quantity: 1}]}}
      - user: "No scampi after all."
        intent: remove
        expect: {collections: {cart: [{product: Haddock Fishcake, quantity: 6}]}}

  - name: Christmas order
    turns:
      - bot: {create: [{product: Loch Duart Salmon, about: "3 kg fish, feeds ten", price: 54}, {product: Halibut Steak, about: "from Gigha, 250 g", price: 12}, {product: Langoustines, about: "creel caught, 1 kg box", price: 32}, {product: Brown Crab, about: "from Devon, about 1 kg", price: 13}, {product: Spider Crab, about: "long sweet legs, about 1.2 kg", price: 11}, {product: Crevettes, about: "big pink prawns, 500 g", price: 14}]}
      - {user: "How many people would the salmon feed?", intent: ask_about, expect: {meant: [{product: Loch Duart Salmon}]}}
      - user: "Perfect, I'll have it poached."
        intent: add
        entities: {prep: poached}
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}]}}
      - user: "Two of each kind of crab, live."
        intent: add
        entities: {quantity: 2, prep: live}
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: live, quantity: 2}, {product: Spider Crab, prep: live, quantity: 2}]}}
      - user: "Who am I kidding, I'd never be able to put them in the pot. Make all the crabs cooked."
        intent: change
        entities: {prep: cooked}
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: cooked, quantity: 2}, {product: Spider Crab, prep: cooked, quantity: 2}]}}
      - user: "Drop the spider ones."
        intent: remove
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: cooked, quantity: 2}]}}
      - user: "a box of langostines and some whelks"
        intent: add
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: cooked, quantity: 2}, {product: Langoustines, quantity: 1}]}}
      - user: "Instead of the langoustines, could I have two crevettes?"
        intent: change
        entities: {quantity: 2}
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: cooked, quantity: 2}, {product: Crevettes, quantity: 2}]}}
      - user: "Add four halibut steaks, no, five."
        intent: add
        entities: {quantity: [4, 5]}
        expect: {collections: {cart: [{product: Loch Duart Salmon, prep: poached, quantity: 1}, {product: Brown Crab, prep: cooked, quantity: 2}, {product: Crevettes, quantity: 2}, {product: Halibut Steak, quantity: 5}]}}
      - user: "With all that halibut we'll be eating fish until New Year, so please take the salmon off."
        intent: remove
        expect: {collections: {cart: [{product: Brown Crab, prep: cooked, quantity: 2}, {product: Crevettes, quantity: 2}, {product: Halibut Steak, quantity: 5}]}}
      - user: "Just one crab, and dressed please."
        intent: change
        entities: {quantity: 1, prep: dressed}
        expect: {collections: {cart: [{product: Brown Crab, prep: dressed, quantity: 1}, {product: Crevettes, quantity: 2}, {product: Halibut Steak, quantity: 5}]}}
