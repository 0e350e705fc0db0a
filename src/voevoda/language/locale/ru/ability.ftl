## Pieces, in each form that a sentence needs

ability-piece-unit =
    { $form ->
        [any] любой отряд
        [single] отряд
        [counted] каждый отряд
        [nearest] ближайший отряд
        [random] случайный отряд
       *[each] каждый отряд
    }
ability-piece-friend =
    { $form ->
        [any] любой союзник
        [single] союзник
        [counted] каждого союзника
        [nearest] ближайший союзник
        [random] случайный союзник
       *[each] каждый союзник
    }
ability-piece-enemy =
    { $form ->
        [any] любой враг
        [single] враг
        [counted] каждого врага
        [nearest] ближайший враг
        [random] случайный враг
       *[each] каждый враг
    }
ability-piece-side =
    { $form ->
        [any] любая сторона
        [single] сторона
        [counted] каждую сторону
        [nearest] ближайшая сторона
        [random] случайная сторона
       *[each] каждая сторона
    }
ability-piece-leader =
    { $form ->
        [any] любой командир
        [single] командир
        [counted] каждого командира
        [nearest] ближайший командир
        [random] случайный командир
       *[each] каждый командир
    }
ability-piece-hero =
    { $form ->
        [any] любой герой
        [single] герой
        [counted] каждого героя
        [nearest] ближайший герой
        [random] случайный герой
       *[each] каждый герой
    }
ability-piece-fighter =
    { $form ->
        [any] любой боец
        [single] боец
        [counted] каждого бойца
        [nearest] ближайший боец
        [random] случайный боец
       *[each] каждый боец
    }
ability-piece-officer =
    { $form ->
        [any] любой офицер
        [single] офицер
        [counted] каждого офицера
        [nearest] ближайший офицер
        [random] случайный офицер
       *[each] каждый офицер
    }
ability-piece-army =
    { $form ->
        [any] любая армия
        [single] армия
        [counted] каждую армию
        [nearest] ближайшая армия
        [random] случайная армия
       *[each] каждая армия
    }
ability-piece-province =
    { $form ->
        [any] любая провинция
        [single] провинция
        [counted] каждую провинцию
        [nearest] ближайшая провинция
        [random] случайная провинция
       *[each] каждая провинция
    }
ability-piece-character =
    { $form ->
        [any] любой персонаж
        [single] персонаж
        [counted] каждого персонажа
        [nearest] ближайший персонаж
        [random] случайный персонаж
       *[each] каждый персонаж
    }
ability-piece-area =
    { $form ->
        [any] любой участок местности
        [single] участок местности
        [counted] каждый участок местности
        [nearest] ближайший участок местности
        [random] случайный участок местности
       *[each] каждый участок местности
    }
