army-field-name = Название
army-field-men = Численность и род войск
army-field-troops = Род войск
army-field-move = Передвижение
army-field-class = Класс
army-field-armour = АВ
army-field-hd = ХД
army-field-hp = ХП
army-field-morale = Мораль
army-field-melee = Ближний бой
army-field-ranged = Дальний бой
army-field-br = БР
army-with-range = { $attack } (дальность { $range })

army-example-men = 120 тяжёлая пехота
army-example-move = Передвижение 2/4/6
army-example-class = ИП, СП, ЛП, ИК, СК, ЛК или ЛТ
army-example-armour = АВ 3
army-example-hd = ХД 1-1
army-example-hp = ХП 6
army-example-morale = Мораль -2
army-example-melee = Ближний бой: 2 копья 11+
army-example-ranged = Дальний бой: 2 луки 11+
army-example-br = БР 1,5

army-fault-line = Не удаётся прочитать строку отряда. { $causes }
army-fault-line-long = В ней слишком много знаков, предел — { $limit }.
army-fault-line-head = В начале должны стоять название и, через запятую, численность с родом войск, а стоит «{ $value }».
army-fault-field = Поле «{ $field }» записано как «{ $value }», а нужно по образцу: { $example }.
army-fault-field-missing = Нет поля «{ $field }»; добавьте его через запятую по образцу: { $example }.
army-fault-field-twice = Поле «{ $field }» указано дважды.
army-fault-field-value = Поле «{ $field }»: { $cause }
army-fault-field-unknown = «{ $value }» — не класс (ИП, СП, ЛП, ИК, СК, ЛК, ЛТ) и не поле (АВ, ХД, ХП, Мораль, Ближний бой, Дальний бой, БР).
army-fault-attack = «{ $value }» не похоже на атаку, нужно по образцу: 2 копья 11+.
army-fault-quarters = Боевой рейтинг должен быть кратен 0,25, а указано { $value }.
army-fault-type-and-line = У отряда может быть либо тип (type), либо строка (line), но не то и другое сразу.
army-fault-unknown-unit = У этой стороны нет отряда «{ $name }».
army-fault-unknown-leader = У этой стороны нет командира «{ $name }».
army-fault-two-divisions = Отряд «{ $name }» уже входит в подразделение «{ $division }».
army-fault-no-division = В армии «{ $side }» есть подразделения, поэтому в них должны входить все отряды. Не распределены: { $names }.
army-fault-no-room = На карте не хватает свободных клеток для этих армий.
army-fault-two-commands = «{ $name }» уже командует подразделением «{ $division }».

army-class-irregular_foot = иррегулярная пехота
army-class-formed_foot = строевая пехота
army-class-light_foot = лёгкая пехота
army-class-irregular_mounted = иррегулярная конница
army-class-formed_mounted = строевая конница
army-class-light_mounted = лёгкая конница
army-class-flyer = летуны
army-mark-irregular_foot = ИП
army-mark-formed_foot = СП
army-mark-light_foot = ЛП
army-mark-irregular_mounted = ИК
army-mark-formed_mounted = СК
army-mark-light_mounted = ЛК
army-mark-flyer = ЛТ

army-type-militia = крестьянское ополчение
army-type-light_infantry = лёгкая пехота
army-type-heavy_infantry = тяжёлая пехота
army-type-slingers = пращники
army-type-bowmen = лучники
army-type-crossbowmen = арбалетчики
army-type-longbowmen = стрелки с длинными луками
army-type-light_cavalry = лёгкая кавалерия
army-type-horse_archers = конные лучники
army-type-medium_cavalry = средняя кавалерия
army-type-heavy_cavalry = тяжёлая кавалерия
army-type-war_elephants = боевые слоны
army-type-war_ogres = огры
army-type-war_giant = великан
army-type-war_dragon = дракон
army-type-siege_ballista = баллиста
army-type-siege_catapult = катапульта
army-type-siege_ram = таран
army-type-army_musicians = музыканты
army-type-army_signallers = сигнальщики

army-weapon-unnamed = оружие
army-weapon-spear =
    { $count ->
        [0] копья
        [one] копьё
        [few] копья
       *[many] копий
    }
army-weapon-pike =
    { $count ->
        [0] пики
        [one] пика
        [few] пики
       *[many] пик
    }
army-weapon-lance =
    { $count ->
        [0] кавалерийские копья
        [one] кавалерийское копьё
        [few] кавалерийских копья
       *[many] кавалерийских копий
    }
army-weapon-sword =
    { $count ->
        [0] мечи
        [one] меч
        [few] меча
       *[many] мечей
    }
army-weapon-tusks =
    { $count ->
        [0] бивни
        [one] бивень
        [few] бивня
       *[many] бивней
    }
army-weapon-thrown =
    { $count ->
        [0] метательное
        [one] метательное
        [few] метательных
       *[many] метательных
    }
army-weapon-sling =
    { $count ->
        [0] пращи
        [one] праща
        [few] пращи
       *[many] пращей
    }
army-weapon-bow =
    { $count ->
        [0] луки
        [one] лук
        [few] лука
       *[many] луков
    }
army-weapon-crossbow =
    { $count ->
        [0] арбалеты
        [one] арбалет
        [few] арбалета
       *[many] арбалетов
    }
army-weapon-longbow =
    { $count ->
        [0] длинные луки
        [one] длинный лук
        [few] длинных лука
       *[many] длинных луков
    }
army-weapon-club =
    { $count ->
        [0] дубины
        [one] дубина
        [few] дубины
       *[many] дубин
    }
army-weapon-claws = когти
army-weapon-breath = огненное дыхание
army-weapon-ballista =
    { $count ->
        [0] баллиста
        [one] баллиста
        [few] баллисты
       *[many] баллист
    }
army-weapon-catapult =
    { $count ->
        [0] катапульта
        [one] катапульта
        [few] катапульты
       *[many] катапульт
    }
army-weapon-battering_ram =
    { $count ->
        [0] таран
        [one] таран
        [few] тарана
       *[many] таранов
    }

army-trait-fearless = бесстрашие
army-trait-undead = нежить
army-mood-routed = бегство
army-mood-retreating = отступление
army-mood-wavering = колебание
army-mood-steady = уверенность
army-mood-inspired = воодушевление

army-scale-platoon = взводный
army-scale-company = ротный
army-scale-battalion = батальонный
army-scale-brigade = бригадный
