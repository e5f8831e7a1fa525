# Model-written and model-labelled, before any message was run.
version: 1
domain: domains/picks_watches.yml
conversations:
  - name: "retirement present"
    turns:
      - bot: {create: [{product: Aldwick Dress Watch, about: "slim hand-wound watch with Roman numerals", price: 285}, {product: Tidemark Diver, about: "automatic, water resistant to 300 m, rotating bezel", price: 420}, {product: Brunel Pocket Watch, about: "hinged lid and chain, can be engraved", price: 150}, {product: Regent Carriage Clock, about: "brass case with a handle, strikes the hour", price: 340}]}
      - {user: "Good morning. My father retires next month after forty years on the railways and we'd like to mark it.", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "The pocket watch sounds very much like him.", intent: select, expect: {meant: [{product: Brunel Pocket Watch}]}}
      - {user: "How many letters can you fit on the lid?", intent: ask_about, expect: {meant: [{product: Brunel Pocket Watch}]}}
      - {user: "And the one with Roman numerals, would he have to wind it every day?", intent: ask_about, expect: {meant: [{product: Aldwick Dress Watch}]}}
      - {user: "whats the 340 one weigh", intent: ask_about, expect: {meant: [{product: Regent Carriage Clock}]}}
      - {user: "Do you have any barometers? He's forever tapping the one at my aunt's.", intent: ask_about, expect: {status: no_match}}
      - {user: "Never mind. Let's go back to the one on a chain.", intent: select, expect: {meant: [{product: Brunel Pocket Watch}]}}
      - {user: "I'll take it in silver, please.", intent: add, entities: {colour: silver}, expect: {collections: {cart: [{product: Brunel Pocket Watch, colour: silver, quantity: 1}]}}}
      - {user: "Does it come in a presentation box?", intent: ask_about, expect: {meant: [{product: Brunel Pocket Watch}]}}
  - name: "heavy sleeper"
    turns:
      - bot: {create: [{product: Rooster Twin Bell Alarm, about: "wind-up, very loud ring", price: 18}, {product: Daybreak Sunrise Lamp, about: "wakes you with gradually brightening light and birdsong", price: 55}, {product: Nomad Travel Alarm, about: "folds flat, runs on one AAA battery", price: 12}, {product: Nightwave Clock Radio, about: "DAB and FM with a USB charging port", price: 42}]}
      - {user: "i sleep thru literally everything, how loud is the first one", intent: ask_about, expect: {meant: [{product: Rooster Twin Bell Alarm}]}}
      - {user: "does it tick tho", intent: ask_about, expect: {meant: [{product: Rooster Twin Bell Alarm}]}}
      - {user: "ugh ok show me the one that lights up slowly", intent: select, expect: {meant: [{product: Daybreak Sunrise Lamp}]}}
      - {user: "can u turn the birds off", intent: ask_about, expect: {meant: [{product: Daybreak Sunrise Lamp}]}}
      - {user: "can the raido charge an iphone", intent: ask_about, expect: {meant: [{product: Nightwave Clock Radio}]}}
      - {user: "got any of those vibrating pads that go under the pillow", intent: ask_about, expect: {status: no_match}}
      - {user: "lets see the cheapest", intent: select, expect: {meant: [{product: Nomad Travel Alarm}]}}
      - {user: "how big is it folded", intent: ask_about, expect: {meant: [{product: Nomad Travel Alarm}]}}
      - {user: "nah ill just get the rooster, red if poss", intent: add, entities: {colour: red}, expect: {collections: {cart: [{product: Rooster Twin Bell Alarm, colour: red, quantity: 1}]}}}
  - name: "first good watch"
    turns:
      - bot: {create: [{product: Corvane Diver 38, about: "compact automatic with a steel bezel, 200 m", price: 490}, {product: Corvane Diver 44, about: "large automatic with a ceramic bezel and helium valve, 600 m", price: 720}, {product: Skyline GMT, about: "tracks a second time zone", price: 650}, {product: Paddock Chronograph, about: "stopwatch pushers and a tachymeter scale", price: 890}, {product: Ranger Field Watch, about: "quartz, luminous hands, military style", price: 160}]}
      - {user: "What's the power reserve on the Corvane?", intent: ask_about, expect: {status: ambiguous}}
      - {user: "The smaller one.", intent: ask_about, expect: {meant: [{product: Corvane Diver 38}]}}
      - {user: "Is the 44 a lot thicker?", intent: ask_about, expect: {meant: [{product: Corvane Diver 44}]}}
      - {user: "I fly to Singapore a lot for work, so the one that shows two time zones might make more sense.", intent: select, expect: {meant: [{product: Skyline GMT}]}}
      - {user: "Can I get it on a rubber strap?", intent: ask_about, entities: {strap: rubber}, expect: {meant: [{product: Skyline GMT}]}}
      - {user: "Just out of curiosity, what movement is in the most expensive one?", intent: ask_about, expect: {meant: [{product: Paddock Chronograph}]}}
      - {user: "any rolex submariners in stock lol", intent: ask_about, expect: {status: no_match}}
      - {user: "Do both divers have sapphire glass?", intent: ask_about, expect: {meant: [{product: Corvane Diver 38}, {product: Corvane Diver 44}]}}
      - {user: "Right, one GMT on rubber please.", intent: add, entities: {quantity: 1, strap: rubber}, expect: {collections: {cart: [{product: Skyline GMT, strap: rubber, quantity: 1}]}}}
      - {user: "How long is the warranty on the one in my basket?", intent: ask_about, expect: {meant: [{product: Skyline GMT}]}}
  - name: "kitchen wall, then the mantelpiece"
    turns:
      - bot: {create: [{product: Platform Station Clock, about: "double-sided, hangs from an iron bracket", price: 78}, {product: Hush Wall Clock, about: "silent sweep hand, 30 cm across", price: 29}, {product: Triberg Cuckoo Clock, about: "hand-carved linden wood with pine cone weights", price: 260}]}
      - {user: "I need something for the kitchen. The middle one looks about right.", intent: select, expect: {meant: [{product: Hush Wall Clock}]}}
      - {user: "Do you do it in green?", intent: ask_about, entities: {colour: green}, expect: {meant: [{product: Hush Wall Clock}]}}
      - {user: "My grandma had one where the little bird pops out, I loved it as a kid! Does yours go off all night as well?", intent: ask_about, expect: {meant: [{product: Triberg Cuckoo Clock}]}}
      - {user: "does the staton clock come with screws", intent: ask_about, expect: {meant: [{product: Platform Station Clock}]}}
      - {user: "Add the silent one in green.", intent: add, entities: {colour: green}, expect: {collections: {cart: [{product: Hush Wall Clock, colour: green, quantity: 1}]}}}
      - bot: {create: [{product: Napoleon Mantel Clock, about: "curved walnut case, Westminster chimes", price: 195}, {product: Orbit Anniversary Clock, about: "spinning pendulum under a glass dome", price: 110}, {product: Ironwork Skeleton Clock, about: "open frame with visible gears", price: 145}]}
      - {user: "Ooh, I like the one where you can see the cogs.", intent: select, expect: {meant: [{product: Ironwork Skeleton Clock}]}}
      - {user: "What tune does the first one play?", intent: ask_about, expect: {meant: [{product: Napoleon Mantel Clock}]}}
      - {user: "Is the dome easy to lift off?", intent: ask_about, expect: {meant: [{product: Orbit Anniversary Clock}]}}
      - {user: "Remind me how much the cuckoo clock from earlier was?", intent: ask_about, expect: {meant: [{product: Triberg Cuckoo Clock}]}}
      - {user: "Actually make the green clock two, my sister will want one.", intent: change, entities: {colour: green, quantity: 2}, expect: {collections: {cart: [{product: Hush Wall Clock, colour: green, quantity: 2}]}}}
  - name: "training for a marathon"
    turns:
      - bot: {create: [{product: Stride Lite, about: "GPS running watch, seven-day battery", price: 129}, {product: Stride Pro, about: "GPS running watch with offline maps and music storage", price: 299}, {product: Summit Solar, about: "hiking watch with altimeter and compass, charged by sunlight", price: 349}, {product: Lapmaster Stopwatch, about: "handheld, on a lanyard, remembers 100 laps", price: 22}]}
      - {user: "hiya, signed up for a marathon like an idiot", intent: chitchat, expect: {collections: {cart: []}}}
      - {user: "show me the stride", intent: select, expect: {status: ambiguous}}
      - {user: "the one with music", intent: select, expect: {meant: [{product: Stride Pro}]}}
      - {user: "will it pair with my earbuds", intent: ask_about, expect: {meant: [{product: Stride Pro}]}}
      - {user: "what about the other stride, does that do heart rate", intent: ask_about, expect: {meant: [{product: Stride Lite}]}}
      - {user: "whats the diffrence between 2 and 3", intent: ask_about, expect: {meant: [{product: Stride Pro}, {product: Summit Solar}]}}
      - {user: "id like to look at a chest strap monitor", intent: select, expect: {status: no_match}}
      - {user: "ok the 129 one is more my budget", intent: select, expect: {meant: [{product: Stride Lite}]}}
      - {user: "yep add it in black", intent: add, entities: {colour: black}, expect: {collections: {cart: [{product: Stride Lite, colour: black, quantity: 1}]}}}
  - name: "twins learning to tell the time"
    turns:
      - bot: {create: [{product: Little Tick Time Teacher, about: "children's watch with labelled hour and minute hands", price: 19}, {product: Splash Digital, about: "waterproof children's watch with a backlight", price: 24}, {product: Sleepy Owl Night Clock, about: "opens its eyes when it is time to get up", price: 35}, {product: Rocket Wall Clock, about: "space theme, planets in place of numbers", price: 27}]}
      - {user: "My twins are turning six. Is the Time Teacher all right for that age?", intent: ask_about, expect: {meant: [{product: Little Tick Time Teacher}]}}
      - {user: "Could they wear the waterproof one at swimming lessons?", intent: ask_about, expect: {meant: [{product: Splash Digital}]}}
      - {user: "They were up at 4.50 this morning and I am a broken woman, so show me the owl.", intent: select, expect: {meant: [{product: Sleepy Owl Night Clock}]}}
      - {user: "does it plug in or is it batterys", intent: ask_about, expect: {meant: [{product: Sleepy Owl Night Clock}]}}
      - {user: "Does the last one glow in the dark?", intent: ask_about, expect: {meant: [{product: Rocket Wall Clock}]}}
      - {user: "Is there a Spider-Man watch?", intent: ask_about, expect: {status: no_match}}
      - {user: "Two of the first one then, in blue.", intent: add, entities: {quantity: 2, colour: blue}, expect: {collections: {cart: [{product: Little Tick Time Teacher, colour: blue, quantity: 2}]}}}
      - {user: "and one owl", intent: add, entities: {quantity: 1}, expect: {collections: {cart: [{product: Little Tick Time Teacher, colour: blue, quantity: 2}, {product: Sleepy Owl Night Clock, quantity: 1}]}}}
      - {user: "Are the straps on the blue ones washable?", intent: ask_about, entities: {colour: blue}, expect: {meant: [{product: Little Tick Time Teacher}]}}
  - name: "anniversary"
    turns:
      - bot: {create: [{product: Celeste Moonphase, about: "shows the phases of the moon on a starry dial", price: 380}, {product: Odette Cocktail Watch, about: "tiny oval face set with crystals", price: 210}, {product: Linnea Minimalist, about: "plain dial without numerals, 6 mm thin", price: 135}, {product: Marais Tank, about: "rectangular Art Deco case", price: 295}, {product: Perla Bangle Watch, about: "mother-of-pearl dial on a rigid cuff", price: 175}]}
      - {user: "It's our tenth anniversary and my wife loves anything 1920s. Could I see the rectangular one?", intent: select, expect: {meant: [{product: Marais Tank}]}}
      - {user: "Does that come in gold with a leather strap?", intent: ask_about, entities: {colour: gold, strap: leather}, expect: {meant: [{product: Marais Tank}]}}
      - {user: "Are those real diamonds on the Odette?", intent: ask_about, expect: {meant: [{product: Odette Cocktail Watch}]}}
      - {user: "Hmm, too sparkly for her. What about the plain one, let me see that.", intent: select, expect: {meant: [{product: Linnea Minimalist}]}}
      - {user: "would the bangel fit a really small wrist", intent: ask_about, expect: {meant: [{product: Perla Bangle Watch}]}}
      - {user: "Let me have a look at the top one.", intent: select, expect: {meant: [{product: Celeste Moonphase}]}}
      - {user: "Is it fiddly to set?", intent: ask_about, expect: {meant: [{product: Celeste Moonphase}]}}
      - {user: "Have you got earrings to match?", intent: ask_about, expect: {status: no_match}}
      - {user: "No, I keep coming back to the Marais.", intent: select, expect: {meant: [{product: Marais Tank}]}}
  - name: "collector after accessories"
    turns:
      - bot: {create: [{product: Gyre Single Winder, about: "keeps one automatic running, quiet motor", price: 85}, {product: Gyre Quad Winder, about: "turns four watches, lockable lid", price: 240}, {product: Voyager Watch Roll, about: "suede travel case for three watches", price: 48}, {product: Bench Tool Kit, about: "spring bar tool, link remover and case opener", price: 26}]}
      - {user: "how many turns a day does the winder do", intent: ask_about, expect: {status: ambiguous}}
      - {user: "sorry the quad", intent: ask_about, expect: {meant: [{product: Gyre Quad Winder}]}}
      - {user: "how many keys come with it", intent: ask_about, expect: {meant: [{product: Gyre Quad Winder}]}}
      - {user: "is the cheaper winder ok for a bedroom", intent: ask_about, expect: {meant: [{product: Gyre Single Winder}]}}
      - {user: "second from last looks handy", intent: select, expect: {meant: [{product: Voyager Watch Roll}]}}
      - {user: "is there a demagnetiser? my seiko is gaining like 2 mins a day", intent: ask_about, expect: {status: no_match}}
      - {user: "could i shorten a bracelet myself with the tools", intent: ask_about, expect: {meant: [{product: Bench Tool Kit}]}}
      - {user: "great ill have that and a roll in brown", intent: add, entities: {colour: brown}, expect: {collections: {cart: [{product: Bench Tool Kit, quantity: 1}, {product: Voyager Watch Roll, colour: brown, quantity: 1}]}}}
      - {user: "hmm take the kit out, think my brother has one", intent: remove, expect: {collections: {cart: [{product: Voyager Watch Roll, colour: brown, quantity: 1}]}}}
  - name: "a clock for the hall"
    turns:
      - bot: {create: [{product: Harrington Grandfather Clock, about: "oak longcase, two metres tall, eight-day movement", price: 2400}, {product: Vienna Regulator, about: "wall-hung pendulum clock in mahogany, made about 1890", price: 950}, {product: Admiral Ship Clock, about: "brass porthole case, rings ship's bells", price: 320}]}
      - {user: "We have rather low ceilings in the cottage. How much headroom does the tall one need?", intent: ask_about, expect: {meant: [{product: Harrington Grandfather Clock}]}}
      - {user: "And would you deliver it and set it up?", intent: ask_about, expect: {meant: [{product: Harrington Grandfather Clock}]}}
      - {user: "Perhaps the antique would suit us better.", intent: select, expect: {meant: [{product: Vienna Regulator}]}}
      - {user: "Has it been restored at all?", intent: ask_about, expect: {meant: [{product: Vienna Regulator}]}}
      - {user: "My husband, who was in the Navy and never lets anyone forget it, is asking whether the nautical one needs polishing.", intent: ask_about, expect: {meant: [{product: Admiral Ship Clock}]}}
      - {user: "I should also like to see a sundial for the garden.", intent: select, expect: {status: no_match}}
      - {user: "Is there any room for negotiation on the £950?", intent: ask_about, expect: {meant: [{product: Vienna Regulator}]}}
      - {user: "Let me see the dearest one once more.", intent: select, expect: {meant: [{product: Harrington Grandfather Clock}]}}
      - {user: "Thank you, we shall measure up and come back to you.", intent: chitchat, expect: {collections: {cart: []}}}
  - name: "for mum, and for work"
    turns:
      - bot: {create: [{product: Clearvoice Talking Watch, about: "speaks the time at the press of a button", price: 45}, {product: Memory Day Clock, about: "large screen spelling out the day and date, with pill reminders", price: 60}, {product: Boldface Easy Reader, about: "watch with big numerals and an expanding band", price: 32}]}
      - {user: "mums eyesight is going so im thinking the one that says the time out loud", intent: select, expect: {meant: [{product: Clearvoice Talking Watch}]}}
      - {user: "is it a mans voice or a womans", intent: ask_about, expect: {meant: [{product: Clearvoice Talking Watch}]}}
      - {user: "how many medication alerts can u set on the day clock", intent: ask_about, expect: {meant: [{product: Memory Day Clock}]}}
      - {user: "not the talking one, she'd hate the fuss. the other watch", intent: select, expect: {meant: [{product: Boldface Easy Reader}]}}
      - bot: {create: [{product: Ward Fob Watch, about: "pins to a nurse's tunic, wipe-clean silicone", price: 11}, {product: Medic Pulsometer, about: "wristwatch with a scale for taking a pulse", price: 95}, {product: Shift Pocket Timer, about: "magnetic countdown timer that vibrates", price: 15}]}
      - {user: "im not allowed anything on my wrist at work, can the pin on one be disinfected", intent: ask_about, expect: {meant: [{product: Ward Fob Watch}]}}
      - {user: "how long can no. 3 count down for", intent: ask_about, expect: {meant: [{product: Shift Pocket Timer}]}}
      - {user: "2 fobs in purple pls", intent: add, entities: {quantity: 2, colour: purple}, expect: {collections: {cart: [{product: Ward Fob Watch, colour: purple, quantity: 2}]}}}
      - {user: "oh and the easy reader for mum", intent: add, expect: {collections: {cart: [{product: Ward Fob Watch, colour: purple, quantity: 2}, {product: Boldface Easy Reader, quantity: 1}]}}}
  - name: "fitting out an office"
    turns:
      - bot: {create: [{product: Atomic Office Clock, about: "radio-controlled, sets itself for summer time", price: 38}, {product: Meridian World Clock, about: "three dials with city name plates", price: 120}, {product: Retro Flip Clock, about: "desk clock with split-flap digits", price: 65}, {product: Glow Nixie Clock, about: "six vintage tubes on a walnut base", price: 210}]}
      - {user: "We're redoing reception. I'd like to see the one for around 200.", intent: select, expect: {meant: [{product: Glow Nixie Clock}]}}
      - {user: "How long before the tubes burn out?", intent: ask_about, expect: {meant: [{product: Glow Nixie Clock}]}}
      - {user: "Can we choose which cities go on the Meridian?", intent: ask_about, expect: {meant: [{product: Meridian World Clock}]}}
      - {user: "Do you sell clocking-in machines for staff?", intent: ask_about, expect: {status: no_match}}
      - {user: "Are the flip clock and the nixie both mains powered?", intent: ask_about, expect: {meant: [{product: Retro Flip Clock}, {product: Glow Nixie Clock}]}}
      - {user: "For the meeting rooms I prefer the one nobody has to adjust when the clocks go forward.", intent: select, expect: {meant: [{product: Atomic Office Clock}]}}
      - {user: "We'll need 5 of those in white.", intent: add, entities: {quantity: 5, colour: white}, expect: {collections: {cart: [{product: Atomic Office Clock, colour: white, quantity: 5}]}}}
      - {user: "do they get a signal in a basment", intent: ask_about, expect: {meant: [{product: Atomic Office Clock}]}}
      - {user: "Before I go, pull up the three-dial one again so I can show my manager.", intent: select, expect: {meant: [{product: Meridian World Clock}]}}
