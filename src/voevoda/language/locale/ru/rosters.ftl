## Where

rosters-at = { $place }: { $cause }
rosters-sheet = лист «{ $name }»
rosters-row = строка { $number }
rosters-column = столбец { $letter }
rosters-titled-column = столбец { $letter } («{ $header }»)

## The file

rosters-damaged = Это не таблица xlsx или ods, или она повреждена.
rosters-old-format = Это старый файл .xls или файл с паролем. Сохраните его как .xlsx, без пароля.
rosters-unpacked = В распакованном виде таблица больше { $limit } МБ. Скопируйте список в новый файл.
rosters-extent = Таблица слишком велика. Строк может быть до { $rows }, столбцов до { $columns }, листов до { $sheets }, а всего ячеек до { $cells }. Поищите случайную ячейку далеко внизу или справа.
rosters-which-sheet = В книге несколько листов. Укажите нужный: «армия.xlsx#Лист» в сценарии или --sheet в команде «roster».
rosters-unknown-sheet = Листа «{ $name }» нет, или он пуст.
rosters-needed-sheet-hidden = Лист «{ $name }» скрыт. Покажите его или укажите, какой лист читать.
rosters-empty = В списке нет ни одной строки.
rosters-quote = Кавычка не закрыта, или после закрывающей кавычки идёт текст.

## Headers and rows

rosters-no-header = Нет строки с названиями столбцов. Добавьте её; подойдут, например: { $names }.
rosters-unknown-column = Неизвестный столбец «{ $name }». Чтобы его пропустить, поставьте # в начале заголовка.
rosters-column-twice = «{ $name }» повторяет один из прежних столбцов.
rosters-no-column = «{ $value }» стоит в столбце без заголовка.
rosters-long-row = В строке больше ячеек, чем в заголовке. Значение с запятой возьмите в кавычки.
rosters-unknown-piece = Не получается прочесть «{ $value }». Напишите параметр и его значение, например «мораль 2».
rosters-unreadable-line = Не получается прочесть «{ $value }». Напишите название, двоеточие и параметры с их названиями, например «Дружина: мораль 2».
rosters-whose = Не сказано, чья это строка. Заполните столбец «сторона».
rosters-no-links = Ни в одной строке нет названий из сценария.
rosters-mark = Здесь нужна отметка (x, +, 1) под названием, а не «{ $value }».

## Left out

rosters-hidden-sheet = Лист «{ $name }» скрыт, поэтому пропущен.
rosters-hidden-row = Строка «{ $value }» скрыта вручную или фильтром, поэтому пропущена.
rosters-hidden-column = Столбец скрыт, поэтому пропущен.
rosters-struck-row = Зачёркнуто «{ $value }», поэтому пропущена вся строка.
rosters-struck-column = Заголовок зачёркнут, поэтому пропущен весь столбец.
rosters-struck = Зачёркнутое «{ $value }» не учтено.
rosters-total = Строка «{ $value }» принята за итоговую и пропущена.
rosters-title = Строка «{ $value }» принята за заголовок и пропущена.
rosters-above-header = Строка «{ $value }» стоит выше названий столбцов, поэтому пропущена.
rosters-more-left-out = По тем же причинам пропущено ещё: { $count }.

## Cells

rosters-date = Таблица превратила эту ячейку в дату или время ({ $value }). Задайте ей формат «Текстовый» и введите значение заново.
rosters-formula = У формулы нет результата ({ $value }). Исправьте её в редакторе таблиц и сохраните файл.
rosters-thousands = «{ $value }» — это и тысячи, и дробь. Тысячи пишите слитно, а у дроби оставьте меньше знаков.
rosters-pair-as-number = Таблица хранит здесь одно число ({ $value }), а нужно несколько. Разделите их точкой с запятой: 2;10.
rosters-parts = Здесь нужны значения через точку с запятой, всего { $count }, а не «{ $value }».

## Dice rolled elsewhere

rosters-dice-question = { $what } ({ $name }), { $count }d{ $sides }:

## What a roll is for, by the words in its name

rosters-roll-attack = атака
rosters-roll-defence = защита
rosters-roll-charge = натиск
rosters-roll-brace = отпор натиску
rosters-roll-cast = заклинание
rosters-roll-save = спасбросок
rosters-roll-initiative = инициатива
rosters-roll-morale = мораль
rosters-roll-pursuit = преследование
rosters-roll-recon = разведка
rosters-roll-check = проверка
rosters-roll-strategy = Стратегия
rosters-roll-location = место попадания
rosters-roll-zone = зона попадания
rosters-roll-side = сторона тела
rosters-roll-bleed = кровотечение
rosters-roll-knockout = нокаут
rosters-roll-minutes = минуты без сознания
rosters-roll-brain = повреждение мозга
rosters-roll-stability = Стабильность
rosters-roll-drama = кубы Драмы
rosters-roll-stray = шальной выстрел
rosters-roll-stray_attack = атака шального выстрела
rosters-roll-shock = шок
rosters-roll-coin = монета
rosters-roll-tactics = Тактика
rosters-roll-seize = перехват инициативы
rosters-roll-seize_foe = отпор перехвату
rosters-roll-test = проверка приказа
rosters-roll-damage = урон
rosters-roll-morale_loss = потеря Морали
rosters-roll-effect = эффект приказа
rosters-roll-morale_test = проверка Морали
rosters-roll-morale_command = офицер удерживает бойцов
rosters-roll-support_command = вызов поддержки (Командование)
rosters-roll-support_tactics = вызов поддержки (Тактика)
rosters-roll-support = огонь поддержки
rosters-roll-heroism = значимый поступок
rosters-roll-misfortune = несчастья войны
rosters-roll-rally = сплочение
rosters-roll-tie = ничья
rosters-roll-leadership = Лидерство
rosters-roll-supply = снабжение
rosters-roll-lot = жребий
rosters-roll-meet = встреча на марше
rosters-roll-battle = битва
