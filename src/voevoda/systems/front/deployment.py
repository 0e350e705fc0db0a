"""From a scenario to a battle."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar, get_args

from voevoda.core.faults import Fault, Where, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import dump
from voevoda.systems.front import victory
from voevoda.systems.front.board import Board
from voevoda.systems.front.events import UNSEEN
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.scenario import FrontScenario, MapSheet, OfficerSheet, UnitSheet
from voevoda.systems.front.state import Area, Battle, Objective, Officer, Sheet, Side, Unit
from voevoda.systems.front.tables import Grade, Skill, Weight

T = TypeVar("T")

RESERVED = (UNSEEN, "hot_spots")


def deploy(rules: Rules, scenario: FrontScenario) -> Battle:
    refuse_errors(_scenario_faults(rules, scenario))
    battle = Battle(
        turn=0,
        max_turns=scenario.max_turns,
        map=_sheet(scenario.map) if scenario.map else None,
        terrain={id_: Area(a.name, a.kind, a.at, a.radius) for id_, a in scenario.terrain.items()},
        objectives={
            id_: Objective(o.name or id_, o.at, o.radius, o.side)
            for id_, o in scenario.objectives.items()
        },
        sides={id_: Side(side.name or id_, side.reserves) for id_, side in scenario.sides.items()},
        units={},
        officers={},
        rosters={},
    )
    for side_id, side in scenario.sides.items():
        enlist(rules, battle, side_id, side.units)
        for id_, officer in side.officers.items():
            battle.officers[id_] = commission(rules, side_id, id_, officer)
    for id_, holder in victory.holders(battle).items():
        battle.objectives[id_] = replace(battle.objectives[id_], holder=holder)
    return battle


def _sheet(typed: MapSheet) -> Sheet:
    (west, east), (south, north) = map(sorted, zip(*typed.corners, strict=True))
    return Sheet(((west, south), (east, north)), typed.picture)


def enlist(rules: Rules, battle: Battle, side: str, sheets: Mapping[str, UnitSheet]) -> None:
    board = Board(rules, battle)
    for id_, sheet in sheets.items():
        unit = battle.units[id_] = _unit(rules, side, id_, sheet)
        unit.cover = board.natural_cover(unit) + sheet.cover
    typed = {id_: dump(UnitSheet, sheet, as_typed=True) for id_, sheet in sheets.items()}
    battle.rosters = battle.rosters | typed


def _unit(rules: Rules, side: str, id_: str, sheet: UnitSheet) -> Unit:
    row, quality = rules.types[sheet.type], rules.quality[sheet.quality]
    column = get_args(Weight).index(sheet.weight)
    technology = rules.tech[sheet.tech].power if sheet.tech else 0
    power = _given(sheet.power, max(0, row.power + rules.weights[sheet.weight] + technology))
    morale = _given(sheet.morale, quality.morale)
    return Unit(
        name=sheet.name or id_,
        side=side,
        type=sheet.type,
        arm=row.arm,
        weight=sheet.weight,
        at=sheet.at,
        power=power,
        armour=_given(sheet.armour, power * rules.armour_per_power),
        move=_given(sheet.move, row.move[column]),
        range=_given(sheet.range, row.range[column] if row.range else rules.contact),
        rating=_given(sheet.rating, quality.rating),
        strength=sheet.size,
        max_strength=sheet.max_strength or sheet.size,
        status="active" if sheet.size else "broken",
        morale=morale,
        max_morale=morale,
        anti_air=sheet.anti_air,
        surprised=rules.surprise_turns * sheet.surprised,
    )


def commission(rules: Rules, side: str, id_: str, sheet: OfficerSheet) -> Officer:
    stock: dict[Grade, int] = {
        grade: kind.stock if sheet.hot_spots is None else sheet.hot_spots.get(grade, 0)
        for grade, kind in rules.hot_spots.items()
    }
    skills = {skill: getattr(sheet, skill) for skill in get_args(Skill)}
    return Officer(name=sheet.name or id_, side=side, unit=sheet.unit, hot_spots=stock, **skills)


def _given(typed: T | None, otherwise: T) -> T:
    return otherwise if typed is None else typed


def unit_faults(rules: Rules, sheet: UnitSheet) -> Iterator[Fault]:
    row = rules.types[sheet.type]
    if (
        rules.tech_limits
        and sheet.tech
        and row.lowest_tech
        and rules.tech[sheet.tech].level < rules.tech[row.lowest_tech].level
    ):
        message = Msg("front-fault-tech", type=sheet.type, tech=sheet.tech, least=row.lowest_tech)
        yield illegal(message, "tech")
    if row.arm == "aircraft" and sheet.cover:
        yield illegal(Msg("front-fault-air-cover"), "cover")


def _scenario_faults(rules: Rules, scenario: FrontScenario) -> Iterator[Fault]:
    places: list[Where] = [("sides", id_) for id_ in scenario.sides]
    places += [("objectives", id_) for id_ in scenario.objectives]
    for side_id, side in scenario.sides.items():
        for id_, unit in side.units.items():
            places.append(path := ("sides", side_id, "units", id_))
            yield from (fault.under(*path) for fault in unit_faults(rules, unit))
        for id_, officer in side.officers.items():
            places.append(path := ("sides", side_id, "officers", id_))
            if officer.unit not in side.units:
                own = {unit_id: unit.name for unit_id, unit in side.units.items()}
                yield unknown("front-fault-no-such-own", officer.unit, own, *path, "unit")
    yield from id_faults(places, RESERVED)
    for id_, objective in scenario.objectives.items():
        if objective.side is not None and objective.side not in scenario.sides:
            sides = list(scenario.sides)
            yield unknown("fault-unknown-side", objective.side, sides, "objectives", id_, "side")
    if scenario.map and any(a == b for a, b in zip(*scenario.map.corners, strict=True)):
        yield illegal(Msg("front-fault-flat-map"), "map", "corners")
