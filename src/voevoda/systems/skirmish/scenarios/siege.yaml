# <<A siege: break in and hold the square before the relief comes.|Осада: нужно ворваться в крепость и удержать площадь, пока не подошла подмога.>>
rules: skirmish
title: <<The Storm of Stonegate|Штурм Белокамня>>
language: <<en|ru>>
house_rules: {max_rounds: 25}

map:
  size: [11, 10]
  terrain:
    rock: [[0, 0], [0, 1], [1, 0], [1, 1], [1, 2], [9, 0], [9, 1], [9, 2], [10, 0], [10, 1]]
    water: [[0, 3], [0, 4], [1, 3], [9, 3], [10, 3], [10, 4]]
    forest: [[0, 7], [0, 8], [1, 7], [9, 8], [10, 7], [10, 8]]
    hill: [[8, 8], [2, 9]]

walls:
  tower1: {name: <<Tower|Башня>>, kind: stone_wall, at: [2, 3], side: town}
  wall1: {name: <<Wall|Стена>>, kind: log_wall, at: [3, 3], side: town}
  wall2: {name: <<Wall|Стена>>, kind: log_wall, at: [4, 4], side: town}
  gate: {name: <<Gate|Ворота>>, kind: gate, at: [5, 4], side: town}
  wall3: {name: <<Wall|Стена>>, kind: log_wall, at: [6, 4], side: town}
  wall4: {name: <<Wall|Стена>>, kind: log_wall, at: [7, 3], side: town}
  tower2: {name: <<Tower|Башня>>, kind: stone_wall, at: [8, 3], side: town}
  carts: {name: <<Carts|Телеги>>, kind: barricade, at: [5, 2], side: town}

objectives:
  square: {name: <<The square|Площадь>>, hexes: [[4, 1], [5, 0], [6, 1]], rounds: 3, side: horde}

sides:
  town:
    name: <<Stonegate|Белокамень>>
    faction: knights
    siege_turns: 3              # <<the storehouse cancels two of them|два из них отменяет склад>>
    technologies: [storehouse]
    units:
      west: {name: <<West Watch|Западный дозор>>, template: archers, hp: 4, at: [2, 3], facing: se}
      east: {name: <<East Watch|Восточный дозор>>, template: archers, at: [8, 3], facing: sw}
      vesna: {name: <<Vesna|Весна>>, class: ranger, attached_to: east}
      pikes: {name: <<Town Pikes|Копейщики>>, template: pikemen, hp: 5, at: [5, 2], facing: s}
      militia: {name: <<Militia|Ополчение>>, template: infantry, hp: 5, at: [5, 0], facing: s}
      dobrynya: {name: <<Dobrynya|Добрыня>>, class: warrior, level: 2, at: [4, 2], facing: s}
  horde:
    name: <<The Red Horde|Красная Орда>>
    faction: red_horde
    units:
      ram: {name: <<Ram|Таран>>, template: ram, hp: 6, at: [5, 7], facing: n}
      catapult: {name: <<Catapult|Катапульта>>, template: catapult, hp: 6, at: [8, 8], facing: n}
      giant: {name: <<Giant|Великан>>, template: giant, hp: 14, at: [3, 8], facing: n}
      reavers: {name: <<Reavers|Головорезы>>, template: infantry, hp: 7, at: [4, 8], facing: n}
      ulf: {name: <<Ulf|Ульф>>, class: berserker, attached_to: reavers}
      spears: {name: <<Spearmen|Копья Орды>>, template: infantry, hp: 6, at: [6, 8], facing: n}
      slingers: {name: <<Slingers|Пращники>>, template: bowmen, hp: 3, at: [5, 9], facing: n}
