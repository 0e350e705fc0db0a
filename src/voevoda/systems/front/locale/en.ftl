front-title = Planetary war

## The story

front-began = Strategic Round { $round }, Tactical Turn { $step } of { $steps }.
front-phase-units = The units act
front-phase-orders = Orders
front-phase-support = Calls for support
front-phase-fire = Fire
front-phase-end = End of the turn
front-initiative = Initiative: { $units }.
front-sentence = { $unit }: { $deeds }.
front-place = ({ $x }, { $y })
front-km = { $km } km
front-tested = takes a test
front-test = { $skill }: d100 { $face }, needs { $limit } or less ({ $sum }), { $result }
front-secret-test = { $skill }: d100 { $face }, { $result }
front-passed = passed
front-failed = failed
front-seized = the initiative is seized
front-not-seized = the bid for the initiative fails
front-pass-forced_march = the pace doubles, and the troops are tired
front-fail-forced_march = the pace can't be raised
front-pass-charge = the charge strikes home
front-fail-charge = the charge falters
front-pass-flank = the way round is open
front-fail-flank = the way round is barred
front-pass-dig_in = the position is well chosen
front-fail-dig_in = the digging goes badly
front-pass-disengage = contact is broken
front-fail-disengage = contact can't be broken, and the ranks are shaken
front-pass-withdraw = the withdrawal begins
front-fail-withdraw = the withdrawal fails, and the ranks are shaken
front-pass-rally = the troops take heart
front-fail-rally = the rally fails
front-pass-recover = replacements are sent for
front-fail-recover = no replacements come
front-pass-steady = the officer steadies the ranks
front-fail-steady = the officer goes unheard
front-pass-morale = the Morale test is passed
front-fail-morale = the Morale test is failed
front-moved = { $km } km covered, now at { $at }
front-appeared = sighted at { $at }
front-vanished = lost from sight
front-lapsed = no result, as { $why }
front-call-lapsed = no support comes, as { $why }
front-why-pinned = the enemy pins the unit down
front-why-target_out = the target is out of the battle
front-why-fell_short = the target was not reached
front-why-no_partner = no friend is holding the target
front-why-enemy_near = the enemy is too near
front-why-out_of_range = the target is out of range
front-why-no_spotter = there is no spotter near the target
front-why-battery_out = the battery is out of the battle
front-why-battery_spent = the battery has answered its calls for this round
front-flanked =
    damage +{ $bonus } against { $target } for { $turns ->
        [one] this turn
       *[other] { $turns } turns
    }
front-dug = works of { $works } are under way
front-covered = cover is now { $cover }
front-calling = calls support ({ $battery } → { $target }, { $mission })
front-aim-exact = the coordinates are exact
front-aim-rough = the coordinates are rough
front-aim-strayed = the salvo strays onto another enemy
front-aim-friendly = the salvo falls on friends
front-sparing = holding fire on: { $units }
front-from-rear = ordered from the rear
front-seizing = seize the initiative
front-sent = { $action } → { $to }
front-aimed = { $action } → { $target }
front-fire = { $shooter } → { $target } ({ $kind })
front-unseen = An unseen enemy
front-style-contact = close fight
front-style-barrage = long-range fire
front-style-strike = aimed strike
front-style-support = support fire
front-strength = Strength { $old } → { $new }
front-miss = no losses
front-shelled-cover = fire on the works, cover { $old } → { $new }
front-shelled-morale = harassing fire, Morale { $old } → { $new }
front-morale-dice = Morale: { $dice }
front-roll = roll { $name }
front-roll-from = roll { $name }, from die { $die }
front-shared = divided among { $count } targets
front-halved = halved against aircraft
front-fewer-dice = fewer dice: { $causes }
front-morale = Morale { $old } → { $new }
front-morale-charge = under the charge, Morale { $old } → { $new }
front-fate-routed = the unit splits and flees the field
front-fate-broken = the unit is broken
front-fate-withdrawn = the unit leaves the field in good order
front-fate-active = the unit is fit to fight again
front-objective-held = { $objective }: now held by { $side }.
front-objective-lost = { $objective }: nobody holds it now.
front-ended-cleared = Only one side is left on the field.
front-ended-nobody_left = Nobody is left on the field.
front-ended-objectives = The round ends with the objectives taken.
front-ended-time = Time has run out.
front-posted = Officer attached: { $officer } → { $unit }.

