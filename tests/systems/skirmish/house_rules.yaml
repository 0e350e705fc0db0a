# Rules as a GM would type them. test_house_rules.py plays each.
troll:
  house_rules:
    abilities:
      regrowth: {name: Regrowth, when: round_end, if: {not: {hurt_by: fire}}, do: {heal: 1}}

griffins:
  house_rules:
    abilities:
      wings: {name: Wings, do: flies}

relief:
  events:
    relief: {name: Relief, when: {round: 3}, do: {summon: horsemen, count: 2, side: north, at: [5, 0]}}

king:
  events:
    king_falls: {name: The king falls, when: {dies: king}, to: friends, if: {not: {has: undead}}, do: flee}

wight:
  house_rules:
    abilities:
      grave_touch: {name: Risen dead, when: kills, after: 1, do: {summon: skeletons, at: other}}

fire_spirit:
  house_rules:
    abilities:
      burst: {name: Burst, when: dies, to: {within: 1}, do: {damage: 2, kind: fire}}

plague_bearer:
  house_rules:
    abilities:
      plague:
        name: Plague
        when: round_start
        to: {enemies_within: 1}
        if: {not: {has: [undead, machine]}}
        do: {damage: 1}

entangle:
  house_rules:
    spells:
      entangle: {level: 1, range: 4, target: enemy, do: {cannot: move}, for: 2}
