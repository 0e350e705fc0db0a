army-field-name = Name
army-field-men = Men and troops
army-field-troops = Troops
army-field-move = Move
army-field-class = Class
army-field-armour = AV
army-field-hd = HD
army-field-hp = HP
army-field-morale = Morale
army-field-melee = Melee
army-field-ranged = Ranged
army-field-br = BR
army-with-range = { $attack } (range { $range })

army-example-men = 120 heavy infantry
army-example-move = Move 2/4/6
army-example-class = IF, FF, LF, IM, FM, LM or FLY
army-example-armour = AV 3
army-example-hd = HD 1-1
army-example-hp = HP 6
army-example-morale = Morale -2
army-example-melee = Melee: 2 spears 11+
army-example-ranged = Ranged: 2 bows 11+
army-example-br = BR 1.5

army-fault-line = The unit's line can't be read. { $causes }
army-fault-line-long = It is longer than { $limit } characters.
army-fault-line-head = It must start with the name, a comma, and the men and troops, but it starts with “{ $value }”.
army-fault-field = The field “{ $field }” is written as “{ $value }”; write it like this: { $example }.
army-fault-field-missing = The field “{ $field }” is missing; add it after a comma, like this: { $example }.
army-fault-field-twice = The field “{ $field }” is given twice.
army-fault-field-value = The field “{ $field }”: { $cause }
army-fault-field-unknown = “{ $value }” is neither a class (IF, FF, LF, IM, FM, LM, FLY) nor a field (AV, HD, HP, Morale, Melee, Ranged, BR).
army-fault-attack = “{ $value }” is not an attack; write it like this: 2 spears 11+.
army-fault-quarters = A Battle Rating goes in steps of 0.25, and { $value } does not.
army-fault-type-and-line = Give a unit a type or a line, not both.
army-fault-unknown-unit = This side has no unit “{ $name }”.
army-fault-unknown-leader = This side has no leader “{ $name }”.
army-fault-two-divisions = The unit “{ $name }” is already in the division “{ $division }”.
army-fault-no-division = The army “{ $side }” has divisions, so every unit must be in one. Left out: { $names }.
army-fault-no-room = The map has too little open ground for these armies.
army-fault-two-commands = “{ $name }” already commands the division “{ $division }”.

army-class-irregular_foot = irregular foot
army-class-formed_foot = formed foot
army-class-light_foot = light foot
army-class-irregular_mounted = irregular mounted
army-class-formed_mounted = formed mounted
army-class-light_mounted = light mounted
army-class-flyer = flyers
army-mark-irregular_foot = IF
army-mark-formed_foot = FF
army-mark-light_foot = LF
army-mark-irregular_mounted = IM
army-mark-formed_mounted = FM
army-mark-light_mounted = LM
army-mark-flyer = FLY

army-type-militia = peasant militia
army-type-light_infantry = light infantry
army-type-heavy_infantry = heavy infantry
army-type-slingers = slingers
army-type-bowmen = bowmen
army-type-crossbowmen = crossbowmen
army-type-longbowmen = longbowmen
army-type-light_cavalry = light cavalry
army-type-horse_archers = horse archers
army-type-medium_cavalry = medium cavalry
army-type-heavy_cavalry = heavy cavalry
army-type-war_elephants = war elephants
army-type-war_ogres = ogres
army-type-war_giant = giant
army-type-war_dragon = dragon
army-type-siege_ballista = ballista
army-type-siege_catapult = catapult
army-type-siege_ram = battering ram
army-type-army_musicians = musicians
army-type-army_signallers = signallers

army-weapon-unnamed = weapons
army-weapon-spear =
    { $count ->
        [one] spear
       *[other] spears
    }
army-weapon-pike =
    { $count ->
        [one] pike
       *[other] pikes
    }
army-weapon-lance =
    { $count ->
        [one] lance
       *[other] lances
    }
army-weapon-sword =
    { $count ->
        [one] sword
       *[other] swords
    }
army-weapon-tusks =
    { $count ->
        [one] tusk
       *[other] tusks
    }
army-weapon-thrown =
    { $count ->
        [0] thrown
        [one] thrown weapon
       *[other] thrown weapons
    }
army-weapon-sling =
    { $count ->
        [one] sling
       *[other] slings
    }
army-weapon-bow =
    { $count ->
        [one] bow
       *[other] bows
    }
army-weapon-crossbow =
    { $count ->
        [one] crossbow
       *[other] crossbows
    }
army-weapon-longbow =
    { $count ->
        [one] longbow
       *[other] longbows
    }
army-weapon-club =
    { $count ->
        [one] club
       *[other] clubs
    }
army-weapon-claws = claws
army-weapon-breath = fiery breath
army-weapon-ballista =
    { $count ->
        [0] ballista
        [one] ballista
       *[other] ballistas
    }
army-weapon-catapult =
    { $count ->
        [0] catapult
        [one] catapult
       *[other] catapults
    }
army-weapon-battering_ram =
    { $count ->
        [0] battering ram
        [one] battering ram
       *[other] battering rams
    }

army-trait-fearless = fearless
army-trait-undead = undead
army-mood-routed = routed
army-mood-retreating = retreating
army-mood-wavering = wavering
army-mood-steady = steady
army-mood-inspired = inspired

army-scale-platoon = platoon
army-scale-company = company
army-scale-battalion = battalion
army-scale-brigade = brigade