## Hot Spots

front-hot-spot = { $officer } spends a Hot Spot ({ $kind }).
front-unseen-officer = An unseen officer
front-grade-light = light
front-grade-medium = medium
front-grade-heavy = heavy
front-grade-complex = complex
front-die = { $roll }, die { $die }
front-die-changed = { $die }: { $old } → { $new }.
front-die-erased = { $die }: the { $old } is erased.
front-post-rewritten = The post is rewritten.
front-post-deleted = The post is deleted.
front-words-replace = “{ $old }” → “{ $new }”
front-words-delete = dropped: “{ $old }”
front-words-insert = added: “{ $new }”

## Terms

front-term-power = Power
front-term-armour = armour
front-term-cover = cover
front-term-exact = exact coordinates
front-term-surprise = surprise
front-term-flank = flank
front-term-withdrawing = withdrawal
front-term-moving = on the move
front-term-charge = failed charge
front-term-cowed = under a charge
front-term-tired = tired
front-term-shaken = shaken
front-term-support = support
front-term-rating = rating
front-term-officer = officer
front-term-difficulty = difficulty
front-term-penalty = low Morale
front-term-morale = base
front-term-bonus = bonus
front-term-round = this round's
front-term-seized = seized
front-term-anti_air = anti-air
front-skill-command = Command
front-skill-tactics = Tactics
front-skill-charisma = Charisma
front-skill-rating = Rating
front-skill-morale = Morale
front-stat-power = Power
front-stat-armour = armour
front-stat-move = movement
front-stat-range = range
front-stat-rating = rating
front-type-infantry = infantry
front-type-cavalry = cavalry
front-type-mechanised = mechanised
front-type-tanks = tanks
front-type-artillery = artillery
front-type-aircraft = aircraft
front-weight-light = light
front-weight-heavy = heavy
front-terrain-open = open ground
front-terrain-broken = broken ground
front-terrain-heavy = heavy ground
front-terrain-light_urban = village
front-terrain-heavy_urban = town
front-order-hold = hold
front-order-move = move
front-order-cautious_move = cautious move
front-order-forced_march = forced march
front-order-attack = attack
front-order-charge = charge
front-order-flank = flank
front-order-dig_in = dig in
front-order-disengage = disengage
front-order-withdraw = withdraw
front-order-rally = rally
front-order-recover = recover
front-order-artillery_strike = artillery strike
front-order-air_strike = air strike
front-mission-attack = at the troops
front-mission-cover = at the works
front-mission-morale = at their Morale

## Tables and the map

front-column-unit = Unit
front-column-type = Type
front-column-at = At
front-column-strength = Strength
front-column-morale = Morale
front-column-figures = P/A/M/R
front-column-notes = Notes
front-figures-key = P/A/M/R: Power, armour, movement in km, rating.
front-note-broken = broken
front-note-surprised = surprised
front-note-range = range { $km } km
front-note-spent = no calls left this round
front-note-flanking = flanking { $target }
front-list-routed = { $side } — fled: { $names }.
front-list-withdrawn = { $side } — withdrawn: { $names }.
front-officer = Officer: { $name } — { $unit }.
front-stock = Hot Spots: { $stock }
front-no-stock = no Hot Spots left
front-reserves = { $side } — reserves: { $count }.
front-objective = Objective: { $name } { $at }, radius { $radius } km. { $need } { $holder }
front-objective-need = Needed by: { $side }.
front-objective-holder = Held by: { $side }.
front-any-side = Every side needs it.
front-nobody = Nobody holds it.
front-turns-played = Turns played: { $turn } of { $limit }.
front-turns-so-far = Turns played: { $turn }.
front-legend-objective = objective, in its holder's colour
front-legend-weight = light, medium, heavy
front-legend-contact = contact, { $km } km
front-legend-works = dug in
front-legend-pin = exact position
front-legend-out = out of the fight
front-legend-move = move
front-legend-sight = limit of sight

