"""One fighter's order for an exchange."""

from voevoda.core.messages import Term
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.systems.duel import actions
from voevoda.systems.duel.actions.colours import Colours
from voevoda.systems.duel.actions.declare import Declare, Otherwise
from voevoda.systems.duel.actions.drama import SpendDrama
from voevoda.systems.duel.actions.free_changes import Drop, MoveShield, MoveShieldAfterwards
from voevoda.systems.duel.actions.plan import KeepOn, SetPlan
from voevoda.systems.duel.actions.use import Use
from voevoda.systems.duel.declarations import Declaration
from voevoda.systems.duel.tables.manoeuvres import PASS


@with_actions_in(actions)
class Order(
    Colours,
    Drop,
    MoveShield,
    Use,
    Declare,
    Otherwise,
    MoveShieldAfterwards,
    SpendDrama,
    KeepOn,
    SetPlan,
):
    @property
    def declarations(self) -> tuple[Declaration, ...]:
        return tuple(d for d in (self, self.otherwise) if d is not None and d.declares)

    def holds(self) -> bool:
        return self.declares and not (self.acts or self.use) and self.otherwise is None


ACTIONS = Actions(Order, hold=Term("duel-manoeuvre", PASS))
NO_ORDER = Order.model_construct()
