# Grafton digs in at home, so Arryn meets 5+1 alone with 5, loses 3 and falls back the way he came.
case: example-1-the-vassal-stays-home
rules: realm
provinces:
  eyrie: {population: 5, wealth: 5, neighbours: [gulltown, harrenhal]}
  gulltown: {population: 3, wealth: 3, neighbours: [harrenhal]}
  harrenhal: {population: 5, wealth: 5}
sides:
  arryn: {rank: great_lord, home: eyrie, characters: {jon: {}}, armies: {arryn1: {strength: 5, commander: jon}}}
  grafton: {home: gulltown, liege: arryn, characters: {randyll: {}}, armies: {grafton1: {strength: 3, commander: randyll}}}
  crown: {rank: king, home: harrenhal, armies: {crown1: {strength: 5}}}
alliances: [[arryn, grafton]]
wars: [[arryn, crown]]
turns:
  - orders: {arryn: {arryn1: {move: harrenhal}}, grafton: {grafton1: {defend: true}}, crown: {crown1: {defend: true}}}
expect: {state.armies.grafton1.at: gulltown, state.armies.grafton1.strength: 3, state.sides.grafton.spent: 1, state.sides.grafton.allies: [arryn],
  state.battles.harrenhal.strength.crown1: 6, state.battles.harrenhal.winners: [crown], state.armies.arryn1.at: eyrie, state.armies.arryn1.strength: 2}
---
# Wealth 4+5 pays for strength 5+4; upkeep is paid once, so Bolton can still buy an order; gold refills and never piles up.
case: example-2-allies-pool-wealth
rules: realm
clock: {start: "2027-06-12T12:00"}
provinces:
  dreadfort: {population: 5, wealth: 4, neighbours: [white_harbor]}
  white_harbor: {population: 4, wealth: 5}
sides:
  bolton: {home: dreadfort, armies: {bolton1: {strength: 5}}}
  manderly: {home: white_harbor, armies: {manderly1: {strength: 4}}}
alliances: [[bolton, manderly]]
turns:
  - orders: {bolton: {bolton1: {move: white_harbor}}}
expect: {turn: 1, state.armies.bolton1.strength: 5, state.armies.bolton1.at: white_harbor, state.armies.manderly1.strength: 4, state.battles: {},
  state.sides.bolton.spent: 1, state.sides.bolton.gold: 4, state.sides.manderly.gold: 5,
  state.clock.closes: "2027-06-12T17:50", state.clock.ends: "2027-06-12T18:00"}
---
# One army of 4, two of 4+3, three of 5+5+4; the king musters by order, pays 14 gold, and his population is untouched.
case: example-3-armies-by-rank
rules: realm
provinces:
  dreadfort: {population: 4, wealth: 4, neighbours: [kings_landing]}
  storms_end: {population: 7, wealth: 7, neighbours: [kings_landing]}
  kings_landing: {population: 14, wealth: 14}
sides:
  bolton: {home: dreadfort, characters: {roose: {}}, armies: {bolton1: {strength: 4, commander: roose}}}
  baratheon: {rank: great_lord, home: storms_end, characters: {robert: {}, stannis: {}},
    armies: {baratheon1: {strength: 4, commander: robert}, baratheon2: {strength: 3, commander: stannis}}}
  targaryen: {rank: king, home: kings_landing, characters: {rhaegar: {knight: true}, barristan: {knight: true}, arthur: {knight: true}}}
turns:
  - orders:
      targaryen: {targaryen1: {muster: 5, commander: rhaegar}, targaryen2: {muster: 5, commander: barristan}, targaryen3: {muster: 4, commander: arthur}}
expect: {state.armies.bolton1.strength: 4, state.armies.baratheon1.strength: 4, state.armies.baratheon2.commander: stannis,
  state.armies.targaryen1.strength: 5, state.armies.targaryen2.strength: 5, state.armies.targaryen3.strength: 4,
  state.armies.targaryen3.at: kings_landing, state.sides.targaryen.spent: 14, state.provinces.kings_landing.population: 14}
---
# Population 5 gives strength 4; what remains is rounded, 5 up to 3 and 7 down to 3.
case: example-4-levy-in-the-arbor
rules: realm
provinces:
  arbor: {population: 5, wealth: 7, neighbours: [oldtown]}
  oldtown: {population: 6, wealth: 6}
