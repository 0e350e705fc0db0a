scenario:
  rules: clash
  players: {masha: {side: north}, petya: {side: north, commands: [ivan]}}
  sides:
    north:
      general: oleg
      leaders: {oleg: {unit: red}, ivan: {unit: red}}
      units: {red: {br: 3, wage: $figure}, $hidden: {name: $name, type: militia}}
    south: {units: {blue: {br: 4}}}
first_turn:
  orders: {masha: {commit: [red]}}
  dice: {north.attack: [16, 2, 3], south.attack: [16, 2, 3, 4]}
orders:
  masha: [{commit: [red, $hidden], pursue: false}, {commit: [red], withdraw: true}]
  south: [{losses: [blue], withdraw: now}, {losses: [blue], catch: [red]}]
probe: {commit: [$guess]}
