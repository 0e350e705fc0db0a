case: where an assassin is, what he is worth and what he does
rules: skirmish
sides:
  north:
    units:
      bones: {template: skeletons, at: [2, 2], facing: s}
      shade: {class: assassin, at: [8, 8], facing: n}
  south: {units: {infantry: {template: infantry, hp: 9, at: [2, 4], facing: n}}}
turns:
  - orders:
      north: {shade: {move: [8, 5], boost: [attack], command: {name: weaken, target: infantry}}}
      south: {infantry: {move: [2, 3]}}
  - orders: {south: {infantry: {attack: nearest}}}
twin:
  sides: {north: {units: {shade: {name: Marked, at: [3, 4], mobility: 7, level: 3}}}}
  turns:
    - orders:
        north: {shade: {move: [3, 3], command: {name: weaken, target: infantry}}}
        south: {infantry: {move: [2, 3]}}
    - orders: {south: {infantry: {attack: nearest}}}
viewers: [south, public]
---
case: a standing order, and why an order failed
rules: skirmish
sides:
  north: {units: {red: {template: infantry, morale: 2, at: [2, 2], facing: s}}}
  south: {units: {blue: {template: infantry, at: [2, 9], facing: n}}}
turns: [{orders: {north: {red: {move: [2, 4]}}}}]
twin: {turns: [{orders: {north: {red: {attack: blue, repeat: true, boost: [hp]}}}}]}
viewers: [south, public]
---
case: figures under hidden_stats
rules: skirmish
house_rules: {hidden_stats: true, retaliation: false}
sides:
  north: {units: {red: {attack: 3, defence: 2, hp: 8, mobility: 4, at: [2, 2], facing: s}}}
  south: {units: {blue: {template: infantry, hp: 9, at: [2, 3], facing: n}}}
turns: [{orders: {north: {red: {attack: blue}}, south: {blue: {attack: red}}}}]
twin: {sides: {north: {units: {red: {hp: 20, mobility: 3, morale: 7, saves: 2, magic: 1}}}}}
viewers: [south, public]
---
case: the orders of another seat on the same side
rules: skirmish
players: {masha: {side: north, commands: [red]}, petya: {side: north, commands: [rose]}}
sides:
  north:
    units:
      red: {template: infantry, morale: 2, at: [2, 2], facing: s}
      rose: {template: infantry, at: [4, 2], facing: s}
  south: {units: {blue: {template: infantry, at: [2, 9], facing: n}}}
turns: [{orders: {masha: {red: {move: [2, 4]}}}}]
twin: {turns: [{orders: {masha: {red: {attack: blue, repeat: true, boost: [hp]}}}}]}
viewers: [petya, north, south, public]
