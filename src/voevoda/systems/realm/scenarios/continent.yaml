# <<A whole game: 40 provinces, seven great houses and their fourteen bannermen.|Целая игра: 40 ленов, семь великих домов и четырнадцать знаменосцев.>>
rules: realm
title: <<The War of Seven Banners|Война семи знамён>>
language: <<en|ru>>

# <<For a game on the ground, list when each turn ends, and have battles fought live:|Для полигонной игры перечислите, когда кончается каждый ход, и включите живые бои:>>
# clock: [2027-06-12 15:00, 2027-06-12 18:00, 2027-06-12 21:00, 2027-06-13 12:00]
# house_rules: {battle: live}

provinces:
  frostholm:
    {name: <<Frostholm|Студенец>>, region: <<The Midnight Shore|Полночный берег>>, population: 7, wealth: 6, castle: true,
     pos: [38, 4], neighbours: [elkmoor, icemere, whitefell]}
  whitefell:
    {name: <<Whitefell|Белогорье>>, region: <<The Midnight Shore|Полночный берег>>, population: 2, wealth: 2, owner: stuzha,
     pos: [50, 2], neighbours: [frostholm, icemere, sealcape]}
  elkmoor:
    {name: <<Elk Moor|Лосиный Мох>>, region: <<The Midnight Shore|Полночный берег>>, population: 4, wealth: 4,
     pos: [28, 9], neighbours: [frostholm, northgate, tarn]}
  icemere:
    {name: <<Icemere|Ледозеро>>, region: <<The Midnight Shore|Полночный берег>>, population: 4, wealth: 4,
     pos: [46, 13], neighbours: [fords, frostholm, northgate, sealcape, whitefell]}
  northgate:
    {name: <<Northgate|Северные Врата>>, region: <<The Midnight Shore|Полночный берег>>, population: 2, wealth: 3, castle: true, owner: stuzha,
     pos: [35, 18], neighbours: [crossways, elkmoor, fords, icemere, orepits]}
  sealcape:
    {name: <<Seal Cape|Тюлений Нос>>, region: <<The Midnight Shore|Полночный берег>>, population: 2, wealth: 2, owner: stuzha,
     pos: [60, 7], neighbours: [beehollow, blackwood, icemere, whitefell]}
  hornpeak:
    {name: <<Hornpeak|Турий Рог>>, region: <<The Highlands|Нагорье>>, population: 7, wealth: 6, castle: true,
     pos: [14, 21], neighbours: [eyrie, greycrag, orepits, tarn]}
  orepits:
    {name: <<Ore Pits|Рудники>>, region: <<The Highlands|Нагорье>>, population: 2, wealth: 3, owner: tur,
     pos: [25, 21], neighbours: [highpass, hornpeak, northgate, tarn]}
  highpass:
    {name: <<High Pass|Перевал>>, region: <<The Highlands|Нагорье>>, population: 4, wealth: 4, castle: true,
     pos: [22, 32], neighbours: [crossways, greycrag, orepits, saltpans]}
  greycrag:
    {name: <<Grey Crag|Серый Утёс>>, region: <<The Highlands|Нагорье>>, population: 2, wealth: 2, owner: tur,
     pos: [10, 32], neighbours: [gullrock, highpass, hornpeak]}
  eyrie:
    {name: <<Eagle Rock|Орлиный Камень>>, region: <<The Highlands|Нагорье>>, population: 2, wealth: 2, owner: tur,
     pos: [6, 13], neighbours: [hornpeak, tarn, windward]}
  tarn:
    {name: <<Black Tarn|Чёрное Озеро>>, region: <<The Highlands|Нагорье>>, population: 4, wealth: 4,
     pos: [17, 10], neighbours: [elkmoor, eyrie, hornpeak, orepits]}
  stolgrad:
    {name: <<Stolgrad|Стольград>>, region: <<The Crownlands|Коронные земли>>, population: 12, wealth: 9, castle: true,
     pos: [43, 36], neighbours: [abbey, crossways, feathergrass, fords, mills, orchards]}
  crossways:
    {name: <<Crossways|Распутье>>, region: <<The Crownlands|Коронные земли>>, population: 2, wealth: 2, owner: krechet,
     pos: [33, 30], neighbours: [fords, highpass, mills, northgate, stolgrad]}
  fords:
    {name: <<Seven Fords|Семь Бродов>>, region: <<The Crownlands|Коронные земли>>, population: 4, wealth: 4,
     pos: [44, 25], neighbours: [blackwood, crossways, icemere, northgate, orchards, stolgrad]}
  orchards:
    {name: <<Orchards|Сады>>, region: <<The Crownlands|Коронные земли>>, population: 2, wealth: 2, owner: krechet,
     pos: [54, 31], neighbours: [blackwood, feathergrass, fords, oakhold, stolgrad]}
  mills:
    {name: <<The Mills|Мельницы>>, region: <<The Crownlands|Коронные земли>>, population: 4, wealth: 4,
     pos: [32, 41], neighbours: [abbey, crossways, saltpans, stolgrad, vineyards]}
  abbey:
    {name: <<The Abbey|Обитель>>, region: <<The Crownlands|Коронные земли>>, population: 2, wealth: 2, owner: krechet,
     pos: [44, 47], neighbours: [feathergrass, horsefair, mills, stolgrad, vineyards]}
  oakhold:
    {name: <<Oakhold|Дубрава>>, region: <<The Deepwood|Залесье>>, population: 7, wealth: 6, castle: true,
     pos: [67, 27], neighbours: [amberbay, beehollow, blackwood, fens, orchards, tarkilns]}
  blackwood:
    {name: <<Blackwood|Чернолесье>>, region: <<The Deepwood|Залесье>>, population: 4, wealth: 4,
     pos: [57, 20], neighbours: [beehollow, fords, oakhold, orchards, sealcape]}
  amberbay:
    {name: <<Amber Bay|Янтарная Губа>>, region: <<The Deepwood|Залесье>>, population: 2, wealth: 3, owner: vepr,
     pos: [78, 21], neighbours: [beehollow, oakhold, tarkilns]}
  fens:
    {name: <<The Fens|Топи>>, region: <<The Deepwood|Залесье>>, population: 4, wealth: 4,
     pos: [65, 38], neighbours: [feathergrass, kurgan, oakhold, redwells, tarkilns]}
  tarkilns:
    {name: <<Tar Kilns|Смолокурни>>, region: <<The Deepwood|Залесье>>, population: 2, wealth: 2, owner: vepr,
     pos: [77, 33], neighbours: [amberbay, fens, oakhold, redwells]}
  beehollow:
    {name: <<Bee Hollow|Борти>>, region: <<The Deepwood|Залесье>>, population: 2, wealth: 2, owner: vepr,
     pos: [69, 15], neighbours: [amberbay, blackwood, oakhold, sealcape]}
  goldport:
    {name: <<Goldport|Златопорт>>, region: <<The Golden Coast|Златобережье>>, population: 7, wealth: 6, castle: true,
     pos: [22, 53], neighbours: [beacon, olives, saltpans, vineyards]}
  vineyards:
    {name: <<Vineyards|Виноградники>>, region: <<The Golden Coast|Златобережье>>, population: 4, wealth: 4,
     pos: [33, 52], neighbours: [abbey, goldport, mills, olives, sunfield]}
  saltpans:
    {name: <<Salt Pans|Солеварни>>, region: <<The Golden Coast|Златобережье>>, population: 2, wealth: 3, owner: lev,
     pos: [20, 43], neighbours: [goldport, gullrock, highpass, mills]}
  olives:
    {name: <<Olive Hills|Масличные Холмы>>, region: <<The Golden Coast|Златобережье>>, population: 2, wealth: 2, owner: lev,
     pos: [30, 63], neighbours: [beacon, goldport, sunfield, vineyards]}
  beacon:
    {name: <<The Beacon|Маяк>>, region: <<The Golden Coast|Златобережье>>, population: 2, wealth: 2, owner: lev,
     pos: [18, 64], neighbours: [goldport, olives, pearl]}
  sunfield:
    {name: <<Sunfield|Солнцеполье>>, region: <<The Golden Coast|Златобережье>>, population: 4, wealth: 4, castle: true,
     pos: [42, 59], neighbours: [horsefair, olives, vineyards]}
  kurgan:
    {name: <<Great Barrow|Великий Курган>>, region: <<The Wild Field|Дикое Поле>>, population: 7, wealth: 6, castle: true,
     pos: [64, 53], neighbours: [dunes, feathergrass, fens, horsefair, redwells]}
  feathergrass:
    {name: <<Feather Grass|Ковыли>>, region: <<The Wild Field|Дикое Поле>>, population: 4, wealth: 4,
     pos: [55, 43], neighbours: [abbey, fens, horsefair, kurgan, orchards, stolgrad]}
  horsefair:
    {name: <<Horse Fair|Конный Торг>>, region: <<The Wild Field|Дикое Поле>>, population: 2, wealth: 4, owner: tarpan,
     pos: [53, 55], neighbours: [abbey, dunes, feathergrass, kurgan, sunfield]}
  redwells:
    {name: <<Red Wells|Красные Ключи>>, region: <<The Wild Field|Дикое Поле>>, population: 4, wealth: 4,
     pos: [74, 46], neighbours: [fens, kurgan, tarkilns]}
  dunes:
    {name: <<The Dunes|Барханы>>, region: <<The Wild Field|Дикое Поле>>, population: 2, wealth: 3, owner: tarpan,
     pos: [62, 65], neighbours: [horsefair, kurgan]}
  gullrock:
    {name: <<Gull Rock|Чаячья Скала>>, region: <<The Isles|Острова>>, population: 7, wealth: 6, castle: true,
     pos: [1, 50], neighbours: [greycrag, herring, saltpans, wreckers]}
  herring:
    {name: <<Herring Sound|Сельдяной Плёс>>, region: <<The Isles|Острова>>, population: 4, wealth: 4,
     pos: [-9, 44], neighbours: [gullrock, windward, wreckers]}
  wreckers:
    {name: <<Wreckers' Bay|Разбойная Бухта>>, region: <<The Isles|Острова>>, population: 4, wealth: 4,
     pos: [-8, 57], neighbours: [gullrock, herring, pearl]}
  pearl:
    {name: <<Pearl Isle|Жемчужный>>, region: <<The Isles|Острова>>, population: 2, wealth: 4, owner: kasatka,
     pos: [-1, 74], neighbours: [beacon, wreckers]}
  windward:
    {name: <<Windward|Ветреный>>, region: <<The Isles|Острова>>, population: 2, wealth: 3, owner: kasatka,
     pos: [-10, 25], neighbours: [eyrie, herring]}

