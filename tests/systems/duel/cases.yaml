case: rulebook example - the bleeding test
# Bleed 12 needs 2; 6, 10, 5, 3 is 1 success, so Health 5 - 1 = 4; bleed 4 is below the threshold.
rules: duel
sides:
  north: {fighters: {ivan: {school: 5, endurance: 4, health: 5, bleed: 12}}}
  south: {fighters: {oleg: {school: 5, health: 5, bleed: 4, position: 30}}}
turns:
  - orders: {north: {ivan: {manoeuvre: pass}}, south: {oleg: {manoeuvre: pass}}}
  - orders: {north: {ivan: {manoeuvre: pass}}, south: {oleg: {manoeuvre: pass}}}
    dice: {ivan.bleed: [6, 10, 5, 3]}
expect: {turn: 2, over: false, state.round: 2, state.exchange: 1, state.fighters.ivan.health: 4, state.fighters.ivan.bleed: 12, state.fighters.oleg.health: 5}
---
case: rulebook example - spanning a crossbow
# School 5 + Strength 5 = 10 an exchange, so span 20 takes two and Ivan shoots in round 2 (3 successes miss); Petr has had one.
rules: duel
sides:
  north:
    fighters:
      ivan: {school: 5, strength: 5, weapon: {base: heavy_crossbow, span: 20}, loaded: false}
      petr: {school: 5, strength: 5, weapon: {base: heavy_crossbow, span: 20}, loaded: false}
  south: {fighters: {oleg: {school: 5, position: 10}}}
turns:
  - orders: {north: {ivan: {manoeuvre: reload}}}
  - orders: {north: {ivan: {manoeuvre: reload}}}
  - orders: {north: {ivan: {manoeuvre: shoot, dice: 5, target: oleg}, petr: {manoeuvre: reload}}}
    dice: {ivan.attack: [6, 7, 10, 5, 1]}
expect: {state.fighters.ivan.loaded: false, state.fighters.ivan.pool_max: 5, state.fighters.ivan.pool: 0, state.fighters.ivan.fatigue: 3,
  state.fighters.petr.span: 10, state.fighters.petr.loaded: false, state.fighters.oleg.pain: 0, state.fighters.oleg.status: active}
---
case: rulebook example - the range penalty
# Range 10 costs 0 at 10 m, 1 at 11 and 20 m, 2 at 21 and 30 m; each pool is 6 - 2 dice - that. Two dice cannot hit.
rules: duel
sides:
  north:
    fighters:
      at10: {school: 6, weapon: hunting_crossbow, position: 10}
      at11: {school: 6, weapon: hunting_crossbow, position: 11}
      at20: {school: 6, weapon: hunting_crossbow, position: 20}
      at21: {school: 6, weapon: hunting_crossbow, position: 21}
      at30: {school: 6, weapon: hunting_crossbow, position: 30}
  south: {fighters: {oleg: {school: 5}}}
turns:
  - orders:
      north:
        at10: {manoeuvre: shoot, dice: 2, target: oleg}
        at11: {manoeuvre: shoot, dice: 2, target: oleg}
        at20: {manoeuvre: shoot, dice: 2, target: oleg}
        at21: {manoeuvre: shoot, dice: 2, target: oleg}
        at30: {manoeuvre: shoot, dice: 2, target: oleg}
expect: {state.fighters.at10.pool: 4, state.fighters.at11.pool: 3, state.fighters.at20.pool: 3, state.fighters.at21.pool: 2, state.fighters.at30.pool: 2}
---
case: rulebook example - the crossbow shot at the thug
# 6 successes - 4 = net 2; 2 + 8 + 1 broadhead + 1 winged - 2 leather - 4 = 6, so level 5 in the belly, which kills.
rules: duel
sides:
  north: {fighters: {ivan: {school: 8, weapon: hunting_crossbow, ammo: broadhead}}}
  south: {fighters: {thug: {school: 3, npc: true, armour: [leather_jack], position: 10}}}
turns:
  - orders: {north: {ivan: {manoeuvre: shoot, dice: 8, target: thug}}}
    dice: {ivan.attack: [6, 6, 7, 8, 9, 10, 5, 1], ivan.zone: [5], ivan.location: [9]}
expect: {over: true, winner: north, state.fighters.thug.status: dead, state.fighters.thug.wounds.0.location: belly,
  state.fighters.thug.wounds.0.type: piercing, state.fighters.thug.wounds.0.level: 5}
