case: a sheet, spare weapons and bleeding
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword, health: 9, bleed: 5}}}
turns:
  - orders:
      north: {ivan: {manoeuvre: swing, dice: 3, zone: upper_arm}}
      south: {oleg: {manoeuvre: riposte, dice: 2}}
    dice: {ivan.attack: [7, 8, 9], oleg.defence: [1, 2]}
  - {}
twin:
  sides:
    south:
      fighters:
        oleg:
          {school: 9, strength: 7, perception: 8, endurance: 6, bleed: 12, pain: 2, fatigue: 3, drama: 1,
           skills: {surgery: 4}, superior: [riposte], banes: [old_wound], spare: [{base: knife, reach: 2}]}
viewers: [north, public]
---
case: Strength and Toughness behind a wound
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6}}}
turns: [{orders: {north: {ivan: {manoeuvre: swing, dice: 3}}}, dice: {ivan.attack: [7, 8, 1]}}]
twin: {sides: {north: {fighters: {ivan: {strength: 6}}}, south: {fighters: {oleg: {toughness: 5}}}}}
viewers: [public]
---
case: a renounced role, unused Drama and a plan not yet called on
rules: duel
sides:
  north: {fighters: {ivan: {school: 6, weapon: arming_sword}}}
  south: {fighters: {oleg: {school: 6, weapon: arming_sword}}}
turns:
  - orders:
      north: {ivan: {initiative: red, manoeuvre: beat, dice: 1}}
      south: {oleg: {initiative: grey, manoeuvre: parry, dice: 1}}
twin:
  turns:
    - orders:
        north: {ivan: {initiative: red, manoeuvre: beat, dice: 1}}
        south:
          oleg:
            {initiative: grey, manoeuvre: swing, otherwise: {manoeuvre: parry, dice: 1}, drama: [rescue],
             plan: [{if: wounded, manoeuvre: flee}]}
viewers: [north, public]
