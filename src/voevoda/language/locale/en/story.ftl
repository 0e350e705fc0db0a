story-yes = yes
story-name = Name
story-a-hit = a hit
story-a-miss = a miss
story-more-options = show rarer options too
story-die = die
story-dice = dice ({ $faces })
story-turn =
    { $turn ->
        [0] Before the first turn
       *[other] Turn { $turn }
    }
story-before-turn = Before turn { $turn }
story-after-turn = After turn { $turn }
story-position = Where things stand
story-victory = Victory: { $sides }
story-draw = Draw
story-nothing = Nothing of note happened.
story-for-gm = For the GM only
story-for-player = Private: { $name }
story-draft = Draft: the players can't see this turn yet
story-stale-draft = Something has changed since the draft. Resolve the turn again, or publish it.
story-corrected = The GM corrected this turn after seeing its draft.
story-resupplied = The GM changed the dice that he enters for this turn, after seeing what they led to.
story-house-rules = House rules: { $rules }
story-term-gm = the GM's ruling
story-amended = The turn was replayed
story-before-amendment = Before the replay it read:
story-waiting = Turn { $turn } is waiting
story-waiting-gm = The GM has yet to enter something.

## Orders

story-orders = Orders for turn { $turn }
story-order = { $actor }: { $order }
story-order-standing = { $actor } (standing order): { $order }
story-order-missing = { $seat }: no orders yet.
story-orders-missing = { $seat } — no orders yet: { $actors }

## The GM's word

story-brought-in = Joining the battle: { $unit } ({ $side }).
story-taken-out = Taken out of the game by the GM: { $id }.
story-seated = Player { $seat } takes command ({ $side }).
story-handed-over = A change of player ({ $side }): { $replaces } → { $seat }.
story-effect =
    { $name } — { $target }: { $change } { $turns ->
        [0] until the end
        [one] for one turn
       *[other] for { $turns } turns
    }.
story-effect-lifted = { $name } — { $target }: the effect ends.
story-rules-changed = The house rules change: { $rules }.
story-rules-named = The GM's own, given in full in this game's rules — { $lists }.
story-rule = { $name }: { $rule }
story-new-rule = A new rule, { $name }: { $rule }
story-rule-off = { $name } does nothing by itself now.
story-declared = The GM declares the result. { $verdict }.
story-edited = The GM edited the game. Reason: { $why }
story-value-set = { $path }: was { $old }, now { $new }.
story-dice-wanted = A roll is needed: { $what } ({ $name }), { $count }d{ $sides }.
story-why = Reason: { $why }
story-undone-turn = The GM undid turn { $turn }.
story-undone-draft = The GM discarded the draft of turn { $turn }.
story-undone-wait = The GM stopped resolving turn { $turn }, and orders are open again.
story-undone-entry = The GM undid an entry made before turn { $turn }.
story-undone-edit = The GM undid an edit made before turn { $turn }.
story-undone-amendment = The GM undid a replay of turn { $turn }.
story-undone-close = The GM reopened the game after turn { $turn }. Earlier seeds have been public.

## Checking the dice

story-proof = Checking the dice
story-seed = Seed of turn { $turn }: { $seed }
story-commitment = Hash of the seed of turn { $turn }: { $hash }
story-chain = Journal seal: { $hash }
story-words = Players' words: { $words }
story-word = { $seat } “{ $word }”
story-supplied = Entered by the GM, and so unproven: { $names }
story-seed-unproven = This turn's dice are unproven: the hash of its seed was not published beforehand.
story-start-unproven = The starting rolls are unproven.
story-sealed-next_turn = This turn's seed will be published with the next turn.
story-sealed-at_close = The seeds will be published when the game is closed.
story-closed = The game is closed. The seeds of all its turns are in the public export.

## The list of rules

story-rules-intro = Each entry names its origin: the rulebook, the parent game that it adapts, or our own default. Options and tables can be changed under house_rules. A cell of another origin than its table's is marked: * rulebook, † parent game, ° default.
story-rulings = Rulings
story-options = Options
story-origin-rulebook = rulebook
story-origin-parent = parent game
story-origin-default = default

## Episodes

story-episode = The episode “{ $title }” is over. { $verdict }.
story-spare-announced = Replayed with the same orders, it keeps its dice. If any order differs, in it or before it, it takes new words and a spare seed, whose hash is { $hash }.
story-spare-commitment = Hash of the spare seed of turn { $turn }: { $hash }
story-seed-spare = The orders changed after the undo, so the turn took the spare seed that was announced then.
story-seed-kept = The GM corrected this turn and kept its dice, which were already known. They are unproven.
story-seed-replaced = This turn's dice had been shown before, in an undone turn or in another copy of the game. It took a new seed whose hash was not announced, so its dice are unproven.
story-bot-played = The deadline passed, and a bot gave the missing orders for: { $names }.

# Short posts
story-and-so = { UNSTOPPED($cause) }; { $effect }
story-agreeing = { $state }
story-changes = What has changed
story-changed = { $whose }. { CAPITALISED($changes) }.
story-changed-column = { $column }: { $cells }
story-changed-words = { $name } ({ $value })
story-awaited = Orders for turn { $turn } are awaited from: { $who }.
story-awaited-by = Orders for turn { $turn } are due by { $time } from: { $who }.
story-all-in = All orders for turn { $turn } are in.
story-companion = { $title }: the arithmetic and the forces
story-value-quoted = “{ $value }”
story-value-empty = blank
story-no = no
