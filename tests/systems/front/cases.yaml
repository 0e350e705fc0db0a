# Unless stated: medium, professional (rating 40, Morale 80), armour 2 x Power.
# Powers 4 4 5 7 6 8; 1250 soldiers = 125; ranges 5/20/40 and 5/10/20; heavy imperial tanks 7+1+2 = 10; nobody is within 2 km to spot, so nobody fires.
case: the roster's figures
rules: front
sides:
  north:
    units:
      foot: {type: infantry, soldiers: 1250, at: [0, 0]}
      horse: {type: cavalry, quality: veteran, strength: 50, at: [0, 1]}
      carriers: {type: mechanised, strength: 50, at: [0, 2]}
      tanks: {type: tanks, strength: 50, at: [0, 3]}
      giants: {type: tanks, weight: heavy, tech: imperial, strength: 50, at: [0, 4]}
  south:
    units:
      mortars: {type: artillery, weight: light, strength: 30, at: [3, 0]}
      guns: {type: artillery, strength: 30, at: [3, 1]}
      rockets: {type: artillery, weight: heavy, strength: 30, at: [3, 2]}
      fighters: {type: aircraft, weight: light, strength: 20, at: [3, 3]}
      gunships: {type: aircraft, strength: 20, at: [3, 4]}
      bombers: {type: aircraft, weight: heavy, strength: 20, at: [3, 5]}
turns: [{orders: {}}]
expect: {turn: 1, over: false, state.round: 1, state.units.foot.strength: 125, state.units.foot.power: 4, state.units.horse.power: 4, state.units.horse.morale: 90,
  state.units.carriers.power: 5, state.units.tanks.power: 7, state.units.guns.power: 6, state.units.gunships.power: 8, state.units.giants.power: 10, state.units.giants.armour: 20,
  state.units.mortars.range: 5, state.units.guns.range: 20, state.units.rockets.range: 40, state.units.fighters.range: 5, state.units.gunships.range: 10, state.units.bombers.range: 20}
---
# at exactly 1 km second loses 21+4-8 = 17, then 7+4-8 = 3: a Morale die each time, 80-4-6 = 70; first loses 9, then 0: no die; third, at 1.1 km, is out of it.
case: contact at one kilometre and losses that add up
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}, third: {type: infantry, strength: 100, at: [0, 1.1]}}}
turns:
  - {orders: {}, dice: {first.damage.second: [5, 5, 5, 6], second.damage.first: [3, 3, 3, 4], second.morale_loss: [4]}}
  - {orders: {}, dice: {first.damage.second: [2, 2, 2, 1], second.damage.first: [1, 1, 1, 1], second.morale_loss: [6]}}
expect: {turn: 2, state.units.first.strength: 91, state.units.first.morale: 80, state.units.second.strength: 80, state.units.second.morale: 70, state.units.third.strength: 100}
---
# tanks hit left for 24+7-8 = 23 and right, in town, for 24+7-8-5 = 18, and spare rear; they take 16+4-14 = 6, 8+4-14 < 0 and 15+4-14 = 5: 11 in all, one Morale die.
case: tanks fight everyone in contact but the unit they spare
rules: front
terrain: {town: {kind: heavy_urban, at: [1, 0], radius: 0.4}}
sides:
  north: {units: {tanks: {type: tanks, strength: 60, at: [0, 0]}}}
  south: {units: {left: {type: infantry, strength: 100, at: [-1, 0]}, right: {type: infantry, strength: 100, at: [1, 0]}, rear: {type: infantry, strength: 100, at: [0, -1]}}}
turns:
  - orders: {north: {tanks: {order: hold, spare: [rear]}}}
    dice: {tanks.damage.left: [6, 6, 6, 6], tanks.damage.right: [6, 6, 6, 6], left.damage.tanks: [4, 4, 4, 4], right.damage.tanks: [2, 2, 2, 2], rear.damage.tanks: [4, 4, 4, 3],
      left.morale_loss: [3, 4], right.morale_loss: [2], tanks.morale_loss: [5]}
expect: {state.units.left.strength: 77, state.units.left.morale: 73, state.units.right.strength: 82, state.units.right.cover: 5, state.units.right.morale: 78,
  state.units.rear.strength: 100, state.units.tanks.strength: 49, state.units.tanks.morale: 75}
---
# ivan passes 50+10 on 60, the foe fails 50+10 on 61: 1+4+10 = 15 beats 9+5 = 14; 24+4-8 = 20 breaks second before it fires.
case: seized initiative breaks the enemy before it replies
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}, officers: {ivan: {unit: first, tactics: 50}}}
  south: {units: {second: {type: infantry, quality: veteran, strength: 20, at: [0.5, 0]}}}
turns:
  - orders: {north: {first: {order: attack, target: second, seize: true}}}
    dice: {first.initiative: [1], second.initiative: [9], first.seize: [60], first.seize_foe: [61], first.damage.second: [6, 6, 6, 6]}