## Choices

front-ask-order = What is the order?
front-ask-to = Where to? Give [x, y] in kilometres.
front-ask-target = Against whom?
front-ask-rear = Give the order from the rear, to test the unit's rating and not the officer's skill?
front-ask-seize = Try to seize the initiative?
front-ask-spare = Hold fire on whom?
front-ask-battery = Call support from whom?
front-ask-support-target = Support against whom?
front-ask-mission = What is the mission?
front-cost-test = { $test }, chance { $chance }%
front-cost-mishap = risk of hitting friends { $chance }%

## Faults

front-fault-size = Give either “strength” or “soldiers”, and not both.
front-fault-reserves = The faction has only { $limit } in reserve.
front-fault-no-units = This side has no unit to fight with. Officers serve only in units.
front-fault-tech = The type “{ $type }” needs the technology “{ $least }” or better, not “{ $tech }”. To lift this, turn off the house rule “tech limits”.
front-fault-air-cover = Aircraft have no cover.
front-fault-no-such-own = This side has no unit “{ $name }”.
front-fault-flat-map = The corners must be the south-west and the north-east of a rectangle.
front-fault-edit-roster = An edit can't add or remove the unit “{ $name }”. Use the entries bring_in and take_out.
front-fault-above-max = This is above the maximum, { $limit }. Raise “{ $key }” in the same edit.
front-fault-gone = “{ $name }” has left the field.
front-fault-broken = “{ $name }” is broken, and can take no order but “recover”.
front-fault-only-artillery = “{ $name }” is not artillery, so it can't take the order “{ $order }”.
front-fault-only-aircraft = “{ $name }” is not an air unit, so it can't take the order “{ $order }”.
front-fault-in-air = “{ $name }” is an air unit, so it can't take the order “{ $order }”.
front-fault-needs-to = The order “{ $order }” needs a point: {"{"}order: { $order }, to: [x, y]{"}"}.
front-fault-needs-target = The order “{ $order }” needs a target: {"{"}order: { $order }, target: ID{"}"}.
front-fault-spare-key = The order “{ $order }” takes no “{ $key }”. These do: { $orders }.
front-fault-no-enemy = No enemy “{ $name }” is known to be in the battle.
front-fault-spared-target = “{ $name }” can't be both struck and spared.
front-fault-no-officer = “{ $name }” has no officer to seize the initiative.
front-fault-range = “{ $target }” is { $km } km from “{ $name }”, whose range is { $range } km.
front-fault-no-battery = “{ $name }” is not another artillery or air unit of this side that is in the battle.
front-fault-no-artillery = “{ $name }” is not another artillery unit of this side that is in the battle.
front-fault-battery-called = “{ $name }” has already been called by another unit.
front-fault-battery-spent = “{ $name }” answers no more calls this Strategic Round.
front-warn-pinned = The unit is in contact, and only “disengage” moves it while it stays so.
front-warn-no-reserves = The side has no reserves, so nothing will be restored.
front-warn-rear = This order's test uses no officer's skill, so giving it from the rear changes nothing.
front-warn-spared-out = “{ $name }” is out of the fight, so nobody will fire at it anyway.
front-warn-no-spotter = No friend is within { $km } km of “{ $name }”. Unless a spotter comes up first, there will be no fire.
front-fault-face-or-erase = Give either a new “face” or “erase: true”.
front-fault-not-your-officer = “{ $name }” is not an officer of yours.
front-fault-officer-absent = { $name } was not with an active unit when that turn began.
front-fault-one-a-turn = { $name } has already spent all the Hot Spots allowed on one turn ({ $limit }).
front-fault-no-stock = { $name } has no { $kind } Hot Spot left.
front-fault-idle-spot = { $name }: a Hot Spot needs “dice”, “text” or both.
front-fault-same-text = { $name }: this text is the post as it already stands.
front-fault-too-many-dice =
    { $name }: a { $kind } Hot Spot changes at most { $limit ->
        [one] one die
       *[other] { $limit } dice
    }.
