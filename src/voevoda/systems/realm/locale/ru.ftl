realm-title = Стратегическая карта

## The story

realm-section-musters = Сбор войск
realm-section-marches = Походы
realm-section-battle = Битва: { $at }
realm-section-holdings = Осады и итоги
realm-section-card = Карточка боя: { $at }
realm-section-secrets = Не для чужих глаз: отданные приказы
realm-gift = { $side } → { $to }: передано золота — { $gold }.
realm-ordered = { $army }: { $order }. Потрачено золота: { $gold }.
realm-ordered-free = { $army }: { $order }.
realm-lapsed-order = { $army }: приказ не выполнен — { $why }.
realm-lapsed-retreat = { $army }: отступление не подготовлено — { $why }.
realm-lapse-absent = командующего нет в ставке
realm-lapse-wounded = у командующего тяжёлое ранение
realm-lapse-dead = командующего нет в живых
realm-lapse-no_gold = не хватило золота
realm-lapse-impossible = он стал невыполним
realm-lapse-no_room = дом не может набрать ещё и эти войска
realm-lapse-no_commander = у дома нет свободного командующего
realm-lapse-target_gone = цель не удалось застать
realm-treaty-war = Объявлена война: { $sides }.
realm-treaty-betrayal = Удар в спину! { $first } → { $last }: союз разорван, началась война.
realm-treaty-peace = Заключён мир: { $sides }.
realm-treaty-alliance = Заключён союз: { $sides }.
realm-treaty-leave = Выход из союза: { $sides }.
realm-result-entered = { $at }: исход боя записан. Победа: { $winner }.
realm-result-auto = { $at }: исход боя решит сила.
realm-result-withdrawn = { $at }: запись об исходе боя отменена.
realm-disbanded = { $army }: отряд распущен.
realm-orphaned = { $army }: преемник не нашёлся, войско расходится по домам.
realm-raised-muster = { $at }: созыв войск. { $army }, сила { $strength }.
realm-raised-levy = { $at }: набран новый отряд. { $army }, сила { $strength }.
realm-raised-reinforcement = { $at }: пополнение. { $army }, сила +{ $gained }, теперь { $strength }.
realm-levy-cost = население { $population }, богатство { $wealth }
realm-head-on = Идут навстречу друг другу: { $advancing } и { $halted }. Место встречи: { $at }.
realm-head-on-slower = кто сильнее, тот медленнее: { $slow } против { $quick }
realm-head-on-tie = силы равны, по { $strength }; жребий: { $face }
realm-marched = { $army }: { $start } → { $end }.
realm-sheltered = { $army }: отряд запирается в замке ({ $at }).
realm-driven-inside = { $army }: отряд отходит за стены замка.
realm-routed = { $army }: отряд без командующего проигрывает без боя.
realm-host = { $sides }: общая сила { $total }.
realm-bonus-attack = нападение
realm-bonus-backstab = удар в спину
realm-bonus-defence = оборона
realm-bonus-modifier = поправка мастера
realm-won = Победа: { $sides }.
realm-decided-strength = по силе
realm-decided-dice = по силе и кубикам
realm-decided-gm = исход записан мастером
realm-decided-holder = при равенстве побеждает тот, кто стоял здесь
realm-decided-lot = силы равны, решил жребий: { $face }
realm-weakened = { $army }: сила { $old } → { $new }.
realm-loss-beaten = проигравший теряет половину
realm-loss-defeat = цена поражения
realm-loss-prepared = отступление было подготовлено
realm-loss-unprepared = отступление не было подготовлено
realm-loss-won = цена победы
realm-loss-by-rules = потери: { $terms }
realm-loss-gm = потери записаны мастером
realm-retreated = { $army }: отступление → { $to }.
realm-destroyed-losses = { $army }: отряд уничтожен.
realm-destroyed-cut_off = { $army }: отступать некуда, отряд уничтожен.
realm-destroyed-clash = { $army }: при отступлении отряд столкнулся с врагом и уничтожен.
realm-destroyed-castle = { $army }: гарнизон пал вместе с замком.
realm-destroyed-no_retreat = { $army }: отряд не может отступать и уничтожен.
realm-destroyed-rule = { $army }: отряд уничтожен.
realm-besieged = { $at }: замок в осаде, ход { $turns } из { $of }. Под стенами: { $by }.
realm-siege-lifted = { $at }: осада снята.
realm-castle-fell = { $at }: замок взят и переходит от дома «{ $loser }» к дому «{ $side }».
realm-captured = { $at }: лен переходит от дома «{ $loser }» к дому «{ $side }».
realm-ended-last_turn = Сыгран последний ход. Побеждает самый богатый дом.
realm-ended-united = Вся земля в руках одного лагеря. Побеждает самый богатый дом.

## Battle cards

realm-captain = Капитан
realm-card-army = { $name } — хиты: { $hits }. Потери отряда: ____
realm-card-winner = Победитель: ____________________
realm-card-fallen = Ранены: ______________ Убиты: ______________

## Characters

