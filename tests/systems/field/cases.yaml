case: the rulebook's militia loses 2 hp
# 11 and 20 hit 11+ against armour 0; 2 hp x 20 men = 40 lost, 80 left, 20 dead, 20 wounded; 4 of 6 hp, so no shock.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {foot: {type: light_infantry, at: [2, 2], facing: s}}}
  south: {units: {militia: {line: "Смазка для мечей, 120 крестьянское ополчение, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, Мораль -2, Ближний бой: 2 копья 11+, Дальний бой: 2 Метательное 11+", at: [2, 3], facing: n}}}
turns:
  - orders: {north: [{unit: foot, attack: militia}]}
    dice: {initiative.coin: [1], foot.attack: [11, 20]}
expect: {turn: 1, over: false, state.first: north, state.units.militia.name: Смазка для мечей, state.units.militia.class: irregular_foot, state.units.militia.move: [2, 4, 6],
  state.units.militia.armour: 0, state.units.militia.hd: 0.75, state.units.militia.morale: -2, state.units.militia.max_hp: 6, state.units.militia.hp: 4, state.units.militia.men: 80,
  state.units.militia.dead: 20, state.units.militia.wounded: 20, state.units.militia.disordered: true, state.units.militia.mood: steady, state.units.foot.hp: 6}
---
case: javelins after a march, where three quarters of the losses are dead
# hp 120 x 0.75 / 15 = 6 and 120 x 1.25 / 15 = 10; at range 2, 10 misses and 11 hits; 20 men x 0.75 = 15 dead; ammo 3 - 1.
rules: field
house_rules: {dead_share: 0.75}
map: {width: 8, height: 8}
sides:
  north: {units: {azure: {line: "Лазурные мечи, 1-ая рота, 120 лёгкая пехота, Передвижение 2/4/6, ЛП, АВ 3, ХД 1-1, Мораль -1, Ближний бой: 2 мечи 11+, Дальний бой: 2 Метательное 11+", at: [2, 1], facing: n}}}
  south:
    units:
      levy: {line: "412 полк, 120 крестьянское ополчение, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, Мораль -2, Ближний бой: 2 копья 11+", at: [2, 5], facing: n}
      boars: {line: "Боевые кабаны, 120 зверолюды, Передвижение 2/4/6, ИП, АВ 2, ХД 1+1, Мораль 0, Ближний бой: 2 топоры 10+", at: [6, 6], facing: n}
turns:
  - orders: {north: [{unit: azure, move: march, to: [2, 3], shoot: levy}]}
    dice: {initiative.coin: [2], azure.attack: [10, 11]}
expect: {state.first: south, state.units.azure.name: "Лазурные мечи, 1-ая рота", state.units.azure.hp: 6, state.units.azure.at: [2, 3], state.units.azure.facing: s, state.units.azure.ammo: 2,
  state.units.levy.name: 412 полк, state.units.levy.hp: 5, state.units.levy.men: 100, state.units.levy.dead: 15, state.units.levy.wounded: 5, state.units.boars.hd: 1.25, state.units.boars.hp: 10}
---
case: a run of two cells, a turn and one cell, on squares at platoon scale
# 2 + 1 for the turn + 1 = speed 4; the riders' turn before the first step is free, so 8 cells; 120 / 4 = 30 men, 60 / 4 = 15, hp unchanged.
rules: field
scale: platoon
map: {grid: square, width: 10, height: 10}
sides:
  north: {units: {foot: {type: light_infantry, at: [2, 5], facing: n}, riders: {type: light_cavalry, at: [0, 0], facing: s}}}
  south: {units: {militia: {type: militia, at: [8, 9], facing: n}}}
turns:
  - orders: {north: [{unit: foot, move: run, path: [[2, 4], [2, 3], [3, 3]]}, {unit: riders, move: run, to: [8, 0]}]}
    dice: {initiative.coin: [1]}
expect: {state.units.foot.at: [3, 3], state.units.foot.facing: e, state.units.foot.disordered: false, state.units.foot.men: 30, state.units.foot.hp: 6,
  state.units.riders.at: [8, 0], state.units.riders.facing: e, state.units.riders.men: 15}
