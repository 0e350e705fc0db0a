## Posts

publish-part = Часть { $number } из { $count }
publish-details = Расчёт и подробности
publish-cut = - - - - - - - - дальше новое сообщение - - - - - - - -
publish-unknown-format = Формата «{ $name }» нет.
publish-split =
    Пост не помещается в одно сообщение и разбит на { $count } { $count ->
        [one] часть
        [few] части
       *[many] частей
    }.

## The packet

publish-packet-written = { $turn }: записано в { $folder }. Папку public можно публиковать, а из private каждому отправьте только его папку: { $seats }.
publish-packet-draft = Черновик хода { $turn } сюда не вошёл: сначала опубликуйте его командой publish.
publish-public-only = В файле только то, что известно всем. Чтобы получить всё, добавьте --as gm.

## The chronicle

publish-page-kind = Летопись — это веб-страница: имя файла должно оканчиваться на .html.
publish-chronicle = Летопись
publish-turns =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
publish-goes-on = Игра продолжается
publish-closed = Игра закрыта без итога
publish-start = Начало
publish-label-replay = Повтор по ходам
publish-label-back = Предыдущий ход
publish-label-on = Следующий ход
publish-label-play = Смотреть
publish-label-pause = Пауза
publish-label-turn = Ход
publish-label-arithmetic = Расчёт
publish-label-all = Все ходы
publish-label-enlarge = Увеличить карту
publish-label-made_by = Игру судил «Воевода».

## Spreadsheets

publish-workbook-kind = Имя файла должно оканчиваться на .csv или .xlsx.
publish-notes = Примечания
publish-rosters = Войска
publish-losses = Потери
publish-whole-force = Всё войско
publish-column-side = Сторона
publish-column-unit = Кто
publish-column-status = Состояние
publish-column-full = { $column } (макс.)
publish-column-men = Было бойцов
publish-column-men_left = В строю
publish-column-men_lost = Потеряно
publish-column-dead = Убито
publish-column-wounded = Ранено
publish-column-captured = Из раненых в плену
publish-column-deserted = Из раненых дезертировало
publish-column-hp = Всего хитов
publish-column-hp_left = Осталось хитов
publish-column-hp_lost = Потеряно хитов
publish-column-strength = Полная сила
publish-column-strength_left = Осталось силы
publish-column-strength_lost = Потеряно силы
publish-column-elements = Элементов
publish-column-elements_lost = Потеряно элементов
publish-column-percent_lost = Потери, %
publish-column-wounds = Ран
publish-column-worst_wound = Уровень худшей раны
publish-status-active = в строю
publish-status-absent = не участвует
publish-status-broken = часть сломлена
publish-status-dead = гибель
publish-status-destroyed = отряд уничтожен
publish-status-detached = отряд выделен из войска
publish-status-disbanded = отряд распущен
publish-status-fled = бегство
publish-status-helpless = без сил
publish-status-rogue = отряд вышел из повиновения
publish-status-routed = бегство
publish-status-unconscious = без сознания
publish-status-withdrawn = отряд выведен из боя
publish-status-yielded = в плену

# The GM's own wordings
publish-wording-brace = У фигурной скобки нет пары.
publish-wording-gap = В образце нет слов «{ $gap }». В фигурных скобках может стоять только это, в любом падеже: { $known }.
publish-wording-no-gaps = В этой фразе ничего не меняется, поэтому фигурные скобки в ней не нужны.
publish-wording-unknown = В постах этой игры нет такой фразы.
publish-wording-too-many = В одной игре может быть не больше { $limit } своих фраз.