realm-fate-absent = { $character }: в этот ход вне ставки.
realm-fate-wounded = { $character }: тяжёлое ранение.
realm-fate-dead = { $character } погибает.
realm-fate-healed = { $character }: раны исцелены.
realm-fate-knighted = { $character }: посвящение в рыцари.
realm-fate-dishonoured = { $character }: добивание на турнире — это убийство. Бесчестье и снятие с турнира.
realm-fate-murderer = { $character }: добивание на турнире — это убийство и бесчестье.
realm-appointed = { $army }: командование принимает { $character }.
realm-struck =
    { $by } → { $character }: { $lost ->
        [0] удар не засчитан
       *[other] снято хитов: { $lost }, осталось: { $left }
    }.
realm-deed-duel = Поединок: { $by } — { $victim }. Побеждает { $by }.
realm-deed-finish = { $by } → { $victim }: добивание.
realm-deed-poison = { $by } → { $victim }: отравление.
realm-deed-stealth = { $by } → { $victim }: кулуарка.
realm-drawn = Турнир «{ $tournament }», пары: { $pairs }.
realm-bye = без боя проходит: { $bye }
realm-bout-fought = Турнир «{ $tournament }»: { $winner } — { $loser }. Побеждает { $winner }.
realm-bout-walkover = Турнир «{ $tournament }»: { $loser } не может биться, дальше проходит { $winner }.
realm-bout-void = Турнир «{ $tournament }»: ни { $winner }, ни { $loser } не могут биться.
realm-champion = Турнир «{ $tournament }»: победу одерживает { $champion }!
realm-no-champion = Турнир «{ $tournament }» окончен без победителя.

## Where things stand

realm-coming = Впереди ход { $turn } из { $last }.
realm-clock = Приказы принимаются до { $closes }, конец хода — в { $ends }.
realm-moment = { $time } ({ $day }.{ $month }.{ $year })
realm-results-owed = Ждём исхода боёв: { $places }.
realm-table-armies = Отряды
realm-table-houses = Дома
realm-table-provinces = Лены
realm-table-characters = Персонажи
realm-column-army = Отряд
realm-column-at = Где
realm-column-strength = Сила
realm-column-commander = Командующий
realm-column-notes = Примечания
realm-column-house = Дом
realm-column-rank = Положение
realm-column-provinces = Ленов
realm-column-wealth = Богатство
realm-column-gold = Золото
realm-column-spent = Потрачено
realm-column-province = Лен
realm-column-owner = Владелец
realm-column-population = Население
realm-column-character = Персонаж
realm-rank-lord = лорд
realm-rank-great_lord = великий лорд
realm-rank-king = король
realm-vassal = сюзерен: { $name }
realm-note-inside = в замке
realm-note-besieging = ведёт осаду
realm-note-modifier = { $by } в бою
realm-note-leaderless = без командующего
realm-note-siege = осада { $turns }/{ $of }
realm-note-wounded = тяжёлое ранение
realm-note-dead = нет в живых
realm-note-hits = хиты { $hits }/{ $of }
realm-note-absent = вне ставки
realm-note-dishonoured = бесчестье
realm-alliances = Союзы: { $list }.
realm-wars = Войны (в них втянуты и союзники): { $list }.
realm-bouts-left = Турнир «{ $tournament }», впереди поединки: { $pairs }.
realm-terrain-plain = равнина
realm-terrain-forest = лес
realm-terrain-hills = холмы
realm-terrain-mountains = горы
realm-terrain-swamp = болото
realm-terrain-desert = пустыня
realm-stat-strength = сила
realm-stat-gold = золото
realm-stat-troops = численность
realm-stat-attack_bonus = бонус нападения
realm-stat-defend_bonus = бонус обороны
realm-stat-speed = скорость
realm-stat-order_cost = цена приказа
realm-stat-income = доход
realm-stat-army_limit = предел отрядов
realm-stat-wealth = богатство
realm-stat-population = население
realm-stat-siege_turns = стойкость в осаде
realm-stat-siege_so_far = длительность осады
realm-stat-hp = здоровье
realm-stat-max_hp = полное здоровье

## The map

realm-legend-population = население
realm-legend-wealth = богатство
realm-legend-army = отряд и его сила
realm-legend-castle = замок
realm-legend-siege = осада, осаждающие
realm-legend-battle = битва
realm-legend-pending = идёт бой
realm-legend-march = поход
realm-legend-retreat = отступление
realm-legend-mountains = прохода нет
realm-legend-route = переправа: лены соседствуют

## Orders

realm-gold = золото: { $gold }
realm-order-move = перемещение → { $name }
realm-order-attack = нападение → { $name }
realm-order-defend = оборона
realm-order-besiege = осада → { $name }
realm-order-disband = роспуск
realm-order-levy = пополнение
realm-order-muster = созыв, сила { $name }
realm-order-sally = выйти за врата
realm-order-commander = командующий: { $name }
realm-order-retreat = при поражении отступать → { $name }
realm-order-give = золото ({ $gold }) → { $name }
realm-order-new = новый отряд ({ $order })
realm-choice-hold = стоять на месте
realm-choice-move = перемещение
realm-choice-attack = нападение
realm-choice-defend = оборона
realm-choice-besiege = осада
realm-choice-disband = роспуск
realm-choice-levy = пополнение
realm-choice-muster = первоначальный созыв
realm-ask-order = Что делает отряд?
realm-ask-move = Куда идти?
realm-ask-attack = На какой отряд напасть?
realm-ask-besiege = Какой замок осадить?
realm-ask-defend = Обороняться в этот ход?
realm-ask-disband = Распустить отряд насовсем?
realm-ask-levy = Набрать войска? Население и богатство родного лена навсегда уменьшатся вдвое.
realm-ask-sally = Выйти за врата и принять бой, если враг у стен?
realm-ask-retreat = Подготовить отступление: куда?
realm-ask-new = Собрать новый отряд?
realm-ask-muster = Какой силы? Единица силы стоит единицу золота.
realm-ask-commander = Кто им командует?
realm-ask-successor = Командующий погиб. Кто станет преемником? Без преемника отряд разойдётся по домам.
realm-ask-give = Золото союзнику: { $name }

