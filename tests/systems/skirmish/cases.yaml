case: wolves in the forest, and the infantry strike back
# From the rulebook: 3+4 against 2+5 is 0, so the minimum 1, hp 3 to 2; back 2+4 against 1+3 is 2, hp 3 to 1.
rules: skirmish
map: {size: [8, 8], terrain: {forest: [[2, 2], [2, 3]]}}
sides:
  north: {units: {wolves: {name: Белые волки, attack: 2, attack_in: {forest: 3}, defence: 1, hp: 3, mobility: 4, at: [2, 2], facing: s}}}
  south: {units: {infantry: {name: Пехота, attack: 2, defence: 2, hp: 3, mobility: 2, at: [2, 3], facing: n}}}
turns:
  - orders: {north: {wolves: {attack: infantry}}}
    dice: {wolves.attack: [4], infantry.defence: [5], infantry.attack: [4], wolves.defence: [3]}
expect: {turn: 1, over: false, winner: null, state.units.infantry.hp: 2, state.units.wolves.hp: 1, state.units.infantry.morale: 3}
---
case: equal mobility trades one simultaneous blow a round, to a draw
# round 1, 3+4-(2+3) = 2 and 3+1-(2+6) gives 1; round 2, 3+2-(2+2) = 1 and 3+6-(2+1) = 6: both die.
rules: skirmish
house_rules: {retaliation: false}
sides:
  north: {units: {red: {attack: 3, defence: 2, hp: 3, mobility: 4, at: [2, 2], facing: s}}}
  south: {units: {blue: {attack: 3, defence: 2, hp: 3, mobility: 4, at: [2, 3], facing: n}}}
turns:
  - orders: {north: {red: {attack: blue}}, south: {blue: {attack: red}}}
    dice: {red.attack: [4], blue.defence: [3], blue.attack: [1], red.defence: [6]}
  - orders: {north: {red: {attack: blue}}, south: {blue: {attack: red}}}
    dice: {red.attack: [2], blue.defence: [2], blue.attack: [6], red.defence: [1]}
expect: {turn: 2, over: true, winner: null, state.units.red.status: dead, state.units.blue.status: dead, state.units.red.hp: 0}
---
case: first strike kills an equal before it can hit
# in the forest 4+4-(2+3) = 3 kills the infantry (its plain attack of 2 would not); no blow and no retaliation comes back.
rules: skirmish
map: {size: [8, 8], terrain: {forest: [[2, 3]]}}
sides:
  north: {units: {infantry: {template: infantry, at: [2, 2], facing: s}}}
  south: {units: {лесники: {attack: 2, attack_in: {forest: 4}, defence: 1, hp: 1, mobility: 2, traits: [first_strike], at: [2, 3], facing: n}}}
turns:
  - orders: {north: {infantry: {attack: лесники}}, south: {лесники: {attack: infantry}}}
    dice: {лесники.attack: [4], infantry.defence: [3]}
expect: {over: true, winner: south, state.units.infantry.status: dead, state.units.infantry.at: null, state.units.лесники.hp: 1}
---
case: flank, rear, flight and the undead
# flank blows of 2+3-(2+3) give 1; morale 0 to -1 flees unanswered, 1 to 0 fights, undead ignore it; rear 2+4-(2-1+3) = 2; each reply is the minimum 1.
rules: skirmish
sides:
  north:
    units:
      a: {template: infantry, at: [1, 2], facing: nw}
      b: {template: infantry, at: [3, 2], facing: ne}
      c: {template: infantry, at: [7, 2], facing: ne}
      d: {template: infantry, at: [10, 3], facing: n}
  south:
    units:
      shaky: {template: infantry, morale: 0, at: [0, 2], facing: n}
      steady: {template: infantry, morale: 1, at: [4, 2], facing: n}
      bones: {template: skeletons, at: [8, 2], facing: n}
      careless: {template: infantry, morale: 0, at: [10, 2], facing: n}
