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
---
# a recon win by the terrain rating gives surprise, with no exception for a dug-in side. Margin 6, rating 3.
case: a dug-in winner of recon surprises the enemy
rules: generals
battle: recon
terrain: jungle
sides:
  a: {posture: dug_in, intelligence: 12, units: {a1: {strength: 5}}}
  b: {units: {b1: {strength: 5}}}
dice: {a.recon: [3, 3, 3], b.recon: [3, 3, 3]}
turns: [{orders: {}}]
expect: {state.initiative: a, state.surprise: surprise}
---
# elements are counted, so 4 aircraft against 2 is 2:1 and +1, whatever the two carry.
case: an aircraft that also counters aircraft is one element
rules: generals
sides:
  a: {units: {a1: {type: interceptor, count: 4}}}
  b: {units: {b1: {type: interceptor, count: 2, weapon: missiles}}}
turns: [{orders: {a: {strategy: attack}, b: {strategy: attack}}}]
expect: {state.sides.a.class_bonus: 1}
---
# at its base a force takes half its limit. (20 + 2) / 2 = 11 fits under 15.
case: a hire at a base is held against the halved limit
rules: generals
distance: 100
sides:
  a: {at_base: true, limit: 15, units: {a1: {strength: 5, limit: 20}}}
  b: {units: {b1: {strength: 5}}}
turns: [{orders: {a: {hire: {a2: {strength: 1, limit: 2}}}}}, {orders: {}}]
expect: {state.units.a2.status: active, state.sides.a.upkeep: 11}
---
# The chiefs: 12 − 9 against 10 − 9, a 2 ahead, short of the rating 3. The commanders: 10 − 12 against 14 − 11, b 5 ahead. So b by 3.
case: the second recon roll is against Strategy
rules: generals
battle: recon
terrain: jungle
sides:
  a: {posture: camp, intelligence: 12, units: {a1: {strength: 5}}}
  b: {posture: camp, commander: {strategy: 14}, units: {b1: {strength: 5}}}
dice: {a.recon: [3, 3, 3], b.recon: [3, 3, 3], a.recon_strategy: [4, 4, 4], b.recon_strategy: [3, 4, 4]}
expect: {state.initiative: b, state.surprise: surprise}
---
# In a swamp (5 + 1) × 2 = 12 is above 10.
case: a hire on bad terrain is held against the doubled limit
rules: generals
terrain: swamp
distance: 100
sides: {a: {limit: 10, units: {a1: {strength: 5, limit: 5}}}, b: {units: {b1: {strength: 5}}}}
turns: [{orders: {a: {hire: {latecomers: militia}}}}]
refused: latecomers
fault: generals-fault-over-limit
---
# 15 of 10 is −4: a needs 14 − 4 and makes it; b needs 10 − 4, fails, and fights at 10 − 3.
case: administration above the limit
rules: generals
sides:
  a: {limit: 10, administration: 14, units: {a1: {strength: 5, limit: 15}}}
  b: {limit: 10, units: {b1: {strength: 5, limit: 15}}}
dice: {a.supply: [3, 3, 4], b.supply: [3, 3, 4]}
turns: [{orders: {a: attack, b: attack}}]
expect: {state.sides.a.target: 10, state.sides.b.target: 7}
---
# The storm confuses b, whom the horn then steadies; the medic takes 5 off a's 20 and cures himself.
case: the GM's own rules, ordered and not
rules: generals
house_rules:
  abilities:
    torpedo: {when: ordered, target: enemy, do: die, uses: 1}
    medic: {when: ordered, do: [{heal: 5}, cure]}
    horn: {when: ordered, do: rally}
events:
  storm: {when: {round: 1}, to: b, if: {fails: leadership}, do: [confuse, {conditions: bad_weather}]}
sides:
  a:
    casualties: 20
    units: {a1: {strength: 5, traits: [torpedo]}}
    heroes: {medic: {status: wounded, traits: [medic]}}
  b: {commander: {id: horn, traits: [horn]}, units: {b1: {strength: 5}, b2: {strength: 5}}}
turns:
  - orders:
      a: {strategy: parley, use: [{name: torpedo, target: b2}, medic]}
      b: {strategy: parley, use: [horn]}
    dice: {b.check: [6, 6, 6]}
expect: {state.units.b2.status: destroyed, state.sides.a.casualties: 15, state.heroes.medic.status: ok,
  state.sides.b.confused: false, state.bad_weather: true}