sides:
  redwyne: {home: arbor, mustered: true, characters: {paxter: {}}}
  hightower: {home: oldtown}
turns:
  - orders: {redwyne: {redwyne1: {levy: true, commander: paxter}}}
expect: {state.armies.redwyne1.strength: 4, state.armies.redwyne1.at: arbor, state.provinces.arbor.population: 3, state.provinces.arbor.wealth: 3,
  state.sides.redwyne.spent: 1, state.sides.redwyne.gold: 3}
---
# Disband afar and levy 6-1=5 in one turn (6/9 become 3/4); the next levy adds 3-1=2 to that army (2/2 remain).
case: disband-levy-and-reinforce
rules: realm
provinces:
  arbor: {population: 6, wealth: 9, neighbours: [oldtown]}
  oldtown: {population: 6, wealth: 6}
sides:
  redwyne: {home: arbor, characters: {paxter: {}}, armies: {redwyne1: {strength: 2, commander: paxter, at: oldtown}}}
  hightower: {home: oldtown}
turns:
  - orders: {redwyne: {redwyne2: {levy: true, commander: paxter}, redwyne1: {disband: true}}}
  - orders: {redwyne: {redwyne2: {levy: true}}}
expect: {state.armies.redwyne1.status: disbanded, state.armies.redwyne1.at: null, state.armies.redwyne2.strength: 7,
  state.provinces.arbor.population: 2, state.provinces.arbor.wealth: 2}
---
# 5 halts 4 though the 4 attacks; 4+2 wins at the rock; the loser can't retreat to where the enemy came from.
case: head-on-the-weaker-attacker-wins
rules: realm
provinces:
  riverrun: {population: 4, wealth: 4, neighbours: [rock]}
  rock: {population: 5, wealth: 5, neighbours: [shore]}
  shore: {owner: lannister, wealth: 1}
sides:
  tully: {home: riverrun, armies: {tully1: {strength: 4}}}
  lannister: {home: rock, armies: {lannister1: {strength: 5}}}
wars: [[tully, lannister]]
turns:
  - orders: {tully: {tully1: {attack: lannister1}}, lannister: {lannister1: {move: riverrun}}}
expect: {state.battles.rock.strength.tully1: 6, state.battles.rock.strength.lannister1: 5, state.armies.tully1.at: rock, state.armies.tully1.strength: 4,
  state.armies.lannister1.at: shore, state.armies.lannister1.strength: 2, state.provinces.rock.owner: tully, state.sides.tully.gold: 9, over: false}
---
# Equals attack each other, so no bonus; the roll meets them at the rock, whose holder wins the tie and does not advance.
case: head-on-between-equals
rules: realm
provinces:
  riverrun: {population: 4, wealth: 4, neighbours: [rock]}
  rock: {population: 4, wealth: 4}
sides:
  tully: {home: riverrun, armies: {tully1: {strength: 4}}}
  lannister: {home: rock, armies: {lannister1: {strength: 4}}}
wars: [[tully, lannister]]
turns:
  - orders: {tully: {tully1: {attack: lannister1}}, lannister: {lannister1: {attack: tully1}}}
    dice: {meet.riverrun.rock: [2]}
expect: {state.battles.rock.strength.tully1: 4, state.battles.rock.winners: [lannister], state.armies.lannister1.at: rock,
  state.armies.tully1.at: riverrun, state.armies.tully1.strength: 2}
---
# Three enemies chase each other round a ring; every target has left, so all arrive unfought and take the empty homes.
case: ring-of-three
rules: realm
provinces:
  eyrie: {population: 5, wealth: 5, neighbours: [riverrun, twins]}
  riverrun: {population: 4, wealth: 4, neighbours: [twins]}
  twins: {population: 3, wealth: 3}
sides:
  arryn: {home: eyrie, armies: {arryn1: {strength: 5}}}
  tully: {home: riverrun, armies: {tully1: {strength: 4}}}
  frey: {home: twins, armies: {frey1: {strength: 3}}}
wars: [[arryn, tully], [tully, frey], [frey, arryn]]
turns:
  - orders: {arryn: {arryn1: {attack: tully1}}, tully: {tully1: {attack: frey1}}, frey: {frey1: {attack: arryn1}}}
