skirmish-title = Hex battle

## The story

skirmish-step = Mobility { $mobility }
skirmish-round-end = End of the round
skirmish-unseen = Someone unseen
skirmish-commanded = { $hero } → { $target }: the command “{ $command }”.
skirmish-boosted = { $unit }: morale is traded for a bonus to { $stat }.
skirmish-contest = A race for hex { $at }, won by { $winner }.
skirmish-contest-dice = dice: { $dice }; a tie goes to the first listed
skirmish-moved = { $unit }: { $start } → { $end }, facing { $facing }.
skirmish-turned = { $unit }: a turn to face { $facing }.
skirmish-displaced-pushed = { $unit }: driven from { $start } to { $end }.
skirmish-displaced-teleported = { $unit }: vanished at { $start }, and appeared at { $end }.
skirmish-displaced-forced = { $unit }: forced off { $start }, to { $end }.
skirmish-reshaped =
    The ground at { $at }{ $radius ->
        [0] {""}
        [one] {""} and one hex around
       *[other] {""} and { $radius } hexes around
    } is now { $terrain }.
skirmish-joined = { $unit }: joins { $host } at { $path }.
skirmish-detached = { $unit }: leaves { $host }, and stands alone at { $path }.
skirmish-charge-won = { $unit } → { $target }: a charge from { $run } hexes strikes home.
skirmish-charge-lost = { $unit } → { $target }: a charge from { $run } hexes is withstood.
skirmish-blow = { $unit } → { $target }: { $kind }, { $harm }.
skirmish-harm =
    { $damage ->
        [0] no damage
       *[other] { $damage } damage
    }
skirmish-style-melee = a blow
skirmish-style-first_strike = a first strike
skirmish-style-retaliation = a blow in return
skirmish-style-shot = a shot
skirmish-style-arcing = an arcing shot
skirmish-style-battering = battering
skirmish-arc-flank = in the flank
skirmish-arc-rear = in the rear
skirmish-against = { $first } against { $second }
skirmish-margin = difference { $margin }
skirmish-least = damage is never less than { $least }
skirmish-stopped-wall = the wall turns 1 into 0
skirmish-stopped-parry = parried
skirmish-times-charge = charge ×{ $factor }
skirmish-times-assassination = from hiding ×{ $factor }
skirmish-poison-instead = poison in place of damage
skirmish-cast = { $unit } → { $target }: the spell “{ $spell }”.
skirmish-cast-self = { $unit }: the spell “{ $spell }”, on the caster.
skirmish-save-saved = { $unit }: the save holds.
skirmish-save-struck = { $unit }: the save fails.
skirmish-save-immune = { $unit }: immune to the spell.
skirmish-morale-held = { $unit }: the morale test is passed.
skirmish-morale-failed = { $unit }: the morale test is failed.
skirmish-needs = { $sum }, with { $need } needed
skirmish-harm-changed = { $unit }: { $harm }.
skirmish-poisoned = { $unit }: poison, { $stat } −{ $by }.
skirmish-changed = { $unit }: { $figures }.
skirmish-figure = { $stat } { $old } → { $new }
skirmish-fate-dead = { $unit }: slain at { $at }.
skirmish-fate-unconscious = { $unit }: unconscious.
skirmish-fate-woke = { $unit }: conscious again.
skirmish-fate-fled = { $unit }: fled the field.
skirmish-fate-left = { $unit }: left the field.
skirmish-fate-panicked = { $unit }: morale breaks, and the flight begins.
skirmish-fate-rallied = { $unit }: rallied.
skirmish-fate-alone = { $unit }: the unit is lost, and the hero stands alone at { $at }.
skirmish-fate-revealed = { $unit }: out of hiding at { $at }.
skirmish-fate-hid = { $unit }: vanished from sight.
skirmish-fate-broken = { $unit }: breached. The way through { $at } is open.
skirmish-fate-starved = { $unit }: lost to the siege.
skirmish-held = { $objective }: held by { $side }, round { $held } of { $rounds }.
skirmish-objective-lost = { $objective }: nobody holds it now.
skirmish-ended-last_standing = Only one side holds the field.
skirmish-ended-none_left = Nobody is left standing.
skirmish-ended-objective = The objective has been held.
skirmish-ended-max_rounds = The time for the battle has run out.
skirmish-ended-quiet_rounds = The fighting has died down.

