clash-title = Сражение армий без карты

## How the armies meet

clash-plain = { $side }: { $text }.
clash-scouted = { $side } — донесение разведки. { $report }
clash-scouts-nothing = Противник не обнаружен.
clash-scouts-found =
    У противника { $size }{ $divisions ->
        [0] {""}
        [one] {" "}в { $divisions } подразделении
        [few] {" "}в { $divisions } подразделениях
       *[many] {" "}в { $divisions } подразделениях
    }.
clash-scouts-troops = Известны его отряды и рода войск.
clash-scouts-men = Известны его отряды, рода войск и численность.
clash-size-from = бойцов не меньше { $least }
clash-size-between =
    { $least ->
        [0] бойцов не больше { $most }
       *[other] бойцов от { $least } до { $most }
    }
clash-met = Тип столкновения: { $situation }.
clash-situation-none = боя нет
clash-situation-pitched = открытое сражение
clash-situation-assault = штурм
clash-situation-rearguard_action = арьергардный бой
clash-situation-meeting = лобовое столкновение
clash-situation-skirmish = стычка
clash-situation-ambush = засада
clash-situation-envelopment = клещи
clash-situation-deep_envelopment = котёл
clash-situation-rearguard_envelopment = удар с тыла
clash-plight-surprised = армия застигнута врасплох
clash-plight-enveloped = фланги охвачены
clash-plight-trapped = путь к отходу отрезан
clash-plight-vanguard = в бой вступает только авангард
clash-plight-rearguard = бой принимает только арьергард
clash-stance-offensive = наступательный порядок
clash-stance-defensive = оборонительный порядок
clash-stance-evasive = уклоняющийся порядок

## A round

clash-section-array = Расстановка
clash-section-fight = Бой
clash-section-morale = Мораль
clash-section-end = Конец сражения
clash-episode = Эпизод. { $side }: { $effects }.
clash-episode-hits =
    армия теряет { $hits } { $hits ->
        [one] хит
        [few] хита
       *[many] хитов
    }
clash-episode-nothing = без последствий
clash-gain-attack = атака { $by }
clash-gain-morale = мораль { $by }
clash-leader-out = { $leader } выбывает из боя.
clash-leader-active = { $leader } снова в строю.
clash-committed = { $side } — в бой идут: { $units }.
clash-reserve = в резерве: { $units }
clash-check-passed = { $leader }, проверка навыка «{ $skill }»: успех, в этом раунде { $gains }.
clash-check-failed = { $leader }, проверка навыка «{ $skill }»: неудача.
clash-needed = { $pool }; нужно { $need }
clash-attacked = { $side } — атака: { $harm }.
clash-harm =
    { $hits ->
        [0] ни одного хита
        [one] { $hits } хит
        [few] { $hits } хита
       *[many] { $hits } хитов
    }
clash-rating = БР { $br }
clash-attack-dice = { $dice }к20 на { $need }+: { $faces }
clash-attack-terms = обычно { $usual }+, поправки: { $terms }
clash-silent-surprised = { $side } — атаки нет: армия застигнута врасплох.
clash-silent-nobody = { $side } — атаки нет: в бою не осталось отрядов.
clash-lost-attack =
    { $side } — { $count ->
        [1] уничтожен отряд
       *[other] уничтожены отряды
    }: { $destroyed }.
clash-lost-episode =
    { $side } — в эпизоде { $count ->
        [1] уничтожен отряд
       *[other] уничтожены отряды
    }: { $destroyed }.
clash-held-attack = { $side } — отряды выстояли.
clash-held-episode = { $side } — в эпизоде отряды выстояли.
clash-pending = накоплено хитов: { $pending }
clash-morale-due =
    { $side } — проверка морали: { $lost ->
        [one] потерян { $lost } отряд
        [few] потеряно { $lost } отряда
       *[many] потеряно { $lost } отрядов
    }.
