"""A roster as a player posts it, a line each: `Белые волки: атака 3, хиты 5, нежить`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_CELL_CHARACTERS
from voevoda.formats.files.specs import DictOf, ListOf, Record, Scalar, Spec, TupleOf, WordList
from voevoda.formats.rosters.cells import is_boolean, items_of
from voevoda.formats.rosters.columns import Column, Columns
from voevoda.formats.rosters.grids import MAX_FAULTS, CellAddress, shortened, text_of
from voevoda.formats.rosters.hidden_rows import note
from voevoda.formats.rosters.rows import TOTALS, Row, refuse_too_many
from voevoda.formats.rosters.struck_text import STROKE, split_struck
from voevoda.kit.army.line import read_line

_MARKUP = re.compile(
    r"\[/?(?:[biu*]|[uo]l|li|list|code|pre|quote|spoiler|size|color|font|align|tab)(?:=[^\]]*)?\]"
    r"|</?(?:[biup]|[uo]l|li|br|em|strong) ?/?>|\*\*|__|^```\w*$",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:> ?)*(?:[-–—*•·] |\d{1,4}(?:\. |\) ?))?")
_AFTER_THE_NAME = re.compile(r"[:,;]| [-–—] ")
_AFTER_THE_STRUCK_NAME = re.compile(f"[:,;]|(?<=[\\w{STROKE}]) {STROKE}?[-–—]{STROKE}? ")
_COMMENT = re.compile(r"#+(?: |$)")
_NUMBER = re.compile(r"\d+")
_ROW_OF_NUMBERS = re.compile(r"\d(?:[ /\\|-]{1,3}\d{1,6}){2}")
_MAX_LABEL_WORDS = 5


def read_lines(text: str, columns: Columns, file: str | None, notes: list[Fault]) -> list[Row]:
    lines = dict(_row_lines(text, file, notes))
    refuse_too_many(len(lines))
    has_figures = any(map(_AFTER_THE_NAME.search, lines.values()))
    first = next(iter(lines), None)
    if first and has_figures and _is_a_title(lines[first], columns):
        notes.insert(0, note(CellAddress(file, None, first), "rosters-title", lines.pop(first)))
    rows: list[Row] = []
    faults: list[Fault] = []
    for number, line in lines.items():
        if len(faults) >= MAX_FAULTS:
            break
        address = CellAddress(file, None, number)
        try:
            if has_figures and _is_a_title(line, columns):
                raise _unreadable(line)
            rows.append(_read(line, columns, address))
        except Refusal as refusal:
            faults += map(address.blame, refusal.faults)
    refuse_errors(faults)
    return rows


def _row_lines(text: str, file: str | None, notes: list[Fault]) -> Iterator[tuple[int, str]]:
    """Each line that should be a row, with its number and without what is struck."""
    for number, typed in enumerate(text.split("\n"), 1):
        address = CellAddress(file, None, number)
        left, struck_out = split_struck(typed) if STROKE in typed else (typed, "")
        line, struck_out = _plain(left), _plain(struck_out)
        name = _AFTER_THE_NAME.split(f" {line} ", maxsplit=1)[0].strip(" -–—")
        if _COMMENT.match(line):
            continue
        if struck_out and (not line or _is_name_struck(typed)):
            notes.append(note(address, "rosters-struck-row", struck_out))
        elif line.endswith(":") or line.startswith("#"):
            notes.append(note(address, "rosters-title", line))
        elif (total := TOTALS.match(name)) and not total["doubtful"]:
            notes.append(note(address, "rosters-total", name))
        elif line:
            notes += [note(address, "rosters-struck", struck_out)] if struck_out else []
            yield number, line


def _is_name_struck(typed: str) -> bool:
    """Whether all the text before the first colon, comma or dash is struck out."""
    head = _AFTER_THE_STRUCK_NAME.split(typed, maxsplit=1)[0]
    left, struck_out = split_struck(head)
    return bool(struck_out) and not any(map(str.isalpha, _plain(left)))


def _plain(line: str) -> str:
    unmarked = text_of(_MARKUP.sub("", line[: MAX_CELL_CHARACTERS + 1].strip()))
    return line if len(line) > MAX_CELL_CHARACTERS else _BULLET.sub("", unmarked).rstrip(" .;,")


def _is_a_title(line: str, columns: Columns) -> bool:
    """A line with no readable figures is a title, unless a name alone is enough for a row."""
    if _AFTER_THE_NAME.search(line):
        return False
    row_spec = columns.row_spec
    is_enough = not row_spec.required and row_spec.shorthand is None and "at" not in row_spec.fields
    return not (is_enough or any(_word_of(spec, line) for spec in row_spec.fields.values()))


def _unreadable(line: str) -> Refusal:
    return Refusal(unreadable(Msg("rosters-unreadable-line", value=shortened(line))))


def _hides_figures(name: str, columns: Columns, *, is_marked: bool) -> bool:
    """`Гридни 5/3/6/4` and `Гридни атака 5` are no names, but `Лучники 2` is one."""
    if is_marked or not _NUMBER.search(name):
        return _ROW_OF_NUMBERS.search(name) is not None
    ends = (name[gap.end() :].strip("()") for gap in re.finditer(" ", name))
    found = (_identify(end, columns) for end in list(ends)[-_MAX_LABEL_WORDS:])
    return len(_NUMBER.findall(name)) > 1 or any(f and _is_a_figure(*f) for f in found)


def _is_a_figure(column: Column, value: str) -> bool:
    is_numeric = isinstance(column.spec, Scalar) and column.spec.type in (int, float)
    return is_numeric and value[-1:].isdigit()


def _read(line: str, columns: Columns, address: CellAddress) -> Row:
    if len(line) > MAX_CELL_CHARACTERS:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_CELL_CHARACTERS)))
    if "line" not in columns.row_spec.fields:
        return _labelled(line, columns, address)
    # The army systems' one-line record of a unit. Other keys may follow it after a `|`.
    record, _, more = line.rpartition(" | ") if " | " in line else (line, "", "")
    try:
        row = Row(columns.row_spec, address, {"line": record}, label=read_line(record).name or "")
    except Refusal:
        with suppress(Refusal):
            return _labelled(line, columns, address)
        if re.search(r"\d ?/ ?\d", record):  # it has speeds, so it was meant for a record
            raise
        return _labelled(line, columns, address)
    _put_pieces(row, more, columns)
    return row


def _labelled(line: str, columns: Columns, address: CellAddress) -> Row:
    name, *rest = (part.strip() for part in _AFTER_THE_NAME.split(line, maxsplit=1))
    mark = _AFTER_THE_NAME.search(line)
    if _hides_figures(name, columns, is_marked=mark is not None and mark[0] not in ",;"):
        raise _unreadable(line)
    row = Row(columns.row_spec, address, label=name)
    if name and "name" in columns.row_spec.fields:
        row.data["name"] = name
    _put_pieces(row, "".join(rest), columns)
    kind = next((key for key in ("template", "type") if key in columns.row_spec.fields), None)
    if kind and not rest and (word := _word_of(columns.row_spec.fields[kind], name)):
        row.data[kind] = word
    return row


def _put_pieces(row: Row, text: str, columns: Columns) -> None:
    faults: list[Fault] = []
    values: list[tuple[Column, str]] = []
    for piece in (part for item in items_of(text) for part in _figures_in(item, columns)):
        last = values[-1][0] if values else None
        found = _identify(piece, columns)
        if last and _continues(last.spec, piece, is_known=found is not None):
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


def _figures_in(item: str, columns: Columns) -> list[str]:
    """Figures need no commas between them: `A: 5 D: 4`."""
    parts = re.split(r"(?<=\d) (?=[^\W\d])", item)
    found = (_identify(part, columns) for part in parts)
    return parts if len(parts) > 1 and all(f and _is_a_figure(*f) for f in found) else [item]


def _continues(spec: Spec, piece: str, *, is_known: bool) -> bool:
    """Whether a piece continues the list before it."""
    if isinstance(spec, ListOf) and _word_of(spec.item, piece):
        return True
    return not is_known and isinstance(spec, ListOf | DictOf | TupleOf) and _may_hold(spec, piece)


def _may_hold(spec: Spec, piece: str) -> bool:
    return not isinstance(spec, TupleOf) or not any(map(str.isalpha, piece))


def _with_lists_joined(values: list[tuple[Column, str]]) -> Iterator[tuple[Column, str]]:
    lists: dict[Column, list[str]] = {}
    for column, value in values:
        if isinstance(column.spec, ListOf):
            lists.setdefault(column, []).append(value)
        else:
            yield column, value
    yield from ((column, ", ".join(items)) for column, items in lists.items())


def _identify(piece: str, columns: Columns) -> tuple[Column, str] | None:
    """`атака 3`, `120 бойцов`, a yes such as `нежить`, or a word that only one key takes."""
    if (column := columns.exactly(piece)) and is_boolean(column.spec):
        return column, "yes"
    for key, spec in sorted(columns.row_spec.fields.items(), key=lambda f: type(f[1]) is ListOf):
        if _word_of(spec.item if isinstance(spec, ListOf) else spec, piece):
            return Column((key,), spec), piece
    gaps = list(re.finditer(r" ?[:=] ?| [–—] | |(?<=[^\W\d])(?=[\d+\-−(\[])", piece))
    for gap in reversed(gaps[:_MAX_LABEL_WORDS]):
        if (value := piece[gap.end() :]) and (column := columns.exactly(piece[: gap.start()])):
            return column, value
    number, _, label = piece.partition(" ")
    column = columns.exactly(label) if number[-1:].isdigit() else None
    return (column, number) if column and isinstance(column.spec, Scalar) else None


def _word_of(spec: Spec, text: str) -> str | None:
    words = spec.shorthand if isinstance(spec, Record) else spec
    return words.find(text) if isinstance(words, WordList) else None
