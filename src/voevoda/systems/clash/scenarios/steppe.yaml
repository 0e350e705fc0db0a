# <<A pitched battle: a prince's foot on a ridge, against the riders of the steppe.|Открытое сражение: княжеская рать на холмах против степной конницы.>>
# <<Change whatever you like. All options and tables: voevoda rules clash|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules clash>>
rules: clash
title: <<The Edge of the Steppe|На краю степи>>
language: <<en|ru>>
scale: company      # platoon, company, battalion, brigade

sides:
  north:
    name: <<The Principality|Княжество>>
    stance: defensive   # offensive, defensive, evasive
    high_ground: true
    general: oleg
    leaders:        # <<an attribute that is left out is 4|неуказанная характеристика равна 4>>
      oleg: {name: <<Prince Oleg|Князь Олег>>, unit: retinue, willpower: 6, wit: 4, perception: 5, skills: {strategy: 2, oratory: 2}}
    units:
      retinue: {name: <<Retinue|Дружина>>, type: heavy_cavalry}
      spears: {name: <<Town Regiment|Городовой полк>>, type: heavy_infantry}
      bolts: {name: <<Crossbowmen|Самострельщики>>, type: crossbowmen}
      hunters: {name: <<Hunters|Охотники>>, type: bowmen}
      # <<A unit can be one line; its BR is estimated unless you add it:|Отряд можно записать одной строкой; если БР в ней нет, он будет оценён:>>
      levy: {line: "<<Village Levy, 120 peasant militia, Move 2/4/6, IF, AV 0, HD 1-1, HP 6, Morale -2, Melee: 2 spears 11+, Ranged: 2 thrown 11+|Посошная рать, 120 крестьянское ополчение, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, Мораль -2, Ближний бой: 2 копья 11+, Дальний бой: 2 Метательное 11+>>"}
      # <<Or just a Battle Rating:|Или указать только боевой рейтинг:>>
      varangians: {name: <<Varangians|Варяги>>, br: 2.5, men: 100, morale: 2}
  south:
    name: <<The Horde|Орда>>
    general: tugor
    leaders:
      tugor: {name: <<Khan Tugor|Хан Тугор>>, unit: guard, willpower: 4, wit: 6, perception: 5, skills: {strategy: 3, tactics: 3}}
    units:
      guard: {name: <<Khan's Guard|Ханская стража>>, type: medium_cavalry}
      falcons: {name: <<Falcons|Соколы>>, type: horse_archers}
      wolves: {name: <<Steppe Wolves|Степные волки>>, type: horse_archers}
      left: {name: <<Left Wing|Левое крыло>>, type: light_cavalry}
      right: {name: <<Right Wing|Правое крыло>>, type: light_cavalry}
      herdsmen: {name: <<Herdsmen|Пастухи>>, type: slingers}
      vassals: {name: <<Vassals|Данники>>, type: heavy_infantry}

# <<Each general's orders go in a file of their own; every key is optional. For the Principality, say:|Приказы каждого генерала — в отдельном файле, любой ключ можно опустить. Например, для Княжества:>>
#   commit: [spears, bolts, hunters, levy, varangians]
#   losses: [levy, hunters]
#   checks: {oleg: oratory}
#   withdraw: false
