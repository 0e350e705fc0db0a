# An accepted parley passes the round without a roll.
case: accepted-parley
rules: generals
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: parley, b: {strategy: attack, accept_parley: true}}}]
expect: {over: false, rolls: [], state.round: 1, state.round_winner: null, state.margin: 0, state.sides.a.target: null, state.sides.b.casualties: 0}
---
# A refused parley is a defence at 10 + 1 − 1, and is slow, so b changes to an all-out attack at 10 + 2.
case: refused-parley
rules: generals
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: parley, b: {strategy: skirmish, if_slow: all_out_attack}}}]
expect: {state.sides.a.last_strategy: defence, state.sides.a.target: 10, state.sides.b.last_strategy: all_out_attack, state.sides.b.target: 12}
---
# Both sides hire "fresh"; the second gets a number, and its passengers follow it. 8 × 0.85 and 8 × 1.15.
case: maintenance-and-hires-of-one-id
rules: generals
house_rules: {upkeep: maintenance, max_days: 1}
distance: 100
sides: {a: {units: {a1: {strength: 10, limit: 8}}}, b: {limit: 1, units: {b1: {strength: 10, limit: 8}}}}
turns:
  - orders: {a: {hire: {fresh: tank}}, b: {hire: {riders: {type: militia, carried_by: fresh}, fresh: apc}}}
    dice: {a.supply: [1, 1, 2], b.supply: [6, 6, 5]}
expect: {over: true, winner: null, state.sides.a.upkeep: 6.8, state.sides.b.upkeep: 9.2, state.units.fresh.side: a, state.units.fresh_2.side: b,
  state.units.riders.carried_by: fresh_2, state.sides.a.final_casualties: null}
---
case: both-retreat
rules: generals
sides: {a: {casualties: 30, units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: fighting_retreat, b: full_retreat}}]
expect: {over: true, winner: null, rolls: [], state.pursuit: null, state.sides.a.final_casualties: 30, state.sides.a.strength_left: 7}
---
# A tie costs both their last 10%, and both get half back.
case: both-destroyed
rules: generals
sides: {a: {casualties: 90, units: {a1: {strength: 1, count: 5}}}, b: {casualties: 95, units: {b1: {strength: 5}}}}
turns: [{orders: {a: attack, b: attack}, dice: {a.strategy: [3, 3, 3], b.strategy: [3, 3, 3]}}]
expect: {over: true, winner: null, state.sides.b.casualties: 100, state.sides.a.final_casualties: 50, state.sides.b.final_casualties: 50,
  state.sides.a.strength_left: 2, state.units.a1.lost: 3}
---
# The retreat wins by 10 − 1 + 3 − 9 against 9 − 9: margin 3, so the attacker loses 15 ÷ 2 = 7, his last.
case: destroyed-by-a-retreating-enemy
rules: generals
sides: {a: {casualties: 95, units: {a1: {strength: 10}}}, b: {casualties: 20, units: {b1: {strength: 10}}}}
turns: [{orders: {a: attack, b: fighting_retreat}, dice: {a.strategy: [3, 3, 3], b.strategy: [3, 3, 3]}}]
expect: {winner: b, state.pursuit: null, state.sides.b.casualties: 30, state.sides.b.final_casualties: 15}
---
case: round-limit
rules: generals
house_rules: {max_rounds: 2}
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: parley, b: parley}}, {orders: {a: parley, b: parley}}]
expect: {over: true, winner: null, state.round: 2}
---
# The victor fails his check, so nothing follows the retreat.
case: failed-pursuit-check
rules: generals
house_rules: {pursuit: check}
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: defence, b: full_retreat}, dice: {a.leadership: [4, 4, 3]}}]
expect: {winner: a, state.pursuit: null, state.sides.b.casualties: 0}
---
case: a-strategy-before-contact
rules: generals
distance: 100
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: {strategy: raid}}}]
refused: raid
fault: generals-fault-in-campaign
---
case: a-hire-in-battle
rules: generals
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: {strategy: attack, hire: {latecomers: militia}}}}]
refused: latecomers
fault: generals-fault-in-battle
