realm-title = The strategic map

## The story

realm-section-musters = Musters
realm-section-marches = Marches
realm-section-battle = Battle: { $at }
realm-section-holdings = Sieges and spoils
realm-section-card = Battle card: { $at }
realm-section-secrets = Secret: the orders given
realm-gift = { $side } → { $to }: a gift of { $gold } gold.
realm-ordered = { $army }: { $order }. Gold spent: { $gold }.
realm-ordered-free = { $army }: { $order }.
realm-lapsed-order = { $army }: the order comes to nothing — { $why }.
realm-lapsed-retreat = { $army }: no retreat is prepared — { $why }.
realm-lapse-absent = the commander is away from headquarters
realm-lapse-wounded = the commander is heavily wounded
realm-lapse-dead = the commander is dead
realm-lapse-no_gold = there is no gold for it
realm-lapse-impossible = it is no longer possible
realm-lapse-no_room = the house can't raise these troops as well
realm-lapse-no_commander = the house has no free commander
realm-lapse-target_gone = the target was not found
realm-treaty-war = War is declared: { $sides }.
realm-treaty-betrayal = A stab in the back! { $first } → { $last }: the alliance is broken, and war begins.
realm-treaty-peace = Peace is made: { $sides }.
realm-treaty-alliance = An alliance is sealed: { $sides }.
realm-treaty-leave = Leaving the alliance: { $sides }.
realm-result-entered = { $at }: the result is entered. Victory: { $winner }.
realm-result-auto = { $at }: strength will decide the battle.
realm-result-withdrawn = { $at }: the result is withdrawn.
realm-disbanded = { $army }: the army is disbanded.
realm-orphaned = { $army }: no successor has taken command, and the army goes home.
realm-raised-muster = { $at }: a muster. { $army }, strength { $strength }.
realm-raised-levy = { $at }: a levy raises a new army. { $army }, strength { $strength }.
realm-raised-reinforcement = { $at }: a levy. { $army }, strength +{ $gained }, now { $strength }.
realm-levy-cost = population { $population }, wealth { $wealth }
realm-head-on = Marching at each other: { $advancing } and { $halted }. They meet at { $at }.
realm-head-on-slower = the stronger side is the slower: { $slow } against { $quick }
realm-head-on-tie = { $strength } each; the lot shows { $face }
realm-marched = { $army }: { $start } → { $end }.
realm-sheltered = { $army }: the army shuts itself in the castle ({ $at }).
realm-driven-inside = { $army }: the army falls back into the castle.
realm-routed = { $army }: with no commander, the army loses without a fight.
realm-host = { $sides }: total strength { $total }.
realm-bonus-attack = attack
realm-bonus-backstab = stab in the back
realm-bonus-defence = defence
realm-bonus-modifier = GM's modifier
realm-won = Victory: { $sides }.
realm-decided-strength = by strength
realm-decided-dice = by strength and dice
realm-decided-gm = the result entered by the GM
realm-decided-holder = a tie goes to those who held the ground
realm-decided-lot = a tie; the lot shows { $face }
realm-weakened = { $army }: strength { $old } → { $new }.
realm-loss-beaten = the beaten lose half
realm-loss-defeat = the price of defeat
realm-loss-prepared = the retreat was prepared
realm-loss-unprepared = no retreat was prepared
realm-loss-won = the price of victory
realm-loss-by-rules = losses: { $terms }
realm-loss-gm = losses entered by the GM
realm-retreated = { $army }: retreat → { $to }.
realm-destroyed-losses = { $army }: the army is destroyed.
realm-destroyed-cut_off = { $army }: with nowhere to retreat, the army is destroyed.
realm-destroyed-clash = { $army }: the army runs into a retreating enemy, and is destroyed.
realm-destroyed-castle = { $army }: the garrison falls with the castle.
realm-destroyed-no_retreat = { $army }: the army can't retreat, and is destroyed.
realm-destroyed-rule = { $army }: the army is destroyed.
realm-besieged = { $at }: under siege, turn { $turns } of { $of }. Besiegers: { $by }.
realm-siege-lifted = { $at }: the siege is lifted.
realm-castle-fell = { $at }: the castle falls, and passes from { $loser } to { $side }.
realm-captured = { $at }: the province passes from { $loser } to { $side }.
realm-ended-last_turn = The last turn is played. The richest house wins.
realm-ended-united = One camp holds all the land. The richest house wins.

