# <<Beasts, the undead, wild magic and perilous ground. A scenario takes them with|Чудовища, нежить, дикая магия и гиблые места. В сценарии их включает строка>> `packs: [fantasy]`.
# <<Use its templates, or give the abilities to your own units in their `traits`.|Берите готовые шаблоны или раздавайте способности своим отрядам: впишите их в `traits`.>>
rules: skirmish
title: <<Fantasy|Фэнтези>>

templates:
  <<troll|тролль>>: {attack: 5, defence: 2, hp: 8, mobility: 3, morale: 4, traits: [<<regrowth, mighty_blow|регенерация, могучий_удар>>]}
  <<griffins|грифоны>>: {attack: 4, defence: 2, hp: 4, mobility: 6, charge: 1.5, traits: [<<wings|крылья>>]}
  <<dragon|дракон>>: {attack: 6, defence: 4, hp: 10, mobility: 5, morale: 6, saves: 2, traits: [<<wings, fiery, breath, dread|крылья, огненная_суть, пламенное_дыхание, ужас>>]}
  <<salamanders|саламандры>>: {attack: 3, defence: 1, hp: 2, mobility: 4, traits: [<<fiery, burst|огненная_суть, вспышка>>]}
  <<treant|древень>>: {attack: 5, defence: 4, hp: 8, mobility: 2, morale: 5, breach: 3, traits: [<<timber|сухая_кора>>]}
  <<rusalki|русалки>>: {attack: 2, defence: 2, hp: 4, mobility: 3, traits: [<<swimmer, song|пловцы, чарующая_песнь>>]}
  <<trappers|звероловы>>: {attack: 2, defence: 2, hp: 3, mobility: 3, missile: 3, range: 3, traits: [<<woodcraft, snare|лесная_сноровка, капкан>>]}
  <<standard|знаменосцы>>: {attack: 2, defence: 3, hp: 4, mobility: 2, morale: 5, traits: [<<banner|знамя>>]}
  <<spiders|пауки>>: {attack: 2, defence: 1, hp: 3, mobility: 4, traits: [<<venom|ядовитый_укус>>]}
  <<wights|умертвия>>: {attack: 4, defence: 3, hp: 4, mobility: 2, traits: [undead, <<bloodless, grave_touch|бескровность, восставшие>>]}
  <<vampire|вурдалак>>: {attack: 5, defence: 3, hp: 6, mobility: 4, traits: [undead, <<bloodless, thirst|бескровность, жажда_крови>>]}
  <<ghosts|призраки>>: {attack: 2, defence: 1, hp: 2, mobility: 3, traits: [undead, <<bloodless, ethereal, blink|бескровность, бесплотность, призрачный_шаг>>]}

classes:
  <<druid|друид>>:
    attack: 2
    defence: 2
    hp: 5
    mobility: 3
    magic: 3
    spells: 2
    spellbook: [heal, <<entangle, gust, thicket, cleanse|путы, вихрь, чаща, очищение>>]
    commands_per_battle: 2
    commands:
      <<veil|морок>>: {do: invisible, for: 2}
      <<barkskin|дубовая кожа>>: {do: {defence: +3}, for: 2}
    attached: [{flat: {saves: 2, morale: 1}}]
    level_ups: [{magic: 1, spells: 1}, {hp: 1, saves: 1}, {commands: 1}]

terrain:
  <<lava|лава>>: {cost: 2, charge: false, colour: "#e2622b", abilities: [<<searing|жар>>]}
  <<brambles|терновник>>: {cost: 2, defence: 1, charge: false, colour: "#8c9a55", abilities: [<<thorns|шипы>>]}
  <<spring|живой родник>>: {colour: "#a9e0d6", abilities: [<<living_water|живая_вода>>]}

# <<Like any other spell, each is known to all whose magic reaches its level, unless they have a spellbook.|Как и прочие заклинания, их знает всякий, у кого нет своей книги, а магия не ниже их уровня.>>
spells:
  <<entangle|путы>>: {level: 1, range: 4, target: enemy, do: {cannot: move}, for: 2}
  <<cleanse|очищение>>: {level: 1, range: 3, target: friend, do: [{remove: [<<envenomed, entangle, slumber|отрава, путы, сон>>]}, {poisoned: {set: 0}}]}
  <<gust|вихрь>>: {level: 2, range: 3, target: enemy, do: {push: 2}}
  <<thicket|чаща>>: {level: 2, range: 4, target: enemy, do: {terrain: <<brambles|терновник>>}}
  <<frost_lance|ледяное копьё>>: {level: 2, range: 4, target: enemy, stat: hp, per_magic: -0.5, kind: cold, do: {mobility: -1}, for: 1}
  <<slumber|сон>>: {level: 3, range: 3, target: enemy, do: {cannot: [move, attack, retaliate, cast, command, use]}, for: 1}

