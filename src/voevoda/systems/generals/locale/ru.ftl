generals-title = Полководцы

## The approach

generals-marched-advance = { $side }: марш навстречу противнику. Пройдено миль: { $miles }.
generals-marched-forced = { $side }: форсированный марш. Пройдено миль: { $miles }.
generals-marched-withdraw = { $side }: отход. Пройдено миль: { $miles }.
generals-marched-camp = { $side }: войско стоит лагерем.
generals-marched-dig_in = { $side }: войско стоит в укреплениях.
generals-upkeep = { $side }: содержание войска — { $amount }.
generals-upkeep-over = Это больше лимита ({ $limit }).
generals-supply = Администрирование { $administration }; { $roll }; содержание ×{ $factor }
generals-supply-check =
    { $success ->
        [yes] { $side }: интендант справляется, припасов хватает.
       *[no] { $side }: припасов не хватает, { $shortage } к броску Стратегии.
    }
generals-hired = { $side }: пополнение — { $unit } ×{ $count }.
generals-hired-as = в приказах называйте этот отряд { $id }
generals-disbanded = { $side }: распущен отряд — { $unit }.
generals-rogue = { $side }: распущенный вдали от базы отряд выходит из-под контроля — { $unit }.
generals-rogue-fate = Судьба отряда: { $fate }.
generals-rogue-die = кубик { $die }
generals-day = День { $day }. Расстояние между войсками, в милях: { $before } → { $distance }.
generals-day-still = День { $day }. Расстояние между войсками прежнее, в милях: { $distance }.
generals-recon =
    { $second ->
        [yes] { $side } — очки второго раунда разведки: { $score }.
       *[no] { $side } — очки разведки: { $score }.
    }
generals-recon-won = Победа в разведке: { $side }. Разница очков — { $margin }.
generals-recon-leads = у шефов разведки { $chiefs }, у командиров { $commanders }
generals-recon-needs =
    { $dug_in ->
        [yes] победа окопавшегося войска считается ничьей
       *[no] для неожиданности нужно { $surprise_at }, для засады — { $ambush_at }
    }
generals-recon-tied = Разведка никому не даёт инициативы.
generals-recon-die = кубик { $faces }; битва в выбранной позиции — при { $rating } и меньше
generals-contact-pitched = Войска сходятся: битва в выбранной позиции.
generals-contact-encounter = Войска натыкаются друг на друга: вынужденная битва.
generals-initiative = Инициатива: { $side }.
generals-caught-surprise = Сторона, застигнутая врасплох: { $side }.
generals-caught-ambush = Сторона, попавшая в засаду: { $side }.

## A round

generals-round = Раунд { $round }, { $minutes } мин
generals-parley-held = { $side }: предложение переговоров. Оно принято, и бой на этот раунд затихает.
generals-parley-refused = { $side }: предложение переговоров. Оно отвергнуто, и войску приходится обороняться.
generals-changed-idle = { $side }: стратегия не выбрана, и войско действует само.
generals-changed-slow = { $side }: противник медлит, и вместо стратегии «{ $instead_of }» в ход идёт запасная.
generals-changed-stalemate = { $side }: никто не атакует, и стратегия «{ $instead_of }» сменяется перестрелкой.
generals-played = { $side }: стратегия «{ $strategy }».
generals-commander = Командир
generals-deed =
    { $who } { $bonus ->
        [0] пытается отличиться, но тщетно
        [1] совершает значимый поступок, +1
       *[other] совершает подвиг, +2
    }.
generals-rolled = кубики { $faces } = { $total }
generals-checked = нужно не больше: { $target }; { $roll }
generals-scored = { $side } — бросок Стратегии, очки победы: { $score }.
generals-margin = разница очков { $margin }
generals-margin-adjusted = разница очков { $rolled }, а со стратегией «{ $strategy }» — { $margin }
generals-round-won = Победа в раунде: { $winner }.
generals-round-tied = Раунд заканчивается вничью.
generals-by-table = по таблице { $table }%
generals-by-own = { $change } за стратегию «{ $strategy }»
generals-by-enemy = { $change } за стратегию противника «{ $strategy }»
generals-unscathed = { $side }: без потерь.
generals-casualties =
    { $side }: { $taken ->
        [0] без потерь
       *[other] потери +{ $taken }%
    }, всего { $total }%.
generals-position = { $side }: бонус позиции { $before } → { $position }.
generals-misfortune = несчастья войны: { $number }; { $roll }
generals-unhurt = Без единой царапины: { $who }.
generals-spared = { $who }: { $roll } против { $number }
generals-hit-wounded = { $who } получает ранение.
generals-hit-out = { $who } получает второе ранение и выбывает из боя.
generals-hit-dead = { $who } погибает.
generals-deputy = Командование принимает заместитель.
generals-rally-made = { $side }: войско приходит в себя.
generals-rally-failed = { $side }: войско всё ещё в замешательстве.

## The end

generals-escaped = { $side }: войско покидает поле боя.
generals-pursuit-made = { $side }: проверка Лидерства удалась.
generals-pursuit-failed = { $side }: проверка Лидерства провалена.
generals-pursuit-die = кубик { $die } (1–3 — преследовать, 4–6 — держать позицию)
generals-pursued-pursue = { $side }: преследование! { $affected }: потери растут до { $total }%.
generals-pursued-hold = { $side }: войско держит позицию. { $affected }: потери теперь { $total }%.
generals-ended-retreat = Битва окончена отступлением.
generals-ended-both_retreat = Обе стороны отступают, и битва окончена.
generals-ended-destroyed = { $destroyed }: полный разгром. Битва окончена.
generals-ended-both_destroyed = Оба войска разгромлены.
generals-ended-no_contact = Войска так и не встретились, и кампания окончена.
generals-ended-stalemate = Никто не может взять верх, и битва угасает.
generals-settled = { $side }: итоговые потери { $final }%, сила войска { $strength } → { $strength_left }.
generals-settled-whole = { $side }: войско не понесло потерь.
generals-settled-halved = отставшие и раненые возвращаются: половина от { $casualties }%, с округлением вниз до кратного 5