---
case: what orders cost a general with eights
# 24 / 2 = 12; zone 9 / 2 = 4; hq 1+1+1-1, aide max(1, 1-1), near (4 away) 1, far (5) 2, edge (8) 1+1+1-1: 8; lone (9) attacks by itself, 11 hits.
rules: field
map: {width: 6, height: 12}
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: hq, wit: 8, perception: 8, willpower: 8, intelligence: 8, skills: {tactics: 1}}}
    units:
      hq: {type: heavy_infantry, at: [0, 0], facing: s, disordered: true}
      aide: {type: militia, at: [1, 0], facing: s, officer: true}
      near: {type: militia, at: [0, 4], facing: s}
      far: {type: militia, at: [0, 5], facing: s}
      edge: {type: militia, at: [0, 8], facing: s, disordered: true, officer: true}
      lone: {type: militia, at: [0, 9], facing: s}
  south: {units: {raiders: {type: militia, at: [0, 10], facing: n}}}
turns:
  - orders: {north: [{unit: hq, formation: shield_wall}, {unit: aide, stance: defend}, {unit: near, stance: defend}, {unit: far, stance: defend}, {unit: edge, stance: defend}]}
    dice: {lone.attack: [11, 3]}
expect: {state.first: north, state.leaders.oleg.leadership: 12, state.leaders.oleg.control: 4, state.leaders.oleg.grit: 4, state.leaders.oleg.spent: 8, state.units.hq.formation: shield_wall,
  state.units.hq.disordered: false, state.units.edge.stance: defend, state.units.raiders.hp: 5}
---
case: ten units in two divisions of five
# oleg (13 / 2 = 6, zone 4) pays 2 for the divisions, a2 1, a5 1; ivan (5, zone 2) pays b1 1, b3 1, b5 (4 away) 2; break point 10 / 3 up = 4.
rules: field
map: {grid: square, width: 10, height: 8}
sides:
  north:
    general: oleg
    leaders:
      oleg: {unit: a1, wit: 4, perception: 5, willpower: 4, intelligence: 4, skills: {tactics: 3}}
      ivan: {unit: b1, wit: 3, perception: 4, willpower: 3, intelligence: 4}
    divisions: {left: {units: [a1, a2, a3, a4, a5]}, right: {commander: ivan, units: [b1, b2, b3, b4, b5]}}
    units: {a1: {type: militia, at: [0, 0], facing: s}, a2: {type: militia, at: [1, 0], facing: s}, a3: {type: militia, at: [2, 0], facing: s}, a4: {type: militia, at: [3, 0], facing: s},
      a5: {type: militia, at: [4, 0], facing: s}, b1: {type: militia, at: [5, 0], facing: s}, b2: {type: militia, at: [6, 0], facing: s}, b3: {type: militia, at: [7, 0], facing: s},
      b4: {type: militia, at: [8, 0], facing: s}, b5: {type: militia, at: [9, 0], facing: s}}
  south: {units: {raiders: {type: militia, at: [4, 7], facing: n}}}
turns:
  - orders:
      north: [{unit: a2, move: march, to: [1, 2]}, {unit: a5, move: march, to: [4, 2]}, {unit: b5, move: march, to: [9, 2]}, {unit: b3, move: march, to: [7, 2]}, {unit: b1, move: march, to: [5, 1]}]
    dice: {oleg.tactics: [7, 8, 1, 2, 3, 4, 5], ivan.tactics: [9, 2, 3]}
expect: {state.leaders.oleg.leadership: 6, state.leaders.oleg.spent: 4, state.leaders.ivan.leadership: 5, state.leaders.ivan.control: 2, state.leaders.ivan.spent: 4,
  state.units.a5.at: [4, 2], state.units.b5.at: [9, 2], state.units.b2.at: [6, 0], state.sides.north.break_point: 4}
