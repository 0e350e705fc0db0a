# <<The scouts decide this one: an ambush, a pitched battle, an envelopment or a clash of vanguards.|Здесь всё решает разведка: будет засада, открытое сражение, клещи или бой авангардов.>>
rules: clash
title: <<The Forest Road|Лесная дорога>>
language: <<en|ru>>
scale: platoon

sides:
  baron:
    name: <<The Baron's Men|Войско барона>>
    aware: roll     # <<true, false or roll|true, false или roll — бросить разведку>>
    recon: 1
    general: ulrich
    leaders:
      ulrich: {name: <<Baron Ulrich|Барон Ульрих>>, unit: knights, willpower: 6, skills: {strategy: 2, tactics: 2}}
      greta: {name: <<Captain Greta|Капитан Грета>>, unit: outriders, wit: 6, skills: {tactics: 3}}
    divisions:
      van: {name: <<Van|Передовой полк>>, commander: greta, units: [outriders, bows]}
      main: {name: <<Main Body|Большой полк>>, units: [knights, halberds]}
      train: {name: <<Baggage Train|Обоз>>, units: [carters, escort]}
    vanguard: [van]
    rearguard: [train]
    units:
      outriders: {name: <<Outriders|Дозорные>>, type: light_cavalry}
      bows: {name: <<Bowmen|Лучники>>, type: bowmen}
      knights: {name: <<Knights|Рыцари>>, type: medium_cavalry}
      halberds: {name: <<Halberdiers|Алебардщики>>, type: heavy_infantry}
      carters: {name: <<Carters|Возчики>>, type: militia}
      escort: {name: <<Escort|Охрана обоза>>, type: light_infantry}
  outlaws:
    name: <<The Outlaws|Лесная вольница>>
    stance: defensive
    aware: roll
    recon: 3
    general: marya
    leaders:
      marya: {name: <<Marya the Fox|Марья Лисица>>, unit: foxes, willpower: 6, wit: 6, perception: 6, skills: {oratory: 3}}
    units:
      foxes: {name: <<Foxes|Лисы>>, type: longbowmen, morale: 1}
      poachers: {name: <<Poachers|Браконьеры>>, type: longbowmen}
      deserters: {name: <<Deserters|Дезертиры>>, type: crossbowmen}
      burners: {name: <<Charcoal Burners|Углежоги>>, type: light_infantry}
      shepherds: {name: <<Shepherds|Пастухи>>, type: slingers}
      runaways: {name: <<Runaways|Беглые>>, type: militia}
