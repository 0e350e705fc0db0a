field-title = Armies on a map

## The story

field-initiative = Initiative: { $first }.
field-initiative-general = the other army has no general
field-initiative-intelligence = the tie goes to the higher intelligence
field-initiative-coin = the coin shows { $face } (1 is the side listed first)
field-tactics = { $side }, the sequence of command: { $sequence }.
field-division-activated = { $division }: the division is activated.
field-stage-manoeuvres = Manoeuvres: { $side }
field-stage-players = The players' stage
field-stage-general = Morale: { $side } (the general is out)
field-stage-losses = Morale: { $side } (heavy losses)
field-points = { $count } TP
field-paid = { $payer }: { $cost }, { $left } left
field-alone = beyond the reach of orders
field-forms = new formation: { $name }
field-on-the-spot = stays where it is
field-on-the-spot-turn = turns on the spot
field-on-the-spot-blocked = finds no way forward
field-holds = holds its ground
field-went = { $unit }: { $deed }
field-held = { $unit }: { $deed }
field-took-defend = { $unit }: defending.
field-took-ready = { $unit }: ready.
field-turned = turns to face { $towards }
field-stopped = stopped short
field-facing = facing { $towards }
field-attacked = { $unit } → { $target }: { $kind } ({ $weapon }), { $result }.
field-style-melee = attack
field-style-shot = volley
field-style-ready-melee = first strike
field-style-ready-shot = first volley
field-arc-flank = on the flank
field-arc-rear = on the rear
field-losses = −{ $damage } hp: { $lost } lost, { $left } left
field-no-losses = no losses
field-attack-dice =
    d20: { $faces }; needed: { $needed }; { $hits ->
        [0] no hits
        [one] one hit
       *[other] { $hits } hits
    }
field-only-20 = (a 20 always hits)
field-never-1 = (a 1 always misses)
field-impact = +{ $damage } damage from the charge
field-shock = { $unit }: shock roll — { $verdict }.
field-morale = { $unit }: { $verdict }.
field-retreated = { $unit }: falling back { $start } → { $end }.
field-retreat-blocked = { $unit }: nowhere to fall back.
field-retreated-off = { $unit }: falling back from { $start } over the edge of the map.
field-lost-destroyed = { $unit }: the unit is destroyed.
field-lost-routed = { $unit }: the unit flees the field.
field-lost-withdrawn = { $unit }: withdrawn from the battle.
field-leader-out = { $leader }: out of the battle.
field-joined = { $leader } joins a new unit: { $unit }.
field-became-general = { $leader } takes command of the army.
field-became-commander = { $leader } takes command of a division: { $division }.
field-became-officer = { $leader } now leads only a unit, as its officer.
field-deed-won = { $skill } check passed
field-deed-lost = { $skill } check failed
field-deed-dice = { $dice }; { $needed } needed
field-rallied = the unit steadies
field-episode = An episode. { $what }
field-episode-noted = Waiting for the players' stage: { $episode }
field-damage = −{ $damage } hp
field-men-lost = { $lost } lost
field-leader-is-out = out of the battle
field-leader-is-active = back in the battle
field-rescaled = The scale changes: { $scale }.
field-ended-no_units = No units are left on the field: { $losers }.
field-ended-withdrawal = Leaving the field: { $losers }.
field-ended-time = The last turn has passed, and neither army has given way.

