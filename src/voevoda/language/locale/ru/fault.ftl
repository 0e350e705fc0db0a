fault-warning = предупреждение
fault-did-you-mean = Может быть, «{ $name }»?
fault-known = Можно выбрать: { $names }.

## Files

fault-file-missing = Нет такого файла или папки.
fault-file-folder = Это папка, а не файл.
fault-file-denied = Нет доступа к файлу.
fault-file-exists = Такой файл уже есть, и затирать его нельзя. Выберите другое имя.
fault-file-other = Не получается работать с файлом: { $cause }.
fault-file-large = Файл больше { $limit } МБ.
fault-disk-full = На диске нет места. Ничего не изменилось.
fault-file-elsewhere = Файл «{ $name }» должен лежать в папке сценария или во вложенной в неё.
fault-not-attached = Файл «{ $name }» не приложен.
fault-not-text = Это не текстовый файл. Сохраните его как обычный текст, лучше всего в UTF-8.
fault-over-a-game = В этом файле хранится игра, затирать его нельзя.
fault-not-a-game = Это не файл игры «Воеводы». Игру создают из сценария: voevoda new ИГРА СЦЕНАРИЙ
fault-not-an-export = Это не игра и не её выгрузка. Выгрузку делают так: voevoda show ИГРА --as public --format json
fault-not-a-scenario = В сценарии должна быть строка «rules: СИСТЕМА». Есть такие системы: { $systems }.
fault-game-newer = Эту игру сохранила более новая версия «Воеводы» (формат { $version }, а эта читает форматы до { $known }). Обновите программу.
fault-game-damaged = Файл игры повреждён. Он оставлен как есть.
fault-game-busy = В эту игру сейчас пишет другая программа. Попробуйте чуть позже.
fault-game-disk = Ошибка диска при чтении или записи игры. Ничего не изменилось.
fault-game-read-only = Файл игры доступен только для чтения. Ничего не изменилось.

## YAML

fault-yaml-colon = Здесь лишнее двоеточие. Проверьте отступы, а текст с двоеточием возьмите в кавычки.
fault-yaml-no-colon = После ключа нужны двоеточие и пробел.
fault-yaml-brace = Не закрыта фигурная скобка или внутри неё пропущена запятая.
fault-yaml-bracket = Не закрыта скобка, либо внутри неё запятая пропущена или лишняя.
fault-yaml-quote = Не закрыта кавычка или внутри двойных кавычек стоит обратная косая черта.
fault-yaml-documents = В файле несколько документов. Уберите строку «---».
fault-yaml-indent = Отступ этой строки не такой, как у соседних, или в её конце что-то лишнее.
fault-yaml-tabs = В этой строке отступ сделан табуляцией, а в других — пробелами. Оставьте только пробелы.
fault-yaml-character = В этой строке есть управляющий символ.
fault-yaml-key = Ключ должен быть словом или именем.
fault-yaml-large = В файле больше { $depth } уровней вложенности, или он слишком велик, если раскрыть все ссылки: значений должно быть не больше { $limit }.
fault-yaml-other = Эта строка — не YAML. Текст, который начинается со служебного знака, возьмите в кавычки.

## Keys and values

fault-missing = Этот ключ обязателен.
fault-key-not-taken = В этом приказе не может быть «{ $name }».
fault-empty = Здесь пусто.
fault-key-twice = Ключ «{ $name }» указан дважды.
fault-unknown-key = Неизвестный ключ «{ $name }».
fault-decimal-comma = Лишнее «{ $name }»: в фигурных скобках запятая разделяет ключи. Дробь пишите с точкой (1.5), а гекс — в квадратных скобках.
fault-unknown-value = Неизвестное значение «{ $name }».
fault-bad-value = Значение «{ $value }» сюда не подходит.
fault-want-truth = Нужно true или false (да или нет), а не «{ $value }».
fault-want-mapping = Нужны ключи со значениями, а не «{ $value }».
fault-want-number = Нужно число, а не «{ $value }».
fault-want-whole = Нужно целое число, а не «{ $value }».
fault-want-list = Нужен список в квадратных скобках, а не «{ $value }».
fault-want-text = Нужно слово или имя, а не «{ $value }».
fault-want-above = Должно быть больше { $limit }, а указано { $value }.
fault-want-at-least = Должно быть не меньше { $limit }, а указано { $value }.
fault-want-below = Должно быть меньше { $limit }, а указано { $value }.
fault-want-at-most = Должно быть не больше { $limit }, а указано { $value }.
fault-text-too-long = Слишком длинно: знаков должно быть не больше { $limit }.
fault-list-too-long = Слишком много элементов: нужно не больше { $limit }.
fault-too-many-units = Отрядов в сценарии: { $count }, а можно не больше { $limit }.
fault-list-too-short = Слишком мало элементов: нужно не меньше { $limit }.

## Ids and seats

