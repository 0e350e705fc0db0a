"""Rolls as a GM types them, or pastes them from a forum or a chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg, Text

_LONGEST_QUOTE = 80
_MYBB_FACTOR = 1936  # that engine stores each face multiplied by this

_N = r"[0-9]{1,6}(?![0-9])"
_DICE = rf"(?<!\w)(?P<count>{_N})?[dдк](?P<sides>{_N})"
_TOTAL = rf"(?: ?= ?(?P<total>-?{_N}))?"
# 4 2 6, or 4 + 2 + 6 = 12
_BARE = re.compile(rf"[\[(]? ?(?P<faces>{_N}(?:[ ,;+]{{1,3}}{_N})*) ?[\])]?{_TOTAL}[.,;]?")
# dm.am: Результат броска 4D10: 6 + 10 + 5 + 3 = 24 - "ТН 7".
_SUMMED = re.compile(
    rf"{_DICE}(?P<bonus> ?[-+] ?{_N})? ?: ?(?P<faces>{_N}(?: ?[-+,] ?{_N}| {_N})*){_TOTAL}"
    r"(?: ?- ?[\"«“][^\"»”]{0,500}[\"»”])?",
    re.IGNORECASE,
)
# Avrae: 4d6kh3 (4, 4, **6**, ~~3~~) + 5 = `19`
_GROUP = re.compile(
    rf"{_DICE}(?:k(?P<end>[hl])(?P<kept>{_N}))? ?[(\[](?P<faces>{_N}(?: ?[,+] ?{_N})*)[)\]]",
    re.IGNORECASE,
)
_AFTER_GROUPS = re.compile(rf"(?P<bonus>(?: ?[-+] ?{_N})*){_TOTAL}")
# mybb.ru: [dice=9680-5808-11616-36], or [dice=3872-1:10:0:a reason]
_CODED = re.compile(
    r"\[dice=(?P<faces>(?:[0-9]{1,10}-)+)"
    rf"(?:(?P<count>{_N}):(?P<sides>{_N})(?::[^\]]{{0,500}})?|(?P<square>[0-9]{{1,10}}))\]",
    re.IGNORECASE,
)
_ANY_DICE = re.compile(rf"{_DICE}|\[dice", re.IGNORECASE)
_PLAIN = str.maketrans("−–—", "---", "*~`")


@dataclass(frozen=True)
class PastedRoll:
    text: str
    faces: tuple[int, ...]
    sides: int | None = None  # None if the line does not say


def has_forum_dice(text: str) -> bool:
    return any(form.search(_plain(text)) for form in (_CODED, _SUMMED, _GROUP))


def speaks_of_dice(line: str) -> bool:
    """Whether a line of a pasted post is meant for a roll, whether or not it can be read."""
    return bool(_BARE.fullmatch(_plain(line))) or names_dice(line)


def names_dice(line: str) -> bool:
    return _ANY_DICE.search(_plain(line)) is not None


def rolls_in(line: str) -> Iterator[PastedRoll]:
    """The line's rolls in order, each checked against its own count and sum."""
    text = _plain(line)
    if bare := _BARE.fullmatch(text):
        faces = _numbers(bare["faces"])
        _check_sum(text, sum(faces), bare["total"])
        yield PastedRoll(_quoted(text), faces)
    elif _CODED.search(text):
        if len(found := list(_CODED.finditer(text))) != text.casefold().count("[dice"):
            raise _refusal("altered", text)
        yield from map(_coded, found)
    elif _GROUP.search(text):
        yield _grouped(text)
    elif _SUMMED.search(text):
        yield from map(_summed, _SUMMED.finditer(text))
    else:
        raise _refusal("unreadable", text)


def _summed(found: re.Match[str]) -> PastedRoll:
    text, count, bonus = found[0], int(found["count"] or 1), sum(_numbers(found["bonus"] or ""))
    faces = _numbers(found["faces"])
    if bonus and faces[count:] == (bonus,):
        faces = faces[:count]
    elif found["total"] is None and len(faces) == 1 and (count > 1 or bonus):
        raise _refusal("total-only", text)
    _check_count(text, found, faces)
    _check_sum(text, sum(faces) + bonus, found["total"])
    return PastedRoll(_quoted(text), faces, int(found["sides"]))


def _grouped(text: str) -> PastedRoll:
    """Dice that a bot dropped from its sum were rolled too, and count as faces."""
    groups = list(_GROUP.finditer(text))
    between = (text[a.end() : b.start()].strip() for a, b in pairwise(groups))
    if len({int(group["sides"]) for group in groups}) > 1 or set(between) - {"+"}:
        raise _refusal("unreadable", text)
    faces: list[int] = []
    counted = 0
    for group in groups:
        own = _numbers(group["faces"])
        _check_count(text, group, own)
        best_first = sorted(own, reverse=(group["end"] or "h").casefold() == "h")
        counted += sum(best_first[: int(group["kept"] or len(own))])
        faces += own
    rest = _AFTER_GROUPS.match(text, groups[-1].end())
    assert rest is not None
    if "=" in text[rest.end() :] and rest["total"] is None:
        raise _refusal("unreadable", text)  # a sum that can't be checked
    _check_sum(text, counted + sum(_numbers(rest["bonus"])), rest["total"])
    return PastedRoll(_quoted(text), tuple(faces), int(groups[0]["sides"]))


def _coded(found: re.Match[str]) -> PastedRoll:
    codes = [int(code) for code in found["faces"].split("-")[:-1]]
    sides = int(found["sides"] or isqrt(int(found["square"])))
    is_square = found["square"] is None or sides**2 == int(found["square"])
    is_counted = found["count"] is None or int(found["count"]) == len(codes)
    if not (is_square and is_counted) or any(code % _MYBB_FACTOR for code in codes):
        raise _refusal("altered", found[0])
    return PastedRoll(_quoted(found[0]), tuple(code // _MYBB_FACTOR for code in codes), sides)


def _check_count(text: str, dice: re.Match[str], faces: tuple[int, ...]) -> None:
    if len(faces) != (count := int(dice["count"] or 1)):
        raise _refusal("listed", text, count=count, sides=dice["sides"], given=len(faces))


def _check_sum(text: str, total: int, stated: str | None) -> None:
    if stated is not None and int(stated) != total:
        raise _refusal("sum", text, sum=total, total=int(stated))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number.replace(" ", "")) for number in re.findall(r"(?:- ?)?[0-9]+", text))


def _plain(text: str) -> str:
    return " ".join(text.translate(_PLAIN).split())


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def _refusal(cause: str, text: str, **figures: Text) -> Refusal:
    return Refusal(unreadable(Msg(f"rosters-dice-{cause}", text=_quoted(text), **figures)))
