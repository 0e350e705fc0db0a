"""A house raises new armies under its next free ids. Each takes an army's own order."""

from collections.abc import Iterator
from itertools import islice

from pydantic import Field

from voevoda.core.choices import assemble
from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause, Inner
from voevoda.core.system import Names
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import rows
from voevoda.systems.realm.actions.base import ArmyActor, HouseAction, HouseActor, Words
from voevoda.systems.realm.army_orders import ARMY_ACTIONS, ArmyOrder, army_clauses, ask_order
from voevoda.systems.realm.mechanics.musters import raising_fault
from voevoda.systems.realm.mechanics.naming import free_army_ids

MOST_NEW_ARMIES = 20


class RaiseArmies(HouseAction):
    new: tuple[ArmyOrder, ...] = Field(default=(), max_length=MOST_NEW_ARMIES)

    @staticmethod
    def declare(ask: Ask, house: HouseActor) -> None:
        rules, world, side = house.rules, house.world, house.side
        raised: list[ArmyOrder] = []

        def fault(main: str) -> Fault | None:
            smallest = ArmyOrder(muster=1) if main == "muster" else ArmyOrder(levy=True)
            return raising_fault(rules, world, side, [*raised, smallest])

        for at, id_ in enumerate(islice(free_army_ids(world, side), MOST_NEW_ARMIES)):
            offer = rows("realm-choice", ("muster", "levy"))
            if (main := ask.pick(f"_new{at}", "realm-ask-new", offer, fault)) is None:
                return
            army = ArmyActor(rules, world, side, id_, world.sides[side].home, prefix=f"new.{at}.")
            army.mustered = sum(order.muster or 0 for order in raised)
            ask_order(ask, army, main)
            raised.append(ArmyOrder.model_validate(assemble(ask.answers)["new"][at]))
            ask.require(raising_fault(rules, world, side, raised))

    def describe(self, names: Names) -> Iterator[Text]:
        for order in self.new:
            yield Msg("realm-order-new", order=ARMY_ACTIONS.describe(order, names))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        order = Inner("order", army_clauses(words))
        yield Clause({"new": [order]}, "new army: {order}", "новый отряд: {order}")