## Orders that went astray

skirmish-failures = Orders not carried out in full
skirmish-failed = { $unit }: { $why }
skirmish-failed-no_target = no target is left to attack.
skirmish-failed-out_of_reach = the target is out of reach.
skirmish-failed-no_points = too few points were left to attack or cast.
skirmish-failed-target_gone = the target is gone.
skirmish-failed-behind_walls = a wall makes this attack useless.
skirmish-failed-too_many_shooters = enough has been shot at that hex this round.
skirmish-failed-banned = a rule in force forbids what was ordered.
skirmish-failed-blocked = the way is blocked.
skirmish-failed-path_too_long = the points ran out before the end of the path.
skirmish-failed-no_route = there is no way there.
skirmish-failed-low_morale = too little morale for a boost.
skirmish-failed-already_affected = the target is already under this effect.
skirmish-failed-cannot_shift = the unit can't be shifted to that hex.
skirmish-failed-cannot_cast = that spell can't be cast now.
skirmish-failed-no_commands = no commands are left.
skirmish-failed-cannot_hide = too few points were left to hide.
skirmish-failed-cannot_join = that unit can't be joined now.
skirmish-failed-not_joined_yet = the points ran out before the hero reached the unit.
skirmish-failed-cannot_detach = the hero can't leave the unit: he is unconscious, or has no free hex to step to.

## The forces

skirmish-column-unit = Unit
skirmish-column-wall = Wall
skirmish-column-hex = Hex
skirmish-column-hp = Hp
skirmish-column-attack = Att
skirmish-column-defence = Def
skirmish-column-mobility = Mob
skirmish-column-morale = Mor
skirmish-column-notes = Notes
skirmish-column-side = Side
skirmish-walls = Walls
skirmish-list-dead = { $side } — slain: { $names }.
skirmish-list-fled = { $side } — left the field: { $names }.
skirmish-objective =
    Objective for { $side }: { $name } ({ $hexes }), to be held for { $rounds ->
        [one] one round
       *[other] { $rounds } rounds running
    }.
skirmish-any-side = any side
skirmish-one-side = { $side }
skirmish-note-hero = { $kind }, level { $level }
skirmish-note-commands =
    { $count } { $count ->
        [one] command
       *[other] commands
    }
skirmish-note-attached = with { $unit }
skirmish-note-unconscious = unconscious
skirmish-note-wounds = { $wounds } hp lost
skirmish-note-invisible = invisible
skirmish-note-missile = missile { $missile }, range { $range }
skirmish-note-attack-in = attack { $attack } ({ $terrain })

## Orders in words

skirmish-nearest = the nearest enemy
skirmish-order-hold = hold
skirmish-order-command = command “{ $name }” → { $target }
skirmish-order-boost = boost { $stats }
skirmish-order-join = join → { $unit }
skirmish-order-detach = the hero leaves the unit: { $hero }
skirmish-order-move = move to { $way }
skirmish-order-attack = attack → { $targets }
skirmish-order-melee = attack in melee → { $targets }
skirmish-order-cast = cast “{ $name }” → { $target }
skirmish-order-poison = poison { $stat }
skirmish-order-face = face { $facing }
skirmish-order-hide = hide
skirmish-order-repeat = until done
skirmish-ask-attack = whom to attack
skirmish-ask-attack-else = whom to attack if that target is gone
skirmish-ask-melee = close to melee instead of shooting
skirmish-ask-move = where to go
skirmish-ask-path = an exact path: hex { $number }
skirmish-ask-face = which way to face
skirmish-ask-join = which unit to join
skirmish-ask-detach = which hero leaves the unit
skirmish-ask-detach-to = where the hero steps out
skirmish-ask-boost = what to trade morale for
skirmish-ask-hide = hide afterwards
skirmish-ask-poison = what the poison weakens
skirmish-ask-repeat = keep the order until it is done
skirmish-ask-spell = which spell
skirmish-ask-command = which command
skirmish-ask-target = on whom
skirmish-boost-price = { $price } morale

