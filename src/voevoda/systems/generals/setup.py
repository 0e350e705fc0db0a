"""A scenario as the GM types it, and the first state that is made from it."""

from collections.abc import Collection, Iterator
from dataclasses import fields, replace
from itertools import chain, count
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from voevoda.core.art import PIECE_PICTURES, PieceArt, SideArt
from voevoda.core.faults import (
    Fault,
    Refusal,
    Where,
    illegal,
    refuse_errors,
    unknown,
    unreadable,
    warning,
)
from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.messages import Msg, Term
from voevoda.core.scenario import RESERVED_IDS, id_faults
from voevoda.core.schema import Id, Model, Name, parse, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.generals.mechanics.elements import can_fight
from voevoda.systems.generals.mechanics.formations import irregularities, structure_faults
from voevoda.systems.generals.mechanics.legality import starting_grade_faults
from voevoda.systems.generals.mechanics.logistics import limit_in_force, transport_faults, upkeep
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import (
    Battle,
    Formation,
    Health,
    Hero,
    Opening,
    Posture,
    Round,
    Side,
    Surprise,
    Unit,
)
from voevoda.systems.generals.tables.numbers import Amount, Bonus, Count, Modifier, Skill
from voevoda.systems.generals.tables.troops import (
    Armour,
    ElementFigures,
    Equipment,
    Training,
    Unlockable,
    Weapon,
)


class HireSheet(ElementFigures):
    """Whatever it gives replaces its type's figure."""

    name: Name = ""
    type: Annotated[str, row_of("templates")] | None = None
    count: Count = 1
    equipment: Equipment = "basic"
    training: Training = "trained"
    weapon: Weapon | None = None
    armour: Armour | None = None
    carried_by: Id | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _has_strength(self) -> Self:
        if self.type is None and "strength" not in self.model_fields_set:
            reject(unreadable(Msg("generals-fault-no-strength")))
        return self


class UnitSheet(PieceArt, HireSheet):
    traits: Traits = ()  # only the GM gives them, as some are his secrets


class CommanderSheet(PieceArt):
    id: Id | None = None  # the character that he is in a campaign
    name: Name = ""
    strategy: Skill = 10
    leadership: Skill = 10
    status: Health = "ok"
    traits: Traits = ()

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class HeroSheet(PieceArt):
    name: Name = ""
    skill: Skill = 10
    useful: bool = False
    leads: Id | None = None
    status: Health = "ok"
    traits: Traits = ()


class FormationSheet(Model):
    name: Name = ""
    kind: Annotated[str, row_of("formations")]
    rank: Skill | None = None
    members: tuple[Id, ...]


class Armoury(Model):
    unlocked: tuple[Unlockable, ...] = ()


