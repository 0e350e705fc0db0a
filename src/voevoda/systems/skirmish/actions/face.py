"""A unit turns with the points that its move leaves: see `turn/movement.py`."""

from collections.abc import Iterator

from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import facing_name
from voevoda.kit.geometry.hexes import FACINGS, Facing
from voevoda.kit.phrases import face, facings
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, clash
from voevoda.systems.skirmish.turn.context import Moment


class Face(UnitAction):
    moment = Moment.ATTACKS

    face: Facing | None = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        barred = clash(ask, "face", "attack", "join")
        ask.pick("face", Msg("skirmish-ask-face"), offers.facings(FACINGS), barred=barred)

    def describe(self, names: Names) -> Iterator[Text]:
        if self.face:
            yield Msg("skirmish-order-face", facing=facing_name(self.face))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield face(facings(FACINGS))
