# <<A small fight on squares, at platoon scale: the dead come for a border post.|Небольшой бой на квадратах во взводном масштабе: мертвецы идут на заставу.>>
rules: field
title: <<The Last Outpost|Последняя застава>>
language: <<en|ru>>
scale: platoon

map:
  grid: square    # <<facing is one of n e s w|facing здесь: n e s w>>
  width: 11
  height: 8
  terrain:
    fort: [[2, 3], [2, 4]]
    hill: [[1, 3], [1, 4]]
    water: [[5, 0], [5, 1], [5, 6], [5, 7]]
    rough: [[5, 2], [5, 5]]
    woods: [[8, 0], [9, 0], [9, 1], [8, 7], [9, 7], [2, 7], [3, 7]]

sides:
  watch:
    name: <<The Watch|Стража>>
    general: vera
    leaders:
      vera: {name: <<Captain Vera|Капитан Вера>>, unit: shields, willpower: 6, perception: 5, skills: {tactics: 3, oratory: 2}}
    units:
      shields: {name: <<Shields|Щитоносцы>>, type: heavy_infantry, formation: shield_wall, stance: ready, at: [2, 3], facing: e}
      crossbows: {name: <<Crossbows|Стрелки>>, type: crossbowmen, at: [1, 4], facing: e}
      farmers: {name: <<Farmers|Хуторяне>>, type: militia, at: [2, 4], facing: e}
      patrol: {name: <<Patrol|Разъезд>>, type: light_cavalry, officer: true, at: [1, 1], facing: e}
  dead:
    name: <<The Dead|Мертвецы>>
    general: koschei
    leaders:
      koschei: {name: <<Koschei|Кощей>>, unit: wights, willpower: 6, perception: 6, intelligence: 6, skills: {tactics: 4}}
    units:
      wights: {name: <<Wights|Умертвия>>, troops: <<barrow warriors|курганные воины>>, class: formed_foot, move: 2/3/4, armour: 6, hd: 1, melee: 2 sword 11+, undead: true, at: [10, 4], facing: w}
      bones: {name: <<Skeletons|Скелеты>>, type: light_infantry, troops: <<skeletons|скелеты>>, ranged: null, undead: true, at: [9, 3], facing: w}
      ghouls: {name: <<Ghouls|Упыри>>, type: militia, troops: <<ghouls|упыри>>, hp: 8, ranged: null, undead: true, at: [9, 4], facing: w}
      drowned: {name: <<The Drowned|Утопцы>>, type: light_infantry, troops: <<drowned men|утопленники>>, ranged: null, undead: true, at: [9, 5], facing: w}
      crows: {name: <<Carrion Birds|Вороньё>>, troops: <<giant crows|исполинские вороны>>, class: flyer, move: 3/6/9, armour: 1, hp: 5, melee: <<2 talons 12+|2 когти 12+>>, at: [10, 2], facing: w}