## Faults

realm-fault-no-province = Нет лена «{ $name }».
realm-fault-no-region = Нет региона «{ $name }».
realm-fault-no-house = Нет дома «{ $name }».
realm-fault-no-army = На карте нет отряда «{ $name }».
realm-fault-no-character = Нет персонажа «{ $name }».
realm-fault-no-tournament = Нет турнира «{ $name }».
realm-zone = Часовой пояс: { $zone }.
realm-fault-zone = «{ $value }» — не часовой пояс. Пишите так: МСК, МСК+2, UTC+3 или Europe/Moscow.
realm-fault-time = «{ $value }» — не дата со временем. Пишите так: 2027-06-12 15:00 или 12.06.2027 15:00.
realm-fault-time-order = Приём приказов на ход, который кончается в { $later }, закрылся бы раньше его начала ({ $earlier }). Перечислите время по порядку.
realm-fault-close-early = Приём приказов закрылся бы до начала хода: close_minutes должно быть меньше turn_minutes.
realm-fault-clock-form = Укажите что-то одно: «start» (начало первого хода) или «ends» (время окончания каждого хода).
realm-fault-own-neighbour = Лен { $name } не может граничить сам с собой.
realm-fault-own-liege = Дом { $name } не может быть сюзереном самому себе.
realm-fault-same-pos = У ленов { $other } и { $name } одинаковый pos.
realm-fault-off-picture = Лену { $name } нужен pos на картинке: в пикселях, в пределах { $size }.
realm-fault-shared-home = Лен { $name } — родной сразу для нескольких домов ({ $sides }). Укажите владельца: owner.
realm-fault-seat-army = Игрок командует отрядами, а { $name } — не отряд. Укажите отряд.
realm-fault-two-alliances = Дом { $name } состоит в двух союзах, а можно только в одном.
realm-fault-two-houses = Нужны два разных дома.
realm-fault-allies-at-war = Дома { $first } и { $second } — союзники и не могут воевать друг с другом.
realm-fault-no-war = Дома { $first } и { $second } не воюют.
realm-fault-no-alliance = Дом { $name } не состоит в союзе.
realm-fault-too-many-armies =
    По своему положению дом { $side } может иметь не больше { $limit } { $limit ->
        [one] отряда
        [few] отрядов
       *[many] отрядов
    }.
