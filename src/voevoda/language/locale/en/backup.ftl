backup-failed = The change is saved, but not backed up to { $folder }. { $cause }
backup-behind = This file is older than its backup. Restore it to get the later changes back.
backup-diverged = This file was an older copy, and the game now goes on from it. The later changes that it lacked are kept among the backups, as an earlier version.
backup-offer = It has a backup: voevoda restore { $file }
backup-none = There is no such backup. Look in the list of backups: the file may have had another name. If it is in a second folder, name that folder first.
backup-unreadable = The backup is damaged too, and nothing in it can be read.
backup-not-needed = The file is sound and holds every change, so there is nothing to restore.
backup-choose = The file is sound, but it and its backup hold different changes. To take the backup, choose it from the list of backups.
backup-partial = The backup is damaged too, so the last changes could not be brought back.
backup-unsure = The game may have gone further than this backup, so the coming turn will take a new seed, and its dice will be unproven.
backup-restored = { $name } is restored: { $standing }.
backup-kept-aside = The file that it replaced is kept as { $file }
backup-same-folder = The games are in this folder already. Choose one on another disk or on a cloud drive.
backup-at-turn = { $turn ->
        [0] before the first turn
       *[other] after turn { $turn }
    }
backup-at-day = day { $day }
backup-folder = Backups are kept in { $folder }
backup-second = The second folder is { $folder }
backup-no-second = There is no second folder. To name one, add --second FOLDER.
backup-title = Backups
backup-column-file = File
backup-column-at = Turn
backup-column-changed = Saved
backup-column-state = State
backup-column-id = For --backup
backup-state-current = current
backup-state-deleted = the file is gone
backup-state-earlier = an earlier version
backup-namesake = Another game has had this name too. It is in the list of backups.
backup-several = Several games of this name are backed up there. Choose one from the list of backups.
backup-lags = The game had gone further than this backup. Turns that were published after it must be played again, and their dice will be unproven.
