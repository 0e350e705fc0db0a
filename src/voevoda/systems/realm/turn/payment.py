"""Which orders come into force: gifts pass, and each house pays for what it can."""

from voevoda.core.turns import Orders
from voevoda.systems.realm import events as ev
from voevoda.systems.realm.checks import command_faults, house_faults
from voevoda.systems.realm.orders import ArmyOrder, Command, Order, commands_of
from voevoda.systems.realm.turn.context import Turn

_ARMY_KEYS = frozenset(ArmyOrder.model_fields)


def pay(turn: Turn, orders: Orders[Order]) -> None:
    world = turn.world
    for id_, army, at in world.in_the_field():
        turn.origin[id_] = at
        if why := world.why_leaderless(turn.rules, army.commander):
            turn.leaderless.add(id_)
            if why == "dead":
                turn.orphaned.add(id_)
    purses = _after_gifts(turn, orders)
    for side, house in world.sides.items():
        house.paid = {}
        for command in commands_of(world, side, orders.get(side, {})):
            if not command.order.is_idle and _can_obey(turn, command):
                fee = _buy(turn, command, purses[side])
                purses[side] -= fee
                house.paid[command.actor] = house.paid.get(command.actor, 0) + fee


def _after_gifts(turn: Turn, orders: Orders[Order]) -> dict[str, int]:
    world = turn.world
    purses = {side: world.purse(side) for side in world.sides}
    for side in world.sides:
        order = orders.get(side, {}).get(side)
        if order is None or any(house_faults(world, side, order)):
            continue
        for ally, gold in sorted(order.give.items()):
            if gold:
                purses[side] -= gold
                purses[ally] += gold
                turn.tell(ev.Gift(seen_by=(side, ally), side=side, to=ally, gold=gold))
    return purses


def _can_obey(turn: Turn, command: Command) -> bool:
    world, army = turn.world, turn.world.armies.get(command.army)
    if any(command_faults(turn.rules, world, command)):
        turn.lapse(command, "impossible")
        return False
    commander = army.commander if army else command.order.commander
    if why := world.why_leaderless(turn.rules, commander):
        turn.lapse(command, why)
        return False
    return True


def _buy(turn: Turn, command: Command, gold: int) -> int:
    """Put in force as much of the order as the gold covers, the main part first."""
    rules, order = turn.rules, command.order
    if (cost := order.cost(rules)) > gold:
        order = _cut_down(turn, command, gold)
        if order.is_idle:
            return 0
        command, cost = command._replace(order=order), order.cost(rules)
    turn.commands[command.army] = command
    turn.tell(
        ev.Ordered(
            seen_by=(command.side,),
            private_to=command.actor,
            army=command.army,
            order={key: value for key, value in vars(order).items() if value and key in _ARMY_KEYS},
            gold=cost,
        )
    )
    return cost


def _cut_down(turn: Turn, command: Command, gold: int) -> ArmyOrder:
    rules, order = turn.rules, command.order
    if order.main_cost(rules) > gold:
        turn.lapse(command, "no_gold")
        if command.army not in turn.world.armies:
            return ArmyOrder()
        order = ArmyOrder(retreat=order.retreat, sally=order.sally)
    if order.cost(rules) > gold:
        turn.lapse(command, "no_gold", "retreat")
        order = order.model_copy(update={"retreat": None})
    return order
