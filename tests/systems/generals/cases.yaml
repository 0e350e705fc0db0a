# guard 2×10×3.5 = 70, limit 2×4×5 = 40; levy 8×0.25 = 2, limit 1; guns 6×2 = 12 (bracketed), limit 2×2.5 = 5; force 72, upkeep 46; grunts 3×4, limit 3×2.
case: quality-percentages-add
rules: generals
distance: 100
sides:
  a:
    units:
      guard: {strength: 10, limit: 4, count: 2, equipment: superb, training: elite}
      levy: {strength: 8, limit: 4, equipment: poor, training: recruit}
      guns: {strength: 6, support: true, limit: 2, equipment: good, training: professional}
  b: {units: {grunts: {type: riflemen, count: 3}}}
turns: [{orders: {a: {move: camp}, b: {move: camp}}}]
expect: {state.phase: campaign, state.units.guard.strength: 70, state.units.guard.limit: 40, state.units.levy.strength: 2, state.units.levy.limit: 1,
  state.units.guns.strength: 12, state.sides.a.strength: 72, state.sides.a.upkeep: 46, state.sides.b.strength: 12, state.sides.b.upkeep: 6}
---
# on bad terrain a, at base, uses (10 + 4×½) × ½ × 2 = 12, its hire not yet counted; b, in the field, (10 + 4×½) × 2 = 24, and loses control of b_old.
case: limit-hiring-and-disbanding
rules: generals
terrain: swamp
distance: 100
sides:
  a: {at_base: true, limit: 16, units: {a_core: {strength: 20, limit: 10}, a_old: {strength: 5, limit: 4}}}
  b: {units: {b_core: {strength: 20, limit: 10}, b_old: {strength: 5, limit: 4}}}
turns: [{orders: {a: {disband: [a_old], hire: {a_new: {strength: 12, limit: 6}}}, b: {disband: [b_old]}}}]
expect: {state.sides.a.upkeep: 12, state.sides.b.upkeep: 24, state.units.a_old.status: disbanded, state.units.b_old.status: rogue, state.units.a_new.status: active,
  state.sides.a.strength: 32, state.sides.b.strength: 20}
---
# the carried riflemen go at the apc's 60, b's fast air is ignored and it goes at 10; 150 − 70 − 60 = 20; b, without orders on day 2, camps.
case: march-at-the-slowest-speed
rules: generals
distance: 150
sides:
  a: {units: {riders: {type: riflemen, count: 2, carried_by: carrier}, carrier: {type: apc}}}
  b: {units: {walkers: {type: militia, count: 5}, jets: {type: interceptor}}}
turns: [{orders: {a: {move: advance}, b: {move: advance}}}, {orders: {a: {move: advance}}}]
expect: {turn: 2, over: false, state.phase: campaign, state.distance: 20, state.sides.a.speed: 60, state.sides.b.speed: 10, state.sides.a.posture: march, state.sides.b.posture: camp}
---
# 30:20 (the bracketed 100 left out) is exactly 1.5, +2; 14 − 10 against 12 − 10, margin 2: 15/10, shift 1; 10 elements, 30 minutes.
case: relative-strength-at-one-and-a-half
rules: generals
sides:
  a: {commander: {strategy: 12}, units: {a1: {strength: 2, count: 15}, depot: {strength: 100, support: true}}}
  b: {commander: {strategy: 12}, units: {b1: {strength: 2, count: 10}}}
turns: [{orders: {a: {strategy: attack}, b: {strategy: attack}}, dice: {a.strategy: [3, 3, 4], b.strategy: [3, 3, 4]}}]
expect: {over: false, state.round_minutes: 30, state.sides.a.strength_bonus: 2, state.sides.b.strength_bonus: 0, state.round_winner: a, state.margin: 2,
  state.sides.a.casualties: 10, state.sides.b.casualties: 15, state.sides.a.position: 1, state.sides.b.strength: 20}