## The map

skirmish-map-move = move
skirmish-map-melee = blow
skirmish-map-shot = shot
skirmish-map-spell = spell
skirmish-map-dead = slain
skirmish-map-fled = fled
skirmish-map-hero = hero
skirmish-map-leader = led by a hero
skirmish-map-machine = machine
skirmish-map-caster = casters
skirmish-map-shooter = shooters
skirmish-map-rider = chargers
skirmish-map-undead = undead
skirmish-map-foot = fighters
skirmish-map-objective = objective: { $name }, { $held } of { $rounds }

## Terms

skirmish-stat-attack = attack
skirmish-stat-attack_in = attack on this ground
skirmish-stat-defence = defence
skirmish-stat-hp = hp
skirmish-stat-max_hp = full hp
skirmish-stat-mobility = mobility
skirmish-stat-morale = morale
skirmish-stat-saves = saves
skirmish-stat-missile = missile
skirmish-stat-range = range
skirmish-stat-arcing = arcing
skirmish-stat-magic = magic
skirmish-stat-spells = spells
skirmish-stat-breach = breach
skirmish-stat-charge = charge
skirmish-stat-run = long run
skirmish-stat-edge = against this foe
skirmish-stat-loopholes = loopholes
skirmish-stat-terrain = terrain
skirmish-stat-wall = wall
skirmish-stat-rear = rear
skirmish-stat-poisoned = poison
skirmish-stat-boosts = boosts
skirmish-stat-wounds = wounds
skirmish-stat-level = level
skirmish-stat-commands = commands
skirmish-stat-attacks_per_round = attacks a round
skirmish-stat-retaliations_per_round = blows in return a round
skirmish-terrain-plain = plain
skirmish-terrain-forest = forest
skirmish-terrain-hill = hill
skirmish-terrain-swamp = swamp
skirmish-terrain-water = water
skirmish-terrain-rock = rock
skirmish-wall-barricade = barricade
skirmish-wall-gate = gate
skirmish-wall-log_wall = log wall
skirmish-wall-stone_wall = stone wall
skirmish-wall-fortress = fortress
skirmish-class-warrior = warrior
skirmish-class-mage = mage
skirmish-class-ruler = ruler
skirmish-class-scholar = scholar
skirmish-class-ranger = ranger
skirmish-class-berserker = berserker
skirmish-class-assassin = assassin
skirmish-class-paladin = paladin
skirmish-trait-first_strike = first strike
skirmish-trait-undead = undead
skirmish-trait-demon = demon
skirmish-trait-machine = machine
skirmish-trait-civilian = civilian
skirmish-trait-cleric = cleric
skirmish-trait-paladin = paladins
skirmish-trait-assassin = assassins
skirmish-trait-parry = parry
skirmish-trait-rage = rage
skirmish-trait-immunity = immunity
skirmish-trait-steadfast = steadfast
skirmish-template-infantry = infantry
skirmish-template-pikemen = pikemen
skirmish-template-white_wolves = white wolves
skirmish-template-horsemen = horsemen
skirmish-template-knights = knights
skirmish-template-bowmen = bowmen
skirmish-template-archers = archers
skirmish-template-acolytes = acolytes
skirmish-template-skeletons = skeletons
skirmish-template-giant = giant
skirmish-template-ram = ram
skirmish-template-catapult = catapult
skirmish-spell-fire_bolt = fire bolt
skirmish-spell-heal = heal
skirmish-spell-bless = bless
skirmish-spell-stone_skin = stone skin
skirmish-spell-slow = slow
skirmish-spell-fear = fear
skirmish-spell-reveal = reveal
skirmish-spell-fireball = fireball
skirmish-command-morale = morale
skirmish-command-attack = attack
skirmish-command-defence = defence
skirmish-command-saves = saves
skirmish-command-spells = spells
skirmish-command-magic = magic
skirmish-command-mobility = mobility
skirmish-command-parry = parry
skirmish-command-shift = shift
skirmish-command-missile = missile
skirmish-command-rage = rage
skirmish-command-weaken = weaken
skirmish-command-poison = poison
skirmish-command-immunity = immunity
skirmish-command-steadfast = steadfast
skirmish-command-valour = valour
skirmish-command-smite = smite

