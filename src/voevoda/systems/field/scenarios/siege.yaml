# <<Siege engines and monsters come against a fort; signals carry the orders.|На крепость идут осадные орудия и чудовища, а приказы передают сигналами.>>
rules: field
title: <<The Storming of Whitestone|Штурм Белокаменной>>
language: <<en|ru>>

map:
  width: 11
  height: 11
  terrain:
    fort: [[4, 2], [5, 2], [6, 2]]
    hill: [[5, 1], [7, 9]]
    woods: [[0, 5], [0, 6], [1, 5], [8, 5], [9, 5], [10, 6]]

sides:
  town:
    name: <<The Garrison|Гарнизон>>
    general: marfa
    leaders:
      marfa: {name: <<Marfa|Марфа>>, unit: watch, willpower: 6, wit: 5, skills: {tactics: 2, oratory: 2}}
      ratmir: {name: <<Ratmir|Ратмир>>, unit: riders, wit: 5, skills: {tactics: 2}}
    units:
      watch: {name: <<The Watch|Стража>>, type: heavy_infantry, signals: [musicians], at: [5, 2], facing: s}
      crossbows: {name: <<Crossbows|Стрелки>>, type: crossbowmen, at: [4, 2], facing: s}
      bows: {name: <<Bowmen|Лучники>>, type: longbowmen, at: [6, 2], facing: s}
      ballista: {name: <<Ballista|Баллиста>>, type: siege_ballista, at: [5, 1], facing: s}
      riders: {name: <<Riders|Всадники>>, type: medium_cavalry, at: [8, 1], facing: s}
  horde:
    name: <<The Horde|Орда>>
    general: tugarin
    leaders:      # <<a radio stands for any means of communication, magical ones too|radio — любое средство связи, в том числе магическое>>
      tugarin: {name: <<Tugarin|Тугарин>>, unit: guard, willpower: 6, wit: 6, perception: 4, signals: [radio]}
    units:
      guard: {name: <<Guard|Гвардия>>, type: heavy_infantry, at: [5, 9], facing: n}
      horns: {name: <<Horns|Трубачи>>, type: army_musicians, at: [5, 10], facing: n}
      catapult: {name: <<Catapult|Катапульта>>, type: siege_catapult, at: [7, 9], facing: n}
      ram: {name: <<Ram|Таран>>, type: siege_ram, at: [5, 7], facing: n}
      ogres: {name: <<Ogres|Огры>>, type: war_ogres, at: [3, 8], facing: n}
      giant: {name: <<Giant|Великан>>, type: war_giant, at: [2, 9], facing: n}