realm-fault-muster-people = Дом { $side } созывает войска силой { $total }, а население родного лена — { $limit }.
realm-fault-muster-wealth = { $sides }: на войска силой { $total } не хватает богатства ({ $limit }). Союзники платят за созыв сообща.
realm-fault-commander-foreign = { $name } не из дома { $side } и не может командовать его отрядом.
realm-fault-commander-through-gm = { $name } не из дома { $side }. Поручить отряд персонажу другого дома может только мастер.
realm-fault-commander-busy = { $name } уже командует отрядом { $army }.
realm-fault-no-commander = У дома { $side } нет свободного командующего для отряда { $name }. Каждому отряду нужен свой боевой персонаж, который в строю и находится в ставке.
realm-fault-needs-commander = Отряд { $name } нельзя оставить без командующего: у дома { $side } есть персонажи. Укажите, кто им командует.
realm-fault-not-combatant = { $name } — небоевой персонаж.
realm-fault-is-combatant = { $name } — боевой персонаж, а отравления и кулуарки доступны только небоевым.
realm-fault-dead = { $name }: персонажа нет в живых.
realm-fault-wounded = { $name }: у персонажа тяжёлое ранение.
realm-fault-not-wounded = { $name }: добить можно только тяжелораненого.
realm-fault-named-twice = { $name }: персонаж указан дважды.
realm-fault-not-in-duel = { $name } не участвует в этом поединке.
realm-fault-not-approved = { $name } — не рыцарь, нужно одобрение распорядителя: список «approved».
realm-fault-no-bout = { $name }: в этом круге турнира «{ $tournament }» поединков не осталось.
realm-fault-walkover = { $name } не может биться: без поединка нет и добивания.
realm-fault-bare-order = «{ $name }» само по себе не приказ. Приказ с целью пишется так: {"{"}move: ЛЕН{"}"}.
realm-fault-two-orders = За ход отряд получает один основной приказ, а здесь их несколько: { $names }.
realm-fault-house-key = «{ $name }» — приказ дома, а не отряда: пишите его на одном уровне с отрядами.
realm-fault-army-key = { $side } — это дом, ему доступны только «give» и «new». Такой приказ отдаётся отряду.
realm-fault-not-ally = Золото можно передать только союзнику, а дома { $name } и { $side } не в союзе.
realm-fault-gift-large = Дому { $side } не хватает золота: передать нужно { $total }, а в казне только { $gold }.
realm-fault-not-yours = Отряд { $name } принадлежит дому { $side }. Приказы ему отдаёт только его командующий.
realm-fault-army-gone = Отряда { $name } больше нет. Новому отряду нужен новый id, например { $fresh }.
realm-fault-new-id = Нет отряда «{ $name }». У нового отряда id состоит из id дома и свободного номера, например { $fresh }.
realm-fault-new-needs-raising = Новому отряду нужно «levy: true» или «muster: СИЛА».
realm-fault-one-levy = Дом { $side } может набирать пополнение раз за ход, и не в ход созыва.
realm-fault-mustered = Время первоначального созыва для дома { $side } прошло. Теперь возможно только пополнение (levy).
realm-fault-home-lost = Дом { $side } не владеет родным леном ({ $home }) и не может набирать войска.
realm-fault-no-people = Дом { $side } не может набрать войска: население лена { $home } меньше 2.
realm-fault-levies-people = Дом { $side } не может набрать ещё одно пополнение: после предыдущих население лена { $home } станет меньше 2.
realm-fault-besieged = { $name }: замок { $at } в осаде, и такой приказ отдать нельзя. Можно выйти за врата (sally) или напасть на месте.
realm-fault-has-commander = У отряда { $name } уже есть командующий. Приказом можно назвать только преемника погибшего, а живого меняют через мастера.
realm-fault-away-from-home = Отряд { $name } можно пополнить только в родном лене ({ $home }).
realm-fault-already-there = Отряд { $name } уже стоит в лене { $at }.
realm-fault-too-far = Отряд { $name } стоит в лене { $at }, а тот не граничит с леном { $goal }. Соседние лены: { $near }.
realm-fault-out-of-reach = Отряд { $name } стоит в лене { $at } и за один ход не дойдёт до лена { $goal }. Доступны: { $near }.
realm-fault-impassable = Отряд { $name } не может войти в лен { $goal }: он непроходим.
realm-fault-banned = { $name }: сейчас нельзя { $order }, это запрещает правило мастера.
realm-fault-use-gold = На «{ $name }» не хватает золота: нужно { $fee }, а после других способностей остаётся { $gold }.
realm-fault-immune = { $name }: на этого персонажа яд не действует.
realm-fault-no-castle = Отряд { $name } не может осадить лен { $goal }: там нет замка другого дома.
realm-fault-own-army = Отряд { $name } не может напасть на отряд { $target }: они из одного дома.
realm-fault-besieger-attacks = Отряд { $name } ведёт осаду и не может нападать. Ему можно обороняться или уйти.
realm-fault-result-form = Для боя нужно ровно одно: «winner: ДОМ», «auto: true» или «cancel: true».
realm-fault-no-battle = Для лена { $at } записан исход, но такого боя в этот ход нет.
realm-fault-losses = Отряд { $name } не может потерять { $loss }: его сила не больше { $limit }.
realm-fault-losses-twice = Потери отряда { $name } указаны дважды.
realm-fault-not-in-battle = { $name } не участвует в бою в лене { $at }. Участники: { $names }.
realm-fault-not-owed = Исход боя в лене { $at } сейчас не нужен. Ждём: { $names }. Чтобы исправить запись, сначала отмените её.
realm-fault-no-result = Для лена { $at } исход не записан.
realm-fault-paused = Ход ждёт исхода боёв и принимает только их (раненые и убитые — в «wounded» и «killed»). Внесите это изменение после хода или остановите ход командой «undo».
realm-hint-cancel = Чтобы отменить запись, внесите {"{"}battle: { $at }, cancel: true{"}"}.
realm-warn-region =
    В регионе «{ $name }» { $size } { $size ->
        [one] лен
        [few] лена
       *[many] ленов
    }, а у великого дома их обычно от 4 до 6.
realm-warn-cut-off = Лен { $name } ни с чем не граничит.
realm-warn-captain = У дома { $side } нет свободного командующего для отряда { $name }, хотя по правилам он нужен. Пока отряд ведёт безымянный капитан: добавьте дому боевого персонажа.
realm-warn-leaderless = Если ничего не изменится, отряд { $name } приказ не выполнит: { $why }.
realm-warn-war = Этот приказ — объявление войны дому { $name }.
realm-warn-betrayal = Дом { $name } — союзник: этот приказ означает выход из союза и войну.
realm-warn-retreat-far = Лен { $name } не граничит с местом возможного боя. Потери всё равно будут меньше.
realm-warn-sally = Отряд { $name } не в своём замке, так что «sally» ничего не даёт.
realm-warn-sally-leaving = Отряд { $name } покидает замок, так что вылазка ничего не даст.
realm-warn-retreat-disbanded = Отряд { $name } будет распущен, так что золото на его отступление пропадёт зря.
realm-warn-gold = { $name }: не хватает золота — нужно { $fee }, а остаётся { $gold }. Без помощи союзника приказ не будет выполнен.

