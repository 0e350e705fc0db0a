clash-title = A clash of armies

## How the armies meet

clash-plain = { $side }: { $text }.
clash-scouted = { $side } — scouts' report. { $report }
clash-scouts-nothing = The enemy has not been found.
clash-scouts-found =
    The enemy has { $size }{ $divisions ->
        [0] {""}
        [one] {" "}in one division
       *[other] {" "}in { $divisions } divisions
    }.
clash-scouts-troops = His units and their troops are known.
clash-scouts-men = His units, their troops and their numbers are known.
clash-size-from = { $least } men or more
clash-size-between =
    { $least ->
        [0] up to { $most } men
       *[other] { $least } to { $most } men
    }
clash-met = The situation: { $situation }.
clash-situation-none = no battle
clash-situation-pitched = a pitched battle
clash-situation-assault = an assault on the walls
clash-situation-rearguard_action = a rearguard action
clash-situation-meeting = a meeting engagement
clash-situation-skirmish = a skirmish
clash-situation-ambush = an ambush
clash-situation-envelopment = an envelopment
clash-situation-deep_envelopment = an encirclement
clash-situation-rearguard_envelopment = an attack from behind
clash-plight-surprised = taken by surprise
clash-plight-enveloped = both flanks are turned
clash-plight-trapped = there is no way back
clash-plight-vanguard = only the vanguard fights
clash-plight-rearguard = only the rearguard fights
clash-stance-offensive = offensive stance
clash-stance-defensive = defensive stance
clash-stance-evasive = evasive stance

## A round

