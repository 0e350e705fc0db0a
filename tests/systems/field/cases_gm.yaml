case: a change of scale, a leader who changes units, and one who is carried off
# The type's 120 men become 480, and a stated 100 stay. With its general out the army rolls morale,
# without his half of grit: the guard 8 + 0 wavers, and the levy 9 - 2 + ivan's grit 2 = 9 stands.
rules: field
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: guard, willpower: 8}, ivan: {unit: guard}}
    units:
      guard: {type: heavy_infantry, at: [2, 0], facing: s}
      levy: {type: militia, men: 100, at: [2, 2], facing: s}
  south: {units: {raiders: {type: militia, at: [2, 9], facing: n}}}
turns:
  - gm: [{scale: battalion}, {leader: oleg, status: out, why: Struck down in a duel.}]
    orders: {north: [{leader: ivan, join: levy}]}
    dice: {guard.morale: [4, 4], levy.morale: [4, 5]}
expect: {state.scale: battalion, state.units.guard.men: 480, state.units.levy.men: 100, state.leaders.ivan.unit: levy,
  state.leaders.oleg.status: out, state.units.guard.mood: wavering, state.units.levy.mood: steady}
