## Pieces, in each form that a sentence needs

ability-piece-unit =
    { $form ->
        [any] any unit
        [single] a unit
        [nearest] the nearest unit
        [random] a random unit
       *[each] each unit
    }
ability-piece-friend =
    { $form ->
        [any] any friend
        [single] a friend
        [nearest] the nearest friend
        [random] a random friend
       *[each] each friend
    }
ability-piece-enemy =
    { $form ->
        [any] any enemy
        [single] an enemy
        [nearest] the nearest enemy
        [random] a random enemy
       *[each] each enemy
    }
ability-piece-side =
    { $form ->
        [any] any side
        [single] a side
        [nearest] the nearest side
        [random] a random side
       *[each] each side
    }
ability-piece-leader =
    { $form ->
        [any] any leader
        [single] a leader
        [nearest] the nearest leader
        [random] a random leader
       *[each] each leader
    }
ability-piece-hero =
    { $form ->
        [any] any hero
        [single] a hero
        [nearest] the nearest hero
        [random] a random hero
       *[each] each hero
    }
ability-piece-fighter =
    { $form ->
        [any] any fighter
        [single] a fighter
        [nearest] the nearest fighter
        [random] a random fighter
       *[each] each fighter
    }
ability-piece-officer =
    { $form ->
        [any] any officer
        [single] an officer
        [nearest] the nearest officer
        [random] a random officer
       *[each] each officer
    }
ability-piece-army =
    { $form ->
        [any] any army
        [single] an army
        [nearest] the nearest army
        [random] a random army
       *[each] each army
    }
ability-piece-province =
    { $form ->
        [any] any province
        [single] a province
        [nearest] the nearest province
        [random] a random province
       *[each] each province
    }
ability-piece-character =
    { $form ->
        [any] any character
        [single] a character
        [nearest] the nearest character
        [random] a random character
       *[each] each character
    }
ability-piece-area =
    { $form ->
        [any] any area
        [single] an area
        [nearest] the nearest area
        [random] a random area
       *[each] each area
    }
ability-piece-objective =
    { $form ->
        [any] any objective
        [single] an objective
        [nearest] the nearest objective
        [random] a random objective
       *[each] each objective
    }

## Roles

ability-role-self = the holder
ability-role-other = the opponent
ability-role-target = the target
ability-role-own_side = the holder's side
ability-role-enemy_side = the enemy's side
ability-role-its_side = its side
ability-role-battle = the battle
ability-role-anyone = anyone
ability-role-that_one = that one
ability-role-that_side = that one's side
ability-role-several = each of them
ability-role-battery = the battery
ability-role-objective = the objective
ability-role-captor = the captor
ability-role-killer = the killer
ability-role-victim = the victim
ability-it = it
ability-its = its { $what }
ability-who = that
ability-whose = whose { $what }
ability-that-one = that one
ability-owned =
    { $short ->
        [yes] { $who }'s { $what }
       *[no] the { $what } of { $who }
    }
ability-battles = the battle's { $what }
ability-agreeing = { $does }

## Sentences

ability-mark = a mark with no effect of its own
ability-secret = what this rule does is kept secret
ability-sentence = { CAPITALISED($text) }.
ability-and = { $first } and { $last }
ability-or = { $first } or { $last }
ability-nor = { $first } or { $last }
ability-each-of = each of { $who }
ability-as-well-as = { $first } (and { $last })
ability-then = { $first }; { $last }
ability-and-also = { $first }, and { $last }
ability-plus = { $first }, as well as { $last }
ability-besides = { $first }; in any case, { $last }
ability-quoted = “{ $text }”
ability-statement = { $who } { $does }
ability-statement-for = for { $who }, { $does }
ability-sentence-if = if { $condition }, { $does }
ability-sentence-while = while { $condition }, { $does }
ability-sentence-provided = { $does }, if { $condition }
ability-sentence-chance = with a { $percent }% chance, { $does }
ability-sentence-each-chance = { $does }, with a { $percent }% chance for each
ability-sentence-when-and = { $when } and { $condition }, { $does }
ability-ordered = when ordered
ability-aimed-at-place = when ordered, pick a place{ $distance ->
        [none] {""}
       *[other] {""} within { $distance }
    }
