"""What a house's orders do together. No fault depends on what another seat has ordered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from voevoda.core.faults import Fault, illegal, only_warnings, warning
from voevoda.core.messages import Msg
from voevoda.core.viewers import Viewer
from voevoda.kit.actions.action import Actions
from voevoda.systems.realm.actions.base import HouseAction, HouseActor
from voevoda.systems.realm.actions.use import Use
from voevoda.systems.realm.army_orders import Command, command_faults
from voevoda.systems.realm.mechanics.figures import order_cost
from voevoda.systems.realm.mechanics.musters import plan_raising
from voevoda.systems.realm.orders import ACTIONS, HOUSE_KEYS, Order, actor_of, commands_of
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World

_USE = Actions(Use)


def check_orders(
    rules: Rules, world: World, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    if world.paused:
        return  # the orders are locked, and battles are being fought on them
    side = viewer.side or ""
    orders = {actor: order for actor, order in orders.items() if viewer.commands(side, actor)}
    gold = world.purse(side)
    for actor, order in orders.items():
        if order.use:
            faults, gold = _use_faults(rules, world, side, actor, order, gold)
            yield from (fault.under(actor) for fault in faults)
    for actor, order in orders.items():
        if actor == side:
            yield from (f.under(side) for f in house_faults(HouseActor(rules, world, side), order))
        elif key := next(filter(vars(order).get, HOUSE_KEYS), None):
            yield illegal(Msg("realm-fault-house-key", name=key), actor, key)
    legal = []
    for command in commands_of(world, side, orders):
        if faults := command_faults(rules, world, command):
            yield from (fault.under(*command.path) for fault in faults)
            if not only_warnings(faults):
                continue
        legal.append(command)
        if command.names_successor(world):
            world = world.working_copy()
            world.armies[command.army].commander = command.order.commander
        why = world.why_leaderless(rules, command.commander(world))
        if why and (not command.order.is_idle or orders[command.actor].use):
            message = Msg("realm-warn-leaderless", name=command.army, why=Msg(f"realm-lapse-{why}"))
            yield warning(message, *command.path)
    if any(command.order.raises for command in legal):
        yield from _raising_faults(rules, world, legal)
    given = sum(orders[side].give.values()) if side in orders else 0
    if gold < given <= world.purse(side):
        message = Msg("realm-fault-gift-large", side=side, total=given, gold=gold)
        yield illegal(message, side, "give")
    yield from _unaffordable(rules, world, legal, max(0, gold - given))


def house_faults(house: HouseActor, order: Order) -> Iterator[Fault]:
    given = [action for action in ACTIONS.given(order) if action is not Use]
    if own := [action for action in given if issubclass(action, HouseAction)]:
        yield from (fault for action in own for fault in action.house_faults(order, house))
    if own != given:
        yield illegal(Msg("realm-fault-army-key", side=house.side))


def _use_faults(
    rules: Rules, world: World, side: str, actor: str, order: Order, gold: int
) -> tuple[list[Fault], int]:
    """With the gold that is left once the abilities are paid for."""
    if actor in world.armies and actor not in world.armies_of(side):
        return [], gold  # it is refused with the army's own order
    faults = _USE.faults(actor_of(rules, world, side, actor), Use(use=order.use))
    for use in order.use if only_warnings(faults) else ():
        fee = int(dict(rules.book.abilities[use.name].cost).get("gold", 0))
        if fee > gold:
            name = rules.book.title(use.name)
            faults.append(
                illegal(Msg("realm-fault-use-gold", name=name, fee=fee, gold=gold), "use")
            )
        else:
            gold -= fee
    return faults, gold


def _raising_faults(rules: Rules, world: World, commands: Sequence[Command]) -> Iterator[Fault]:
    going = {command.army for command in commands if command.order.disband}
    kept = {id_: army for id_, army in world.armies.items() if id_ not in going}
    for command, fault in plan_raising(rules, replace(world, armies=kept), commands):
        if fault:
            yield fault.under(*command.path)


def _unaffordable(
    rules: Rules, world: World, commands: Sequence[Command], gold: int
) -> Iterator[Fault]:
    if sum([one.order.cost(order_cost(rules, world, one.army)) for one in commands]) <= gold:
        return
    for command in commands:
        order, cost = command.order, order_cost(rules, world, command.army)
        fees = (
            (order.main, order.main_cost(cost)),
            (order.retreat and "retreat", cost),
        )
        for key, fee in fees:
            if key and fee > gold:
                message = Msg("realm-warn-gold", name=command.army, fee=fee, gold=gold)
                yield warning(message, *command.path, key)
            elif key:
                gold -= fee