expect: {state.battles: {}, state.armies.arryn1.at: riverrun, state.armies.tully1.at: twins, state.armies.frey1.at: eyrie,
  state.armies.frey1.strength: 3, state.provinces.eyrie.owner: frey, state.sides.arryn.gold: 4}
---
# A chain; Tully is beaten at the twins, Lannister has followed into Riverrun behind him, and no neighbour is open.
case: chain-cuts-off-the-retreat
rules: realm
provinces:
  rock: {population: 2, wealth: 2, neighbours: [riverrun]}
  riverrun: {population: 4, wealth: 4, neighbours: [twins]}
  twins: {population: 5, wealth: 5}
  stoney_sept: {owner: tully, neighbours: [rock]}
sides:
  lannister: {home: rock, armies: {lannister1: {strength: 2}}}
  tully: {home: riverrun, armies: {tully1: {strength: 4}}}
  frey: {home: twins, armies: {frey1: {strength: 5}}}
wars: [[tully, lannister], [tully, frey]]
turns:
  - orders: {lannister: {lannister1: {move: riverrun}}, tully: {tully1: {move: twins}}}
expect: {state.armies.tully1.status: destroyed, state.armies.tully1.strength: 0, state.armies.lannister1.at: riverrun,
  state.armies.frey1.strength: 5, state.provinces.riverrun.owner: lannister}
---
# Three camps meet; allies add up, 3+3 against 5 and 4; Lannister loses half, Greyjoy prepared and loses 1.
case: three-way-meeting
rules: realm
provinces:
  ford: {neighbours: [winterfell, riverrun, rock, pyke, marsh]}
  marsh: {}
  winterfell: {population: 3, wealth: 3}
  riverrun: {population: 3, wealth: 3}
  rock: {population: 5, wealth: 5}
  pyke: {population: 4, wealth: 4}
sides:
  stark: {home: winterfell, armies: {stark1: {strength: 3}}}
  tully: {home: riverrun, armies: {tully1: {strength: 3}}}
  lannister: {home: rock, armies: {lannister1: {strength: 5}}}
  greyjoy: {home: pyke, armies: {greyjoy1: {strength: 4}}}
alliances: [[stark, tully]]
wars: [[stark, greyjoy], [tully, lannister], [lannister, greyjoy]]
turns:
  - orders: {stark: {stark1: {move: ford}}, tully: {tully1: {move: ford}}, lannister: {lannister1: {move: ford}},
      greyjoy: {greyjoy1: {move: ford, retreat: marsh}}}
expect: {state.battles.ford.winners: [stark, tully], state.armies.lannister1.at: rock, state.armies.lannister1.strength: 2, state.armies.greyjoy1.at: marsh,
  state.armies.greyjoy1.strength: 3, state.sides.greyjoy.spent: 2, state.provinces.ford.owner: null, state.sides.stark.enemies: [greyjoy, lannister]}
---
# Two beaten enemies both retreat into the twins, which Frey has just vacated; they share it unfought, and neither takes it.
case: retreats-into-one-vacated-province
rules: realm
provinces:
  rock: {population: 12, wealth: 12, neighbours: [riverrun, seagard]}
  riverrun: {population: 4, wealth: 4, neighbours: [twins]}
  seagard: {population: 3, wealth: 3, neighbours: [twins]}
  twins: {population: 2, wealth: 2, neighbours: [neck]}
  neck: {}
sides:
  lannister: {rank: great_lord, home: rock, armies: {lannister1: {strength: 6}, lannister2: {strength: 6}}}
  tully: {home: riverrun, armies: {tully1: {strength: 4}}}
  mallister: {home: seagard, armies: {mallister1: {strength: 3}}}
  frey: {home: twins, armies: {frey1: {strength: 2}}}
wars: [[lannister, tully], [lannister, mallister], [tully, mallister], [frey, tully]]
turns:
  - orders: {lannister: {lannister1: {move: riverrun}, lannister2: {move: seagard}}, frey: {frey1: {move: neck}}}
expect: {state.armies.tully1.at: twins, state.armies.tully1.strength: 2, state.armies.mallister1.at: twins, state.armies.mallister1.strength: 1,
  state.provinces.twins.owner: frey, state.provinces.seagard.owner: lannister}
