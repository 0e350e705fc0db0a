## Posts

publish-part = Part { $number } of { $count }
publish-details = Arithmetic and details
publish-cut = - - - - - - - - a new message starts here - - - - - - - -
publish-unknown-format = There is no format “{ $name }”.
publish-split = The post is too long for one message, and is cut into { $count } parts.

## The packet

publish-packet-written = { $turn }: written to { $folder }. Post what is in “public”, and send each player only his own folder of “private”: { $seats }.
publish-packet-draft = The draft of turn { $turn } is left out: publish it first.
publish-public-only = It holds only what everyone knows. For all of it, add --as gm.

## The chronicle

publish-page-kind = A chronicle is a web page: the file's name must end in .html.
publish-chronicle = Chronicle
publish-turns =
    { $count } { $count ->
        [one] turn
       *[other] turns
    }
publish-goes-on = The game goes on
publish-closed = The game was closed without a result
publish-start = The start
publish-label-replay = Replay, turn by turn
publish-label-back = Previous turn
publish-label-on = Next turn
publish-label-play = Play
publish-label-pause = Pause
publish-label-turn = Turn
publish-label-arithmetic = Arithmetic
publish-label-all = All turns
publish-label-enlarge = Enlarge the map
publish-label-made_by = Refereed by Voevoda.

## Spreadsheets

publish-workbook-kind = The file's name must end in .csv or .xlsx.
publish-notes = Notes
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

# The GM's own wordings
publish-wording-brace = A curly bracket has no pair.
publish-wording-gap = “{ $gap }” is not in the example. Curly brackets may hold only: { $known }.
publish-wording-no-gaps = Nothing varies in this sentence, so it takes no curly brackets.
publish-wording-unknown = This game's posts have no such sentence.
publish-wording-too-many = A game can have at most { $limit } wordings of your own.
