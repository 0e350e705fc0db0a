front-title = Бои местного значения

## The story

front-began = Стратегический раунд { $round }, тактический ход { $step } из { $steps }.
front-phase-units = Ходы частей
front-phase-orders = Приказы
front-phase-support = Вызовы поддержки
front-phase-fire = Огонь
front-phase-end = Конец хода
front-initiative = Инициатива: { $units }.
front-sentence = { $unit }: { $deeds }.
front-place = ({ $x }; { $y })
front-km = { $km } км
front-tested = часть проходит проверку
front-test = { $skill }: на к100 выпало { $face }, нужно не больше { $limit } ({ $sum }), { $result }
front-secret-test = { $skill }: на к100 выпало { $face }, { $result }
front-passed = успех
front-failed = провал
front-seized = инициатива перехвачена
front-not-seized = перехватить инициативу не удалось
front-pass-forced_march = темп удвоен, люди вымотаны
front-fail-forced_march = темп поднять не удалось
front-pass-charge = удар достиг цели
front-fail-charge = атака захлебнулась
front-pass-flank = противник обойдён
front-fail-flank = противник не дал себя обойти
front-pass-dig_in = позиция выбрана удачно
front-fail-dig_in = работы идут плохо
front-pass-disengage = часть вышла из боя
front-fail-disengage = противник не отпускает, в рядах смятение
front-pass-withdraw = часть снимается с позиций
front-fail-withdraw = сняться с позиций не удалось, в рядах смятение
front-pass-rally = бойцы воспряли духом
front-fail-rally = бойцы не слушают
front-pass-recover = резервы вызваны
front-fail-recover = резервы не подошли
front-pass-steady = офицер удерживает бойцов
front-fail-steady = офицера не слышат
front-pass-morale = проверка Морали пройдена
front-fail-morale = проверка Морали провалена
front-moved = пройдено { $km } км, позиция { $at }
front-appeared = часть замечена в точке { $at }
front-vanished = часть пропала из виду
front-lapsed = безрезультатно — { $why }
front-call-lapsed = поддержки не будет — { $why }
front-why-pinned = часть скована боем
front-why-target_out = цель уже вне боя
front-why-fell_short = до цели не дошли
front-why-no_partner = цель никто не сковывает
front-why-enemy_near = противник слишком близко
front-why-out_of_range = цель вне досягаемости
front-why-no_spotter = у цели нет корректировщика
front-why-battery_out = батарея вышла из боя
front-why-battery_spent = батарея исчерпала вызовы этого раунда
front-flanked =
    урон +{ $bonus } по цели «{ $target }» на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
front-dug = окопы дадут +{ $works } к укрытию
front-covered = укрытие теперь { $cover }
front-calling = вызов поддержки ({ $battery } → { $target }, { $mission })
front-aim-exact = координаты точные
front-aim-rough = координаты приблизительные
front-aim-strayed = залп уходит по соседнему противнику
front-aim-friendly = залп ложится по своим
front-sparing = не стрелять по: { $units }
front-from-rear = приказ из тыла
front-seizing = перехватить инициативу
front-sent = { $action } к точке { $to }
front-aimed = { $action } → { $target }
front-fire = { $shooter } → { $target } ({ $kind })
front-unseen = Невидимый стрелок
front-style-contact = ближний бой
front-style-barrage = обстрел
front-style-strike = прицельный удар
front-style-support = огонь поддержки
front-strength = Сила { $old } → { $new }
front-miss = без потерь
front-shelled-cover = снаряды рушат укрепления, укрытие { $old } → { $new }
front-shelled-morale = бойцов прижимает к земле, Мораль { $old } → { $new }
front-morale-dice = Мораль: { $dice }
front-roll = бросок { $name }
front-roll-from = бросок { $name }, начиная с кубика { $die }
front-shared = делится на число целей: { $count }
front-halved = по авиации — половина
front-fewer-dice = кубиков меньше: { $causes }
front-morale = Мораль { $old } → { $new }
front-morale-charge = под натиском Мораль { $old } → { $new }
front-fate-routed = часть раскалывается и бежит с поля боя
front-fate-broken = часть сломлена и небоеспособна
front-fate-withdrawn = часть в порядке покидает поле боя
front-fate-active = часть снова в строю
front-objective-held = { $objective }: теперь под контролем стороны «{ $side }».
front-objective-lost = { $objective }: теперь ничья земля.
front-ended-cleared = На поле боя осталась одна сторона.
front-ended-nobody_left = На поле боя никого не осталось.
front-ended-objectives = Раунд окончен, цели взяты.
front-ended-time = Время вышло.
front-posted = Назначение офицера: { $officer } → { $unit }.

