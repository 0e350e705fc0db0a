scenario:
  rules: skirmish
  house_rules: {hidden_stats: true}
  players: {masha: {side: north, commands: [red]}, petya: {side: north}}
  sides:
    north:
      units:
        red: {attack: 3, defence: 2, hp: $figure, mobility: 4, at: [2, 2], facing: s}
        rose: {template: infantry, at: [4, 2], facing: s}
        $hidden: {name: $name, class: assassin, at: [8, 1], facing: s}
    south: {units: {blue: {template: infantry, at: [2, 9], facing: n}}}
orders:
  masha: [{red: {move: [2, 4], face: se}}, {red: {move: [1, 3], face: sw}}]
  south: [{blue: {move: [2, 8], face: nw}}, {blue: {move: [3, 8], face: ne}}]
probe: {blue: {attack: $guess}}
