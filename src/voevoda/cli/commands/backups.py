"""Listing backups, naming a second folder for them, and restoring from them."""

from argparse import Namespace
from datetime import datetime
from pathlib import Path

from voevoda.app import recovery
from voevoda.app.folders import backup_folder, second_folder
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.story import Table


def run_restore(terminal: Terminal, args: Namespace) -> None:
    source = args.backups_from and Path(args.backups_from)
    restored = recovery.restore(Path(args.lost), args.backup, source)
    terminal.use_language(restored.language)
    terminal.print_faults(restored.warnings)
    for line in restored.lines:
        terminal.say(line)


def run_backups(terminal: Terminal, args: Namespace) -> None:
    games = Path(args.games or ".")
    if args.second and args.no_second:
        raise Refusal(illegal(Msg("cli-second-or-none")))
    if args.second or args.no_second:
        terminal.print_faults(
            recovery.choose_second_folder(games, args.second and Path(args.second))
        )
    second = second_folder(games)
    terminal.say(Msg("backup-folder", folder=str(backup_folder(games))))
    terminal.say(Msg("backup-second", folder=str(second)) if second else Msg("backup-no-second"))
    rows = tuple(
        (
            version.name,
            version.standing,
            f"{datetime.fromtimestamp(version.changed):%Y-%m-%d %H:%M}",
            Msg(f"backup-state-{version.state}"),
            version.id,
        )
        for version in recovery.versions(games, args.backups_from and Path(args.backups_from))
    )
    columns = tuple(Msg(f"backup-column-{key}") for key in ("file", "at", "changed", "state", "id"))
    show_lines(terminal, [Table(Msg("backup-title"), columns, rows)] if rows else [])