turns:
  - orders: {north: {a: {attack: shaky}, b: {attack: steady}, c: {attack: bones}, d: {attack: careless}}}
    dice: {a.attack: [3], shaky.defence: [3], b.attack: [3], steady.defence: [3], c.attack: [3], bones.defence: [3], d.attack: [4], careless.defence: [3],
           steady.attack: [1], b.defence: [6], bones.attack: [1], c.defence: [6], careless.attack: [1], d.defence: [6]}
expect: {state.units.shaky.status: fled, state.units.shaky.hp: 2, state.units.a.hp: 3, state.units.steady.status: active, state.units.steady.morale: 0,
         state.units.steady.facing: n, state.units.b.hp: 2, state.units.bones.morale: null, state.units.bones.status: active,
         state.units.careless.hp: 1, state.units.careless.defence: 2, state.units.careless.morale: 0}
---
case: what the points buy
# From the rulebook: M2 only turns about; M4 turns about and hits; M1 hits; M4 walks 2 and hits; M3 walks 2 and cannot. Each hit is 3+3-(2+2) = 2.
rules: skirmish
house_rules: {retaliation: false}
sides:
  north:
    units:
      slow: {attack: 3, defence: 2, hp: 3, mobility: 2, at: [0, 3], facing: n}
      nimble: {attack: 3, defence: 2, hp: 3, mobility: 4, at: [2, 3], facing: n}
      snail: {attack: 3, defence: 2, hp: 3, mobility: 1, at: [4, 3], facing: s}
      runner: {attack: 3, defence: 2, hp: 3, mobility: 4, at: [6, 1], facing: s}
      walker: {attack: 3, defence: 2, hp: 3, mobility: 3, at: [8, 1], facing: s}
  south:
    units:
      t1: {template: infantry, at: [0, 4], facing: n}
      t2: {template: infantry, at: [2, 4], facing: n}
      t3: {template: infantry, at: [4, 4], facing: n}
      t4: {template: infantry, at: [6, 4], facing: n}
      t5: {template: infantry, at: [8, 4], facing: n}
turns:
  - orders: {north: {slow: {attack: t1}, nimble: {attack: t2}, snail: {attack: t3}, runner: {attack: t4}, walker: {attack: t5}}}
    dice: {nimble.attack: [3], t2.defence: [2], snail.attack: [3], t3.defence: [2], runner.attack: [3], t4.defence: [2]}
expect: {state.units.slow.facing: s, state.units.t1.hp: 3, state.units.nimble.facing: s, state.units.t2.hp: 1, state.units.t3.hp: 1,
         state.units.runner.at: [6, 3], state.units.t4.hp: 1, state.units.walker.at: [8, 3], state.units.t5.hp: 3}
---
case: a charge of power 2 adds 2 to the die, and a tie succeeds
# From the rulebook: run of 2, 3+2 against 5 is a tie; (4+3-(2+3)) x 2 = 4, hp 6 to 2; back 2+5-(4+1) = 2.
rules: skirmish
sides:
  north: {units: {knights: {template: knights, at: [2, 1], facing: s}}}
  south: {units: {infantry: {template: infantry, hp: 6, at: [2, 4], facing: n}}}
turns:
  - orders: {north: {knights: {attack: infantry}}}
    dice: {knights.charge: [3], infantry.brace: [5], knights.attack: [3], infantry.defence: [3], infantry.attack: [5], knights.defence: [1]}
