# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_boardgames.yml
conversations:
  - name: family game for the holidays
    turns:
      - bot: {create: [{item: Ticket to Ride, about: "train route building, 2-5 players, 60 minutes", price: 44}, {item: Carcassonne, about: "medieval tile laying, 2-5 players, 35 minutes", price: 32}, {item: Pandemic, about: "cooperative, cure diseases together, 2-4 players", price: 39}, {item: Dixit, about: "storytelling with picture cards, 3-8 players", price: 29}]}
      - {user: "Would a nine-year-old manage the one with the trains?", intent: ask_about, expect: {meant: [{item: Ticket to Ride}]}}
      - {user: "And how long does it take to set up?", intent: ask_about, expect: {meant: [{item: Ticket to Ride}]}}
      - {user: "my boys fight like cats whenever one of them loses so maybe the one where we're all on the same team", intent: select, expect: {meant: [{item: Pandemic}]}}
      - {user: "Is it harder to learn than Carcassonne?", intent: ask_about, expect: {meant: [{item: Pandemic}, {item: Carcassonne}]}}
      - {user: "do u have monopoly", intent: ask_about, expect: {status: no_match}}
      - {user: "I forgot the grandparents are coming. Show me the one that takes up to eight people.", intent: select, expect: {meant: [{item: Dixit}]}}
      - {user: "Lovely, put it in my basket, in English.", intent: add, entities: {language: English}, expect: {collections: {cart: [{item: Dixit, language: English, quantity: 1}]}}}
      - {user: "Remind me what the cooperative one cost?", intent: ask_about, expect: {meant: [{item: Pandemic}]}}
      - {user: "Go on then, add that as well.", intent: add, expect: {collections: {cart: [{item: Dixit, language: English, quantity: 1}, {item: Pandemic, quantity: 1}]}}}
      - {user: "thanks, wish me luck with the boys lol", intent: chitchat, expect: {collections: {cart: [{item: Dixit, language: English, quantity: 1}, {item: Pandemic, quantity: 1}]}}}

  - name: a jigsaw for mum
    turns:
      - bot: {create: [{item: Venice at Dusk, about: "1000 piece jigsaw, canal and gondolas", price: 18}, {item: Cottage Garden, about: "500 piece jigsaw, flowers, extra large pieces", price: 14}, {item: Alpine Lake, about: "1000 piece jigsaw, snowy mountains", price: 19}, {item: Antique World Map, about: "3000 piece jigsaw, old chart", price: 42}]}
      - {user: "How big is the 1000 piece one when it's finished?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The one with the mountains.", intent: ask_about, expect: {meant: [{item: Alpine Lake}]}}
      - {user: "and the map?", intent: ask_about, expect: {meant: [{item: Antique World Map}]}}
      - {user: "oh that would never fit on her table, and shes 84 with bad hands bless her, lets go for the one with the large pieces", intent: select, expect: {meant: [{item: Cottage Garden}]}}
      - {user: "Is there a poster in the box to work from?", intent: ask_about, expect: {meant: [{item: Cottage Garden}]}}
      - {user: "Please add two, so her neighbour can have one.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{item: Cottage Garden, quantity: 2}]}}}
      - {user: "For myself I rather like the gondolas.", intent: select, expect: {meant: [{item: Venice at Dusk}]}}
      - {user: "is it matt or glosy", intent: ask_about, expect: {meant: [{item: Venice at Dusk}]}}
      - {user: "Good, that can go in the cart too.", intent: add, expect: {collections: {cart: [{item: Cottage Garden, quantity: 2}, {item: Venice at Dusk, quantity: 1}]}}}
      - {user: "On second thoughts, just one of the garden puzzle. They can share.", intent: change, entities: {quantity: 1}, expect: {collections: {cart: [{item: Cottage Garden, quantity: 1}, {item: Venice at Dusk, quantity: 1}]}}}

  - name: games for a couple
    turns:
      - bot: {create: [{item: Patchwork, about: "quilt making for two, 30 minutes", price: 24}, {item: 7 Wonders Duel, about: "civilisation card drafting for two", price: 28}, {item: Jaipur, about: "market trading with camels, for two", price: 20}]}
      - {user: "whats the diffrence between the first and the last", intent: ask_about, expect: {meant: [{item: Patchwork}, {item: Jaipur}]}}
      - {user: "Does the middle one need much table space?", intent: ask_about, expect: {meant: [{item: 7 Wonders Duel}]}}
      - {user: "I think I prefer the cheapest.", intent: select, expect: {meant: [{item: Jaipur}]}}
      - {user: "Does it come in French? My wife is from Lyon.", intent: ask_about, entities: {language: French}, expect: {meant: [{item: Jaipur}]}}
      - {user: "Then I'll buy a French copy.", intent: add, entities: {language: French}, expect: {collections: {cart: [{item: Jaipur, language: French, quantity: 1}]}}}
      - bot: {create: [{item: Hive Pocket, about: "abstract insect tiles, travel size", price: 22}, {item: Sky Team, about: "cooperative dice game, land a plane", price: 31}, {item: Lost Cities, about: "expedition card game", price: 17}]}
      - {user: "Ooh, let me see the second one.", intent: select, expect: {meant: [{item: Sky Team}]}}
      - {user: "is the bug one ok to play on a beach", intent: ask_about, expect: {meant: [{item: Hive Pocket}]}}
      - {user: "Actually, go back to the quilt game from earlier.", intent: select, expect: {meant: [{item: Patchwork}]}}
      - {user: "Add that one, also in French.", intent: add, entities: {language: French}, expect: {collections: {cart: [{item: Jaipur, language: French, quantity: 1}, {item: Patchwork, language: French, quantity: 1}]}}}
      - {user: "ah shes just told me her sister has the camel one already, take it out", intent: remove, expect: {collections: {cart: [{item: Patchwork, language: French, quantity: 1}]}}}

  - name: office party
    turns:
      - bot: {create: [{item: Codenames, about: "spy word game in teams", price: 19}, {item: Codenames Pictures, about: "spy team game with images", price: 21}, {item: Just One, about: "cooperative clue guessing, 3-7 players", price: 23}, {item: Werewolf, about: "bluffing and hidden roles, 8-18 players", price: 11}, {item: Telestrations, about: "drawing and passing sketchbooks", price: 30}]}
      - {user: "hiya, ive been lumbered with organising the office do again", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "How do the two Codenames games differ?", intent: ask_about, expect: {meant: [{item: Codenames}, {item: Codenames Pictures}]}}
      - {user: "I'd go for the version with images.", intent: select, expect: {meant: [{item: Codenames Pictures}]}}
      - {user: "How does scoring work in Just One?", intent: ask_about, expect: {meant: [{item: Just One}]}}
      - {user: "does the drawing 1 come with pens", intent: ask_about, expect: {meant: [{item: Telestrations}]}}
      - {user: "What about the one for 11, does somebody have to be the narrator?", intent: ask_about, expect: {meant: [{item: Werewolf}]}}
      - {user: "Add three copies of Codenames Pictures.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{item: Codenames Pictures, quantity: 3}]}}}
      - {user: "chuck in cards against humanity too", intent: add, expect: {collections: {cart: [{item: Codenames Pictures, quantity: 3}]}}}
      - {user: "Probably for the best. Add the bluffing game then.", intent: add, expect: {collections: {cart: [{item: Codenames Pictures, quantity: 3}, {item: Werewolf, quantity: 1}]}}}
      - {user: "We only have two tables, so cut the Codenames down to 2.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{item: Codenames Pictures, quantity: 2}, {item: Werewolf, quantity: 1}]}}}

  - name: the hobbyist
    turns:
      - bot: {create: [{item: Terraforming Mars, about: "space engine builder, 120 minutes", price: 62}, {item: Gloomhaven, about: "fantasy dungeon campaign with miniatures", price: 140}, {item: Wingspan, about: "bird collecting engine builder, 60 minutes", price: 52}, {item: "Brass Birmingham", about: "industrial revolution economy, canals and coal", price: 70}]}
      - {user: "Why does the most expensive one cost so much?", intent: ask_about, expect: {meant: [{item: Gloomhaven}]}}
      - {user: "Which has the better solo mode, Mars or Wingspan?", intent: ask_about, expect: {meant: [{item: Terraforming Mars}, {item: Wingspan}]}}
      - {user: "The shorter of those two, I think.", intent: select, expect: {meant: [{item: Wingspan}]}}
      - {user: "is brass any good w 2 players", intent: ask_about, expect: {meant: [{item: Brass Birmingham}]}}
      - {user: "id rather go with twilight imperium tbh", intent: select, expect: {status: no_match}}
      - {user: "Fine. Birds it is.", intent: select, expect: {meant: [{item: Wingspan}]}}
      - {user: "Does it include the plastic eggs and the dice tower?", intent: ask_about, expect: {meant: [{item: Wingspan}]}}
      - {user: "Put one in the cart, German edition.", intent: add, entities: {quantity: 1, language: German}, expect: {collections: {cart: [{item: Wingspan, language: German, quantity: 1}]}}}
      - {user: "wait no make that english, half my group cant read the cards otherwise", intent: change, entities: {language: English}, expect: {collections: {cart: [{item: Wingspan, language: English, quantity: 1}]}}}
      - {user: "Out of curiosity, how much does the dungeon game weigh?", intent: ask_about, expect: {meant: [{item: Gloomhaven}]}}

  - name: grandad buys for the little ones
    turns:
      - bot: {create: [{item: First Orchard, about: "wooden fruit picking game, age 2 and up", price: 25}, {item: Dinosaur Floor Puzzle, about: "24 giant pieces, age 3 and up", price: 13}, {item: Dinosaur Snap, about: "quick card game, age 4 and up", price: 6}, {item: Labyrinth, about: "shifting maze treasure hunt, age 7 and up", price: 27}]}
      - {user: "My grandson would love the dinosaur one, let's have a look at that.", intent: select, expect: {status: ambiguous}}
      - {user: "The puzzle, not the cards.", intent: select, expect: {meant: [{item: Dinosaur Floor Puzzle}]}}
      - {user: "CAN IT BE WIPED CLEAN", intent: ask_about, expect: {meant: [{item: Dinosaur Floor Puzzle}]}}
      - {user: "Very good. Please add it to my order.", intent: add, expect: {collections: {cart: [{item: Dinosaur Floor Puzzle, quantity: 1}]}}}
      - {user: "And what age is the other dinosaur thing meant for?", intent: ask_about, expect: {meant: [{item: Dinosaur Snap}]}}
      - {user: "The baby puts everything in her mouth, you know how they are. Is the paint on the wooden fruit safe?", intent: ask_about, expect: {meant: [{item: First Orchard}]}}
      - {user: "For the eldest I fancy the maze.", intent: select, expect: {meant: [{item: Labyrinth}]}}
      - {user: "how much is a rocking horse", intent: ask_about, expect: {status: no_match}}
      - {user: "Never mind. Add the labrinth and the orchard please", intent: add, expect: {collections: {cart: [{item: Dinosaur Floor Puzzle, quantity: 1}, {item: Labyrinth, quantity: 1}, {item: First Orchard, quantity: 1}]}}}
      - {user: "That's over my budget. Take off the dearest one.", intent: remove, expect: {collections: {cart: [{item: Dinosaur Floor Puzzle, quantity: 1}, {item: First Orchard, quantity: 1}]}}}

  - name: brain teasers as stocking fillers
    turns:
      - bot: {create: [{item: Speed Cube, about: "magnetic 3x3 twisty puzzle", price: 12}, {item: Cast Enigma, about: "metal disentanglement puzzle, very hard", price: 15}, {item: Secret Box, about: "walnut box with a hidden compartment", price: 34}, {item: Rush Hour, about: "sliding cars logic game, 40 challenges", price: 21}]}
      - {user: "could i hide a ring in the third one", intent: ask_about, expect: {meant: [{item: Secret Box}]}}
      - {user: "Does the metal one come with a solution?", intent: ask_about, expect: {meant: [{item: Cast Enigma}]}}
      - {user: "Not that one, it sounds infuriating. I'd prefer the cars.", intent: select, expect: {meant: [{item: Rush Hour}]}}
      - {user: "Tell me about the two that are under 20.", intent: ask_about, expect: {meant: [{item: Speed Cube}, {item: Cast Enigma}]}}
      - {user: "the rubiks type thing looks best", intent: select, expect: {meant: [{item: Speed Cube}]}}
      - {user: "Add 4 of those.", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{item: Speed Cube, quantity: 4}]}}}
      - {user: "How many moves does it take to open the box?", intent: ask_about, expect: {meant: [{item: Secret Box}]}}
      - {user: "Perfect, I'll buy it.", intent: add, expect: {collections: {cart: [{item: Speed Cube, quantity: 4}, {item: Secret Box, quantity: 1}]}}}
      - {user: "make it 5 cubes i forgot a nephew", intent: change, entities: {quantity: 5}, expect: {collections: {cart: [{item: Speed Cube, quantity: 5}, {item: Secret Box, quantity: 1}]}}}
      - {user: "Is Rush Hour too easy for an adult?", intent: ask_about, expect: {meant: [{item: Rush Hour}]}}

  - name: stocking a language club
    turns:
      - bot: {create: [{item: Scrabble, about: "classic crossword board game", price: 26}, {item: Bananagrams, about: "fast letter tile race in a pouch", price: 16}, {item: Taboo, about: "describe words against a timer", price: 22}]}
      - {user: "Is Scrabble available in Spanish?", intent: ask_about, entities: {language: Spanish}, expect: {meant: [{item: Scrabble}]}}
      - {user: "How do the other two compare for beginners?", intent: ask_about, expect: {meant: [{item: Bananagrams}, {item: Taboo}]}}
      - {user: "I like the one in the pouch, since I carry everything on the bus.", intent: select, expect: {meant: [{item: Bananagrams}]}}
      - {user: "Add two in Spanish, please.", intent: add, entities: {quantity: 2, language: Spanish}, expect: {collections: {cart: [{item: Bananagrams, language: Spanish, quantity: 2}]}}}
      - {user: "and one in italian", intent: add, entities: {quantity: 1, language: Italian}, expect: {collections: {cart: [{item: Bananagrams, language: Spanish, quantity: 2}, {item: Bananagrams, language: Italian, quantity: 1}]}}}
      - {user: "how many cards r in tabboo", intent: ask_about, expect: {meant: [{item: Taboo}]}}
      - {user: "Could you change the Bananagrams to three copies?", intent: change, entities: {quantity: 3}, expect: {status: ambiguous}}
      - {user: "The Spanish ones.", intent: change, entities: {language: Spanish}, expect: {collections: {cart: [{item: Bananagrams, language: Spanish, quantity: 3}, {item: Bananagrams, language: Italian, quantity: 1}]}}}
      - {user: "Does the game I asked about first have a folding board?", intent: ask_about, expect: {meant: [{item: Scrabble}]}}
      - {user: "The Italian class has been cancelled, so remove that copy.", intent: remove, entities: {language: Italian}, expect: {collections: {cart: [{item: Bananagrams, language: Spanish, quantity: 3}]}}}

  - name: chess sets then other classics
    turns:
      - bot: {create: [{item: Travel Chess, about: "small magnetic folding set", price: 15}, {item: Staunton Chess, about: "weighted wooden tournament set", price: 85}, {item: Backgammon Case, about: "leather case with dice cups", price: 58}]}
      - {user: "how tall is the king in the chess set", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the pricier one", intent: ask_about, expect: {meant: [{item: Staunton Chess}]}}
      - {user: "Dad already has a cupboard full, come to think of it. Show me the one that isn't chess.", intent: select, expect: {meant: [{item: Backgammon Case}]}}
      - {user: "Is that real leather?", intent: ask_about, expect: {meant: [{item: Backgammon Case}]}}
      - bot: {create: [{item: Mahjong Set, about: "144 engraved tiles with racks", price: 66}, {item: Cribbage Board, about: "oak with brass pegs", price: 23}, {item: Double Six Dominoes, about: "28 tiles in a tin", price: 9}]}
      - {user: "he used to play crib down the pub every friday for about thirty years so thats the one", intent: select, expect: {meant: [{item: Cribbage Board}]}}
      - {user: "Which would make the nicer retirement present, this or the backgammon?", intent: ask_about, expect: {meant: [{item: Cribbage Board}, {item: Backgammon Case}]}}
      - {user: "Oh, add them both.", intent: add, expect: {collections: {cart: [{item: Cribbage Board, quantity: 1}, {item: Backgammon Case, quantity: 1}]}}}
      - {user: "Are there instructions with the one at 66?", intent: ask_about, expect: {meant: [{item: Mahjong Set}]}}
      - {user: "take the dartboard off my order", intent: remove, expect: {collections: {cart: [{item: Cribbage Board, quantity: 1}, {item: Backgammon Case, quantity: 1}]}}}
      - {user: "sorry wrong shop, too many tabs open haha", intent: chitchat, expect: {collections: {cart: [{item: Cribbage Board, quantity: 1}, {item: Backgammon Case, quantity: 1}]}}}

  - name: a mystery night
    turns:
      - bot: {create: [{item: Exit The Sunken Treasure, about: "underwater escape room, beginner level", price: 14}, {item: Exit The Forbidden Castle, about: "escape room, expert level", price: 15}, {item: Sherlock Holmes Consulting Detective, about: "ten cases in Victorian London", price: 45}, {item: Mysterium, about: "a ghost gives clues through visions", price: 40}, {item: MicroMacro, about: "spot crimes on a giant city map", price: 25}]}
      - {user: "Can either of the Exit games be played more than once?", intent: ask_about, expect: {meant: [{item: Exit The Sunken Treasure}, {item: Exit The Forbidden Castle}]}}
      - {user: "We've never done one before, so I'd choose the easier one.", intent: select, expect: {meant: [{item: Exit The Sunken Treasure}]}}
      - {user: "k add it", intent: add, expect: {collections: {cart: [{item: Exit The Sunken Treasure, quantity: 1}]}}}
      - {user: "is there alot of reading in sherlok", intent: ask_about, expect: {meant: [{item: Sherlock Holmes Consulting Detective}]}}
      - {user: "How scary is the second to last one?", intent: ask_about, expect: {meant: [{item: Mysterium}]}}
      - {user: "lets see the zombie game", intent: select, expect: {status: no_match}}
      - {user: "OK, the one at the bottom of the list then.", intent: select, expect: {meant: [{item: MicroMacro}]}}
      - {user: "Would four of us fit around it?", intent: ask_about, expect: {meant: [{item: MicroMacro}]}}
      - {user: "Great, add it in Dutch.", intent: add, entities: {language: Dutch}, expect: {collections: {cart: [{item: Exit The Sunken Treasure, quantity: 1}, {item: MicroMacro, language: Dutch, quantity: 1}]}}}
      - {user: "And drop the escape room, one game is enough for an evening.", intent: remove, expect: {collections: {cart: [{item: MicroMacro, language: Dutch, quantity: 1}]}}}