expect: {over: true, winner: north, state.units.first.initiative: 15, state.units.second.initiative: 14, state.units.first.strength: 100,
  state.units.second.strength: 0, state.units.second.status: broken, state.units.second.morale: 90}
---
# both lose 31+7-8 = 30 Strength and 30 of 60 Morale: half, penalty 5; ivan passes 50-5 on 45, so led passes 60-5+10 on 65; alone fails 60-5 on 56.
case: the Morale test at half, with and without an officer
rules: front
sides:
  north: {units: {tanks: {type: tanks, strength: 60, at: [0, 0]}}}
  south:
    units: {led: {type: infantry, quality: volunteer, strength: 100, at: [1, 0]}, alone: {type: infantry, quality: volunteer, strength: 100, at: [-1, 0]}}
    officers: {ivan: {unit: led, command: 50}}
turns:
  - orders: {}
    dice: {tanks.initiative: [10], led.initiative: [2], alone.initiative: [1], tanks.damage.led: [8, 8, 8, 7], tanks.damage.alone: [8, 8, 8, 7], led.damage.tanks: [3, 3, 3, 3],
      led.morale_loss: [10, 10, 10], alone.morale_loss: [10, 10, 10], led.morale_command: [45], led.morale_test: [65], alone.morale_test: [56]}
expect: {over: false, state.units.led.status: active, state.units.led.morale: 30, state.units.led.penalty: 5, state.units.alone.status: routed, state.units.alone.strength: 70, state.units.tanks.strength: 58}
---
# at exactly 20 km, with scouts 2 km from the target, 20+6-8 = 18 and no reply; hidden is in range of the rockets but has no spotter near it.
case: an artillery strike needs a spotter and draws no reply
rules: front
sides:
  north: {units: {guns: {type: artillery, strength: 40, at: [0, 0]}, rockets: {type: artillery, weight: heavy, strength: 40, at: [0, 1]}, scouts: {type: infantry, weight: light, strength: 20, at: [18, 0]}}}
  south: {units: {seen: {type: infantry, strength: 100, at: [20, 0]}, hidden: {type: infantry, strength: 100, at: [18, 2.5]}}}
turns:
  - orders: {north: {guns: {order: artillery_strike, target: seen}, rockets: {order: artillery_strike, target: hidden}}}
    dice: {guns.damage.seen: [5, 5, 5, 5], seen.morale_loss: [7]}
expect: {state.units.seen.strength: 82, state.units.seen.morale: 73, state.units.hidden.strength: 100, state.units.guns.strength: 40, state.units.scouts.strength: 20}
---
# with no order the guns hit both spotted enemies, 12+6-8 = 10 and 16+6-8-5 = 9; the mortars spare dug, and open is beyond their 5 km.
case: artillery fires unordered at every spotted enemy in range
rules: front
sides:
  north: {units: {guns: {type: artillery, strength: 40, at: [0, 0]}, mortars: {type: artillery, weight: light, strength: 20, at: [4, 0]}, scouts: {type: infantry, strength: 20, at: [10, 0]}}}
  south: {units: {open: {type: infantry, strength: 100, at: [12, 0]}, dug: {type: infantry, strength: 100, cover: 5, at: [8, 0]}}}
turns:
  - orders: {north: {mortars: {spare: [dug]}}}
    dice: {guns.damage.open: [3, 3, 3, 3], guns.damage.dug: [4, 4, 4, 4], open.morale_loss: [6]}
expect: {state.units.open.strength: 90, state.units.open.morale: 74, state.units.dug.strength: 91, state.units.dug.morale: 80, state.units.guns.strength: 40}
---
# ivan passes 55-10 on 45 and 50-20 on 30: two dice, 12+6+6/2-8 = 13; the guns keep their own order, 16+6-8 = 14; 27 lost is two Morale dice, 80-3-5 = 72.
case: exact support fire leaves the battery its order
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}, guns: {type: artillery, strength: 40, at: [-10, 0]}}, officers: {ivan: {unit: first, command: 55, tactics: 50}}}
  south: {units: {second: {type: infantry, strength: 100, at: [2, 0]}}}
turns:
  - orders: {north: {first: {support: {from: guns, target: second, mission: attack}}, guns: {order: artillery_strike, target: second}}}
    dice: {first.support_command: [45], first.support_tactics: [30], guns.support: [6, 6], guns.damage.second: [4, 4, 4, 4], second.morale_loss: [3, 5]}
