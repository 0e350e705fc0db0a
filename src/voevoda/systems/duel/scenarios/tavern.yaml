# <<A brawl among overturned benches. The bouncer fights by a standing plan.|Драка среди опрокинутых лавок. Вышибала дерётся по плану.>>
rules: duel
title: <<A Tavern Brawl|Драка в корчме>>
language: <<en|ru>>
terrain: 1   # <<every manoeuvre costs a die more|каждый манёвр дороже на куб>>

sides:
  guest:
    name: <<The Guest|Гость>>
    fighters:
      vasily:
        name: <<Vasily|Василий>>
        school: 6
        strength: 6
        endurance: 6
        drama: 1
        weapon: club
  house:
    name: <<The House|Корчма>>
    fighters:
      foma:
        name: <<Foma|Фома>>
        npc: true
        school: 8
        strength: 7
        endurance: 6
        style: scrapper
        armour: [leather_jack]
        proficiencies: [pugilism, wrestling]
        plan:     # <<the first step that fits is declared|заявляется первый подходящий шаг>>
          initiative: grey
          steps:
            - {if: pain >= 9, yield: true}
            - choke
            - {manoeuvre: grab, part: head, dice: half}
            - {if: initiative, manoeuvre: clinch, dice: half}
            - {if: attacked, manoeuvre: clinch, dice: match}
            - {if: attacked, manoeuvre: void}
            - pass
