"""Units and officers, from what the GM typed."""

from collections.abc import Iterator, Mapping
from typing import TypeVar, get_args

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.scenario import OfficerSheet, UnitSheet
from voevoda.systems.front.state import Battle, Officer, Unit
from voevoda.systems.front.tables import Grade, Skill, Weight

T = TypeVar("T")


def add_units(rules: Rules, battle: Battle, side: str, sheets: Mapping[str, UnitSheet]) -> None:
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
    power = _typed_or(sheet.power, max(0, row.power + rules.weights[sheet.weight] + technology))
    morale = _typed_or(sheet.morale, quality.morale)
    return Unit(
        name=sheet.name or id_,
        side=side,
        type=sheet.type,
        arm=row.arm,
        weight=sheet.weight,
        at=sheet.at,
        power=power,
        armour=_typed_or(sheet.armour, power * rules.armour_per_power),
        move=_typed_or(sheet.move, row.move[column]),
        range=_typed_or(sheet.range, row.range[column] if row.range else rules.contact),
        rating=_typed_or(sheet.rating, quality.rating),
        strength=sheet.size,
        max_strength=sheet.max_strength or sheet.size,
        status="active" if sheet.size else "broken",
        morale=morale,
        max_morale=morale,
        anti_air=sheet.anti_air,
        surprised=rules.surprise_turns * sheet.surprised,
        traits=tuple(dict.fromkeys((*row.traits, *sheet.traits))),
    )


def make_officer(rules: Rules, side: str, id_: str, sheet: OfficerSheet) -> Officer:
    stock: dict[Grade, int] = {
        grade: kind.stock if sheet.hot_spots is None else sheet.hot_spots.get(grade, 0)
        for grade, kind in rules.hot_spots.items()
    }
    skills = {skill: getattr(sheet, skill) for skill in get_args(Skill)}
    return Officer(
        name=sheet.name or id_,
        side=side,
        unit=sheet.unit,
        hot_spots=stock,
        traits=sheet.traits,
        **skills,
    )


def _typed_or(typed: T | None, otherwise: T) -> T:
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
    if sheet.cover and not rules.takes_cover(row.arm):
        yield illegal(Msg("front-fault-air-cover"), "cover")
