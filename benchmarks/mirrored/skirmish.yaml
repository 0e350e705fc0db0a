# Foot, bows and horse on each side, a round's march apart. The south is the north turned about.
rules: skirmish
map:
  size: [8, 6]
  terrain: {hill: [[1, 2], [6, 3]], forest: [[7, 1], [0, 4]]}
sides:
  north:
    units:
      north_foot: {template: infantry, hp: 6, at: [3, 1], facing: s}
      north_pikes: {template: pikemen, hp: 5, at: [4, 1], facing: s}
      north_bows: {template: archers, at: [3, 0], facing: s}
      north_horse: {template: horsemen, hp: 5, at: [1, 0], facing: s}
  south:
    units:
      south_foot: {template: infantry, hp: 6, at: [4, 4], facing: n}
      south_pikes: {template: pikemen, hp: 5, at: [3, 4], facing: n}
      south_bows: {template: archers, at: [4, 5], facing: n}
      south_horse: {template: horsemen, hp: 5, at: [6, 5], facing: n}