## The words of the GM's own rules

skirmish-power-strikes_first = strikes first
skirmish-power-parries = parries a blow whose total equals its own
skirmish-power-rages = gains 1 attack for each hp lost
skirmish-power-steadfast = loses no morale against its will
skirmish-power-warded = is immune to hostile spells of level 1
skirmish-power-siege_engine = shoots through loopholes and past the limit on shots at one hex
skirmish-power-stealth = hides and poisons as an assassin does
skirmish-power-sees_hidden = sees the invisible
skirmish-power-invisible = is invisible
skirmish-do-crosses = crosses { $value } freely
skirmish-do-hide = vanishes from sight
skirmish-do-reveal = comes out of hiding
skirmish-ban-move = move
skirmish-ban-attack = attack
skirmish-ban-shoot = shoot
skirmish-ban-retaliate = strike back
skirmish-ban-charge = charge
skirmish-ban-cast = cast spells
skirmish-ban-command = give commands
skirmish-ban-hide = hide
skirmish-ban-use = use abilities
skirmish-tag-spell = a spell
skirmish-tag-charge = a charge
skirmish-tag-retaliation = a blow in return
skirmish-tag-flank = a blow in the flank
skirmish-tag-rear = a blow in the rear
skirmish-tag-ambush = an attack from hiding
skirmish-when-casts = when { $who } casts a spell
skirmish-when-resists = when { $who } resists a spell
skirmish-when-gives_command = when { $who } gives a command
skirmish-when-faints = when { $who } faints
ability-did-casts = cast a spell
ability-did-resists = resisted a spell
ability-did-gives_command = given a command
ability-did-faints = fainted
skirmish-if-flies =
    { $not ->
        [yes] does not fly
       *[no] flies
    }
skirmish-if-invisible =
    { $not ->
        [yes] is visible
       *[no] is invisible
    }
skirmish-if-unconscious =
    { $not ->
        [yes] is conscious
       *[no] is unconscious
    }
skirmish-if-attached =
    { $not ->
        [yes] is not attached to a unit
       *[no] is attached to a unit
    }
skirmish-if-on_wall =
    { $not ->
        [yes] is not on a wall
       *[no] is on a wall
    }

## Faults in a scenario

skirmish-fault-blow-dice = “{ $value }” won't do: a blow takes plain dice, such as 1d6 or 2d10.
skirmish-fault-idle-spell = This spell does nothing. Give it a “stat” or a “do”.
skirmish-fault-template-and-class = Give either a template or a hero's class.
skirmish-fault-figures = Without a template or a class, these are needed too: { $names }.
skirmish-fault-needs = “{ $name }” needs “{ $needed }” as well.
skirmish-fault-heroes-only = Only a hero, one with a class, can have this key.
skirmish-fault-attached-place = An attached hero stands with his unit, and has no hex of his own.
skirmish-fault-faction = The faction “{ $faction }” has no heroes of the class “{ $name }”.
skirmish-fault-level-ups = A hero has one list of picks for each level after the first. Level: { $level }; lists: { $lists }.
skirmish-fault-pick-twice = “{ $name }” is a second pick from the same group.
skirmish-fault-two-heroes = “{ $name }” has no room for another hero.
skirmish-fault-attachment = The hero “{ $hero }” can't be attached to “{ $name }”.
skirmish-fault-one-team = All the sides are in one team, so there is nobody to fight.
skirmish-fault-off-map = Hex { $at } is off the map, which runs from 0,0 to { $last }.
skirmish-fault-taken = This hex is already taken by “{ $name }”.
skirmish-fault-impassable = This unit can't enter hex { $at }.
skirmish-fault-above-max = Hp can't exceed max_hp, which is { $limit }.
skirmish-fault-dead-with-hp = This unit is dead. To bring it back, set its “status” and “at” in the same edit.
skirmish-fault-deadly-effect = A modifier can't take all of a unit's hp. Use “edit” or “take_out”.
skirmish-fault-needs-place = A unit that is still in the battle needs a hex.

