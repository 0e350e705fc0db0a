case: the roster, hires and posture before contact
rules: generals
distance: 500
battle: recon
sides:
  a: {at_base: true, units: {a1: riflemen, a2: militia}, heroes: {spy: {}}}
  b: {units: {b1: riflemen}}
turns: [{orders: {a: camp, b: advance}}]
twin:
  battle: pitched
  initiative: a
  sides: {a: {intelligence: 18, limit: 900, units: {a3: tank}, heroes: {mole: {}}}}
  turns: [{orders: {a: {move: dig_in, hire: {fresh: gunship}, disband: [a2]}, b: advance}}]
viewers: [b, public]
---
case: exact numbers and strength in an encounter
rules: generals
battle: encounter
sides:
  a: {units: {a1: {type: riflemen, count: 5}, a2: {type: tank, count: 1}}}
  b: {units: {b1: {type: riflemen, count: 12}, b2: {type: tank, count: 4}}}
twin:
  sides: {a: {heroes: {spy: {}}, units: {a1: {name: Guards, type: militia, count: 9, training: elite}, a2: {count: 4}}}}
viewers: [b, public]
---
case: an ambusher's roster from his victim
rules: generals
initiative: a
surprise: ambush
sides:
  a: {units: {a1: {type: riflemen, count: 10}}}
  b: {units: {b1: {type: riflemen, count: 12}}}
twin: {sides: {a: {units: {a1: {count: 24, equipment: superb}}}}}
viewers: [b, public]
---
# Margins of 4 and 6 read the same column.
case: skill, strategy, risk, deeds, dice and the margin
rules: generals
sides:
  a: {commander: {strategy: 12}, units: {a1: {strength: 10}}, heroes: {vega: {}}}
  b: {units: {b1: {strength: 10}}}
turns:
  - orders: {a: attack, b: attack}
    dice: {a.strategy: [2, 3, 3], b.strategy: [3, 3, 4], vega.heroism: [6, 6, 6], a.misfortune: [6, 6, 6], vega.misfortune: [6, 6, 6]}
twin:
  sides: {a: {commander: {strategy: 15, leadership: 5}, modifier: 1, limit: 50, units: {a1: {strength: 5, training: elite}}, heroes: {vega: {skill: 18}}}}
  turns:
    - orders: {a: {strategy: deliberate_attack, risk: 3, heroes: {vega: -2}, pursuit: none}, b: attack}
      dice: {a.strategy: [4, 4, 4], b.strategy: [3, 3, 4], vega.heroism: [1, 2, 2], a.misfortune: [6, 6, 5], vega.misfortune: [5, 6, 6]}
viewers: [b, public]
---
case: whether a rally was made
rules: generals
initiative: b
surprise: surprise
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {b: attack}, dice: {a.rally: [1, 1, 1]}}]
twin: {turns: [{orders: {b: attack}, dice: {a.rally: [6, 6, 6]}}]}
viewers: [b, public]
---
case: the GM's modifier on one side
rules: generals
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: parley, b: parley}}]
twin: {turns: [{gm: [{effect: Orbital fire, target: a, figure: modifier, by: 3, turns: 1}], orders: {a: parley, b: parley}}]}
viewers: [b, public]
---
case: a shortage, and what becomes of a rogue unit
rules: generals
distance: 500
sides: {a: {limit: 1, units: {a1: riflemen, a2: militia}}, b: {units: {b1: riflemen}}}
turns: [{orders: {a: {disband: [a2]}}, dice: {a.supply: [1, 1, 1], a2.rogue: [1]}}]
twin: {turns: [{orders: {a: {disband: [a2]}}, dice: {a.supply: [6, 6, 6], a2.rogue: [4]}}]}
viewers: [b, public]