ability-aimed-at-piece = when ordered, pick { $who }{ $distance ->
        [none] {""}
       *[other] {""} (within { $distance })
    }
ability-sentence-when = { $when }, { $does }
ability-sentence-at = { $when }, { $does }
ability-sentence-after =
    { $rounds ->
        [1] at the start of the next { $period } { $does }
       *[other] { $rounds } { $period }s later { $does }
    }
ability-sentence-limits = { $does } ({ $limits })
ability-for =
    { $rounds ->
        [0] until the { $period } ends
        [one] for { $rounds } { $period }
       *[other] for { $rounds } { $period }s
    }
ability-for-next =
    { $rounds ->
        [0] until the { $period } ends
        [one] for { $rounds } { $period }
       *[other] for { $rounds } { $period }s
    }
ability-for-once = this time
ability-for-good = for the rest of the battle
ability-limit-cost = cost: { $cost }
ability-cost = { $figure } { $amount }
ability-limit-uses =
    { $uses ->
        [1] once a battle
        [2] twice a battle
       *[other] { $uses } times a battle
    }
ability-limit-recharge =
    { $rounds ->
        [0] once a { $period }
        [one] it then rests for { $rounds } { $period }
       *[other] it then rests for { $rounds } { $period }s
    }

## Moments

# Messages add their endings to these.
ability-period-round = round
ability-period-turn = turn
ability-when-battle_start = as the battle begins
ability-when-round_start = at the start of each { $period }
ability-when-round_end = at the end of each { $period }
ability-when-round =
    { $span ->
        [equal] at the start of { $period } { $first }
        [range] at the start of { $period }s { $first } to { $last }
        [at_least] at the start of each { $period } from { $period } { $first } on
        [at_most] at the start of each { $period } up to { $period } { $first }
        [every] every { $first } { $period }s, as the { $period } starts
       *[other] at the start of each { $period } whose number is { $first }
    }
ability-rounds =
    { $span ->
        [equal] { $period } { $first }
        [range] one of { $period }s { $first } to { $last }
        [at_least] { $period } { $first } or later
        [at_most] { $period } { $first } or earlier
        [every] a { $period } whose number is a multiple of { $first }
       *[other] a { $period } whose number is { $first }
    }
ability-during =
    { $span ->
        [equal] in { $period } { $first }
        [range] in { $period }s { $first } to { $last }
        [at_least] from { $period } { $first } on
        [at_most] until { $period } { $first } ends
        [every] in each { $period } whose number is a multiple of { $first }
       *[other] in each { $period } whose number is { $first }
    }
ability-manner-not = other than { $manner }
ability-manner-melee = in melee
ability-manner-shot =
    { $moment ->
        [hurt] by a shot
       *[other] with a shot
    }
ability-manner-kind =
    { $moment ->
        [hurt] by { $kind }
       *[other] with { $kind }
    }