---
case: rulebook example - fatigue levels
# Two basic manoeuvres each make 3 + 2 = 5 and 8 + 2 = 10 points; at Endurance 5 those are levels 1 and 2, so pools 10 - 1 and 10 - 2.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, endurance: 5, fatigue: 3, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, endurance: 5, fatigue: 8, weapon: arming_sword}}}
turns:
  - orders: {north: {ivan: {initiative: grey, manoeuvre: swing, dice: 2, zone: torso}}, south: {oleg: {initiative: blue, manoeuvre: parry, dice: 2}}}
    dice: {ivan.attack: [7, 2], oleg.defence: [8, 4]}
  - orders: {north: {ivan: {manoeuvre: parry, dice: 2}}, south: {oleg: {manoeuvre: swing, dice: 2, zone: torso}}}
    dice: {oleg.attack: [1, 6], ivan.defence: [3, 4]}
expect: {state.fighters.ivan.fatigue: 5, state.fighters.ivan.fatigue_level: 1, state.fighters.ivan.pool: 9, state.fighters.ivan.initiative: true,
  state.fighters.oleg.fatigue: 10, state.fighters.oleg.fatigue_level: 2, state.fighters.oleg.pool: 8, state.fighters.oleg.initiative: false}
---
case: rulebook example - encumbrance
# Weight 0.5 + 2.5 + 9 = 12 over Carry 10 is 2, so a swing tires by 3 and Petr's free step by 2; Oleg's 8 at Carry 8 adds nothing.
rules: duel
sides:
  north:
    fighters:
      ivan: {school: 6, strength: 5, endurance: 5, weapon: arming_sword, armour: [mail_coat], baggage: 9}
      petr: {school: 6, strength: 5, endurance: 5, baggage: 12, position: -10}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword, baggage: 7.5}}}
turns:
  - orders: {north: {ivan: {manoeuvre: swing, dice: 2, zone: torso}, petr: {manoeuvre: step, to: -8}}, south: {oleg: {manoeuvre: parry, dice: 2}}}
    dice: {ivan.attack: [1, 2], oleg.defence: [7, 4]}
expect: {state.fighters.ivan.carry: 10, state.fighters.ivan.encumbrance: 2, state.fighters.ivan.fatigue: 3, state.fighters.petr.fatigue: 2,
  state.fighters.petr.position: -8, state.fighters.oleg.encumbrance: 0, state.fighters.oleg.fatigue: 1}
---
case: a hit that does not wound still reverses the reach, and a parry does not
# The dagger pays 6 - 2 = 4 and lands (2 + 1 + 2 - 4 - 4 < 1), so range 2; in round 2 the spear has 10 - 3 - 4 = 3 and the dagger 12 - 2 = 10.
rules: duel
sides:
  north: {fighters: {ivan: {school: 8, weapon: dagger}}}
  south: {fighters: {oleg: {school: 6, weapon: spear, armour: [mail_shirt]}}}
turns:
  - orders: {north: {ivan: {initiative: red, manoeuvre: thrust, dice: 4, zone: chest}}, south: {oleg: {initiative: blue, manoeuvre: parry, dice: 3}}}
    dice: {ivan.attack: [6, 6, 9, 2], oleg.defence: [7, 1, 2], ivan.location: [5]}
  - orders: {north: {ivan: {manoeuvre: thrust, dice: 4, zone: chest}}, south: {oleg: {manoeuvre: parry, dice: 3}}}
    dice: {ivan.attack: [6, 1, 1, 2], oleg.defence: [8, 2, 3]}
  - orders: {north: {ivan: {manoeuvre: parry, dice: 2}}, south: {oleg: {manoeuvre: thrust, dice: 3, zone: chest}}}
    dice: {oleg.attack: [1, 2, 3], ivan.defence: [7, 1]}
expect: {state.fighters.ivan.range: 2, state.fighters.ivan.pool: 10, state.fighters.ivan.initiative: true, state.fighters.oleg.pool: 3, state.fighters.oleg.pain: 0}
---
case: red against red - shock takes dice from the slower attack
# Ivan is first, 2 to 1 (Oleg rolls 4 - 1); 3 + 1 + 2 - 4 = level 2 (2/4/3); Oleg rolls 6 - 2 dice: 2 + 1 + 2 - 4 = level 1 in the belly (1/3/0).
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, weapon: short_sword}}}
turns:
  - orders:
      north: {ivan: {initiative: red, manoeuvre: swing, dice: 6, zone: upper_arm, side: left}}
      south: {oleg: {initiative: red, manoeuvre: thrust, dice: 6, zone: belly}}
    dice: {ivan.initiative: [7, 8, 1, 2], oleg.initiative: [9, 3, 4], ivan.attack: [7, 8, 9, 1, 2, 3], ivan.location: [5], oleg.attack: [7, 10, 2, 3], oleg.location: [9]}
