"""Dice as people write them: `3d6+2`, `8d10>=7`, `2д6`."""

import re
from dataclasses import dataclass

from voevoda.core.dice.base import Dice
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000

_MARKS = str.maketrans({"д": "d", "к": "d", "−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<="})
_TERM = re.compile(
    r"\s*(?P<sign>[+-]?)\s*"
    r"(?:(?P<count>\d*)d(?P<sides>\d+)(?:\s*(?P<test>[<>]=?)\s*(?P<target>\d+))?|(?P<number>\d+))"
    r"\s*",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice that are summed or, with `hits`, counted when they show one of those faces."""

    sign: int
    count: int
    sides: int
    hits: range | None = None

    def value(self, faces: list[int]) -> int:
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
class Expression:
    pools: tuple[Pool, ...]
    constant: int

    def roll(self, dice: Dice, name: str = "roll") -> int:
        total = self.constant
        for pool in self.pools:
            total += pool.roll(dice, name)
        return total


def read_expression(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_LENGTH)))
    text = " ".join(typed.casefold().translate(_MARKS).split())
    pools, constant, at = [], 0, 0
    while at == 0 or at < len(text):
        term = _TERM.match(text, at)
        if not term or (at and not term["sign"]):
            raise Refusal(unreadable(Msg("fault-dice-notation", text=typed)))
        sign = -1 if term["sign"] == "-" else 1
        if term["number"]:
            constant += sign * int(term["number"])
        else:
            pools.append(_pool(sign, term))
        at = term.end()
    if sum(pool.count for pool in pools) > MAX_DICE or not all(
        pool.count and 1 <= pool.sides <= MAX_SIDES for pool in pools
    ):
        raise Refusal(unreadable(Msg("fault-dice-limits", dice=MAX_DICE, sides=MAX_SIDES)))
    return Expression(tuple(pools), constant)


def _pool(sign: int, term: re.Match[str]) -> Pool:
    count, sides = int(term["count"] or 1), int(term["sides"])
    if not term["test"]:
        return Pool(sign, count, sides)
    target = int(term["target"])
    low, high = {
        ">=": (target, sides),
        ">": (target + 1, sides),
        "<=": (1, target),
        "<": (1, target - 1),
    }[term["test"]]
    return Pool(sign, count, sides, range(max(low, 1), min(high, sides) + 1))
