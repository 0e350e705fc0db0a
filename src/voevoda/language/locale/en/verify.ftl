verify-passed = Everything agrees. Dice that follow from their seeds: { $count }.
verify-no-dice = No die was proven: none has yet been rolled from a seed that was announced and then published. Nothing wrong was found.
verify-unproven = Unproven dice (entered by the GM, starting rolls or a script's): { $count }.
verify-sealed = Dice that can't be checked until their seed is published: { $count }.
verify-redone = Turns that were undone and played again: { $turns }.
verify-out-of-sequence = Turn { $turn }: “{ $name }” skips some dice, and is unproven. Only a secret roll of that name can explain it.
verify-resupplied = Turns in which the GM changed his own dice after seeing their result: { $turns }.
verify-undone-checks = Turns before which the GM undid a check: { $turns }.
verify-amended = Turns that were replayed with amended dice: { $turns }.
verify-posted-seal-unchecked =
    { $label ->
        [seal] NOT CHECKED: the export has this journal seal, but only the game file can bear a seal out: { $hash }
       *[none] NOT CHECKED: the export calls this a journal seal, which only the game file can bear out. If the post called it a seed's hash, the export is false: { $hash }
    }
verify-posted-seal = The journal holds this seal: { $hash }
verify-posted-commitment = This is the hash of the seed of turn { $turn }: { $hash }
verify-posted-seed = This is the seed of turn { $turn }: { $hash }
verify-other-commitment = Turn { $turn }: the post gives this hash of its seed, and the game has another: { $hash }
verify-other-seed = Turn { $turn }: the post gives this seed, and the game has another: { $hash }
verify-no-such-turn = The post speaks of turn { $turn }, but the game has no seed for it. The record may be older than the post, or a turn was undone: { $hash }
verify-cut-hash = This hash was miscopied: it should have 64 characters, not { $given }: { $hash }
verify-no-hash = There is no hash in what was pasted. Copy the lines under “Checking the dice” in a post.
verify-compare = Compare these hashes with the ones posted before each turn:
verify-commitment = turn { $turn }: { $hash }
verify-failed = The check FAILED.
verify-wrong-face = Turn { $turn }: the roll “{ $name }” does not follow from the seed.
verify-wrong-event = Turn { $turn }: an event shows other faces than the roll “{ $name }”.
verify-wrong-seed = Turn { $turn }: the seed is not the one whose hash was given.
verify-broken-chain = Turn { $turn }: the journal has been altered.
verify-turns-missing = Some turns are missing from the export.
verify-moved-in = The game moved in at turn { $turn }. Earlier turns were played elsewhere, and are not checked.
verify-not-posted = This hash is not in the game, so the game is not the one that was posted: { $hash }
verify-large = This is too large for an export: the limit is { $limit } MB, or as many values as that would hold.
verify-broken-export = The export breaks off or was changed at this line. Ask for the file itself, not a pasted copy.
verify-posted-other = Turn { $turn } was undone, or played in another copy of the game. This belongs to a seed that the turn does not have now: { $hash }