field-lapsed-no_points = { $actor }: the order lapses, for want of tactics points.
field-lapsed-division_idle = { $actor }: the order lapses, since there were no points to activate the division.
field-lapsed-out_of_reach = { $actor }: the order lapses, since the unit is now too far from its leader.
field-lapsed-payer_out = { $actor }: the order lapses, since the leader who gave it is out.
field-lapsed-unit_gone = { $actor }: the order lapses, since the unit has left the field.
field-lapsed-retreated = { $actor }: the order lapses, since the unit has just retreated.
field-lapsed-engaged = { $actor }: the order lapses, since a unit in an enemy's front can't run or charge.
field-lapsed-impossible = { $actor }: the order lapses, since it can no longer be carried out.
field-lapsed-goal_gone = { $actor }: the order lapses, since the unit that it names has left the field.
field-lapsed-no_target = { $actor }: no attack, since the target is out of reach.
field-lapsed-retreating = { $actor }: no attack, since the unit is retreating.
field-lapsed-leader_out = { $actor }: out of the battle before the deed could be done.
field-lapsed-episode = { $actor }: the episode was not played, as it no longer fits the field.
field-lapsed-outside_zone = { $actor }: the unit is outside the control zone.
field-lapsed-post_taken = { $actor }: no change of post, since another leader holds it.
field-lapsed-no_division = { $actor }: no change of post, since the army has no divisions.
field-lapsed-generals_own = { $actor }: no change of post, since the general must keep a division of his own.
field-lapsed-low_leadership = { $actor }: no change of post, since a general needs a point of leadership for each division.

## The terms of sums

field-term-activation = activation
field-term-outside_zone = outside the zone
field-term-disordered = disorder
field-term-formation = formation
field-term-officer = officer
field-term-armour = armour
field-term-charge = charge
field-term-flank = flank
field-term-rear = rear
field-term-height = height
field-term-wavering = wavering
field-term-inspired = inspired
field-term-effect = the GM's modifier
field-term-morale = morale
field-term-leader = leader
field-term-general = general
field-term-half_hp = losses
field-term-outflanked = outflanked
field-term-musicians = musicians
field-term-signallers = signallers
field-term-radio = radio
field-armour-disordered = target's disorder
field-armour-defend = defence
field-armour-formation = target's formation
field-armour-ground = cover

## Names

field-stat-armour = armour
field-stat-morale = morale
field-stat-attack = attack
field-stat-move = speed
field-stat-leadership = tactics points
field-stat-control = control zone
field-stat-grit = grit
field-pace-wait = wait, with no activation
field-pace-hold = hold
field-pace-march = march
field-pace-run = run
field-pace-charge = charge
field-stance-defend = defending
field-stance-ready = ready
field-formation-line = line
field-formation-shield_wall = shield wall
field-formation-testudo = testudo
field-formation-square = square
field-formation-wedge = wedge
field-formation-open = open order
field-terrain-plain = plain
field-terrain-hill = hill
field-terrain-rough = rough ground
field-terrain-woods = woods
field-terrain-fort = fort
field-terrain-water = water
field-any = the nearest enemy

## The summary and the map

field-column-unit = Unit
field-column-cell = Cell
field-column-men = Men
field-column-hp = HP
field-column-cost = TP
field-column-troops = Troops
field-column-notes = Notes
field-note-outside = outside the zone
field-note-independent = obeys the leader with it
field-note-beyond = beyond orders
field-note-ammo =
    { $count ->
        [0] no ammunition
        [one] one volley
       *[other] { $count } volleys
    }
field-note-officer = officer
field-post-general = General: { $name }, with { $unit }.
field-post-commander = Commander: { $name }, with { $unit }.
field-post-officer = Officer: { $name }, with { $unit }.
field-leaderless = There is no general: { $points } TP a turn, and units paid from them count as outside the zone.
field-division = { $name } ({ $leader }): { $units }.
field-list-destroyed = Destroyed: { $names }.
field-list-routed = Routed: { $names }.
field-list-withdrawn = Taken off the field: { $names }.
field-casualties = Dead: { $dead }, wounded: { $wounded }.
field-break-point = Units lost: { $lost }; the army's morale is tested from { $limit }.
field-map-foot = foot
field-map-shooter = shooters
field-map-rider = mounted
field-map-flyer = flyers
field-map-engine = siege engine
field-map-monster = monster
field-map-signals = musicians or signallers
field-map-move = march or run
field-map-retreat = falling back
field-map-destroyed = destroyed
field-map-routed = routed
field-map-withdrawn = withdrawn
field-map-general = general
field-map-leader = commander or officer
field-map-hp = hit points
field-map-men = men

