# <<Walkers, drones, force fields and fire from orbit. A scenario takes them with|Шагоходы, дроны, силовые поля и удары с орбиты. В сценарии их включает строка>> `packs: [scifi]`.
# <<Give the abilities to units, officers, sides or objectives, in their `traits`.|Способности раздавайте частям, офицерам, сторонам и целям: впишите их в `traits`.>>
rules: front
title: <<Science fiction|Научная фантастика>>

types:
  <<walkers|шагоходы>>: {arm: tanks, power: 7, move: [7, 6, 5], traits: [<<legs, reactor|шагающее_шасси, реактор>>]}
  <<skimmers|гравилёты>>: {arm: mechanised, power: 4, move: [18, 15, 12], traits: [<<antigrav|антиграв>>]}
  <<jumpers|прыгуны>>: {arm: infantry, power: 5, move: [5, 4, 3], traits: [<<jump, suits|прыжок, скафандры>>]}
  <<androids|андроиды>>: {arm: infantry, power: 4, move: [4, 3, 2], traits: [<<machine, self_repair|машина, саморемонт>>]}
  <<drones|дроны>>: {arm: aircraft, power: 2, move: [30, 25, 20], traits: [<<machine|машина>>]}
  <<railguns|рельсотроны>>: {arm: artillery, power: 4, move: [4, 3, 2], range: [8, 15, 30], traits: [<<piercing|бронебойность>>]}

terrain:
  <<craters|воронки>>: {cover: 3, speed: 50, heavy_tanks: 50}
  <<fallout|заражённая земля>>: {speed: 75, abilities: [<<irradiated|облучение>>]}
  <<domes|купола>>: {cover: 4, speed: 50, abilities: [<<shelter|убежище>>]}

# <<A unit may call for these as for any other support.|Такой залп вызывают так же, как любую другую поддержку.>>
missions:
  <<EMP|ЭМИ>>:
    do:
      - {cannot: [spot, call], for: 1}
      - {if: {has: <<machine|машина>>}, damage: 2d10, kind: energy}

abilities:
  # <<What a unit is built of|Из чего сделана часть>>
  <<machine|машина>>: {name: <<Machine|Машина>>, do: [fearless, {immune: [poison, radiation, <<irradiated|облучение>>]}]}
  <<suits|скафандры>>: {name: <<Sealed suits|Скафандры>>, do: {immune: [poison, radiation, <<irradiated|облучение>>]}}
  <<legs|шагающее_шасси>>: {name: <<Legs|Шагающее шасси>>, do: all_terrain}
  <<antigrav|антиграв>>: {name: <<Antigrav|Антиграв>>, do: [flies, {cannot: dig_in}]}
  <<piercing|бронебойность>>: {name: <<Piercing rounds|Бронебойные снаряды>>, when: attacks, if: {with: shot}, to: other, do: {armour: x0.5}}
  <<self_repair|саморемонт>>: {name: <<Self-repair|Саморемонт>>, when: round_end, if: {not: engaged}, do: {heal: 4}}
  <<reactor|реактор>>:
    name: <<Reactor breach|Взрыв реактора>>
    when: dies
    do:
      - {to: {within: 1}, damage: 2d10, kind: energy}
      - {terrain: <<fallout|заражённая земля>>, radius: 0.7}

  # <<Equipment|Снаряжение>>
  <<deflector|дефлектор>>: {name: <<Deflector|Дефлектор>>, when: hurt, if: {with: shot}, do: {harm: x0.5}, recharge: 0}
  <<force_field|силовое_поле>>: {name: <<Force field|Силовое поле>>, to: [self, {friends_within: 1.5}], do: {cover: +3}}
  <<cloak|хамелеон>>: {name: <<Chameleon skin|Хамелеон>>, do: stealthy}
  <<sensors|сенсоры>>: {name: <<Sensors|Сенсоры>>, do: {sight: +3, spotting: +2}}
  <<jammer|глушилка>>: {name: <<Jammer|Глушилка>>, to: {enemies_within: 3}, do: {cannot: [spot, call]}}

  # <<By order|По приказу>>
  <<jump|прыжок>>: {name: <<Jet jump|Реактивный прыжок>>, when: ordered, target: place, range: 5, do: {teleport: target}, recharge: 2}
  <<hijack|взлом>>:
    name: <<Hijack|Взлом>>
    when: ordered
    target: {enemy: true, has: <<machine|машина>>, strength: {at_most: 50}}
    range: 3
    if: {chance: 1/3}
    do: convert
    uses: 2
  <<swarm|рой>>:
    name: <<Drone swarm|Рой дронов>>
    when: ordered
    cost: {reserves: 15}
    do: {summon: {name: <<Drones|Дроны>>, type: <<drones|дроны>>, strength: 20}}
    recharge: 2
  <<orbital_strike|орбитальный_удар>>:
    name: <<Orbital strike|Орбитальный удар>>
    when: ordered
    target: place
    after: 1
    do:
      - {to: {within: 1}, damage: 3d10, kind: energy}
      - {terrain: <<craters|воронки>>, radius: 1}
    uses: 1
  <<minelayer|минирование>>:
    name: <<Mine laying|Минирование>>
    secret: true
    when: ordered
    target: place
    range: 3
    do: {zone: <<mines|умные_мины>>, radius: 0.7}
    uses: 2

  # <<What the ground does|Что делает местность>>
  <<mines|умные_мины>>:
    name: <<Smart mines|Умные мины>>
    secret: true
    when: enters
    if: {enemy: true, not: {any: [{type: aircraft}, {has: <<antigrav|антиграв>>}]}}
    do: [{damage: 2d10}, {cannot: move, for: 0}]
    uses: 1
  <<irradiated|облучение>>: {name: <<Fallout|Облучение>>, when: round_end, do: {damage: 1d10, kind: radiation}}
  <<shelter|убежище>>: {name: <<Shelter|Убежище>>, do: {immune: [poison, radiation]}}