## Hot Spots

front-hot-spot = { $officer } тратит Горячую Точку ({ $kind }).
front-unseen-officer = Неизвестный офицер
front-grade-light = лёгкая
front-grade-medium = средняя
front-grade-heavy = тяжёлая
front-grade-complex = комплексная
front-die = { $roll }, кубик { $die }
front-die-changed = { $die }: { $old } → { $new }.
front-die-erased = { $die }: значение { $old } стёрто.
front-post-rewritten = Пост переписан.
front-post-deleted = Пост удалён.
front-words-replace = «{ $old }» → «{ $new }»
front-words-delete = убрано: «{ $old }»
front-words-insert = добавлено: «{ $new }»

## Terms

front-term-power = Мощь
front-term-armour = броня
front-term-cover = укрытие
front-term-exact = точные координаты
front-term-surprise = внезапность
front-term-flank = обход
front-term-withdrawing = отход
front-term-moving = на марше
front-term-charge = сорванный натиск
front-term-cowed = под натиском
front-term-tired = усталость
front-term-shaken = смятение
front-term-support = поддержка
front-term-rating = рейтинг
front-term-officer = офицер
front-term-difficulty = сложность
front-term-penalty = упадок духа
front-term-morale = база
front-term-bonus = бонус
front-term-round = на этот раунд
front-term-seized = перехват
front-term-anti_air = ПВО
front-skill-command = Командование
front-skill-tactics = Тактика
front-skill-charisma = Харизма
front-skill-rating = Рейтинг
front-skill-morale = Мораль
front-stat-power = Мощь
front-stat-armour = броня
front-stat-move = движение
front-stat-range = дальность
front-stat-rating = рейтинг
front-type-infantry = пехота
front-type-cavalry = кавалерия
front-type-mechanised = мотопехота
front-type-tanks = танки
front-type-artillery = артиллерия
front-type-aircraft = авиация
front-weight-light = лёгк.
front-weight-heavy = тяж.
front-terrain-open = открытая местность
front-terrain-broken = пересечённая местность
front-terrain-heavy = труднопроходимая местность
front-terrain-light_urban = редкая застройка
front-terrain-heavy_urban = плотная застройка
front-order-hold = стоять
front-order-move = марш
front-order-cautious_move = осторожный марш
front-order-forced_march = форсированный марш
front-order-attack = атака
front-order-charge = натиск
front-order-flank = обход
front-order-dig_in = окапывание
front-order-disengage = отрыв
front-order-withdraw = отход
front-order-rally = сплочение
front-order-recover = пополнение
front-order-artillery_strike = артиллерийский удар
front-order-air_strike = авиаудар
front-mission-attack = на поражение
front-mission-cover = по укреплениям
front-mission-morale = на подавление

## Tables and the map