---
# A plain attack wins 6+2 against 5+1, but the beaten garrison goes inside, stays there next turn, and no siege begins.
case: a-won-battle-takes-no-castle
rules: realm
provinces:
  highgarden: {population: 6, wealth: 6, neighbours: [storms_end]}
  storms_end: {population: 5, wealth: 5, castle: true}
sides:
  tyrell: {home: highgarden, armies: {tyrell1: {strength: 6}}}
  baratheon: {home: storms_end, armies: {baratheon1: {strength: 5}}}
wars: [[tyrell, baratheon]]
turns:
  - orders: {tyrell: {tyrell1: {attack: baratheon1}}, baratheon: {baratheon1: {defend: true}}}
  - orders: {}
expect: {turn: 2, state.battles: {}, state.armies.baratheon1.at: storms_end, state.armies.baratheon1.inside: true, state.armies.baratheon1.strength: 2,
  state.armies.tyrell1.at: storms_end, state.provinces.storms_end.owner: baratheon, state.provinces.storms_end.siege: 0}
---
# The first lost sally sends 6 back inside as 3; the second loses the castle, the army and the game.
case: two-lost-sallies
rules: realm
provinces:
  highgarden: {population: 7, wealth: 7, neighbours: [storms_end]}
  storms_end: {population: 6, wealth: 6, castle: true}
sides:
  tyrell: {home: highgarden, armies: {tyrell1: {strength: 7}}}
  baratheon: {home: storms_end, armies: {baratheon1: {strength: 6}}}
wars: [[tyrell, baratheon]]
turns:
  - orders: {tyrell: {tyrell1: {besiege: storms_end}}, baratheon: {baratheon1: {sally: true}}}
  - orders: {baratheon: {baratheon1: {sally: true}}}
expect: {state.battles.storms_end.strength.baratheon1: 3, state.provinces.storms_end.owner: tyrell, state.provinces.storms_end.siege: 0,
  state.armies.baratheon1.status: destroyed, state.armies.tyrell1.strength: 7, over: true, winner: tyrell}
---
# The garrison waits a turn, then sallies as relief arrives; 3+4 beats the besieger's 5+1 and the siege is lifted.
case: relief-and-sally-lift-the-siege
rules: realm
provinces:
  highgarden: {population: 5, wealth: 5, neighbours: [storms_end]}
  storms_end: {population: 3, wealth: 3, castle: true, neighbours: [winterfell]}
  winterfell: {population: 4, wealth: 4}
sides:
  tyrell: {home: highgarden, armies: {tyrell1: {strength: 5}}}
  baratheon: {home: storms_end, armies: {baratheon1: {strength: 3}}}
  stark: {home: winterfell, armies: {stark1: {strength: 4}}}
alliances: [[baratheon, stark]]
wars: [[tyrell, baratheon]]
turns:
  - orders: {tyrell: {tyrell1: {besiege: storms_end}}}
  - orders: {tyrell: {tyrell1: {defend: true}}, baratheon: {baratheon1: {sally: true}}, stark: {stark1: {move: storms_end}}}
expect: {state.battles.storms_end.strength.tyrell1: 6, state.armies.tyrell1.at: highgarden, state.armies.tyrell1.strength: 2,
  state.armies.tyrell1.besieging: false, state.provinces.storms_end.siege: 0, state.provinces.storms_end.owner: baratheon,
  state.armies.baratheon1.strength: 3, state.armies.baratheon1.inside: false, state.sides.baratheon.spent: 0}
---
# Bolton turns on his ally with 3+2+1 against 5, leaves the alliance and sheds its war with Lannister.
case: backstab
rules: realm
provinces:
  winterfell: {population: 5, wealth: 5, neighbours: [twins]}
  dreadfort: {population: 3, wealth: 3, neighbours: [twins]}
  rock: {population: 5, wealth: 5, neighbours: [twins]}
  twins: {}
sides:
  stark: {home: winterfell, armies: {stark1: {strength: 5, at: twins}}}
  bolton: {home: dreadfort, liege: stark, armies: {bolton1: {strength: 3, at: twins}}}
  lannister: {home: rock}