## Orders

field-order-check = { $skill } check
field-order-withdraw = leave the field
field-order-towards = towards: { $name }
field-order-attack = attack: { $name }
field-order-shoot = volley: { $name }
field-order-target = for: { $name }
field-order-join = join: { $name }
field-order-general = become the general
field-order-commander = become a commander
field-order-officer = become an officer
field-order-repeat = every turn
field-ask-move = How does the unit move?
field-ask-formation = Which new formation?
field-ask-to = To which cell?
field-ask-path = An exact path: which cell is number { $number }?
field-ask-towards = Towards which unit?
field-ask-face = Facing which way?
field-ask-attack = Whom to attack in melee?
field-ask-shoot = Whom to shoot at?
field-ask-stance = Defend, or stand ready?
field-ask-repeat = Repeat the order every turn?
field-ask-check = Which skill to check?
field-ask-target = For which unit? Left out, the leader's own.
field-ask-join = Which unit to join?
field-ask-post = Change post? A commander takes the division of the unit that he is with.
field-ask-withdraw = Leave the field, and lose the battle?

## Faults in orders

field-fault-orders-shape = Each order names one unit or one leader, as in “- {"{"}unit: ID, move: march, to: [3, 4]{"}"}”, or is “- {"{"}withdraw: true{"}"}”.
field-fault-gone = “{ $name }” is no longer in the battle.
field-fault-stray-key = An order for “{ $name }” can't have “{ $key }”. Its keys are: { $names }.
field-fault-unknown-enemy = There is no enemy unit “{ $name }” on the map.
field-fault-unknown-friend = This side has no unit “{ $name }” on the map.
field-fault-unknown-goal = There is no other unit “{ $name }” on the map.
field-fault-needless-target = “{ $name }”: only a check that lifts a unit's morale takes a target.
field-fault-out-of-reach = “{ $unit }” is beyond twice its leader's control zone: it takes no orders, and acts by itself.
field-fault-points = “{ $name }” has { $points } TP, but the orders cost { $cost }: { $bill }.
field-fault-points-leaderless = With no general, “{ $name }” has { $points } TP, but the orders cost { $cost }: { $bill }.
field-fault-waits = “{ $unit }” is told to wait, so it can do nothing else.
field-fault-one-of = “{ $unit }”: give only one of { $names }.
field-fault-hold-moves = “{ $unit }” is holding, so it goes nowhere. Add move: march, run or charge.
field-fault-hold-turns = “{ $unit }” can't turn while it holds. To turn on the spot, add move: march.
field-fault-where = Say where “{ $unit }” is to go, with “to” or “path”.
field-fault-repeat = “{ $unit }”: an order with a cell, a path or a formation can't repeat. To keep moving, use “towards”.
field-fault-facing = This grid has no facing “{ $name }”. Choose from: { $names }.
field-fault-charge-formation = “{ $unit }” can't change formation on a charge.
field-fault-formation-class = “{ $unit }” can't take the formation “{ $name }”, which is for: { $classes }.
field-fault-formation-pace = “{ $unit }” is in the formation “{ $name }”, which allows no { $pace }.
field-fault-engaged = “{ $unit }” stands in an enemy's front, so it can only hold or march.
field-fault-off-map = “{ $unit }” can't go to { $at }, which is off the map.
field-fault-impassable = “{ $unit }” can't enter { $at } ({ $ground }).
field-fault-charge-ground = “{ $unit }” can't charge into { $at } ({ $ground }).
field-fault-charge-line = “{ $unit }” can charge only to a cell straight ahead of it, and can't turn.
field-fault-charge-short =
    “{ $unit }” must charge at least { $least } { $least ->
        [one] cell
       *[other] cells
    }.
