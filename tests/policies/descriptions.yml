# Model-written and model-labelled. No description shares a telling word with its offer, whose number it is given.
vague:
  - sounds good
  - yes please, go ahead
  - I'll take it
  - whichever you recommend
  - great, book that for me
  - that would be lovely, thanks
  - hmm let me think
  - can you tell me more
  - I want to buy it now
  - the nice one
  - the one my sister told me about
  - perfect, that works for us
lists:
  - offers:
      - {name: Casa Verde, features: [pool, bar]}
      - {name: The Meridian, features: [gym, parking]}
      - {name: Hotel Aurora, features: [spa, pets allowed]}
    picks: {somewhere to swim: 1, where I can work out: 2, I'm bringing my dog: 3, I'd love a massage: 3,
            I need to leave my car somewhere: 2, where we can get cocktails: 1}
    neither: [the one with a golf course, near the airport, with free breakfast]
  - offers:
      - {name: Luigi's, kind: Italian}
      - {name: Sakura, kind: Japanese}
      - {name: El Toro, kind: Mexican}
      - {name: Taj, kind: Indian}
    picks: {I feel like sushi: 2, the pasta place: 1, tacos tonight: 3, I fancy a curry: 4, somewhere with pizza: 1}
    neither: [the one with a terrace, the one that stays open late]
  - offers:
      - {name: Aria 13, about: "Weighs 900 g, with 20 hours of battery", price: 900}
      - {name: Bolt X, about: "RTX graphics and a 240 Hz screen for gaming", price: 1500}
      - {name: Core Go, about: "Rugged and spill-proof, made for schoolchildren", price: 400}
    picks: {the lightweight one: 1, something to play Fortnite on: 2, one for my kid: 3, the one that lasts all day unplugged: 1,
            the tough one: 3}
    neither: [the silver one, the one with a warranty]
  - offers:
      - {name: Goa, kind: beach}
      - {name: Manali, kind: mountains}
      - {name: Jaisalmer, kind: desert}
    picks: {by the sea: 1, somewhere I can go hiking: 2, the one with camels and dunes: 3, I want to ski: 2, I want to surf: 1}
    neither: [the one with a direct flight]
  - offers:
      - {name: Night Shift, kind: horror}
      - {name: Two Left Feet, kind: comedy}
      - {name: Orbit, kind: science fiction}
      - {name: Paris Again, kind: romance}
    picks: {the scary one: 1, something funny: 2, the space movie: 3, the love story: 4, I want a laugh: 2}
    neither: [the one with subtitles, the short one]
  - offers:
      - {name: Dr Rao, kind: dermatologist}
      - {name: Dr Weber, kind: cardiologist}
      - {name: Dr Lin, kind: dentist}
    picks: {the skin doctor: 1, the heart specialist: 2, I have a toothache: 3, it's about a rash: 1}
    neither: [the one closest to my office]
  - offers:
      - {name: Corolla, kind: sedan, price: 40}
      - {name: Sienna, kind: minivan with seven seats, price: 70}
      - {name: Leaf, kind: electric hatchback, price: 45}
    picks: {the one that runs on a battery: 3, room for a big family: 2, the eco-friendly one: 3}
    neither: [the red one, the automatic]
  - offers:
      - {name: Parka, kind: insulated winter coat}
      - {name: Shell, kind: waterproof jacket}
      - {name: Blazer, kind: formal wool}
    picks: {the warm one: 1, something for the rain: 2, the one I could wear to a wedding: 3}
    neither: [the blue one]
