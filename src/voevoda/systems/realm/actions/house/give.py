"""A house gives gold to its allies, in time for them to spend it."""

from collections.abc import Iterator

from pydantic import Field

from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause, Number
from voevoda.core.schema import Name
from voevoda.core.system import Names
from voevoda.kit.actions.ask import Ask
from voevoda.systems.realm.actions.base import HouseAction, HouseActor, Words
from voevoda.systems.realm.events.turn import Gift
from voevoda.systems.realm.mechanics.naming import unknown_id
from voevoda.systems.realm.rules import Count


class Give(HouseAction):
    give: dict[Name, Count] = Field(default_factory=dict)

    @staticmethod
    def declare(ask: Ask, house: HouseActor) -> None:
        world, gold = house.world, house.world.purse(house.side)
        if _is_banned(house):
            return
        for ally in world.relations.allies(house.side):
            prompt = Msg("realm-ask-give", name=world.sides[ally].name)
            gold -= ask.number(f"give.{ally}", prompt, (1, gold)) or 0

    def house_faults(self, house: HouseActor) -> Iterator[Fault]:
        world, side = house.world, house.side
        for ally in self.give:
            if ally not in world.sides:
                yield unknown_id("house", ally, world.sides, "give", ally)
            elif ally not in world.relations.allies(side):
                yield illegal(Msg("realm-fault-not-ally", name=ally, side=side), "give", ally)
        if (total := sum(self.give.values())) and _is_banned(house):
            yield illegal(Msg("realm-fault-banned", name=side, order=Msg("realm-ban-give")), "give")
        elif total > (gold := world.purse(side)):
            yield illegal(Msg("realm-fault-gift-large", side=side, total=total, gold=gold), "give")

    def describe(self, names: Names) -> Iterator[Text]:
        for ally, gold in self.give.items():
            yield Msg("realm-order-give", name=names.get(ally, ally), gold=gold)

    def is_passive(self) -> bool:
        return not any(self.give.values())

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"give": {words.house: Number("number")}},
            "give {number} (gold|) to {house}|give {house} {number} [gold]",
            "(передать|дать|отдать) {house:datv} (золото: {number}|{number} [золота|золотых])"
            "|(передать|дать|отдать) {number} [золота|золотых] {house}",
        )

    def apply_for(self, house: HouseActor) -> Iterator[Event]:
        world, side = house.world, house.side
        for ally, gold in sorted(self.give.items()):
            if gold:
                world.sides[side].gold -= gold
                world.sides[ally].gold = world.purse(ally) + gold
                yield Gift(seen_by=(side, ally), side=side, to=ally, gold=gold)


def _is_banned(house: HouseActor) -> bool:
    return house.rules.has_power(house.world.sides[house.side], "cannot:give")
