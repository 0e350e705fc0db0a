skirmish-title = Бой на гексах

## The story

skirmish-step = Мобильность { $mobility }
skirmish-round-end = Конец раунда
skirmish-unseen = Некто невидимый
skirmish-commanded = { $hero } → { $target }: команда «{ $command }».
skirmish-boosted = { $unit } — усиление за счёт морали: { $stat }.
skirmish-contest = Спор за гекс { $at }. Успевает: { $winner }.
skirmish-contest-dice = кубики: { $dice }; при равенстве — кто раньше в списке
skirmish-moved = { $unit }: { $start } → { $end }, лицом на { $facing }.
skirmish-turned = { $unit }: разворот на { $facing }.
skirmish-displaced-pushed = { $unit }: вынужденный сдвиг, { $start } → { $end }.
skirmish-displaced-teleported = { $unit }: мгновенный перенос, { $start } → { $end }.
skirmish-displaced-forced = { $unit }: на гексе { $start } оставаться нельзя, отход на { $end }.
skirmish-reshaped =
    На гексе { $at }{ $radius ->
        [0] {""}
        [one] {""} и на { $radius } гекс вокруг
        [few] {""} и на { $radius } гекса вокруг
       *[many] {""} и на { $radius } гексов вокруг
    } теперь { $terrain }.
skirmish-joined = { $unit } → { $host }: герой присоединяется к отряду на гексе { $path }.
skirmish-detached = { $unit }: герой выходит из отряда «{ $host }» на гекс { $path }.
skirmish-charge-won = { $unit } → { $target }: натиск удался (гексов разбега: { $run }).
skirmish-charge-lost = { $unit } → { $target }: натиск отбит (гексов разбега: { $run }).
skirmish-blow = { $unit } → { $target }: { $kind }, { $harm }.
skirmish-harm =
    { $damage ->
        [0] без урона
        [one] снят { $damage } хит
        [few] снято { $damage } хита
       *[many] снято { $damage } хитов
    }
skirmish-style-melee = удар
skirmish-style-first_strike = упреждающий удар
skirmish-style-retaliation = ответный удар
skirmish-style-shot = выстрел
skirmish-style-arcing = выстрел навесом
skirmish-style-battering = удар по укреплению
skirmish-arc-flank = во фланг
skirmish-arc-rear = в тыл
skirmish-against = { $first }; { $second }
skirmish-margin = разница { $margin }
skirmish-least = урон не бывает меньше { $least }
skirmish-stopped-wall = за укреплением 1 считается за 0
skirmish-stopped-parry = удар парирован
skirmish-times-charge = натиск ×{ $factor }
skirmish-times-assassination = из невидимости ×{ $factor }
skirmish-poison-instead = вместо урона — яд
skirmish-cast = { $unit } → { $target }: заклинание «{ $spell }».
skirmish-cast-self = { $unit }: заклинание «{ $spell }» на себя.
skirmish-save-saved = { $unit }: спасбросок удался.
skirmish-save-struck = { $unit }: спасбросок провален.
skirmish-save-immune = { $unit }: заклинание не действует, иммунитет.
skirmish-morale-held = { $unit }: проверка морали пройдена.
skirmish-morale-failed = { $unit }: проверка морали провалена.
skirmish-needs = { $sum }, нужно { $need }
skirmish-harm-changed = { $unit }: { $harm }.
skirmish-poisoned = { $unit }: яд, { $stat } −{ $by }.
skirmish-changed = { $unit }: { $figures }.
skirmish-figure = { $stat } { $old } → { $new }
skirmish-fate-dead = { $unit }: гибель на гексе { $at }.
skirmish-fate-unconscious = { $unit }: без сознания.
skirmish-fate-woke = { $unit }: снова в сознании.
skirmish-fate-fled = { $unit }: бегство с поля боя.
skirmish-fate-left = { $unit }: уход с поля боя.
skirmish-fate-panicked = { $unit }: мораль сломлена, начинается бегство.
skirmish-fate-rallied = { $unit }: снова в строю.
skirmish-fate-alone = { $unit }: отряда больше нет, герой остаётся на гексе { $at } в одиночку.
skirmish-fate-revealed = { $unit }: невидимость спадает, гекс { $at }.
skirmish-fate-hid = { $unit }: уход в невидимость.
skirmish-fate-broken = { $unit }: пролом. Путь через гекс { $at } открыт.
skirmish-fate-starved = { $unit }: гибель от тягот осады.
skirmish-held = { $objective }: под контролем стороны «{ $side }», раунд { $held } из { $rounds }.
skirmish-objective-lost = { $objective }: контроль потерян.
skirmish-ended-last_standing = На поле осталась одна сторона.
skirmish-ended-none_left = На поле никого не осталось.
skirmish-ended-objective = Цель удержана.
skirmish-ended-max_rounds = Время боя вышло.
skirmish-ended-quiet_rounds = Бой затих сам собой.