alliances: [[stark, bolton]]
wars: [[stark, lannister]]
turns:
  - orders: {bolton: {bolton1: {attack: stark1}}}
expect: {state.battles.twins.strength.bolton1: 6, state.armies.stark1.at: winterfell, state.armies.stark1.strength: 2,
  state.sides.bolton.allies: [], state.sides.bolton.enemies: [stark], state.sides.stark.enemies: [bolton, lannister]}
---
# The absent lord's move lapses unpaid; his 7 loses unfought to a 2, sheds 4 and retreats; no live result is awaited.
case: absent-commander
rules: realm
house_rules: {battle: live}
provinces:
  storms_end: {population: 7, wealth: 7, neighbours: [ashford]}
  ashford: {neighbours: [horn_hill]}
  horn_hill: {population: 2, wealth: 2}
sides:
  baratheon: {home: storms_end, characters: {robert: {}}, armies: {baratheon1: {strength: 7, commander: robert, at: ashford}}}
  tarly: {home: horn_hill, armies: {tarly1: {strength: 2}}}
wars: [[baratheon, tarly]]
turns:
  - gm: [{absent: robert}]
    orders: {baratheon: {baratheon1: {move: horn_hill}}, tarly: {tarly1: {move: ashford}}}
expect: {turn: 1, state.waiting: [], state.armies.baratheon1.at: storms_end, state.armies.baratheon1.strength: 3, state.armies.tarly1.at: ashford,
  state.sides.baratheon.spent: 0, state.battles.ashford.strength.baratheon1: 0}
---
# The GM's result lets 4 beat 6 at the trident; turn 2's battle has no result, so it waits with a card of 4+2 against 3.
case: live-result-then-a-waiting-turn
rules: realm
house_rules: {battle: live}
provinces:
  storms_end: {population: 4, wealth: 4, neighbours: [trident]}
  trident: {neighbours: [kings_landing]}
  kings_landing: {population: 6, wealth: 6}
sides:
  baratheon: {home: storms_end, armies: {baratheon1: {strength: 4}}}
  targaryen: {home: kings_landing, armies: {targaryen1: {strength: 6}}}
wars: [[baratheon, targaryen]]
turns:
  - orders: {baratheon: {baratheon1: {move: trident}}, targaryen: {targaryen1: {move: trident}}}
    gm: [{battle: trident, winner: baratheon}]
  - orders: {baratheon: {baratheon1: {attack: targaryen1}}}
expect: {turn: 1, state.waiting: [kings_landing], state.battles.kings_landing.strength.baratheon1: 6, state.battles.kings_landing.strength.targaryen1: 3,
  state.battles.kings_landing.winners: [], state.armies.baratheon1.at: trident, state.armies.targaryen1.at: kings_landing}
---
# A head blow is void and one hit fells a maester; two commanders die, and only the army given a successor survives.
case: wounds-deaths-and-succession
rules: realm
provinces:
  winterfell: {population: 7, wealth: 7, neighbours: [neck]}
  neck: {neighbours: [rock]}
  rock: {population: 5, wealth: 5}
sides:
  stark: {rank: great_lord, home: winterfell, characters: {rickard: {}, brandon: {}, ned: {}, luwin: {combatant: false}},
    armies: {stark1: {strength: 4, commander: rickard}, stark2: {strength: 3, commander: brandon}}}
  lannister: {home: rock, characters: {jaime: {knight: true}, pycelle: {combatant: false}}}
turns:
  - gm: [{hit: ned, by: jaime, zone: head}, {hit: ned, by: jaime, count: 2}, {hit: luwin, by: jaime}, {poison: rickard, by: pycelle},
      {duel: [jaime, brandon], winner: jaime, kill: true}, {appoint: ned, army: stark1}]
    orders: {stark: {stark1: {move: neck}, stark2: {move: neck}}}
expect: {state.characters.ned.hits: 1, state.characters.ned.status: well, state.characters.luwin.status: wounded, state.characters.rickard.status: dead,
  state.characters.jaime.dishonoured: false, state.armies.stark1.at: neck, state.armies.stark1.commander: ned, state.armies.stark2.status: disbanded,
  state.sides.stark.spent: 1}
