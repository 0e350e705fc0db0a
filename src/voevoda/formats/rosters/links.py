"""A table of pairs, such as borders: lists of neighbours, or a matrix of marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_COLUMNS
from voevoda.formats.rosters.cells import boolean_of, checked_text
from voevoda.formats.rosters.delimited import split_text
from voevoda.formats.rosters.grids import (
    MAX_FAULTS,
    Cell,
    CellAddress,
    Grid,
    shortened,
    text_of,
    too_many_cells,
)
from voevoda.formats.rosters.hidden_rows import abridged, visible_part
from voevoda.formats.rosters.ids import IdIndex, name_of
from voevoda.formats.rosters.reader import Roster

_MAX_LINKS = MAX_COLUMNS**2
_BREAK = re.compile(r"[,;:|\n↔→]| [-–—] ")


def add_links(records: dict[str, Any], key: str, roster: Roster, table: Grid | None) -> list[Fault]:
    """Add the second of each pair to the first one's list under `key`. Returns the warnings."""
    known = {str(id_): name_of(record) for id_, record in records.items()}
    notes: list[Fault] = []
    grid = visible_part(table or _split(roster.text), roster.file, notes)
    links = _read_links(roster, grid, IdIndex(((), *pair) for pair in known.items()))
    refuse_errors(islice(_unknown_ids(links, known), MAX_FAULTS))
    for first, second in dict.fromkeys(link[:2] for link in links):
        record = records[first] or {}
        if isinstance(record, dict):
            old = record.get(key) or []
            old = old if isinstance(old, list) else [old]
            records[first] = record | {key: old if second in old else [*old, second]}
    return abridged(notes)


def _unknown_ids(
    links: list[tuple[str, str, CellAddress]], known: Mapping[str, str]
) -> Iterator[Fault]:
    addresses = {name: address for _, name, address in reversed(links)}
    addresses |= {name: replace(address, column=None) for name, _, address in reversed(links)}
    for name, address in sorted(addresses.items(), key=lambda found: found[1].row):
        if name not in known:
            yield address.blame(unknown("fault-unknown-id", name, known))


def _read_links(roster: Roster, grid: Grid, known: IdIndex) -> list[tuple[str, str, CellAddress]]:
    """Each pair, with the cell that names its second. A name that is unknown stays as typed."""
    rows = list(grid.filled_rows())
    start = next((at for at, (_, cells) in enumerate(rows) if _names_any(cells, known)), None)
    if start is None:
        raise Refusal(
            CellAddress(roster.file, grid.sheet, 1).blame(unreadable(Msg("rosters-no-links")))
        )
    top, *others = rows = rows[start:]
    is_matrix = bool(others) and any(boolean_of(text_of(c)) for _, row in others for c in row[1:])
    is_matrix = is_matrix and known.find(text_of(top[1][0])) is None
    faults: list[Fault] = []
    links = []
    for number, cells in others if is_matrix else rows:
        if len(faults) >= MAX_FAULTS:
            break
        address = CellAddress(roster.file, grid.sheet, number)
        names = list(
            _marked(cells, top[1], address, faults)
            if is_matrix
            else _listed(cells, address, faults)
        )
        links += [(names[0][0], name, address.at(at)) for name, at in names[1:]]
        if len(links) > _MAX_LINKS:
            raise too_many_cells()
    refuse_errors(faults)
    return [(known.find(a) or a, known.find(b) or b, address) for a, b, address in links]


def _split(text: str) -> Grid:
    delimiter = next((mark for mark in "\t;|" if mark in text), ",")
    grid, is_whole = split_text(text, delimiter)
    if not is_whole:
        raise Refusal(unreadable(Msg("rosters-quote")))
    return grid


def _names_any(cells: Sequence[Cell], known: IdIndex) -> bool:
    return any(known.find(text_of(part)) for cell in cells for part in _BREAK.split(str(cell)))


def _listed(
    cells: Sequence[Cell], address: CellAddress, faults: list[Fault]
) -> Iterator[tuple[str, int]]:
    for at, cell in enumerate(cells):
        found: list[Fault] = []
        with collect(found):
            text = checked_text(cell.replace("\n", ";") if isinstance(cell, str) else cell)
            yield from ((name, at) for part in _BREAK.split(text) if (name := part.strip(" -–—")))
        faults += map(address.at(at).blame, found)


def _marked(
    cells: Sequence[Cell], top: Sequence[Cell], address: CellAddress, faults: list[Fault]
) -> Iterator[tuple[str, int]]:
    texts = [(at, text) for at, cell in enumerate(cells) if (text := text_of(cell))]
    yield texts[0][1], texts[0][0]
    for at, text in texts[1:]:
        above = text_of(top[at]) if at < len(top) else ""
        if boolean_of(text) is None or not above:
            fault = unreadable(Msg("rosters-mark", value=shortened(text)))
            faults.append(address.at(at, above).blame(fault))
        elif boolean_of(text) and above != texts[0][1]:
            yield above, at
