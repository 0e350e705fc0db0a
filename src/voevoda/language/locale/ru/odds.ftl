## A roll

odds-value = Значение
odds-value-bands = Значение, интервалами по { $width }
odds-chance = Шанс
odds-at-least = Столько и больше
odds-mean = Среднее: { $mean }

## A battle

odds-of-battle = Шансы в сражении
odds-public = По открытым сведениям
odds-winner = Победитель
odds-side = Сторона
odds-unit = Отряд или боец
odds-survives = Шанс уцелеть
odds-share-surviving = Доля уцелевших отрядов
odds-length = Ходов до конца, в среднем: { $turns }
odds-exact = Расчёт точный.
odds-sampled =
    Оценка по { $runs } { $runs ->
        [one] пробному бою
        [few] пробным боям
       *[many] пробным боям
    }: погрешность ±{ $error } с вероятностью 95%.
odds-survival-error = Погрешность шансов уцелеть: ±{ $error }.
odds-bot = За все стороны играет { $bot } бот.
odds-bots = Боты: { $bots }; за остальных — { $others }.
odds-allies = Союзники побеждают вместе, поэтому у каждого указан шанс всего союза.
odds-endless = Бои, которые не кончились и за { $turns } ходов, засчитаны как ничьи. Их { $share }.
odds-guessed = Всё, что скрыто от этого зрителя, заменено догадками, поэтому настоящие шансы могут быть иными.

## An order

odds-of-order = Шансы приказа
odds-result = Исход
odds-no-marks = Ни попаданий, ни других результатов в этом ходу не ожидается.
odds-sampled-turns =
    Оценка по { $runs } { $runs ->
        [one] пробному ходу
        [few] пробным ходам
       *[many] пробным ходам
    }: погрешность ±{ $error } с вероятностью 95%.
odds-foes-answer = Остальные приказы отдают боты.
odds-foes-hold = Считается, что отряды, чьи приказы неизвестны, стоят на месте.
odds-variants = Другие варианты приказа
odds-order = Приказ
odds-standing = Оценка
odds-best = лучший
odds-near-best = не хуже
odds-given = ваш
odds-standing-means =
    Оценка — это положение через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }: от −100 (поражение) до 100 (победа).

## Balance

odds-of-sweep = Шанс победить
odds-turns = Ходов
odds-best-value = ближе всего
odds-nearest-even = Самый равный бой: { $path } = { $value }
odds-nearest = Ближе всего к { $want } ({ $side }): { $path } = { $value }, шанс { $chance }
odds-not-reached = Все проверенные значения лежат по одну сторону от цели. Возьмите диапазон шире.
odds-sampled-points = Оценка по пробным боям: погрешность до ±{ $error } с вероятностью 95%.

## Luck

odds-of-luck = Везение в бросках
odds-dice = Кубики
odds-percentile = Процентиль
odds-luck = Везение
odds-luck-awful = очень не везло
odds-luck-poor = не везло
odds-luck-usual = как обычно
odds-luck-good = везло
odds-luck-superb = очень везло
odds-luck-axis = Процентиль всех бросков к концу каждого хода
odds-wants = Лучше, когда
odds-wants-high = больше
odds-wants-low = меньше
odds-mean-face = В среднем выпало
odds-expected = Ожидалось
odds-percentile-means = Процентиль показывает, в скольких случаях из 100 те же кубики легли бы хуже. Честные кубики дают меньше 2,5 или больше 97,5 один раз из двадцати.
odds-no-dice = Бросков, в которых кому-то могло повезти, пока не видно.
odds-supplied = Кубиков, значения которых ввёл мастер: { $count }.
odds-seen-only = Учтены только броски, открытые этому зрителю.

## Refusals and hints

odds-fault-wide = У этого выражения больше { $limit } возможных значений.
odds-fault-exact-or-runs = Укажите что-то одно: --exact или --runs.
odds-fault-runs = Число пробных боёв должно быть от 1 до { $limit }.
odds-fault-not-exact = Для точного расчёта здесь слишком много исходов. Уберите --exact, и шансы будут оценены по пробным боям.
odds-fault-too-large = Пробные бои этого сражения не укладываются в обычный предел вычислений. Если готовы подождать, запустите `voevoda odds` с ключом --runs, например --runs 20.
odds-fault-too-many-runs = Столько пробных боёв не укладывается в предел вычислений. Укажите меньше.
odds-fault-worker-died = Процесс, который играл пробные бои, был остановлен: возможно, не хватило памяти. Попробуйте --jobs 1.
odds-fault-whose-order = Укажите, чей это приказ: --as СТОРОНА.
odds-fault-no-order = Здесь нет приказа, который можно оценить.
odds-fault-vary = «{ $text }» — не диапазон. Пишите так: wolves.hp=10..20, wolves.hp=10..20:2 или retaliation=true,false.
odds-fault-vary-many = В диапазоне может быть не больше { $limit } значений. Задайте шаг крупнее, например 10..200:10.
odds-fault-vary-path = В сценарии нет идентификатора, ключа или домашнего правила «{ $name }».
odds-fault-vary-short = Здесь краткая запись «{ $value }», и ключей в ней нет. Распишите её по ключам.
odds-fault-vary-game = Ключ --vary работает со сценарием, а не с начатой игрой.
odds-fault-want = «{ $text }» — не доля побед. Пишите так: 50 или north=60, от 0 до 100.
odds-fault-want-alone = Ключ --want работает только вместе с --vary.
odds-fault-order-or-vary = Укажите что-то одно: --order или --vary.
odds-fault-not-for-rolls = Ключ { $name } относится к сражениям, а не к броску.
odds-chance-of-hit = шанс попасть
odds-fault-tangled = У этих кубиков слишком много исходов для точного подсчёта.
