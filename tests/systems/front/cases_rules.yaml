# 6 km of push ends 1 km short of the third unit, as a move would.
case: an ordered ability hurts its target and pushes it
rules: front
house_rules:
  abilities:
    ram: {name: Shock wave, when: ordered, target: enemy, range: 3, do: [{damage: 5}, {push: 6}]}
    smoke: {name: Smoke, when: ordered, target: place, range: 4, do: {zone: haze, radius: 1}, for: 2}
    haze: {name: Haze, do: {cover: +4}}
sides:
  north:
    units:
      first: {type: infantry, strength: 100, at: [0, 0], traits: [ram, smoke]}
      third: {type: infantry, strength: 100, at: [7, 0]}
  south: {units: {second: {type: infantry, strength: 100, at: [2, 0]}}}
turns:
  - orders: {north: {first: {use: {name: ram, target: second}}}}
    dice: {third.damage.second: [1, 1, 1, 1], second.damage.third: [1, 1, 1, 1]}
expect: {state.units.second.strength: 95, state.units.second.at: [6, 0]}
