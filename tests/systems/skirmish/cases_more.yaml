case: two equals race for the ford, and the winner holds it
# 5 beats 2 for the hex; the loser, with nowhere nearer to go, stays where he was.
rules: skirmish
objectives: {ford: {hexes: [[2, 3]], rounds: 1}}
sides:
  north: {units: {red: {template: infantry, at: [2, 2], facing: s}}}
  south: {units: {blue: {template: infantry, at: [2, 4], facing: n}}}
turns:
  - orders: {north: {red: {move: [2, 3]}}, south: {blue: {move: [2, 3]}}}
    dice: {red.initiative: [2], blue.initiative: [5]}
expect: {winner: south, state.units.blue.at: [2, 3], state.units.red.at: [2, 2]}
---
case: a mage casts one spell three times within his S
# Magic 3 takes 2 a bolt. 3+4 beats 0+1 twice, and 3+1 does not beat 0+6: hp 8 to 4.
rules: skirmish
sides:
  north: {units: {merlin: {class: mage, at: [2, 1], facing: s}}}
  south: {units: {ogres: {template: infantry, hp: 8, at: [2, 4], facing: n}}}
turns:
  - orders: {north: {merlin: {cast: [{name: fire_bolt, target: ogres}, {name: fire_bolt, target: ogres}, {name: fire_bolt, target: ogres}]}}}
    dice: {merlin.cast: [4, 1, 4], ogres.save: [1, 6, 1]}
expect: {state.units.ogres.hp: 4}
---
case: a warrior joins a unit in the battle, and it strikes with his bonus
# Level 1 gives +1 attack, defence and mobility: 3+4 against 2+2 is 3, hp 8 to 5.
rules: skirmish
house_rules: {retaliation: false}
sides:
  north: {units: {guard: {template: infantry, at: [2, 2], facing: s}, ivan: {class: warrior, at: [2, 0], facing: s}}}
  south: {units: {ogres: {template: infantry, hp: 8, at: [2, 3], facing: n}}}
turns:
  - orders: {north: {ivan: {join: guard}, guard: {attack: ogres}}}
    dice: {guard.attack: [4], ogres.defence: [2]}
expect: {state.units.ogres.hp: 5, state.units.ivan.attached_to: guard, state.units.ivan.at: [2, 2], state.units.guard.mobility: 3}
---
case: a warrior leaves his unit, and then commands it
# The unit is back to attack 2, defence 2 and mobility 2; the command then adds 2 attack.
rules: skirmish
sides:
  north: {units: {guard: {template: infantry, at: [2, 2], facing: s}, ivan: {class: warrior, attached_to: guard}}}
  south: {units: {ogres: {template: infantry, at: [2, 9], facing: n}}}
turns:
  - orders: {north: {guard: {detach: ivan}}}
  - orders: {north: {ivan: {command: {name: attack, target: guard}}}}
expect: {state.units.ivan.attached_to: null, state.units.ivan.at: [2, 1], state.units.guard.attack: 4, state.units.guard.defence: 2, state.units.guard.mobility: 2}