## Battle cards

realm-captain = Captain
realm-card-army = { $name } — hits: { $hits }. Army's losses: ____
realm-card-winner = Winner: ____________________
realm-card-fallen = Wounded: ______________ Killed: ______________

## Characters

realm-fate-absent = { $character }: away from headquarters this turn.
realm-fate-wounded = { $character }: heavily wounded.
realm-fate-dead = { $character } is dead.
realm-fate-healed = { $character }: healed.
realm-fate-knighted = { $character } is knighted.
realm-fate-dishonoured = { $character }: a killing at a tournament is murder. Dishonoured, and out of the lists.
realm-fate-murderer = { $character }: a killing at a tournament is murder. Dishonoured.
realm-appointed = { $army }: { $character } takes command.
realm-struck =
    { $by } → { $character }: { $lost ->
        [0] the blow does not count
       *[other] hits lost: { $lost }, left: { $left }
    }.
realm-deed-duel = A duel: { $by } — { $victim }. The winner is { $by }.
realm-deed-finish = { $by } → { $victim }: a finishing blow.
realm-deed-poison = { $by } → { $victim }: poison.
realm-deed-stealth = { $by } → { $victim }: a killing by stealth.
realm-drawn = Tournament “{ $tournament }”, the pairs: { $pairs }.
realm-bye = a bye: { $bye }
realm-bout-fought = Tournament “{ $tournament }”: { $winner } — { $loser }. The winner is { $winner }.
realm-bout-walkover = Tournament “{ $tournament }”: { $loser } can't fight, so { $winner } goes through.
realm-bout-void = Tournament “{ $tournament }”: neither { $winner } nor { $loser } can fight.
realm-champion = Tournament “{ $tournament }”: the champion is { $champion }!
realm-no-champion = Tournament “{ $tournament }” ends with no champion.

## Where things stand

realm-coming = Next is turn { $turn } of { $last }.
realm-clock = Orders close at { $closes }; the turn ends at { $ends }.
realm-moment = { $time } ({ $year }-{ $month }-{ $day })
realm-results-owed = Results of battles are owed: { $places }.
realm-table-armies = Armies
realm-table-houses = Houses
realm-table-provinces = Provinces
realm-table-characters = Characters
realm-column-army = Army
realm-column-at = Where
realm-column-strength = Strength
realm-column-commander = Commander
realm-column-notes = Notes
realm-column-house = House
realm-column-rank = Rank
realm-column-provinces = Provinces
realm-column-wealth = Wealth
realm-column-gold = Gold
realm-column-spent = Spent
realm-column-province = Province
realm-column-owner = Owner
realm-column-population = Population
realm-column-character = Character
realm-rank-lord = lord
realm-rank-great_lord = great lord
realm-rank-king = king
realm-vassal = liege: { $name }
realm-note-inside = inside the castle
realm-note-besieging = besieging
realm-note-modifier = { $by } in battle
realm-note-leaderless = leaderless
realm-note-siege = siege { $turns }/{ $of }
realm-note-wounded = heavily wounded
realm-note-dead = dead
realm-note-hits = hits { $hits }/{ $of }
realm-note-absent = away from headquarters
realm-note-dishonoured = dishonoured
realm-alliances = Alliances: { $list }.
realm-wars = Wars, which draw in allies: { $list }.
realm-bouts-left = Tournament “{ $tournament }”, still to fight: { $pairs }.
realm-terrain-plain = plain
realm-terrain-forest = forest
realm-terrain-hills = hills
realm-terrain-mountains = mountains
realm-terrain-swamp = swamp
realm-terrain-desert = desert
realm-stat-strength = strength
realm-stat-gold = gold
realm-stat-troops = troops
realm-stat-attack_bonus = attack bonus
realm-stat-defend_bonus = defence bonus
realm-stat-speed = speed
realm-stat-order_cost = cost of an order
realm-stat-income = income
realm-stat-army_limit = limit of armies
realm-stat-wealth = wealth
realm-stat-population = population
realm-stat-siege_turns = endurance under siege
realm-stat-siege_so_far = length of the siege
realm-stat-hp = health
realm-stat-max_hp = full health

