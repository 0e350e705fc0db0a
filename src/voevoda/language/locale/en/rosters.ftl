## Where

rosters-at = { $place }: { $cause }
rosters-sheet = sheet “{ $name }”
rosters-row = row { $number }
rosters-column = column { $letter }
rosters-titled-column = column { $letter } (“{ $header }”)

## The file

rosters-damaged = This is not an xlsx or ods spreadsheet, or it is damaged.
rosters-old-format = This is an old .xls file, or one with a password. Save it as .xlsx, with no password.
rosters-unpacked = Unpacked, the spreadsheet is larger than { $limit } MB. Copy the roster into a new file.
rosters-extent = The table is too large. The limits are { $rows } rows, { $columns } columns, { $sheets } sheets and { $cells } cells in all. Look for a stray cell far below or to the right.
rosters-which-sheet = The workbook has several sheets. Name one: “army.xlsx#Sheet” in a scenario, or --sheet for the command “roster”.
rosters-unknown-sheet = There is no sheet “{ $name }”, or it is empty.
rosters-needed-sheet-hidden = The sheet “{ $name }” is hidden. Unhide it, or name the sheet that is to be read.
rosters-empty = The roster has no rows.
rosters-quote = A quotation mark is not closed, or text follows the closing one.

## Headers and rows

rosters-no-header = No row names the columns. Add one, with keys such as: { $names }.
rosters-unknown-column = Unknown column “{ $name }”. To have it skipped, start its header with #.
rosters-column-twice = “{ $name }” repeats an earlier column.
rosters-no-column = “{ $value }” stands in a column that has no header.
rosters-long-row = The row has more cells than the header. Put a value that holds a comma in quotes.
rosters-unknown-piece = Can't read “{ $value }”. Write a key and its value, such as “morale 2”.
rosters-unreadable-line = Can't read “{ $value }”. Write a name, a colon, and each figure with its key, such as “Guard: morale 2”.
rosters-whose = The row does not say whose it is. Fill in the column “side”.
rosters-no-links = No row names anything that the scenario lists.
rosters-mark = Expected a mark (x, +, 1) under a name, not “{ $value }”.

## Left out

rosters-hidden-sheet = The sheet “{ $name }” is hidden, and was left out.
rosters-hidden-row = “{ $value }” was left out: the row is hidden or filtered out.
rosters-hidden-column = The column is hidden, and was left out.
rosters-struck-row = “{ $value }” is struck out, so the whole row was left out.
rosters-struck-column = The header is struck out, so the whole column was left out.
rosters-struck = “{ $value }” is struck out, and was left out.
rosters-total = “{ $value }” was taken for a row of totals, and skipped.
rosters-title = “{ $value }” was taken for a heading, and skipped.
rosters-above-header = “{ $value }” stands above the header, and was skipped.
rosters-more-left-out = More were left out in the same way: { $count }.

## Cells

rosters-date = The spreadsheet has turned this cell into a date or a time ({ $value }). Give it the format “Text”, and type it again.
rosters-formula = The formula has no result ({ $value }). Mend it in a spreadsheet program, and save the file.
rosters-thousands = “{ $value }” may be thousands or a fraction. Write thousands with no mark, and a fraction with fewer decimals.
rosters-pair-as-number = The spreadsheet holds one number here ({ $value }), where several are needed. Part them with a semicolon: 2;10.
rosters-parts = Expected { $count } values with semicolons between them, not “{ $value }”.

## Dice rolled elsewhere

rosters-dice-question = { $what } ({ $name }), { $count }d{ $sides }:

## What a roll is for, by the words in its name

rosters-roll-attack = attack
rosters-roll-defence = defence
rosters-roll-charge = charge
rosters-roll-brace = bracing against a charge
rosters-roll-cast = spell
rosters-roll-save = save
rosters-roll-initiative = initiative
rosters-roll-morale = morale
rosters-roll-pursuit = pursuit
rosters-roll-recon = scouting
rosters-roll-check = check
rosters-roll-strategy = Strategy
rosters-roll-location = hit location
rosters-roll-zone = hit zone
rosters-roll-side = side of the body
rosters-roll-bleed = bleeding
rosters-roll-knockout = knockout
rosters-roll-minutes = minutes out cold
rosters-roll-brain = brain damage
rosters-roll-stability = Stability
rosters-roll-drama = Drama dice
rosters-roll-stray = stray shot
rosters-roll-stray_attack = the stray shot's attack
rosters-roll-shock = shock
rosters-roll-coin = coin
rosters-roll-tactics = Tactics
rosters-roll-seize = seizing the initiative
rosters-roll-seize_foe = resisting a seizure
rosters-roll-test = the order's test
rosters-roll-damage = damage
rosters-roll-morale_loss = Morale lost
rosters-roll-effect = the order's effect
rosters-roll-morale_test = Morale test
rosters-roll-morale_command = steadying the men
rosters-roll-support_command = call for support (Command)
rosters-roll-support_tactics = call for support (Tactics)
rosters-roll-support = support fire
rosters-roll-heroism = a notable deed
rosters-roll-misfortune = misfortunes of war
rosters-roll-rally = rally
rosters-roll-tie = tie
rosters-roll-leadership = Leadership
rosters-roll-supply = supply
rosters-roll-lot = lot
rosters-roll-meet = meeting head-on
rosters-roll-battle = battle
