"""Errors and warnings in a house's orders. None depends on what another seat has ordered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from voevoda.core.faults import Fault, Kind, illegal, suggest, warning
from voevoda.core.messages import Msg, joined
from voevoda.kit.pieces import names_in
from voevoda.systems.realm.mechanics.commanders import (
    awaits_successor,
    busy_fault,
    nomination_fault,
)
from voevoda.systems.realm.mechanics.musters import LEAST_TO_LEVY, plan_raising
from voevoda.systems.realm.mechanics.naming import free_army_ids, missing, raiser_of
from voevoda.systems.realm.orders import (
    ArmyOrder,
    Command,
    Order,
    commands_of,
    destination,
    names_successor,
)
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


def check_orders(
    rules: Rules, world: World, side: str, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    for actor, order in orders.items():
        if actor == side:
            yield from (fault.under(side) for fault in house_faults(world, side, order))
        elif order.give or order.new:
            key = "give" if order.give else "new"
            yield illegal(Msg("realm-fault-house-key", name=key), actor, key)
    legal = []
    for command in commands_of(world, side, orders):
        if faults := list(command_faults(rules, world, command)):
            yield from (fault.under(*command.path) for fault in faults)
            continue
        legal.append(command)
        if names_successor(world, command):
            world = world.working_copy()
            world.armies[command.army].commander = command.order.commander
        for fault in _warnings(rules, world, command):
            yield fault.under(*command.path)
    if any(command.order.raises for command in legal):
        going = {command.army for command in legal if command.order.disband}
        kept = {id_: army for id_, army in world.armies.items() if id_ not in going}
        for command, misfit in plan_raising(rules, replace(world, armies=kept), legal):
            if misfit:
                yield misfit.under(*command.path)
    given = sum(orders[side].give.values()) if side in orders else 0
    yield from _unaffordable(rules, legal, max(0, world.purse(side) - given))


def house_faults(world: World, side: str, order: Order) -> Iterator[Fault]:
    if not order.is_idle or order.commander:
        yield illegal(Msg("realm-fault-army-key", side=side))
    for ally in order.give:
        if ally not in world.sides:
            yield missing("house", ally, world.sides, "give", ally)
        elif ally not in world.relations.allies(side):
            yield illegal(Msg("realm-fault-not-ally", name=ally, side=side), "give", ally)
    if (total := sum(order.give.values())) > (gold := world.purse(side)):
        yield illegal(Msg("realm-fault-gift-large", side=side, total=total, gold=gold), "give")


def command_faults(rules: Rules, world: World, command: Command) -> Iterator[Fault]:
    """What is wrong with one army's order, taken alone."""
    id_, side, order = command.army, command.side, command.order
    army = world.armies.get(id_)
    if army is None:
        yield from _new_army_faults(rules, world, command)
    elif army.side != side:
        yield illegal(Msg("realm-fault-not-yours", name=id_, side=army.side))
    elif army.at is None:
        fresh = next(free_army_ids(world, side))
        yield illegal(Msg("realm-fault-army-gone", name=id_, fresh=fresh))
    else:
        yield from _field_faults(rules, world, command, army.at)
    if order.retreat and order.retreat not in world.provinces:
        yield missing("province", order.retreat, world.provinces, "retreat")


def _new_army_faults(rules: Rules, world: World, command: Command) -> Iterator[Fault]:
    id_, side, order = command.army, command.side, command.order
    is_free = raiser_of(world, id_) == side
    if not order.raises:
        if command.actor == side:
            yield illegal(Msg("realm-fault-new-needs-raising"))
        elif not (is_free and order.is_idle):  # holding withdraws an earlier levy or muster
            yield missing("army", id_, world.armies_of(side))
        return
    if not is_free:
        fresh = next(free_army_ids(world, side))
        message = Msg("realm-fault-new-id", name=id_, fresh=fresh)
        yield Fault(Kind.ILLEGAL, message, (), suggest(id_, names_in(world.armies_of(side))))
    if order.commander and (fault := nomination_fault(rules, world, side, order.commander)):
        yield fault.under("commander")
    yield from _home_faults(rules, world, command)


def _home_faults(rules: Rules, world: World, command: Command) -> Iterator[Fault]:
    id_, side, order = command.army, command.side, command.order
    house, key = world.sides[side], "levy" if order.levy else "muster"
    home = world.provinces[house.home]
    if order.muster and (house.mustered or (world.turn and not rules.late_muster)):
        yield illegal(Msg("realm-fault-mustered", side=side), key)
    elif home.owner != side:
        yield illegal(Msg("realm-fault-home-lost", side=side, home=house.home), key)
    elif home.siege:
        yield illegal(Msg("realm-fault-besieged", name=id_, at=house.home), key)
    elif order.levy and home.population < LEAST_TO_LEVY:
        yield illegal(Msg("realm-fault-no-people", side=side, home=house.home), key)


