"""An order handed in piece by piece, and what becomes of answers when a shown piece is replaced."""

from collections.abc import Collection, Mapping

from voevoda.core.turns import Orders, by_actor
from voevoda.systems.duel.declarations import Declaration
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.stages.declaring import Stages
from voevoda.systems.duel.stages.pairing import plan_of
from voevoda.systems.duel.stages.ready_plan import ready_plan
from voevoda.systems.duel.state import Fight

_DECLARATION = frozenset({*Declaration.model_fields, "otherwise"})


def merge_orders(
    rules: Rules, state: Fight, orders: Orders[Order], side: str, handed: Mapping[str, Order]
) -> Orders[Order]:
    given = orders.get(side, {})
    handed = _held_to_what_was_shown(rules, state, orders, handed)
    whole = {id_: _laid_over(given.get(id_, NO_ORDER), new) for id_, new in handed.items()}
    whole = {id_: _with_ready_plan(rules, state, side, id_, order) for id_, order in whole.items()}
    merged = {**orders, side: {**given, **whole}}
    own = {id_ for id_ in handed if id_ in state.fighters and state.fighters[id_].side == side}
    if rules.declare == "blind" or own != set(handed):
        return merged
    if not any(state.fighters[id_].plan or _replaces(given.get(id_), handed[id_]) for id_ in own):
        return merged

    before = Stages(rules, state, by_actor(orders)).as_far_as_given()
    after = Stages(rules, state, by_actor(merged)).as_far_as_given()
    renounced_anew = any(
        given.get(id_, NO_ORDER).renounce not in (None, whole[id_].renounce) for id_ in own
    )
    if renounced_anew or (before.colours_are_shown and _colours(before) != _colours(after)):
        rivals = [id_ for id_ in before.pairing.choosing if state.fighters[id_].side != side]
        merged = _without(merged, rivals, _DECLARATION | {"initiative"})
    while True:
        now = Stages(rules, state, by_actor(merged)).as_far_as_given().shown
        answering = {
            attack.target or "" for id_, attack in before.shown.items() if now.get(id_) != attack
        }
        if (voided := _without(merged, answering - own, _DECLARATION)) == merged:
            return merged
        merged = voided


def _with_ready_plan(rules: Rules, fight: Fight, side: str, id_: str, order: Order) -> Order:
    fighter = fight.fighters.get(id_)
    if not (order.keep_on and fighter and fighter.side == side):
        return order
    plan = ready_plan(rules, fighter, order.declarations, plan_of(fighter, order))
    kept = {key: getattr(order, key) for key in order.model_fields_set - {"keep_on"}}
    return NO_ORDER.model_copy(update=kept | {"plan": plan})


def _held_to_what_was_shown(
    rules: Rules, fight: Fight, orders: Orders[Order], handed: Mapping[str, Order]
) -> Mapping[str, Order]:
    """The new keys, changed where they would take back what rivals have been shown."""
    given = by_actor(orders)
    concerned = [
        id_
        for id_, new in handed.items()
        if id_ in fight.fighters
        if new.shield_position or plan_of(fight.fighters[id_], given.get(id_, NO_ORDER))
    ]
    if not concerned:
        return handed
    stages, bound = Stages(rules, fight, given).as_far_as_given(), dict(handed)
    attacked = {attack.target for attack in stages.shown.values()}
    for id_ in concerned:
        new, held = handed[id_], stages.arena.fighters[id_].shield_position
        changes: dict[str, object] = {}
        # A shield is set before the attack: one who has seen its aim moves his only afterwards.
        if id_ in attacked and new.shield_position not in (None, held):
            changes |= {"shield_position": held, "shield_next": new.shield_position}
        # His plan's colour has been shown, so his declaration implies no other.
        is_asked = stages.colours_are_shown and id_ in stages.due and id_ in stages.pairing.choosing
        if is_asked and new.declarations and not new.initiative:
            changes["initiative"] = stages.pairing.colours[id_]
        bound[id_] = new.model_copy(update=changes)
    return bound


def _laid_over(old: Order, new: Order) -> Order:
    """Keys not given again stay, but a declaration is replaced whole."""
    stale = _DECLARATION if new.declarations and old.declarations else frozenset()
    if old.initiative:
        stale -= {"target"}
    kept = {key: getattr(old, key) for key in old.model_fields_set - stale}
    return new.model_copy(update={k: v for k, v in kept.items() if k not in new.model_fields_set})


def _replaces(old: Order | None, new: Order) -> bool:
    if old is None:
        return False
    retargets = old.initiative is not None and new.target not in (None, old.target)
    again = old.model_fields_set & new.model_fields_set & {"renounce", "initiative"}
    return bool(old.declarations or old.plan or again or retargets)


def _colours(stages: Stages) -> object:
    pairing = stages.pairing
    return [
        (pairing.colours.get(id_), pairing.colours.get(id_) == "blue" or pairing.targets.get(id_))
        for id_ in pairing.choosing
    ]


def _without(
    orders: Orders[Order], fighters: Collection[str], keys: frozenset[str]
) -> dict[str, Mapping[str, Order]]:
    cut: dict[str, Mapping[str, Order]] = {}
    for side, given in orders.items():
        left = dict(given)
        for id_ in left.keys() & fighters:
            order = left.pop(id_)
            lost = keys - {"target"} if order.initiative and "initiative" not in keys else keys
            if kept := {key: getattr(order, key) for key in order.model_fields_set - lost}:
                left[id_] = NO_ORDER.model_copy(update=kept)
        cut[side] = left
    return cut
