case: the three ways to pay for 2 hits
# BR 7 against 4 x 0.5 + 4; 2 hits each cost south four 0.5s and north its chosen 1 + 1; in round 2, 2 hits cost north 1.5 + 0.5.
rules: clash
house_rules: {morale: false}
sides:
  north: {units: {a: {br: 1}, b: {br: 1}, c: {br: 1.5}, d: {br: 0.5}, e: {br: 3}}}
  south:
    units:
      m1: {line: "Смазка для мечей, 120 крестьянское ополчение, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, Мораль -2, Ближний бой: 2 копья 11+, Дальний бой: 2 Метательное 11+"}
      m2: {type: militia}
      m3: {type: militia}
      m4: {type: militia}
      guard: {br: 4}
turns:
  - orders: {north: {losses: [a, b]}}
    dice: {north.attack: [16, 20, 15, 1, 2, 3, 4], south.attack: [16, 17, 15, 15, 5, 6]}
  - orders: {north: {losses: [c]}}
    dice: {north.attack: [15, 14, 13, 12, 11], south.attack: [18, 19, 2, 3]}
expect: {turn: 2, over: false, state.situation: pitched, state.units.m1.name: Смазка для мечей, state.units.m1.br: 0.5, state.units.m1.morale: -2, state.units.m1.status: destroyed,
  state.units.guard.status: active, state.units.c.status: destroyed, state.units.d.status: destroyed, state.units.e.status: active, state.sides.north.lost: 4, state.sides.north.pending: 0,
  state.sides.north.dice: 5, state.sides.south.lost: 4, state.sides.south.dice: 4, state.sides.south.hits: 2}
---
case: fifteen units break at five, and every edge of the morale table
# 4 lost in round 1, no roll; the fifth in round 2, so all ten roll, the reserve too, at +2 (side) -2 (lost more): totals 2, 3, 5, 6, 8, 9, 11, 12, 7, 10.
rules: clash
sides:
  north: {units: {giants: {br: 5}}}
  south:
    morale: 2
    units: {u1: {br: 1}, u2: {br: 1}, u3: {br: 1}, u4: {br: 1}, u5: {br: 1}, u6: {br: 1}, u7: {br: 1}, u8: {br: 1}, u9: {br: 1}, u10: {br: 1}, u11: {br: 1}, u12: {br: 1}, u13: {br: 1}, u14: {br: 1}, u15: {br: 1}}
turns:
  - orders: {south: {commit: [u1, u2, u3, u4, u5]}}
    dice: {north.attack: [16, 17, 18, 19, 1], south.attack: [1, 2, 3, 4, 5]}
  - orders: {south: {commit: [u5]}}
    dice: {north.attack: [16, 1, 1, 1, 1], south.attack: [9], u6.morale: [1, 1], u7.morale: [1, 2], u8.morale: [2, 3], u9.morale: [3, 3], u10.morale: [4, 4], u11.morale: [4, 5],
      u12.morale: [5, 6], u13.morale: [6, 6], u14.morale: [3, 4], u15.morale: [5, 5]}
expect: {over: false, state.sides.south.break_point: 5, state.sides.south.lost: 6, state.units.u6.status: routed, state.units.u7.mood: retreating, state.units.u8.mood: retreating,
  state.units.u8.status: active, state.units.u9.mood: wavering, state.units.u10.mood: wavering, state.units.u11.mood: steady, state.units.u12.mood: steady, state.units.u13.mood: inspired}
---
case: moods last one round
# 2 of 5 lost; at -2, 6 wavers, 12+2-2 inspires, 4 retreats; round 2 has 3 / 2 + 2 x 1.5 = 4.5, so 4 dice; its 1 hit is pending on BR 2; then all are steady.
rules: clash
sides:
  north: {units: {guard: {br: 2}}}
  south: {units: {a: {br: 1}, b: {br: 1}, shaken: {br: 3}, brave: {br: 2, morale: 2}, timid: {br: 2}}}
