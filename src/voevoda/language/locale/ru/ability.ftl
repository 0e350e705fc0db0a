## Pieces, in each form that a sentence needs

ability-piece-unit =
    { $form ->
        [which] который
        [any] любой отряд
        [single] отряд
        [counted] каждый отряд
        [nearest] ближайший отряд
        [random] случайный отряд
       *[each] каждый отряд
    }
ability-piece-friend =
    { $form ->
        [which] который
        [any] любой союзник
        [single] союзник
        [counted] каждого союзника
        [nearest] ближайший союзник
        [random] случайный союзник
       *[each] каждый союзник
    }
ability-piece-enemy =
    { $form ->
        [which] который
        [any] любой враг
        [single] враг
        [counted] каждого врага
        [nearest] ближайший враг
        [random] случайный враг
       *[each] каждый враг
    }
ability-piece-side =
    { $form ->
        [which] которая
        [any] любая сторона
        [single] сторона
        [counted] каждую сторону
        [nearest] ближайшая сторона
        [random] случайная сторона
       *[each] каждая сторона
    }
ability-piece-leader =
    { $form ->
        [which] который
        [any] любой командир
        [single] командир
        [counted] каждого командира
        [nearest] ближайший командир
        [random] случайный командир
       *[each] каждый командир
    }
ability-piece-hero =
    { $form ->
        [which] который
        [any] любой герой
        [single] герой
        [counted] каждого героя
        [nearest] ближайший герой
        [random] случайный герой
       *[each] каждый герой
    }
ability-piece-fighter =
    { $form ->
        [which] который
        [any] любой боец
        [single] боец
        [counted] каждого бойца
        [nearest] ближайший боец
        [random] случайный боец
       *[each] каждый боец
    }
ability-piece-officer =
    { $form ->
        [which] который
        [any] любой офицер
        [single] офицер
        [counted] каждого офицера
        [nearest] ближайший офицер
        [random] случайный офицер
       *[each] каждый офицер
    }
ability-piece-army =
    { $form ->
        [which] которая
        [any] любая армия
        [single] армия
        [counted] каждую армию
        [nearest] ближайшая армия
        [random] случайная армия
       *[each] каждая армия
    }
ability-piece-province =
    { $form ->
        [which] которая
        [any] любая провинция
        [single] провинция
        [counted] каждую провинцию
        [nearest] ближайшая провинция
        [random] случайная провинция
       *[each] каждая провинция
    }
ability-piece-character =
    { $form ->
        [which] который
        [any] любой персонаж
        [single] персонаж
        [counted] каждого персонажа
        [nearest] ближайший персонаж
        [random] случайный персонаж
       *[each] каждый персонаж
    }
ability-piece-area =
    { $form ->
        [which] который
        [any] любой участок местности
        [single] участок местности
        [counted] каждый участок местности
        [nearest] ближайший участок местности
        [random] случайный участок местности
       *[each] каждый участок местности
    }
ability-piece-objective =
    { $form ->
        [which] которая
        [any] любая цель
        [single] цель
        [counted] каждую цель
        [nearest] ближайшая цель
        [random] случайная цель
       *[each] каждая цель
    }

## Roles

ability-role-self = обладатель
ability-role-other = противник
ability-role-target = цель
ability-role-own_side = сторона обладателя
ability-role-enemy_side = сторона врага
ability-role-its_side = его сторона
ability-role-battle = бой
ability-role-anyone = кто-либо
ability-role-that_one = тот

## Sentences

ability-mark = метка без собственного действия
ability-and = { $first } и { $last }
ability-or = { $first } или { $last }
ability-as-well-as = { $first }, а также { $last }
ability-then = { $first }; { $last }
ability-quoted = «{ $text }»
ability-statement = { $who } { $does }
ability-statement-for = { $who }: { $does }
ability-sentence-if = { $does }, если { $condition }
ability-sentence-while = { $does }, пока { $condition }
ability-sentence-when = { $when }, { $does }
ability-sentence-at = { $when } { $does }
ability-sentence-ordered = по приказу { $does }
ability-sentence-after =
    { $rounds ->
        [1] в начале следующего раунда { $does }
        [one] через { $rounds } раунд { $does }
        [few] через { $rounds } раунда { $does }
       *[many] через { $rounds } раундов { $does }
    }