front-column-unit = Часть
front-column-type = Род войск
front-column-at = Где
front-column-strength = Сила
front-column-morale = Мораль
front-column-figures = М/Б/Д/Р
front-column-notes = Прочее
front-figures-key = М/Б/Д/Р: Мощь, броня, движение в км, рейтинг.
front-note-broken = часть сломлена
front-note-surprised = застигнуты врасплох
front-note-range = дальность { $km } км
front-note-spent = вызовы раунда исчерпаны
front-note-flanking = обход: { $target }
front-list-routed = { $side } — бежали: { $names }.
front-list-withdrawn = { $side } — выведены из боя: { $names }.
front-officer = Офицер: { $name } — { $unit }.
front-stock = Горячие Точки: { $stock }
front-no-stock = Горячих Точек нет
front-reserves = { $side } — резервы: { $count }.
front-objective = Цель: { $name } { $at }, радиус { $radius } км. { $need } { $holder }
front-objective-need = Задача стороны «{ $side }».
front-objective-holder = Её удерживает сторона «{ $side }».
front-any-side = Задача общая.
front-nobody = Пока ничья.
front-turns-played = Сыграно ходов: { $turn } из { $limit }.
front-turns-so-far = Сыграно ходов: { $turn }.
front-legend-objective = цель (цвет — кто удерживает)
front-legend-weight = лёгкие, средние, тяжёлые
front-legend-contact = соприкосновение, { $km } км
front-legend-works = окопы
front-legend-pin = точное положение
front-legend-out = вне боя
front-legend-move = перемещение
front-legend-sight = граница видимости

## Choices

front-ask-order = Какой приказ?
front-ask-to = Куда? Укажите [x, y] в километрах.
front-ask-target = Против кого?
front-ask-rear = Отдать приказ из тыла, чтобы проверять рейтинг части, а не умение офицера?
front-ask-seize = Попытаться перехватить инициативу?
front-ask-spare = По кому не стрелять?
front-ask-battery = Чью поддержку вызвать?
front-ask-support-target = По кому нужен огонь поддержки?
front-ask-mission = Какова боевая задача?
front-cost-test = { $test }, шанс { $chance }%
front-cost-mishap = риск накрыть своих { $chance }%

## Faults

front-fault-size = Укажите что-то одно: «strength» или «soldiers».
front-fault-reserves = В резерве у фракции только { $limit }.
front-fault-no-units = У этой стороны нет ни одной части, а офицеры воюют только в составе частей.
front-fault-tech = Роду войск «{ $type }» нужны технологии не ниже «{ $least }», а указано «{ $tech }». Чтобы снять ограничение, выключите домашнее правило «ограничения технологий».
front-fault-air-cover = У авиации не бывает укрытия.
front-fault-no-such-own = У этой стороны нет части «{ $name }».
front-fault-flat-map = Нужны юго-западный и северо-восточный углы прямоугольника.
front-fault-edit-roster = Правкой нельзя добавить или убрать часть «{ $name }». Для этого есть записи bring_in и take_out.
front-fault-above-max = Это больше максимума, { $limit }. Поднимите «{ $key }» той же правкой.
front-fault-gone = Часть «{ $name }» уже покинула поле боя.
front-fault-broken = Часть «{ $name }» сломлена: ей доступен только приказ «recover».
front-fault-only-artillery = «{ $name }» — не артиллерия, приказ «{ $order }» ей недоступен.
front-fault-only-aircraft = «{ $name }» — не авиация, приказ «{ $order }» ей недоступен.
front-fault-in-air = «{ $name }» — авиация, приказ «{ $order }» ей недоступен.
front-fault-needs-to = Приказу «{ $order }» нужна точка: {"{"}order: { $order }, to: [x, y]{"}"}.
front-fault-needs-target = Приказу «{ $order }» нужна цель: {"{"}order: { $order }, target: ID{"}"}.
front-fault-spare-key = У приказа «{ $order }» не бывает «{ $key }». Этот ключ нужен приказам: { $orders }.
front-fault-no-enemy = Среди известных противников в бою нет «{ $name }».
front-fault-spared-target = Нельзя и наносить удар по «{ $name }», и не стрелять по этой части.
front-fault-no-officer = В части «{ $name }» нет офицера, чтобы перехватить инициативу.
front-fault-range = От «{ $name }» до «{ $target }» { $km } км, а дальность — { $range } км.
front-fault-no-battery = «{ $name }» не может дать поддержку: нужна другая боеспособная часть своей артиллерии или авиации.
front-fault-no-artillery = «{ $name }» не может дать поддержку: нужна другая боеспособная часть своей артиллерии.
front-fault-battery-called = Поддержку «{ $name }» уже вызывает другая часть.
front-fault-battery-spent = В этом стратегическом раунде «{ $name }» больше не принимает вызовов.
front-warn-pinned = Часть скована боем: пока это так, её сдвинет только приказ «disengage».
front-warn-no-reserves = У стороны нет резервов: пополнять часть нечем.
front-warn-rear = Умение офицера в этом приказе не проверяется, так что приказ из тыла ничего не меняет.
front-warn-spared-out = Часть «{ $name }» выбыла из боя, по ней и так никто не выстрелит.
front-warn-no-spotter = В { $km } км от «{ $name }» нет своих. Если корректировщик не успеет подойти раньше, огня не будет.
front-fault-face-or-erase = Укажите что-то одно: новое значение «face» или «erase: true».
front-fault-not-your-officer = «{ $name }» — не ваш офицер.
front-fault-officer-absent = { $name }: в начале того хода офицера не было в боеспособной части.
front-fault-one-a-turn = { $name }: на этот ход уже потрачено столько Горячих Точек, сколько разрешено ({ $limit }).
front-fault-no-stock = { $name }: Горячих Точек этого вида ({ $kind }) не осталось.
front-fault-idle-spot = { $name }: в Горячей Точке нужны «dice», «text» или то и другое.
front-fault-same-text = { $name }: этот текст ничем не отличается от поста.
front-fault-too-many-dice =
    { $name }: { $kind } Горячая Точка меняет не больше { $limit } { $limit ->
        [one] кубика
        [few] кубиков
       *[many] кубиков
    }.
