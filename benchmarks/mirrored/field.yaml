# Four units a side. On squares the two halves of the map are exact reflections.
rules: field
title: Mirrored lines
house_rules: {max_turns: 15}
map:
  grid: square
  width: 7
  height: 10
  terrain: {hill: [[1, 2], [1, 7]], woods: [[6, 4], [6, 5]]}
sides:
  north:
    general: n_general
    leaders:
      n_general: {unit: n_guard, skills: {strategy: 1, tactics: 3}}
    units:
      n_guard: {type: heavy_infantry, at: [3, 2], facing: s}
      n_swords: {type: light_infantry, at: [4, 2], facing: s}
      n_bows: {type: bowmen, at: [2, 1], facing: s}
      n_horse: {type: medium_cavalry, at: [5, 1], facing: s}
  south:
    general: s_general
    leaders:
      s_general: {unit: s_guard, skills: {strategy: 1, tactics: 3}}
    units:
      s_guard: {type: heavy_infantry, at: [3, 7], facing: n}
      s_swords: {type: light_infantry, at: [4, 7], facing: n}
      s_bows: {type: bowmen, at: [2, 8], facing: n}
      s_horse: {type: medium_cavalry, at: [5, 8], facing: n}
