"""A table of pairs, such as borders: a list with each one's neighbours, or a square of marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_COLUMNS
from voevoda.formats.rosters.cells import checked_text, truth_of
from voevoda.formats.rosters.delimited import split_text
from voevoda.formats.rosters.grids import (
    MOST_FAULTS,
    Cell,
    Grid,
    Spot,
    shortened,
    text_of,
    too_wide,
)
from voevoda.formats.rosters.hidden_rows import abridged, shown
from voevoda.formats.rosters.ids import Directory, name_of
from voevoda.formats.rosters.reader import Roster

_MOST_LINKS = MAX_COLUMNS**2
_BREAK = re.compile(r"[,;:|\n↔→]| [-–—] ")


def add_links(sheets: dict[str, Any], key: str, roster: Roster, table: Grid | None) -> list[Fault]:
    """Add the second of each pair to the first one's list under `key`; tell what was left out."""
    known = {str(id_): name_of(sheet) for id_, sheet in sheets.items()}
    notes: list[Fault] = []
    grid = shown(table or _split(roster.text), roster.file, notes)
    links = _read_links(roster, grid, Directory(((), *pair) for pair in known.items()))
    refuse_errors(islice(_strangers(links, known), MOST_FAULTS))
    for first, second in dict.fromkeys(link[:2] for link in links):
        sheet = sheets[first] or {}
        if isinstance(sheet, dict):
            old = sheet.get(key) or []
            old = old if isinstance(old, list) else [old]
            sheets[first] = sheet | {key: old if second in old else [*old, second]}
    return abridged(notes)


def _strangers(links: list[tuple[str, str, Spot]], known: Mapping[str, str]) -> Iterator[Fault]:
    spots = {name: spot for _, name, spot in reversed(links)}
    spots |= {name: replace(spot, column=None) for name, _, spot in reversed(links)}
    for name, spot in sorted(spots.items(), key=lambda found: found[1].row):
        if name not in known:
            yield spot.blame(unknown("fault-unknown-id", name, known))


def _read_links(roster: Roster, grid: Grid, known: Directory) -> list[tuple[str, str, Spot]]:
    """Each pair, with the cell that names its second. A name that is unknown stays as typed."""
    rows = list(grid.filled_rows())
    start = next((at for at, (_, cells) in enumerate(rows) if _names_any(cells, known)), None)
    if start is None:
        raise Refusal(Spot(roster.file, grid.sheet, 1).blame(unreadable(Msg("rosters-no-links"))))
    top, *others = rows = rows[start:]
    is_square = bool(others) and any(truth_of(text_of(c)) for _, row in others for c in row[1:])
    is_square = is_square and known.find(text_of(top[1][0])) is None
    faults: list[Fault] = []
    links = []
    for number, cells in others if is_square else rows:
        if len(faults) >= MOST_FAULTS:
            break
        spot = Spot(roster.file, grid.sheet, number)
        names = list(
            _marked(cells, top[1], spot, faults) if is_square else _listed(cells, spot, faults)
        )
        links += [(names[0][0], name, spot.at(at)) for name, at in names[1:]]
        if len(links) > _MOST_LINKS:
            raise too_wide()
    refuse_errors(faults)
    return [(known.find(a) or a, known.find(b) or b, spot) for a, b, spot in links]


def _split(text: str) -> Grid:
    delimiter = next((mark for mark in "\t;|" if mark in text), ",")
    grid, is_whole = split_text(text, delimiter)
    if not is_whole:
        raise Refusal(unreadable(Msg("rosters-quote")))
    return grid


def _names_any(cells: Sequence[Cell], known: Directory) -> bool:
    return any(known.find(text_of(part)) for cell in cells for part in _BREAK.split(str(cell)))


def _listed(cells: Sequence[Cell], spot: Spot, faults: list[Fault]) -> Iterator[tuple[str, int]]:
    for at, cell in enumerate(cells):
        found: list[Fault] = []
        with collect(found):
            text = checked_text(cell.replace("\n", ";") if isinstance(cell, str) else cell)
            yield from ((name, at) for part in _BREAK.split(text) if (name := part.strip(" -–—")))
        faults += map(spot.at(at).blame, found)


def _marked(
    cells: Sequence[Cell], top: Sequence[Cell], spot: Spot, faults: list[Fault]
) -> Iterator[tuple[str, int]]:
    texts = [(at, text) for at, cell in enumerate(cells) if (text := text_of(cell))]
    yield texts[0][1], texts[0][0]
    for at, text in texts[1:]:
        above = text_of(top[at]) if at < len(top) else ""
        if truth_of(text) is None or not above:
            fault = unreadable(Msg("rosters-mark", value=shortened(text)))
            faults.append(spot.at(at, above).blame(fault))
        elif truth_of(text) and above != texts[0][1]:
            yield above, at
