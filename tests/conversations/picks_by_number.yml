# Ranges, times and pointers, and words that only look like them.
domain: domains/picks.yml
inns: &inns
  bot:
    create:
      - {name: Harbour View, city: Vigo, price: 95, year: 1987, nights: 3, about: Small rooms facing the marina. Bicycles for hire. No pets.}
      - {name: Salt & Stone, city: Lugo, price: 210, year: 2015, nights: 7, about: A converted mill with a sauna and a heated pool. Pets are welcome.}
      - {name: The Three Magpies, city: Ourense, price: 48, year: 2004, nights: 5, about: 'Hostel beside the cathedral, with bunk beds and free parking.'}
trains: &trains
  bot:
    create:
      - {time: '6:45am', price: '$1,200', date: '2027-03-20', duration: 2h 10m}
      - {time: '1:15 PM', price: $950.50, date: '2027-03-02', duration: 55 min}
      - {time: '19:30', price: $1.1k, date: '2027-04-09', duration: 1h 30m}
the_third_one: &the_third_one {user: the third one, intent: select}
conversations:
  # Ranges.
  - name: 'ranges: the one under 50'
    turns: [*inns, {user: the one under 50, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the one over 200 euros'
    turns: [*inns, {user: the one over 200 euros, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: less than $60'
    turns: [*inns, {user: less than $60, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the one that costs more than 100'
    turns: [*inns, {user: the one that costs more than 100, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: between 90 and 100'
    turns: [*inns, {user: between 90 and 100, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: the 90-100 one'
    turns: [*inns, {user: the 90-100 one, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: at least 6 nights'
    turns: [*inns, {user: at least 6 nights, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: no more than 3 nights'
    turns: [*inns, {user: no more than 3 nights, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: 6 nights or more'
    turns: [*inns, {user: 6 nights or more, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: the longest one under 100'
    turns: [*inns, {user: the longest one under 100, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the newest under 100'
    turns: [*inns, {user: the newest under 100, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the cheapest over fifty'
    turns: [*inns, {user: the cheapest over fifty, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: under two hundred'
    turns: [*inns, {user: under two hundred, intent: select, expect: {status: ambiguous}}]
  - name: 'ranges: under 20'
    turns: [*inns, {user: under 20, intent: select, expect: {status: no_match}}]
  - name: 'ranges: built before 2000'
    turns: [*inns, {user: built before 2000, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: the one from after 2010'
    turns: [*inns, {user: the one from after 2010, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: the one from the eighties'
    turns: [*inns, {user: the one from the eighties, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: the one from the 2010s'
    turns: [*inns, {user: the one from the 2010s, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: the 80''s one'
    turns: [*inns, {user: the 80's one, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: cheaper than 60'
    turns: [*inns, {user: cheaper than 60, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: around 200'
    turns: [*inns, {user: around 200, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: the 48 euro one'
    turns: [*inns, {user: the 48 euro one, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the one for 95'
    turns: [*inns, {user: the one for 95, intent: select, expect: {current: 1, status: matched}}]
  - name: 'ranges: the 7 night one'
    turns: [*inns, {user: the 7 night one, intent: select, expect: {current: 2, status: matched}}]
  - name: 'ranges: the one from 2004'
    turns: [*inns, {user: the one from 2004, intent: select, expect: {current: 3, status: matched}}]
  - name: 'ranges: the one from the 1980s'
    turns: [*inns, {user: the one from the 1980s, intent: select, entities: {year: 1980}, expect: {current: 1, status: matched}}]
  - name: 'ranges: the one under 50 (2)'
    turns: [*inns, {user: the one under 50, intent: select, entities: {number: 50}, expect: {current: 3, status: matched, meant: [{guests: null}]}}]
  - name: 'ranges: the one over 100'
    turns: [*inns, {user: the one over 100, intent: select, entities: [{entity: price, value: {from: 100, to: null}, start: 8, end: 16}], expect: {current: 2, status: matched}}]
  - name: 'ranges: the one under 50 for Friday'
    turns: [*inns, {user: the one under 50 for Friday, intent: select, entities: {price: 50, date: Friday}, expect: {current: 3, status: matched}}]
  - name: 'ranges: the one from 2005'
    turns: [*inns, {user: the one from 2005, intent: select, entities: {year: 2005}, expect: {status: no_match}}]
  - name: 'ranges: under 2 miles from town'
    turns: [*inns, {user: under 2 miles from town, intent: select, expect: {status: ambiguous}}]
  # Times.
  - name: 'times: the 6:45'
    turns: [*trains, {user: 'the 6:45', intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: 1.15pm please'
    turns: [*trains, {user: 1.15pm please, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the 7:30 one'
    turns: [*trains, {user: 'the 7:30 one', intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: 7.30 p.m.'
    turns: [*trains, {user: 7.30 p.m., intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: 13:15'
    turns: [*trains, {user: '13:15', intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the one before noon'
    turns: [*trains, {user: the one before noon, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: after 6pm'
    turns: [*trains, {user: after 6pm, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: after 5'
    turns: [*trains, {user: after 5, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: between 1 and 2pm'
    turns: [*trains, {user: between 1 and 2pm, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the morning one'
    turns: [*trains, {user: the morning one, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: in the evening'
    turns: [*trains, {user: in the evening, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: the earliest after 10am'
    turns: [*trains, {user: the earliest after 10am, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the latest'
    turns: [*trains, {user: the latest, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: the cheapest'
    turns: [*trains, {user: the cheapest, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the dearest'
    turns: [*trains, {user: the dearest, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: the quickest'
    turns: [*trains, {user: the quickest, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: under an hour'
    turns: [*trains, {user: under an hour, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: over 2 hours'
    turns: [*trains, {user: over 2 hours, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: under $1,000'
    turns: [*trains, {user: 'under $1,000', intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the 20th'
    turns: [*trains, {user: the 20th, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: the one on the 2nd'
    turns: [*trains, {user: the one on the 2nd, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: March 20th'
    turns: [*trains, {user: March 20th, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: the 9th of April'
    turns: [*trains, {user: the 9th of April, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: the one in April'
    turns: [*trains, {user: the one in April, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: after March 25'
    turns: [*trains, {user: after March 25, intent: select, expect: {current: 3, status: matched}}]
  - name: 'times: not the 20th or the 9th'
    turns: [*trains, {user: not the 20th or the 9th, intent: select, expect: {current: 2, status: matched}}]
  - name: 'times: the Saturday one'
    turns: [*trains, {user: the Saturday one, intent: select, expect: {current: 1, status: matched}}]
  - name: 'times: the 6pm one'
    turns: [*trains, {user: the 6pm one, intent: select, expect: {status: ambiguous}}]
  - name: 'times: the 20th (2)'
    turns: [*trains, {user: the 20th, intent: select, entities: {date: '2027-03-20T00:00:00.000+01:00'}, expect: {current: 1, status: matched}}]
  - name: 'times: at 7:30 pm'
    turns: [*trains, {user: 'at 7:30 pm', intent: select, entities: {time: '2027-01-01T19:30:00.000+01:00'}, expect: {current: 3, status: matched}}]
  - name: 'times: after 6pm (2)'
    turns: [*trains, {user: after 6pm, intent: select, entities: [{entity: time, value: {from: '2027-01-01T18:00:00.000+01:00', to: null}, start: 0, end: 9}], expect: {current: 3, status: matched}}]
  - name: 'times: this afternoon'
    turns: [*trains, {user: this afternoon, intent: select, entities: [{entity: time, value: {from: '2027-01-01T12:00:00.000+01:00', to: '2027-01-01T19:00:00.000+01:00'}, start: 0, end: 14}], expect: {current: 2, status: matched}}]
  - name: 'times: 1100 dollars'
    turns: [*trains, {user: 1100 dollars, intent: select, entities: {price: 1100}, expect: {current: 3, status: matched}}]
  # Pointers.
  - name: 'pointers: 2'
    turns: [*inns, {user: '2', intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: 3.'
    turns: [*inns, {user: '3.', intent: select, expect: {current: 3, status: matched}}]
  - name: 'pointers: 2 please'
    turns: [*inns, {user: 2 please, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: two'
    turns: [*inns, {user: two, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: 4'
    turns: [*inns, {user: '4', intent: select, expect: {status: no_match}}]
  - name: 'pointers: 5'
    turns: [*inns, {user: '5', intent: select, expect: {status: no_match}}]
  - name: 'pointers: five'
    turns: [*inns, {user: five, intent: select, expect: {status: no_match}}]
  - name: 'pointers: option 7'
    turns: [*inns, {user: option 7, intent: select, expect: {status: no_match}}]
  - name: 'pointers: option two'
    turns: [*inns, {user: option two, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: number 3'
    turns: [*inns, {user: number 3, intent: select, expect: {current: 3, status: matched}}]
  - name: 'pointers: no. 2'
    turns: [*inns, {user: no. 2, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: #2'
    turns: [*inns, {user: '#2', intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: 1 and 3'
    turns: [*inns, {user: 1 and 3, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'pointers: whats the diff between 1 and 2'
    turns: [*inns, {user: whats the diff between 1 and 2, intent: ask_about, expect: {refs: [1, 2]}}]
  - name: 'pointers: 1 vs 3'
    turns: [*inns, {user: 1 vs 3, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'pointers: compare 1 and 2'
    turns: [*inns, {user: compare 1 and 2, intent: ask_about, expect: {refs: [1, 2]}}]
  - name: 'pointers: how much is 2?'
    turns: [*inns, {user: 'how much is 2?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'pointers: I''ll go with 3'
    turns: [*inns, {user: I'll go with 3, intent: select, expect: {current: 3, status: matched}}]
  - name: 'pointers: the one in the middle'
    turns: [*inns, {user: the one in the middle, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: how much do they cost?'
    turns: [*inns, {user: 'how much do they cost?', intent: ask_about, expect: {refs: [1, 2, 3]}}]
  - name: 'pointers: 2 (2)'
    turns: [*inns, {user: '2', intent: select, entities: {number: 2}, expect: {current: 2, status: matched, meant: [{guests: null}]}}]
  - name: 'pointers: number two'
    turns: [*inns, {user: number two, intent: select, entities: [{entity: number, value: 2, start: 7, end: 10}], expect: {current: 2, status: matched, meant: [{guests: null}]}}]
  - name: 'pointers: the first two'
    turns: [*inns, {user: the first two, intent: ask_about, entities: [{entity: number, value: 2, start: 10, end: 13}], expect: {refs: [1, 2]}}]
  - name: 'pointers: the second one'
    turns: [*inns, {user: the second one, intent: select, entities: [{entity: date, value: '2027-01-02T00:00:00.000+01:00', start: 0, end: 10}], expect: {current: 2, status: matched}}]
  - name: 'pointers: the second one (2)'
    turns: [*inns, {user: the second one, intent: select, entities: {ORDINAL: second, CARDINAL: one}, expect: {current: 2, status: matched}}]
  - name: 'pointers: the sauna one'
    turns: [*inns, {user: the sauna one, intent: select, entities: [{entity: number, value: 1, start: 10, end: 13}], expect: {current: 2, status: matched, meant: [{guests: null}]}}]
  - name: 'pointers: the last one'
    turns: [*inns, {user: the last one, intent: select, entities: {DATE: last}, expect: {current: 3, status: matched}}]
  - name: 'pointers: the second may be better'
    turns: [*inns, {user: the second may be better, intent: select, expect: {current: 2, status: matched}}]
  - name: 'pointers: the third in Vigo'
    turns: [*inns, {user: the third in Vigo, intent: select, entities: {city: Vigo}, expect: {status: ambiguous}}]
  - name: 'pointers: the ninth in Vigo'
    turns: [*inns, {user: the ninth in Vigo, intent: select, entities: {city: Vigo}, expect: {status: no_match}}]
  - name: 'pointers: the first in Lugo'
    turns: [*inns, {user: the first in Lugo, intent: select, entities: {city: Lugo}, expect: {current: 2, status: matched}}]
  - name: 'pointers: we know Lugo, show me the first'
    turns: [*inns, {user: 'we know Lugo, show me the first', intent: select, entities: {city: Lugo}, expect: {status: ambiguous}}]
  - name: 'pointers: the 25th one'
    turns: [*inns, {user: the 25th one, intent: select, expect: {status: no_match}}]
  - name: 'pointers: go for the 2nd'
    turns: [*inns, {user: go for the 2nd, intent: select, expect: {current: 2, status: matched}}]
  # Look-alikes.
  - name: 'look-alikes: how much will that set me back?'
    turns: [*inns, *the_third_one, {user: 'how much will that set me back?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: book it on March 2nd'
    turns: [*inns, *the_third_one, {user: book it on March 2nd, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: book it for the 2nd of May'
    turns: [*inns, *the_third_one, {user: book it for the 2nd of May, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: book it for the 1st'
    turns: [*inns, *the_third_one, {user: book it for the 1st, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: we arrive on the 2nd'
    turns: [*inns, *the_third_one, {user: we arrive on the 2nd, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: make a reservation for the 7th'
    turns: [*inns, *the_third_one, {user: make a reservation for the 7th, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: the first person to arrive pays'
    turns: [*inns, *the_third_one, {user: the first person to arrive pays, intent: select, expect: {current: 3, status: matched}}]
  - name: 'look-alikes: is it free last Friday in June?'
    turns: [*inns, *the_third_one, {user: 'is it free last Friday in June?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: can I see it first?'
    turns: [*inns, *the_third_one, {user: 'can I see it first?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: first I need the price'
    turns: [*inns, *the_third_one, {user: first I need the price, intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: can I get my deposit back?'
    turns: [*inns, *the_third_one, {user: 'can I get my deposit back?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: how long does breakfast last?'
    turns: [*inns, *the_third_one, {user: 'how long does breakfast last?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: is it free in the first week of May?'
    turns: [*inns, *the_third_one, {user: 'is it free in the first week of May?', intent: ask_about, expect: {refs: [3]}}]
  - name: 'look-alikes: book it for 2'
    turns: [*inns, *the_third_one, {user: book it for 2, intent: select, expect: {current: 3, status: matched}}]