## Parts of a sum

generals-part-strategy = Стратегия
generals-part-leadership = Лидерство
generals-part-intelligence = Анализ разведданных
generals-part-administration = Администрирование
generals-part-over_limit = превышение лимита
generals-part-shortage = нехватка припасов
generals-part-average = среднее Анализа разведданных и Стратегии
generals-part-wounded = ранение
generals-part-deputy = заместитель
generals-part-strength = перевес в силе
generals-part-class = преимущество ({ $of })
generals-part-losses = потери
generals-part-position = позиция
generals-part-modifier = поправка мастера
generals-part-plan = «{ $of }»
generals-part-suits_plan = опора стратегии ({ $of })
generals-part-repeated = повтор
generals-part-defence = бонус защиты
generals-part-defence_halved = половина бонуса защиты
generals-part-parley = отвергнутые переговоры
generals-part-deeds = значимые поступки
generals-part-no_infantry = нет пехоты
generals-part-all_infantry = только пехота
generals-part-forced = форсированный марш
generals-part-road = марш по дороге
generals-part-camp = на лагере
generals-part-dug_in = укрепления
generals-part-base = основа
generals-part-risk = риск
generals-part-commander = командир
generals-part-mastery = навык или вещь
generals-part-leads = свой элемент
generals-part-zealots = фанатики или неудержимые
generals-part-carnage = потери за раунд
generals-part-rally = сплочение
generals-part-hold = удержание позиции
generals-part-pursue = преследование

## Where things stand

generals-where = Тип кампании — { $campaign }. Условия: { $conditions }. Рейтинг ландшафта — { $rating }.
generals-distance = Расстояние между войсками, в милях: { $distance }.
generals-condition-night = ночь
generals-condition-bad_weather = плохая погода
generals-condition-road = дорога
generals-sides = Стороны
generals-column-side = Сторона
generals-column-commander = Командир
generals-column-force = Сила войска
generals-column-casualties = Потери
generals-column-position = Позиция
generals-column-final = Итоговые потери
generals-column-unit = Отряд
generals-column-type = Тип
generals-column-count = Элементов
generals-column-classes = Классы
generals-column-strength = Сила
generals-column-limit = Лимит
generals-column-lost = Потеряно
generals-column-class = Класс
generals-health-wounded = ранение
generals-health-out = вне боя
generals-health-dead = гибель
generals-healing = ранение; дней до выздоровления: { $days }
generals-note-rogue = Судьба отряда «{ $troop }»: { $fate }.
generals-rough = { $side } — примерное число элементов: { $counts }.
generals-classless = прочие
generals-carried = на борту: { $carrier }
generals-heroes = Персонажи: { $names }.
generals-bands = Вышли из-под контроля: { $list }.
generals-band = { $name } ×{ $count } — { $fate }
generals-formations = Формирования: { $list }.
generals-formed = { $name } ({ $kind }), сила { $strength }
generals-army-and-fleet = Сила армии — { $army }, сила флота — { $fleet }.
generals-stands = { $side }: { $facts }.
generals-posture-march = на марше
generals-posture-camp = на лагере
generals-posture-dug_in = в укреплениях
generals-at-base = у базы снабжения
generals-pace = миль в день: { $speed }; содержание { $upkeep }
generals-cap = лимит { $limit }
generals-short = припасов не хватает, { $by } к броску Стратегии
generals-confused = { $side }: войско в замешательстве.
generals-standing = Следующий бросок, без стратегии и поступков: { $sum }.
generals-defence-held = Бонус защиты: { $bonus }.
generals-may-play = В этом раунде доступны: { $list }.
generals-may-not-play = В этом раунде недоступны: { $list }.
generals-superiority = Преимущество классов (свои : чужие вместе с нейтрализующими)
generals-battle-pitched = битва в выбранной позиции
generals-battle-encounter = вынужденная битва
generals-surprise-surprise = эффект неожиданности
generals-surprise-ambush = засада
generals-chart-casualties = Потери по раундам
generals-chart-position = Бонус позиции
generals-chart-level = Бонуса позиции ни у кого нет.
generals-chart-strategies = Стратегии (выигранный раунд закрашен)
generals-chart-distance = Миль между войсками, по дням
generals-chart-settled = Сила { $strength } → { $left }, итоговые потери { $final }%
generals-chart-strength = Сила войска: { $strength }

## Orders

generals-move-advance = идти навстречу
generals-move-forced = форсированный марш
generals-move-withdraw = отходить
generals-move-camp = стать лагерем
generals-move-dig_in = окопаться
generals-wish-pursue = преследовать
generals-wish-hold = держать позицию
generals-wish-none = дать уйти
generals-order-none = без действий
generals-order-hire = нанять: { $name } ×{ $count } ({ $details })
generals-order-disband = распустить: { $names }
generals-order-risk = риск { $risk }
generals-order-hero = { $name }: риск { $risk }
generals-order-if_slow = если противник медлит — { $strategy }
generals-order-parley = согласиться на переговоры
generals-order-pursuit = если противник отступит — { $wish }
generals-ask-strategy = Какая стратегия?
generals-ask-risk = Риск командира, от глубокого тыла до передовой
generals-ask-hero = Риск: { $name }
generals-ask-if_slow = Что делать, если противник выберет медленную стратегию?
generals-ask-parley = Согласиться на переговоры, если их предложат?
generals-ask-pursuit = Что делать, если противник отступит?
generals-ask-move = Что войско делает сегодня?
generals-ask-disband = Распустить отряд?
generals-ask-disband-another = Распустить ещё один?
generals-ask-hire = Нанять отряд?
generals-ask-hire-another = Нанять ещё один?
generals-ask-equipment = Какого качества снаряжение?
generals-ask-training = Какая выучка?
generals-ask-weapon = Какое оружие?
generals-ask-armour = Какая броня?
generals-ask-feature = Какая особенность?
generals-ask-count = Сколько элементов?
generals-ask-carrier = Какой отряд его повезёт?
generals-ask-limit = лимит { $limit } за элемент

