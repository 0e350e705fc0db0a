# <<The fantasy pack at work: a dragon and its brood against the folk of the forest.|Набор «Фэнтези» в деле: дракон со своей свитой против лесного народа.>>
rules: skirmish
title: <<The Cinder Vale|Пепельная долина>>
language: <<en|ru>>
packs: [fantasy]  # <<`voevoda example skirmish fantasy` prints it|его печатает `voevoda example skirmish fantasy`>>

events:
  <<eruption|извержение>>:
    name: <<Eruption|Извержение>>
    secret: false
    when: {round: 4}
    do: {terrain: <<lava|лава>>, at: [5, 3], radius: 1}
  <<dragon_falls|гибель_дракона>>:
    name: <<The dragon falls|Гибель дракона>>
    when: {dies: gorynych}
    to: friends
    if: {fails: morale}
    do: flee

in_force:  # <<a snare that only the forest folk know of|капкан, о котором знает только лесной народ>>
  - {do: {zone: <<snared|в_капкане>>, at: [7, 5], side: folk}}

map:
  size: [11, 10]
  terrain:
    <<lava|лава>>: [[4, 1], [5, 1], [5, 2]]
    rock: [[3, 0], [7, 0], [8, 1]]
    water: [[0, 5], [1, 5], [2, 5], [3, 5], [2, 6]]
    <<brambles|терновник>>: [[9, 4], [10, 4], [10, 5]]
    forest: [[7, 7], [8, 7], [8, 8], [9, 7], [9, 8], [3, 8], [2, 9]]
    <<spring|живой родник>>: [[5, 8]]

sides:
  brood:
    name: <<The Brood|Драконья свита>>
    units:
      gorynych: {name: <<Gorynych|Горыныч>>, template: <<dragon|дракон>>, at: [5, 0], facing: s}
      embers: {name: <<Salamanders|Саламандры>>, template: <<salamanders|саламандры>>, at: [4, 1], facing: s}
      grum: {name: <<Troll|Тролль>>, template: <<troll|тролль>>, at: [7, 2], facing: s}
      barrowmen: {name: <<Wights|Умертвия>>, template: <<wights|умертвия>>, at: [3, 2], facing: s}
      weavers: {name: <<Spiders|Пауки>>, template: <<spiders|пауки>>, at: [9, 1], facing: s}
  folk:
    name: <<The Forest Folk|Лесной народ>>
    units:
      veleslav: {name: <<Veleslav|Велеслав>>, class: <<druid|друид>>, at: [5, 9], facing: n}
      oak: {name: <<Old Oak|Старый Дуб>>, template: <<treant|древень>>, at: [6, 7], facing: n}
      pikes: {name: <<Pikemen|Пикинёры>>, template: pikemen, hp: 5, at: [4, 7], facing: n}
      flag: {name: <<Standard|Знаменосцы>>, template: <<standard|знаменосцы>>, at: [5, 7], facing: n}
      riders: {name: <<Griffins|Грифоны>>, template: <<griffins|грифоны>>, at: [1, 8], facing: n}
      maidens: {name: <<Rusalki|Русалки>>, template: <<rusalki|русалки>>, at: [2, 6], facing: n}
      hunters: {name: <<Trappers|Звероловы>>, template: <<trappers|звероловы>>, at: [7, 7], facing: n}