clash-break-point = точка слома: { $limit }
clash-verdict-routed = { $unit }: отряд бежит с поля боя.
clash-verdict-retreating = { $unit }: отряд отступает и пропустит следующий раунд.
clash-verdict-wavering = { $unit }: отряд дрогнул, следующая атака будет слабее.
clash-verdict-steady = { $unit }: отряд держится.
clash-verdict-inspired = { $unit }: отряд воодушевлён, следующая атака будет сильнее.
clash-secret-terms = { $dice }, поправки скрыты

clash-term-recon = разведчики
clash-term-riders = конница
clash-term-size = размер армии противника
clash-term-side = армия
clash-term-episode = эпизод
clash-term-enemy_surprised = внезапность
clash-term-enemy_walls = стены
clash-term-enemy_high_ground = противник на высоте
clash-term-unit = отряд
clash-term-leader = командир
clash-term-general = генерал
clash-term-wavering = колебание
clash-term-retreating = отступление
clash-term-lost_half = потеря половины армии
clash-term-lost_two_thirds = потеря двух третей
clash-term-lost_less = перевес
clash-term-lost_more = перевес врага
clash-term-trapped = отступать некуда
clash-term-enveloped = охват флангов
clash-term-no_cavalry = у противника нет конницы
clash-term-evasive = противник успел оторваться

## The aftermath

clash-withdrew = { $sides } — приказ отходить.
clash-withdrew-now = { $sides } — приказ отходить немедленно.
clash-strategy =
    { $side } — проверка Стратегии: { $count } { $count ->
        [one] успех
        [few] успеха
       *[many] успехов
    }.
clash-ended-no_battle = Армии разошлись: сражения не будет.
clash-ended-annihilation = { $beaten }: полный разгром, уничтожены все отряды.
clash-ended-collapse = { $beaten }: войско пало духом, сражаться больше некому.
clash-ended-withdrawal = { $beaten }: отступление с поля боя.
clash-scattered = { $side } — отступавшие обращаются в бегство: { $units }.
clash-no-pursuit-declined = { $side } — приказано не преследовать.
clash-no-pursuit-screened = { $side } — преследовать некому: отход прикрывает конница, а своей нет.
clash-caught =
    { $side } — преследование. { $count ->
        [1] Настигнут и уничтожен отряд
       *[other] Настигнуты и уничтожены отряды
    }: { $caught }.
clash-caught-nobody = { $side } — преследование. Догнать никого не удалось.
clash-pursuer = { $unit } — { $face } на { $need }+
clash-pursuit-terms = учтено: { $terms }
clash-pursuit-screened = у проигравшего есть конница: преследуют только всадники и летуны, а кого настигли, решает он
clash-unhurt = { $side } — все отряды целы.
clash-counted = { $side } — убитых: { $dead }, раненых: { $wounded }.
clash-wounded = Из раненых { $fates }.
clash-wounded-returning =
    через { $days ->
        [7] неделю
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } вернутся в строй: { $men }
clash-wounded-captured = в плену: { $men }
clash-wounded-deserted = дезертировали: { $men }
clash-plundered = { $side } — трофеи: { $spoils }. Пленных: { $prisoners }, выкуп за них: { $ransom }.

## The position

clash-time = Раундов боя: { $rounds }, это { $time }.
clash-time-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
clash-time-hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
clash-time-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
clash-unseen = ни одного отряда пока не видно
clash-as-seen = { $side }: замеченные отряды
clash-column-unit = Отряд
clash-column-troops = Род войск
clash-column-br = БР
clash-column-morale = Мораль
clash-column-men = Бойцов
clash-column-state = Состояние
clash-column-dead = Убито
clash-column-wounded = Ранено
clash-status-steady = в строю
clash-status-inspired = воодушевлён
clash-status-wavering = дрогнул
clash-status-retreating = отступает
clash-status-destroyed = уничтожен
clash-status-routed = бежал
clash-status-absent = не участвует
clash-status-scouted = по данным разведки
clash-undead = нежить
clash-fearless = не знает страха
clash-post-general = генерал — { $name }
clash-post-commander = командир — { $name }
clash-out = вне боя
clash-walls =
    за стенами{ $breaches ->
        [0] {""}
       *[other] , проломов: { $breaches }
    }