## Faults

generals-banned-confused = { $side }: войску в замешательстве доступны только сплочение и полное отступление, но не «{ $name }».
generals-banned-steady = { $side }: «{ $name }» — только для войска в замешательстве.
generals-banned-ambush = { $side }: засаду нельзя начать с оборонительной стратегии «{ $name }».
generals-banned-encounter = { $side }: в вынужденной битве нет времени на стратегию «{ $name }».
generals-banned-surprised = { $side }: войско застали врасплох, и в этой битве стратегия «{ $name }» ему недоступна.
generals-banned-unprepared = { $side }: стратегия «{ $name }» доступна только в первом раунде и только с бонусом защиты.
generals-banned-vehicles = { $side }: в первом раунде вынужденной битвы войску с техникой недоступна стратегия «{ $name }».
generals-banned-marching = { $side }: в первом раунде вынужденной битвы войску на марше недоступна стратегия «{ $name }».
generals-fault-in-campaign = { $side }: войска ещё не встретились, и приказ «{ $order }» преждевременный. Сейчас можно приказать move, hire и disband.
generals-fault-in-battle = { $side }: битва уже началась, и для приказа «{ $order }» поздно. Выберите стратегию (strategy).
generals-fault-in-over = { $side }: битва окончена, и для приказа «{ $order }» поздно.
generals-fault-slow-parley = { $side }: переговоры (parley) не могут быть запасной стратегией.
generals-fault-steady = { $side }: войско не в замешательстве, и сплочение будет просто слабой обороной.
generals-fault-hero-risk = { $side }: в этой игре риск выбирает только командир, а персонаж «{ $name }» — нет.
generals-fault-already-slow = { $side }: стратегия «{ $name }» сама медленная, поэтому запасная не сработает.
generals-fault-die-decides = { $side }: в этой игре выбор между преследованием и удержанием позиции делает кубик.
generals-fault-no-hero = { $side }: у этой стороны нет персонажа «{ $name }».
generals-fault-unfit = { $side }: персонаж «{ $name }» уже не участвует в бою и ничем не рискует.
generals-fault-no-commander = { $side }: командир выбыл из боя и рисковать не может.
generals-fault-immobile = { $side }: в войске есть неподвижный отряд без транспорта, поэтому оно не сдвинется с места.
generals-fault-no-unit = { $side }: у этой стороны нет действующего отряда «{ $name }».
generals-fault-goes-rogue = { $side }: вдали от базы снабжения отряд «{ $name }» выйдет из-под контроля.
generals-fault-nobody-left = { $side }: после этого у стороны не останется войск.
generals-fault-id-taken = { $side }: идентификатор «{ $name }» занят или зарезервирован. Выберите другой.
generals-fault-locked = Отряд «{ $name }» нельзя нанять, пока мастер не откроет стороне: { $grade }.
generals-fault-starting-grade = У отряда «{ $name }» есть то, что на начало игры недоступно: { $grade }. Если сторона это уже получила, впишите это ей в «открыто» (unlocked).
generals-fault-over-limit = { $side }: с пополнением ({ $names }) войско займёт { $used } при лимите { $limit }.
generals-fault-roster-over-limit = Войско уже занимает { $used } при лимите { $limit }.
generals-fault-too-bulky = Отряд «{ $name }» слишком громоздкий для перевозки.
generals-fault-carries-itself = Получается, что отряд «{ $name }» везёт сам себя.
generals-fault-overload = Транспорт «{ $carrier }» вмещает { $room }, а груза выходит { $load }.
generals-fault-no-strength = Отряду нужен тип (type) или сила (strength).
generals-fault-two-sides = В битве должно быть ровно две стороны, а здесь их { $count }.
generals-fault-two-positions = Бонус позиции может быть только у одной стороны.
generals-fault-whose-surprise = Укажите в «initiative», какая сторона застаёт другую врасплох.
generals-fault-recon-decides = При «battle: recon» инициативу решает разведка. Уберите одно из двух.
generals-fault-cannot-fight = Отряд «{ $name }» не может здесь сражаться ({ $terrain }) и в битве не учитывается.
generals-fault-member-twice = «{ $name }» числится в формированиях дважды.
generals-fault-holds-itself = Формирование «{ $name }» входит само в себя.
generals-fault-size = В формировании «{ $name }» ({ $kind }) должно быть частей: { $wanted }, а сейчас их { $size }. В счёт идут: { $of }.
generals-fault-strong-element = элемент силой от { $least }
generals-fault-mixed = Формирование «{ $name }» ({ $kind }) должно состоять из машин одного типа.
generals-fault-rank = Формированию «{ $name }» ({ $kind }) нужен командир ранга { $rank } или выше.
generals-fault-left-out = В формирование «{ $name }» должны входить все такие отряды, а «{ $unit }» в него не входит.
generals-fault-gone = «{ $name }» уже вне игры.

