"""The figures of a unit, whether they come from a type, a line or plain keys."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, Name, reject
from voevoda.kit.abilities.house_rules import Traits
from voevoda.kit.army.classes import UnitClass, read_class
from voevoda.kit.army.vocabulary import plain, read_hit_dice

_ATTACK = re.compile(
    r"(?P<attacks>\d{1,4})(?: ?[xх×*](?= ))? ?(?P<weapon>[^\W\d_][^\d]*?) ?(?P<to_hit>\d{1,4}) ?\+"
    r"(?: ?\(? ?(?:дальность|range) ?:? ?(?P<range>\d{1,4}) ?\)?)?",
    re.IGNORECASE,
)


def read_attack(text: str) -> dict[str, str] | None:
    """`2 копья 11+` or `2 muskets 12+ (range 5)`, as the keys of an `Attack`."""
    found = _ATTACK.fullmatch(plain(text))
    return None if found is None else {k: v for k, v in found.groupdict().items() if v}


def _class(value: Any) -> Any:
    return (read_class(value) if isinstance(value, str) else None) or value


def _hit_dice(value: Any) -> Any:
    number = read_hit_dice(plain(value)) if isinstance(value, str) else None
    return value if number is None else number


def _speeds(value: Any) -> Any:
    """`2/4/6` as well as a list."""
    return [part.strip() for part in value.split("/")] if isinstance(value, str) else value


def _in_quarters(number: float) -> float:
    if number * 4 != int(number * 4):
        reject(unreadable(Msg("army-fault-quarters", value=number)))
    return number


HIGHEST_RATING = 1000

Figure = Annotated[int, Field(ge=-100, le=100)]
Count = Annotated[int, Field(ge=0, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]
Men = Annotated[int, Field(ge=1, le=10_000_000)]
HitPoints = Annotated[int, Field(ge=1, le=10_000)]
HitDice = Annotated[float, Field(gt=0, le=1000), BeforeValidator(_hit_dice)]
Speeds = Annotated[tuple[Count, Count, Count], BeforeValidator(_speeds)]
TypedClass = Annotated[UnitClass, BeforeValidator(_class)]
Rating = Annotated[float, Field(gt=0, le=HIGHEST_RATING), AfterValidator(_in_quarters)]
Money = Annotated[int, Field(ge=0, le=10**12)]
# What carries a leader's orders further, on a map.
Signal = Literal["musicians", "signallers", "radio"]


class Attack(Model):
    """`attacks` d20s, each of which hits on `to_hit` or more."""

    attacks: Count = 1
    weapon: Name = ""
    to_hit: Annotated[int, Field(ge=1, le=40)] = 11
    range: Annotated[int, Field(ge=1, le=100)] | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        return read_attack(data) or reject(unreadable(Msg("army-fault-attack", value=data)))


class Figures(Model):
    """Whatever is left out comes from the unit's type or line, or else from a default."""

    name: Name | None = None
    men: Men | None = None
    troops: Name | None = None
    move: Speeds | None = None
    class_: TypedClass | None = Field(default=None, alias="class")
    armour: Figure | None = None
    hd: HitDice | None = None
    hp: HitPoints | None = None
    morale: Figure | None = None
    melee: Attack | None = None
    ranged: Attack | None = None
    ammo: Count | None = None
    impact: bool | None = None
    fearless: bool | None = None
    undead: bool | None = None
    dead_share: Share | None = None
    signals: tuple[Signal, ...] | None = None
    br: Rating | None = None
    wage: Money | None = None
    traits: Traits = ()