## The map

realm-legend-population = population
realm-legend-wealth = wealth
realm-legend-army = army and its strength
realm-legend-castle = castle
realm-legend-siege = siege, besiegers
realm-legend-battle = battle
realm-legend-pending = battle under way
realm-legend-march = march
realm-legend-retreat = retreat
realm-legend-mountains = no way across
realm-legend-route = crossing: these are neighbours

## Orders

realm-gold = { $gold } gold
realm-order-move = move → { $name }
realm-order-attack = attack → { $name }
realm-order-defend = defend
realm-order-besiege = besiege → { $name }
realm-order-disband = disband
realm-order-levy = levy
realm-order-muster = muster, strength { $name }
realm-order-sally = come out and give battle
realm-order-commander = commander: { $name }
realm-order-retreat = if beaten, retreat → { $name }
realm-order-give = { $gold } gold → { $name }
realm-order-new = a new army ({ $order })
realm-choice-hold = stand
realm-choice-move = move
realm-choice-attack = attack
realm-choice-defend = defend
realm-choice-besiege = besiege
realm-choice-disband = disband
realm-choice-levy = levy
realm-choice-muster = first muster
realm-ask-order = What does the army do?
realm-ask-move = Where to?
realm-ask-attack = Which army?
realm-ask-besiege = Which castle?
realm-ask-defend = Defend for this turn?
realm-ask-disband = Disband the army for good?
realm-ask-levy = Levy? It halves the home's population and wealth for good.
realm-ask-sally = Come out and give battle if the enemy is at the gates?
realm-ask-retreat = Prepare a retreat: where to?
realm-ask-new = Raise a new army?
realm-ask-muster = Of what strength? Each point costs 1 gold.
realm-ask-commander = Who commands it?
realm-ask-successor = The commander is dead. Who succeeds him? Without a successor the army will go home.
realm-ask-give = Gold for an ally: { $name }

## Faults

realm-fault-no-province = There is no province “{ $name }”.
realm-fault-no-region = There is no region “{ $name }”.
realm-fault-no-house = There is no house “{ $name }”.
realm-fault-no-army = There is no army “{ $name }” on the map.
realm-fault-no-character = There is no character “{ $name }”.
realm-fault-no-tournament = There is no tournament “{ $name }”.
realm-zone = Time zone: { $zone }.
realm-fault-zone = “{ $value }” is not a time zone. Write it like Europe/Moscow or UTC+3.
realm-fault-time = “{ $value }” is not a date and time. Write it like 2027-06-12 15:00.
realm-fault-time-order = The turn that ends at { $later } would close its orders before it began, at { $earlier }. List the times from first to last.
realm-fault-close-early = Orders would close before the turn began: close_minutes must be less than turn_minutes.
realm-fault-clock-form = Give the clock either “start”, when turn 1 begins, or “ends”, the time at which each turn ends.
realm-fault-own-neighbour = The province { $name } can't border itself.
realm-fault-own-liege = The house { $name } can't be its own liege.
realm-fault-same-pos = The provinces { $other } and { $name } have the same pos.
realm-fault-off-picture = The province { $name } needs a pos on the picture, in pixels, within { $size }.
realm-fault-shared-home = The province { $name } is the home of several houses ({ $sides }). Give it an owner.
realm-fault-seat-army = A seat commands armies, and { $name } is not one. Name the army.
realm-fault-two-alliances = The house { $name } is in two alliances, and may be in only one.
realm-fault-two-houses = Name two different houses.
realm-fault-allies-at-war = The houses { $first } and { $second } are allies, and can't be at war.
realm-fault-no-war = The houses { $first } and { $second } are not at war.
realm-fault-no-alliance = The house { $name } is in no alliance.
realm-fault-too-many-armies =
    By its rank the house { $side } may have at most { $limit } { $limit ->
        [one] army
       *[other] armies
    }.