turns:
  - dice: {north.attack: [16, 16], south.attack: [1, 2, 3, 4, 5, 6, 7, 8, 9], shaken.morale: [4, 4], brave.morale: [6, 6], timid.morale: [3, 3]}
  - dice: {north.attack: [3, 4], south.attack: [16, 15, 2, 3]}
expect: {turn: 2, over: false, state.sides.south.br: 4.5, state.sides.south.dice: 4, state.sides.north.pending: 1, state.units.guard.status: active, state.units.shaken.mood: steady,
  state.units.brave.mood: steady, state.units.timid.mood: steady, state.units.timid.status: active}
---
case: both armies fall at once
# 2 hits each wipe out BR 2 and BR 2; a draw, so the wounded return: 121 men are 61 dead and 60 wounded; no spoils.
rules: clash
sides:
  north: {units: {red: {br: 2, men: 121}}}
  south: {units: {blue: {type: heavy_infantry}}}
turns:
  - dice: {north.attack: [16, 20], south.attack: [17, 18]}
expect: {over: true, winner: null, state.outcome: annihilation, state.units.red.dead: 61, state.units.red.wounded: 60, state.units.red.returning: 60, state.units.blue.captured: 0,
  state.sides.north.spoils: 0, state.sides.south.prisoners: 0}
---
case: the reserve is safe, and hits mount up on the knights
# 3 hits destroy the screen and 2 are dropped; the knights take 1 + 5 = BR 6; 60 men are 30 dead and 30 prisoners x 40; spoils 3600; the screen's 60 wounded return.
rules: clash
house_rules: {morale: false}
sides:
  north: {units: {knights: {type: heavy_cavalry}}}
  south: {units: {screen: {type: light_infantry}, spears: {type: heavy_infantry}, bolts: {type: crossbowmen}}}
turns:
  - orders: {south: {commit: [screen]}}
    dice: {north.attack: [16, 17, 18, 1, 2, 3], south.attack: [16]}
  - dice: {north.attack: [16, 1, 2, 3, 4, 5], south.attack: [16, 17, 18, 19, 20]}
expect: {over: true, winner: south, state.outcome: annihilation, state.units.spears.status: active, state.sides.south.pending: 1, state.units.knights.dead: 30, state.units.knights.captured: 30,
  state.sides.south.prisoners: 30, state.sides.south.ransom: 1200, state.sides.south.spoils: 3600, state.units.screen.dead: 60, state.units.screen.returning: 60}
---
case: five pursuers roll five dice
# At +4, 7 makes 11+, 9 misses 14+, 10 makes 14+, 13 misses 18+, 14 makes it; caught: m2 by choice, then BR 2 and 1.5; 3 x 60 prisoners; 360+1440+1080.
rules: clash
sides:
  north: {units: {scouts: {type: light_cavalry}, lancers: {type: medium_cavalry}, foot: {type: light_infantry}, spears: {type: heavy_infantry}, bolts: {type: crossbowmen}}}
  south: {units: {m1: {type: militia}, m2: {type: militia}, bows: {type: bowmen}, guard: {type: heavy_infantry}}}
turns:
  - orders: {north: {commit: [foot], catch: [m2]}, south: {commit: [m1], withdraw: true}}
    dice: {north.attack: [15], south.attack: [15], scouts.pursuit: [7], lancers.pursuit: [9], foot.pursuit: [10], spears.pursuit: [13], bolts.pursuit: [14]}
expect: {over: true, winner: north, state.outcome: withdrawal, state.sides.south.dice: 1, state.units.m1.status: active, state.units.m1.men: 120, state.units.m2.status: destroyed,
  state.units.bows.status: destroyed, state.units.guard.status: destroyed, state.sides.south.dead: 180, state.sides.north.prisoners: 180, state.sides.north.ransom: 7200, state.sides.north.spoils: 2880}