---
case: tied initiative goes to intelligence, at battalion scale
# two successes each, intelligence 4 beats 3; 11 takes the last hp before north can act; 480, 240 and 20 men; 480 lost are 240 dead and 240 wounded.
rules: field
scale: battalion
map: {width: 8, height: 8}
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: levy, wit: 4, perception: 4, willpower: 4, intelligence: 3, skills: {strategy: 2}}}
    units: {levy: {type: militia, at: [2, 2], facing: s, damage: 5}}
  south:
    general: batu
    leaders: {batu: {unit: foot, wit: 4, perception: 4, willpower: 4, intelligence: 4}}
    units: {foot: {type: militia, at: [2, 3], facing: n}, riders: {type: light_cavalry, at: [2, 4], facing: n}, beasts: {type: war_elephants, at: [2, 5], facing: n}}
turns:
  - orders: {north: [{unit: levy, attack: foot}], south: [{unit: foot, attack: levy}]}
    dice: {north.initiative: [7, 10, 6, 6, 1], south.initiative: [7, 7, 2, 6], foot.attack: [11, 2]}
expect: {over: true, winner: south, state.first: south, state.units.levy.status: destroyed, state.units.levy.at: null, state.units.levy.dead: 240, state.units.levy.wounded: 240,
  state.leaders.oleg.status: out, state.units.foot.hp: 6, state.units.foot.men: 480, state.units.riders.men: 240, state.units.beasts.men: 20}
---
case: knights charge defenders and are hit back in disorder
# 11+6+2 = 19 at +2, so 17 and 19 hit, 2+1 damage; shock 11+0-2 = 9, steady; back at 11+7-2 = 16, one hit; 60 x 1/8 = 7 riders lost.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {knights: {type: heavy_cavalry, at: [3, 0], facing: s}}}
  south: {units: {spears: {type: heavy_infantry, at: [3, 6], facing: n, stance: defend}}}
turns:
  - orders: {north: [{unit: knights, move: charge, to: [3, 5], attack: spears}], south: [{unit: spears, attack: any}]}
    dice: {initiative.coin: [1], knights.attack: [17, 16, 19], spears.shock: [6, 5], spears.attack: [16, 15]}
expect: {state.units.knights.at: [3, 5], state.units.knights.disordered: true, state.units.knights.hp: 7, state.units.knights.men: 53, state.units.knights.dead: 4,
  state.units.spears.hp: 3, state.units.spears.mood: steady, state.units.spears.disordered: false, state.units.spears.stance: null}
---
case: ready spears strike a charge first
# the charge stops in the spears' front after 4 cells; they need 11+6-2 = 15, one hit +1; the riders need 11+6 at +2, so 15 hits, +1.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {riders: {type: medium_cavalry, at: [4, 0], facing: s}}}
  south: {units: {spears: {type: heavy_infantry, at: [4, 6], facing: n}}}
turns:
  - orders: {south: [{unit: spears, move: march, to: [4, 5], stance: ready}]}
    dice: {initiative.coin: [1]}
  - orders: {north: [{unit: riders, move: charge, to: [4, 7], attack: spears}]}
    dice: {initiative.coin: [1], spears.attack: [15, 14], riders.attack: [15, 14]}
expect: {turn: 2, state.units.riders.at: [4, 4], state.units.riders.hp: 6, state.units.spears.hp: 4, state.units.spears.stance: null, state.units.spears.disordered: true}
---
case: a blow on the flank drives a unit back and its order lapses
# 11+3 at +2, so 12 hits and 11 misses; 3 of 6 hp; shock 10-1-2-2 = 5, a retreat of 2 cells away from the attacker, to the north-east.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {spears: {type: heavy_infantry, at: [2, 4], facing: ne}}}
  south: {units: {foot: {type: light_infantry, at: [3, 3], facing: n, damage: 2}}}
turns:
  - orders: {north: [{unit: spears, attack: foot}], south: [{unit: foot, move: march, face: sw, attack: spears}]}
    dice: {initiative.coin: [1], spears.attack: [12, 11], foot.shock: [5, 5]}