realm-fault-muster-people = The house { $side } musters a strength of { $total }, but its home's population is { $limit }.
realm-fault-muster-wealth = { $sides }: a muster of strength { $total } is more than a wealth of { $limit } pays for. Allies pool their wealth.
realm-fault-commander-foreign = { $name } is not of the house { $side }, and can't command its army.
realm-fault-commander-through-gm = { $name } is not of the house { $side }. Only the GM can give a command to another house's character.
realm-fault-commander-busy = { $name } already commands the army { $army }.
realm-fault-no-commander = The house { $side } has no free commander for the army { $name }. Each army needs a combatant of its own, who is fit to lead and at headquarters.
realm-fault-needs-commander = The army { $name } can't be left with no commander, since the house { $side } lists its characters. Name one.
realm-fault-not-combatant = { $name } is a non-combatant.
realm-fault-is-combatant = { $name } is a combatant: only non-combatants may poison or kill by stealth.
realm-fault-dead = { $name } is dead.
realm-fault-wounded = { $name } is heavily wounded.
realm-fault-not-wounded = { $name } is not heavily wounded, and can't be finished off.
realm-fault-named-twice = { $name } is named twice.
realm-fault-not-in-duel = { $name } is not one of the two duellists.
realm-fault-not-approved = { $name } is not a knight, and needs the steward's leave: see “approved”.
realm-fault-no-bout = { $name } has no bout left in this round of “{ $tournament }”.
realm-fault-walkover = { $name } can't fight, so there is no bout in which to kill.
realm-fault-bare-order = “{ $name }” is not an order on its own. An order with a target is written like {"{"}move: PROVINCE{"}"}.
realm-fault-two-orders = An army takes one main order a turn, and here are several: { $names }.
realm-fault-house-key = “{ $name }” is the house's order, not an army's: write it beside the armies.
realm-fault-army-key = { $side } is the house, which takes only “give” and “new”. Give this order to an army.
realm-fault-not-ally = Gold can be given only to an ally, and { $name } is no ally of { $side }.
realm-fault-gift-large = The house { $side } gives { $total } gold, but has { $gold }.
realm-fault-not-yours = The army { $name } belongs to the house { $side }. Only its own commander gives it orders.
realm-fault-army-gone = The army { $name } is no more. A new one takes a new id, such as { $fresh }.
realm-fault-new-id = There is no army “{ $name }”. A new army's id is its house's and a free number, such as { $fresh }.
realm-fault-new-needs-raising = A new army needs “levy: true” or “muster: STRENGTH”.
realm-fault-one-levy = The house { $side } may levy once a turn, and not in the turn of its muster.
realm-fault-mustered = The first muster of the house { $side } is past. It can only levy now.
realm-fault-home-lost = The house { $side } does not own its home, { $home }, and can raise no troops.
realm-fault-no-people = The house { $side } can't levy: the population of { $home } is under 2.
realm-fault-levies-people = The house { $side } can't levy again: this turn's other levies leave { $home } a population under 2.
realm-fault-besieged = { $name }: the castle of { $at } is under siege, which forbids this order. The garrison may sally, or attack on the spot.
realm-fault-has-commander = The army { $name } has a commander. An order can name only the successor of a dead one; any other change goes through the GM.
realm-fault-away-from-home = The army { $name } can be reinforced only at home, in { $home }.
realm-fault-already-there = The army { $name } is in { $at } already.
realm-fault-too-far = The army { $name } is in { $at }, which does not border { $goal }. Its neighbours: { $near }.
realm-fault-out-of-reach = The army { $name } stands in { $at }, and can't reach { $goal } in one turn. It can reach: { $near }.
realm-fault-impassable = The army { $name } can't enter { $goal }: the province is impassable.
realm-fault-banned = { $name } can't { $order } now: one of the GM's rules forbids it.
realm-fault-use-gold = “{ $name }” costs { $fee } gold, and the other abilities leave { $gold }.
realm-fault-immune = { $name } is immune to poison.
realm-fault-no-castle = The army { $name } can't besiege { $goal }: no other house has a castle there.
realm-fault-own-army = The army { $name } can't attack { $target }, which is of the same house.
realm-fault-besieger-attacks = The army { $name } is besieging a castle, and can't attack. It may defend or leave.
realm-fault-result-form = A battle takes exactly one of “winner: HOUSE”, “auto: true” and “cancel: true”.
realm-fault-no-battle = A result is entered for { $at }, but there is no such battle this turn.
realm-fault-losses = { $name } can't lose { $loss }: it has no more than { $limit } to lose.
realm-fault-losses-twice = The losses of { $name } are given twice.
realm-fault-not-in-battle = { $name } is not in the battle at { $at }. Those who are: { $names }.
realm-fault-not-owed = No result of a battle at { $at } is needed now. Awaited: { $names }. To mend an entry, take it back first.
realm-fault-no-result = No result is entered for { $at }.
realm-fault-paused = The turn is waiting for its battles, and takes only their results, with “wounded” and “killed”. Make this change after the turn, or stop the turn with “undo”.
realm-hint-cancel = To withdraw the result, enter {"{"}battle: { $at }, cancel: true{"}"}.
realm-warn-region =
    The region “{ $name }” has { $size } { $size ->
        [one] province
       *[other] provinces
    }; a great house's usually has 4 to 6.
