# The same kinds of pick with the Spanish word lists.
domain: domains/picks_in_spanish.yml
inns: &inns
  bot:
    create:
      - {name: Casa del Río, city: Vigo, price: 95 €, year: 1987, time: '9:15', about: Habitaciones pequeñas frente al puerto. No se admiten perros.}
      - {name: Sol y Sombra, city: Lugo, price: '1.210,50 €', year: 2015, time: '16:00', about: Un molino con sauna y piscina climatizada. Se admiten perros.}
      - {name: Las Tres Urracas, city: Ourense, price: '48,90 €', year: 2004, time: '21:30', about: 'Albergue junto a la catedral, con literas.'}
el_primero: &el_primero {user: el primero, intent: select}
conversations:
  # Nombres.
  - name: 'nombres: la casa del rio'
    turns: [*inns, {user: la casa del rio, intent: select, expect: {current: 1, status: matched}}]
  - name: 'nombres: sol & sombra por favor'
    turns: [*inns, {user: sol & sombra por favor, intent: select, expect: {current: 2, status: matched}}]
  - name: 'nombres: las 3 urracas'
    turns: [*inns, {user: las 3 urracas, intent: select, expect: {current: 3, status: matched}}]
  - name: 'nombres: me quedo con las uracas'
    turns: [*inns, {user: me quedo con las uracas, intent: select, expect: {current: 3, status: matched}}]
  - name: 'nombres: solysombra'
    turns: [*inns, {user: solysombra, intent: inform, expect: {current: 2, status: matched}}]
  - name: 'nombres: compara Casa del Río y Urracas'
    turns: [*inns, {user: compara Casa del Río y Urracas, intent: ask_about, expect: {refs: [1, 3]}}]
  - name: 'nombres: ¿cuánto cuesta Sol y Sombra?'
    turns: [*inns, {user: '¿cuánto cuesta Sol y Sombra?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'nombres: el de Lugo'
    turns: [*inns, {user: el de Lugo, intent: select, expect: {current: 2, status: matched}}]
  # Descripciones.
  - name: 'descripciones: el de la piscina'
    turns: [*inns, {user: el de la piscina, intent: select, expect: {current: 2, status: matched}}]
  - name: 'descripciones: el que tiene literas'
    turns: [*inns, {user: el que tiene literas, intent: select, expect: {current: 3, status: matched}}]
  - name: 'descripciones: el que admite perros'
    turns: [*inns, {user: el que admite perros, intent: select, expect: {current: 2, status: matched}}]
  - name: 'descripciones: el albergue'
    turns: [*inns, {user: el albergue, intent: select, expect: {current: 3, status: matched}}]
  - name: 'descripciones: el más barato con piscina'
    turns: [*inns, {user: el más barato con piscina, intent: select, expect: {current: 2, status: matched}}]
  # Negación.
  - name: 'negación: ni Vigo ni Lugo'
    turns: [*inns, {user: ni Vigo ni Lugo, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negación: Urracas, no Casa del Río'
    turns: [*inns, {user: 'Urracas, no Casa del Río', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negación: no quiero el albergue ni el molino'
    turns: [*inns, {user: no quiero el albergue ni el molino, intent: select, expect: {current: 1, status: matched}}]
  - name: 'negación: no me importaría el albergue'
    turns: [*inns, {user: no me importaría el albergue, intent: select, expect: {current: 3, status: matched}}]
  - name: 'negación: no, el albergue'
    turns: [*inns, {user: 'no, el albergue', intent: select, expect: {current: 3, status: matched}}]
  - name: 'negación: el albergue no, el molino'
    turns: [*inns, {user: 'el albergue no, el molino', intent: select, expect: {current: 2, status: matched}}]
  - name: 'negación: no el primero sino el segundo'
    turns: [*inns, {user: no el primero sino el segundo, intent: select, expect: {current: 2, status: matched}}]
  - name: 'negación: no me gusta el albergue'
    turns: [*inns, {user: no me gusta el albergue, intent: select, expect: {status: ambiguous}}]
  - name: 'negación: no la otra'
    turns: [*inns, {user: no la otra, intent: select, expect: {status: ambiguous}}]
  # Rangos.
  - name: 'rangos: el de menos de 50'
    turns: [*inns, {user: el de menos de 50, intent: select, expect: {current: 3, status: matched}}]
  - name: 'rangos: más de mil euros'
    turns: [*inns, {user: más de mil euros, intent: select, expect: {current: 2, status: matched}}]
  - name: 'rangos: entre 90 y 100'
    turns: [*inns, {user: entre 90 y 100, intent: select, expect: {current: 1, status: matched}}]
  - name: 'rangos: el de los años 80'
    turns: [*inns, {user: el de los años 80, intent: select, expect: {current: 1, status: matched}}]
  - name: 'rangos: antes de 2000'
    turns: [*inns, {user: antes de 2000, intent: select, expect: {current: 1, status: matched}}]
  - name: 'rangos: después de las 8 de la tarde'
    turns: [*inns, {user: después de las 8 de la tarde, intent: select, expect: {current: 3, status: matched}}]
  - name: 'rangos: el de las 4'
    turns: [*inns, {user: el de las 4, intent: select, expect: {current: 2, status: matched}}]
  - name: 'rangos: el de la mañana'
    turns: [*inns, {user: el de la mañana, intent: select, expect: {current: 1, status: matched}}]
  - name: 'rangos: el más barato'
    turns: [*inns, {user: el más barato, intent: select, expect: {current: 3, status: matched}}]
  - name: 'rangos: el más caro'
    turns: [*inns, {user: el más caro, intent: select, expect: {current: 2, status: matched}}]
  # Punteros.
  - name: 'punteros: 2'
    turns: [*inns, {user: '2', intent: select, expect: {current: 2, status: matched}}]
  - name: 'punteros: la opción dos'
    turns: [*inns, {user: la opción dos, intent: select, expect: {current: 2, status: matched}}]
  - name: 'punteros: el del medio'
    turns: [*inns, {user: el del medio, intent: select, expect: {current: 2, status: matched}}]
  - name: 'punteros: el 3'
    turns: [*inns, {user: el 3, intent: select, expect: {current: 3, status: matched}}]
  - name: 'punteros: ¿cuánto cuestan?'
    turns: [*inns, {user: '¿cuánto cuestan?', intent: ask_about, expect: {refs: [1, 2, 3]}}]
  - name: 'punteros: el 2º'
    turns: [*inns, {user: el 2º, intent: select, expect: {current: 2, status: matched}}]
  # Sobre ello.
  - name: 'sobre ello: ¿tiene piscina?'
    turns: [*inns, *el_primero, {user: '¿tiene piscina?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'sobre ello: ¿hay sauna?'
    turns: [*inns, *el_primero, {user: '¿hay sauna?', intent: ask_about, expect: {refs: [1]}}]
  - name: 'sobre ello: ¿cuánto cuesta el de la piscina?'
    turns: [*inns, *el_primero, {user: '¿cuánto cuesta el de la piscina?', intent: ask_about, expect: {refs: [2]}}]
  - name: 'sobre ello: resérvalo para el viernes'
    turns: [*inns, *el_primero, {user: resérvalo para el viernes, intent: select, entities: {date: viernes}, expect: {current: 1, status: matched}}]
  - name: 'sobre ello: resérvalo para el 2 de marzo'
    turns: [*inns, *el_primero, {user: resérvalo para el 2 de marzo, intent: select, expect: {current: 1, status: matched}}]
  - name: 'sobre ello: es mi primera vez'
    turns: [*inns, *el_primero, {user: es mi primera vez, intent: select, expect: {current: 1, status: matched}}]
  - name: 'sobre ello: mejor el albergue'
    turns: [*inns, *el_primero, {user: mejor el albergue, intent: select, expect: {current: 3, status: matched}}]