clash-high-ground = на высоте
clash-room =
    места хватает на { $room } { $room ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    } за раунд
clash-strength = боеспособных на { $br } БР; потеряно отрядов: { $lost }, точка слома: { $limit }
clash-stat-br = БР в атаке
clash-stat-morale = мораль
clash-stat-modifier = атака
clash-stat-grit = твёрдость характера

## The picture

clash-rank-line = В бою
clash-rank-ready = В строю
clash-rank-reserve = Резерв
clash-rank-scouted = По данным разведки
clash-rank-lost = Потери
clash-rank-absent = Не участвуют
clash-map-foot = пехота
clash-map-light = лёгкая пехота
clash-map-mounted = конница
clash-map-flyer = летуны
clash-map-winner = { $side } — победа
clash-map-men =
    { $men } { $men ->
        [one] боец
        [few] бойца
       *[many] бойцов
    }
clash-map-volley =
    { $dice }к20: { $hits } { $hits ->
        [one] хит
        [few] хита
       *[many] хитов
    }
clash-chart-dice = Кубики атаки по раундам
clash-chart-hits = Нанесённые хиты по раундам

## Orders

clash-order-all = в бой идут все, кто может
clash-order-commit = в бой идут: { $units }
clash-order-losses = первыми терять: { $units }
clash-order-catch = первыми настигать: { $units }
clash-order-check = проверка навыка «{ $skill }»
clash-order-no-check = без проверки
clash-order-withdraw = после раунда отступить
clash-order-now = отступить немедленно
clash-order-no-pursuit = не преследовать
clash-ask-withdraw = Отступать?
clash-withdraw-no = нет, остаться
clash-withdraw-after = после этого раунда
clash-withdraw-now = немедленно, без боя
clash-ask-commit =
    { $picked ->
        [0] Какой отряд ввести в бой? Пропустите, чтобы ввести все
       *[other] Кого ещё? Пропустите, чтобы оставить прочих в резерве
    }
clash-ask-losses =
    { $picked ->
        [0] Кого терять первым? Пропустите, чтобы терять слабейших
       *[other] Кого терять следующим?
    }
clash-ask-catch =
    { $picked ->
        [0] Кого настигать первым? Пропустите, чтобы настигать сильнейших
       *[other] Кого настигать следующим?
    }
clash-ask-check = { $leader }: проверка в этом раунде
clash-ask-pursue = Преследовать в случае победы?
clash-yes = да
clash-no = нет
clash-odds = { $dice }к10, нужно успехов: { $need }

## Faults

clash-fault-two-sides = В сражении должно быть ровно две стороны, а указано { $count }.
clash-fault-no-rating = Укажите боевой рейтинг отряда (br), его тип (type) или строку (line), по которой рейтинг можно оценить.
clash-fault-no-range = Дальность оружия «{ $weapon }» неизвестна, и боевой рейтинг оценён как для малой. Допишите к атаке «(дальность 5)» или укажите «br».
clash-fault-unknown-division = У этой стороны нет подразделения «{ $name }».
clash-fault-guard-size = Авангард и арьергард — от четверти до трети армии: для стороны «{ $side }» это { $allowed } из { $of }.
clash-fault-listed-twice = «{ $name }» встречается дважды.
clash-fault-orders-shape = Приказы записываются строками вида «commit: [guard, bows]». Ключи: commit, losses, checks, withdraw, pursue, catch.
clash-fault-commit-nobody = Сторона «{ $side }» должна ввести в бой хотя бы один отряд. Чтобы ввести все, уберите этот ключ.
clash-fault-no-room =
    Стороне «{ $side }» хватает места в строю только на { $room } { $room ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }.