field-fault-no-way = “{ $unit }” can't get there: its { $pace } has a speed of { $speed }.
field-fault-gap = The path of “{ $unit }” has a gap: { $at } and { $to } are not neighbours. List each cell on the way.
field-fault-too-far = The way of “{ $unit }” costs { $cost } with its ground and turns, but its { $pace } has a speed of { $speed }.
field-fault-after-run = “{ $unit }” can't fight or take a stance after a run.
field-fault-after-charge = After a charge, “{ $unit }” can only attack in melee.
field-fault-unarmed = “{ $unit }” has no weapon for such an attack.
field-fault-shoots-standing = “{ $unit }” can shoot only from a hold, because of its weapon ({ $weapon }).
field-fault-no-ammo = “{ $unit }” has no ammunition left.
field-warning-retreating = “{ $unit }” is retreating, so it won't attack this turn.
field-warning-own-post = { $name } holds that post already.
field-warning-already-there = { $name } is with that unit already.
field-warning-blocked = “{ $unit }” will stop before { $at }, where “{ $other }” stands.
field-warning-post = { $why } The order will lapse, unless that changes by the players' stage.

## Faults in a scenario or a GM's entry

field-fault-needs-move = The unit needs its three speeds, such as move: 2/4/6, or else a type or a line.
field-fault-needs-hp = The unit needs hit points (hp) or hit dice (hd).
field-fault-needs-range = The range of the weapon “{ $weapon }” is not known. Give it, as in “2 muskets 12+ (range 5)”, or add the weapon under house_rules.
field-fault-damage = The damage must be below the unit's { $limit } hp.
field-fault-leader-unit = Say which unit “{ $name }” is with.
field-fault-needs-place = A unit that is in the battle needs a cell.
field-fault-outside = The cell { $at } is off the map, which runs from 0,0 to { $last }.
field-fault-two-terrains = The cell { $at } is already listed under “{ $name }”.
field-fault-occupied = The cell { $at } is taken by “{ $name }”.
field-fault-needs-divisions = The army “{ $side }” has more than { $most } units, so it needs at least two divisions.
field-fault-division-size = The division “{ $name }” of the army “{ $side }” must have { $least } to { $most } units.
field-fault-generals-own = The general of “{ $side }” must keep troops of his own: leave one division without a commander.
field-fault-many-divisions = The general of “{ $side }” has leadership { $most }, and can't lead more divisions than that.
field-fault-empty-episode = Say what happens to the unit: damage, morale or both.
field-warning-scale = The army “{ $side }” has { $men } men, and this scale is meant for up to { $most }. A larger scale would need fewer units.

## Options and tables

