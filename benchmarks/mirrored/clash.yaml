# Two like armies of mixed ratings, each under a general of middling gifts.
rules: clash
sides:
  north:
    general: north_general
    leaders:
      north_general: {unit: north_guard, wit: 5, skills: {tactics: 2, oratory: 2}}
    units:
      north_guard: {br: 3, morale: 1, class: formed_mounted}
      north_spears: 2
      north_bows: 1.5
      north_levy: {br: 1, morale: -1}
  south:
    general: south_general
    leaders:
      south_general: {unit: south_guard, wit: 5, skills: {tactics: 2, oratory: 2}}
    units:
      south_guard: {br: 3, morale: 1, class: formed_mounted}
      south_spears: 2
      south_bows: 1.5
      south_levy: {br: 1, morale: -1}
