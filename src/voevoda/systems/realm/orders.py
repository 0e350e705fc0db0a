"""Orders as players type them: one for each army, and one for the house itself."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from voevoda.core.faults import Refusal, Where, illegal, unknown, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Model, Name, reject
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.kit.pieces import Named
from voevoda.systems.realm.mechanics.naming import free_army_ids, meant
from voevoda.systems.realm.rules import Count, Positive, Rules
from voevoda.systems.realm.state import World

Main: TypeAlias = Literal["move", "attack", "defend", "besiege", "disband", "levy", "muster"]
MAIN_ORDERS: tuple[Main, ...] = get_args(Main)
# Keys of a hand-in that belong to the house, not to an army.
HOUSE_KEYS = ("give", "new")
_BARE_WORDS = ("defend", "disband", "levy", "sally")


class ArmyOrder(Model):
    move: Name | None = None
    attack: Name | None = None
    defend: bool = False
    besiege: Name | None = None
    disband: bool = False
    levy: bool = False
    muster: Positive | None = None
    commander: Name | None = None
    retreat: Name | None = None
    sally: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        if (word := canonical(data)) in _BARE_WORDS:
            return {word: True}
        if word != "hold":
            reject(unknown("realm-fault-bare-order", data[:60], ("hold", *_BARE_WORDS)))
        return {}

    @model_validator(mode="after")
    def _has_one_main_order(self) -> Self:
        if len(given := list(filter(vars(self).get, MAIN_ORDERS))) > 1:
            reject(illegal(Msg("realm-fault-two-orders", names=joined(given))))
        return self

    @property
    def main(self) -> Main | None:
        given = vars(self)  # a model's attributes are slow to read, and this is asked often
        for key in MAIN_ORDERS:
            if given[key]:
                return key
        return None

    @property
    def raises(self) -> bool:
        return self.levy or self.muster is not None

    @property
    def is_idle(self) -> bool:
        return not (self.main or self.retreat or self.sally)

    def main_cost(self, rules: Rules) -> int:
        return self.muster or (rules.order_cost if self.main else 0)

    def cost(self, rules: Rules) -> int:
        return self.main_cost(rules) + (rules.order_cost if self.retreat else 0)


class Order(ArmyOrder):
    """An army's order, or else the house's: gifts, and new armies that take the next free ids."""

    give: dict[Name, Count] = Field(default_factory=dict)
    new: tuple[ArmyOrder, ...] = Field(default=(), max_length=20)

    @property
    def holds(self) -> bool:
        return self.is_idle and not (self.commander or self.new or any(self.give.values()))


class Command(NamedTuple):
    """An order for one army, and its place among the house's orders."""

    side: str
    army: str
    order: ArmyOrder
    path: Where

    @property
    def actor(self) -> str:
        return str(self.path[0])


def split_orders(side: str, data: Any) -> Iterator[TypedOrder]:
    if not isinstance(data, dict):
        raise Refusal(unreadable(Msg("fault-orders-shape")))
    own = {key: value for key, value in data.items() if canonical(key) in HOUSE_KEYS}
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


def names_successor(world: World, command: Command) -> bool:
    """Whether the order gives an army that exists another commander."""
    if not command.order.commander or command.army not in world.armies:
        return False
    return command.order.commander != world.armies[command.army].commander


def with_ids(world: World, order: Order) -> Order:
    """The order with an id wherever the player typed a name from the map."""
    changes = _ids_for_names(world, order)
    if order.give:
        gifts: dict[str, int] = {}
        for typed, gold in order.give.items():
            ally = meant(typed, world.sides)
            gifts[ally] = gifts.get(ally, 0) + gold
        changes["give"] = gifts
    if order.new:
        changes["new"] = tuple(o.model_copy(update=_ids_for_names(world, o)) for o in order.new)
    return order.model_copy(update=changes) if changes else order


def _ids_for_names(world: World, order: ArmyOrder) -> dict[str, Any]:
    named: tuple[tuple[str, str | None, Mapping[str, Named]], ...] = (
        ("move", order.move, world.provinces),
        ("besiege", order.besiege, world.provinces),
        ("retreat", order.retreat, world.provinces),
        ("attack", order.attack, world.armies),
        ("commander", order.commander, world.characters),
    )
    return {key: meant(word, group) for key, word, group in named if word and word not in group}


def destination(world: World, order: ArmyOrder) -> str | None:
    """Where a legal order sends its army, which may be where it stands."""
    return world.armies[order.attack].at if order.attack else order.move or order.besiege