clash-fault-unfit = Отряд «{ $name }» нельзя ввести в бой: { $why }.
clash-unfit-retreating = он отступает и пропускает этот раунд
clash-unfit-destroyed = он уничтожен
clash-unfit-routed = он бежал с поля боя
clash-unfit-absent = он не участвует в этом сражении
clash-fault-trapped = Сторона «{ $side }» окружена и не может отступить.
clash-fault-too-soon = Сторона «{ $side }» не может уйти до первого раунда. Чтобы уйти после него, напишите «withdraw: true».
clash-fault-catch-unseen = Отряда «{ $name }» вы не видели: его настигнут, только если он у противника есть.
clash-fault-catch-own = «{ $name }» — ваш собственный отряд, а здесь перечисляют вражеские.
clash-fault-lost-already = Отряд «{ $name }» уже уничтожен или бежал. Чтобы это отменить, исправьте его status.
clash-fault-cannot-check = «{ $name }» не участвует в бою и не может делать проверки.
clash-warning-gone = Отряд «{ $name }» указан напрасно: { $why }.
clash-warning-no-pursuit = Преследования не будет, так что никого не настигнут.
clash-warning-no-fight = Армия, которая отступает немедленно, не вводит отряды в бой, не делает проверок и не применяет способностей.

## The words of the GM's own rules

clash-figure-br = БР
clash-figure-toughness = живучесть
clash-figure-attack = атака
clash-figure-morale = мораль
clash-figure-pursuit = преследование
clash-figure-dead_share = доля убитых
clash-figure-men = численность
clash-figure-grit = твёрдость характера
clash-figure-check_dice = число кубиков проверки
clash-figure-frontage = ширина фронта
clash-figure-break_point = точка слома
clash-figure-recon = разведка
clash-figure-lost = число потерянных отрядов
clash-figure-army_br = БР армии
clash-figure-full_br = полный БР армии
clash-figure-pending = число накопленных хитов
clash-arm-infantry = пехота
clash-arm-cavalry = конница
clash-arm-artillery = артиллерия
clash-when-commits = когда { $who } идёт в бой
clash-when-checks = когда { $who } делает проверку
clash-when-tests_morale = когда { $who } проверяет мораль
clash-when-withdraws = когда { $who } отступает с поля боя
clash-when-wins = когда { $who } побеждает
clash-when-loses = когда { $who } терпит поражение
clash-when-pursues = когда { $who } преследует врага
clash-do-volley = атакует в одиночку и без ответа
clash-do-test_morale = проверяет мораль
clash-do-mood = переходит в состояние { $value }
clash-power-fearless = не проверяет мораль
clash-power-no_wounded = не оставляет раненых
clash-power-swift = считается конницей в преследовании и разведке
clash-power-uncatchable = уходит от любой погони
clash-power-lost_first = принимает хиты раньше всех
clash-power-lost_last = принимает хиты позже всех
clash-power-attacks_from_reserve = атакует даже из резерва
clash-ban-commit = идти в бой
clash-ban-reserve = оставаться в резерве
clash-ban-attack = атаковать
clash-ban-retreat = отступать
clash-ban-pursue = преследовать
clash-ban-withdraw = уходить с поля боя
clash-ban-check = делать проверки
clash-if-committed =
    { $not ->
        [yes] стоит в резерве
       *[no] участвует в схватке
    }
clash-if-mood =
    { $not ->
        [yes] не находится в состоянии { $value }
       *[no] находится в состоянии { $value }
    }
clash-if-class =
    { $not ->
        [yes] не относится к классу { $value }
       *[no] относится к классу { $value }
    }
clash-if-general =
    { $not ->
        [yes] не командует армией
       *[no] командует армией
    }
clash-if-led =
    { $not ->
        [yes] не имеет командира
       *[no] имеет командира
    }
clash-if-same_unit =
    { $not ->
        [yes] не находится в одном отряде с обладателем
       *[no] находится в одном отряде с обладателем
    }
