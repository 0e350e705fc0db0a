campaign-title = Campaign
campaign-day = Day { $day }
campaign-today = Day { $day }, strategic turn { $turn }
campaign-running = Under way: { $battle }
campaign-undone = The GM undid a change to the ledger, going back to day { $day }. { $why }
campaign-money = Treasury: { $money }. Upkeep a day: { $upkeep }.
campaign-limit = Limit in use: { $used } of { $limit }.
campaign-reserves = Reserves: { $men }.
campaign-heads =
    Raised in all: { $raised }. Living { $living }, dead { $dead }, captive { $captive }, deserted { $deserted }, discharged { $discharged }{ $sold ->
        [0] .
       *[other] , sold into slavery { $sold }.
    }
campaign-force = { $name } ({ $id }) — { $place }
campaign-force-besieged = { $name } ({ $id }) — { $place }, under siege
campaign-prisoners = Prisoners
campaign-from-morning = from the morning: { $stance }
campaign-at-work = { $men }, at work { $working }
campaign-arrives = arrives on day { $day }
campaign-healing = wounded: { $men }, back on day { $day }
campaign-column-id = Id
campaign-column-troop = Who
campaign-column-men = Fit
campaign-column-count = How many
campaign-column-notes = Notes
campaign-column-captor = Held by
campaign-column-ransom = Ransom
campaign-account-start = at the start
campaign-account-income = income
campaign-account-spoils = spoils
campaign-account-ransom = ransom
campaign-account-labour = prisoners' labour
campaign-account-sales = prisoners sold
campaign-account-gifts = payments
campaign-account-hiring = hiring
campaign-account-upkeep = upkeep
campaign-account-gm = the GM's edits

## What happened

campaign-note-days =
    { $days ->
        [one] A day passes.
       *[other] { $days } days pass.
    }
campaign-note-force-raised = { $force }: a new force gathers ({ $place }).
campaign-note-raised =
    { $force }: { $troop } joins, { $men } strong{ $cost ->
        [0] .
       *[other] ; the price is { $cost }.
    }{ $wait ->
        [0] {""}
       *[other] {" "}Days until they arrive: { $wait }.
    }
campaign-note-arrived = { $troop }: arrived.
campaign-note-reinforced = { $troop }: replacements, { $men }.
campaign-note-split = { $force }: { $troops } now make the force “{ $into }”.
campaign-note-moved = { $force }: { $start } → { $place }.
campaign-note-disbanded = { $troop }: disbanded ({ $men }).
campaign-note-went-rogue = { $troop }: disbanded far from a base, and now out of control ({ $men }).
campaign-note-changed = { $troop }: the sheet changes ({ $keys }).
campaign-note-besieged = { $force }: under siege.
campaign-note-siege-lifted = { $force }: the siege is lifted.
campaign-note-paid = { $faction }: paid { $coins }. { $why }
campaign-note-got = { $faction }: received { $coins }. { $why }
campaign-note-income = { $faction }: income, { $coins }.
campaign-note-upkeep = { $faction }: upkeep, { $coins }.
campaign-note-spoils = { $faction }: spoils, { $coins }.
campaign-note-debt = { $faction }: in debt by { $coins }.
campaign-note-over-limit = { $faction }: upkeep is above the limit.
campaign-note-released = Prisoners released: { $troop }, { $men }. Ransom: { $coins }.
campaign-note-labour = { $faction }: prisoners' labour brings { $coins }.
campaign-note-work-ended = Prisoners are taken off work: { $troop }.
campaign-note-put-to-work = Prisoners are put to work: { $troop }, { $men }.
campaign-note-sales = { $faction }: the prisoners fetch { $coins }.
campaign-note-sold = Prisoners are sold into slavery: { $troop }, { $men }.
campaign-note-stance-taken = { $force }: now { $stance }.
campaign-note-stance-ordered = { $force }: from tomorrow morning, { $stance }.
campaign-note-executed = Prisoners put to death: { $troop }, { $men }.
campaign-note-unit-dead = { $troop }: { $men } dead.
campaign-note-unit-captured = { $troop }: { $men } captured ({ $captor }).
campaign-note-unit-deserted = { $troop }: { $men } deserted.
campaign-note-unit-wounded = { $troop }: { $men } wounded.
campaign-note-unit-healed = { $troop }: { $men } back from their wounds.
campaign-note-character-dead = { $troop }: dead.
campaign-note-character-captured = { $troop }: captured ({ $captor }).
campaign-note-character-deserted = { $troop }: gone.
campaign-note-character-wounded = { $troop }: laid up with wounds.
campaign-note-character-healed = { $troop }: fit again.
campaign-note-place = On the map: { $place }.
campaign-note-seated = Player { $seat } takes a seat ({ $faction }).
campaign-note-edited = The GM edited the ledger. Reason: { $why }
campaign-note-values = Changed: { $paths }
campaign-note-abandoned = “{ $battle }” is called off, and its troops are free.
campaign-note-battle-begun = “{ $battle }” begins.
campaign-note-battle-won = “{ $battle }” is over. Victory: { $winners }.
campaign-note-battle-drawn = “{ $battle }” is over, with no victor.
campaign-note-battle-reopened = The end of “{ $battle }” was undone. Its old result stands, and its troops are held, until it ends again.
campaign-note-battle-rewritten = “{ $battle }” was played again. This result replaces the old one, and all that followed has been recounted.
campaign-note-merged-into = { $force }: merged into “{ $other }”.
campaign-note-cut = { $troop }: fewer men were left than the battle “{ $battle }” took. Its losses are cut down, but its spoils stand; check them.
campaign-note-overlap = Some troops of “{ $battle }” have since gone into “{ $other }”, and are now in both.
campaign-note-left-as-it-was = “{ $battle }” will not be finished again. Its earlier result stands, and its troops are free.

