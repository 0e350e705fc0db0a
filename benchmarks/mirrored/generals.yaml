# A pitched battle of like forces on open ground.
rules: generals
sides:
  north:
    commander: {strategy: 12, leadership: 12}
    units:
      north_foot: {type: riflemen, count: 8}
      north_tanks: {type: tank, count: 2}
  south:
    commander: {strategy: 12, leadership: 12}
    units:
      south_foot: {type: riflemen, count: 8}
      south_tanks: {type: tank, count: 2}
