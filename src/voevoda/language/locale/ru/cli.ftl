cli-about = «Воевода» судит сражения по переписке: тайные приказы, проверяемые кубики, посты и карты.
cli-first-steps = Начните с «voevoda demo». Подробнее о команде: voevoda КОМАНДА --help
cli-usage = Вызов: { $usage }

## Commands

cli-command-demo = Посмотреть, как боты играют готовый сценарий.
cli-command-example = Напечатать сценарий, с которого удобно начать, или набор домашних правил.
cli-command-new = Создать файл игры по сценарию.
cli-command-order = Сдать приказы стороны или игрока, записи мастера либо поправки к последнему ходу (Горячие Точки, Драма).
cli-command-choices = Показать, что сейчас можно приказать отряду.
cli-command-turn = Обсчитать ход и напечатать отчёт.
cli-command-publish = Опубликовать черновик хода.
cli-command-narrate = Сохранить текст мастера для черновика или последнего хода.
cli-command-show = Напечатать отчёт о ходе.
cli-command-map = Нарисовать карту.
cli-command-undo = Отменить последний ход, черновик, запись, правку или переигровку. Игроки об этом узнают.
cli-command-edit = Изменить значение волей мастера. Причину увидят игроки.
cli-command-close = Закончить игру и открыть все зёрна.
cli-command-verify = Проверить кубики игры или её публичной выгрузки.
cli-command-play = Сыграть ходы, записанные в сценарии; если их нет, играют боты.
cli-command-odds = Посчитать шансы сражения или броска.
cli-command-roll = Бросить кубики вне игры.
cli-command-rules = Показать правила системы, сценария или игры: способности, толкования, настройки и таблицы.

## Arguments

cli-argument-game = Файл игры.
cli-argument-scenario = Сценарий, файл YAML.
cli-argument-system = Система правил, например skirmish.
cli-argument-example = Какой из готовых сценариев; по умолчанию первый. Команде «example» можно назвать и набор.
cli-argument-rules_of = Система правил (например, skirmish), сценарий или файл игры.
cli-argument-seat = Сторона, игрок или gm (мастер).
cli-argument-orders = Файл с YAML, приказами словами или постом игрока; «-» — стандартный ввод.
cli-argument-word = Слово игрока, которое подмешивается в кубики хода.
cli-argument-actor = Идентификатор того, кому отдаётся приказ.
cli-argument-answers = То, что уже выбрано.
cli-argument-lang = Язык. По умолчанию — язык сценария, а если он не указан, язык компьютера.
cli-argument-viewer = Чьими глазами смотреть. По умолчанию gm для text и json на экране и public для постов и любых файлов.
cli-argument-output = Записать в этот файл, в кодировке UTF-8.
cli-argument-picture = Файл картинки.
cli-argument-seed = Одно и то же число даёт одни и те же кубики.
cli-argument-turn = Какой ход; 0 — расстановка. По умолчанию — игра как она есть сейчас.
cli-argument-all = Рассказать обо всех ходах, начиная с первого.
cli-argument-narration = Текстовый файл со словами мастера для поста или «-» для стандартного ввода.
cli-argument-dice = Значения кубиков, брошенных в другом месте, по именам бросков.
cli-argument-ask = Спрашивать каждый бросок. Пустая строка прерывает ввод, введённое сохраняется.
cli-argument-bots = Недостающие приказы отдаёт бот.
cli-argument-draft = Обсчитать только для мастера, до команды publish.
cli-argument-why = Причина; её прочтут игроки.
cli-argument-values = Путь в состоянии игры, как в отчёте JSON, и новое значение: units.wolves.hp=2
cli-argument-record = Файл игры или вывод команды «show --as public --format json».
cli-argument-posted = Хеш или строки с хешами из прежнего поста: они должны найтись в игре. Можно указать несколько раз.
cli-argument-finish = После ходов из сценария боты доигрывают до конца.
cli-argument-save = Сохранить результат в новый файл игры.
cli-argument-subject = Сценарий, файл игры или бросок вроде 3к6+2.
cli-argument-exact = Точные шансы или отказ, если сражение слишком велико.
cli-argument-runs = Сыграть столько пробных сражений.
cli-argument-expression = Бросок вроде 3к6+2 или "8d10>=7".

## A mistyped command

cli-unknown-command = Неизвестная команда «{ $name }».
cli-unknown-flag = Неизвестный флаг «{ $name }».
cli-needs-value = После { $name } нужно значение.
cli-bad-arguments = У флага { $name } не бывает значения.
cli-missing = Не указано: { $name }
cli-extra = Лишние аргументы: { $words }
cli-want-number = Нужно целое число не меньше { $least }.
cli-want-assignment = «{ $text }» нужно записать в виде КЛЮЧ=ЗНАЧЕНИЕ.
cli-picture-kind = Имя картинки должно кончаться на .png или .svg.

## Replies