## Names

generals-stat-modifier = бросок Стратегии
generals-stat-recon_modifier = разведка
generals-stat-strategy = Стратегия
generals-stat-leadership = Лидерство
generals-stat-intelligence = Анализ разведданных
generals-stat-administration = Администрирование
generals-stat-works = укрепления
generals-stat-strength = сила элемента
generals-stat-skill = навык
generals-strategy-attack = атака
generals-strategy-all_out_attack = тотальная атака
generals-strategy-deliberate_attack = спланированная атака
generals-strategy-indirect_attack = обходная атака
generals-strategy-defence = оборона
generals-strategy-all_out_defence = стоять насмерть
generals-strategy-deliberate_defence = спланированная защита
generals-strategy-mobile_defence = отстреливаться двигаясь
generals-strategy-rally = сплочение
generals-strategy-parley = переговоры
generals-strategy-fighting_retreat = отступление с боем
generals-strategy-full_retreat = полное отступление
generals-strategy-raid = вылазка
generals-strategy-skirmish = перестрелка
generals-class-infantry = пехота
generals-class-fire = дальний бой
generals-class-artillery = артиллерия
generals-class-cavalry = кавалерия
generals-class-air = авиация
generals-class-space = космос
generals-class-armour = броня
generals-class-naval = морские силы
generals-class-command = управление
generals-class-engineer = инженеры
generals-quality-superb = превосходное снаряжение
generals-quality-excellent = отличное снаряжение
generals-quality-good = хорошее снаряжение
generals-quality-basic = базовое снаряжение
generals-quality-poor = плохое снаряжение
generals-quality-elite = элита
generals-quality-professional = профессионалы
generals-quality-trained = тренированные
generals-quality-recruit = новобранцы
generals-feature-fanatic = фанатики
generals-feature-impetuous = неудержимые
generals-feature-night = ночной бой
generals-feature-all_weather = всепогодность
generals-feature-home_terrain = родной ландшафт
generals-feature-sealed = герметичность
generals-gear-rifles = винтовки
generals-gear-long_guns = дальнобойное оружие
generals-gear-launchers = гранатомёты
generals-gear-missiles = зенитные ракеты
generals-gear-light = лёгкая броня
generals-gear-heavy = тяжёлая броня
generals-fate-pirates = пиратство
generals-fate-mercenaries = служба в наёмниках
generals-fate-scattered = люди расходятся по домам
generals-campaign-ground = наземная
generals-campaign-coastal = прибрежная
generals-campaign-naval = морская
generals-campaign-underwater = подводная
generals-campaign-space = космическая
generals-terrain-plains = равнина
generals-terrain-desert = пустыня
generals-terrain-rural = сельская местность
generals-terrain-arctic = льды
generals-terrain-hills = холмы
generals-terrain-urban = застройка
generals-terrain-woodland = лес
generals-terrain-obstacles = заграждения
generals-terrain-swamp = болото
generals-terrain-mountain = горы
generals-terrain-trackless = бездорожье
generals-terrain-jungle = джунгли
generals-terrain-inner_city = городские улицы
generals-terrain-coast = побережье
generals-terrain-sea = открытое море
generals-terrain-underwater = под водой
generals-terrain-space = открытый космос
generals-terrain-orbit = орбита
generals-terrain-asteroids = пояс астероидов
generals-terrain-nebula = туманность
generals-type-militia = ополчение
generals-type-riflemen = стрелки
generals-type-heavy_infantry = тяжёлая пехота
generals-type-engineers = сапёры
generals-type-scout_car = разведмашина
generals-type-apc = бронетранспортёр
generals-type-tank = танк
generals-type-howitzer = гаубица
generals-type-flak = зенитка
generals-type-turret = турель
generals-type-command_post = командный пункт
generals-type-patrol_boat = патрульный катер
generals-type-warship = боевой корабль
generals-type-gunship = штурмовик
generals-type-interceptor = перехватчик
generals-type-bomber = бомбардировщик
generals-type-fighter = истребитель
generals-type-frigate = фрегат
generals-type-cruiser = крейсер
generals-type-dreadnought = дредноут
generals-type-troopship = десантный транспорт
generals-type-flagship = флагман
generals-formation-element = элемент
generals-formation-platoon = взвод
generals-formation-company = отряд
generals-formation-battalion = батальон
generals-formation-brigade = бригада
generals-formation-division = дивизия
generals-formation-army_group = группа армий
generals-formation-vessel = судно
generals-formation-flotilla = флотилия
generals-formation-fleet = флот
generals-formation-squadron = эскадрилья
generals-formation-wing = крыло
generals-formation-air_fleet = воздушный флот
generals-formation-air_army = воздушная армия
generals-formation-space_squadron = космическая эскадрилья
generals-formation-space_wing = космическое крыло
generals-formation-ship = большой корабль
generals-formation-space_flotilla = космическая флотилия
generals-formation-space_fleet = космический флот

## Options and tables