## Orders that went astray

skirmish-failures = Что не удалось выполнить
skirmish-failed = { $unit }: { $why }
skirmish-failed-no_target = не осталось цели для атаки.
skirmish-failed-out_of_reach = до цели не достать.
skirmish-failed-no_points = на атаку или заклинания не хватило очков.
skirmish-failed-target_gone = цели уже нет.
skirmish-failed-behind_walls = стена делает эту атаку бесполезной.
skirmish-failed-too_many_shooters = по этому гексу в этом раунде уже стреляли, залп ничего не добавил.
skirmish-failed-banned = выполнить приказ мешает действующий запрет.
skirmish-failed-blocked = путь перекрыт.
skirmish-failed-path_too_long = очки кончились раньше, чем путь.
skirmish-failed-no_route = туда не пройти.
skirmish-failed-low_morale = на усиление не хватило морали.
skirmish-failed-already_affected = на цель это уже действует.
skirmish-failed-cannot_shift = на этот гекс отряд не переставить.
skirmish-failed-cannot_cast = это заклинание сейчас недоступно.
skirmish-failed-no_commands = команд не осталось.
skirmish-failed-cannot_hide = на невидимость не хватило очков.
skirmish-failed-cannot_join = к этому отряду сейчас не присоединиться.
skirmish-failed-not_joined_yet = очки кончились раньше, чем герой дошёл до отряда.
skirmish-failed-cannot_detach = герой не может выйти из отряда: он без сознания или ему некуда встать.

## The forces

skirmish-column-unit = Отряд
skirmish-column-wall = Укрепление
skirmish-column-hex = Гекс
skirmish-column-hp = Хиты
skirmish-column-attack = Атк
skirmish-column-defence = Защ
skirmish-column-mobility = Моб
skirmish-column-morale = Мор
skirmish-column-notes = Прочее
skirmish-column-side = Сторона
skirmish-walls = Укрепления
skirmish-list-dead = { $side } — потери: { $names }.
skirmish-list-fled = { $side } — покинули поле: { $names }.
skirmish-objective =
    Цель { $side }: «{ $name }», гексы { $hexes }. Удерживать { $rounds } { $rounds ->
        [one] раунд
        [few] раунда подряд
       *[many] раундов подряд
    }.
skirmish-any-side = для всех сторон
skirmish-one-side = стороны «{ $side }»
skirmish-note-hero = { $kind }, ур. { $level }
skirmish-note-commands =
    { $count } { $count ->
        [one] команда
        [few] команды
       *[many] команд
    }
skirmish-note-attached = при отряде «{ $unit }»
skirmish-note-unconscious = без сознания
skirmish-note-wounds = потеряно хитов: { $wounds }
skirmish-note-invisible = в невидимости
skirmish-note-missile = стрельба { $missile }, дальность { $range }
skirmish-note-attack-in = атака { $attack } ({ $terrain })

## Orders in words

skirmish-nearest = ближайший враг
skirmish-order-hold = стоять на месте
skirmish-order-command = команда «{ $name }» → { $target }
skirmish-order-boost = усиление: { $stats }
skirmish-order-join = присоединиться → { $unit }
skirmish-order-detach = выход героя из отряда: { $hero }
skirmish-order-move = идти на { $way }
skirmish-order-attack = атака → { $targets }
skirmish-order-melee = атака врукопашную → { $targets }
skirmish-order-cast = заклинание «{ $name }» → { $target }
skirmish-order-poison = яд: { $stat }
skirmish-order-face = развернуться на { $facing }
skirmish-order-hide = уйти в невидимость
skirmish-order-repeat = повторять до исполнения
skirmish-ask-attack = кого атаковать
skirmish-ask-attack-else = кого атаковать, если этой цели уже нет
skirmish-ask-melee = идти врукопашную, а не стрелять
skirmish-ask-move = куда идти
skirmish-ask-path = точный путь: гекс { $number }
skirmish-ask-face = куда развернуться
skirmish-ask-join = к какому отряду присоединиться
skirmish-ask-detach = какого героя отпустить из отряда
skirmish-ask-detach-to = куда выйдет герой
skirmish-ask-boost = на что обменять мораль
skirmish-ask-hide = уйти в невидимость
skirmish-ask-poison = что ослабит яд
skirmish-ask-repeat = повторять приказ до исполнения
skirmish-ask-spell = какое заклинание
skirmish-ask-command = какая команда
skirmish-ask-target = на кого
skirmish-boost-price = { $price } морали

## The map

