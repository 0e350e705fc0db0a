"""A campaign's troops, written into the GM's scenario."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.faults import faults_under
from voevoda.core.house_rules import overlay
from voevoda.core.quartermaster import (
    Armies,
    Situation,
)
from voevoda.core.schema import canonical_keys, parse
from voevoda.core.spelling import canonical
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.muster import laid_over
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.scenario import MapSheet, SideSheet, UnitSheet, WallSheet

_SIDE_KEYS = ("team", "faction", "image", "technologies")


def muster(rules: Rules, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
    sides = dict(scenario["sides"])
    for side, (troops, situation) in armies.items():
        units = {troop.id: {**troop.sheet, **troop.condition} for troop in troops}
        with faults_under("sides", side):
            typed = canonical_keys(sides[side])
            units = laid_over(units, typed, "units", UnitSheet)
        sides[side] = overlay(_side_keys(situation), typed) | {"units": units}
    _line_up(rules, scenario, sides, list(armies))
    return {**scenario, "sides": sides}


def _side_keys(situation: Situation) -> dict[str, Any]:
    return {key: value for key, value in situation.side.items() if canonical(key) in _SIDE_KEYS}


def side_of(situation: Situation) -> SideSheet:
    return parse(SideSheet, {**_side_keys(situation), "units": {"any": {}}})


def _from_the_edge(size: tuple[int, int], is_north: bool) -> Iterator[Hex]:
    columns, rows = size
    middle_first = sorted(range(columns), key=lambda column: abs(2 * column - columns))
    for depth in range(rows):
        yield from ((column, depth if is_north else rows - 1 - depth) for column in middle_first)


def _line_up(
    rules: Rules, scenario: Mapping[str, Any], sides: dict[str, Any], ours: list[str]
) -> None:
    """Stand the troops that the GM did not place along the north and south edges, by turns."""
    with faults_under("map"):
        map_ = parse(MapSheet, scenario.get("map"), rules=rules)
    with faults_under("walls"):
        walls = parse(dict[str, WallSheet], scenario.get("walls") or {}, rules=rules)
    with faults_under("sides"):
        sheets = {
            id_: s.units for id_, s in parse(dict[str, SideSheet], sides, rules=rules).items()
        }
    taken = {sheet.at for units in sheets.values() for sheet in units.values()}
    taken |= {wall.at for wall in walls.values()}
    for kind, hexes in map_.terrain.items():
        taken |= set(hexes) if rules.terrain[kind].cost is None else set()
    for side in ours:
        is_north = list(sides).index(side) % 2 == 0
        free = (at for at in _from_the_edge(map_.size, is_north) if at not in taken)
        for id_, sheet in sheets[side].items():
            if sheet.attached_to is None:
                taken.add(at := sheet.at or next(free, None))
                place = {"at": at, "facing": sheet.facing or ("s" if is_north else "n")}
                sides[side]["units"][id_] = overlay(sides[side]["units"][id_], place)
