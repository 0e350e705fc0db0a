# The strike (14) lands before the march (5): 20 + 5 - 8 = 17.
case: the quicker battery strikes before its target marches off
rules: front
sides:
  north: {units: {mortars: {type: artillery, weight: light, strength: 40, at: [0, 0]}, scouts: {type: infantry, strength: 20, at: [5, 1.5]}}}
  south: {units: {foot: {type: infantry, strength: 100, at: [5, 0]}}}
turns:
  - orders: {north: {mortars: {order: artillery_strike, target: foot}}, south: {foot: {order: move, to: [9, 0]}}}
    dice: {mortars.initiative: [10], scouts.initiative: [5], foot.initiative: [1], mortars.damage.foot: [5, 5, 5, 5], foot.morale_loss: [1]}
expect: {state.units.foot.strength: 83, state.units.foot.at: [9, 0]}
---
# Second digs in before first fires: 20 + 4 - 8 - 10 = 6. Its own fire meets no works yet: 12 + 4 - 8 = 8.
case: works count from the unit's own place in the turn
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns:
  - orders: {north: {first: dig_in}, south: {second: dig_in}}
    dice: {first.initiative: [1], second.initiative: [10], first.test: [40], second.test: [40], first.damage.second: [5, 5, 5, 5], second.damage.first: [3, 3, 3, 3]}
expect: {state.units.second.strength: 94, state.units.first.strength: 92, state.units.first.cover: 10}
---
# Three calls in one round, two of them in one turn, each rough: 6 + 9 + 3 = 18 Morale.
case: a battery answers every call
rules: front
house_rules: {auto_barrage: false}
sides:
  north:
    units: {first: {type: infantry, strength: 100, at: [0, 0]}, scouts: {type: infantry, strength: 20, at: [3, 0]}, guns: {type: artillery, strength: 40, at: [-10, 0]}}
  south: {units: {second: {type: infantry, strength: 100, at: [5, 0]}}}
turns:
  - orders: {north: {first: {support: {from: guns, target: second, mission: morale}}, scouts: {support: {from: guns, target: second, mission: morale}}}}
    dice: {first.support_command: [50], first.support_tactics: [50], scouts.support_command: [50], scouts.support_tactics: [50], guns.support: [1, 2, 3, 2, 3, 4]}
  - orders: {north: {first: {support: {from: guns, target: second, mission: morale}}}}
    dice: {first.support_command: [50], first.support_tactics: [50], guns.support: [1, 1, 1]}
expect: {state.units.second.morale: 62}
---
# Both roll 40. From the rear it passes on the rating of 40, for works of 10; under Petr's Tactics of 20 it fails, for 5.
case: a unit with an officer takes an order from the rear
rules: front
sides:
  north:
    units: {first: {type: infantry, strength: 100, at: [0, 0]}, third: {type: infantry, strength: 100, at: [0, 3]}}
    officers: {ivan: {unit: first, tactics: 20}, petr: {unit: third, tactics: 20}}
  south: {units: {second: {type: infantry, strength: 100, at: [9, 0]}}}
turns:
  - orders: {north: {first: {order: dig_in, from_rear: true}, third: dig_in}}
    dice: {first.test: [40], third.test: [40]}
expect: {state.units.first.cover: 10, state.units.third.cover: 5}