skirmish-map-move = движение
skirmish-map-melee = удар
skirmish-map-shot = выстрел
skirmish-map-spell = заклинание
skirmish-map-dead = гибель
skirmish-map-fled = бегство
skirmish-map-hero = герой
skirmish-map-leader = герой при отряде
skirmish-map-machine = машина
skirmish-map-caster = заклинатели
skirmish-map-shooter = стрелки
skirmish-map-rider = конница
skirmish-map-undead = нежить
skirmish-map-foot = бойцы
skirmish-map-objective = цель: { $name }, { $held } из { $rounds }

## Terms

skirmish-stat-attack = атака
skirmish-stat-attack_in = атака на этой местности
skirmish-stat-defence = защита
skirmish-stat-hp = хиты
skirmish-stat-max_hp = полные хиты
skirmish-stat-mobility = мобильность
skirmish-stat-morale = мораль
skirmish-stat-saves = спасы
skirmish-stat-missile = стрельба
skirmish-stat-range = дальность
skirmish-stat-arcing = навес
skirmish-stat-magic = магия
skirmish-stat-spells = заклинаний
skirmish-stat-breach = пробивная сила
skirmish-stat-charge = натиск
skirmish-stat-run = долгий разбег
skirmish-stat-edge = против этого врага
skirmish-stat-loopholes = бойницы
skirmish-stat-terrain = местность
skirmish-stat-wall = укрепление
skirmish-stat-rear = тыл
skirmish-stat-poisoned = яд
skirmish-stat-boosts = усилений
skirmish-stat-wounds = раны
skirmish-stat-level = уровень
skirmish-stat-commands = команды
skirmish-stat-attacks_per_round = число атак за раунд
skirmish-stat-retaliations_per_round = число ответных ударов за раунд
skirmish-terrain-plain = равнина
skirmish-terrain-forest = лес
skirmish-terrain-hill = холм
skirmish-terrain-swamp = болото
skirmish-terrain-water = вода
skirmish-terrain-rock = скалы
skirmish-wall-barricade = баррикада
skirmish-wall-gate = ворота
skirmish-wall-log_wall = бревенчатая стена
skirmish-wall-stone_wall = каменная стена
skirmish-wall-fortress = крепость
skirmish-class-warrior = воин
skirmish-class-mage = маг
skirmish-class-ruler = правитель
skirmish-class-scholar = учёный
skirmish-class-ranger = рэйнджер
skirmish-class-berserker = берсерк
skirmish-class-assassin = ассассин
skirmish-class-paladin = паладин
skirmish-trait-first_strike = бьёт первым
skirmish-trait-undead = нежить
skirmish-trait-demon = демон
skirmish-trait-machine = машина
skirmish-trait-civilian = мирные жители
skirmish-trait-cleric = клирики
skirmish-trait-paladin = паладины
skirmish-trait-assassin = ассассины
skirmish-trait-parry = парирование
skirmish-trait-rage = ярость
skirmish-trait-immunity = иммунитет
skirmish-trait-steadfast = стойкость
skirmish-template-infantry = пехота
skirmish-template-pikemen = пикинёры
skirmish-template-white_wolves = белые волки
skirmish-template-horsemen = всадники
skirmish-template-knights = рыцари
skirmish-template-bowmen = лучники
skirmish-template-archers = стрелки
skirmish-template-acolytes = послушники
skirmish-template-skeletons = скелеты
skirmish-template-giant = великан
skirmish-template-ram = таран
skirmish-template-catapult = катапульта
skirmish-spell-fire_bolt = огненная стрела
skirmish-spell-heal = исцеление
skirmish-spell-bless = благословение
skirmish-spell-stone_skin = каменная кожа
skirmish-spell-slow = замедление
skirmish-spell-fear = страх
skirmish-spell-reveal = прозрение
skirmish-spell-fireball = огненный шар
skirmish-command-morale = мораль
skirmish-command-attack = атака
skirmish-command-defence = защита
skirmish-command-saves = спасы
skirmish-command-spells = заклинания
skirmish-command-magic = магия
skirmish-command-mobility = мобильность
skirmish-command-parry = парирование
skirmish-command-shift = перестроение
skirmish-command-missile = стрельба
skirmish-command-rage = ярость
skirmish-command-weaken = ослабление
skirmish-command-poison = отравление
skirmish-command-immunity = иммунитет
skirmish-command-steadfast = стойкость
skirmish-command-valour = доблесть
skirmish-command-smite = кара

## The words of the GM's own rules

