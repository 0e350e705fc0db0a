"""Writing a turn's packet, the chronicle and spreadsheets."""

from argparse import Namespace
from pathlib import Path

from voevoda.app import reports
from voevoda.app.outputs import write_packet
from voevoda.app.viewers import viewer_for
from voevoda.cli.inputs import open_game
from voevoda.cli.output import explain_viewer, save
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg, joined
from voevoda.formats.files.text import file_refusal


def run_packet(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        format = args.format or "bbcode"
        packet = reports.packet(game, format, terminal.language, args.turn, details=args.details)
        coming = game.turn + 1
    write_packet(Path(args.packet), packet.files)
    if packet.leaves_out_a_draft:
        terminal.hint(Msg("publish-packet-draft", turn=coming))
    turn, seats = Msg("story-turn", turn=packet.turn), joined(packet.recipients)
    terminal.hint(Msg("publish-packet-written", turn=turn, folder=args.packet, seats=seats))


def run_chronicle(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        if Path(args.page).suffix.lower() not in (".html", ".htm"):
            raise file_refusal(args.page, Msg("publish-page-kind"))
        page = reports.chronicle(game, viewer_for("file", args.viewer), terminal.language)
    save(terminal, args.page, page.encode())
    explain_viewer(terminal, args)


def run_export(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        suffix = Path(args.workbook).suffix.lower()
        if suffix not in (".csv", ".xlsx"):
            raise file_refusal(args.workbook, Msg("publish-workbook-kind"))
        content = reports.spreadsheet(
            game,
            viewer_for("file", args.viewer),
            "csv" if suffix == ".csv" else "xlsx",
            terminal.language,
            turn=args.turn,
            losses=args.losses,
        )
    save(terminal, args.workbook, content)
    explain_viewer(terminal, args)
