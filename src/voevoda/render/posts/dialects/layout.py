"""A document rearranged for a destination that lacks tables, or spoilers within a line."""

from collections.abc import Iterable, Iterator, Sequence

from voevoda.render.posts.document import Block, Heading, Paragraph, SmallPrint, TableBlock

_LONGEST_CITATION = 90


def details_at_end(blocks: Iterable[Block], title: str) -> Iterator[Block]:
    """Each section's details gathered at its end, every one after the line that it explains."""
    details: list[str] = []
    for block in blocks:
        is_folded = isinstance(block, SmallPrint) or (
            isinstance(block, TableBlock) and block.folded
        )
        if (is_folded or (isinstance(block, Heading) and block.level <= 2)) and details:
            yield SmallPrint(title, tuple(details))
            details = []
        if isinstance(block, Paragraph) and block.detail:
            details.append(cited(block))
            block = Paragraph(block.text, strong=block.strong)
        yield block
    if details:
        yield SmallPrint(title, tuple(details))


def cited(line: Paragraph) -> str:
    """Its details, after as much of its text as tells which line they explain."""
    text = line.text.removesuffix(".")
    if len(line.text) > _LONGEST_CITATION:
        text = text[:_LONGEST_CITATION].rsplit(" ", 1)[0] + "…"
    return f"{text} — {line.detail}"


def without_tables(blocks: Iterable[Block], wider_than: int) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, TableBlock) and max(map(len, aligned(block))) > wider_than:
            yield from row_by_row(block)
        else:
            yield block


def row_by_row(table: TableBlock) -> Iterator[Block]:
    """A table as plain lines, each cell after its column's name."""
    if table.title:
        yield Heading(table.title, 3)
    for row in table.rows:
        yield Paragraph("• " + _row(table.columns, row))


def _row(columns: Sequence[str], row: Sequence[str]) -> str:
    cells = [
        f"{column}: {cell}" if column and cell else cell
        for column, cell in zip(columns, row, strict=True)
    ]
    name = row[0] if any(map(str.isalpha, row[0])) else cells[0]  # a name speaks for itself
    return " — ".join(filter(None, (name, " · ".join(filter(None, cells[1:])))))


def aligned(table: TableBlock) -> list[str]:
    """A table's lines for a monospaced font."""
    rows = (table.columns, *table.rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