expect: {state.fighters.oleg.wounds.0.level: 2, state.fighters.oleg.pain: 4, state.fighters.oleg.bleed: 3, state.fighters.oleg.pool: 3,
  state.fighters.ivan.wounds.0.level: 1, state.fighters.ivan.pain: 3, state.fighters.ivan.pool: 3, state.fighters.ivan.initiative: true}
---
case: a mace through a coif - knockout and brain damage
# Net 5 + 1 + 3 - (3 - 1 AP) - 4 = blunt 3 on the upper head, pain 5 + 1; the knockout needs 3 and gets 2; Toughness gets 1 of 2.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, strength: 6, weapon: mace}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword, armour: [mail_coif]}}}
turns:
  - orders: {north: {ivan: {manoeuvre: swing, dice: 8, zone: head}}, south: {oleg: {manoeuvre: parry, dice: 3}}}
    dice: {ivan.attack: [7, 7, 8, 9, 10, 10, 6, 1], oleg.defence: [7, 2, 3], ivan.location: [9], oleg.knockout: [7, 8, 2, 3], oleg.minutes: [6], oleg.brain: [9, 1, 2, 3]}
expect: {over: true, winner: north, state.fighters.oleg.status: unconscious, state.fighters.oleg.brain_damage: true, state.fighters.oleg.prone: true,
  state.fighters.oleg.wounds.0.location: upper_head, state.fighters.oleg.wounds.0.level: 3, state.fighters.oleg.pain: 6, state.fighters.ivan.pool: 1}
---
case: a negative pool, a fall, and fighting from the ground
# 2 + 1 + 3 - 4 = level 2 in the belly (2/5/3); pool 1 - 2 < 0 and he falls; round 2 gives (8 - (5 - 2))/2 = 2 dice, and his 7s miss TN 8.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, strength: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 4, weapon: arming_sword}}}
turns:
  - orders: {north: {ivan: {manoeuvre: swing, dice: 5, zone: torso}}, south: {oleg: {manoeuvre: parry, dice: 7}}}
    dice: {ivan.attack: [7, 8, 9, 10, 1], oleg.defence: [7, 8, 1, 2, 3, 4, 5], ivan.location: [2], oleg.stability: [6, 5, 2, 1]}
  - orders: {north: {ivan: {manoeuvre: pass}}}
  - orders: {north: {ivan: {manoeuvre: parry, dice: 1}}, south: {oleg: {manoeuvre: swing, dice: 2, zone: torso}}}
    dice: {oleg.attack: [7, 7], ivan.defence: [1]}
expect: {state.fighters.oleg.prone: true, state.fighters.oleg.pain: 5, state.fighters.oleg.pool_max: 2, state.fighters.ivan.pain: 0, state.fighters.ivan.initiative: true}
---
case: Drama turns a miss into a lethal hit, and softens it
# 3 + 3 successes is net 2; 2 + 5 + 1 + 1 - 4 = 5 in the belly, lethal; 2 Drama make it level 4 (5/9/10), leaving pool 10 - 5.
rules: duel
sides:
  north: {fighters: {anna: {school: 6, weapon: longbow}}}
  south: {fighters: {oleg: {school: 6, position: 25}}}
turns:
  - orders: {north: {anna: {manoeuvre: shoot, dice: 6, target: oleg, drama: [boost_on_fail]}}, south: {oleg: {drama: [soften]}}}
    dice: {anna.attack: [7, 8, 9, 6, 2, 1], anna.drama: [7, 7, 10, 3], anna.zone: [5], anna.location: [8]}
expect: {over: false, state.fighters.anna.drama: 3, state.fighters.oleg.drama: 2, state.fighters.oleg.status: active, state.fighters.oleg.wounds.0.level: 4,
  state.fighters.oleg.pain: 9, state.fighters.oleg.bleed: 10, state.fighters.oleg.pool: 5}
---
case: skill checks - a master, and a tied contest
# 5 + 10 dice are 7 sure successes and 8 rolled, 7 + 2 = 9; untrained Petr's 4 dice and tired Ivan's 4 + 1 - 1 tie at 1, so both fail.
rules: duel
sides:
  north:
    fighters:
      anna: {school: 1, intelligence: 5, skills: {history: 10}}
      petr: {school: 1}
      ivan: {school: 1, fatigue: 4, skills: {observation: 1}}
