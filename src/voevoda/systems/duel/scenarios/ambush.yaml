# <<Three against three on a forest road, with a bow, a crossbow and cover.|Трое на трое на лесной дороге: лук, арбалет и укрытие.>>
rules: duel
title: <<Ambush on the Forest Road|Засада на лесной дороге>>
language: <<en|ru>>

sides:
  escort:
    name: <<The Escort|Охрана>>
    fighters:
      konrad:
        name: <<Konrad|Конрад>>
        school: 7
        strength: 6
        endurance: 6
        style: soldier
        drama: 1
        weapon: longsword
        spare: [rondel]
        armour: [gambeson, mail_coat, mail_coif]
      yuri:
        name: <<Yuri|Юрий>>
        school: 6
        drama: 0
        talents: [shield_master]
        weapon: mace
        shield: buckler
        armour: [leather_jack, conical_helm]
        position: -1
      anna:
        name: <<Anna|Анна>>
        school: 5
        drama: 0
        weapon: light_crossbow
        tool: lever
        spare: [short_sword]
        armour: [gambeson]
        position: -5
        cover: {cost: 1, av: 4, height: waist}   # <<behind the cart|за телегой>>
  robbers:
    name: <<The Robbers|Разбойники>>
    fighters:
      bear:
        name: <<The Bear|Медведь>>
        npc: true
        school: 8
        strength: 8
        endurance: 6
        boons: {true_grit: 4, robust: 8}
        weapon: dane_axe
        armour: [leather_jack, conical_helm]
        position: 10
      fox:
        name: <<The Fox|Лис>>
        npc: true
        school: 7
        agility: 6
        strength: 6
        talents: [quick]
        weapon: falchion
        shield: heater
        armour: [lamellar]
        position: 11
      owl:
        name: <<The Owl|Сыч>>
        npc: true
        school: 8
        weapon: longbow
        spare: [hand_axe]
        position: 20
        cover: {cost: 2, height: full}           # <<in the bushes|в кустах>>
