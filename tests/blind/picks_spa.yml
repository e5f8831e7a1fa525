# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_spa.yml
conversations:
  - name: a sore back  # 10
    turns:
      - bot: {create: [{treatment: Swedish Massage, about: "60 minutes, light flowing strokes", price: 75}, {treatment: Deep Tissue Massage, about: "60 minutes, firm pressure for knots", price: 90}, {treatment: Hot Stone Ritual, about: "90 minutes with heated basalt", price: 125}, {treatment: Desk Rescue, about: "25 minutes, neck and shoulders, seated", price: 40}]}
      - {user: "What's the difference between Swedish and deep tissue?", intent: ask_about, expect: {meant: [{treatment: Swedish Massage}, {treatment: Deep Tissue Massage}]}}
      - {user: "The firmer one sounds right for me.", intent: select, expect: {meant: [{treatment: Deep Tissue Massage}]}}
      - {user: "Will I be sore after it?", intent: ask_about, expect: {meant: [{treatment: Deep Tissue Massage}]}}
      - user: "Book it for Thursday, please."
        intent: add
        entities: {day: Thursday}
        expect: {collections: {cart: [{treatment: Deep Tissue Massage, day: Thursday, quantity: 1}]}}
      - {user: "do u do acupuncture", intent: ask_about, expect: {status: no_match}}
      - {user: "How hot are the stones?", intent: ask_about, expect: {meant: [{treatment: Hot Stone Ritual}]}}
      - {user: "I only get a short lunch break and my boss watches the clock, so do I have to get changed for the 25 minute one?", intent: ask_about, expect: {meant: [{treatment: Desk Rescue}]}}
      - user: "Add that for Monday."
        intent: add
        entities: {day: Monday}
        expect: {collections: {cart: [{treatment: Deep Tissue Massage, day: Thursday, quantity: 1}, {treatment: Desk Rescue, day: Monday, quantity: 1}]}}
      - user: "Move the deep tissue to Friday."
        intent: change
        entities: {day: Friday}
        expect: {collections: {cart: [{treatment: Deep Tissue Massage, day: Friday, quantity: 1}, {treatment: Desk Rescue, day: Monday, quantity: 1}]}}
      - {user: "Is the first one on the list full body?", intent: ask_about, expect: {meant: [{treatment: Swedish Massage}]}}

  - name: skin before a wedding  # 9
    turns:
      - bot: {create: [{treatment: Dewdrop Facial, about: "hyaluronic mask for dry skin", price: 80}, {treatment: Clear Start Facial, about: "steam and extractions for breakouts", price: 70}, {treatment: Glycolic Peel, about: "brightens and evens out tone", price: 105}, {treatment: Collagen Lift, about: "microcurrent for fine lines", price: 150}, {treatment: Bright Eyes, about: "cooling pads for puffiness and dark circles", price: 35}]}
      - {user: "How long does the facial take?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The one for dry skin.", intent: select, expect: {meant: [{treatment: Dewdrop Facial}]}}
      - {user: "My brother's getting married next week and I'll be in all the photos, so will the peel leave me red?", intent: ask_about, expect: {meant: [{treatment: Glycolic Peel}]}}
      - {user: "What do I get with the $150 one?", intent: ask_about, expect: {meant: [{treatment: Collagen Lift}]}}
      - {user: "And how much is Botox?", intent: ask_about, expect: {status: no_match}}
      - user: "I'll have the Dewdrop on Wednesday."
        intent: add
        entities: {day: Wednesday}
        expect: {collections: {cart: [{treatment: Dewdrop Facial, day: Wednesday, quantity: 1}]}}
      - {user: "Show me the last one.", intent: select, expect: {meant: [{treatment: Bright Eyes}]}}
      - {user: "can i keep my contacts in for it", intent: ask_about, expect: {meant: [{treatment: Bright Eyes}]}}
      - user: "Great, add that as well."
        intent: add
        expect: {collections: {cart: [{treatment: Dewdrop Facial, day: Wednesday, quantity: 1}, {treatment: Bright Eyes, quantity: 1}]}}

  - name: a day out with friends  # 12
    turns:
      - bot: {create: [{treatment: Taste of Calm, about: "two hours, pool access and a mini massage", price: 65}, {treatment: Twilight Escape, about: "evening entry with prosecco", price: 55}, {treatment: Grand Retreat, about: "full day, three treatments and lunch", price: 220}, {treatment: Tea and Tranquillity, about: "half day with scones and sandwiches", price: 98}]}
      - {user: "Hi! I've somehow ended up organising the hen do. What time does the one with prosecco start?", intent: ask_about, expect: {meant: [{treatment: Twilight Escape}]}}
      - {user: "How do the two cheapest compare?", intent: ask_about, expect: {meant: [{treatment: Taste of Calm}, {treatment: Twilight Escape}]}}
      - {user: "Let's look at number four.", intent: select, expect: {meant: [{treatment: Tea and Tranquillity}]}}
      - {user: "Can that be done gluten free?", intent: ask_about, expect: {meant: [{treatment: Tea and Tranquillity}]}}
      - user: "Book it for five people on Saturday."
        intent: add
        entities: {quantity: 5, day: Saturday}
        expect: {collections: {cart: [{treatment: Tea and Tranquillity, day: Saturday, quantity: 5}]}}
      - bot: {create: [{treatment: Gel Manicure, about: "chip free for two weeks", price: 38}, {treatment: Peppermint Pedicure, about: "foot soak, heel buff and polish", price: 44}, {treatment: Lash Tint, about: "patch test needed", price: 20}]}
      - {user: "does the pedi include a foot rub", intent: ask_about, expect: {meant: [{treatment: Peppermint Pedicure}]}}
      - {user: "How long does the first one take?", intent: ask_about, expect: {meant: [{treatment: Gel Manicure}]}}
      - user: "Three of those, please."
        intent: add
        entities: {quantity: 3}
        expect: {collections: {cart: [{treatment: Tea and Tranquillity, day: Saturday, quantity: 5}, {treatment: Gel Manicure, quantity: 3}]}}
      - user: "and a spray tan for the bride"
        intent: add
        expect: {collections: {cart: [{treatment: Tea and Tranquillity, day: Saturday, quantity: 5}, {treatment: Gel Manicure, quantity: 3}]}}
      - {user: "Can we go back to the full day package?", intent: select, expect: {meant: [{treatment: Grand Retreat}]}}
      - {user: "Which treatments come with it?", intent: ask_about, expect: {meant: [{treatment: Grand Retreat}]}}
      - user: "The group chat has spoken and they're all doing their own nails, so cancel the manicures."
        intent: remove
        expect: {collections: {cart: [{treatment: Tea and Tranquillity, day: Saturday, quantity: 5}]}}

  - name: expecting a baby  # 6
    turns:
      - bot: {create: [{treatment: Mother-to-Be Massage, about: "side lying, from the second trimester", price: 85}, {treatment: Light Legs, about: "cooling gel for swollen ankles", price: 45}, {treatment: Scalp Soother, about: "warm coconut oil head massage", price: 50}]}
      - {user: "Is the pregnancy massage okay at 30 weeks?", intent: ask_about, expect: {meant: [{treatment: Mother-to-Be Massage}]}}
      - {user: "I can't even get my shoes on these days, haha. Show me the ankle one.", intent: select, expect: {meant: [{treatment: Light Legs}]}}
      - user: "I'd like that on Tuesday."
        intent: add
        entities: {day: Tuesday}
        expect: {collections: {cart: [{treatment: Light Legs, day: Tuesday, quantity: 1}]}}
      - {user: "Will the third one leave my hair greasy?", intent: ask_about, expect: {meant: [{treatment: Scalp Soother}]}}
      - user: "Add the Mother-to-Be for Tuesday too."
        intent: add
        entities: {day: Tuesday}
        expect: {collections: {cart: [{treatment: Light Legs, day: Tuesday, quantity: 1}, {treatment: Mother-to-Be Massage, day: Tuesday, quantity: 1}]}}
      - user: "thanks so much cant wait"
        intent: chitchat
        expect: {collections: {cart: [{treatment: Light Legs, day: Tuesday, quantity: 1}, {treatment: Mother-to-Be Massage, day: Tuesday, quantity: 1}]}}

  - name: heat and water  # 11
    turns:
      - bot: {create: [{treatment: Turkish Hammam, about: "foam wash on a marble slab", price: 95}, {treatment: Finnish Sauna, about: "private cabin with birch whisks", price: 42}, {treatment: Infrared Sauna, about: "mild heat, 45 minutes", price: 36}, {treatment: Float Tank, about: "an hour in salt water, in the dark", price: 60}, {treatment: Arctic Plunge, about: "guided ice bath with breathwork", price: 25}, {treatment: Rasul Chamber, about: "mineral clay and steam", price: 78}]}
      - {user: "What exactly is a rasul?", intent: ask_about, expect: {meant: [{treatment: Rasul Chamber}]}}
      - {user: "is that like the hamam or diffrent", intent: ask_about, expect: {meant: [{treatment: Rasul Chamber}, {treatment: Turkish Hammam}]}}
      - {user: "I'm interested in the sauna.", intent: select, expect: {status: ambiguous}}
      - {user: "Finnish.", intent: select, expect: {meant: [{treatment: Finnish Sauna}]}}
      - {user: "Is it much hotter than the other sauna?", intent: ask_about, expect: {meant: [{treatment: Finnish Sauna}, {treatment: Infrared Sauna}]}}
      - user: "Two for the Finnish one, with eucalyptus."
        intent: add
        entities: {quantity: 2, scent: eucalyptus}
        expect: {collections: {cart: [{treatment: Finnish Sauna, scent: eucalyptus, quantity: 2}]}}
      - {user: "How long do you stay in the ice bath?", intent: ask_about, expect: {meant: [{treatment: Arctic Plunge}]}}
      - user: "go on then 2 of them aswell"
        intent: add
        entities: {quantity: 2}
        expect: {collections: {cart: [{treatment: Finnish Sauna, scent: eucalyptus, quantity: 2}, {treatment: Arctic Plunge, quantity: 2}]}}
      - {user: "I got stuck in a lift once and I've hated small spaces since. Can the lid stay open on the tank?", intent: ask_about, expect: {meant: [{treatment: Float Tank}]}}
      - user: "Take one of the plunges off."
        intent: remove
        entities: {quantity: 1}
        expect: {collections: {cart: [{treatment: Finnish Sauna, scent: eucalyptus, quantity: 2}, {treatment: Arctic Plunge, quantity: 1}]}}
      - {user: "Do you have a rooftop hot tub?", intent: ask_about, expect: {status: no_match}}

  - name: scrubs and wraps  # 8
    turns:
      - bot: {create: [{treatment: Seaweed Wrap, about: "firming, with kelp and algae", price: 88}, {treatment: Cocoa Cocoon, about: "warm chocolate body mask", price: 96}, {treatment: Sea Salt Scrub, about: "vigorous full body exfoliation", price: 58}, {treatment: Sugar Polish, about: "gentle, for sensitive skin", price: 62}]}
      - {user: "ooh the choclate one", intent: select, expect: {meant: [{treatment: Cocoa Cocoon}]}}
      - {user: "Are there any nuts in it?", intent: ask_about, expect: {meant: [{treatment: Cocoa Cocoon}]}}
      - {user: "Which is better before a holiday, the salt or the sugar?", intent: ask_about, expect: {meant: [{treatment: Sea Salt Scrub}, {treatment: Sugar Polish}]}}
      - user: "I'll book the gentle one, with rose."
        intent: add
        entities: {scent: rose}
        expect: {collections: {cart: [{treatment: Sugar Polish, scent: rose, quantity: 1}]}}
      - {user: "Tell me about the Honey Wrap.", intent: ask_about, expect: {status: no_match}}
      - {user: "Okay, what about the one at the top?", intent: ask_about, expect: {meant: [{treatment: Seaweed Wrap}]}}
      - user: "Put me down for it."
        intent: add
        expect: {collections: {cart: [{treatment: Sugar Polish, scent: rose, quantity: 1}, {treatment: Seaweed Wrap, quantity: 1}]}}
      - user: "Please remove the polish."
        intent: remove
        expect: {collections: {cart: [{treatment: Seaweed Wrap, quantity: 1}]}}

  - name: an anniversary surprise  # 7
    turns:
      - bot: {create: [{treatment: Side by Side, about: "couples massage with two therapists", price: 170}, {treatment: Cleopatra Bath, about: "milk and petals in a tub for two", price: 110}, {treatment: Candlelight Suite, about: "three private hours with champagne", price: 340}]}
      - {user: "It's our tenth anniversary and I forgot the ninth, so no pressure. What happens in the most expensive one?", intent: ask_about, expect: {meant: [{treatment: Candlelight Suite}]}}
      - {user: "How long are the other two?", intent: ask_about, expect: {meant: [{treatment: Side by Side}, {treatment: Cleopatra Bath}]}}
      - {user: "Let me see the couples massage.", intent: select, expect: {meant: [{treatment: Side by Side}]}}
      - {user: "Is it available on Sunday?", intent: ask_about, entities: {day: Sunday}, expect: {meant: [{treatment: Side by Side}]}}
      - user: "Book that and the bath, both on Sunday."
        intent: add
        entities: {day: Sunday}
        expect: {collections: {cart: [{treatment: Side by Side, day: Sunday, quantity: 1}, {treatment: Cleopatra Bath, day: Sunday, quantity: 1}]}}
      - user: "Can you add a hotel room for the night?"
        intent: add
        expect: {collections: {cart: [{treatment: Side by Side, day: Sunday, quantity: 1}, {treatment: Cleopatra Bath, day: Sunday, quantity: 1}]}}
      - user: "actualy scrap the bath"
        intent: remove
        expect: {collections: {cart: [{treatment: Side by Side, day: Sunday, quantity: 1}]}}

  - name: a runner's recovery  # 10
    turns:
      - bot: {create: [{treatment: Sports Massage 30, about: "half an hour on one area", price: 45}, {treatment: Sports Massage 60, about: "a full hour, whole body", price: 80}, {treatment: Thai Stretch, about: "on a floor mat, clothed, no oil", price: 85}, {treatment: Cupping Therapy, about: "suction along the back", price: 55}, {treatment: Compression Boots, about: "air pressure for tired legs", price: 30}]}
      - {user: "Show me the sports massage.", intent: select, expect: {status: ambiguous}}
      - {user: "The shorter one.", intent: select, expect: {meant: [{treatment: Sports Massage 30}]}}
      - {user: "Is that enough time for both calves?", intent: ask_about, expect: {meant: [{treatment: Sports Massage 30}]}}
      - user: "I'll take the 60 on Monday."
        intent: add
        entities: {day: Monday}
        expect: {collections: {cart: [{treatment: Sports Massage 60, day: Monday, quantity: 1}]}}
      - {user: "does cuping leave marks", intent: ask_about, expect: {meant: [{treatment: Cupping Therapy}]}}
      - {user: "Tell me more about the one where you keep your clothes on.", intent: ask_about, expect: {meant: [{treatment: Thai Stretch}]}}
      - {user: "a guy at my running club swears by the cryo chamber, lets see that", intent: select, expect: {status: no_match}}
      - {user: "How does the cheapest one work?", intent: ask_about, expect: {meant: [{treatment: Compression Boots}]}}
      - user: "Add four sessions of that."
        intent: add
        entities: {quantity: 4}
        expect: {collections: {cart: [{treatment: Sports Massage 60, day: Monday, quantity: 1}, {treatment: Compression Boots, quantity: 4}]}}
      - user: "Make it three, actually."
        intent: change
        entities: {quantity: 3}
        expect: {collections: {cart: [{treatment: Sports Massage 60, day: Monday, quantity: 1}, {treatment: Compression Boots, quantity: 3}]}}

  - name: trouble sleeping  # 9
    turns:
      - bot: {create: [{treatment: Aromatherapy Journey, about: "slow massage with essential oils", price: 92}, {treatment: Reflexology, about: "pressure points on the feet", price: 56}, {treatment: Reiki Healing, about: "energy work with barely any touch", price: 64}, {treatment: Sound Bath, about: "gongs and singing bowls, in a small group", price: 28}, {treatment: Shirodhara, about: "Ayurvedic, warm oil poured on the forehead", price: 115}]}
      - {user: "I've been on night shifts for months and just can't switch off. Would reiki or reflexology help more?", intent: ask_about, expect: {meant: [{treatment: Reiki Healing}, {treatment: Reflexology}]}}
      - {user: "Is the foot one ticklish?", intent: ask_about, expect: {meant: [{treatment: Reflexology}]}}
      - {user: "whats shirodara", intent: ask_about, expect: {meant: [{treatment: Shirodhara}]}}
      - {user: "I'd like to look at the one with the gongs.", intent: select, expect: {meant: [{treatment: Sound Bath}]}}
      - {user: "How many people are in it?", intent: ask_about, expect: {meant: [{treatment: Sound Bath}]}}
      - user: "Book me one on Wednesday and one on Friday."
        intent: add
        entities: {quantity: [1, 1], day: [Wednesday, Friday]}
        expect: {collections: {cart: [{treatment: Sound Bath, day: Wednesday, quantity: 1}, {treatment: Sound Bath, day: Friday, quantity: 1}]}}
      - {user: "Can the aromatherapy be done with lavender?", intent: ask_about, entities: {scent: lavender}, expect: {meant: [{treatment: Aromatherapy Journey}]}}
      - user: "Then I'll have that, with lavender."
        intent: add
        entities: {scent: lavender}
        expect: {collections: {cart: [{treatment: Sound Bath, day: Wednesday, quantity: 1}, {treatment: Sound Bath, day: Friday, quantity: 1}, {treatment: Aromatherapy Journey, scent: lavender, quantity: 1}]}}
      - user: "Cancel the Wednesday one."
        intent: remove
        entities: {day: Wednesday}
        expect: {collections: {cart: [{treatment: Sound Bath, day: Friday, quantity: 1}, {treatment: Aromatherapy Journey, scent: lavender, quantity: 1}]}}

  - name: treats for both parents  # 10
    turns:
      - bot: {create: [{treatment: Hot Towel Shave, about: "straight razor and cooling balm", price: 39}, {treatment: Charcoal Cleanse, about: "deep cleaning facial for men", price: 66}, {treatment: Bamboo Back Massage, about: "rolled with warm canes", price: 72}]}
      - {user: "My dad has never set foot in a spa and thinks it's all nonsense. Is the shave done by a proper barber?", intent: ask_about, expect: {meant: [{treatment: Hot Towel Shave}]}}
      - {user: "What about the one in the middle, how long is that?", intent: ask_about, expect: {meant: [{treatment: Charcoal Cleanse}]}}
      - user: "Add the shave for Saturday."
        intent: add
        entities: {day: Saturday}
        expect: {collections: {cart: [{treatment: Hot Towel Shave, day: Saturday, quantity: 1}]}}
      - bot: {create: [{treatment: Paraffin Hand Dip, about: "warm wax for stiff joints", price: 32}, {treatment: Gold Leaf Facial, about: "24 carat mask, anti-ageing", price: 160}, {treatment: Jade Gua Sha, about: "sculpts the face with a smooth stone", price: 74}, {treatment: Indian Head Massage, about: "eases tension headaches", price: 48}]}
      - {user: "Mum has arthritis, so show me the one for joints.", intent: select, expect: {meant: [{treatment: Paraffin Hand Dip}]}}
      - user: "yep that one saturday to"
        intent: add
        entities: {day: Saturday}
        expect: {collections: {cart: [{treatment: Hot Towel Shave, day: Saturday, quantity: 1}, {treatment: Paraffin Hand Dip, day: Saturday, quantity: 1}]}}
      - {user: "Compare the second and third, please.", intent: ask_about, expect: {meant: [{treatment: Gold Leaf Facial}, {treatment: Jade Gua Sha}]}}
      - {user: "I like the less expensive of the two.", intent: select, expect: {meant: [{treatment: Jade Gua Sha}]}}
      - {user: "Could she get a cut and blow dry as well?", intent: ask_about, expect: {status: no_match}}
      - {user: "Is the bamboo one from the first list painful?", intent: ask_about, expect: {meant: [{treatment: Bamboo Back Massage}]}}
      - user: "Add the 48 dollar one."
        intent: add
        expect: {collections: {cart: [{treatment: Hot Towel Shave, day: Saturday, quantity: 1}, {treatment: Paraffin Hand Dip, day: Saturday, quantity: 1}, {treatment: Indian Head Massage, quantity: 1}]}}

  - name: a hotel guest just off a flight  # 8
    turns:
      - bot: {create: [{treatment: Jet Lag Reviver, about: "75 minutes of massage and light therapy", price: 130}, {treatment: Lomi Lomi, about: "Hawaiian, long forearm strokes", price: 118}, {treatment: Oxygen Boost, about: "20 minute express facial", price: 52}, {treatment: Lymphatic Drainage, about: "very light touch, reduces bloating", price: 100}]}
      - {user: "Tell me about the Jet Lag Reviver.", intent: ask_about, expect: {meant: [{treatment: Jet Lag Reviver}]}}
      - {user: "Can it be done in my room?", intent: ask_about, expect: {meant: [{treatment: Jet Lag Reviver}]}}
      - {user: "lemme see the hawaian one", intent: select, expect: {meant: [{treatment: Lomi Lomi}]}}
      - {user: "Why does it cost more than the lymphatic one?", intent: ask_about, expect: {meant: [{treatment: Lomi Lomi}, {treatment: Lymphatic Drainage}]}}
      - user: "Reserve the Lomi Lomi with jasmine."
        intent: add
        entities: {scent: jasmine}
        expect: {collections: {cart: [{treatment: Lomi Lomi, scent: jasmine, quantity: 1}]}}
      - {user: "Can I wear makeup after the one under $60?", intent: ask_about, expect: {meant: [{treatment: Oxygen Boost}]}}
      - user: "Good, I'll take it."
        intent: add
        expect: {collections: {cart: [{treatment: Lomi Lomi, scent: jasmine, quantity: 1}, {treatment: Oxygen Boost, quantity: 1}]}}
      - user: "ugh my meeting just got moved up, drop the lomi lomi sorry"
        intent: remove
        expect: {collections: {cart: [{treatment: Oxygen Boost, quantity: 1}]}}
