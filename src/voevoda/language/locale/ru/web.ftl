web-open = Стол открыт для папки { $folder }. Не закрывайте это окно; остановить стол — Ctrl-C. Ссылка мастера, только для вас:
web-already-open = Стол для папки { $folder } уже открыт. Новая ссылка мастера, только для вас:
web-shortcut = Чтобы открыть стол, дважды щёлкните по { $file }. Игры лежат в папке { $folder }.
web-viewer-gm = Мастер
web-viewer-public = Зрители
web-locked-resolving = Мастер уже считает ход, приказы не принимаются.
web-locked-late = Время на приказы вышло. Если нужно что-то изменить, напишите мастеру.

web-card-campaign = Кампания, день { $day }
web-card-closed = Игра закрыта
web-card-yours = Ход { $turn } ждёт вас
web-card-owing = Ход { $turn }: { $count ->
        [0] все приказы сданы
        [one] ждём приказов от { $count } игрока
       *[other] ждём приказов от { $count } игроков
    }

web-about-clash = Войско против войска, без карты.
web-about-duel = Поединки и проверки навыков.
web-about-field = Войска на карте и цепочка командования.
web-about-front = Полки, артиллерия и авиация на километрах фронта.
web-about-generals = Состязание тайных стратегий полководцев.
web-about-realm = Провинции, дома и тайные приказы, в том числе для полигона.
web-about-skirmish = Отряды и герои на гексах, со стенами и магией.

web-entry-bring_in = Ввести отряд
web-entry-take_out = Вывести отряд или игрока
web-entry-player = Посадить игрока
web-entry-hand_over = Передать место другому игроку
web-entry-effect = Наложить модификатор
web-entry-lift = Снять модификатор
web-entry-house_rules = Изменить домашнее правило
web-entry-result = Объявить итог
web-campaign-raise = Собрать войско
web-campaign-hire = Нанять отряды
web-campaign-split = Разделить войско
web-campaign-merge = Объединить войска
web-campaign-move = Переместить войско
web-campaign-disband = Распустить
web-campaign-reinforce = Пополнить отряд
web-campaign-change = Изменить лист
web-campaign-siege = Начать или снять осаду
web-campaign-pay = Заплатить
web-campaign-release = Отпустить пленных
web-campaign-execute = Казнить пленных
web-campaign-place = Добавить место
web-campaign-player = Посадить игрока
web-campaign-abandon = Бросить битву

web-fault-link = Эта ссылка ничего не открывает. Возможно, её заменили: попросите у мастера новую.
web-fault-forbidden = Ваша ссылка этого не позволяет.
web-fault-seat-gone = Вашего места в этой игре больше нет.
web-fault-no-game = Такой игры за этим столом нет.
web-fault-no-route = Такой страницы нет.
web-fault-no-actor = Сейчас этому отряду вы приказать не можете.
web-fault-stale = Эти приказы были на другой ход, а сейчас идёт ход { $turn }. Они не приняты.
web-fault-moved-on = Игра изменилась с тех пор, как открылась эта страница, поэтому ничего не сделано. Посмотрите ещё раз.
web-fault-request = Этой части запроса нет, или её нельзя прочитать.
web-fault-large = Данных слишком много, они слишком глубоко вложены или в них слишком большое число.
web-fault-size = Запрос больше { $kilobytes } КБ.
web-fault-rate = Слишком много запросов. Подождите несколько секунд.
web-fault-streams = Эта ссылка открыта на слишком многих страницах.
web-fault-busy = Стол занят другими расчётами. Попробуйте чуть позже.
web-fault-too-long = За { $seconds } секунд стол этого не сосчитает. В командной строке такого ограничения нет.
web-fault-host = Стол не отвечает на это имя. Откройте его по адресу или запустите с --url.
web-fault-origin = Другим сайтам обращаться к столу нельзя.
web-fault-ours = В «Воеводе» произошёл сбой, ничего не изменилось. Подробности — в окне мастера.
web-fault-port = Порт { $port } занят другой программой. Закройте её или выберите другой порт через --port.
web-fault-listen = Этот компьютер не может слушать адрес { $address }.
web-fault-url = «{ $url }» — не адрес сайта вроде https://games.example.org.
web-fault-store = Не удаётся прочитать или сохранить ссылки и сроки стола ({ $cause }). Игр это не касается.
web-fault-stopped = Расчёт остановлен, не дойдя до конца.
web-key-factions = Фракции
web-key-places = Места
web-key-turn_days = Дней в стратегическом ходе
web-key-money = Казна
web-key-income = Доход за ход
web-key-limit = Лимит войск
web-key-reserves = Резервы
web-key-forces = Войска
web-key-raise = Id нового войска
web-key-hire = Войско
web-key-split = Войско
web-key-merge = Войско
web-key-move = Войско
web-key-troops = Отряды и персонажи
