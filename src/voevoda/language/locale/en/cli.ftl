cli-about = Voevoda referees battles played by post: secret orders, dice anyone can check, posts and maps.
cli-first-steps = Try “voevoda demo”. For a command's details: voevoda COMMAND --help
cli-usage = Usage: { $usage }

## Commands

cli-command-demo = Watch bots play a bundled battle.
cli-command-example = Print a scenario to start from, or a pack of house rules.
cli-command-new = Start a game file from a scenario.
cli-command-order = Hand in the orders of a side or a player, the GM's entries, or amendments of the last turn (Hot Spots, Drama).
cli-command-choices = List what a unit may be ordered to do now.
cli-command-turn = Resolve the turn and print its report.
cli-command-publish = Publish the draft of a turn.
cli-command-narrate = Store the GM's own text for the draft or the last turn.
cli-command-show = Print the report of a turn.
cli-command-map = Draw the map.
cli-command-undo = Take back the last turn, draft, entry, edit or amendment. The players are told.
cli-command-edit = Change a value by the GM's word. The players are told why.
cli-command-close = End the game and publish all its seeds.
cli-command-verify = Check the dice of a game or of its public export.
cli-command-play = Play a scenario's script in one go; without one, bots play.
cli-command-odds = Work out the odds of a battle or of a roll.
cli-command-roll = Roll dice outside any game.
cli-command-rules = List the rules of a system, a scenario or a game: abilities, rulings, options and tables.

## Arguments

cli-argument-game = The game file.
cli-argument-scenario = The scenario, a YAML file.
cli-argument-system = A rule system, such as skirmish.
cli-argument-example = Which of the bundled scenarios; the first by default. “example” takes a pack’s name too.
cli-argument-rules_of = A rule system such as skirmish, a scenario, or a game file.
cli-argument-seat = A side, a player, or gm.
cli-argument-orders = A file with YAML, orders in words or a player's post; - for standard input.
cli-argument-word = The player's word, which is mixed into the turn's dice.
cli-argument-actor = The id of the one to be ordered.
cli-argument-answers = What has been chosen so far.
cli-argument-lang = The language. By default the scenario's, or else the computer's.
cli-argument-viewer = Whose eyes to see with. By default gm for text and json on the screen, and public for posts and for any file.
cli-argument-output = Write to this file, in UTF-8.
cli-argument-picture = The picture to write.
cli-argument-seed = The same number gives the same dice.
cli-argument-turn = Which turn; 0 is the start. By default, the game as it stands.
cli-argument-all = Tell every turn, from the first.
cli-argument-narration = A text file with the GM's own words for the post, or - for standard input.
cli-argument-dice = Faces rolled elsewhere, by roll name.
cli-argument-ask = Ask for every roll. An empty line stops; what was entered is kept.
cli-argument-bots = Let the bot give whatever orders are missing.
cli-argument-draft = Resolve for the GM's eyes only, until “publish”.
cli-argument-why = The reason, which the players will read.
cli-argument-values = A path in the state, as JSON reports show it, and its new value: units.wolves.hp=2
cli-argument-record = A game file, or the output of “show --as public --format json”.
cli-argument-posted = A hash, or lines with hashes, from an earlier post, which the game must hold. May be repeated.
cli-argument-finish = After the script, let bots play to the end.
cli-argument-save = Keep the result as a new game file.
cli-argument-subject = A scenario, a game file, or dice such as 3d6+2.
cli-argument-exact = Exact odds, or a refusal if the battle is too large.
cli-argument-runs = Play this many sample battles.
cli-argument-expression = Dice such as 3d6+2 or "8d10>=7".

## A mistyped command

cli-unknown-command = Unknown command “{ $name }”.
cli-unknown-flag = Unknown flag “{ $name }”.
cli-needs-value = { $name } needs a value.
cli-bad-arguments = { $name } takes no value.
cli-missing = Missing: { $name }
cli-extra = Too many arguments: { $words }
cli-want-number = Expected a whole number, { $least } or more.
cli-want-assignment = “{ $text }” should have the form KEY=VALUE.
cli-picture-kind = The picture's name must end in .png or .svg.

## Replies