## The list of rules

realm-rule-battle = Чем решается бой, если мастер не записал исход: силой; силой и 1к6 на лагерь; или ничем — тогда ход ждёт живого боя.
realm-rule-order_cost = Сколько золота стоит приказ. Подготовка отступления — отдельный приказ.
realm-rule-upkeep = Содержание платится один раз, при созыве, или сила отрядов вычитается из золота дома каждый ход.
realm-rule-muster_limits = Ограничен ли первоначальный созыв населением родного лена и богатством лагеря.
realm-rule-levy_rounding = Пополнение делит пополам население (вверх) и богатство (вниз). Что так округляется: остаток или потеря.
realm-rule-late_muster = Может ли дом, у которого ещё не было отрядов, провести первоначальный созыв позже первого хода.
realm-rule-one_levy = Ограничен ли дом одним пополнением за ход, причём не в ход созыва. Если нет, каждое следующее набирается из населения, которое осталось после предыдущего.
realm-rule-attack_bonus = Прибавка за нападение на отряд, у которого нет встречного приказа.
realm-rule-defend_bonus = Прибавка за приказ об обороне, только на этот ход.
realm-rule-backstab_bonus = Добавляется к прибавке за нападение, если цель была союзником.
realm-rule-missed_attack = Если цель нападения ушла, нападающий всё равно входит в лен или остаётся на месте.
realm-rule-loss_rounding = Как округляется доля силы, которую теряет проигравший отряд.
realm-rule-beaten_loss = Сколько процентов силы теряет разбитый отряд без подготовленного отступления. Отряд без командующего всегда теряет половину.
realm-rule-prepared_loss = Потери проигравшего отряда, если он подготовил отступление.
realm-rule-winner_loss = Потери каждого отряда, который сражался и не был разбит.
realm-rule-unprepared = Что ждёт разбитый отряд без подготовленного отступления. Гарнизоны и отряды без командующего отходят всегда.
realm-rule-retreat_clash = Враги, отступившие в один лен, остаются в нём вместе или все гибнут.
realm-rule-retreat_past_enemy = Может ли разбитый отряд отступить в лен, из которого пришёл враг.
realm-rule-siege_turns = После скольких ходов осады замок падает.
realm-rule-starve_out = Падает ли замок, если гарнизон так и не вышел. Если нет, замок должен быть пуст или гарнизон только что разбит.
realm-rule-leave_siege = Может ли осаждённый гарнизон уйти в соседний лен без боя.
realm-rule-fallen_garrison = Гарнизон павшего замка гибнет или отступает, если есть куда.
realm-rule-conquest = Захватывает ли вражеский отряд незащищённый лен без замка.
realm-rule-early_victory = Кончается ли игра досрочно, когда после захвата вся земля оказывается у одного лагеря.
realm-rule-captains = Получает ли отряд, которому не назначили командующего, безымянного капитана, даже если у дома есть персонажи. Капитан всегда в ставке.
realm-rule-own_commanders = Обязан ли командующий быть из того же дома, что и отряд. Если нет, мастер может назначить любого боевого персонажа.
realm-rule-wounded_commanders = Может ли тяжелораненый командовать отрядом. Если нет, считается, что его нет в ставке.
realm-rule-succession_turns = Сколько ходов отряд ждёт преемника погибшему командующему, прежде чем разойтись.
realm-rule-hits = Хиты боевого персонажа, если в сценарии не указано иное.
realm-rule-poison = Что делает с жертвой отравление: убивает или тяжело ранит.
realm-rule-killer_drops_out = Снимают ли с турнира того, кто добил соперника. Бесчестье ждёт его в любом случае.
realm-rule-bots = Бот только ведёт войны своего дома или, когда воевать не с кем, сам нападает на слабейшего соседа.
realm-rule-army_limits = Сколько отрядов может иметь дом, смотря по положению.
realm-rule-terrain = Виды местности. Они ни на что не влияют, пока вы не дадите им способности: их получает каждый отряд, который стоит в таком лене.
realm-ruling-gold = Каждый ход у дома столько золота, сколько богатства в его ленах. Союзники могут им делиться; непотраченное сгорает.
realm-ruling-muster = Первоначальный созыв требует единицу богатства на единицу силы и не превышает населения родного лена.
realm-ruling-levy = Пополнение в родном лене даёт силу, равную населению без единицы, и навсегда делит население и богатство пополам. В осаде оно запрещено.
realm-ruling-commanders = У каждого отряда свой командующий, боевой персонаж. Если он погиб и преемник не нашёлся, отряд расходится по домам.
realm-ruling-command = Командующий сам отдаёт приказы своему отряду. Сюзерен не может ни отдать их, ни увидеть.
realm-ruling-absence = Отряд без командующего не выполняет приказов. При встрече с врагом он проигрывает без боя, теряет половину силы и отступает.
realm-ruling-head_on = Враги, идущие навстречу, встречаются в лене более сильного, и тот не продвигается даже после победы.
realm-ruling-characters = Сражаются только боевые персонажи, а травят и убивают в кулуарах — только небоевые. Потеря всех хитов — тяжёлое ранение; небоевому хватает одного удара.
realm-ruling-phases = Порядок хода: преемники, передача золота и оплата, предательства, роспуск и набор, походы, бои, потери, отступления, осады, захваты. В каждой фазе все действуют одновременно.
realm-ruling-orders = За ход отряд получает один основной приказ; к нему можно добавить подготовку отступления и выход за врата.
realm-ruling-unnamed = Если командующий не назван, отряд получает первого по идентификатору свободного боевого персонажа своего дома. У дома без персонажей отряды водят безымянные капитаны.
realm-ruling-camps = Дом состоит не больше чем в одном союзе, и война втягивает союзников обеих сторон. Невраждебные дома свободно стоят в одном лене.
realm-ruling-treachery = Нападение или осада — это объявление войны. Напавший на союзника выходит из союза и сохраняет только собственные войны.
realm-ruling-marches = Если не считать встречных походов, удаётся любое перемещение. Нападающий идёт туда, где цель начала ход, и не преследует её.
realm-ruling-battles = Союзники складывают силы и прибавки. Победивший лагерь разбивает всех своих врагов в лене. При равенстве побеждает стоявший на месте, затем решает жребий.
realm-ruling-cards = В живом бою у командующего столько хитов, какова сила его отряда с прибавками.
realm-ruling-retreats = Разбитый отряд не может отступить туда, где стоит враг. Он выбирает подготовленный путь, затем тот, которым пришёл, свои земли, земли союзников.
realm-ruling-sieges = Замок берётся только осадой. Гарнизон сидит за стенами, пока не прикажут выйти; замок достаётся дому сильнейшего из осаждающих.
realm-ruling-tournaments = Турнир идёт на выбывание, пары — по порядку списка. Оставшийся без пары проходит дальше.
realm-ruling-victory = Игра кончается после последнего хода. Побеждает самый богатый дом.

