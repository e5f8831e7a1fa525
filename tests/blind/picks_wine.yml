# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_wine.yml
conversations:
  - name: reds for Sunday lunch  # 9 messages
    turns:
      - bot: {create: [{wine: Monte Alto Rioja Reserva, about: "Spanish red, oak aged, good with lamb", price: 19}, {wine: Los Cerros Malbec, about: "full-bodied red from Argentina, for steak", price: 14}, {wine: Heron Bay Pinot Noir, about: light red from New Zealand, price: 24}, {wine: Casa Vecchia Chianti, about: "Tuscan red, sour cherry and herbs", price: 12}]}
      - {user: "My in-laws are coming on Sunday, heaven help me, so tell me about the one that goes with lamb", intent: ask_about, expect: {meant: [{wine: Monte Alto Rioja Reserva}]}}
      - {user: "Does it need decanting?", intent: ask_about, expect: {meant: [{wine: Monte Alto Rioja Reserva}]}}
      - {user: "Is the Malbec heavier than the Chianti?", intent: ask_about, expect: {meant: [{wine: Los Cerros Malbec}, {wine: Casa Vecchia Chianti}]}}
      - {user: "Three bottles of the Rioja, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{wine: Monte Alto Rioja Reserva, quantity: 3}]}}}
      - {user: "Do you have a Merlot?", intent: ask_about, expect: {status: no_match}}
      - {user: "Show me the third one.", intent: select, expect: {meant: [{wine: Heron Bay Pinot Noir}]}}
      - {user: "I'll have a half bottle of that.", intent: add, entities: {size: half}, expect: {collections: {cart: [{wine: Monte Alto Rioja Reserva, quantity: 3}, {wine: Heron Bay Pinot Noir, size: half, quantity: 1}]}}}
      - {user: "Is the cheapest one good enough to serve to guests?", intent: ask_about, expect: {meant: [{wine: Casa Vecchia Chianti}]}}
      - {user: "Take one bottle of the Rioja off.", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{wine: Monte Alto Rioja Reserva, quantity: 2}, {wine: Heron Bay Pinot Noir, size: half, quantity: 1}]}}}

  - name: fizz for an engagement  # 11 messages
    turns:
      - bot: {create: [{wine: Maison Perrault Brut, about: "Champagne, toasty and dry", price: 42}, {wine: Maison Perrault Rosé, about: "pink Champagne, wild strawberries", price: 52}, {wine: Bellavita Prosecco, about: "Italian, soft and fruity", price: 11}, {wine: Chalk Down Cuvée, about: English sparkling from Sussex, price: 34}, {wine: Clearhead Bubbles, about: alcohol-free, price: 8}]}
      - {user: "I'd like to look at the Perrault.", intent: select, expect: {status: ambiguous}}
      - {user: "the rose", intent: select, expect: {meant: [{wine: Maison Perrault Rosé}]}}
      - {user: "Is it sweeter than the Brut?", intent: ask_about, expect: {meant: [{wine: Maison Perrault Rosé}, {wine: Maison Perrault Brut}]}}
      - {user: "Add a magnum of the pink one.", intent: add, entities: {size: magnum}, expect: {collections: {cart: [{wine: Maison Perrault Rosé, size: magnum, quantity: 1}]}}}
      - {user: "Which grapes are in the English one?", intent: ask_about, expect: {meant: [{wine: Chalk Down Cuvée}]}}
      - {user: "how dry is the proseco", intent: ask_about, expect: {meant: [{wine: Bellavita Prosecco}]}}
      - {user: "Twelve of those, please.", intent: add, entities: {quantity: 12}, expect: {collections: {cart: [{wine: Maison Perrault Rosé, size: magnum, quantity: 1}, {wine: Bellavita Prosecco, quantity: 12}]}}}
      - {user: "My sister's expecting (first baby!) and I don't want her left out, is the alcohol free one nice?", intent: ask_about, expect: {meant: [{wine: Clearhead Bubbles}]}}
      - {user: "Add two.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{wine: Maison Perrault Rosé, size: magnum, quantity: 1}, {wine: Bellavita Prosecco, quantity: 12}, {wine: Clearhead Bubbles, quantity: 2}]}}}
      - {user: "How much is the Dom Pérignon?", intent: ask_about, expect: {status: no_match}}
      - {user: "Please remove the magnum.", intent: remove, entities: {size: magnum}, expect: {collections: {cart: [{wine: Bellavita Prosecco, quantity: 12}, {wine: Clearhead Bubbles, quantity: 2}]}}}

  - name: a quick white  # 6 messages
    turns:
      - bot: {create: [{wine: Tui Creek Sauvignon Blanc, about: "zesty, gooseberry and lime", price: 12.5}, {wine: Golden Gate Chardonnay, about: "buttery, from California", price: 17}, {wine: San Marco Pinot Grigio, about: crisp and easy, price: 8.99}]}
      - {user: "is the sauv blanc screw top", intent: ask_about, expect: {meant: [{wine: Tui Creek Sauvignon Blanc}]}}
      - {user: "And the 8.99 one?", intent: ask_about, expect: {meant: [{wine: San Marco Pinot Grigio}]}}
      - {user: "I'll take four of them.", intent: add, entities: {quantity: 4}, expect: {collections: {cart: [{wine: San Marco Pinot Grigio, quantity: 4}]}}}
      - {user: "How strong is the middle one?", intent: ask_about, expect: {meant: [{wine: Golden Gate Chardonnay}]}}
      - {user: "chuck in some lager too", intent: add, expect: {collections: {cart: [{wine: San Marco Pinot Grigio, quantity: 4}]}}}
      - {user: "Let me see the zesty one again.", intent: select, expect: {meant: [{wine: Tui Creek Sauvignon Blanc}]}}

  - name: Bordeaux to lay down  # 10 messages
    turns:
      - bot: {create: [{wine: Château Belrive 2015, about: "Margaux, ready to drink", price: 68}, {wine: Château Belrive 2019, about: "Margaux, needs cellaring", price: 55}, {wine: Clos Saint-Aubin 2016, about: "Pomerol, mostly Merlot", price: 92}, {wine: Château La Tourelle 2020, about: everyday claret, price: 16}]}
      - {user: "How do the two Belrive vintages differ?", intent: ask_about, expect: {meant: [{wine: Château Belrive 2015}, {wine: Château Belrive 2019}]}}
      - {user: "How long will the 2019 keep?", intent: ask_about, expect: {meant: [{wine: Château Belrive 2019}]}}
      - {user: "That's the year my granddaughter was born, as it happens, so put me down for six", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{wine: Château Belrive 2019, quantity: 6}]}}}
      - {user: "What did the critics make of the Pomerol?", intent: ask_about, expect: {meant: [{wine: Clos Saint-Aubin 2016}]}}
      - {user: "Have you any of the Belrive 2010?", intent: ask_about, expect: {status: no_match}}
      - {user: "Let us turn to the one that is ready to drink.", intent: select, expect: {meant: [{wine: Château Belrive 2015}]}}
      - {user: "One magnum of it, please.", intent: add, entities: {size: magnum, quantity: 1}, expect: {collections: {cart: [{wine: Château Belrive 2019, quantity: 6}, {wine: Château Belrive 2015, size: magnum, quantity: 1}]}}}
      - {user: "Is the dearest really so much better than the cheapest?", intent: ask_about, expect: {meant: [{wine: Clos Saint-Aubin 2016}, {wine: Château La Tourelle 2020}]}}
      - {user: "who makes chateau la tourele", intent: ask_about, expect: {meant: [{wine: Château La Tourelle 2020}]}}
      - {user: "Kindly strike the 2015 from my order.", intent: remove, expect: {collections: {cart: [{wine: Château Belrive 2019, quantity: 6}]}}}

  - name: after Christmas dinner  # 8 messages
    turns:
      - bot: {create: [{wine: Quinta Velha Tawny Port, about: "ten years old, nutty", price: 26}, {wine: Quinta Velha Ruby Port, about: young and jammy, price: 15}, {wine: Doisy-Lune Sauternes, about: "honeyed, lovely with blue cheese", price: 31}, {wine: Don Ramiro Fino, about: bone dry sherry, price: 13}, {wine: Ilha Madeira, about: caramel and orange peel, price: 22}]}
      - {user: "How long does the port last once it's open?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The tawny.", intent: select, expect: {meant: [{wine: Quinta Velha Tawny Port}]}}
      - {user: "Good, add it to my basket.", intent: add, expect: {collections: {cart: [{wine: Quinta Velha Tawny Port, quantity: 1}]}}}
      - {user: "Nan always has a little glass during the King's speech, would the sherry be too sharp for her?", intent: ask_about, expect: {meant: [{wine: Don Ramiro Fino}]}}
      - {user: "Which is sweeter, number 3 or number 5?", intent: ask_about, expect: {meant: [{wine: Doisy-Lune Sauternes}, {wine: Ilha Madeira}]}}
      - {user: "2 half bottles of the sauterne pls", intent: add, entities: {size: half, quantity: 2}, expect: {collections: {cart: [{wine: Quinta Velha Tawny Port, quantity: 1}, {wine: Doisy-Lune Sauternes, size: half, quantity: 2}]}}}
      - {user: "Can I cook with the last one?", intent: ask_about, expect: {meant: [{wine: Ilha Madeira}]}}
      - {user: "And a bottle of brandy for the pudding.", intent: add, expect: {collections: {cart: [{wine: Quinta Velha Tawny Port, quantity: 1}, {wine: Doisy-Lune Sauternes, size: half, quantity: 2}]}}}

  - name: a dinner in three courses  # 12 messages
    turns:
      - bot: {create: [{wine: Domaine Fournel Chablis, about: "flinty, made for oysters", price: 27}, {wine: Mar de Vigo Albariño, about: peach and sea salt, price: 16}, {wine: Les Sables Muscadet, about: light white from the Loire, price: 11}]}
      - {user: "Would the first one work with scallops?", intent: ask_about, expect: {meant: [{wine: Domaine Fournel Chablis}]}}
      - {user: "wheres the albarino from", intent: ask_about, expect: {meant: [{wine: Mar de Vigo Albariño}]}}
      - {user: "Two bottles of that, please.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{wine: Mar de Vigo Albariño, quantity: 2}]}}}
      - bot: {create: [{wine: Cascina Rossi Barolo, about: "tar and roses, firm tannins", price: 45}, {wine: Red Gum Shiraz, about: "peppery, from Australia", price: 18}, {wine: Pierre Dorée Fleurie, about: "Beaujolais, serve lightly chilled", price: 17}, {wine: Old Mule Zinfandel, about: "brambly, from old vines", price: 21}]}
      - {user: "Tell me about the second one.", intent: ask_about, expect: {meant: [{wine: Red Gum Shiraz}]}}
      - {user: "Which suits duck better, the Barolo or the Beaujolais?", intent: ask_about, expect: {meant: [{wine: Cascina Rossi Barolo}, {wine: Pierre Dorée Fleurie}]}}
      - {user: "Oh go on, you only turn forty once, the expensive one it is", intent: select, expect: {meant: [{wine: Cascina Rossi Barolo}]}}
      - {user: "Add three bottles.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{wine: Mar de Vigo Albariño, quantity: 2}, {wine: Cascina Rossi Barolo, quantity: 3}]}}}
      - bot: {create: [{wine: Arany Tokaji, about: apricot and marmalade, price: 33}, {wine: Piccolo Moscato, about: "gently fizzy, low in alcohol", price: 10}, {wine: Niagara Icewine, about: from frozen grapes, price: 49}]}
      - {user: "Is the fizzy one very sweet?", intent: ask_about, expect: {meant: [{wine: Piccolo Moscato}]}}
      - {user: "Why does the ice wine cost so much?", intent: ask_about, expect: {meant: [{wine: Niagara Icewine}]}}
      - {user: "A half bottle of the first one, please.", intent: add, entities: {size: half}, expect: {collections: {cart: [{wine: Mar de Vigo Albariño, quantity: 2}, {wine: Cascina Rossi Barolo, quantity: 3}, {wine: Arany Tokaji, size: half, quantity: 1}]}}}
      - {user: "Going back to the Chablis, is it oaked?", intent: ask_about, expect: {meant: [{wine: Domaine Fournel Chablis}]}}
      - {user: "Tom's just texted that he's bringing something for the starter, so lose the Albariño", intent: remove, expect: {collections: {cart: [{wine: Cascina Rossi Barolo, quantity: 3}, {wine: Arany Tokaji, size: half, quantity: 1}]}}}

  - name: natural wines  # 7 messages
    turns:
      - bot: {create: [{wine: Skin Deep, about: "orange wine from Georgia, made in clay pots", price: 23}, {wine: Wild Thing Pet Nat, about: cloudy and sparkling, price: 20}, {wine: Naked Truth Gamay, about: no added sulphites, price: 25}, {wine: Happy Goat Grenache, about: organic and vegan, price: 15}]}
      - {user: "What does the orange wine taste like?", intent: ask_about, expect: {meant: [{wine: Skin Deep}]}}
      - {user: "is the petnat super funky", intent: ask_about, expect: {meant: [{wine: Wild Thing Pet Nat}]}}
      - {user: "Put both of those in my cart.", intent: add, expect: {collections: {cart: [{wine: Skin Deep, quantity: 1}, {wine: Wild Thing Pet Nat, quantity: 1}]}}}
      - {user: "I'd like to see the vegan one.", intent: select, expect: {meant: [{wine: Happy Goat Grenache}]}}
      - {user: "How is it different from the one above it?", intent: ask_about, expect: {meant: [{wine: Happy Goat Grenache}, {wine: Naked Truth Gamay}]}}
      - {user: "any cider?", intent: ask_about, expect: {status: no_match}}
      - {user: "Remove Wild Thing.", intent: remove, expect: {collections: {cart: [{wine: Skin Deep, quantity: 1}]}}}

  - name: German and Austrian whites  # 10 messages
    turns:
      - bot: {create: [{wine: Weingut Adler Riesling Trocken, about: "dry, from the Rheingau", price: 18}, {wine: Sonnenberg Riesling Spätlese, about: "sweet, from the Mosel", price: 24}, {wine: Hofer Grüner Veltliner, about: "Austrian, white pepper and apple", price: 15}, {wine: Kessler Gewürztraminer, about: "lychee, good with spicy food", price: 21}, {wine: Bergmann Silvaner, about: "earthy, good with asparagus", price: 13}, {wine: Kaiser Sekt, about: traditional method sparkling, price: 29}]}
      - {user: "The Riesling sounds good.", intent: select, expect: {status: ambiguous}}
      - {user: "The dry one, not the sweet one.", intent: select, expect: {meant: [{wine: Weingut Adler Riesling Trocken}]}}
      - {user: "What year is it?", intent: ask_about, expect: {meant: [{wine: Weingut Adler Riesling Trocken}]}}
      - {user: "I'll order six.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{wine: Weingut Adler Riesling Trocken, quantity: 6}]}}}
      - {user: "would the gewurtztraminer go w thai curry", intent: ask_about, expect: {meant: [{wine: Kessler Gewürztraminer}]}}
      - {user: "Tell me about the two cheapest.", intent: ask_about, expect: {meant: [{wine: Hofer Grüner Veltliner}, {wine: Bergmann Silvaner}]}}
      - {user: "Add two of the Austrian one.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{wine: Weingut Adler Riesling Trocken, quantity: 6}, {wine: Hofer Grüner Veltliner, quantity: 2}]}}}
      - {user: "We drank a wonderful Dornfelder on our honeymoon, I'd love to see yours", intent: select, expect: {status: no_match}}
      - {user: "Does number six come in a gift box?", intent: ask_about, expect: {meant: [{wine: Kaiser Sekt}]}}
      - {user: "Take the Riesling out after all.", intent: remove, expect: {collections: {cart: [{wine: Hofer Grüner Veltliner, quantity: 2}]}}}

  - name: rosé for the garden  # 9 messages
    turns:
      - bot: {create: [{wine: Mas des Cigales, about: pale rosé from Provence, price: 18}, {wine: Sol y Sombra Rosado, about: "deep pink, for barbecues", price: 9}, {wine: Sunset Blush, about: "medium sweet, tastes of watermelon", price: 7}, {wine: Roc Rouge Tavel, about: savoury and full, price: 23}]}
      - {user: "Is the Provence one dry?", intent: ask_about, expect: {meant: [{wine: Mas des Cigales}]}}
      - {user: "Two magnums of it, please.", intent: add, entities: {size: magnum, quantity: 2}, expect: {collections: {cart: [{wine: Mas des Cigales, size: magnum, quantity: 2}]}}}
      - {user: "What are the ones under £10 like?", intent: ask_about, expect: {meant: [{wine: Sol y Sombra Rosado}, {wine: Sunset Blush}]}}
      - {user: "lets see the barbecue one", intent: select, expect: {meant: [{wine: Sol y Sombra Rosado}]}}
      - {user: "Could I make sangria with it?", intent: ask_about, expect: {meant: [{wine: Sol y Sombra Rosado}]}}
      - {user: "Add five bottles of that one.", intent: add, entities: {quantity: 5}, expect: {collections: {cart: [{wine: Mas des Cigales, size: magnum, quantity: 2}, {wine: Sol y Sombra Rosado, quantity: 5}]}}}
      - {user: "is whispering angel in stock", intent: ask_about, expect: {status: no_match}}
      - {user: "What food goes with the £23 bottle?", intent: ask_about, expect: {meant: [{wine: Roc Rouge Tavel}]}}
      - {user: "Just measured the fridge and there's no way they'll fit, cancel the magnums", intent: remove, entities: {size: magnum}, expect: {collections: {cart: [{wine: Sol y Sombra Rosado, quantity: 5}]}}}

  - name: a leaving present  # 8 messages
    turns:
      - bot: {create: [{wine: Corte Antica Amarone, about: "rich, made from dried grapes", price: 48}, {wine: Vieux Moulin Châteauneuf-du-Pape, about: "Rhône blend, in a wooden box", price: 39}, {wine: Stag Hollow Cabernet Sauvignon, about: "Napa Valley, gold medal winner", price: 75}, {wine: Poggio Nero Brunello, about: aged five years, price: 56}]}
      - {user: "It's for my boss, who's retiring and is a terrible snob. What's the story with the medal winner?", intent: ask_about, expect: {meant: [{wine: Stag Hollow Cabernet Sauvignon}]}}
      - {user: "Compare the first and the last for me.", intent: ask_about, expect: {meant: [{wine: Corte Antica Amarone}, {wine: Poggio Nero Brunello}]}}
      - {user: "Add the Brunello.", intent: add, expect: {collections: {cart: [{wine: Poggio Nero Brunello, quantity: 1}]}}}
      - {user: "Actually, take that back out.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "can u engrave the box on the chateauneuf", intent: ask_about, expect: {meant: [{wine: Vieux Moulin Châteauneuf-du-Pape}]}}
      - {user: "Is it ready to drink now?", intent: ask_about, expect: {meant: [{wine: Vieux Moulin Châteauneuf-du-Pape}]}}
      - {user: "Perfect, I'll buy it.", intent: add, expect: {collections: {cart: [{wine: Vieux Moulin Châteauneuf-du-Pape, quantity: 1}]}}}
      - {user: "Show me the one at 48 as well.", intent: select, expect: {meant: [{wine: Corte Antica Amarone}]}}

  - name: house wines for a bistro  # 10 messages
    turns:
      - bot: {create: [{wine: Cellar Door Red, about: soft Merlot blend, price: 7.5}, {wine: Cellar Door White, about: "fresh, from Gascony", price: 7}, {wine: Table Mountain Chenin Blanc, about: "South African, Fairtrade", price: 9}, {wine: Terra Calda Primitivo, about: "ripe and plummy, from Puglia", price: 10.5}, {wine: Costa Brava Cava, about: dry sparkling, price: 12}]}
      - {user: "Do you keep both Cellar Door wines in stock all year?", intent: ask_about, expect: {meant: [{wine: Cellar Door Red}, {wine: Cellar Door White}]}}
      - {user: "Let's start with the Merlot blend.", intent: select, expect: {meant: [{wine: Cellar Door Red}]}}
      - {user: "24 bottles of that.", intent: add, entities: {quantity: 24}, expect: {collections: {cart: [{wine: Cellar Door Red, quantity: 24}]}}}
      - {user: "Who produces the Fairtrade one?", intent: ask_about, expect: {meant: [{wine: Table Mountain Chenin Blanc}]}}
      - {user: "Is it fuller than number 2?", intent: ask_about, expect: {meant: [{wine: Table Mountain Chenin Blanc}, {wine: Cellar Door White}]}}
      - {user: "18 of the chenin thx", intent: add, entities: {quantity: 18}, expect: {collections: {cart: [{wine: Cellar Door Red, quantity: 24}, {wine: Table Mountain Chenin Blanc, quantity: 18}]}}}
      - {user: "What's the price of the Cellar Door Rosé?", intent: ask_about, expect: {status: no_match}}
      - {user: "whats the abv on the primativo", intent: ask_about, expect: {meant: [{wine: Terra Calda Primitivo}]}}
      - {user: "Now the one at the bottom of the list.", intent: select, expect: {meant: [{wine: Costa Brava Cava}]}}
      - {user: "Add ten half bottles.", intent: add, entities: {size: half, quantity: 10}, expect: {collections: {cart: [{wine: Cellar Door Red, quantity: 24}, {wine: Table Mountain Chenin Blanc, quantity: 18}, {wine: Costa Brava Cava, size: half, quantity: 10}]}}}