realm-warn-cut-off = The province { $name } borders no other.
realm-warn-captain = The house { $side } has no free commander for the army { $name }, though the rulebook demands one. A nameless captain leads it: add a combatant to the house.
realm-warn-leaderless = As things stand, the army { $name } will not obey: { $why }.
realm-warn-war = This order declares war on the house { $name }.
realm-warn-betrayal = The house { $name } is an ally: this order leaves the alliance and declares war.
realm-warn-retreat-far = The province { $name } does not border the place where the army may fight. The losses will still be smaller.
realm-warn-sally = The army { $name } is in no friendly castle, so “sally” does nothing.
realm-warn-sally-leaving = The army { $name } is leaving its castle, so a sally does nothing.
realm-warn-retreat-disbanded = The army { $name } is being disbanded, so the gold for its retreat is wasted.
realm-warn-gold = { $name }: this costs { $fee } gold, and { $gold } is left. It will lapse unless an ally sends more.

## The list of rules

realm-rule-battle = What decides a battle for which the GM has entered no result: the greater strength; strength and 1d6 a camp; or nothing, so that the turn waits for a live fight.
realm-rule-order_cost = The gold that an order costs. A prepared retreat is an order of its own.
realm-rule-upkeep = Whether armies are paid for once, when mustered, or their strength comes off the house's gold every turn.
realm-rule-muster_limits = Whether the first muster is limited by the home's population and the camp's wealth.
realm-rule-levy_rounding = A levy halves population (up) and wealth (down). Is it what remains that is rounded so, or the loss?
realm-rule-late_muster = Whether a house that has never had an army may hold its first muster after turn 1.
realm-rule-one_levy = Whether a house may levy only once a turn, and not in the turn of its muster. If not, each levy draws on the population that the one before has left.
realm-rule-attack_bonus = For attacking an army that has no order to attack back.
realm-rule-defend_bonus = For an order to defend, in that turn only.
realm-rule-backstab_bonus = Added to the attack bonus when the target was an ally.
realm-rule-missed_attack = If the target of an attack leaves, the attacker still marches in, or stays where it is.
realm-rule-loss_rounding = How the share that a beaten army loses is rounded.
realm-rule-beaten_loss = The percentage of its strength that a beaten army loses with no prepared retreat. A leaderless army always loses half.
realm-rule-prepared_loss = What a beaten army loses if it had prepared a retreat.
realm-rule-winner_loss = What each army loses that fought and was not beaten.
realm-rule-unprepared = What becomes of a beaten army with no prepared retreat. Garrisons and leaderless armies always fall back.
realm-rule-retreat_clash = Enemies that retreat into one province share it, or are all destroyed.
realm-rule-retreat_past_enemy = Whether a beaten army may retreat to the province that the enemy came from.
realm-rule-siege_turns = The turns of siege after which a castle falls.
realm-rule-starve_out = Whether a castle falls even if its garrison never comes out. If not, it must be empty or its garrison just beaten.
realm-rule-leave_siege = Whether a besieged garrison may march away without a battle.
realm-rule-fallen_garrison = Whether the garrison of a fallen castle is destroyed, or retreats if it has a way out.
realm-rule-conquest = Whether an enemy army takes an undefended province that has no castle.
realm-rule-early_victory = Whether the game ends as soon as a capture leaves one camp all the land.
realm-rule-captains = Whether an army that names no commander gets a nameless captain, who is always present, even in a house that lists its characters.
realm-rule-own_commanders = Whether an army may be led only by a character of its own house. If not, the GM may appoint any combatant.
realm-rule-wounded_commanders = Whether a heavily wounded commander still leads his army. If not, he counts as absent.
realm-rule-succession_turns = The turns that an army waits for a successor to its dead commander before it goes home.
realm-rule-hits = A combatant's hits, unless the scenario gives others.
realm-rule-poison = What poison does to its victim.
realm-rule-killer_drops_out = Whether one who kills at a tournament is out of it, besides being dishonoured.
realm-rule-bots = Whether a bot only fights its house's wars, or, when it has none, also falls on its weakest neighbour.
realm-rule-army_limits = The most armies that a house may have, by its rank.
realm-rule-terrain = The kinds of province. They do nothing until you give them abilities, which every army that stands there holds.
realm-ruling-gold = Each turn a house has as much gold as its provinces have wealth. Allies may give each other gold; what is unspent is lost.
realm-ruling-muster = The first muster costs 1 wealth a point of strength, and can't exceed the home's population.
realm-ruling-levy = A levy at home gives a strength of the population less 1, and halves population and wealth for good. There is none under siege.
realm-ruling-commanders = Each army has a commander of its own, who is a combatant. If he dies and no successor is named, the army goes home.
realm-ruling-command = A commander gives his army's orders himself. His liege can neither give nor see them.
realm-ruling-absence = An army without its commander obeys no orders. Met by an enemy, it loses unfought, sheds half its strength and retreats.
realm-ruling-head_on = Enemies marching at each other meet in the stronger one's province, and it does not advance even if it wins.
realm-ruling-characters = Only combatants fight, and only non-combatants poison or kill by stealth. No hits left means a heavy wound; a non-combatant falls to one hit.
realm-ruling-phases = A turn goes: successors, gifts and payment, treachery, disbanding and levies, marches, battles, losses, retreats, sieges, conquest. In each phase all act at once.
realm-ruling-orders = An army takes one main order a turn, and may add a prepared retreat and a sally to it.
realm-ruling-unnamed = An army that names no commander gets the first free combatant of its house, by id. A house that lists no characters has nameless captains.
realm-ruling-camps = A house is in at most one alliance, and a war draws in the allies of both parties. Houses at peace share provinces freely.
realm-ruling-treachery = An attack or a siege declares war. Whoever turns on an ally leaves the alliance, and keeps only the wars that name him.
realm-ruling-marches = Apart from head-on meetings, every march succeeds. An attack goes to where its target began the turn, and never pursues.
realm-ruling-battles = Allies add up their strengths and bonuses. The winning camp beats all its enemies there. A tie goes to those who held the ground, then to a lot.
realm-ruling-cards = In a live battle a commander has as many hits as his army has strength, with its bonuses.
realm-ruling-retreats = A beaten army can't retreat to where the enemy stands. It prefers its prepared retreat, the way it came, its own land, then its allies'.
realm-ruling-sieges = Only a siege takes a castle. The garrison shelters unless ordered out; the strongest besieger's house gets the castle.
realm-ruling-tournaments = A tournament is a knockout, paired in the order of its list. An odd last entrant has a bye.
realm-ruling-victory = The game ends after its last turn. The richest house wins.

