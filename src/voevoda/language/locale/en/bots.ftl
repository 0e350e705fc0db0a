bots-name-random = random
bots-name-default = default
bots-name-strong = strong

bots-heading = { $name }, turn { $turn }: a bot's draft. Change any line, then hand it in.
bots-some-file = FILE
bots-hand-it-in = Nothing has been handed in yet. To do that: voevoda order { $game } { $seat } { $file }

bots-fault-unknown = There is no bot called “{ $name }”.
bots-fault-twice = “{ $second }” names a second bot for those whom “{ $first }” already plays.
bots-fault-nothing-owed = No order is due from “{ $name }” just now, so there is nothing to draft.
