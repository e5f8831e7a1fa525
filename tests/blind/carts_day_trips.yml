# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/carts_day_trips.yml
conversations:
  - name: a family at the seaside
    turns:
      - bot: {create: [{trip: Brighton Express, about: "direct train, leaves 08:40, pier and beach", price: 24}, {trip: Margate Coach, about: "leaves 07:30, sandy beach and funfair", price: 15}, {trip: Whitstable Rail Return, about: "train at 09:15, harbour and oysters", price: 27}, {trip: Bournemouth Coach, about: "leaves 07:00, three hours each way", price: 19}]}
      - {user: "Two adults for Margate, please.", intent: add, entities: {quantity: 2, fare: adult}, expect: {collections: {cart: [{trip: Margate Coach, fare: adult, quantity: 2}]}}}
      - {user: "And three children.", intent: add, entities: {quantity: 3, fare: child}, expect: {collections: {cart: [{trip: Margate Coach, fare: adult, quantity: 2}, {trip: Margate Coach, fare: child, quantity: 3}]}}}
      - {user: "oh hang on, our eldest has a football match that day, so only 2 kids", intent: change, entities: {quantity: 2, fare: child}, expect: {collections: {cart: [{trip: Margate Coach, fare: adult, quantity: 2}, {trip: Margate Coach, fare: child, quantity: 2}]}}}
      - {user: "What time does the Brighton train go?", intent: ask_about, expect: {meant: [{trip: Brighton Express}]}}
      - {user: "Move all of us to that one instead.", intent: change, expect: {collections: {cart: [{trip: Brighton Express, fare: adult, quantity: 2}, {trip: Brighton Express, fare: child, quantity: 2}]}}}
      - {user: "Add a senior on the same train.", intent: add, entities: {fare: senior}, expect: {collections: {cart: [{trip: Brighton Express, fare: adult, quantity: 2}, {trip: Brighton Express, fare: child, quantity: 2}, {trip: Brighton Express, fare: senior, quantity: 1}]}}}
      - {user: "can u add parking at the station", intent: add, expect: {collections: {cart: [{trip: Brighton Express, fare: adult, quantity: 2}, {trip: Brighton Express, fare: child, quantity: 2}, {trip: Brighton Express, fare: senior, quantity: 1}]}}}
      - {user: "Take one of the adults off.", intent: remove, entities: {quantity: 1, fare: adult}, expect: {collections: {cart: [{trip: Brighton Express, fare: adult, quantity: 1}, {trip: Brighton Express, fare: child, quantity: 2}, {trip: Brighton Express, fare: senior, quantity: 1}]}}}

  - name: train or coach to Bath
    turns:
      - bot: {create: [{trip: Bath by Train, about: "90 minutes, leaves 09:00", price: 42}, {trip: Bath by Coach, about: "three hours, leaves 07:45", price: 18}, {trip: Oxford Shuttle, about: "coach every half hour, open return", price: 14}, {trip: Stonehenge Tour, about: "guided coach, entry included", price: 55}, {trip: Windsor Day Return, about: "train, change at Slough", price: 13}]}
      - {user: "When does the Bath one leave?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The train.", intent: select, expect: {meant: [{trip: Bath by Train}]}}
      - {user: "OK, I'll have two student tickets.", intent: add, entities: {quantity: 2, fare: student}, expect: {collections: {cart: [{trip: Bath by Train, fare: student, quantity: 2}]}}}
      - {user: "Two students for Oxford as well.", intent: add, entities: {quantity: 2, fare: student}, expect: {collections: {cart: [{trip: Bath by Train, fare: student, quantity: 2}, {trip: Oxford Shuttle, fare: student, quantity: 2}]}}}
      - {user: "ugh just looked at my bank balance lol, can we do bath on the coach instead", intent: change, expect: {collections: {cart: [{trip: Bath by Coach, fare: student, quantity: 2}, {trip: Oxford Shuttle, fare: student, quantity: 2}]}}}
      - {user: "Make Oxford three.", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{trip: Bath by Coach, fare: student, quantity: 2}, {trip: Oxford Shuttle, fare: student, quantity: 3}]}}}
      - {user: "and 2 for cambridge", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{trip: Bath by Coach, fare: student, quantity: 2}, {trip: Oxford Shuttle, fare: student, quantity: 3}]}}}
      - {user: "Add one adult for the cheapest trip on the list.", intent: add, entities: {quantity: 1, fare: adult}, expect: {collections: {cart: [{trip: Bath by Coach, fare: student, quantity: 2}, {trip: Oxford Shuttle, fare: student, quantity: 3}, {trip: Windsor Day Return, fare: adult, quantity: 1}]}}}
      - {user: "remove the oxfrod tickets", intent: remove, expect: {collections: {cart: [{trip: Bath by Coach, fare: student, quantity: 2}, {trip: Windsor Day Return, fare: adult, quantity: 1}]}}}

  - name: a retired couple and the scenic lines
    turns:
      - bot: {create: [{trip: Settle to Carlisle, about: "scenic train over the Ribblehead viaduct", price: 32}, {trip: Whitby Steam Special, about: "steam train across the moors", price: 49}, {trip: Windermere Explorer, about: "coach with a lake cruise", price: 38}, {trip: Harrogate Flower Show, about: "coach, show entry included", price: 41}]}
      - {user: "Good morning. My granddaughter set this up for me, so do bear with me.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "I should like two senior tickets for the steam train.", intent: add, entities: {quantity: 2, fare: senior}, expect: {collections: {cart: [{trip: Whitby Steam Special, fare: senior, quantity: 2}]}}}
      - {user: "Could those be window seats?", intent: change, entities: {seat: window}, expect: {collections: {cart: [{trip: Whitby Steam Special, fare: senior, seat: window, quantity: 2}]}}}
      - {user: "One senior for the flower show too. Derek won't come to that, he says he sees enough of the garden at home.", intent: add, entities: {quantity: 1, fare: senior}, expect: {collections: {cart: [{trip: Whitby Steam Special, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, quantity: 1}]}}}
      - {user: "Please add another one of those.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{trip: Whitby Steam Special, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, quantity: 2}]}}}
      - {user: "Aisle seats for Harrogate, please.", intent: change, entities: {seat: aisle}, expect: {collections: {cart: [{trip: Whitby Steam Special, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, seat: aisle, quantity: 2}]}}}
      - {user: "Do you still run the Blackpool Illuminations trip?", intent: ask_about, expect: {status: no_match}}
      - {user: "Change Whitby to the one that goes over the viaduct.", intent: change, expect: {collections: {cart: [{trip: Settle to Carlisle, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, seat: aisle, quantity: 2}]}}}
      - {user: "We'll have two seniors on the lake cruise as well.", intent: add, entities: {quantity: 2, fare: senior}, expect: {collections: {cart: [{trip: Settle to Carlisle, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, seat: aisle, quantity: 2}, {trip: Windermere Explorer, fare: senior, quantity: 2}]}}}
      - {user: "No, on reflection, take those off again.", intent: remove, expect: {collections: {cart: [{trip: Settle to Carlisle, fare: senior, seat: window, quantity: 2}, {trip: Harrogate Flower Show, fare: senior, seat: aisle, quantity: 2}]}}}

  - name: a teacher books for a class
    turns:
      - bot: {create: [{trip: Warwick Castle Coach, about: "entry included, back by 17:00", price: 29}, {trip: Stratford Rail Day, about: "train to Shakespeare's birthplace", price: 12}, {trip: Ironbridge Coach, about: "industrial museums pass included", price: 22}, {trip: Chester Zoo Coach, about: "entry included, back by 19:00", price: 34}]}
      - {user: "I need 24 child and 3 adult tickets for Warwick Castle.", intent: add, entities: {quantity: [24, 3], fare: [child, adult]}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 24}, {trip: Warwick Castle Coach, fare: adult, quantity: 3}]}}}
      - {user: "Add 4 more children.", intent: add, entities: {quantity: 4, fare: child}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 28}, {trip: Warwick Castle Coach, fare: adult, quantity: 3}]}}}
      - {user: "The head has just reminded me about ratios, so the adults had better go up to 5", intent: change, entities: {fare: adult, quantity: 5}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 28}, {trip: Warwick Castle Coach, fare: adult, quantity: 5}]}}}
      - {user: "Also 12 students on the Shakespeare trip.", intent: add, entities: {quantity: 12, fare: student}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 28}, {trip: Warwick Castle Coach, fare: adult, quantity: 5}, {trip: Stratford Rail Day, fare: student, quantity: 12}]}}}
      - {user: "Plus one adult with them.", intent: add, entities: {quantity: 1, fare: adult}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 28}, {trip: Warwick Castle Coach, fare: adult, quantity: 5}, {trip: Stratford Rail Day, fare: student, quantity: 12}, {trip: Stratford Rail Day, fare: adult, quantity: 1}]}}}
      - {user: "Could you add 28 packed lunches?", intent: add, entities: {quantity: 28}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 28}, {trip: Warwick Castle Coach, fare: adult, quantity: 5}, {trip: Stratford Rail Day, fare: student, quantity: 12}, {trip: Stratford Rail Day, fare: adult, quantity: 1}]}}}
      - {user: "Remove two of the child tickets.", intent: remove, entities: {quantity: 2, fare: child}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 26}, {trip: Warwick Castle Coach, fare: adult, quantity: 5}, {trip: Stratford Rail Day, fare: student, quantity: 12}, {trip: Stratford Rail Day, fare: adult, quantity: 1}]}}}
      - {user: "The Warwick adults should be 4.", intent: change, entities: {fare: adult, quantity: 4}, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 26}, {trip: Warwick Castle Coach, fare: adult, quantity: 4}, {trip: Stratford Rail Day, fare: student, quantity: 12}, {trip: Stratford Rail Day, fare: adult, quantity: 1}]}}}
      - {user: "Which gets back earlier, the castle or the zoo?", intent: ask_about, expect: {meant: [{trip: Warwick Castle Coach}, {trip: Chester Zoo Coach}]}}
      - {user: "cancel evrything for stratford, english dept are booking their own apparently", intent: remove, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 26}, {trip: Warwick Castle Coach, fare: adult, quantity: 4}]}}}
      - {user: "That's everything, thank you.", intent: chitchat, expect: {collections: {cart: [{trip: Warwick Castle Coach, fare: child, quantity: 26}, {trip: Warwick Castle Coach, fare: adult, quantity: 4}]}}}

  - name: a week in Scotland with two lists
    turns:
      - bot: {create: [{trip: Loch Ness Coach, about: "twelve hours, stops in Glencoe", price: 59}, {trip: St Andrews Coach, about: "golf town and fishing villages", price: 36}, {trip: Loch Lomond Coach, about: "half day with a boat ride", price: 31}]}
      - {user: "We'd like two seats on the Loch Ness tour.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{trip: Loch Ness Coach, quantity: 2}]}}}
      - {user: "Same again for the second one.", intent: add, expect: {collections: {cart: [{trip: Loch Ness Coach, quantity: 2}, {trip: St Andrews Coach, quantity: 2}]}}}
      - {user: "They're all adult fares.", intent: change, entities: {fare: adult}, expect: {collections: {cart: [{trip: Loch Ness Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 2}]}}}
      - {user: "Twelve hours on a bus would finish my husband off, we only flew in from Ohio yesterday. Swap Loch Ness for the other loch.", intent: change, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 2}]}}}
      - {user: "Add two for the Isle of Skye.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 2}]}}}
      - bot: {create: [{trip: Stirling Day Return, about: "train, 50 minutes, castle and old town", price: 11}, {trip: North Berwick Day Return, about: "train, 35 minutes, beach and seabirds", price: 8}, {trip: Borders Railway, about: "train to Tweedbank for Melrose Abbey", price: 14}, {trip: Glasgow Off-Peak, about: "any train after 09:15", price: 16}]}
      - {user: "Two adults each for Stirling and Glasgow.", intent: add, entities: {quantity: 2, fare: adult}, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 2}, {trip: Stirling Day Return, fare: adult, quantity: 2}, {trip: Glasgow Off-Peak, fare: adult, quantity: 2}]}}}
      - {user: "We only need one for the golf trip.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 1}, {trip: Stirling Day Return, fare: adult, quantity: 2}, {trip: Glasgow Off-Peak, fare: adult, quantity: 2}]}}}
      - {user: "Can you see puffins on the second one?", intent: ask_about, expect: {meant: [{trip: North Berwick Day Return}]}}
      - {user: "Let's do that in place of Glasgow.", intent: change, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 1}, {trip: Stirling Day Return, fare: adult, quantity: 2}, {trip: North Berwick Day Return, fare: adult, quantity: 2}]}}}
      - {user: "drop sterling", intent: remove, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, quantity: 2}, {trip: St Andrews Coach, fare: adult, quantity: 1}, {trip: North Berwick Day Return, fare: adult, quantity: 2}]}}}
      - {user: "Window seats on both coaches, please.", intent: change, entities: {seat: window}, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, seat: window, quantity: 2}, {trip: St Andrews Coach, fare: adult, seat: window, quantity: 1}, {trip: North Berwick Day Return, fare: adult, quantity: 2}]}}}
      - {user: "Perfect, thanks so much!", intent: chitchat, expect: {collections: {cart: [{trip: Loch Lomond Coach, fare: adult, seat: window, quantity: 2}, {trip: St Andrews Coach, fare: adult, seat: window, quantity: 1}, {trip: North Berwick Day Return, fare: adult, quantity: 2}]}}}

  - name: mates going to the races
    turns:
      - bot: {create: [{trip: York Races Coach, about: "drops at the course, back after the last race", price: 20}, {trip: Doncaster Races Train, about: "includes shuttle bus to the course", price: 26}, {trip: Alton Towers Coach, about: "theme park, travel only", price: 23}]}
      - {user: "6 for york pls", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{trip: York Races Coach, quantity: 6}]}}}
      - {user: "Sorry, 7.", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{trip: York Races Coach, quantity: 7}]}}}
      - {user: "gaz and his brother have bailed as usual, knock 2 off", intent: remove, entities: {quantity: 2}, expect: {collections: {cart: [{trip: York Races Coach, quantity: 5}]}}}
      - {user: "Can I get a couple for the theme park too?", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{trip: York Races Coach, quantity: 5}, {trip: Alton Towers Coach, quantity: 2}]}}}
      - {user: "Switch the races tickets to Doncaster.", intent: change, expect: {collections: {cart: [{trip: Doncaster Races Train, quantity: 5}, {trip: Alton Towers Coach, quantity: 2}]}}}
      - {user: "Double the Alton Towers ones.", intent: change, expect: {collections: {cart: [{trip: Doncaster Races Train, quantity: 5}, {trip: Alton Towers Coach, quantity: 4}]}}}
      - {user: "nah scrap the lot, ill come back when they make there minds up", intent: remove, expect: {collections: {cart: []}}}

  - name: early or late to London
    turns:
      - bot: {create: [{trip: London Early Bird, about: "train at 06:20, arrives 08:05", price: 29}, {trip: London Late Starter, about: "train at 10:10, arrives 11:55", price: 37}, {trip: Kew Gardens Coach, about: "leaves 08:00, entry included", price: 44}, {trip: Bicester Shopper, about: "coach to the outlet village", price: 17}]}
      - {user: "Book three adults on the 06:20.", intent: add, entities: {quantity: 3, fare: adult}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, quantity: 3}]}}}
      - {user: "Make one of those a student.", intent: change, entities: {quantity: 1, fare: student}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, quantity: 2}, {trip: London Early Bird, fare: student, quantity: 1}]}}}
      - {user: "who am I kidding, he'll never be up in time. put the student on the later train", intent: change, entities: {fare: student}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 1}]}}}
      - {user: "The adults would like table seats.", intent: change, entities: {fare: adult, seat: table}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 1}]}}}
      - {user: "I'll also take an adult ticket for number 4.", intent: add, entities: {fare: adult}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 1}, {trip: Bicester Shopper, fare: adult, quantity: 1}]}}}
      - {user: "and 3 tube travelcards", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 1}, {trip: Bicester Shopper, fare: adult, quantity: 1}]}}}
      - {user: "Instead of the shopping trip I'll do Kew, and make it two.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 1}, {trip: Kew Gardens Coach, fare: adult, quantity: 2}]}}}
      - {user: "One more student on the Late Starter.", intent: add, entities: {quantity: 1, fare: student}, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 2}, {trip: Kew Gardens Coach, fare: adult, quantity: 2}]}}}
      - {user: "Keep the London trains but cancel the gardens.", intent: remove, expect: {collections: {cart: [{trip: London Early Bird, fare: adult, seat: table, quantity: 2}, {trip: London Late Starter, fare: student, quantity: 2}]}}}

  - name: Christmas markets
    turns:
      - bot: {create: [{trip: Manchester Markets Train, about: "direct, last train home 22:30", price: 21}, {trip: Birmingham German Market, about: "coach, six hours in the city", price: 16}, {trip: Chatsworth at Christmas, about: "coach, house entry included", price: 52}, {trip: Durham Lights, about: "evening train for the lantern festival", price: 33}, {trip: Santa Steam Ride, about: "heritage train, a present for each child", price: 25}]}
      - {user: "Four for Manchester and two for Chatsworth.", intent: add, entities: {quantity: [4, 2]}, expect: {collections: {cart: [{trip: Manchester Markets Train, quantity: 4}, {trip: Chatsworth at Christmas, quantity: 2}]}}}
      - {user: "Sorry, other way round: two for Manchester, four for Chatsworth.", intent: change, entities: {quantity: [2, 4]}, expect: {collections: {cart: [{trip: Manchester Markets Train, quantity: 2}, {trip: Chatsworth at Christmas, quantity: 4}]}}}
      - {user: "Let me see the last one.", intent: select, expect: {meant: [{trip: Santa Steam Ride}]}}
      - {user: "aww the twins would love that!! 1 adult 2 kids", intent: add, entities: {quantity: [1, 2], fare: [adult, child]}, expect: {collections: {cart: [{trip: Manchester Markets Train, quantity: 2}, {trip: Chatsworth at Christmas, quantity: 4}, {trip: Santa Steam Ride, fare: adult, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "Change the adult to a senior.", intent: change, entities: {fare: [adult, senior]}, expect: {collections: {cart: [{trip: Manchester Markets Train, quantity: 2}, {trip: Chatsworth at Christmas, quantity: 4}, {trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "swap manchester for edinburgh", intent: change, expect: {collections: {cart: [{trip: Manchester Markets Train, quantity: 2}, {trip: Chatsworth at Christmas, quantity: 4}, {trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "Then swap Manchester for the German market.", intent: change, expect: {collections: {cart: [{trip: Birmingham German Market, quantity: 2}, {trip: Chatsworth at Christmas, quantity: 4}, {trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "Take out the most expensive trip.", intent: remove, expect: {collections: {cart: [{trip: Birmingham German Market, quantity: 2}, {trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "one more for brimingham", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{trip: Birmingham German Market, quantity: 3}, {trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}
      - {user: "Remove everything except the Santa tickets.", intent: remove, expect: {collections: {cart: [{trip: Santa Steam Ride, fare: senior, quantity: 1}, {trip: Santa Steam Ride, fare: child, quantity: 2}]}}}

  - name: a walker on her own
    turns:
      - bot: {create: [{trip: Edale Rambler, about: "train to the foot of Kinder Scout", price: 13}, {trip: Snowdon Coach, about: "leaves 06:30 for Llanberis", price: 28}, {trip: Hebden Bridge Return, about: "train, canal and woodland walks", price: 10}]}
      - {user: "Edale, one adult.", intent: add, entities: {quantity: 1, fare: adult}, expect: {collections: {cart: [{trip: Edale Rambler, fare: adult, quantity: 1}]}}}
      - {user: "A window seat on the coach as well, adult.", intent: add, entities: {seat: window, fare: adult}, expect: {collections: {cart: [{trip: Edale Rambler, fare: adult, quantity: 1}, {trip: Snowdon Coach, fare: adult, seat: window, quantity: 1}]}}}
      - {user: "Aisle rather than window, actually.", intent: change, entities: {seat: [aisle, window]}, expect: {collections: {cart: [{trip: Edale Rambler, fare: adult, quantity: 1}, {trip: Snowdon Coach, fare: adult, seat: aisle, quantity: 1}]}}}
      - {user: "I did Hebden Bridge last spring and it poured from start to finish, never again haha", intent: chitchat, expect: {collections: {cart: [{trip: Edale Rambler, fare: adult, quantity: 1}, {trip: Snowdon Coach, fare: adult, seat: aisle, quantity: 1}]}}}
      - {user: "Make it two on both trips.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{trip: Edale Rambler, fare: adult, quantity: 2}, {trip: Snowdon Coach, fare: adult, seat: aisle, quantity: 2}]}}}
      - {user: "dont want the edale one anymore", intent: remove, expect: {collections: {cart: [{trip: Snowdon Coach, fare: adult, seat: aisle, quantity: 2}]}}}

  - name: a visitor in Cornwall
    turns:
      - bot: {create: [{trip: St Ives Bay Line, about: "train along the coast, all-day ticket", price: 9}, {trip: Eden Project Coach, about: "entry to the biomes included", price: 46}, {trip: Padstow Coach, about: "harbour town, five hours free", price: 15}, {trip: Tintagel Coach, about: "King Arthur's castle, travel only", price: 19}]}
      - {user: "hello i want buy ticket for castle of king arthur, 2 adult", intent: add, entities: {quantity: 2, fare: adult}, expect: {collections: {cart: [{trip: Tintagel Coach, fare: adult, quantity: 2}]}}}
      - {user: "Also one child.", intent: add, entities: {quantity: 1, fare: child}, expect: {collections: {cart: [{trip: Tintagel Coach, fare: adult, quantity: 2}, {trip: Tintagel Coach, fare: child, quantity: 1}]}}}
      - {user: "And for the first trip, two adults and one child.", intent: add, entities: {quantity: [2, 1], fare: [adult, child]}, expect: {collections: {cart: [{trip: Tintagel Coach, fare: adult, quantity: 2}, {trip: Tintagel Coach, fare: child, quantity: 1}, {trip: St Ives Bay Line, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: child, quantity: 1}]}}}
      - {user: "Please delete the child for Tintagel.", intent: remove, entities: {fare: child}, expect: {collections: {cart: [{trip: Tintagel Coach, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: child, quantity: 1}]}}}
      - {user: "is possible the ferry to scilly islands?", intent: ask_about, expect: {status: no_match}}
      - {user: "My daughter has 17 years, I think she is too old, so the child ticket must be student", intent: change, entities: {fare: [child, student]}, expect: {collections: {cart: [{trip: Tintagel Coach, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: student, quantity: 1}]}}}
      - {user: "We prefer Padstow, not Tintagel.", intent: change, expect: {collections: {cart: [{trip: Padstow Coach, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: student, quantity: 1}]}}}
      - {user: "Add one student there too.", intent: add, entities: {quantity: 1, fare: student}, expect: {collections: {cart: [{trip: Padstow Coach, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: adult, quantity: 2}, {trip: St Ives Bay Line, fare: student, quantity: 1}, {trip: Padstow Coach, fare: student, quantity: 1}]}}}

  - name: the social club's outings
    turns:
      - bot: {create: [{trip: Tenby Coach, about: "walled seaside town", price: 18}, {trip: Hay-on-Wye Coach, about: "town of bookshops", price: 16}, {trip: Heart of Wales Line, about: "scenic train to Shrewsbury", price: 30}, {trip: Barry Island Train, about: "beach and amusements", price: 7}, {trip: Mystery Tour, about: "coach, destination revealed on the day", price: 22}, {trip: Brecon Mountain Railway, about: "coach transfer and steam ride", price: 35}]}
      - {user: "Put us down for a dozen on the mystery tour.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 12}]}}}
      - {user: "Eight on each of the first two as well.", intent: add, entities: {quantity: 8}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 12}, {trip: Tenby Coach, quantity: 8}, {trip: Hay-on-Wye Coach, quantity: 8}]}}}
      - {user: "Gwen has just rung, she's bringing her sisters over from Neath, so that's another 3 for Tenby", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 12}, {trip: Tenby Coach, quantity: 11}, {trip: Hay-on-Wye Coach, quantity: 8}]}}}
      - {user: "Reduce the bookshop trip by two.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 12}, {trip: Tenby Coach, quantity: 11}, {trip: Hay-on-Wye Coach, quantity: 6}]}}}
      - {user: "Change the mystery tour from 12 to 15.", intent: change, entities: {quantity: [12, 15]}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 15}, {trip: Tenby Coach, quantity: 11}, {trip: Hay-on-Wye Coach, quantity: 6}]}}}
      - {user: "take off the porthcawl one", intent: remove, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 15}, {trip: Tenby Coach, quantity: 11}, {trip: Hay-on-Wye Coach, quantity: 6}]}}}
      - {user: "How long is the Heart of Wales journey?", intent: ask_about, expect: {meant: [{trip: Heart of Wales Line}]}}
      - {user: "Too long for our lot with their knees. We'll have 10 for Barry Island.", intent: add, entities: {quantity: 10}, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 15}, {trip: Tenby Coach, quantity: 11}, {trip: Hay-on-Wye Coach, quantity: 6}, {trip: Barry Island Train, quantity: 10}]}}}
      - {user: "Cancel Hay and Tenby.", intent: remove, expect: {collections: {cart: [{trip: Mystery Tour, quantity: 15}, {trip: Barry Island Train, quantity: 10}]}}}
      - {user: "Make everything senior fare, please.", intent: change, entities: {fare: senior}, expect: {collections: {cart: [{trip: Mystery Tour, fare: senior, quantity: 15}, {trip: Barry Island Train, fare: senior, quantity: 10}]}}}