ability-piece-objective =
    { $form ->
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
ability-role-its_side-prose =
    { $who-gender ->
        [femn] её
        [neut] его
        [plur] их
       *[masc] его
    } сторона
ability-role-battle = бой
ability-role-anyone = кто-либо
ability-role-that_one = этот участник
ability-role-that_side = сторона этого участника
ability-role-several = эти участники
ability-role-battery = батарея
ability-role-objective = захваченная цель
ability-role-captor = захватчик
ability-role-killer = убийца
ability-role-victim = убитый
ability-it = он
ability-it-prose =
    { $who-gender ->
        [femn] она
        [neut] оно
        [plur] они
       *[masc] он
    }
ability-its = у него { $what }
ability-its-prose =
    { $who-gender ->
        [femn] у неё
        [neut] у него
        [plur] у них
       *[masc] у него
    } { $what }
ability-who = который
ability-who-prose =
    { $who-gender ->
        [femn] которая
        [neut] которое
        [plur] которые
       *[masc] который
    }
ability-whose = у которого { $what }
ability-whose-prose =
    { $who-gender ->
        [femn] у которой
        [neut] у которого
        [plur] у которых
       *[masc] у которого
    } { $what }
ability-that-one = этот участник
ability-that-one-prose =
    { $who-gender ->
        [femn] эта
        [neut] это
        [plur] эти
       *[masc] этот
    } { $who }
ability-owned =
    { $short ->
        [yes] у «{ $who }» { $what }
       *[no] { $who }: { $what }
    }
ability-owned-prose = у { $who-gent } { $what }
ability-battles = общий { $what }
ability-agreeing = { $does }
ability-agreeing-prose =
    { $who-gender ->
        [femn] { $does-femn }
        [neut] { $does-neut }
        [plur] { $does-plur }
       *[masc] { $does }
    }

## Sentences

ability-mark = метка без собственного действия
ability-secret = действие этого правила держится в тайне
ability-sentence = { CAPITALISED($text) }.
ability-and = { $first } и { $last }
ability-or = { $first } или { $last }
ability-nor = { $first } и не { $last }
ability-each-of = { $who }
ability-as-well-as = { $first } и { $last }
ability-then = { $first }; { $last }
ability-and-also = { $first }, а { $last }
ability-plus = { $first }, а также { $last }
ability-besides = { $first }; независимо от этого { $last }
ability-quoted = «{ $text }»
ability-statement = { $who } { $does }
ability-statement-for = { $does } (за каждого, кто подходит: { $who })
ability-statement-for-prose = для { $who-gent } { $does }
ability-sentence-if = если { $condition }, { $does }
ability-sentence-while = пока { $condition }, { $does }
ability-sentence-provided = { $does }, если { $condition }
ability-sentence-chance = с вероятностью { $percent }% { $does }
ability-sentence-each-chance = { $does } — с вероятностью { $percent }% для каждого
ability-sentence-when-and = { $when } и { $condition }, { $does }
ability-ordered = по приказу
ability-aimed-at-place = по приказу выбирается место{ $distance ->
        [none] {""}
       *[other] {""} в пределах { $distance }
    }
ability-aimed-at-piece = по приказу выбирается { $who }{ $distance ->
        [none] {""}
       *[other] {""} (в пределах { $distance })
    }
ability-sentence-when = { $when }, { $does }
ability-sentence-at = { $when } { $does }
ability-sentence-after =
    { $rounds ->
        [1] в начале следующего { $period }а { $does }
        [one] через { $rounds } { $period } { $does }
        [few] через { $rounds } { $period }а { $does }
       *[many] через { $rounds } { $period }ов { $does }
    }
ability-sentence-limits = { $does } ({ $limits })
ability-for =
    { $rounds ->
        [0] до конца { $period }а
        [one] на { $rounds } { $period }
        [few] на { $rounds } { $period }а
       *[many] на { $rounds } { $period }ов
    }
ability-for-next =
    { $rounds ->
        [0] до конца { $period }а
        [one] в течение { $rounds } { $period }а
        [few] в течение { $rounds } { $period }ов
       *[many] в течение { $rounds } { $period }ов
    }
ability-for-once = на этот раз
ability-for-good = до конца боя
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
        [0] не чаще раза за { $period }
        [one] затем перерыв { $rounds } { $period }
        [few] затем перерыв { $rounds } { $period }а
       *[many] затем перерыв { $rounds } { $period }ов
    }

## Moments

# Messages add their endings to these.
ability-period-round = раунд
ability-period-turn = ход
ability-when-battle_start = в начале боя
ability-when-round_start = в начале каждого { $period }а
ability-when-round_end = в конце каждого { $period }а
ability-when-round =
    { $span ->
        [equal] в начале { $first }-го { $period }а
        [range] в начале каждого { $period }а { $first ->
            [2] со
           *[other] с
        } { $first }-го по { $last }-й
        [at_least] в начале каждого { $period }а начиная { $first ->
            [2] со
           *[other] с
        } { $first }-го
        [at_most] в начале каждого { $period }а по { $first }-й включительно
        [every] в начале каждого { $first }-го { $period }а
       *[other] в начале каждого { $period }а с номером { $first }
    }
ability-rounds =
    { $span ->
        [equal] { $first }-й { $period }
        [range] { $period } { $first ->
            [2] со
           *[other] с
        } { $first }-го по { $last }-й
        [at_least] { $first }-й или более поздний { $period }
        [at_most] { $first }-й или более ранний { $period }
        [every] { $period } с номером, кратным { $first }
       *[other] { $period } с номером { $first }
    }
ability-during =
    { $span ->
        [equal] { $first ->
            [2] во
           *[other] в
        } { $first }-м { $period }е
        [range] { $first ->
            [2] со
           *[other] с
        } { $first }-го по { $last }-й { $period }
        [at_least] начиная { $first ->
            [2] со
           *[other] с
        } { $first }-го { $period }а
        [at_most] по { $first }-й { $period } включительно
        [every] в каждом { $first }-м { $period }е
       *[other] в каждом { $period }е с номером { $first }
    }
