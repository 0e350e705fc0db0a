case: an unused defence, retreat and sally, and what they cost
rules: realm
provinces:
  ash: {population: 4, wealth: 4, castle: true, neighbours: [birch, cedar]}
  birch: {population: 4, wealth: 4}
  cedar: {population: 4, wealth: 4}
sides:
  red: {home: ash, liege: rose, armies: {red1: {strength: 4}}}
  rose: {home: cedar, rank: great_lord}
  blue: {home: birch, armies: {blue1: {strength: 4}}}
alliances: [[red, rose]]
wars: [[red, blue]]
turns: [{}]
twin: {turns: [{orders: {red: {red1: {defend: true, retreat: cedar, sally: true}}}}]}
viewers: [rose, blue, public]
---
case: a gift, and an attack that found nobody
rules: realm
provinces:
  ash: {population: 4, wealth: 4, neighbours: [birch]}
  birch: {population: 4, wealth: 4, neighbours: [cedar]}
  cedar: {population: 4, wealth: 4}
sides:
  red: {home: ash, armies: {red1: {strength: 4}}}
  rose: {home: cedar}
  blue: {home: birch, armies: {blue1: {strength: 4}}}
alliances: [[red, rose]]
wars: [[red, blue]]
turns: [{orders: {red: {red1: {move: birch}}, blue: {blue1: {move: cedar}}}}]
twin: {turns: [{orders: {red: {red1: {attack: blue1}, give: {rose: 2}}, blue: {blue1: {move: cedar}}}}]}
viewers: [blue, public]
---
case: hits, wounds, absences and the orders that they stop
rules: realm
provinces:
  ash: {population: 4, wealth: 4, neighbours: [birch]}
  birch: {population: 4, wealth: 4}
sides:
  red: {home: ash, characters: {ann: {}, art: {}}, armies: {red1: {strength: 4, commander: ann}}}
  blue: {home: birch, characters: {bob: {}}}
turns: [{}]
twin:
  sides: {red: {characters: {ann: {hits: 5}}}}
  turns: [{gm: [{absent: ann}, {hit: art, by: ann, count: 3}], orders: {red: {red1: {move: birch}}}}]
viewers: [blue, public]
---
case: who killed, and how
rules: realm
provinces:
  ash: {neighbours: [birch]}
  birch: {}
sides:
  red: {home: ash, characters: {ann: {}, asp: {combatant: false}}}
  blue: {home: birch, characters: {bat: {combatant: false}}}
turns: [{gm: [{poison: ann, by: asp}]}]
twin: {turns: [{gm: [{stealth: ann, by: bat}]}]}
viewers: [red, blue, public]
---
case: a brother's orders, and what he spent
rules: realm
players: {lord: {side: red}, brother: {side: red, commands: [red2]}}
provinces:
  ash: {population: 7, wealth: 7, neighbours: [birch]}
  birch: {}
sides:
  red: {home: ash, rank: great_lord, armies: {red1: {strength: 4}, red2: {strength: 3}}}
  blue: {home: birch}
turns: [{orders: {lord: {red1: {move: birch}}}}]
twin: {turns: [{orders: {lord: {red1: {move: birch}}, brother: {red2: {defend: true, retreat: birch}}}}]}
viewers: [lord, red, blue, public]