## What may come of an order

realm-mark-won = Wins a battle
realm-mark-beaten = Is beaten
realm-mark-destroyed = Destroys an enemy army
realm-mark-lost = Is itself destroyed
realm-mark-besieges = Keeps up a siege
realm-mark-captured = Takes the province
realm-mark-missed = Finds its target gone
realm-mark-lapsed = The order lapses

# Titles of the GM's entries
realm-entry-battle = The result of a battle
realm-entry-absent = A character is away
realm-entry-dead = A character has died
realm-entry-heal = Heal a character
realm-entry-knight = Knight a character
realm-entry-appoint = Appoint a commander
realm-entry-hit = A character is hit
realm-entry-finish = A wounded character is finished off
realm-entry-poison = A poisoning
realm-entry-stealth = A killing by stealth
realm-entry-duel = The result of a duel
realm-entry-tournament = Hold a tournament
realm-entry-bout = The result of a tournament's bout
realm-entry-war = Declare a war
realm-entry-peace = Make peace
realm-entry-ally = Make an alliance
realm-entry-leave = Leave an alliance

## The GM's own rules: what they did

realm-castle-built = { $at }: a castle is built.
realm-castle-razed = { $at }: the castle is razed.
realm-terrain-changed = { $at }: the terrain is now “{ $terrain }”.
realm-revolted = { $at }: the province is lost to { $loser }, and has no owner.
realm-freed = { $side }: the house is no longer a vassal of { $liege }.
realm-sworn = { $side }: the house swears fealty to { $liege }.
realm-fled = { $army }: retreat, { $start } → { $end }.
realm-restored = { $army }: strength { $old } → { $new }.
realm-hits-changed = { $character }: hits { $old } → { $new }.
realm-sent-away = { $who } leaves the game.
realm-arrived = { $who } joins the house { $side } ({ $place }).