ability-manner-not = не { $manner }
ability-manner-melee = в ближнем бою
ability-manner-shot =
    { $moment ->
        [hurt] от выстрела
       *[other] выстрелом
    }
ability-manner-kind =
    { $moment ->
        [attacks] (вид урона — { $kind })
        [attacked] (вид урона — { $kind })
       *[other] вида «{ $kind }»
    }
ability-manner-kind-prose =
    { $moment ->
        [hurt] от { $kind-gent }
       *[other] { $kind-ablt }
    }
ability-when-attacks = когда { $who } атакует
ability-when-attacked = когда { $who } подвергается атаке
ability-when-hits = когда { $who } наносит урон
ability-when-hurt = когда { $who } получает урон
ability-when-dies = когда { $who } погибает
ability-when-kills = когда { $who } кого-то убивает
ability-when-flees = когда { $who } бежит с поля боя
ability-when-moves = когда { $who } заканчивает движение
ability-when-enters = когда { $who } ступает на новое место
ability-when-arrives = когда { $who } вступает в бой
ability-did-attacks = атаковал
ability-did-attacked = подвергался атаке
ability-did-after_attack = завершал атаку
ability-did-after_attacked = переживал атаку
ability-did-fails_morale = проваливал проверку морали
ability-did-retreats = отступал
ability-did-runs = двигался бегом
ability-did-charges = шёл в натиск
ability-did-plays = применял стратегию
ability-did-deed = совершал значимый поступок
ability-did-ties = сражался вничью
ability-did-written_off = уходил в потери
ability-did-wounded = получал ранение
ability-did-rallies = выходил из замешательства
ability-did-hits = наносил урон
ability-did-hurt = получал урон
ability-did-dies = погиб
ability-did-kills = убивал
ability-did-levies = набирал пополнение
ability-did-disbands = разошёлся по домам
ability-did-declares_war = объявлял войну
ability-did-betrays = предавал союзника
ability-did-fights = сражался
ability-did-besieges = осаждал замок
ability-did-falls = переходил к врагу
ability-did-loses_province = терял лен
ability-did-loses_home = терял родной лен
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
ability-did-commits = шёл в бой
ability-did-checks = делал проверку
ability-did-tests_morale = проверял мораль
ability-did-wins = победил
ability-did-loses = потерпел поражение
ability-did-pursues = преследовал врага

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
        [friend] { $who } своей стороны или союзников
       *[enemy] { $who } врага
    }
ability-search-side = стороны { $value }
ability-search-type = типа { $value }
ability-search-in = на местности { $value }
ability-search-with = со свойством { $value }
ability-search-without = без свойства { $value }
ability-search-within = { $who } в пределах { $distance }
ability-search-around = { $who } (считая { $place })
ability-search-extreme =
    { $pick ->
        [lowest] { $who } с наименьшим значением «{ $figure }»
       *[highest] { $who } с наибольшим значением «{ $figure }»
    }
ability-search-several =
    { $pick ->
        [nearest] { $who } (не больше { $count }, начиная с ближайших)
       *[random] { $who } (не больше { $count }, по жребию)
    }
ability-search-which = { $who }, { $tests }
ability-search-closed = { $who },
ability-search-if = { $who } (если { $tests })
ability-search-at-least = { $who } (если таких не меньше { $count })
ability-place-at =
    { $form ->
        [from] от точки { $place }
        [of] от точки { $place }
       *[at] в точке { $place }
    }
ability-place-chosen =
    { $form ->
        [from] от выбранного места
        [of] от выбранного места
       *[at] в выбранном месте
    }
ability-place-of =
    { $form ->
        [at] на месте «{ $who }»
       *[other] от «{ $who }»
    }
ability-place-of-prose =
    { $form ->
        [from] от { $who-gent }
        [of] от { $who-gent }
       *[at] на месте { $who-gent }
    }
ability-newcomer = новый участник

## Numbers

