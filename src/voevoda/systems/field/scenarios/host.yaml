# <<A pitched battle at battalion scale: divisions, commanders, and two players on one side.|Генеральное сражение в батальонном масштабе: подразделения, командиры и два игрока за одну сторону.>>
rules: field
title: <<Two Crowns|Две короны>>
language: <<en|ru>>
scale: battalion

map:
  width: 15
  height: 11
  terrain:
    hill: [[4, 2], [5, 2], [9, 8], [10, 8]]
    woods: [[0, 4], [0, 5], [1, 4], [1, 5], [13, 5], [14, 5], [14, 6], [13, 4]]
    rough: [[7, 5], [8, 5]]

players:
  <<anna|анна>>: {side: west, commands: [roland, w_knights, w_lancers, w_scouts]}
  <<boris|борис>>: {side: west}

sides:
  west:
    name: <<The Kingdom|Королевство>>
    general: edmund
    leaders:
      edmund: {name: <<King Edmund|Король Эдмунд>>, unit: w_guard, willpower: 6, wit: 5, perception: 7, intelligence: 5, control_bonus: 1, skills: {strategy: 3, tactics: 2, oratory: 2}}
      roland: {name: <<Sir Roland|Сэр Роланд>>, unit: w_knights, willpower: 5, skills: {tactics: 3}}
    divisions:
      centre: {name: <<The Centre|Большой полк>>, units: [w_guard, w_pikes, w_swords, w_levy, w_longbows, w_crossbows]}
      horse: {name: <<The Horse|Конный полк>>, commander: roland, units: [w_knights, w_lancers, w_scouts]}
    units:
      w_guard: {name: <<Royal Guard|Гвардия>>, type: heavy_infantry, morale: 1, at: [6, 2], facing: s}
      w_pikes: {name: <<Pikemen|Пикинёры>>, type: heavy_infantry, at: [7, 2], facing: s}
      w_swords: {name: <<Swordsmen|Мечники>>, type: light_infantry, at: [3, 2], facing: s}
      w_levy: {name: <<Levy|Ополчение>>, type: militia, at: [8, 2], facing: s}
      w_longbows: {name: <<Longbows|Йомены>>, type: longbowmen, at: [5, 2], facing: s}
      w_crossbows: {name: <<Crossbows|Стрелки>>, type: crossbowmen, at: [4, 2], facing: s}
      w_knights: {name: <<Knights|Рыцари>>, type: heavy_cavalry, formation: wedge, at: [11, 0], facing: s}
      w_lancers: {name: <<Sergeants|Сержанты>>, type: heavy_cavalry, at: [10, 1], facing: s}
      w_scouts: {name: <<Scouts|Дозор>>, type: light_cavalry, at: [12, 1], facing: s}
  east:
    name: <<The Empire|Империя>>
    general: darius
    leaders:
      darius: {name: <<Shah Darius|Шах Дарий>>, unit: e_guard, willpower: 6, wit: 6, perception: 6, intelligence: 6, control_bonus: 1, skills: {strategy: 2, tactics: 2}}
      mitra: {name: <<Mitra|Митра>>, unit: e_mail, wit: 5, perception: 5, skills: {tactics: 3, oratory: 2}}
    divisions:
      foot: {name: <<The Foot|Пешее войско>>, units: [e_guard, e_spears, e_axes, e_bows, e_slings, e_beasts]}
      wing: {name: <<The Wing|Крыло>>, commander: mitra, units: [e_mail, e_lancers, e_archers]}
    units:
      e_guard: {name: <<Immortals|Бессмертные>>, type: heavy_infantry, morale: 1, at: [8, 9], facing: n}
      e_spears: {name: <<Spearmen|Копейщики>>, type: heavy_infantry, at: [7, 8], facing: n}
      e_axes: {name: <<Hillmen|Горцы>>, type: light_infantry, at: [11, 8], facing: n}
      e_bows: {name: <<Bowmen|Лучники>>, type: bowmen, at: [9, 8], facing: n}
      e_slings: {name: <<Slingers|Пращники>>, type: slingers, formation: open, at: [10, 8], facing: n}
      e_beasts: {name: <<Elephants|Слоны>>, type: war_elephants, at: [6, 9], facing: n}
      e_mail: {name: <<Mailed Horse|Латники>>, type: heavy_cavalry, at: [3, 10], facing: n}
      e_lancers: {name: <<Lancers|Копейная конница>>, type: medium_cavalry, at: [4, 10], facing: n}
      e_archers: {name: <<Horse Archers|Степняки>>, type: horse_archers, at: [2, 10], facing: n}
