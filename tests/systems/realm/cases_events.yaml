# Each camp adds a die: 3 + 6 beats 4 + 2 + 1. The gift pays for the poor ally's march.
case: dice-decide-and-a-gift-pays
rules: realm
house_rules: {battle: dice, muster_limits: false}
provinces:
  ash: {wealth: 3, neighbours: [birch, cedar]}
  birch: {wealth: 3}
  cedar: {}
sides:
  red: {home: ash, armies: {red1: {strength: 4}}}
  blue: {home: birch, armies: {blue1: {strength: 3}}}
  rose: {home: cedar, armies: {rose1: {strength: 1}}}
alliances: [[red, rose]]
wars: [[red, blue]]
turns:
  - orders: {red: {red1: {attack: blue1}, give: {rose: 1}}, rose: {rose1: {move: ash}}}
    dice: {battle.birch.blue: [6], battle.birch.red: [1]}
expect: {state.battles.birch.winners: [blue], state.battles.birch.strength.red1: 6, state.armies.red1.strength: 2,
  state.armies.rose1.at: ash, state.sides.rose.spent: 1, state.sides.red.spent: 1}
---
# Enemies who begin in one province tie, and both held the ground: the lot's 2 is the second house by id.
case: a-lot-between-two-holders
rules: realm
house_rules: {muster_limits: false}
provinces:
  ash: {neighbours: [ford]}
  birch: {neighbours: [ford]}
  ford: {}
sides:
  red: {home: ash, armies: {red1: {strength: 4, at: ford}}}
  blue: {home: birch, armies: {blue1: {strength: 4, at: ford}}}
wars: [[red, blue]]
turns: [{dice: {lot.ford: [2]}}]
expect: {state.battles.ford.winners: [red], state.armies.blue1.at: birch, state.armies.blue1.strength: 2}
---
case: every-entry-about-characters-and-treaties
rules: realm
provinces:
  ash: {population: 3, wealth: 3, neighbours: [birch]}
  birch: {}
sides:
  red: {home: ash, characters: {ann: {}, art: {}, abe: {}, asp: {combatant: false}}}
  blue: {home: birch, characters: {bob: {knight: true}, bea: {}, ben: {}, bud: {}}}
turns:
  - gm:
      - {knight: ann}
      - {duel: [art, bea], winner: art}
      - {finish: bea, by: art}
      - {stealth: ben, by: asp}
      - {tournament: may, entrants: [ann, bob, art, bud], approved: [art, bud]}
      - {hit: bob, by: abe, count: 3}
      - {bout: may, winner: ann}
      - {dead: art}
      - {poison: bud, by: asp}
      - {bout: may, winner: art}
      - {heal: bob}
      - {tournament: june, entrants: [ann, bob]}
      - {bout: june, winner: bob, kill: true}
      - {war: [red, blue]}
      - {peace: [red, blue]}
      - {ally: [red, blue]}
      - {leave: red}
      - {battle: ash, auto: true}
      - {battle: ash, cancel: true}
expect: {state.tournaments.may.champion: ann, state.tournaments.june.champion: null, state.characters.bea.status: dead,
  state.characters.ben.status: dead, state.characters.bob.hits: 3, state.characters.bob.dishonoured: true,
  state.characters.ann.knight: true, state.sides.red.allies: [], state.sides.red.enemies: []}