## Faults

campaign-fault-no-quartermaster = The system “{ $name }” has no campaigns.
campaign-fault-system = “{ $name }” is not among this campaign's systems.
campaign-fault-no-units = This campaign's systems have no units.
campaign-fault-no-characters = This campaign's systems have no characters.
campaign-fault-in-battle = “{ $name }” is in the battle “{ $battle }”, which is not over.
campaign-fault-money = { $name } can't pay { $cost }: the treasury holds { $money }.
campaign-fault-limit = The faction's troops would take { $taken } of a limit of { $limit }.
campaign-fault-merge = Only two forces of one faction in one place can merge.
campaign-fault-besieged = “{ $name }” is under siege, and can't leave until it is lifted.
campaign-fault-room = Free places in “{ $name }”: { $room }.
campaign-fault-smaller = The new sheet has no room for the troop's { $men } men.
campaign-fault-earns = This system sets no price on prisoners' labour. Say what each earns in a month.
campaign-fault-few-prisoners = There are only { $men } of these prisoners.
campaign-fault-no-character = This entry is for a character who is alive, free and in service, and “{ $name }” is not one.
campaign-fault-no-stances = Forces have no stances in this campaign's systems.
campaign-fault-stance-overruled = “{ $force }” fights in the stance that you gave it here, though the ledger has it in another today.
campaign-fault-men = The fit and the wounded together must number from 0 to { $full }.
campaign-fault-pay = A payment needs “from”, “to”, or both, naming different factions.
campaign-fault-days = From 1 to { $limit } days can pass at once.
campaign-fault-battle-taken = The campaign already has a battle called “{ $name }”. Name the file otherwise.
campaign-fault-no-forces = At least one side must be a faction that names its “forces” or “troops”.
campaign-fault-apart = These troops are in different places: { $places }. Move them first.
campaign-fault-unfit = Nobody in “{ $name }” is here and fit for this kind of battle.
campaign-fault-stakes = Only an episode has “if_won”. Name its battle in “episode_of”.
campaign-fault-not-there = None of the episode's fighters is in that battle.
campaign-fault-no-episodes = Battles of “{ $name }” hold no episodes.
campaign-fault-out-of-date = The battle “{ $name }” has changed since the ledger last read it. Run “campaign sync”.
campaign-fault-game-lost = The game of an unfinished battle is missing or is another game: { $file }. Restore it from its backup or, to call the battle off, enter “abandon”.
campaign-fault-episode-by-hand = This result of the episode “{ $name }” could not be entered in { $file }. Mend that battle with entries of your own.
campaign-fault-dropped = This no longer holds after the new result, and has been dropped: { $entry }. { $cause }
campaign-fault-detached = { $file } is no longer a battle of this campaign, and its result will not be written back.
campaign-fault-twin = These ids belong to troops of the ledger that are not in this battle: { $names }.
campaign-fault-use-disband = A troop with men is disbanded by the entry “disband”.
