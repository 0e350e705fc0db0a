"""One unit's order for a round, and the check of a side's orders."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.kit.pieces import not_own
from voevoda.systems.skirmish import actions
from voevoda.systems.skirmish.actions.attack import Attack
from voevoda.systems.skirmish.actions.base import Actor, LoneActor
from voevoda.systems.skirmish.actions.cast import Cast
from voevoda.systems.skirmish.actions.command import GiveCommand, as_commanded, commands_of
from voevoda.systems.skirmish.actions.face import Face
from voevoda.systems.skirmish.actions.join import Join
from voevoda.systems.skirmish.actions.move import Move
from voevoda.systems.skirmish.actions.repeat import Repeat
from voevoda.systems.skirmish.actions.stealth import Poison
from voevoda.systems.skirmish.actions.use import Use
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import View


@with_actions_in(actions)
class Order(GiveCommand, Move, Join, Attack, Cast, Poison, Face, Repeat, Use, Conditional):
    """Listed here are only the actions whose keys other code reads."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {} if isinstance(data, str) and canonical(data) in ("hold", "стоять") else data


ACTIONS = Actions(Order, hold=Msg("skirmish-order-hold"))


def actor_of(rules: Rules, view: View, side: str, id_: str) -> Actor:
    return _actor(Board(rules, view), id_, {})


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    board, side = Board(rules, view), viewer.side or ""
    commanding = {id_: o for id_, o in orders.items() if o.command and id_ in board.units}
    for id_, order in orders.items():
        unit = board.units.get(id_)
        if unit is None or unit.side != side:
            yield not_own(id_, side, board.units).under(id_)
        elif unit.status != "active":
            yield warning(Msg("skirmish-fault-not-active", name=id_), id_)
        elif unit.attached_to and any(a.actor_type is LoneActor for a in ACTIONS.given(order)):
            may_leave = rules.join_in_battle
            key = "skirmish-fault-detach-first" if may_leave else "skirmish-fault-attached"
            yield illegal(Msg(key, name=id_, unit=unit.attached_to), id_)
        else:
            yield from (f.under(id_) for f in ACTIONS.faults(_actor(board, id_, commanding), order))


def _actor(board: Board, id_: str, commanding: Mapping[str, Order]) -> Actor:
    """The unit as the other heroes' commands will leave it."""
    unit = board.units[id_]
    for hero, order in commanding.items():
        if (given := order.command) and given.target == id_ != hero:
            command = commands_of(board, board.units[hero]).get(given.name)
            unit = as_commanded(unit, command, given.to) if command else unit
    return (Actor if unit.attached_to else LoneActor)(board, id_, unit)