expect: {state.units.second.strength: 73, state.units.second.morale: 72, state.units.first.strength: 100}
---
# first fails Tactics 40-20 on 60, by 40, so 3d10 = 15 Morale falls on scouts, nearest the target; scouts roll 96, so 1d10 = 4 cover comes off third, 1 km from it.
case: support fire falls on friends or strays
rules: front
house_rules: {auto_barrage: false}
sides:
  north:
    units: {first: {type: infantry, strength: 100, at: [0, 0]}, scouts: {type: infantry, strength: 30, at: [3.5, 0]}, guns: {type: artillery, strength: 40, at: [-10, 0]}, battery: {type: artillery, strength: 40, at: [-10, 1]}}
  south: {units: {second: {type: infantry, strength: 100, cover: 10, at: [5, 0]}, third: {type: infantry, strength: 100, cover: 10, at: [6, 0]}}}
turns:
  - orders: {north: {first: {support: {from: guns, target: second, mission: morale}}, scouts: {support: {from: battery, target: second, mission: cover}}}}
    dice: {first.support_command: [10], first.support_tactics: [60], guns.support: [4, 5, 6], scouts.support_command: [96], scouts.support_tactics: [10], battery.support: [4]}
expect: {state.units.scouts.morale: 65, state.units.scouts.strength: 30, state.units.first.morale: 80, state.units.second.morale: 80, state.units.second.cover: 10,
  state.units.third.cover: 6, state.units.third.strength: 100}
---
# the move stops 1 km short, at x = 2, and rolls 3 dice: 15+4+10 (surprise)-8 = 21, the works not yet counting; turn 2: 12+4+10-8-10 = 8; first takes 4 and 2.
case: a move runs into a surprised enemy that digs in
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, surprised: true, at: [3, 0]}}}
turns:
  - orders: {north: {first: {order: move, to: [10, 0]}}, south: {second: dig_in}}
    dice: {first.initiative: [5], second.initiative: [4], second.test: [40], first.damage.second: [5, 5, 5], second.damage.first: [2, 2, 2, 2], second.morale_loss: [2, 3]}
  - {orders: {}, dice: {first.damage.second: [3, 3, 3, 3], second.damage.first: [1, 1, 2, 2]}}
expect: {state.units.first.at: [2, 0], state.units.first.strength: 94, state.units.second.cover: 10, state.units.second.strength: 71, state.units.second.morale: 75}
---
# of 4 km, 2 go on open ground and 2 buy 1 km of forest: x = 3, 1 km from the hill, which is held from turn 1 but wins only as the round ends, with turn 3.
case: terrain slows the march and the objective waits for the round's end
rules: front
terrain: {forest: {kind: heavy, at: [4, 0], radius: 2}}
objectives: {hill: {at: [4, 0], side: north}}
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [20, 0]}}}
turns: [{orders: {north: {first: {order: move, to: [4, 0]}}}}, {orders: {}}, {orders: {}}]
expect: {turn: 3, over: true, winner: north, state.round: 1, state.units.first.at: [3, 0], state.units.first.cover: 3, state.objectives.hill.holder: north}
---
# 28+4-8 = 24 broke first and ended the battle; with one 10 erased and one made 1 it is 9+4-8 = 5, so first lives and replies for 20+4-8 = 16.
case: a medium Hot Spot takes back a defeat
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 20, at: [0, 0]}}, officers: {ivan: {unit: first}}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns:
  - orders: {}
    dice: {first.initiative: [1], second.initiative: [10], second.damage.first: [10, 4, 10, 4], first.damage.second: [5, 5, 5, 5], second.morale_loss: [6]}
    hot_spots: [{officer: ivan, kind: medium, dice: [{roll: second.damage.first, die: 1, erase: true}, {roll: second.damage.first, die: 3, face: 1}]}]
expect: {turn: 1, over: false, winner: null, state.units.first.status: active, state.units.first.strength: 15, state.units.second.strength: 84, state.units.second.morale: 74,
  state.officers.ivan.hot_spots.medium: 0, state.officers.ivan.hot_spots.light: 2}
---
# an artillery strike is for artillery only, even at a target 1 km away.
case: infantry cannot make an artillery strike
rules: front
sides:
  north: {units: {riflemen: {type: infantry, strength: 100, at: [0, 0]}}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns: [{orders: {north: {riflemen: {order: artillery_strike, target: second}}}}]
refused: riflemen
fault: front-fault-only-artillery
---
# a light Hot Spot changes one die, not two.
case: a light Hot Spot cannot change two dice
rules: front
sides:
  north: {units: {first: {type: infantry, strength: 100, at: [0, 0]}}, officers: {ivan: {unit: first}}}
  south: {units: {second: {type: infantry, strength: 100, at: [1, 0]}}}
turns:
  - orders: {}
    dice: {first.damage.second: [3, 3, 3, 3], second.damage.first: [3, 3, 3, 3]}
    hot_spots: [{officer: ivan, kind: light, dice: [{roll: second.damage.first, die: 1, face: 1}, {roll: second.damage.first, die: 2, face: 1}]}]
refused: ivan
fault: front-fault-too-many-dice
