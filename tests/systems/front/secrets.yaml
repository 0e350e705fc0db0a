case: reserves, an officer's skills and his Hot Spots
rules: front
sides:
  north:
    reserves: 10
    units: {first: {type: infantry, strength: 100, at: [0, 0]}}
    officers: {ivan: {unit: first, tactics: 50}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns: [{orders: {north: {first: dig_in}}, dice: {first.test: [20]}}]
twin: {sides: {north: {reserves: 70, officers: {ivan: {tactics: 90, command: 35, hot_spots: {heavy: 2}}}}}}
viewers: [south, public]
---
case: where a unit in the fog is, and what it does
rules: front
house_rules: {fog: true}
sides:
  north:
    units:
      first: {type: infantry, strength: 100, at: [0, 0]}
      hidden: {type: tanks, strength: 50, at: [-20, 0]}
    officers: {ivan: {unit: hidden}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns: [{orders: {north: {hidden: dig_in}}}]
twin:
  sides: {north: {units: {hidden: {name: Riders, type: cavalry, strength: 10, at: [0, 40]}}}}
  turns: [{orders: {north: {hidden: {order: move, to: [0, 32]}}}}]
viewers: [south, public]
---
# Both batteries are at Power 6, so the damage is alike.
case: who fires from the fog, even after a Hot Spot on that roll
rules: front
house_rules: {fog: true}
sides:
  north:
    units:
      scouts: {type: infantry, strength: 20, at: [0, 0]}
      guns: {type: artillery, strength: 40, at: [-10, 0]}
      rockets: {type: artillery, strength: 40, at: [-50, 0]}
  south: {units: {second: {type: infantry, strength: 100, at: [2, 0]}}, officers: {olga: {unit: second}}}
turns:
  - dice: {guns.damage.second: [9, 4, 4, 4]}
    hot_spots: [{officer: olga, kind: light, dice: [{roll: unseen.damage.second, die: 1, face: 1}]}]
twin:
  sides: {north: {units: {guns: {at: [-50, 0]}, rockets: {at: [2, 15]}}}}
  turns:
    - orders: {north: {rockets: {order: artillery_strike, target: second}}}
      dice: {rockets.damage.second: [9, 4, 4, 4]}
      hot_spots: [{officer: olga, kind: light, dice: [{roll: unseen.damage.second, die: 1, face: 1}]}]
viewers: [south, public]
---
case: where a unit came from, and where it is bound
rules: front
house_rules: {fog: true}
sides:
  north: {units: {riders: {type: cavalry, strength: 50, at: [-13, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [0, 0]}}}
turns: [{orders: {north: {riders: {order: move, to: [-2, 0]}}}}]
twin:
  sides: {north: {units: {riders: {at: [-3, 10]}}}}
  turns: [{orders: {north: {riders: {order: move, to: [-3, -30]}}}}]
viewers: [south, public]
