# Two swordsmen, lightly armoured.
rules: duel
sides:
  north:
    fighters:
      ivan: {school: 7, strength: 6, drama: 0, weapon: arming_sword, shield: buckler, armour: [gambeson, conical_helm]}
  south:
    fighters:
      oleg: {school: 7, strength: 6, drama: 0, weapon: arming_sword, shield: buckler, armour: [gambeson, conical_helm]}
