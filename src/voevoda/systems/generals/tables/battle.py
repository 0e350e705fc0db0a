"""Strategies, and the tables that are read by a threshold or by a roll."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, Field

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, reject
from voevoda.kit.abilities.house_rules import Carrier
from voevoda.systems.generals.tables.numbers import Factor, Modifier, Percent

T = TypeVar("T")

Verdict = Literal["win", "tie", "loss"]
ALWAYS: tuple[Verdict, ...] = ("win", "tie", "loss")


def _figure(typed: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,6})?", typed):
        reject(unreadable(Msg("fault-want-number", value=typed)))
    return typed.replace(",", ".")


Threshold = Annotated[str, AfterValidator(_figure)]  # the least figure that a row applies to
Ladder: TypeAlias = tuple[tuple[Fraction, T], ...]


def ladder(rows: Mapping[str, T | None]) -> Ladder[T]:
    """The rows, highest first, without those that the GM has struck out."""
    kept = [(Fraction(least), row) for least, row in rows.items() if row is not None]
    return tuple(sorted(kept, key=lambda step: step[0], reverse=True))


def look_up(steps: Ladder[T], figure: Fraction | int, otherwise: T) -> T:
    return next((row for least, row in steps if figure >= least), otherwise)


class Strategy(Carrier):
    kind: Literal["attack", "defence", "retreat", "raid", "skirmish"]
    modifier: Modifier = 0
    confused_modifier: Modifier | None = None  # instead of `modifier`
    repeat_modifier: Modifier = 0  # if it was also played last round
    superiority: tuple[str, ...] = ()  # +1 for superiority in any of these classes
    each_class: bool = False  # or in each of them
    slow: bool = False
    deliberate: bool = False
    halves_defence: bool = False
    margin_factor: Factor = 1  # on a win; rounded up if above 1, else down
    later_margin_factor: Factor | None = None  # after its first use
    own_factor: Annotated[int, Field(ge=0, le=100)] = 1
    own_casualties: Modifier = 0
    own_casualties_on: tuple[Verdict, ...] = ALWAYS
    enemy_casualties: Modifier = 0
    enemy_casualties_on: tuple[Verdict, ...] = ALWAYS
    enemy_factor: Factor = 1
    holds_ground: Percent = 0  # taken off the enemy's shift
    yields_on: tuple[Verdict, ...] = ()  # the enemy gains 1 position
    escapes_on: tuple[Verdict, ...] = ()


class Result(Model):
    loser: Percent = 0
    winner: Percent = 0
    shift: Percent = 0


STRATEGIES = {
    "attack": Strategy(kind="attack"),
    "all_out_attack": Strategy(
        kind="attack", modifier=2, own_factor=2, enemy_casualties=5, enemy_casualties_on=("win",)
    ),
    "deliberate_attack": Strategy(
        kind="attack",
        modifier=1,
        superiority=("artillery",),
        slow=True,
        deliberate=True,
        halves_defence=True,
    ),
    "indirect_attack": Strategy(
        kind="attack",
        modifier=-3,
        repeat_modifier=-2,
        superiority=("command",),
        margin_factor=2,
        later_margin_factor=1.5,
    ),
    "defence": Strategy(kind="defence", modifier=1),
    "all_out_defence": Strategy(kind="defence", modifier=2, own_factor=2, holds_ground=1),
    "deliberate_defence": Strategy(
        kind="defence",
        modifier=1,
        superiority=("fire",),
        slow=True,
        deliberate=True,
        enemy_casualties=5,
        enemy_casualties_on=("win", "tie"),
    ),
    "mobile_defence": Strategy(
        kind="defence",
        superiority=("cavalry", "naval"),
        own_casualties=-5,
        own_casualties_on=("tie", "loss"),
        yields_on=("tie", "loss"),
    ),
    "rally": Strategy(kind="defence", modifier=-2),
    "parley": Strategy(kind="defence", modifier=-1, slow=True),
    "fighting_retreat": Strategy(
        kind="retreat", modifier=3, enemy_factor=0.5, yields_on=("loss",), escapes_on=("win", "tie")
    ),
    "full_retreat": Strategy(
        kind="retreat",
        modifier=8,
        confused_modifier=6,
        own_casualties=-10,
        enemy_factor=0,
        escapes_on=ALWAYS,
    ),
    "raid": Strategy(
        kind="raid", superiority=("air", "cavalry", "naval", "infantry"), each_class=True
    ),
    "skirmish": Strategy(
        kind="skirmish",
        modifier=2,
        superiority=("air", "artillery", "fire"),
        margin_factor=0.5,
        own_casualties=-5,
    ),
}

RESULTS = {
    str(margin): Result(loser=loser, winner=winner, shift=shift)
    for margin, loser, winner, shift in (
        (0, 10, 10, 0),
        (1, 15, 10, 1),
        (4, 20, 10, 2),
        (7, 25, 5, 2),
        (10, 30, 5, 3),
        (15, 35, 0, 3),
        (20, 40, 0, 4),
    )
}
RELATIVE_STRENGTH = {
    "1.5": 2, "2": 4, "3": 6, "5": 8, "7": 10, "10": 12, "15": 14, "20": 16, "30": 18, "50": 20,
}  # fmt: skip
WoundFigure = Literal["misfortune", "per_5", "fatal_by", "wounded", "deputy"]
WOUNDS = {"misfortune": 3, "per_5": 1, "fatal_by": 5, "wounded": -1, "deputy": -2}
ROUND_LENGTH = {"0": 15, "10": 30, "100": 60, "1000": 120, "10000": 240}


class Shortage(Model):
    administration: Modifier = 0  # to the quartermaster's check
    strategy: Modifier = 0  # to the Strategy roll, if he fails


# By the ratio of upkeep to the side's limit.
SHORTAGE = {
    "1": Shortage(strategy=-1),
    "1.25": Shortage(administration=-2, strategy=-2),
    "1.5": Shortage(administration=-4, strategy=-3),
    "2": Shortage(administration=-6, strategy=-4),
}

SupplyResult = Literal["critical", "made_by_5", "made", "failed", "fumbled"]
SUPPLY_FACTORS = {"critical": 0.85, "made_by_5": 0.9, "made": 1, "failed": 1.1, "fumbled": 1.15}

ROGUE_FATES = {"1": "pirates", "3": "mercenaries", "5": "scattered"}  # by one die
