# <<An ordinary scenario, whose sides name their forces in place of their units.|Обычный сценарий, только стороны называют не отряды, а свои войска.>>
rules: clash
title: <<The Battle of Salt Ford|Битва у Соляного брода>>
sides:
  duchy: {forces: [host]}
  barons: {forces: [van]}
