"""One army's order, whether it is given to the army or stands in its house's `new`."""

from dataclasses import replace
from typing import Any, NamedTuple, Self

from pydantic import model_validator

from voevoda.core.events import Who, event
from voevoda.core.faults import Fault, Kind, Where, illegal, only_warnings, suggest, unknown
from voevoda.core.messages import Msg, joined
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import reject
from voevoda.core.spelling import canonical
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import rows
from voevoda.kit.pieces import names_in
from voevoda.systems.realm.actions import army as army_actions
from voevoda.systems.realm.actions.army.commander import Commander
from voevoda.systems.realm.actions.army.march import Attack, Besiege, Move
from voevoda.systems.realm.actions.army.stance import Defend, Retreat, Sally
from voevoda.systems.realm.actions.army.troops import Disband, Levy, Muster
from voevoda.systems.realm.actions.base import ArmyAction, ArmyActor, MainAction, Words
from voevoda.systems.realm.events.base import RealmEvent, Section
from voevoda.systems.realm.mechanics.naming import free_army_ids, raiser_of, unknown_id
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


@with_actions_in(army_actions)
class ArmyOrder(Move, Attack, Besiege, Defend, Disband, Levy, Muster, Sally, Commander, Retreat):  # type: ignore[misc]  # values differ
    """Listed here are only the actions whose keys other code reads."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and "" in data.values():  # a blank name is no name
            return {key: None if value == "" else value for key, value in data.items()}
        if not isinstance(data, str):
            return data
        flags = [key for key in BY_KEY if cls.model_fields[key].annotation is bool]
        if (word := canonical(data)) in flags:
            return {word: True}
        if word != "hold":
            reject(unknown("realm-fault-bare-order", data[:60], ("hold", *flags)))
        return {}

    @model_validator(mode="after")
    def _has_one_main_order(self) -> Self:
        if len(given := list(filter(vars(self).get, MAIN))) > 1:
            reject(illegal(Msg("realm-fault-two-orders", names=joined(given))))
        return self

    @property
    def main(self) -> str | None:
        given = vars(self)  # a model's attributes are slow to read, and this is asked often
        for key in MAIN:
            if given[key]:
                return key
        return None

    @property
    def raises(self) -> bool:
        return self.levy or self.muster is not None

    @property
    def is_idle(self) -> bool:
        """Whether it does no more than name a commander."""
        return not any(map(vars(self).get, _ACTIVE_KEYS))

    def without_main(self) -> "ArmyOrder":
        return ArmyOrder(**{key: vars(self)[key] for key in _ACTIVE_KEYS if key not in MAIN})

    def main_cost(self, fee: int) -> int:
        """`fee` is what one order costs the army."""
        return self.muster or (fee if self.main else 0)

    def cost(self, fee: int) -> int:
        return self.main_cost(fee) + (fee if self.retreat else 0)

    def goal(self, world: World) -> str | None:
        """Where a legal order sends its army."""
        return MAIN[key].destination(world, vars(self)[key]) if (key := self.main) else None


ARMY_ACTIONS = Actions(ArmyOrder, hold=Msg("realm-choice-hold"))
BY_KEY: dict[str, Any] = dict(zip(ARMY_ACTIONS.keys_of(ArmyActor), ARMY_ACTIONS.all, strict=True))
MAIN = {key: action for key, action in BY_KEY.items() if issubclass(action, MainAction)}
_ADDITIONS: dict[str, type[ArmyAction]] = {key: BY_KEY[key] for key in BY_KEY if key not in MAIN}
_ACTIVE_KEYS = [key for key in BY_KEY if key != "commander"]


@event("ordered", "realm-ordered")
class Ordered(RealmEvent):
    """What an army was told to do, as far as it was paid for."""

    section = Section.SECRETS

    army: Who
    order: dict[str, str | int | bool]
    gold: int

    def tell(self, names: Names) -> Line:
        order = ARMY_ACTIONS.describe(ArmyOrder.model_validate(self.order), names)
        key = self.message if self.gold else "realm-ordered-free"
        return Line(self.sentence(names, key, order=order))


class Command(NamedTuple):
    """An order for one army, and its place among the house's orders."""

    side: str
    army: str
    order: ArmyOrder
    path: Where

    @property
    def actor(self) -> str:
        return str(self.path[0])

    def commander(self, world: World) -> str | None:
        army = world.armies.get(self.army)
        return army.commander if army else self.order.commander

    def names_successor(self, world: World) -> bool:
        return self.order.commander is not None and self.order.commander != self.commander(world)


def army_actor(rules: Rules, world: World, side: str, id_: str) -> ArmyActor:
    army = world.armies.get(id_)
    return ArmyActor(rules, world, side, id_, (army and army.at) or world.sides[side].home)


def command_faults(rules: Rules, world: World, command: Command) -> list[Fault]:
    """Errors and warnings in one army's order, taken alone."""
    if fault := _army_fault(world, command):
        return [fault]
    army, faults = army_actor(rules, world, command.side, command.army), []
    values = vars(command.order)
    for key in filter(values.get, BY_KEY):
        if fault := BY_KEY[key].fault(army, values[key]):
            faults.append(fault.under(key))
        if key in MAIN and (fault is None or fault.kind is Kind.WARNING):
            army.main, army.goal = key, MAIN[key].destination(world, values[key])
    return faults


def is_legal(rules: Rules, world: World, command: Command) -> bool:
    faults = command_faults(rules, world, command)
    return not faults or only_warnings(faults)


def _army_fault(world: World, command: Command) -> Fault | None:
    """Why the house can't give this army an order."""
    id_, side = command.army, command.side
    if (army := world.armies.get(id_)) is None:
        return _new_army_fault(world, command)
    if army.side != side:
        return illegal(Msg("realm-fault-not-yours", name=id_, side=army.side))
    if army.at is None:
        fresh = next(free_army_ids(world, side))
        return illegal(Msg("realm-fault-army-gone", name=id_, fresh=fresh))
    return None


def _new_army_fault(world: World, command: Command) -> Fault | None:
    id_, side, order = command.army, command.side, command.order
    if not order.raises and command.actor == side:
        return illegal(Msg("realm-fault-new-needs-raising"))
    if raiser_of(world, id_) == side and (order.raises or order.is_idle):
        return None  # an order to hold withdraws an earlier levy or muster
    if not order.raises:
        return unknown_id("army", id_, world.armies_of(side))
    message = Msg("realm-fault-new-id", name=id_, fresh=next(free_army_ids(world, side)))
    return illegal(message).hinting(suggest(id_, names_in(world.armies_of(side))))


def declare_army(ask: Ask, army: ArmyActor) -> None:
    """The form of an army in the field. It starts with the kind of main order."""
    fee = Msg("realm-gold", gold=army.order_cost)
    offer = rows("realm-choice", ("hold", *MAIN), lambda key: fee if key in MAIN else None)
    main = ask.which("_order", "realm-ask-order", offer, lambda order: order.main or "hold")
    ask_order(ask, army, main)


def ask_order(ask: Ask, army: ArmyActor, main: str) -> None:
    """The value of the chosen main order, and then whatever can be added to it."""
    if action := MAIN.get(main):
        action.declare(ask, army)
        goal = action.destination(army.world, ask.answers[army.prefix + main])
        army = replace(army, main=main, goal=goal)
    for addition in _ADDITIONS.values():
        addition.declare(ask, army)


def army_clauses(words: Words) -> list[Clause]:
    hold = Clause({}, "hold|stay|wait", "стоять|ждать", MAIN.keys().isdisjoint)
    return [*ARMY_ACTIONS.clauses(words, ArmyActor), hold]
