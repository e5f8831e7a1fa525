domain: domains/spanish.yml
conversations:
  - name: la segunda, la otra y la más barata
    turns:
      - user: Málaga por 300 o por 200 Cádiz
        intent: pedir
        entities: {ciudad: [Málaga, Cádiz], precio: [300, 200]}
        expect: {frames: [{ciudad: Málaga, precio: 300}, {ciudad: Cádiz, precio: 200}]}
      - {user: la primera, intent: elegir, expect: {current: 0}}
      - {user: la ULTIMA, intent: elegir, expect: {current: 1}}
      - {user: "no, la otra", intent: elegir, expect: {current: 0}}
      - {user: la mas barata, intent: elegir, expect: {current: 1}}
      - {user: the first, intent: elegir, expect: {current: 1}}
      - {user: vuelve, intent: elegir, expect: {current: 0}}
