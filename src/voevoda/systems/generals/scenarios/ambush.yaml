# <<A ground ambush: a strong column is caught on a forest road, and has to rally under fire.|Наземная засада: сильную колонну ловят на лесной дороге, и ей приходится собираться под огнём.>>
# <<Change whatever you like. All options and tables: voevoda rules generals|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules generals>>
rules: generals
title: <<Ambush on the Mine Road|Засада на дороге к рудникам>>
language: <<en|ru>>

terrain: woodland
road: true            # <<there are also night and bad_weather|есть ещё night (ночь) и bad_weather (плохая погода)>>
initiative: rebels    # <<to let the dice decide, replace these two lines with “battle: recon”|чтобы решали кубики, замените эти две строки на «battle: recon»>>
surprise: ambush

sides:
  rebels:
    name: <<Free Miners|Вольные старатели>>
    commander: {name: <<Old Zakhar|Дед Захар>>, strategy: 13, leadership: 13}
    units:            # <<a unit is a number of like elements|отряд — это несколько одинаковых элементов>>
      diggers: {name: <<Diggers|Забойщики>>, type: militia, count: 12, weapon: rifles, features: [fanatic]}
      hunters: {name: <<Trappers|Промысловики>>, type: riflemen, count: 4, weapon: launchers, features: [woodland]}
      buggies: {name: <<Buggies|Багги>>, type: scout_car, count: 4, equipment: poor}
      # <<A unit can do without a type:|Можно обойтись и без типа:>>
      blasters: {name: <<Blasters|Подрывники>>, strength: 4, count: 2, classes: [engineer]}
    heroes:
      lada: {name: <<Lada the Fuse|Лада Фитиль>>, skill: 16, leads: diggers}
  garrison:
    name: <<Colonial Garrison|Колониальный гарнизон>>
    commander: {name: <<Major Reyes|Майор Рейес>>, strategy: 12, leadership: 13}
    units:
      marines: {name: <<Marines|Десантники>>, type: riflemen, count: 8, training: professional, carried_by: carriers}
      carriers: {name: <<Carriers|Транспортёры>>, type: apc, count: 4}
      tanks: {name: <<Tank Troop|Танковый взвод>>, type: tank, count: 2}
      cover: {name: <<Air Cover|Воздушное прикрытие>>, type: gunship}
    heroes:
      okoro: {name: <<Sergeant Okoro|Сержант Окоро>>, useful: true, leads: marines}

# <<Each player's orders go in a file of their own. For the miners, say:|Приказы каждого игрока — в отдельном файле. Например, для старателей:>>
#   strategy: all_out_attack
#   risk: -1
#   heroes: {lada: 2}