ability-sentence-limits = { $does } ({ $limits })
ability-for =
    { $rounds ->
        [0] { $does } до конца раунда
        [one] { $does } на { $rounds } раунд
        [few] { $does } на { $rounds } раунда
       *[many] { $does } на { $rounds } раундов
    }
ability-for-next =
    { $rounds ->
        [0] { $does } до конца раунда
        [one] { $does } { $rounds } раунд
        [few] { $does } { $rounds } раунда
       *[many] { $does } { $rounds } раундов
    }
ability-for-once = { $does } на этот раз
ability-limit-place = применяется к месту на карте
ability-limit-target = цель — { $who }
ability-limit-range = в пределах { $distance }
ability-limit-cost = цена: { $cost }
ability-cost = { $figure } { $amount }
ability-limit-uses =
    { $uses ->
        [1] один раз за бой
        [one] { $uses } раз за бой
        [few] { $uses } раза за бой
       *[many] { $uses } раз за бой
    }
ability-limit-recharge =
    { $rounds ->
        [0] не чаще раза за раунд
        [one] затем перерыв { $rounds } раунд
        [few] затем перерыв { $rounds } раунда
       *[many] затем перерыв { $rounds } раундов
    }

## Moments

ability-when-battle_start = в начале боя
ability-when-round_start = в начале каждого раунда
ability-when-round_end = в конце каждого раунда
ability-when-round = в начале раунда { $value }
ability-when-rounds = в начале каждого раунда с номером { $value }
ability-when-attacks = когда { $who } атакует
ability-when-attacked = когда { $who } попадает под атаку
ability-when-hits = когда { $who } наносит урон
ability-when-hurt = когда { $who } получает урон
ability-when-dies = когда { $who } погибает
ability-when-kills = когда { $who } убивает
ability-when-flees = когда { $who } бежит с поля боя
ability-when-moves = когда { $who } заканчивает движение
ability-when-enters = когда { $who } ступает на новое место
ability-when-arrives = когда { $who } вступает в бой
ability-did-attacks = атаковал
ability-did-attacked = попадал под атаку
ability-did-hits = наносил урон
ability-did-hurt = получал урон
ability-did-dies = погиб
ability-did-kills = убивал
ability-did-flees = бежал
ability-did-moves = двигался
ability-did-enters = делал шаг
ability-did-acts = приступал к приказу
ability-did-succeeds = прошёл проверку приказа
ability-did-falters = провалил проверку приказа
ability-did-calls = вызывал поддержку
ability-did-withdraws = вышел из боя
ability-did-captures = захватывал цель
ability-did-captured = переходил в другие руки
ability-did-arrives = вступил в бой

## Searches and places

ability-distance = { $distance }
ability-distance-hexes =
    { $distance ->
        [one] { $distance } гекса
        [few] { $distance } гексов
       *[many] { $distance } гексов
    }
ability-search-related =
    { $relation ->
        [friend] { $who } своих
       *[enemy] { $who } врага
    }
ability-search-within = { $who } в пределах { $distance }
ability-search-around = { $who } (считая от места: { $place })
ability-search-extreme =
    { $pick ->
        [lowest] { $who } с наименьшим значением «{ $figure }»
       *[highest] { $who } с наибольшим значением «{ $figure }»
    }
ability-search-several =
    { $pick ->
        [nearest] { $who } (только ближайшие { $count })
       *[random] { $who } (только { $count }, по жребию)
    }
ability-search-which = { $who }, { $which } { $tests }
ability-search-closed = { $who },
ability-search-if = { $who } (если { $tests })
ability-search-at-least = { $who } (если таких не меньше { $count })
ability-place-at = в точке { $place }
ability-place-chosen = в выбранном месте
ability-place-of = там, где находится { $who }
ability-newcomer = подкрепление

## Numbers

ability-harm = урон
ability-round-number = номер раунда
ability-counter = счётчик { $name }
ability-amount-up = { $amount }, с округлением вверх
ability-amount-at-most = { $amount }, не больше { $limit }
ability-amount-for-each = { $times } за { $who }
ability-amount-whose = { $who }: { $what }
ability-amount-per = { $what }: { $times } за каждые полные { $per }
ability-span-range = от { $at_least } до { $at_most }
ability-span =
    { $bound ->
        [at_least] не меньше { $value }
        [at_most] не больше { $value }
        [above] больше { $value }
        [below] меньше { $value }
        [every] с шагом { $value }
       *[equal] { $value }
    }