front-fault-too-much-text = { $name }: слов в посте — { $words }, { $kind } Горячая Точка позволяет изменить { $limit }, а здесь изменено { $changed }. Сдавайте пост целиком, со своими правками.
front-fault-no-roll = { $name }: в последнем ходу нет броска «{ $roll }».
front-fault-no-die =
    { $name }: в броске «{ $roll }» всего { $count } { $count ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }.
front-fault-no-face = { $name }: на этом кубике значения от 1 до { $sides }.
front-fault-die-twice = { $name }: этот кубик указан дважды.
front-fault-damage-only = { $name }: { $kind } Горячая Точка меняет только кубики урона.
front-fault-out-of-reach = { $name }: { $kind } Горячая Точка меняет только броски своей части, по ней или по её вызову.
front-fault-no-erasing = { $name }: { $kind } Горячая Точка не может стереть кубик.
front-fault-erase-damage = { $name }: стереть можно только кубик урона.
front-fault-die-taken = { $name }: этот кубик уже изменён, перебить его может только более тяжёлая Горячая Точка.

## Options and tables

front-rule-turns_per_round = Сколько тактических ходов в стратегическом раунде.
front-rule-initiative_every = Когда бросают инициативу: каждый ход или раз в раунд.
front-rule-turn_order = «initiative»: часть выполняет приказ, вызывает поддержку и стреляет, и лишь потом ходит следующая. «phases»: сначала все приказы, затем все вызовы, затем весь огонь, а окопы и пополнение действуют с конца хода.
front-rule-contact = Дистанция соприкосновения в километрах.
front-rule-stop_at_contact = Наземная часть останавливается, войдя в соприкосновение с наземным противником.
front-rule-pinning = Наземную часть в соприкосновении с наземным противником может увести только отрыв.
front-rule-simultaneous_fire = Часть, выбитая огнём, всё равно стреляет в этом ходу. Ход при этом идёт по фазам.
front-rule-split_fire = Урон делится на число целей, по которым стрелок открыл огонь в этом ходу.
front-rule-auto_barrage = Артиллерия и авиация без приказа бьют по всем врагам, до которых достают и у которых есть корректировщик.
front-rule-spotter_range = Для дальнего огня нужна своя часть не дальше стольких километров от цели.
front-rule-strike_cover = Сколько процентов укрытия действует против артиллерийского удара и авиаудара.
front-rule-fewest_dice = Сколько кубиков остаётся в броске урона при любых штрафах.
front-rule-aircraft_half_damage = Авиация получает половину урона от наземных частей без ПВО.
front-rule-aircraft_take_cover = У авиации бывает укрытие, и она может окапываться.
front-rule-aircraft_hold_objectives = Авиация удерживает и оспаривает цели.
front-rule-flank_needs_partner = Для обхода нужно, чтобы с целью соприкасалась ещё одна своя часть.
front-rule-recover_in_contact = Часть может пополняться и в соприкосновении с противником.
front-rule-armour_per_power = Сколько брони даёт в начале боя единица Мощи.
front-rule-surprise_turns = Сколько ходов застигнутая врасплох часть несёт повышенный урон.
front-rule-morale_test_penalty = Штраф за потерю Морали действует и в самой проверке Морали.
front-rule-steady_needs_skill = Удержать бойцов перед проверкой Морали может только офицер с Командованием. Иначе пробует любой офицер, по рейтингу части.
front-rule-tech_limits = Род войск недоступен при слишком низких технологиях.
front-rule-support_per_round = Сколько вызовов батарея принимает за стратегический раунд (null — сколько угодно).
front-rule-air_support = Авиация отвечает на вызовы поддержки наравне с артиллерией.
front-rule-support_adds_attack = Поддержка по укреплениям или на подавление ещё и наносит урон.
front-rule-support_mishap = Провал какой проверки на 40 и больше кладёт залп по своим: любой, обеих или Тактики.
front-rule-hot_spot_reach = Лёгкие и средние Горячие Точки меняют любые кубики урона или только те, что касаются части офицера.
front-rule-hot_spots_per_turn = Сколько Горячих Точек офицер может потратить на один ход (null — хоть все).
front-rule-hot_spot_precedence = Изменённый кубик перебивает только более тяжёлая Горячая Точка. Иначе в силе последнее изменение.
front-rule-fog = Сторона видит только врагов рядом со своими частями, а зёрна кубиков скрыты до закрытия игры.
front-rule-sight = Как далеко часть видит в тумане войны, в километрах.
front-rule-types = Рода войск: по чьим правилам действует, Мощь, километры за ход и дальность (лёгкие, средние, тяжёлые), наименьший уровень технологий.
front-rule-weights = Что вес добавляет к Мощи.
front-rule-tech = Уровни технологий и их прибавка к Мощи.
front-rule-quality = Рейтинг и базовая Мораль по качеству части.
front-rule-terrain = Укрытие, скорость в процентах и доля этой скорости для тяжёлых танков.
front-rule-tests = Умение и модификатор каждой проверки. «steady» — проверка офицера перед проверкой Морали.
front-rule-bonuses = Постоянные прибавки: к инициативе (seized), проверке Морали (steadied), урону (surprise, flank, withdrawing), укрытию (works, poor_works) — и штрафы к проверкам (morale_step за каждые 20 потерянной Морали, tired, shaken).
front-rule-dice = Число кубиков к10. «moving», «tired», «charge» и «support» вычитаются из «damage», остальные бросаются.
front-rule-hot_spots = Горячие Точки: сколько кубиков (null — сколько угодно), можно ли стирать, доступны ли любые броски, процент слов поста (null — весь) и запас офицера.
front-ruling-initiative = Части двигаются, атакуют и окапываются по очереди, по убыванию инициативы: 1к10 плюс десятки рейтинга. Офицер может перехватить её встречной проверкой Тактики.
front-ruling-rear = Приказ офицера проверяется по его умению, а приказ из тыла — по рейтингу части. Части с офицером можно отдать и тот, и другой.
front-ruling-fire = Часть без проверок бросает урон по каждому врагу в соприкосновении, если не приказано иное. Из броска вычитаются броня и укрытие. Артиллерия и авиация бьют дальше, если есть корректировщик.
front-ruling-morale = Каждые 10 потерянной Силы стоят 1к10 Морали. На половине и на четверти Морали часть проходит проверку; при провале или нуле она бежит. При нулевой Силе часть сломлена.
front-ruling-support = Помимо приказа часть может вызвать огонь батареи проверками Командования и Тактики. Два успеха добавляют половину Мощи батареи, тяжёлый провал накрывает своих, а 96 и выше — соседа цели.
front-ruling-hot-spots = Приданный игрок может потратить Горячую Точку, чтобы изменить кубики последнего хода и переписать часть поста мастера.
front-ruling-tests = Проверка — к100 не выше умения лучшего офицера части (или её рейтинга) с модификаторами. Каждые полные 10 разницы — степень.
front-ruling-aircraft = Местность не замедляет авиацию; она не сковывает и не бывает скована.
front-ruling-orders = Список приказов в книге правил утрачен. Марши, натиск, обход, окапывание, отрыв, отход и сплочение взяты из исходной игры.
front-ruling-turn = В свою очередь часть выполняет приказ, может один раз вызвать поддержку и стреляет. Урон наносится сразу. Уже сходившая часть первой открывает огонь по врагу, который подошёл позже, но дважды за ход ни по кому не стреляет. Часть без приказа стоит на месте и всё равно ведёт огонь.
front-ruling-damage = Урон — 4к10 плюс Мощь, независимо от Силы стрелка. Удар наносится по одной дальней цели, и её укрытие действует не полностью.
front-ruling-movement = Часть движется по прямой со скоростью местности и оставляет свои укрепления.
front-ruling-recovery = Часть, даже сломленная, может проверкой Командования взять Силу из резервов стороны.
front-ruling-victory = Побеждает сторона, оставшаяся на поле одна или удерживающая все свои цели в конце раунда. Если в сценарии задан предел ходов, после последнего — ничья.
front-ruling-replay = Горячая Точка переигрывает ход с теми же приказами и прочими кубиками.