generals-rule-preset = «parent» — играть как в GURPS Mass Combat: upkeep, second_recon, dug_in_recon, ambush, night_rating, loss_penalty, superiority, encounter_classes, heroism, deliberate, encounter_limit, steady_rally и pursuit получают последнее из своих значений. Настройка, указанная рядом, важнее.
generals-rule-quality_stacking = Складываются ли проценты за снаряжение, выучку, амуницию и черты или применяются один за другим.
generals-rule-starting_grades = По книге на начало игры доступно только базовое и плохое снаряжение. Предупреждением или ошибкой считать отряд сценария с качеством или амуницией, которые его стороне не открыты. refuse действует и на отряды, которые вводит мастер, и на войска кампании. Нанять такой отряд нельзя в любом случае.
generals-rule-upkeep = limit: войска занимают лимит, на базе вдвое меньший, на плохом ландшафте вдвое больший. maintenance (исходная игра): ни потолка, ни скидки на базе, а плохой ландшафт дороже только без дороги; ежедневная проверка Администрирования меняет содержание по таблице supply_factors.
generals-rule-upkeep_stacking = Как сочетаются база, плохой ландшафт и роспуск: как ×½, ×2 и ×½ или как −50%, +100% и −50%.
generals-rule-supply_check = Нужна ли проверка Администрирования войску, чьё содержание выше лимита: каждый день, а в игре без сближения — перед битвой. См. таблицу shortage.
generals-rule-rogue_roll = Решает ли кубик судьбу отряда, распущенного вдали от базы. См. таблицу rogue_fates.
generals-rule-ranks = Предупреждением или ошибкой считать формирование не того размера или с командиром слишком низкого ранга.
generals-rule-forced_march = Во сколько раз быстрее форсированный марш.
generals-rule-terrain_bars = Решает ли ландшафт, кто сражается: в космосе — только звездолёты и герметичные (sealed) элементы, в море — все, кроме наземных, под водой — только суда и герметичные, на суше — все, кроме судов.
generals-rule-recon_skill = Шефы разведки бросают по Анализу разведданных или по его среднему со Стратегией, с округлением вверх. При среднем второго раунда разведки нет.
generals-rule-second_recon = Когда вслед за шефами разведки бросают командиры, по Стратегии; разницы двух раундов складываются. undecided: после победы с разницей меньше рейтинга ландшафта, для которой в книге нет исхода. always: также после ничьей и неожиданности. never: всё решают шефы разведки (исходная игра).
generals-rule-dug_in_recon = Победа окопавшейся стороны в разведке считается обычной победой или ничьей (исходная игра).
generals-rule-surprise_blinds = Знает ли застигнутая врасплох сторона до первого раунда лишь примерную численность противника.
generals-rule-ambush = Разница в разведке, нужная для засады: пять рейтингов ландшафта или рейтинг плюс 5 (исходная игра).
generals-rule-night_rating = Ночь удваивает рейтинг ландшафта, и застать врасплох труднее, либо делит его пополам с округлением вверх (исходная игра). Плохая погода затем добавляет 1.
generals-rule-loss_penalty = Потери дают броску Стратегии всегда −1 или по −1 за каждые полные 5% (исходная игра).
generals-rule-superiority = Классы сравниваются по числу элементов или по силе (исходная игра); во втором случае класс слабее 1% силы противника ничего не даёт.
generals-rule-superiority_ratios = Каждое из этих соотношений, достигнутое классом, даёт +1. Класс, которого нет у противника, достигает всех.
generals-rule-encounter_classes = В вынужденной битве преимущество меньше на 1 во всех классах или только в тех, которым нужна подготовка (исходная игра).
generals-rule-heroism = rulebook: персонажу нужно 5 или меньше, +1 за навык выше 15 или полезную вещь, +1 за свой элемент. parent: 5 плюс риск, +1 за навык от 15, +1 за фанатиков или неудержимых под началом; командир тоже бросает, с +1.
generals-rule-zealot_bonus = +2 за фанатиков или неудержимых заменяет +1 за свой элемент или прибавляется к нему.
generals-rule-deliberate = free: спланированные стратегии доступны в любом раунде битвы в выбранной позиции. prepared (исходная игра): они недоступны застигнутым врасплох, а защита — только в первом раунде и с бонусом защиты.
generals-rule-encounter_limit = Кому в первом раунде вынужденной битвы нельзя отступать, а из обороны можно только отстреливаться двигаясь: войску с техникой или войску на марше (исходная игра).
generals-rule-steady_rally = Предупреждением или ошибкой (исходная игра) считать сплочение войска, которое не в замешательстве.
generals-rule-dug_in_defence = Получают ли окопавшиеся бонус защиты и в битве в выбранной позиции. Книга говорит о нём только для вынужденной.
generals-rule-defences_skirmish = Становятся ли две обороны перестрелкой.
generals-rule-free_retreat = Можно ли отступить от обороны без броска.
generals-rule-hero_risk = Выбирают ли персонажи риск, как командиры.
generals-rule-misfortunes = Бросают ли командиры и персонажи несчастья войны.
generals-rule-misfortune_on_equal = Ранит ли бросок несчастий войны, равный своему числу.
generals-rule-pursuit = die: преследовать или держать позицию, решает один кубик. check: право на этот кубик даёт проверка Лидерства. choice (исходная игра): при успехе Лидерства победитель поступает по своему приказу, иначе решает кубик.
generals-rule-victor_recovers = Делятся ли итоговые потери победителя пополам с округлением вниз до кратного 5; если разгромлены обе стороны — потери обеих.
generals-rule-reveal_strategies = Видят ли все обе стратегии, когда раунд сыгран.
generals-rule-healing_days = За столько дней кампании заживает рана; выбывшему из боя нужно вдвое больше.
generals-rule-max_days = Через столько дней без встречи игра кончается вничью.
generals-rule-max_rounds = Через столько раундов битва кончается вничью.
generals-rule-quality = Качество снаряжения и выучки: проценты к силе и лимиту. Закрытое качество (locked) можно нанимать, только если оно есть у стороны в «unlocked».
generals-rule-classes = Учитывается ли преимущество класса в броске Стратегии, в разведке и при преследовании, и нужна ли классу подготовка.
generals-rule-features = Черты и их проценты. Отряды с zealous помогают героизму персонажа. Название любого ландшафта — тоже черта: она повышает там силу, а её цена стоит в строке home_terrain.
generals-rule-gear = У отряда может быть одно оружие и одна броня. Они добавляют проценты, а иногда классы или нейтрализацию. Закрытую амуницию (locked) можно нанимать, только если она есть у стороны в «unlocked».
generals-rule-templates = Типы элементов. У типа с support сила заключена в скобки; counters — классы в скобках; элемент с weight null нельзя перевозить.
generals-rule-formations = Из чего состоит формирование, сколько в нём таких частей и какой ранг нужен командиру.
generals-rule-terrain = Рейтинг для разведки, бонус защиты, плохой ли это ландшафт и тип кампании. maintenance заменяет ×2 за плохой ландшафт при «upkeep: maintenance».
generals-rule-speeds = Миль в день. На плохом ландшафте без дороги slowed снижает скорость, а weakened — силу. Элементы с ranges_ahead задают скорость, только если других нет.
generals-rule-conditions = Множители силы: at_night — ночью без черты night, кроме звездолётов; grounded — для авиации в плохую погоду без all_weather; bogged — для weakened на плохом ландшафте без дороги; at_home — на ландшафте, названном в чертах. Множители скорости: rough_going — для slowed на плохом ландшафте без дороги; storm_going — в плохую погоду, кроме звездолётов.
generals-rule-shortage = Модификатор проверки Администрирования и штраф к броску Стратегии за её провал, начиная с каждого отношения содержания к лимиту. Штраф держится до следующего дня, а если началась битва — до её конца.
generals-rule-supply_factors = На что умножает содержание ежедневная проверка Администрирования при «upkeep: maintenance». fumbled — это бросок 17–18.
generals-rule-rogue_fates = Судьба отряда, вышедшего из-под контроля, начиная с каждой грани кубика. Пиратов и наёмников называет книга; в строку можно вписать и любые свои слова.
generals-rule-recon = Модификаторы разведки: первые четыре — для войска на марше, последние два — для стоящего.
generals-rule-relative_strength = Бонус более сильной стороне, начиная с каждого соотношения. Чтобы убрать строку, поставьте null.
generals-rule-round_length = Минут в раунде, начиная с каждого числа элементов в меньшем войске.
generals-rule-strategies = Модификатор и действие каждой стратегии. superiority даёт +1; отдельные столбцы меняют свои и чужие потери; margin_factor умножает разницу при победе; yields_on отдаёт противнику 1 позиции. Модификатор переговоров действует, если переговоры отвергнуты.
generals-rule-results = Потери проигравшего и победителя и сдвиг позиции, начиная с каждой разницы очков. При ничьей обе стороны несут потери проигравшего.
generals-rule-wounds = Число несчастий войны — misfortune, плюс риск, плюс per_5 за каждые 5% потерь в раунде. Бросок меньше него на fatal_by и более — гибель. Со следующего раунда раненый прибавляет к своим броскам wounded, а второе ранение выводит из боя. Заместитель прибавляет deputy.
generals-ruling-roll = Очки командира — Стратегия с модификаторами минус 3d6; у кого больше, тот выиграл раунд. Модификаторы: перевес в силе, преимущество классов, потери, позиция, стратегия, бонус защиты и значимые поступки.
generals-ruling-strength = В силу войска не входит сила в скобках, и за время битвы она не падает. В преимуществе классов элементы в скобках учитываются. Нейтрализация лишь ослабляет чужое преимущество, и в одном классе элемент считается один раз.
generals-ruling-opening = Победа в разведке даёт инициативу, а с разницей от рейтинга ландшафта — эффект неожиданности. Застигнутым врасплох доступны только сплочение и полное отступление. В вынужденной битве нет спланированных стратегий.
generals-ruling-hiring = Наём и роспуск занимают день. Наём должен уложиться в лимит с учётом места: на базе войско занимает половину, на плохом ландшафте — вдвое больше. Войска, распущенные вдали от базы снабжения, выходят из-под контроля.
generals-ruling-answers = Принятые переговоры занимают раунд, отвергнутые становятся обороной. Против медленной стратегии быстрая сторона переходит на свою if_slow. Если отступают обе стороны, они расходятся без броска.
generals-ruling-casualties = Потери из таблицы сначала удваиваются, затем растут или падают, но не ниже 0, и в конце делятся пополам с округлением вниз или отменяются.
generals-ruling-position = Позицию приносит только победная атака, а победная вылазка лишь снижает чужую. Прирост сначала гасит позицию противника.
generals-ruling-rally = После раунда сплочения проверка Лидерства − 2 снимает замешательство.
generals-ruling-checks = Проверка удаётся, если 3d6 не больше цели; 17–18 — всегда провал. Успех при 3–4 — критический.
generals-ruling-march = Войско идёт со скоростью самого медленного элемента, которого не везут. Выступив в поход, оно покидает базу — в том числе для найма и роспуска в тот же день.
generals-ruling-defence = Бонус защиты ландшафта получает сторона с инициативой в битве в выбранной позиции, а вместе с укреплениями — окопавшаяся. Он действует в обороне, а у засады, которой оборона запрещена, — в первом раунде.
generals-ruling-ending = Сторона со 100% потерь проигрывает, даже если другая отступает. Если 100% у обеих или обе отступают — ничья. Каждый отряд теряет свою долю итоговых потерь, с округлением до элемента.
generals-ruling-idle = Без приказов войско стоит на месте. В битве оно выбирает первую доступную из стратегий: «сплочение», «оборона», «отстреливаться двигаясь», «атака».
generals-ruling-secrets = Навыки, приказы, броски и разница очков остаются тайной до конца игры, как и стратегии, кроме переговоров и отступления.