ability-harm = урон
ability-round-number = номер { $period }а
ability-counter = счётчик «{ $name }»
ability-source-round = номера { $period }а
ability-source-harm = этого урона
ability-source-figure = значения «{ $figure }»
ability-source-figure-prose = { $figure-gent }
ability-source-counter = счётчика «{ $name }»
ability-source-shared = общего { $what }
ability-amount =
    { $size ->
        [none] ({ $basis })
       *[other] { $size } { $basis }
    }
ability-amount-up = с округлением вверх
ability-amount-at-most = не больше { $limit }
ability-amount-for-each = за { $who }
ability-amount-for-every = за каждые полные { $per } (в счёт идёт { $who })
ability-amount-whose = { $what } ({ $who })
ability-amount-whose-prose = { $what } у { $who-gent }
ability-amount-total = { $what } (в сумму идёт { $who })
ability-span-not = не { $value }
ability-amount-per = за каждые полные { $per } ед. { $what }
ability-amount-equal = в размере { $what }
ability-amount-share =
    { $share ->
        [whole] { $what }
        [half] половины { $what }
       *[other] { $percent }% { $what }
    }
ability-span-range = от { $at_least } до { $at_most }
ability-span =
    { $bound ->
        [at_least] не меньше { $value }
        [at_most] не больше { $value }
        [above] больше { $value }
        [below] меньше { $value }
        [every] делится на { $value }
       *[equal] ровно { $value }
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
        [yes] в этом { $period }е не { $value }
       *[no] в этом { $period }е { $value }
    }
ability-if-hurt_by =
    { $not ->
        [yes] в этом { $period }е не получал урона вида «{ $value }»
       *[no] в этом { $period }е получал урон вида «{ $value }»
    }
ability-if-hurt_by-prose =
    { $not ->
        [yes] в этом { $period }е не получал урона от { $value-gent }
       *[no] в этом { $period }е получал урон от { $value-gent }
    }
ability-if-figure = { $figure } { $value }
ability-if-value =
    { $not ->
        [yes] неверно, что { $figure } { $value }
       *[no] { $figure } { $value }
    }
ability-if-some =
    { $not ->
        [yes] в бою не найдётся { $value }
       *[no] в бою есть { $value }
    }
ability-if-some-prose =
    { $not ->
        [yes] в бою нет { $value-gent }
       *[no] в бою есть { $value }
    }
ability-if-has-near =
    { $not ->
        [yes] стоит там, где не найдётся { $value }
       *[no] стоит там, где есть { $value }
    }
ability-if-has-near-prose =
    { $not ->
        [yes] не имеет { $value-gent }
       *[no] имеет { $value-accs }
    }
ability-if-round =
    { $not ->
        [yes] не идёт { $value }
       *[no] идёт { $value }
    }
ability-if-counter = счётчик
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

ability-do-figure = { $sign }{ $size } к значению «{ $figure }»
ability-do-figure-prose = { $sign }{ $size } к { $figure-datv }
ability-do-bonus =
    { $less ->
        [yes] штраф
       *[no] прибавку
    } к значению «{ $figure }»
ability-do-bonus-prose =
    { $less ->
        [yes] штраф
       *[no] прибавку
    } к { $figure-datv }
ability-gets =
    { $damage ->
        [none] получает { $gains }
       *[other] получает { $damage }{ $gains ->
            [none] {""}
           *[other] , а также { $gains }
        }
    }
ability-do-value = { $figure } { $change }
ability-change-set = принимает значение { $value }
ability-change-times =
    { $factor ->
        [nothing] падает до нуля
        [half] уменьшается вдвое
        [double] удваивается
        [triple] утраивается
       *[other] умножается на { $value }
    }
ability-change-add =
    { $less ->
        [yes] уменьшается
       *[no] увеличивается
    }{ $size ->
        [none] {""}
       *[other] {""} на { $size }
    }
ability-do-damage =
    { $size ->
        [none] урон
        [1] 1 урон
       *[other] { $size } урона
    }{ $kind ->
        [none] {""}
       *[other] {""} вида «{ $kind }»
    }
ability-do-damage-prose =
    { $size ->
        [none] урон
        [1] 1 урон
       *[other] { $size } урона
    } { $kind-ablt }
ability-do-heal = исцеляется{ $size ->
        [none] {""}
       *[other] {""} на { $size }
    }
