"""Orders come into force: successors take over, gifts pass, houses pay, and wars begin."""

from dataclasses import replace

from voevoda.core.turns import Orders
from voevoda.systems.realm.actions.base import HouseActor
from voevoda.systems.realm.army_orders import BY_KEY, ArmyOrder, Command, Ordered, is_legal
from voevoda.systems.realm.checks import house_faults
from voevoda.systems.realm.events.characters import Appointed
from voevoda.systems.realm.events.turn import LapseCause, Treaty
from voevoda.systems.realm.mechanics.relations import relations
from voevoda.systems.realm.orders import ACTIONS, Order, commands_of
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.context import Turn


def appoint_successors(turn: Turn, orders: Orders[Order]) -> None:
    """They take over from dead commanders in time to carry out the orders that name them."""
    world = turn.world
    for id_, army, _ in world.in_the_field():
        order = orders.get(army.side, {}).get(id_)
        if not (order and order.commander):
            continue
        command = Command(army.side, id_, order, (id_,))
        if not is_legal(turn.rules, world, command):
            if order.is_idle:  # any other lapses when it comes to be paid for
                turn.lapse(command, "impossible")
        elif command.names_successor(world):
            army.commander = order.commander
            turn.tell(Appointed(seen_by=None, character=order.commander, army=id_))


def apply_house_orders(turn: Turn, orders: Orders[Order]) -> None:
    """All are checked before any is applied, so that no house passes on a gift."""
    legal = []
    for side in turn.world.sides:
        if order := orders.get(side, {}).get(side):
            house = HouseActor(turn.rules, turn.world, side)
            if not any(house_faults(house, order)):
                legal.append((house, order))
    for house, order in legal:
        for action in ACTIONS.given(order):
            turn.events += action.apply_for(order, house)


def pay(turn: Turn, orders: Orders[Order]) -> None:
    world = turn.world
    for id_, army, at in world.in_the_field():
        turn.origin[id_] = at
        if why := world.why_leaderless(turn.rules, army.commander):
            turn.leaderless.add(id_)
            if why == "dead":
                turn.orphaned.add(id_)
    for side, house in world.sides.items():
        house.paid, gold = {}, world.purse(side)
        for command in commands_of(world, side, orders.get(side, {})):
            if not command.order.is_idle and _can_obey(turn, command):
                fee = _buy(turn, command, gold)
                gold -= fee
                house.paid[command.actor] = house.paid.get(command.actor, 0) + fee


def _can_obey(turn: Turn, command: Command) -> bool:
    why: LapseCause | None = "impossible"
    if is_legal(turn.rules, turn.world, command):
        why = turn.world.why_leaderless(turn.rules, command.commander(turn.world))
    if why:
        turn.lapse(command, why)
    return why is None


def _buy(turn: Turn, command: Command, gold: int) -> int:
    """Put in force as much of the order as the gold covers, the main part first."""
    rules, order = turn.rules, command.order
    if (cost := order.cost(rules)) > gold:
        order = _cut_down(turn, command, gold)
        if order.is_idle:
            return 0
        command, cost = command._replace(order=order), order.cost(rules)
    turn.commands[command.army] = command
    values = vars(order)
    said = {key: values[key] for key in filter(values.get, BY_KEY)}
    side, actor = command.side, command.actor
    turn.tell(Ordered(seen_by=(side,), private_to=actor, army=command.army, order=said, gold=cost))
    return cost


def _cut_down(turn: Turn, command: Command, gold: int) -> ArmyOrder:
    rules, order = turn.rules, command.order
    if order.main_cost(rules) > gold:
        turn.lapse(command, "no_gold")
        if command.army not in turn.world.armies:
            return ArmyOrder()
        order = order.without_main()
    if order.cost(rules) > gold:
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
