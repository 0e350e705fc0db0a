"""Writing a turn's packet, the chronicle and spreadsheets."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from voevoda.cli.inputs import open_game
from voevoda.cli.output import save
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg, joined
from voevoda.files.text import file_refusal, system_refusal
from voevoda.publishing.chronicle import chronicle
from voevoda.publishing.packet import PACKET_FILE, packet, recipients
from voevoda.publishing.spreadsheets import spreadsheet


def run_packet(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game, game.reading():
        files = packet(game, values.format or "bbcode", terminal.language, values.turn)
        desk, seats = game.desk, recipients(game.position)
    _replace_packet(Path(values.packet), files)
    if desk.drafting:
        terminal.hint(Msg("publish-packet-draft", turn=desk.turn + 1))
    turn = Msg("story-turn", turn=desk.turn if values.turn is None else values.turn)
    terminal.hint(
        Msg("publish-packet-written", turn=turn, folder=values.packet, seats=joined(seats))
    )


def _replace_packet(folder: Path, files: Mapping[str, bytes]) -> None:
    """An earlier packet's spare parts go, lest they be posted with this one. Other files stay."""
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            save(str(folder / name), content)
        for old in (*folder.glob("public/*"), *folder.glob("private/*/*")):
            is_ours = PACKET_FILE.fullmatch(old.relative_to(folder).as_posix()) and old.is_file()
            # By the file and not by its name: a disk may ignore letter case.
            if is_ours and not any(old.samefile(folder / name) for name in files):
                old.unlink()
    except OSError as error:
        raise system_refusal(str(folder), error) from None


def run_chronicle(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        if Path(values.page).suffix.lower() not in (".html", ".htm"):
            raise file_refusal(values.page, Msg("publish-page-kind"))
        page = chronicle(game, values.viewer or "public", terminal.language)
    _write(terminal, values, values.page, page.encode())


def run_export(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        suffix = Path(values.workbook).suffix.lower()
        if suffix not in (".csv", ".xlsx"):
            raise file_refusal(values.workbook, Msg("publish-workbook-kind"))
        content = spreadsheet(
            game,
            values.viewer or "public",
            "csv" if suffix == ".csv" else "xlsx",
            terminal.language,
            turn=values.turn,
            losses=values.losses,
        )
    _write(terminal, values, values.workbook, content)


def _write(terminal: Terminal, values: Namespace, name: str, content: bytes) -> None:
    save(name, content)
    terminal.hint(Msg("cli-written", file=name))
    if values.viewer is None:
        terminal.hint(Msg("publish-public-only"))
