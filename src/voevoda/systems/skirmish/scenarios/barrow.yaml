# <<Heroes and magic: two allies against a necromancer, whose assassin they can't see.|Герои и магия: двое союзников против некроманта, чьего ассассина они не видят.>>
rules: skirmish
title: <<The Old Barrow|Старый курган>>
language: <<en|ru>>

house_rules:
  spells:         # <<a spell of our own|своё заклинание>>
    <<frost|стужа>>: {level: 2, range: 3, target: enemy, stat: attack, per_magic: -0.5}

map:
  size: [11, 9]
  terrain:
    hill: [[5, 1], [4, 2], [6, 2], [5, 0]]
    rock: [[3, 1], [7, 1], [5, 4]]
    swamp: [[0, 3], [1, 3], [1, 4], [2, 4], [0, 4]]
    forest: [[8, 5], [9, 4], [9, 5], [10, 5], [10, 6], [9, 6], [0, 7], [1, 7]]

sides:
  order:
    name: <<The Order|Орден>>
    team: living  # <<the sides of one team are allies|стороны с одинаковым team — союзники>>
    faction: knights
    units:
      gleb: {name: <<Sir Gleb|Глеб>>, class: paladin, level: 2, level_ups: [[attack, hp, defence]], at: [4, 7], facing: n}
      brothers: {name: <<Sword Brothers|Меченосцы>>, template: knights, hp: 6, traits: [paladin], at: [3, 7], facing: n}
      novices: {name: <<Novices|Послушники>>, template: acolytes, hp: 3, at: [4, 8], facing: n}
  elves:
    name: <<The Elves|Эльфы>>
    team: living
    faction: elves
    units:
      lesana: {name: <<Lesana|Лесана>>, class: ranger, at: [8, 7], facing: n}
      yasen: {name: <<Yasen|Ясень>>, class: mage, level: 2, at: [6, 8], facing: n}
      wardens: {name: <<Wardens|Стражи леса>>, template: pikemen, hp: 7, at: [6, 7], facing: n}
  dead:
    name: <<The Barrow|Курган>>
    faction: necromancers
    units:
      koschei:
        name: <<Koschei|Кощей>>
        class: mage
        level: 3
        level_ups: [[magic, hp], [spells, hp]]
        spellbook: [fire_bolt, fireball, fear, slow, <<frost|стужа>>]
        at: [5, 0]
        facing: s
      shade: {name: <<Shade|Тень>>, class: assassin, level: 2, level_ups: [[attack, hp, assassination]], at: [9, 2], facing: s}
      bones: {name: <<Skeletons|Скелеты>>, template: skeletons, hp: 4, at: [4, 2], facing: s}
      wights: {name: <<Wights|Упыри>>, template: skeletons, attack: 3, hp: 4, at: [6, 2], facing: s}
      horror: {name: <<Bone Giant|Костяной великан>>, template: giant, traits: [undead], at: [5, 2], facing: s}