front-fault-too-much-text = { $name }: a { $kind } Hot Spot may change { $limit } of the post's { $words } words, and this text changes { $changed }. Hand in the whole post, with your changes.
front-fault-no-roll = { $name }: the last turn has no roll “{ $roll }”.
front-fault-no-die =
    { $name }: the roll “{ $roll }” has only { $count ->
        [one] one die
       *[other] { $count } dice
    }.
front-fault-no-face = { $name }: this die has faces from 1 to { $sides }.
front-fault-die-twice = { $name }: this die is named twice.
front-fault-damage-only = { $name }: a { $kind } Hot Spot changes only damage dice.
front-fault-out-of-reach = { $name }: a { $kind } Hot Spot reaches only dice rolled by, against or at the call of the officer's unit.
front-fault-no-erasing = { $name }: a { $kind } Hot Spot can't erase a die.
front-fault-erase-damage = { $name }: only damage dice can be erased.
front-fault-die-taken = { $name }: this die has already been changed, and yields only to a heavier Hot Spot.

## Options and tables

front-rule-turns_per_round = Tactical Turns in a Strategic Round.
front-rule-initiative_every = Whether initiative is rolled every turn or once a round.
front-rule-turn_order = “initiative”: each unit carries out its order, calls support and fires before the next one acts. “phases”: all orders come first, then all calls, then all fire, and works and replacements count from the end of the turn.
front-rule-contact = The distance of contact, in kilometres.
front-rule-stop_at_contact = A ground unit stops on coming into contact with a ground enemy.
front-rule-pinning = A ground unit in contact with a ground enemy moves only by disengaging.
front-rule-simultaneous_fire = A unit put out during the fire still fires in that turn. The turn then runs in phases.
front-rule-split_fire = Damage is divided by the number of the shooter's targets so far in the turn.
front-rule-auto_barrage = Artillery and aircraft fire at every spotted enemy in range without an order.
front-rule-spotter_range = Fire beyond contact needs a friend within this many kilometres of the target.
front-rule-strike_cover = The per cent of cover that counts against an artillery or air strike.
front-rule-fewest_dice = A damage roll keeps this many dice, whatever comes off it.
front-rule-aircraft_half_damage = Aircraft take half damage from ground units that are not anti-air.
front-rule-aircraft_take_cover = Aircraft have cover, and may dig in.
front-rule-aircraft_hold_objectives = Aircraft hold and contest objectives.
front-rule-flank_needs_partner = Flanking needs a friend in contact with the target.
front-rule-recover_in_contact = A unit may draw on the reserves with an enemy in contact.
front-rule-armour_per_power = A unit starts with this much armour for each point of Power.
front-rule-surprise_turns = For how many turns a surprised unit takes more damage.
front-rule-morale_test_penalty = The penalty for lost Morale counts in the Morale test too.
front-rule-steady_needs_skill = Only an officer who has Command may steady a unit before a Morale test. Otherwise any officer tries, on the unit's rating.
front-rule-tech_limits = A type is refused with technology too low for it.
front-rule-support_per_round = How many calls a battery answers in a Strategic Round (null: any number).
front-rule-air_support = Aircraft answer calls for support, as artillery does.
front-rule-support_adds_attack = Support against cover or Morale also attacks.
front-rule-support_mishap = Which test, failed by 40 or more, drops the salvo on friends: either, both, or Tactics.
front-rule-hot_spot_reach = Light and medium Hot Spots change any damage dice, or only those that concern the officer's unit.
front-rule-hot_spots_per_turn = How many Hot Spots an officer may spend on one turn (null: all that he has).
front-rule-hot_spot_precedence = A die that has been changed yields only to a heavier Hot Spot. Otherwise the last change stands.
front-rule-fog = A side sees only the enemies near its units, and seeds stay secret until the game is closed.
front-rule-sight = How far a unit sees in fog, in kilometres.
front-rule-types = Types of unit: the arm whose rules it follows, Power, kilometres a turn and range (light, medium, heavy), and the lowest technology.
front-rule-weights = What weight adds to Power.
front-rule-tech = Levels of technology, and what they add to Power.
front-rule-quality = The rating and base Morale of each quality.
front-rule-terrain = Cover, speed in per cent, and the per cent of that speed left to heavy tanks.
front-rule-tests = The skill and modifier of each test. “steady” is the officer's test before a Morale test.
front-rule-bonuses = Flat figures: to initiative (seized), the Morale test (steadied), damage (surprise, flank, withdrawing) and cover (works, poor_works), and off tests (morale_step for every 20 Morale lost, tired, shaken).
front-rule-dice = Numbers of d10. “moving”, “tired”, “charge” and “support” come off “damage”; the rest are rolled.
front-rule-hot_spots = Hot Spots: how many dice (null: any), whether it erases, whether it reaches every roll, the per cent of the post's words (null: all), and an officer's stock.
front-ruling-initiative = Units move, attack and dig in one by one, in descending initiative: 1d10 plus the tens of their rating. An officer may try to seize it with an opposed Tactics test.
front-ruling-rear = An officer's order is tested on his skill, and an order from the rear on the unit's rating. A unit with an officer may take either.
front-ruling-fire = A unit rolls damage against every enemy in contact, with no test, unless told to spare it. Armour and cover come off the roll. Artillery and aircraft reach further, given a spotter.
front-ruling-morale = Every 10 Strength lost costs 1d10 Morale. A unit tests at half and at a quarter of its Morale, and flees on a failure or at 0. At Strength 0 it is broken.
front-ruling-support = Besides its order, a unit may call on a battery with tests of Command and Tactics. Two passes add half the battery's Power; a bad failure hits friends; 96 or more hits the target's neighbour.
front-ruling-hot-spots = An attached player may spend a Hot Spot to change dice of the last turn and to rewrite a share of the GM's post.
front-ruling-tests = A test is d100 at or under the skill of the unit's best officer, or else its rating, with modifiers. Each full 10 of margin is a degree.
front-ruling-aircraft = Terrain does not slow aircraft, and they neither pin nor are pinned.
front-ruling-orders = The rulebook's list of orders is lost. Moves, charges, flanking, digging in, disengaging, withdrawing and rallying follow the parent game.
front-ruling-turn = In its place a unit carries out its order, may make one call for support, and fires. Hits land at once. A unit that has acted still fires, and first, at an enemy who comes within reach later, but at nobody twice. A unit with no order holds, and still fires.
front-ruling-damage = Damage is 4d10 plus Power, whatever the shooter's Strength. A strike fires at one far target, against a part of its cover.
front-ruling-movement = A move is a straight line, each stretch at its terrain's speed, and gives up any works.
front-ruling-recovery = A unit, even a broken one, may test Command to draw Strength from its side's reserves.
front-ruling-victory = A side wins by being the last on the field, or by holding all its objectives as a round ends. If the scenario limits the turns, it is a draw after the last.
front-ruling-replay = A Hot Spot replays the turn with the same orders and the other dice unchanged.

