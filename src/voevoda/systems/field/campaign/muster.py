"""Draws up a campaign's armies: the divisions, posts and places that the GM has left out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, product
from math import ceil
from typing import Any

from voevoda.core.coercion import coerce
from voevoda.core.faults import Refusal, faults_under, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, canonical_keys, parse
from voevoda.kit.army.command import Division
from voevoda.kit.army.quartermaster import Keys
from voevoda.kit.geometry.grids import Cell
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import LARGEST_DIVISION
from voevoda.systems.field.setup.scenario import MapSheet

_WIDEST_FRONT = 7  # so that a common general, in the middle, reaches both wings
_GAP = 6  # rows between the armies
_MARGIN = 2  # a unit that falls back off the map is routed


def divisions_needed(units: int) -> int:
    return ceil(units / LARGEST_DIVISION) if units > LARGEST_DIVISION else 0


def draw_up(rules: Rules, scenario: Keys, mustered: Sequence[str]) -> Keys:
    """Fills in the mustered sides, which are the caller's own copies."""
    armies = {side: scenario["sides"][side] for side in mustered}
    lines = {}
    for side, army in armies.items():
        with faults_under("sides", side):
            lines[side] = _organise(side, army)
    depth = max((_depth(line) for line in lines.values()), default=1)
    height = 2 * (depth + _MARGIN) + _GAP
    typed_map = {"height": height} | canonical_keys(scenario.get("map"), "map")
    with faults_under("map"):
        sheet = parse(MapSheet, typed_map, rules=rules)
    places = {side: _places(army) for side, army in scenario["sides"].items()}
    free = _open_ground(rules, sheet).difference(*places.values())
    northern = _northern(places, sheet.height)
    for side, line in lines.items():
        units = armies[side]["units"]
        for id_, wanted in zip(line, _ranks(line, sheet, north=side == northern), strict=True):
            units[id_].setdefault("facing", "s" if side == northern else "n")
            if "at" not in units[id_]:
                units[id_]["at"] = list(_take_nearest(free, wanted))
    return scenario | {"map": typed_map}


def _organise(side: str, army: Keys) -> list[str]:
    """Gives the army its divisions, and each leader a unit. Returns the units from wing to wing."""
    line, leaders = list(army["units"]), army["leaders"]
    if not line:
        return line
    general = leaders.get(str(army["general"]), {})
    headquarters = str(general.get("unit") or _middle(line))
    if headquarters in line:
        line.remove(headquarters)
        line.insert(len(army["units"]) // 2, headquarters)
    if army.get("divisions"):
        with faults_under("divisions"):
            divisions = parse(dict[Id, Division], army["divisions"]).values()
        for division in divisions:
            if division.commander in leaders:
                leaders[division.commander].setdefault("unit", _middle(division.units))
        groups = [list(division.units) for division in divisions]
        line = [u for u in dict.fromkeys([*(u for g in groups for u in g), *line]) if u in line]
        headquarters = _middle(line)
    else:
        groups = split_into_divisions(line)
    general.setdefault("unit", headquarters)
    _attach(leaders, [*map(_middle, groups), *line], groups)
    if groups and not army.get("divisions"):
        army["divisions"] = {
            f"{side}-{number}": {"commander": _commander(leaders, group, general), "units": group}
            for number, group in enumerate(groups, 1)
        }
    return line


def _attach(leaders: Keys, posts: list[str], groups: list[list[str]]) -> None:
    """First to the divisions that have no leader, then to the units that have none."""
    led = [leader["unit"] for leader in leaders.values() if "unit" in leader]
    served = [_middle(group) for group in groups if any(unit in group for unit in led)]
    vacant = cycle([unit for unit in dict.fromkeys(posts) if unit not in (*led, *served)] or posts)
    for leader in leaders.values():
        if "unit" not in leader:
            leader["unit"] = next(vacant)


def _commander(leaders: Keys, group: list[str], general: Keys) -> str | None:
    """The general leads his own division himself."""
    with_it = [id_ for id_, leader in leaders.items() if leader["unit"] in group]
    return with_it[0] if with_it and all(leaders[id_] is not general for id_ in with_it) else None


def _middle(units: Sequence[str]) -> str:
    return units[len(units) // 2]


def split_into_divisions(line: list[str]) -> list[list[str]]:
    """As few as will do, of even sizes."""
    parts = divisions_needed(len(line))
    return [line[len(line) * n // parts : len(line) * (n + 1) // parts] for n in range(parts)]


def _depth(line: list[str]) -> int:
    return max(1, ceil(len(line) / _WIDEST_FRONT))


def _ranks(line: list[str], sheet: MapSheet, *, north: bool) -> Iterator[Cell]:
    """File by file, so that a division stands together."""
    depth = _depth(line)
    left = (sheet.width - ceil(len(line) / depth)) // 2
    front = max((sheet.height - _GAP) // 2 - 1, min(depth, sheet.height // 2) - 1)
    for index in range(len(line)):
        file, rank = divmod(index, depth)
        yield left + file, front - rank if north else sheet.height - 1 - front + rank


def _places(army: Any) -> list[Cell]:
    """Where the GM has put a side's units. What can't be read is left for the battle to refuse."""
    places: list[Cell] = []
    with suppress(Refusal):
        for unit in canonical_keys(canonical_keys(army).get("units")).values():
            with suppress(Refusal):
                places.append(parse(tuple[int, int], coerce(canonical_keys(unit).get("at"), Cell)))
    return places


def _northern(places: dict[str, list[Cell]], height: int) -> str | None:
    """The first side, unless the GM's own places say otherwise."""
    return min(
        places, key=lambda side: sum(2 * row + 1 - height for _, row in places[side]), default=None
    )


def _open_ground(rules: Rules, sheet: MapSheet) -> set[Cell]:
    """The cells where any unit can stand."""
    barred = (
        cells
        for kind, cells in sheet.terrain.items()
        if rules.terrain[kind].cost is None or rules.terrain[kind].foot_only
    )
    return set(product(range(sheet.width), range(sheet.height))).difference(*barred)


def _take_nearest(free: set[Cell], wanted: Cell) -> Cell:
    if not free:
        raise Refusal(illegal(Msg("army-fault-no-room"), "map"))
    nearest = min(free, key=lambda at: (abs(at[0] - wanted[0]) + 2 * abs(at[1] - wanted[1]), at))
    free.remove(nearest)
    return nearest