skirmish-power-strikes_first = бьёт первым
skirmish-power-parries = парирует удар при равных суммах
skirmish-power-rages = получает +1 к атаке за каждый потерянный хит
skirmish-power-steadfast = не теряет мораль против своей воли
skirmish-power-warded = не поддаётся враждебным заклинаниям 1-го уровня
skirmish-power-siege_engine = бьёт по бойницам и не считается в числе стреляющих по гексу
skirmish-power-stealth = прячется и отравляет, как ассассин
skirmish-power-sees_hidden = видит невидимых
skirmish-power-invisible = остаётся в невидимости
skirmish-do-crosses = свободно проходит по местности { $value }
skirmish-do-hide = уходит в невидимость
skirmish-do-reveal = теряет невидимость
skirmish-ban-move = двигаться
skirmish-ban-attack = атаковать
skirmish-ban-shoot = стрелять
skirmish-ban-retaliate = отвечать на удары
skirmish-ban-charge = идти в натиск
skirmish-ban-cast = колдовать
skirmish-ban-command = отдавать команды
skirmish-ban-hide = прятаться
skirmish-ban-use = применять способности
skirmish-tag-spell = заклинание
skirmish-tag-charge = натиск
skirmish-tag-retaliation = ответный удар
skirmish-tag-flank = удар во фланг
skirmish-tag-rear = удар в тыл
skirmish-tag-ambush = удар из невидимости
skirmish-when-casts = когда { $who } творит заклинание
skirmish-when-resists = когда { $who } сопротивляется заклинанию
skirmish-when-gives_command = когда { $who } отдаёт команду
skirmish-when-faints = когда { $who } теряет сознание
ability-did-casts = колдовал
ability-did-resists = сопротивлялся заклинанию
ability-did-gives_command = отдавал команду
ability-did-faints = терял сознание
skirmish-if-flies =
    { $not ->
        [yes] не летает
       *[no] летает
    }
skirmish-if-invisible =
    { $not ->
        [yes] не скрывается в невидимости
       *[no] скрывается в невидимости
    }
skirmish-if-unconscious =
    { $not ->
        [yes] находится в сознании
       *[no] лежит без сознания
    }
skirmish-if-attached =
    { $not ->
        [yes] не состоит при отряде
       *[no] состоит при отряде
    }
skirmish-if-on_wall =
    { $not ->
        [yes] не стоит на укреплении
       *[no] стоит на укреплении
    }

## Faults in a scenario

skirmish-fault-blow-dice = «{ $value }» не подходит: для удара нужны простые кубики, например 1к6 или 2к10.
skirmish-fault-idle-spell = Это заклинание ничего не делает. Укажите «параметр» или «действие».
skirmish-fault-template-and-class = Укажите что-то одно: шаблон (template) или класс героя (class).
skirmish-fault-figures = Без шаблона и класса нужно указать ещё: { $names }.
skirmish-fault-needs = К «{ $name }» нужно добавить «{ $needed }».
skirmish-fault-heroes-only = Этот ключ бывает только у героя, то есть при ключе class.
skirmish-fault-attached-place = Герой при отряде стоит вместе с ним, своего гекса у него нет.
skirmish-fault-faction = У фракции «{ $faction }» не бывает героев класса «{ $name }».
skirmish-fault-level-ups = У героя по одному списку улучшений на каждый уровень после первого. Уровень: { $level }; списков: { $lists }.
skirmish-fault-pick-twice = «{ $name }» — второй выбор из той же группы.
skirmish-fault-two-heroes = При отряде «{ $name }» нет места ещё для одного героя.
skirmish-fault-attachment = Героя «{ $hero }» нельзя присоединить к отряду «{ $name }».
skirmish-fault-one-team = Все стороны в одном союзе, сражаться не с кем.
skirmish-fault-off-map = Гекс { $at } за краем карты: она идёт от 0,0 до { $last }.
skirmish-fault-taken = Этот гекс уже занят: «{ $name }».
skirmish-fault-impassable = Гекс { $at } для этого отряда непроходим.
skirmish-fault-above-max = Хитов не может быть больше, чем max_hp, то есть { $limit }.
skirmish-fault-dead-with-hp = Этот отряд погиб. Чтобы вернуть его, задайте в той же правке «status» и «at».
skirmish-fault-deadly-effect = Модификатор не может отнять все хиты. Для этого есть edit и take_out.
skirmish-fault-needs-place = Отряду, который ещё в бою, нужен гекс.

## Faults in orders