expect: {state.units.knights.at: [2, 3], state.units.infantry.hp: 2, state.units.knights.hp: 2}
---
case: a long charge rounds up, a beaten one does normal damage, a bent run is none
# every blow is 3+4-(2+2) = 3; run of 3, 2+1+1 ties 4, x 1.5 = 4.5, so 5; power 2.5, 2+3 loses to 6, so 3; steps se then s make no charge, so 3.
rules: skirmish
house_rules: {retaliation: false}
sides:
  north:
    units:
      long: {template: horsemen, at: [0, 0], facing: se}
      beaten: {template: horsemen, charge: 2.5, at: [6, 1], facing: s}
      bent: {template: horsemen, at: [8, 2], facing: s}
  south:
    units:
      t1: {template: infantry, hp: 9, at: [4, 2], facing: nw}
      t2: {template: infantry, hp: 9, at: [6, 4], facing: n}
      t3: {template: infantry, hp: 9, at: [9, 4], facing: n}
turns:
  - orders: {north: {long: {path: [[1, 0], [2, 1], [3, 1]], attack: t1}, beaten: {path: [[6, 2], [6, 3]], attack: t2}, bent: {path: [[9, 2], [9, 3]], attack: t3}}}
    dice: {long.charge: [2], t1.brace: [4], long.attack: [4], t1.defence: [2], beaten.charge: [2], t2.brace: [6], beaten.attack: [4], t2.defence: [2],
           bent.attack: [4], t3.defence: [2]}
expect: {state.units.t1.hp: 4, state.units.t2.hp: 6, state.units.t3.hp: 6}
---
case: bowmen shoot 3 hexes, but not 4, not point-blank and not over a unit
# From the rulebook: at 3 hexes 3+4-(2+2) = 3; adjacent 1+5-(2+2) = 2, back 2+1-(1+6) gives 1; at 4 hexes or screened, M2 steps and has no points to shoot.
rules: skirmish
sides:
  north:
    units:
      clear: {template: bowmen, at: [0, 1], facing: s}
      close: {template: bowmen, at: [3, 3], facing: s}
      far: {template: bowmen, at: [6, 0], facing: s}
      screened: {template: bowmen, at: [10, 1], facing: s}
      screen: {template: infantry, at: [10, 2], facing: s}
  south:
    units:
      t1: {template: infantry, hp: 5, at: [0, 4], facing: n}
      t2: {template: infantry, hp: 5, at: [3, 4], facing: n}
      t3: {template: infantry, hp: 5, at: [6, 4], facing: n}
      t4: {template: infantry, hp: 5, at: [10, 4], facing: n}
turns:
  - orders: {north: {clear: {attack: t1}, close: {attack: t2}, far: {attack: t3}, screened: {attack: t4}}}
    dice: {clear.attack: [4], t1.defence: [2], close.attack: [5], t2.defence: [2], t2.attack: [1], close.defence: [6]}
expect: {state.units.t1.hp: 2, state.units.clear.hp: 2, state.units.t2.hp: 3, state.units.close.hp: 1, state.units.t3.hp: 5, state.units.far.at: [6, 1], state.units.t4.hp: 5}
---
case: archers arc over a unit at 4 hexes, and a third shooter adds nothing
# From the rulebook: arcing 3+4-(2+2) = 3; direct 4+4-(2+3) = 3, and a shot in the flank costs no morale; the third shot is lost; hp 9 to 3.
rules: skirmish
sides:
  north:
    units:
      first: {template: archers, at: [4, 0], facing: s}
      second: {template: archers, at: [2, 5], facing: ne}
      third: {template: archers, at: [6, 3], facing: sw}
      screen: {template: infantry, at: [4, 2], facing: s}
  south: {units: {ogres: {attack: 4, defence: 2, hp: 9, mobility: 2, at: [4, 4], facing: n}}}
turns:
  - orders: {north: {first: {attack: ogres}, second: {attack: ogres}, third: {attack: ogres}}}
    dice: {first.attack: [4], second.attack: [4], ogres.defence: [2, 3]}
