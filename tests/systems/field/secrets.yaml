case: the figures of units and leaders
rules: field
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: guard}}
    units:
      guard: {type: heavy_infantry, at: [2, 2], facing: s}
      bows: {type: bowmen, at: [4, 2], facing: s}
  south: {units: {foot: {type: light_infantry, at: [2, 3], facing: n}}}
turns:
  - orders:
      north: [{unit: guard, attack: foot}, {unit: bows, move: march, to: [4, 3]}]
      south: [{unit: foot, attack: guard}]
    dice: {guard.attack: [20, 1], foot.attack: [20, 1]}
twin:
  sides:
    north:
      leaders: {oleg: {willpower: 8, perception: 1, control_bonus: 1, signals: [radio], skills: {oratory: 3}}}
      units:
        guard: {armour: 2, morale: 3, melee: 2 spear 7+, dead_share: 1, fearless: true}
        bows: {ammo: 2, move: 3/4/5, hp: 9, officer: true, signals: [signallers]}
viewers: [south, public]
---
case: a unit that stands ready
rules: field
sides:
  north: {units: {guard: {type: heavy_infantry, at: [2, 2], facing: s}}}
  south: {units: {foot: {type: light_infantry, at: [2, 9], facing: n}}}
turns: [{orders: {north: [{unit: guard, stance: ready}]}}]
twin: {turns: [{orders: {north: [{unit: guard}]}}]}
viewers: [south, public]
---
case: orders that lapsed, and one that stands
rules: field
sides:
  north:
    leaders: {oleg: {unit: guard}}
    units:
      guard: {type: heavy_infantry, at: [2, 2], facing: s}
      levy: {type: militia, at: [9, 2], facing: s}
  south: {units: {foot: {type: light_infantry, at: [2, 9], facing: n}}}
turns: [{orders: {north: [{unit: guard, attack: foot, repeat: true}, {leader: oleg, join: levy}]}}]
twin: {turns: [{orders: {north: [{unit: guard}]}}]}
viewers: [south, public]
---
case: the GM's modifier to a hidden figure
rules: field
sides:
  north: {units: {guard: {type: heavy_infantry, at: [2, 2], facing: s}}}
  south: {units: {foot: {type: light_infantry, at: [2, 3], facing: n}}}
turns:
  - gm: [{effect: Blessing, target: guard, figure: attack, by: 2}]
    orders: {north: [{unit: guard, attack: foot}]}
    dice: {guard.attack: [20, 1]}
twin:
  turns:
    - gm: [{effect: Curse, target: guard, figure: attack, by: -1}]
      orders: {north: [{unit: guard, attack: foot}]}
      dice: {guard.attack: [20, 1]}
viewers: [south, public]