---
# by numbers, air 6:(1 + 1 counter) +2, bracketed artillery unopposed +3, infantry nothing; b's counter to armour earns nothing; 17 − 10 against 12 − 10, margin 5.
case: class-superiority-counts-elements
rules: generals
sides:
  a:
    commander: {strategy: 12}
    units: {drones: {strength: 1, count: 6, classes: [air]}, guns: {strength: 5, support: true, classes: [artillery]}, foot: {strength: 2, count: 12, classes: [infantry]}}
  b: {commander: {strategy: 12}, units: {ace: {strength: 25, classes: [air]}, aa: {strength: 5, counters: [air, armour]}}}
turns: [{orders: {a: {strategy: attack}, b: {strategy: attack}}, dice: {a.strategy: [3, 3, 4], b.strategy: [3, 3, 4]}}]
expect: {state.sides.a.class_bonus: 5, state.sides.b.class_bonus: 0, state.sides.a.target: 17, state.margin: 5, state.sides.a.casualties: 10, state.sides.b.casualties: 20}
---
# 12 − 6 against 12 + 1 + 2 (hills) − 14, margin 5: 20/10, a's position 2; then 12 − 1 + 2 − 15 against 12 − 1 (no defence bonus) − 3, margin 10: 30/5, shift 3.
case: flat-loss-penalty-and-position-swing
rules: generals
terrain: hills
initiative: b
sides:
  a: {commander: {strategy: 12}, units: {a1: {strength: 50}}}
  b: {commander: {strategy: 12}, units: {b1: {strength: 50}}}
turns:
  - {orders: {a: {strategy: attack}, b: {strategy: defence}}, dice: {a.strategy: [2, 2, 2], b.strategy: [4, 5, 5], a.misfortune: [6, 6, 6], b.misfortune: [6, 6, 6]}}
  - {orders: {a: {strategy: attack}, b: {strategy: attack}}, dice: {a.strategy: [5, 5, 5], b.strategy: [1, 1, 1]}}
expect: {state.round: 2, state.sides.a.defence_bonus: 0, state.sides.b.defence_bonus: 2, state.sides.a.target: 13, state.sides.b.target: 11, state.margin: 10,
  state.sides.a.casualties: 40, state.sides.b.casualties: 25, state.sides.a.position: 0, state.sides.b.position: 1}
---
# rating 3×2 + 1 = 7; 14 + 2 + 1 (infantry 2:1) − 9 against 10 + 2 − 11, margin 7: surprise; b, without orders, rallies: 12 − 10 against 10 − 10; Leadership 12 − 2 is made.
case: surprise-at-night-then-rally
rules: generals
battle: recon
terrain: jungle
night: true
bad_weather: true
sides:
  a: {commander: {strategy: 12}, intelligence: 14, units: {a1: {strength: 2, count: 6, classes: [infantry]}}}
  b: {commander: {strategy: 12, leadership: 12}, intelligence: 10, units: {b1: {strength: 4, count: 3, classes: [infantry]}}}
dice: {a.recon: [3, 3, 3], b.recon: [3, 4, 4]}
turns: [{orders: {a: {strategy: attack}}, dice: {a.strategy: [3, 3, 4], b.strategy: [3, 3, 4], b.rally: [3, 3, 4]}}]
expect: {state.terrain_rating: 7, state.battle: pitched, state.initiative: a, state.surprise: surprise, state.sides.b.last_strategy: rally, state.sides.a.target: 12,
  state.sides.b.target: 10, state.sides.b.casualties: 15, state.sides.b.confused: false}
---
# 12 − 1 + 2 (air) − 9 ties 10 + 3 (dug in) + 3 (infantry) − 12; 5 > 4, an encounter: air 3:1 +1, artillery +2, fire 2:1 0; 15 − 10 against 12 + 1 + (3 + 2) − 10.
case: recon-tie-gives-an-encounter
rules: generals
battle: recon
terrain: mountain
sides:
  a:
    commander: {strategy: 12}
    intelligence: 12
    units: {flyers: {strength: 10, count: 3, classes: [air], mobility: slow_air}, guns: {strength: 5, count: 2, support: true, classes: [artillery, fire]}}
  b: {commander: {strategy: 12}, posture: dug_in, units: {foot: {strength: 5, count: 5, classes: [infantry]}, aa: {strength: 5, classes: [fire], counters: [air]}}}
