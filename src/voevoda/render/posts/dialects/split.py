"""A long document cut into shorter ones. Each is marked up whole, so its tags always balance."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

from voevoda.render.posts.dialects.layout import row_by_row
from voevoda.render.posts.document import (
    Block,
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
)

Fits: TypeAlias = Callable[[Sequence[Block]], bool]
# A block of one line or row, with the number of the block that it was cut from.
_Piece: TypeAlias = tuple[int, Block]


def split(blocks: Sequence[Block], fits: Fits) -> list[list[Block]]:
    pieces = [
        (number, piece)
        for number, block in enumerate(blocks)
        for line in _lines(block)
        for piece in _short_enough(line, fits)
    ]
    parts, start = [], 0
    while start < len(pieces):
        end = _tidy_end(pieces, start, _furthest_end(pieces, start, fits), fits)
        parts.append(_rejoined(pieces[start:end]))
        start = end
    return parts


def _furthest_end(pieces: Sequence[_Piece], start: int, fits: Fits) -> int:
    def overflows(count: int) -> bool:
        return not fits(_rejoined(pieces[start : start + count]))

    left, count = len(pieces) - start, 1
    while count < left and not overflows(2 * count):  # so that no try is much longer than a part
        count *= 2
    counts = range(count + 1, min(2 * count, left) + 1)
    return start + min(count + bisect_left(counts, True, key=overflows), left)


def _tidy_end(pieces: Sequence[_Piece], start: int, end: int, fits: Fits) -> int:
    """Keep a table whole if it fits a part, and a heading with what it heads."""
    if end == len(pieces):
        return end
    number, following = pieces[end]
    if isinstance(following, TableBlock | SmallPrint):
        own = [index for index in range(start, len(pieces)) if pieces[index][0] == number]
        if own[0] > start and fits(_rejoined([pieces[index] for index in own])):
            end = own[0]
    ends = (i for i in range(end, start, -1) if not isinstance(pieces[i - 1][1], Heading))
    return next(ends, end)


def _lines(block: Block) -> list[Block]:
    match block:
        case Narration() | SmallPrint() if block.lines:
            return [replace(block, lines=(line,)) for line in block.lines]
        case TableBlock() if block.rows:
            return [replace(block, rows=(row,)) for row in block.rows]
    return [block]


def _rejoined(pieces: Sequence[_Piece]) -> list[Block]:
    blocks: list[Block] = []
    for _, run in groupby(pieces, lambda piece: (piece[0], type(piece[1]))):
        run_blocks = [block for _, block in run]
        first = run_blocks[0]
        if isinstance(first, TableBlock):
            rows = tuple(
                row for block in run_blocks if isinstance(block, TableBlock) for row in block.rows
            )
            blocks.append(replace(first, rows=rows))
        elif isinstance(first, Narration | SmallPrint):
            lines = (b.lines for b in run_blocks if isinstance(b, Narration | SmallPrint))
            blocks.append(replace(first, lines=tuple(line for some in lines for line in some)))
        else:
            blocks += run_blocks
    return blocks


def _short_enough(block: Block, fits: Fits) -> Iterator[Block]:
    """A line that is longer than a whole part goes on in the next."""
    if fits([block]):
        yield block
    else:
        for smaller in _smaller(block):
            yield from _short_enough(smaller, fits)


def _smaller(block: Block) -> Sequence[Block]:
    match block:
        case Heading():
            return [replace(block, text=half) for half in _halves(block.text)]
        case Paragraph() if len(block.detail) > len(block.text):
            first, second = _halves(block.detail)
            return [replace(block, detail=first), Paragraph("…", second)]
        case Paragraph():
            first, second = _halves(block.text)
            return [replace(block, text=first, detail=""), replace(block, text=second)]
        case TableBlock():
            return list(row_by_row(block))
        case SmallPrint() if len(block.title) >= sum(map(len, block.lines)):
            return [Heading(block.title, 3), *map(Paragraph, block.lines)]
    return [replace(block, lines=(half,)) for half in _halves(block.lines[0])]


def _halves(text: str) -> tuple[str, str]:
    """Cut near the middle: after a sentence, else between words, else anywhere."""
    middle = len(text) // 2
    cuts = (text.rfind(mark, middle // 2, middle + middle // 2) + 1 for mark in (". ", " "))
    cut = next(filter(None, cuts), middle)
    return text[:cut].strip(), text[cut:].strip()
