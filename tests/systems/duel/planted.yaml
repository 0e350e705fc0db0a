scenario:
  rules: duel
  players: {masha: {side: north, commands: [ivan]}, petya: {side: north, commands: [yuri]}}
  sides:
    north:
      fighters:
        ivan: {school: 6, weapon: arming_sword, drama: $figure}
        yuri: {school: 6, weapon: arming_sword}
    south: {fighters: {oleg: {school: 6, weapon: arming_sword, toughness: 10}}}
first_turn:
  orders:
    masha: {ivan: {manoeuvre: swing, dice: 1}}
    petya: {yuri: {manoeuvre: swing, dice: 1}}
    south: {oleg: {manoeuvre: parry, dice: 1}}
  dice: {ivan.attack: [7], yuri.attack: [7], oleg.defence: [1]}
# An attack is declared to its target, so the two differ only in what stays unsaid.
orders:
  masha:
    - {ivan: {manoeuvre: swing, dice: 2, drama: [rescue]}}
    - {ivan: {manoeuvre: swing, dice: 2, drama: [soften], plan: [{if: wounded, manoeuvre: flee}]}}
probe: {oleg: {manoeuvre: swing, dice: 99, target: ivan}}
