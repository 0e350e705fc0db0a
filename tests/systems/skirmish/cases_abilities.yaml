# The GM's own rules. These cases fix the spelling of the words that they use.
case: a troll regenerates, up to his full hp
rules: skirmish
house_rules:
  abilities: {regeneration: {when: round_end, do: {heal: 2}}}
sides:
  north: {units: {troll: {attack: 3, defence: 2, hp: 6, wounds: 3, mobility: 2, traits: [regeneration], at: [0, 0], facing: s}}}
  south: {units: {foot: {template: infantry, at: [8, 8], facing: n}}}
turns: [{orders: {}}, {orders: {}}]
expect: {state.units.troll.hp: 6}
---
case: lava burns all but demons
rules: skirmish
house_rules:
  abilities: {burning: {when: round_end, if: {not: {has: demon}}, do: {damage: 2}}}
  terrain: {lava: {cost: 1, abilities: [burning]}}
map: {terrain: {lava: [[0, 0], [8, 8]]}}
sides:
  north: {units: {imps: {attack: 3, defence: 2, hp: 6, mobility: 2, traits: [demon], at: [0, 0], facing: s}}}
  south: {units: {foot: {attack: 3, defence: 2, hp: 6, mobility: 2, at: [8, 8], facing: n}}}
turns: [{orders: {}}]
expect: {state.units.imps.hp: 6, state.units.foot.hp: 4}
---
# 3 + 1 + 4 against 2 + 1.
case: two banners give no more than one
rules: skirmish
house_rules:
  retaliation: false
  abilities: {banner: {to: {friends_within: 2}, do: {attack: +1}}}
sides:
  north:
    units:
      wolves: {attack: 3, defence: 2, hp: 6, mobility: 2, at: [2, 2], facing: s}
      flag1: {template: infantry, traits: [banner], at: [2, 1], facing: s}
      flag2: {template: infantry, traits: [banner], at: [2, 0], facing: s}
  south: {units: {foot: {attack: 3, defence: 2, hp: 9, mobility: 2, at: [2, 3], facing: n}}}
turns: [{orders: {north: {wolves: {attack: foot}}}, dice: {wolves.attack: [4], foot.defence: [1]}}]
expect: {state.units.foot.hp: 4}
---
case: a ward works once, and only in a forest
rules: skirmish
house_rules:
  abilities: {sap: {when: round_start, if: {in: forest}, do: {heal: 1}, uses: 1}}
map: {terrain: {forest: [[0, 0]]}}
sides:
  north: {units: {ent: {attack: 3, defence: 2, hp: 6, wounds: 3, mobility: 2, traits: [sap], at: [0, 0], facing: s}}}
  south: {units: {stray: {attack: 3, defence: 2, hp: 6, wounds: 3, mobility: 2, traits: [sap], at: [8, 8], facing: n}}}
turns: [{orders: {}}, {orders: {}}]
expect: {state.units.ent.hp: 4, state.units.stray.hp: 3}
---
case: a spirit bursts when it dies
rules: skirmish
house_rules:
  retaliation: false
  abilities: {burst: {when: dies, to: {enemies_within: 1}, do: {damage: 2}}}
sides:
  north: {units: {wolves: {attack: 3, defence: 2, hp: 6, mobility: 2, at: [2, 2], facing: s}}}
  south:
    units:
      spirit: {attack: 1, defence: 1, hp: 1, mobility: 2, traits: [burst], at: [2, 3], facing: n}
      foot: {template: infantry, at: [8, 8], facing: n}
turns: [{orders: {north: {wolves: {attack: spirit}}}}]
expect: {state.units.wolves.hp: 4}
---
case: relief arrives as round 2 opens
rules: skirmish
events:
  relief: {when: {round: 2}, do: {bring_in: aid, side: north, unit: {attack: 3, defence: 2, hp: 7, mobility: 2, at: [4, 0], facing: s}}}
sides:
  north: {units: {wolves: {template: infantry, at: [0, 0], facing: s}}}
  south: {units: {foot: {template: infantry, at: [8, 8], facing: n}}}
turns: [{orders: {}}, {orders: {}}]
expect: {state.units.aid.hp: 7, state.units.aid.side: north}
---
case: when the king dies the living flee
rules: skirmish
events:
  king_falls: {when: {dies: king}, to: {side: south}, if: {not: {has: undead}}, do: flee}
sides:
  north: {units: {wolves: {attack: 9, defence: 9, hp: 9, mobility: 2, at: [2, 2], facing: s}}}
  south:
    units:
      king: {attack: 1, defence: 1, hp: 1, mobility: 2, at: [2, 3], facing: n}
      foot: {template: infantry, at: [8, 8], facing: n}
      bones: {template: infantry, traits: [undead], at: [6, 8], facing: n}
turns: [{orders: {north: {wolves: {attack: king}}}}]
expect: {state.units.foot.status: fled, state.units.bones.status: active}
---
case: a misspelt moment is refused
rules: skirmish
house_rules:
  abilities: {regeneration: {when: rownd_end, do: {heal: 1}}}
sides:
  north: {units: {troll: {template: infantry, traits: [regeneration], at: [0, 0], facing: s}}}
  south: {units: {foot: {template: infantry, at: [8, 8], facing: n}}}
refused: round_end
fault: fault-unknown-value
---
# A save of 1 against 6, a morale test of 3 + 1 against 7, and a bolt of 2 that is halved.
case: rules test, push and flood, and soften a spell
rules: skirmish
house_rules:
  abilities: {scales: {when: hurt, if: {with: spell}, do: {harm: x0.5}}}
events:
  quake: {when: {round: 1}, to: foot, if: {fails: saves}, do: {push: 1, from: [2, 2]}}
  flood: {when: round_end, to: foot, if: {fails: morale}, do: {terrain: water, at: [0, 5]}}
sides:
  north: {units: {mage: {class: mage, at: [2, 2], facing: s}}}
  south: {units: {foot: {template: infantry, traits: [scales], at: [2, 3], facing: n}}}
turns:
  - orders: {north: {mage: {cast: [{name: fire_bolt, target: foot}]}}}
    dice: {foot.danger: [6], foot.save: [1, 1], mage.cast: [6], foot.morale: [1]}
expect: {state.units.foot.at: [2, 4], state.units.foot.hp: 2, state.map.terrain.water: [[0, 5]]}
