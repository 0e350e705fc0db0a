# <<An assault in a dust storm: each side sees only 5 km. The Company must take the landing field in five rounds.|Штурм в пыльную бурю: видно лишь на 5 км. У Компании пять раундов, чтобы взять лётное поле.>>
# <<The League wins by breaking the assault, or by reaching the fuel behind it.|Лига побеждает, разбив наступающих или прорвавшись к их горючему.>>
rules: front
title: <<Dust over Cinder Field|Пыль над Гаревым полем>>
language: <<en|ru>>
max_turns: 15
house_rules: {fog: true, support_mishap: both}

map: {corners: [[0, 0], [26, 18]]}

terrain:
  ridge: {name: <<Slag Ridge|Шлаковая гряда>>, kind: broken, at: [12, 13], radius: 2.6}
  scrub: {name: <<Saxaul Scrub|Саксаульник>>, kind: heavy, at: [13, 4], radius: 2.2}
  suburbs: {kind: light_urban, at: [7, 9], radius: 2.2}
  town: {name: <<Cinder|Гарь>>, kind: heavy_urban, at: [5, 6.5], radius: 1.2}

objectives:
  airfield: {name: <<Landing field|Лётное поле>>, at: [7, 9], radius: 1.5, side: company}
  depot: {name: <<Fuel depot|Склад горючего>>, at: [23, 9], side: league}

sides:
  league:
    name: <<The Well League|Лига колодцев>>
    reserves: 40
    units:
      garrison: {name: <<Garrison|Гарнизон>>, type: infantry, weight: heavy, quality: veteran, strength: 150, cover: 10, at: [7.5, 9]}
      pickets: {name: <<Pickets|Дозоры>>, type: infantry, weight: light, quality: veteran, strength: 50, surprised: true, at: [12, 12.5]}
      flak: {name: <<Flak Column|Зенитчики>>, type: mechanised, anti_air: true, strength: 90, at: [5, 6.5]}
      crawlers: {name: <<Mine Crawlers|Шахтные ползуны>>, type: tanks, strength: 70, at: [4, 12]}
      guns: {name: <<Fortress Guns|Крепостные пушки>>, type: artillery, strength: 40, at: [1.5, 9]}
    officers:
      osip: {name: <<Commandant Osip Gurko|Комендант Осип Гурко>>, unit: garrison, command: 60, tactics: 50}
  company:
    name: <<The Salt Company|Соляная компания>>
    reserves: 20
    units:
      spearhead: {name: <<Spearhead|Ударный батальон>>, type: tanks, strength: 60, at: [21, 10]}
      sentries: {name: <<Depot Guard|Охрана склада>>, type: infantry, quality: volunteer, strength: 40, at: [23, 9]}
      carriers: {name: <<Carriers|Мотострелки>>, type: mechanised, strength: 100, at: [23, 13]}
      outriders: {name: <<Outriders|Разъезды>>, type: cavalry, weight: light, strength: 50, at: [22, 4]}
      rockets: {name: <<Rockets|Ракетчики>>, type: artillery, strength: 30, at: [24.5, 6.5]}
      kites: {name: <<Kites|Коршуны>>, type: aircraft, weight: light, tech: technological, strength: 20, at: [24.5, 16.5]}
    officers:
      irma: {name: <<Director Irma Volk|Директор Ирма Волк>>, unit: spearhead, command: 55, tactics: 60, hot_spots: {light: 1, medium: 1, heavy: 1}}