## The GM's own rules

front-displaced = теперь в точке { $at }
front-more-dice = кубиков больше: { $causes }
front-pass-save = проверка пройдена
front-fail-save = проверка провалена
front-why-banned = действует запрет
front-fault-banned = Действует запрет: часть «{ $name }» не может { $ban }.
front-distance = { $distance } км
front-trait-anti_air = ПВО
front-rule-missions = Задачи огня поддержки. Задача, которую добавил мастер, делает с частью под залпом только то, что сказано в её строке.
front-rule-abilities = Правила, которые по названию получают части, офицеры, стороны, цели и местность.
front-stat-cover = укрытие
front-stat-command = Командование
front-stat-tactics = Тактика
front-stat-charisma = Харизма
front-stat-sight = обзор
front-stat-spotting = дальность корректировки
front-stat-damage_dice = кубики урона
front-stat-initiative = инициатива
front-stat-tests = проверки
front-stat-morale_test = проверка Морали
front-stat-strength = Сила
front-stat-morale = Мораль
front-stat-works = укрепления
front-stat-reserves = резервы
front-stat-max_strength = полная Сила
front-stat-max_morale = полная Мораль
front-stat-losses = потери
front-weighing-light = лёгкий
front-weighing-medium = средний
front-weighing-heavy = тяжёлый
front-when-acts = когда { $who } приступает к приказу
front-when-succeeds = когда { $who } проходит проверку приказа
front-when-falters = когда { $who } проваливает проверку приказа
front-when-calls = когда { $who } вызывает поддержку
front-when-withdraws = когда { $who } выходит из боя
front-when-captures = когда { $who } захватывает цель
front-when-captured = когда { $who } переходит в другие руки
front-power-anti_air = наносит авиации полный урон
front-power-all_terrain = не замедляется местностью
front-power-infiltrates = проходит мимо врага без остановки
front-power-stealthy = обнаруживается только в соприкосновении
front-power-needs_no_spotter = стреляет без корректировщика
front-power-supports = отвечает на вызовы поддержки
front-ban-move = двигаться
front-ban-attack = атаковать
front-ban-shoot = стрелять издали
front-ban-retreat = отступать
front-ban-spot = корректировать огонь
front-ban-call = вызывать поддержку
front-ban-capture = удерживать цели
front-ban-seize = перехватывать инициативу
front-ban-forced_march = идти форсированным маршем
front-ban-charge = идти в натиск
front-ban-flank = идти в обход
front-ban-dig_in = окапываться
front-ban-rally = сплачивать ряды
front-ban-recover = пополняться
front-do-tire = устаёт
front-do-shake = приходит в смятение
front-do-surprise = попадает под внезапный удар
front-do-refresh = оправляется от усталости, смятения и внезапности
front-if-engaged =
    { $not ->
        [yes] не находится в соприкосновении с врагом
       *[no] находится в соприкосновении с врагом
    }