cli-written = Записано: { $file }
cli-started = Игра создана. Опубликуйте «voevoda show { $game } --format bbcode» и принимайте приказы: «voevoda order { $game } { $side } ФАЙЛ».
cli-script-ignored = Новая игра начинается до этих ходов. Чтобы сыграть их в файл игры, есть «play --save».
cli-other-examples = Готовые сценарии: { $names }. Напечатать нужный: voevoda example { $system } ИМЯ
cli-bundled-packs = Готовые наборы домашних правил: { $names }. В сценарий их включают так: «наборы: [ИМЯ]». Получить копию для правки: voevoda example { $system } ИМЯ -o набор.yaml
cli-after-demo = Чтобы провести своё сражение, начните так: voevoda example { $system } -o battle.yaml
cli-orders-taken = Приняты приказы на ход { $turn }: { $seat }
cli-word = Слово для кубиков: «{ $word }»
cli-amendments-apart = Поправки к последнему ходу сдают отдельным файлом, без приказов.
cli-entered = Внесено
cli-amended = Ход { $turn } переигран. Новый отчёт напечатает команда show.
cli-no-orders = Без приказов в этом ходу: { $actors }
cli-waiting-dice = Ход ждёт кубиков. Продолжить: voevoda turn { $game } --ask
cli-waiting = Ход ждёт. Внесите нужное командой «voevoda order { $game } gm ФАЙЛ» и повторите turn.
cli-drafted = Это черновик. Показать его игрокам: voevoda publish { $game }
cli-narrated = Текст к ходу { $turn } сохранён.
cli-closed = Игра закрыта. Отдайте игрокам выгрузку: voevoda show { $game } --as public --format json
cli-choice = { $key } — { $prompt }
cli-choice-optional = { $key } — { $prompt } (необязательно)
cli-which-actor = Укажите, кому отдаётся приказ: { $names }.
cli-not-asked = При таком выборе этого поля в приказе нет.
cli-order-so-far = Приказ: { $order }

## Deadlines


## Campaigns

cli-command-survivors = Напечатать уцелевших в оконченном бою как сценарий следующего.
cli-command-campaign-example = Записать учебную кампанию в новую папку.
cli-command-campaign-new = Завести книгу кампании по файлу YAML.
cli-command-campaign-show = Напечатать сводку по кампании.
cli-command-campaign-enter = Собрать, разделить, слить, передвинуть или распустить войска, заплатить, решить судьбу пленных, обучить персонажей.
cli-command-campaign-pass = Пропустить время; по умолчанию один стратегический ход.
cli-command-campaign-battle = Начать сражение или эпизод в нём с войсками из книги.
cli-command-campaign-sync = Записать в книгу итоги оконченных сражений.
cli-command-campaign-edit = Изменить значение в книге волей мастера.
cli-command-campaign-undo = Отменить последнее изменение в книге.
cli-argument-ledger = Файл книги кампании.
cli-argument-campaign = Фракции, места и войска кампании, в YAML.
cli-argument-folder = Папка, которой ещё нет.
cli-argument-entries = Список записей в YAML или «-» для стандартного ввода.
cli-argument-since = Рассказать только о том, что было начиная с этого дня.
cli-argument-days = Сколько пройдёт дней.
cli-argument-turns = Сколько закончится стратегических ходов.
cli-days-or-turns = Укажите что-то одно: --days или --turns.
cli-campaign-example = Записано в { $folder }. Что делать дальше, сказано в начале файла campaign.yaml.
cli-campaign-begun = Кампания начата. Посмотреть: voevoda campaign show { $ledger }
cli-campaign-battle = Игра { $game } создана, ведите её как обычно. Когда она кончится: voevoda campaign sync { $ledger }
cli-campaign-synced = Итоги всех оконченных сражений, какие удалось прочесть, есть в книге.
cli-not-over = Сражение ещё не окончено.
cli-no-survivors = Из игры по системе «{ $system }» ничего не переносится в другую.
cli-add-a-side = У одной из сторон никого не осталось. Перед игрой впишите в «sides» нового противника.

