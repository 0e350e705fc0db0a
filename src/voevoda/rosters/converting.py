"""A roster on its own, checked as far as it can be without its scenario."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Kind, collect, refuse_errors, warning
from voevoda.core.house_rules import HouseRules
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, parse
from voevoda.core.system import AnySystem
from voevoda.files.shapes import shapes_of
from voevoda.rosters.naming import Directory, by_id, id_from
from voevoda.rosters.places import Place, place_named
from voevoda.rosters.reading import Roster
from voevoda.rosters.rows import Row


def read_roster(
    kind: type[AnySystem],
    content: bytes,
    name: str,
    *,
    of: str | None = None,
    sheet: str | None = None,
    rules: HouseRules | None = None,
    taken: Iterable[str] = (),
) -> tuple[dict[str, dict[str, Any]], list[Fault]]:
    """The rows by id, none of them `taken`, and the warnings."""
    rows, warnings = _rows(
        kind, place_named(kind, of), Roster.of(content, name), sheet, rules, taken
    )
    if len({row.side for row in rows.values()}) > 1:
        warnings.append(replace(warning(Msg("rosters-several-sides")), file=name))
    return {id_: row.data for id_, row in rows.items()}, warnings


def as_scenario_keys(
    kind: type[AnySystem], content: bytes, name: str, *, of: str | None, sheet: str | None
) -> tuple[dict[str, Any], list[Fault]]:
    """The rows under their key; those that name their sides, under `sides`."""
    place = place_named(kind, of)
    rows, warnings = _rows(kind, place, Roster.of(content, name), sheet, None, ())
    keys: dict[str, Any] = {}
    for id_, row in rows.items():
        sides = keys.setdefault("sides", {}) if row.side else {}
        holder = sides.setdefault(id_from(row.side), {}) if row.side else keys
        holder.setdefault(place.key, {})[id_] = row.data
    return keys, warnings


def _rows(
    kind: type[AnySystem],
    place: Place,
    roster: Roster,
    sheet: str | None,
    rules: HouseRules | None,
    taken: Iterable[str],
) -> tuple[dict[str, Row], list[Fault]]:
    likely = [place.key, *shapes_of(kind).glossary.names_of(place.key)]
    rows = by_id(roster.rows(place, roster.sheet(sheet, likely, place)), set(taken), place.key)
    known = Directory(((r.side or "",), id_, r.data.get("name") or "") for id_, r in rows.items())
    in_force = rules or kind.rules_type()
    faults: list[Fault] = []
    for id_, row in rows.items():
        for key, value in row.data.items():
            row.data[key] = known.with_ids(row.shape.fields[key], value, (row.side or "",))
        found: list[Fault] = []
        with collect(found):
            parse(Id, id_)
            parse(place.sheet.model or dict, row.data, rules=in_force)
        faults += (row.blame(_for_now(fault)) for fault in found)
    return rows, refuse_errors(faults)


def _for_now(fault: Fault) -> Fault:
    """A key that is still missing can be added to the result, such as a unit's place."""
    is_missing = fault.message.key == "fault-missing"
    return replace(fault, kind=Kind.WARNING) if is_missing else fault