abilities:
  # <<What a creature is|Природа существ>>
  <<wings|крылья>>: {name: <<Wings|Крылья>>, do: flies}
  <<swimmer|пловцы>>: {name: <<Swimmers|Пловцы>>, do: {crosses: [water, swamp]}}
  <<fiery|огненная_суть>>: {name: <<Fiery nature|Огненная суть>>, do: [{deals: fire}, {immune: fire}]}
  <<bloodless|бескровность>>: {name: <<Bloodless|Бескровность>>, do: {immune: [poison, <<envenomed, slumber|отрава, сон>>]}}
  <<ethereal|бесплотность>>: {name: <<Ethereal|Бесплотность>>, when: hurt, if: {with: [melee, shot], not: {with: [silver, holy]}}, do: {harm: {set: 1}}}
  <<timber|сухая_кора>>: {name: <<Dry bark|Сухая кора>>, when: hurt, if: {with: fire}, do: {harm: x2}}
  <<regrowth|регенерация>>: {name: <<Regrowth|Регенерация>>, when: round_end, if: {not: {hurt_by: fire}}, do: {heal: 1}}
  <<woodcraft|лесная_сноровка>>: {name: <<Woodcraft|Лесная сноровка>>, if: {in: forest}, do: invisible}

  # <<Auras|Ауры>>
  <<banner|знамя>>: {name: <<Banner|Знамя>>, to: {friends_within: 2}, do: {attack: +1, saves: +1}}
  <<dread|ужас>>: {name: <<Dread|Ужас>>, to: {enemies_within: 1}, do: {morale: -1}}

  # <<In a fight|В бою>>
  <<silvered|серебряное_оружие>>: {name: <<Silvered arms|Серебряное оружие>>, do: {deals: silver}}
  <<mighty_blow|могучий_удар>>: {name: <<Mighty blow|Могучий удар>>, when: hits, if: {with: melee, harm: {at_least: 3}}, to: other, do: {push: 1}}
  <<thirst|жажда_крови>>: {name: <<Thirst for blood|Жажда крови>>, when: hits, if: {with: melee, other: {not: {has: [undead, machine]}}}, do: {heal: 1}}
  <<venom|ядовитый_укус>>: {name: <<Venomous bite|Ядовитый укус>>, when: hits, to: other, if: {fails: saves}, do: {status: <<envenomed|отрава>>}, for: 2}
  <<envenomed|отрава>>: {name: <<Venom|Отрава>>, when: round_end, do: {damage: 1, kind: poison}}
  <<burst|вспышка>>: {name: <<Burst|Вспышка>>, when: dies, to: {within: 1}, do: {damage: 2, kind: fire}}
  <<grave_touch|восставшие>>: {name: <<Risen dead|Восставшие>>, when: kills, if: {other: {not: {has: [undead, machine]}}}, after: 1, do: {summon: skeletons, at: other}}

  # <<By order|По приказу>>
  <<breath|пламенное_дыхание>>:
    name: <<Fiery breath|Пламенное дыхание>>
    when: ordered
    target: place
    range: 3
    recharge: 2
    do:
      - {to: {within: 1}, damage: 1d3, kind: fire}
      - {to: self, cannot: attack, for: 0}
  <<song|чарующая_песнь>>: {name: <<Beguiling song|Чарующая песнь>>, when: ordered, target: {enemy: true, not: {type: hero}}, range: 2, uses: 1, if: {fails: morale}, do: convert}
  <<blink|призрачный_шаг>>: {name: <<Ghostly step|Призрачный шаг>>, when: ordered, target: place, range: 3, recharge: 2, do: {teleport: target}}
  <<snare|капкан>>: {name: <<Set a snare|Поставить капкан>>, when: ordered, target: place, range: 1, uses: 2, do: {zone: <<snared|в_капкане>>}}
  <<snared|в_капкане>>: {name: <<Snare|Капкан>>, secret: true, when: enters, if: {enemy: true, flies: false}, uses: 1, do: [{damage: 2}, {cannot: move, for: 0}]}

  # <<The ground|Местность>>
  <<searing|жар>>: {name: <<Searing heat|Жар>>, when: [enters, round_end], if: {flies: false}, do: {damage: 1, kind: fire}}
  <<thorns|шипы>>: {name: <<Thorns|Шипы>>, when: enters, if: {flies: false, chance: 50%}, do: {damage: 1}}
  <<living_water|живая_вода>>: {name: <<Living water|Живая вода>>, when: round_end, if: {not: {has: undead}}, do: {heal: 1}}
