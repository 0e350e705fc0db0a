"""Dice as people write them: `3d6+2`, `8d10>=7`, `(3d6)<=10`, `4d6kh3`, `2д6`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from voevoda.core.dice.bounds import bounds
from voevoda.core.dice.expression import Expression, Group, Node, Operation, Pool, Set, Target
from voevoda.core.dice.modifiers import Modifier, Selector
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_REPEATS = 100
MAX_DEPTH = 20  # of brackets

_MARKS = str.maketrans(
    {"д": "d", "к": "d", "ф": "f", "−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<=", "×": "*"}
)
_ANNOTATION = re.compile(r"\[[^\]]*\]")
# A label with a figure in it may be a part of the sum that was written in words.
_LABEL = re.compile(r"(?<=[\d)f%!\]])(?: ?#(?! ?\(*\d*d[\d%f]).*| \**[^\W\d_]{2}\D*)$")
_REPEATS = re.compile(r"(\d+) ?[#xх] ?(?=.*d[\d%f])")
_DICE = re.compile(r"(\d*)d(\d+|%|f)", re.ASCII)
_NUMBER = re.compile(r"\d*\.\d+|\d+", re.ASCII)
_MODIFIER = re.compile(r"(rr|ro|ra|mi|ma|[kpdre])([hl]|[<>]=?|=)?(\d*)|(!!?)(?!=)(\d*)", re.ASCII)
_EACH_DIE = re.compile(r"([<>]=?) ?(\d+)", re.ASCII)
_COMPARISON = re.compile(r"[<>=!]=|[<>]")
_ADDITION, _PRODUCT = re.compile(r"[-+]"), re.compile(r"//|[*/%xх]")
_OPENING, _COMMA, _CLOSING = map(re.compile, (r"\(", ",", r"\)"))
_BARE_SUM_TEST = re.compile(r"(?P<sum>[^()<>]*d[^()<>]*?) ?(?P<test>[<>]=?) ?(?P<target>-?[0-9]+)")
_SIGNS_OF_DICE = re.compile(
    r"[-+<>=()\d\sd]+|[-+(\s]*(\d+ ?[#xх*+] ?)*\(*\d*d(\d|%|f\b)(?!\w*\.[a-z]).*"
)
_MODIFIERS: dict[str, Any] = {
    "k": "keep",
    "p": "drop",
    "d": "drop",
    "mi": "min",
    "ma": "max",
    "r": "reroll",
    "rr": "reroll",
    "ro": "reroll_once",
    "e": "explode",
    "!": "explode",
    "!!": "explode",
    "ra": "explode_once",
}


def looks_like_dice(typed: str) -> bool:
    """Whether it is meant for an expression, well written or not, rather than for a name."""
    if _SIGNS_OF_DICE.fullmatch(typed.casefold().translate(_MARKS)):
        return True
    try:
        read_expression(typed, may_repeat=True)
    except Refusal:
        return False
    return True


def read_expression(typed: str, *, may_repeat: bool = False) -> Expression:
    """With `may_repeat`, it may begin with `6#` or `6x`."""
    if len(typed) > MAX_LENGTH:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_LENGTH)))
    text = _LABEL.sub("", " ".join(typed.casefold().translate(_MARKS).split()))
    text, repeats = _ANNOTATION.sub(" ", text).strip(), 1
    if may_repeat and (found := _REPEATS.match(text)):
        text, repeats = text[found.end() :], int(found[1])
    if not 1 <= repeats <= MAX_REPEATS:
        raise Refusal(unreadable(Msg("dice-repeats", limit=MAX_REPEATS)))
    node, target = _Parser(text, typed).whole(), None
    bounds(node)
    if isinstance(node, Operation) and node.sign[0] in "<>" and isinstance(node.right, int):
        target, node = Target(node.sign, node.right), node.left
    pools, constant, rest = [], 0, None
    for sign, term in _terms(node, 1):
        if isinstance(term, Pool):
            pools.append(replace(term, sign=sign))
        elif isinstance(term, int):
            constant += sign * term
        else:
            rest = Operation("+" if sign > 0 else "-", rest or 0, term)
    return Expression(tuple(pools), constant, target, rest, repeats)


def _terms(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    if isinstance(node, Operation) and node.sign in "+-":
        yield from _terms(node.left, sign)
        yield from _terms(node.right, sign if node.sign == "+" else -sign)
    elif isinstance(node, Set) and len(node.items) == 1 and not node.modifiers:
        yield from _terms(node.items[0], sign)
    else:
        yield sign, node


class _Parser:
    def __init__(self, text: str, typed: str) -> None:
        self._text, self._typed = text, typed
        self._at = self._dice = self._depth = 0

    def whole(self) -> Node:
        node = self._comparison()
        if self._text[self._at :].strip():
            raise self._unreadable()
        return node

    def _take(self, pattern: re.Pattern[str], *, may_skip: bool = True) -> re.Match[str] | None:
        at = self._at
        while may_skip and self._text[at : at + 1] == " ":
            at += 1
        if found := pattern.match(self._text, at):
            self._at = found.end()
        return found

    def _unreadable(self) -> Refusal:
        fault = unreadable(Msg("fault-dice-notation", text=self._typed))
        return Refusal(fault.hinting(_sum_test_hint(self._text)))

    def _comparison(self) -> Node:
        dice, node = self._dice, self._sum()
        while found := self._take(_COMPARISON):
            # Without brackets, it could be meant for each die.
            if self._dice > dice and not isinstance(node, Set):
                raise self._unreadable()
            node = Operation(found[0], node, self._sum())
        return node

    def _sum(self) -> Node:
        node = self._product()
        while found := self._take(_ADDITION):
            node = Operation(found[0], node, self._product())
        return node

    def _product(self) -> Node:
        dice, node = self._dice, self._signed()
        while found := self._take(_PRODUCT):
            if found[0] in "xх" and self._dice == dice:  # `2x6` is more likely a slip for `2d6`
                raise self._unreadable()
            node = Operation("*" if found[0] in "xх" else found[0], node, self._signed())
        return node

    def _signed(self) -> Node:
        is_negative = False
        while found := self._take(_ADDITION):
            is_negative ^= found[0] == "-"
        node = self._atom()
        return (
            node if not is_negative else -node if isinstance(node, int) else Operation("-", 0, node)
        )

    def _atom(self) -> Node:
        if found := self._take(_DICE):
            return self._group(found)
        if found := self._take(_NUMBER):
            return Fraction(found[0]) if "." in found[0] else int(found[0])
        if not self._take(_OPENING) or self._depth == MAX_DEPTH:
            raise self._unreadable()
        self._depth += 1
        items = [self._comparison()]
        has_comma = self._text[self._at :].lstrip().startswith(",")
        while self._take(_COMMA) and not self._text[self._at :].lstrip().startswith(")"):
            items.append(self._comparison())
        self._depth -= 1
        if not self._take(_CLOSING):
            raise self._unreadable()
        modifiers = self._modifiers(range(0))
        if any(modifier.name not in ("keep", "drop") for modifier in modifiers):
            raise self._unreadable()
        inner = items[0] if len(items) == 1 and modifiers and not has_comma else None
        if isinstance(inner, Pool) and inner.hits is None:  # `(4d6)kh3` is of the dice, not the sum
            inner = Group(inner.count, range(1, inner.sides + 1))
        if isinstance(inner, Group) and inner.test is None:
            return replace(inner, modifiers=(*inner.modifiers, *modifiers))
        return Set(tuple(items), modifiers)

    def _group(self, found: re.Match[str]) -> Node:
        count, sides = int(found[1] or 1), int({"%": 100, "f": 3}.get(found[2], found[2]))
        self._dice += count
        if not (count and 1 <= sides <= MAX_SIDES) or self._dice > MAX_DICE:
            raise Refusal(unreadable(Msg("fault-dice-limits", dice=MAX_DICE, sides=MAX_SIDES)))
        faces = range(-1, 2) if found[2] == "f" else range(1, sides + 1)
        modifiers, test = self._modifiers(faces), self._take(_EACH_DIE)
        target = test and Target(test[1], int(test[2]))
        hits = [face for face in faces if target and target.is_met(face)]
        if test and len(hits) in (0, sides):  # nobody rolls for a certainty: the sum was meant
            own = self._text[found.start() : test.end()].replace(" ", "")
            key = "dice-every-face" if hits else "dice-no-face"
            hint = _sum_test_hint(self._text) or _sum_test_hint(own)
            raise Refusal(unreadable(Msg(key, text=own, sides=str(sides))).hinting(hint))
        if modifiers or found[2] == "f":
            return Group(count, faces, modifiers, target or None)
        return Pool(1, count, sides, range(hits[0], hits[-1] + 1) if hits else None)

    def _modifiers(self, faces: range) -> tuple[Modifier, ...]:
        """Those of one name that follow each other make one."""
        modifiers: list[Modifier] = []
        typed = []
        while found := self._take(_MODIFIER, may_skip=False):
            name, selector = _MODIFIERS[found[1] or found[4]], self._selector(found, faces)
            if (
                modifiers
                and modifiers[-1].name == name
                and name in ("keep", "drop", "reroll", "explode")
            ):
                modifiers[-1] = Modifier(name, (*modifiers[-1].selectors, selector))
            else:
                modifiers.append(Modifier(name, (selector,)))
            typed.append(found[0])
        if faces and len(typed) == 1 and re.fullmatch(r"k\d+", typed[0]):
            raise Refusal(unreadable(Msg("dice-bare-keep", number=typed[0][1:])))
        for modifier in (one for one in modifiers if faces and one.name in ("reroll", "explode")):
            if not modifier.is_of_each_die or len(modifier.selected(faces)) == len(faces):
                raise Refusal(unreadable(Msg("dice-endless", text=self._typed)))
        if sum(modifier.name == "explode" for modifier in modifiers) > 1:
            raise self._unreadable()
        return tuple(modifiers)

    def _selector(self, found: re.Match[str], faces: range) -> Selector:
        name, kind, number = found[1] or found[4], found[2], found[3] or found[5]
        if found[4] and _EACH_DIE.match(self._text, found.end()):
            raise Refusal(unreadable(Msg("dice-bang-test")))
        if not number and name in ("e", "!", "!!") and not kind and faces:
            return Selector("==", faces[-1])
        if (not number and kind not in ("h", "l")) or (kind and name in ("mi", "ma")):
            raise self._unreadable()
        return Selector(
            {"=": "==", None: "l" if name == "d" else "=="}.get(kind, kind), int(number or 1)
        )


def _sum_test_hint(text: str) -> Msg | None:
    if not (found := _BARE_SUM_TEST.fullmatch(text)):
        return None
    return Msg("dice-test-the-sum", form=f"({found['sum']}){found['test']}{found['target']}")