expect: {state.units.ogres.hp: 3, state.units.ogres.morale: 3, state.units.first.at: [4, 0]}
---
case: morale is converted in threes
# morale 7 buys +1 attack and +1 hp and leaves 1; 3 buys +2 saves and leaves 0, still fighting; 2 buys nothing; 3+3-(2+2) = 2, back the minimum 1.
rules: skirmish
sides:
  north:
    units:
      guard: {template: infantry, morale: 7, at: [2, 2], facing: s}
      levy: {template: infantry, morale: 3, at: [5, 0], facing: s}
      rabble: {template: infantry, morale: 2, at: [7, 0], facing: s}
  south: {units: {foe: {template: infantry, at: [2, 3], facing: n}}}
turns:
  - orders: {north: {guard: {boost: [attack, hp], attack: foe}, levy: {boost: [saves]}, rabble: {boost: [defence]}}}
    dice: {guard.attack: [3], foe.defence: [2], foe.attack: [2], guard.defence: [2]}
expect: {state.units.guard.morale: 1, state.units.guard.attack: 3, state.units.guard.max_hp: 4, state.units.guard.hp: 3, state.units.foe.hp: 1,
         state.units.levy.saves: 2, state.units.levy.morale: 0, state.units.levy.status: active, state.units.rabble.defence: 2, state.units.rabble.morale: 2}
---
case: a ram breaks the gate only below zero, and the way is open
# From the rulebook: 5+5-(4+2) = 4 leaves 0 and it holds; 5+1 against 4+6 still takes 1, so -1, broken; in round 3 the infantry walk through.
rules: skirmish
walls: {gate: {kind: gate, at: [4, 4], side: south}}
sides:
  north: {units: {ram: {template: ram, at: [4, 3], facing: s}, infantry: {template: infantry, at: [3, 3], facing: se}}}
  south: {units: {garrison: {template: infantry, at: [4, 8], facing: n}}}
turns:
  - orders: {north: {ram: {attack: gate}}}
    dice: {ram.attack: [5], gate.defence: [2]}
  - orders: {north: {ram: {attack: gate}}}
    dice: {ram.attack: [1], gate.defence: [6]}
  - orders: {north: {infantry: {path: [[4, 4], [4, 5]]}}}
expect: {turn: 3, state.walls.gate.hp: -1, state.walls.gate.broken: true, state.units.infantry.at: [4, 5]}
---
case: what walls do for those on them
# barricade 2+5-(2+2+2) = 1, so 0; log wall 4+6-(2+3+2) = 3; no melee up a wall, no arrow through loopholes; from them 4-1+4-(2+3) = 2.
rules: skirmish
house_rules: {retaliation: false}
walls:
  fence: {kind: barricade, at: [0, 4], side: south}
  logs: {kind: log_wall, at: [4, 4], side: south}
  tower: {kind: stone_wall, at: [8, 4], side: south}
sides:
  north:
    units:
      stormers: {template: infantry, at: [0, 3], facing: s}
      shooters: {template: archers, at: [4, 1], facing: s}
      climbers: {template: infantry, at: [7, 3], facing: se}
      snipers: {template: archers, at: [8, 1], facing: s}
  south:
    units:
      pickets: {template: infantry, at: [0, 4], facing: n}
      watch: {template: infantry, hp: 5, at: [4, 4], facing: n}
      keep: {template: archers, at: [8, 4], facing: n}
turns:
  - orders: {north: {stormers: {attack: pickets}, shooters: {attack: watch}, climbers: {attack: keep}, snipers: {attack: keep}}, south: {keep: {attack: snipers}}}
    dice: {stormers.attack: [5], pickets.defence: [2], shooters.attack: [6], watch.defence: [2], keep.attack: [4], snipers.defence: [3]}
expect: {state.units.pickets.hp: 3, state.units.watch.hp: 2, state.units.keep.hp: 3, state.units.snipers.hp: 1, state.walls.tower.hp: 10}
---
case: two turns of siege, and wounds from the same turn
# attack 4, defence 4, hp 4 all fall by 2; bowmen of 2 hp starve; the besieger keeps 3 wounds, hp 8 to 5.
rules: skirmish
sides:
  north: {units: {giant: {template: giant, wounds: 3, at: [2, 0], facing: s}}}
  south: {siege_turns: 2, units: {knights: {template: knights, at: [2, 8], facing: n}, bowmen: {template: bowmen, at: [4, 8], facing: n}}}
