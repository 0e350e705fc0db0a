# <<A fleet action with its approach: a few days to hire and manoeuvre, then recon and the battle.|Сражение флотов вместе с подходом: несколько дней на наём и манёвры, затем разведка и битва.>>
# <<All options and tables: voevoda rules generals|Все настройки и таблицы: voevoda rules generals>>
rules: generals
title: <<The Battle above Cinder|Битва на орбите Пепла>>
language: <<en|ru>>

terrain: orbit
distance: 5000        # <<miles; while it is above 0, a turn is a day|в милях; пока расстояние больше 0, ход — это день>>
battle: recon

sides:
  league:
    name: <<League Fleet|Флот Лиги>>
    commander: {name: <<Admiral Orlova|Адмирал Орлова>>, strategy: 12, leadership: 13}
    intelligence: 12
    at_base: true
    limit: 850        # <<hires must fit under this|пополнение должно уложиться в этот лимит>>
    unlocked: [good]
    units:
      dawn: {name: <<Dawn|«Заря»>>, type: flagship}
      line: {name: <<Line Cruisers|Линейные крейсеры>>, type: cruiser, count: 3}
      screen: {name: <<Screen|Охранение>>, type: frigate, count: 4}
      swifts: {name: <<Swifts|«Стрижи»>>, type: fighter, count: 6, carried_by: line}
    heroes:
      vega: {name: <<Lieutenant Vega|Лейтенант Вега>>, skill: 16, leads: swifts}
    formations:
      pickets: {name: <<2nd Picket|2-я дозорная>>, kind: space_squadron, rank: 3, members: [screen]}
      main_body: {name: <<Main Body|Главные силы>>, kind: space_flotilla, rank: 6, members: [dawn, line]}
  corsairs:
    name: <<Belt Corsairs|Корсары Пояса>>
    commander: {name: <<Khan the Grey|Седой Хан>>, strategy: 12, leadership: 11}
    intelligence: 15
    limit: 700
    units:
      maw: {name: <<The Maw|«Пасть»>>, type: dreadnought, equipment: poor}
      wolves: {name: <<Wolf Pack|Волчья стая>>, type: frigate, count: 5, features: [impetuous]}
      wasps: {name: <<Wasps|«Осы»>>, type: fighter, count: 8, features: [orbit]}
    heroes:
      mara: {name: <<Red Mara|Рыжая Мара>>, skill: 14, leads: wolves}

# <<Orders for a day of the approach, say for the League:|Приказы на день подхода, например для Лиги:>>
#   move: camp
#   hire: {lancers: {type: frigate, count: 2, equipment: good}}
# <<And for a round of the battle:|И на раунд битвы:>>
#   strategy: indirect_attack
#   if_slow: all_out_attack
