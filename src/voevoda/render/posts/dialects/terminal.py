"""A document drawn by Rich. Strings go in as `Text`, so none is read as Rich's markup."""

from collections.abc import Sequence
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voevoda.render.posts.document import (
    Block,
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
    map_text,
    one_line,
)

_STYLES = {1: "bold underline", 2: "bold cyan", 3: "italic cyan"}
_WIDTH_IN_A_FILE = 140


def draw(blocks: Sequence[Block], stream: TextIO) -> None:
    console = Console(file=stream, width=None if stream.isatty() else _WIDTH_IN_A_FILE)

    def line(text: str, style: str = "") -> None:
        console.print(Text(text, style), soft_wrap=True)

    for block in (map_text(block, one_line) for block in blocks):
        match block:
            case Heading():
                line(("\n" if block.level == 2 else "") + block.text, _STYLES[block.level])
            case Paragraph():
                line(f"  {block.text}", "bold" if block.strong else "")
                if block.detail:
                    line(f"      {block.detail}", "dim")
            case Narration():
                line("\n".join(f"  {text}" for text in block.lines), "italic")
            case TableBlock():
                if block.title:
                    line(f"  {block.title}", "bold")
                console.print(_table(block))
            case SmallPrint():
                line("\n  ".join((f"\n{block.title}", *block.lines)), "dim")


def _table(block: TableBlock) -> Table:
    table = Table(box=box.ROUNDED, border_style="dim")
    for column in block.columns:
        table.add_column(Text(column), overflow="fold")
    for row in block.rows:
        table.add_row(*map(Text, row))
    return table
