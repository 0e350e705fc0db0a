"""Kinds of figure, and sums that remember their parts."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

LARGEST, MOST_ELEMENTS, BEST_SKILL = 10**9, 10**6, 100

Amount = Annotated[float, Field(ge=0, le=LARGEST, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1, le=MOST_ELEMENTS)]
Skill = Annotated[int, Field(ge=0, le=BEST_SKILL)]
Bonus = Annotated[int, Field(ge=0, le=1000)]
Modifier = Annotated[int, Field(ge=-1000, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Factor = Annotated[float, Field(ge=0, le=100)]

HALF = Fraction(1, 2)
WIPED_OUT = 100  # casualties are percentage points
CASUALTY_STEP = 5

PartName = Literal[
    "strategy", "leadership", "intelligence", "administration", "average", "wounded", "deputy",
    "strength", "class", "losses", "shortage", "position", "modifier", "parley", "deeds",
    "plan", "suits_plan", "repeated", "defence", "defence_halved",
    "no_infantry", "all_infantry", "forced", "road", "camp", "dug_in",
    "base", "risk", "commander", "mastery", "leads", "zealots", "carnage",
    "over_limit", "rally", "hold", "pursue", "skill", "rule",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Part:
    """One term of a sum. `of` names the class, the strategy or the rule that it comes from."""

    what: PartName
    value: int
    of: str | None = None


Parts: TypeAlias = tuple[Part, ...]


def itemised(base: Part, *modifiers: Part) -> Parts:
    return (base, *(part for part in modifiers if part.value))


def total(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)
