# Three units a side, a march apart. On squares the halves of a map are exact reflections.
rules: field
title: Mirrored lines
house_rules: {max_turns: 12}
map: {grid: square, width: 6, height: 8, terrain: {hill: [[1, 1], [1, 6]]}}
sides:
  north:
    general: n_general
    leaders:
      n_general: {unit: n_swords, skills: {strategy: 1, tactics: 3}}
    units:
      n_bows: {type: bowmen, at: [2, 1], facing: s}
      n_swords: {type: light_infantry, at: [3, 2], facing: s}
      n_horse: {type: light_cavalry, at: [4, 1], facing: s}
  south:
    general: s_general
    leaders:
      s_general: {unit: s_swords, skills: {strategy: 1, tactics: 3}}
    units:
      s_bows: {type: bowmen, at: [2, 6], facing: n}
      s_swords: {type: light_infantry, at: [3, 5], facing: n}
      s_horse: {type: light_cavalry, at: [4, 6], facing: n}