turns: [{orders: {}}]
expect: {state.units.knights.attack: 2, state.units.knights.defence: 2, state.units.knights.hp: 2, state.units.knights.max_hp: 2,
         state.units.bowmen.status: dead, state.units.giant.hp: 5, state.units.giant.max_hp: 8}
---
case: a hero faints at 0, dies at -1, and outlives his unit unhurt
# 6+3-(2+2) = 5 leaves the mage at 0; 6+4-(2+2) = 6 leaves the ruler at -1; 6+6-(2+1+1) = 8 kills the escort, and none of it reaches the warrior.
rules: skirmish
sides:
  north: {units: {g1: {template: giant, at: [0, 2], facing: s}, g2: {template: giant, at: [4, 2], facing: s}, g3: {template: giant, at: [8, 2], facing: s}}}
  south:
    units:
      merlin: {class: mage, at: [0, 3], facing: n}
      king: {class: ruler, at: [4, 3], facing: n}
      escort: {template: infantry, at: [8, 3], facing: n}
      ivan: {class: warrior, attached_to: escort}
turns:
  - orders: {north: {g1: {attack: merlin}, g2: {attack: king}, g3: {attack: escort}}}
    dice: {g1.attack: [3], merlin.defence: [2], g2.attack: [4], king.defence: [2], g3.attack: [6], escort.defence: [1]}
expect: {over: false, state.units.merlin.status: unconscious, state.units.merlin.hp: 0, state.units.king.status: dead, state.units.king.hp: -1, state.units.escort.status: dead,
         state.units.ivan.status: active, state.units.ivan.hp: 6, state.units.ivan.attached_to: null, state.units.ivan.at: [8, 3], state.units.g3.hp: 8}
---
case: levels, attachment, pride and a night's rest
# From the rulebook: pride (2+3) x 5 = 25, price (25-20) x 10; infantry 2+3, 2+3, mobility 2+1; science 5+3; pride 20 joins free; rest heals the wounds.
rules: skirmish
rested: true
sides:
  north:
    image: 20
    units:
      infantry: {template: infantry, wounds: 2, at: [2, 0], facing: s}
      ivan: {class: warrior, level: 3, level_ups: [[attack, hp], [defence, saves]], attached_to: infantry}
      sage: {class: scholar, level: 2, at: [4, 0], facing: s}
  south: {units: {foe: {template: infantry, at: [2, 8], facing: n}}}
turns: [{orders: {}}]
expect: {state.units.ivan.pride: 25, state.units.ivan.price: 50, state.units.ivan.attack: 6, state.units.ivan.defence: 5, state.units.ivan.hp: 7, state.units.ivan.saves: 1,
         state.units.ivan.commands: 3, state.units.infantry.attack: 5, state.units.infantry.defence: 5, state.units.infantry.mobility: 3, state.units.infantry.hp: 3,
         state.units.sage.science: 8, state.units.sage.price: 0, state.units.sage.attack: null}
---
case: a command wins the initiative, and later orders go astray
# mobility 2+2 beats 3, 2+6-(2+2) = 4 kills first; the pikes take their second choice, 3+3-(2+2) = 2, back 1; the levy's path is blocked after one hex.
rules: skirmish
sides:
  north:
    units:
      king: {class: ruler, at: [0, 0], facing: s}
      infantry: {template: infantry, at: [2, 2], facing: s}
      pikes: {template: pikemen, at: [3, 2], facing: s}
      levy: {template: infantry, at: [8, 1], facing: s}
  south:
    units:
      raiders: {attack: 5, defence: 2, hp: 4, mobility: 3, at: [2, 3], facing: n}
      reserve: {template: infantry, at: [3, 3], facing: n}
      scouts: {template: horsemen, at: [8, 5], facing: n}
