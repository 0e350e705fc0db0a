scenario:
  rules: field
  players: {masha: {side: north, commands: [red]}, petya: {side: north}}
  sides:
    north:
      units:
        red: {type: heavy_infantry, hp: $figure, at: [2, 2], facing: s}
        rose: {type: bowmen, at: [4, 2], facing: s}
    south: {units: {blue: {type: light_infantry, at: [2, 9], facing: n}}}
orders:
  masha: [[{unit: red, move: march, to: [2, 3]}], [{unit: red, stance: ready}]]
  south: [[{unit: blue, move: march, to: [2, 8]}], [{unit: blue, move: march, to: [2, 7]}]]
probe: [{unit: blue, shoot: red}]