## The GM's own rules: their words

realm-piece-army =
    { $form ->
        [any] any army
        [single] an army
        [nearest] the nearest army
        [random] a random army
       *[each] each army
    }
realm-piece-side =
    { $form ->
        [any] any house
        [single] a house
        [nearest] the nearest house
        [random] a random house
       *[each] each house
    }
realm-piece-province =
    { $form ->
        [any] any province
        [single] a province
        [nearest] the nearest province
        [random] a random province
       *[each] each province
    }
realm-role-own_side = the holder's house
realm-role-that_side = that one's house
realm-role-other = the other party
realm-for-good = for the rest of the game
realm-limit-uses =
    { $uses ->
        [1] once a game
        [2] twice a game
       *[other] { $uses } times a game
    }
realm-distance =
    { $distance ->
        [0] the same province
        [one] { $distance } march
       *[other] { $distance } marches
    }
realm-when-battle_start = as the game begins
realm-when-arrives = when { $who } takes the field
realm-when-levies = when { $who } levies troops
realm-when-disbands = when { $who } disbands
realm-when-declares_war = when { $who } declares war
realm-when-betrays = when { $who } betrays an ally
realm-when-fights = when { $who } goes into battle
realm-when-wins = when { $who } wins a battle
realm-when-loses = when { $who } loses a battle
realm-when-flees = when { $who } retreats
realm-when-besieges = when { $who } ends a turn of siege
realm-when-captures = when { $who } takes a province
realm-when-falls = when { $who } falls to an enemy
realm-when-loses_province = when { $who } loses a province
realm-when-loses_home = when { $who } loses its home
realm-did-captures = taken a province
realm-did-arrives = taken the field
realm-if-some =
    { $not ->
        [yes] the realm lacks { $value }
       *[no] there is { $value }
    }
