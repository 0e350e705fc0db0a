"""Cheap signs that a viewer's page of a game may have changed. They are never sent to him."""

from dataclasses import replace

from voevoda.app.games import OpenGame
from voevoda.app.settings import settings_of


def tip_hash(game: OpenGame) -> str:
    with game.referee.reading() as log:
        return log.journal.tip()[1]


def viewer_marks(game: OpenGame) -> dict[str, object]:
    """A value for each viewer. While his stays equal, his page has not changed."""
    with game.reading() as referee:
        head, position, settings = referee.head, referee.position, settings_of(referee)
    shared = head if position.system.has_stages else replace(head, orders={}, words={})
    keys: dict[str, object] = {"gm": tip_hash(game)}
    for id_ in ("public", *position.sides, *position.seats):
        viewer = position.viewer(id_)
        given = head.orders.get(viewer.side or "", {}).items()
        own = [order for order in given if viewer.commands(viewer.side or "", order[0])]
        keys[id_] = shared, settings, own, head.words.get(id_)
    return keys