ability-do-die = погибает
ability-do-flee = обращается в бегство
ability-do-leave = покидает бой
ability-do-take_out = из боя выводится участник «{ $value }»
ability-do-summon =
    { $at ->
        [none] {""}
       *[other] { $at } {""}
    }{ $side ->
        [none] {""}
       *[other] у стороны { $side } {""}
    }появляется подкрепление «{ $value }»{ $count ->
        [none] {""}
       *[other] {""} × { $count }
    }
ability-do-bring_in = появляется подкрепление{ $side ->
        [none] {""}
       *[other] {""} стороны { $side }
    } ({ $unit })
ability-do-change_side = переходит на сторону { $value }
ability-do-convert = переходит на сторону обладателя
ability-do-teleport = оказывается { $value }
ability-do-push = сдвигается на расстояние до { $value } { $direction ->
        [none] прочь
       *[other] { $direction }
    }{ $from ->
        [none] {""}
       *[other] {""} (считая { $from })
    }{ $trample ->
        [none] {""}
       *[other] {""} (нанося урон { $trample } всем на своём пути)
    }
ability-direction-away = прочь
ability-direction-towards = навстречу
ability-direction-random = в случайную сторону
ability-do-terrain = местность{ $at ->
        [none] {""}
       *[other] {""} { $at }
    }{ $radius ->
        [none] {""}
       *[other] {""} и в пределах { $radius } вокруг
    } меняется на { $value }
ability-do-zone =
    { $at ->
        [none] {""}
       *[other] { $at } {""}
    }{ $radius ->
        [none] {""}
       *[other] и в пределах { $radius } вокруг {""}
    }возникает зона { $value }{ $side ->
        [none] {""}
       *[other] {""} стороны { $side }
    }
ability-do-status = свойство { $value }
ability-do-remove = теряет свойство { $value }
ability-do-counter = счётчик
ability-do-use = применяет { $value }
ability-do-immune = не поддаётся действию { $value }
ability-do-immune-prose = не поддаётся действию { $value-gent }
ability-do-deals = наносит урон вида «{ $value }»
ability-do-deals-prose = наносит урон { $value-ablt }
ability-do-cannot = не может { $value }
ability-do-reroll = перебрасывает неудачный бросок { $value }
ability-do-say = объявляется: «{ $value }»
ability-do-result =
    { $value ->
        [draw] бой заканчивается вничью
       *[other] бой заканчивается победой стороны «{ $value }»
    }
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
ability-dice-amount =
    { $who ->
        [none] Бросок
       *[other] { $who }: бросок
    } { $dice } даёт { $total }{ $faces ->
        [none] {""}
       *[other] {""} ({ $faces })
    }.
ability-dice-total = бросок { $dice } даёт { $total }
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
ability-ruled = Решение мастера{ $why ->
        [none] {""}
       *[other] {""} «{ $why }»
    }. { $does }
ability-ruling = Решение мастера

## Orders

ability-ask-use = Применить способность
ability-ask-target = На кого
ability-ask-place = Куда
ability-order-use = применить «{ $name }»{ $aim ->
        [none] {""}
       *[other] {""} → { $aim }
    }

## Cards

ability-in-force = Способности и эффекты
ability-in-force-explained = Как они действуют
ability-card-line = { $who }: { $what }.
ability-card-modifier = { $figure } { $by }
ability-card-secret = тайно
ability-card-uses =
    { $uses ->
        [0] исчерпано
        [one] ещё { $uses } раз
        [few] ещё { $uses } раза
       *[many] ещё { $uses } раз
    }
ability-card-rounds =
    { $rounds ->
        [0] до конца { $period }а
        [one] ещё { $rounds } { $period }
        [few] ещё { $rounds } { $period }а
       *[many] ещё { $rounds } { $period }ов
    }
ability-card-resting =
    { $rounds ->
        [0] перерыв до конца { $period }а
        [one] перерыв { $rounds } { $period }
        [few] перерыв { $rounds } { $period }а
       *[many] перерыв { $rounds } { $period }ов
    }
ability-card-delayed =
    { $rounds ->
        [1] сработает в начале следующего { $period }а
        [one] сработает через { $rounds } { $period }
        [few] сработает через { $rounds } { $period }а
       *[many] сработает через { $rounds } { $period }ов
    }
