case: a planned shot that only just can hit
# 4 dice against a missile defence of 4; 0 + 4 + 1 - 4 is level 1.
rules: duel
sides:
  north: {fighters: {anna: {school: 4, weapon: short_bow, plan: [shoot]}}}
  south: {fighters: {oleg: {school: 5, position: 20}}}
turns:
  - dice: {anna.attack: [7, 8, 9, 10], anna.zone: [3], anna.location: [5]}
expect: {state.fighters.oleg.wounds.0.location: chest, state.fighters.oleg.wounds.0.level: 1}
---
case: Drama after the roll, and a shot lost to a melee
# 6 + 1 + 2 - 4 is level 5 in the neck; a rescue makes it 3, the highest that does not kill.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, weapon: longbow}}}
turns:
  - orders:
      north: {ivan: {manoeuvre: swing, dice: 6, zone: neck}}
      south: {oleg: {manoeuvre: shoot}}
    dice: {ivan.attack: [7, 7, 7, 8, 9, 10], ivan.location: [5]}
    drama: [{fighter: oleg, spend: rescue}]
expect: {winner: north, state.fighters.oleg.status: unconscious, state.fighters.oleg.drama: 1,
  state.fighters.oleg.wounds.0.level: 3, state.fighters.oleg.shots: 20}
---
case: a fighter whose boon leaves him dice is not helpless
# L252: only an empty pool stops a man. School 4 + Adroitness 4 + boon 3 - (pain 10 - Grit 2) = 3 dice.
rules: duel
sides:
  north: {fighters: {ivan: {school: 4, boons: {natural_killer: 18}, pain: 10, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 5, position: 30}}}
turns: [{orders: {}}]
expect: {state.fighters.ivan.status: active, state.fighters.ivan.pool: 3}
---
case: rough ground takes dice from a Mobility check
# L232: terrain 2 takes two dice from a Mobility check; 6 - 2 = 4 dice, so two of these faces stay unused.
rules: duel
terrain: 2
sides:
  north: {fighters: {ivan: {school: 6, mobility: 6}}}
turns: [{orders: {north: {ivan: {check: {attribute: mobility}}}}, dice: {ivan.check: [7, 7, 7, 7, 7, 7]}}]
expect: {state.fighters.ivan.check.successes: 4}
---
case: two throws share one pool of the school's size
# L272, L186: a thrower's pool is his school, and a pool lasts the round. Five dice are gone after the first rock.
rules: duel
sides:
  north: {fighters: {ivan: {school: 5, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 5, position: 10}}}
turns:
  - {orders: {north: {ivan: {manoeuvre: shoot, weapon: rock, dice: 5}}}, dice: {ivan.attack: [1, 1, 1, 1, 1]}}
  - {orders: {north: {ivan: {manoeuvre: shoot, weapon: rock, dice: 4}}}}
refused: dice
fault: duel-barred-pool
---
case: being dragged into a ground fight does not halve the pool
# L161: with both wrestlers down, the usual penalties for lying do not apply. Oleg keeps 10 - 2 = 8 dice.
rules: duel
sides:
  north: {fighters: {ivan: {school: 8, prone: true}}}
  south: {fighters: {oleg: {school: 6}}}
turns:
  - orders: {north: {ivan: {manoeuvre: clinch, dice: 2}}, south: {oleg: {manoeuvre: void, dice: 2}}}
    dice: {ivan.attack: [10, 10], oleg.defence: [1, 1]}
expect: {state.fighters.oleg.prone: true, state.fighters.oleg.pool: 8}
---
case: a scene ends with a friend's Surgery, and Drama is given and spent
# Petr's 2 successes take 6 off the bleeding of 10. Ivan: 4 + 1 - 2 Drama.
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, bleed: 10}, petr: {school: 6}}}
turns:
  - gm: [{award: ivan, drama: 1}, {twist: ivan, cost: 2, why: A friend comes.}, {end_scene: The road}]
    dice: {ivan.surgery: [7, 8, 1, 2]}
expect: {state.fighters.ivan.bleed: 0, state.fighters.ivan.health: 4, state.fighters.ivan.drama: 3}
---
case: abilities that are ordered, and a check that one of them calls for
# The curse costs 2 of the witch's 10 dice, and takes 1 from one who fails his Willpower.
rules: duel
house_rules:
  abilities:
    curse: {when: ordered, target: enemy, range: 30, cost: {dice: 2}, if: {fails: willpower}, do: {pool: -1}}
    focus: {when: ordered, do: {attack: +1}, for: 0}
sides:
  north: {fighters: {anna: {school: 6, traits: [curse, focus]}}}
  south: {fighters: {oleg: {school: 6, position: 20, traits: [focus]}}}
turns:
  - orders: {north: {anna: {use: {name: curse, target: oleg}}}}
    dice: {oleg.save: [1, 2, 3, 4]}
expect: {state.fighters.anna.pool: 8, state.fighters.oleg.pool: 9}