dice: {a.recon: [3, 3, 3], b.recon: [4, 4, 4], recon.tie: [5]}
turns: [{orders: {a: {strategy: attack}, b: {strategy: defence}}, dice: {a.strategy: [3, 3, 4], b.strategy: [3, 3, 4]}}]
expect: {state.battle: encounter, state.initiative: null, state.sides.a.class_bonus: 3, state.sides.b.defence_bonus: 5, state.round_winner: b, state.margin: 3,
  state.sides.a.casualties: 15, state.sides.b.casualties: 10, state.sides.b.position: 0}
---
# 16 − 1 − 4 against 8 + 2 + 3 − 17, margin 15 = 5×3: ambush; 12 + 3 + 3 (defence bonus) − 8 against 12 + 6 − 15, margin 7: 25 − 10, pursuit +5 +5 (cavalry).
case: ambush-retreat-and-pursuit
rules: generals
battle: recon
terrain: inner_city
sides:
  a: {commander: {strategy: 12}, intelligence: 16, units: {bikes: {strength: 10, count: 4, classes: [cavalry]}}}
  b: {commander: {strategy: 12}, intelligence: 8, units: {foot: {strength: 4, count: 10, classes: [infantry]}}}
dice: {a.recon: [1, 1, 2], b.recon: [5, 6, 6]}
turns: [{orders: {a: {strategy: attack}, b: {strategy: full_retreat}}, dice: {a.strategy: [2, 3, 3], b.strategy: [5, 5, 5], a.pursuit: [3]}}]
expect: {over: true, winner: a, state.surprise: ambush, state.sides.a.target: 18, state.sides.b.target: 18, state.pursuit: pursue, state.sides.a.casualties: 0,
  state.sides.b.final_casualties: 25, state.sides.b.strength_left: 30, state.units.foot.lost: 3}
---
# vega 5 + 1 + 2 rolls 8, +1; kane (15 is not above 15) misses; mira's 4 is +2; margin 5: 20/10; misfortune numbers: a 3 + 2 = 5, b 3 + 3 + 4 = 10, vega 2, the others 5.
case: heroism-and-misfortunes
rules: generals
sides:
  a:
    commander: {strategy: 12}
    units: {zealots: {strength: 50, features: [fanatic]}}
    heroes: {vega: {skill: 16, leads: zealots}, kane: {skill: 15}, mira: {skill: 10}}
  b: {commander: {strategy: 12}, units: {b1: {strength: 50}}}
turns:
  - orders: {a: {strategy: attack, heroes: {vega: -3}}, b: {strategy: attack, risk: 3}}
    dice: {vega.heroism: [2, 3, 3], kane.heroism: [2, 2, 2], mira.heroism: [1, 1, 2], a.strategy: [3, 3, 4], b.strategy: [4, 4, 4],
      a.misfortune: [1, 2, 2], b.misfortune: [1, 2, 2], vega.misfortune: [1, 1, 1], kane.misfortune: [2, 2, 2], mira.misfortune: [1, 1, 2]}
expect: {state.sides.a.target: 15, state.sides.b.target: 12, state.sides.b.casualties: 20, state.sides.a.commander: wounded, state.sides.b.commander: dead,
  state.heroes.vega.status: ok, state.heroes.kane.status: ok, state.heroes.mira.status: wounded}
---
# 20:1 is +16; 29 − 15 against 12 − 12, margin 14: b 60 + 30 + 5, a 25 + 5×2; then 30 − 10 against 12 − 10, margin 18: b at 100; a's 35 halves to 15, 200 × 85%.
case: all-out-attack-to-the-end
rules: generals
house_rules: {misfortunes: false}
sides:
  a: {commander: {strategy: 12}, casualties: 25, units: {horde: {strength: 10, count: 20}}}
  b: {commander: {strategy: 12}, casualties: 60, units: {few: {strength: 5, count: 2}}}
