scenario:
  rules: realm
  players: {masha: {side: north, commands: [red]}, petya: {side: north}}
  provinces:
    ash: {population: 7, wealth: 7, neighbours: [birch, cedar]}
    birch: {neighbours: [cedar]}
    cedar: {population: 4, wealth: 4}
  sides:
    north:
      home: ash
      rank: great_lord
      characters: {ann: {hits: $figure}, art: {}}
      armies: {red: {strength: 4}, rose: {strength: 3}}
    south: {home: cedar, characters: {bob: {}}, armies: {blue: {strength: 4}}}
  wars: [[north, south]]
first_turn: {gm: [{hit: ann, by: bob, count: 1}]}
orders:
  masha: [{red: {defend: true, retreat: birch}}, {red: {attack: blue}}]
  south: [{blue: {attack: rose, retreat: birch}}, {blue: {attack: red}}]
probe: {blue: {move: birch, commander: ann}}