def _field_faults(rules: Rules, world: World, command: Command, at: str) -> Iterator[Fault]:
    id_, side, order = command.army, command.side, command.order
    if order.commander and (fault := _successor_fault(rules, world, command, order.commander)):
        yield fault.under("commander")
    if (key := order.main) is None:
        return
    if order.levy and at != (home := world.sides[side].home):
        yield illegal(Msg("realm-fault-away-from-home", name=id_, home=home), key)
    elif order.raises:
        yield from _home_faults(rules, world, command)
    elif fault := _target_fault(world, command):
        yield fault.under(key)
    elif (goal := destination(world, order) or at) == at and order.move:
        yield illegal(Msg("realm-fault-already-there", name=id_, at=at), key)
    elif goal != at and goal not in (near := world.provinces[at].neighbours):
        message = Msg("realm-fault-too-far", name=id_, at=at, goal=goal, near=joined(near))
        yield illegal(message, key)
    elif world.is_besieged(side, at) and (order.defend or (goal != at and not rules.leave_siege)):
        yield illegal(Msg("realm-fault-besieged", name=id_, at=at), key)


def _successor_fault(rules: Rules, world: World, command: Command, heir: str) -> Fault | None:
    if not names_successor(world, command):
        return None
    if not awaits_successor(world, world.armies[command.army]):
        return illegal(Msg("realm-fault-has-commander", name=command.army))
    return nomination_fault(rules, world, command.side, heir) or busy_fault(world, heir)


def _target_fault(world: World, command: Command) -> Fault | None:
    order, side = command.order, command.side
    if (place := order.move or order.besiege) and place not in world.provinces:
        return missing("province", place, world.provinces)
    if order.besiege:
        land = world.provinces[order.besiege]
        if not land.castle or land.owner in (None, side):
            return illegal(Msg("realm-fault-no-castle", name=command.army, at=order.besiege))
    if order.attack:
        target = world.armies.get(order.attack)
        if target is None or target.at is None:
            others = {id_: army for id_, army, _ in world.in_the_field() if army.side != side}
            return missing("army", order.attack, others)
        if target.side == side:
            return illegal(Msg("realm-fault-own-army", name=command.army, target=order.attack))
        if world.armies[command.army].besieging:
            return illegal(Msg("realm-fault-besieger-attacks", name=command.army))
    return None


def victim(world: World, order: ArmyOrder) -> str | None:
    """The house that a legal order makes war on."""
    if order.attack:
        return world.armies[order.attack].side
    return world.provinces[order.besiege].owner if order.besiege else None


def _warnings(rules: Rules, world: World, command: Command) -> Iterator[Fault]:
    id_, side, order = command.army, command.side, command.order
    army = world.armies.get(id_)
    at = army.at if army and army.at else world.sides[side].home
    commander = army.commander if army else order.commander
    if (why := world.why_leaderless(rules, commander)) and not order.is_idle:
        yield warning(Msg("realm-warn-leaderless", name=id_, why=Msg(f"realm-lapse-{why}")))
    if (foe := victim(world, order)) and not world.hostile(side, foe):
        is_ally = foe in world.relations.allies(side)
        yield warning(Msg("realm-warn-betrayal" if is_ally else "realm-warn-war", name=foe))
    if order.retreat:
        near = world.provinces[order.retreat].neighbours
        if at not in near and destination(world, order) not in near:
            yield warning(Msg("realm-warn-retreat-far", name=order.retreat), "retreat")
    if order.sally and not (world.provinces[at].castle and world.holds(side, at)):
        yield warning(Msg("realm-warn-sally", name=id_), "sally")


def _unaffordable(rules: Rules, commands: Sequence[Command], gold: int) -> Iterator[Fault]:
    if sum([command.order.cost(rules) for command in commands]) <= gold:
        return
    for command in commands:
        order = command.order
        fees = (
            (order.main, order.main_cost(rules)),
            (order.retreat and "retreat", rules.order_cost),
        )
        for key, fee in fees:
            if key and fee > gold:
                message = Msg("realm-warn-gold", name=command.army, fee=fee, gold=gold)
                yield warning(message, *command.path, key)
            elif key:
                gold -= fee
