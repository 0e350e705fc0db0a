# <<On the dry planet Tamarisk, two armies race for the only waterworks within a week's march.|На сухой планете Тамариск две армии спешат к единственной водокачке на неделю пути.>>
# <<Change whatever you like. All options and tables: voevoda rules front|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules front>>
rules: front
title: <<The Waterworks at Dry Ford|Водокачка у Сухого Брода>>
language: <<en|ru>>
max_turns: 18     # <<three turns make a Strategic Round|три хода — один стратегический раунд>>

map: {corners: [[0, 0], [18, 11]]}   # <<kilometres: x to the east, y to the north|километры: x на восток, y на север>>

terrain:          # <<circles of open, broken, heavy, light_urban or heavy_urban|круги видов open, broken, heavy, light_urban, heavy_urban>>
  thicket: {name: <<Thornwood|Колючий лес>>, kind: heavy, at: [5, 9], radius: 1.5}
  gullies: {name: <<The Gullies|Овраги>>, kind: broken, at: [13, 2.2], radius: 1.7}
  village: {kind: light_urban, at: [9, 8.5], radius: 1.3}
  pumps: {kind: heavy_urban, at: [9, 2.5], radius: 0.6}

objectives:       # <<to win, hold both as a round ends, or clear the field|для победы нужно держать обе в конце раунда или очистить поле>>
  ford: {name: <<Dry Ford|Сухой Брод>>, at: [9, 8.5], radius: 1.2}
  waterworks: {name: <<Waterworks|Водокачка>>, at: [9, 2.5], radius: 1.2}

sides:
  league:
    name: <<The Well League|Лига колодцев>>
    reserves: 30
    units:        # <<Strength is a tenth of the soldiers|Сила — десятая часть числа солдат>>
      rifles: {name: <<1st Rifles|1-й стрелковый>>, type: infantry, soldiers: 1300, at: [4, 2.5]}
      militia: {name: <<Militia|Ополчение>>, type: infantry, quality: volunteer, soldiers: 1500, at: [4.5, 6.5]}
      riders: {name: <<Lizard Riders|Ящерная конница>>, type: cavalry, quality: veteran, strength: 90, at: [2.5, 8]}
      howitzers: {name: <<Howitzers|Гаубицы>>, type: artillery, strength: 40, at: [1.5, 4.5]}
    officers:     # <<players: their skills replace the unit's, and they have Hot Spots|игроки: их умения заменяют рейтинг части, и у них есть Горячие Точки>>
      vera: {name: <<Colonel Vera Lanskaya|Полковник Вера Ланская>>, unit: rifles, command: 60, tactics: 70}
  company:
    name: <<The Salt Company|Соляная компания>>
    reserves: 10
    units:
      guards: {name: <<Mine Guards|Охрана копей>>, type: infantry, weight: heavy, soldiers: 1000, at: [13.5, 7]}
      carriers: {name: <<Carriers|Мотострелки>>, type: mechanised, strength: 70, at: [16.5, 3]}
      tanks: {name: <<Tank Battalion|Танковый батальон>>, type: tanks, strength: 45, at: [17, 10]}
      mortars: {name: <<Mortars|Миномёты>>, type: artillery, weight: light, strength: 30, at: [14.5, 5]}
    officers:
      kray: {name: <<Major Anton Kray|Майор Антон Край>>, unit: carriers, command: 65, tactics: 65, charisma: 55}

# <<Each player's orders go in a file of their own. For the League, say:|Приказы каждого игрока — в отдельном файле. Например, для Лиги:>>
#   rifles: {order: forced_march, to: [9, 2.5], seize: true}
#   riders: {order: move, to: [9, 8.5]}
#   howitzers: dig_in
# <<A Hot Spot is handed in the same way, after the turn. The post names each roll:|Горячую Точку сдают так же, после хода. Имя броска указано в посте:>>
#   hot_spots: [{officer: vera, kind: light, dice: [{roll: carriers.damage.rifles, die: 1, face: 1}]}]
