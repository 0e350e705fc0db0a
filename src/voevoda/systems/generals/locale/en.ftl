generals-title = Generals

## The approach

generals-marched-advance = { $side }: advancing. Miles covered: { $miles }.
generals-marched-forced = { $side }: a forced march. Miles covered: { $miles }.
generals-marched-withdraw = { $side }: withdrawing. Miles covered: { $miles }.
generals-marched-camp = { $side }: encamped.
generals-marched-dig_in = { $side }: dug in.
generals-upkeep = { $side }: upkeep { $amount }.
generals-upkeep-over = That is above the limit of { $limit }.
generals-supply = Administration { $administration }; { $roll }; upkeep ×{ $factor }
generals-supply-check =
    { $success ->
        [yes] { $side }: the quartermaster makes the supplies go round.
       *[no] { $side }: supplies run short, { $shortage } to the Strategy roll.
    }
generals-hired = { $side }: hired — { $unit } ×{ $count }.
generals-hired-as = in orders, call this unit { $id }
generals-disbanded = { $side }: disbanded — { $unit }.
generals-rogue = { $side }: disbanded away from a base, and now out of control — { $unit }.
generals-rogue-fate = Its fate: { $fate }.
generals-rogue-die = die { $die }
generals-day = Day { $day }. Miles between the forces: { $before } → { $distance }.
generals-day-still = Day { $day }. Miles between the forces: still { $distance }.
generals-recon =
    { $second ->
        [yes] { $side }: the second round of recon, score { $score }.
       *[no] { $side }: recon, score { $score }.
    }
generals-recon-won = Recon is won by { $margin }: { $side }.
generals-recon-leads = intelligence chiefs { $chiefs }, commanders { $commanders }
generals-recon-needs =
    { $dug_in ->
        [yes] a dug-in force's win counts as a tie
       *[no] surprise takes { $surprise_at }, an ambush { $ambush_at }
    }
generals-recon-tied = Recon gives neither side the initiative.
generals-recon-die = die { $faces }; a pitched battle on { $rating } or less
generals-contact-pitched = The forces meet in a pitched battle.
generals-contact-encounter = The forces run into each other: an encounter battle.
generals-initiative = The initiative: { $side }.
generals-caught-surprise = Taken by surprise: { $side }.
generals-caught-ambush = Caught in an ambush: { $side }.

## A round

generals-round = Round { $round }, { $minutes } min
generals-parley-held = { $side }: an offer to parley. It is accepted, and the fighting stops for a round.
generals-parley-refused = { $side }: an offer to parley. It is refused, and the force has to defend itself.
generals-changed-idle = { $side }: no strategy was ordered, so the force acts on its own.
generals-changed-slow = { $side }: the enemy is slow, so the reserve strategy replaces { $instead_of }.
generals-changed-stalemate = { $side }: nobody attacks, so { $instead_of } turns into a skirmish.
generals-played = { $side }: { $strategy }.
generals-commander = Commander
generals-deed =
    { $who }: { $bonus ->
        [0] no notable deed
        [1] a notable deed, +1
       *[other] a great deed, +2
    }.
generals-rolled = dice { $faces } = { $total }
generals-checked = needs at most: { $target }; { $roll }
generals-scored = { $side }: Strategy roll, score { $score }.
generals-margin = margin { $margin }
generals-margin-adjusted = margin { $rolled }, which { $strategy } makes { $margin }
generals-round-won = The round goes to: { $winner }.
generals-round-tied = The round is a tie.
generals-by-table = the table gives { $table }%
generals-by-own = { $change } for { $strategy }
generals-by-enemy = { $change } for the enemy's { $strategy }
generals-unscathed = { $side }: no casualties.
generals-casualties =
    { $side }: { $taken ->
        [0] no casualties
       *[other] casualties +{ $taken }%
    }, { $total }% in all.
generals-position = { $side }: position bonus { $before } → { $position }.
generals-misfortune = misfortunes of war: { $number }; { $roll }
generals-unhurt = Spared by the misfortunes of war: { $who }.
generals-spared = { $who }: { $roll } against { $number }
generals-hit-wounded = { $who }: wounded.
generals-hit-out = { $who }: wounded again, and out of the battle.
generals-hit-dead = { $who }: killed.
generals-deputy = A deputy takes command.
generals-rally-made = { $side }: the force rallies.
generals-rally-failed = { $side }: the force is still confused.

## The end

