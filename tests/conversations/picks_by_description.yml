# Descriptions, and what is only said about "it".
domain: domains/picks.yml
inns: &inns
  bot:
    create:
      - &harbour {name: Harbour View, city: Vigo, price: 95, year: 1987, nights: 3, about: Small rooms facing the marina. Bicycles for hire. No pets.}
      - &salt {name: Salt & Stone, city: Lugo, price: 210, year: 2015, nights: 7, about: A converted mill with a sauna and a heated pool. Pets are welcome.}
      - &magpies {name: The Three Magpies, city: Ourense, price: 48, year: 2004, nights: 5, about: 'Hostel beside the cathedral, with bunk beds and free parking.'}
the_first_one: &the_first_one {user: the first one, intent: select}
phones: &phones
  bot:
    create:
      - {name: Nova 12, brand: Kestrel, price: 400, colour: red, waterproof: false}
      - {name: Nova 12 Pro, brand: Kestrel, price: 700, colour: blue, waterproof: true}
      - {name: Pebble, brand: Osprey, price: 250, colour: green, waterproof: false}
the_first_one_for_friday: &the_first_one_for_friday {user: the first one for Friday, intent: select, entities: {date: Friday}}
the_second_one: &the_second_one {user: the second one, intent: select}
book_it: &book_it {user: book it, intent: select}
conversations:
  # Descriptions.
  - name: 'descriptions: the one with the sauna'
    turns: [*inns, {user: the one with the sauna, intent: select, expect: {current: 2, status: matched}}]
  - name: 'descriptions: the hostel'
    turns: [*inns, {user: the hostel, intent: select, expect: {current: 3, status: matched}}]
  - name: 'descriptions: the one by the cathedrall'
    turns: [*inns, {user: the one by the cathedrall, intent: select, expect: {current: 3, status: matched}}]
  - name: 'descriptions: where I can hire a bicycle'
    turns: [*inns, {user: where I can hire a bicycle, intent: select, expect: {current: 1, status: matched}}]
  - name: 'descriptions: which one has parking?'
    turns: [*inns, {user: 'which one has parking?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'descriptions: the one that allows pets'
    turns: [*inns, {user: the one that allows pets, intent: select, expect: {current: 2, status: matched}}]
  - name: 'descriptions: the one with no pets'
    turns: [*inns, {user: the one with no pets, intent: select, expect: {current: 1, status: matched}}]
  - name: 'descriptions: how much is the old mill'
    turns: [*inns, {user: how much is the old mill, intent: ask_about, expect: {refs: [2]}}]
  - name: 'descriptions: the cheapest one with a pool'
    turns: [*inns, {user: the cheapest one with a pool, intent: select, expect: {current: 2, status: matched}}]
  - name: 'descriptions: is the cheapest one near the marina?'
    turns: [*inns, {user: 'is the cheapest one near the marina?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'descriptions: does the cheapest have a pool?'
    turns: [*inns, {user: 'does the cheapest have a pool?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'descriptions: does the first one have a sauna?'
    turns: [*inns, {user: 'does the first one have a sauna?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'descriptions: does the one with the sauna have parking?'
    turns: [*inns, {user: 'does the one with the sauna have parking?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'descriptions: the second one, we have bicycles'
    turns: [*inns, {user: 'the second one, we have bicycles', intent: select, expect: {current: 2, status: matched}}]
  - name: 'descriptions: the first one with a sauna'
    turns: [*inns, {user: the first one with a sauna, intent: select, expect: {status: ambiguous}}]
  - name: 'descriptions: the one with a helipad'
    turns: [*inns, {user: the one with a helipad, intent: select, expect: {status: ambiguous}}]
  - name: 'descriptions: does it have a sauna?'
    turns: [*inns, {user: 'does it have a sauna?', intent: ask_about, expect: {status: ambiguous}}]
  - name: 'descriptions: great, my nephew collects stamps, coins, postcards and old bicycles'
    turns: [*inns, {user: 'great, my nephew collects stamps, coins, postcards and old bicycles', intent: select, expect: {status: ambiguous}}]
  - name: 'descriptions: do you have one with a sauna?'
    turns: [*inns, {user: 'do you have one with a sauna?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'descriptions: which of them has a sauna?'
    turns: [*inns, {user: 'which of them has a sauna?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'descriptions: which ones are under 100?'
    turns: [*inns, {user: 'which ones are under 100?', intent: ask_about, expect: {refs: [1, 3]}}]
  # About it.
  - name: 'about it: does it have a sauna?'
    turns: [*inns, *the_first_one, {user: 'does it have a sauna?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: is there parking?'
    turns: [*inns, *the_first_one, {user: 'is there parking?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: is the pool heated?'
    turns: [*inns, *the_first_one, {user: 'is the pool heated?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: how far is the cathedral?'
    turns: [*inns, *the_first_one, {user: 'how far is the cathedral?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: any parking?'
    turns: [*inns, *the_first_one, {user: 'any parking?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: what about parking?'
    turns: [*inns, *the_first_one, {user: 'what about parking?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: do they take pets?'
    turns: [*inns, *the_first_one, {user: 'do they take pets?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: is it in Lugo?'
    turns: [*inns, *the_first_one, {user: 'is it in Lugo?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: is it in Lugo? (2)'
    turns: [*inns, *the_first_one, {user: 'is it in Lugo?', intent: ask_about, entities: {city: Lugo}, expect: {refs: [1]}}]
  - name: 'about it: is it under 50?'
    turns: [*inns, *the_first_one, {user: 'is it under 50?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'about it: is it under 50? (2)'
    turns: [*inns, *the_first_one, {user: 'is it under 50?', intent: ask_about, entities: {price: 50}, expect: {refs: [1]}}]
  - name: 'about it: book it, we love a sauna'
    turns: [*inns, *the_first_one, {user: 'book it, we love a sauna', intent: select, expect: {current: 1, status: matched}}]
  - name: 'about it: how much is the one with the sauna?'
    turns: [*inns, *the_first_one, {user: 'how much is the one with the sauna?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'about it: how much is it at Salt & Stone?'
    turns: [*inns, *the_first_one, {user: 'how much is it at Salt & Stone?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'about it: is it cheaper than the magpies?'
    turns: [*inns, *the_first_one, {user: 'is it cheaper than the magpies?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'about it: actually the hostel'
    turns: [*inns, *the_first_one, {user: actually the hostel, intent: select, expect: {current: 3, status: matched}}]
  - name: 'about it: the sauna one'
    turns: [*inns, *the_first_one, {user: the sauna one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'about it: what about Lugo?'
    turns: [*inns, *the_first_one, {user: 'what about Lugo?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'about it: what about the hostel?'
    turns: [*inns, *the_first_one, {user: 'what about the hostel?', intent: ask_about, expect: {status: ambiguous}}]
  - name: 'about it: how much is the hostel?'
    turns: [*inns, *the_first_one, {user: 'how much is the hostel?', intent: ask_about, expect: {status: ambiguous}}]
  - name: 'about it: the one with a helipad'
    turns: [*inns, *the_first_one, {user: the one with a helipad, intent: select, expect: {status: ambiguous}}]
  - name: 'about it: that''s the one I want'
    turns: [*inns, *the_first_one, {user: that's the one I want, intent: select, expect: {current: 1, status: matched}}]
  - name: 'about it: yes please'
    turns: [*inns, *the_first_one, {user: yes please, intent: select, expect: {current: 1, status: matched}}]
  - name: 'about it: that is too expensive for a hostel but ok'
    turns: [*inns, *the_first_one, {user: that is too expensive for a hostel but ok, intent: select, expect: {current: 1, status: matched}}]
  - name: 'about it: perfect, we will visit the cathedral on foot'
    turns: [*inns, *the_first_one, {user: 'perfect, we will visit the cathedral on foot', intent: select, expect: {status: ambiguous}}]
  - name: 'about it: can you book that for me?'
    turns: [*inns, *the_first_one, {user: 'can you book that for me?', intent: select, expect: {current: 1, status: matched}}]
  - name: 'about it: is the view good?'
    turns: [*inns, *the_first_one, {user: 'is the view good?', intent: ask_about, expect: {refs: [1]}}]
  # Models, one chosen.
  - name: 'models, one chosen: does it come in blue?'
    turns: [*phones, *the_first_one, {user: 'does it come in blue?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'models, one chosen: is it waterproof?'
    turns: [*phones, *the_first_one, {user: 'is it waterproof?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'models, one chosen: the blue one'
    turns: [*phones, *the_first_one, {user: the blue one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models, one chosen: blue please'
    turns: [*phones, *the_first_one, {user: blue please, intent: select, expect: {current: 2, status: matched}}]
  - name: 'models, one chosen: how much is the phone with the green case?'
    turns: [*phones, *the_first_one, {user: 'how much is the phone with the green case?', intent: ask_about, expect: {status: ambiguous}}]
  - name: 'models, one chosen: how much is the pro?'
    turns: [*phones, *the_first_one, {user: 'how much is the pro?', intent: ask_about, expect: {meant: [{name: Nova 12 Pro}]}}]
  # New values.
  - name: 'new values: book it for Friday'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: book it for Friday, intent: select, entities: {date: Friday}, expect: {current: 2, status: matched, meant: [{date: Friday}]}}]
  - name: 'new values: book it for Monday'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: book it for Monday, intent: select, entities: {date: Monday}, expect: {current: 2, status: matched, meant: [{date: Monday}]}}]
  - name: 'new values: great, for 4 people'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: 'great, for 4 people', intent: select, entities: {number: 4}, expect: {current: 2, status: matched, meant: [{guests: 4}]}}]
  - name: 'new values: Magpies for Friday'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: Magpies for Friday, intent: select, entities: {date: Friday}, expect: {current: 3, status: matched, meant: [{date: Friday}]}}]
  - name: 'new values: the hostel for 4'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: the hostel for 4, intent: select, entities: {number: 4}, expect: {current: 3, status: matched, meant: [{guests: 4}]}}]
  - name: 'new values: the cheapest for 4'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: the cheapest for 4, intent: select, entities: {number: 4}, expect: {current: 3, status: matched, meant: [{guests: 4}]}}]
  - name: 'new values: the Friday one'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: the Friday one, intent: select, entities: {date: Friday}, expect: {current: 1, status: matched, meant: [{date: Friday}]}}]
  - name: 'new values: the Monday one'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: the Monday one, intent: select, entities: {date: Monday}, expect: {status: no_match}}]
  - name: 'new values: is it free on Friday?'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: 'is it free on Friday?', intent: ask_about, entities: {date: Friday}, expect: {refs: [2]}}]
  - name: 'new values: Paris'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: Paris, intent: select, entities: {city: Paris}, expect: {status: no_match}}]
  - name: 'new values: Monday please'
    turns: [*inns, *the_first_one_for_friday, *the_second_one, {user: Monday please, intent: select, entities: {date: Monday}, expect: {current: 2, status: matched, meant: [{date: Monday}]}}]
  # Answers.
  - name: 'answers: the hostel'
    turns: [*inns, *book_it, {user: the hostel, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'answers: remove Magpies'
    turns: [*inns, *book_it, {user: remove Magpies, intent: remove, expect: {frames: [{}, *harbour, *salt]}}]
  - name: 'answers: how about Magpies'
    turns: [*inns, *book_it, {user: how about Magpies, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'answers: magpies'
    turns: [*inns, *book_it, {user: magpies, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'answers: 2'
    turns: [*inns, *book_it, {user: '2', intent: inform, expect: {current: 2, status: matched}}]
  - name: 'answers: the one with the sauna'
    turns: [*inns, *book_it, {user: the one with the sauna, intent: chat, expect: {current: 2, status: matched}}]
  - name: 'answers: under 50'
    turns: [*inns, *book_it, {user: under 50, intent: inform, expect: {current: 3, status: matched}}]
  - name: 'answers: not the hostel, not the mill'
    turns: [*inns, *book_it, {user: 'not the hostel, not the mill', intent: chat, expect: {current: 1, status: matched}}]
  - name: 'answers: the middle one'
    turns: [*inns, *book_it, {user: the middle one, intent: inform, expect: {current: 2, status: matched}}]
  - name: 'answers: harbor view'
    turns: [*inns, *book_it, {user: harbor view, intent: nlu_fallback, expect: {current: 1, status: matched}}]
  - name: 'answers: Lugo'
    turns: [*inns, *book_it, {user: Lugo, intent: inform, expect: {current: 2, status: matched}}]
  - name: 'answers: the cheaper one'
    turns: [*inns, *book_it, {user: the cheaper one, intent: inform, entities: [{entity: number, value: 1, start: 12, end: 15}], expect: {current: 3, status: matched}}]
  - name: 'answers: 3'
    turns: [*inns, *book_it, {user: '3', intent: inform, entities: {number: 3}, expect: {current: 3, status: matched}}]
  - name: 'answers: does Salt & Stone have a spa?'
    turns: [*inns, *book_it, {user: 'does Salt & Stone have a spa?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'answers: tell my aunt about pool safety rules'
    turns: [*inns, *book_it, {user: tell my aunt about pool safety rules, intent: chat, expect: {current: 0}}]
