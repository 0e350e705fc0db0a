campaign-title = Кампания
campaign-day = День { $day }
campaign-today = День { $day }, стратегический ход { $turn }
campaign-running = Идёт сражение: { $battle }
campaign-undone = Мастер отменил изменение в книге и вернулся ко дню { $day }. { $why }
campaign-money = Казна: { $money }. Содержание в день: { $upkeep }.
campaign-limit = Занято лимита: { $used } из { $limit }.
campaign-reserves = Резервы: { $men }.
campaign-heads =
    Всего набрано: { $raised }. В живых { $living }, погибло { $dead }, в плену { $captive }, дезертировало { $deserted }, распущено { $discharged }{ $sold ->
        [0] .
       *[other] , продано в рабство { $sold }.
    }
campaign-force = { $name } ({ $id }) — { $place }
campaign-force-besieged = { $name } ({ $id }) — { $place }, в осаде
campaign-prisoners = Пленные
campaign-from-morning = с утра — { $stance }
campaign-at-work = { $men }, на работах { $working }
campaign-arrives = прибудет в день { $day }
campaign-healing = раненых: { $men }, вернутся в день { $day }
campaign-column-id = Код
campaign-column-troop = Кто
campaign-column-men = В строю
campaign-column-count = Сколько
campaign-column-notes = Прочее
campaign-column-captor = У кого
campaign-column-ransom = Выкуп
campaign-account-start = было вначале
campaign-account-income = доход
campaign-account-spoils = трофеи
campaign-account-ransom = выкуп
campaign-account-labour = труд пленных
campaign-account-sales = продажа пленных
campaign-account-gifts = платежи
campaign-account-hiring = наём
campaign-account-upkeep = содержание
campaign-account-gm = правки мастера

## What happened