clash-if-same_division =
    { $not ->
        [yes] не входит в подразделение обладателя
       *[no] входит в подразделение обладателя
    }
clash-if-stance =
    { $not ->
        [yes] не держит { $value }
       *[no] держит { $value }
    }
clash-if-surprised =
    { $not ->
        [yes] не попадает под внезапный удар
       *[no] попадает под внезапный удар
    }
clash-if-enveloped =
    { $not ->
        [yes] не находится в клещах
       *[no] находится в клещах
    }
clash-if-trapped =
    { $not ->
        [yes] имеет путь к отходу
       *[no] не имеет пути к отходу
    }
clash-if-high_ground =
    { $not ->
        [yes] не стоит на высоте
       *[no] стоит на высоте
    }
clash-if-walls =
    { $not ->
        [yes] не стоит за стенами
       *[no] стоит за стенами
    }
clash-if-situation =
    { $not ->
        [yes] тип столкновения — не { $value }
       *[no] тип столкновения — { $value }
    }

## What the GM's own rules bring about

clash-volley = { $unit } — атака без ответа: { $harm }.
clash-pool = { $units } — { $dice }
clash-counted-in = { $sum }, в том числе { $terms }
clash-hit-terms = поправки к хитам: { $terms }
clash-added-dice = { $pool }; кубики: { $terms }
clash-check-done = { $leader }, проверка навыка «{ $skill }»: успех.
clash-silent-unable = { $side } — атаки нет: введённые в бой отряды не могут атаковать.
clash-lost-rule =
    { $side } — { $count ->
        [1] уничтожен отряд
       *[other] уничтожены отряды
    }: { $destroyed }.
clash-held-rule = { $side } — отряды выстояли.
clash-toughness = { $unit }, живучесть: { $sum } = { $hits }
clash-with-toughness = { $br } (живучесть { $hits })
clash-term-br = БР
clash-term-hits_taken = полученные хиты
clash-hits-due = хитов к началу следующего раунда: { $hits }
clash-unit-hit = { $unit }: отряд теряет { $harm }.
clash-hits-left = осталось живучести: { $left }
clash-unit-destroyed = { $unit }: отряд уничтожен.
clash-unit-routed = { $unit }: отряд бежит с поля боя.
clash-unit-absent = { $unit }: отряд покидает бой.
clash-healed = { $target } — восстановлено хитов: { $hits }.
clash-save-passed = { $target }: проверка морали пройдена.
clash-save-failed = { $target }: проверка морали провалена.
clash-held-back = { $dice }; отряд не отступает никогда
clash-unfit-banned = это запрещает особое правило
clash-fault-check-banned = «{ $name }» сейчас не может делать проверки: это запрещает особое правило.
clash-fault-no-withdrawal = Сторона «{ $side }» сейчас не может отступить: это запрещает особое правило.
clash-warning-no-reserve = Отряд «{ $name }» не может оставаться в резерве и тоже пойдёт в бой.

## Options and tables

