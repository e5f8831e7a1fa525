# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_cars.yml
conversations:
  - name: a first car for a daughter
    turns:
      - bot: {create: [{car: Ford Fiesta Zetec, about: "2016, blue, petrol, manual, 54,000 miles", price: 6200}, {car: Vauxhall Corsa Sting, about: "2014, white, petrol, three doors, 71,000 miles", price: 3900}, {car: Toyota Yaris Icon, about: "2018, silver, hybrid, automatic, 38,000 miles", price: 10500}, {car: Kia Picanto, about: "2017, red, petrol, low insurance group, 29,000 miles", price: 5800}]}
      - {user: "How many owners has the Fiesta had?", intent: ask_about, expect: {meant: [{car: Ford Fiesta Zetec}]}}
      - {user: "Does it come with a service history?", intent: ask_about, expect: {meant: [{car: Ford Fiesta Zetec}]}}
      - {user: "What's wrong with the cheapest one?", intent: ask_about, expect: {meant: [{car: Vauxhall Corsa Sting}]}}
      - {user: "My daughter passed her test last week and the quotes are frightening, so tell me about the one with low insurance", intent: ask_about, expect: {meant: [{car: Kia Picanto}]}}
      - {user: "Is it safer than the Ford?", intent: ask_about, expect: {meant: [{car: Kia Picanto}, {car: Ford Fiesta Zetec}]}}
      - {user: "Reserve the Picanto, please.", intent: add, expect: {collections: {cart: [{car: Kia Picanto, quantity: 1}]}}}
      - {user: "Do you have a Nissan Micra?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let me see the hybrid.", intent: select, expect: {meant: [{car: Toyota Yaris Icon}]}}
      - {user: "Add that too, with the extended warranty.", intent: add, entities: {warranty: extended}, expect: {collections: {cart: [{car: Kia Picanto, quantity: 1}, {car: Toyota Yaris Icon, warranty: extended, quantity: 1}]}}}
      - {user: "Take the Kia off.", intent: remove, expect: {collections: {cart: [{car: Toyota Yaris Icon, warranty: extended, quantity: 1}]}}}

  - name: two Golfs
    turns:
      - bot: {create: [{car: VW Golf GTI, about: "2017, red hatchback, petrol, 230 bhp", price: 16900}, {car: VW Golf Match, about: "2015, grey hatchback, diesel, one owner", price: 8400}, {car: Seat Leon FR, about: "2018, black hatchback, petrol, heated seats", price: 12750}]}
      - {user: "When is the MOT due on the Golf?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The diesel.", intent: select, expect: {meant: [{car: VW Golf Match}]}}
      - {user: "And on the other Golf?", intent: ask_about, expect: {meant: [{car: VW Golf GTI}]}}
      - {user: "has it been remaped or anythin", intent: ask_about, expect: {meant: [{car: VW Golf GTI}]}}
      - {user: "Compare the first and the third for me.", intent: ask_about, expect: {meant: [{car: VW Golf GTI}, {car: Seat Leon FR}]}}
      - {user: "I'll take the cheaper of the two.", intent: add, expect: {collections: {cart: [{car: Seat Leon FR, quantity: 1}]}}}
      - {user: "what about the golf r, still got that", intent: ask_about, expect: {status: no_match}}
      - {user: "Put the GTI on hold as well.", intent: add, expect: {collections: {cart: [{car: Seat Leon FR, quantity: 1}, {car: VW Golf GTI, quantity: 1}]}}}
      - {user: "Remove the Leon.", intent: remove, expect: {collections: {cart: [{car: VW Golf GTI, quantity: 1}]}}}

  - name: a growing family
    turns:
      - bot: {create: [{car: Skoda Octavia Estate, about: "2018, diesel, huge boot, tow bar", price: 11900}, {car: Ford Galaxy, about: "2016, diesel, seven seats", price: 13400}, {car: Nissan Qashqai Tekna, about: "2019, petrol, panoramic roof", price: 14800}, {car: Citroen Berlingo, about: "2015, diesel, sliding rear doors", price: 6700}, {car: Volvo V60, about: "2017, petrol, automatic, leather interior", price: 15600}]}
      - {user: "We've just found out it's twins (help!) so I'd better look at the seven seater", intent: select, expect: {meant: [{car: Ford Galaxy}]}}
      - {user: "How many Isofix points does it have?", intent: ask_about, expect: {meant: [{car: Ford Galaxy}]}}
      - {user: "Is the one with sliding doors as wide inside?", intent: ask_about, expect: {meant: [{car: Citroen Berlingo}]}}
      - {user: "What's the mileage on the last one?", intent: ask_about, expect: {meant: [{car: Volvo V60}]}}
      - {user: "Please reserve the Galaxy with the basic warranty.", intent: add, entities: {warranty: basic}, expect: {collections: {cart: [{car: Ford Galaxy, warranty: basic, quantity: 1}]}}}
      - {user: "is the quashqai any good on fuel", intent: ask_about, expect: {meant: [{car: Nissan Qashqai Tekna}]}}
      - bot: {create: [{car: Seat Alhambra, about: "2017, diesel, built-in child seats", price: 15200}, {car: Dacia Jogger, about: "2022, petrol, roof bars", price: 12900}, {car: Kia Sorento, about: "2018, diesel, four-wheel drive", price: 19500}]}
      - {user: "Tell me about the second one.", intent: ask_about, expect: {meant: [{car: Dacia Jogger}]}}
      - {user: "Which has more luggage space, the Alhambra or the Skoda from before?", intent: ask_about, expect: {meant: [{car: Seat Alhambra}, {car: Skoda Octavia Estate}]}}
      - {user: "Add the Alhambra.", intent: add, expect: {collections: {cart: [{car: Ford Galaxy, warranty: basic, quantity: 1}, {car: Seat Alhambra, quantity: 1}]}}}
      - {user: "and a roof box", intent: add, expect: {collections: {cart: [{car: Ford Galaxy, warranty: basic, quantity: 1}, {car: Seat Alhambra, quantity: 1}]}}}
      - {user: "We won't need the Ford after all.", intent: remove, expect: {collections: {cart: [{car: Seat Alhambra, quantity: 1}]}}}

  - name: going electric
    turns:
      - bot: {create: [{car: Nissan Leaf Acenta, about: "2019, white, 160 mile range", price: 9500}, {car: Renault Zoe, about: "2018, blue, leased battery", price: 6000}, {car: Tesla Model 3, about: "2020, black, 300 mile range, glass roof", price: 21000}, {car: Hyundai Kona Electric, about: "2021, green, heat pump, 250 mile range", price: 16500}]}
      - {user: "How healthy is the battery in the Leaf?", intent: ask_about, expect: {meant: [{car: Nissan Leaf Acenta}]}}
      - {user: "Why is the 6000 one so cheap?", intent: ask_about, expect: {meant: [{car: Renault Zoe}]}}
      - {user: "Show me the most expensive.", intent: select, expect: {meant: [{car: Tesla Model 3}]}}
      - {user: "does it charge faster then the hyundia", intent: ask_about, expect: {meant: [{car: Tesla Model 3}, {car: Hyundai Kona Electric}]}}
      - {user: "My neighbour swears by his Polestar, can you tell me about those?", intent: ask_about, expect: {status: no_match}}
      - {user: "Go back to number 4.", intent: select, expect: {meant: [{car: Hyundai Kona Electric}]}}
      - {user: "I'll have it with the premium warranty.", intent: add, entities: {warranty: premium}, expect: {collections: {cart: [{car: Hyundai Kona Electric, warranty: premium, quantity: 1}]}}}
      - {user: "Also reserve the Renault for my wife.", intent: add, expect: {collections: {cart: [{car: Hyundai Kona Electric, warranty: premium, quantity: 1}, {car: Renault Zoe, quantity: 1}]}}}

  - name: vans for a small firm
    turns:
      - bot: {create: [{car: Ford Transit Custom, about: "ex-fleet, ply lined, several in stock", price: 12500}, {car: Ford Transit Connect, about: "short wheelbase, ex-lease, several in stock", price: 8900}, {car: Mercedes Sprinter, about: "long wheelbase, high roof", price: 17200}, {car: Peugeot Partner, about: "compact, roof rack, several in stock", price: 6400}, {car: Toyota Hilux, about: "double cab pickup, 4x4", price: 19900}, {car: Vauxhall Vivaro, about: "crew van with six seats", price: 11300}]}
      - {user: "What's the payload of the Transit?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Custom", intent: select, expect: {meant: [{car: Ford Transit Custom}]}}
      - {user: "I need two of those.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{car: Ford Transit Custom, quantity: 2}]}}}
      - {user: "how tall is the merc", intent: ask_about, expect: {meant: [{car: Mercedes Sprinter}]}}
      - {user: "What can the pickup tow?", intent: ask_about, expect: {meant: [{car: Toyota Hilux}]}}
      - {user: "Are the ones under 10000 ULEZ compliant?", intent: ask_about, expect: {meant: [{car: Ford Transit Connect}, {car: Peugeot Partner}]}}
      - {user: "Add three Partners with basic warranty.", intent: add, entities: {quantity: 3, warranty: basic}, expect: {collections: {cart: [{car: Ford Transit Custom, quantity: 2}, {car: Peugeot Partner, warranty: basic, quantity: 3}]}}}
      - {user: "any tippers in", intent: ask_about, expect: {status: no_match}}
      - {user: "Let's look at the bottom one.", intent: select, expect: {meant: [{car: Vauxhall Vivaro}]}}
      - {user: "Do its back seats come out?", intent: ask_about, expect: {meant: [{car: Vauxhall Vivaro}]}}
      - {user: "One of the lads has just handed in his notice, so knock one Peugeot off", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{car: Ford Transit Custom, quantity: 2}, {car: Peugeot Partner, warranty: basic, quantity: 2}]}}}
      - {user: "Add the crew van.", intent: add, expect: {collections: {cart: [{car: Ford Transit Custom, quantity: 2}, {car: Peugeot Partner, warranty: basic, quantity: 2}, {car: Vauxhall Vivaro, quantity: 1}]}}}

  - name: a weekend car
    turns:
      - bot: {create: [{car: Mazda MX-5, about: "2016, red, soft top, manual", price: 11000}, {car: Audi TT, about: "2015, grey coupe, quattro", price: 13500}, {car: Porsche Boxster, about: "2009, yellow, new clutch", price: 17800}, {car: BMW Z4, about: "2013, white, folding hard top", price: 12200}]}
      - {user: "any rust on the mx5", intent: ask_about, expect: {meant: [{car: Mazda MX-5}]}}
      - {user: "I like the yellow one.", intent: select, expect: {meant: [{car: Porsche Boxster}]}}
      - {user: "What would a service cost on that?", intent: ask_about, expect: {meant: [{car: Porsche Boxster}]}}
      - {user: "Ouch. I'm retired, not a lottery winner. Show me the BMW instead", intent: select, expect: {meant: [{car: BMW Z4}]}}
      - {user: "How do the first two compare on comfort?", intent: ask_about, expect: {meant: [{car: Mazda MX-5}, {car: Audi TT}]}}
      - {user: "Hold the Mazda and the Z4 for me.", intent: add, expect: {collections: {cart: [{car: Mazda MX-5, quantity: 1}, {car: BMW Z4, quantity: 1}]}}}
      - {user: "Has the coupe ever been in an accident?", intent: ask_about, expect: {meant: [{car: Audi TT}]}}
      - {user: "Put the Jaguar down too.", intent: add, expect: {collections: {cart: [{car: Mazda MX-5, quantity: 1}, {car: BMW Z4, quantity: 1}]}}}
      - {user: "Drop the white one.", intent: remove, expect: {collections: {cart: [{car: Mazda MX-5, quantity: 1}]}}}
      - {user: "Does the Mazda have two keys?", intent: ask_about, expect: {meant: [{car: Mazda MX-5}]}}

  - name: a tight budget
    turns:
      - bot: {create: [{car: Honda Jazz, about: "2009, one owner, 12 months MOT", price: 2400}, {car: Fiat Panda, about: "2011, dent in the passenger door", price: 1500}, {car: Renault Clio, about: "2012, new cambelt, air conditioning", price: 2750}, {car: Suzuki Swift, about: "2010, alloy wheels, new tyres", price: 2100}, {car: Peugeot 208, about: "2013, touchscreen, cruise control", price: 3200}]}
      - {user: "whats the one for 1500 like", intent: ask_about, expect: {meant: [{car: Fiat Panda}]}}
      - {user: "How bad is the dent?", intent: ask_about, expect: {meant: [{car: Fiat Panda}]}}
      - {user: "Show me the second cheapest.", intent: select, expect: {meant: [{car: Suzuki Swift}]}}
      - {user: "OK, reserve it.", intent: add, expect: {collections: {cart: [{car: Suzuki Swift, quantity: 1}]}}}
      - {user: "Is the 208 petrol or diesel?", intent: ask_about, expect: {meant: [{car: Peugeot 208}]}}
      - {user: "Is the Honda Civic still for sale?", intent: ask_about, expect: {status: no_match}}
      - {user: "Sorry, I meant the Jazz.", intent: select, expect: {meant: [{car: Honda Jazz}]}}
      - {user: "Add this one as well.", intent: add, expect: {collections: {cart: [{car: Suzuki Swift, quantity: 1}, {car: Honda Jazz, quantity: 1}]}}}
      - {user: "Which is more reliable, the Honda or the Suzuki?", intent: ask_about, expect: {meant: [{car: Honda Jazz}, {car: Suzuki Swift}]}}
      - {user: "cancel the swfit", intent: remove, expect: {collections: {cart: [{car: Honda Jazz, quantity: 1}]}}}

  - name: a motorway commuter
    turns:
      - bot: {create: [{car: BMW 320d, about: "2018, black saloon, 82,000 miles", price: 13900}, {car: Audi A4 Avant, about: "2017, black estate, 67,000 miles", price: 14500}, {car: Lexus IS 300h, about: "2019, silver hybrid, 41,000 miles", price: 18200}]}
      - {user: "Can I see the black one?", intent: select, expect: {status: ambiguous}}
      - {user: "The estate, not the saloon.", intent: select, expect: {meant: [{car: Audi A4 Avant}]}}
      - {user: "I do Leeds to Manchester every day and my back is wrecked, does it have lumbar support?", intent: ask_about, expect: {meant: [{car: Audi A4 Avant}]}}
      - {user: "What about the other two?", intent: ask_about, expect: {meant: [{car: BMW 320d}, {car: Lexus IS 300h}]}}
      - {user: "How much is the road tax on the 2019 car?", intent: ask_about, expect: {meant: [{car: Lexus IS 300h}]}}
      - {user: "Reserve the middle one with the extended warranty.", intent: add, entities: {warranty: extended}, expect: {collections: {cart: [{car: Audi A4 Avant, warranty: extended, quantity: 1}]}}}
      - {user: "What mpg does the BMW get?", intent: ask_about, expect: {meant: [{car: BMW 320d}]}}
      - {user: "go on then add that aswell", intent: add, expect: {collections: {cart: [{car: Audi A4 Avant, warranty: extended, quantity: 1}, {car: BMW 320d, quantity: 1}]}}}
      - {user: "Remove the more expensive one from my cart.", intent: remove, expect: {collections: {cart: [{car: BMW 320d, quantity: 1}]}}}

  - name: something for the farm
    turns:
      - bot: {create: [{car: Land Rover Discovery, about: "2015, air suspension, tows 3.5 tonnes", price: 18500}, {car: Subaru Forester, about: "2016, petrol, dog guard fitted", price: 11800}, {car: Mitsubishi Shogun, about: "2014, diesel, low-range gearbox", price: 12600}, {car: Dacia Duster, about: "2019, diesel, steel wheels", price: 9200}]}
      - {user: "Has the top one had any work done?", intent: ask_about, expect: {meant: [{car: Land Rover Discovery}]}}
      - {user: "We have three collies who go everywhere with us, so the one with the dog guard sounds right", intent: select, expect: {meant: [{car: Subaru Forester}]}}
      - {user: "Could it pull a horsebox?", intent: ask_about, expect: {meant: [{car: Subaru Forester}]}}
      - {user: "Tell me about the one at around twelve and a half thousand.", intent: ask_about, expect: {meant: [{car: Mitsubishi Shogun}]}}
      - {user: "Please put that in my basket.", intent: add, expect: {collections: {cart: [{car: Mitsubishi Shogun, quantity: 1}]}}}
      - {user: "how much are ur quad bikes", intent: ask_about, expect: {status: no_match}}
      - bot: {create: [{car: Suzuki Jimny, about: "2017, small and light, mud tyres", price: 10400}, {car: Isuzu D-Max, about: "2018, pickup with canopy", price: 15900}, {car: Skoda Yeti, about: "2015, heated windscreen", price: 7800}]}
      - {user: "Is the canopy on the Isuzu lockable?", intent: ask_about, expect: {meant: [{car: Isuzu D-Max}]}}
      - {user: "Jimny versus Duster in snow?", intent: ask_about, expect: {meant: [{car: Suzuki Jimny}, {car: Dacia Duster}]}}
      - {user: "I'll take the first on this list too.", intent: add, expect: {collections: {cart: [{car: Mitsubishi Shogun, quantity: 1}, {car: Suzuki Jimny, quantity: 1}]}}}
      - {user: "Take off the Land Rover if it's in there.", intent: remove, expect: {collections: {cart: [{car: Mitsubishi Shogun, quantity: 1}, {car: Suzuki Jimny, quantity: 1}]}}}
      - {user: "Empty the basket, I need to talk to the bank first.", intent: remove, expect: {collections: {cart: []}}}

  - name: a city runabout
    turns:
      - bot: {create: [{car: Fiat 500 Lounge, about: "2017, mint green, sunroof", price: 6500}, {car: Mini Cooper, about: "2016, orange, sports seats", price: 8900}, {car: Smart ForTwo, about: "2018, two seats, automatic", price: 7200}, {car: Hyundai i10, about: "2019, five doors, parking sensors", price: 7900}, {car: Toyota Aygo, about: "2015, reversing camera, free road tax", price: 4800}]}
      - {user: "omg the green one is so cute", intent: select, expect: {meant: [{car: Fiat 500 Lounge}]}}
      - {user: "Does it have Bluetooth?", intent: ask_about, expect: {meant: [{car: Fiat 500 Lounge}]}}
      - {user: "Which one is the automatic?", intent: ask_about, expect: {meant: [{car: Smart ForTwo}]}}
      - {user: "What's the difference between 4 and 5?", intent: ask_about, expect: {meant: [{car: Hyundai i10}, {car: Toyota Aygo}]}}
      - {user: "Save the one with the camera for me.", intent: add, expect: {collections: {cart: [{car: Toyota Aygo, quantity: 1}]}}}
      - {user: "I'd like to look at the Beetle.", intent: select, expect: {status: no_match}}
      - {user: "Is the price of the Mini negotiable?", intent: ask_about, expect: {meant: [{car: Mini Cooper}]}}
      - {user: "Never mind, I'll go for the Fiat, with the basic warranty.", intent: add, entities: {warranty: basic}, expect: {collections: {cart: [{car: Toyota Aygo, quantity: 1}, {car: Fiat 500 Lounge, warranty: basic, quantity: 1}]}}}
      - {user: "And remove the Toyota.", intent: remove, expect: {collections: {cart: [{car: Fiat 500 Lounge, warranty: basic, quantity: 1}]}}}
      - {user: "Does the sunroof on the 500 open?", intent: ask_about, expect: {meant: [{car: Fiat 500 Lounge}]}}