turns:
  - orders:
      north:
        anna: {check: {skill: history, need: 9}}
        petr: {check: {skill: stealth, against: ivan}}
        ivan: {check: {skill: observation, against: petr}}
    dice: {anna.check: [7, 1, 2, 3, 4, 5, 6, 10], petr.check: [6, 6, 7, 1], ivan.check: [8, 2, 3, 4]}
expect: {over: false, state.fighters.anna.check.successes: 9, state.fighters.anna.check.passed: true, state.fighters.petr.check.successes: 1,
  state.fighters.petr.check.passed: false, state.fighters.ivan.check.successes: 1, state.fighters.ivan.check.passed: false}
---
case: a clinch, a tied grapple, and a sword too long for it
# Round 2 pools are 10 + 3 and 10 - 3 untrained + 2; the sword pays 2 x (4 - 1), leaving 9 - 6 - 2 = 1; the grab wins 2 to 1.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, strength: 6}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword, proficiencies: [sword_1h]}}}
turns:
  - orders: {north: {ivan: {initiative: red, manoeuvre: clinch, dice: 4}}, south: {oleg: {initiative: blue, manoeuvre: parry, dice: 3}}}
    dice: {ivan.attack: [7, 8, 9, 1], oleg.defence: [7, 1, 2]}
  - orders: {north: {ivan: {manoeuvre: grab, dice: 2, part: left_arm}}, south: {oleg: {manoeuvre: break_hold, dice: 3}}}
    dice: {ivan.attack: [7, 1], oleg.attack: [8, 1, 2]}
  - orders: {north: {ivan: {manoeuvre: grab, dice: 4, part: head}}, south: {oleg: {manoeuvre: thrust, dice: 2, zone: belly}}}
    dice: {ivan.attack: [7, 8, 1, 2], oleg.attack: [9, 1]}
expect: {state.fighters.ivan.grappling: true, state.fighters.ivan.range: 1, state.fighters.ivan.holds: [torso, head], state.fighters.ivan.pool_max: 13,
  state.fighters.ivan.pool: 9, state.fighters.ivan.pain: 0, state.fighters.oleg.pool_max: 9, state.fighters.oleg.pool: 1}
---
case: a shot into a melee strays to an ally
# 3 successes miss; a 5 strays; 6/2 dice add 2, net 1; 1 + 5 + 1 - 4 = level 3 in Ivan's left upper arm (3/6/5), pool 10 - 2 - 3.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}, anna: {school: 6, weapon: longbow, position: -20}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword}}}
turns:
  - orders:
      north: {ivan: {manoeuvre: swing, dice: 2, zone: torso}, anna: {manoeuvre: shoot, dice: 6, target: oleg}}
      south: {oleg: {manoeuvre: parry, dice: 2, target: ivan}}
    dice: {ivan.attack: [1, 2], oleg.defence: [1, 2], anna.attack: [7, 8, 9, 1, 2, 3], anna.stray: [5], anna.stray_attack: [7, 8, 1],
      anna.zone: [7], anna.side: [5], anna.location: [4]}
expect: {state.fighters.ivan.wounds.0.location: upper_arm, state.fighters.ivan.wounds.0.side: left, state.fighters.ivan.wounds.0.level: 3,
  state.fighters.ivan.bleed: 5, state.fighters.ivan.pool: 5, state.fighters.ivan.weapon: arming_sword, state.fighters.oleg.pain: 0}
---
case: refused - dice, reach and terrain exceed the pool
# 7 dice + 2 reach + 2 terrain = 11, and the pool is 6 + 4 = 10.
rules: duel
terrain: 2
sides:
  north: {fighters: {ivan: {school: 6, weapon: dagger}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword}}}
turns:
  - orders: {north: {ivan: {initiative: red, manoeuvre: thrust, dice: 7, zone: chest}}, south: {oleg: {initiative: blue, manoeuvre: parry, dice: 3}}}
refused: ivan
fault: duel-barred-pool
---
case: refused - blue attacks in the first exchange
# Blue cannot declare an attack.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword}}}
turns:
  - orders:
      north: {ivan: {initiative: red, manoeuvre: swing, dice: 4, zone: head}}
      south: {oleg: {initiative: blue, manoeuvre: swing, dice: 4, zone: head}}
refused: oleg
fault: duel-barred-blue