ability-chance-percent = шанс { $percent }%
ability-chance-dice = бросок { $dice }
ability-rounded-up = вверх
ability-rounded-down = вниз
ability-kind-fire = огонь
ability-kind-cold = холод
ability-kind-lightning = молния
ability-kind-poison = яд
ability-kind-acid = кислота
ability-kind-holy = святая сила
ability-kind-silver = серебро
ability-kind-energy = энергия
ability-kind-radiation = радиация
ability-tag-melee = ближний бой
ability-tag-shot = выстрел

## Tests

ability-if-it = { $test }
ability-if-has =
    { $not ->
        [yes] не имеет свойства { $value }
       *[no] имеет свойство { $value }
    }
ability-if-is =
    { $not ->
        [yes] — не { $value }
       *[no] — { $value }
    }
ability-if-friend =
    { $not ->
        [yes] не является союзником
       *[no] является союзником
    }
ability-if-enemy =
    { $not ->
        [yes] не является врагом
       *[no] является врагом
    }
ability-if-side =
    { $not ->
        [yes] не принадлежит стороне { $value }
       *[no] принадлежит стороне { $value }
    }
ability-if-type =
    { $not ->
        [yes] не относится к типу { $value }
       *[no] относится к типу { $value }
    }
ability-if-at =
    { $not ->
        [yes] не находится в точке { $value }
       *[no] находится в точке { $value }
    }
ability-if-in =
    { $not ->
        [yes] не находится на местности { $value }
       *[no] находится на местности { $value }
    }
ability-if-passes =
    { $not ->
        [yes] проваливает проверку { $value }
       *[no] проходит проверку { $value }
    }
ability-if-fails =
    { $not ->
        [yes] проходит проверку { $value }
       *[no] проваливает проверку { $value }
    }
ability-if-did =
    { $not ->
        [yes] в этом раунде не { $value }
       *[no] в этом раунде { $value }
    }
ability-if-hurt_by =
    { $not ->
        [yes] в этом раунде не получал урона вида { $value }
       *[no] в этом раунде получал урон вида { $value }
    }
ability-if-figure =
    { $not ->
        [yes] не имеет значения «{ $figure }» { $value }
       *[no] имеет значение «{ $figure }» { $value }
    }
ability-if-value =
    { $not ->
        [yes] неверно, что { $figure } — { $value }
       *[no] { $figure } — { $value }
    }
ability-if-some =
    { $not ->
        [yes] не найдётся { $value }
       *[no] найдётся { $value }
    }
ability-if-round =
    { $not ->
        [yes] неверно, что номер раунда — { $value }
       *[no] номер раунда — { $value }
    }
ability-if-counter =
    { $not ->
        [yes] неверно, что счётчик { $value }
       *[no] счётчик { $value }
    }
ability-if-chance =
    { $not ->
        [yes] не удаётся { $value }
       *[no] удаётся { $value }
    }
ability-if-with =
    { $not ->
        [yes] это не { $value }
       *[no] это { $value }
    }

## Effects

ability-do-figure =
    { $how ->
        [set] получает значение «{ $figure }» = { $value }
        [times] получает множитель ×{ $value } к значению «{ $figure }»
       *[add] получает { $value } к значению «{ $figure }»
    }
ability-do-figure-prose =
    { $how ->
        [set] получает значение «{ $figure }» = { $value }
        [times] получает множитель ×{ $value } к { $figure-datv }
       *[add] получает { $value } к { $figure-datv }
    }
ability-do-value =
    { $how ->
        [set] { $figure } становится { $value }
        [times] { $figure } умножается на { $value }
       *[add] { $figure } меняется на { $value }
    }
ability-do-damage = получает урон { $value }{ $kind ->
        [none] {""}
       *[other] {""} вида { $kind }
    }