## Faults in orders

skirmish-fault-not-active = “{ $name }” is out of the fight, so this order is dropped.
skirmish-fault-attached = “{ $name }” is attached to “{ $unit }”, and can neither act nor be a target.
skirmish-fault-detach-first = “{ $name }” is attached to “{ $unit }”, and doesn't act alone. The hero can be told only to “leave the unit”, and takes other orders from the next round.
skirmish-fault-no-joining = By the house rules, heroes neither join nor leave units during the battle.
skirmish-fault-not-hero = “{ $name }” is no hero, and so can't join a unit.
skirmish-fault-not-leader = “{ $hero }” is not attached to “{ $name }”.
skirmish-fault-not-attached = “{ $name }” is not attached to any unit.
skirmish-fault-detach-to = A hero leaves his unit for a hex next to { $at }.
skirmish-fault-either = One order can't hold both “{ $first }” and “{ $second }”.
skirmish-fault-banned = “{ $name }” can't { $deed } just now.
skirmish-fault-repeat = Only a move, an attack or joining a unit stands in later rounds.
skirmish-fault-no-stealth = Only an assassin can do this.
skirmish-fault-gap = Hex { $at } is not next to { $last }. A path lists every hex entered, without the start.
skirmish-fault-friend = “{ $name }” is a friend.
skirmish-fault-enemy = “{ $name }” is an enemy, and this is for friends.
skirmish-fault-no-breach = “{ $name }” has no breach, and so can't harm a wall.
skirmish-fault-unarmed = “{ $name }” has no such attack.
skirmish-fault-needs-attack = Without a target to attack, this will do nothing.
skirmish-fault-gone = “{ $name }” is no longer on the field.
skirmish-fault-unconscious = “{ $name }” is unconscious, so this will do nothing.
skirmish-fault-spells =
    { $limit ->
        [0] This unit can cast no spells now.
        [one] This unit can cast only one spell now.
       *[other] This unit can cast only { $limit } spells now.
    }
skirmish-fault-spell = This caster can't cast “{ $name }”.
skirmish-fault-spell-twice = “{ $name }” can be cast only once a round.
skirmish-fault-no-morale = “{ $name }” has no morale to trade.
skirmish-fault-low-morale = Each boost takes 3 morale, and the unit has { $morale }. Those it can't pay for are skipped.
skirmish-fault-lacks = The unit has no “{ $name }”, so this boost will do nothing.
skirmish-fault-no-commands = “{ $name }” has no commands to give.
skirmish-fault-command = This hero has no command “{ $name }”.
skirmish-fault-command-self = A hero can't command himself.
skirmish-fault-spell-again = This spell works only once on “{ $name }”, so casting it again will do nothing.
skirmish-fault-will-flee = Without the hero, the morale of “{ $name }” will fall below 0, and the unit will flee.
skirmish-fault-command-again = “{ $name }” is already under this command, so it will not be spent.
skirmish-fault-shift-only = Only a shift takes “to” and “face”.
skirmish-fault-shift = A shift needs “to”: a hex next to { $at }.

## Options and tables

