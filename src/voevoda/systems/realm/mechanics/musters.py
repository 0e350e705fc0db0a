"""Which of a house's musters and levies fit together, and who leads each new army."""

from collections.abc import Iterator, Sequence

from voevoda.core.faults import Fault, Kind, illegal
from voevoda.core.messages import Msg
from voevoda.systems.realm.army_orders import ArmyOrder, Command, command_faults
from voevoda.systems.realm.mechanics.characters import (
    already_commands,
    busy_fault,
    default_commander,
    needs_commanders,
)
from voevoda.systems.realm.mechanics.figures import army_limit
from voevoda.systems.realm.mechanics.naming import free_army_ids
from voevoda.systems.realm.rules import LEAST_TO_LEVY, Rules
from voevoda.systems.realm.state import World

NO_COMMANDER = "realm-fault-no-commander"


def plan_raising(
    rules: Rules, world: World, commands: Sequence[Command]
) -> Iterator[tuple[Command, Fault | None]]:
    """Each muster and levy with its commander filled in, and why it doesn't fit, if it doesn't.

    `world` is without the armies that the house disbands.
    """
    raising = [command for command in commands if command.order.raises]
    accepted: list[Command] = []
    for command in raising:
        if command.army not in world.armies and not command.order.commander:
            taken = [other.order.commander for other in (*raising, *accepted)]
            leader = default_commander(rules, world, command.side, taken)
            command = command._replace(order=command.order.model_copy(update={"commander": leader}))
        fault = _levy_fault(rules, world, command, accepted)
        if not fault and command.army not in world.armies:
            fault = _new_army_fault(rules, world, command, accepted)
        if not fault:
            accepted.append(command)
        yield command, fault


def raising_fault(
    rules: Rules, world: World, side: str, orders: Sequence[ArmyOrder]
) -> Fault | None:
    """Why the house can't raise all these new armies together."""
    named = zip(orders, free_army_ids(world, side), strict=False)
    commands = [Command(side, id_, order, (side,)) for order, id_ in named]
    for command in commands:
        for fault in command_faults(rules, world, command):
            if fault.kind is not Kind.WARNING:
                return fault
    return next((fault for _, fault in plan_raising(rules, world, commands) if fault), None)


def _levy_fault(
    rules: Rules, world: World, command: Command, earlier: Sequence[Command]
) -> Fault | None:
    side, order, home = command.side, command.order, world.sides[command.side].home
    if rules.one_levy and earlier and (order.levy or earlier[0].order.levy):
        return illegal(Msg("realm-fault-one-levy", side=side))
    people = world.provinces[home].population
    for other in earlier:
        if other.order.levy:
            people, _ = rules.after_levy(people, 0)
    if order.levy and people < LEAST_TO_LEVY:
        return illegal(Msg("realm-fault-levies-people", side=side, home=home))
    return None


def _new_army_fault(
    rules: Rules, world: World, command: Command, earlier: Sequence[Command]
) -> Fault | None:
    side, commander, house = command.side, command.order.commander, world.sides[command.side]
    new = [other for other in earlier if other.army not in world.armies]
    if len(world.armies_of(side)) + len(new) >= (limit := army_limit(rules, house)):
        return illegal(Msg("realm-fault-too-many-armies", side=side, limit=limit))
    if commander:
        rival = next((other.army for other in new if other.order.commander == commander), None)
        if fault := already_commands(commander, rival) if rival else busy_fault(world, commander):
            return fault.under("commander")
    total = sum(other.order.muster or 0 for other in (*new, command))
    if rules.muster_limits and total > (people := world.home_of(side).population):
        return illegal(Msg("realm-fault-muster-people", side=side, total=total, limit=people))
    if not commander and needs_commanders(rules, world, side) and not _is_fighting(world, command):
        return illegal(Msg(NO_COMMANDER, name=command.army, side=side))
    return None


def _is_fighting(world: World, command: Command) -> bool:
    """A waiting turn is played again from its start, and must keep the armies on its cards."""
    return world.paused and any(command.army in b.strength for b in world.battles.values())