## The GM's own rules

front-displaced = now at { $at }
front-more-dice = more dice: { $causes }
front-pass-save = the test is passed
front-fail-save = the test is failed
front-why-banned = a rule forbids it
front-fault-banned = A rule forbids it: “{ $name }” can't { $ban }.
front-distance = { $distance } km
front-trait-anti_air = anti-air
front-rule-missions = Missions of support fire. One that the GM adds does only what its row says, to the unit that the salvo falls on.
front-rule-abilities = Rules that units, officers, sides, objectives and terrain have by name.
front-stat-cover = cover
front-stat-command = Command
front-stat-tactics = Tactics
front-stat-charisma = Charisma
front-stat-sight = sight
front-stat-spotting = spotting range
front-stat-damage_dice = damage dice
front-stat-initiative = initiative
front-stat-tests = tests
front-stat-morale_test = Morale test
front-stat-strength = Strength
front-stat-morale = Morale
front-stat-works = works
front-stat-reserves = reserves
front-stat-max_strength = full Strength
front-stat-max_morale = base Morale
front-stat-losses = lost Strength
front-weighing-light = light
front-weighing-medium = medium
front-weighing-heavy = heavy
front-when-acts = when { $who } is about to carry out its order
front-when-succeeds = when { $who } passes the test of its order
front-when-falters = when { $who } fails the test of its order
front-when-calls = when { $who } has called in support
front-when-withdraws = when { $who } withdraws from the battle
front-when-captures = when { $who } takes an objective
front-when-captured = when { $who } changes hands
front-power-anti_air = does full damage to aircraft
front-power-all_terrain = is not slowed by terrain
front-power-infiltrates = is neither stopped nor pinned by the enemy
front-power-stealthy = is seen and spotted only in contact
front-power-needs_no_spotter = fires with no spotter
front-power-supports = answers calls for support
front-ban-move = move
front-ban-attack = attack
front-ban-shoot = fire beyond contact
front-ban-retreat = retreat
front-ban-spot = spot for guns
front-ban-call = call for support
front-ban-capture = hold objectives
front-ban-seize = seize the initiative
front-ban-forced_march = make forced marches
front-ban-charge = charge
front-ban-flank = flank
front-ban-dig_in = dig in
front-ban-rally = rally
front-ban-recover = draw on the reserves
front-do-tire = becomes tired
front-do-shake = is shaken
front-do-surprise = is taken by surprise
front-do-refresh = is no longer tired, shaken or surprised
front-if-engaged =
    { $not ->
        [yes] is not in contact with an enemy
       *[no] is in contact with an enemy
    }