ability-when-attacks = when { $who } attacks
ability-when-attacked = when { $who } is attacked
ability-when-hits = when { $who } hits
ability-when-hurt = when { $who } is hurt
ability-when-dies = when { $who } dies
ability-when-kills = when { $who } kills
ability-when-flees = when { $who } flees
ability-when-moves = when { $who } ends a move
ability-when-enters = when { $who } enters a place
ability-when-arrives = when { $who } arrives
ability-did-attacks = attacked
ability-did-plays = played a strategy
ability-did-deed = done a deed
ability-did-ties = tied
ability-did-written_off = been written off
ability-did-wounded = been wounded
ability-did-rallies = rallied
ability-did-attacked = been attacked
ability-did-after_attack = finished an attack
ability-did-after_attacked = come through an attack
ability-did-fails_morale = failed a morale roll
ability-did-retreats = retreated
ability-did-runs = run
ability-did-charges = charged
ability-did-hits = hit
ability-did-hurt = been hurt
ability-did-dies = died
ability-did-kills = killed
ability-did-levies = levied troops
ability-did-disbands = disbanded
ability-did-declares_war = declared war
ability-did-betrays = betrayed an ally
ability-did-fights = fought
ability-did-besieges = besieged a castle
ability-did-falls = fallen
ability-did-loses_province = lost a province
ability-did-loses_home = lost its home
ability-did-flees = fled
ability-did-moves = moved
ability-did-enters = taken a step
ability-did-acts = acted
ability-did-succeeds = passed the test of its order
ability-did-falters = failed the test of its order
ability-did-calls = called in support
ability-did-withdraws = withdrawn
ability-did-captures = taken an objective
ability-did-captured = changed hands
ability-did-arrives = arrived
ability-did-commits = been committed
ability-did-checks = made a check
ability-did-tests_morale = rolled morale
ability-did-wins = won
ability-did-loses = been defeated
ability-did-pursues = pursued

## Searches and places

ability-distance = { $distance }
ability-distance-hexes =
    { $distance ->
        [one] { $distance } hex
       *[other] { $distance } hexes
    }
ability-search-related =
    { $relation ->
        [friend] { $who } on the friendly side
       *[enemy] { $who } on the enemy side
    }
ability-search-side = of the side { $value }
ability-search-type = of the type { $value }
ability-search-in = in { $value }
ability-search-with = with { $value }
ability-search-without = without { $value }
ability-search-within = { $who } within { $distance }
ability-search-around = { $who } (measured { $place })
ability-search-extreme =
    { $pick ->
        [lowest] { $who } with the lowest { $figure }
       *[highest] { $who } with the highest { $figure }
    }
ability-search-several =
    { $pick ->
        [nearest] { $who } (up to { $count }, the nearest first)
       *[random] { $who } (up to { $count }, drawn by lot)
    }
ability-search-which = { $who } { $tests }
ability-search-closed = { $who }
ability-search-if = { $who } (if { $tests })
ability-search-at-least = { $who } (if there are at least { $count })
ability-place-at =
    { $form ->
        [from] from { $place }
        [of] of { $place }
       *[at] at { $place }
    }
ability-place-chosen =
    { $form ->
        [from] from that place
        [of] of that place
       *[at] at that place
    }
ability-place-of =
    { $form ->
        [from] from { $who }
        [of] of { $who }
       *[at] where { $who } is
    }
ability-newcomer = a newcomer

## Numbers

ability-harm = damage
ability-round-number = the { $period }'s number
ability-counter = “{ $name }” counter
ability-source-round = the { $period }'s number
ability-source-harm = that damage
ability-source-figure = the { $figure }
ability-source-counter = the “{ $name }” counter
ability-source-shared = { $what } of the battle
ability-amount =
    { $size ->
        [none] (an amount { $basis })
       *[other] { $size } { $basis }
    }
ability-amount-up = rounded up
ability-amount-at-most = { $limit } at most
ability-amount-for-each = for { $who }
ability-amount-for-every = for every full { $per } (counting { $who })
ability-amount-whose = { $what } of { $who }
ability-amount-total = { $what } of { $who }, added up
ability-span-not = not { $value }
ability-amount-per = for every full { $per } of { $what }
ability-amount-equal = equal to { $what }
ability-amount-share =
    { $share ->
        [whole] { $what }
        [half] half { $what }
        [double] twice { $what }
       *[other] { $percent }% of { $what }
    }
ability-span-range = from { $at_least } to { $at_most }
ability-span =
    { $bound ->
        [at_least] at least { $value }
        [at_most] at most { $value }
        [above] above { $value }
        [below] below { $value }
        [every] a multiple of { $value }
       *[equal] exactly { $value }
    }
