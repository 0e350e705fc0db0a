case: players who both withdraw roll for it
# North has the better skill, but 1 success against 2, so he leaves first; his cavalry screens him, and south has none.
rules: clash
players: {masha: {side: north}, petya: {side: south}}
sides:
  north: {general: oleg, leaders: {oleg: {intelligence: 1, skills: {strategy: 2}}}, units: {horse: {type: light_cavalry}}}
  south: {general: batu, leaders: {batu: {intelligence: 2}}, units: {foot: {br: 1}}}
turns:
  - orders: {masha: {withdraw: true}, petya: {withdraw: да}}
    dice: {north.attack: [1, 2, 3], south.attack: [4], north.strategy: [7, 6, 1], south.strategy: [7, 10]}
expect: {over: true, winner: south, state.outcome: withdrawal, state.units.horse.status: active, state.sides.south.spoils: 0}
---
case: a sortie wipes out the front line, and its leader with it
# The episode's 3 hits destroy the screen and 2 are dropped; south has nobody to attack with, and north's hit finds nobody.
rules: clash
house_rules: {morale: false}
sides:
  north: {units: {red: {br: 1}}}
  south: {leaders: {batu: {unit: screen}}, units: {screen: {br: 1}, guard: {br: 1}}}
turns:
  - gm: [{side: south, hits: 3, why: A night raid.}]
    orders: {south: {commit: [screen]}}
    dice: {north.attack: [20]}
expect: {over: false, state.sides.south.dice: 0, state.sides.south.pending: 0, state.units.guard.status: active, state.leaders.batu.status: out}
---
case: an encircled army can't withdraw
rules: clash
sides:
  north: {units: {red: {br: 1}}}
  garrison: {aware: false, units: {blue: {br: 1}}}
turns: [{orders: {garrison: {withdraw: true}}}]
refused: garrison
fault: clash-fault-trapped
---
case: nobody leaves before the first round
rules: clash
sides:
  north: {units: {red: {br: 1}}}
  cowards: {units: {blue: {br: 1}}}
turns: [{orders: {cowards: {withdraw: now}}}]
refused: cowards
fault: clash-fault-too-soon
---
case: four of ten are too many for a vanguard
rules: clash
sides:
  north: {units: {red: {br: 1}}}
  column:
    vanguard: [a, b, c, d]
    units: {a: militia, b: militia, c: militia, d: militia, e: militia, f: militia, g: militia, h: militia, i: militia, j: militia}
refused: column
fault: clash-fault-guard-size
---
case: the walls hold only so many
rules: clash
sides:
  north: {units: {red: {br: 1}}}
  town: {walls: {capacity: 1, breaches: 5}, units: {a: {br: 1}, b: {br: 1}}}
turns: [{orders: {town: {commit: [a, b]}}}]
refused: town
fault: clash-fault-no-room
---
case: a bad line points at its field
rules: clash
sides:
  north: {units: {red: {br: 1}}}
  south: {units: {blue: "Рота, 120 пехота, Передвижение 2/4/6, ИП, АВ два, ХД 1-1, Мораль 0, Ближний бой: 2 копья 11+"}}
refused: АВ два
fault: army-fault-line
---
case: a wizard, a priest and the army use their abilities
# The bolt leaves the guard 2 of its 4 and the priest heals 1; the levy fails its test and flees; the horn inspires red to 3 dice.
rules: clash
house_rules:
  morale: false
  abilities:
    bolt: {when: ordered, priority: 1, do: {damage: 2, to: guard}}
    howl: {when: ordered, target: enemy, if: {fails: morale}, do: flee}
    horn: {when: ordered, to: friends, do: {mood: inspired}}
    cure: {when: ordered, target: friend, do: {heal: 1}}
sides:
  north: {traits: [horn], leaders: {wizard: {traits: [bolt]}}, units: {red: {br: 2, traits: [howl]}}}
  south: {leaders: {priest: {traits: [cure]}}, units: {guard: {br: 4}, levy: {br: 1}}}
turns:
  - dice: {north.attack: [1, 1], south.attack: [1, 1, 1, 1, 1]}
  - orders:
      north: {use: [bolt, horn, {name: howl, target: levy}]}
      south: {use: [{name: cure, target: guard}]}
    dice: {levy.morale: [4, 4], north.attack: [1, 1, 1], south.attack: [1, 1, 1, 1]}
expect: {state.units.guard.hits_taken: 1, state.units.levy.status: routed, state.sides.north.dice: 3}
