"""What may follow dice or a set of values: keeping, dropping, rerolling, exploding, bounding."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

Value: TypeAlias = int | Fraction
Values: TypeAlias = tuple[Value, ...]  # the lowest first
# Rolls so many more dice; or, given faces, one die that has only those.
Roller: TypeAlias = Callable[[int, Sequence[int] | None], tuple[int, ...]]

MAX_EXPLOSIONS = 100  # in a row
TESTS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True, slots=True)
class Selector:
    """`h` and `l` take so many of the highest or lowest; any other kind is one of `TESTS`."""

    kind: str
    number: int

    @property
    def is_by_rank(self) -> bool:
        return self.kind in ("h", "l")

    def places(self, values: Sequence[Value]) -> Sequence[int]:
        every = range(len(values))
        if self.is_by_rank:
            return (every if self.kind == "l" else every[::-1])[: self.number]
        return [at for at in every if TESTS[self.kind](values[at], self.number)]


@dataclass(frozen=True, slots=True)
class Modifier:
    name: Literal["keep", "drop", "reroll", "reroll_once", "explode", "explode_once", "min", "max"]
    selectors: tuple[Selector, ...]  # it touches what any of them selects

    @property
    def is_of_each_die(self) -> bool:
        """Whether what it does to one die depends on no other."""
        return self.name != "explode_once" and not any(one.is_by_rank for one in self.selectors)

    def selected(self, values: Sequence[Value]) -> set[int]:
        return {at for selector in self.selectors for at in selector.places(values)}

    def applied(self, values: Values, faces: range, roll: Roller) -> Values:
        chosen = self.selected(values)
        left = [value for at, value in enumerate(values) if at not in chosen]
        match self.name:
            case "keep":
                return tuple(values[at] for at in sorted(chosen))
            case "drop":
                return tuple(left)
            case "min" | "max":
                bound = max if self.name == "min" else min
                return tuple(bound(value, self.selectors[-1].number) for value in values)
            case "reroll_once":
                return ordered(*left, *roll(len(chosen), None))
            case "reroll":  # the same as rolling until it is not selected, but sure to end
                allowed = [face for face in faces if not self.selected([face])]
                return ordered(*left, *roll(len(chosen), allowed))
            case "explode_once":
                return ordered(*values, *roll(min(1, len(chosen)), None))
        count = len(chosen)
        for _ in range(MAX_EXPLOSIONS):
            if not count:
                break
            more = roll(count, None)
            values, count = ordered(*values, *more), len(self.selected(more))
        return values


def ordered(*values: Value) -> Values:
    return tuple(sorted(values))