---
# Five enter, one by leave; Gregor kills and drops out, so Maege, who had the bye, meets Rhaegar in the final.
case: tournament-with-a-murder
rules: realm
provinces:
  harrenhal: {population: 3, wealth: 3, neighbours: [bear_island]}
  bear_island: {population: 2, wealth: 2}
sides:
  whent: {home: harrenhal, characters: {rhaegar: {knight: true}, arthur: {knight: true}, gregor: {knight: true}, hugh: {knight: true}}}
  mormont: {home: bear_island, characters: {maege: {}}}
turns:
  - gm: [{tournament: spring, entrants: [rhaegar, arthur, gregor, hugh, maege], approved: [maege]}, {bout: spring, winner: gregor, kill: true},
      {bout: spring, winner: rhaegar}, {bout: spring, winner: maege}]
expect: {state.tournaments.spring.champion: maege, state.tournaments.spring.pairs: [], state.characters.gregor.dishonoured: true,
  state.characters.hugh.status: dead, state.characters.arthur.status: wounded, state.characters.rhaegar.status: wounded}
---
# With no ally, wealth 4 can't muster strength 5.
case: refused-muster-beyond-wealth
rules: realm
provinces:
  dreadfort: {population: 5, wealth: 4, neighbours: [white_harbor]}
  white_harbor: {population: 4, wealth: 5}
sides:
  bolton: {home: dreadfort, armies: {bolton1: {strength: 5}}}
  manderly: {home: white_harbor, armies: {manderly1: {strength: 4}}}
turns:
  - orders: {}
refused: bolton
fault: realm-fault-muster-wealth
---
# A liege can't hand in orders for his vassal's army.
case: refused-liege-orders-a-vassal
rules: realm
provinces:
  eyrie: {population: 5, wealth: 5, neighbours: [gulltown]}
  gulltown: {population: 3, wealth: 3}
sides:
  arryn: {rank: great_lord, home: eyrie, armies: {arryn1: {strength: 5}}}
  grafton: {home: gulltown, liege: arryn, armies: {grafton1: {strength: 3}}}
alliances: [[arryn, grafton]]
turns:
  - orders: {arryn: {grafton1: {move: eyrie}}}
refused: grafton1
fault: realm-fault-not-yours
---
# The siege was laid in turn 1, so turn 2's levy is illegal.
case: refused-levy-under-siege
rules: realm
provinces:
  highgarden: {population: 6, wealth: 6, neighbours: [storms_end]}
  storms_end: {population: 5, wealth: 5, castle: true}
sides:
  tyrell: {home: highgarden, armies: {tyrell1: {strength: 6}}}
  baratheon: {home: storms_end, armies: {baratheon1: {strength: 3}}}
wars: [[tyrell, baratheon]]
turns:
  - orders: {tyrell: {tyrell1: {besiege: storms_end}}}
  - orders: {baratheon: {baratheon1: {levy: true}}}
refused: baratheon1
fault: realm-fault-besieged
---
# Example 3: each of a great lord's two armies needs a commander of its own.
case: one character cannot raise two armies
rules: realm
provinces: {storm: {population: 7, wealth: 7, neighbours: [reach]}, reach: {population: 7, wealth: 7}}
sides:
  stag: {rank: great_lord, home: storm, characters: {robert: {}}}
  rose: {home: reach}
turns: [{orders: {stag: {stag1: {muster: 4, commander: robert}, stag2: {muster: 3}}}}]
refused: stag2
fault: realm-fault-no-commander
---
# Example 3: the king gives two of his armies to knights of other houses.
case: example-3-commanders-of-other-houses
rules: realm
provinces: {capital: {population: 14, wealth: 14, neighbours: [hall, tower]}, hall: {}, tower: {}}
sides:
  crown: {rank: king, home: capital, characters: {rhaegar: {}},
    armies: {crown1: {strength: 5}, crown2: {strength: 5, commander: barristan}, crown3: {strength: 4, commander: arthur}}}
  selmy: {home: hall, characters: {barristan: {knight: true}}}
  dayne: {home: tower, characters: {arthur: {knight: true}}}
turns: [{gm: [{absent: arthur}], orders: {crown: {crown2: {move: hall}, crown3: {move: hall}}}}]
expect: {state.armies.crown1.commander: rhaegar, state.armies.crown2.at: hall, state.armies.crown3.at: capital}