turns:
  - orders:
      north: {king: {command: {name: mobility, target: infantry}}, infantry: {attack: raiders}, pikes: {attack: [raiders, reserve]}, levy: {path: [[8, 2], [8, 3]]}}
      south: {raiders: {attack: infantry}, scouts: {move: [8, 3]}}
    dice: {infantry.attack: [6], raiders.defence: [2], pikes.attack: [3], reserve.defence: [2], reserve.attack: [1], pikes.defence: [1]}
expect: {state.units.infantry.mobility: 4, state.units.king.commands: 1, state.units.raiders.status: dead, state.units.infantry.hp: 3,
         state.units.reserve.hp: 1, state.units.pikes.hp: 2, state.units.scouts.at: [8, 3], state.units.levy.at: [8, 2]}
---
case: assassins double damage on a hero and poison a unit
# (4+3-(4+1)) x 2 = 4, back 5+1-(5+6) gives 1, then he hides for 2 points; 4+2-(3+2) = 1 and attack 6-3, back 3+5-(5+1) = 2, and that one stays visible.
rules: skirmish
sides:
  north: {faction: necromancers, units: {shade: {class: assassin, at: [2, 2], facing: s}, viper: {class: assassin, at: [6, 2], facing: s}}}
  south: {units: {ivan: {class: warrior, at: [2, 3], facing: n}, giant: {template: giant, at: [6, 3], facing: n}}}
turns:
  - orders: {north: {shade: {attack: ivan, hide: true}, viper: {attack: giant, poison: attack}}}
    dice: {shade.attack: [3], ivan.defence: [1], ivan.attack: [1], shade.defence: [6], viper.attack: [2], giant.defence: [2], giant.attack: [5], viper.defence: [1]}
expect: {state.units.ivan.hp: 2, state.units.shade.hp: 3, state.units.shade.invisible: true,
         state.units.giant.hp: 7, state.units.giant.attack: 3, state.units.viper.hp: 2, state.units.viper.invisible: false}
---
case: three spells in a round, and a tie saves
# Magic 3 gives 2; fire bolt 3+2 beats 1+3, hp 4 to 2; slow 3+2 ties 1+4 and fails; heal stops at max_hp, 2 to 3.
rules: skirmish
sides:
  north: {units: {merlin: {class: mage, at: [2, 1], facing: s}, infantry: {template: infantry, wounds: 1, at: [3, 1], facing: s}}}
  south: {units: {knights: {template: knights, at: [2, 5], facing: n}}}
turns:
  - orders: {north: {merlin: {cast: [{name: fire_bolt, target: knights}, {name: slow, target: knights}, {name: heal, target: infantry}]}}}
    dice: {merlin.cast: [2, 2], knights.save: [3, 4]}
expect: {state.units.knights.hp: 2, state.units.knights.mobility: 4, state.units.infantry.hp: 3}
---
case: infantry cannot batter a gate
# only a unit with breach may attack a wall.
rules: skirmish
walls: {gate: {kind: gate, at: [4, 4], side: south}}
sides:
  north: {units: {axemen: {template: infantry, at: [4, 3], facing: s}}}
  south: {units: {garrison: {template: infantry, at: [4, 8], facing: n}}}
turns: [{orders: {north: {axemen: {attack: gate}}}}]
refused: axemen
fault: skirmish-fault-no-breach
---
case: an attached hero cannot fight by himself
# he is busy leading his unit.
rules: skirmish
sides:
  north: {units: {infantry: {template: infantry, at: [2, 2], facing: s}, dobrynya: {class: warrior, attached_to: infantry}}}
  south: {units: {foe: {template: infantry, at: [2, 3], facing: n}}}
turns: [{orders: {north: {dobrynya: {attack: foe}}}}]
refused: dobrynya
fault: skirmish-fault-detach-first
