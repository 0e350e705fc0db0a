rules: clash
title: <<Under the Walls of Highkeep|Под стенами Вышгорода>>
sides:
  duchy: {forces: [garrison], stance: defensive}
  barons: {forces: [levy]}
