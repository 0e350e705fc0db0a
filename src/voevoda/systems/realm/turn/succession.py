"""The successors named in orders take over from dead commanders, in time to carry them out."""

from voevoda.core.turns import Orders
from voevoda.systems.realm import events as ev
from voevoda.systems.realm.checks import command_faults
from voevoda.systems.realm.orders import Command, Order, names_successor
from voevoda.systems.realm.turn.context import Turn


def appoint_successors(turn: Turn, orders: Orders[Order]) -> None:
    world = turn.world
    for id_, army, _ in world.in_the_field():
        order = orders.get(army.side, {}).get(id_)
        if not (order and order.commander):
            continue
        command = Command(army.side, id_, order, (id_,))
        if any(command_faults(turn.rules, world, command)):
            if order.is_idle:  # any other lapses when it comes to be paid for
                turn.lapse(command, "impossible")
        elif names_successor(world, command):
            army.commander = order.commander
            turn.tell(ev.Appointed(seen_by=None, character=order.commander, army=id_))