field-rule-morale = Whether units roll shock and morale at all.
field-rule-dead_share = The share of the men lost who are dead; the rest are wounded. A unit can have its own.
field-rule-leaderless_points = The tactics points of an army with no general.
field-rule-control_from = Whose control zone counts for a commander's unit: that of the leader who pays, either his or the general's, or both at once.
field-rule-height_control = What standing on a height adds to a leader's control zone.
field-rule-signal_distance = How far from a leader a unit can stand, in cells, for its signals to serve him.
field-rule-lone_officers = Whether a unit beyond the reach of orders does what a leader who is with it says, for free.
field-rule-deeds_in_zone = Whether a leader can hearten or join only the units in his control zone.
field-rule-deeds_once = Whether deeds raise a unit's morale, and a leader's control, only once a battle.
field-rule-front_stops = Whether a move stops on entering an enemy's front.
field-rule-front_pins = Whether a unit in an enemy's front can neither run nor charge.
field-rule-pass_friends = Whether a unit can move through friendly ones. It never ends in their cell, and never retreats through them.
field-rule-hold_turns = Whether a unit can turn while it holds.
field-rule-run_first_turn = What a turn before the first step of a run costs, in cells.
field-rule-run_turn = What any later turn of a run costs, in cells.
field-rule-charge_minimum = The shortest charge, in cells. One that is stopped sooner gets no bonus.
field-rule-charge_damage = Whether the extra damage of a charge is added once or to each hit.
field-rule-mounted_archers_move = Whether mounted units can shoot any weapon after a march.
field-rule-shoot_engaged = Whether a unit can shoot with an enemy next to it.
field-rule-brace_damage = Whether spearmen who stand ready add 1 damage against a charge.
field-rule-natural_rolls = Whether a 20 always hits and a 1 always misses.
field-rule-damage_disorders = Whether damage disorders a unit.
field-rule-shock_share = A unit rolls shock whenever damage leaves it with this share of its hp or less. At 0 it never does.
field-rule-general_shakes = Whether a whole army rolls morale when its general goes out.
field-rule-retreat_disorders = Whether a retreat disorders a unit.
field-rule-retreat_breaks_ranks = Whether a retreat ends a unit's stance and formation.
field-rule-retreat_halts = Whether a unit that falls back loses the turn's order, and can't attack while it is retreating.
field-rule-edge_routs = Whether a unit that falls back over the edge of the map is routed. If not, it stops there.
field-rule-inspiration_reforms = Whether inspiration ends a unit's disorder.
field-rule-rout_losses = In a campaign, the least share of its men that a routed unit loses, dead and wounded together.
field-rule-max_turns = After this many turns the battle is a draw.
field-rule-open_figures = Whether everyone sees the figures of all units and leaders, and so can check every sum.
field-rule-scales = What each scale multiplies a type's men by. They are advised for armies of up to 600, 3,000 and 12,000 men, and above that.
field-rule-morale_table = The least total of a morale roll that gives each result. Below them all, the unit is routed.
field-rule-unit_types = Ready-made units, at company scale. The battle rating (br) and the wage don't matter on a map.
field-rule-weapons = Ranges, volleys of ammunition, whether it shoots after a march, whether it is a spear, whether it is a siege weapon that ignores a fort's armour, and the starts of the words that name it.
field-rule-costs = Tactics points: an activation, its least cost, its surcharges, the discount for an officer or a leader, and the general's fee for a division.
field-rule-attack_modifiers = Added to each die of an attack. Flank and rear count only in melee, and height only against lower ground.
field-rule-armour_modifiers = Added to armour. Defending counts only against attacks from the front.
field-rule-morale_modifiers = Added to shock and morale rolls: at half hp or less, in disorder, and for shock from melee on a flank or the rear.
field-rule-formations = Which classes can take each (none listed: all), the moves that it allows, and its modifiers. An all-round one has no flank or rear.
field-rule-terrain = The cost to enter (none: impassable), whether a charge may, and the armour that it gives. Flyers pay 1 for any cell.
field-rule-signals = What each kind of signals adds to a leader's control zone. Different kinds add up, and each counts once. A radio stands for any means of communication, magical ones too.
field-rule-deeds = A leader's skill checks, one a turn and free.

## Rulings

