# <<Two small armies, each under one general, meet below a hill.|Две небольшие армии, каждая под началом одного генерала, сходятся у холма.>>
# <<Change whatever you like. All options and tables: voevoda rules field|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules field>>
rules: field
title: <<The Battle of Raven Hill|Битва у Вороньего холма>>
language: <<en|ru>>
scale: company    # <<platoon, company, battalion or brigade|масштаб: platoon, company, battalion или brigade>>

map:              # <<a cell is [column, row], from 0|клетка — это [столбец, ряд], считая с нуля>>
  grid: hex       # <<or square|или square — квадраты>>
  width: 11
  height: 10
  terrain:
    hill: [[6, 3], [7, 2], [7, 3], [3, 7]]
    woods: [[0, 3], [0, 4], [1, 3], [1, 4], [9, 6], [10, 6], [10, 7]]
    rough: [[2, 5], [8, 5]]
    water: [[10, 3], [10, 4], [9, 3]]

sides:
  north:
    name: <<The Prince's Host|Княжеская рать>>
    general: oleg
    leaders:      # <<an attribute left out is 4, and a skill 0|пропущенная характеристика равна 4, навык — 0>>
      oleg: {name: <<Prince Oleg|Князь Олег>>, unit: guard, willpower: 6, wit: 5, perception: 5, skills: {strategy: 2, tactics: 3, oratory: 1}}
    units:        # <<facing is one of n ne se s sw nw|facing, куда смотрит фронт: n ne se s sw nw>>
      guard: {name: <<House Guard|Дружина>>, type: heavy_infantry, at: [5, 2], facing: s}
      knights: {name: <<Knights|Витязи>>, type: heavy_cavalry, officer: true, at: [3, 0], facing: s}
      bows: {name: <<Bowmen|Лучники>>, type: bowmen, at: [7, 2], facing: s}
      swords: {name: <<Swordsmen|Мечники>>, type: light_infantry, at: [4, 2], facing: s}
      # <<A unit can be typed as one line:|Отряд можно записать и одной строкой:>>
      levy:
        line: "<<Town Levy, 120 townsmen, Move 2/4/6, IF, AV 1, HD 1-1, HP 6, Morale -1, Melee: 2 spears 11+, Ranged: 2 javelins 11+|Посадские, 120 городское ополчение, Передвижение 2/4/6, ИП, АВ 1, ХД 1-1, ХП 6, Мораль -1, Ближний бой: 2 копья 11+, Дальний бой: 2 дротика 11+>>"
        at: [6, 2]
        facing: s
  south:
    name: <<The Khan's Horde|Ханская орда>>
    general: batu
    leaders:
      batu: {name: <<Khan Batu|Хан Бату>>, unit: lancers, willpower: 5, wit: 6, perception: 6, intelligence: 5, skills: {strategy: 1, tactics: 3}}
    units:
      lancers: {name: <<Lancers|Нукеры>>, type: medium_cavalry, at: [5, 9], facing: n}
      riders: {name: <<Outriders|Наездники>>, type: light_cavalry, at: [8, 9], facing: n}
      spears: {name: <<Spearmen|Копейщики>>, type: heavy_infantry, at: [5, 7], facing: n}
      slings: {name: <<Slingers|Пращники>>, type: slingers, at: [3, 7], facing: n}
      serfs: {name: <<Serfs|Данники>>, type: militia, at: [6, 8], facing: n}

# <<Each player's orders go in a file of their own. For the Prince, say:|Приказы каждого игрока — в отдельном файле. Например, для князя:>>
#   - {unit: bows, shoot: any}
#   - {unit: knights, move: march, to: [3, 3], stance: ready}
#   - {unit: swords, move: march, towards: slings, attack: any}
#   - {unit: guard, move: march, to: [5, 3], formation: shield_wall}
#   - {leader: oleg, check: oratory, target: levy}
