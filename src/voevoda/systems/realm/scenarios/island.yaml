# <<Two great lords and their bannermen fight over one island.|Два великих лорда и их знаменосцы делят один остров.>>
# <<Change whatever you like. All options: voevoda rules realm|Меняйте здесь что угодно. Все настройки: voevoda rules realm>>
rules: realm
title: <<The Quarrel on the Island|Распря на острове>>
language: <<en|ru>>
last_turn: 6      # <<then the richest house wins|после него побеждает самый богатый дом>>

# <<For a game on the ground, add a clock and have battles fought live:|Для полигонной игры добавьте часы и живые бои:>>
# clock: {start: 2027-06-12 12:00, turn_minutes: 180}
# house_rules: {battle: live}

provinces:        # <<pos is [x, y], and may be left out; a border is listed once|pos — это [x, y], его можно не указывать; границу достаточно назвать один раз>>
  crag: {name: <<Horn Crag|Турий Рог>>, population: 7, wealth: 5, castle: true, pos: [0, 9], neighbours: [pines, ford, mills]}
  pines: {name: <<Pinewood|Красный Бор>>, population: 4, wealth: 4, pos: [9, 1], neighbours: [ford, mines]}
  mills: {name: <<The Mills|Мельницы>>, owner: tur, population: 2, wealth: 3, pos: [8, 20], neighbours: [ford, meadows]}
  ford: {name: <<White Ford|Белый Брод>>, owner: tur, population: 2, wealth: 2, pos: [12, 11], neighbours: [market, mines]}
  market: {name: <<Market Town|Торжище>>, owner: vepr, population: 2, wealth: 2, pos: [23, 12], neighbours: [meadows, mines, oaks]}
  mines: {name: <<Silver Mines|Рудники>>, owner: vepr, population: 2, wealth: 3, pos: [21, 1], neighbours: [oaks]}
  meadows: {name: <<Water Meadows|Заливные Луга>>, population: 4, wealth: 4, pos: [20, 22], neighbours: [ford]}
  oaks: {name: <<Oakhold|Дубрава>>, population: 7, wealth: 5, castle: true, pos: [32, 6]}

sides:
  tur:
    name: <<Tur|Туры>>
    rank: great_lord      # <<lord, great_lord or king: 1, 2 or 3 armies|lord, great_lord или king: 1, 2 или 3 отряда>>
    home: crag
    characters:
      mstislav: {name: <<Mstislav|Мстислав>>, knight: true}
      rogneda: {name: <<Rogneda|Рогнеда>>}
    armies:
      tur1: {strength: 4, commander: mstislav}
      tur2: {strength: 3, commander: rogneda}
  sych:
    name: <<Sych|Сычи>>
    home: pines
    liege: tur
    characters: {gleb: {name: <<Gleb|Глеб>>}}
    armies: {sych1: {strength: 4, commander: gleb}}
  vepr:
    name: <<Vepr|Вепри>>
    rank: great_lord
    home: oaks
    characters:
      vseslav: {name: <<Vseslav|Всеслав>>, knight: true}
      boris: {name: <<Boris|Борис>>}
      malusha: {name: <<Malusha the Herbwife|Знахарка Малуша>>, combatant: false}
    armies:
      vepr1: {strength: 4, commander: vseslav}
      vepr2: {strength: 3, commander: boris}
  drozd:
    name: <<Drozd|Дрозды>>
    home: meadows
    liege: vepr
    characters: {yarina: {name: <<Yarina|Ярина>>}}
    armies: {drozd1: {strength: 4, commander: yarina}}

alliances: [[tur, sych], [vepr, drozd]]
wars: [[tur, vepr]]

# <<Each house's orders go in a file of their own. For Tur, say:|Приказы каждого дома — в отдельном файле. Например, для Туров:>>
#   tur1: {move: ford, retreat: crag}
#   tur2: defend
#   give: {sych: 1}