clash-rule-morale = Проверяют ли отряды мораль. Без неё сражение кончается только разгромом или отступлением.
clash-rule-dead_share = Доля убитых в потерях отряда. У стороны и у отряда может быть своя.
clash-rule-scales = Во сколько раз масштаб меняет обычную численность и жалованье. На БР он не влияет.
clash-rule-morale_table = Наименьшая сумма 2к6 и поправок для каждого исхода. Если она ещё ниже, отряд бежит.
clash-rule-unit_types = Типы отрядов в ротном масштабе. Здесь нужны численность, класс, мораль, БР и месячное жалованье.
clash-rule-weapons = Оружие; оно узнаётся по началу слов. Дальность нужна здесь для оценки БР.
clash-rule-hit_on = С какого числа к20 наносит хит. При любых поправках 20 — попадание, а 1 — промах.
clash-rule-br_rounding = Как БР армии округляется до числа кубиков. Хотя бы один кубик есть всегда.
clash-rule-leftover_hits = Хиты, которых не хватило на отряд, переходят в следующий раунд (carry) или всё равно уничтожают его (round_up).
clash-rule-spare_hits = Когда гибнут все введённые в бой отряды, лишние хиты этого раунда сгорают или переходят в следующий. Накопленные раньше не сгорают, пока за них не заплатят отрядами.
clash-rule-hits_reach_reserve = Достаются ли резерву в том же раунде хиты, оставшиеся после гибели всех введённых в бой отрядов.
clash-rule-morale_trigger = Когда проверяется мораль: в раунде уничтожен отряд, и потери дошли до точки слома. Нужны оба условия (both) или любое (either).
clash-rule-both_withdraw = Если отступают обе армии: слабейший стратег уходит первым и проигрывает (first_loses) или ничья (draw).
clash-rule-pvp = Бросают ли генералы при обоюдном отступлении Стратегию + Интеллект вместо сравнения навыков. При null — если игроки есть у обеих сторон.
clash-rule-trapped_withdraws = Может ли отступить окружённая армия.
clash-rule-engines_pursue = Преследуют ли врага вместе со всей армией и отряды с осадным оружием.
clash-rule-pursue_withdrawal = Преследуют ли армию, которая отступила сама.
clash-rule-pursuit_bonus_if_never_mounted = Положен ли преследователям бонус, если конницы и летунов у противника не было вовсе.
clash-rule-routed_losses = Бежавший отряд теряет половину бойцов (routed) или всех, как уничтоженный (destroyed).
clash-rule-ransom = Сколько стоит один пленный — при выкупе и при продаже.
clash-rule-labour = Сколько приносит за месяц пленный, отправленный на работы, за вычетом прокорма.
clash-rule-wage_per_br = Месячное жалованье роты за единицу БР, если оно не указано.
clash-rule-leaders_share_fate = Выбывает ли командир, когда его отряд уничтожен или бежал. Если нет, он командует дальше без отряда.
clash-rule-open_rosters = Видны ли всем обе армии целиком, со всеми параметрами и поправками к морали.
clash-rule-round_minutes = Сколько минут длится раунд в каждом масштабе.
clash-rule-attack_modifiers = Поправки к каждому кубику атаки, сверх поправки самой стороны. Внезапность действует один раунд; стены и высота не складываются.
clash-rule-mood_ratings = Во сколько раз настрой отряда меняет его БР в атаке.
clash-rule-morale_modifiers = Поправки к броску морали, сверх морали отряда и стороны, твёрдости лучшего командира при отряде и половины твёрдости генерала. Потери считаются в БР; две трети заменяют половину.
clash-rule-deeds = Проверки командиров, по одной за раунд, и что они дают армии на этот раунд. Одинаковые не складываются.
clash-rule-pursuit = Сколько нужно выбросить на к20 преследователю каждого класса. 20 — всегда успех.
clash-rule-pursuit_modifiers = Поправки к броску преследования: у проигравшего не осталось конницы и летунов; он уклонялся от боя (за каждый раунд).
clash-rule-recon = Наименьшая сумма, чтобы найти противника и узнать его размер; ещё и рода войск; ещё и численность. Бросок: 2к6 + recon + размер противника, ±1 за перевес в конных и летающих отрядах.
clash-rule-army_sizes = Как численность армии меняет бросок на её поиск.
clash-rule-situations = Армия в порядке «stance» встречает противника в одном из порядков «against»; если обнаружила врага только одна, то первая. Нижняя строка важнее; если ни одна не подходит, боя нет.

## The odds of an order

clash-mark-check = Проверка удалась
clash-mark-hit = Есть попадание
clash-mark-enemy-destroyed = Уничтожен вражеский отряд
clash-mark-enemy-routed = Вражеский отряд бежал
clash-mark-own-destroyed = Уничтожен свой отряд
clash-mark-own-routed = Свой отряд бежал

## Rulings

