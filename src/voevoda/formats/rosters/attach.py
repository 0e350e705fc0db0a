"""Puts into a scenario the rosters that it names, or holds as pasted lines."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from voevoda.core.faults import (
    Fault,
    Refusal,
    Where,
    collect,
    faults_under,
    refuse_errors,
    unreadable,
)
from voevoda.core.messages import Msg
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments, read_attachment
from voevoda.formats.files.limits import (
    MAX_CELLS,
    MAX_ROSTER_BYTES,
    MAX_ROWS,
    MAX_SIDES,
    MAX_UNPACKED_BYTES,
)
from voevoda.formats.files.source import Source
from voevoda.formats.files.specs import specs_of
from voevoda.formats.files.text import clean_text
from voevoda.formats.rosters.grids import Grid, too_many_bytes, too_many_cells
from voevoda.formats.rosters.ids import IdIndex, assign_ids, name_of
from voevoda.formats.rosters.links import add_links
from voevoda.formats.rosters.places import Place, places_of
from voevoda.formats.rosters.reader import SUFFIXES, Roster
from voevoda.formats.rosters.rows import Row
from voevoda.formats.rosters.sides import owners_of

_FILE = re.compile(
    rf"(?P<file>[^\n]+?(?:{'|'.join(map(re.escape, (*SUFFIXES, '.xls')))}))(?: ?# ?(?P<sheet>.+))?",
    re.IGNORECASE,
)


def with_rosters(kind: type[AnySystem], source: Source, files: Attachments) -> Source:
    """`source` is a normalised scenario. The result locates faults in a roster's data by cell."""
    attacher = _Attacher(kind, source.data, files)
    if not attacher.is_needed():
        return source
    with source.blamed():
        attacher.attach()
    warnings = (*source.warnings, *source.locate(attacher.notes))
    return replace(source, data=attacher.data, inserts=attacher.inserts, warnings=warnings)


def _is_roster(value: Any) -> bool:
    return isinstance(value, str) and ("\n" in value or _FILE.fullmatch(value) is not None)


