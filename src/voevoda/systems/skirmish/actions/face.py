"""A unit turns with the points that its move leaves: see `turn/movement.py`."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.phrasebook import Clause
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import FACING_NAME
from voevoda.kit.geometry.hexes import FACINGS, Facing
from voevoda.kit.phrases import face, facings
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, exclude
from voevoda.systems.skirmish.turn.context import Moment


class Face(UnitAction):
    moment = Moment.ATTACKS

    face: Annotated[Facing | None, Described("skirmish-order-face", facing=FACING_NAME)] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        exclude(ask, "face", "attack", "join")
        ask.pick("face", "skirmish-ask-face", offers.facings(FACINGS))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield face(facings(FACINGS))