expect: {over: false, state.units.foot.hp: 3, state.units.foot.mood: retreating, state.units.foot.at: [5, 2], state.units.foot.facing: n, state.units.foot.disordered: true, state.units.spears.hp: 6}
---
case: the break point, and all five results of morale
# 3 of 8 lost is the break point; grit 4, so the army +2 and the hq +4 more: hq 6+6 = 12; the militia -2+2: 2 routs, 3 retreats 2 cells, 8 wavers, 9 stands.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {foot: {type: light_infantry, at: [0, 2], facing: s}}}
  south:
    general: batu
    leaders: {batu: {unit: hq, wit: 4, perception: 8, willpower: 8, intelligence: 4, skills: {tactics: 4}}}
    units: {x: {type: militia, at: [0, 3], facing: n, damage: 5}, v: {type: militia, at: [1, 3], facing: n}, w: {type: militia, at: [2, 3], facing: n}, hq: {type: heavy_infantry, at: [3, 3], facing: n},
      a: {type: militia, at: [4, 3], facing: n}, b: {type: militia, at: [5, 3], facing: n}, c: {type: militia, at: [6, 3], facing: n}, d: {type: militia, at: [7, 3], facing: n}}
turns:
  - orders: {north: [{unit: foot, attack: x}]}
    gm: [{unit: v, damage: 6}, {unit: w, damage: 6}]
    dice: {foot.attack: [11, 1], hq.morale: [3, 3], a.morale: [1, 1], b.morale: [1, 2], c.morale: [4, 4], d.morale: [4, 5]}
expect: {over: false, state.first: south, state.sides.south.break_point: 3, state.sides.south.lost: 4, state.units.hq.mood: inspired, state.units.a.status: routed, state.units.a.at: null,
  state.units.b.mood: retreating, state.units.b.at: [5, 5], state.units.c.mood: wavering, state.units.d.mood: steady}
---
case: the far corner of the cone, at brigade scale
# the longbows' target is 7 away on the cone's edge, in woods: 11+4+2 = 17, one hit, 960 / 6 = 160 men; for the bows it is 3 away but outside the cone.
rules: field
scale: brigade
map: {width: 10, height: 10, terrain: {woods: [[8, 5]]}}
sides:
  north: {units: {longbows: {type: longbowmen, at: [1, 8], facing: n}, bows: {type: bowmen, at: [5, 5], facing: n}}}
  south: {units: {riders: {type: light_cavalry, at: [8, 5], facing: n}}}
turns:
  - orders: {north: [{unit: longbows, shoot: riders}, {unit: bows, shoot: riders}]}
    dice: {initiative.coin: [1], longbows.attack: [17, 16]}
expect: {state.units.longbows.men: 1920, state.units.longbows.ammo: 9, state.units.bows.ammo: 10, state.units.riders.hp: 5, state.units.riders.men: 800}
---
case: a speech, an episode and a withdrawal
# charisma 6 + oratory 1 dice give 3 successes, morale -2+1; the GM's 3 damage: shock 11-1+1 (half of grit 2) -2 = 9, steady; south leaves and loses.
rules: field
map: {width: 8, height: 8}
sides:
  north:
    general: oleg
    leaders: {oleg: {unit: guard, wit: 4, perception: 4, willpower: 4, intelligence: 4, skills: {oratory: 1}}}
    units: {guard: {type: heavy_infantry, at: [2, 0], facing: s}, levy: {type: militia, at: [2, 2], facing: s}}
  south: {units: {raiders: {type: militia, at: [2, 6], facing: n}}}
turns:
  - orders: {north: [{leader: oleg, check: oratory, target: levy}], south: [{withdraw: true}]}
    gm: [{unit: levy, damage: 3}]
    dice: {oleg.check: [7, 8, 10, 6, 6, 2, 1], levy.shock: [5, 6]}
expect: {over: true, winner: north, state.units.levy.morale: -1, state.units.levy.hp: 3, state.units.levy.mood: steady, state.leaders.oleg.spent: 0}
---
case: a run of two cells, a turn and two more is too long
# 2 + 1 for the turn + 2 = 5, over the speed of 4.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {runners: {type: light_infantry, at: [2, 5], facing: n}}}
  south: {units: {militia: {type: militia, at: [7, 7], facing: n}}}
turns:
  - orders: {north: [{unit: runners, move: run, path: [[2, 4], [2, 3], [3, 2], [4, 2]]}]}
