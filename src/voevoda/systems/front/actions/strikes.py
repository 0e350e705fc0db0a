"""A battery fires at one far target, against a part of its cover."""

from dataclasses import replace
from typing import ClassVar, Literal

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.kit.actions.ask import Ask
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.actions.kind import AtEnemy, Phrase
from voevoda.systems.front.turn.context import Turn


class Strike(AtEnemy):
    phrase = Phrase("{strike} (on|at|) {enemy}", "{strike} (по|) {enemy:datv}", "strike")
    is_strike = True
    banned_by = ("attack", "shoot")
    arm: ClassVar[Literal["artillery", "aircraft"]]

    def fault(self, actor: Actor) -> Fault | None:
        if actor.unit.arm == self.arm:
            return None
        return illegal(Msg(f"front-fault-only-{self.arm}", name=actor.id, order=self.name))

    def target_fault(self, actor: Actor, target: str) -> Fault | None:
        return actor.aim_fault(target)

    def declare(self, ask: Ask, actor: Actor) -> None:
        super().declare(ask, actor)
        ask.expect(replace(actor, strike_target=ask.answers["target"]))

    def apply(self, turn: Turn, id_: str, target: str) -> None:
        """The strike is the unit's fire: see `turn/fire.py`."""


class ArtilleryStrike(Strike):
    name = "artillery_strike"
    arm = "artillery"
    synonyms = (
        "artillery strike|shell|fire",
        "артиллерийский удар|артудар|обстрелять|стрелять|огонь",
    )


class AirStrike(Strike):
    name = "air_strike"
    arm = "aircraft"
    synonyms = ("air strike|airstrike|bomb", "авиаудар|бомбить")