realm-if-at =
    { $not ->
        [yes] is not in { $value }
       *[no] is in { $value }
    }
realm-if-region =
    { $not ->
        [yes] is not in the region { $value }
       *[no] is in the region { $value }
    }
realm-if-castle =
    { $not ->
        [yes] has no castle
       *[no] has a castle
    }
realm-if-at_home =
    { $not ->
        [yes] is not in its house's home
       *[no] is in its house's home
    }
realm-if-on_own_land =
    { $not ->
        [yes] is not on its camp's land
       *[no] is on its camp's land
    }
realm-if-on_enemy_land =
    { $not ->
        [yes] is not on enemy land
       *[no] is on enemy land
    }
realm-if-besieged =
    { $not ->
        [yes] is not under siege
       *[no] is under siege
    }
realm-if-besieging =
    { $not ->
        [yes] is not besieging a castle
       *[no] is besieging a castle
    }
realm-if-inside =
    { $not ->
        [yes] is not inside a castle
       *[no] is inside a castle
    }
realm-if-leaderless =
    { $not ->
        [yes] is not leaderless
       *[no] is leaderless
    }
realm-if-knight =
    { $not ->
        [yes] is not a knight
       *[no] is a knight
    }
realm-if-combatant =
    { $not ->
        [yes] is a non-combatant
       *[no] is a combatant
    }
realm-if-dishonoured =
    { $not ->
        [yes] is not dishonoured
       *[no] is dishonoured
    }
realm-if-ours =
    { $not ->
        [yes] does not belong to the holder's house
       *[no] belongs to the holder's house
    }
realm-if-at_war =
    { $not ->
        [yes] is not at war
       *[no] is at war
    }
realm-if-liege =
    { $not ->
        [yes] is no vassal of { $value }
       *[no] is a vassal of { $value }
    }
realm-if-commander =
    { $not ->
        [yes] is not led by { $value }
       *[no] is led by { $value }
    }
realm-if-holds =
    { $not ->
        [yes] does not hold { $value }
       *[no] holds { $value }
    }
realm-if-order =
    { $not ->
        [yes] has no order to { $value }
       *[no] has the order to { $value }
    }
realm-do-leave = leaves the game
realm-do-take_out = { $value } leaves the game
realm-do-result =
    { $value ->
        [draw] the game ends in a draw
       *[other] the house “{ $value }” wins the game
    }
realm-do-build_castle = gets a castle
realm-do-raze_castle = loses its castle
realm-do-revolt = throws off its owner
realm-do-go_free = is freed from its liege
realm-do-swear_to = swears fealty to { $value }
realm-do-leave_alliance = leaves its alliance
realm-do-war = declares war on { $value }
realm-do-peace = makes peace with { $value }
realm-do-ally = allies with { $value }
realm-power-impassable = can't be entered
realm-power-impregnable = can't be captured
realm-tag-in_battle = losses in battle
realm-tag-in_person = a blow in single combat
realm-ban-move = march
realm-ban-attack = attack
realm-ban-besiege = besiege
realm-ban-defend = defend
realm-ban-disband = disband
realm-ban-retreat = retreat
realm-ban-sally = sally
realm-ban-levy = levy
realm-ban-muster = muster
realm-ban-give = give gold
realm-entered-winner = { $at }: { $winner } won
realm-entered-auto = { $at }: left to the dice
realm-success = the chance to win the battle