skirmish-fault-not-active = «{ $name }» вне боя, приказ не будет выполнен.
skirmish-fault-attached = «{ $name }» — герой при отряде «{ $unit }»: он не действует сам и не бывает целью.
skirmish-fault-detach-first = «{ $name }» — герой при отряде «{ $unit }» и сам не действует. Ему можно приказать только «выйти из отряда», а всё остальное — со следующего раунда.
skirmish-fault-no-joining = По домашним правилам герои не присоединяются к отрядам и не выходят из них во время боя.
skirmish-fault-not-hero = «{ $name }» — не герой, а присоединяются к отрядам только герои.
skirmish-fault-not-leader = При отряде «{ $name }» нет героя «{ $hero }».
skirmish-fault-not-attached = «{ $name }» не состоит ни при каком отряде.
skirmish-fault-detach-to = Выйти из отряда герой может только на гекс рядом с { $at }.
skirmish-fault-either = В одном приказе не может быть сразу «{ $first }» и «{ $second }».
skirmish-fault-banned = Отряд «{ $name }» сейчас не может { $deed }.
skirmish-fault-repeat = В следующих раундах повторяются только движение, атака и присоединение к отряду.
skirmish-fault-no-stealth = Так может только ассассин.
skirmish-fault-gap = Гекс { $at } не соседствует с { $last }. В пути перечисляют все гексы подряд, кроме начального.
skirmish-fault-friend = «{ $name }» — это свои.
skirmish-fault-enemy = «{ $name }» — это враг, а действие предназначено для своих.
skirmish-fault-no-breach = У «{ $name }» нет пробивной силы, стену этому отряду не повредить.
skirmish-fault-unarmed = У «{ $name }» нет такой атаки.
skirmish-fault-needs-attack = Без цели для атаки это ничего не даст.
skirmish-fault-gone = «{ $name }» уже нет на поле.
skirmish-fault-unconscious = «{ $name }» без сознания, так что это ничего не даст.
skirmish-fault-spells =
    { $limit ->
        [0] Этот отряд сейчас не может колдовать.
       *[other] Слишком много заклинаний: сейчас можно не больше { $limit }.
    }
skirmish-fault-spell = Заклинание «{ $name }» этому заклинателю недоступно.
skirmish-fault-spell-twice = Заклинание «{ $name }» можно применить только раз за раунд.
skirmish-fault-no-morale = У «{ $name }» нет морали, обменивать нечего.
skirmish-fault-low-morale = Каждое усиление стоит 3 морали, а у отряда её { $morale }. На что не хватит, то будет пропущено.
skirmish-fault-lacks = У отряда нет показателя «{ $name }», усиление ничего не даст.
skirmish-fault-no-commands = У «{ $name }» нет доступных команд.
skirmish-fault-command = У этого героя нет команды «{ $name }».
skirmish-fault-command-self = Герой не может отдать команду самому себе.
skirmish-fault-spell-again = На «{ $name }» это заклинание действует только один раз, повтор ничего не даст.
skirmish-fault-will-flee = Без героя мораль отряда «{ $name }» упадёт ниже 0, и он побежит.
skirmish-fault-command-again = На «{ $name }» эта команда уже действует, поэтому потрачена она не будет.
skirmish-fault-shift-only = Ключи «to» и «face» бывают только у команды shift.
skirmish-fault-shift = Для перестроения нужен ключ «to»: гекс рядом с { $at }.

## Options and tables

