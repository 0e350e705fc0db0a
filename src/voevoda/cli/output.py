"""Printing reports in the format asked for, to the terminal or to a file."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from voevoda.app.outputs import check_output, write_output
from voevoda.app.viewers import viewer_for
from voevoda.cli.errors import OutputLost
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.story import Line, Table
from voevoda.render.posts.dialects import MARKUPS, render
from voevoda.render.posts.document import UNSAFE, Block, BlockWriter

if TYPE_CHECKING:
    from voevoda.app.games import OpenGame


def viewer_of(values: Namespace) -> str:
    is_a_post = values.format in MARKUPS
    return viewer_for("file" if values.output else "post" if is_a_post else "screen", values.viewer)


def report(
    terminal: Terminal,
    game: "OpenGame",
    values: Namespace,
    turn: int | None = None,
    *,
    whole: bool = False,
    draft: bool = False,
) -> None:
    from voevoda.app import reports

    whole = whole or values.format == "json"
    made = reports.report(game, viewer_of(values), turn, whole=whole, draft=draft)
    deliver(terminal, values, lambda: made.blocks(terminal.language), made.data)
    if values.output and values.format not in MARKUPS:
        explain_viewer(terminal, values)


def check_report(game: "OpenGame", values: Namespace) -> None:
    """Before a change, so that a bad `--as` or `-o` leaves the game as it was."""
    from voevoda.app import reports

    reports.need_viewer(game, viewer_of(values))
    if values.output:
        check_output(values.output)


@contextmanager
def after_the_change() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise OutputLost(*refusal.faults) from None


def explain_viewer(terminal: Terminal, values: Namespace) -> None:
    if values.viewer is None:
        terminal.hint(Msg("publish-public-only"))


def show_lines(terminal: Terminal, lines: Iterable[Line | Table]) -> None:
    from voevoda.render.posts.dialects.terminal import draw

    draw(list(BlockWriter(terminal.language).blocks(lines)), sys.stdout)


def deliver(
    terminal: Terminal,
    values: Namespace,
    blocks: Callable[[], Sequence[Block]],
    data: Callable[[], Any],
) -> None:
    if values.format == "json":
        lines = json.dumps(data(), ensure_ascii=False, indent=1).split("\n")
        text = "".join(UNSAFE.sub(_json_escape, line) + "\n" for line in lines)
        deliver_text(terminal, text, values.output)
    elif values.format in MARKUPS:
        parts = render(blocks(), values.format, terminal.language)
        cut = f"\n{terminal.word(Msg('publish-cut'))}\n\n"
        deliver_text(terminal, cut.join(parts), values.output)
        if len(parts) > 1:
            terminal.hint(Msg("publish-split", count=len(parts)))
    else:
        from voevoda.render.posts.dialects.terminal import draw

        draw(blocks(), page := io.StringIO() if values.output else sys.stdout)
        if isinstance(page, io.StringIO) and values.output:
            deliver_text(terminal, page.getvalue(), values.output)


def deliver_text(
    terminal: Terminal, text: str, output: str | None, *, is_draft: bool = False
) -> None:
    """A draft is for the GM to edit, and so never takes an earlier one's place."""
    if not output:
        print(text, end="")
    else:
        save(terminal, output, text.encode(), is_draft=is_draft)


def save(terminal: Terminal, name: str, content: bytes, *, is_draft: bool = False) -> None:
    write_output(name, content, is_draft=is_draft)
    terminal.hint(Msg("cli-written", file=name))


def _json_escape(found: re.Match[str]) -> str:
    """JSON lets through some of the codes that steer a terminal."""
    return f"\\u{ord(found[0]):04x}"