---
case: the weaker strategist leaves first, behind his cavalry
# Both order a withdrawal, strategy 1 chooses before 3 and loses; he has cavalry, so only riders pursue, with no +4: 11 makes 11+, 13 misses 14+; he gives up the bows.
rules: clash
sides:
  north:
    general: oleg
    leaders: {oleg: {willpower: 4, intelligence: 3, skills: {strategy: 3}}}
    units: {scouts: {type: light_cavalry}, lancers: {type: medium_cavalry}, foot: {type: light_infantry}}
  south:
    general: batu
    leaders: {batu: {willpower: 4, intelligence: 8, skills: {strategy: 1}}}
    units: {levy: {type: militia}, bows: {type: bowmen}, horse: {type: horse_archers}}
turns:
  - orders: {north: {commit: [foot], withdraw: true}, south: {commit: [bows], losses: [bows], withdraw: true}}
    dice: {north.attack: [2], south.attack: [3], scouts.pursuit: [11], lancers.pursuit: [13]}
expect: {over: true, winner: north, state.outcome: withdrawal, state.units.bows.status: destroyed, state.units.levy.status: active, state.units.horse.status: active, state.sides.south.lost: 1, state.sides.north.spoils: 1080}
---
case: a general sees the round's result and leaves at once
# 1 of 3 lost; at -2, 11 stands and 6 retreats; south leaves with no second round, so the retreating unit is routed; prisoners 60 + 15; spoils 720 + 1440.
rules: clash
sides:
  north: {units: {guard: {br: 2}}}
  south: {units: {a: {br: 1}, b: {br: 2}, laggards: {br: 2}}}
turns:
  - dice: {north.attack: [16, 1], south.attack: [16, 2, 3, 4, 5], b.morale: [6, 5], laggards.morale: [3, 3]}
  - orders: {north: {pursue: false}, south: {withdraw: now}}
expect: {turn: 2, over: true, winner: north, state.outcome: withdrawal, state.sides.south.dice: 5, state.sides.north.pending: 1, state.units.b.status: active,
  state.units.laggards.status: routed, state.sides.north.prisoners: 75, state.sides.north.spoils: 2160}
---
case: a collapse, and what the routed lose
# At -2, 4 routs and 7 retreats, so nobody stands; 120 routed: 30 dead, 15 + 15; 50 routed: 13 dead, 13 wounded, 7 + 6; prisoners 60+15+7; spoils 720+1440+500.
rules: clash
sides:
  north: {units: {guard: {br: 3}}}
  south: {units: {foot: {type: light_infantry}, spears: {type: heavy_infantry}, band: {br: 1, men: 50, wage: 500}}}
turns:
  - orders: {north: {pursue: false}}
    dice: {north.attack: [16, 2, 3], south.attack: [4, 5, 6, 7], spears.morale: [2, 2], band.morale: [3, 4]}
expect: {over: true, winner: north, state.outcome: collapse, state.units.foot.status: destroyed, state.units.spears.dead: 30, state.units.spears.captured: 15, state.units.spears.deserted: 15,
  state.units.spears.men: 60, state.units.band.status: routed, state.units.band.dead: 13, state.units.band.captured: 7, state.units.band.deserted: 6, state.units.band.men: 24,
  state.sides.north.prisoners: 82, state.sides.north.spoils: 2660}
---
case: ten divisions march 3, 5 and 2, and the vanguard finds a rearguard
# Neither aware, offensive against evasive: a skirmish of north's 3 with south's last unit (4 / 4 = 1); break points 3 / 3 and 1.
rules: clash
sides:
  north:
    aware: false
    vanguard: [d1, d2, d3]
    rearguard: [d9, d10]
    divisions: {d1: {units: [u1]}, d2: {units: [u2]}, d3: {units: [u3]}, d4: {units: [u4]}, d5: {units: [u5]}, d6: {units: [u6]}, d7: {units: [u7]}, d8: {units: [u8]}, d9: {units: [u9]}, d10: {units: [u10]}}
    units: {u1: {br: 1}, u2: {br: 1}, u3: {br: 1}, u4: {br: 1}, u5: {br: 1}, u6: {br: 1}, u7: {br: 1}, u8: {br: 1}, u9: {br: 1}, u10: {br: 1}}
  south: {aware: false, stance: evasive, units: {a: {br: 1}, b: {br: 1}, c: {br: 1}, tail: {br: 2}}}