skirmish-rule-blow_dice = Кубики, которые каждая сторона прибавляет при ударе, выстреле и таране.
skirmish-rule-min_damage = Наименьший урон от удара.
skirmish-rule-rounding = Как округляется умноженный урон.
skirmish-rule-retaliation = Отвечает ли отряд на удар в ближнем бою.
skirmish-rule-retaliations_per_round = Сколько раз за раунд отряд бьёт в ответ.
skirmish-rule-attacks_per_round = Сколько атак за раунд может сделать отряд, по 2 очка за каждую.
skirmish-rule-first_strike_shots = Действует ли черта «бьёт первым» и при стрельбе.
skirmish-rule-arcs = Чем считаются направления под 0°, 60°, 120° и 180° от фронта.
skirmish-rule-turn_costs = Сколько очков стоит поворот в пределах фронта, во фланг и назад.
skirmish-rule-pass_through_friends = Можно ли пройти сквозь своих, если хватает очков дойти до свободного гекса.
skirmish-rule-missile_arcs = Учитываются ли фланг и тыл при стрельбе.
skirmish-rule-flank_morale = Мораль падает от каждого удара во фланг или раз в раунд.
skirmish-rule-rear_morale = Снижает ли мораль и удар в тыл.
skirmish-rule-terrain_of = По чьему гексу выбирается attack_in.
skirmish-rule-engaged_can_shoot = Можно ли стрелять, когда рядом стоит враг.
skirmish-rule-shooters_per_hex = Выстрелы скольких отрядов по одному гексу засчитываются за раунд. Машины не в счёт.
skirmish-rule-flight = При морали ниже 0 отряд сразу покидает поле или бежит к краю и ещё может опомниться.
skirmish-rule-wall_point_blank = Можно ли с высокой стены стрелять по соседнему гексу.
skirmish-rule-melee_from_walls = Можно ли бить врукопашную с высокой стены. Снизу её защитников не достать в любом случае.
skirmish-rule-walls_shoot_over_units = Проходит ли прямой выстрел с высокой стены поверх отрядов.
skirmish-rule-machines_pierce_loopholes = Достают ли выстрелы машин тех, кто укрыт за бойницами.
skirmish-rule-walls_stop_charges = Запрещает ли укрепление разбег через свой гекс и натиск на тех, кто там стоит.
skirmish-rule-climb_cost = Сколько очков стоит взобраться на чужое низкое укрепление.
skirmish-rule-walls_break_at = При каких хитах рушится укрепление.
skirmish-rule-storehouse_turns = Сколько ходов осады отменяет склад.
skirmish-rule-supply_divisor = Во сколько раз снабжение сокращает число ходов осады, с округлением вниз.
skirmish-rule-siege_weakens_missile = Снижает ли осада не только атаку, защиту и хиты, но и стрельбу.
skirmish-rule-spells_per = На что даётся число заклинаний: на раунд или на бой.
skirmish-rule-repeat_spells = Можно ли потратить несколько заклинаний из своего запаса на одно и то же.
skirmish-rule-spells_stack = Складывается ли длительное заклинание само с собой на одном отряде. Урон и лечение складываются всегда.
skirmish-rule-spell_cost = Сколько очков стоят все заклинания раунда вместе.
skirmish-rule-cast_and_attack = Можно ли в одном раунде и атаковать, и колдовать, если хватает очков.
skirmish-rule-magic_limits_level = Ограничен ли заклинатель без книги заклинаниями, уровень которых не выше его магии.
skirmish-rule-blasts_hit_friends = Задевает ли своих враждебное заклинание, бьющее по площади.
skirmish-rule-spells_ignore_walls = Достаёт ли враждебное заклинание снизу тех, кто стоит на высокой стене.
skirmish-rule-immunity_stops_friends = Гасит ли иммунитет от паладина и дружественные заклинания первого уровня.
skirmish-rule-commands_stack = Можно ли отдать отряду ту же команду ещё раз, чтобы прибавки сложились.
skirmish-rule-self_commands = Может ли герой отдать команду самому себе.
skirmish-rule-join_in_battle = Может ли герой присоединяться к отряду и выходить из него во время боя.
skirmish-rule-heroes_per_unit = Сколько героев может быть при одном отряде.
skirmish-rule-berserker_commands = Берсерк командует каждый раунд или имеет запас команд на бой.
skirmish-rule-parry = Парирование спасает только при равных суммах или и при меньшей атаке.
skirmish-rule-ranger_bonus = Что ещё, по своему уровню, повышает рэйнджер стрелковому отряду.
skirmish-rule-paladin_always_sees = Видит ли паладин невидимых любого уровня.
skirmish-rule-bump_reveals = Раскрывается ли невидимый герой, если на него наткнуться.
skirmish-rule-poison_replaces_damage = Заменяет ли яд ассассина урон от его удара.
skirmish-rule-price_per_pride = Цена героя за каждое очко гордости сверх имиджа стороны.
skirmish-rule-max_rounds = После стольких раундов объявляется ничья.
skirmish-rule-quiet_rounds = После стольких раундов подряд без потери хитов объявляется ничья.
skirmish-rule-idle = Отряд без приказа стоит на месте, или за него играет бот.
skirmish-rule-hidden_stats = Видят ли враги только имя отряда, его гекс, направление и состояние.
skirmish-rule-secret_rolls = Держать зёрна в тайне до закрытия игры, чтобы нельзя было вычислить броски невидимых.
skirmish-rule-templates = Готовые отряды.
skirmish-rule-classes = Герои первого уровня. Мораль 4 и спасы 0 — наше решение.
skirmish-rule-terrain = Цена входа (null — непроходимо), защита стоящего, закрывает ли обзор и годится ли для разбега.
skirmish-rule-walls = Виды укреплений. По книге правил у каменной стены от 8 до 12 хитов, у крепости от 15 до 20.
skirmish-rule-spells = Показатель stat меняется на магию × per_magic, с округлением от нуля. У заклинания могут быть и любые другие эффекты.

## The odds of an order

skirmish-mark-hit = { $target }: нанесён урон
skirmish-mark-charge = { $target }: натиск удался
skirmish-mark-spell = { $target }: заклинание подействовало
skirmish-mark-joined = { $target }: герой присоединился
skirmish-mark-dead = { $target }: гибель
skirmish-mark-unconscious = { $target }: потеря сознания
skirmish-mark-fled = { $target }: бегство
skirmish-mark-broken = { $target }: пролом
skirmish-mark-own-hurt = Сам получит урон
skirmish-mark-own-dead = Сам погибнет
skirmish-mark-own-unconscious = Сам потеряет сознание
skirmish-mark-own-fled = Сам побежит

## Rulings