cli-written = Written: { $file }
cli-started = The game has begun. Post “voevoda show { $game } --format bbcode”, then take orders with “voevoda order { $game } { $side } FILE”.
cli-script-ignored = A new game starts before these turns. To play them into a game file, use “play --save”.
cli-other-examples = Bundled scenarios: { $names }. To print one: voevoda example { $system } NAME
cli-bundled-packs = Bundled packs of house rules: { $names }. A scenario includes one with “packs: [NAME]”. To get a copy to edit: voevoda example { $system } NAME -o pack.yaml
cli-after-demo = To run a battle of your own, begin with: voevoda example { $system } -o battle.yaml
cli-orders-taken = Orders taken for turn { $turn }: { $seat }
cli-word = The word for the dice: “{ $word }”
cli-amendments-apart = Amendments of the last turn go in a file of their own, apart from orders.
cli-entered = Entered
cli-amended = Turn { $turn } has been replayed. “show” prints it as it now stands.
cli-no-orders = Resolved with no orders for: { $actors }
cli-waiting-dice = The turn is waiting for dice. Go on with: voevoda turn { $game } --ask
cli-waiting = The turn is waiting. Enter what it needs with “voevoda order { $game } gm FILE”, then run “turn” again.
cli-drafted = This is a draft. To show it to the players: voevoda publish { $game }
cli-narrated = The text for turn { $turn } is stored.
cli-closed = The game is closed. Give the players its export: voevoda show { $game } --as public --format json
cli-choice = { $key } — { $prompt }
cli-choice-optional = { $key } — { $prompt } (may be left out)
cli-which-actor = Name whom to order: { $names }.
cli-not-asked = This order has no such field, given the rest.
cli-order-so-far = The order: { $order }

## Deadlines


## Campaigns

cli-command-survivors = Print what is left of a finished battle, as a scenario for the next.
cli-command-campaign-example = Write a short campaign to learn from into a new folder.
cli-command-campaign-new = Start a campaign's ledger from a YAML file.
cli-command-campaign-show = Print the campaign's post.
cli-command-campaign-enter = Raise, split, merge, move or disband forces; pay; deal with prisoners; train characters.
cli-command-campaign-pass = Let time pass: one strategic turn, unless told otherwise.
cli-command-campaign-battle = Start a battle, or an episode inside one, from the ledger's forces.
cli-command-campaign-sync = Write finished battles back into the ledger.
cli-command-campaign-edit = Change a value in the ledger by the GM's word.
cli-command-campaign-undo = Take back the last change to the ledger.
cli-argument-ledger = The campaign's ledger file.
cli-argument-campaign = The campaign's factions, places and forces, in YAML.
cli-argument-folder = A folder that does not exist yet.
cli-argument-entries = A YAML list of entries, or - for standard input.
cli-argument-since = Tell only what has happened from this day on.
cli-argument-days = How many days pass.
cli-argument-turns = How many strategic turns end.
cli-days-or-turns = Give either --days or --turns.
cli-campaign-example = Written to { $folder }. The first lines of campaign.yaml say what to do next.
cli-campaign-begun = The campaign has begun. To see it: voevoda campaign show { $ledger }
cli-campaign-battle = { $game } has begun; play it as any game. When it is over: voevoda campaign sync { $ledger }
cli-campaign-synced = The ledger holds the result of every finished battle that it can read.
cli-not-over = The battle is not over yet.
cli-no-survivors = A game of “{ $system }” hands nothing on to another.
cli-add-a-side = A side has nobody left. Add a new enemy under “sides” before you play this.

