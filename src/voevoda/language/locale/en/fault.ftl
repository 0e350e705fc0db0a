fault-warning = warning
fault-did-you-mean = Did you mean “{ $name }”?
fault-known = Choose from: { $names }.

## Files

fault-file-missing = There is no such file or folder.
fault-file-folder = This is a folder, not a file.
fault-file-denied = Access to the file is denied.
fault-file-exists = This file already exists, and will not be overwritten. Choose another name.
fault-file-other = The file can't be used: { $cause }.
fault-file-large = The file is larger than { $limit } MB.
fault-disk-full = The disk is full. Nothing has changed.
fault-file-elsewhere = “{ $name }” must lie in the scenario's folder or below it.
fault-not-attached = The file “{ $name }” is not attached.
fault-not-text = This is not a text file. Save it as plain text, in UTF-8 if you can choose.
fault-over-a-game = This file holds a game, and will not be overwritten.
fault-not-a-game = This is not a Voevoda game. A game is made from a scenario: voevoda new GAME SCENARIO
fault-not-an-export = This is neither a game nor its export. An export is made by: voevoda show GAME --as public --format json
fault-not-a-scenario = A scenario must name its system in a line such as “rules: NAME”. The systems: { $systems }.
fault-game-newer = This game was saved by a newer Voevoda (format { $version }; this one reads up to { $known }). Please upgrade.
fault-game-damaged = The game file is damaged. It has been left untouched.
fault-game-busy = Another program is writing to this game. Try again in a moment.
fault-game-disk = The disk failed to read or write the game. Nothing has changed.
fault-game-read-only = The game file is read-only. Nothing has changed.

## YAML

fault-yaml-colon = A colon is out of place here. Check the indentation, and put text that holds a colon in quotes.
fault-yaml-no-colon = A colon and a space must follow the key.
fault-yaml-brace = A curly bracket is not closed, or a comma is missing inside it.
fault-yaml-bracket = A bracket is not closed, or a comma inside it is missing or spare.
fault-yaml-quote = A quotation mark is not closed, or a backslash stands inside double quotes.
fault-yaml-documents = The file holds several documents. Remove the line “---”.
fault-yaml-indent = This line is not indented like its neighbours, or has something spare at its end.
fault-yaml-tabs = This line is indented with a tab, and others with spaces. Use spaces throughout.
fault-yaml-character = This line holds a control character.
fault-yaml-key = A key must be a single word or name.
fault-yaml-large = The file is nested more than { $depth } levels deep, or is too large once its aliases are written out: the limit is { $limit } values.
fault-yaml-other = This line is not valid YAML. Put text that starts with a special sign in quotes.

## Keys and values

fault-missing = This key is required.
fault-key-not-taken = This order can't have “{ $name }” here.
fault-empty = There is nothing here.
fault-key-twice = The key “{ $name }” is given twice.
fault-unknown-key = Unknown key “{ $name }”.
fault-decimal-comma = A stray “{ $name }”: inside curly brackets a comma separates keys. Write a fraction with a point (1.5) and a hex in square brackets.
fault-unknown-value = Unknown value “{ $name }”.
fault-bad-value = “{ $value }” does not fit here.
fault-want-truth = Expected true or false, not “{ $value }”.
fault-want-mapping = Expected keys with values, not “{ $value }”.
fault-want-number = Expected a number, not “{ $value }”.
fault-want-whole = Expected a whole number, not “{ $value }”.
fault-want-list = Expected a list in square brackets, not “{ $value }”.
fault-want-text = Expected a word or a name, not “{ $value }”.
fault-want-above = Must be above { $limit }, but is { $value }.
fault-want-at-least = Must be at least { $limit }, but is { $value }.
fault-want-below = Must be below { $limit }, but is { $value }.
fault-want-at-most = Must be at most { $limit }, but is { $value }.
fault-text-too-long = Too long: the limit is { $limit } characters.
fault-list-too-long = Too many items: the limit is { $limit }.
fault-too-many-units = The scenario has { $count } units, and the limit is { $limit }.
fault-list-too-short = Too few items: at least { $limit } needed.

## Ids and seats

fault-bad-id = “{ $name }” can't be an id: it must not be empty, hold a dot or end in a space.
fault-id-reserved = “{ $name }” is a reserved word. Choose another id.
fault-id-taken = The id “{ $name }” is already in use.
fault-unknown-id = Unknown id “{ $name }”.
fault-unknown-side = Unknown side or player “{ $name }”.
fault-unknown-seat = Unknown player “{ $name }”.
fault-unknown-system = Unknown rule system “{ $name }”.
fault-unknown-example = There is no bundled scenario “{ $name }”.
fault-unknown-figure = There is no figure “{ $name }” to modify.
fault-not-a-player = “{ $name }” gives no orders. Name a side or a player.
fault-not-your-side = “{ $name }” belongs to another side.
fault-not-your-seat = This player does not command “{ $name }”, only: { $names }.
fault-other-seat = “{ $name }” is commanded by the player { $seat }.
fault-seat-twice = Only one player of the side “{ $side }” may leave out “commands”.
fault-seats-clash = These orders clash with those of another player of this side.

