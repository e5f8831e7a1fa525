# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_books.yml
conversations:
  - name: crime for the holidays
    turns:
      - bot: {create: [{title: The Salt Marsh Murders, author: Helen Garrow, about: "detective story set in Norfolk", price: 9}, {title: Cold Harbour, author: Nils Ekdahl, about: "dark Swedish thriller", price: 11}, {title: A Fatal Scone, author: Dilys Penn, about: "cosy mystery in a village tearoom", price: 7}, {title: The Ninth Juror, author: Marcus Bell, about: "courtroom drama", price: 15}]}
      - {user: "Is Cold Harbour very violent?", intent: ask_about, expect: {meant: [{title: Cold Harbour}]}}
      - {user: "Who translated it?", intent: ask_about, expect: {meant: [{title: Cold Harbour}]}}
      - {user: "I'll be on a sunlounger with my brain switched off, so maybe show me the cosy one", intent: select, expect: {meant: [{title: A Fatal Scone}]}}
      - {user: "I'll take it in paperback.", intent: add, entities: {format: paperback}, expect: {collections: {cart: [{title: A Fatal Scone, format: paperback, quantity: 1}]}}}
      - {user: "Is the Garrow part of a series?", intent: ask_about, expect: {meant: [{title: The Salt Marsh Murders}]}}
      - {user: "Have you got any Agatha Christie?", intent: ask_about, expect: {status: no_match}}
      - {user: "Which is longer, Salt Marsh or the Juror?", intent: ask_about, expect: {meant: [{title: The Salt Marsh Murders}, {title: The Ninth Juror}]}}
      - {user: "Add the courtroom one as an ebook.", intent: add, entities: {format: ebook}, expect: {collections: {cart: [{title: A Fatal Scone, format: paperback, quantity: 1}, {title: The Ninth Juror, format: ebook, quantity: 1}]}}}
      - {user: "Lovely, that's me sorted.", intent: chitchat, expect: {collections: {cart: [{title: A Fatal Scone, format: paperback, quantity: 1}, {title: The Ninth Juror, format: ebook, quantity: 1}]}}}
  - name: book club classics
    turns:
      - bot: {create: [{title: Persuasion, author: Jane Austen, about: "a second chance at love", price: 6}, {title: Middlemarch, author: George Eliot, about: "life in a provincial town, 880 pages", price: 12}, {title: Emma, author: Jane Austen, about: "comedy about a matchmaker", price: 7}, {title: Frankenstein, author: Mary Shelley, about: "gothic tale of a scientist and his creature", price: 5}, {title: Great Expectations, author: Charles Dickens, about: "an orphan comes into money", price: 8}]}
      - {user: "Let me see the Austen.", intent: select, expect: {status: ambiguous}}
      - {user: "The one about the matchmaker.", intent: select, expect: {meant: [{title: Emma}]}}
      - {user: "Does this edition have notes?", intent: ask_about, expect: {meant: [{title: Emma}]}}
      - {user: "How long is her other one?", intent: ask_about, expect: {meant: [{title: Persuasion}]}}
      - {user: "Half our group never finishes anything, bless them, so is Middlemarch hard going?", intent: ask_about, expect: {meant: [{title: Middlemarch}]}}
      - {user: "Six copies of Persuasion in paperback, please.", intent: add, entities: {quantity: 6, format: paperback}, expect: {collections: {cart: [{title: Persuasion, format: paperback, quantity: 6}]}}}
      - {user: "Is the Dickens unabridged?", intent: ask_about, expect: {meant: [{title: Great Expectations}]}}
      - {user: "How much is Jane Eyre?", intent: ask_about, expect: {status: no_match}}
      - {user: "is frankenstien the 1818 text", intent: ask_about, expect: {meant: [{title: Frankenstein}]}}
      - {user: "Add one of those for me.", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{title: Persuasion, format: paperback, quantity: 6}, {title: Frankenstein, quantity: 1}]}}}
      - {user: "Make it seven copies of Persuasion.", intent: change, entities: {quantity: 7}, expect: {collections: {cart: [{title: Persuasion, format: paperback, quantity: 7}, {title: Frankenstein, quantity: 1}]}}}
  - name: presents for the grandchildren
    turns:
      - bot: {create: [{title: "Goodnight, Little Badger", author: Poppy Lane, about: "rhyming bedtime story for toddlers", price: 6}, {title: The Big Book of Dinosaurs, author: Sam Okafor, about: "lift-the-flap facts, ages 5 to 8", price: 14}, {title: Mabel and the Moon Pirates, author: Tess Rowan, about: "funny space adventure, ages 8 to 11", price: 8}, {title: Dragon School, author: Idris Vale, about: "graphic novel, ages 9 and up", price: 10}]}
      - {user: "My grandson is six and can name every fossil in the museum. Would the dinosaur book be too babyish?", intent: ask_about, expect: {meant: [{title: The Big Book of Dinosaurs}]}}
      - {user: "I shall have that in hardback, please.", intent: add, entities: {format: hardback}, expect: {collections: {cart: [{title: The Big Book of Dinosaurs, format: hardback, quantity: 1}]}}}
      - {user: "May I see the bedtime story?", intent: select, expect: {meant: [{title: "Goodnight, Little Badger"}]}}
      - {user: "Are its pages sturdy?", intent: ask_about, expect: {meant: [{title: "Goodnight, Little Badger"}]}}
      - {user: "Which of the last two is better for a reluctant reader?", intent: ask_about, expect: {meant: [{title: Mabel and the Moon Pirates}, {title: Dragon School}]}}
      - {user: "Please add Mabel.", intent: add, expect: {collections: {cart: [{title: The Big Book of Dinosaurs, format: hardback, quantity: 1}, {title: Mabel and the Moon Pirates, quantity: 1}]}}}
      - {user: "And The Gruffalo as well.", intent: add, expect: {collections: {cart: [{title: The Big Book of Dinosaurs, format: hardback, quantity: 1}, {title: Mabel and the Moon Pirates, quantity: 1}]}}}
      - {user: "Is the graphic novel in colour?", intent: ask_about, expect: {meant: [{title: Dragon School}]}}
      - {user: "Take the pirate one out, please.", intent: remove, expect: {collections: {cart: [{title: The Big Book of Dinosaurs, format: hardback, quantity: 1}]}}}
      - {user: "Who illustrated the first one on the list?", intent: ask_about, expect: {meant: [{title: "Goodnight, Little Badger"}]}}
  - name: science fiction late at night
    turns:
      - bot: {create: [{title: The Glass Empire, author: R. K. Sato, about: "epic fantasy, opens a trilogy", price: 10}, {title: Orbit Decay, author: Lena Marsh, about: "survival on a failing space station", price: 13}, {title: Yesterday Again, author: Tom Adeyemi, about: "time travel love story", price: 9}, {title: Rust and Neon, author: Jo Kwan, about: "cyberpunk short stories", price: 16}]}
      - {user: "whats orbit decay abt", intent: ask_about, expect: {meant: [{title: Orbit Decay}]}}
      - {user: "Is there an audiobook of it?", intent: ask_about, entities: {format: audiobook}, expect: {meant: [{title: Orbit Decay}]}}
      - {user: "Add the audiobook then", intent: add, entities: {format: audiobook}, expect: {collections: {cart: [{title: Orbit Decay, format: audiobook, quantity: 1}]}}}
      - {user: "Show me #4", intent: select, expect: {meant: [{title: Rust and Neon}]}}
      - {user: "u got dune", intent: ask_about, expect: {status: no_match}}
      - {user: "Is the fantasy trilogy finished yet?", intent: ask_about, expect: {meant: [{title: The Glass Empire}]}}
      - {user: "gimme glas empire in paperback", intent: add, entities: {format: paperback}, expect: {collections: {cart: [{title: Orbit Decay, format: audiobook, quantity: 1}, {title: The Glass Empire, format: paperback, quantity: 1}]}}}
      - {user: "Remove the audiobook", intent: remove, entities: {format: audiobook}, expect: {collections: {cart: [{title: The Glass Empire, format: paperback, quantity: 1}]}}}
  - name: cookery and then gardening
    turns:
      - bot: {create: [{title: One Pan Wonders, author: Carla Reyes, about: "quick weeknight dinners", price: 18}, {title: Crumb, author: Owen Baird, about: "sourdough and bread baking", price: 25}, {title: Green Plate, author: Asha Nair, about: "vegan Indian recipes", price: 22}, {title: Nonna's Table, author: Giulia Ferri, about: "regional Italian cooking", price: 30}]}
      - {user: "Is the bread book suitable for beginners?", intent: ask_about, expect: {meant: [{title: Crumb}]}}
      - {user: "My daughter's given up meat and dairy and I'm at my wits' end, let me look at the vegan one", intent: select, expect: {meant: [{title: Green Plate}]}}
      - {user: "Are the ingredients easy to find?", intent: ask_about, expect: {meant: [{title: Green Plate}]}}
      - {user: "Two copies, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{title: Green Plate, quantity: 2}]}}}
      - {user: "Does the £30 one have photographs?", intent: ask_about, expect: {meant: [{title: Nonna's Table}]}}
      - bot: {create: [{title: The Allotment Year, author: Ted Hollis, about: "growing vegetables month by month", price: 17}, {title: Indoor Jungle, author: Mina Cho, about: "caring for houseplants", price: 14}, {title: Let It Grow Wild, author: Fern Abbott, about: "gardening for bees and birds", price: 20}]}
      - {user: "Tell me about the second one.", intent: ask_about, expect: {meant: [{title: Indoor Jungle}]}}
      - {user: "does the alotment one cover fruit", intent: ask_about, expect: {meant: [{title: The Allotment Year}]}}
      - {user: "Put it in my basket.", intent: add, expect: {collections: {cart: [{title: Green Plate, quantity: 2}, {title: The Allotment Year, quantity: 1}]}}}
      - {user: "Anything on keeping chickens?", intent: ask_about, expect: {status: no_match}}
      - {user: "Go back to One Pan Wonders.", intent: select, expect: {meant: [{title: One Pan Wonders}]}}
      - {user: "How many recipes are in it?", intent: ask_about, expect: {meant: [{title: One Pan Wonders}]}}
      - {user: "Remove one copy of Green Plate.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{title: Green Plate, quantity: 1}, {title: The Allotment Year, quantity: 1}]}}}
  - name: history for Dad
    turns:
      - bot: {create: [{title: A Short History of Rome, author: Paul Whitlock, about: "from Romulus to the fall, 240 pages", price: 12}, {title: A Short History of Japan, author: Emi Tanaka, about: "from the samurai to the present", price: 13}, {title: Convoy, author: Alan Frith, about: "the Atlantic in the Second World War", price: 20}, {title: The Queen's Spy, author: Ruth Calder, about: "biography of Francis Walsingham", price: 16}, {title: Maps That Changed Us, author: Leo Brandt, about: "large illustrated atlas", price: 40}]}
      - {user: "When was the Short History published?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Rome", intent: select, expect: {meant: [{title: A Short History of Rome}]}}
      - {user: "Dad was in the navy for twenty years so I bet he'd prefer Convoy, can I see that?", intent: select, expect: {meant: [{title: Convoy}]}}
      - {user: "Is the print a decent size?", intent: ask_about, expect: {meant: [{title: Convoy}]}}
      - {user: "I'll take the hardback.", intent: add, entities: {format: hardback}, expect: {collections: {cart: [{title: Convoy, format: hardback, quantity: 1}]}}}
      - {user: "Why does the most expensive one cost so much?", intent: ask_about, expect: {meant: [{title: Maps That Changed Us}]}}
      - {user: "What are the reviews like for the biography?", intent: ask_about, expect: {meant: [{title: The Queen's Spy}]}}
      - {user: "Show me something about Napoleon.", intent: select, expect: {status: no_match}}
      - {user: "Add the Ruth Calder too.", intent: add, expect: {collections: {cart: [{title: Convoy, format: hardback, quantity: 1}, {title: The Queen's Spy, quantity: 1}]}}}
      - {user: "Mum's just rung to say he got Convoy for Christmas, typical, so take that off", intent: remove, expect: {collections: {cart: [{title: The Queen's Spy, quantity: 1}]}}}
  - name: student on a budget
    turns:
      - bot: {create: [{title: Python from Scratch, author: Dev Malhotra, about: "programming for complete beginners", price: 28}, {title: Statistics Without Fear, author: Anna Roth, about: "worked examples with answers", price: 34}, {title: Linear Algebra Illustrated, author: Hugo Klein, about: "a visual guide to matrices", price: 52}]}
      - {user: "which edition is the stats book", intent: ask_about, expect: {meant: [{title: Statistics Without Fear}]}}
      - {user: "Is it harder than the Klein?", intent: ask_about, expect: {meant: [{title: Statistics Without Fear}, {title: Linear Algebra Illustrated}]}}
      - {user: "Let me see the cheapest.", intent: select, expect: {meant: [{title: Python from Scratch}]}}
      - {user: "Does it have exercises?", intent: ask_about, expect: {meant: [{title: Python from Scratch}]}}
      - {user: "I'll get the first two.", intent: add, expect: {collections: {cart: [{title: Python from Scratch, quantity: 1}, {title: Statistics Without Fear, quantity: 1}]}}}
      - {user: "i need a calculator aswell", intent: add, expect: {collections: {cart: [{title: Python from Scratch, quantity: 1}, {title: Statistics Without Fear, quantity: 1}]}}}
      - {user: "Drop the programming one.", intent: remove, expect: {collections: {cart: [{title: Statistics Without Fear, quantity: 1}]}}}
  - name: new fiction and some poems
    turns:
      - bot: {create: [{title: The Last Summer, author: Nora Quill, about: "three sisters return to Ireland", price: 14}, {title: Second Chances, author: Ben Ashby, about: "romantic comedy in a launderette", price: 9}, {title: Small Hours, author: Yemi Cole, about: "prize-winning debut about a night nurse", price: 17}, {title: What the River Kept, author: Ines Duarte, about: "family saga in Portugal", price: 12}, {title: "1974", author: Carl Dunne, about: "coming of age in a mining town", price: 10}]}
      - {user: "Is The Last Summer sad?", intent: ask_about, expect: {meant: [{title: The Last Summer}]}}
      - {user: "What's 1974 about?", intent: ask_about, expect: {meant: [{title: "1974"}]}}
      - {user: "I heard someone on the radio raving about the one with the nurse, that's the one I want to see", intent: select, expect: {meant: [{title: Small Hours}]}}
      - {user: "Which prize did it win?", intent: ask_about, expect: {meant: [{title: Small Hours}]}}
      - {user: "Add it in hardback.", intent: add, entities: {format: hardback}, expect: {collections: {cart: [{title: Small Hours, format: hardback, quantity: 1}]}}}
      - {user: "How many pages is the river one?", intent: ask_about, expect: {meant: [{title: What the River Kept}]}}
      - bot: {create: [{title: A Poem for Every Morning, author: Iris Holt, about: "anthology of 365 poems", price: 19}, {title: Field Notes, author: Euan Reid, about: "nature poetry from the Highlands", price: 11}, {title: Ninety Haiku, author: Kei Mori, about: "bilingual pocket edition", price: 8}]}
      - {user: "Which poets are in the anthology?", intent: ask_about, expect: {meant: [{title: A Poem for Every Morning}]}}
      - {user: "I like the sound of the last one.", intent: select, expect: {meant: [{title: Ninety Haiku}]}}
      - {user: "3 of thsoe pls", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{title: Small Hours, format: hardback, quantity: 1}, {title: Ninety Haiku, quantity: 3}]}}}
      - {user: "Is the new Sally Rooney in yet?", intent: ask_about, expect: {status: no_match}}
      - {user: "Change Small Hours to paperback.", intent: change, entities: {format: paperback}, expect: {collections: {cart: [{title: Small Hours, format: paperback, quantity: 1}, {title: Ninety Haiku, quantity: 3}]}}}
      - {user: "Is the romcom from the earlier list any good?", intent: ask_about, expect: {meant: [{title: Second Chances}]}}
  - name: planning a trip to Spain
    turns:
      - bot: {create: [{title: Pocket Barcelona, author: Marta Soler, about: "city guide with a fold-out map", price: 9}, {title: The Complete Guide to Spain, author: Ian Frost, about: "all regions, 800 pages", price: 23}, {title: Walking the Camino, author: Claire Dunn, about: "stage-by-stage pilgrim route", price: 16}, {title: Say It in Spanish, author: Luis Ortega, about: "phrasebook", price: 6}, {title: Oranges in January, author: Peter Lowe, about: "memoir of a year in Seville", price: 11}, {title: Tapas Trails, author: Rosa Vidal, about: "where to eat and drink", price: 14}]}
      - {user: "How up to date is the Complete Guide?", intent: ask_about, expect: {meant: [{title: The Complete Guide to Spain}]}}
      - {user: "Compare 1 and 2 for me.", intent: ask_about, expect: {meant: [{title: Pocket Barcelona}, {title: The Complete Guide to Spain}]}}
      - {user: "We're hand luggage only because Steve refuses to pay for a case, so I'll take the pocket one", intent: add, expect: {collections: {cart: [{title: Pocket Barcelona, quantity: 1}]}}}
      - {user: "does the phrase book show pronounciation", intent: ask_about, expect: {meant: [{title: Say It in Spanish}]}}
      - {user: "Add that as well.", intent: add, expect: {collections: {cart: [{title: Pocket Barcelona, quantity: 1}, {title: Say It in Spanish, quantity: 1}]}}}
      - {user: "Open the memoir.", intent: select, expect: {meant: [{title: Oranges in January}]}}
      - {user: "Is it funny?", intent: ask_about, expect: {meant: [{title: Oranges in January}]}}
      - {user: "Do you have a guide to Morocco?", intent: ask_about, expect: {status: no_match}}
      - {user: "Does the Camino book list hostels?", intent: ask_about, expect: {meant: [{title: Walking the Camino}]}}
      - {user: "Take the phrasebook back out.", intent: remove, expect: {collections: {cart: [{title: Pocket Barcelona, quantity: 1}]}}}
  - name: new year resolutions
    turns:
      - bot: {create: [{title: Tiny Steps, author: Grace Lim, about: "building habits that stick", price: 13}, {title: Rest, author: Omar Haddad, about: "the science of sleep", price: 11}, {title: Money Made Simple, author: Kate Boyle, about: "budgeting and investing", price: 15}, {title: The Quiet Mind, author: Jon Ferris, about: "an eight-week meditation course", price: 8}]}
      - {user: "I've been awake since four again, story of my life, so tell me about the sleep one", intent: ask_about, expect: {meant: [{title: Rest}]}}
      - {user: "Is the author a doctor?", intent: ask_about, expect: {meant: [{title: Rest}]}}
      - {user: "Would that or The Quiet Mind help more with stress?", intent: ask_about, expect: {meant: [{title: Rest}, {title: The Quiet Mind}]}}
      - {user: "I'll have both.", intent: add, expect: {collections: {cart: [{title: Rest, quantity: 1}, {title: The Quiet Mind, quantity: 1}]}}}
      - {user: "Show me the one by Kate Boyle.", intent: select, expect: {meant: [{title: Money Made Simple}]}}
      - {user: "Does it cover pensions?", intent: ask_about, expect: {meant: [{title: Money Made Simple}]}}
      - {user: "how much is the midnight library", intent: ask_about, expect: {status: no_match}}
      - {user: "Let's look at the top one.", intent: select, expect: {meant: [{title: Tiny Steps}]}}
      - {user: "I'd like it as an audiobook.", intent: add, entities: {format: audiobook}, expect: {collections: {cart: [{title: Rest, quantity: 1}, {title: The Quiet Mind, quantity: 1}, {title: Tiny Steps, format: audiobook, quantity: 1}]}}}
      - {user: "Who am I kidding, I'll never sit still for eight weeks. Remove the meditation book.", intent: remove, expect: {collections: {cart: [{title: Rest, quantity: 1}, {title: Tiny Steps, format: audiobook, quantity: 1}]}}}
      - {user: "who narates tiny steps", intent: ask_about, expect: {meant: [{title: Tiny Steps}]}}