# What an order may come to
generals-mark-contact = Войска встречаются
generals-mark-initiative = Захватывает инициативу
generals-mark-surprises = Застаёт врага врасплох
generals-mark-surprised = Враг застаёт врасплох
generals-mark-wins = Выигрывает раунд
generals-mark-loses = Проигрывает раунд
generals-mark-ground = Улучшает позицию
generals-mark-rallies = Восстанавливает порядок
generals-mark-leader = Командир или персонаж ранен или убит
generals-mark-escapes = Уходит с поля боя
generals-mark-destroys = Громит врага
generals-mark-destroyed = Терпит разгром

## The story in sentences, for names that can be declined: see render/posts/prose.py

generals-marched-advance-prose =
    { $side-number ->
        [plural] { $side } идут навстречу противнику. Пройдено миль: { $miles }.
       *[singular] { $side } идёт навстречу противнику. Пройдено миль: { $miles }.
    }
generals-marched-forced-prose =
    { $side-number ->
        [plural] { $side } идут форсированным маршем. Пройдено миль: { $miles }.
       *[singular] { $side } идёт форсированным маршем. Пройдено миль: { $miles }.
    }
generals-marched-withdraw-prose =
    { $side-number ->
        [plural] { $side } отходят. Пройдено миль: { $miles }.
       *[singular] { $side } отходит. Пройдено миль: { $miles }.
    }