## Orders, entries and turns

fault-orders-shape = Orders are lines of the form “id: order”.
fault-order-twice = “{ $name }” is given two orders.
fault-order-dropped = { $name }: the order is no longer legal, and has been set aside. { $cause }
fault-standing-dropped = The standing order is no longer legal, and has been dropped.
fault-orders-locked = The turn has begun and is waiting for the GM, so orders are locked. “undo” unlocks them.
fault-words-frozen = This turn's dice have already been rolled, so the new word is ignored.
fault-entry-shape = A GM's entry is a mapping with one of these keys: { $names }.
fault-unknown-entry = Unknown GM's entry “{ $name }”.
fault-edit-why = An edit needs a reason.
fault-edit-derived = This value follows from others, so the edit would change nothing. Edit those instead.
fault-edit-removes = An edit can't remove what earlier posts speak of: { $names }. To take a unit off the field, use the entry “take_out”.
fault-game-over = The game is over.
fault-game-closed = The game is closed. “undo” opens it again.
fault-no-draft = There is no draft to publish. Make one with “turn --draft”.
fault-no-such-turn = There is no turn { $turn }; the last one is { $last }.
fault-turn-before-start = Turn { $turn } was played before the game moved in. Here it begins with turn { $first }.
fault-turn-past-last = The game can't go on from turn { $turn }: its last turn is { $last }.
fault-turn-after-end = The game can't go on from turn { $turn }: in this position it would be over already.
fault-turn-is-a-list = “turn” is the number of the coming turn. A script of turns goes under “turns”.
fault-turns-is-a-number = “turns” is a script of turns. To go on from turn { $turn }, write “turn: { $turn }”.
fault-nothing-to-undo = There is nothing to undo.
fault-script-waits = The previous turn is waiting for the GM, so the rest of the script is not played.
fault-endless = The bots have stopped with no result. Turns played: { $turns }.
fault-amend-never = This system's turns can't be amended.
fault-amend-no-turn = No turn has been resolved yet.
fault-amend-revealed = That turn's seed is already public, so it can't be amended.
fault-amend-blocked = An entry or edit that the GM made after that turn would no longer hold. He must undo it first.
fault-amend-waits = Replayed this way, the turn would have to wait for the GM. Undo it instead.

## Dice

fault-face-range = The roll “{ $name }” is made with d{ $sides }, which has no face { $face }.
fault-faces-few = The roll “{ $name }” takes { $count } dice, but has faces for only { $given }.
fault-faces-count =
    This roll takes exactly { $count ->
        [one] one number
       *[other] { $count } numbers
    }.
fault-faces-unused = Faces left unused for “{ $name }”: { $faces }.
fault-no-roll-wanted = The turn is not waiting for a roll.
fault-dice-notation = “{ $text }” is not dice notation. Write it like 3d6+2 or 8d10>=7.
fault-dice-limits = A roll takes 1 to { $dice } dice, of 1 to { $sides } sides.

## Pictures and deadlines

fault-picture-large = The picture has more than { $limit } million pixels. Scale it down.
fault-not-a-picture = This is neither a PNG nor a JPEG.

## Ledgers

fault-not-a-ledger = This is not a campaign's ledger. One is made by: voevoda campaign new LEDGER FILE
fault-asked-again = { $name } must answer again: the earlier answer no longer fits. Orders are open.
fault-not-ours = Voevoda did not write this file, or it has been changed since, so it will not be overwritten. Choose another name, or delete it first.
fault-no-orders = Nobody has given an order for turn { $turn }, so it is not resolved.
fault-taken-late = Orders have closed. These are taken on the GM's word.
fault-narration-kept = The turn has come out differently, so your earlier text is not in its post. It is kept.
fault-answer-first = The bot has given its orders, and the turn now waits for an answer from: { $names }.
fault-nothing-to-redo = No undone entry is left for this turn.
fault-not-redone = One entry can't be made again. { $cause }
fault-entries-kept = You had made entries or edits at this point, and undid them. They are kept, and you can make them again.
fault-waits-for-dice = The turn waits for a roll made elsewhere. { $question }
fault-colour = “{ $value }” is not a colour. Write it in quotes, like "#1f66b3".
