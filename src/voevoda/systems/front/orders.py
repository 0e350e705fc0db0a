"""One unit's order for a turn, and the check of a side's orders."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal

from voevoda.core.faults import Fault, illegal
from voevoda.core.house_rules import Origin, table
from voevoda.core.messages import Msg
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.kit.pieces import not_own
from voevoda.systems.front import actions, tables
from voevoda.systems.front.actions.base import ActiveActor, Actor, ExtraAction
from voevoda.systems.front.actions.from_rear import FromRear
from voevoda.systems.front.actions.seize import Seize
from voevoda.systems.front.actions.spare import Spare
from voevoda.systems.front.actions.support import Support
from voevoda.systems.front.actions.use import Use
from voevoda.systems.front.kinds import KINDS, MainOrder
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import View


@with_actions_in(actions)
class Order(MainOrder, FromRear, Seize, Support, Spare, Use, Conditional):
    """Listed here are only the actions whose keys other code reads."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"order": data} if isinstance(data, str) else data


ACTIONS = Actions(Order)
HOLD = Order()

_EXTRAS = [action for action in ACTIONS.all if issubclass(action, ExtraAction)]
_TESTS = {
    **{name: kind.test for name, kind in KINDS.items() if kind.test},
    **{name: test for action in _EXTRAS for name, test in action.tests.items()},
    **tables.TESTS,
}

if TYPE_CHECKING:
    TestName = str
else:
    TestName = Literal[tuple(_TESTS)]


class FrontRules(Rules):
    """The house rules, with the tests that the actions declare."""

    tests: dict[TestName, tables.SkillTest] = table(
        _TESTS, Origin.PARENT, dict.fromkeys(_TESTS, Origin.DEFAULT) | tables.TEST_ORIGINS
    )


def actor_of(rules: Rules, view: View, side: str, id_: str) -> Actor:
    return _actor(Board(rules, view), id_, {})


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    board, side = Board(rules, view), viewer.side or ""
    calls: Counter[str] = Counter()
    for id_, order in orders.items():
        unit = board.units.get(id_)
        if unit is None or unit.side != side:
            yield not_own(id_, side, board.units).under(id_)
        elif not unit.on_field:
            yield illegal(Msg("front-fault-gone", name=id_), id_)
        elif not unit.active and any(a.actor_type is ActiveActor for a in ACTIONS.given(order)):
            yield illegal(Msg("front-fault-broken", name=id_), id_)
        else:
            yield from (f.under(id_) for f in ACTIONS.faults(_actor(board, id_, calls), order))
            if order.support:
                calls[order.support.battery] += 1


def _actor(board: Board, id_: str, calls: Mapping[str, int]) -> Actor:
    unit = board.units[id_]
    return (ActiveActor if unit.active else Actor)(board, id_, unit, calls)
