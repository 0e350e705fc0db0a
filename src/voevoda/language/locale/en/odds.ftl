## A roll

odds-value = Value
odds-value-bands = Value, in bands of { $width }
odds-chance = Chance
odds-at-least = This or more
odds-mean = Mean: { $mean }

## A battle

odds-of-battle = Odds of the battle
odds-public = From what is public
odds-winner = Winner
odds-side = Side
odds-unit = Unit
odds-survives = Chance to survive
odds-share-surviving = Share of units that survive
odds-length = Turns to the end, on average: { $turns }
odds-exact = The figures are exact.
odds-sampled =
    From { $runs } sample { $runs ->
        [one] battle
       *[other] battles
    }: within ±{ $error }, with 95% confidence.
odds-survival-error = Chances to survive are within ±{ $error }.
odds-bot = The { $bot } bot plays every side.
odds-bots = Bots: { $bots }; for anyone else, { $others }.
odds-allies = Allies win together, so each is given the chance of the whole team.
odds-endless = { $share } of the battles were still going after { $turns } turns, and are counted as draws.
odds-guessed = Whatever this viewer can't see has been guessed, so the true odds may differ.

## An order

odds-of-order = Odds of an order
odds-result = Result
odds-no-marks = No hit or other result is in sight this turn.
odds-sampled-turns =
    From { $runs } sample { $runs ->
        [one] turn
       *[other] turns
    }: within ±{ $error }, with 95% confidence.
odds-foes-answer = Bots give the other orders.
odds-foes-hold = Units whose orders are unknown are taken to hold.
odds-variants = Other ways to give it
odds-order = Order
odds-standing = Standing
odds-best = best
odds-near-best = as good
odds-given = yours
odds-standing-means =
    Standing runs from −100 (lost) to 100 (won), and is judged after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.

## Balance

odds-of-sweep = Chance to win
odds-turns = Turns
odds-best-value = nearest
odds-nearest-even = The most even fight: { $path } = { $value }
odds-nearest = Nearest to { $want } for { $side }: { $path } = { $value }, which gives { $chance }
odds-not-reached = Every value tried falls on the same side of the goal. Try a wider range.
odds-sampled-points = From sample battles: each figure is within ±{ $error }, with 95% confidence.

## Luck

odds-of-luck = Luck of the dice
odds-dice = Dice
odds-percentile = Percentile
odds-luck = Luck
odds-luck-awful = very bad
odds-luck-poor = bad
odds-luck-usual = ordinary
odds-luck-good = good
odds-luck-superb = very good
odds-luck-axis = Percentile of all the dice up to each turn
odds-wants = Better when
odds-wants-high = high
odds-wants-low = low
odds-mean-face = Mean face
odds-expected = Expected
odds-percentile-means = The percentile says how many in 100 throws of the same dice would be worse. Fair dice land below 2.5 or above 97.5 once in twenty.
odds-no-dice = No dice that favour a side have been seen yet.
odds-supplied = Dice whose faces the GM gave: { $count }.
odds-seen-only = Only the rolls that this viewer may see are counted.

## Refusals and hints

odds-fault-wide = This expression has more than { $limit } possible values.
odds-fault-exact-or-runs = Give either --exact or --runs.
odds-fault-runs = The number of runs must be from 1 to { $limit }.
odds-fault-not-exact = There are too many outcomes here for exact odds. Leave out --exact to sample them.
odds-fault-too-large = This battle takes too long to sample within the usual limit of work. To wait longer, use `voevoda odds` with --runs, such as --runs 20.
odds-fault-too-many-runs = That many runs of this battle are past the limit of work. Ask for fewer.
odds-fault-worker-died = A process that was playing sample battles was stopped, perhaps for want of memory. Try --jobs 1.
odds-fault-whose-order = Say whose order it is, with --as SIDE.
odds-fault-no-order = There is no order here to judge.
odds-fault-vary = “{ $text }” is not a range. Write it like wolves.hp=10..20, wolves.hp=10..20:2 or retaliation=true,false.
odds-fault-vary-many = A range may have at most { $limit } values. Give it a longer step, as in 10..200:10.
odds-fault-vary-path = The scenario has no id, key or house rule “{ $name }”.
odds-fault-vary-short = This is written in short, as “{ $value }”, and has no keys to vary. Write it out with its keys.
odds-fault-vary-game = --vary takes a scenario, not a game in progress.
odds-fault-want = “{ $text }” is not a win rate. Write it like 50 or north=60, from 0 to 100.
odds-fault-want-alone = --want needs --vary.
odds-fault-order-or-vary = Give either --order or --vary.
odds-fault-not-for-rolls = { $name } is for battles, not for a roll.
odds-chance-of-hit = the chance of a hit
odds-fault-tangled = These dice can fall in too many ways to count exactly.