## What may come of an order

realm-mark-won = Победит в бою
realm-mark-beaten = Будет разбит
realm-mark-destroyed = Уничтожит вражеский отряд
realm-mark-lost = Сам погибнет
realm-mark-besieges = Будет вести осаду
realm-mark-captured = Возьмёт лен
realm-mark-missed = Не застанет цель
realm-mark-lapsed = Приказ сорвётся

## The story in sentences, for names that can be declined: see render/posts/prose.py

realm-gift-prose =
    { $side-number ->
        [plural] { $side } передают { $to-datv } золото: { $gold }.
       *[singular] { $side } передаёт { $to-datv } золото: { $gold }.
    }
realm-treaty-war-prose = { $first } и { $last } теперь воюют.
realm-treaty-betrayal-prose =
    { $first-number ->
        [plural] Удар в спину! { $first } разрывают союз и идут войной на { $last-accs }.
       *[singular] Удар в спину! { $first } разрывает союз и идёт войной на { $last-accs }.
    }
realm-treaty-peace-prose = { $first } и { $last } заключают мир.
realm-treaty-alliance-prose = { $sides-nomn } заключают союз.
realm-treaty-leave-prose =
    { $first-number ->
        [plural] { $first } выходят из союза.
       *[singular] { $first } выходит из союза.
    }
realm-disbanded-prose =
    { $army-number ->
        [plural] { $army } расходятся по домам: отряд распущен.
       *[singular] { $army } расходится по домам: отряд распущен.
    }
realm-raised-muster-prose =
    { $army-number ->
        [plural] { $army } собираются в лене { $at }, сила { $strength }.
       *[singular] { $army } собирается в лене { $at }, сила { $strength }.
    }
realm-raised-levy-prose = В лене { $at } набран новый отряд: { $army }, сила { $strength }.
realm-raised-reinforcement-prose =
    { $army-number ->
        [plural] { $army } пополняются в лене { $at }: сила +{ $gained }, теперь { $strength }.
       *[singular] { $army } пополняется в лене { $at }: сила +{ $gained }, теперь { $strength }.
    }
realm-marched-prose =
    { $army-number ->
        [plural] { $army } идут из { $start-from } в { $end-into }.
       *[singular] { $army } идёт из { $start-from } в { $end-into }.
    }
realm-sheltered-prose =
    { $army-number ->
        [plural] { $army } запираются в замке ({ $at }).
       *[singular] { $army } запирается в замке ({ $at }).
    }
realm-driven-inside-prose =
    { $army-number ->
        [plural] { $army } отходят за стены замка.
       *[singular] { $army } отходит за стены замка.
    }
realm-routed-prose =
    { $army-number ->
        [plural] { $army } без командующего проигрывают без боя.
       *[singular] { $army } без командующего проигрывает без боя.
    }
realm-won-prose =
    { $sides-number ->
        [plural] Побеждают { $sides-nomn }.
       *[singular] Побеждает { $sides-nomn }.
    }
realm-weakened-prose = Сила { $army-gent } падает с { $old } до { $new }.
realm-retreated-prose =
    { $army-number ->
        [plural] { $army } отступают в { $to-into }.
       *[singular] { $army } отступает в { $to-into }.
    }
realm-destroyed-losses-prose =
    { $army-number ->
        [plural] { $army } гибнут: отряд уничтожен.
       *[singular] { $army } гибнет: отряд уничтожен.
    }
