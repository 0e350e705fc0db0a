## Posts

publish-part = Part { $number } of { $count }
publish-arithmetic = Arithmetic
publish-arithmetic-of = Arithmetic: { $heading }
publish-cut = ── part { $number } of { $count }: send it as a message of its own ──
publish-split = The post is too long for one message, and is cut into { $count } parts.

## The packet

publish-packet-written = Written to { $folder }. Post what is in “public”, and send each folder of “private” to its player alone: { $seats }.
publish-packet-foreign = This folder holds other files. Name a new or empty one.

## The chronicle

publish-page-kind = A chronicle is a web page: the file's name must end in .html.
publish-chronicle = Chronicle
publish-turns =
    { $count } { $count ->
        [one] turn
       *[other] turns
    }
publish-goes-on = The game goes on
publish-start = The start
publish-replay = Replay, turn by turn
publish-back = Previous turn
publish-on = Next turn
publish-play = Play
publish-pause = Pause
publish-which-turn = Turn
publish-show-arithmetic = Arithmetic
publish-show-all = All turns
publish-enlarge = Enlarge the map
publish-made-by = Refereed by Voevoda.

## Spreadsheets

publish-workbook-kind = The file's name must end in .csv or .xlsx.
publish-no-losses = This system keeps no list of losses.
publish-rosters = Forces
publish-losses = Losses
publish-whole-force = The whole force
publish-column-side = Side
publish-column-unit = Who
publish-column-status = Status
publish-column-full = { $column } (max)
publish-column-men = Men at first
publish-column-men_left = Men left
publish-column-men_lost = Men lost
publish-column-dead = Dead
publish-column-wounded = Wounded
publish-column-captured = Wounded and captured
publish-column-deserted = Wounded and deserted
publish-column-hp = Full hits
publish-column-hp_left = Hits left
publish-column-hp_lost = Hits lost
publish-column-strength = Full strength
publish-column-strength_left = Strength left
publish-column-strength_lost = Strength lost
publish-column-elements = Elements
publish-column-elements_lost = Elements lost
publish-column-percent_lost = Casualties, %
publish-column-wounds = Wounds
publish-column-worst_wound = Worst wound's level
publish-status-active = active
publish-status-absent = absent
publish-status-broken = broken
publish-status-dead = dead
publish-status-destroyed = destroyed
publish-status-detached = detached
publish-status-disbanded = disbanded
publish-status-fled = fled
publish-status-helpless = helpless
publish-status-rogue = gone rogue
publish-status-routed = routed
publish-status-unconscious = unconscious
publish-status-withdrawn = withdrawn
publish-status-yielded = yielded
