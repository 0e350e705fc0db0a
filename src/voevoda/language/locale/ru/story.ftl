story-yes = да
story-name = Имя
story-a-hit = попадание
story-a-miss = промах
story-more-options = показать и редкие варианты
story-die = кубик
story-dice = кубики ({ $faces })
story-turn =
    { $turn ->
        [0] Перед первым ходом
       *[other] Ход { $turn }
    }
story-before-turn = Перед ходом { $turn }
story-after-turn = После хода { $turn }
story-position = Обстановка
story-victory = Победа: { $sides }
story-draw = Ничья
story-nothing = Ничего заметного не произошло.
story-for-gm = Только для мастера
story-for-player = Лично: { $name }
story-draft = Черновик: игроки этого хода ещё не видят
story-stale-draft = После черновика что-то изменилось. Пересчитайте ход или опубликуйте его.
story-corrected = Мастер исправил этот ход, уже увидев черновик.
story-resupplied = Мастер изменил введённые им кубики этого хода, уже увидев, к чему они ведут.
story-house-rules = Домашние правила: { $rules }
story-term-gm = решение мастера
story-amended = Ход переигран
story-before-amendment = До переигровки было так:
story-waiting = Ход { $turn } приостановлен
story-waiting-gm = Мастер ещё не всё внёс.

## Orders

story-orders = Приказы на ход { $turn }
story-order = { $actor }: { $order }
story-order-standing = { $actor } (прежний приказ в силе): { $order }
story-order-missing = { $seat }: приказа пока нет.
story-orders-missing = { $seat } — пока без приказа: { $actors }

## The GM's word

story-brought-in = В бой вступает: { $unit } ({ $side }).
story-taken-out = Мастер выводит из игры: { $id }.
story-seated = Командование принимает игрок { $seat } ({ $side }).
story-handed-over = Смена игрока ({ $side }): { $replaces } → { $seat }.
story-effect =
    { $name } — { $target }: { $change } { $turns ->
        [0] до конца игры
        [one] на { $turns } ход
        [few] на { $turns } хода
       *[many] на { $turns } ходов
    }.
story-effect-lifted = { $name } — { $target }: действие закончилось.
story-rules-changed = Меняются домашние правила: { $rules }.
story-rules-named = Своё у мастера (подробности — в правилах этой игры) — { $lists }.
story-rule = «{ $name }»: { $rule }
story-new-rule = Новое правило «{ $name }»: { $rule }
story-rule-off = «{ $name }» теперь ничего не делает.
story-declared = Мастер объявляет итог. { $verdict }.
story-edited = Мастер внёс правку. Причина: { $why }
story-value-set = { $path }: было { $old }, стало { $new }.
story-dice-wanted = Нужен бросок: { $what } ({ $name }), { $count }к{ $sides }.
story-why = Причина: { $why }
story-undone-turn = Мастер отменил ход { $turn }.
story-undone-draft = Мастер удалил черновик хода { $turn }.
story-undone-wait = Мастер прервал обсчёт хода { $turn }, приказы снова открыты.
story-undone-entry = Мастер отменил свою запись перед ходом { $turn }.
story-undone-edit = Мастер отменил свою правку перед ходом { $turn }.
story-undone-amendment = Мастер отменил переигровку хода { $turn }.
story-undone-close = Мастер снова открыл игру после хода { $turn }. Зёрна прошлых ходов уже были открыты.

## Checking the dice

story-proof = Проверка кубиков
story-seed = Зерно хода { $turn }: { $seed }
story-commitment = Хеш зерна хода { $turn }: { $hash }
story-chain = Печать журнала: { $hash }
story-words = Слова игроков: { $words }
story-word = { $seat } «{ $word }»
story-supplied = Введены мастером и потому не доказаны: { $names }
story-seed-unproven = Кубики этого хода не доказаны: хеш его зерна не публиковался заранее.
story-start-unproven = Начальные броски не доказаны.
story-sealed-next_turn = Зерно этого хода будет открыто вместе со следующим ходом.
story-sealed-at_close = Зёрна будут открыты, когда мастер закроет игру.
story-closed = Игра закрыта. Зёрна всех ходов есть в публичной выгрузке.

## The list of rules

story-rules-intro = У каждого пункта указано происхождение: книга правил, исходная игра, на которой она основана, или наше решение. Настройки и таблицы можно менять в разделе house_rules. Если у ячейки происхождение не то, что у таблицы, она помечена: * книга правил, † исходная игра, ° наше решение.
story-rulings = Правила и толкования
story-options = Настройки
story-origin-rulebook = книга правил
story-origin-parent = исходная игра
story-origin-default = наше решение

## Episodes

story-episode = Эпизод «{ $title }» окончен. { $verdict }.
story-spare-announced = Если приказы останутся прежними, прежними будут и кубики. Если изменится хоть один, в этом ходе или раньше, ход сыграют с новыми словами игроков и на запасном зерне, вот его хеш: { $hash }.
story-spare-commitment = Хеш запасного зерна хода { $turn }: { $hash }
story-seed-spare = После отмены приказы изменились, поэтому ход сыгран на объявленном тогда запасном зерне.
story-seed-kept = Мастер исправил этот ход и оставил прежние кубики, которые уже были известны. Они не доказаны.
story-seed-replaced = Кубики этого хода уже показывались — в отменённом ходе или в другой копии игры. Ход сыгран на новом зерне, хеш которого не объявлялся, поэтому его кубики не доказаны.
story-bot-played = Срок вышел, и недостающие приказы отдал бот: { $names }.

# Short posts
story-and-so = { UNSTOPPED($cause) }; { $effect }
story-agreeing = { $state }
story-changes = Что изменилось
story-changed = { $whose }. { CAPITALISED($changes) }.
story-changed-column = { $column }: { $cells }
story-changed-words = { $name } ({ $value })
story-awaited = Ждём приказов на ход { $turn }: { $who }.
story-awaited-by = Ждём приказов на ход { $turn } до { $time }: { $who }.
story-all-in = Все приказы на ход { $turn } получены.
story-companion = { $title }: расчёт и войска
story-value-quoted = «{ $value }»
story-value-empty = пусто
story-no = нет
story-agreeing-prose =
    { $who-gender ->
        [femn] { $state-femn }
        [neut] { $state-neut }
        [plur] { $state-plur }
       *[masc] { $state }
    }