front-if-dug_in =
    { $not ->
        [yes] не сидит в окопах
       *[no] сидит в окопах
    }
front-if-led =
    { $not ->
        [yes] не находится под началом офицера
       *[no] находится под началом офицера
    }
front-if-spotted =
    { $not ->
        [yes] не находится на виду у вражеского корректировщика
       *[no] находится на виду у вражеского корректировщика
    }
front-if-tired =
    { $not ->
        [yes] не страдает от усталости
       *[no] страдает от усталости
    }
front-if-shaken =
    { $not ->
        [yes] не находится в смятении
       *[no] находится в смятении
    }
front-if-surprised =
    { $not ->
        [yes] не находится под внезапным ударом
       *[no] находится под внезапным ударом
    }
front-if-weight =
    { $not ->
        [yes] не относится к весу { $value }
       *[no] относится к весу { $value }
    }
front-if-order =
    { $not ->
        [yes] не выполняет приказ { $value }
       *[no] выполняет приказ { $value }
    }

## What may come of an order

front-mark-passed = Проверка приказа удастся
front-mark-seized = Перехватит инициативу
front-mark-lapsed = Приказ или вызов огня сорвётся
front-mark-exact = Поддержка ударит точно
front-mark-rough = Поддержка ударит приблизительно
front-mark-strayed = Поддержка накроет другого противника
front-mark-friendly = Поддержка накроет своих
front-mark-hit = Нанесёт потери
front-mark-routed = Обратит противника в бегство
front-mark-broken = Сломит противника
front-mark-hurt = Понесёт потери
front-mark-lost = Сама будет сломлена или побежит