generals-escaped = { $side }: the force leaves the field.
generals-pursuit-made = { $side }: the Leadership check is made.
generals-pursuit-failed = { $side }: the Leadership check is failed.
generals-pursuit-die = die { $die } (1–3 pursue, 4–6 hold)
generals-pursued-pursue = { $side }: pursuit! { $affected }: casualties rise to { $total }%.
generals-pursued-hold = { $side }: the force holds its ground. { $affected }: casualties are now { $total }%.
generals-ended-retreat = The battle ends in a retreat.
generals-ended-both_retreat = Both sides retreat, and the battle is over.
generals-ended-destroyed = { $destroyed }: destroyed. The battle is over.
generals-ended-both_destroyed = Both forces are destroyed.
generals-ended-no_contact = The forces never met, and the campaign is over.
generals-ended-stalemate = Neither side can prevail, and the battle dies down.
generals-settled = { $side }: final casualties { $final }%, strength { $strength } → { $strength_left }.
generals-settled-whole = { $side }: the force has lost nobody.
generals-settled-halved = stragglers and wounded return: half of { $casualties }%, rounded down to a multiple of 5

## Parts of a sum

generals-part-strategy = Strategy
generals-part-leadership = Leadership
generals-part-intelligence = Intelligence Analysis
generals-part-administration = Administration
generals-part-over_limit = over the limit
generals-part-shortage = short of supplies
generals-part-average = mean of Intelligence Analysis and Strategy
generals-part-wounded = wound
generals-part-deputy = deputy
generals-part-strength = relative strength
generals-part-class = superiority ({ $of })
generals-part-losses = losses
generals-part-position = position
generals-part-modifier = GM's modifier
generals-part-plan = { $of }
generals-part-suits_plan = suited to the strategy ({ $of })
generals-part-repeated = repeated
generals-part-defence = defence bonus
generals-part-defence_halved = half the defence bonus
generals-part-parley = refused parley
generals-part-deeds = deeds
generals-part-no_infantry = no infantry
generals-part-all_infantry = all infantry
generals-part-forced = forced march
generals-part-road = on a road
generals-part-camp = encamped
generals-part-dug_in = dug in
generals-part-base = base
generals-part-risk = risk
generals-part-commander = commander
generals-part-mastery = skill or item
generals-part-leads = leads an element
generals-part-zealots = fanatic or impetuous troops
generals-part-carnage = the round's casualties
generals-part-rally = rally
generals-part-hold = holding the ground
generals-part-pursue = pursuit

## Where things stand

