"""A dice expression, and how it is rolled. `notation.py` reads one."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from voevoda.core.dice.base import Dice
from voevoda.core.dice.modifiers import TESTS, Modifier, Value, Values, ordered

Shown: TypeAlias = list[tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice that are summed or, with `hits`, counted when they show one of those faces."""

    sign: int
    count: int
    sides: int
    hits: range | None = None

    def value(self, faces: Sequence[int]) -> int:
        hits = self.hits
        return self.sign * (sum(faces) if hits is None else sum(face in hits for face in faces))

    def roll(self, dice: Dice, name: str) -> int:
        count, sides, hits = self.count, self.sides, self.hits
        if hits is None:
            return self.sign * dice.total(name, count, sides)
        if hits.stop > sides:
            return self.sign * dice.successes(name, count, sides, at_least=hits.start)
        return self.sign * (count - dice.successes(name, count, sides, at_least=hits.stop))


@dataclass(frozen=True, slots=True)
class Target:
    """What a whole sum is tested against."""

    test: str
    number: int

    def is_met(self, total: Value) -> bool:
        return bool(TESTS[self.test](total, self.number))


@dataclass(frozen=True, slots=True)
class Group:
    """Dice with modifiers. Those that are left are summed, or counted if they pass a `test`."""

    count: int
    faces: range
    modifiers: tuple[Modifier, ...] = ()
    test: Target | None = None

    def rolled(
        self, dice: Dice, name: str, shown: Shown | None, count: int, among: Sequence[int] | None
    ) -> tuple[int, ...]:
        faces = among or self.faces
        rolled = tuple(faces[n - 1] for n in dice.faces(name, count, len(faces))) if count else ()
        if rolled and shown is not None:
            shown.append(rolled)
        return rolled

    def value(self, values: Values) -> Value:
        return sum(values if self.test is None else map(self.test.is_met, values))


@dataclass(frozen=True, slots=True)
class Set:
    """`(1d6, 1d8)kh1`."""

    items: tuple["Node", ...]
    modifiers: tuple[Modifier, ...] = ()

    def value(self, values: Values) -> Value:
        for modifier in self.modifiers:
            values = modifier.applied(values, range(0), lambda *_: ())
        return sum(values)


@dataclass(frozen=True, slots=True)
class Operation:
    sign: str
    left: "Node"
    right: "Node"

    def value(self, left: Value, right: Value) -> Value:
        if self.sign in TESTS:
            return int(TESTS[self.sign](left, right))
        result: Value = _ARITHMETIC[self.sign](left, right)
        return int(result) if result == int(result) else result


Node: TypeAlias = int | Fraction | Pool | Group | Set | Operation

_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
}


@dataclass(frozen=True, slots=True)
class Expression:
    """A sum of pools and a constant, which is nearly all that games roll, and of any `rest`.

    The sum is rounded towards zero. With a target, the value is 1 if the sum meets it, and else 0.
    """

    pools: tuple[Pool, ...]
    constant: int
    target: Target | None = None
    rest: Node | None = None
    repeats: int = 1

    def roll(self, dice: Dice, name: str = "roll", shown: Shown | None = None) -> int:
        total = self.total(dice, name, shown)
        return int(total if self.target is None else self.target.is_met(total))

    def total(self, dice: Dice, name: str, shown: Shown | None = None) -> Value:
        """`shown` gets the faces of each roll, as they would be read off the dice."""
        total: Value = self.constant
        for term in self.pools if self.rest is None else (*self.pools, self.rest):
            total += _rolled(term, dice, name, shown)
        return total


def _rolled(node: Node, dice: Dice, name: str, shown: Shown | None) -> Value:
    match node:
        case Pool() if shown is None:
            return node.roll(dice, name)
        case Pool() if shown is not None:
            shown.append(dice.faces(name, node.count, node.sides))
            return node.value(shown[-1])
        case Group():
            roll = partial(node.rolled, dice, name, shown)
            values: Values = roll(node.count, None)
            for modifier in node.modifiers:
                values = modifier.applied(values, node.faces, roll)
            return node.value(values)
        case Set():
            return node.value(ordered(*(_rolled(item, dice, name, shown) for item in node.items)))
        case Operation():
            left, right = (_rolled(side, dice, name, shown) for side in (node.left, node.right))
            return node.value(left, right)
    assert not isinstance(node, Pool)
    return node


class Replayed(Dice):
    """The faces of earlier rolls, in turn."""

    def __init__(self, rolls: Sequence[Sequence[int]]) -> None:
        self._rolls = iter(rolls)

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        return tuple(sorted(next(self._rolls)))