turns:
  - dice: {north.attack: [16, 2, 3], south.attack: [4, 5]}
expect: {over: false, state.situation: skirmish, state.sides.north.dice: 3, state.sides.north.break_point: 1, state.sides.south.dice: 2, state.sides.south.pending: 1,
  state.units.u3.status: active, state.units.u4.status: absent, state.units.u10.status: absent, state.units.a.status: absent, state.units.tail.status: active}
---
case: an ambush, with a clever order and a sortie
# Recon 8-2 = 6 and 7-2 = 5; the sortie's hit destroys a; south is surprised and rolls nothing; north has +2 +1 (3 successes), so 13 hits and 12 misses, and b falls.
rules: clash
house_rules: {morale: false}
dice: {north.recon: [4, 4], south.recon: [3, 4]}
sides:
  north:
    stance: defensive
    aware: roll
    general: oleg
    leaders: {oleg: {wit: 3, willpower: 4, skills: {tactics: 2}}}
    units: {rangers: {br: 3}}
  south: {aware: roll, units: {a: {br: 1}, b: {br: 1}, c: {br: 1}, d: {br: 1}}}
turns:
  - orders: {north: {checks: {oleg: tactics}}}
    gm: [{side: south, hits: 1}]
    dice: {oleg.check: [7, 8, 9, 6, 1], north.attack: [13, 12, 1]}
expect: {over: false, state.situation: ambush, state.sides.north.aware: true, state.sides.south.aware: false, state.sides.south.dice: 0, state.sides.north.hits: 1,
  state.units.a.status: destroyed, state.units.b.status: destroyed, state.units.c.status: active}
---
case: two armies on the defensive don't fight
# Defensive against defensive is not in the grid, so the game is over before any round.
rules: clash
sides:
  north: {stance: defensive, units: {red: {br: 2}}}
  south: {stance: defensive, units: {blue: {br: 2}}}
expect: {turn: 0, over: true, winner: null, state.situation: none, state.outcome: no_battle, state.units.red.status: active}
---
case: a general must commit a unit
# At least one unit fights.
rules: clash
sides:
  north: {units: {red: {br: 2}}}
  highlanders: {units: {blue: {br: 2}}}
turns:
  - orders: {highlanders: {commit: []}}
refused: highlanders
fault: clash-fault-commit-nobody
---
case: a retreating unit can't be committed
# 1 of 3 lost; at -2, the laggards' 6 is 4, so they miss round 2.
rules: clash
sides:
  north: {units: {guard: {br: 2}}}
  south: {units: {a: {br: 1}, b: {br: 2}, laggards: {br: 2}}}
turns:
  - dice: {north.attack: [16, 1], south.attack: [1, 2, 3, 4, 5], b.morale: [6, 5], laggards.morale: [3, 3]}
  - orders: {south: {commit: [b, laggards]}}
refused: laggards
fault: clash-fault-unfit
---
# Spare hits are dropped only when an army is wiped out. 5 + 2 hits pay for BR 0.5 + 6.
case: hits carried over do not vanish with a cheap screen
rules: clash
house_rules: {morale: false}
sides:
  north: {units: {foot: {br: 5}}}
  south: {units: {knights: {br: 6}, levy: {br: 0.5}}}
turns:
  - {orders: {south: {commit: [knights]}}, dice: {north.attack: [20, 20, 20, 20, 20], south.attack: [1, 1, 1, 1, 1, 1]}}
  - {orders: {south: {commit: [levy]}}, dice: {north.attack: [1, 1, 1, 1, 1], south.attack: [1]}}
  - {orders: {south: {commit: [knights]}}, dice: {north.attack: [20, 20, 1, 1, 1], south.attack: [1, 1, 1, 1, 1, 1]}}
expect: {state.units.knights.status: destroyed}