skirmish-rule-blow_dice = The dice that each party adds in a blow, a shot or battering.
skirmish-rule-min_damage = The least that a blow takes.
skirmish-rule-rounding = How multiplied damage is rounded.
skirmish-rule-retaliation = Whether a unit struck in melee strikes back.
skirmish-rule-retaliations_per_round = How many times a round a unit strikes back.
skirmish-rule-attacks_per_round = How many attacks a unit may make in a round, at 2 points each.
skirmish-rule-first_strike_shots = Whether first strike counts for shots too.
skirmish-rule-arcs = The arcs at 0°, 60°, 120° and 180° from the facing.
skirmish-rule-turn_costs = Points to turn to the front, the flank and the rear.
skirmish-rule-pass_through_friends = Whether a unit may pass through friends, if it has the points to reach a free hex.
skirmish-rule-missile_arcs = Whether flank and rear count for shots too.
skirmish-rule-flank_morale = Morale is lost for every blow in the flank, or once a round.
skirmish-rule-rear_morale = Whether a blow in the rear costs morale too.
skirmish-rule-terrain_of = Whose hex decides attack_in.
skirmish-rule-engaged_can_shoot = Whether a unit with an enemy beside it may shoot at another.
skirmish-rule-shooters_per_hex = How many units' shots at one hex count in a round. Machines are not counted.
skirmish-rule-flight = Below 0 morale a unit leaves at once, or runs for the edge and may rally.
skirmish-rule-wall_point_blank = Whether one may shoot at the next hex from a high wall.
skirmish-rule-melee_from_walls = Whether those on a high wall may strike in melee. Nobody can strike them from below.
skirmish-rule-walls_shoot_over_units = Whether a direct shot from a high wall passes over units.
skirmish-rule-machines_pierce_loopholes = Whether machines can shoot those who stand behind loopholes.
skirmish-rule-walls_stop_charges = Whether a wall forbids a charge across its hex, or at those who stand there.
skirmish-rule-climb_cost = The points to enter an enemy's low wall.
skirmish-rule-walls_break_at = The hp at which a wall breaks.
skirmish-rule-storehouse_turns = How many turns of siege a storehouse cancels.
skirmish-rule-supply_divisor = What supply divides the turns of siege by, rounding down.
skirmish-rule-siege_weakens_missile = Whether a siege lowers missile as well as attack, defence and hp.
skirmish-rule-spells_per = Whether “spells” is the number for a round or for the battle.
skirmish-rule-repeat_spells = Whether a caster may spend several of his spells on the same one.
skirmish-rule-spells_stack = Whether a lasting spell adds up with itself on one unit. Damage and healing always do.
skirmish-rule-spell_cost = The points that all of a round's spells cost together.
skirmish-rule-cast_and_attack = Whether a unit may attack and cast in one round, if it has the points for both.
skirmish-rule-magic_limits_level = Whether a caster with no spellbook knows only the spells whose level is at most his magic.
skirmish-rule-blasts_hit_friends = Whether a hostile spell with a radius strikes the caster's friends too.
skirmish-rule-spells_ignore_walls = Whether a hostile spell from below reaches those on a high wall.
skirmish-rule-immunity_stops_friends = Whether a paladin's immunity stops friendly spells of level 1 too.
skirmish-rule-commands_stack = Whether a unit may get the same command again, and add its bonus up.
skirmish-rule-self_commands = Whether a hero may give a command to himself.
skirmish-rule-join_in_battle = Whether a hero may join or leave a unit during the battle.
skirmish-rule-heroes_per_unit = How many heroes may be attached to one unit.
skirmish-rule-berserker_commands = A berserker commands every round, or has a count for the battle.
skirmish-rule-parry = A parry stops equal totals only, or lower ones too.
skirmish-rule-ranger_bonus = What else a ranger raises, by his level, in a missile unit.
skirmish-rule-paladin_always_sees = Whether a paladin sees the invisible whatever their level.
skirmish-rule-bump_reveals = Whether walking into an invisible hero reveals him.
skirmish-rule-poison_replaces_damage = Whether an assassin's poison comes in place of the blow's damage.
skirmish-rule-price_per_pride = A hero's price for each point of pride above the side's image.
skirmish-rule-max_rounds = The battle is a draw after this many rounds.
skirmish-rule-quiet_rounds = It is a draw after this many rounds running in which nothing lost hp.
skirmish-rule-idle = A unit with no order holds, or is played by the bot.
skirmish-rule-hidden_stats = Whether enemies see only a unit's name, hex, facing and status.
skirmish-rule-secret_rolls = Keep every seed secret until the game is closed, so that nobody can work out the rolls of the invisible.
skirmish-rule-templates = Ready-made units.
skirmish-rule-classes = Heroes at level 1. Morale 4 and saves 0 are our defaults.
skirmish-rule-terrain = The cost to enter (null: impassable), the defence of whoever stands there, and whether it blocks sight and allows a charge.
skirmish-rule-walls = Kinds of walls. The rulebook gives a stone wall 8 to 12 hp, and a fortress 15 to 20.
skirmish-rule-spells = The stat changes by magic × per_magic, rounded away from 0. A spell can have any other effects too.

