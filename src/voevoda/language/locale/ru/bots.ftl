bots-name-random = случайный
bots-name-default = обычный
bots-name-strong = сильный

bots-heading = { $name }, ход { $turn }: набросок бота. Исправьте, что нужно, и сдайте.
bots-some-file = ФАЙЛ
bots-hand-it-in = Приказы пока не сданы. Чтобы сдать: voevoda order { $game } { $seat } { $file }

bots-fault-unknown = Бота «{ $name }» нет.
bots-fault-twice = «{ $second }» назначает второго бота тем, за кого уже играет «{ $first }».
bots-fault-nothing-owed = От «{ $name }» сейчас не ждут приказов, так что набрасывать нечего.