class SideSheet(SideArt, Armoury):
    name: Name = ""
    commander: CommanderSheet = CommanderSheet()
    intelligence: Skill = 10
    administration: Skill = 10
    posture: Posture = "march"
    works: Bonus = 2
    defence_bonus: Bonus | None = None
    modifier: Modifier = 0
    recon_modifier: Modifier = 0
    casualties: int = Field(default=0, ge=0, lt=100)
    position: Bonus = 0
    at_base: bool = False
    limit: Amount | None = None
    traits: Traits = ()
    units: Annotated[dict[Id, UnitSheet], FEW_ENOUGH_UNITS] = Field(min_length=1)
    heroes: Annotated[dict[Id, HeroSheet], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    formations: dict[Id, FormationSheet] = Field(default_factory=dict, max_length=500)


class GeneralsScenario(AbilityScenario):
    terrain: Annotated[str, row_of("terrain")] = "plains"
    night: bool = False
    bad_weather: bool = False
    road: bool = False
    distance: Amount = 0
    battle: Literal["pitched", "encounter", "recon"] = "pitched"
    initiative: Id | None = None
    surprise: Surprise = "none"
    sides: dict[Id, SideSheet]


# A sheet's key, where the state has another name for it.
UNIT_FIELDS = {"strength": "base_strength", "limit": "base_limit"}
GROUPS = ("units", "heroes", "formations")
_HERO_KEYS = HeroSheet.model_fields.keys() - UnitSheet.model_fields.keys()


def read_newcomer(rules: Rules, typed: Any) -> UnitSheet | HeroSheet:
    if isinstance(typed, dict) and any(canonical(key) in _HERO_KEYS for key in typed):
        return parse(HeroSheet, typed, rules=rules)
    return parse(UnitSheet, typed, rules=rules)


def raise_unit(rules: Rules, id_: str, side: str, sheet: HireSheet) -> Unit:
    figures = dict(rules.templates[sheet.type]) if sheet.type else {}
    figures |= {key: getattr(sheet, key) for key in sheet.model_fields_set}
    figures = {UNIT_FIELDS.get(key, key): value for key, value in figures.items()}
    return Unit(**named(id_, figures), side=side)


def raise_hero(id_: str, side: str, sheet: HeroSheet) -> Hero:
    return Hero(**named(id_, dict(sheet)), side=side)


def roster_faults(battle: Battle) -> Iterator[tuple[str, Fault]]:
    """Errors by side. Paths start at `units`, `heroes`, `formations` or `position`."""
    for side in battle.sides:
        for id_, fault in transport_faults(battle.active(side)):
            yield side, fault.under("units", id_, "carried_by")
    for id_, hero in battle.heroes.items():
        own = names_in(of_side(battle.units, hero.side))
        if hero.leads is not None and hero.leads not in own:
            yield hero.side, unknown("fault-unknown-id", hero.leads, own, "heroes", id_, "leads")
    for id_, fault in structure_faults(battle):
        yield battle.formations[id_].side, fault.under("formations", id_)
    if all(side.position for side in battle.sides.values()):
        yield list(battle.sides)[-1], illegal(Msg("generals-fault-two-positions"), "position")


def named(id_: str, figures: dict[str, Any]) -> dict[str, Any]:
    """The figures for the state, which keeps no pictures."""
    kept = {key: value for key, value in figures.items() if key not in PIECE_PICTURES}
    return {**kept, "name": figures.get("name") or id_}


def deploy(rules: Rules, scenario: GeneralsScenario) -> tuple[Battle, list[Fault]]:
    """The game before contact, and the warnings."""
    require_two_sides(scenario.sides)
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
    for id_, own in battle.sides.items():
        own.commander_piece = _free_id(
            own.commander_id or f"{id_[:48]}_commander", battle, scenario
        )
    refuse_errors(fault.under("sides", side) for side, fault in roster_faults(battle))
    return battle, refuse_errors(_advisory_faults(rules, battle))


def skip_turns(battle: Battle, turns: int) -> Battle:
    """The turns were days of the approach or, with no distance left, rounds. None has a record."""
    if battle.distance:
        return replace(battle, days=(None,) * turns)
    return replace(battle, rounds=(Round({}, {}, {}, None),) * turns)


def require_two_sides(sides: Collection[str]) -> None:
    if len(sides) != 2:
        raise Refusal(illegal(Msg("generals-fault-two-sides", count=len(sides)), "sides"))


def _side(id_: str, sheet: SideSheet) -> Side:
    commander = sheet.commander
    shared = {f.name: getattr(sheet, f.name) for f in fields(Side) if f.name in dict(sheet)}
    return Side(
        **named(id_, shared | {"commander": commander.status}),
        commander_id=commander.id,
        commander_name=commander.name,
        strategy=commander.strategy,
        leadership=commander.leadership,
        commander_traits=commander.traits,
        fixed_defence=sheet.defence_bonus,
    )


def _free_id(wanted: str, battle: Battle, scenario: GeneralsScenario) -> str:
    taken = {*battle.ids(), *scenario.players, *RESERVED_IDS}
    numbered = (f"{wanted[:54]}_{number}" for number in count(2))
    return next(id_ for id_ in chain([wanted], numbered) if id_ not in taken)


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


def _advisory_faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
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
        if (limit := limit_in_force(rules, side)) is not None and used > limit:
            message = Msg("generals-fault-roster-over-limit", used=float(used), limit=float(limit))
            yield warning(message, "sides", id_, "limit")
