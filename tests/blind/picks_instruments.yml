# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_instruments.yml
conversations:
  - name: a first acoustic guitar
    turns:
      - bot: {create: [{product: Yamaha F310, about: "steel-string dreadnought, spruce top", price: 149}, {product: Cordoba C5, about: "nylon-string classical guitar, cedar top", price: 329}, {product: Taylor GS Mini, about: "compact travel guitar with gig bag", price: 599}]}
      - {user: "Hi! I'm 52 and finally learning guitar, so bear with me.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Is the Yamaha all right for a complete beginner?", intent: ask_about, expect: {meant: [{product: Yamaha F310}]}}
      - {user: "Would the one with nylon strings be easier on my fingers?", intent: ask_about, expect: {meant: [{product: Cordoba C5}]}}
      - {user: "How wide is its neck?", intent: ask_about, expect: {meant: [{product: Cordoba C5}]}}
      - {user: "why is the taylor so much money", intent: ask_about, expect: {meant: [{product: Taylor GS Mini}]}}
      - {user: "How do the first two compare for sound?", intent: ask_about, expect: {meant: [{product: Yamaha F310}, {product: Cordoba C5}]}}
      - {user: "I think the cheapest is the sensible choice for me.", intent: select, expect: {meant: [{product: Yamaha F310}]}}
      - {user: "Put it in my basket in sunburst, please.", intent: add, entities: {finish: sunburst}, expect: {collections: {cart: [{product: Yamaha F310, finish: sunburst, quantity: 1}]}}}
      - {user: "Sorry, could you make that natural instead?", intent: change, entities: {finish: natural}, expect: {collections: {cart: [{product: Yamaha F310, finish: natural, quantity: 1}]}}}

  - name: electric guitar and then an amp
    turns:
      - bot: {create: [{product: Fender Player Stratocaster, about: "three single coils, tremolo bridge", price: 749}, {product: Fender Player Telecaster, about: "two single coils, fixed bridge", price: 729}, {product: Epiphone Les Paul Standard, about: "two humbuckers, mahogany body", price: 599}, {product: Ibanez RG421, about: "thin fast neck, made for metal", price: 349}]}
      - {user: "show me the fender", intent: select, expect: {status: ambiguous}}
      - {user: "the tele", intent: select, expect: {meant: [{product: Fender Player Telecaster}]}}
      - {user: "Is it heavier than the Les Paul?", intent: ask_about, expect: {meant: [{product: Fender Player Telecaster}, {product: Epiphone Les Paul Standard}]}}
      - {user: "whats the gretsch like", intent: ask_about, expect: {status: no_match}}
      - {user: "Does the one with the tremolo stay in tune?", intent: ask_about, expect: {meant: [{product: Fender Player Stratocaster}]}}
      - {user: "ok add the strat in black", intent: add, entities: {finish: black}, expect: {collections: {cart: [{product: Fender Player Stratocaster, finish: black, quantity: 1}]}}}
      - bot: {create: [{product: Boss Katana 50, about: "50 watt modelling combo with effects", price: 269}, {product: Orange Crush 20, about: "20 watt analogue practice amp", price: 139}, {product: Vox AC15, about: "15 watt valve combo with spring reverb", price: 799}]}
      - {user: "Can I plug headphones into the second one?", intent: ask_about, expect: {meant: [{product: Orange Crush 20}]}}
      - {user: "And the Katana?", intent: ask_about, expect: {meant: [{product: Boss Katana 50}]}}
      - {user: "The valve amp is too loud for my flat, so let's go with the Boss.", intent: select, expect: {meant: [{product: Boss Katana 50}]}}
      - {user: "Add that as well.", intent: add, expect: {collections: {cart: [{product: Fender Player Stratocaster, finish: black, quantity: 1}, {product: Boss Katana 50, quantity: 1}]}}}
      - {user: "can u change the guitar to white", intent: change, entities: {finish: white}, expect: {collections: {cart: [{product: Fender Player Stratocaster, finish: white, quantity: 1}, {product: Boss Katana 50, quantity: 1}]}}}

  - name: violins for two children
    turns:
      - bot: {create: [{product: Stentor Student II, about: "beginner violin outfit with bow and case", price: 189}, {product: Hidersine Vivente, about: "hand-carved violin with ebony fittings", price: 245}, {product: Yamaha YEV104, about: "electric violin, walnut frame", price: 690}]}
      - {user: "Their teacher mentioned Stentor. Does that one come with rosin?", intent: ask_about, expect: {meant: [{product: Stentor Student II}]}}
      - {user: "What do I get for the extra money with the 245 one?", intent: ask_about, expect: {meant: [{product: Hidersine Vivente}]}}
      - {user: "does the electic one need an amp", intent: ask_about, expect: {meant: [{product: Yamaha YEV104}]}}
      - {user: "Hmm, no. Are the other two set up and ready to play?", intent: ask_about, expect: {meant: [{product: Stentor Student II}, {product: Hidersine Vivente}]}}
      - {user: "We'll stick with the beginner outfit.", intent: select, expect: {meant: [{product: Stentor Student II}]}}
      - {user: "Please add one in 1/2 size.", intent: add, entities: {quantity: 1, size: "1/2"}, expect: {collections: {cart: [{product: Stentor Student II, size: "1/2", quantity: 1}]}}}
      - {user: "And another in 3/4 for her big brother.", intent: add, entities: {size: "3/4"}, expect: {collections: {cart: [{product: Stentor Student II, size: "1/2", quantity: 1}, {product: Stentor Student II, size: "3/4", quantity: 1}]}}}
      - {user: "Actually, take one of the violins out, my sister has a spare we can borrow.", intent: remove, entities: {quantity: 1}, expect: {status: ambiguous, collections: {cart: [{product: Stentor Student II, size: "1/2", quantity: 1}, {product: Stentor Student II, size: "3/4", quantity: 1}]}}}
      - {user: "the 1/2", intent: remove, entities: {size: "1/2"}, expect: {collections: {cart: [{product: Stentor Student II, size: "3/4", quantity: 1}]}}}

  - name: choosing a digital piano
    turns:
      - bot: {create: [{product: Casio CT-S300, about: "61 light keys, runs on batteries", price: 159}, {product: Roland FP-10, about: "88 weighted keys, Bluetooth MIDI", price: 449}, {product: Kawai ES120, about: "88 weighted keys, concert grand sound", price: 649}, {product: Nord Stage 4, about: "professional stage keyboard with organ and synth", price: 3999}]}
      - {user: "What's the difference between the two with weighted keys?", intent: ask_about, expect: {meant: [{product: Roland FP-10}, {product: Kawai ES120}]}}
      - {user: "Does the cheaper of those include a pedal?", intent: ask_about, expect: {meant: [{product: Roland FP-10}]}}
      - {user: "lol four grand?? what does that thing even do", intent: ask_about, expect: {meant: [{product: Nord Stage 4}]}}
      - {user: "I'd like to look at the Korg.", intent: select, expect: {status: no_match}}
      - {user: "Number three, then.", intent: select, expect: {meant: [{product: Kawai ES120}]}}
      - {user: "Is it available in white?", intent: ask_about, entities: {finish: white}, expect: {meant: [{product: Kawai ES120}]}}
      - {user: "How long do the batteries last in the Casio?", intent: ask_about, expect: {meant: [{product: Casio CT-S300}]}}
      - {user: "nah go back to the kawaii", intent: select, expect: {meant: [{product: Kawai ES120}]}}
      - {user: "I'll buy it, in white.", intent: add, entities: {finish: white}, expect: {collections: {cart: [{product: Kawai ES120, finish: white, quantity: 1}]}}}

  - name: a teacher stocks the music room
    turns:
      - bot: {create: [{product: Mahalo Rainbow Ukulele, about: "painted soprano ukulele with bag", price: 29}, {product: Kala Concert Ukulele, about: "mahogany body, geared tuners", price: 75}, {product: Aulos Descant Recorder, about: "three-piece plastic recorder", price: 9}, {product: Sonor Glockenspiel, about: "13 metal bars, two beaters included", price: 48}]}
      - {user: "Which of the ukuleles would better survive a class of eight-year-olds?", intent: ask_about, expect: {meant: [{product: Mahalo Rainbow Ukulele}, {product: Kala Concert Ukulele}]}}
      - {user: "The painted one suits us best.", intent: select, expect: {meant: [{product: Mahalo Rainbow Ukulele}]}}
      - {user: "Add 12 in blue, please.", intent: add, entities: {quantity: 12, finish: blue}, expect: {collections: {cart: [{product: Mahalo Rainbow Ukulele, finish: blue, quantity: 12}]}}}
      - {user: "Can the recorders go in a dishwasher?", intent: ask_about, expect: {meant: [{product: Aulos Descant Recorder}]}}
      - {user: "great ill have 30 of them", intent: add, entities: {quantity: 30}, expect: {collections: {cart: [{product: Mahalo Rainbow Ukulele, finish: blue, quantity: 12}, {product: Aulos Descant Recorder, quantity: 30}]}}}
      - {user: "Are the bars on the glock removable?", intent: ask_about, expect: {meant: [{product: Sonor Glockenspiel}]}}
      - {user: "We also need five tambourines.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{product: Mahalo Rainbow Ukulele, finish: blue, quantity: 12}, {product: Aulos Descant Recorder, quantity: 30}]}}}
      - {user: "ugh just had an email about the budget, cut the ukes down to 8", intent: change, entities: {quantity: 8}, expect: {collections: {cart: [{product: Mahalo Rainbow Ukulele, finish: blue, quantity: 8}, {product: Aulos Descant Recorder, quantity: 30}]}}}
      - {user: "Thank you, the children will be thrilled. The parents less so!", intent: chitchat, expect: {collections: {cart: [{product: Mahalo Rainbow Ukulele, finish: blue, quantity: 8}, {product: Aulos Descant Recorder, quantity: 30}]}}}

  - name: drums in an upstairs flat
    turns:
      - bot: {create: [{product: Alesis Nitro Max, about: "electronic kit with mesh heads", price: 399}, {product: Pearl Export, about: "five-piece acoustic kit with hardware", price: 849}, {product: Roland TD-07KV, about: "electronic kit with Bluetooth and coaching", price: 999}]}
      - {user: "How much floor space does the electronic kit need?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The Alesis.", intent: ask_about, expect: {meant: [{product: Alesis Nitro Max}]}}
      - {user: "is the roland any quieter, my neighbour downstairs already hates me", intent: ask_about, expect: {meant: [{product: Roland TD-07KV}]}}
      - {user: "Are cymbals included with the one that isn't electronic?", intent: ask_about, expect: {meant: [{product: Pearl Export}]}}
      - {user: "I'm going for the one under 500.", intent: select, expect: {meant: [{product: Alesis Nitro Max}]}}
      - {user: "stick it in the cart", intent: add, expect: {collections: {cart: [{product: Alesis Nitro Max, quantity: 1}]}}}
      - bot: {create: [{product: Vic Firth 5A, about: "pair of hickory drumsticks", price: 13}, {product: Tama Standard Throne, about: "padded drum stool, adjustable height", price: 69}, {product: Sennheiser HD 280, about: "closed-back headphones", price: 89}]}
      - {user: "How high does the stool go?", intent: ask_about, expect: {meant: [{product: Tama Standard Throne}]}}
      - {user: "Three pairs of sticks too, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Alesis Nitro Max, quantity: 1}, {product: Vic Firth 5A, quantity: 3}]}}}
      - {user: "What's the warranty on the kit I'm buying?", intent: ask_about, expect: {meant: [{product: Alesis Nitro Max}]}}
      - {user: "remove the vic firths, jsut found a bag of old ones", intent: remove, expect: {collections: {cart: [{product: Alesis Nitro Max, quantity: 1}]}}}

  - name: browsing wind instruments
    turns:
      - bot: {create: [{product: Jupiter Alto Saxophone, about: "student model in E flat, gold lacquer", price: 780}, {product: Trevor James Tenor Saxophone, about: "intermediate model, warm jazz tone", price: 1250}, {product: Buffet Prodige Clarinet, about: "resin body, backpack case", price: 520}, {product: Bach TR650 Trumpet, about: "yellow brass, 7C mouthpiece", price: 460}, {product: Gemeinhardt 2SP Flute, about: "silver-plated, closed holes", price: 390}]}
      - {user: "I fancy the sax.", intent: select, expect: {status: ambiguous}}
      - {user: "The one for jazz.", intent: select, expect: {meant: [{product: Trevor James Tenor Saxophone}]}}
      - {user: "Does a neck strap come with it?", intent: ask_about, expect: {meant: [{product: Trevor James Tenor Saxophone}]}}
      - {user: "what does the other sax weigh", intent: ask_about, expect: {meant: [{product: Jupiter Alto Saxophone}]}}
      - {user: "My grandad played trombone in a colliery band for forty years. How much is your trombone?", intent: ask_about, expect: {status: no_match}}
      - {user: "Clarinet or flute, which is quicker to learn?", intent: ask_about, expect: {meant: [{product: Buffet Prodige Clarinet}, {product: Gemeinhardt 2SP Flute}]}}
      - {user: "Let me see the second from last.", intent: select, expect: {meant: [{product: Bach TR650 Trumpet}]}}
      - {user: "Do the valves need much oiling?", intent: ask_about, expect: {meant: [{product: Bach TR650 Trumpet}]}}
      - {user: "On reflection the alto is my favourite. I'll sleep on it before ordering.", intent: select, expect: {meant: [{product: Jupiter Alto Saxophone}]}}

  - name: a bassist in a hurry
    turns:
      - bot: {create: [{product: Squier Jazz Bass, about: "four strings, passive pickups", price: 279}, {product: Sterling Ray5, about: "five strings, active preamp", price: 429}, {product: Hofner Ignition, about: "short scale hollow body, sixties style", price: 359}]}
      - {user: "string spacing on the 5 string?", intent: ask_about, expect: {meant: [{product: Sterling Ray5}]}}
      - {user: "squire vs hofner for motown stuff", intent: ask_about, expect: {meant: [{product: Squier Jazz Bass}, {product: Hofner Ignition}]}}
      - {user: "I've got small hands, so the short scale is my pick.", intent: select, expect: {meant: [{product: Hofner Ignition}]}}
      - {user: "Do they make it left-handed?", intent: ask_about, expect: {meant: [{product: Hofner Ignition}]}}
      - {user: "Add it to the cart.", intent: add, expect: {collections: {cart: [{product: Hofner Ignition, quantity: 1}]}}}
      - {user: "Add the first one too, in red, as a backup.", intent: add, entities: {finish: red}, expect: {collections: {cart: [{product: Hofner Ignition, quantity: 1}, {product: Squier Jazz Bass, finish: red, quantity: 1}]}}}
      - {user: "take the amp off my order", intent: remove, expect: {collections: {cart: [{product: Hofner Ignition, quantity: 1}, {product: Squier Jazz Bass, finish: red, quantity: 1}]}}}
      - {user: "Oh, that was another shop. Well, I can't afford both, so drop the red one.", intent: remove, entities: {finish: red}, expect: {collections: {cart: [{product: Hofner Ignition, quantity: 1}]}}}

  - name: a present for a folk fan
    turns:
      - bot: {create: [{product: Deering Goodtime Banjo, about: "five-string open back, made in the USA", price: 549}, {product: Eastman MD305 Mandolin, about: "solid spruce top, A-style body", price: 499}, {product: Hohner Marine Band, about: "ten-hole blues harmonica in C", price: 42}, {product: Waltons Bodhran, about: "Irish frame drum with goatskin head", price: 85}]}
      - {user: "It's for my husband's 60th and I know nothing about music! What exactly is the last one?", intent: ask_about, expect: {meant: [{product: Waltons Bodhran}]}}
      - {user: "Is that real animal skin?", intent: ask_about, expect: {meant: [{product: Waltons Bodhran}]}}
      - {user: "Oh, he wouldn't like that. Show me the American one.", intent: select, expect: {meant: [{product: Deering Goodtime Banjo}]}}
      - {user: "is the mandoline tuned like a fiddle, he used to play one", intent: ask_about, expect: {meant: [{product: Eastman MD305 Mandolin}]}}
      - {user: "Then that's the one for him.", intent: select, expect: {meant: [{product: Eastman MD305 Mandolin}]}}
      - {user: "Yes, please order it.", intent: add, expect: {collections: {cart: [{product: Eastman MD305 Mandolin, quantity: 1}]}}}
      - {user: "Could a child manage the mouth organ?", intent: ask_about, expect: {meant: [{product: Hohner Marine Band}]}}
      - {user: "Pop two of those in for the grandkids.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Eastman MD305 Mandolin, quantity: 1}, {product: Hohner Marine Band, quantity: 2}]}}}
      - {user: "oops forgot little alfie make it 3", intent: change, entities: {quantity: 3}, expect: {collections: {cart: [{product: Eastman MD305 Mandolin, quantity: 1}, {product: Hohner Marine Band, quantity: 3}]}}}

  - name: synths and then controllers
    turns:
      - bot: {create: [{product: Korg Minilogue XD, about: "four-voice polysynth with effects", price: 579}, {product: Arturia MicroFreak, about: "hybrid synth with touch keyboard", price: 299}, {product: Moog Grandmother, about: "semi-modular mono synth with spring reverb", price: 949}]}
      - {user: "Can you give me a quick comparison of all three?", intent: ask_about, expect: {meant: [{product: Korg Minilogue XD}, {product: Arturia MicroFreak}, {product: Moog Grandmother}]}}
      - {user: "Let's start with the priciest.", intent: select, expect: {meant: [{product: Moog Grandmother}]}}
      - {user: "Can it store presets?", intent: ask_about, expect: {meant: [{product: Moog Grandmother}]}}
      - {user: "meh. micro freak then", intent: select, expect: {meant: [{product: Arturia MicroFreak}]}}
      - bot: {create: [{product: Akai MPK Mini, about: "25-key controller with drum pads", price: 89}, {product: Novation Launchkey 49, about: "49-key controller with faders", price: 199}]}
      - {user: "Does the one with faders work with Ableton?", intent: ask_about, expect: {meant: [{product: Novation Launchkey 49}]}}
      - {user: "I prefer the smaller one, my desk is tiny.", intent: select, expect: {meant: [{product: Akai MPK Mini}]}}
      - {user: "Remind me what the Korg from earlier cost?", intent: ask_about, expect: {meant: [{product: Korg Minilogue XD}]}}
      - {user: "Add the Arturia and the Akai to my cart.", intent: add, expect: {collections: {cart: [{product: Arturia MicroFreak, quantity: 1}, {product: Akai MPK Mini, quantity: 1}]}}}
      - {user: "wait rent is due friday, empty the whole cart sorry", intent: remove, expect: {collections: {cart: []}}}

  - name: bits for a gig
    turns:
      - bot: {create: [{product: Ernie Ball Regular Slinky, about: "electric guitar strings, 10-46", price: 7}, {product: Elixir Nanoweb, about: "coated acoustic guitar strings, 12-53", price: 17}, {product: Kyser Quick-Change, about: "spring capo for six-string guitars", price: 22}, {product: Snark ST-8, about: "clip-on chromatic tuner", price: 15}]}
      - {user: "Do the coated ones really last longer than the Slinkys?", intent: ask_about, expect: {meant: [{product: Ernie Ball Regular Slinky}, {product: Elixir Nanoweb}]}}
      - {user: "I need a few sets of strings, add 4.", intent: add, entities: {quantity: 4}, expect: {status: ambiguous, collections: {cart: []}}}
      - {user: "For acoustic.", intent: add, expect: {collections: {cart: [{product: Elixir Nanoweb, quantity: 4}]}}}
      - {user: "lemme see the wah pedal", intent: select, expect: {status: no_match}}
      - {user: "Okay, the capo then. Let's have a look at it.", intent: select, expect: {meant: [{product: Kyser Quick-Change}]}}
      - {user: "What battery does the tuner take?", intent: ask_about, expect: {meant: [{product: Snark ST-8}]}}
      - {user: "Just two packs of the Elixirs will do, actually.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{product: Elixir Nanoweb, quantity: 2}]}}}
      - {user: "cheers, were playing the kings arms saturday if ur about", intent: chitchat, expect: {collections: {cart: [{product: Elixir Nanoweb, quantity: 2}]}}}
