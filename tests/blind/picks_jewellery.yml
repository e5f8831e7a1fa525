# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_jewellery.yml
conversations:
  - name: an engagement ring
    turns:
      - bot: {create: [{piece: Aurora Solitaire, details: "single round diamond, 0.5 carat", price: 1850}, {piece: Celeste Halo Ring, details: "oval sapphire surrounded by small diamonds", price: 1400}, {piece: Trinity Ring, details: "three lab-grown diamonds", price: 1150}, {piece: Gatsby Ring, details: "art deco style with an emerald", price: 2300}]}
      - {user: "Hi, I'm proposing next month and honestly I'm terrified", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Does the solitaire come with a certificate?", intent: ask_about, expect: {meant: [{piece: Aurora Solitaire}]}}
      - {user: "How does it compare to the three stone one?", intent: ask_about, expect: {meant: [{piece: Aurora Solitaire}, {piece: Trinity Ring}]}}
      - {user: "She wears blue all the time, so maybe show me the one with the blue stone", intent: select, expect: {meant: [{piece: Celeste Halo Ring}]}}
      - {user: "Can it be resized afterwards?", intent: ask_about, expect: {meant: [{piece: Celeste Halo Ring}]}}
      - {user: "Do you have a ruby ring?", intent: ask_about, expect: {status: no_match}}
      - {user: "How old is the design of the most expensive one?", intent: ask_about, expect: {meant: [{piece: Gatsby Ring}]}}
      - {user: "I'll take the Celeste in platinum, size M.", intent: add, entities: {metal: platinum, size: M}, expect: {collections: {cart: [{piece: Celeste Halo Ring, metal: platinum, size: M, quantity: 1}]}}}
      - {user: "her sister just texted, its size L. can u change it", intent: change, entities: {size: L}, expect: {collections: {cart: [{piece: Celeste Halo Ring, metal: platinum, size: L, quantity: 1}]}}}
      - {user: "When would it arrive?", intent: ask_about, expect: {meant: [{piece: Celeste Halo Ring}]}}

  - name: earrings for myself
    turns:
      - bot: {create: [{piece: Luna Pearl Studs, details: "6 mm freshwater pearls", price: 55}, {piece: Spark Studs, details: "tiny cubic zirconia, screw backs", price: 32}, {piece: Rio Hoops, details: "30 mm, hammered finish", price: 68}, {piece: Willow Drops, details: "long dangling leaves", price: 84}, {piece: Orbit Ear Cuff, details: "no piercing needed, sold singly", price: 24}]}
      - {user: "Are the studs nickel free?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The pearl ones.", intent: select, expect: {meant: [{piece: Luna Pearl Studs}]}}
      - {user: "Add them in silver.", intent: add, entities: {metal: silver}, expect: {collections: {cart: [{piece: Luna Pearl Studs, metal: silver, quantity: 1}]}}}
      - {user: "r the dangly ones heavy", intent: ask_about, expect: {meant: [{piece: Willow Drops}]}}
      - {user: "And the hoops?", intent: ask_about, expect: {meant: [{piece: Rio Hoops}]}}
      - {user: "Let me see the one that doesn't need a piercing.", intent: select, expect: {meant: [{piece: Orbit Ear Cuff}]}}
      - {user: "Two of those in rose gold.", intent: add, entities: {metal: rose gold, quantity: 2}, expect: {collections: {cart: [{piece: Luna Pearl Studs, metal: silver, quantity: 1}, {piece: Orbit Ear Cuff, metal: rose gold, quantity: 2}]}}}
      - {user: "and a nose ring", intent: add, expect: {collections: {cart: [{piece: Luna Pearl Studs, metal: silver, quantity: 1}, {piece: Orbit Ear Cuff, metal: rose gold, quantity: 2}]}}}
      - {user: "Remove the pearls, please.", intent: remove, expect: {collections: {cart: [{piece: Orbit Ear Cuff, metal: rose gold, quantity: 2}]}}}

  - name: mum's seventieth
    turns:
      - bot: {create: [{piece: Keepsake Locket, details: "oval, holds two photographs", price: 145}, {piece: Tree of Life Pendant, details: "openwork disc on a 45 cm chain", price: 89}, {piece: Duchess Strand, details: "hand-knotted akoya pearl necklace", price: 620}, {piece: Iris Pendant, details: "teardrop amethyst", price: 175}]}
      - {user: "I like the one you can put photos in.", intent: select, expect: {meant: [{piece: Keepsake Locket}]}}
      - {user: "Mum has arthritis and can't manage anything fiddly, is it easy to open?", intent: ask_about, expect: {meant: [{piece: Keepsake Locket}]}}
      - {user: "Which of the two pendants is bigger?", intent: ask_about, expect: {meant: [{piece: Tree of Life Pendant}, {piece: Iris Pendant}]}}
      - {user: "How long is the string of pearls?", intent: ask_about, expect: {meant: [{piece: Duchess Strand}]}}
      - {user: "I'll have the locket in yellow gold.", intent: add, entities: {metal: yellow gold}, expect: {collections: {cart: [{piece: Keepsake Locket, metal: yellow gold, quantity: 1}]}}}
      - bot: {create: [{piece: Wren Brooch, details: "enamelled bird", price: 72}, {piece: Thistle Pin, details: "Scottish design with marcasite", price: 48}, {piece: Florence Cameo, details: "carved shell portrait", price: 210}]}
      - {user: "Oh, the little bird is sweet.", intent: select, expect: {meant: [{piece: Wren Brooch}]}}
      - {user: "Does it have a safety catch?", intent: ask_about, expect: {meant: [{piece: Wren Brooch}]}}
      - {user: "Add that as well.", intent: add, expect: {collections: {cart: [{piece: Keepsake Locket, metal: yellow gold, quantity: 1}, {piece: Wren Brooch, quantity: 1}]}}}
      - {user: "Is the third one an antique?", intent: ask_about, expect: {meant: [{piece: Florence Cameo}]}}
      - {user: "I saw a butterfly brooch in your window last week, how much was that?", intent: ask_about, expect: {status: no_match}}
      - {user: "Show me the amethyst from the first list again.", intent: select, expect: {meant: [{piece: Iris Pendant}]}}
      - {user: "Take the brooch out, please.", intent: remove, expect: {collections: {cart: [{piece: Keepsake Locket, metal: yellow gold, quantity: 1}]}}}

  - name: wedding bands
    turns:
      - bot: {create: [{piece: Classic Court 2mm, details: "slim polished band", price: 260}, {piece: Classic Court 5mm, details: "wide polished band", price: 540}, {piece: Forge Band, details: "matt, hammered texture", price: 480}, {piece: Evermore Eternity Ring, details: "diamonds all the way round", price: 1250}, {piece: Wishbone Band, details: "V shape to sit against an engagement ring", price: 340}]}
      - {user: "We'd like to see the Classic Court.", intent: select, expect: {status: ambiguous}}
      - {user: "The wider one.", intent: select, expect: {meant: [{piece: Classic Court 5mm}]}}
      - {user: "He's a bricklayer and wrecks everything. Would that scratch more than the Forge?", intent: ask_about, expect: {meant: [{piece: Classic Court 5mm}, {piece: Forge Band}]}}
      - {user: "We'll order the hammered one in platinum, size T.", intent: add, entities: {metal: platinum, size: T}, expect: {collections: {cart: [{piece: Forge Band, metal: platinum, size: T, quantity: 1}]}}}
      - {user: "How many diamonds are in the eternity ring?", intent: ask_about, expect: {meant: [{piece: Evermore Eternity Ring}]}}
      - {user: "Now the V-shaped one, please.", intent: select, expect: {meant: [{piece: Wishbone Band}]}}
      - {user: "Is it available in white gold?", intent: ask_about, entities: {metal: white gold}, expect: {meant: [{piece: Wishbone Band}]}}
      - {user: "Add it in white gold, size K.", intent: add, entities: {metal: white gold, size: K}, expect: {collections: {cart: [{piece: Forge Band, metal: platinum, size: T, quantity: 1}, {piece: Wishbone Band, metal: white gold, size: K, quantity: 1}]}}}
      - {user: "can both of ours be engarved inside", intent: ask_about, expect: {meant: [{piece: Forge Band}, {piece: Wishbone Band}]}}
      - {user: "Remove the platinum one for now.", intent: remove, entities: {metal: platinum}, expect: {collections: {cart: [{piece: Wishbone Band, metal: white gold, size: K, quantity: 1}]}}}

  - name: a watch in a hurry
    turns:
      - bot: {create: [{piece: Harbour Diver, details: "automatic watch, water resistant to 200 m", price: 595}, {piece: Mayfair Slim, details: "quartz dress watch, leather strap", price: 240}, {piece: Circuit Chronograph, details: "stopwatch and date window", price: 410}, {piece: Stationmaster, details: "hand-wound pocket watch with chain", price: 185}]}
      - {user: "whats the 410 one like", intent: ask_about, expect: {meant: [{piece: Circuit Chronograph}]}}
      - {user: "Can I swim with it?", intent: ask_about, expect: {meant: [{piece: Circuit Chronograph}]}}
      - {user: "show me the rolex", intent: select, expect: {status: no_match}}
      - {user: "Compare the first two for me.", intent: ask_about, expect: {meant: [{piece: Harbour Diver}, {piece: Mayfair Slim}]}}
      - {user: "The automatic is more my style.", intent: select, expect: {meant: [{piece: Harbour Diver}]}}
      - {user: "I'll buy it.", intent: add, expect: {collections: {cart: [{piece: Harbour Diver, quantity: 1}]}}}
      - {user: "chuck in the pocket wach too, grandad will love it", intent: add, expect: {collections: {cart: [{piece: Harbour Diver, quantity: 1}, {piece: Stationmaster, quantity: 1}]}}}

  - name: gifts for the wedding party
    turns:
      - bot: {create: [{piece: Love Knot Bangle, details: "open back, one size", price: 46}, {piece: Initial Bracelet, details: "fine chain with a letter charm", price: 38}, {piece: Riviera Tennis Bracelet, details: "a line of white topaz", price: 195}, {piece: Daisy Anklet, details: "tiny enamel flowers", price: 29}]}
      - {user: "Can I choose the letter on the second one?", intent: ask_about, expect: {meant: [{piece: Initial Bracelet}]}}
      - {user: "Would the bangle fit a small wrist?", intent: ask_about, expect: {meant: [{piece: Love Knot Bangle}]}}
      - {user: "Four of those in silver, please.", intent: add, entities: {metal: silver, quantity: 4}, expect: {collections: {cart: [{piece: Love Knot Bangle, metal: silver, quantity: 4}]}}}
      - {user: "are the stones in the tenis one real", intent: ask_about, expect: {meant: [{piece: Riviera Tennis Bracelet}]}}
      - bot: {create: [{piece: Oxford Cufflinks, details: "plain ovals for engraving", price: 65}, {piece: Midnight Cufflinks, details: "square, black onyx", price: 90}, {piece: Savile Tie Bar, details: "brushed finish, 5 cm", price: 35}]}
      - {user: "What's the difference between the cufflinks?", intent: ask_about, expect: {meant: [{piece: Oxford Cufflinks}, {piece: Midnight Cufflinks}]}}
      - {user: "I prefer the cheaper pair.", intent: select, expect: {meant: [{piece: Oxford Cufflinks}]}}
      - {user: "Add three pairs.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{piece: Love Knot Bangle, metal: silver, quantity: 4}, {piece: Oxford Cufflinks, quantity: 3}]}}}
      - {user: "Does the tie clip come in a gift box?", intent: ask_about, expect: {meant: [{piece: Savile Tie Bar}]}}
      - {user: "What tiaras do you have?", intent: ask_about, expect: {status: no_match}}
      - {user: "One bridesmaid has dropped out, long story, so take one bangle off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{piece: Love Knot Bangle, metal: silver, quantity: 3}, {piece: Oxford Cufflinks, quantity: 3}]}}}
      - {user: "Let me see the anklet again.", intent: select, expect: {meant: [{piece: Daisy Anklet}]}}

  - name: a christening
    turns:
      - bot: {create: [{piece: Little Star Bangle, details: "expands as the baby grows", price: 42}, {piece: First Cross, details: "small plain cross on a 35 cm chain", price: 58}, {piece: St Christopher Medal, details: "patron saint of travellers", price: 76}]}
      - {user: "Up to what age does the expanding one fit?", intent: ask_about, expect: {meant: [{piece: Little Star Bangle}]}}
      - {user: "I was given a Saint Christopher by my own godmother and still wear it, so I should like to see that.", intent: select, expect: {meant: [{piece: St Christopher Medal}]}}
      - {user: "Is a chain included, as it is with the cross?", intent: ask_about, expect: {meant: [{piece: St Christopher Medal}]}}
      - {user: "I will take the medal in silver.", intent: add, entities: {metal: silver}, expect: {collections: {cart: [{piece: St Christopher Medal, metal: silver, quantity: 1}]}}}
      - {user: "Please add a christening spoon.", intent: add, expect: {collections: {cart: [{piece: St Christopher Medal, metal: silver, quantity: 1}]}}}
      - {user: "Is the middle one hallmarked?", intent: ask_about, expect: {meant: [{piece: First Cross}]}}

  - name: chains
    turns:
      - bot: {create: [{piece: Havana Curb Chain, details: "chunky flat links, 55 cm", price: 320}, {piece: Figaro Chain, details: "long and short links, 50 cm", price: 210}, {piece: Mariner Rope Chain, details: "twisted, 60 cm", price: 275}, {piece: Whisper Chain, details: "very fine, for pendants, 40 cm", price: 60}, {piece: Crest Signet Ring, details: "flat face for initials", price: 210}]}
      - {user: "how many grams is the chunky one", intent: ask_about, expect: {meant: [{piece: Havana Curb Chain}]}}
      - {user: "Is it solid or plated?", intent: ask_about, expect: {meant: [{piece: Havana Curb Chain}]}}
      - {user: "Show me the longest chain.", intent: select, expect: {meant: [{piece: Mariner Rope Chain}]}}
      - {user: "figaro vs rope which is stronger", intent: ask_about, expect: {meant: [{piece: Figaro Chain}, {piece: Mariner Rope Chain}]}}
      - {user: "I'll get the Figaro in yellow gold.", intent: add, entities: {metal: yellow gold}, expect: {collections: {cart: [{piece: Figaro Chain, metal: yellow gold, quantity: 1}]}}}
      - {user: "How many letters fit on the ring?", intent: ask_about, expect: {meant: [{piece: Crest Signet Ring}]}}
      - {user: "Add that in size R.", intent: add, entities: {size: R}, expect: {collections: {cart: [{piece: Figaro Chain, metal: yellow gold, quantity: 1}, {piece: Crest Signet Ring, size: R, quantity: 1}]}}}
      - {user: "nah lose the chain, cant do both this month", intent: remove, expect: {collections: {cart: [{piece: Crest Signet Ring, size: R, quantity: 1}]}}}

  - name: birthstones
    turns:
      - bot: {create: [{piece: Ember Garnet Ring, details: "deep red, January birthstone", price: 130}, {piece: Tide Aquamarine Pendant, details: "pale blue, March birthstone", price: 165}, {piece: Meadow Peridot Studs, details: "lime green, August birthstone", price: 78}, {piece: Mirage Opal Ring, details: "rainbow flashes, October birthstone", price: 220}, {piece: Mirage Opal Pendant, details: "rainbow flashes, October birthstone, 45 cm chain", price: 190}, {piece: Mesa Turquoise Cuff, details: "wide bracelet, December birthstone", price: 155}]}
      - {user: "My wife was born in March. Let me see hers.", intent: select, expect: {meant: [{piece: Tide Aquamarine Pendant}]}}
      - {user: "How large is the stone?", intent: ask_about, expect: {meant: [{piece: Tide Aquamarine Pendant}]}}
      - {user: "I'll take it in white gold.", intent: add, entities: {metal: white gold}, expect: {collections: {cart: [{piece: Tide Aquamarine Pendant, metal: white gold, quantity: 1}]}}}
      - {user: "Is the opal Australian?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Not the ring, the necklace.", intent: select, expect: {meant: [{piece: Mirage Opal Pendant}]}}
      - {user: "Have you got a moonstone pendant?", intent: ask_about, expect: {status: no_match}}
      - {user: "Would the green earrings suit a teenager?", intent: ask_about, expect: {meant: [{piece: Meadow Peridot Studs}]}}
      - {user: "Add those too.", intent: add, expect: {collections: {cart: [{piece: Tide Aquamarine Pendant, metal: white gold, quantity: 1}, {piece: Meadow Peridot Studs, quantity: 1}]}}}
      - {user: "is the turqoise one adjustible", intent: ask_about, expect: {meant: [{piece: Mesa Turquoise Cuff}]}}

  - name: charms
    turns:
      - bot: {create: [{piece: Story Bracelet, details: "snake chain that holds up to 15 charms", price: 59}, {piece: Paw Print Charm, details: "for pet lovers", price: 22}, {piece: Mortarboard Charm, details: "graduation cap with a moving tassel", price: 26}, {piece: Clover Charm, details: "four leaves, for good luck", price: 19}, {piece: Globe Charm, details: "spins on its axis", price: 34}]}
      - {user: "What lengths does the bracelet come in?", intent: ask_about, expect: {meant: [{piece: Story Bracelet}]}}
      - {user: "One in silver, please.", intent: add, entities: {metal: silver, quantity: 1}, expect: {collections: {cart: [{piece: Story Bracelet, metal: silver, quantity: 1}]}}}
      - {user: "My niece graduates in July, first in the family! Can I see the little cap?", intent: select, expect: {meant: [{piece: Mortarboard Charm}]}}
      - {user: "Is there room for a date on it?", intent: ask_about, expect: {meant: [{piece: Mortarboard Charm}]}}
      - {user: "Add it, and the lucky one.", intent: add, expect: {collections: {cart: [{piece: Story Bracelet, metal: silver, quantity: 1}, {piece: Mortarboard Charm, quantity: 1}, {piece: Clover Charm, quantity: 1}]}}}
      - {user: "what about a heart charm", intent: ask_about, expect: {status: no_match}}
      - {user: "Is the globe much bigger than the paw?", intent: ask_about, expect: {meant: [{piece: Globe Charm}, {piece: Paw Print Charm}]}}
      - {user: "Delete the clover.", intent: remove, expect: {collections: {cart: [{piece: Story Bracelet, metal: silver, quantity: 1}, {piece: Mortarboard Charm, quantity: 1}]}}}

  - name: the vintage cabinet
    turns:
      - bot: {create: [{piece: Victorian Mourning Brooch, details: "Whitby jet, about 1880", price: 340}, {piece: Edwardian Lavalier, details: "seed pearl necklace, about 1905", price: 780}, {piece: Cocktail Ring, details: "large citrine, 1950s", price: 460}, {piece: Baltic Beads, details: "graduated amber, 1930s", price: 150}]}
      - {user: "What condition is the oldest piece in?", intent: ask_about, expect: {meant: [{piece: Victorian Mourning Brooch}]}}
      - {user: "Let's look at No. 2.", intent: select, expect: {meant: [{piece: Edwardian Lavalier}]}}
      - {user: "Is its clasp original?", intent: ask_about, expect: {meant: [{piece: Edwardian Lavalier}]}}
      - {user: "Beautiful, but my accountant would have a fit. Show me the one around 450 instead.", intent: select, expect: {meant: [{piece: Cocktail Ring}]}}
      - {user: "Put it in my bag, size N.", intent: add, entities: {size: N}, expect: {collections: {cart: [{piece: Cocktail Ring, size: N, quantity: 1}]}}}
      - {user: "Has the amber been restrung?", intent: ask_about, expect: {meant: [{piece: Baltic Beads}]}}
      - {user: "I'll have them too.", intent: add, expect: {collections: {cart: [{piece: Cocktail Ring, size: N, quantity: 1}, {piece: Baltic Beads, quantity: 1}]}}}
      - {user: "Are the first and the last both English-made?", intent: ask_about, expect: {meant: [{piece: Victorian Mourning Brooch}, {piece: Baltic Beads}]}}
      - {user: "on second thoughts id never wear the citrine, put it back", intent: remove, expect: {collections: {cart: [{piece: Baltic Beads, quantity: 1}]}}}
      - {user: "Thank you, I could browse these all day.", intent: chitchat, expect: {collections: {cart: [{piece: Baltic Beads, quantity: 1}]}}}
