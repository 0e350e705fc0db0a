field-title = Массовые баталии на карте

## The story

field-initiative = Инициатива: { $first }.
field-initiative-general = у другой армии нет генерала
field-initiative-intelligence = при равенстве решает Интеллект
field-initiative-coin = монета: { $face } (1 — первая сторона в списке, 2 — вторая)
field-tactics = { $side }, очерёдность командиров: { $sequence }.
field-division-activated = { $division }: подразделение активировано.
field-stage-manoeuvres = Манёвры: { $side }
field-stage-players = Стадия игроков
field-stage-general = Мораль: { $side } (генерал выбыл)
field-stage-losses = Мораль: { $side } (тяжёлые потери)
field-points = { $count } ОТ
field-paid = { $payer }: { $cost }, осталось { $left }
field-alone = приказы не доходят
field-forms = перестроение ({ $name })
field-on-the-spot = отряд остаётся на месте
field-on-the-spot-turn = разворот на месте
field-on-the-spot-blocked = продвинуться не удалось
field-holds = отряд держит позицию
field-went = { $unit }: { $deed }
field-held = { $unit }: { $deed }
field-took-defend = { $unit }: в защите.
field-took-ready = { $unit }: наготове.
field-turned = отряд развёрнут на { $towards }
field-stopped = дальше не пройти
field-facing = фронтом на { $towards }
field-attacked = { $unit } → { $target }: { $kind } ({ $weapon }), { $result }.
field-style-melee = атака
field-style-shot = залп
field-style-ready-melee = встречный удар
field-style-ready-shot = встречный залп
field-arc-flank = во фланг
field-arc-rear = в тыл
field-losses = −{ $damage } ХП: потери { $lost }, в строю { $left }
field-no-losses = без потерь
field-attack-dice =
    к20: { $faces }; нужно: { $needed }; { $hits ->
        [0] попаданий нет
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
field-only-20 = (20 попадает всегда)
field-never-1 = (1 — всегда промах)
field-impact = +{ $damage } к урону от натиска
field-shock = { $unit }: проверка шока — { $verdict }.
field-morale = { $unit }: { $verdict }.
field-retreated = { $unit }: отход { $start } → { $end }.
field-retreat-blocked = { $unit }: отходить некуда.
field-retreated-off = { $unit }: отход с клетки { $start } за край карты.
field-lost-destroyed = { $unit }: отряд уничтожен.
field-lost-routed = { $unit }: отряд бежит с поля боя.
field-lost-withdrawn = { $unit }: отряд выведен из боя.
field-leader-out = { $leader } выбывает из боя.
field-joined = { $leader } переходит в отряд «{ $unit }».
field-became-general = { $leader } принимает командование армией.
field-became-commander = { $leader } принимает командование подразделением «{ $division }».
field-became-officer = { $leader } теперь офицер и командует только своим отрядом.
field-deed-won = проверка «{ $skill }» удалась
field-deed-lost = проверка «{ $skill }» провалена
field-deed-dice = { $dice }; нужно { $needed }
field-rallied = к отряду возвращается уверенность
field-episode = Эпизод. { $what }
field-episode-noted = Ждёт стадии игроков: { $episode }
field-damage = −{ $damage } ХП
field-men-lost = потери { $lost }
field-leader-is-out = выбывает из боя
field-leader-is-active = снова в строю
field-rescaled = Новый масштаб: { $scale }.
field-ended-no_units = { $losers }: на поле не осталось ни одного отряда.
field-ended-withdrawal = Отход с поля боя: { $losers }.
field-ended-time = Последний ход позади, и ни одна армия не уступила.

field-lapsed-no_points = { $actor }: приказ не выполнен — не хватило очков тактики.
field-lapsed-division_idle = { $actor }: приказ не выполнен — не хватило очков на активацию подразделения.
field-lapsed-out_of_reach = { $actor }: приказ не дошёл — отряд уже слишком далеко от командира.
field-lapsed-payer_out = { $actor }: приказ не выполнен — отдавший его командир выбыл.
field-lapsed-unit_gone = { $actor }: приказ не выполнен — отряда уже нет на поле.
field-lapsed-retreated = { $actor }: приказ не выполнен — отряд только что отступил.
field-lapsed-engaged = { $actor }: приказ не выполнен — перед фронтом врага бег и натиск невозможны.
field-lapsed-impossible = { $actor }: приказ стал невыполним.
field-lapsed-goal_gone = { $actor }: приказ не выполнен — названного в нём отряда уже нет на поле.
field-lapsed-no_target = { $actor }: атаки не было — цель не достать.
field-lapsed-retreating = { $actor }: атаки не было — отряд отступает.
field-lapsed-leader_out = { $actor } выбывает из боя раньше, чем успевает что-то сделать.
field-lapsed-episode = { $actor }: эпизод не сыгран — положение на поле его уже не допускает.
field-lapsed-outside_zone = { $actor }: нужный отряд оказался вне зоны контроля.
field-lapsed-post_taken = { $actor }: сменить должность нельзя — она занята.
field-lapsed-no_division = { $actor }: сменить должность нельзя — в армии нет подразделений.
field-lapsed-generals_own = { $actor }: сменить должность нельзя — у генерала должно остаться своё подразделение.
field-lapsed-low_leadership = { $actor }: стать генералом нельзя — подразделений больше, чем позволяет Лидерство.

## The terms of sums

field-term-activation = активация
field-term-outside_zone = вне зоны
field-term-disordered = дезорганизация
field-term-formation = формация
field-term-officer = офицер
field-term-armour = АВ
field-term-charge = натиск
field-term-flank = фланг
field-term-rear = тыл
field-term-height = высота
field-term-wavering = колебание
field-term-inspired = воодушевление
field-term-effect = модификатор мастера
field-term-morale = мораль
field-term-leader = командир
field-term-general = генерал
field-term-half_hp = потери
field-term-outflanked = обход
field-term-musicians = музыканты
field-term-signallers = сигнальщики
field-term-radio = связь
field-armour-disordered = дезорганизация цели
field-armour-defend = защита
field-armour-formation = формация цели
field-armour-ground = укрытие

## Names

field-stat-armour = АВ
field-stat-morale = мораль
field-stat-attack = атака
field-stat-move = скорость
field-stat-leadership = очки тактики
field-stat-control = зона контроля
field-stat-grit = твёрдость характера
field-pace-wait = ждать без активации
field-pace-hold = держать позицию
field-pace-march = марш
field-pace-run = бег
field-pace-charge = натиск
field-stance-defend = в защите
field-stance-ready = наготове
field-formation-line = линия
field-formation-shield_wall = стена щитов
field-formation-testudo = черепаха
field-formation-square = каре
field-formation-wedge = клин
field-formation-open = рассыпной строй
field-terrain-plain = равнина
field-terrain-hill = холм
field-terrain-rough = пересечённая местность
field-terrain-woods = лес
field-terrain-fort = укрепление
field-terrain-water = вода
field-any = ближайший враг

## The summary and the map

field-column-unit = Отряд
field-column-cell = Клетка
field-column-men = Бойцы
field-column-hp = ХП
field-column-cost = ОТ
field-column-troops = Войска
field-column-notes = Состояние
field-note-outside = вне зоны контроля
field-note-independent = слушается своего офицера
field-note-beyond = приказы не доходят
field-note-ammo =
    { $count ->
        [0] нет боеприпасов
        [one] { $count } залп
        [few] { $count } залпа
       *[many] { $count } залпов
    }
field-note-officer = офицер
field-post-general = Генерал: { $name }, при отряде «{ $unit }».
field-post-commander = Командир: { $name }, при отряде «{ $unit }».
field-post-officer = Офицер: { $name }, при отряде «{ $unit }».
field-leaderless = Генерала нет: у армии { $points } ОТ за ход, и приказы стоят как вне зоны контроля.
field-division = { $name } ({ $leader }): { $units }.
field-list-destroyed = Уничтожены: { $names }.
field-list-routed = Бежали: { $names }.
field-list-withdrawn = Выведены из боя: { $names }.
field-casualties = Убитых: { $dead }, раненых: { $wounded }.
field-break-point = Потеряно отрядов: { $lost }; порог проверки морали — { $limit }.
field-map-foot = пехота
field-map-shooter = стрелки
field-map-rider = конница
field-map-flyer = летуны
field-map-engine = осадное орудие
field-map-monster = чудовище
field-map-signals = музыканты или сигнальщики
field-map-move = марш или бег
field-map-retreat = отход
field-map-destroyed = уничтожен
field-map-routed = бежал
field-map-withdrawn = выведен из боя
field-map-general = генерал
field-map-leader = командир или офицер
field-map-hp = ХП
field-map-men = бойцов в строю

## Orders

field-order-check = проверка «{ $skill }»
field-order-withdraw = оставить поле боя
field-order-towards = сближение: { $name }
field-order-attack = атака: { $name }
field-order-shoot = залп: { $name }
field-order-target = для отряда «{ $name }»
field-order-join = перейти в отряд «{ $name }»
field-order-general = стать генералом
field-order-commander = стать командиром подразделения
field-order-officer = стать офицером
field-order-repeat = повторять каждый ход
field-ask-move = Как движется отряд?
field-ask-formation = В какую формацию перестроиться?
field-ask-to = На какую клетку?
field-ask-path = Точный путь: какая клетка под номером { $number }?
field-ask-towards = К какому отряду?
field-ask-face = Куда встать фронтом?
field-ask-attack = Кого атаковать в ближнем бою?
field-ask-shoot = В кого стрелять?
field-ask-stance = Встать в защиту или быть наготове?
field-ask-repeat = Повторять приказ каждый ход?
field-ask-check = Какой навык проверить?
field-ask-target = Для какого отряда? По умолчанию — для своего.
field-ask-join = В какой отряд перейти?
field-ask-post = Сменить должность? Командир принимает подразделение того отряда, при котором находится.
field-ask-withdraw = Оставить поле боя и признать поражение?

## Faults in orders

field-fault-orders-shape = В каждом приказе назван один отряд или один командир, например «- {"{"}unit: ID, move: march, to: [3, 4]{"}"}»; отход армии — «- {"{"}withdraw: true{"}"}».
field-fault-gone = «{ $name }» уже не участвует в бою.
field-fault-stray-key = В приказе для «{ $name }» не может быть ключа «{ $key }». Допустимы: { $names }.
field-fault-unknown-enemy = На карте нет вражеского отряда «{ $name }».
field-fault-unknown-friend = У этой стороны нет на карте отряда «{ $name }».
field-fault-unknown-goal = На карте нет другого отряда «{ $name }».
field-fault-needless-target = «{ $name }»: цель бывает только у проверки, которая поднимает мораль отряда.
field-fault-out-of-reach = Отряд «{ $unit }» дальше двух зон контроля от командира: приказы до него не доходят, он действует сам.
field-fault-points = У командира «{ $name }» { $points } ОТ, а приказы стоят { $cost }: { $bill }.
field-fault-points-leaderless = Без генерала у армии «{ $name }» { $points } ОТ, а приказы стоят { $cost }: { $bill }.
field-fault-waits = Отряду «{ $unit }» приказано ждать, поэтому больше он ничего не делает.
field-fault-one-of = «{ $unit }»: укажите что-то одно из { $names }.
field-fault-hold-moves = Отряд «{ $unit }» держит позицию и никуда не идёт. Добавьте move: march, run или charge.
field-fault-hold-turns = Отряд «{ $unit }» не может развернуться, пока держит позицию. Для разворота на месте добавьте move: march.
field-fault-where = Укажите в «to» или «path», куда идёт отряд «{ $unit }».
field-fault-repeat = «{ $unit }»: приказ с клеткой, путём или формацией нельзя повторять. Для движения из хода в ход есть «towards».
field-fault-facing = На этой сетке нет направления «{ $name }». Возможны: { $names }.
field-fault-charge-formation = Отряд «{ $unit }» не может перестроиться при натиске.
field-fault-formation-class = Отряду «{ $unit }» недоступна формация «{ $name }». Так может строиться только { $classes }.
field-fault-formation-pace = У отряда «{ $unit }» формация «{ $name }»: { $pace } в ней невозможен.
field-fault-engaged = Отряд «{ $unit }» стоит перед фронтом врага и может только держать позицию или идти маршем.
field-fault-off-map = Отряд «{ $unit }» не может пойти на { $at }: это за краем карты.
field-fault-impassable = Отряд «{ $unit }» не может войти на клетку { $at } ({ $ground }).
field-fault-charge-ground = Натиск отряда «{ $unit }» невозможен через клетку { $at } ({ $ground }).
field-fault-charge-line = Натиск отряда «{ $unit }» возможен только на клетку прямо по фронту и без разворота.
field-fault-charge-short =
    Для натиска отряду «{ $unit }» нужно пройти хотя бы { $least } { $least ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
field-fault-no-way = Отряду «{ $unit }» туда не дойти: { $pace } даёт скорость { $speed }.
field-fault-gap = В пути отряда «{ $unit }» разрыв: клетки { $at } и { $to } не соседние. Перечислите все клетки по дороге.
field-fault-too-far = Путь отряда «{ $unit }» с учётом местности и разворотов стоит { $cost }, а { $pace } даёт скорость { $speed }.
field-fault-after-run = После бега отряд «{ $unit }» не может ни атаковать, ни встать в защиту или наготове.
field-fault-after-charge = После натиска отряд «{ $unit }» может только атаковать в ближнем бою.
field-fault-unarmed = У отряда «{ $unit }» нет оружия для такой атаки.
field-fault-shoots-standing = Отряд «{ $unit }» стреляет, только держа позицию: такое у него оружие ({ $weapon }).
field-fault-no-ammo = У отряда «{ $unit }» кончились боеприпасы.
field-warning-retreating = Отряд «{ $unit }» отступает и в этот ход атаковать не станет.
field-warning-own-post = { $name } уже на этой должности.
field-warning-already-there = { $name } уже в этом отряде.
field-warning-blocked = Отряд «{ $unit }» остановится перед клеткой { $at }: там стоит «{ $other }».
field-warning-post = { $why } Если к стадии игроков ничего не изменится, приказ сорвётся.

## Faults in a scenario or a GM's entry

field-fault-needs-move = Отряду нужны три скорости, например move: 2/4/6, либо тип (type) или строка (line).
field-fault-needs-hp = Отряду нужны ХП (hp) или ХД (hd).
field-fault-needs-range = Дальность оружия «{ $weapon }» неизвестна. Укажите её по образцу «2 мушкеты 12+ (дальность 5)» или добавьте оружие в house_rules.
field-fault-damage = Урон должен быть меньше, чем ХП отряда ({ $limit }).
field-fault-leader-unit = Укажите, при каком отряде находится «{ $name }».
field-fault-needs-place = Отряду, который участвует в бою, нужна клетка.
field-fault-outside = Клетка { $at } — за краем карты: она идёт от 0,0 до { $last }.
field-fault-two-terrains = Клетка { $at } уже указана в «{ $name }».
field-fault-occupied = Клетку { $at } занимает отряд «{ $name }».
field-fault-needs-divisions = В армии «{ $side }» отрядов больше, чем { $most }, поэтому ей нужны хотя бы два подразделения (divisions).
field-fault-division-size = В подразделении «{ $name }» армии «{ $side }» должно быть от { $least } до { $most } отрядов.
field-fault-generals-own = У генерала армии «{ $side }» должны быть свои войска: оставьте одно подразделение без командира.
field-fault-many-divisions = Лидерство генерала армии «{ $side }» — { $most }, и подразделений не может быть больше.
field-fault-empty-episode = Укажите, что происходит с отрядом: damage, morale или то и другое.
field-warning-scale = Численность армии «{ $side }» — { $men }, а этот масштаб рассчитан не более чем на { $most }. В более крупном масштабе отрядов понадобится меньше.

## Options and tables

field-rule-morale = Делают ли отряды проверки шока и морали.
field-rule-dead_share = Доля убитых среди потерь; остальные ранены. У отряда может быть своя.
field-rule-leaderless_points = Очки тактики армии без генерала.
field-rule-control_from = Чья зона контроля важна для отряда в подразделении: того, кто платит (payer), командира или генерала на выбор (either) или обоих сразу (both).
field-rule-height_control = Насколько высота расширяет зону контроля.
field-rule-signal_distance = За сколько клеток от командира ещё помогают музыканты, сигнальщики и связь отряда.
field-rule-lone_officers = Слушается ли отряд, до которого не доходят приказы, персонажа при нём. Очков это не стоит.
field-rule-deeds_in_zone = Должен ли отряд быть в зоне контроля, чтобы командир ободрил его или перешёл в него.
field-rule-deeds_once = Растут ли мораль отряда и зона контроля от проверок только раз за бой.
field-rule-front_stops = Останавливается ли отряд, войдя в клетку перед фронтом врага.
field-rule-front_pins = Запрещены ли бег и натиск отряду, который стоит перед фронтом врага.
field-rule-pass_friends = Может ли отряд проходить сквозь своих. Остановиться в их клетке или отступить сквозь них нельзя.
field-rule-hold_turns = Может ли отряд развернуться, держа позицию.
field-rule-run_first_turn = Сколько клеток стоит разворот перед началом бега.
field-rule-run_turn = Сколько клеток стоит каждый разворот на бегу.
field-rule-charge_minimum = Наименьшая длина натиска в клетках. Остановленный раньше натиск бонусов не даёт.
field-rule-charge_damage = Прибавляется ли урон от натиска один раз (once) или к каждому попаданию (per_hit).
field-rule-mounted_archers_move = Может ли конница стрелять после марша из любого оружия.
field-rule-shoot_engaged = Может ли отряд стрелять, когда враг стоит вплотную.
field-rule-brace_damage = Получают ли копейщики, стоящие наготове, +1 к урону против натиска.
field-rule-natural_rolls = Всегда ли 20 попадает, а 1 промахивается.
field-rule-damage_disorders = Дезорганизует ли отряд полученный урон.
field-rule-shock_share = Отряд проверяет шок, когда после урона у него остаётся не больше такой доли ХП. При 0 проверок шока нет.
field-rule-general_shakes = Проверяет ли мораль вся армия, когда выбывает генерал.
field-rule-retreat_disorders = Дезорганизует ли отряд отступление.
field-rule-retreat_breaks_ranks = Теряет ли отступивший отряд формацию, защиту и готовность.
field-rule-retreat_halts = Пропадает ли приказ отступившего отряда и запрещено ли ему атаковать, пока он отступает.
field-rule-edge_routs = Считается ли бегством отход за край карты. Если нет, отряд остаётся у края.
field-rule-inspiration_reforms = Снимает ли воодушевление дезорганизацию.
field-rule-rout_losses = Какую долю бойцов, самое меньшее, теряет в кампании бежавший отряд убитыми и ранеными.
field-rule-max_turns = После стольких ходов объявляется ничья.
field-rule-open_figures = Видят ли все параметры всех отрядов и командиров. Тогда каждый расчёт можно проверить.
field-rule-scales = Множитель численности для каждого масштаба. Они рассчитаны на армии до 600, до 3000, до 12 000 бойцов и свыше.
field-rule-morale_table = Наименьшая сумма броска морали для каждого исхода. Ниже всех — бегство.
field-rule-unit_types = Готовые отряды в ротном масштабе. Боевой рейтинг (br) и жалованье (wage) на карте не нужны.
field-rule-weapons = Дальность, запас залпов, стрельба после марша, копьё ли это, осадное ли это оружие (от него не защищают укрепления) и начала слов, по которым оружие узнаётся.
field-rule-costs = Очки тактики: активация, её наименьшая цена, надбавки, скидка за офицера или командира и плата генерала за подразделение.
field-rule-attack_modifiers = Прибавки к каждому кубику атаки. Фланг и тыл — только в ближнем бою, высота — только против тех, кто ниже.
field-rule-armour_modifiers = Прибавки к АВ. Защита действует только против атак с фронта.
field-rule-morale_modifiers = Прибавки к броскам шока и морали: при половине ХП и меньше, при дезорганизации и при шоке от удара во фланг или в тыл.
field-rule-formations = Каким классам доступна формация (пусто — всем), какие движения она допускает и что даёт. У круговой (all_round) нет флангов и тыла.
field-rule-terrain = Цена входа (пусто — непроходимо), возможен ли натиск и какую прибавку к АВ даёт клетка. Летуны платят 1 за любую.
field-rule-signals = Насколько музыканты, сигнальщики и средства связи расширяют зону контроля. Разные виды складываются, одинаковые — нет. Рация (radio) — это любое средство связи, в том числе магическое.
field-rule-deeds = Проверки навыков командира: одна за ход, бесплатно.

## Rulings

field-ruling-initiative = Генералы бросают Стратегию + Интеллект. При равенстве решает Интеллект, затем монета. Армия без генерала ходит второй. Очерёдность командиров внутри армии задаёт бросок Тактики + Смекалки.
field-ruling-leaders = Лидерство, (Смекалка + Восприятие + Сила воли) / 2, — это очки тактики на ход. Зона контроля — (Восприятие + Тактика) / 2, а приказы доходят вдвое дальше. Твёрдость характера прибавляется к морали своего отряда, а половина генеральской — к морали всей армии.
field-ruling-divisions = Армия больше чем из 8 отрядов делится на подразделения по 3–8 отрядов; их не больше, чем Лидерство генерала. Он платит за каждое подразделение, в котором есть приказ.
field-ruling-moves = После удержания позиции или марша можно атаковать, стрелять, встать в защиту или быть наготове; луки и арбалеты стреляют только с места. После бега действий нет. Натиск идёт прямо по фронту и дезорганизует отряд; коннице и строевым копейщикам он даёт +1 к урону.
field-ruling-losses = Попадание снимает 1 ХП, а каждое ХП — равная доля бойцов. Отряд без ХП уничтожен.
field-ruling-attack = Кубик к20 попадает, если с прибавками достигает числа оружия плюс АВ цели.
field-ruling-disorder = Дезорганизация проходит в начале следующей активации отряда, после её оплаты.
field-ruling-shock = Вся армия проверяет мораль в каждый ход, когда теряет отряд и всего лишилась уже трети.
field-ruling-turn = Сначала целиком ходит одна армия — командир за командиром, отряды в порядке записи, — затем другая. Потом идут действия командиров, эпизоды мастера, мораль и отход армий. Половины округляются вниз. Ответных ударов нет.
field-ruling-payers = За отряды подразделения платит командир, за остальные — генерал. Командир выбывает, когда его отряд уничтожен или бежит, и со следующего хода вместо него платит генерал.
field-ruling-posts = Должности меняются бесплатно в конце стадии игроков. Занять можно только свободную должность или ту, которую в этот ход оставляют; командир принимает подразделение того отряда, при котором находится.
field-ruling-lapses = Приказы проверяются по положению на начало хода, а цена пересчитывается в момент активации. Приказ, который уже нельзя оплатить или выполнить, пропадает и ничего не стоит.
field-ruling-alone = Отряд, который остался без приказа слишком далеко от командира, бесплатно держит позицию и атакует врага перед собой. Если врага нет, отряд с офицером стреляет или встаёт в защиту.
field-ruling-contact = В клетке стоит один отряд. Движение кончается перед отрядом, который преграждает путь.
field-ruling-arcs = На гексах фронт — три клетки, а конус стрельбы расходится на 60° в каждую сторону. На квадратах фронт — одна клетка, конус — по 45°, и ходов по диагонали нет. Выстрелу ничто не мешает.
field-ruling-stances = Защита и готовность длятся до следующей активации. Отряд наготове один раз бьёт первым по врагу, закончившему движение перед его фронтом. Стрелки, изготовившиеся на месте, встречают врага залпом.
field-ruling-moods = Отступающий отряд отходит с первой скоростью. Настрой держится до следующего броска или до конца следующей активации.
field-ruling-ending = Армия без отрядов на карте проигрывает сразу, а оставившая поле — в конце хода. Если отходят обе, это ничья.

## What may come of an order

field-mark-attacked = Отряд успеет атаковать
field-mark-hit = Попадёт
field-mark-repelled = Отбросит цель
field-mark-routed = Обратит цель в бегство
field-mark-destroyed = Уничтожит цель
field-mark-hurt = Сам понесёт потери
field-mark-lost = Сам погибнет или побежит
field-mark-deed = Проверка удастся
field-mark-post = Займёт должность
field-mark-lapsed = Приказ или атака сорвётся

## The story in sentences, for names that can be declined: see render/posts/prose.py

field-initiative-prose =
    { $first-number ->
        [plural] Инициативу берут { $first }.
       *[singular] Инициативу берёт { $first }.
    }
field-went-prose =
    { $how ->
        [run]
            { $unit-number ->
                [plural] { $unit } перебегают с { $start } на { $end }
               *[singular] { $unit } перебегает с { $start } на { $end }
            }
        [charge]
            { $unit-number ->
                [plural] { $unit } идут в натиск с { $start } на { $end }
               *[singular] { $unit } идёт в натиск с { $start } на { $end }
            }
       *[march]
            { $unit-number ->
                [plural] { $unit } идут с { $start } на { $end }
               *[singular] { $unit } идёт с { $start } на { $end }
            }
    }
field-held-prose =
    { $unit-number ->
        [plural] { $unit } держат позицию
       *[singular] { $unit } держит позицию
    }
field-took-defend-prose =
    { $unit-number ->
        [plural] { $unit } встают в защиту.
       *[singular] { $unit } встаёт в защиту.
    }
field-took-ready-prose =
    { $unit-number ->
        [plural] { $unit } ждут наготове.
       *[singular] { $unit } ждёт наготове.
    }
field-attacked-prose =
    { $style ->
        [shot]
            { $unit-number ->
                [plural] { $unit } дают залп по { $target-datv }
               *[singular] { $unit } даёт залп по { $target-datv }
            }
        [ready-shot]
            { $unit-number ->
                [plural] { $unit } встречают { $target-accs } залпом
               *[singular] { $unit } встречает { $target-accs } залпом
            }
        [ready-melee]
            { $unit-number ->
                [plural] { $unit } встречают { $target-accs } ударом{ $arc }
               *[singular] { $unit } встречает { $target-accs } ударом{ $arc }
            }
       *[melee]
            { $unit-number ->
                [plural] { $unit } атакуют { $target-accs }{ $arc }
               *[singular] { $unit } атакует { $target-accs }{ $arc }
            }
    } ({ $weapon-listed }): { $result }.
field-losses-prose = −{ $damage } ХП, потери { $lost }, в строю { $left }
field-retreated-prose =
    { $unit-number ->
        [plural] { $unit } отходят с { $start } на { $end }.
       *[singular] { $unit } отходит с { $start } на { $end }.
    }
field-retreat-blocked-prose = { $unit-datv } некуда отходить.
field-retreated-off-prose =
    { $unit-number ->
        [plural] { $unit } отходят с клетки { $start } за край карты.
       *[singular] { $unit } отходит с клетки { $start } за край карты.
    }
field-lost-destroyed-prose =
    { $unit-number ->
        [plural] { $unit } гибнут: отряд уничтожен.
       *[singular] { $unit } гибнет: отряд уничтожен.
    }
field-lost-routed-prose =
    { $unit-number ->
        [plural] { $unit } бегут с поля боя.
       *[singular] { $unit } бежит с поля боя.
    }
field-ended-no_units-prose = У { $losers-gent } на поле не осталось ни одного отряда.
field-ended-withdrawal-prose =
    { $losers-number ->
        [plural] { $losers-nomn } оставляют поле боя.
       *[singular] { $losers-nomn } оставляет поле боя.
    }
field-lapsed-no_target-prose =
    { $actor-number ->
        [plural] { $actor } не достают до цели, и атаки нет.
       *[singular] { $actor } не достаёт до цели, и атаки нет.
    }
field-lapsed-retreating-prose =
    { $actor-number ->
        [plural] { $actor } отступают и атаковать не могут.
       *[singular] { $actor } отступает и атаковать не может.
    }

# Titles of the GM's entries
field-entry-unit = Нанести отряду урон или изменить мораль
field-entry-leader = Вывести командира из боя или вернуть
field-entry-scale = Сменить масштаб

## The GM's own rules: words

field-stat-range = дальность
field-stat-dice = число кубиков атаки
field-stat-order_cost = цена активации
field-stat-move_after_shot = движение после залпа
field-stat-move_after_melee = движение после рукопашной
field-stat-ammo = боезапас
field-stat-hp = ХП
field-stat-max_hp = полные ХП
field-stat-men = численность
field-stat-full_men = полная численность
field-stat-check_dice = число кубиков проверки
field-stat-break_point = точка слома
field-stat-lost = число потерянных отрядов
field-arm-infantry = пехота
field-arm-cavalry = кавалерия
field-tag-charge = натиск
field-tag-flank = удар во фланг
field-tag-rear = удар в тыл
field-tag-ready = встречный удар
field-distance =
    { $distance ->
        [one] { $distance } клетки
        [few] { $distance } клеток
       *[many] { $distance } клеток
    }
field-when-after_attack = после того как { $who } атакует
field-when-after_attacked = после того как { $who } подвергается атаке
field-when-tests_morale = когда { $who } проверяет мораль или шок
field-when-fails_morale = когда { $who } проваливает проверку морали или шока
field-when-retreats = когда { $who } отступает
field-when-runs = когда { $who } заканчивает бег
field-when-charges = когда { $who } идёт в натиск
field-when-checks = когда { $who } делает проверку
field-power-fearless = не проверяет мораль
field-power-unseen = скрывается от глаз врага
field-power-no_wounded = не оставляет раненых
field-power-impact = наносит таранный удар
field-power-all_round = не имеет ни флангов, ни тыла
field-power-keeps_order = не теряет порядка
field-power-shoots_on_the_move = может стрелять после марша
field-power-ignores_ground = идёт по трудной местности, как по равнине
field-power-ignores_cover = не считается с укрытием цели
field-ban-move = двигаться
field-ban-run = двигаться бегом
field-ban-charge = идти в натиск
field-ban-attack = атаковать
field-ban-melee = атаковать в ближнем бою
field-ban-shoot = стрелять
field-ban-change_formation = перестраиваться
field-ban-retreat = отступать
field-ban-flee = бежать с поля боя
field-ban-hide = скрываться
field-ban-check = делать проверки навыков
field-ban-withdraw = оставить поле боя
field-do-mood = переходит в состояние { $value }
field-do-formation = принимает строй { $value }
field-do-disorder = теряет порядок
field-do-reform = восстанавливает порядок
field-do-test_morale = проверяет мораль
field-do-retreat = отступает
field-do-strike = атакует вне очереди (цель — { $value })
field-if-mood =
    { $not ->
        [yes] не находится в состоянии { $value }
       *[no] находится в состоянии { $value }
    }
field-if-formation =
    { $not ->
        [yes] не держит строй { $value }
       *[no] держит строй { $value }
    }
field-if-class =
    { $not ->
        [yes] не относится к классу { $value }
       *[no] относится к классу { $value }
    }
field-if-stance =
    { $not ->
        [yes] не находится в стойке { $value }
       *[no] находится в стойке { $value }
    }
field-if-disordered =
    { $not ->
        [yes] сохраняет порядок
       *[no] пребывает в беспорядке
    }
field-if-unseen =
    { $not ->
        [yes] находится на виду у врага
       *[no] скрывается от глаз врага
    }
field-if-weapon =
    { $not ->
        [yes] не имеет оружия { $value }
       *[no] имеет оружие { $value }
    }
field-if-general =
    { $not ->
        [yes] не возглавляет армию
       *[no] возглавляет армию
    }
field-if-led =
    { $not ->
        [yes] не имеет командира
       *[no] имеет командира
    }
field-if-same_division =
    { $not ->
        [yes] не входит в подразделение обладателя
       *[no] входит в подразделение обладателя
    }
field-if-check =
    { $not ->
        [yes] проваливает проверку навыка { $value }
       *[no] проходит проверку навыка { $value }
    }

## The GM's own rules: the story, orders and faults

field-hurt = { $unit }: −{ $damage } ХП, потери { $lost }, в строю { $left }.
field-healed = { $unit }: +{ $hp } ХП, в строю { $left }.
field-shifted-teleport = { $unit }: перенос { $start } → { $end }.
field-shifted-push = { $unit }: вынужденное движение { $start } → { $end }.
field-shifted-footing = { $unit }: в клетке { $start } оставаться нельзя, отряд выбирается в { $end }.
field-stepped = { $unit }: движение после атаки { $start } → { $end }.
field-spotted = { $unit }: отряд замечен в клетке { $at }.
field-vanished = { $unit }: отряд скрылся из виду.
field-save-passed = { $unit }: проверка морали пройдена.
field-save-failed = { $unit }: проверка морали провалена.
field-check-changed = { $leader }, кубики для проверки: { $terms }.
field-more-dice = кубики: { $terms }
field-harm = урон: { $terms }
field-lapsed-goal_unseen = { $actor }: приказ не выполнен — названный в нём отряд скрылся из виду.
field-lapsed-banned = { $actor }: атаки нет — сейчас её запрещает правило.
field-lapsed-changed_sides = { $actor }: приказ не выполнен — отряд перешёл на другую сторону.
field-lapsed-no_step = { $actor }: движения после атаки нет — до этой клетки уже не добраться.
field-note-unseen = скрыт от врага
field-map-shift = перемещение по правилу
field-order-then_to = затем на { $at }
field-ask-then_to = В какую клетку отойти после атаки?
field-ask-enemy = Против какого отряда?
field-fault-banned = «{ $unit }» сейчас не может { $deed }: это запрещает правило.
field-fault-no-step = «{ $unit }» может двигаться повторно только после атаки и только если это позволяет правило.
field-fault-step-far = «{ $unit }» не доберётся до клетки { $at } после атаки: его скорость тогда { $speed }, и путь должен быть свободен.
field-rule-cell_labels = Как клетки подписаны на карте, в постах и приказах: 1,2 (пары), B3 (буквы) или 0203 (цифры).
field-weapon = { $weapon }
field-weapon-prose = { $weapon-listed }
