# The GM's own rules: each of their events happens, and a house and an army have abilities to order.
case: own-rules-change-the-realm
rules: realm
house_rules:
  muster_limits: false
  abilities:
    fortify: {when: ordered, target: {every: province, ours: true}, cost: {gold: 1}, do: build_castle}
    recruit: {when: ordered, do: {heal: 1}}
    fire: {when: ordered, target: place, range: 1, do: {terrain: desert}}
events:
  upheaval:
    when: {round: 1}
    do:
      - {to: rose, go_free: true}
      - {to: rose, swear_to: blue}
      - {to: dale, revolt: true}
      - {to: blue1, teleport: dale}
      - {to: ann, damage: 1}
      - {to: rose1, leave: true}
provinces:
  ash: {wealth: 4, neighbours: [birch, cedar, dale]}
  birch: {wealth: 3, castle: true}
  cedar: {}
  dale: {owner: red}
sides:
  red: {home: ash, traits: [fortify], characters: {ann: {traits: [fire]}}, armies: {red1: {strength: 4, traits: [recruit]}}}
  blue: {home: birch, traits: [recruit], armies: {blue1: {strength: 3, traits: [recruit]}}}
  rose: {home: cedar, liege: red, traits: [recruit], armies: {rose1: {strength: 1, traits: [recruit]}}}
wars: [[red, blue]]
turns:
  - orders: {red: {use: {name: fortify, target: ash}, red1: {use: [recruit, {name: fire, target: birch}]}}}
expect: {state.provinces.ash.castle: true, state.provinces.birch.terrain: desert, state.provinces.dale.owner: null,
  state.sides.rose.liege: blue, state.armies.red1.strength: 5, state.armies.blue1.at: dale,
  state.armies.rose1.status: disbanded, state.characters.ann.hits: 2}
