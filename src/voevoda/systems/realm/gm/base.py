"""What the GM's entries have in common."""

from collections.abc import Iterator

from voevoda.core.events import Event
from voevoda.core.faults import Key, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.systems.realm.abilities.moments import announce_entry
from voevoda.systems.realm.mechanics.naming import find
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.context import Turn


class Entry(Model):
    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        """Change `world`, which is a working copy."""
        raise NotImplementedError

    def perform(self, turn: Turn) -> None:
        """`act`, with the GM's own rules told of it. An entry replaces the one or the other."""
        turn.events += (events := list(self.act(turn.rules, turn.world)))
        announce_entry(turn.abilities, events)


def require(holds: bool, message: Msg, *path: Key) -> None:
    if not holds:
        raise Refusal(illegal(message, *path))


def living(world: World, typed: str, *path: Key) -> str:
    id_ = find("character", typed, world.characters, *path)
    require(world.characters[id_].status != "dead", Msg("realm-fault-dead", name=id_), *path)
    return id_


def well(world: World, typed: str, *path: Key) -> str:
    id_ = living(world, typed, *path)
    require(world.characters[id_].status == "well", Msg("realm-fault-wounded", name=id_), *path)
    return id_


def combatant(world: World, id_: str, *path: Key) -> str:
    require(world.characters[id_].combatant, Msg("realm-fault-not-combatant", name=id_), *path)
    return id_


def fit_to_fight(world: World, typed: str, *path: Key) -> str:
    return combatant(world, well(world, typed, *path), *path)