ability-chance-percent = a chance of { $percent }%
ability-chance-dice = a roll of { $dice }
ability-rounded-up = up
ability-rounded-down = down
ability-kind-fire = fire
ability-kind-cold = cold
ability-kind-lightning = lightning
ability-kind-poison = poison
ability-kind-acid = acid
ability-kind-holy = holy
ability-kind-silver = silver
ability-kind-energy = energy
ability-kind-radiation = radiation
ability-tag-melee = melee
ability-tag-shot = shot

## Tests

ability-if-has =
    { $not ->
        [yes] lacks { $value }
       *[no] has { $value }
    }
ability-if-is =
    { $not ->
        [yes] is not { $value }
       *[no] is { $value }
    }
ability-if-friend =
    { $not ->
        [yes] is no friend
       *[no] is a friend
    }
ability-if-enemy =
    { $not ->
        [yes] is no enemy
       *[no] is an enemy
    }
ability-if-side =
    { $not ->
        [yes] is not of the side { $value }
       *[no] is of the side { $value }
    }
ability-if-type =
    { $not ->
        [yes] is not of the type { $value }
       *[no] is of the type { $value }
    }
ability-if-at =
    { $not ->
        [yes] is not at { $value }
       *[no] is at { $value }
    }
ability-if-in =
    { $not ->
        [yes] is not in { $value }
       *[no] is in { $value }
    }
ability-if-passes =
    { $not ->
        [yes] fails the test { $value }
       *[no] passes the test { $value }
    }
ability-if-fails =
    { $not ->
        [yes] passes the test { $value }
       *[no] fails the test { $value }
    }
ability-if-did =
    { $not ->
        [yes] has not { $value } in this { $period }
       *[no] has { $value } in this { $period }
    }
ability-if-hurt_by =
    { $not ->
        [yes] has not been hurt by { $value } in this { $period }
       *[no] has been hurt by { $value } in this { $period }
    }
ability-if-figure = { $figure } is { $value }
ability-if-value =
    { $not ->
        [yes] the { $figure } is not { $value }
       *[no] the { $figure } is { $value }
    }
ability-if-some =
    { $not ->
        [yes] the battle lacks { $value }
       *[no] the battle has { $value }
    }
ability-if-has-near =
    { $not ->
        [yes] does not have { $value }
       *[no] has { $value }
    }
ability-if-round =
    { $not ->
        [yes] it is not { $value }
       *[no] it is { $value }
    }
ability-if-counter = counter
ability-if-chance =
    { $not ->
        [yes] { $value } fails
       *[no] { $value } comes off
    }
ability-if-with =
    { $not ->
        [yes] the blow doesn't count as { $value }
       *[no] the blow counts as { $value }
    }

## Effects

ability-do-figure = { $sign }{ $size } to { $figure }
ability-do-bonus =
    { $less ->
        [yes] a penalty
       *[no] a bonus
    } to { $figure }
ability-gets =
    { $damage ->
        [none] gets { $gains }
       *[other] takes { $damage }{ $gains ->
            [none] {""}
           *[other] {""} and gets { $gains }
        }
    }
ability-do-value = the { $figure } { $change }
ability-change-set = becomes { $value }
ability-change-times =
    { $factor ->
        [nothing] drops to zero
        [half] is halved
        [double] is doubled
        [triple] is tripled
       *[other] is multiplied by { $value }
    }
ability-change-add =
    { $less ->
        [yes] goes down
       *[no] goes up
    } by { $size ->
        [none] an amount
       *[other] { $size }
    }
ability-do-damage =
    { $size ->
        [none] {""}
       *[other] { $size } {""}
    }{ $kind ->
        [none] {""}
       *[other] { $kind } {""}
    }damage
ability-do-heal = heals by { $size ->
        [none] an amount
       *[other] { $size }
    }
