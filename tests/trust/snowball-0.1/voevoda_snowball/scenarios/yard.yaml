rules: snowball
title: <<The School Yard|Школьный двор>>
language: <<en|ru>>
sides:
  fort:
    name: <<The Fort|Крепость>>
    units:
      anna: {name: <<Anna|Аня>>, snowballs: 2}
      boris: {name: <<Boris|Боря>>}
  hill:
    name: <<The Hill|Горка>>
    units:
      vera: {name: <<Vera|Вера>>, warmth: 3}
      gleb: {name: <<Gleb|Глеб>>, snowballs: 0}
