"""From a scenario to the forces in the field."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, illegal, refuse_errors, unknown, warning
from voevoda.core.messages import Msg, Term
from voevoda.core.scenario import id_faults
from voevoda.systems.generals.elements import can_fight, limit_of
from voevoda.systems.generals.formations import irregularities, structure_faults
from voevoda.systems.generals.logistics import transport_faults
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.scenario import GeneralsScenario, HeroSheet, SideSheet, UnitSheet
from voevoda.systems.generals.state import Battle, Formation, Hero, Opening, Side, Unit

# A sheet's key, where the state has another name for it.
UNIT_FIELDS = {"strength": "base_strength", "limit": "base_limit"}
GROUPS = ("units", "heroes", "formations")


def muster(rules: Rules, scenario: GeneralsScenario) -> tuple[Battle, list[Fault]]:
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
            battle.formations[id_] = Formation(**_named(id_, dict(formation)), side=side)
    refuse_errors(fault.under("sides", side) for side, fault in roster_faults(battle))
    return battle, refuse_errors(_doubts(rules, battle))


def raise_unit(rules: Rules, id_: str, side: str, sheet: UnitSheet) -> Unit:
    figures = dict(rules.templates[sheet.type]) if sheet.type else {}
    figures |= {key: getattr(sheet, key) for key in sheet.model_fields_set}
    figures = {UNIT_FIELDS.get(key, key): value for key, value in figures.items()}
    return Unit(**_named(id_, figures), side=side)


def raise_hero(id_: str, side: str, sheet: HeroSheet) -> Hero:
    return Hero(**_named(id_, dict(sheet)), side=side)


def roster_faults(battle: Battle) -> Iterator[tuple[str, Fault]]:
    """What can't be, by side. Paths start at `units`, `heroes`, `formations` or `position`."""
    for side in battle.sides:
        for id_, fault in transport_faults(battle.active(side)):
            yield side, fault.under("units", id_, "carried_by")
    for id_, hero in battle.heroes.items():
        own = {i: unit.name for i, unit in battle.units.items() if unit.side == hero.side}
        if hero.leads is not None and hero.leads not in own:
            yield hero.side, unknown("fault-unknown-id", hero.leads, own, "heroes", id_, "leads")
    for id_, fault in structure_faults(battle):
        yield battle.formations[id_].side, fault.under("formations", id_)
    if all(side.position for side in battle.sides.values()):
        yield list(battle.sides)[-1], illegal(Msg("generals-fault-two-positions"), "position")


def _named(id_: str, figures: dict[str, Any]) -> dict[str, Any]:
    return {**figures, "name": figures.get("name") or id_}


def _side(id_: str, sheet: SideSheet) -> Side:
    commander = sheet.commander
    shared = {f.name: getattr(sheet, f.name) for f in fields(Side) if f.name in dict(sheet)}
    return Side(
        **_named(id_, shared | {"commander": commander.status}),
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
        if unit.carried_by is None and not can_fight(rules, battle.conditions, unit):
            message = Msg("generals-fault-cannot-fight", name=id_, terrain=terrain)
            yield warning(message, "sides", unit.side, "units", id_)
    for id_, side in battle.sides.items():
        used = float(sum(limit_of(rules, unit) for unit in battle.active(id_).values()))
        if rules.upkeep == "limit" and side.limit is not None and used > side.limit:
            message = Msg("generals-fault-roster-over-limit", used=used, limit=side.limit)
            yield warning(message, "sides", id_, "limit")