ability-do-heal = исцеляется на { $value }
ability-do-die = погибает
ability-do-flee = обращается в бегство
ability-do-leave = покидает бой
ability-do-take_out = { $value } покидает бой
ability-do-summon = в бой вступает { $value }{ $count ->
        [none] {""}
       *[other] {""} (числом { $count })
    }{ $side ->
        [none] {""}
       *[other] {""} за сторону { $side }
    }{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }
ability-do-bring_in = в бой вступает { $unit }{ $side ->
        [none] {""}
       *[other] {""} за сторону { $side }
    }
ability-do-change_side = переходит на сторону { $value }
ability-do-convert = переходит на сторону обладателя
ability-do-teleport = оказывается { $value }
ability-do-push = сдвигается на { $value } { $direction ->
        [none] прочь
       *[other] { $direction }
    }{ $from ->
        [none] {""}
       *[other] {""} (считая от места: { $from })
    }{ $trample ->
        [none] {""}
       *[other] {""}, нанося урон { $trample } всем на своём пути
    }
ability-direction-away = прочь
ability-direction-towards = навстречу
ability-direction-random = в случайную сторону
ability-do-terrain = местность{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }{ $radius ->
        [none] {""}
       *[other] {""} и в пределах { $radius }
    } меняется на { $value }
ability-do-zone = возникает зона { $value }{ $side ->
        [none] {""}
       *[other] {""} стороны { $side }
    }{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }{ $radius ->
        [none] {""}
       *[other] {""} и в пределах { $radius }
    }
ability-do-status = получает свойство { $value }
ability-do-remove = теряет свойство { $value }
ability-do-counter = счётчик { $value }
ability-do-use = применяет { $value }
ability-do-immune = имеет иммунитет: { $value }
ability-do-deals = наносит урон вида { $value }
ability-do-cannot = не может { $value }
ability-do-reroll = перебрасывает слабый бросок { $value }
ability-do-say = в посте появляется текст: «{ $value }»
ability-do-result = бой заканчивается с итогом { $value }
ability-do-entry = выполняется запись мастера
ability-ban-move = двигаться
ability-ban-attack = атаковать
ability-ban-shoot = стрелять
ability-ban-retreat = отступать
ability-power-fearless = не знает страха
ability-power-flies = летает

## The story

ability-fired = «{ $rule }»{ $who ->
        [none] {""}
       *[other] {""}: { $who }
    }.
ability-rolled = «{ $rule }»{ $who ->
        [none] {""}
       *[other] {""}, { $who }
    }: { $result }.
ability-drawn = выбор по жребию
ability-chance-result =
    { $passed ->
        [yes] бросок удался
       *[no] бросок не удался
    }
ability-dice = { $dice }: выпало { $faces }
ability-rerolled = «{ $rule }», { $who }: выпало { $faces }, бросок повторяется.
ability-harmed = «{ $rule }», { $who }: урон { $damage }.
ability-changed = { $who }: { $figure } { $old } → { $new }.
ability-ended = «{ $rule }» больше не действует{ $who ->
        [none] {""}
       *[other] {""}: { $who }
    }.
ability-arrived = Подкрепление стороны «{ $side }»: { $who }{ $place ->
        [none] {""}
       *[other] {""}, место — { $place }
    }.
ability-changed-side = { $who }: теперь на стороне «{ $side }».
ability-failed-no_room = «{ $rule }»: для подкрепления нет места.
ability-failed-lapsed = { $who }: применить «{ $rule }» по приказу уже нельзя.
ability-failed-entry = «{ $rule }»: запись сейчас выполнить нельзя, она пропущена.
ability-ruling = Решение мастера

## Orders

ability-ask-use = Применить способность
ability-ask-target = На кого
ability-ask-place = Куда
ability-order-use = применить «{ $name }»{ $aim ->
        [none] {""}
       *[other] {""} → { $aim }
    }

## The rules page

ability-table-abilities = Правила, которые по названию получают отряды, местность и снаряжение.
ability-table-events = Правила без обладателя. Каждое остаётся тайной мастера, пока не сработает.

## Faults

