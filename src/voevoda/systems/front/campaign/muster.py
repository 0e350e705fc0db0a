"""A campaign's troops, written into the GM's scenario."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, dist
from typing import Any

from voevoda.core.faults import Refusal, faults_under, illegal
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import Armies, Situation, Troop
from voevoda.core.schema import by_id, canonical_keys, parse
from voevoda.systems.front.campaign.formation import SideUnits, form_up, middle
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.scenario import SIZE_KEYS, FrontScenario, SideSheet, UnitSheet
from voevoda.systems.front.tables import BATTERIES

_ROOM_TO_MANOEUVRE = 2  # km


def read_unit(rules: Rules, sheet: Mapping[str, Any]) -> UnitSheet:
    return parse(UnitSheet, {"at": (0, 0), **sheet}, rules=rules)


def muster(rules: Rules, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
    whole = canonical_keys(scenario)
    sides = whole["sides"] = by_id(whole.get("sides"), "sides")
    waiting: set[str] = set()
    for id_, (troops, situation) in armies.items():
        with faults_under("sides", id_):
            side = sides[id_] = _side(rules, canonical_keys(sides.get(id_)), troops, situation)
        for unit_id, unit in side["units"].items():
            if "at" not in unit:
                waiting.add(unit_id)
                unit["at"] = (0, 0)
    read = parse(FrontScenario, whole, rules=rules)
    groups = {id_: _side_units(rules, side, waiting) for id_, side in read.sides.items()}
    places = form_up(groups, _centre(read))
    for id_, (_, situation) in armies.items():
        if read.sides[id_].reserves > situation.reserves:
            message = Msg("front-fault-reserves", limit=situation.reserves)
            raise Refusal(illegal(message, "sides", id_, "reserves"))
        for unit_id in waiting & sides[id_]["units"].keys():
            sides[id_]["units"][unit_id]["at"] = list(places[unit_id])
    kinds = [s.terrain for _, s in armies.values() if s.terrain in rules.terrain]
    if kinds and "terrain" not in whole:
        placed = [at for group in groups.values() for at in group.placed]
        whole["terrain"] = {"ground": _area(kinds[0], [*placed, *places.values()] or [(0, 0)])}
    return whole


def _area(kind: str | None, places: Sequence[Point]) -> dict[str, Any]:
    """One circle under all the armies."""
    centre = rounded(middle(places), 1)
    radius = ceil(max(dist(centre, at) for at in places)) + _ROOM_TO_MANOEUVRE
    return {"kind": kind, "at": list(centre), "radius": radius}


def _side(
    rules: Rules, typed: dict[str, Any], troops: Sequence[Troop], situation: Situation
) -> dict[str, Any]:
    units = _with_changes(
        {t.id: _sheet_at_strength(rules, t) for t in troops if t.kind == "unit"}, typed, "units"
    )
    if not units:
        raise Refusal(illegal(Msg("front-fault-no-units")))
    characters = {t.id: dict(t.sheet) for t in troops if t.kind == "character"}
    for sheet in characters.values():
        if "unit" in sheet and str(sheet["unit"]) not in units:
            del sheet["unit"]  # his own unit is elsewhere
    officers = _with_changes(characters, typed, "officers")
    led = [str(sheet["unit"]) for sheet in officers.values() if "unit" in sheet]
    posts = cycle(sorted(units, key=led.count))
    for sheet in officers.values():
        if "unit" not in sheet:
            sheet["unit"] = next(posts)
    named = {
        key: value
        for key, value in canonical_keys(situation.side).items()
        if key in ("name", "traits")
    }
    return {**named, "reserves": situation.reserves, **typed, "units": units, "officers": officers}


def _sheet_at_strength(rules: Rules, troop: Troop) -> dict[str, Any]:
    """Another system may count the unit's men, so its Strength is scaled, not copied."""
    with faults_under("units", troop.id):
        full = read_unit(rules, troop.sheet).size
    strength = max(1, full * troop.men // troop.full)
    return {**_without_size(troop.sheet), "strength": strength, "max_strength": full}


def _without_size(sheet: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in sheet.items() if key not in SIZE_KEYS}


def _with_changes(
    ours: dict[str, dict[str, Any]], side: dict[str, Any], group: str
) -> dict[str, dict[str, Any]]:
    for id_, typed in by_id(side.get(group), group).items():
        changes, sheet = canonical_keys(typed, group, id_), ours.get(id_, {})
        is_resized = "strength" in changes or "soldiers" in changes
        ours[id_] = (_without_size(sheet) if is_resized else sheet) | changes
    return ours


def _side_units(rules: Rules, side: SideSheet, waiting: set[str]) -> SideUnits:
    arms = {id_: rules.types[unit.type].arm for id_, unit in side.units.items()}
    batteries = {id_ for id_, arm in arms.items() if arm in BATTERIES}
    return SideUnits(
        [u.at for id_, u in side.units.items() if id_ not in waiting and arms[id_] != "aircraft"],
        [id_ for id_ in arms if id_ in waiting - batteries],
        [id_ for id_ in arms if id_ in waiting & batteries],
    )


def _centre(scenario: FrontScenario) -> Point | None:
    if scenario.map:
        return middle(scenario.map.corners)
    places = [objective.at for objective in scenario.objectives.values()]
    return middle(places) if places else None
