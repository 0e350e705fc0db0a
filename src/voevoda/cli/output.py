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


def viewer_of(args: Namespace) -> str:
    is_a_post = args.format in MARKUPS
    return viewer_for("file" if args.output else "post" if is_a_post else "screen", args.viewer)


def report(
    terminal: Terminal,
    game: "OpenGame",
    args: Namespace,
    turn: int | None = None,
    *,
    whole: bool = False,
    draft: bool = False,
) -> None:
    from voevoda.app import reports

    whole = whole or args.format == "json"
    made = reports.report(game, viewer_of(args), turn, whole=whole, draft=draft)
    if args.format in MARKUPS:
        parts = made.posting(terminal.language).messages(args.format, details=args.details)
        _write_parts(terminal, parts, args.output)
        return
    write_report(terminal, args, lambda: made.blocks(terminal.language), made.data)
    if args.output:
        explain_viewer(terminal, args)


def check_report(game: "OpenGame", args: Namespace) -> None:
    """Call before a change, so that a bad `--as` or `-o` leaves the game as it was."""
    from voevoda.app import reports

    reports.require_viewer(game, viewer_of(args))
    if args.output:
        check_output(args.output)


@contextmanager
def writing_after_save() -> Iterator[None]:
    """Turn a failure to write the report into `OutputLost`, since the change itself is saved."""
    try:
        yield
    except Refusal as refusal:
        raise OutputLost(*refusal.faults) from None


def explain_viewer(terminal: Terminal, args: Namespace) -> None:
    if args.viewer is None:
        terminal.hint(Msg("publish-public-only"))


def show_lines(terminal: Terminal, lines: Iterable[Line | Table]) -> None:
    from voevoda.render.posts.dialects.terminal import draw

    draw(list(BlockWriter(terminal.language).blocks(lines)), sys.stdout)


def write_report(
    terminal: Terminal,
    args: Namespace,
    blocks: Callable[[], Sequence[Block]],
    data: Callable[[], Any],
) -> None:
    if args.format == "json":
        lines = json.dumps(data(), ensure_ascii=False, indent=1).split("\n")
        text = "".join(UNSAFE.sub(_json_escape, line) + "\n" for line in lines)
        write_text(terminal, text, args.output)
    elif args.format in MARKUPS:
        _write_parts(terminal, render(blocks(), args.format, terminal.language), args.output)
    else:
        from voevoda.render.posts.dialects.terminal import draw

        draw(blocks(), page := io.StringIO() if args.output else sys.stdout)
        if isinstance(page, io.StringIO) and args.output:
            write_text(terminal, page.getvalue(), args.output)


def _write_parts(terminal: Terminal, parts: Sequence[str], output: str | None) -> None:
    cut = f"\n{terminal.translate(Msg('publish-cut'))}\n\n"
    write_text(terminal, cut.join(parts), output)
    if len(parts) > 1:
        terminal.hint(Msg("publish-split", count=len(parts)))


def write_text(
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
    """JSON leaves some terminal control codes unescaped."""
    return f"\\u{ord(found[0]):04x}"
