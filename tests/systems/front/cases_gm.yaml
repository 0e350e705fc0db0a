# Olga joins before the turn, so the works are dug on her Tactics: 70 passes where the rating of 40 would not.
case: an officer joins a unit in mid battle
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [9, 0]}}}
turns:
  - gm: [{officer: olga, unit: first, tactics: 70}]
    orders: {north: {first: dig_in}}
    dice: {first.test: [70]}
expect: {state.units.first.cover: 10, state.officers.olga.side: north, state.officers.olga.hot_spots.light: 2}
---
# Tactics 40+10 passes on 50, for 2 turns; 4+4+10-8 = 10 is a Morale die. The move of 4 km in the same turn does nothing for a pinned unit.
case: a flank attack while a friend holds the enemy
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [-1, 0]}, riders: {type: cavalry, strength: 50, at: [0, 5]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [0, 0]}}}
turns:
  - orders: {north: {riders: {order: flank, target: second}}, south: {second: {order: move, to: [4, 0]}}}
    dice: {riders.test: [50], riders.effect: [2], riders.damage.second: [1, 1, 1, 1], first.damage.second: [1, 1, 1, 1], second.morale_loss: [3],
      second.damage.first: [1, 1, 1, 1], second.damage.riders: [1, 1, 1, 1]}
expect: {state.units.riders.at: [0, 1], state.units.riders.flanking.second: 1, state.units.second.at: [0, 0], state.units.second.strength: 90, state.units.second.morale: 77}
