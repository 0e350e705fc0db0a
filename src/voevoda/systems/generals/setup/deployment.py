"""From a scenario to the forces in the field."""

from collections.abc import Iterator
from dataclasses import fields

from voevoda.core.faults import Fault, Refusal, Where, illegal, refuse_errors, unknown, warning
from voevoda.core.messages import Msg, Term
from voevoda.core.scenario import id_faults
from voevoda.kit.decimals import exact
from voevoda.systems.generals.mechanics.elements import can_fight
from voevoda.systems.generals.mechanics.formations import irregularities
from voevoda.systems.generals.mechanics.legality import starting_grade_faults
from voevoda.systems.generals.mechanics.logistics import upkeep
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.roster import (
    GROUPS,
    named,
    raise_hero,
    raise_unit,
    roster_faults,
)
from voevoda.systems.generals.setup.scenario import GeneralsScenario, SideSheet
from voevoda.systems.generals.state import Battle, Formation, Opening, Side


def deploy(rules: Rules, scenario: GeneralsScenario) -> tuple[Battle, list[Fault]]:
    """The game before contact, and the warnings."""
    if len(scenario.sides) != 2:
        raise Refusal(illegal(Msg("generals-fault-two-sides", count=len(scenario.sides)), "sides"))
    refuse_errors([*id_faults(_places(scenario)), *_opening_faults(scenario)])
    battle = Battle(
        terrain=scenario.terrain,
        night=scenario.night,
        bad_weather=scenario.bad_weather,
        road=scenario.road,
        distance=scenario.distance,
        opening=Opening(scenario.battle, scenario.initiative, scenario.surprise),
        sides={id_: _side(id_, sheet) for id_, sheet in scenario.sides.items()},
        units={},
    )
    for side, sheet in scenario.sides.items():
        for id_, unit in sheet.units.items():
            battle.units[id_] = raise_unit(rules, id_, side, unit)
        for id_, hero in sheet.heroes.items():
            battle.heroes[id_] = raise_hero(id_, side, hero)
        for id_, formation in sheet.formations.items():
            battle.formations[id_] = Formation(**named(id_, dict(formation)), side=side)
    refuse_errors(fault.under("sides", side) for side, fault in roster_faults(battle))
    return battle, refuse_errors(_doubts(rules, battle))


def _side(id_: str, sheet: SideSheet) -> Side:
    commander = sheet.commander
    shared = {f.name: getattr(sheet, f.name) for f in fields(Side) if f.name in dict(sheet)}
    return Side(
        **named(id_, shared | {"commander": commander.status}),
        commander_id=commander.id,
        commander_name=commander.name,
        strategy=commander.strategy,
        leadership=commander.leadership,
        fixed_defence=sheet.defence_bonus,
    )


def _places(scenario: GeneralsScenario) -> Iterator[Where]:
    yield from (("sides", side) for side in scenario.sides)
    for side, sheet in scenario.sides.items():
        for group in GROUPS:
            yield from (("sides", side, group, id_) for id_ in getattr(sheet, group))


def _opening_faults(scenario: GeneralsScenario) -> Iterator[Fault]:
    if scenario.initiative is None:
        if scenario.surprise != "none":
            yield illegal(Msg("generals-fault-whose-surprise"), "surprise")
    elif scenario.battle == "recon":
        yield illegal(Msg("generals-fault-recon-decides"), "initiative")
    elif scenario.initiative not in scenario.sides:
        yield unknown("fault-unknown-side", scenario.initiative, list(scenario.sides), "initiative")


def _doubts(rules: Rules, battle: Battle) -> Iterator[Fault]:
    for id_, formation in battle.formations.items():
        for fault in irregularities(rules, battle, id_):
            yield fault.under("sides", formation.side, "formations", id_)
    terrain = Term("generals-terrain", battle.terrain)
    for id_, unit in battle.units.items():
        for fault in starting_grade_faults(rules, id_, unit, battle.sides[unit.side].unlocked):
            yield fault.under("sides", unit.side, "units", id_)
        if unit.carried_by is None and not can_fight(rules, battle.conditions, unit):
            message = Msg("generals-fault-cannot-fight", name=id_, terrain=terrain)
            yield warning(message, "sides", unit.side, "units", id_)
    for id_, side in battle.sides.items():
        used = upkeep(rules, battle, id_)
        if rules.upkeep == "limit" and side.limit is not None and used > exact(side.limit):
            message = Msg("generals-fault-roster-over-limit", used=float(used), limit=side.limit)
            yield warning(message, "sides", id_, "limit")
