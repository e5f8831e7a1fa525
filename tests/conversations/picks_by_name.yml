# Offers that the NLU has never seen, picked by their names.
domain: domains/picks.yml
inns: &inns
  bot:
    create:
      - {name: Harbour View, city: Vigo, price: 95, year: 1987, nights: 3, about: Small rooms facing the marina. Bicycles for hire. No pets.}
      - {name: Salt & Stone, city: Lugo, price: 210, year: 2015, nights: 7, about: A converted mill with a sauna and a heated pool. Pets are welcome.}
      - {name: The Three Magpies, city: Ourense, price: 48, year: 2004, nights: 5, about: 'Hostel beside the cathedral, with bunk beds and free parking.'}
songs: &songs
  bot:
    create:
      - {name: After}
      - {name: Last Resort}
      - {name: Don't Stop}
      - {name: Studio 54}
      - {name: Rocky II}
      - {name: Mr. Brightside}
      - {name: '1979'}
phones: &phones
  bot:
    create:
      - {name: Nova 12, brand: Kestrel, price: 400, colour: red, waterproof: false}
      - {name: Nova 12 Pro, brand: Kestrel, price: 700, colour: blue, waterproof: true}
      - {name: Pebble, brand: Osprey, price: 250, colour: green, waterproof: false}
conversations:
  # Names.
  - name: 'names: Harbour View please'
    turns: [*inns, {user: Harbour View please, intent: select, expect: {current: 1, status: matched}}]
  - name: 'names: i''ll take harbor view'
    turns: [*inns, {user: i'll take harbor view, intent: select, expect: {current: 1, status: matched}}]
  - name: 'names: salt and stone'
    turns: [*inns, {user: salt and stone, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: Salt&Stone looks lovely'
    turns: [*inns, {user: Salt&Stone looks lovely, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: saltnstone'
    turns: [*inns, {user: saltnstone, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: the 3 magpies'
    turns: [*inns, {user: the 3 magpies, intent: select, expect: {current: 3, status: matched}}]
  - name: 'names: three magpies it is'
    turns: [*inns, {user: three magpies it is, intent: select, expect: {current: 3, status: matched}}]
  - name: 'names: what does the magpie cost?'
    turns: [*inns, {user: 'what does the magpie cost?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'names: HARBOURVIEW'
    turns: [*inns, {user: HARBOURVIEW, intent: select, expect: {current: 1, status: matched}}]
  - name: 'names: the three magpeis'
    turns: [*inns, {user: the three magpeis, intent: select, expect: {current: 3, status: matched}}]
  - name: 'names: teh thre magpeis'
    turns: [*inns, {user: teh thre magpeis, intent: select, expect: {current: 3, status: matched}}]
  - name: 'names: harbour veiw'
    turns: [*inns, {user: harbour veiw, intent: select, expect: {current: 1, status: matched}}]
  - name: 'names: har bour view'
    turns: [*inns, {user: har bour view, intent: select, expect: {current: 1, status: matched}}]
  - name: 'names: is Salt and Stone available?'
    turns: [*inns, {user: 'is Salt and Stone available?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'names: does harbour view have a pool?'
    turns: [*inns, {user: 'does harbour view have a pool?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'names: what''s Harbour View''s price'
    turns: [*inns, {user: what's Harbour View's price, intent: ask_about, expect: {refs: [1]}}]
  - name: 'names: the Lugo one'
    turns: [*inns, {user: the Lugo one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: the one in ourense'
    turns: [*inns, {user: the one in ourense, intent: select, expect: {current: 3, status: matched}}]
  - name: 'names: the Ocean View'
    turns: [*inns, {user: the Ocean View, intent: select, expect: {status: ambiguous}}]
  - name: 'names: the Ritz'
    turns: [*inns, {user: the Ritz, intent: select, expect: {status: ambiguous}}]
  - name: 'names: the one after Harbour View'
    turns: [*inns, {user: the one after Harbour View, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: the one before Magpies'
    turns: [*inns, {user: the one before Magpies, intent: select, expect: {current: 2, status: matched}}]
  - name: 'names: book it'
    turns: [*inns, {user: book it, intent: select, expect: {status: ambiguous}}]
  # Several names.
  - name: 'several names: compare Harbour View and Magpies'
    turns: [*inns, {user: compare Harbour View and Magpies, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'several names: magpies vs harbour'
    turns: [*inns, {user: magpies vs harbour, intent: ask_about, expect: {refs: [3, 1]}}]
  - name: 'several names: compare Harbour View with Salt & Stone'
    turns: [*inns, {user: compare Harbour View with Salt & Stone, intent: ask_about, expect: {refs: [1, 2]}}]
  - name: 'several names: harbour, salt and stone and the magpies'
    turns: [*inns, {user: 'harbour, salt and stone and the magpies', intent: ask_about, expect: {refs: [1, 2, 3]}}]
  - name: 'several names: is Harbour View cheaper than Salt & Stone?'
    turns: [*inns, {user: 'is Harbour View cheaper than Salt & Stone?', intent: ask_about, expect: {refs: [1, 2]}}]
  - name: 'several names: which is cheaper, Harbour View or Magpies?'
    turns: [*inns, {user: 'which is cheaper, Harbour View or Magpies?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'several names: the cheaper of Harbour View and Salt & Stone'
    turns: [*inns, {user: the cheaper of Harbour View and Salt & Stone, intent: select, expect: {current: 1, status: matched}}]
  - name: 'several names: compare Magpies and the first one'
    turns: [*inns, {user: compare Magpies and the first one, intent: ask_about, expect: {refs: [3, 1]}}]
  - name: 'several names: compare the second with Magpies'
    turns: [*inns, {user: compare the second with Magpies, intent: ask_about, expect: {refs: [2, 3]}}]
  - name: 'several names: compare Harbour View with the cheapest'
    turns: [*inns, {user: compare Harbour View with the cheapest, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'several names: is Harbour View the cheapest?'
    turns: [*inns, {user: 'is Harbour View the cheapest?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'several names: Harbour View, no wait, Magpies'
    turns: [*inns, {user: 'Harbour View, no wait, Magpies', intent: select, expect: {current: 3, status: matched}}]
  - name: 'several names: Harbour View or Magpies'
    turns: [*inns, {user: Harbour View or Magpies, intent: select, expect: {status: ambiguous}}]
  - name: 'several names: Magpies is better than Harbour View'
    turns: [*inns, {user: Magpies is better than Harbour View, intent: select, expect: {current: 3, status: matched}}]
  - name: 'several names: the second one, Salt & Stone'
    turns: [*inns, {user: 'the second one, Salt & Stone', intent: select, expect: {current: 2, status: matched}}]
  - name: 'several names: the first one, Salt & Stone'
    turns: [*inns, {user: 'the first one, Salt & Stone', intent: select, expect: {status: ambiguous}}]
  - name: 'several names: is salt and stone cheaper than magpies'
    turns: [*inns, {user: is salt and stone cheaper than magpies, intent: ask_about, expect: {refs: [2, 3]}}]
  - name: 'several names: how is harbour different from magpies'
    turns: [*inns, {user: how is harbour different from magpies, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'several names: harbour too crowded, magpies it is'
    turns: [*inns, {user: 'harbour too crowded, magpies it is', intent: select, expect: {current: 3, status: matched}}]
  - name: 'several names: I like Magpies too'
    turns: [*inns, {user: I like Magpies too, intent: select, expect: {current: 3, status: matched}}]
  - name: 'several names: compare Vigo and Lugo'
    turns: [*inns, {user: compare Vigo and Lugo, intent: ask_about, expect: {refs: [1, 2]}}]
  # Names under a wish.
  - name: 'names under a wish: Harbour View'
    turns: [*inns, {user: Harbour View, intent: inform, expect: {current: 1, status: matched}}]
  - name: 'names under a wish: I''d like salt and stone'
    turns: [*inns, {user: I'd like salt and stone, intent: inform, expect: {current: 2, status: matched}}]
  - name: 'names under a wish: magpies'
    turns: [*inns, {user: magpies, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'names under a wish: magpies looks decent'
    turns: [*inns, {user: magpies looks decent, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'names under a wish: Harbour View for 2'
    turns: [*inns, {user: Harbour View for 2, intent: inform, entities: {number: 2}, expect: {current: 1, status: matched}}]
  - name: 'names under a wish: something with a view'
    turns: [*inns, {user: something with a view, intent: inform, expect: {current: 0}}]
  - name: 'names under a wish: a stone cottage would be nice'
    turns: [*inns, {user: a stone cottage would be nice, intent: inform, expect: {current: 0}}]
  - name: 'names under a wish: hello from Lugo'
    turns: [*inns, {user: hello from Lugo, intent: inform, expect: {current: 0}}]
  - name: 'names under a wish: not Harbour View'
    turns: [*inns, {user: not Harbour View, intent: inform, expect: {current: 0}}]
  - name: 'names under a wish: I want a sauna'
    turns: [*inns, {user: I want a sauna, intent: inform, expect: {current: 0}}]
  - name: 'names under a wish: Harbour View (2)'
    turns: [*inns, {user: Harbour View, intent: search, expect: {current: 0}}]
  # Odd names.
  - name: 'odd names: After'
    turns: [*songs, {user: After, intent: select, expect: {current: 1, status: matched}}]
  - name: 'odd names: I''ll take After'
    turns: [*songs, {user: I'll take After, intent: select, expect: {current: 1, status: matched}}]
  - name: 'odd names: after please'
    turns: [*songs, {user: after please, intent: select, expect: {current: 1, status: matched}}]
  - name: 'odd names: Last Resort'
    turns: [*songs, {user: Last Resort, intent: select, expect: {current: 2, status: matched}}]
  - name: 'odd names: play last resort after lunch'
    turns: [*songs, {user: play last resort after lunch, intent: select, expect: {current: 2, status: matched}}]
  - name: 'odd names: the last one'
    turns: [*songs, {user: the last one, intent: select, expect: {current: 7, status: matched}}]
  - name: 'odd names: 1979'
    turns: [*songs, {user: '1979', intent: inform, expect: {current: 7, status: matched}}]
  - name: 'odd names: dont stop'
    turns: [*songs, {user: dont stop, intent: select, expect: {current: 3, status: matched}}]
  - name: 'odd names: Don''t Stop please'
    turns: [*songs, {user: Don't Stop please, intent: select, expect: {current: 3, status: matched}}]
  - name: 'odd names: studio fifty four'
    turns: [*songs, {user: studio fifty four, intent: select, expect: {current: 4, status: matched}}]
  - name: 'odd names: studio 55'
    turns: [*songs, {user: studio 55, intent: select, expect: {status: ambiguous}}]
  - name: 'odd names: studio 54'
    turns: [*songs, {user: studio 54, intent: select, entities: {number: 54}, expect: {current: 4, status: matched, meant: [{guests: null}]}}]
  - name: 'odd names: Rocky 2'
    turns: [*songs, {user: Rocky 2, intent: inform, entities: {number: 2}, expect: {current: 5, status: matched, meant: [{guests: null}]}}]
  - name: 'odd names: rocky 2'
    turns: [*songs, {user: rocky 2, intent: select, expect: {current: 5, status: matched}}]
  - name: 'odd names: rocky two'
    turns: [*songs, {user: rocky two, intent: select, expect: {current: 5, status: matched}}]
  - name: 'odd names: number 54'
    turns: [*songs, {user: number 54, intent: select, expect: {current: 4, status: matched}}]
  - name: 'odd names: number 55'
    turns: [*songs, {user: number 55, intent: select, expect: {status: no_match}}]
  - name: 'odd names: mr brightside'
    turns: [*songs, {user: mr brightside, intent: select, expect: {current: 6, status: matched}}]
  - name: 'odd names: Mr. Brightside, not After'
    turns: [*songs, {user: 'Mr. Brightside, not After', intent: select, expect: {current: 6, status: matched}}]
  - name: 'odd names: book it after lunch'
    turns: [*songs, {user: book it after lunch, intent: select, expect: {status: ambiguous}}]
  - name: 'odd names: /select{"note": "Last Resort"}'
    turns: [*songs, {user: '/select{"note": "Last Resort"}', intent: select, expect: {status: ambiguous}}]
  # Models.
  - name: 'models: the nova 12'
    turns: [*phones, {user: the nova 12, intent: select, expect: {current: 1, status: matched}}]
  - name: 'models: nova 12 pro'
    turns: [*phones, {user: nova 12 pro, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models: the pro'
    turns: [*phones, {user: the pro, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models: the Nova'
    turns: [*phones, {user: the Nova, intent: select, expect: {status: ambiguous}}]
  - name: 'models: the blue nova'
    turns: [*phones, {user: the blue nova, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models: the cheaper Kestrel'
    turns: [*phones, {user: the cheaper Kestrel, intent: select, expect: {current: 1, status: matched}}]
  - name: 'models: the Osprey'
    turns: [*phones, {user: the Osprey, intent: select, expect: {current: 3, status: matched}}]
  - name: 'models: the red one'
    turns: [*phones, {user: the red one, intent: select, expect: {current: 1, status: matched}}]
  - name: 'models: green please'
    turns: [*phones, {user: green please, intent: select, expect: {current: 3, status: matched}}]
  - name: 'models: the waterproof one'
    turns: [*phones, {user: the waterproof one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models: the second Kestrel'
    turns: [*phones, {user: the second Kestrel, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models: nova 13'
    turns: [*phones, {user: nova 13, intent: select, expect: {status: ambiguous}}]
  - name: 'models: the Kestrel that isn''t waterproof'
    turns: [*phones, {user: the Kestrel that isn't waterproof, intent: select, expect: {current: 1, status: matched}}]
  # Earlier lists.
  - name: 'earlier lists: go back to the Pebble'
    turns: [*phones, *inns, {user: go back to the Pebble, intent: select, expect: {current: 3, status: matched}}]
  - name: 'earlier lists: how much was the nova 12 pro?'
    turns: [*phones, *inns, {user: 'how much was the nova 12 pro?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'earlier lists: the cheapest of everything so far'
    turns: [*phones, *inns, {user: the cheapest of everything so far, intent: ask_about, expect: {refs: [6]}}]
  - name: 'earlier lists: the dearest overall'
    turns: [*phones, *inns, {user: the dearest overall, intent: ask_about, expect: {refs: [2]}}]
  - name: 'earlier lists: the second from the first list'
    turns: [*phones, *inns, {user: the second from the first list, intent: select, expect: {current: 2, status: matched}}]
  - name: 'earlier lists: the cheapest in the previous list'
    turns: [*phones, *inns, {user: the cheapest in the previous list, intent: select, expect: {current: 3, status: matched}}]
  - name: 'earlier lists: the first list'
    turns: [*phones, *inns, {user: the first list, intent: select, expect: {status: ambiguous}}]
  - name: 'earlier lists: the second one'
    turns: [*phones, *inns, {user: the second one, intent: select, expect: {current: 5, status: matched}}]
  - name: 'earlier lists: the waterproof one'
    turns: [*phones, *inns, {user: the waterproof one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'earlier lists: the first of the third list'
    turns: [*phones, *inns, {user: the first of the third list, intent: select, expect: {status: no_match}}]