front-if-dug_in =
    { $not ->
        [yes] is not dug in
       *[no] is dug in
    }
front-if-led =
    { $not ->
        [yes] is not led by an officer
       *[no] is led by an officer
    }
front-if-spotted =
    { $not ->
        [yes] is not spotted by the enemy
       *[no] is spotted by the enemy
    }
front-if-tired =
    { $not ->
        [yes] is not tired
       *[no] is tired
    }
front-if-shaken =
    { $not ->
        [yes] is not shaken
       *[no] is shaken
    }
front-if-surprised =
    { $not ->
        [yes] is not surprised
       *[no] is surprised
    }
front-if-weight =
    { $not ->
        [yes] is not of the weight { $value }
       *[no] is of the weight { $value }
    }
front-if-order =
    { $not ->
        [yes] does not have the order { $value }
       *[no] has the order { $value }
    }

## What may come of an order

front-mark-passed = Passes the order's test
front-mark-seized = Seizes the initiative
front-mark-lapsed = The order or the call lapses
front-mark-exact = Support falls exactly
front-mark-rough = Support falls roughly
front-mark-strayed = Support strays to another enemy
front-mark-friendly = Support falls on friends
front-mark-hit = Inflicts losses
front-mark-routed = Routs an enemy
front-mark-broken = Breaks an enemy
front-mark-hurt = Takes losses
front-mark-lost = Is itself broken or routed

# Titles of the GM's entries
front-entry-officer = Bring an officer in
front-spots-left = left: { $left }
front-spot-any-dice = Changes any number of dice.
front-spot-dice = Dice that it changes: up to { $most }.
front-spot-any-roll = Any roll will do.
front-spot-damage = Only damage rolls.
front-spot-erases = It can erase a damage die.
front-spot-text = It rewrites up to { $percent }% of the post's words.