## The story in sentences, for names that can be declined: see render/posts/prose.py

front-fire-prose =
    { $style ->
        [contact]
            { $shooter-number ->
                [plural] { $shooter } бьют по { $target-datv } в ближнем бою
               *[singular] { $shooter } бьёт по { $target-datv } в ближнем бою
            }
        [strike]
            { $shooter-number ->
                [plural] { $shooter } наносят прицельный удар по { $target-datv }
               *[singular] { $shooter } наносит прицельный удар по { $target-datv }
            }
        [support]
            { $shooter-number ->
                [plural] { $shooter } по вызову открывают огонь по { $target-datv }
               *[singular] { $shooter } по вызову открывает огонь по { $target-datv }
            }
       *[barrage]
            { $shooter-number ->
                [plural] { $shooter } обстреливают { $target-accs }
               *[singular] { $shooter } обстреливает { $target-accs }
            }
    }
front-aimed-prose =
    { $order ->
        [flank] { $action } { $target-gent }
        [artillery_strike] { $action } по { $target-datv }
        [air_strike] { $action } по { $target-datv }
        [attack] { $action } на { $target-accs }
        [charge] { $action } на { $target-accs }
       *[other] { $action } → { $target }
    }
front-sparing-prose = не стрелять по { $units-datv }
front-calling-prose = вызов поддержки от { $battery-gent } по { $target-datv } ({ $mission })
front-objective-held-prose =
    { $side-number ->
        [plural] { $side } берут { $objective-into } под контроль.
       *[singular] { $side } берёт { $objective-into } под контроль.
    }
front-objective-lost-prose = { $objective-into } больше никто не удерживает.

# Titles of the GM's entries
front-entry-officer = Ввести офицера
front-spots-left = в запасе: { $left }
front-spot-any-dice = Меняет сколько угодно кубиков.
front-spot-dice = Сколько кубиков меняет: до { $most }.
front-spot-any-roll = Годится любой бросок.
front-spot-damage = Только в бросках урона.
front-spot-erases = Кубик урона можно стереть.
front-spot-text = Переписывает до { $percent }% слов поста.