sides:
  stuzha:
    name: <<Stuzha|Стужичи>>
    rank: great_lord
    home: frostholm
    colour: "#2b6fc0"
    characters:
      yaropolk: {name: <<Yaropolk|Ярополк>>, knight: true}
      snezhana: {name: <<Snezhana|Снежана>>, knight: true}
    armies:
      stuzha1: {strength: 4, commander: yaropolk}
      stuzha2: {strength: 3, commander: snezhana}
  los:
    name: <<Los|Лоси>>
    home: elkmoor
    liege: stuzha
    characters: {burislav: {name: <<Burislav|Бурислав>>}}
    armies: {los1: {strength: 4, commander: burislav}}
  nalim:
    name: <<Nalim|Налимы>>
    home: icemere
    liege: stuzha
    characters: {tverdilo: {name: <<Tverdilo|Твердило>>}}
    armies: {nalim1: {strength: 4, commander: tverdilo}}
  tur:
    name: <<Tur|Туры>>
    rank: great_lord
    home: hornpeak
    colour: "#8a5a2b"
    characters:
      mstislav: {name: <<Mstislav|Мстислав>>, knight: true}
      rogneda: {name: <<Rogneda|Рогнеда>>, knight: true}
    armies:
      tur1: {strength: 4, commander: mstislav}
      tur2: {strength: 3, commander: rogneda}
  berkut:
    name: <<Berkut|Беркуты>>
    home: highpass
    liege: tur
    characters: {ratmir: {name: <<Ratmir|Ратмир>>}}
    armies: {berkut1: {strength: 4, commander: ratmir}}
  sych:
    name: <<Sych|Сычи>>
    home: tarn
    liege: tur
    characters: {gleb: {name: <<Gleb|Глеб>>}}
    armies: {sych1: {strength: 4, commander: gleb}}
  krechet:
    name: <<Krechet|Кречеты>>
    rank: king
    home: stolgrad
    colour: "#c8372d"
    characters:
      vladislav: {name: <<King Vladislav|Король Владислав>>, knight: true}
      rostislav: {name: <<Prince Rostislav|Королевич Ростислав>>, knight: true}
      dobrynya: {name: <<Dobrynya|Добрыня>>, knight: true}
    armies:
      krechet1: {strength: 4, commander: vladislav}
      krechet2: {strength: 4, commander: rostislav}
      krechet3: {strength: 4, commander: dobrynya}
  zhuravl:
    name: <<Zhuravl|Журавли>>
    home: fords
    liege: krechet
    characters: {izyaslav: {name: <<Izyaslav|Изяслав>>}}
    armies: {zhuravl1: {strength: 4, commander: izyaslav}}
  drozd:
    name: <<Drozd|Дрозды>>
    home: mills
    liege: krechet
    characters: {yarina: {name: <<Yarina|Ярина>>}}
    armies: {drozd1: {strength: 4, commander: yarina}}
  vepr:
    name: <<Vepr|Вепри>>
    rank: great_lord
    home: oakhold
    colour: "#2e8b47"
    characters:
      vseslav: {name: <<Vseslav|Всеслав>>, knight: true}
      boris: {name: <<Boris|Борис>>, knight: true}
    armies:
      vepr1: {strength: 4, commander: vseslav}
      vepr2: {strength: 3, commander: boris}
  rys:
    name: <<Rys|Рыси>>
    home: blackwood
    liege: vepr
    characters: {zabava: {name: <<Zabava|Забава>>}}
    armies: {rys1: {strength: 4, commander: zabava}}
  bobr:
    name: <<Bobr|Бобры>>
    home: fens
    liege: vepr
    characters: {putyata: {name: <<Putyata|Путята>>}}
    armies: {bobr1: {strength: 4, commander: putyata}}
  lev:
    name: <<Lev|Львы>>
    rank: great_lord
    home: goldport
    colour: "#e3b51c"
    characters:
      svyatozar: {name: <<Svyatozar|Святозар>>, knight: true}
      zlatan: {name: <<Zlatan|Златан>>, knight: true}
    armies:
      lev1: {strength: 4, commander: svyatozar}
      lev2: {strength: 3, commander: zlatan}
  fazan:
    name: <<Fazan|Фазаны>>
    home: vineyards
    liege: lev
    characters: {lyubomir: {name: <<Lyubomir|Любомир>>}}
    armies: {fazan1: {strength: 4, commander: lyubomir}}
  ivolga:
    name: <<Ivolga|Иволги>>
    home: sunfield
    liege: lev
    characters: {milena: {name: <<Milena|Милена>>}}
    armies: {ivolga1: {strength: 4, commander: milena}}
  tarpan:
    name: <<Tarpan|Тарпаны>>
    rank: great_lord
    home: kurgan
    colour: "#7d48ad"
    characters:
      tugor: {name: <<Tugor|Тугор>>, knight: true}
      aisha: {name: <<Aisha|Айша>>, knight: true}
    armies:
      tarpan1: {strength: 4, commander: tugor}
      tarpan2: {strength: 3, commander: aisha}
  saiga:
    name: <<Saiga|Сайгаки>>
    home: feathergrass
    liege: tarpan
    characters: {bonyak: {name: <<Bonyak|Боняк>>}}
    armies: {saiga1: {strength: 4, commander: bonyak}}
  korsak:
    name: <<Korsak|Корсаки>>
    home: redwells
    liege: tarpan
    characters: {kotyan: {name: <<Kotyan|Котян>>}}
    armies: {korsak1: {strength: 4, commander: kotyan}}
  kasatka:
    name: <<Kasatka|Касатки>>
    rank: great_lord
    home: gullrock
    colour: "#12999b"
    characters:
      sadko: {name: <<Sadko|Садко>>, knight: true}
      ingvar: {name: <<Ingvar|Ингвар>>, knight: true}
    armies:
      kasatka1: {strength: 4, commander: sadko}
      kasatka2: {strength: 3, commander: ingvar}
  morzh:
    name: <<Morzh|Моржи>>
    home: herring
    liege: kasatka
    characters: {ulf: {name: <<Ulf|Ульф>>}}
    armies: {morzh1: {strength: 4, commander: ulf}}
  gagara:
    name: <<Gagara|Гагары>>
    home: wreckers
    liege: kasatka
    characters: {asta: {name: <<Asta|Аста>>}}
    armies: {gagara1: {strength: 4, commander: asta}}

alliances:
  - [stuzha, los, nalim]
  - [tur, berkut, sych]
  - [krechet, zhuravl, drozd]
  - [vepr, rys, bobr]
  - [lev, fazan, ivolga]
  - [tarpan, saiga, korsak]
  - [kasatka, morzh, gagara]

wars:
  - [krechet, stuzha]
  - [krechet, tarpan]
  - [krechet, tur]
  - [stuzha, vepr]
  - [vepr, tarpan]
  - [tur, kasatka]
  - [kasatka, lev]
  - [lev, krechet]

# <<A commander with a seat of his own gives orders that even his lord can't see:|Командующий со своим местом за столом отдаёт приказы, которых не видит даже его лорд:>>
# players:
#   prince: {side: krechet, commands: [krechet2]}