realm-destroyed-cut_off-prose = { $army-datv } некуда отступать, и отряд гибнет.
realm-destroyed-clash-prose =
    { $army-number ->
        [plural] Отступая, { $army } натыкаются на врага и гибнут.
       *[singular] Отступая, { $army } натыкается на врага и гибнет.
    }
realm-destroyed-castle-prose =
    { $army-number ->
        [plural] { $army } гибнут вместе с замком.
       *[singular] { $army } гибнет вместе с замком.
    }
realm-besieged-prose =
    { $by-number ->
        [plural] { $by-nomn } осаждают { $at-into }: ход { $turns } из { $of }.
       *[singular] { $by-nomn } осаждает { $at-into }: ход { $turns } из { $of }.
    }
realm-siege-lifted-prose = Осада { $at-from } снята.
realm-castle-fell-prose =
    { $side-number ->
        [plural] { $side } берут замок и отнимают { $at-into } у { $loser-gent }.
       *[singular] { $side } берёт замок и отнимает { $at-into } у { $loser-gent }.
    }
realm-captured-prose =
    { $side-number ->
        [plural] { $side } отнимают { $at-into } у { $loser-gent }.
       *[singular] { $side } отнимает { $at-into } у { $loser-gent }.
    }
realm-fate-wounded-prose = { $character } получает тяжёлое ранение.
realm-fate-healed-prose = Раны { $character-gent } исцелены.
realm-fate-knighted-prose = { $character-accs } посвящают в рыцари.
realm-appointed-prose = { $character } принимает командование { $army-ablt }.
realm-deed-finish-prose = { $by } добивает { $victim-accs }.
realm-deed-poison-prose = { $by } подсыпает яд { $victim-datv }.
realm-order-move-prose = идти в { $name-into }
realm-order-attack-prose = напасть на { $name-accs }
realm-order-besiege-prose = осадить { $name-into }
realm-order-retreat-prose = при поражении отступать в { $name-into }
realm-order-give-prose = передать { $name-datv } золото: { $gold }

# Titles of the GM's entries
realm-entry-battle = Итог боя
realm-entry-absent = Персонажа нет в ставке
realm-entry-dead = Персонаж погиб
realm-entry-heal = Вылечить персонажа
realm-entry-knight = Посвятить в рыцари
realm-entry-appoint = Назначить командира
realm-entry-hit = По персонажу попали
realm-entry-finish = Раненого добили
realm-entry-poison = Отравление
realm-entry-stealth = Кулуарное убийство
realm-entry-duel = Итог поединка
realm-entry-tournament = Объявить турнир
realm-entry-bout = Итог турнирной схватки
realm-entry-war = Объявить войну
realm-entry-peace = Заключить мир
realm-entry-ally = Заключить союз
realm-entry-leave = Выйти из союза

## The GM's own rules: what they did

realm-castle-built = { $at }: построен замок.
realm-castle-razed = { $at }: замок разрушен.
realm-terrain-changed = { $at }: местность теперь — «{ $terrain }».
realm-revolted = { $at }: лен выходит из-под власти дома «{ $loser }» и остаётся без владельца.
realm-freed = Дом «{ $side }» больше не вассал дома «{ $liege }».
realm-sworn = Дом «{ $side }» присягает дому «{ $liege }».
realm-fled = { $army }: отступление, { $start } → { $end }.
realm-restored = { $army }: сила { $old } → { $new }.
realm-hits-changed = { $character }: хиты { $old } → { $new }.
realm-sent-away = { $who } выбывает из игры.
realm-arrived = На службу дому «{ $side }» приходит { $who }, место — { $place }.

## The GM's own rules: their words

realm-piece-army =
    { $form ->
        [any] любой отряд
        [single] отряд
        [counted] каждый отряд
        [nearest] ближайший отряд
        [random] случайный отряд
       *[each] каждый отряд
    }
realm-piece-side =
    { $form ->
        [any] любой дом
        [single] дом
        [counted] каждый дом
        [nearest] ближайший дом
        [random] случайный дом
       *[each] каждый дом
    }
realm-piece-province =
    { $form ->
        [any] любой лен
        [single] лен
        [counted] каждый лен
        [nearest] ближайший лен
        [random] случайный лен
       *[each] каждый лен
    }
realm-role-own_side = дом обладателя
realm-role-that_side = дом этого участника
realm-role-other = другая сторона
realm-for-good = до конца игры
realm-limit-uses =
    { $uses ->
        [1] один раз за игру
        [one] { $uses } раз за игру
        [few] { $uses } раза за игру
       *[many] { $uses } раз за игру
    }
realm-distance =
    { $distance ->
        [0] того же лена
        [one] { $distance } перехода
        [few] { $distance } переходов
       *[many] { $distance } переходов
    }
