"""Wounds and deaths. A wound is its house's secret; a death is known to all."""

from voevoda.systems.realm.events import Fate
from voevoda.systems.realm.state import World


def wound(world: World, id_: str, at: str | None = None) -> Fate:
    character = world.characters[id_]
    character.hits, character.status = 0, "wounded"
    return Fate(seen_by=(character.side,), character=id_, fate="wounded", at=at)


def kill(world: World, id_: str, at: str | None = None) -> Fate:
    character = world.characters[id_]
    character.hits, character.status = 0, "dead"
    return Fate(seen_by=None, character=id_, fate="dead", at=at)