cli-command-serve = Открыть игровой стол в браузере: игры без терминала и ссылки для игроков.
cli-command-shortcut = Создать ярлык, который открывает игровой стол двойным щелчком.
cli-command-draft = Попросить бота набросать приказы стороны словами, чтобы поправить их и сдать.
cli-command-packet = Записать в папку пост хода, карту и личные письма.
cli-command-chronicle = Записать всю игру одной веб-страницей с повтором по ходам.
cli-command-export = Выгрузить войска или потери в таблицу.
cli-command-luck = Показать, насколько каждой стороне везло в бросках.
cli-command-words = Показать, как в этой системе писать приказы словами.
cli-command-roster = Превратить таблицу или строки из поста в YAML для сценария.
cli-command-schema = Вывести JSON Schema сценариев системы для редактора.
cli-argument-format = Куда пойдёт текст: text, json, markdown, html, bbcode (phpBB), mybb, dm, discord, telegram или vk.
cli-argument-games = Папка с играми; по умолчанию текущая.
cli-argument-host = Адрес, на котором слушать; по умолчанию 127.0.0.1.
cli-argument-port = Порт; по умолчанию 8000.
cli-argument-url = Адрес, который открывают игроки, если перед столом стоит прокси: https://games.example.org.
cli-argument-no_browser = Не открывать браузер.
cli-argument-bot = Какой бот играет: random, default или strong. В виде north=strong задаёт бота одной стороне; можно повторять.
cli-argument-packet = Папка, в которую записать.
cli-argument-page = Файл страницы.
cli-argument-losses = Потери вместо списка войск.
cli-argument-workbook = Файл таблицы.
cli-argument-order = Шансы этих приказов стороны, указанной в --as: файл или сами слова.
cli-argument-vary = Перебрать значения одного числа или домашнего правила: wolves.hp=10..20.
cli-argument-want = Доля побед, которую ищет --vary: 50 или north=60. По умолчанию равный бой.
cli-argument-jobs = Сколько ядер занять; по умолчанию все.
cli-argument-roster = Файл CSV, xlsx или ods либо текст из поста; «-» читает стандартный ввод.
cli-argument-sheet = Лист книги.
cli-argument-of = Что перечислено в строках, если не отряды: например, provinces.
cli-argument-of_orders = Схема файла приказов, а не сценария.
cli-mean-it = Если так и задумано, добавьте --no-orders.
cli-narration-earlier = Чтобы вернуть его: voevoda narrate { $game } --earlier
cli-file-or-earlier = Укажите либо файл, либо --earlier.
cli-no-earlier = От отменённых версий этого хода текста не осталось.
cli-post-the-undo = Опубликуйте это до приёма новых приказов: хеш ручается за новые кубики.
cli-dice-again = Эти значения уже введены. Пустая строка оставит их; или введите броски заново, начиная с первого.
cli-dice-forum = Кубики этой игры бросают на форуме или вживую, а вы вводите их в каждом ходу.
cli-dice-own = Кубики этой игры бросает «Воевода».
cli-dice-entered = { $what } ({ $name }): { $faces }
cli-second-or-none = Укажите либо --second, либо --no-second.
cli-command-dice = Выбрать, кто бросает кубики игры, и показать значения, введённые на ближайший ход.
cli-command-restore = Восстановить повреждённую или удалённую игру или кампанию из резервной копии.
cli-command-backups = Показать резервные копии папки и задать для них вторую папку.
cli-argument-no_orders = Сыграть ход, хотя никто не отдал приказа.
cli-argument-keep_dice = Переиграть отменённый ход на прежних кубиках, хотя приказы другие. Тогда кубики не доказаны.
cli-argument-story = Текстовый файл или «-» для стандартного ввода.
cli-argument-earlier = Взять текст отменённой версии этого хода.
cli-argument-source = forum: каждый ход спрашивает кубики, брошенные на стороне. own: их бросает «Воевода».
cli-argument-lost = Файл, который нужно восстановить, даже если его уже нет.
cli-argument-backup = Не последняя копия, а другая, из списка команды backups.
cli-argument-backups_from = Ещё одна папка, где искать резервные копии.
cli-argument-second = Копировать ещё и в эту папку: на другом диске или в облаке.
cli-argument-no_second = Больше не копировать во вторую папку.
cli-entries-again = Для этого: voevoda redo { $game }
cli-command-redo = Повторить отменённые записи и правки ближайшего хода.
cli-command-import = Превратить карту гексов из Tiled в YAML для сценария.
cli-argument-map = Карта, сохранённая в Tiled как TMX или JSON.
cli-argument-tile = Строка легенды: номер или имя тайла и его местность.
cli-argument-rules = Для какой системы карта: skirmish (по умолчанию) или field.
cli-command-nickname = Показать, добавить или забыть слова, которыми сторона называет в постах отряды и места.
cli-argument-reading = Принять это прочтение поста, который написан не по строгой грамматике.
cli-argument-nickname = Слово игрока. Без NAME оно будет забыто.
cli-argument-called = Название или идентификатор того, что оно означает.
cli-reading = Прочтение { $number }
cli-which-reading = Введите номер верного прочтения или просто нажмите Enter, чтобы не принимать ни одного.
cli-no-reading-taken = Ничего не записано. Чтобы принять прочтение, повторите команду с --reading НОМЕР.
cli-no-such-reading = У этого текста нет прочтения с номером { $number }.
cli-no-nicknames = У этой стороны пока нет прозвищ.
cli-command-reword = Показать фразы, из которых складываются посты игры, или переписать одну по-своему.
cli-argument-sentence = Номер фразы в списке.
cli-argument-wording = Ваш вариант; то, что меняется, оставьте в фигурных скобках. Без него вернётся обычная фраза.
cli-argument-details = Добавить отдельный пост с расчётом и войсками там, где их не спрятать под спойлер.