clash-ruling-attack = Каждая армия вводит в бой хотя бы один отряд и бросает по к20 за каждую единицу БР. Атаки одновременны; за хиты вычёркивают отряды на столько же БР.
clash-ruling-casualties = В уничтоженном отряде половина убита и половина ранена, в бежавшем — по четверти. Раненые победителя возвращаются в строй, раненые проигравшего попадают в плен, но из бежавшего отряда половина раненых дезертирует. У нежити раненых нет.
clash-ruling-spoils = Победитель получает месячное жалованье уничтоженных и бежавших отрядов противника.
clash-ruling-stance = В походе войско меняет порядок не чаще раза в день: приказ вступает в силу следующим утром.
clash-ruling-break_point = Точка слома — треть участвующих отрядов с округлением вверх; бежавшие идут в счёт. Мораль бросают все, включая резерв, кроме бесстрашных и нежити.
clash-ruling-moods = Итог проверки морали действует весь следующий раунд. Отступающий отряд его пропускает, а если сражение за это время кончится — бежит.
clash-ruling-assault = На стенах помещается столько отрядов, какова их вместимость; у штурмующих — столько же и ещё по одному на пролом.
clash-ruling-round = Раунд: ввод отрядов, проверки, эпизоды мастера, обе атаки, потери, мораль, отступление; после последнего — преследование, подсчёт потерь и трофеи.
clash-ruling-loss_order = Введённые в бой отряды гибнут в порядке, заданном генералом, затем начиная со слабейших. Отряд, на который не хватает хитов, пропускается.
clash-ruling-ending = Армия, в которой некому сражаться, разбита. Если разбиты обе, это ничья: без преследования, пленных и трофеев.
clash-ruling-withdrawal = Армия уходит после боя в этом раунде или, начиная со второго раунда, сразу — зная итог прошлого. Если уходят обе, первой уходит армия без генерала, а при равенстве — ничья.
clash-ruling-catching = Каждый успех в преследовании уничтожает отряд, в том числе бежавший. Если у проигравшего остались конница или летуны, преследуют только такие же отряды, и настигнутых выбирает он; иначе преследуют все, а выбирает победитель.
clash-ruling-march = В авангарде и в арьергарде — от четверти до трети подразделений (если их нет — отрядов), с округлением вниз, но не меньше одного. По умолчанию это первые и последние в списке.
clash-ruling-leaders = Командир, чей отряд не участвует в сражении, не даёт бонусов и не делает проверок.
clash-ruling-estimate = БР для строки без него: ХП × атаки ближнего боя × (21 − число для попадания) × (АВ + 2) / 500; ×1,5 коннице и летунам; ×1,5 за дальность от 4; с округлением до 0,5, но не меньше 0,5.
clash-ruling-survivors = В следующее сражение отряд переходит с уцелевшими и вернувшимися бойцами и с такой же долей БР, ХП и жалованья. Командир переходит, если не выбыл в эпизоде и его отряд не уничтожен.

## The story in sentences, for names that can be declined: see render/posts/prose.py

clash-committed-prose =
    { $side-number ->
        [plural] { $side } вводят в бой { $units-accs }.
       *[singular] { $side } вводит в бой { $units-accs }.
    }
clash-attacked-prose =
    { $side-number ->
        [plural] { $side } атакуют: { $harm }.
       *[singular] { $side } атакует: { $harm }.
    }
clash-silent-surprised-prose =
    { $side-number ->
        [plural] { $side } не атакуют: армия застигнута врасплох.
       *[singular] { $side } не атакует: армия застигнута врасплох.
    }
clash-silent-nobody-prose =
    { $side-number ->
        [plural] { $side } не атакуют: в бою не осталось отрядов.
       *[singular] { $side } не атакует: в бою не осталось отрядов.
    }
clash-lost-attack-prose =
    { $side-number ->
        [plural] { $side } теряют { $destroyed-accs }.
       *[singular] { $side } теряет { $destroyed-accs }.
    }