campaign-note-days =
    Проходит { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
campaign-note-force-raised = { $force }: собирается новое войско ({ $place }).
campaign-note-raised =
    { $force }: пополнение «{ $troop }», численность { $men }{ $cost ->
        [0] .
       *[other] ; цена { $cost }.
    }{ $wait ->
        [0] {""}
       *[other] {" "}Дней до прибытия: { $wait }.
    }
campaign-note-arrived = { $troop }: прибытие в войско.
campaign-note-reinforced = { $troop }: пополнение, { $men }.
campaign-note-split = { $force }: выделено войско «{ $into }» ({ $troops }).
campaign-note-moved = { $force }: { $start } → { $place }.
campaign-note-disbanded = { $troop }: роспуск ({ $men }).
campaign-note-went-rogue = { $troop }: роспуск вдали от базы, люди выходят из-под контроля ({ $men }).
campaign-note-changed = { $troop }: изменения в листе ({ $keys }).
campaign-note-besieged = { $force }: начало осады.
campaign-note-siege-lifted = { $force }: осада снята.
campaign-note-paid = { $faction }: уплачено { $coins }. { $why }
campaign-note-got = { $faction }: получено { $coins }. { $why }
campaign-note-income = { $faction }: доход { $coins }.
campaign-note-upkeep = { $faction }: на содержание ушло { $coins }.
campaign-note-spoils = { $faction }: трофеи на { $coins }.
campaign-note-debt = { $faction }: долг { $coins }.
campaign-note-over-limit = { $faction }: содержание превышает лимит.
campaign-note-released = Отпущены пленные: { $troop }, { $men }. Выкуп: { $coins }.
campaign-note-labour = { $faction }: труд пленных принёс { $coins }.
campaign-note-work-ended = Пленные сняты с работ: { $troop }.
campaign-note-put-to-work = Пленные отправлены на работы: { $troop }, { $men }.
campaign-note-sales = { $faction }: за пленных выручено { $coins }.
campaign-note-sold = Пленные проданы в рабство: { $troop }, { $men }.
campaign-note-stance-taken = { $force }: теперь { $stance }.
campaign-note-stance-ordered = { $force }: с завтрашнего утра — { $stance }.
campaign-note-executed = Казнены пленные: { $troop }, { $men }.
campaign-note-unit-dead = { $troop }: погибло { $men }.
campaign-note-unit-captured = { $troop }: попало в плен { $men } ({ $captor }).
campaign-note-unit-deserted = { $troop }: дезертировало { $men }.
campaign-note-unit-wounded = { $troop }: ранено { $men }.
campaign-note-unit-healed = { $troop }: вернулось в строй { $men }.
campaign-note-character-dead = { $troop }: гибель.
campaign-note-character-captured = { $troop }: в плену ({ $captor }).
campaign-note-character-deserted = { $troop }: уход из войска.
campaign-note-character-wounded = { $troop }: выбывает по ранению.
campaign-note-character-healed = { $troop }: снова в строю.
campaign-note-place = На карте: { $place }.
campaign-note-seated = В игру входит { $seat } ({ $faction }).
campaign-note-edited = Мастер внёс правку в книгу. Причина: { $why }
campaign-note-values = Изменено: { $paths }
campaign-note-abandoned = Сражение «{ $battle }» отменено, войска свободны.
campaign-note-battle-begun = Начинается сражение «{ $battle }».
campaign-note-battle-won = Сражение «{ $battle }» окончено. Победа: { $winners }.
campaign-note-battle-drawn = Сражение «{ $battle }» окончено без победителя.
campaign-note-battle-reopened = Сражение «{ $battle }» возобновлено. Пока оно не закончится снова, прежний итог в силе, а войска заняты.
campaign-note-battle-rewritten = Сражение «{ $battle }» переиграно. Этот итог заменяет прежний, всё последующее пересчитано.
campaign-note-merged-into = { $force }: вливается в войско «{ $other }».
campaign-note-cut = { $troop }: людей осталось меньше, чем отняло сражение «{ $battle }». Потери урезаны, а трофеи прежние — проверьте их.
campaign-note-overlap = Часть войск из сражения «{ $battle }» уже ушла в сражение «{ $other }» и теперь числится в обоих.
campaign-note-left-as-it-was = Сражение «{ $battle }» не будет доиграно. Прежний итог остаётся в силе, войска свободны.

## Faults

campaign-fault-no-quartermaster = Для системы «{ $name }» кампаний нет.
campaign-fault-system = Системы «{ $name }» нет среди систем этой кампании.
campaign-fault-no-units = В системах этой кампании нет отрядов.
campaign-fault-no-characters = В системах этой кампании нет персонажей.
campaign-fault-in-battle = «{ $name }» участвует в неоконченном сражении «{ $battle }».
campaign-fault-money = { $name }: на уплату { $cost } не хватает денег, в казне { $money }.
campaign-fault-limit = Войска фракции заняли бы { $taken } при лимите { $limit }.
campaign-fault-merge = Слить можно только два войска одной фракции, стоящие в одном месте.
campaign-fault-besieged = Войско «{ $name }» в осаде и не может уйти, пока она не снята.
campaign-fault-room = Свободных мест в «{ $name }»: { $room }.
campaign-fault-smaller = В новом листе не хватает мест: сейчас в отряде { $men }.
campaign-fault-earns = В этой системе труд пленных не оценён. Укажите, сколько каждый приносит за месяц.
campaign-fault-few-prisoners = Этих пленных всего { $men }.
campaign-fault-no-character = «{ $name }» не подходит: нужен живой персонаж, который состоит на службе и не в плену.
campaign-fault-no-stances = В системах этой кампании у войск нет походного порядка.
campaign-fault-stance-overruled = Войско «{ $force }» вступит в бой в том порядке, который вы указали здесь, хотя по книге сегодня идёт в другом.
campaign-fault-men = Здоровых и раненых вместе должно быть от 0 до { $full }.
campaign-fault-pay = Для платежа нужен ключ «from», «to» или оба, с разными фракциями.
campaign-fault-days = За раз может пройти от 1 до { $limit } дней.
campaign-fault-battle-taken = В кампании уже есть сражение «{ $name }». Назовите файл иначе.
campaign-fault-no-forces = Хотя бы одна сторона должна быть фракцией с ключом «forces» или «troops».
campaign-fault-apart = Эти войска стоят в разных местах: { $places }. Сначала передвиньте их.
campaign-fault-unfit = В «{ $name }» нет никого, кто на месте и годен для такого сражения.
campaign-fault-stakes = Ключ «if_won» бывает только у эпизода. Укажите его сражение в «episode_of».
campaign-fault-not-there = Никто из участников эпизода не сражается в этом бою.
campaign-fault-no-episodes = В сражениях по системе «{ $name }» не бывает эпизодов.
campaign-fault-out-of-date = Сражение «{ $name }» изменилось с тех пор, как книга его читала. Выполните «campaign sync».
campaign-fault-game-lost = Файл неоконченного сражения пропал или в нём другая игра: { $file }. Восстановите его из резервной копии или, если сражение отменено, внесите запись abandon.
campaign-fault-episode-by-hand = Этот итог эпизода «{ $name }» не удалось внести в { $file }. Поправьте то сражение своими записями.
campaign-fault-dropped = После нового итога это невозможно и снято: { $entry }. { $cause }
campaign-fault-detached = { $file } больше не относится к этой кампании, его итог в книгу не попадёт.
campaign-fault-twin = Эти идентификаторы принадлежат отрядам из книги, которых в этом сражении нет: { $names }.
campaign-fault-use-disband = Отряд, в котором есть люди, распускают записью disband.
