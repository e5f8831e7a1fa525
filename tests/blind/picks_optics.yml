# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_optics.yml
conversations:
  - name: "first birding binoculars"
    turns:
      - {bot: {create: [{product: Marshwood HD Binoculars, about: "waterproof roof prism pair with ED glass, for birdwatching", price: 289}, {product: Pipit Pocket Binoculars, about: "fold flat to fit a jacket, weigh 220 grams", price: 69}, {product: Heronsgate Spotting Scope, about: "angled eyepiece with zoom, needs a tripod", price: 420}, {product: Rambler Monocular, about: "one-handed viewer with a belt pouch", price: 45}]}}
      - {user: "Morning! I retired in March and seem to have turned into a birdwatcher.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "Do the Marshwoods fog up on cold mornings?", intent: ask_about, expect: {meant: [{product: Marshwood HD Binoculars}]}}
      - {user: "And how close will they focus?", intent: ask_about, expect: {meant: [{product: Marshwood HD Binoculars}]}}
      - {user: "Let me see the ones that fold up.", intent: select, expect: {meant: [{product: Pipit Pocket Binoculars}]}}
      - {user: "are they any good at dusk tho", intent: ask_about, expect: {meant: [{product: Pipit Pocket Binoculars}]}}
      - {user: "Why does the third one cost so much?", intent: ask_about, expect: {meant: [{product: Heronsgate Spotting Scope}]}}
      - {user: "do you sell those cameras that go inside a nest box", intent: ask_about, expect: {status: no_match}}
      - {user: "I think I'll go back to the waterproof pair.", intent: select, expect: {meant: [{product: Marshwood HD Binoculars}]}}
      - {user: "I'll take them in 8x, green please.", intent: add, entities: {magnification: 8x, colour: green}, expect: {collections: {cart: [{product: Marshwood HD Binoculars, magnification: 8x, colour: green, quantity: 1}]}}}
      - {user: "Could my grandson manage the £45 one? He's nine.", intent: ask_about, expect: {meant: [{product: Rambler Monocular}]}}
  - name: "garden stargazing"
    turns:
      - {bot: {create: [{product: Lyra 70 Refractor, about: "beginner telescope on an aluminium tripod, good for the Moon", price: 119}, {product: Deepwell 200 Dobsonian, about: "eight inch mirror on a wooden base, for galaxies and nebulae", price: 449}, {product: Pathfinder GoTo Telescope, about: "computerised mount that finds and tracks objects by itself", price: 699}, {product: Little Comet Tabletop Reflector, about: "small telescope for children, arrives assembled", price: 79}]}}
      - {user: "Would I see Saturn's rings through the cheapest one?", intent: ask_about, expect: {meant: [{product: Little Comet Tabletop Reflector}]}}
      - {user: "what about the lyra", intent: ask_about, expect: {meant: [{product: Lyra 70 Refractor}]}}
      - {user: "I don't know my way round the sky at all, so the one that finds things for you sounds more like me.", intent: select, expect: {meant: [{product: Pathfinder GoTo Telescope}]}}
      - {user: "Does it run on batteries?", intent: ask_about, expect: {meant: [{product: Pathfinder GoTo Telescope}]}}
      - {user: "will the dob fit in the boot of a fiesta", intent: ask_about, expect: {meant: [{product: Deepwell 200 Dobsonian}]}}
      - {user: "Which is better for planets, the second or the third?", intent: ask_about, expect: {meant: [{product: Deepwell 200 Dobsonian}, {product: Pathfinder GoTo Telescope}]}}
      - {user: "show me the celestron nexstar", intent: select, expect: {status: no_match}}
      - {user: "OK, I'm leaning towards the eight inch.", intent: select, expect: {meant: [{product: Deepwell 200 Dobsonian}]}}
      - {user: "Go on then, put it in my basket.", intent: add, expect: {collections: {cart: [{product: Deepwell 200 Dobsonian, quantity: 1}]}}}
  - name: "school science room"
    turns:
      - {bot: {create: [{product: Scholar Compound Microscope, about: "three objectives and LED lighting, for secondary schools", price: 165}, {product: Fieldstone Stereo Microscope, about: "3D view of rocks, insects and circuit boards", price: 210}, {product: PixelProbe USB Microscope, about: "plugs into a laptop, takes photos and video", price: 55}, {product: Prepared Slide Set, about: "50 plant and animal specimens in a wooden box", price: 22}, {product: Blank Slide Pack, about: "72 plain glass slides with cover slips", price: 8}]}}
      - {user: "Is the Scholar sturdy enough for a class of twelve year olds?", intent: ask_about, expect: {meant: [{product: Scholar Compound Microscope}]}}
      - {user: "Does the one that plugs into a laptop work with Chromebooks?", intent: ask_about, expect: {meant: [{product: PixelProbe USB Microscope}]}}
      - {user: "Can I have a look at the slides?", intent: select, expect: {status: ambiguous}}
      - {user: "the ones with specimens already on them", intent: select, expect: {meant: [{product: Prepared Slide Set}]}}
      - {user: "Is there onion skin among them?", intent: ask_about, expect: {meant: [{product: Prepared Slide Set}]}}
      - {user: "Add two boxes of those.", intent: add, entities: {quantity: 2}, expect: {collections: {cart: [{product: Prepared Slide Set, quantity: 2}]}}}
      - {user: "wich one is for looking at bugs and rocks, is it the fieldstone", intent: ask_about, expect: {meant: [{product: Fieldstone Stereo Microscope}]}}
      - {user: "We'll have six of the compound microscopes.", intent: add, entities: {quantity: 6}, expect: {collections: {cart: [{product: Prepared Slide Set, quantity: 2}, {product: Scholar Compound Microscope, quantity: 6}]}}}
      - {user: "ugh just checked the budget, make that 4", intent: change, entities: {quantity: 4}, expect: {collections: {cart: [{product: Prepared Slide Set, quantity: 2}, {product: Scholar Compound Microscope, quantity: 4}]}}}
      - {user: "How much are your petri dishes?", intent: ask_about, expect: {status: no_match}}
  - name: "on the boat"
    turns:
      - {bot: {create: [{product: Helmsman Marine Binoculars, about: "float if dropped overboard, built-in compass", price: 199}, {product: Steadyview Stabilised Binoculars, about: "electronic image stabiliser, takes two AA batteries", price: 640}, {product: Admiral Brass Spyglass, about: "traditional three-draw telescope in a leather case", price: 85}]}}
      - {user: "the floating ones pls, i drop everything", intent: select, expect: {meant: [{product: Helmsman Marine Binoculars}]}}
      - {user: "Does the compass light up at night?", intent: ask_about, expect: {meant: [{product: Helmsman Marine Binoculars}]}}
      - {user: "How do the other binoculars cope with a heavy swell?", intent: ask_about, expect: {meant: [{product: Steadyview Stabilised Binoculars}]}}
      - {user: "640 quid!! whats the warranty on them", intent: ask_about, expect: {meant: [{product: Steadyview Stabilised Binoculars}]}}
      - {user: "Is the brass thing just an ornament or does it really work?", intent: ask_about, expect: {meant: [{product: Admiral Brass Spyglass}]}}
      - {user: "Can it be engraved?", intent: ask_about, expect: {meant: [{product: Admiral Brass Spyglass}]}}
      - {user: "got any sextants", intent: ask_about, expect: {status: no_match}}
      - {user: "One pair of the Helmsman in yellow, please.", intent: add, entities: {quantity: 1, colour: yellow}, expect: {collections: {cart: [{product: Helmsman Marine Binoculars, colour: yellow, quantity: 1}]}}}
      - {user: "cheers, off to scrape the hull now", intent: chitchat, expect: {collections: {cart: [{product: Helmsman Marine Binoculars, colour: yellow, quantity: 1}]}}}
  - name: "telescope and then the extras"
    turns:
      - {bot: {create: [{product: Vega 90 Maksutov, about: "short tube, sharp on planets, suits a balcony", price: 259}, {product: Vega 130 Newtonian, about: "reflector on an equatorial mount", price: 319}, {product: Nightjar Astrograph, about: "apochromatic refractor for astrophotography", price: 899}]}}
      - {user: "How heavy is the Vega?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "the 130", intent: select, expect: {meant: [{product: Vega 130 Newtonian}]}}
      - {user: "Hmm, I'm in a fourth floor flat with no lift. The balcony one might suit me better.", intent: select, expect: {meant: [{product: Vega 90 Maksutov}]}}
      - {user: "Bear with me, the kettle's boiling.", intent: chitchat, expect: {collections: {cart: []}}}
      - {bot: {create: [{product: Moon Filter, about: "screws into an eyepiece to cut glare", price: 14}, {product: Barlow Lens, about: "doubles the power of any eyepiece", price: 35}, {product: Snapmount Phone Adapter, about: "holds a smartphone over the eyepiece", price: 25}, {product: Red Light Torch, about: "keeps your eyes adapted to the dark", price: 11}]}}
      - {user: "What exactly does the second one do?", intent: ask_about, expect: {meant: [{product: Barlow Lens}]}}
      - {user: "will my iphone 15 fit in the holder thingy", intent: ask_about, expect: {meant: [{product: Snapmount Phone Adapter}]}}
      - {user: "I like the one that cuts the glare.", intent: select, expect: {meant: [{product: Moon Filter}]}}
      - {user: "Going back to the Maksutov, does it come with a tripod?", intent: ask_about, expect: {meant: [{product: Vega 90 Maksutov}]}}
      - {user: "Right, I'll have the Maksutov and the filter.", intent: add, expect: {collections: {cart: [{product: Vega 90 Maksutov, quantity: 1}, {product: Moon Filter, quantity: 1}]}}}
      - {user: "Is the torch rechargeable?", intent: ask_about, expect: {meant: [{product: Red Light Torch}]}}
  - name: "safari for two"
    turns:
      - {bot: {create: [{product: Savanna Trek Binoculars, about: "rubber armoured and dustproof, wide field of view", price: 175}, {product: Savanna Pro Binoculars, about: "magnesium body, fluorite lenses, lifetime guarantee", price: 520}, {product: Featherlite Compact Binoculars, about: "very light pair for hand luggage", price: 89}, {product: Owlsight Night Vision Monocular, about: "infrared, sees 200 metres in total darkness", price: 240}]}}
      - {user: "hiya, me and the wife are off to kenya in 3 weeks, cant wait", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "What's the difference between the two Savannas?", intent: ask_about, expect: {meant: [{product: Savanna Trek Binoculars}, {product: Savanna Pro Binoculars}]}}
      - {user: "The cheaper of those two will do us.", intent: select, expect: {meant: [{product: Savanna Trek Binoculars}]}}
      - {user: "do they come in 10x", intent: ask_about, entities: {magnification: 10x}, expect: {meant: [{product: Savanna Trek Binoculars}]}}
      - {user: "Two pairs in 10x then.", intent: add, entities: {quantity: 2, magnification: 10x}, expect: {collections: {cart: [{product: Savanna Trek Binoculars, magnification: 10x, quantity: 2}]}}}
      - {user: "Would the infrared one disturb the animals?", intent: ask_about, expect: {meant: [{product: Owlsight Night Vision Monocular}]}}
      - {user: "add one of them aswell", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Savanna Trek Binoculars, magnification: 10x, quantity: 2}, {product: Owlsight Night Vision Monocular, quantity: 1}]}}}
      - {user: "Just out of curiosity, what do the Featherlites weigh?", intent: ask_about, expect: {meant: [{product: Featherlite Compact Binoculars}]}}
      - {user: "She says we'll be asleep by nine, so take the night vision out.", intent: remove, expect: {collections: {cart: [{product: Savanna Trek Binoculars, magnification: 10x, quantity: 2}]}}}
  - name: "birthday for a seven year old"
    turns:
      - {bot: {create: [{product: Bug Buddy Viewer, about: "clear pot with a magnifying lid, age 3 and up", price: 9}, {product: Junior Lab Microscope Kit, about: "comes with tweezers, slides and an experiment book, age 8 and up", price: 42}, {product: Cub Scout Binoculars, about: "shockproof with a breakaway neck strap", price: 19}, {product: Moonhopper Telescope, about: "first telescope with a star map and stickers", price: 58}, {product: Periscope Kit, about: "build it yourself from card and mirrors", price: 12}]}}
      - {user: "My niece is forever poking about in the pond, so the microscope jumps out at me.", intent: select, expect: {meant: [{product: Junior Lab Microscope Kit}]}}
      - {user: "she's only 7, is it too hard for her", intent: ask_about, expect: {meant: [{product: Junior Lab Microscope Kit}]}}
      - {user: "Does the last one need glue?", intent: ask_about, expect: {meant: [{product: Periscope Kit}]}}
      - {user: "will the binocs survive being chucked down the stairs lol", intent: ask_about, expect: {meant: [{product: Cub Scout Binoculars}]}}
      - {user: "I'd like to see a kaleidoscope.", intent: select, expect: {status: no_match}}
      - {user: "Show me the one that's under a tenner.", intent: select, expect: {meant: [{product: Bug Buddy Viewer}]}}
      - {user: "Are there air holes in the lid?", intent: ask_about, expect: {meant: [{product: Bug Buddy Viewer}]}}
      - {user: "Actually no, not that, the one with the stickers.", intent: select, expect: {meant: [{product: Moonhopper Telescope}]}}
      - {user: "ill get it in purple", intent: add, entities: {colour: purple}, expect: {collections: {cart: [{product: Moonhopper Telescope, colour: purple, quantity: 1}]}}}
  - name: "coins and stamps"
    turns:
      - {bot: {create: [{product: Jeweller's Triplet Loupe, about: "folding steel loupe with a distortion-free lens", price: 28}, {product: Crafter Headband Magnifier, about: "hands-free visor with swappable lenses", price: 34}, {product: Inspector Digital Microscope, about: "seven inch screen, saves pictures to an SD card", price: 139}, {product: Library Reading Glass, about: "large round magnifier with a walnut handle", price: 21}, {product: Daylight Magnifier Lamp, about: "clamps to a desk, swing arm and ring light", price: 64}]}}
      - {user: "Can I get a whole coin in view on the one with the screen?", intent: ask_about, expect: {meant: [{product: Inspector Digital Microscope}]}}
      - {user: "Is the card included?", intent: ask_about, expect: {meant: [{product: Inspector Digital Microscope}]}}
      - {user: "number 2 please", intent: select, expect: {meant: [{product: Crafter Headband Magnifier}]}}
      - {user: "Can I wear it over my spectacles?", intent: ask_about, expect: {meant: [{product: Crafter Headband Magnifier}]}}
      - {user: "My desk is an old oak monster, a good two inches thick. Will the clamp on the lamp open that far?", intent: ask_about, expect: {meant: [{product: Daylight Magnifier Lamp}]}}
      - {user: "is the jewlers loop available in 20x", intent: ask_about, entities: {magnification: 20x}, expect: {meant: [{product: Jeweller's Triplet Loupe}]}}
      - {user: "Good, one of those in 20x.", intent: add, entities: {quantity: 1, magnification: 20x}, expect: {collections: {cart: [{product: Jeweller's Triplet Loupe, magnification: 20x, quantity: 1}]}}}
      - {user: "On second thoughts I'd better have it in 10x, my hands aren't that steady.", intent: change, entities: {magnification: 10x}, expect: {collections: {cart: [{product: Jeweller's Triplet Loupe, magnification: 10x, quantity: 1}]}}}
      - {user: "Do you stock stamp albums too?", intent: ask_about, expect: {status: no_match}}
  - name: "a night at the opera"
    turns:
      - {bot: {create: [{product: Aria Opera Glasses, about: "mother-of-pearl finish with a folding handle", price: 75}, {product: Matinee Opera Glasses, about: "plain slim pair that pops open from a flat case", price: 30}, {product: Grandstand Wide-Angle Binoculars, about: "focus-free, for racing and football", price: 95}, {product: Gallery Monocular, about: "close focusing, for museums and church ceilings", price: 60}]}}
      - {user: "I'm interested in the opera glasses.", intent: select, expect: {status: ambiguous}}
      - {user: "The pearly ones.", intent: select, expect: {meant: [{product: Aria Opera Glasses}]}}
      - {user: "Does the handle come off?", intent: ask_about, expect: {meant: [{product: Aria Opera Glasses}]}}
      - {user: "and the plain pair, woud they fit in a clutch bag", intent: ask_about, expect: {meant: [{product: Matinee Opera Glasses}]}}
      - {user: "My husband only ever goes to the races. Is the dearest pair easy to use?", intent: ask_about, expect: {meant: [{product: Grandstand Wide-Angle Binoculars}]}}
      - {user: "What is the one at the bottom of the list for?", intent: ask_about, expect: {meant: [{product: Gallery Monocular}]}}
      - {user: "I'll have the Aria in gold and the Grandstand in black.", intent: add, entities: {colour: [gold, black]}, expect: {collections: {cart: [{product: Aria Opera Glasses, colour: gold, quantity: 1}, {product: Grandstand Wide-Angle Binoculars, colour: black, quantity: 1}]}}}
      - {user: "oh and some gift wrap if u do it", intent: add, expect: {collections: {cart: [{product: Aria Opera Glasses, colour: gold, quantity: 1}, {product: Grandstand Wide-Angle Binoculars, colour: black, quantity: 1}]}}}
  - name: "spotting scope and a stand"
    turns:
      - {bot: {create: [{product: Estuary 80 Spotting Scope, about: "big bright objective, angled body, for waders at long range", price: 560}, {product: Hillwalker 50 Spotting Scope, about: "straight body, small enough for a rucksack", price: 230}, {product: Fairway Laser Rangefinder, about: "measures distances up to 900 metres", price: 150}]}}
      - {user: "is the middle one ok in the rain", intent: ask_about, expect: {meant: [{product: Hillwalker 50 Spotting Scope}]}}
      - {user: "I'd prefer the angled one, I have a bad neck.", intent: select, expect: {meant: [{product: Estuary 80 Spotting Scope}]}}
      - {user: "Can I attach a camera to it?", intent: ask_about, expect: {meant: [{product: Estuary 80 Spotting Scope}]}}
      - {bot: {create: [{product: Carbon Travel Tripod, about: "weighs 1.1 kg and folds to 40 cm", price: 185}, {product: Studio Aluminium Tripod, about: "heavy and steady, with a fluid head", price: 110}, {product: Hide Clamp, about: "grips a shelf or a car window", price: 48}]}}
      - {user: "Would the first one blow over on a sea wall?", intent: ask_about, expect: {meant: [{product: Carbon Travel Tripod}]}}
      - {user: "lets see the other tripod", intent: select, expect: {meant: [{product: Studio Aluminium Tripod}]}}
      - {user: "I do half my birding from the driver's seat these days. Would the car window one scratch the glass?", intent: ask_about, expect: {meant: [{product: Hide Clamp}]}}
      - {user: "How much is a monopod?", intent: ask_about, expect: {status: no_match}}
      - {user: "Remind me what the Estuary cost?", intent: ask_about, expect: {meant: [{product: Estuary 80 Spotting Scope}]}}
      - {user: "ok add that and the clamp", intent: add, expect: {collections: {cart: [{product: Estuary 80 Spotting Scope, quantity: 1}, {product: Hide Clamp, quantity: 1}]}}}
  - name: "ready for the eclipse"
    turns:
      - {bot: {create: [{product: Eclipse Glasses Five-Pack, about: "cardboard viewers, certified to ISO 12312-2", price: 10}, {product: Sunspotter Solar Binoculars, about: "permanent filters, for the Sun only", price: 72}, {product: Helios H-Alpha Telescope, about: "shows prominences and flares", price: 1150}, {product: Solar Film Sheet, about: "A4, cut it to make your own filter", price: 27}]}}
      - {user: "are the cardbord ones actually safe", intent: ask_about, expect: {meant: [{product: Eclipse Glasses Five-Pack}]}}
      - {user: "What on earth do you get for 1150?", intent: ask_about, expect: {meant: [{product: Helios H-Alpha Telescope}]}}
      - {user: "Way out of my league. The Sunspotters are more my thing.", intent: select, expect: {meant: [{product: Sunspotter Solar Binoculars}]}}
      - {user: "Could I use them for birds afterwards?", intent: ask_about, expect: {meant: [{product: Sunspotter Solar Binoculars}]}}
      - {user: "how do i fix the stuff you cut yourself onto my old scope", intent: ask_about, expect: {meant: [{product: Solar Film Sheet}]}}
      - {user: "id rather have a pinhole projector", intent: select, expect: {status: no_match}}
      - {user: "Never mind. Three packs of the eclipse glasses, please.", intent: add, entities: {quantity: 3}, expect: {collections: {cart: [{product: Eclipse Glasses Five-Pack, quantity: 3}]}}}
      - {user: "Thanks. Now watch it be cloudy on the day!", intent: chitchat, expect: {collections: {cart: [{product: Eclipse Glasses Five-Pack, quantity: 3}]}}}