ability-card-zone = зона «{ $rule }»{ $side ->
        [none] {""}
       *[other] {""} стороны «{ $side }»
    } в точке { $place }{ $radius ->
        [none] {""}
       *[other] {""} и в пределах { $radius } вокруг
    }

## The rules page

ability-own-rules = Правила мастера
ability-system-rules = Правила системы
ability-listed = { CAPITALISED($name) }. { $rule }
ability-listed-secret = { CAPITALISED($name) } (тайное правило). { $rule }
ability-listed-marks = Метки, на которые ссылаются другие правила: { $names }.
ability-table-abilities = Правила, которые по названию получают отряды, местность и снаряжение. Чтобы изменить правило, скопируйте строку под ним в раздел «способности» домашних правил; чтобы сделать новое, дайте копии другое название.
ability-table-events = Правила без обладателя. Каждое остаётся тайной мастера, пока не сработает.

## Faults

ability-fault-too-deep = в правиле слишком много вложенных условий.
ability-fault-see-words = Слова, которые знает эта система, перечислены в конце её правил.
ability-fault-want-word = здесь нужно одно слово: { $names }.
ability-fault-needs-piece = «{ $name }» не к кому применить: у этого правила никого нет. Укажите, к кому, в «кому».
ability-fault-needs-self = для «{ $name }» нужен обладатель или момент, который с кем-то случается, а у этого правила нет ни того ни другого. Назовите отряд или сторону.
ability-fault-needs-other = для «{ $name }» нужен второй участник, а у момента этого правила его нет. Он есть у таких моментов, как «атакует», «ранен» и «погибает».
ability-fault-needs-tags = «{ $name }» спрашивает, чем нанесён удар, а момент этого правила — не удар. Про прошлые удары спрашивает «ранен от».
ability-fault-needs-dice = «{ $name }» бросает кубики, а здесь этого делать нельзя. Правилу для этого нужно «когда», а в условии приказа кубиков не бывает.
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
ability-fault-duration = для «срок» нужно правило с «когда» и эффект, который может закончиться: поправка, состояние, запрет, зона, призыв или смена стороны.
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

# The list of a system's words
ability-words-title = Слова для своих правил
ability-words-intro = Их можно писать в своих правилах наряду со словами, общими для всех систем. На месте «…» стоит название из таблиц выше или тот, о ком идёт речь. В значениях для примера взят один из вариантов.
ability-words-shared = Из эффектов, которые есть не во всех системах, здесь доступны: { $words }.
ability-words-write = Запись
ability-words-meaning = Значение
ability-words-figures = Параметры
ability-words-moments = Моменты
ability-words-tests = Условия
ability-words-effects = Эффекты и умения
ability-words-every = кого перебирает поиск; если не указано — первых из списка
ability-words-values = { $when }; на этот раз можно изменить: { $values }
ability-words-figure =
    { $kind ->
        [stock] { $name } ({ $of }; тратится и прибывает насовсем)
        [reading] { $name } ({ $of }; только для условий и величин)
        [addition] { $name } ({ $of }; без поправок — 0)
       *[stat] { $name } ({ $of })
    }
ability-words-of-unit = у отряда
ability-words-of-side = у стороны
ability-words-of-leader = у командира
ability-words-of-hero = у героя
ability-words-of-fighter = у бойца
ability-words-of-army = у отряда
ability-words-of-province = у лена
ability-words-of-character = у персонажа
ability-role-ordered = отряд
ability-order-if = { $order }; если { $condition } — { $then }
ability-condition-met = { $who }: условие приказа выполнено.
ability-fault-if-then = У условия должны быть обе части: «если» и «то».
ability-fault-if-twice = В приказе может быть только одно условие.
ability-ask-condition = Условие
ability-ask-condition-unit = Кто
ability-ask-condition-distance = На каком расстоянии
ability-ask-condition-figure = Какой показатель
ability-ask-condition-number = Число
ability-ask-then = Тогда: { $prompt }
ability-condition-near = если кто-то подойдёт
ability-condition-enemy = если подойдёт любой враг
ability-condition-gone = если кого-то не станет
ability-condition-below = если показатель упадёт ниже числа
ability-condition-round = начиная с какого-то раунда
ability-order-near = { $who } в пределах { $far }
ability-order-enemy = враг
ability-order-gone = в бою больше нет: { $who }
ability-order-gone-prose = в бою больше нет { $who-gent }
