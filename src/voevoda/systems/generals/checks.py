"""Errors and warnings in a side's order. Nothing here depends on the enemy's secrets."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.limits import MAX_UNITS
from voevoda.core.messages import Msg, joined
from voevoda.core.scenario import RESERVED_IDS
from voevoda.kit.decimals import exact
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.generals.mechanics.elements import limit_of
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.legality import (
    MARCHES,
    ban_on,
    legal_strategies,
    locked_grades,
)
from voevoda.systems.generals.mechanics.logistics import force_speed, limit_share, transport_faults
from voevoda.systems.generals.orders import KEYS_BY_PHASE, Order
from voevoda.systems.generals.setup.roster import raise_unit
from voevoda.systems.generals.state import Unit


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
        elif name == "rally" and not field.battle.sides[side].confused:
            yield warning(Msg("generals-fault-steady"), key)
    if order.if_slow == "parley":
        yield illegal(Msg("generals-fault-slow-parley"), "if_slow")
    elif order.if_slow and order.strategy and field.rules.strategies[order.strategy].slow:
        yield warning(Msg("generals-fault-already-slow", name=order.strategy), "if_slow")
    own = names_in(of_side(field.battle.heroes, side))
    for id_ in order.heroes:
        if id_ not in own:
            yield unknown("generals-fault-no-hero", id_, own, "heroes", id_)
        elif not field.rules.hero_risk:
            yield illegal(Msg("generals-fault-hero-risk", name=id_), "heroes", id_)
        elif id_ not in field.battle.fit_heroes(side):
            yield warning(Msg("generals-fault-unfit", name=id_), "heroes", id_)


def _campaign_faults(field: Field, side: str, order: Order) -> Iterator[Fault]:
    battle, active = field.battle, field.battle.active(side)
    if order.move in MARCHES and not force_speed(field.rules, battle, side):
        yield warning(Msg("generals-fault-immobile"), "move")
    stays_at_base = battle.sides[side].at_base and order.move not in MARCHES
    for index, id_ in enumerate(order.disband):
        if id_ not in active:
            names = names_in(active)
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
    standard = sum(limit_of(rules, unit) for unit in (*kept.values(), *hired.values()))
    used = standard * limit_share(rules, battle, side, order.move)
    if rules.upkeep == "limit" and own.limit is not None and used > exact(own.limit):
        figures = {"used": float(used), "limit": own.limit}
        yield illegal(Msg("generals-fault-over-limit", names=joined(hired), **figures), "hire")
