case: the reserve, and the figures of those who fight
# Both north armies roll 3 dice, and neither loses a unit to 1 hit.
rules: clash
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: hidden}}
    units: {red: {br: 3}, hidden: {type: militia}}
  south: {units: {blue: {br: 4}}}
turns:
  - orders: {north: {commit: [red]}, south: {catch: [hidden, more]}}
    dice: {north.attack: [16, 2, 3], south.attack: [16, 2, 3, 4]}
twin:
  sides:
    north:
      stance: defensive
      morale: 3
      leaders: {oleg: {unit: more, willpower: 9, skills: {strategy: 5}}}
      units: {red: {br: 3.75, morale: 2, wage: 9, men: 50}, hidden: {name: Marked, type: war_elephants}, more: {br: 9}}
viewers: [south, public]
---
case: what the scouts rolled and found
rules: clash
dice: {north.recon: [4, 4]}
sides:
  north: {aware: roll, units: {red: {br: 1}}}
  south: {units: {blue: {br: 1}}}
twin: {dice: {north.recon: [6, 6]}, sides: {north: {recon: 4}}}
viewers: [south, public]
---
case: scouts who find nothing learn nothing of the enemy's size
rules: clash
dice: {north.recon: [1, 1]}
sides:
  north: {aware: roll, units: {red: {br: 1}}}
  south: {units: {blue: {br: 1}}}
twin: {sides: {south: {units: {blue: {men: 20000, class: flyer}}}}}
viewers: [north, public]
---
case: the march order, and the main body that never comes up
rules: clash
sides:
  north: {aware: false, units: {a: {br: 1}, b: {br: 1}, c: {br: 1}}}
  south: {aware: false, units: {blue: {br: 1}}}
turns: [{dice: {north.attack: [1], south.attack: [1]}}]
twin: {sides: {north: {rearguard: [b], units: {d: {br: 7}}}}}
viewers: [south, public]
---
case: morale modifiers, loss orders and orders to catch
# North's b totals 9 or 11 after -2 for losing more: steady either way.
rules: clash
sides:
  north: {units: {a: {br: 1}, b: {br: 2}}}
  south: {units: {blue: {br: 1}}}
turns: [{dice: {north.attack: [1, 1, 1], south.attack: [20], b.morale: [5, 6]}}]
twin:
  sides: {north: {units: {b: {morale: 2}}}}
  turns:
    - orders: {north: {losses: [b, a], catch: [blue], pursue: false}}
      dice: {north.attack: [1, 1, 1], south.attack: [20], b.morale: [5, 6]}
viewers: [south, public]
