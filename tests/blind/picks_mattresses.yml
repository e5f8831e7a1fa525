# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_mattresses.yml
conversations:
  - name: a mattress for a bad back
    turns:
      - bot: {create: [{item: Ashby Ortho, about: "extra firm open coil mattress for back support", price: 329}, {item: Cloudrest, about: "soft memory foam mattress", price: 449}, {item: Harrow Hybrid, about: "medium firm mattress with pocket springs and cooling gel", price: 679}]}
      - {user: "I've had a bad back since I fell off a ladder in March. Would the Ashby help with that?", intent: ask_about, expect: {meant: [{item: Ashby Ortho}]}}
      - {user: "And how deep is it?", intent: ask_about, expect: {meant: [{item: Ashby Ortho}]}}
      - {user: "Does the memory foam one get hot at night?", intent: ask_about, expect: {meant: [{item: Cloudrest}]}}
      - {user: "What's the difference between the first and the third?", intent: ask_about, expect: {meant: [{item: Ashby Ortho}, {item: Harrow Hybrid}]}}
      - {user: "Extra firm sounds a bit much. I think I prefer the hybrid.", intent: select, expect: {meant: [{item: Harrow Hybrid}]}}
      - {user: "can i send it back if i dont get on with it", intent: ask_about, expect: {meant: [{item: Harrow Hybrid}]}}
      - {user: "Good, I'll take it in a double.", intent: add, entities: {size: double}, expect: {collections: {cart: [{item: Harrow Hybrid, size: double, quantity: 1}]}}}
      - {user: "My wife has just measured the frame and it's a king, so could you change that?", intent: change, entities: {size: king}, expect: {collections: {cart: [{item: Harrow Hybrid, size: king, quantity: 1}]}}}
      - {user: "Thanks, here's hoping for a decent night at last", intent: chitchat, expect: {collections: {cart: [{item: Harrow Hybrid, size: king, quantity: 1}]}}}

  - name: storage in a small flat
    turns:
      - bot: {create: [{item: Milan Ottoman, about: "velvet bed with gas lift storage", price: 549}, {item: Dover Divan, about: "fabric base with four drawers", price: 399}, {item: Nordby Frame, about: "solid oak bed with slats", price: 620}, {item: Brixton Frame, about: "simple metal bedstead", price: 159}]}
      - {user: "hiya just moved into the worlds tiniest flat lol", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "how much can u fit in the one that lifts up", intent: ask_about, expect: {meant: [{item: Milan Ottoman}]}}
      - {user: "otoman vs divan whats better", intent: ask_about, expect: {meant: [{item: Milan Ottoman}, {item: Dover Divan}]}}
      - {user: "show me the frame", intent: select, expect: {status: ambiguous}}
      - {user: "the wooden one", intent: select, expect: {meant: [{item: Nordby Frame}]}}
      - {user: "is there room for boxes under it?", intent: ask_about, expect: {meant: [{item: Nordby Frame}]}}
      - {user: "nah go back to the velvet one", intent: select, expect: {meant: [{item: Milan Ottoman}]}}
      - {user: "add that in green, double", intent: add, entities: {colour: green, size: double}, expect: {collections: {cart: [{item: Milan Ottoman, colour: green, size: double, quantity: 1}]}}}
      - {user: "and a bedside table too pls", intent: add, expect: {collections: {cart: [{item: Milan Ottoman, colour: green, size: double, quantity: 1}]}}}
      - {user: "actually make the bed navy", intent: change, entities: {colour: navy}, expect: {collections: {cart: [{item: Milan Ottoman, colour: navy, size: double, quantity: 1}]}}}

  - name: a room for the twins
    turns:
      - bot: {create: [{item: Treetop Bunk, about: "pine bunk bed that splits into two beds", price: 379}, {item: Captain Cabin, about: "mid sleeper with a pull-out desk", price: 429}, {item: Little Acorn, about: "low toddler bed with side rails", price: 119}]}
      - {user: "Is the top of the bunk safe for a seven-year-old?", intent: ask_about, expect: {meant: [{item: Treetop Bunk}]}}
      - {user: "How tall is the one with the desk?", intent: ask_about, expect: {meant: [{item: Captain Cabin}]}}
      - {user: "My son is begging for a racing car bed, can I see that?", intent: select, expect: {status: no_match}}
      - {user: "Never mind. The Treetop makes the most sense for us.", intent: select, expect: {meant: [{item: Treetop Bunk}]}}
      - {user: "Put it in the basket in white, please.", intent: add, entities: {colour: white}, expect: {collections: {cart: [{item: Treetop Bunk, colour: white, quantity: 1}]}}}
      - bot: {create: [{item: Snooze Junior, about: "slim foam mattress for children", price: 89}, {item: Sprout Pocket, about: "pocket sprung mattress with a waterproof cover", price: 149}]}
      - {user: "Would either of these be thin enough to go on top?", intent: ask_about, expect: {meant: [{item: Snooze Junior}, {item: Sprout Pocket}]}}
      - {user: "does the waterproof cover zip off, we still get the odd accident", intent: ask_about, expect: {meant: [{item: Sprout Pocket}]}}
      - {user: "Two of those in single, then.", intent: add, entities: {quantity: 2, size: single}, expect: {collections: {cart: [{item: Treetop Bunk, colour: white, quantity: 1}, {item: Sprout Pocket, size: single, quantity: 2}]}}}
      - {user: "Sorry, I forgot to ask, does the bunk bed come assembled?", intent: ask_about, expect: {meant: [{item: Treetop Bunk}]}}
      - {user: "Make it just one mattress, my sister says she has a spare.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{item: Treetop Bunk, colour: white, quantity: 1}, {item: Sprout Pocket, size: single, quantity: 1}]}}}

  - name: a student on a budget
    turns:
      - bot: {create: [{item: Dreamlite, about: "rolled foam mattress in a box", price: 139}, {item: Basics Coil, about: "traditional spring mattress", price: 95}, {item: Nimbus Duo, about: "flippable mattress with a soft side and a firm side", price: 245}, {item: Regent 2000, about: "pocket sprung pillow top mattress", price: 410}]}
      - {user: "whats the cheapest youve got", intent: ask_about, expect: {meant: [{item: Basics Coil}]}}
      - {user: "will i feel the springs thru it", intent: ask_about, expect: {meant: [{item: Basics Coil}]}}
      - {user: "lemme see the 139 one", intent: select, expect: {meant: [{item: Dreamlite}]}}
      - {user: "How long does it take to expand?", intent: ask_about, expect: {meant: [{item: Dreamlite}]}}
      - {user: "why is the last one so much more", intent: ask_about, expect: {meant: [{item: Regent 2000}]}}
      - {user: "i kinda like the one you can turn over", intent: select, expect: {meant: [{item: Nimbus Duo}]}}
      - {user: "ok add a small double", intent: add, entities: {size: small double}, expect: {collections: {cart: [{item: Nimbus Duo, size: small double, quantity: 1}]}}}
      - {user: "ugh just checked my bank, take it out", intent: remove, expect: {collections: {cart: []}}}
      - {user: "ill buy the dreamlight in a single", intent: add, entities: {size: single}, expect: {collections: {cart: [{item: Dreamlite, size: single, quantity: 1}]}}}

  - name: refitting a guest house
    turns:
      - bot: {create: [{item: Hotelier Classic, about: "hard-wearing open coil contract mattress", price: 210}, {item: Hotelier Deluxe, about: "pocket sprung contract mattress with reinforced edges", price: 360}, {item: Windermere Zip, about: "zip and link mattress that separates into twins", price: 590}]}
      - {user: "Good morning. What is the warranty on the Hotelier?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The Deluxe.", intent: ask_about, expect: {meant: [{item: Hotelier Deluxe}]}}
      - {user: "How does it compare with the Classic?", intent: ask_about, expect: {meant: [{item: Hotelier Deluxe}, {item: Hotelier Classic}]}}
      - {user: "Do all three meet the fire regulations for guest houses?", intent: ask_about, expect: {meant: [{item: Hotelier Classic}, {item: Hotelier Deluxe}, {item: Windermere Zip}]}}
      - {user: "Please add four of the Deluxe in double.", intent: add, entities: {quantity: 4, size: double}, expect: {collections: {cart: [{item: Hotelier Deluxe, size: double, quantity: 4}]}}}
      - {user: "Now I would like to look at the one that separates.", intent: select, expect: {meant: [{item: Windermere Zip}]}}
      - {user: "Can guests feel the join down the middle?", intent: ask_about, expect: {meant: [{item: Windermere Zip}]}}
      - {user: "We will have two, in super king.", intent: add, entities: {quantity: 2, size: super king}, expect: {collections: {cart: [{item: Hotelier Deluxe, size: double, quantity: 4}, {item: Windermere Zip, size: super king, quantity: 2}]}}}
      - {user: "I forgot the attic room. Increase the doubles to five.", intent: change, entities: {size: double, quantity: 5}, expect: {collections: {cart: [{item: Hotelier Deluxe, size: double, quantity: 5}, {item: Windermere Zip, size: super king, quantity: 2}]}}}

  - name: natural fillings
    turns:
      - bot: {create: [{item: Dales Fleece, about: "hand-tufted wool and cotton mattress", price: 890}, {item: Kerala Pure, about: "organic latex mattress, vegan", price: 1050}, {item: Sovereign, about: "horsehair and cashmere mattress with 5000 springs", price: 1890}, {item: Verde, about: "bamboo and recycled foam mattress", price: 540}]}
      - {user: "Which one is vegan?", intent: ask_about, expect: {meant: [{item: Kerala Pure}]}}
      - {user: "Does it smell of rubber when it's new?", intent: ask_about, expect: {meant: [{item: Kerala Pure}]}}
      - {user: "Just out of curiosity, what do you get for your money with the most expensive one?", intent: ask_about, expect: {meant: [{item: Sovereign}]}}
      - {user: "how much are your waterbeds", intent: ask_about, expect: {status: no_match}}
      - {user: "I'd rather go for the one under 600.", intent: select, expect: {meant: [{item: Verde}]}}
      - {user: "Would the Dales last longer than the Verde, though?", intent: ask_about, expect: {meant: [{item: Dales Fleece}, {item: Verde}]}}
      - {user: "my gran slept on wool all her life and lived to 98 so thats the one for me", intent: select, expect: {meant: [{item: Dales Fleece}]}}
      - {user: "Is it available in a king?", intent: ask_about, entities: {size: king}, expect: {meant: [{item: Dales Fleece}]}}
      - {user: "Lovely, order it in king for me.", intent: add, entities: {size: king}, expect: {collections: {cart: [{item: Dales Fleece, size: king, quantity: 1}]}}}

  - name: toppers and pillows
    turns:
      - bot: {create: [{item: Arctic Topper, about: "cooling gel layer, 5 cm", price: 110}, {item: Eider Topper, about: "goose feather and down, 8 cm", price: 145}, {item: DryNight Protector, about: "waterproof fitted cover", price: 28}]}
      - {user: "I wake up boiling every night, so show me whichever keeps you cool.", intent: select, expect: {meant: [{item: Arctic Topper}]}}
      - {user: "Can both toppers go in the washing machine?", intent: ask_about, expect: {meant: [{item: Arctic Topper}, {item: Eider Topper}]}}
      - {user: "is the protecter crinkly", intent: ask_about, expect: {meant: [{item: DryNight Protector}]}}
      - {user: "Add the Arctic and the protector, both in king.", intent: add, entities: {size: king}, expect: {collections: {cart: [{item: Arctic Topper, size: king, quantity: 1}, {item: DryNight Protector, size: king, quantity: 1}]}}}
      - bot: {create: [{item: Contour Pillow, about: "shaped memory foam for neck support", price: 45}, {item: Puff Pillow, about: "soft microfibre", price: 15}, {item: Sidekick Pillow, about: "deep and firm for side sleepers", price: 38}]}
      - {user: "Tell me about the first one.", intent: ask_about, expect: {meant: [{item: Contour Pillow}]}}
      - {user: "I sleep on my side, so the third is more my thing.", intent: select, expect: {meant: [{item: Sidekick Pillow}]}}
      - {user: "stick 2 in the basket", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Arctic Topper, size: king, quantity: 1}, {item: DryNight Protector, size: king, quantity: 1}, {item: Sidekick Pillow, quantity: 2}]}}}
      - {user: "How much was that feather topper you showed me earlier?", intent: ask_about, expect: {meant: [{item: Eider Topper}]}}
      - {user: "Drop the protector, I've found our old one.", intent: remove, expect: {collections: {cart: [{item: Arctic Topper, size: king, quantity: 1}, {item: Sidekick Pillow, quantity: 2}]}}}
      - {user: "Take the duvet off as well.", intent: remove, expect: {collections: {cart: [{item: Arctic Topper, size: king, quantity: 1}, {item: Sidekick Pillow, quantity: 2}]}}}

  - name: an adjustable bed for mum
    turns:
      - bot: {create: [{item: EasyRise, about: "electric bed with a lifting head section", price: 799}, {item: Serenity Motion, about: "electric bed with head and foot lift and massage", price: 1399}]}
      - {user: "Hello dear, bear with me, I am not very good with computers", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "It is for my mother who is 87. What is the difference between them?", intent: ask_about, expect: {meant: [{item: EasyRise}, {item: Serenity Motion}]}}
      - {user: "Let me see the less expensive one", intent: select, expect: {meant: [{item: EasyRise}]}}
      - {user: "DOES IT HAVE A REMOTE CONTROL", intent: ask_about, expect: {meant: [{item: EasyRise}]}}
      - {user: "And the other one?", intent: ask_about, expect: {meant: [{item: Serenity Motion}]}}
      - {user: "Her ankles swell terribly so I think the one that raises the feet", intent: select, expect: {meant: [{item: Serenity Motion}]}}
      - {user: "I would like to order it please, a single in beige", intent: add, entities: {size: single, colour: beige}, expect: {collections: {cart: [{item: Serenity Motion, size: single, colour: beige, quantity: 1}]}}}
      - {user: "Will your men carry it upstairs for her?", intent: ask_about, expect: {meant: [{item: Serenity Motion}]}}

  - name: somewhere for visitors to sleep
    turns:
      - bot: {create: [{item: Hideaway Trundle, about: "guest bed with a second bed underneath", price: 289}, {item: Kyoto Futon, about: "sofa that folds flat into a bed", price: 235}, {item: Camden Daybed, about: "iron day bed with a curved back", price: 199}, {item: Foldaway Joe, about: "folding bed on wheels", price: 85}]}
      - {user: "Number 2 looks nice", intent: select, expect: {meant: [{item: Kyoto Futon}]}}
      - {user: "inlaws are coming for THREE weeks god help me, is it comfy enough for that long", intent: ask_about, expect: {meant: [{item: Kyoto Futon}]}}
      - {user: "Are mattresses included with the trundle and the day bed?", intent: ask_about, expect: {meant: [{item: Hideaway Trundle}, {item: Camden Daybed}]}}
      - {user: "id prefer an inflatable one tbh", intent: select, expect: {status: no_match}}
      - {user: "OK, not the futon then. Let's look at the trundle.", intent: select, expect: {meant: [{item: Hideaway Trundle}]}}
      - {user: "I'll have one in grey.", intent: add, entities: {quantity: 1, colour: grey}, expect: {collections: {cart: [{item: Hideaway Trundle, colour: grey, quantity: 1}]}}}
      - {user: "Would the one on wheels fit in a cupboard?", intent: ask_about, expect: {meant: [{item: Foldaway Joe}]}}
      - {user: "go on chuck that in aswell", intent: add, expect: {collections: {cart: [{item: Hideaway Trundle, colour: grey, quantity: 1}, {item: Foldaway Joe, quantity: 1}]}}}
      - {user: "They've booked a hotel! Cancel the trundle but keep the little folding one.", intent: remove, expect: {collections: {cart: [{item: Foldaway Joe, quantity: 1}]}}}

  - name: a couple who cannot agree
    turns:
      - bot: {create: [{item: Belgravia, about: "upholstered bed with a tall winged headboard", price: 749}, {item: Loire Sleigh, about: "walnut sleigh bed", price: 980}, {item: Cinema Bed, about: "leather bed with a TV in the footboard", price: 1250}]}
      - {user: "my husband wants to know what size telly goes in it", intent: ask_about, expect: {meant: [{item: Cinema Bed}]}}
      - {user: "Personally I love the middle one.", intent: select, expect: {meant: [{item: Loire Sleigh}]}}
      - {user: "Are the other two easier to put together?", intent: ask_about, expect: {meant: [{item: Belgravia}, {item: Cinema Bed}]}}
      - {user: "Does the Belgravia come in cream or pink?", intent: ask_about, entities: {colour: [cream, pink]}, expect: {meant: [{item: Belgravia}]}}
      - {user: "is the four poster in stock", intent: ask_about, expect: {status: no_match}}
      - {user: "right weve argued it out and the belgravea wins", intent: select, expect: {meant: [{item: Belgravia}]}}
      - {user: "Add a super king in cream.", intent: add, entities: {size: super king, colour: cream}, expect: {collections: {cart: [{item: Belgravia, size: super king, colour: cream, quantity: 1}]}}}
      - {user: "Cream with a black labrador, what was I thinking. Charcoal instead please.", intent: change, entities: {colour: charcoal}, expect: {collections: {cart: [{item: Belgravia, size: super king, colour: charcoal, quantity: 1}]}}}

  - name: two mattresses for a new house
    turns:
      - bot: {create: [{item: Luna Original, about: "medium all-foam mattress, 20 cm deep", price: 349}, {item: Luna Max, about: "plush hybrid mattress, 30 cm deep", price: 599}, {item: Atlas Support, about: "firm mattress for heavier sleepers", price: 520}]}
      - {user: "Is the thicker Luna worth the extra?", intent: ask_about, expect: {meant: [{item: Luna Max}]}}
      - {user: "im a big lad, 20 stone, whats the weight limit on the atlas", intent: ask_about, expect: {meant: [{item: Atlas Support}]}}
      - {user: "That'll do me, add a king.", intent: add, entities: {size: king}, expect: {collections: {cart: [{item: Atlas Support, size: king, quantity: 1}]}}}
      - {user: "For the spare room, show me the cheaper of the two Lunas.", intent: select, expect: {meant: [{item: Luna Original}]}}
      - {user: "Add that in king too.", intent: add, entities: {size: king}, expect: {collections: {cart: [{item: Atlas Support, size: king, quantity: 1}, {item: Luna Original, size: king, quantity: 1}]}}}
      - {user: "Hang on, one of them needs to be a double.", intent: change, entities: {size: double}, expect: {status: ambiguous}}
      - {user: "The Luna.", intent: change, expect: {collections: {cart: [{item: Atlas Support, size: king, quantity: 1}, {item: Luna Original, size: double, quantity: 1}]}}}
      - {user: "Does the firm one need turning?", intent: ask_about, expect: {meant: [{item: Atlas Support}]}}
      - {user: "cheers mate thats me done", intent: chitchat, expect: {collections: {cart: [{item: Atlas Support, size: king, quantity: 1}, {item: Luna Original, size: double, quantity: 1}]}}}
