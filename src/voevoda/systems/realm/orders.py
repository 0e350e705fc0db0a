"""A house's orders as players type them: one for each army, and one for the house itself."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.kit.actions.forms import next_choice
from voevoda.systems.realm.actions import house as house_actions
from voevoda.systems.realm.actions.base import ArmyActor, HouseActor
from voevoda.systems.realm.actions.house.give import Give
from voevoda.systems.realm.actions.house.new import RaiseArmies
from voevoda.systems.realm.actions.use import Use
from voevoda.systems.realm.army_orders import BY_KEY, ArmyOrder, Command, army_actor, declare_army
from voevoda.systems.realm.mechanics.naming import free_army_ids, to_id
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


@with_actions_in(house_actions)
class Order(ArmyOrder, Give, RaiseArmies, Use, Conditional):  # type: ignore[misc]  # actors differ
    """An army's order, or else the house's own."""


ACTIONS = Actions(Order, hold=Msg("realm-choice-hold"))
_SHARED_KEYS = ("use", "when", "then")  # an army has these too
HOUSE_KEYS = [key for key in ACTIONS.keys_of(HouseActor) if key not in _SHARED_KEYS]
_TARGETS = {key: action.target for key, action in BY_KEY.items() if action.target}


def actor_of(rules: Rules, world: World, side: str, id_: str) -> ArmyActor | HouseActor:
    return HouseActor(rules, world, side) if id_ == side else army_actor(rules, world, side, id_)


def choices(rules: Rules, world: World, side: str, id_: str, draft: Draft) -> Choice | None:
    if id_ in world.armies_of(side):
        return next_choice([declare_army, Use.declare], army_actor(rules, world, side, id_), draft)
    return ACTIONS.next_choice(HouseActor(rules, world, side), draft) if id_ == side else None


def split_orders(side: str, data: Any) -> Iterator[TypedOrder]:
    if not isinstance(data, dict):
        raise Refusal(unreadable(Msg("fault-orders-shape")))
    own = {
        key: value
        for key, value in data.items()
        if canonical(key) in (*HOUSE_KEYS, "use", "if", "then")
    }
    if own:
        yield TypedOrder(side, own)
    yield from (TypedOrder(key, value, (key,)) for key, value in data.items() if key not in own)


def commands_of(world: World, side: str, orders: Mapping[str, Order]) -> list[Command]:
    """A house's orders army by army, in order of id."""
    commands = [Command(side, id_, order, (id_,)) for id_, order in orders.items() if id_ != side]
    if side in orders and orders[side].new:
        unnamed = zip(enumerate(orders[side].new), free_army_ids(world, side, orders), strict=False)
        commands += [Command(side, id_, new, (side, "new", at)) for (at, new), id_ in unnamed]
    return sorted(commands, key=attrgetter("army"))


def with_ids(world: World, order: Order) -> Order:
    """The order with an id wherever the player typed a name from the map."""
    changes = _ids_for_names(world, order)
    if order.give:
        gifts: dict[str, int] = {}
        for typed, gold in order.give.items():
            ally = to_id(typed, world.sides)
            gifts[ally] = gifts.get(ally, 0) + gold
        changes["give"] = gifts
    if order.new:
        changes["new"] = tuple(o.model_copy(update=_ids_for_names(world, o)) for o in order.new)
    if order.use:
        pieces: dict[str, Any] = {
            **world.provinces,
            **world.sides,
            **world.armies,
            **world.characters,
        }
        changes["use"] = tuple(
            use.model_copy(update={"target": to_id(use.target, pieces)}) if use.target else use
            for use in order.use
        )
    return order.model_copy(update=changes) if changes else order


def _ids_for_names(world: World, order: ArmyOrder) -> dict[str, Any]:
    values, ids = vars(order), {}
    for key in filter(values.get, _TARGETS):
        if values[key] not in (group := getattr(world, _TARGETS[key])):
            ids[key] = to_id(values[key], group)
    return ids