cli-command-serve = Open the web table: run games in a browser, with links for the players.
cli-command-shortcut = Make a launcher that opens the web table by a double click.
cli-command-draft = Have a bot write a side's orders in words, to edit and hand in.
cli-command-packet = Write a turn's post, map and private letters to a folder.
cli-command-chronicle = Write the whole game as one web page, with a replay.
cli-command-export = Write the rosters or the losses to a spreadsheet.
cli-command-luck = Show how each side's dice have fallen against expectation.
cli-command-words = Show how a system's orders are written in words.
cli-command-roster = Turn a spreadsheet, or lines from a post, into YAML for a scenario.
cli-command-schema = Print the JSON Schema of a system's scenarios, for an editor.
cli-argument-format = Where it goes: text, json, markdown, html, bbcode (phpBB), mybb, dm, discord, telegram or vk.
cli-argument-games = The folder with the games; the current one if left out.
cli-argument-host = The address to listen on; 127.0.0.1 if left out.
cli-argument-port = The port; 8000 if left out.
cli-argument-url = The address that players open, if a proxy stands in front: https://games.example.org.
cli-argument-no_browser = Don't open the browser.
cli-argument-bot = Which bot plays: random, default or strong. As north=strong it is for one side, and may be repeated.
cli-argument-packet = The folder to write to.
cli-argument-page = The page to write.
cli-argument-losses = The losses instead of the rosters.
cli-argument-workbook = The spreadsheet to write.
cli-argument-order = The odds of these orders of the side named by --as: a file, or the words themselves.
cli-argument-vary = Try a range of one value or house rule: wolves.hp=10..20.
cli-argument-want = The win rate that --vary looks for: 50 or north=60. An even fight if left out.
cli-argument-jobs = How many cores to use; all of them if left out.
cli-argument-roster = A CSV, xlsx or ods file, or text pasted from a post; - reads standard input.
cli-argument-sheet = The sheet of the workbook.
cli-argument-of = What the rows are, if not units: provinces, for example.
cli-argument-of_orders = The schema of an orders file instead.
cli-mean-it = If you mean it, add --no-orders.
cli-narration-earlier = To use it: voevoda narrate { $game } --earlier
cli-file-or-earlier = Give either a file or --earlier.
cli-no-earlier = No text is left from an undone version of this turn.
cli-post-the-undo = Post this before you take new orders: its hash vouches for the new dice.
cli-dice-again = These faces were entered before. An empty line keeps them; or enter the rolls anew, from the first.
cli-dice-forum = This game's dice are rolled elsewhere, and every turn asks for them.
cli-dice-own = Voevoda rolls this game's dice.
cli-dice-entered = { $what } ({ $name }): { $faces }
cli-second-or-none = Give either --second or --no-second.
cli-command-dice = Choose who rolls a game's dice, and list the faces entered for the coming turn.
cli-command-restore = Bring a damaged or deleted game or ledger back from its backup.
cli-command-backups = List a folder's backups, and name a second folder for them.
cli-argument-no_orders = Resolve although nobody has given an order.
cli-argument-keep_dice = Replay an undone turn on its old dice although the orders differ. They are then unproven.
cli-argument-story = A text file, or - for standard input.
cli-argument-earlier = Take the text of this turn's undone version.
cli-argument-source = forum: every turn asks for dice rolled elsewhere. own: Voevoda rolls them.
cli-argument-lost = The file to restore, whether or not it is still there.
cli-argument-backup = Another backup than the last, as “backups” lists it.
cli-argument-backups_from = One more folder to look for backups in.
cli-argument-second = Back up to this folder too: on another disk, or on a cloud drive.
cli-argument-no_second = Stop backing up to the second folder.
cli-entries-again = To do so: voevoda redo { $game }
cli-command-redo = Make the undone entries and edits of the coming turn again.
cli-command-import = Turn a hex map from Tiled into YAML for a scenario.
cli-argument-map = A map saved by Tiled, as TMX or JSON.
cli-argument-tile = A line of the legend: a tile's number or name, and its terrain.
cli-argument-rules = The system that the map is for: skirmish (the default) or field.
cli-command-nickname = List, add or forget the words by which a side's posts call units and places.
cli-argument-reading = Take this reading of a post that is not in the strict grammar.
cli-argument-nickname = The player's word. With no NAME after it, it is forgotten.
cli-argument-called = The name or id of what it stands for.
cli-reading = Reading { $number }
cli-which-reading = Type the number of the right reading, or just press Enter to take none.
cli-no-reading-taken = Nothing was stored. To take a reading, run the command again with --reading NUMBER.
cli-no-such-reading = This text has no reading number { $number }.
cli-no-nicknames = This side has no nicknames yet.
cli-command-reword = List the sentences of a game's posts, or word one your own way.
cli-argument-sentence = The sentence's number in the list.
cli-argument-wording = Your wording; keep what varies in curly brackets. Without it the usual wording returns.
cli-argument-details = Add a companion post with the arithmetic and the forces, where no spoiler holds them.
