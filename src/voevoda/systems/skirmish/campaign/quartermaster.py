"""`skirmish` between battles. A unit counts as one man: it is there whole, or it is dead."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from voevoda.core.faults import Refusal, faults_under, illegal
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg, Text
from voevoda.core.quartermaster import (
    Aftermath,
    Armies,
    Enlisted,
    Fate,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import canonical_keys, parse
from voevoda.core.spelling import canonical
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.muster import laid_over
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.deployment import siege_loss
from voevoda.systems.skirmish.setup.roster import build_unit
from voevoda.systems.skirmish.setup.scenario import MapSheet, SideSheet, UnitSheet, WallSheet
from voevoda.systems.skirmish.state import Battle, Side, Unit
from voevoda.systems.skirmish.tables.troops import Figures

_UNIT_KEYS = ("name", "template", *Figures.model_fields)
_SIDE_KEYS = ("team", "faction", "image", "technologies")
_HERO_KEYS = ("name", "class", "level", "level_ups", *Figures.model_fields)


class SkirmishQuartermaster(Quartermaster[Rules, Battle]):
    keeps = ("unit", "character")

    def keys(self, kind: TroopKind) -> Collection[str]:
        return _UNIT_KEYS if kind == "unit" else _HERO_KEYS

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        if kind == "character" and "class" not in sheet:
            raise Refusal(illegal(Msg("fault-missing"), "class"))
        unit = self._unit(id_, sheet, situation)
        return Enlisted(unit.name, 1, unit.price or 0)

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        if not turns:
            return Fate()
        hp = self._unit(troop.id, troop.sheet, situation).max_hp
        starves = hp <= siege_loss(self.rules, _side_of(situation), situation.siege_turns)
        hungry = {"siege_turns": situation.siege_turns} if situation.siege_turns else {}
        return Fate(dead=int(starves and troop.men > 0), condition=hungry)

    def describe(self, troop: Troop) -> Text | None:
        wounds = troop.condition.get("wounds")
        return Msg("skirmish-note-wounds", wounds=wounds) if wounds else None

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
        sides = dict(scenario["sides"])
        for side, (troops, situation) in armies.items():
            units = {troop.id: {**troop.sheet, **troop.condition} for troop in troops}
            with faults_under("sides", side):
                typed = canonical_keys(sides[side])
                units = laid_over(units, typed, "units", UnitSheet)
            sides[side] = overlay(_side_keys(situation), typed) | {"units": units}
        _line_up(self.rules, scenario, sides, list(armies))
        return {**scenario, "sides": sides}

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        fates = {}
        for id_, troop in troops.items():
            unit = state.units[id_]
            wounds = {**troop.condition, "wounds": unit.wounds}
            fates[id_] = Fate(dead=1) if unit.status == "dead" else Fate(condition=wounds)
        return Aftermath(fates)

    def _unit(self, id_: str, sheet: Mapping[str, Any], situation: Situation) -> Unit:
        side = _side_of(situation)
        typed = parse(UnitSheet, {**sheet, "at": (0, 0), "facing": "n"}, rules=self.rules)
        return build_unit(self.rules, id_, "", Side("", "", side.faction, side.image), typed)


def _side_keys(situation: Situation) -> dict[str, Any]:
    return {key: value for key, value in situation.side.items() if canonical(key) in _SIDE_KEYS}


def _side_of(situation: Situation) -> SideSheet:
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
