"""Wars and alliances that the players have announced."""

from collections.abc import Iterator

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.core.schema import Name
from voevoda.systems.realm.events.turn import Treaty
from voevoda.systems.realm.gm.base import Entry, require
from voevoda.systems.realm.mechanics.naming import find
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


class War(Entry):
    war: tuple[Name, Name]

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        first, second = _two_houses(world, self.war, "war")
        message = Msg("realm-fault-allies-at-war", first=first, second=second)
        require(second not in world.relations.allies(first), message, "war")
        world.relations = world.relations.at_war(first, second)
        yield Treaty(seen_by=None, change="war", sides=(first, second))


class Peace(Entry):
    peace: tuple[Name, Name]

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        first, second = _two_houses(world, self.peace, "peace")
        message = Msg("realm-fault-no-war", first=first, second=second)
        require(world.hostile(first, second), message, "peace")
        world.relations = world.relations.at_peace(first, second)
        yield Treaty(seen_by=None, change="peace", sides=(first, second))


class Ally(Entry):
    ally: tuple[Name, Name]

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        first, second = _two_houses(world, self.ally, "ally")
        world.relations = world.relations.allied(first, second)
        yield Treaty(seen_by=None, change="alliance", sides=world.relations.camp(first))


class Leave(Entry):
    leave: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        side = find("house", self.leave, world.sides, "leave")
        require(
            bool(world.relations.allies(side)), Msg("realm-fault-no-alliance", name=side), "leave"
        )
        world.relations = world.relations.without(side)
        yield Treaty(seen_by=None, change="leave", sides=(side,))


def _two_houses(world: World, typed: tuple[str, str], key: str) -> tuple[str, str]:
    first, second = (find("house", name, world.sides, key) for name in typed)
    require(first != second, Msg("realm-fault-two-houses"), key)
    return first, second
