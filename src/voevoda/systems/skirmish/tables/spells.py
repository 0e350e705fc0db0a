"""Spells. The rulebook lists none, so all are ours."""

from math import ceil, copysign
from typing import Literal, Self

from pydantic import Field, model_validator

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import reject
from voevoda.kit.abilities.house_rules import Carrier
from voevoda.systems.skirmish.tables.troops import Count, Positive, Stat

DamageKind = Literal[
    "fire", "cold", "lightning", "poison", "acid", "holy", "silver", "energy", "radiation"
]


class Spell(Carrier):
    level: Positive
    range: Count
    target: Literal["enemy", "friend"]
    stat: Stat | Literal["invisible"] | None = None
    per_magic: float = Field(default=0, ge=-100, le=100)
    radius: Count = 0
    kind: DamageKind | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.stat is None and self.do is None:
            reject(unreadable(Msg("skirmish-fault-idle-spell")))
        return self

    def amount(self, magic: int) -> int:
        """The change to the stat, rounded away from zero."""
        return int(copysign(ceil(round(abs(max(magic, 0) * self.per_magic), 6)), self.per_magic))


SPELLS = {
    "fire_bolt": Spell(level=1, range=4, target="enemy", stat="hp", per_magic=-0.5, kind="fire"),
    "heal": Spell(level=1, range=3, target="friend", stat="hp", per_magic=0.5),
    "bless": Spell(level=1, range=3, target="friend", stat="attack", per_magic=0.5),
    "stone_skin": Spell(level=1, range=3, target="friend", stat="defence", per_magic=0.5),
    "slow": Spell(level=2, range=4, target="enemy", stat="mobility", per_magic=-0.5),
    "fear": Spell(level=2, range=4, target="enemy", stat="morale", per_magic=-0.5),
    "reveal": Spell(level=2, range=0, target="friend", stat="invisible", radius=4),
    "fireball": Spell(
        level=3, range=5, target="enemy", stat="hp", per_magic=-0.5, radius=1, kind="fire"
    ),
}
