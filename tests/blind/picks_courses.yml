# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_courses.yml
conversations:
  - name: a language for the holidays
    turns:
      - bot: {create: [{course: Spanish for Beginners, summary: "Mondays, 10 weeks, no experience needed", fee: 120}, {course: Spanish Conversation, summary: "Wednesdays, 8 weeks, intermediate speakers", fee: 105}, {course: Holiday Italian, summary: "Tuesdays, 5 weeks, phrases for travellers", fee: 65}, {course: Japanese Level 1, summary: "Thursdays, 12 weeks, includes hiragana", fee: 160}]}
      - {user: "What time does the Spanish class start?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The beginners one.", intent: select, expect: {meant: [{course: Spanish for Beginners}]}}
      - {user: "Do I need to buy a textbook for it?", intent: ask_about, expect: {meant: [{course: Spanish for Beginners}]}}
      - {user: "Sign me up for the autumn term.", intent: add, entities: {term: autumn}, expect: {collections: {cart: [{course: Spanish for Beginners, term: autumn, places: 1}]}}}
      - {user: "Is there a French for Beginners as well?", intent: ask_about, expect: {status: no_match}}
      - {user: "We're off to Sicily in June for our anniversary, so what does the Italian cover?", intent: ask_about, expect: {meant: [{course: Holiday Italian}]}}
      - {user: "Two places on that in spring, please.", intent: add, entities: {term: spring, places: 2}, expect: {collections: {cart: [{course: Spanish for Beginners, term: autumn, places: 1}, {course: Holiday Italian, term: spring, places: 2}]}}}
      - {user: "Why is the last one so much dearer?", intent: ask_about, expect: {meant: [{course: Japanese Level 1}]}}
      - {user: "Cancel the Spanish, please.", intent: remove, expect: {collections: {cart: [{course: Holiday Italian, term: spring, places: 2}]}}}

  - name: something creative after work
    turns:
      - bot: {create: [{course: Throwing on the Wheel, summary: "pottery, clay and firing included, Tuesdays", fee: 195}, {course: Life Drawing, summary: "charcoal and pencil with a model, Mondays", fee: 90}, {course: Watercolour Landscapes, summary: "painting skies, trees and water, Thursdays", fee: 110}, {course: Lino Printing, summary: "cut and print your own cards, Wednesdays", fee: 75}, {course: Stained Glass, summary: "make a small leaded panel, Fridays", fee: 170}]}
      - {user: "Show me the pottery class.", intent: select, expect: {meant: [{course: Throwing on the Wheel}]}}
      - {user: "Do we get to keep what we make?", intent: ask_about, expect: {meant: [{course: Throwing on the Wheel}]}}
      - {user: "who teaches watercolor", intent: ask_about, expect: {meant: [{course: Watercolour Landscapes}]}}
      - {user: "Is that easier than Life Drawing?", intent: ask_about, expect: {meant: [{course: Watercolour Landscapes}, {course: Life Drawing}]}}
      - {user: "Let me see the least expensive.", intent: select, expect: {meant: [{course: Lino Printing}]}}
      - {user: "Book it.", intent: add, expect: {collections: {cart: [{course: Lino Printing, places: 1}]}}}
      - {user: "Put me down for glass blowing too.", intent: add, expect: {collections: {cart: [{course: Lino Printing, places: 1}]}}}
      - {user: "How many weeks is the Friday one?", intent: ask_about, expect: {meant: [{course: Stained Glass}]}}
      - {user: "Add the first one for winter.", intent: add, entities: {term: winter}, expect: {collections: {cart: [{course: Lino Printing, places: 1}, {course: Throwing on the Wheel, term: winter, places: 1}]}}}
      - {user: "argh just remembered i have the kids on wednesdays, take lino off", intent: remove, expect: {collections: {cart: [{course: Throwing on the Wheel, term: winter, places: 1}]}}}

  - name: changing career
    turns:
      - bot: {create: [{course: Excel Essentials, summary: "spreadsheets, formulas and charts, 6 weeks", fee: 85}, {course: Advanced Excel, summary: "pivot tables and macros, 6 weeks", fee: 115}, {course: Python from Scratch, summary: "first steps in programming, online, 10 weeks", fee: 210}, {course: Bookkeeping Level 2, summary: "accredited, ends with an exam, 20 weeks", fee: 380}]}
      - {user: "What's the difference between the two Excel courses?", intent: ask_about, expect: {meant: [{course: Excel Essentials}, {course: Advanced Excel}]}}
      - {user: "The harder one would suit me.", intent: select, expect: {meant: [{course: Advanced Excel}]}}
      - {user: "Does it run in spring?", intent: ask_about, entities: {term: spring}, expect: {meant: [{course: Advanced Excel}]}}
      - {user: "Then enrol me for spring.", intent: add, entities: {term: spring}, expect: {collections: {cart: [{course: Advanced Excel, term: spring, places: 1}]}}}
      - {user: "Can the 380 one be paid in instalments?", intent: ask_about, expect: {meant: [{course: Bookkeeping Level 2}]}}
      - {user: "is the pyhton one recorded if i miss a week", intent: ask_about, expect: {meant: [{course: Python from Scratch}]}}
      - {user: "Tell me about Project Management.", intent: ask_about, expect: {status: no_match}}
      - {user: "I'll also take the online course.", intent: add, expect: {collections: {cart: [{course: Advanced Excel, term: spring, places: 1}, {course: Python from Scratch, places: 1}]}}}

  - name: dancing and then something calmer
    turns:
      - bot: {create: [{course: Cuban Salsa, summary: "no partner needed, Fridays 8 pm", fee: 70}, {course: Argentine Tango, summary: "couples only, Sundays 6 pm", fee: 95}, {course: Lindy Hop, summary: "swing dancing to a live band, Thursdays 7 pm", fee: 80}, {course: Wedding Waltz, summary: "four lessons for your first dance, Mondays 7 pm", fee: 60}]}
      - {user: "hiya, my other half has finally agreed to leave the sofa one night a week", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Salsa or tango, which is better for complete novices?", intent: ask_about, expect: {meant: [{course: Cuban Salsa}, {course: Argentine Tango}]}}
      - {user: "The one with the live band sounds fun.", intent: select, expect: {meant: [{course: Lindy Hop}]}}
      - {user: "What shoes should we wear?", intent: ask_about, expect: {meant: [{course: Lindy Hop}]}}
      - {user: "Book 2 places.", intent: add, entities: {places: 2}, expect: {collections: {cart: [{course: Lindy Hop, places: 2}]}}}
      - bot: {create: [{course: Gentle Yoga, summary: "slow stretches, mats provided", fee: 55}, {course: Pilates for Backs, summary: "led by a physiotherapist", fee: 88}, {course: Tai Chi, summary: "balance and breathing, in the courtyard", fee: 50}]}
      - {user: "How big is the group in number two?", intent: ask_about, expect: {meant: [{course: Pilates for Backs}]}}
      - {user: "what happens with taichi if it rains", intent: ask_about, expect: {meant: [{course: Tai Chi}]}}
      - {user: "One place on the physio's class for summer.", intent: add, entities: {places: 1, term: summer}, expect: {collections: {cart: [{course: Lindy Hop, places: 2}, {course: Pilates for Backs, term: summer, places: 1}]}}}
      - {user: "Can we go back to the tango?", intent: select, expect: {meant: [{course: Argentine Tango}]}}
      - {user: "Is the fee per person or per couple?", intent: ask_about, expect: {meant: [{course: Argentine Tango}]}}
      - {user: "Our neighbours want to come along now! Make the Lindy Hop four places.", intent: change, entities: {places: 4}, expect: {collections: {cart: [{course: Lindy Hop, places: 4}, {course: Pilates for Backs, term: summer, places: 1}]}}}
      - {user: "And remove the Pilates.", intent: remove, expect: {collections: {cart: [{course: Lindy Hop, places: 4}]}}}

  - name: a cookery present
    turns:
      - bot: {create: [{course: Sourdough at Home, summary: "bread baking, take a starter home", fee: 48}, {course: Thai Street Food, summary: "noodles, curries and salads", fee: 62}, {course: Knife Skills, summary: "chopping, filleting and sharpening", fee: 40}, {course: Wines of Europe, summary: "six tasting evenings, over 18s", fee: 150}, {course: Plant-Based Suppers, summary: "quick vegan meals", fee: 52}]}
      - {user: "It's for my dad, who's just retired and is driving Mum up the wall. Is the bread one all standing up?", intent: ask_about, expect: {meant: [{course: Sourdough at Home}]}}
      - {user: "Are peanuts used in the Thai class?", intent: ask_about, expect: {meant: [{course: Thai Street Food}]}}
      - {user: "I'd like to look at the sushi class.", intent: select, expect: {status: no_match}}
      - {user: "The second to last one, then.", intent: select, expect: {meant: [{course: Wines of Europe}]}}
      - {user: "I'll get him that and Knife Skills.", intent: add, expect: {collections: {cart: [{course: Wines of Europe, places: 1}, {course: Knife Skills, places: 1}]}}}
      - {user: "Does he have to bring his own knives?", intent: ask_about, expect: {meant: [{course: Knife Skills}]}}
      - {user: "Take out the more expensive one.", intent: remove, expect: {collections: {cart: [{course: Knife Skills, places: 1}]}}}

  - name: music lessons
    turns:
      - bot: {create: [{course: Guitar 1, summary: "first chords and strumming", fee: 100}, {course: Guitar 2, summary: "fingerpicking and barre chords", fee: 110}, {course: Community Choir, summary: "singing, no audition", fee: 35}, {course: Ukulele Club, summary: "instruments to borrow", fee: 45}, {course: Jazz Piano, summary: "improvisation, grade 4 or above", fee: 180}, {course: Home Recording, summary: "microphones and mixing on a laptop", fee: 140}]}
      - {user: "I'm interested in guitar.", intent: select, expect: {status: ambiguous}}
      - {user: "Guitar 2, I already know a few chords.", intent: select, expect: {meant: [{course: Guitar 2}]}}
      - {user: "Is an electric OK for that class?", intent: ask_about, expect: {meant: [{course: Guitar 2}]}}
      - {user: "cool sign me up for autum", intent: add, entities: {term: autumn}, expect: {collections: {cart: [{course: Guitar 2, term: autumn, places: 1}]}}}
      - {user: "What software does the mixing course use?", intent: ask_about, expect: {meant: [{course: Home Recording}]}}
      - {user: "any drum lessons?", intent: ask_about, expect: {status: no_match}}
      - {user: "Could you compare the two cheapest?", intent: ask_about, expect: {meant: [{course: Community Choir}, {course: Ukulele Club}]}}
      - {user: "I prefer the singing one.", intent: select, expect: {meant: [{course: Community Choir}]}}
      - {user: "Add it for autumn as well.", intent: add, entities: {term: autumn}, expect: {collections: {cart: [{course: Guitar 2, term: autumn, places: 1}, {course: Community Choir, term: autumn, places: 1}]}}}
      - {user: "How strict is the grade 4 requirement?", intent: ask_about, expect: {meant: [{course: Jazz Piano}]}}
      - {user: "Move the guitar to spring.", intent: change, entities: {term: spring}, expect: {collections: {cart: [{course: Guitar 2, term: spring, places: 1}, {course: Community Choir, term: autumn, places: 1}]}}}

  - name: fixing things
    turns:
      - bot: {create: [{course: Basic Plumbing, summary: "taps, traps and radiators", fee: 130}, {course: Bike Maintenance, summary: "punctures, brakes and gears", fee: 58}, {course: Upholstery, summary: "bring a chair to re-cover", fee: 175}]}
      - {user: "ive got a tap thats been dripping since easter, show me the course for that", intent: select, expect: {meant: [{course: Basic Plumbing}]}}
      - {user: "Are tools provided?", intent: ask_about, expect: {meant: [{course: Basic Plumbing}]}}
      - {user: "Yes, reserve me a place.", intent: add, expect: {collections: {cart: [{course: Basic Plumbing, places: 1}]}}}
      - {user: "When do the other two start?", intent: ask_about, expect: {meant: [{course: Bike Maintenance}, {course: Upholstery}]}}
      - {user: "add car maintenance", intent: add, expect: {collections: {cart: [{course: Basic Plumbing, places: 1}]}}}
      - {user: "Would an armchair be too big for the third one?", intent: ask_about, expect: {meant: [{course: Upholstery}]}}

  - name: writing and history
    turns:
      - bot: {create: [{course: Start Your Novel, summary: "plot and character, weekly feedback", fee: 145}, {course: Poetry Workshop, summary: "read and write poems in a group of eight", fee: 92}, {course: Writing Your Life, summary: "memoir and autobiography", fee: 98}, {course: Screenwriting, summary: "finish a short film script", fee: 155}]}
      - {user: "Could you tell me more about the memoir course?", intent: ask_about, expect: {meant: [{course: Writing Your Life}]}}
      - {user: "I'm 78 and rather shy, I'm afraid. Would I have to read my work aloud in it?", intent: ask_about, expect: {meant: [{course: Writing Your Life}]}}
      - {user: "Do the first and third have the same tutor?", intent: ask_about, expect: {meant: [{course: Start Your Novel}, {course: Writing Your Life}]}}
      - {user: "Please enrol me on Writing Your Life for the winter term.", intent: add, entities: {term: winter}, expect: {collections: {cart: [{course: Writing Your Life, term: winter, places: 1}]}}}
      - bot: {create: [{course: Tracing Your Ancestors, summary: "family history from census and parish records", fee: 72}, {course: Ancient Egypt, summary: "pharaohs and tombs, with a museum visit", fee: 84}, {course: Big Questions, summary: "an introduction to philosophy", fee: 66}, {course: The Night Sky, summary: "astronomy with rooftop telescopes", fee: 78}]}
      - {user: "The family tree one appeals to me.", intent: select, expect: {meant: [{course: Tracing Your Ancestors}]}}
      - {user: "Is there a lift up to the telescopes?", intent: ask_about, expect: {meant: [{course: The Night Sky}]}}
      - {user: "Is Ancient Rome running this year?", intent: ask_about, expect: {status: no_match}}
      - {user: "I shall take the one at the top of this list.", intent: add, expect: {collections: {cart: [{course: Writing Your Life, term: winter, places: 1}, {course: Tracing Your Ancestors, places: 1}]}}}
      - {user: "What evening was the poetry on?", intent: ask_about, expect: {meant: [{course: Poetry Workshop}]}}
      - {user: "On reflection, please remove the winter one. I don't like driving in the dark.", intent: remove, entities: {term: winter}, expect: {collections: {cart: [{course: Tracing Your Ancestors, places: 1}]}}}

  - name: training for a small team
    turns:
      - bot: {create: [{course: Emergency First Aid, summary: "CPR and choking, certificate valid three years", fee: 75}, {course: Food Hygiene, summary: "for kitchen staff, one evening", fee: 45}, {course: British Sign Language, summary: "everyday signs, Deaf tutor", fee: 190}, {course: Speak with Confidence, summary: "public speaking and presentations", fee: 75}, {course: Social Media Marketing, summary: "Instagram and TikTok for small businesses", fee: 99}]}
      - {user: "Is number 2 recognised by the council?", intent: ask_about, expect: {meant: [{course: Food Hygiene}]}}
      - {user: "I need five places on it.", intent: add, entities: {places: 5}, expect: {collections: {cart: [{course: Food Hygiene, places: 5}]}}}
      - {user: "What do you get on the £75 course?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "first aid sorry", intent: select, expect: {meant: [{course: Emergency First Aid}]}}
      - {user: "Book two of us in for spring.", intent: add, entities: {places: 2, term: spring}, expect: {collections: {cart: [{course: Food Hygiene, places: 5}, {course: Emergency First Aid, term: spring, places: 2}]}}}
      - {user: "How long is the BSL course?", intent: ask_about, expect: {meant: [{course: British Sign Language}]}}
      - {user: "Open the Instagram one.", intent: select, expect: {meant: [{course: Social Media Marketing}]}}
      - {user: "Does it cover paid adverts?", intent: ask_about, expect: {meant: [{course: Social Media Marketing}]}}
      - {user: "Turns out Priya already has her certificate, so take one place off the hygiene.", intent: remove, entities: {places: 1}, expect: {collections: {cart: [{course: Food Hygiene, places: 4}, {course: Emergency First Aid, term: spring, places: 2}]}}}

  - name: photography
    turns:
      - bot: {create: [{course: Know Your Camera, summary: "aperture, shutter speed and ISO", fee: 115}, {course: Smartphone Photography, summary: "better pictures with no extra kit", fee: 49}, {course: The Darkroom, summary: "develop and print black and white film", fee: 165}, {course: Portrait Photography, summary: "studio lighting and posing", fee: 140}]}
      - {user: "the phone one", intent: select, expect: {meant: [{course: Smartphone Photography}]}}
      - {user: "Is it OK for Android?", intent: ask_about, expect: {meant: [{course: Smartphone Photography}]}}
      - {user: "What does the priciest one include?", intent: ask_about, expect: {meant: [{course: The Darkroom}]}}
      - {user: "wildlife photography, is that still going", intent: ask_about, expect: {status: no_match}}
      - {user: "Should I do Know Your Camera before the portrait one?", intent: ask_about, expect: {meant: [{course: Know Your Camera}, {course: Portrait Photography}]}}
      - {user: "OK, book both.", intent: add, expect: {collections: {cart: [{course: Know Your Camera, places: 1}, {course: Portrait Photography, places: 1}]}}}
      - {user: "actualy scrap the portait one", intent: remove, expect: {collections: {cart: [{course: Know Your Camera, places: 1}]}}}
      - {user: "Let me have another look at the dark room course.", intent: select, expect: {meant: [{course: The Darkroom}]}}

  - name: garden and needle
    turns:
      - bot: {create: [{course: Grow Your Own, summary: "vegetables on an allotment", fee: 68}, {course: Garden Design, summary: "draw a planting plan for your own plot", fee: 185}, {course: Beekeeping, summary: "hives and honey, suits provided", fee: 125}]}
      - {user: "What's covered in Garden Design?", intent: ask_about, expect: {meant: [{course: Garden Design}]}}
      - {user: "I'd rather look at something under 100.", intent: select, expect: {meant: [{course: Grow Your Own}]}}
      - {user: "Put me down for that in spring.", intent: add, entities: {term: spring}, expect: {collections: {cart: [{course: Grow Your Own, term: spring, places: 1}]}}}
      - {user: "can my 14 yr old come to the bee one, shes obsessed", intent: ask_about, expect: {meant: [{course: Beekeeping}]}}
      - {user: "Great, two for summer.", intent: add, entities: {places: 2, term: summer}, expect: {collections: {cart: [{course: Grow Your Own, term: spring, places: 1}, {course: Beekeeping, term: summer, places: 2}]}}}
      - bot: {create: [{course: Dressmaking, summary: "sew a skirt from a pattern, machines provided", fee: 150}, {course: Visible Mending, summary: "darning and patching by hand", fee: 38}, {course: Learn to Crochet, summary: "granny squares, yarn included", fee: 54}]}
      - {user: "Show me the middle one.", intent: select, expect: {meant: [{course: Visible Mending}]}}
      - {user: "How does it compare with the crochet for difficulty?", intent: ask_about, expect: {meant: [{course: Visible Mending}, {course: Learn to Crochet}]}}
      - {user: "Is fabric included in the dressmaking fee?", intent: ask_about, expect: {meant: [{course: Dressmaking}]}}
      - {user: "Drop the vegetable course from my basket.", intent: remove, expect: {collections: {cart: [{course: Beekeeping, term: summer, places: 2}]}}}
      - {user: "That's everything, thanks.", intent: chitchat, expect: {collections: {cart: [{course: Beekeeping, term: summer, places: 2}]}}}