ability-do-die = dies
ability-do-flee = flees
ability-do-leave = leaves the battle
ability-do-take_out = { $value } leaves the battle
ability-do-summon = reinforcements ({ $value }{ $count ->
        [none] {""}
       *[other] {""} × { $count }
    }) arrive{ $side ->
        [none] {""}
       *[other] {""} for the side { $side }
    }{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }
ability-do-bring_in = reinforcements ({ $unit }) arrive{ $side ->
        [none] {""}
       *[other] {""} for the side { $side }
    }
ability-do-change_side = goes over to the side { $value }
ability-do-convert = goes over to the holder's side
ability-do-teleport = appears { $value }
ability-do-push = is moved up to { $value } { $direction ->
        [none] away
       *[other] { $direction }
    }{ $from ->
        [none] {""}
       *[other] {""} (measured { $from })
    }{ $trample ->
        [none] {""}
       *[other] {""} (dealing { $trample } damage to all in its way)
    }
ability-direction-away = away
ability-direction-towards = closer
ability-direction-random = in a random direction
ability-do-terrain = the ground{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }{ $radius ->
        [none] {""}
       *[other] {""} and within { $radius } of there
    } becomes { $value }
ability-do-zone = a zone of { $value }{ $side ->
        [none] {""}
       *[other] {""} of the side { $side }
    } appears{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }{ $radius ->
        [none] {""}
       *[other] {""} and within { $radius } of there
    }
ability-do-status = { $value }
ability-do-remove = loses { $value }
ability-do-counter = counter
ability-do-use = uses { $value }
ability-do-immune = is immune to { $value }
ability-do-deals = deals { $value } damage
ability-do-cannot = can't { $value }
ability-do-reroll = rerolls a poor roll of { $value }
ability-do-say = it is announced: “{ $value }”
ability-do-result =
    { $value ->
        [draw] the battle ends in a draw
       *[other] the side “{ $value }” wins the battle
    }
ability-do-entry = the GM's entry is made
ability-ban-move = move
ability-ban-attack = attack
ability-ban-shoot = shoot
ability-ban-retreat = retreat
ability-power-fearless = knows no fear
ability-power-flies = flies

## The story

ability-fired = “{ $rule }”{ $who ->
        [none] {""}
       *[other] {""}: { $who }
    }.
ability-rolled = “{ $rule }”{ $who ->
        [none] {""}
       *[other] {""}, { $who }
    }: { $result }.
ability-drawn = drawn by lot
ability-chance-result =
    { $passed ->
        [yes] the roll succeeds
       *[no] the roll fails
    }
ability-dice = { $dice }: rolled { $faces }
ability-dice-amount =
    { $who ->
        [none] A roll of
       *[other] { $who }: a roll of
    } { $dice } gives { $total }{ $faces ->
        [none] {""}
       *[other] {""} ({ $faces })
    }.
ability-dice-total = { $dice } gives { $total }
ability-rerolled = “{ $rule }”, { $who }: a roll of { $faces } is made again.
ability-harmed = “{ $rule }”, { $who }: damage { $damage }.
ability-changed = { $who }: { $figure } { $old } → { $new }.
ability-ended = “{ $rule }” wears off{ $who ->
        [none] {""}
       *[other] {""}: { $who }
    }.
ability-arrived = { $who } ({ $side }): joins the battle{ $place ->
        [none] {""}
       *[other] {""} at { $place }
    }.
ability-changed-side = { $who }: now of the side “{ $side }”.
ability-failed-no_room = “{ $rule }”: there is no room for a newcomer.
ability-failed-lapsed = { $who }: “{ $rule }” can no longer be used as ordered.
ability-failed-entry = “{ $rule }”: its entry can't be made now, and was skipped.
ability-ruled = The GM's ruling{ $why ->
        [none] {""}
       *[other] , “{ $why }”
    }. { $does }
ability-ruling = The GM's ruling

## Orders

ability-ask-use = Use an ability
ability-ask-target = On whom
ability-ask-place = Where
ability-order-use = use “{ $name }”{ $aim ->
        [none] {""}
       *[other] {""} → { $aim }
    }

