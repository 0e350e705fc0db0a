# <<One against one: sword and shield against a long spear.|Один на один: меч и щит против длинного копья.>>
# <<Change whatever you like. All options and tables: voevoda rules duel|Меняйте здесь что угодно. Все настройки и таблицы: voevoda rules duel>>
rules: duel
title: <<At the Bridge|У моста>>
language: <<en|ru>>

sides:
  north:
    name: <<The North|Север>>
    fighters:
      ivan:
        name: <<Ivan|Иван>>
        school: 8         # <<the pool is the school plus Adroitness|боевой пул — это Школа плюс Проворность>>
        strength: 6       # <<an attribute left out is 4|не указанная характеристика равна 4>>
        endurance: 6
        drama: 1          # <<4 if left out|если не указать, то 4>>
        weapon: arming_sword
        spare: [dagger]
        shield: heater
        armour: [mail_shirt, conical_helm]
  south:
    name: <<The South|Юг>>
    fighters:
      oleg:
        name: <<Oleg|Олег>>
        school: 7
        strength: 6
        agility: 5
        wit: 5
        endurance: 6
        drama: 1
        weapon: spear
        spare: [knife]
        armour: [gambeson, conical_helm]
        position: 1       # <<metres along a line|место на прямой, в метрах>>

# <<Each player's orders go in a file of their own, stage by stage. For the North, say:|Приказы каждого игрока — в отдельном файле, по стадиям. Например, для Севера:>>
#   ivan: {renounce: red}
#   ivan: {initiative: blue}
#   ivan: {manoeuvre: block, dice: 5}
# <<Or a plan that answers for him until he replaces it:|Или план, который отвечает за бойца, пока его не заменят:>>
#   ivan:
#     plan:
#       - {if: wounded >= 3, manoeuvre: flee}
#       - {if: attacked, manoeuvre: block, dice: half}
#       - {if: initiative, manoeuvre: swing, zone: neck}
