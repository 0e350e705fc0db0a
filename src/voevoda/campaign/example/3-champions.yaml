# <<The generals meet between the armies. Whoever falls is out of the battle too.|Полководцы сходятся между войсками. Кто падёт, тот выбывает и из битвы.>>
rules: duel
title: <<The Champions' Fight|Поединок полководцев>>
episode_of: ford
sides:
  duchy: {troops: [oleg]}
  barons: {troops: [rogvold]}
if_won:       # <<the GM's entries to make in the battle|какие записи мастера внести в битву>>
  duchy: [{side: barons, morale: -2}]
  barons: [{side: duchy, morale: -2}]