field-ruling-initiative = Generals check strategy + intelligence. A tie goes to the higher intelligence, then to a coin. An army with no general acts second. In an army with commanders, tactics + wit sets the leaders' sequence.
field-ruling-leaders = Leadership, (wit + perception + willpower) / 2, is a leader's points for a turn. His control zone is (perception + tactics) / 2, and orders reach twice as far. He adds his grit to his own unit's morale, and a general adds half of it to the whole army's.
field-ruling-divisions = An army of more than 8 units is split into divisions of 3 to 8, no more of them than the general's leadership. He pays for each division that has an order.
field-ruling-moves = After a hold or a march a unit can attack, shoot, defend or stand ready; bows and crossbows shoot only from a hold. Nothing follows a run. A charge goes straight ahead and disorders the unit; it adds 1 damage for cavalry and formed spearmen.
field-ruling-losses = Each hit takes 1 hp, and each hp is an equal share of the men. A unit with no hp is destroyed.
field-ruling-attack = A d20 hits if its face and modifiers reach the weapon's number plus the target's armour.
field-ruling-disorder = Disorder ends as a unit's next activation begins, once that is paid for.
field-ruling-shock = A whole army rolls morale in each turn when it loses a unit and has lost a third of them.
field-ruling-turn = One army acts in full, leader by leader and each one's units as written, and then the other. Deeds, the GM's episodes, morale and withdrawals follow. Halves round down. Nobody strikes back.
field-ruling-payers = A commander pays for his division's units, and the general for all others. A leader is out when his unit is destroyed or routs, and from the next turn the general pays in his place.
field-ruling-posts = Posts change at the end of the players' stage, for free. A leader takes only a post that is vacant or is being left, and commands the division of the unit that he is with.
field-ruling-lapses = Orders are checked as the turn begins, and their cost is counted again when the unit acts. One that can no longer be paid for or carried out lapses, and costs nothing.
field-ruling-alone = With no order, a unit beyond the reach of its commander holds for free and attacks an enemy in its front. If there is none, one with an officer shoots, or else defends.
field-ruling-contact = One unit a cell. A move stops before a unit that bars the way.
field-ruling-arcs = On hexes the front is three cells and the cone spreads 60 degrees each way. On squares the front is one cell, the cone spreads 45 degrees, and no step is diagonal. Nothing blocks a shot.
field-ruling-stances = A stance lasts until the next activation. A ready unit strikes first, once, at an enemy that ends a move in its front. Shooters readied from a hold answer with a volley.
field-ruling-moods = A retreating unit falls back at its first speed. A mood lasts until the next roll or the end of the next activation.
field-ruling-ending = An army with no units on the map loses at once, and one that withdraws loses as the turn ends. If both withdraw, it is a draw.

## What may come of an order

field-mark-attacked = Gets to attack
field-mark-hit = Hits
field-mark-repelled = Drives the target back
field-mark-routed = Routs the target
field-mark-destroyed = Destroys the target
field-mark-hurt = Is hit itself
field-mark-lost = Is itself destroyed or routed
field-mark-deed = Passes the check
field-mark-post = Takes the post
field-mark-lapsed = The order or its attack lapses

# Titles of the GM's entries
field-entry-unit = Change a unit's hit points or morale
field-entry-leader = Put a leader out, or bring him back
field-entry-scale = Change the scale

## The GM's own rules: words

field-stat-range = range
field-stat-dice = attack dice
field-stat-order_cost = activation cost
field-stat-move_after_shot = movement after a volley
field-stat-move_after_melee = movement after melee
field-stat-ammo = ammunition
field-stat-hp = hp
field-stat-max_hp = full hp
field-stat-men = men
field-stat-full_men = full strength
field-stat-check_dice = check dice
field-stat-break_point = break point
field-stat-lost = units lost
field-arm-infantry = infantry
field-arm-cavalry = cavalry
field-tag-charge = charge
field-tag-flank = flank attack
field-tag-rear = rear attack
field-tag-ready = first strike
field-distance =
    { $distance ->
        [one] { $distance } cell
       *[other] { $distance } cells
    }
