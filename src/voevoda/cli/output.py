"""Printing reports in the format asked for, to the terminal or to a file."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.files.text import file_refusal, write_file
from voevoda.referee.account import account_of
from voevoda.referee.game import Game
from voevoda.reports.document import UNSAFE, Block
from voevoda.reports.export import export
from voevoda.reports.formats import MARKUPS, render
from voevoda.reports.post import post
from voevoda.storage.journal import is_database


def viewer_of(values: Namespace) -> str:
    """Whatever is made for posting shows only what is public, unless told otherwise."""
    return str(values.viewer or ("public" if values.format in MARKUPS else "gm"))


def report(
    terminal: Terminal,
    game: Game,
    values: Namespace,
    turn: int | None = None,
    *,
    whole: bool = False,
) -> Callable[[], None]:
    """Make a report and write its file, if any. Returns what prints it, for after the commit."""
    account = account_of(game, viewer_of(values), turn, whole=whole or values.format == "json")
    return deliver(
        terminal, values, lambda: post(account, terminal.language), lambda: export(account)
    )


def save_and_report(
    terminal: Terminal, game: Game, values: Namespace, name: str, *, whole: bool = False
) -> Callable[[], None]:
    """Write a new game file and make its report, or do neither."""
    game.save_as(name)  # first, since it may draw the seed that the report commits to
    try:
        return report(terminal, game, values, whole=whole)
    except Refusal:
        Path(name).unlink()
        raise


def deliver(
    terminal: Terminal,
    values: Namespace,
    blocks: Callable[[], Sequence[Block]],
    data: Callable[[], Any],
) -> Callable[[], None]:
    if values.format == "json":
        is_unicode = values.output or "utf" in (sys.stdout.encoding or "").lower()
        lines = json.dumps(data(), ensure_ascii=not is_unicode, indent=1).split("\n")
        text = "".join(UNSAFE.sub(_json_escape, line) + "\n" for line in lines)
    elif values.format in MARKUPS:
        return _deliver_parts(terminal, render(blocks(), values.format, terminal.language), values)
    else:
        from voevoda.reports.formats.terminal import draw

        if not values.output:
            document = blocks()
            return lambda: draw(document, sys.stdout)
        draw(blocks(), page := io.StringIO())
        text = page.getvalue()
    return deliver_text(terminal, text, values.output)


def _json_escape(found: re.Match[str]) -> str:
    """JSON lets through some of the codes that steer a terminal."""
    return f"\\u{ord(found[0]):04x}"


def _deliver_parts(terminal: Terminal, parts: list[str], values: Namespace) -> Callable[[], None]:
    cut = f"\n{terminal.word(Msg('publish-cut'))}\n\n"
    show = deliver_text(terminal, cut.join(parts), values.output)

    def show_and_explain() -> None:
        show()
        if len(parts) > 1:
            terminal.hint(Msg("publish-split", count=len(parts)))

    return show_and_explain


def deliver_text(terminal: Terminal, text: str, output: str | None) -> Callable[[], None]:
    if not output:
        return lambda: print(text, end="")
    if Path(output).suffix.lower() in (".yaml", ".yml") and Path(output).exists():
        raise file_refusal(output, Msg("fault-file-exists"))  # it is someone's scenario or orders
    save(output, text.encode())
    return lambda: terminal.hint(Msg("cli-written", file=output))


def save(name: str, data: bytes) -> None:
    if is_database(Path(name)):
        raise file_refusal(name, Msg("fault-over-a-game"))
    write_file(name, data)