realm-when-battle_start = в начале игры
realm-when-arrives = когда { $who } появляется на карте
realm-when-levies = когда { $who } набирает пополнение
realm-when-disbands = когда { $who } расходится по домам
realm-when-declares_war = когда { $who } объявляет войну
realm-when-betrays = когда { $who } предаёт союзника
realm-when-fights = когда { $who } вступает в битву
realm-when-wins = когда { $who } побеждает в битве
realm-when-loses = когда { $who } проигрывает битву
realm-when-flees = когда { $who } отступает
realm-when-besieges = когда { $who } проводит ход в осаде замка
realm-when-captures = когда { $who } захватывает лен
realm-when-falls = когда { $who } переходит к врагу
realm-when-loses_province = когда { $who } теряет лен
realm-when-loses_home = когда { $who } теряет родной лен
realm-did-captures = захватывал лен
realm-did-arrives = появился на карте
realm-if-some =
    { $not ->
        [yes] не найдётся { $value }
       *[no] найдётся { $value }
    }
realm-if-at =
    { $not ->
        [yes] не находится в лене { $value }
       *[no] находится в лене { $value }
    }
realm-if-region =
    { $not ->
        [yes] не находится в регионе { $value }
       *[no] находится в регионе { $value }
    }
realm-if-castle =
    { $not ->
        [yes] не имеет замка
       *[no] имеет замок
    }
realm-if-at_home =
    { $not ->
        [yes] не находится в родном лене
       *[no] находится в родном лене
    }
realm-if-on_own_land =
    { $not ->
        [yes] не находится на земле своего лагеря
       *[no] находится на земле своего лагеря
    }
realm-if-on_enemy_land =
    { $not ->
        [yes] не находится на земле врага
       *[no] находится на земле врага
    }
realm-if-besieged =
    { $not ->
        [yes] не находится в осаде
       *[no] находится в осаде
    }
realm-if-besieging =
    { $not ->
        [yes] не ведёт осаду
       *[no] ведёт осаду
    }
realm-if-inside =
    { $not ->
        [yes] не укрывается в замке
       *[no] укрывается в замке
    }
realm-if-leaderless =
    { $not ->
        [yes] не остаётся без командующего
       *[no] остаётся без командующего
    }
realm-if-knight =
    { $not ->
        [yes] не носит рыцарского звания
       *[no] носит рыцарское звание
    }
realm-if-combatant =
    { $not ->
        [yes] является небоевым персонажем
       *[no] является боевым персонажем
    }
realm-if-dishonoured =
    { $not ->
        [yes] не несёт клейма бесчестья
       *[no] несёт клеймо бесчестья
    }
realm-if-ours =
    { $not ->
        [yes] не принадлежит дому обладателя
       *[no] принадлежит дому обладателя
    }
realm-if-at_war =
    { $not ->
        [yes] не ведёт войны
       *[no] ведёт войну
    }
realm-if-liege =
    { $not ->
        [yes] не состоит в вассалах (сюзерен — { $value })
       *[no] состоит в вассалах (сюзерен — { $value })
    }
realm-if-liege-prose =
    { $not ->
        [yes] не состоит в вассалах у { $value-gent }
       *[no] состоит в вассалах у { $value-gent }
    }
realm-if-commander =
    { $not ->
        [yes] не имеет такого командующего, как { $value }
       *[no] имеет командующего (это { $value })
    }
realm-if-commander-prose =
    { $not ->
        [yes] не идёт под началом { $value-gent }
       *[no] идёт под началом { $value-gent }
    }
realm-if-holds =
    { $not ->
        [yes] не держит под своей рукой { $value }
       *[no] держит под своей рукой { $value }
    }
realm-if-holds-prose =
    { $not ->
        [yes] не удерживает { $value-accs }
       *[no] удерживает { $value-accs }
    }
realm-if-order =
    { $not ->
        [yes] не имеет приказа { $value }
       *[no] имеет приказ { $value }
    }
realm-do-leave = выбывает из игры
realm-do-take_out = из игры выводится { $value }
realm-do-result =
    { $value ->
        [draw] игра заканчивается вничью
       *[other] игра заканчивается победой дома «{ $value }»
    }
realm-do-build_castle = получает замок
realm-do-raze_castle = лишается замка
realm-do-revolt = остаётся без владельца
realm-do-go_free = освобождается от вассальной присяги
realm-do-swear_to = приносит присягу (сюзерен — { $value })
realm-do-swear_to-prose = присягает { $value-datv }
realm-do-leave_alliance = выходит из союза
realm-do-war = объявляет войну (противник — { $value })
realm-do-war-prose = объявляет войну { $value-datv }
realm-do-peace = заключает мир (другая сторона — { $value })
realm-do-peace-prose = заключает мир с { $value-ablt }
realm-do-ally = заключает союз (союзник — { $value })
realm-do-ally-prose = заключает союз с { $value-ablt }
realm-power-impassable = не пропускает отряды
realm-power-impregnable = не поддаётся захвату
realm-tag-in_battle = потери в битве
realm-tag-in_person = удар в поединке
realm-ban-move = перемещаться
realm-ban-attack = нападать
realm-ban-besiege = осаждать
realm-ban-defend = обороняться
realm-ban-disband = распускать войска
realm-ban-retreat = отступать
realm-ban-sally = выходить за врата
realm-ban-levy = набирать пополнение
realm-ban-muster = созывать войска
realm-ban-give = передавать золото
realm-entered-winner = { $at }: победа — { $winner }
realm-entered-auto = { $at }: решат кубики
realm-success = шанс победить в бою