field-when-after_attack = after { $who } attacks
field-when-after_attacked = after { $who } is attacked
field-when-tests_morale = when { $who } rolls morale or shock
field-when-fails_morale = when { $who } fails a morale or shock roll
field-when-retreats = when { $who } retreats
field-when-runs = when { $who } ends a run
field-when-charges = when { $who } charges
field-when-checks = when { $who } makes a check
field-power-fearless = never rolls morale
field-power-unseen = is hidden from the enemy
field-power-no_wounded = leaves no wounded
field-power-impact = has impact in a charge
field-power-all_round = has no flank or rear
field-power-keeps_order = is never disordered
field-power-shoots_on_the_move = can shoot after a march
field-power-ignores_ground = crosses rough going as open ground
field-power-ignores_cover = ignores its target's cover
field-ban-move = move
field-ban-run = run
field-ban-charge = charge
field-ban-attack = attack
field-ban-melee = attack in melee
field-ban-shoot = shoot
field-ban-change_formation = change formation
field-ban-retreat = retreat
field-ban-flee = flee
field-ban-hide = hide
field-ban-check = make skill checks
field-ban-withdraw = leave the field
field-do-mood = takes on the mood { $value }
field-do-formation = takes the formation { $value }
field-do-disorder = falls into disorder
field-do-reform = recovers from disorder
field-do-test_morale = rolls morale
field-do-retreat = retreats
field-do-strike = makes a free attack on { $value }
field-if-mood =
    { $not ->
        [yes] is not in the mood { $value }
       *[no] is in the mood { $value }
    }
field-if-formation =
    { $not ->
        [yes] is not in the formation { $value }
       *[no] is in the formation { $value }
    }
field-if-class =
    { $not ->
        [yes] is not of the class { $value }
       *[no] is of the class { $value }
    }
field-if-stance =
    { $not ->
        [yes] is not in the stance { $value }
       *[no] is in the stance { $value }
    }
field-if-disordered =
    { $not ->
        [yes] is in good order
       *[no] is disordered
    }
field-if-unseen =
    { $not ->
        [yes] is in the enemy's sight
       *[no] is hidden from the enemy
    }
field-if-weapon =
    { $not ->
        [yes] does not carry { $value }
       *[no] carries { $value }
    }
field-if-general =
    { $not ->
        [yes] does not lead the army
       *[no] leads the army
    }
field-if-led =
    { $not ->
        [yes] has no leader
       *[no] has a leader
    }
field-if-same_division =
    { $not ->
        [yes] is not in the holder's division
       *[no] is in the holder's division
    }
field-if-check =
    { $not ->
        [yes] fails a check of { $value }
       *[no] passes a check of { $value }
    }

## The GM's own rules: the story, orders and faults

field-hurt = { $unit }: −{ $damage } hp: { $lost } lost, { $left } left.
field-healed = { $unit }: +{ $hp } hp, { $left } in the ranks.
field-shifted-teleport = { $unit }: carried { $start } → { $end }.
field-shifted-push = { $unit }: driven { $start } → { $end }.
field-shifted-footing = { $unit }: can't stay at { $start }, and gets out to { $end }.
field-stepped = { $unit }: a move after the attack, { $start } → { $end }.
field-spotted = { $unit }: spotted at { $at }.
field-vanished = { $unit }: hidden from sight.
field-save-passed = { $unit }: morale check passed.
field-save-failed = { $unit }: morale check failed.
field-check-changed = { $leader }, dice for the check: { $terms }.
field-more-dice = dice: { $terms }
field-harm = damage: { $terms }
field-lapsed-goal_unseen = { $actor }: the order lapses, since the unit that it names is out of sight.
field-lapsed-banned = { $actor }: no attack, since a rule forbids it just now.
field-lapsed-changed_sides = { $actor }: the order lapses, since the unit has changed sides.
field-lapsed-no_step = { $actor }: no move after the attack, since that cell is now out of reach.
field-note-unseen = unseen by the enemy
field-map-shift = a move by a rule
field-order-then_to = then to { $at }
field-ask-then_to = To which cell after the attack?
field-ask-enemy = Against which unit?
field-fault-banned = “{ $unit }” can't { $deed } just now: a rule forbids it.
field-fault-no-step = “{ $unit }” can move again only after an attack, and only if a rule allows that.
field-fault-step-far = “{ $unit }” can't get to { $at } after its attack: it then has a speed of { $speed }, and needs a free way.
field-rule-cell_labels = What cells are called on the map, in posts and in orders: 1,2 (pairs), B3 (letters) or 0203 (digits).
field-weapon = { $weapon }
