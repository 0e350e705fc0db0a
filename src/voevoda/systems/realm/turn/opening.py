"""Orders come into force: successors take over, gifts pass, houses pay, and wars begin."""

from collections.abc import Mapping
from dataclasses import replace

from voevoda.core.turns import Orders
from voevoda.kit.abilities.action import uses_in
from voevoda.systems.realm.actions.base import HouseAction, HouseActor
from voevoda.systems.realm.army_orders import BY_KEY, ArmyOrder, Command, Ordered, is_legal
from voevoda.systems.realm.checks import house_faults
from voevoda.systems.realm.events.characters import Appointed
from voevoda.systems.realm.events.turn import LapseCause, Treaty
from voevoda.systems.realm.mechanics.characters import awaits_successor
from voevoda.systems.realm.mechanics.figures import order_cost
from voevoda.systems.realm.mechanics.relations import relations
from voevoda.systems.realm.orders import ACTIONS, Order, commands_of
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.context import Turn


def appoint_successors(turn: Turn, orders: Orders[Order]) -> None:
    """They take over from dead commanders in time to carry out the orders that name them."""
    world = turn.world
    for id_, army, _ in world.in_the_field():
        if awaits_successor(world, army):
            turn.orphaned.add(id_)
        order = orders.get(army.side, {}).get(id_)
        if not (order and order.commander):
            continue
        command = Command(army.side, id_, order, (id_,))
        if not is_legal(turn.rules, world, command):
            if order.is_idle:  # any other lapses when it comes to be paid for
                turn.lapse(command, "impossible")
        elif command.names_successor(world):
            army.commander = order.commander
            turn.orphaned.discard(id_)
            turn.tell(Appointed(seen_by=None, character=order.commander, army=id_))


def start_round(turn: Turn, orders: Orders[Order]) -> None:
    """The GM's own rules open the turn. An army with no commander uses no ability."""
    world, uses = turn.world, {}
    if not turn.abilities.is_on:
        return
    for side, given in orders.items():
        for actor, order in given.items():
            army = world.armies.get(actor)
            if not (order.use and (actor == side or (army and army.side == side))):
                continue
            if not (why := army and world.why_leaderless(turn.rules, army.commander)):
                uses[actor] = order
            elif order.is_idle:  # any other lapses when it comes to be paid for
                turn.lapse(Command(side, actor, order, (actor,)), why)
    turn.abilities.start_round(uses_in(uses))
    turn.abilities.settle()


def apply_house_orders(turn: Turn, orders: Orders[Order]) -> None:
    """All are checked before any is applied, so that no house passes on a gift."""
    legal = []
    for side in turn.world.sides:
        if order := orders.get(side, {}).get(side):
            house = HouseActor(turn.rules, turn.world, side)
            if not any(house_faults(house, order)):
                legal.append((house, order))
            elif order.give:
                turn.disclose_power(side, "cannot:give")
    for house, order in legal:
        for action in ACTIONS.given(order):
            if issubclass(action, HouseAction):
                turn.events += action.apply_for(order, house)


def pay(turn: Turn, orders: Orders[Order], purses: Mapping[str, int]) -> None:
    """Then gold is put back to `purses`, so that no rule can tell of a gift or of spending."""
    world = turn.world
    for id_, army, at in world.in_the_field():
        turn.origin[id_] = at
        if world.why_leaderless(turn.rules, army.commander):
            turn.leaderless.add(id_)
    for side, house in world.sides.items():
        house.paid, gold = {}, world.purse(side)
        for command in commands_of(world, side, orders.get(side, {})):
            if not command.order.is_idle and _can_obey(turn, command):
                fee = _buy(turn, command, gold)
                gold -= fee
                house.paid[command.actor] = house.paid.get(command.actor, 0) + fee
        house.gold = purses[side]
    turn.is_paid = True


def _can_obey(turn: Turn, command: Command) -> bool:
    why: LapseCause | None = "impossible"
    if is_legal(turn.rules, turn.world, command):
        why = turn.world.why_leaderless(turn.rules, command.commander(turn.world))
    elif turn.abilities.is_on and command.army not in turn.leaderless:
        _disclose_obstacles(turn, command)
    if why:
        turn.lapse(command, why)
    return why is None


def _disclose_obstacles(turn: Turn, command: Command) -> None:
    """The secret rules that have made an order impossible."""
    world, order, id_ = turn.world, command.order, command.army
    for holder in (id_, command.side, world.sides[command.side].home):
        turn.disclose_power(holder, f"cannot:{order.main}")
    target = world.armies.get(order.attack or "")
    goal = order.move or order.besiege or (target and target.at)
    if goal and goal != turn.origin.get(id_):
        turn.disclose_power(id_, "cannot:move")
        turn.disclose_power(goal, "impassable")
        turn.abilities.disclose_figures(id_, "speed")


def _buy(turn: Turn, command: Command, gold: int) -> int:
    """Put in force as much of the order as the gold covers, the main part first."""
    order, fee = command.order, order_cost(turn.rules, turn.world, command.army)
    turn.abilities.disclose_figures(command.army, "order_cost")
    if (cost := order.cost(fee)) > gold:
        order = _cut_down(turn, command, gold, fee)
        if order.is_idle:
            return 0
        command, cost = command._replace(order=order), order.cost(fee)
    turn.commands[command.army] = command
    values = vars(order)
    said = {key: values[key] for key in filter(values.get, BY_KEY)}
    side, actor = command.side, command.actor
    turn.tell(Ordered(seen_by=(side,), private_to=actor, army=command.army, order=said, gold=cost))
    return cost


def _cut_down(turn: Turn, command: Command, gold: int, fee: int) -> ArmyOrder:
    order = command.order
    turn.disclose_income(command.side)
    if order.main_cost(fee) > gold:
        turn.lapse(command, "no_gold")
        if command.army not in turn.world.armies:
            return ArmyOrder()
        order = order.without_main()
    if order.cost(fee) > gold:
        turn.lapse(command, "no_gold", "retreat")
        order = order.model_copy(update={"retreat": None})
    return order


def declare_wars(turn: Turn) -> None:
    """An attack or a siege declares war, and ends an alliance with its victim."""
    world, before = turn.world, turn.world.relations
    assaults = {
        army: (command.side, foe)
        for army, command in turn.commands.items()
        if (foe := _victim(world, command.order))
    }
    turn.traitors = {army for army, (side, foe) in assaults.items() if foe in before.allies(side)}
    # Judged once every traitor has left, since leaving may end a war that an order counted on.
    leavers = [assaults[army][0] for army in turn.traitors]
    parted = before.without(*leavers) if leavers else before
    wars = [(a, b) for a, b in sorted(set(assaults.values())) if b not in parted.enemies(a)]
    world.relations = relations(parted.alliances, (*parted.wars, *wars)) if wars else parted
    for side, foe in wars:
        treaty = Treaty(seen_by=None, change="war", sides=(side, foe))
        turn.tell(replace(treaty, change="betrayal") if foe in before.allies(side) else treaty)
    world.settle_loyalties()


def _victim(world: World, order: ArmyOrder) -> str | None:
    if order.attack:
        return world.armies[order.attack].side
    return world.provinces[order.besiege].owner if order.besiege else None