generals-marched-camp-prose =
    { $side-number ->
        [plural] { $side } стоят лагерем.
       *[singular] { $side } стоит лагерем.
    }
generals-marched-dig_in-prose =
    { $side-number ->
        [plural] { $side } стоят в укреплениях.
       *[singular] { $side } стоит в укреплениях.
    }
generals-upkeep-prose =
    { $side-number ->
        [plural] { $side } тратят на содержание войска { $amount }.
       *[singular] { $side } тратит на содержание войска { $amount }.
    }
generals-hired-prose =
    { $side-number ->
        [plural] { $side } получают пополнение: { $unit } ×{ $count }.
       *[singular] { $side } получает пополнение: { $unit } ×{ $count }.
    }
generals-disbanded-prose =
    { $side-number ->
        [plural] { $side } распускают { $unit-accs }.
       *[singular] { $side } распускает { $unit-accs }.
    }
generals-recon-won-prose =
    { $side-number ->
        [plural] Разведку выигрывают { $side }. Разница очков — { $margin }.
       *[singular] Разведку выигрывает { $side }. Разница очков — { $margin }.
    }
generals-initiative-prose = Инициатива у { $side-gent }.
generals-caught-surprise-prose = { $side-accs } застают врасплох.
generals-caught-ambush-prose =
    { $side-number ->
        [plural] { $side } попадают в засаду.
       *[singular] { $side } попадает в засаду.
    }
generals-parley-held-prose =
    { $side-number ->
        [plural] { $side } предлагают переговоры. Противник согласен, и бой на этот раунд затихает.
       *[singular] { $side } предлагает переговоры. Противник согласен, и бой на этот раунд затихает.
    }
generals-parley-refused-prose =
    { $side-number ->
        [plural] { $side } предлагают переговоры, но получают отказ, и войску приходится обороняться.
       *[singular] { $side } предлагает переговоры, но получает отказ, и войску приходится обороняться.
    }
generals-played-prose =
    { $side-number ->
        [plural] { $side } выбирают стратегию «{ $strategy }».
       *[singular] { $side } выбирает стратегию «{ $strategy }».
    }
generals-scored-prose = Бросок Стратегии у { $side-gent }, очки победы: { $score }.
generals-round-won-prose =
    { $winner-number ->
        [plural] Раунд выигрывают { $winner }.
       *[singular] Раунд выигрывает { $winner }.
    }
generals-unscathed-prose =
    { $side-number ->
        [plural] { $side } обходятся без потерь.
       *[singular] { $side } обходится без потерь.
    }
generals-casualties-prose =
    { $taken ->
        [0]
            { $side-number ->
                [plural] { $side } обходятся без новых потерь
               *[singular] { $side } обходится без новых потерь
            }
       *[other]
            { $side-number ->
                [plural] { $side } теряют { $taken }% войска
               *[singular] { $side } теряет { $taken }% войска
            }
    } (всего { $total }%).
generals-position-prose = Бонус позиции у { $side-gent }: { $before } → { $position }.
generals-unhurt-prose = { $who-nomn } — без единой царапины.
generals-rally-made-prose =
    { $side-number ->
        [plural] { $side } приходят в себя.
       *[singular] { $side } приходит в себя.
    }
generals-rally-failed-prose = { $side-nomn } всё ещё в замешательстве.
generals-escaped-prose =
    { $side-number ->
        [plural] { $side } покидают поле боя.
       *[singular] { $side } покидает поле боя.
    }
generals-pursued-pursue-prose =
    { $side-number ->
        [plural] { $side } бросаются в погоню! Потери { $affected-gent } растут до { $total }%.
       *[singular] { $side } бросается в погоню! Потери { $affected-gent } растут до { $total }%.
    }
generals-pursued-hold-prose =
    { $side-number ->
        [plural] { $side } держат позицию. Потери { $affected-gent } теперь { $total }%.
       *[singular] { $side } держит позицию. Потери { $affected-gent } теперь { $total }%.
    }
generals-ended-destroyed-prose =
    { $destroyed-number ->
        [plural] { $destroyed } терпят полный разгром. Битва окончена.
       *[singular] { $destroyed } терпит полный разгром. Битва окончена.
    }