skirmish-ruling-initiative = Первыми действуют самые мобильные. Равные действуют одновременно, кроме тех, кто бьёт первым.
skirmish-ruling-points = Мобильность — это очки на раунд: гекс стоит 1, атака 2. Отряд с мобильностью 1 всё же может атаковать.
skirmish-ruling-blow = Урон равен атаке с кубиком минус защита с кубиком. Удар во фланг снижает мораль на 1, удар в тыл — защиту на 1.
skirmish-ruling-charge = После прямого разбега от 2 гексов натиск, выигравший бросок, умножает урон.
skirmish-ruling-morale = При морали ниже 0 отряд бежит. За 3 морали можно взять +1 к атаке, защите, магии или хитам либо +2 к спасам. У нежити морали нет.
skirmish-ruling-walls = Укрепление прибавляет свою защиту и превращает урон 1 в 0. Повредить его можно только пробивной силой, и всегда хотя бы на 1.
skirmish-ruling-stealth = Ассассин невидим, пока не атакует. Из невидимости он удваивает урон по герою или отравляет отряд.
skirmish-ruling-pride = Гордость героя равна (2 + уровень) × 5.
skirmish-ruling-round = В начале раунда герои выходят из отрядов, затем идут команды своим, усиления и команды против врага. Потом для каждой мобильности идут движение, присоединение героев, упреждающие удары, атаки, ответные удары и уход в невидимость.
skirmish-ruling-simultaneity = Фаза считается по положению на её начало и применяется разом, так что равные могут убить друг друга. Остальное решает порядок в списке.
skirmish-ruling-moves = Равные ходят по одному гексу и бросают кубик за спорный. На гексе стоит один отряд.
skirmish-ruling-sight = Отряд, высокая стена или закрытая местность на линии между центрами мешают прямому выстрелу. Если линия идёт по ребру, мешать должны оба гекса.
skirmish-ruling-siege = Каждый ход осады снижает атаку, защиту и хиты на 1. Склад и снабжение облегчают осаду.
skirmish-ruling-spells = Враждебное заклинание действует, если магия с кубиком больше спасов с кубиком. Эффекты держатся до конца боя.
skirmish-ruling-commands = Команда достаёт до отряда в строю на любом расстоянии и не тратится, если невыполнима.
skirmish-ruling-attachment = Герой присоединяется к отряду, шагнув на его гекс. Выйдя из отряда или пережив его, он действует со следующего раунда. Бежит он вместе с отрядом.
skirmish-ruling-objectives = Сторона или союз удерживает цель, пока там стоят только её видимые отряды, и побеждает, продержавшись нужное число раундов подряд.

## The story in sentences, for names that can be declined: see render/posts/prose.py

skirmish-commanded-prose =
    { $hero-number ->
        [plural] { $hero } отдают { $target-datv } команду «{ $command }».
       *[singular] { $hero } отдаёт { $target-datv } команду «{ $command }».
    }
skirmish-boosted-prose =
    { $unit-number ->
        [plural] { $unit } тратят мораль, чтобы усилить { $stat-into }.
       *[singular] { $unit } тратит мораль, чтобы усилить { $stat-into }.
    }
skirmish-contest-prose =
    { $winner-number ->
        [plural] В споре за гекс { $at } успевают { $winner }.
       *[singular] В споре за гекс { $at } успевает { $winner }.
    }
skirmish-moved-prose =
    { $unit-number ->
        [plural] { $unit } переходят с { $start } на { $end } и встают лицом на { $facing }.
       *[singular] { $unit } переходит с { $start } на { $end } и встаёт лицом на { $facing }.
    }
skirmish-turned-prose =
    { $unit-number ->
        [plural] { $unit } разворачиваются на { $facing }.
       *[singular] { $unit } разворачивается на { $facing }.
    }
skirmish-joined-prose =
    { $unit-number ->
        [plural] { $unit } присоединяются к { $host-datv } на гексе { $path }.
       *[singular] { $unit } присоединяется к { $host-datv } на гексе { $path }.
    }
skirmish-detached-prose =
    { $unit-number ->
        [plural] { $unit } покидают { $host-accs } и встают на гекс { $path }.
       *[singular] { $unit } покидает { $host-accs } и встаёт на гекс { $path }.
    }
skirmish-charge-won-prose =
    { $unit-number ->
        [plural] { $unit } с разбега врезаются в { $target-accs } (гексов разбега: { $run }).
       *[singular] { $unit } с разбега врезается в { $target-accs } (гексов разбега: { $run }).
    }
skirmish-charge-lost-prose =
    { $target-number ->
        [plural] { $target } отбивают натиск { $unit-gent } (гексов разбега: { $run }).
       *[singular] { $target } отбивает натиск { $unit-gent } (гексов разбега: { $run }).
    }