class _Attacher:
    def __init__(self, kind: type[AnySystem], data: dict[str, Any], files: Attachments) -> None:
        self.data, self._files = data, files
        self._places, self._glossary = places_of(kind), specs_of(kind).glossary
        self.inserts: dict[Where, Callable[[Fault], Fault]] = {}
        self.notes: list[Fault] = []  # of what was left out
        self._rosters: dict[str, Roster] = {}
        self._sheets_read: dict[str | None, set[str | None]] = defaultdict(set)
        self._tables: dict[tuple[Any, ...], list[Row]] = {}
        self._attached: list[tuple[Where, Row]] = []
        self._workbook_of_sides: Roster | None = None

    def is_needed(self) -> bool:
        values = (h.get(p.key) for p in self._places for _, h in p.holders(self.data))
        return any(map(_is_roster, values)) or any(key in self.data for key in self._glossary.links)

    def attach(self) -> None:
        self.data = deepcopy(self.data)
        taken = {id_ for _, id_, _ in self._entries()}
        for place in self._places:
            faults: list[Fault] = []
            holders = list(place.holders(self.data))
            if len(holders) > MAX_SIDES:
                raise Refusal(unreadable(Msg("fault-list-too-long", limit=MAX_SIDES), "sides"))
            for path, holder in holders:
                with collect(faults):
                    self._attach(place, path, holder, taken)
            refuse_errors(dict.fromkeys(faults))
        index = IdIndex(self._entries())
        for side, row in self._attached:
            for key, value in row.data.items():
                row.data[key] = index.with_ids(row.spec.fields[key], value, side)
        for key, (group, field) in self._glossary.links.items():
            if (typed := self.data.pop(key, None)) is not None:
                self._link(key, typed, group, field)
        for name, roster in self._rosters.items():
            self.notes += roster.hidden_sheets(self._sheets_read[name])

    def _attach(self, place: Place, path: Where, holder: dict[str, Any], taken: set[str]) -> None:
        typed, names = holder.get(place.key), self._names_of(place.key)
        owner = [str(path[-1]), str(holder.get("name") or "")] if path else []
        likely = [*(f"{o} {n}" for o in owner for n in names), *filter(None, owner), *names]
        with faults_under(*path, place.key):
            if _is_roster(typed):
                roster, sheet = self._open(str(typed), likely, place)
            elif typed is None and path and self._workbook_of_sides:
                roster = self._workbook_of_sides  # the sheet "Armies" beside the sheet "Houses"
                if (sheet := roster.sheet_called(names)) is None:
                    return
            else:
                return
            rows = self._own_rows(place, roster, sheet, path, must_say_whose=typed is None)
            found = assign_ids(rows, taken, place.key)
        if place.pattern == ("sides",):
            self._workbook_of_sides = roster
        holder[place.key] = {id_: row.data for id_, row in found.items()}
        self.inserts[(*path, place.key)] = partial(_blame, found)
        self._attached += [(path, row) for row in rows]

    def _open(
        self, typed: str, likely: list[str], place: Place | None
    ) -> tuple[Roster, Grid | None]:
        if (named := _FILE.fullmatch(typed.strip())) is None:
            return Roster.of_text(clean_text(typed)), None
        if (name := named["file"]) not in self._rosters:
            self._refuse_too_much()
            content = read_attachment(self._files, name, MAX_ROSTER_BYTES)
            self._rosters[name] = Roster.of(content, name)
            self._refuse_too_much()
        sheet = self._rosters[name].sheet(named["sheet"], likely, place)
        self._sheets_read[name].add(sheet.sheet if sheet else None)
        return self._rosters[name], sheet

    def _refuse_too_much(self) -> None:
        """The limits of one workbook hold for all of a scenario's together."""
        if sum(roster.size for roster in self._rosters.values()) > MAX_UNPACKED_BYTES:
            raise too_many_bytes()
        if sum(roster.cells for roster in self._rosters.values()) > MAX_CELLS:
            raise too_many_cells()

    def _own_rows(
        self, place: Place, roster: Roster, sheet: Grid | None, path: Where, *, must_say_whose: bool
    ) -> list[Row]:
        """A table with a column of sides gives each side its own rows."""
        key = (place.pattern, roster.file or roster.text, sheet and sheet.sheet)
        if key not in self._tables:
            self._tables[key], notes = roster.rows(place, sheet)
            self.notes += [note.under(*path, place.key) for note in notes]
        rows = self._tables[key]
        if must_say_whose or any(row.side is not None for row in rows):
            sides = {str(at[-1]): str(s.get("name") or "") for at, s in place.holders(self.data)}
            owners = owners_of(rows, sides)
            rows = [row for row in rows if owners[row.side] == path[-1]]
        if len(self._attached) + len(rows) > MAX_ROWS:
            raise too_many_cells()
        return [replace(row, data=deepcopy(row.data)) for row in rows]

    def _link(self, key: str, typed: Any, group: str, field: str) -> None:
        if not isinstance(sheets := self.data.get(group), dict):
            return
        with faults_under(key):
            if isinstance(typed, list):
                rows = [list(map(str, p)) if isinstance(p, list) else [str(p)] for p in typed]
                add_links(sheets, field, Roster(None), Grid(rows))
            else:
                table = self._open(str(typed), self._names_of(key), None)
                self.notes += [note.under(key) for note in add_links(sheets, field, *table)]

    def _names_of(self, key: str) -> list[str]:
        return [key, *self._glossary.names_of(key)]

    def _entries(self) -> Iterator[tuple[Where, str, str]]:
        labels = {id(row.data): row.label for _, row in self._attached if "line" in row.data}
        for place in self._places:
            for path, holder in place.holders(self.data):
                sheets = holder.get(place.key)
                for id_, sheet in sheets.items() if isinstance(sheets, dict) else ():
                    yield path, str(id_), name_of(sheet) or labels.get(id(sheet), "")


def _blame(rows: Mapping[str, Row], fault: Fault) -> Fault:
    row = rows.get(str(fault.path[0]))
    return row.blame(replace(fault, path=fault.path[1:])) if row else fault
