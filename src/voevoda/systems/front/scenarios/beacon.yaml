# <<A landing on a machine-run colony, with the science-fiction pack: voevoda example front scifi|Высадка в колонии, которой правят машины. Правила взяты из набора: voevoda example front scifi>>
# <<The Fleet must take the beacon in four rounds. The colony wins by holding out, or by taking the landing ground.|У Флота четыре раунда, чтобы взять маяк. Колония побеждает, если продержится или захватит плацдарм.>>
rules: front
title: <<The Silent Beacon|Молчащий маяк>>
language: <<en|ru>>
max_turns: 12
packs: [scifi]

map: {corners: [[0, 0], [20, 12]]}

terrain:
  <<colony|колония>>: {name: <<Old Domes|Старые купола>>, kind: <<domes|купола>>, at: [4, 8.5], radius: 1.4}
  wreck: {name: <<Wreck of the Ark|Обломки «Ковчега»>>, kind: <<fallout|заражённая земля>>, at: [10.5, 3], radius: 2}
  ridge: {name: <<Glass Ridge|Стеклянная гряда>>, kind: broken, at: [11, 9.5], radius: 1.7}

objectives:
  beacon: {name: <<Beacon|Маяк>>, at: [6, 6], radius: 1.2, side: fleet, traits: [<<force_field|силовое_поле>>]}
  landing: {name: <<Landing ground|Плацдарм>>, at: [17.5, 6], side: keepers}

events:           # <<an event is secret until it comes, unless it says otherwise|событие остаётся тайной, пока не случится, если не сказано иного>>
  storm: {name: <<Ion storm|Ионная буря>>, secret: false, to: everyone, if: {round: 4-5}, do: {cannot: shoot}}
  vault:
    name: <<The vault opens|Хранилище открыто>>
    when: {round: 6}
    do: {summon: {name: <<Sleepers|Спящие>>, type: <<androids|андроиды>>, strength: 50}, side: keepers, at: <<colony|колония>>}
  recall: {name: <<The Fleet is recalled|Флот отзывают>>, secret: false, when: round_end, if: {round: 12}, do: {result: keepers}}

in_force:
  - {do: {zone: <<mines|умные_мины>>, at: [9, 6.5], radius: 0.7, side: keepers}}

sides:
  fleet:
    name: <<The Survey Fleet|Разведфлот>>
    reserves: 20
    traits: [<<orbital_strike|орбитальный_удар>>]
    units:
      marines: {name: <<Marines|Десант>>, type: <<jumpers|прыгуны>>, quality: veteran, strength: 100, at: [16, 7.5]}
      striders: {name: <<Striders|Ходуны>>, type: <<walkers|шагоходы>>, strength: 70, traits: [<<deflector|дефлектор>>], at: [16, 4.5]}
      scouts: {name: <<Signals Troop|Связисты>>, type: <<skimmers|гравилёты>>, weight: light, strength: 40, traits: [<<hijack, sensors|взлом, сенсоры>>], at: [18, 10]}
      battery: {name: <<Rail Battery|Рельсовая батарея>>, type: <<railguns|рельсотроны>>, strength: 30, at: [17.5, 6]}
    officers:
      nika: {name: <<Captain Nika Arden|Капитан Ника Арден>>, unit: marines, command: 65, tactics: 70}
  keepers:
    name: <<The Keepers|Смотрители>>
    reserves: 30
    units:
      wardens: {name: <<Wardens|Стражи>>, type: <<androids|андроиды>>, strength: 110, cover: 5, at: [6, 6]}
      diggers: {name: <<Diggers|Землекопы>>, type: <<androids|андроиды>>, strength: 60, traits: [<<minelayer|минирование>>], at: [7, 3]}
      settlers: {name: <<Settlers|Поселенцы>>, type: infantry, quality: volunteer, strength: 80, traits: [<<jammer|глушилка>>], at: [4, 8.5]}
      foundry: {name: <<Walking Foundry|Шагающий завод>>, type: <<walkers|шагоходы>>, weight: light, strength: 50, traits: [<<swarm|рой>>], at: [2.5, 4.5]}
    officers:
      elder: {name: <<Elder Savva|Старейшина Савва>>, unit: settlers, command: 55, charisma: 60}

# <<Abilities are ordered in words, beside the usual order:|Способность применяют словами, вместе с обычным приказом:>>
#   <<Marines: use Jet jump at 12, 7|Десант: применить Реактивный прыжок на 12, 7>>