generals-where = A { $campaign } campaign: { $conditions }. Terrain rating { $rating }.
generals-distance = Miles between the forces: { $distance }.
generals-condition-night = night
generals-condition-bad_weather = bad weather
generals-condition-road = a road
generals-sides = Sides
generals-column-side = Side
generals-column-commander = Commander
generals-column-force = Strength
generals-column-casualties = Casualties
generals-column-position = Position
generals-column-final = Final casualties
generals-column-unit = Unit
generals-column-type = Type
generals-column-count = Elements
generals-column-classes = Classes
generals-column-strength = Strength
generals-column-limit = Limit
generals-column-lost = Lost
generals-column-class = Class
generals-health-wounded = wounded
generals-health-out = out of the battle
generals-health-dead = killed
generals-healing = wounded; days to heal: { $days }
generals-note-rogue = { $troop }, what becomes of them: { $fate }.
generals-rough = { $side } — rough numbers of elements: { $counts }.
generals-classless = others
generals-carried = aboard { $carrier }
generals-heroes = Characters: { $names }.
generals-bands = Out of control: { $list }.
generals-band = { $name } ×{ $count } — { $fate }
generals-formations = Formations: { $list }.
generals-formed = { $name } ({ $kind }), strength { $strength }
generals-army-and-fleet = The army's strength is { $army }, and the fleet's { $fleet }.
generals-stands = { $side }: { $facts }.
generals-posture-march = on the march
generals-posture-camp = encamped
generals-posture-dug_in = dug in
generals-at-base = at its supply base
generals-pace = miles a day: { $speed }; upkeep { $upkeep }
generals-cap = limit { $limit }
generals-short = short of supplies, { $by } to the Strategy roll
generals-confused = { $side }: the force is confused.
generals-standing = The next roll, before strategy and deeds: { $sum }.
generals-defence-held = Defence bonus: { $bonus }.
generals-may-play = Open this round: { $list }.
generals-may-not-play = Barred this round: { $list }.
generals-superiority = Class superiority (own : the enemy's with his counters)
generals-battle-pitched = pitched battle
generals-battle-encounter = encounter battle
generals-surprise-surprise = surprise
generals-surprise-ambush = ambush
generals-chart-casualties = Casualties, by round
generals-chart-position = Position bonus
generals-chart-level = Neither side has won a position bonus.
generals-chart-strategies = Strategies (a round won is in full colour)
generals-chart-distance = Miles between the forces, by day
generals-chart-settled = Strength { $strength } → { $left }, final casualties { $final }%
generals-chart-strength = Strength: { $strength }

## Orders

generals-move-advance = advance
generals-move-forced = forced march
generals-move-withdraw = withdraw
generals-move-camp = camp
generals-move-dig_in = dig in
generals-wish-pursue = pursue
generals-wish-hold = hold the ground
generals-wish-none = let them go
generals-order-none = no action
generals-order-hire = hire { $name } ×{ $count } ({ $details })
generals-order-disband = disband { $names }
generals-order-risk = risk { $risk }
generals-order-hero = { $name }: risk { $risk }
generals-order-if_slow = if the enemy is slow, { $strategy }
generals-order-parley = accept a parley
generals-order-pursuit = if the enemy retreats, { $wish }
generals-ask-strategy = Which strategy?
generals-ask-risk = The commander's risk, from the far rear to the front line
generals-ask-hero = Risk: { $name }
generals-ask-if_slow = What if the enemy plays a slow strategy?
generals-ask-parley = Accept a parley, if one is offered?
generals-ask-pursuit = What if the enemy retreats?
generals-ask-move = What does the force do today?
generals-ask-disband = Disband a unit?
generals-ask-disband-another = Disband another?
generals-ask-hire = Hire a unit?
generals-ask-hire-another = Hire another?
generals-ask-equipment = With what grade of equipment?
generals-ask-training = How well trained?
generals-ask-weapon = With what weapon?
generals-ask-armour = In what armour?
generals-ask-feature = With what feature?
generals-ask-count = How many elements?
generals-ask-carrier = Carried by which unit?
generals-ask-limit = limit { $limit } each

## Faults

generals-banned-confused = { $side }: a confused force can only rally or make a full retreat, not play “{ $name }”.
generals-banned-steady = { $side }: “{ $name }” is only for a confused force.
generals-banned-ambush = { $side }: an ambush can't open with a defence such as “{ $name }”.
generals-banned-encounter = { $side }: an encounter battle leaves no time for “{ $name }”.
generals-banned-surprised = { $side }: a force that was taken by surprise can't prepare “{ $name }” in this battle.
generals-banned-unprepared = { $side }: “{ $name }” is only for round 1, and needs a defence bonus.
generals-banned-vehicles = { $side }: in round 1 of an encounter, a force with vehicles can't play “{ $name }”.
generals-banned-marching = { $side }: in round 1 of an encounter, a force on the march can't play “{ $name }”.
generals-fault-in-campaign = { $side }: the forces have not met yet, so “{ $order }” must wait. Today's orders are move, hire and disband.
generals-fault-in-battle = { $side }: the battle has begun, so it is too late for “{ $order }”. Choose a strategy.
generals-fault-in-over = { $side }: the battle is over, so it is too late for “{ $order }”.
generals-fault-slow-parley = { $side }: “parley” can't be the reserve strategy.
generals-fault-steady = { $side }: the force is not confused, so a rally is only a weak defence.
generals-fault-hero-risk = { $side }: in this game only the commander chooses a risk, and “{ $name }” can't.
generals-fault-already-slow = { $side }: “{ $name }” is slow itself, so the reserve strategy will not be used.
generals-fault-die-decides = { $side }: in this game a die decides between pursuing and holding the ground.
generals-fault-no-hero = { $side }: there is no character “{ $name }” on this side.
generals-fault-unfit = { $side }: “{ $name }” is no longer in the battle, and takes no risks.
generals-fault-no-commander = { $side }: the commander is no longer in the battle, and takes no risks.
generals-fault-immobile = { $side }: the force has a unit that can't move and is not carried, so it will cover no ground.
generals-fault-no-unit = { $side }: there is no active unit “{ $name }” on this side.
generals-fault-goes-rogue = { $side }: away from a supply base, “{ $name }” will go out of control.
generals-fault-nobody-left = { $side }: this leaves the side with no troops.
generals-fault-id-taken = { $side }: the id “{ $name }” is in use or reserved. Choose another.
generals-fault-locked = “{ $name }” can't be hired until the GM unlocks this: { $grade }.
generals-fault-starting-grade = “{ $name }” has what is not available at the start of the game: { $grade }. If the side has gained it since, add it to the side's “unlocked”.
generals-fault-over-limit = { $side }: with { $names } the force would take { $used } of a limit of { $limit }.
generals-fault-roster-over-limit = The force already takes { $used } of a limit of { $limit }.
generals-fault-too-bulky = “{ $name }” is too bulky to be carried.
generals-fault-carries-itself = “{ $name }” would end up carrying itself.
generals-fault-overload = “{ $carrier }” has room for { $room }, but would carry { $load }.
generals-fault-no-strength = A unit needs a “type” or a “strength”.
generals-fault-two-sides = A battle takes exactly two sides, not { $count }.
generals-fault-two-positions = Only one side can hold a position bonus.
generals-fault-whose-surprise = Name the side that springs it, under “initiative”.
generals-fault-recon-decides = With “battle: recon”, the recon contest decides the initiative. Remove one of the two.
generals-fault-cannot-fight = “{ $name }” can't fight here ({ $terrain }), and counts for nothing in battle.
generals-fault-member-twice = “{ $name }” is listed in formations twice.
generals-fault-holds-itself = The formation “{ $name }” contains itself.
generals-fault-size = The formation “{ $name }” ({ $kind }) has { $size } where the rules want { $wanted }, counting: { $of }.
generals-fault-strong-element = element of strength { $least } or more
generals-fault-mixed = The formation “{ $name }” ({ $kind }) should be of one type of craft.
generals-fault-rank = The formation “{ $name }” ({ $kind }) needs a commander of rank { $rank } or higher.
generals-fault-left-out = The formation “{ $name }” should hold all such units, but “{ $unit }” is outside it.
generals-fault-gone = “{ $name }” is already out of the game.

## Names

generals-stat-modifier = Strategy roll
generals-stat-recon_modifier = recon
generals-stat-strategy = Strategy
generals-stat-leadership = Leadership
generals-stat-intelligence = Intelligence Analysis
generals-stat-administration = Administration
generals-stat-works = fieldworks
generals-stat-strength = an element's strength
generals-stat-skill = skill
generals-strategy-attack = attack
generals-strategy-all_out_attack = all-out attack
generals-strategy-deliberate_attack = deliberate attack
generals-strategy-indirect_attack = indirect attack
generals-strategy-defence = defence
generals-strategy-all_out_defence = all-out defence
generals-strategy-deliberate_defence = deliberate defence
generals-strategy-mobile_defence = mobile defence
generals-strategy-rally = rally
generals-strategy-parley = parley
generals-strategy-fighting_retreat = fighting retreat
generals-strategy-full_retreat = full retreat
generals-strategy-raid = raid
generals-strategy-skirmish = skirmish
generals-class-infantry = infantry
generals-class-fire = fire
generals-class-artillery = artillery
generals-class-cavalry = cavalry
generals-class-air = air
generals-class-space = space
generals-class-armour = armour
generals-class-naval = naval
generals-class-command = command
generals-class-engineer = engineers
generals-quality-superb = superb equipment
generals-quality-excellent = excellent equipment
generals-quality-good = good equipment
generals-quality-basic = basic equipment
generals-quality-poor = poor equipment
generals-quality-elite = elite
generals-quality-professional = professionals
generals-quality-trained = trained
generals-quality-recruit = recruits
generals-feature-fanatic = fanatic
generals-feature-impetuous = impetuous
generals-feature-night = night fighters
generals-feature-all_weather = all-weather
generals-feature-home_terrain = home terrain
generals-feature-sealed = sealed
generals-gear-rifles = rifles
generals-gear-long_guns = long guns
generals-gear-launchers = grenade launchers
generals-gear-missiles = anti-air missiles
generals-gear-light = light armour
generals-gear-heavy = heavy armour
generals-fate-pirates = piracy
generals-fate-mercenaries = mercenary service
generals-fate-scattered = the men go home
generals-campaign-ground = ground
generals-campaign-coastal = coastal
generals-campaign-naval = naval
generals-campaign-underwater = submarine
generals-campaign-space = space
generals-terrain-plains = plains
generals-terrain-desert = desert
generals-terrain-rural = farmland
generals-terrain-arctic = arctic
generals-terrain-hills = hills
generals-terrain-urban = built-up area
generals-terrain-woodland = woodland
generals-terrain-obstacles = obstacles
generals-terrain-swamp = swamp
generals-terrain-mountain = mountains
generals-terrain-trackless = trackless country
generals-terrain-jungle = jungle
generals-terrain-inner_city = city streets
generals-terrain-coast = coast
generals-terrain-sea = open sea
generals-terrain-underwater = under water
generals-terrain-space = open space
generals-terrain-orbit = orbit
generals-terrain-asteroids = asteroid field
generals-terrain-nebula = nebula
generals-type-militia = militia
generals-type-riflemen = riflemen
generals-type-heavy_infantry = heavy infantry
generals-type-engineers = engineers
generals-type-scout_car = scout car
generals-type-apc = personnel carrier
generals-type-tank = tank
generals-type-howitzer = howitzer
generals-type-flak = anti-aircraft gun
generals-type-turret = turret
generals-type-command_post = command post
generals-type-patrol_boat = patrol boat
generals-type-warship = warship
generals-type-gunship = gunship
generals-type-interceptor = interceptor
generals-type-bomber = bomber
generals-type-fighter = fighter
generals-type-frigate = frigate
generals-type-cruiser = cruiser
generals-type-dreadnought = dreadnought
generals-type-troopship = troopship
generals-type-flagship = flagship
generals-formation-element = element
generals-formation-platoon = platoon
generals-formation-company = company
generals-formation-battalion = battalion
generals-formation-brigade = brigade
generals-formation-division = division
generals-formation-army_group = army group
generals-formation-vessel = vessel
generals-formation-flotilla = flotilla
generals-formation-fleet = fleet
generals-formation-squadron = squadron
generals-formation-wing = wing
generals-formation-air_fleet = air fleet
generals-formation-air_army = air army
generals-formation-space_squadron = space squadron
generals-formation-space_wing = space wing
generals-formation-ship = capital ship
generals-formation-space_flotilla = space flotilla
generals-formation-space_fleet = space fleet

## Options and tables

generals-rule-preset = “parent” plays as GURPS Mass Combat does, by setting upkeep, second_recon, dug_in_recon, ambush, night_rating, loss_penalty, superiority, encounter_classes, heroism, deliberate, encounter_limit, steady_rally and pursuit to their last values. An option given beside it wins.
generals-rule-quality_stacking = Whether the percentages of equipment, training, gear and features are added up, or applied one after another.
generals-rule-starting_grades = The rulebook starts a game with basic and poor equipment alone. Whether a scenario's unit with a grade or gear that its side has not unlocked is a warning or an error. refuse also binds units that the GM brings in, and a campaign's rosters. A hire is refused either way.
generals-rule-upkeep = limit: troops take up a limit, halved at a base and doubled on bad terrain. maintenance (parent game): no cap, no discount at a base, and bad terrain costs more only without a road; a daily Administration check changes upkeep by the table supply_factors.
generals-rule-upkeep_stacking = How a base, bad terrain and disbanding combine: as ×½, ×2 and ×½, or as −50%, +100% and −50%.
generals-rule-supply_check = Whether a force whose upkeep is above its limit needs an Administration check, each day and at the start of a game that has no approach. See the table shortage.
generals-rule-rogue_roll = Whether a die tells what becomes of a unit that is disbanded away from a base. See the table rogue_fates.
generals-rule-ranks = Whether a formation of the wrong size, or under too low a rank, is a warning or an error.
generals-rule-forced_march = How many times faster a forced march is.
generals-rule-terrain_bars = Whether the terrain decides who fights: in space only starships and sealed elements; at sea, no land elements; under water, only ships and sealed elements; inland, no ships.
generals-rule-recon_skill = The intelligence chiefs roll against Intelligence Analysis, or against its mean with Strategy, rounded up. With the mean there is no second contest.
generals-rule-second_recon = When the commanders' contest of Strategy follows the intelligence chiefs'; the two margins are added. undecided: after a win by less than the terrain rating, for which the rulebook has no result. always: after a tie or a surprise too. never: the chiefs decide alone (parent game).
generals-rule-dug_in_recon = A dug-in side's win in recon counts as any other, or as a tie (parent game).
generals-rule-surprise_blinds = Whether a surprised side knows only the enemy's rough numbers before round 1.
generals-rule-ambush = The recon margin for an ambush: five times the terrain rating, or the rating plus 5 (parent game).
generals-rule-night_rating = Night doubles the terrain rating, which makes surprise harder, or halves it, rounding up (parent game). Bad weather then adds 1.
generals-rule-loss_penalty = Casualties cost the Strategy roll a flat −1, or −1 for each full 5% (parent game).
generals-rule-superiority = Classes are compared by the number of elements, or by strength (parent game), where a class under 1% of the enemy's strength earns nothing.
generals-rule-superiority_ratios = Each of these ratios that a class reaches gives +1. An unopposed class reaches them all.
generals-rule-encounter_classes = In an encounter, superiority is 1 less in all classes, or only in those that need planning (parent game).
generals-rule-heroism = rulebook: a character needs 5 or less, +1 for a skill above 15 or a useful item, +1 for leading an element. parent: 5 plus risk, +1 for a skill of 15, +1 for leading fanatic or impetuous troops; the commander rolls too, at +1.
generals-rule-zealot_bonus = The +2 for leading fanatic or impetuous troops replaces the +1 for leading an element, or adds to it.
generals-rule-deliberate = free: deliberate strategies are open in any round of a pitched battle. prepared (parent game): never to a side that was surprised, and the defence only in round 1 and with a defence bonus.
generals-rule-encounter_limit = Who, in round 1 of an encounter, can neither retreat nor defend except by mobile defence: a force with vehicles, or a force on the march (parent game).
generals-rule-steady_rally = Whether a rally by a force that is not confused is a warning, or an error (parent game).
generals-rule-dug_in_defence = Whether digging in gives a defence bonus in a pitched battle too. The rulebook names it only for an encounter.
generals-rule-defences_skirmish = Whether two defences turn into skirmishes.
generals-rule-free_retreat = Whether a retreat from a defence escapes without a roll.
generals-rule-hero_risk = Whether characters choose a risk, as commanders do.
generals-rule-misfortunes = Whether commanders and characters roll for the misfortunes of war.
generals-rule-misfortune_on_equal = Whether a misfortune roll equal to its number hits.
generals-rule-pursuit = die: one die decides between pursuing and holding. check: a Leadership check earns that die. choice (parent game): on a Leadership check the victor does as he ordered, and otherwise the die decides.
generals-rule-victor_recovers = Whether the victor's final casualties are halved, rounding down to a multiple of 5; so are both sides' if both are destroyed.
generals-rule-reveal_strategies = Whether everyone sees both strategies once a round is resolved.
generals-rule-healing_days = A wound heals in this many days of a campaign; a leader who is out needs twice as long.
generals-rule-max_days = After this many days without contact, the game is a draw.
generals-rule-max_rounds = After this many rounds, the battle is a draw.
generals-rule-quality = Grades of equipment and training, with the percentages that they add to strength and limit. A side can hire a locked grade only if its “unlocked” lists it.
generals-rule-classes = Whether superiority in a class counts in the Strategy roll, in recon and in a pursuit, and whether the class needs planning.
generals-rule-features = Features, with the percentages that they add. Zealous troops help a character's heroism. Any terrain's name is a feature too: it raises strength there, and is priced by home_terrain.
generals-rule-gear = A unit takes at most one weapon and one armour. Each adds percentages, and may add classes or counters. A side can hire locked gear only if its “unlocked” lists it.
generals-rule-templates = Types of element. The strength of a support type is bracketed; counters are bracketed classes; an element of weight null can't be carried.
generals-rule-formations = What a formation is made of, how many such parts it takes, and the lowest rank that commands it.
generals-rule-terrain = The rating for recon, the defence bonus, whether the terrain is bad, and the type of campaign. Maintenance replaces the ×2 for bad terrain under “upkeep: maintenance”.
generals-rule-speeds = Miles a day. On bad terrain without a road, the slowed lose speed and the weakened lose strength. What ranges ahead sets the pace only if nothing else does.
generals-rule-conditions = Factors of strength: at_night, without the feature night, except in starships; grounded, for aircraft in bad weather without all_weather; bogged, for the weakened on bad terrain without a road; at_home, on the terrain that a feature names. Factors of speed: rough_going, for the slowed on bad terrain without a road; storm_going, in bad weather, except for starships.
generals-rule-shortage = From each ratio of upkeep to the limit upwards: the modifier to the Administration check, and what a failure adds to the Strategy roll. It lasts until the next day's upkeep, or through the battle.
generals-rule-supply_factors = What the daily Administration check multiplies upkeep by, under “upkeep: maintenance”. A roll of 17–18 is fumbled.
generals-rule-rogue_fates = What becomes of a unit that goes rogue, from each face of one die upwards. The rulebook names pirates and mercenaries; a row may hold any words of your own.
generals-rule-recon = Recon modifiers: the first four for a force on the march, the last two for one that stands.
generals-rule-relative_strength = The stronger side's bonus, from each ratio upwards. Set a row to null to remove it.
generals-rule-round_length = Minutes in a round, from each number of elements in the smaller force upwards.
generals-rule-strategies = Each strategy's modifier and effects. Superiority gives +1; other columns change each side's casualties; margin_factor multiplies a winning margin; yields_on gives the enemy 1 position. The modifier of parley is for one that is refused.
generals-rule-results = The loser's and the winner's casualties, and the shift of position, from each margin upwards. In a tie both take the loser's.
generals-rule-wounds = The misfortune number is misfortune, plus risk, plus per_5 for each 5% lost in the round. A roll that is fatal_by or more under it kills. From the next round a wounded leader adds wounded to his rolls, and a second wound puts him out. A deputy adds deputy.
generals-ruling-roll = Each commander scores his Strategy plus modifiers less 3d6, and the higher score wins the round. The modifiers are relative strength, class superiority, losses, position, the strategy, the defence bonus and deeds.
generals-ruling-strength = A force's strength leaves out bracketed strength, and does not fall during a battle. Bracketed elements do count for superiority. Counters only weaken the enemy's superiority, and an element counts once in a class.
generals-ruling-opening = A win in recon gives the initiative, and by the terrain rating, surprise. A surprised force can only rally or make a full retreat. An encounter allows no deliberate strategy.
generals-ruling-hiring = Hiring and disbanding take a day. A hire must fit under the limit as the force will take it: halved at a base, doubled on bad terrain. Troops disbanded away from a supply base go out of control.
generals-ruling-answers = An accepted parley passes the round; a refused one becomes a defence. Against a slow strategy, a side that is not slow changes to its if_slow. Two retreats escape without a roll.
generals-ruling-casualties = The table's casualties are first doubled, then raised or lowered, not below 0, and last halved, rounding down, or cancelled.
generals-ruling-position = Only a winning attack gains position, and a winning raid only lowers the enemy's. A gain first cancels the enemy's position.
generals-ruling-rally = After a round of rallying, a check at Leadership − 2 ends the confusion.
generals-ruling-checks = A check succeeds on 3d6 no higher than its target, never on 17–18. A success on 3–4 is critical.
generals-ruling-march = A force moves at the speed of its slowest element that is not carried. One that marches has left its base, for that day's hires and disbanding too.
generals-ruling-defence = The terrain's defence bonus goes to the side with the initiative in a pitched battle, and with its works to a side that is dug in. It counts in a defence, and for an ambusher, who can't defend, in round 1.
generals-ruling-ending = A side at 100% loses, even to one that is retreating. Both at 100%, or both retreating, is a draw. Each unit loses its share of the final casualties, to the nearest element.
generals-ruling-idle = Without orders a force stays where it is. In battle it plays the first legal one of rally, defence, mobile defence and attack.
generals-ruling-secrets = Skills, orders, rolls and the margin are secret until the game ends, and so are strategies other than a parley or a retreat.

# What an order may come to
generals-mark-contact = The forces meet
generals-mark-initiative = Wins the initiative
generals-mark-surprises = Surprises the enemy
generals-mark-surprised = Is caught by surprise
generals-mark-wins = Wins the round
generals-mark-loses = Loses the round
generals-mark-ground = Gains position
generals-mark-rallies = Rallies
generals-mark-leader = Has a leader wounded or killed
generals-mark-escapes = Gets away
generals-mark-destroys = Destroys the enemy
generals-mark-destroyed = Is destroyed

## The GM's own rules

generals-changed-barred = { $side }: the strategy “{ $instead_of }” is no longer open, and the force acts on its own.
generals-by-rule = { $change } for “{ $rule }”
generals-skill-check = { $who }: { $success ->
        [yes] the check succeeds
       *[no] the check fails
    }.
generals-recovered = { $side }: casualties −{ $back }%, { $total }% in all.
generals-cured = { $who } recovers from the wound.
generals-gone-destroyed = { $side }: a unit is destroyed — { $who }.
generals-gone-fled = { $side }: fled from the battle — { $who }.
generals-gone-left = { $side }: no longer in the battle — { $who }.
generals-conditions-changed = The conditions are now: { $conditions }.
generals-part-skill = skill
generals-part-rule = “{ $of }”
generals-banned-rule = { $side }: a rule of this game bars “{ $name }”.
generals-fault-cannot-move = { $side }: a rule of this game keeps the force where it is.
generals-fault-cannot-hire = { $side }: a rule of this game bars hiring.
generals-fault-cannot-pursue = { $side }: a rule of this game bars a pursuit.
generals-stat-defence_bonus = defence bonus
generals-stat-speed = speed
generals-stat-limit = limit
generals-stat-pursuit = damage in pursuit
generals-stat-position = position
generals-stat-casualties = casualty percentage
generals-stat-streak = run of one strategy
generals-stat-margin = margin
generals-stat-force = force strength
generals-stat-distance = distance to the enemy
generals-stat-upkeep = upkeep
generals-stat-elements = number of elements
generals-stat-heroism = heroism
generals-stat-misfortune = misfortune number
generals-stat-risk = risk
generals-when-day_start = at the start of each day of the approach
generals-when-day_end = at the end of each day of the approach
generals-when-contact = once the forces have met
generals-when-moves = when { $who } marches
generals-when-plays = when { $who } plays a strategy
generals-when-deed = when { $who } does a deed
generals-when-wins = when { $who } wins a round
generals-when-loses = when { $who } loses a round
generals-when-ties = when { $who } ties a round
generals-when-written_off = when { $who } is written off among the casualties
generals-when-wounded = when { $who } is wounded
generals-when-rallies = when { $who } rallies
generals-kind-attack = attack
generals-kind-defence = defence
generals-kind-retreat = retreat
generals-kind-raid = raid
generals-kind-skirmish = skirmish
generals-ban-attack = attack
generals-ban-defend = defend
generals-ban-retreat = retreat
generals-ban-raid = raid
generals-ban-skirmish = skirmish
generals-ban-parley = parley
generals-ban-pursue = pursue
generals-ban-move = march
generals-ban-hire = hire troops
generals-power-fearless = is never thrown into confusion
generals-do-confuse = is thrown into confusion
generals-do-rally = is confused no longer
generals-do-wound = takes a wound
generals-do-cure = recovers from a wound
generals-do-cannot_play = can't play { $value }
generals-do-terrain = the terrain changes to { $value }
generals-do-conditions = { $value }
generals-comes-night = night falls
generals-comes-day = day breaks
generals-comes-bad_weather = the weather turns bad
generals-comes-clear = the weather clears
generals-if-night =
    { $not ->
        [yes] it is daytime
       *[no] it is night
    }
generals-if-bad_weather =
    { $not ->
        [yes] the weather is clear
       *[no] the weather is bad
    }
generals-if-road =
    { $not ->
        [yes] there is no road
       *[no] there is a road
    }
generals-if-encounter =
    { $not ->
        [yes] the battle is not an encounter
       *[no] the battle is an encounter
    }
generals-if-in =
    { $not ->
        [yes] the terrain is not { $value }
       *[no] the terrain is { $value }
    }
generals-if-day =
    { $not ->
        [yes] the day of the approach is not { $value }
       *[no] the day of the approach is { $value }
    }
generals-if-plays =
    { $not ->
        [yes] does not play { $value }
       *[no] plays { $value }
    }
generals-if-plays_kind =
    { $not ->
        [yes] plays no strategy of the kind { $value }
       *[no] plays a strategy of the kind { $value }
    }
generals-if-played =
    { $not ->
        [yes] did not play { $value } in the last round
       *[no] played { $value } in the last round
    }
generals-if-superiority =
    { $not ->
        [yes] has no superiority in { $value }
       *[no] has superiority in { $value }
    }
generals-if-posture =
    { $not ->
        [yes] is not { $value }
       *[no] is { $value }
    }
generals-if-initiative =
    { $not ->
        [yes] lacks the initiative
       *[no] has the initiative
    }
generals-if-surprised =
    { $not ->
        [yes] was not taken by surprise
       *[no] was taken by surprise
    }
generals-if-confused =
    { $not ->
        [yes] is not confused
       *[no] is confused
    }
generals-if-at_base =
    { $not ->
        [yes] is away from a supply base
       *[no] is at a supply base
    }
generals-if-wounded =
    { $not ->
        [yes] is not wounded
       *[no] is wounded
    }
