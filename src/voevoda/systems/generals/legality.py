"""Which orders a side may give. Nothing here depends on the enemy's secrets."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.limits import MAX_UNITS
from voevoda.core.messages import Msg, Term, joined
from voevoda.core.scenario import RESERVED_IDS
from voevoda.systems.generals.elements import limit_of
from voevoda.systems.generals.forces import Field
from voevoda.systems.generals.logistics import force_speed, transport_faults
from voevoda.systems.generals.muster import raise_unit
from voevoda.systems.generals.numbers import exact
from voevoda.systems.generals.orders import KEYS_BY_PHASE, Order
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


def order_faults(field: Field, side: str, order: Order) -> Iterator[Fault]:
    """Each fault names the side, since its path may not."""
    name = field.battle.sides[side].name
    for fault in _faults(field, side, order):
        if fault.message.key.startswith("generals"):
            fault = replace(fault, message=Msg(fault.message.key, **fault.message.args, side=name))
        yield fault


def _faults(field: Field, side: str, order: Order) -> Iterator[Fault]:
    phase = field.battle.phase
    for key in order.given_keys():
        if key not in KEYS_BY_PHASE[phase]:
            value = getattr(order, key)
            named = joined(value) if isinstance(value, dict | tuple) else str(value).lower()
            typed = joined((key, named), ": ")
            yield illegal(Msg(f"generals-fault-in-{phase}", order=typed), key)
    if phase == "campaign":
        yield from _campaign_faults(field, side, order)
    elif phase == "battle":
        yield from _battle_faults(field, side, order)


def _battle_faults(field: Field, side: str, order: Order) -> Iterator[Fault]:
    for key, name in (("strategy", order.strategy), ("if_slow", order.if_slow)):
        if name and (ban := ban_on(field, side, name)):
            fault = illegal(Msg(f"generals-banned-{ban}", name=name), key)
            yield replace(
                fault, hint=Msg("fault-known", names=joined(legal_strategies(field, side)))
            )
    if order.if_slow == "parley":
        yield illegal(Msg("generals-fault-slow-parley"), "if_slow")
    elif order.if_slow and order.strategy and field.rules.strategies[order.strategy].slow:
        yield warning(Msg("generals-fault-already-slow", name=order.strategy), "if_slow")
    own = {id_: hero.name for id_, hero in field.battle.heroes.items() if hero.side == side}
    for id_ in order.heroes:
        if id_ not in own:
            yield unknown("generals-fault-no-hero", id_, own, "heroes", id_)
        elif id_ not in field.battle.fit_heroes(side):
            yield warning(Msg("generals-fault-unfit", name=id_), "heroes", id_)


def _campaign_faults(field: Field, side: str, order: Order) -> Iterator[Fault]:
    battle, active = field.battle, field.battle.active(side)
    if order.move in MARCHES and not force_speed(field.rules, battle, side):
        yield warning(Msg("generals-fault-immobile"), "move")
    stays_at_base = battle.sides[side].at_base and order.move not in MARCHES
    for index, id_ in enumerate(order.disband):
        if id_ not in active:
            names = {other: unit.name for other, unit in active.items()}
            yield unknown("generals-fault-no-unit", id_, names, "disband", index)
        elif not stays_at_base:
            yield warning(Msg("generals-fault-goes-rogue", name=id_), "disband", index)
    kept = {
        id_: replace(unit, carried_by=None) if unit.carried_by in order.disband else unit
        for id_, unit in active.items()
        if id_ not in order.disband
    }
    if order.hire:
        yield from _hire_faults(field, side, order, kept)
    elif not kept:
        yield warning(Msg("generals-fault-nobody-left"), "disband")


def locked_grades(rules: Rules, id_: str, unit: Unit, unlocked: Collection[str]) -> Iterator[Fault]:
    for key, grade in (("equipment", unit.equipment), ("training", unit.training)):
        if rules.quality[grade].locked and grade not in unlocked:
            named = Term("generals-quality", grade)
            yield illegal(Msg("generals-fault-locked", name=id_, grade=named), key)


def _hire_faults(field: Field, side: str, order: Order, kept: dict[str, Unit]) -> Iterator[Fault]:
    rules, battle, own = field.rules, field.battle, field.battle.sides[side]
    if (count := len(kept) + len(order.hire)) > MAX_UNITS:
        yield illegal(Msg("limits-units", count=count, limit=MAX_UNITS), "hire")
    hired = {id_: raise_unit(rules, id_, side, sheet) for id_, sheet in order.hire.items()}
    groups = (battle.units, battle.heroes, battle.formations)
    taken = {id_ for group in groups for id_, part in group.items() if part.side == side}
    for id_, unit in hired.items():
        if id_ in RESERVED_IDS or id_ in battle.sides or id_ in taken:
            yield illegal(Msg("generals-fault-id-taken", name=id_), "hire", id_)
        yield from (f.under("hire", id_) for f in locked_grades(rules, id_, unit, own.unlocked))
    for id_, fault in transport_faults(kept | hired):
        yield fault.under("hire", id_, "carried_by")
    used = sum(limit_of(rules, unit) for unit in (*kept.values(), *hired.values()))
    if rules.upkeep == "limit" and own.limit is not None and used > exact(own.limit):
        figures = {"used": float(used), "limit": own.limit}
        yield illegal(Msg("generals-fault-over-limit", names=joined(hired), **figures), "hire")