## Cards

ability-in-force = Rules in force
ability-in-force-explained = What these rules do
ability-card-line = { $who }: { $what }.
ability-card-modifier = { $figure } { $by }
ability-card-secret = secret
ability-card-uses =
    { $uses ->
        [0] used up
        [one] { $uses } use left
       *[other] { $uses } uses left
    }
ability-card-rounds =
    { $rounds ->
        [0] until the { $period } ends
        [one] { $rounds } { $period } left
       *[other] { $rounds } { $period }s left
    }
ability-card-resting =
    { $rounds ->
        [0] resting until the { $period } ends
        [one] resting for { $rounds } more { $period }
       *[other] resting for { $rounds } more { $period }s
    }
ability-card-delayed =
    { $rounds ->
        [1] acts as the next { $period } starts
       *[other] acts in { $rounds } { $period }s
    }
ability-card-zone = a zone of “{ $rule }”{ $side ->
        [none] {""}
       *[other] , laid by { $side },
    } at { $place }{ $radius ->
        [none] {""}
       *[other] {""} and within { $radius } of there
    }

## The rules page

ability-own-rules = The GM's own rules
ability-system-rules = The system's rules
ability-listed = { CAPITALISED($name) }. { $rule }
ability-listed-secret = { CAPITALISED($name) } (secret). { $rule }
ability-listed-marks = Marks, which other rules ask for: { $names }.
ability-table-abilities = Rules that units, terrain and gear hold by name. To change one, copy the line under it into this table of your house rules; to make a new one, give the copy another name.
ability-table-events = Rules that have no holder. Each is the GM's secret until it acts.

## Faults

ability-fault-too-deep = the rule is nested too deeply.
ability-fault-see-words = The words that this system knows are listed at the end of its rules.
ability-fault-want-word = one word is wanted here: { $names }.
ability-fault-needs-piece = “{ $name }” needs someone to apply to, and this rule has nobody. Say whom with “to”.
ability-fault-needs-self = “{ $name }” needs a holder, or a moment that happens to someone, and this rule has neither. Name a unit or a side.
ability-fault-needs-other = “{ $name }” needs a second party, and this rule's moment has none. Moments such as “attacks”, “hurt” and “dies” have one.
ability-fault-needs-tags = “{ $name }” asks how a blow was struck, and this rule's moment is no blow. For an earlier blow, use “hurt_by”.
ability-fault-needs-dice = “{ $name }” rolls dice, which can't be done here. A rule needs a “when” for that, and an order's condition never rolls.
ability-fault-needs-round = “{ $name }” asks what has happened in this round, and at this moment nothing has. Try “round_end”.
ability-fault-needs-map = “{ $name }” needs a map, and this rule system has none.
ability-fault-needs-when = “{ $name }” happens at some moment. Give the rule a “when”.
ability-fault-needs-key = “{ $name }” must be given too.
ability-fault-factor = “{ $name }” is only an addition to a roll, so there is nothing to multiply. Add to it, or multiply it at the moment of that roll.
ability-fault-no-sides = in this system a side has no figures of its own. Use “friends” and “self”.
ability-fault-amount = an amount takes exactly one of “of”, “counter” and “for_each”.
ability-fault-span = “{ $value }” is no bound. Write 3, 4-7 or “at_least: 3”.
ability-fault-share = this number has no full value to take a percentage of.
ability-fault-chance = “{ $value }” is no chance. Write 25%, 1/3 or 1d6>=5.
ability-fault-search-in-if = “{ $name }” finds others, so it belongs in “to”. To ask whether there are any, put it inside “some”.
ability-fault-value = “{ $name }” exists only at some moments, and this rule's is not one of them.
ability-fault-whose-value = at one of this rule's moments “{ $name }” is the holder's, and at another his opponent's. Make it two rules.
ability-fault-either = “{ $first }” and “{ $second }” don't go together.
ability-fault-around = “around” needs a distance, such as “within”, or “nearest”.
ability-fault-reading = “{ $name }” can be tested, but no rule can change it.
ability-fault-no-effect = this step does nothing. Add an effect.
ability-fault-duration = “for” needs a rule with a “when”, and an effect that can wear off: a modifier, a status, a ban, a zone, a summons or a change of sides.
ability-fault-ordered-alone = an ability that is ordered can have no other moment.
ability-fault-ordered-event = an event has no holder who could be ordered. Make it an ability.
ability-fault-only-ordered = “{ $name }” is only for an ability with “when: ordered”.
ability-fault-delayed-value = a rule that changes the present blow or roll can't be put off.
ability-fault-unknown = there is no ability or mark “{ $name }”. One that does nothing by itself is declared as an empty row of “abilities”.
ability-fault-tag = nothing strikes with “{ $name }”.
ability-fault-counter = no rule changes the counter “{ $name }”.
ability-fault-use = “use” takes an ability with “when: ordered”, and “{ $name }” is not one.
ability-fault-off-map = that place is off the map.
ability-fault-edit = statuses, counters and modifiers can't be edited. Change them with an entry that applies effects.
ability-fault-loop = these rules could set one another off without end: { $names }.
ability-hint-loop = Give one of them “uses” or “recharge”, or narrow it with “with”.
ability-fault-endless = these rules keep setting one another off: { $names }. Change one of them, and resolve the turn again.
ability-fault-not-held = there is no ability “{ $name }” to be ordered here.
ability-fault-one-a-turn = { $name }: only one ability can be used in a turn.
ability-fault-spent = “{ $name }” is used up, or still resting.
ability-fault-cost = “{ $name }” costs more than there is: { $figure } { $amount }.
ability-fault-target = “{ $name }” can't be aimed at this target: { $target }.
ability-fault-range = “{ $name }” works only within { $distance }.

