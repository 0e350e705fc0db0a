bots-name-random = случайный
bots-name-default = обычный
bots-name-strong = сильный

bots-fault-unknown = Бота «{ $name }» нет.
bots-fault-twice = «{ $second }» назначает второго бота тем, за кого уже играет «{ $first }».
bots-fault-nothing-owed = От «{ $name }» сейчас не ждут приказов, так что набрасывать нечего.
