"""The strategies that a side may play, and the troops that it may hire."""

from collections.abc import Collection, Iterator

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Term
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Unit

MARCHES = ("advance", "forced", "withdraw")
_WITHOUT_ORDERS = ("rally", "defence", "mobile_defence", "attack")


def ban_on(field: Field, side: str, name: str) -> str | None:
    """Why the side may not play that strategy this round, if it may not."""
    battle, strategy = field.battle, field.rules.strategies[name]
    if battle.sides[side].confused:
        return None if name in ("rally", "full_retreat") else "confused"
    if name == "rally":
        return "steady"
    if strategy.kind == "defence" and battle.springs_ambush(side):
        return "ambush"
    if strategy.deliberate and battle.battle == "encounter":
        return "encounter"
    if strategy.deliberate and field.rules.deliberate == "prepared":
        if battle.was_surprised(side):
            return "surprised"
        if strategy.kind == "defence" and (battle.rounds or not field.defence_bonus(side)):
            return "unprepared"
    stands_or_runs = strategy.kind in ("defence", "retreat") and name != "mobile_defence"
    if stands_or_runs and _is_caught_moving(field, side):
        return field.rules.encounter_limit
    return None


def legal_strategies(field: Field, side: str) -> list[str]:
    return [name for name in field.rules.strategies if ban_on(field, side, name) is None]


def idle_strategy(field: Field, side: str) -> str:
    return next((name for name in _WITHOUT_ORDERS if not ban_on(field, side, name)), "attack")


def _is_caught_moving(field: Field, side: str) -> bool:
    battle, rules = field.battle, field.rules
    if battle.battle != "encounter" or battle.rounds:
        return False
    if rules.encounter_limit == "marching":
        return battle.sides[side].posture == "march"
    return any(rules.speeds[unit.mobility].vehicle for unit in field.forces[side].units.values())


def locked_grades(rules: Rules, id_: str, unit: Unit, unlocked: Collection[str]) -> Iterator[Fault]:
    for key, grade in (("equipment", unit.equipment), ("training", unit.training)):
        if rules.quality[grade].locked and grade not in unlocked:
            named = Term("generals-quality", grade)
            yield illegal(Msg("generals-fault-locked", name=id_, grade=named), key)