# The list of a system's words
ability-words-title = Words for your own rules
ability-words-intro = Your rules can use these, beside the words that all systems share. “…” stands for a name from the tables above, or for whom or what the word is about. The meanings take one value as an example.
ability-words-shared = Of the effects that not every system has, it has: { $words }.
ability-words-write = Write
ability-words-meaning = It means
ability-words-figures = Figures
ability-words-moments = Moments
ability-words-tests = Tests
ability-words-effects = Effects and powers
ability-words-every = what kind of piece a search seeks; the first, if it doesn't say
ability-words-values = { $when }; can be changed for that once: { $values }
ability-words-figure =
    { $kind ->
        [stock] { $name } ({ $of }; spent and gained for good)
        [reading] { $name } ({ $of }; only for tests and amounts)
        [addition] { $name } ({ $of }; 0 but for its modifiers)
       *[stat] { $name } ({ $of })
    }
ability-words-of-unit = a unit's
ability-words-of-side = a side's
ability-words-of-leader = a leader's
ability-words-of-hero = a hero's
ability-words-of-fighter = a fighter's
ability-words-of-army = an army's
ability-words-of-province = a province's
ability-words-of-character = a character's
ability-role-ordered = the unit
ability-order-if = { $order }; if { $condition }: { $then }
ability-condition-met = { $who }: the condition of the order has come about.
ability-fault-if-then = A condition needs both its parts: “if” and “then”.
ability-fault-if-twice = An order may have only one condition.
ability-ask-condition = A condition
ability-ask-condition-unit = Who
ability-ask-condition-distance = Within
ability-ask-condition-figure = Which figure
ability-ask-condition-number = The number
ability-ask-then = Then: { $prompt }
ability-condition-near = if someone comes near
ability-condition-enemy = if any enemy comes near
ability-condition-gone = if someone is gone
ability-condition-below = if a figure falls below a number
ability-condition-round = from some round on
ability-order-near = { $who } within { $far }
ability-order-enemy = an enemy is
ability-order-gone = the battle is without { $who }