## The odds of an order

skirmish-mark-hit = { $target }: damaged
skirmish-mark-charge = { $target }: the charge succeeds
skirmish-mark-spell = { $target }: struck by a spell
skirmish-mark-joined = { $target }: joined by the hero
skirmish-mark-dead = { $target }: killed
skirmish-mark-unconscious = { $target }: knocked out
skirmish-mark-fled = { $target }: routed
skirmish-mark-broken = { $target }: broken down
skirmish-mark-own-hurt = Is itself wounded
skirmish-mark-own-dead = Is itself killed
skirmish-mark-own-unconscious = Is itself knocked out
skirmish-mark-own-fled = Is itself routed

## Rulings

skirmish-ruling-initiative = The highest mobility acts first. Equals act together, but for those with first strike.
skirmish-ruling-points = Mobility is points for the round: a hex costs 1 and an attack 2. A unit of mobility 1 can still attack.
skirmish-ruling-blow = Damage is attack and a die, less defence and a die. A blow in the flank takes 1 morale; one in the rear meets 1 less defence.
skirmish-ruling-charge = After a straight run of 2 hexes or more, a charge that wins its roll multiplies the damage.
skirmish-ruling-morale = Below 0 morale a unit flees. 3 morale buy +1 attack, defence, magic or hp, or +2 saves. The undead have none.
skirmish-ruling-walls = A wall adds its defence and turns 1 damage into 0. Only units with breach harm it, and always by at least 1.
skirmish-ruling-stealth = An assassin is invisible until he attacks. From hiding he doubles the damage to a hero, or poisons a unit.
skirmish-ruling-pride = A hero's pride is (2 + level) × 5.
skirmish-ruling-round = A round opens with heroes leaving their units, friendly commands, boosts and hostile commands. Each mobility then moves, joins units, strikes first, attacks, is struck back, and hides.
skirmish-ruling-simultaneity = A phase is rolled from its start and applied together, so equals can kill each other. The roster's order breaks ties.
skirmish-ruling-moves = Equals move a hex at a time, and roll for a hex that both want. One unit to a hex.
skirmish-ruling-sight = A unit, a high wall or blocking terrain on the line between centres stops a direct shot. Along an edge, both hexes must block.
skirmish-ruling-siege = Each turn of siege takes 1 attack, defence and hp. A storehouse and supply ease it.
skirmish-ruling-spells = A hostile spell works if magic and a die beat saves and a die. Effects last the battle.
skirmish-ruling-commands = A command reaches an active unit at any distance, and is not spent if it can't be carried out.
skirmish-ruling-attachment = A hero joins a unit by a step into its hex. One who has left it, or outlived it, acts from the next round. He flees with his unit.
skirmish-ruling-objectives = A team holds an objective while only its visible units stand there, and wins by holding it for enough rounds running.
skirmish-rule-cell_labels = What cells are called on the map, in posts and in orders: 1,2 (pairs), B3 (letters) or 0203 (digits).
skirmish-success = the chance to do more than the least damage
skirmish-mark-hard-hit = { $target }: more than the least damage
skirmish-hp-left = { $left } left