clash-section-array = Deployment
clash-section-fight = The fighting
clash-section-morale = Morale
clash-section-end = The end of the battle
clash-episode = An episode. { $side }: { $effects }.
clash-episode-hits =
    the army suffers { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
clash-episode-nothing = no effect
clash-gain-attack = attack { $by }
clash-gain-morale = morale { $by }
clash-leader-out = { $leader } is out of the battle.
clash-leader-active = { $leader } is back in the battle.
clash-committed = { $side } — committed: { $units }.
clash-reserve = in reserve: { $units }
clash-check-passed = { $leader }, { $skill } check: success; { $gains } for this round.
clash-check-failed = { $leader }, { $skill } check: failure.
clash-needed = { $pool }; { $need } needed
clash-attacked = { $side } — attack: { $harm }.
clash-harm =
    { $hits ->
        [0] no hits
        [one] { $hits } hit
       *[other] { $hits } hits
    }
clash-rating = BR { $br }
clash-attack-dice = { $dice }d20 at { $need }+: { $faces }
clash-attack-terms = usually { $usual }+; modifiers: { $terms }
clash-silent-surprised = { $side } — no attack: the army is taken by surprise.
clash-silent-nobody = { $side } — no attack: no committed unit is left.
clash-lost-attack =
    { $side } — { $count ->
        [1] unit
       *[other] units
    } destroyed: { $destroyed }.
clash-lost-episode =
    { $side } — { $count ->
        [1] unit
       *[other] units
    } destroyed in the episode: { $destroyed }.
clash-held-attack = { $side } — no unit is lost.
clash-held-episode = { $side } — no unit is lost in the episode.
clash-pending = hits carried over: { $pending }
clash-morale-due =
    { $side } — a morale check, with { $lost } { $lost ->
        [one] unit
       *[other] units
    } lost.
clash-break-point = the break point is { $limit }
clash-verdict-routed = { $unit }: routed, and off the field.
clash-verdict-retreating = { $unit }: retreating, and out of the next round.
clash-verdict-wavering = { $unit }: wavering, and weaker in the next round.
clash-verdict-steady = { $unit }: steady.
clash-verdict-inspired = { $unit }: inspired, and stronger in the next round.
clash-secret-terms = { $dice }; the modifiers are secret

clash-term-recon = scouts
clash-term-riders = cavalry
clash-term-size = enemy's size
clash-term-side = army
clash-term-episode = episode
clash-term-enemy_surprised = surprise
clash-term-enemy_walls = walls
clash-term-enemy_high_ground = enemy on high ground
clash-term-unit = unit
clash-term-leader = leader
clash-term-general = general
clash-term-wavering = wavering
clash-term-retreating = retreating
clash-term-lost_half = half the army lost
clash-term-lost_two_thirds = two thirds lost
clash-term-lost_less = winning
clash-term-lost_more = losing
clash-term-trapped = no way back
clash-term-enveloped = flanks turned
clash-term-no_cavalry = the enemy has no cavalry
clash-term-evasive = the enemy's head start

## The aftermath

clash-withdrew = The order to withdraw is given: { $sides }.
clash-withdrew-now = The order to withdraw at once is given: { $sides }.
clash-strategy =
    { $side } — Strategy check: { $count } { $count ->
        [one] success
       *[other] successes
    }.
clash-ended-no_battle = The armies pass each other by: there is no battle.
clash-ended-annihilation = { $beaten }: annihilation. Every unit is destroyed.
clash-ended-collapse = { $beaten }: collapse. No unit will fight on.
clash-ended-withdrawal = { $beaten }: withdrawal from the field.
clash-scattered = { $side } — the retreat turns into a rout: { $units }.
clash-no-pursuit-declined = { $side } — no pursuit is ordered.
clash-no-pursuit-screened = { $side } — no pursuit: the enemy's cavalry covers him, and there are no riders to send.
clash-caught =
    { $side } — pursuit. { $count ->
        [1] A unit is
       *[other] Units are
    } caught and destroyed: { $caught }.
clash-caught-nobody = { $side } — pursuit. Nobody is caught.
clash-pursuer = { $unit } { $face } at { $need }+
clash-pursuit-terms = counted in: { $terms }
clash-pursuit-screened = the loser has cavalry, so only riders and flyers pursue, and he picks who is caught
clash-unhurt = { $side } — no unit is lost.
clash-counted = { $side } — dead: { $dead }, wounded: { $wounded }.
clash-wounded = The wounded — { $fates }.
clash-wounded-returning =
    back in { $days ->
        [7] a week
        [1] a day
       *[other] { $days } days
    }: { $men }
clash-wounded-captured = taken prisoner: { $men }
clash-wounded-deserted = deserted: { $men }
clash-plundered = { $side } — spoils: { $spoils }. Prisoners: { $prisoners }, worth { $ransom } in ransom.

## The position

clash-time =
    { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } fought, in { $time }.
clash-time-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
clash-time-hours =
    { $count } { $count ->
        [one] hour
       *[other] hours
    }
clash-time-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
clash-unseen = no unit has been seen yet
clash-as-seen = { $side }: the units seen so far
clash-column-unit = Unit
clash-column-troops = Troops
clash-column-br = BR
clash-column-morale = Morale
clash-column-men = Men
clash-column-state = State
clash-column-dead = Dead
clash-column-wounded = Wounded
clash-status-steady = steady
clash-status-inspired = inspired
clash-status-wavering = wavering
clash-status-retreating = retreating
clash-status-destroyed = destroyed
clash-status-routed = routed
clash-status-absent = not in the battle
clash-status-scouted = scouted
clash-undead = undead
clash-fearless = fearless
clash-post-general = general { $name }
clash-post-commander = commander { $name }
clash-out = out
clash-walls =
    behind walls{ $breaches ->
        [0] {""}
        [one] {" "}with one breach
       *[other] {" "}with { $breaches } breaches
    }
clash-high-ground = on high ground
clash-room =
    room for { $room } { $room ->
        [one] unit
       *[other] units
    } a round
clash-strength = BR { $br } fit to fight; units lost: { $lost }, break point { $limit }
clash-stat-br = BR in the attack
clash-stat-morale = morale
clash-stat-modifier = attack
clash-stat-grit = grit

## The picture

clash-rank-line = In the line
clash-rank-ready = Ready
clash-rank-reserve = Reserve
clash-rank-scouted = Scouted
clash-rank-lost = Lost
clash-rank-absent = Not in the battle
clash-map-foot = foot
clash-map-light = light foot
clash-map-mounted = mounted
clash-map-flyer = flyers
clash-map-winner = { $side } — victory
clash-map-men =
    { $men } { $men ->
        [one] man
       *[other] men
    }
clash-map-volley =
    { $dice }d20: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
clash-chart-dice = Dice rolled, by round
clash-chart-hits = Hits scored, by round

## Orders

clash-order-all = commit everyone who can fight
clash-order-commit = commit { $units }
clash-order-losses = lose first: { $units }
clash-order-catch = catch first: { $units }
clash-order-check = { $skill } check
clash-order-no-check = no check
clash-order-withdraw = withdraw after this round
clash-order-now = withdraw at once
clash-order-no-pursuit = do not pursue
clash-ask-withdraw = Withdraw?
clash-withdraw-no = no, stay
clash-withdraw-after = after this round
clash-withdraw-now = at once, without a fight
clash-ask-commit =
    { $picked ->
        [0] Commit a unit (skip to commit everyone)
       *[other] Commit another (skip to keep the rest in reserve)
    }
clash-ask-losses =
    { $picked ->
        [0] The unit to lose first (skip for the weakest)
       *[other] The unit to lose next
    }
clash-ask-catch =
    { $picked ->
        [0] The unit to catch first (skip for the strongest)
       *[other] The unit to catch next
    }
clash-ask-check = { $leader }: a check for this round
clash-ask-pursue = If you win, pursue?
clash-yes = yes
clash-no = no
clash-odds = { $dice }d10; successes needed: { $need }

## Faults

clash-fault-two-sides = A clash has exactly two sides, not { $count }.
clash-fault-no-rating = Give the unit a Battle Rating (br), a type, or a line that it can be estimated from.
clash-fault-no-range = The range of “{ $weapon }” is not known, so the Battle Rating is estimated as for a short one. Add “(range 5)” to the attack, or give “br”.
clash-fault-unknown-division = This side has no division “{ $name }”.
clash-fault-guard-size = A vanguard or a rearguard is a quarter to a third of the army: for “{ $side }”, { $allowed } of { $of }.
clash-fault-listed-twice = “{ $name }” is listed twice.
clash-fault-orders-shape = Orders are lines such as “commit: [guard, bows]”. The keys: commit, losses, checks, withdraw, pursue, catch.
clash-fault-commit-nobody = “{ $side }” must commit at least one unit. Leave the key out to commit everyone.
clash-fault-no-room =
    “{ $side }” has room for only { $room } { $room ->
        [one] unit
       *[other] units
    } in the line.
clash-fault-unfit = The unit “{ $name }” can't be committed: { $why }.
clash-unfit-retreating = it is retreating, and misses this round
clash-unfit-destroyed = it has been destroyed
clash-unfit-routed = it has fled
clash-unfit-absent = it is no part of this battle
clash-fault-trapped = “{ $side }” is encircled, and can't withdraw.
clash-fault-too-soon = “{ $side }” can't leave before the first round is fought. Use “withdraw: true” to leave after it.
clash-fault-catch-unseen = You have not seen a unit “{ $name }”; it will be caught only if the enemy has one.
clash-fault-catch-own = “{ $name }” is your own unit. List the enemy's here.
clash-fault-lost-already = The unit “{ $name }” is already destroyed or routed. To undo that, edit its status.
clash-fault-cannot-check = “{ $name }” is not in the battle, and can make no check.
clash-warning-gone = The unit “{ $name }” is listed in vain: { $why }.
clash-warning-no-pursuit = There will be no pursuit, so nobody will be caught.
clash-warning-no-fight = An army that withdraws at once commits no units, makes no checks and uses no abilities.

## The words of the GM's own rules

clash-figure-br = BR
clash-figure-toughness = toughness
clash-figure-attack = attack
clash-figure-morale = morale
clash-figure-pursuit = pursuit
clash-figure-dead_share = share of dead
clash-figure-men = number of men
clash-figure-grit = grit
clash-figure-check_dice = check pool
clash-figure-frontage = frontage
clash-figure-break_point = break point
clash-figure-recon = scouting
clash-figure-lost = number of lost units
clash-figure-army_br = army's BR
clash-figure-full_br = army's full BR
clash-figure-pending = number of hits carried over
clash-arm-infantry = infantry
clash-arm-cavalry = cavalry
clash-arm-artillery = artillery
clash-when-commits = when { $who } is committed
clash-when-checks = when { $who } makes a check
clash-when-tests_morale = when { $who } rolls morale
clash-when-withdraws = when { $who } withdraws
clash-when-wins = when { $who } wins
clash-when-loses = when { $who } is defeated
clash-when-pursues = when { $who } pursues
clash-do-volley = attacks alone, with no reply
clash-do-test_morale = rolls morale
clash-do-mood = takes on the mood { $value }
clash-power-fearless = never rolls morale
clash-power-no_wounded = leaves no wounded
clash-power-swift = counts as cavalry in pursuit and scouting
clash-power-uncatchable = can't be caught in a pursuit
clash-power-lost_first = takes hits before all others
clash-power-lost_last = takes hits after all others
clash-power-attacks_from_reserve = attacks even from the reserve
clash-ban-commit = be committed
clash-ban-reserve = stay in reserve
clash-ban-attack = attack
clash-ban-retreat = retreat
clash-ban-pursue = pursue
clash-ban-withdraw = withdraw
clash-ban-check = make checks
clash-if-committed =
    { $not ->
        [yes] is in reserve
       *[no] is committed
    }
clash-if-mood =
    { $not ->
        [yes] is not in the mood { $value }
       *[no] is in the mood { $value }
    }
clash-if-class =
    { $not ->
        [yes] is not of the class { $value }
       *[no] is of the class { $value }
    }
clash-if-general =
    { $not ->
        [yes] is no general
       *[no] is a general
    }
clash-if-led =
    { $not ->
        [yes] has no leader
       *[no] has a leader
    }
clash-if-same_unit =
    { $not ->
        [yes] is not with the holder's unit
       *[no] is with the holder's unit
    }
clash-if-same_division =
    { $not ->
        [yes] is not in the holder's division
       *[no] is in the holder's division
    }
clash-if-stance =
    { $not ->
        [yes] has not taken the { $value }
       *[no] has taken the { $value }
    }
clash-if-surprised =
    { $not ->
        [yes] is not taken by surprise
       *[no] is taken by surprise
    }
clash-if-enveloped =
    { $not ->
        [yes] is not outflanked
       *[no] is outflanked
    }
clash-if-trapped =
    { $not ->
        [yes] has a way back
       *[no] has no way back
    }
clash-if-high_ground =
    { $not ->
        [yes] is not on high ground
       *[no] is on high ground
    }
clash-if-walls =
    { $not ->
        [yes] is not behind walls
       *[no] is behind walls
    }
clash-if-situation =
    { $not ->
        [yes] the situation is not { $value }
       *[no] the situation is { $value }
    }

## What the GM's own rules bring about

clash-volley = { $unit } — an attack with no reply: { $harm }.
clash-pool = { $units } — { $dice }
clash-counted-in = { $sum }, including { $terms }
clash-hit-terms = to the hits: { $terms }
clash-added-dice = { $pool }; dice: { $terms }
clash-check-done = { $leader }, { $skill } check: success.
clash-silent-unable = { $side } — no attack: no committed unit can make one.
clash-lost-rule =
    { $side } — { $count ->
        [1] unit
       *[other] units
    } destroyed: { $destroyed }.
clash-held-rule = { $side } — no unit is lost.
clash-toughness = { $unit }, toughness: { $sum } = { $hits }
clash-with-toughness = { $br } (toughness { $hits })
clash-term-br = BR
clash-term-hits_taken = hits taken
clash-hits-due = hits to take in the coming round: { $hits }
clash-unit-hit = { $unit }: { $harm } taken.
clash-hits-left = toughness left: { $left }
clash-unit-destroyed = { $unit }: destroyed.
clash-unit-routed = { $unit }: routed, and off the field.
clash-unit-absent = { $unit }: gone from the battle.
clash-healed = { $target } — hits healed: { $hits }.
clash-save-passed = { $target }: the morale test is passed.
clash-save-failed = { $target }: the morale test is failed.
clash-held-back = { $dice }; it never retreats
clash-unfit-banned = a rule keeps it out of the fighting
clash-fault-check-banned = “{ $name }” can make no check now: a rule forbids it.
clash-fault-no-withdrawal = “{ $side }” can't withdraw now: a rule forbids it.
clash-warning-no-reserve = The unit “{ $name }” can't stay in reserve, and will be committed too.

## Options and tables

clash-rule-morale = Whether units roll morale. Without it, only annihilation or a withdrawal ends a battle.
clash-rule-dead_share = The share of the dead in a unit's losses. A side or a unit may have its own.
clash-rule-scales = What each scale multiplies the usual men and wages by. It never changes a BR.
clash-rule-morale_table = The least total of 2d6 and modifiers that gives each mood. Below them all, the unit is routed.
clash-rule-unit_types = Troop types, at company scale. A clash uses men, class, morale, br and the monthly wage.
clash-rule-weapons = Weapons, known by the starts of their names. Here the range counts, to estimate a BR.
clash-rule-hit_on = The least face of a d20 that hits. Whatever the modifiers, a 20 hits and a 1 misses.
clash-rule-br_rounding = How an army's BR is rounded to dice. It rolls at least one.
clash-rule-leftover_hits = Hits too few to destroy a unit carry over to the next round, or else destroy it all the same.
clash-rule-spare_hits = When every committed unit is destroyed, this round's spare hits are dropped, or else carried over. Those carried from earlier rounds stay until units have paid for them.
clash-rule-hits_reach_reserve = Whether hits go on to the reserve in the same round, once every committed unit is destroyed.
clash-rule-morale_trigger = Morale is rolled when a unit was destroyed this round and the army is at its break point: both, or either.
clash-rule-both_withdraw = If both armies withdraw, the weaker strategist leaves first and loses, or else it is a draw.
clash-rule-pvp = Whether generals who both withdraw roll Strategy + Intelligence instead of comparing Strategy. If null, they do when both sides have players.
clash-rule-trapped_withdraws = Whether an encircled army may withdraw.
clash-rule-engines_pursue = Whether units with siege weapons pursue with the rest of the army.
clash-rule-pursue_withdrawal = Whether an army that withdraws in good order is pursued.
clash-rule-pursuit_bonus_if_never_mounted = Whether pursuers get their bonus against an army that never had cavalry or flyers.
clash-rule-routed_losses = A routed unit loses half its men, or else all of them, like a destroyed one.
clash-rule-ransom = What one prisoner is worth, ransomed or sold.
clash-rule-labour = What a prisoner who is put to work earns his captor in a month, his keep paid.
clash-rule-wage_per_br = A company's monthly wage for each point of BR, where none is given.
clash-rule-leaders_share_fate = Whether a leader is out when his unit is destroyed or routed. If not, he leads on without one.
clash-rule-open_rosters = Whether everyone sees both armies whole, with all their figures and morale modifiers.
clash-rule-round_minutes = How many minutes a round lasts at each scale.
clash-rule-attack_modifiers = Added to each attack die, with the side's own modifier. Surprise lasts one round; walls replace high ground.
clash-rule-mood_ratings = What a mood multiplies a unit's BR by in the attack.
clash-rule-morale_modifiers = Added to a morale roll, with the unit's and the side's morale, the best attached leader's grit and half the general's. Losses are counted in BR; two thirds replaces half.
clash-rule-deeds = The checks that a leader may make, one a round, and what each gives the army for that round. Two of a kind don't add up.
clash-rule-pursuit = What a pursuer of each class needs on a d20. A 20 always catches.
clash-rule-pursuit_modifiers = Added to a pursuer's die: the loser has no cavalry or flyers left; he was evading, for each round fought.
clash-rule-recon = The least total that finds the enemy and learns his size; also his troops; also their men. The roll is 2d6 + recon + his size, ±1 for more or fewer mounted and flying units.
clash-rule-army_sizes = How an army's men change the roll to find it.
clash-rule-situations = An army in “stance” meets an enemy in one of “against”; if only one is aware, it is the former. A later row wins, and with no row there is no battle.

## The odds of an order

clash-mark-check = Succeeds in the check
clash-mark-hit = Scores a hit
clash-mark-enemy-destroyed = Destroys an enemy unit
clash-mark-enemy-routed = Routs an enemy unit
clash-mark-own-destroyed = Has a unit destroyed
clash-mark-own-routed = Has a unit routed

## Rulings

clash-ruling-attack = Each army commits at least one unit, and rolls a d20 for each point of their BR. Both attack at once, and pay for hits with units of that much BR.
clash-ruling-casualties = A destroyed unit is half dead and half wounded; a routed one, a quarter of each. The winner's wounded return and the loser's are captured, but half the wounded of a routed unit desert. The undead have no wounded.
clash-ruling-spoils = The winner takes a month's wages of the enemy's destroyed and routed units.
clash-ruling-stance = On a campaign's march a force changes its stance once a day: the order takes effect next morning.
clash-ruling-break_point = The break point is a third of the units in the battle, rounded up; routed units count towards it. Every unit rolls, the reserve too, except the fearless and the undead.
clash-ruling-moods = A mood lasts through the next round. A retreating unit misses that round, and is routed if the battle ends meanwhile.
clash-ruling-assault = Walls hold as many units as their capacity; the attacker has room for that many and one more for each breach.
clash-ruling-round = A round: commitment, checks, the GM's episodes, both attacks, losses, morale, withdrawal; after the last, pursuit, casualties and spoils.
clash-ruling-loss_order = Committed units are lost in the order that the general lists, then from the weakest. One that the hits don't cover is passed over.
clash-ruling-ending = An army with no unit that can fight is beaten. If both are, it is a draw, with no pursuit, prisoners or spoils.
clash-ruling-withdrawal = An army leaves after the round's fighting, or from the second round on at once, having seen the last one's result. If both leave, an army with no general goes first, and equals draw.
clash-ruling-catching = Each success in pursuit destroys a unit, routed or not. If the loser still has cavalry or flyers, only such units pursue, and he picks who is caught; otherwise all pursue, and the winner picks.
clash-ruling-march = The vanguard and the rearguard are each a quarter to a third of the divisions, or of the units if there are none; both bounds round down, to at least one. By default they are the first and the last listed.
clash-ruling-leaders = A leader whose unit is no part of the battle gives no bonus and makes no check.
clash-ruling-estimate = A line with no BR gets HP × melee attacks × (21 − the number to hit) × (AV + 2) / 500; ×1.5 if mounted or flying; ×1.5 for a range of 4 or more; to the nearest 0.5, and at least that.
clash-ruling-survivors = A unit goes on to the next battle with the men who are left or have returned, and with the same share of its BR, HP and wage. A leader goes on unless he fell in an episode or with a destroyed unit.

# Titles of the GM's entries
clash-entry-hits = Deal hits to a side
clash-entry-modifier = Give a side a modifier for the round
clash-entry-morale = Change a side's morale for the round
clash-entry-leader = Put a leader out, or bring him back
