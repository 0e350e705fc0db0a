"""BBCode in the tags of a stock phpBB, which has no tables and no spoilers."""

from collections.abc import Iterator, Sequence

from voevoda.reports.document import Block, Grid, Heading, Paragraph, Prose, SmallPrint

# BBCode has no escape character, so a bracket in the text must stop being a bracket.
_BRACKETS = str.maketrans("[]", "()")
_SIZES = {1: 150, 2: 120}


def _escaped(text: str) -> str:
    return text.translate(_BRACKETS)


def _small(text: str) -> str:
    return f"[size=85][color=#777777]{text}[/color][/size]"


def bbcode(blocks: Sequence[Block]) -> str:
    return "\n".join(line for block in blocks for line in _lines(block)).strip() + "\n"


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading():
            bold = f"[b]{_escaped(block.text)}[/b]"
            size = _SIZES.get(block.level)
            yield ""
            yield f"[size={size}]{bold}[/size]" if size else f"[u]{bold}[/u]"
        case Paragraph():
            yield f"[b]{_escaped(block.text)}[/b]" if block.strong else _escaped(block.text)
            yield from [_small(_escaped(block.detail))] if block.detail else ()
        case Prose():
            yield "[i]" + "\n".join(map(_escaped, block.lines)) + "[/i]"
        case Grid():
            yield from [f"[b]{_escaped(block.title)}[/b]"] if block.title else ()
            yield "[code]" + "\n".join(map(_escaped, _aligned(block))) + "[/code]"
        case SmallPrint():
            yield ""
            yield _small(
                "\n".join((f"[b]{_escaped(block.title)}[/b]", *map(_escaped, block.lines)))
            )


def _aligned(grid: Grid) -> Iterator[str]:
    rows = (grid.columns, *grid.rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
