"""Dice as people write them: `3d6+2`, `8d10>=7`, `(3d6)<=10`, `2д6`."""

import operator
import re
from collections.abc import Sequence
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
_TARGET = r" ?(?P<test>[<>]=?) ?(?P<target>-?[0-9]+)"
_SUM_TEST = re.compile(rf"\((?P<sum>[^()]*)\){_TARGET}")
_SUM_TEST_WITHOUT_BRACKETS = re.compile(rf"(?P<sum>[^()<>]*d[^()<>]*?){_TARGET}")
_SIGNS_OF_DICE = re.compile(r"[-+<>=()\d\sd]+")
_TESTS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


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

    def is_met(self, total: int) -> bool:
        return bool(_TESTS[self.test](total, self.number))


@dataclass(frozen=True, slots=True)
class Expression:
    """A sum of pools. With a target, its value is 1 if the sum meets it, and else 0."""

    pools: tuple[Pool, ...]
    constant: int
    target: Target | None = None

    def roll(self, dice: Dice, name: str = "roll") -> int:
        total = self.constant
        for pool in self.pools:
            total += pool.roll(dice, name)
        return total if self.target is None else int(self.target.is_met(total))


def looks_like_dice(typed: str) -> bool:
    """Whether it is meant for an expression, well written or not, rather than for a name."""
    return _SIGNS_OF_DICE.fullmatch(typed.casefold().translate(_MARKS)) is not None


def read_expression(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_LENGTH)))
    text, target = " ".join(typed.casefold().translate(_MARKS).split()), None
    if tested := _SUM_TEST.fullmatch(text):
        text, target = tested["sum"], Target(tested["test"], int(tested["target"]))
    pools, constant, at = [], 0, 0
    while at == 0 or at < len(text):
        term = _TERM.match(text, at)
        if not term or (at and not term["sign"]):
            fault = unreadable(Msg("fault-dice-notation", text=typed))
            raise Refusal(fault.hinting(_sum_test_hint(text)))
        sign = -1 if term["sign"] == "-" else 1
        if term["number"]:
            constant += sign * int(term["number"])
        else:
            pools.append(_pool(sign, term))
        at = term.end()
    if sum(pool.count for pool in pools) > MAX_DICE:
        raise _past_limits()
    return Expression(tuple(pools), constant, target)


def _pool(sign: int, term: re.Match[str]) -> Pool:
    count, sides = int(term["count"] or 1), int(term["sides"])
    if not (count and 1 <= sides <= MAX_SIDES):
        raise _past_limits()
    if not term["test"]:
        return Pool(sign, count, sides)
    target = int(term["target"])
    low, high = {
        ">=": (target, sides),
        ">": (target + 1, sides),
        "<=": (1, target),
        "<": (1, target - 1),
    }[term["test"]]
    hits = range(max(low, 1), min(high, sides) + 1)
    if len(hits) in (0, sides):  # nobody rolls for a certainty: the sum was meant
        own = f"{term['count']}d{sides}{term['test']}{target}"
        key = "dice-every-face" if hits else "dice-no-face"
        hint = _sum_test_hint(term.string) or _sum_test_hint(own)
        raise Refusal(unreadable(Msg(key, text=own, sides=str(sides))).hinting(hint))
    return Pool(sign, count, sides, hits)


def _sum_test_hint(text: str) -> Msg | None:
    if not (found := _SUM_TEST_WITHOUT_BRACKETS.fullmatch(text)):
        return None
    return Msg("dice-test-the-sum", form=f"({found['sum']}){found['test']}{found['target']}")


def _past_limits() -> Refusal:
    return Refusal(unreadable(Msg("fault-dice-limits", dice=MAX_DICE, sides=MAX_SIDES)))