ability-fault-too-deep = в правиле слишком много вложенных условий.
ability-fault-want-word = здесь нужно одно слово: { $names }.
ability-fault-needs-piece = «{ $name }» не к кому применить: у этого правила никого нет. Укажите, к кому, в «кому».
ability-fault-needs-self = для «{ $name }» нужен обладатель или момент, который с кем-то случается, а у этого правила нет ни того ни другого. Назовите отряд или сторону.
ability-fault-needs-other = для «{ $name }» нужен второй участник, а у момента этого правила его нет. Он есть у таких моментов, как «атакует», «ранен» и «погибает».
ability-fault-needs-tags = «{ $name }» спрашивает, чем нанесён удар, а момент этого правила — не удар. Про прошлые удары спрашивает «ранен от».
ability-fault-needs-dice = «{ $name }» бросает кубики, а здесь этого делать нельзя. Добавьте правилу «когда».
ability-fault-needs-round = «{ $name }» спрашивает, что случилось в этом раунде, а к этому моменту ещё ничего не случилось. Попробуйте «конец раунда».
ability-fault-needs-map = для «{ $name }» нужна карта, а в этой системе её нет.
ability-fault-needs-when = «{ $name }» случается в какой-то момент. Добавьте правилу «когда».
ability-fault-needs-key = нужно указать ещё и «{ $name }».
ability-fault-factor = «{ $name }» — только прибавка к броску, умножать здесь нечего. Прибавьте число или умножайте в момент самого броска.
ability-fault-no-sides = в этой системе у стороны нет своих значений. Укажите «союзники» и «себе».
ability-fault-amount = в величине нужно ровно одно из: «от», «счётчик», «за каждого».
ability-fault-span = «{ $value }» — не граница. Напишите 3, 4-7 или «не меньше: 3».
ability-fault-share = у этого числа нет полного значения, от которого считать проценты.
ability-fault-chance = «{ $value }» — не шанс. Напишите 25%, 1/3 или 1d6>=5.
ability-fault-search-in-if = «{ $name }» ищет других, поэтому его место в «кому». Чтобы спросить, найдётся ли кто-то, поместите его внутрь «есть».
ability-fault-value = «{ $name }» есть только у некоторых моментов, и момент этого правила не из их числа.
ability-fault-whose-value = в один из моментов этого правила «{ $name }» относится к обладателю, а в другой — к его противнику. Разделите правило на два.
ability-fault-either = «{ $first }» и «{ $second }» нельзя указывать вместе.
ability-fault-around = для «вокруг» нужно расстояние, например «в пределах», или «ближайшие».
ability-fault-reading = «{ $name }» можно проверять, но менять правилом нельзя.
ability-fault-no-effect = этот шаг ничего не делает. Добавьте эффект.
ability-fault-duration = для «срок» нужно правило с «когда» и эффект, который может закончиться: поправка, состояние, запрет или зона.
ability-fault-ordered-alone = у способности по приказу не может быть других моментов.
ability-fault-ordered-event = у события нет обладателя, которому можно приказать. Сделайте его способностью.
ability-fault-only-ordered = «{ $name }» бывает только у способности с «когда: по приказу».
ability-fault-delayed-value = правило, которое меняет нынешний удар или бросок, нельзя отложить.
ability-fault-unknown = нет способности или метки «{ $name }». Метку без собственного действия объявляют пустой строкой в «способности».
ability-fault-tag = ничто не наносит урон вида «{ $name }».
ability-fault-counter = ни одно правило не меняет счётчик «{ $name }».
ability-fault-use = в «применить» нужна способность с «когда: по приказу», а «{ $name }» не такая.
ability-fault-off-map = это место за пределами карты.
ability-fault-edit = состояния, счётчики и поправки нельзя править напрямую. Измените их записью «действие».
ability-fault-loop = эти правила могут вызывать друг друга без конца: { $names }.
ability-hint-loop = Добавьте одному из них «сколько раз» или «перерыв» либо сузьте его условием «чем».
ability-fault-endless = эти правила без конца вызывают друг друга: { $names }. Измените одно из них и рассчитайте ход заново.
ability-fault-not-held = здесь нет способности «{ $name }», которую можно применить по приказу.
ability-fault-one-a-turn = { $name }: за ход можно применить только одну способность.
ability-fault-spent = способность «{ $name }» исчерпана или ещё не восстановилась.
ability-fault-cost = на «{ $name }» не хватает: нужно { $figure } { $amount }.
ability-fault-target = «{ $name }» нельзя применить к этой цели: { $target }.
ability-fault-range = «{ $name }» действует только в пределах { $distance }.
