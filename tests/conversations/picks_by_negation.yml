# Turning offers down, and removing them.
domain: domains/picks.yml
inns: &inns
  bot:
    create:
      - &harbour {name: Harbour View, city: Vigo, price: 95, year: 1987, nights: 3, about: Small rooms facing the marina. Bicycles for hire. No pets.}
      - &salt {name: Salt & Stone, city: Lugo, price: 210, year: 2015, nights: 7, about: A converted mill with a sauna and a heated pool. Pets are welcome.}
      - &magpies {name: The Three Magpies, city: Ourense, price: 48, year: 2004, nights: 5, about: 'Hostel beside the cathedral, with bunk beds and free parking.'}
two_inns: &two_inns
  bot:
    create:
      - {name: Harbour View, city: Vigo, price: 95, year: 1987, nights: 3, about: Small rooms facing the marina. Bicycles for hire. No pets.}
      - {name: Salt & Stone, city: Lugo, price: 210, year: 2015, nights: 7, about: A converted mill with a sauna and a heated pool. Pets are welcome.}
the_first_one: &the_first_one {user: the first one, intent: select}
conversations:
  # Negation.
  - name: 'negation: not Harbour View and not the hostel'
    turns: [*inns, {user: not Harbour View and not the hostel, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation: neither Vigo nor Lugo'
    turns: [*inns, {user: neither Vigo nor Lugo, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: Magpies, not Harbour View'
    turns: [*inns, {user: 'Magpies, not Harbour View', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: not Harbour View, Magpies'
    turns: [*inns, {user: 'not Harbour View, Magpies', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: I don''t want Harbour View I want Magpies'
    turns: [*inns, {user: I don't want Harbour View I want Magpies, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: anything but the hostel or the mill'
    turns: [*inns, {user: anything but the hostel or the mill, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation: I don''t want the sauna'
    turns: [*inns, {user: I don't want the sauna, intent: select, expect: {status: ambiguous}}]
  - name: 'negation: I won''t mind the hostel'
    turns: [*inns, {user: I won't mind the hostel, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: why not Salt & Stone'
    turns: [*inns, {user: why not Salt & Stone, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation: I don''t think I want the mill, give me Magpies'
    turns: [*inns, {user: 'I don''t think I want the mill, give me Magpies', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: i dont mind the sauna one'
    turns: [*inns, {user: i dont mind the sauna one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation: no, the hostel'
    turns: [*inns, {user: 'no, the hostel', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: no the hostel'
    turns: [*inns, {user: no the hostel, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: Harbour View is too expensive, take Magpies'
    turns: [*inns, {user: 'Harbour View is too expensive, take Magpies', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: Harbour View isn''t for me'
    turns: [*inns, {user: Harbour View isn't for me, intent: select, expect: {status: ambiguous}}]
  - name: 'negation: not the first or the second'
    turns: [*inns, {user: not the first or the second, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: not Vigo or Lugo'
    turns: [*inns, {user: not Vigo or Lugo, intent: select, entities: {city: [Vigo, Lugo]}, expect: {current: 3, status: matched}}]
  - name: 'negation: Lugo, not Vigo'
    turns: [*inns, {user: 'Lugo, not Vigo', intent: select, entities: {city: [Lugo, Vigo]}, expect: {current: 2, status: matched}}]
  - name: 'negation: I don''t want Vigo'
    turns: [*inns, {user: I don't want Vigo, intent: select, entities: {city: Vigo}, expect: {status: ambiguous}}]
  - name: 'negation: the cheapest that is not a hostel'
    turns: [*inns, {user: the cheapest that is not a hostel, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation: the cheapest, but not Magpies'
    turns: [*inns, {user: 'the cheapest, but not Magpies', intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation: not the one under 100'
    turns: [*inns, {user: not the one under 100, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation: isn''t Salt & Stone the dear one?'
    turns: [*inns, {user: 'isn''t Salt & Stone the dear one?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'negation: I don''t like Harbour View'
    turns: [*inns, {user: I don't like Harbour View, intent: ask_about, expect: {refs: [1]}}]
  - name: 'negation: Magpies instead of Harbour View'
    turns: [*inns, {user: Magpies instead of Harbour View, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negation: I can''t wait to see Salt & Stone'
    turns: [*inns, {user: I can't wait to see Salt & Stone, intent: select, expect: {current: 2, status: matched}}]
  # Negation of two.
  - name: 'negation of two: not the one that is older'
    turns: [*two_inns, {user: not the one that is older, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: not the cheaper one'
    turns: [*two_inns, {user: not the cheaper one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: I don''t want the sauna'
    turns: [*two_inns, {user: I don't want the sauna, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation of two: I didn''t mean the mill'
    turns: [*two_inns, {user: I didn't mean the mill, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation of two: the one without a pool'
    turns: [*two_inns, {user: the one without a pool, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation of two: the one that doesn''t have a sauna'
    turns: [*two_inns, {user: the one that doesn't have a sauna, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negation of two: not the one from the 80s'
    turns: [*two_inns, {user: not the one from the 80s, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: I don''t want the first one'
    turns: [*two_inns, {user: I don't want the first one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: the first is too expensive'
    turns: [*two_inns, {user: the first is too expensive, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: not the one with no pets'
    turns: [*two_inns, {user: not the one with no pets, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negation of two: not Vigo'
    turns: [*two_inns, {user: not Vigo, intent: select, entities: {city: Vigo}, expect: {current: 2, status: matched}}]
  # Removal.
  - name: 'removal: remove Magpies'
    turns: [*inns, *the_first_one, {user: remove Magpies, intent: remove, expect: {frames: [{}, *harbour, *salt]}}]
  - name: 'removal: I don''t want Salt & Stone'
    turns: [*inns, *the_first_one, {user: I don't want Salt & Stone, intent: remove, expect: {frames: [{}, *harbour, *magpies]}}]
  - name: 'removal: I don''t want the second one'
    turns: [*inns, *the_first_one, {user: I don't want the second one, intent: remove, expect: {frames: [{}, *harbour, *magpies]}}]
  - name: 'removal: drop the hostel'
    turns: [*inns, *the_first_one, {user: drop the hostel, intent: remove, expect: {frames: [{}, *harbour, *salt]}}]
  - name: 'removal: remove Magpies, not Harbour View'
    turns: [*inns, *the_first_one, {user: 'remove Magpies, not Harbour View', intent: remove, expect: {frames: [{}, *harbour, *salt]}}]
  - name: 'removal: remove Magpies and keep Harbour View'
    turns: [*inns, *the_first_one, {user: remove Magpies and keep Harbour View, intent: remove, expect: {frames: [{}, *harbour, *salt]}}]
  - name: 'removal: remove all except Magpies'
    turns: [*inns, *the_first_one, {user: remove all except Magpies, intent: remove, expect: {frames: [{}, *magpies]}}]
  - name: 'removal: remove Harbour View and Magpies'
    turns: [*inns, *the_first_one, {user: remove Harbour View and Magpies, intent: remove, expect: {frames: [{}, *salt]}}]
  - name: 'removal: don''t remove Magpies'
    turns: [*inns, *the_first_one, {user: don't remove Magpies, intent: remove, expect: {status: ambiguous}}]
  - name: 'removal: remove the Ritz'
    turns: [*inns, *the_first_one, {user: remove the Ritz, intent: remove, expect: {status: no_match}}]
  - name: 'removal: remove the ritz'
    turns: [*inns, *the_first_one, {user: remove the ritz, intent: remove, expect: {status: ambiguous}}]
  - name: 'removal: remove it, I hate hostels'
    turns: [*inns, *the_first_one, {user: 'remove it, I hate hostels', intent: remove, expect: {frames: [{}, *salt, *magpies]}}]
  - name: 'removal: remove it'
    turns: [*inns, *the_first_one, {user: remove it, intent: remove, expect: {frames: [{}, *salt, *magpies]}}]
  - name: 'removal: remove the first and the ninth'
    turns: [*inns, *the_first_one, {user: remove the first and the ninth, intent: remove, expect: {status: no_match}}]
  - name: 'removal: I don''t want Lugo'
    turns: [*inns, *the_first_one, {user: I don't want Lugo, intent: remove, entities: {city: Lugo}, expect: {frames: [{}, *harbour, *magpies]}}]
