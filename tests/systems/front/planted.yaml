scenario:
  rules: front
  house_rules: {fog: true}
  players: {masha: {side: north, commands: [red]}, petya: {side: north}}
  sides:
    north:
      reserves: $figure
      units:
        red: {type: infantry, strength: 100, at: [0, 0]}
        $hidden: {name: $name, type: tanks, strength: 50, at: [-30, 0]}
    south: {units: {blue: {type: infantry, strength: 100, at: [2, 0]}}}
orders:
  masha: [{red: {order: move, to: [-1.37, 0]}}, {red: {order: move, to: [0, 2.41]}}]
  south: [{blue: {order: move, to: [3.19, 0]}}, {blue: {order: move, to: [2, 1.73]}}]
probe: {blue: {order: attack, target: $guess}}