fault-bad-id = «{ $name }» не годится в идентификаторы: он не может быть пустым, содержать точку или кончаться пробелом.
fault-id-reserved = «{ $name }» — служебное слово. Выберите другой идентификатор.
fault-id-taken = Идентификатор «{ $name }» уже занят.
fault-unknown-id = Неизвестный идентификатор «{ $name }».
fault-unknown-side = Нет такой стороны или игрока: «{ $name }».
fault-unknown-seat = Нет такого игрока: «{ $name }».
fault-unknown-system = Нет такой системы правил: «{ $name }».
fault-unknown-example = Нет готового сценария «{ $name }».
fault-unknown-figure = Нет показателя «{ $name }», который можно изменить.
fault-not-a-player = «{ $name }» приказов не отдаёт. Укажите сторону или игрока.
fault-not-your-side = «{ $name }» принадлежит другой стороне.
fault-not-your-seat = «{ $name }» не подчиняется этому игроку. Ему подчиняются: { $names }.
fault-other-seat = «{ $name }» подчиняется игроку { $seat }.
fault-seat-twice = Без ключа «commands» на стороне «{ $side }» может быть только один игрок.
fault-seats-clash = Эти приказы несовместимы с приказами другого игрока этой стороны.

## Orders, entries and turns

fault-orders-shape = Приказы пишут строками вида «идентификатор: приказ».
fault-order-twice = Для «{ $name }» отдано два приказа.
fault-order-dropped = { $name }: приказ стал невыполнимым и отложен. { $cause }
fault-standing-dropped = Прежний приказ стал невозможен и снят.
fault-orders-locked = Ход уже начат и ждёт мастера, приказы закрыты. Открыть их можно командой undo.
fault-words-frozen = Кубики этого хода уже брошены, поэтому новое слово не учтено.
fault-entry-shape = Запись мастера должна содержать один из ключей: { $names }.
fault-unknown-entry = Неизвестная запись мастера «{ $name }».
fault-edit-why = У правки должна быть причина.
fault-edit-derived = Это значение выводится из других, и правка ничего не изменит. Правьте те, от которых оно зависит.
fault-edit-removes = Правкой нельзя удалить то, о чём говорят прежние посты: { $names }. Убрать отряд с поля можно записью take_out.
fault-game-over = Игра уже окончена.
fault-game-closed = Игра закрыта. Открыть её снова можно командой undo.
fault-no-draft = Публиковать нечего: черновика нет. Его делает команда turn --draft.
fault-no-such-turn = Хода { $turn } нет; последний ход — { $last }.
fault-turn-before-start = Ход { $turn } сыгран до переноса игры. Здесь она начинается с хода { $first }.
fault-turn-past-last = Игру нельзя продолжить с хода { $turn }: последний ход в ней — { $last }.
fault-turn-after-end = Игру нельзя продолжить с хода { $turn }: в такой обстановке она бы уже закончилась.
fault-turn-is-a-list = «Ход» — это номер предстоящего хода. Заранее расписанные ходы пишут под ключом «ходы».
fault-turns-is-a-number = «Ходы» — это заранее расписанные ходы. Чтобы продолжить игру с хода { $turn }, напишите «ход: { $turn }».
fault-nothing-to-undo = Отменять нечего.
fault-script-waits = Предыдущий ход ждёт мастера, поэтому остальные ходы сценария не сыграны.
fault-endless = Боты остановились, не доиграв до исхода. Сыграно ходов: { $turns }.
fault-amend-never = В этой системе ходы не переигрываются.
fault-amend-no-turn = Ещё не сыграно ни одного хода.
fault-amend-revealed = Зерно этого хода уже открыто, переиграть его нельзя.
fault-amend-blocked = Запись или правка, которую мастер сделал после этого хода, стала бы невозможной. Сначала ему нужно её отменить.
fault-amend-waits = После такой поправки ходу пришлось бы ждать мастера. Вместо этого отмените ход.

## Dice

fault-face-range = Бросок «{ $name }» делается на к{ $sides }, а там нет грани { $face }.
fault-faces-few = Для броска «{ $name }» не хватает значений: нужно { $count }, указано { $given }.
fault-faces-count =
    Для этого броска нужно ровно { $count } { $count ->
        [one] число
        [few] числа
       *[many] чисел
    }.
fault-faces-unused = Не пригодились значения для «{ $name }»: { $faces }.
fault-no-roll-wanted = Ход не ждёт никакого броска.
fault-dice-notation = «{ $text }» — не запись броска. Пишите так: 3к6+2 или 8d10>=7.
fault-dice-limits = В броске может быть от 1 до { $dice } кубиков, а граней у кубика — от 1 до { $sides }.

## Pictures and deadlines

fault-picture-large = В картинке больше { $limit } млн пикселей. Уменьшите её.
fault-not-a-picture = Это не PNG и не JPEG.

## Ledgers

fault-not-a-ledger = Это не книга кампании. Её создают так: voevoda campaign new КНИГА ФАЙЛ
fault-asked-again = { $name }: прежний ответ больше не подходит, нужен новый. Приказы снова принимаются.
fault-not-ours = Этот файл записала не «Воевода», или его с тех пор меняли, поэтому затирать его нельзя. Выберите другое имя или сначала удалите файл.
fault-no-orders = На ход { $turn } никто не отдал приказа, поэтому он не сыгран.
fault-taken-late = Срок уже вышел, но мастер принял эти приказы.
fault-narration-kept = Ход вышел другим, поэтому ваш прежний текст в пост не попал. Он сохранён.
fault-answer-first = Бот отдал приказы, и теперь ход ждёт ответа: { $names }.
fault-nothing-to-redo = Отменённых записей на этот ход не осталось.
fault-not-redone = Одну из записей повторить нельзя. { $cause }
fault-entries-kept = В этом месте игры были ваши записи или правки, которые вы отменили. Они сохранены, их можно повторить.
fault-waits-for-dice = Ход ждёт броска с форума. { $question }
fault-colour = «{ $value }» — не цвет. Пишите в кавычках, например "#1f66b3".