skirmish-blow-prose =
    { $style ->
        [first_strike]
            { $unit-number ->
                [plural] { $unit } наносят { $target-datv } упреждающий удар{ $arc }
               *[singular] { $unit } наносит { $target-datv } упреждающий удар{ $arc }
            }
        [retaliation]
            { $unit-number ->
                [plural] { $unit } отвечают { $target-datv } ударом{ $arc }
               *[singular] { $unit } отвечает { $target-datv } ударом{ $arc }
            }
        [shot]
            { $unit-number ->
                [plural] { $unit } стреляют по { $target-datv }{ $arc }
               *[singular] { $unit } стреляет по { $target-datv }{ $arc }
            }
        [arcing]
            { $unit-number ->
                [plural] { $unit } стреляют навесом по { $target-datv }{ $arc }
               *[singular] { $unit } стреляет навесом по { $target-datv }{ $arc }
            }
        [battering]
            { $unit-number ->
                [plural] { $unit } бьют по { $target-datv }
               *[singular] { $unit } бьёт по { $target-datv }
            }
       *[melee]
            { $unit-number ->
                [plural] { $unit } бьют { $target-accs }{ $arc }
               *[singular] { $unit } бьёт { $target-accs }{ $arc }
            }
    }: { $harm }.
skirmish-cast-prose =
    { $unit-number ->
        [plural] { $unit } направляют на { $target-accs } заклинание «{ $spell }».
       *[singular] { $unit } направляет на { $target-accs } заклинание «{ $spell }».
    }
skirmish-cast-self-prose =
    { $unit-number ->
        [plural] { $unit } направляют на себя заклинание «{ $spell }».
       *[singular] { $unit } направляет на себя заклинание «{ $spell }».
    }
skirmish-save-saved-prose =
    { $unit-number ->
        [plural] { $unit } проходят спасбросок.
       *[singular] { $unit } проходит спасбросок.
    }
skirmish-save-struck-prose =
    { $unit-number ->
        [plural] { $unit } проваливают спасбросок.
       *[singular] { $unit } проваливает спасбросок.
    }
skirmish-save-immune-prose = На { $unit-accs } заклинание не действует: иммунитет.
skirmish-poisoned-prose = Яд ослабляет { $unit-accs }: { $stat } −{ $by }.
skirmish-changed-prose = У { $unit-gent } { $figures }.
skirmish-fate-dead-prose =
    { $unit-number ->
        [plural] { $unit } гибнут на гексе { $at }.
       *[singular] { $unit } гибнет на гексе { $at }.
    }
skirmish-fate-unconscious-prose =
    { $unit-number ->
        [plural] { $unit } теряют сознание.
       *[singular] { $unit } теряет сознание.
    }
skirmish-fate-woke-prose =
    { $unit-number ->
        [plural] { $unit } приходят в себя.
       *[singular] { $unit } приходит в себя.
    }
skirmish-fate-fled-prose =
    { $unit-number ->
        [plural] { $unit } бегут с поля боя.
       *[singular] { $unit } бежит с поля боя.
    }
skirmish-fate-panicked-prose =
    { $unit-number ->
        [plural] { $unit } падают духом и обращаются в бегство.
       *[singular] { $unit } падает духом и обращается в бегство.
    }
skirmish-fate-rallied-prose =
    { $unit-number ->
        [plural] { $unit } возвращаются в строй.
       *[singular] { $unit } возвращается в строй.
    }
skirmish-fate-alone-prose =
    { $unit-number ->
        [plural] { $unit } теряют свой отряд и остаются на гексе { $at } в одиночку.
       *[singular] { $unit } теряет свой отряд и остаётся на гексе { $at } в одиночку.
    }
skirmish-fate-revealed-prose =
    { $unit-number ->
        [plural] { $unit } выходят из невидимости на гексе { $at }.
       *[singular] { $unit } выходит из невидимости на гексе { $at }.
    }
skirmish-fate-hid-prose =
    { $unit-number ->
        [plural] { $unit } уходят в невидимость.
       *[singular] { $unit } уходит в невидимость.
    }
skirmish-fate-broken-prose =
    { $unit-number ->
        [plural] { $unit } рушатся. Путь через гекс { $at } открыт.
       *[singular] { $unit } рушится. Путь через гекс { $at } открыт.
    }
skirmish-fate-starved-prose =
    { $unit-number ->
        [plural] { $unit } гибнут от тягот осады.
       *[singular] { $unit } гибнет от тягот осады.
    }
skirmish-held-prose =
    { $side-number ->
        [plural] { $side } удерживают { $objective-into }: раунд { $held } из { $rounds }.
       *[singular] { $side } удерживает { $objective-into }: раунд { $held } из { $rounds }.
    }
skirmish-objective-lost-prose = { $objective-into } больше никто не удерживает.
skirmish-rule-cell_labels = Как клетки подписаны на карте, в постах и приказах: 1,2 (пары), B3 (буквы) или 0203 (цифры).
skirmish-success = шанс на урон больше минимального
skirmish-mark-hard-hit = { $target }: урон больше минимального
skirmish-hp-left = осталось { $left }
