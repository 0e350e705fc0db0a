# <<A short war to learn from. In this folder, run:|Короткая учебная война. Выполните в этой папке:>>
#
#   voevoda campaign new war.ledger campaign.yaml
#   voevoda campaign enter war.ledger 1-march.yaml
#   voevoda campaign battle war.ledger ford.voevoda 2-ford.yaml
#   voevoda campaign battle war.ledger champions.voevoda 3-champions.yaml
#
# <<Play champions.voevoda to its end, then ford.voevoda ("turn --bots" will do), and after each:|Доиграйте champions.voevoda, затем ford.voevoda (можно через turn --bots), и после каждой игры:>>
#
#   voevoda campaign sync war.ledger
#
# <<Then let a week pass, and go on with the other files in the same way:|Потом пропустите неделю и так же сыграйте остальные файлы:>>
#
#   voevoda campaign pass war.ledger --days 7
#   voevoda campaign show war.ledger
title: <<The Salt Road War|Война за Соляной тракт>>
language: <<en|ru>>
rules: [clash, field, duel]

places:
  keep: {name: <<Highkeep|Вышгород>>, base_of: [duchy]}
  ford: {name: <<Salt Ford|Соляной брод>>}
  camp: {name: <<The Barons' Camp|Стан баронов>>, base_of: [barons]}

factions:
  duchy:
    name: <<The Duchy|Княжество>>
    money: 12000
    income: 1500      # <<every strategic turn, which is a week|за стратегический ход, то есть за неделю>>
    forces:
      host:
        name: <<The Duke's Host|Княжье войско>>
        at: keep
        units:
          riders: {name: <<Riders|Дружина>>, type: light_cavalry}
          spears: {name: <<Spearmen|Копейщики>>, type: heavy_infantry}
          bows: {name: <<Bowmen|Лучники>>, type: bowmen}
          guard: {name: <<Town Guard|Городская стража>>, type: heavy_infantry}
          watch: {name: <<Wall Watch|Дозорные>>, type: bowmen}
        characters:
          oleg:
            name: <<Oleg|Олег>>
            willpower: 6
            intelligence: 5
            skills: {strategy: 2, tactics: 3, oratory: 2}
            school: 7
            weapon: arming_sword
            shield: heater
            armour: [mail_shirt, conical_helm]
  barons:
    name: <<The Barons|Бароны>>
    money: 10000
    income: 1500
    forces:
      van:
        name: <<The Vanguard|Передовой полк>>
        at: ford
        units:
          lances: {name: <<Lances|Всадники>>, type: light_cavalry}
          pikes: {name: <<Footmen|Пешцы>>, type: heavy_infantry}
          hunters: {name: <<Hunters|Ловчие>>, type: bowmen}
        characters:
          rogvold:
            name: <<Rogvold|Рогволд>>
            strength: 6
            willpower: 5
            skills: {strategy: 1, tactics: 2}
            school: 6
            weapon: spear
            armour: [gambeson, conical_helm]
      reserve:
        name: <<The Main Body|Большой полк>>
        at: camp
        units:
          vassals: {name: <<Vassals|Вассалы>>, type: heavy_infantry}
          yeomen: {name: <<Yeomen|Стрелки>>, type: bowmen}
