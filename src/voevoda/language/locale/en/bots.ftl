bots-name-random = random
bots-name-default = default
bots-name-strong = strong

bots-fault-unknown = There is no bot called “{ $name }”.
bots-fault-twice = “{ $second }” names a second bot for those whom “{ $first }” already plays.
bots-fault-nothing-owed = No order is due from “{ $name }” just now, so there is nothing to draft.
