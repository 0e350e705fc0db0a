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
