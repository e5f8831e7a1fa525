# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_cottages.yml
conversations:
  - name: family summer in Cornwall
    turns:
      - bot: {create: [{listing: Gull's Nest, about: "harbour views in St Ives, sleeps 4", price: 890}, {listing: Trevose Barn, about: "heated pool, near Padstow, sleeps 8", price: 1650}, {listing: Pilchard Cottage, about: "steps from the beach, sleeps 5", price: 980}, {listing: The Old Dairy, about: "on a working farm, sleeps 4", price: 620}]}
      - {user: "Does Pilchard Cottage have parking?", intent: ask_about, expect: {meant: [{listing: Pilchard Cottage}]}}
      - {user: "How many bathrooms has it got?", intent: ask_about, expect: {meant: [{listing: Pilchard Cottage}]}}
      - {user: "The kids are reading over my shoulder and demanding to see the one with the pool", intent: select, expect: {meant: [{listing: Trevose Barn}]}}
      - {user: "Is it free in August?", intent: ask_about, entities: {month: August}, expect: {meant: [{listing: Trevose Barn}]}}
      - {user: "What's the difference between the first and the last?", intent: ask_about, expect: {meant: [{listing: Gull's Nest}, {listing: The Old Dairy}]}}
      - {user: "Do you have anything in Newquay?", intent: ask_about, expect: {status: no_match}}
      - {user: "Book the Dairy for two weeks in August.", intent: add, entities: {quantity: 2, month: August}, expect: {collections: {cart: [{listing: The Old Dairy, month: August, quantity: 2}]}}}
      - bot: {create: [{listing: Welcome Hamper, about: "scones, jam and clotted cream", price: 35}, {listing: Travel Cot, about: "with mattress and sheet", price: 15}, {listing: Surfboard Hire, about: "foam board for the whole stay", price: 50}]}
      - {user: "What comes in the hamper?", intent: ask_about, expect: {meant: [{listing: Welcome Hamper}]}}
      - {user: "Add that, please.", intent: add, expect: {collections: {cart: [{listing: The Old Dairy, month: August, quantity: 2}, {listing: Welcome Hamper, quantity: 1}]}}}
      - {user: "r the surfbords ok for kids", intent: ask_about, expect: {meant: [{listing: Surfboard Hire}]}}
      - {user: "We'll have two.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{listing: The Old Dairy, month: August, quantity: 2}, {listing: Welcome Hamper, quantity: 1}, {listing: Surfboard Hire, quantity: 2}]}}}
  - name: anniversary hideaway
    turns:
      - bot: {create: [{listing: Shepherd's Rest, about: "off-grid hut with a wood burner", price: 390}, {listing: The Dovecote, about: "round stone tower with a hot tub", price: 760}, {listing: Honeysuckle Cottage, about: "thatched, next to the village pub", price: 580}]}
      - {user: "Show me the thatched one.", intent: select, expect: {meant: [{listing: Honeysuckle Cottage}]}}
      - {user: "Is it noisy there at night?", intent: ask_about, expect: {meant: [{listing: Honeysuckle Cottage}]}}
      - {user: "It's our silver wedding and I want to spoil him a bit, so what's the dearest one like?", intent: ask_about, expect: {meant: [{listing: The Dovecote}]}}
      - {user: "Does the hut have a proper toilet?", intent: ask_about, expect: {meant: [{listing: Shepherd's Rest}]}}
      - {user: "We'll take the one with the hot tub, in May.", intent: add, entities: {month: May}, expect: {collections: {cart: [{listing: The Dovecote, month: May, quantity: 1}]}}}
      - {user: "And add a bottle of champagne.", intent: add, expect: {collections: {cart: [{listing: The Dovecote, month: May, quantity: 1}]}}}
      - {user: "Could you move it to June?", intent: change, entities: {month: June}, expect: {collections: {cart: [{listing: The Dovecote, month: June, quantity: 1}]}}}
  - name: the Lakes with a dog
    turns:
      - bot: {create: [{listing: High Fell House, about: "Keswick, four bedrooms, no pets", price: 1200}, {listing: Low Fell House, about: "Keswick, two bedrooms, no pets", price: 740}, {listing: Beckside, about: "Ambleside, dog friendly, fenced garden", price: 690}, {listing: The Boathouse, about: "private jetty on Ullswater", price: 1450}, {listing: Slater's Loft, about: "studio above a bakery in Coniston", price: 410}]}
      - {user: "Tell me about Fell House.", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The two-bedroom one.", intent: select, expect: {meant: [{listing: Low Fell House}]}}
      - {user: "Oh, no pets, and Biscuit goes everywhere with us. Let's see the dog friendly place.", intent: select, expect: {meant: [{listing: Beckside}]}}
      - {user: "How high is the fence?", intent: ask_about, expect: {meant: [{listing: Beckside}]}}
      - {user: "Reserve it for October.", intent: add, entities: {month: October}, expect: {collections: {cart: [{listing: Beckside, month: October, quantity: 1}]}}}
      - {user: "does the boat house take dogs", intent: ask_about, expect: {meant: [{listing: The Boathouse}]}}
      - {user: "And the one in Coniston?", intent: ask_about, expect: {meant: [{listing: Slater's Loft}]}}
      - {user: "Which has better walks from the door, that one or Beckside?", intent: ask_about, expect: {meant: [{listing: Slater's Loft}, {listing: Beckside}]}}
      - {user: "Add the Loft for March as well.", intent: add, entities: {month: March}, expect: {collections: {cart: [{listing: Beckside, month: October, quantity: 1}, {listing: Slater's Loft, month: March, quantity: 1}]}}}
      - {user: "We stayed at Yew Tree Farm years ago and loved it, is that still available?", intent: ask_about, expect: {status: no_match}}
      - {user: "Cancel the October stay.", intent: remove, entities: {month: October}, expect: {collections: {cart: [{listing: Slater's Loft, month: March, quantity: 1}]}}}
      - {user: "That's all, thank you.", intent: chitchat, expect: {collections: {cart: [{listing: Slater's Loft, month: March, quantity: 1}]}}}
  - name: Scottish islands in a hurry
    turns:
      - bot: {create: [{listing: Taigh na Mara, about: "white croft house on Skye", price: 820}, {listing: Otter Bothy, about: "remote, on Mull, no wifi", price: 450}, {listing: Keeper's Lighthouse, about: "clifftop on Lewis, sleeps 6", price: 1100}, {listing: Distillery View, about: "on Islay, with a sauna", price: 930}]}
      - {user: "the skye one pls", intent: select, expect: {meant: [{listing: Taigh na Mara}]}}
      - {user: "Do I need a ferry to get there?", intent: ask_about, expect: {meant: [{listing: Taigh na Mara}]}}
      - {user: "how much is the lighthosue", intent: ask_about, expect: {meant: [{listing: Keeper's Lighthouse}]}}
      - {user: "Is there anything below 500?", intent: ask_about, expect: {meant: [{listing: Otter Bothy}]}}
      - {user: "Book it for three weeks.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{listing: Otter Bothy, quantity: 3}]}}}
      - {user: "anything on orkney", intent: ask_about, expect: {status: no_match}}
      - {user: "Does number 4 have decent broadband?", intent: ask_about, expect: {meant: [{listing: Distillery View}]}}
      - {user: "Remove the bothy.", intent: remove, expect: {collections: {cart: []}}}
      - {user: "I'll take Distillery View for two weeks in September.", intent: add, entities: {quantity: 2, month: September}, expect: {collections: {cart: [{listing: Distillery View, month: September, quantity: 2}]}}}
  - name: big family reunion
    turns:
      - bot: {create: [{listing: Ashcombe Manor, about: "sleeps 20, tennis court", price: 4200}, {listing: The Granary, about: "sleeps 12, games room", price: 2100}, {listing: Millrace House, about: "sleeps 14, riverside terrace", price: 2600}, {listing: Orchard Lodge, about: "sleeps 4, single storey, wheelchair accessible", price: 700}, {listing: The Old Rectory, about: "sleeps 16, grand piano and library", price: 3300}]}
      - {user: "Can I see the one that sleeps 14?", intent: select, expect: {meant: [{listing: Millrace House}]}}
      - {user: "There'll be three toddlers running about and I'm a worrier, is the river fenced off there?", intent: ask_about, expect: {meant: [{listing: Millrace House}]}}
      - {user: "Compare the Manor and the Rectory.", intent: ask_about, expect: {meant: [{listing: Ashcombe Manor}, {listing: The Old Rectory}]}}
      - {user: "Let's look at the cheaper of the two.", intent: select, expect: {meant: [{listing: The Old Rectory}]}}
      - {user: "Put that in the basket for December.", intent: add, entities: {month: December}, expect: {collections: {cart: [{listing: The Old Rectory, month: December, quantity: 1}]}}}
      - {user: "Does the accessible one have a wet room?", intent: ask_about, expect: {meant: [{listing: Orchard Lodge}]}}
      - {user: "Mum can't manage stairs since her hip was done, so book that for December too", intent: add, entities: {month: December}, expect: {collections: {cart: [{listing: The Old Rectory, month: December, quantity: 1}, {listing: Orchard Lodge, month: December, quantity: 1}]}}}
      - {user: "What's in the games room at the Granary?", intent: ask_about, expect: {meant: [{listing: The Granary}]}}
      - {user: "Show me a castle.", intent: select, expect: {status: no_match}}
      - {user: "Take the Rectory off for now.", intent: remove, expect: {collections: {cart: [{listing: Orchard Lodge, month: December, quantity: 1}]}}}
  - name: Wales or Norfolk
    turns:
      - bot: {create: [{listing: Ty Gwyn, about: "farmhouse at the foot of Snowdon", price: 720}, {listing: Bwthyn Bach, about: "tiny cottage on the Pembrokeshire coast path", price: 480}, {listing: Capel Hen, about: "converted chapel in Brecon", price: 850}]}
      - {user: "How many bedrooms does the chapel have?", intent: ask_about, expect: {meant: [{listing: Capel Hen}]}}
      - {user: "I can't begin to pronounce it but I do like the look of the middle one", intent: select, expect: {meant: [{listing: Bwthyn Bach}]}}
      - {user: "Is bed linen included?", intent: ask_about, expect: {meant: [{listing: Bwthyn Bach}]}}
      - {user: "Hold it for us for April.", intent: add, entities: {month: April}, expect: {collections: {cart: [{listing: Bwthyn Bach, month: April, quantity: 1}]}}}
      - bot: {create: [{listing: Samphire Cottage, about: "flint walls, by Blakeney marshes", price: 660}, {listing: Heron Windmill, about: "five floors overlooking the Broads", price: 1050}, {listing: Crab Pot, about: "seafront terrace in Cromer", price: 540}, {listing: Signal Box, about: "beside a steam railway", price: 430}]}
      - {user: "Are the stairs steep in the windmill?", intent: ask_about, expect: {meant: [{listing: Heron Windmill}]}}
      - {user: "Tell me about the first of these.", intent: ask_about, expect: {meant: [{listing: Samphire Cottage}]}}
      - {user: "is it bigger then ty gwyn", intent: ask_about, expect: {meant: [{listing: Samphire Cottage}, {listing: Ty Gwyn}]}}
      - {user: "Open the £540 one.", intent: select, expect: {meant: [{listing: Crab Pot}]}}
      - {user: "We'd like that for July.", intent: add, entities: {month: July}, expect: {collections: {cart: [{listing: Bwthyn Bach, month: April, quantity: 1}, {listing: Crab Pot, month: July, quantity: 1}]}}}
      - {user: "How much is a houseboat?", intent: ask_about, expect: {status: no_match}}
      - {user: "Drop the Pembrokeshire one.", intent: remove, expect: {collections: {cart: [{listing: Crab Pot, month: July, quantity: 1}]}}}
      - {user: "How often do the trains go past the Signal Box?", intent: ask_about, expect: {meant: [{listing: Signal Box}]}}
  - name: cabins in the woods
    turns:
      - bot: {create: [{listing: Pine Cabin, about: "log cabin with a fire pit, sleeps 4", price: 520}, {listing: Larch Cabin, about: "log cabin on the lake shore, sleeps 6", price: 680}, {listing: Owl Treehouse, about: "up in an oak, reached by a rope bridge", price: 940}, {listing: Fern Yurt, about: "canvas, shared showers", price: 310}]}
      - {user: "Does the cabin have heating?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "Larch", intent: select, expect: {meant: [{listing: Larch Cabin}]}}
      - {user: "What about the other cabin?", intent: ask_about, expect: {meant: [{listing: Pine Cabin}]}}
      - {user: "is the tree house safe for a 5 yr old", intent: ask_about, expect: {meant: [{listing: Owl Treehouse}]}}
      - {user: "Why is the cheapest so cheap?", intent: ask_about, expect: {meant: [{listing: Fern Yurt}]}}
      - {user: "Book the one on the lake for June.", intent: add, entities: {month: June}, expect: {collections: {cart: [{listing: Larch Cabin, month: June, quantity: 1}]}}}
      - {user: "also a caravan pitch for my brother", intent: add, expect: {collections: {cart: [{listing: Larch Cabin, month: June, quantity: 1}]}}}
      - {user: "Make our stay two weeks.", intent: change, entities: {quantity: 2}, expect: {collections: {cart: [{listing: Larch Cabin, month: June, quantity: 2}]}}}
  - name: somewhere to finish the thesis
    turns:
      - bot: {create: [{listing: Weaver's Cottage, about: "Hebden Bridge, study with fibre broadband", price: 495}, {listing: Moor End, about: "isolated, open fire, near Haworth", price: 440}, {listing: Abbey Steps, about: "Whitby old town, sea view", price: 610}, {listing: Station House, about: "Settle, two minutes from the train", price: 525}, {listing: Swaledale Byre, about: "hay meadows, EV charger", price: 570}, {listing: Minster Mews, about: "central York, courtyard", price: 790}]}
      - {user: "Is there a proper desk at Weaver's?", intent: ask_about, expect: {meant: [{listing: Weaver's Cottage}]}}
      - {user: "I never learned to drive, shameful at 34 I know, so show me the one near the train", intent: select, expect: {meant: [{listing: Station House}]}}
      - {user: "Is there a supermarket within walking distance of it?", intent: ask_about, expect: {meant: [{listing: Station House}]}}
      - {user: "Which is quieter, 2 or 5?", intent: ask_about, expect: {meant: [{listing: Moor End}, {listing: Swaledale Byre}]}}
      - {user: "whats the whitby one like in winter", intent: ask_about, expect: {meant: [{listing: Abbey Steps}]}}
      - {user: "Four weeks at Station House in February, please.", intent: add, entities: {quantity: 4, month: February}, expect: {collections: {cart: [{listing: Station House, month: February, quantity: 4}]}}}
      - {user: "Now let me see the bottom one.", intent: select, expect: {meant: [{listing: Minster Mews}]}}
      - {user: "What deposit would I pay on it?", intent: ask_about, expect: {meant: [{listing: Minster Mews}]}}
      - {user: "Add a week there in March.", intent: add, entities: {quantity: 1, month: March}, expect: {collections: {cart: [{listing: Station House, month: February, quantity: 4}, {listing: Minster Mews, month: March, quantity: 1}]}}}
      - {user: "Just looked at my bank balance and had a little cry. Take York back out.", intent: remove, expect: {collections: {cart: [{listing: Station House, month: February, quantity: 4}]}}}
  - name: Devon with extras
    turns:
      - bot: {create: [{listing: Cider Press, about: "barn conversion among apple trees", price: 640}, {listing: Smuggler's Cove, about: "private path to the beach", price: 1180}, {listing: Tor View, about: "on Dartmoor, with stables", price: 770}, {listing: Ferryman's Cottage, about: "Dartmouth quayside, with a mooring", price: 905}]}
      - {user: "Can we bring our own horse to Tor View?", intent: ask_about, expect: {meant: [{listing: Tor View}]}}
      - {user: "I'm interested in the place with the mooring.", intent: select, expect: {meant: [{listing: Ferryman's Cottage}]}}
      - {user: "How does it compare to Smuggler's Cove?", intent: ask_about, expect: {meant: [{listing: Ferryman's Cottage}, {listing: Smuggler's Cove}]}}
      - {user: "Tell me about Primrose Cottage.", intent: ask_about, expect: {status: no_match}}
      - {user: "book ferrymans for july", intent: add, entities: {month: July}, expect: {collections: {cart: [{listing: Ferryman's Cottage, month: July, quantity: 1}]}}}
      - bot: {create: [{listing: Kayak Hire, about: "single sit-on-top with paddle", price: 60}, {listing: Midweek Clean, about: "fresh towels and bedding", price: 45}, {listing: Late Checkout, about: "leave at 2 pm", price: 30}, {listing: Log Basket, about: "kiln-dried firewood", price: 12}]}
      - {user: "Do the kayaks come with life jackets?", intent: ask_about, expect: {meant: [{listing: Kayak Hire}]}}
      - {user: "Three of them, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{listing: Ferryman's Cottage, month: July, quantity: 1}, {listing: Kayak Hire, quantity: 3}]}}}
      - {user: "What day is the cleaning done?", intent: ask_about, expect: {meant: [{listing: Midweek Clean}]}}
      - {user: "Add the third one.", intent: add, expect: {collections: {cart: [{listing: Ferryman's Cottage, month: July, quantity: 1}, {listing: Kayak Hire, quantity: 3}, {listing: Late Checkout, quantity: 1}]}}}
      - {user: "How long would the firewood last?", intent: ask_about, expect: {meant: [{listing: Log Basket}]}}
      - {user: "My husband says he's not getting in the water for anyone, so remove one kayak", intent: remove, entities: {quantity: 1}, expect: {collections: {cart: [{listing: Ferryman's Cottage, month: July, quantity: 1}, {listing: Kayak Hire, quantity: 2}, {listing: Late Checkout, quantity: 1}]}}}
  - name: visiting the Cotswolds from abroad
    turns:
      - bot: {create: [{listing: Rose Cottage, about: "Bibury, beamed ceilings, one bedroom", price: 710}, {listing: Rosemary Barn, about: "Burford, open plan, three bedrooms", price: 1250}, {listing: The Forge, about: "Stow, inglenook fireplace, two bedrooms", price: 880}, {listing: Lavender Gate, about: "Broadway, walled garden, two bedrooms", price: 960}]}
      - {user: "We're flying in from Ohio and my husband is six foot five, how low are the ceilings in Rose Cottage?", intent: ask_about, expect: {meant: [{listing: Rose Cottage}]}}
      - {user: "Does Rosemary have air conditioning?", intent: ask_about, expect: {meant: [{listing: Rosemary Barn}]}}
      - {user: "Compare the ones with two bedrooms.", intent: ask_about, expect: {meant: [{listing: The Forge}, {listing: Lavender Gate}]}}
      - {user: "I prefer the one with the garden.", intent: select, expect: {meant: [{listing: Lavender Gate}]}}
      - {user: "Is there a washer and dryer?", intent: ask_about, expect: {meant: [{listing: Lavender Gate}]}}
      - {user: "Great, we'll take it for September.", intent: add, entities: {month: September}, expect: {collections: {cart: [{listing: Lavender Gate, month: September, quantity: 1}]}}}
      - {user: "Do you rent apartments in London too?", intent: ask_about, expect: {status: no_match}}
      - {user: "Go back to the Forge.", intent: select, expect: {meant: [{listing: The Forge}]}}
      - {user: "Book that for October.", intent: add, entities: {month: October}, expect: {collections: {cart: [{listing: Lavender Gate, month: September, quantity: 1}, {listing: The Forge, month: October, quantity: 1}]}}}
      - {user: "cancel the lavendar one", intent: remove, expect: {collections: {cart: [{listing: The Forge, month: October, quantity: 1}]}}}
