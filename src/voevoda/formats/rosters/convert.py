"""A roster on its own, checked as far as it can be without its scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.faults import Fault, Kind, collect, refuse_errors
from voevoda.core.house_rules import HouseRules
from voevoda.core.schema import Id, parse
from voevoda.core.system import AnySystem
from voevoda.formats.files.specs import specs_of
from voevoda.formats.rosters.ids import IdIndex, assign_ids
from voevoda.formats.rosters.places import Place, place_named
from voevoda.formats.rosters.reader import Roster
from voevoda.formats.rosters.rows import Row
from voevoda.formats.rosters.sides import new_sides, owners_of


@dataclass(frozen=True)
class ConvertedRoster:
    rows: dict[str, dict[str, Any]]  # by id
    sides: dict[str, dict[str, Any]]  # the same rows by their side's id, if they name sides
    new_sides: dict[str, str]  # names by id
    warnings: list[Fault]


def read_roster(
    kind: type[AnySystem],
    content: bytes,
    name: str,
    *,
    of: str | None = None,
    sheet: str | None = None,
    rules: HouseRules | None = None,
    taken: Iterable[str] = (),
    sides: Mapping[str, str] | None = None,
) -> ConvertedRoster:
    """No row gets an id that is `taken`. `sides` has the existing sides' names, by id."""
    place, roster, sides = place_named(kind, of), Roster.of(content, name), sides or {}
    grid = roster.sheet(sheet, [place.key, *specs_of(kind).glossary.names_of(place.key)], place)
    listed, notes = roster.rows(place, grid)
    notes += [] if sheet else roster.hidden_sheets(())
    new = new_sides(listed, sides)
    if any(row.side for row in listed):
        owners = owners_of(listed, {**sides, **new})
        for row in listed:
            row.side = owners[row.side]
    rows = assign_ids(listed, {*taken, *sides, *new}, place.key)
    warnings = _checked(kind, place, rows, rules)
    by_side: dict[str, dict[str, Any]] = {}
    for id_, row in rows.items():
        if row.side:
            by_side.setdefault(row.side, {})[id_] = row.data
    return ConvertedRoster(
        {id_: row.data for id_, row in rows.items()}, by_side, new, notes + warnings
    )


def as_scenario_keys(
    kind: type[AnySystem], content: bytes, name: str, *, of: str | None, sheet: str | None
) -> tuple[dict[str, Any], list[Fault]]:
    """The rows under their key; those that name their sides, under `sides`."""
    key, converted = place_named(kind, of).key, read_roster(kind, content, name, of=of, sheet=sheet)
    sides = {id_: {key: rows} for id_, rows in converted.sides.items()}
    return {"sides": sides} if sides else {key: converted.rows}, converted.warnings


def _checked(
    kind: type[AnySystem], place: Place, rows: dict[str, Row], rules: HouseRules | None
) -> list[Fault]:
    known = IdIndex(((r.side or "",), id_, r.data.get("name") or "") for id_, r in rows.items())
    in_force = rules or kind.rules_type()
    faults: list[Fault] = []
    for id_, row in rows.items():
        for key, value in row.data.items():
            row.data[key] = known.with_ids(row.spec.fields[key], value, (row.side or "",))
        found: list[Fault] = []
        with collect(found):
            parse(Id, id_)
            parse(place.row_spec.model or dict, row.data, rules=in_force)
        faults += (row.blame(_missing_as_warning(fault)) for fault in found)
    return refuse_errors(faults)


def _missing_as_warning(fault: Fault) -> Fault:
    """A missing key, such as a unit's position, can still be added to the result by hand."""
    is_missing = fault.message.key == "fault-missing"
    return replace(fault, kind=Kind.WARNING) if is_missing else fault
