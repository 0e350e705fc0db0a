# <<A meeting in the field: two armies race for the only good crossing.|Встречный бой: два войска спешат к единственной хорошей переправе.>>
# <<Change whatever you like. All options and tables: voevoda rules skirmish|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules skirmish>>
rules: skirmish
title: <<Wolves at the Ford|Волки у брода>>
language: <<en|ru>>

map:
  size: [11, 9]   # <<columns and rows; a hex is [column, row], from 0|столбцы и ряды; гекс — это [столбец, ряд], считая с нуля>>
  terrain:
    water: [[0, 4], [2, 4], [3, 4], [7, 4], [8, 4], [10, 4]]
    swamp: [[1, 4], [9, 4], [9, 3], [1, 5]]
    forest: [[1, 1], [2, 1], [2, 2], [3, 2], [3, 3], [8, 7], [9, 6], [9, 7], [7, 5]]
    hill: [[7, 2], [8, 2], [3, 6], [2, 7]]

objectives:       # <<win by holding this, or by clearing the field|для победы нужно удержать цель или очистить поле>>
  ford: {name: <<The ford|Брод>>, hexes: [[4, 4], [5, 4], [6, 4]], rounds: 5}

sides:
  north:
    name: <<The North|Север>>
    units:        # <<facing is one of n ne se s sw nw|facing, куда смотрит отряд: n ne se s sw nw>>
      wolves: {name: <<White Wolves|Белые волки>>, template: white_wolves, at: [2, 1], facing: s}
      guard: {name: <<House Guard|Дружина>>, template: infantry, hp: 5, at: [5, 0], facing: s}
      ratibor: {name: <<Ratibor|Ратибор>>, class: warrior, attached_to: guard}
      hunters: {name: <<Hunters|Охотники>>, template: archers, at: [6, 1], facing: s}
      riders: {name: <<Riders|Всадники>>, template: horsemen, at: [8, 0], facing: s}
      # <<A unit can do without a template:|Можно обойтись и без шаблона:>>
      axemen: {name: <<Axemen|Секирщики>>, attack: 4, defence: 1, hp: 4, mobility: 2, at: [4, 1], facing: s}
  south:
    name: <<The South|Юг>>
    units:
      knights: {name: <<Knights|Рыцари>>, template: knights, hp: 6, at: [3, 8], facing: n}
      pikes: {name: <<Pikemen|Пикинёры>>, template: pikemen, hp: 6, at: [5, 7], facing: n}
      infantry: {name: <<Infantry|Пехота>>, template: infantry, hp: 6, at: [6, 7], facing: n}
      bows: {name: <<Bowmen|Лучники>>, template: archers, at: [4, 7], facing: n}
      olga: {name: <<Princess Olga|Княгиня Ольга>>, class: ruler, at: [5, 8], facing: n}

# <<Each player's orders go in a file of their own. For the North, say:|Приказы каждого игрока — в отдельном файле. Например, для Севера:>>
#   wolves: {attack: infantry}
#   guard: {move: [5, 4], repeat: true}
#   hunters: hold