generals-settled-prose = Итоговые потери { $side-gent } — { $final }%, сила войска { $strength } → { $strength_left }.
generals-settled-whole-prose =
    { $side-number ->
        [plural] { $side } выходят из боя без потерь.
       *[singular] { $side } выходит из боя без потерь.
    }

## The GM's own rules

generals-changed-barred = { $side }: стратегия «{ $instead_of }» больше недоступна, и войско действует само.
generals-by-rule = { $change } по правилу «{ $rule }»
generals-skill-check = { $who }: { $success ->
        [yes] проверка пройдена
       *[no] проверка провалена
    }.
generals-recovered = { $side }: потери −{ $back }%, всего { $total }%.
generals-cured = { $who } оправляется от ранения.
generals-gone-destroyed = { $side }: уничтожен отряд — { $who }.
generals-gone-fled = { $side }: бегство с поля боя — { $who }.
generals-gone-left = { $side }: больше не в бою — { $who }.
generals-conditions-changed = Условия теперь такие: { $conditions }.
generals-part-skill = навык
generals-part-rule = «{ $of }»
generals-banned-rule = { $side }: правило этой игры запрещает стратегию «{ $name }».
generals-fault-cannot-move = { $side }: правило этой игры не даёт войску сдвинуться с места.
generals-fault-cannot-hire = { $side }: правило этой игры запрещает наём.
generals-fault-cannot-pursue = { $side }: правило этой игры запрещает преследование.
generals-stat-defence_bonus = бонус защиты
generals-stat-speed = скорость
generals-stat-limit = лимит
generals-stat-pursuit = урон при преследовании
generals-stat-position = позиция
generals-stat-casualties = процент потерь
generals-stat-streak = серия одной стратегии
generals-stat-margin = разница очков
generals-stat-force = сила войска
generals-stat-distance = расстояние до противника
generals-stat-upkeep = содержание
generals-stat-elements = число элементов
generals-stat-heroism = героизм
generals-stat-misfortune = число несчастий
generals-stat-risk = риск
generals-when-day_start = в начале каждого дня сближения
generals-when-day_end = в конце каждого дня сближения
generals-when-contact = при встрече войск
generals-when-moves = когда { $who } совершает марш
generals-when-plays = когда { $who } применяет стратегию
generals-when-deed = когда { $who } совершает значимый поступок
generals-when-wins = когда { $who } выигрывает раунд
generals-when-loses = когда { $who } проигрывает раунд
generals-when-ties = когда { $who } заканчивает раунд вничью
generals-when-written_off = когда { $who } целиком уходит в потери
generals-when-wounded = когда { $who } получает ранение
generals-when-rallies = когда { $who } выходит из замешательства
generals-kind-attack = атака
generals-kind-defence = оборона
generals-kind-retreat = отступление
generals-kind-raid = вылазка
generals-kind-skirmish = перестрелка
generals-ban-attack = атаковать
generals-ban-defend = обороняться
generals-ban-retreat = отступать
generals-ban-raid = совершать вылазки
generals-ban-skirmish = вести перестрелку
generals-ban-parley = вести переговоры
generals-ban-pursue = преследовать
generals-ban-move = совершать марш
generals-ban-hire = нанимать войска
generals-power-fearless = не впадает в замешательство
generals-do-confuse = впадает в замешательство
generals-do-rally = выходит из замешательства
generals-do-wound = получает ранение
generals-do-cure = оправляется от ранения
generals-do-cannot_play = не может применять стратегию { $value }
generals-do-terrain = местность меняется на { $value }
generals-do-conditions = { $value }
generals-comes-night = наступает ночь
generals-comes-day = наступает день
generals-comes-bad_weather = погода портится
generals-comes-clear = погода проясняется
generals-if-night =
    { $not ->
        [yes] стоит день
       *[no] стоит ночь
    }
generals-if-bad_weather =
    { $not ->
        [yes] погода ясная
       *[no] стоит непогода
    }
generals-if-road =
    { $not ->
        [yes] нет дороги
       *[no] есть дорога
    }
generals-if-encounter =
    { $not ->
        [yes] битва не вынужденная
       *[no] идёт вынужденная битва
    }
generals-if-in =
    { $not ->
        [yes] местность — не { $value }
       *[no] местность — { $value }
    }
generals-if-day =
    { $not ->
        [yes] неверно, что номер дня сближения { $value }
       *[no] номер дня сближения { $value }
    }
generals-if-plays =
    { $not ->
        [yes] не применяет стратегию { $value }
       *[no] применяет стратегию { $value }
    }
generals-if-plays_kind =
    { $not ->
        [yes] не применяет стратегию вида { $value }
       *[no] применяет стратегию вида { $value }
    }
generals-if-played =
    { $not ->
        [yes] не применял в прошлом раунде стратегию { $value }
       *[no] применял в прошлом раунде стратегию { $value }
    }
generals-if-superiority =
    { $not ->
        [yes] не имеет преимущества в классе { $value }
       *[no] имеет преимущество в классе { $value }
    }
generals-if-posture =
    { $not ->
        [yes] не находится { $value }
       *[no] находится { $value }
    }
generals-if-initiative =
    { $not ->
        [yes] не владеет инициативой
       *[no] владеет инициативой
    }
generals-if-surprised =
    { $not ->
        [yes] не попал под внезапный удар
       *[no] попал под внезапный удар
    }
generals-if-confused =
    { $not ->
        [yes] не находится в замешательстве
       *[no] находится в замешательстве
    }
generals-if-at_base =
    { $not ->
        [yes] не стоит у базы снабжения
       *[no] стоит у базы снабжения
    }
generals-if-wounded =
    { $not ->
        [yes] не имеет ранения
       *[no] имеет ранение
    }