clash-lost-rule-prose =
    { $side-number ->
        [plural] { $side } теряют { $destroyed-accs }.
       *[singular] { $side } теряет { $destroyed-accs }.
    }
clash-lost-episode-prose =
    { $side-number ->
        [plural] В эпизоде { $side } теряют { $destroyed-accs }.
       *[singular] В эпизоде { $side } теряет { $destroyed-accs }.
    }
clash-held-attack-prose =
    { $side-number ->
        [plural] { $side } выдерживают удар.
       *[singular] { $side } выдерживает удар.
    }
clash-held-rule-prose =
    { $side-number ->
        [plural] { $side } выдерживают удар.
       *[singular] { $side } выдерживает удар.
    }
clash-held-episode-prose = В эпизоде отряды { $side-gent } выдерживают удар.
clash-verdict-routed-prose =
    { $unit-number ->
        [plural] { $unit } бегут с поля боя.
       *[singular] { $unit } бежит с поля боя.
    }
clash-verdict-retreating-prose =
    { $unit-number ->
        [plural] { $unit } отступают и пропустят следующий раунд.
       *[singular] { $unit } отступает и пропустит следующий раунд.
    }
clash-verdict-wavering-prose =
    { $unit-number ->
        [plural] { $unit } колеблются, и следующая атака будет слабее.
       *[singular] { $unit } колеблется, и следующая атака будет слабее.
    }
clash-verdict-steady-prose =
    { $unit-number ->
        [plural] { $unit } держатся.
       *[singular] { $unit } держится.
    }
clash-verdict-inspired-prose =
    { $unit-number ->
        [plural] { $unit } рвутся в бой, и следующая атака будет сильнее.
       *[singular] { $unit } рвётся в бой, и следующая атака будет сильнее.
    }
clash-withdrew-prose =
    { $sides-number ->
        [plural] { $sides-nomn } решают отходить.
       *[singular] { $sides-nomn } решает отходить.
    }
clash-withdrew-now-prose =
    { $sides-number ->
        [plural] { $sides-nomn } решают отходить немедленно.
       *[singular] { $sides-nomn } решает отходить немедленно.
    }
clash-ended-annihilation-prose = Полный разгром: у { $beaten-gent } не осталось ни одного отряда.
clash-ended-collapse-prose = Войско { $beaten-gent } пало духом, сражаться больше некому.
clash-ended-withdrawal-prose =
    { $beaten-number ->
        [plural] { $beaten-nomn } отступают с поля боя.
       *[singular] { $beaten-nomn } отступает с поля боя.
    }
clash-scattered-prose =
    { $units-number ->
        [plural] { $units-nomn } уже не отступают, а бегут.
       *[singular] { $units-nomn } уже не отступает, а бежит.
    }
clash-no-pursuit-declined-prose =
    { $side-number ->
        [plural] { $side } отказываются от преследования.
       *[singular] { $side } отказывается от преследования.
    }
clash-caught-prose =
    { $side-number ->
        [plural] В погоне { $side } настигают и уничтожают { $caught-accs }.
       *[singular] В погоне { $side } настигает и уничтожает { $caught-accs }.
    }
clash-caught-nobody-prose =
    { $side-number ->
        [plural] { $side } пускаются в погоню, но никого не догоняют.
       *[singular] { $side } пускается в погоню, но никого не догоняет.
    }
clash-unhurt-prose = У { $side-gent } все отряды целы.
clash-counted-prose = Потери { $side-gent }: убитых { $dead }, раненых { $wounded }.
clash-plundered-prose = Трофеи { $side-gent }: { $spoils }. Пленных: { $prisoners }, выкуп за них: { $ransom }.

# Titles of the GM's entries
clash-entry-hits = Нанести стороне попадания
clash-entry-modifier = Дать стороне модификатор на раунд
clash-entry-morale = Изменить мораль стороны на раунд
clash-entry-leader = Вывести командира из боя или вернуть
