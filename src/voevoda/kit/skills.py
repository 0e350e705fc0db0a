"""How a system rolls a skill when the GM calls for a check. `extras.Skills` hands these out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.messages import Term
from voevoda.core.viewers import Seen
from voevoda.kit.character_sheet import USUAL_FIGURE

LabelledTerms: TypeAlias = tuple[tuple[Term, int], ...]


@dataclass(frozen=True, kw_only=True)
class _Test:
    name: Term
    terms: LabelledTerms  # they add up to the skill as it is now
    side: str
    seen: Seen = Seen.KNOWN  # who may learn the terms


@dataclass(frozen=True, kw_only=True)
class SumTest(_Test):
    """The dice and the skill must add up to the GM's target."""

    count: int
    sides: int


@dataclass(frozen=True, kw_only=True)
class UnderTest(_Test):
    """The dice must not exceed the skill."""

    count: int
    sides: int
    passes: Callable[[Dice, str, int], bool]  # the system's own rule: dice, roll name, skill


@dataclass(frozen=True, kw_only=True)
class PoolTest(_Test):
    """The character sheet's d10s, one for each point of the skill, counted for successes."""

    level: int = 0
    roll_all: bool = False


SkillTest: TypeAlias = SumTest | UnderTest | PoolTest


def sheet_tests(
    side: str, figures: Mapping[str, int], skills: Mapping[str, int]
) -> dict[str, PoolTest]:
    """Each figure of a character sheet alone, and each skill with its usual figure."""
    tests = {}
    for figure, value in figures.items():
        name = Term("sheet-figure", figure)
        tests[figure] = PoolTest(name=name, terms=((name, value),), side=side)
    for skill, usual in USUAL_FIGURE.items():
        name, level = Term("sheet-skill", skill), skills.get(skill, 0)
        terms = (*tests[usual].terms, (name, level))
        tests[skill] = PoolTest(name=name, terms=terms, side=side, level=level)
    return tests