turns:
  - {orders: {a: {strategy: all_out_attack}, b: {strategy: defence}}, dice: {a.strategy: [5, 5, 5], b.strategy: [4, 4, 4]}}
  - {orders: {a: {strategy: attack}}, dice: {a.strategy: [3, 3, 4], b.strategy: [3, 3, 4]}}
expect: {over: true, winner: a, state.phase: over, state.pursuit: null, state.sides.b.last_strategy: defence, state.sides.b.casualties: 100, state.sides.a.casualties: 35,
  state.sides.a.final_casualties: 15, state.sides.a.strength_left: 170, state.units.horde.lost: 3, state.sides.b.strength_left: 0}
---
# b changes to defence, its bonus 2 + 3 halved to 3: 13 − 10 ties 16 − 13, 10/10; then two defences skirmish: 13 − 6 against 13 − 13, margin 7 halved to 3: 15 − 5 and 10 − 5.
case: slow-attack-then-stalemate
rules: generals
terrain: hills
house_rules: {misfortunes: false}
sides:
  a: {commander: {strategy: 12}, units: {a1: {strength: 50}}}
  b: {commander: {strategy: 12}, posture: dug_in, works: 3, units: {b1: {strength: 50}}}
turns:
  - {orders: {a: {strategy: deliberate_attack}, b: {strategy: raid, if_slow: defence}}, dice: {a.strategy: [3, 3, 4], b.strategy: [4, 4, 5]}}
  - {orders: {a: {strategy: defence}, b: {strategy: all_out_defence}}, dice: {a.strategy: [2, 2, 2], b.strategy: [4, 4, 5]}}
expect: {state.sides.a.last_strategy: skirmish, state.sides.b.last_strategy: skirmish, state.sides.b.target: 13, state.margin: 3, state.sides.a.casualties: 15,
  state.sides.b.casualties: 20, state.sides.a.position: 0}
---
# 12 + 1 (armour 30:15) − 2 + 1 (deed, 8 ≤ 5 + 2 + 1) − 10 against 12 − 4 + 3 − 8: b escapes; a 10 + 15÷2 = 17, holds as ordered: 12, final 5.
case: parent-preset
rules: generals
house_rules: {preset: parent}
sides:
  a: {commander: {strategy: 12, leadership: 12}, casualties: 10, units: {giant: {strength: 30, classes: [armour]}, a1: {strength: 30}}}
  b: {commander: {strategy: 12}, casualties: 20, units: {tankettes: {strength: 5, count: 3, classes: [armour]}, b1: {strength: 45}}}
turns:
  - orders: {a: {strategy: attack, risk: 2, pursuit: hold}, b: {strategy: fighting_retreat}}
    dice: {a.heroism: [2, 3, 3], b.heroism: [4, 4, 4], a.strategy: [3, 3, 4], b.strategy: [2, 3, 3], a.leadership: [3, 3, 3]}
expect: {over: true, winner: a, state.round_winner: b, state.sides.a.class_bonus: 1, state.sides.b.class_bonus: 0, state.sides.a.target: 12, state.sides.b.target: 11,
  state.pursuit: hold, state.sides.a.casualties: 12, state.sides.a.final_casualties: 5, state.sides.b.final_casualties: 30}
---
# a surprised side may only rally or make a full retreat.
case: surprised-side-cannot-fight-a-retreat
rules: generals
initiative: a
surprise: surprise
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: {strategy: attack}, b: {strategy: fighting_retreat}}}]
refused: fighting_retreat
fault: generals-banned-confused
---
# good equipment is not available until the GM unlocks it.
case: locked-equipment-cannot-be-hired
rules: generals
distance: 100
sides: {a: {units: {a1: {strength: 10}}}, b: {units: {b1: {strength: 10}}}}
turns: [{orders: {a: {hire: {lancers: {type: riflemen, equipment: good}}}}}]
refused: lancers
fault: generals-fault-locked
