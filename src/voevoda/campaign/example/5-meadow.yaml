# <<The same units, now on a map. Those that you don't place are lined up for you.|Те же отряды, но уже на карте. Кого вы не расставите сами, тех построят за вас.>>
rules: field
title: <<The Water Meadow|Заливной луг>>
sides:
  duchy: {forces: [host]}
  barons: {forces: [reserve]}
