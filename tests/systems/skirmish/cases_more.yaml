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
