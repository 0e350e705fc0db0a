"""A roster as a player posts it, a line each: `Белые волки: атака 3, хиты 5, нежить`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unreadable
from voevoda.core.messages import Msg
from voevoda.files.limits import MAX_CELL_CHARACTERS
from voevoda.files.shapes import Fixed, Keyed, Listed, Record, Scalar, Shape, Words
from voevoda.kit.army.line import read_line
from voevoda.rosters.cells import is_truth, items_of
from voevoda.rosters.columns import Column, Columns
from voevoda.rosters.grids import MOST_FAULTS, Spot, shortened, text_of
from voevoda.rosters.rows import Row, refuse_too_many

_MARKUP = re.compile(
    r"\[/?(?:[bisu*]|[uo]l|li|list|code|pre|quote|spoiler|size|color|font|align|tab)(?:=[^\]]*)?\]"
    r"|\*\*|__|^```\w*$",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:> ?)*(?:[-–—*•·] |\d{1,4}(?:\. |\) ?))?")
_AFTER_THE_NAME = re.compile(r"[:,;]| [-–—] ")
_LONGEST_LABEL = 5  # words


def read_lines(text: str, columns: Columns, file: str | None) -> list[Row]:
    lines = {
        number: line
        for number, typed in enumerate(text.split("\n"), 1)
        if (line := _plain(typed)) and not line.startswith("#") and not line.endswith(":")
    }
    refuse_too_many(len(lines))
    first, *others = lines.values() or [""]
    if _is_a_title(first, others, columns.sheet):
        del lines[min(lines)]
    rows: list[Row] = []
    faults: list[Fault] = []
    for number, line in lines.items():
        if len(faults) >= MOST_FAULTS:
            break
        spot = Spot(file, None, number)
        try:
            rows.append(_read(line, columns, spot))
        except Refusal as refusal:
            faults += map(spot.blame, refusal.faults)
    refuse_errors(faults)
    return rows


def _plain(line: str) -> str:
    unmarked = text_of(_MARKUP.sub("", line[: MAX_CELL_CHARACTERS + 1].strip()))
    return line if len(line) > MAX_CELL_CHARACTERS else _BULLET.sub("", unmarked).rstrip(" .;,")


def _is_a_title(first: str, others: list[str], sheet: Record) -> bool:
    """A name with no figures, where a name alone makes no sheet."""
    is_enough = not sheet.required and sheet.bare is None and "at" not in sheet.fields
    is_a_kind = any(_word_of(shape, first) for shape in sheet.fields.values())
    has_figures = any(map(_AFTER_THE_NAME.search, others))
    return has_figures and not (is_enough or is_a_kind or _AFTER_THE_NAME.search(first))


def _read(line: str, columns: Columns, spot: Spot) -> Row:
    if len(line) > MAX_CELL_CHARACTERS:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_CELL_CHARACTERS)))
    if "line" not in columns.sheet.fields:
        return _labelled(line, columns, spot)
    # The army systems' own record of a unit, and after a bar whatever it has no room for.
    record, _, more = line.rpartition(" | ") if " | " in line else (line, "", "")
    try:
        row = Row(columns.sheet, spot, {"line": record}, label=read_line(record).name or "")
    except Refusal:
        with suppress(Refusal):
            return _labelled(line, columns, spot)
        if re.search(r"\d ?/ ?\d", record):  # it has speeds, so it was meant for a record
            raise
        return _labelled(line, columns, spot)
    _put_pieces(row, more, columns)
    return row


def _labelled(line: str, columns: Columns, spot: Spot) -> Row:
    name, *rest = (part.strip() for part in _AFTER_THE_NAME.split(line, maxsplit=1))
    row = Row(columns.sheet, spot, label=name)
    if name and "name" in columns.sheet.fields:
        row.data["name"] = name
    _put_pieces(row, "".join(rest), columns)
    kind = next((key for key in ("template", "type") if key in columns.sheet.fields), None)
    if kind and not rest and (word := _word_of(columns.sheet.fields[kind], name)):
        row.data[kind] = word
    return row


def _put_pieces(row: Row, text: str, columns: Columns) -> None:
    faults: list[Fault] = []
    values: list[tuple[Column, str]] = []
    for piece in items_of(text):
        last = values[-1][0] if values else None
        found = _identify(piece, columns)
        if last and _continues(last.shape, piece, is_known=found is not None):
            values[-1] = last, f"{values[-1][1]}, {piece}"
        elif found:
            values.append(found)
        else:
            fault = unreadable(Msg("rosters-unknown-piece", value=shortened(piece)))
            faults.append(replace(fault, hint=columns.unknown(piece.rstrip("0123456789 ")).hint))
    for column, value in _with_lists_joined(values):
        with collect(faults):
            row.put(column, value)
    refuse_errors(faults)


def _continues(shape: Shape, piece: str, *, is_known: bool) -> bool:
    """Whether a piece goes on with the list before it."""
    if isinstance(shape, Listed) and _word_of(shape.item, piece):
        return True
    return not is_known and isinstance(shape, Listed | Keyed | Fixed) and _may_hold(shape, piece)


def _may_hold(shape: Shape, piece: str) -> bool:
    return not isinstance(shape, Fixed) or not any(map(str.isalpha, piece))


def _with_lists_joined(values: list[tuple[Column, str]]) -> Iterator[tuple[Column, str]]:
    lists: dict[Column, list[str]] = {}
    for column, value in values:
        if isinstance(column.shape, Listed):
            lists.setdefault(column, []).append(value)
        else:
            yield column, value
    yield from ((column, ", ".join(items)) for column, items in lists.items())


def _identify(piece: str, columns: Columns) -> tuple[Column, str] | None:
    """`атака 3`, `120 бойцов`, a yes such as `нежить`, or a word that only one key takes."""
    if (column := columns.exactly(piece)) and is_truth(column.shape):
        return column, "yes"
    for key, shape in sorted(columns.sheet.fields.items(), key=lambda f: type(f[1]) is Listed):
        if _word_of(shape.item if isinstance(shape, Listed) else shape, piece):
            return Column((key,), shape), piece
    gaps = list(re.finditer(r" ?[:=] ?| [–—] | |(?<=[^\W\d])(?=[\d+\-−(\[])", piece))
    for gap in reversed(gaps[:_LONGEST_LABEL]):
        if (value := piece[gap.end() :]) and (column := columns.exactly(piece[: gap.start()])):
            return column, value
    number, _, label = piece.partition(" ")
    column = columns.exactly(label) if number[-1:].isdigit() else None
    return (column, number) if column and isinstance(column.shape, Scalar) else None


def _word_of(shape: Shape, text: str) -> str | None:
    words = shape.bare if isinstance(shape, Record) else shape
    return words.meant(text) if isinstance(words, Words) else None