refused: runners
fault: field-fault-too-far
---
case: archers can't shoot after a march
# bows shoot only from a hold, though the target is 3 away and straight ahead.
rules: field
map: {width: 8, height: 8}
sides:
  north: {units: {yeomen: {type: bowmen, at: [2, 1], facing: s}}}
  south: {units: {militia: {type: militia, at: [2, 5], facing: n}}}
turns:
  - orders: {north: [{unit: yeomen, move: march, to: [2, 2], shoot: militia}]}
refused: yeomen
fault: field-fault-shoots-standing
---
case: an officer with a radio takes the empty seat, and orders a catapult against a fort
# Zone 4 / 2 + radio 4 + musicians 1 = 7, so the catapult, 7 away, costs 1. It needs 12 + armour 0, with nothing for the fort: 2 hits.
rules: field
map: {terrain: {fort: [[2, 11]]}}
sides:
  north:
    leaders: {ivan: {unit: guard, signals: [radio]}}
    units:
      guard: {type: heavy_infantry, at: [2, 0], facing: s}
      horns: {type: army_musicians, at: [2, 1], facing: s}
      engine: {type: siege_catapult, at: [2, 7], facing: s}
  south: {units: {levy: {type: militia, at: [2, 11], facing: n}}}
turns:
  - orders: {north: [{leader: ivan, post: general}]}
  - orders: {north: [{unit: engine, shoot: levy}]}
    dice: {engine.attack: [12, 11, 13]}
expect: {state.sides.north.general: ivan, state.leaders.ivan.control: 7, state.leaders.ivan.spent: 1, state.units.levy.hp: 4}
---
case: the GM's own rules hide, hurt, heal, push and let riders move after a volley
# The wise general rolls 2 more dice. The gust drives the levy 2 cells south, and deals 1 damage, which the herbs mend.
rules: field
map: {terrain: {woods: [[6, 2]]}}
house_rules:
  abilities:
    forester: {if: {in: woods}, do: unseen}
    parting_shot: {do: {move_after_shot: +1}}
    gust: {when: ordered, target: enemy, range: 5, do: [{push: 2}, {damage: 1}]}
    herbs: {when: round_end, do: {heal: 1}}
    wise: {do: {check_dice: +2}}
sides:
  north:
    leaders: {ivan: {unit: riders, traits: [wise, gust]}}
    units:
      riders: {type: horse_archers, at: [4, 2], facing: s, traits: [parting_shot, gust]}
      woodsmen: {type: bowmen, at: [6, 2], facing: s, traits: [forester]}
  south: {units: {levy: {type: militia, at: [4, 3], facing: n, traits: [herbs]}}}
turns:
  - orders:
      north:
        - {unit: riders, use: {name: gust, target: levy}, shoot: levy, then_to: [4, 1]}
        - {unit: woodsmen, shoot: levy}
        - {leader: ivan, check: athletics}
    dice: {riders.attack: [1, 1], woodsmen.attack: [1, 1]}
expect: {state.units.levy.at: [4, 5], state.units.levy.hp: 6, state.units.riders.at: [4, 1], state.units.woodsmen.unseen: false}
---
case: riders sound their horns, shoot and ride off
# The horns give +3 to the volley, so it needs 11 + armour 0 - 3 = 8: one hit.
rules: field
house_rules:
  abilities:
    horns: {when: ordered, do: {attack: +3}, for: 1}
    nimble: {do: {move_after_shot: +4, move_after_melee: +4}}
sides:
  north:
    units:
      horns: {type: horse_archers, at: [4, 2], facing: s, traits: [horns, nimble]}
      lances: {type: light_cavalry, at: [5, 2], facing: s, traits: [horns, nimble]}
  south: {units: {levy: {type: militia, at: [4, 5], facing: n, traits: [horns, nimble]}}}
turns:
  - orders: {north: [{unit: horns, use: horns, shoot: levy, then_to: [2, 1]}]}
    dice: {horns.attack: [8, 7]}
expect: {state.units.levy.hp: 5, state.units.horns.at: [2, 1], state.units.horns.attack: 0}
