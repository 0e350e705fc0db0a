"""The rolls in one line, as a GM types them or a forum or a chat's bot prints them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

from voevoda.core.dice.notation import read_expression
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg, Text

_MAX_QUOTE_LENGTH = 80
_MYBB_FACTOR = 1936  # that engine stores each face multiplied by this


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_N = r"[0-9]{1,6}(?![0-9])"
_DICE = rf"(?<!\w)(?:{_N})?[dдк]{_N}"
_FACES = rf"[(\[] ?{_N}(?:[ ,+]{{1,3}}{_N})* ?[)\]]"
_BONUS = rf"(?P<bonus>(?: ?[-+] ?{_N}){{0,20}})"
_TOTAL_WORD = r"(?:total|result|sum|итого?|всего|сумма|результат)"
_TOTAL = rf"(?:(?: ?=|[:,.]? ?{_TOTAL_WORD} ?[:=]?) ?(?P<total>-?{_N}))?"
# The repeats are bounded, so that a long line of numbers is not read again from each of them.
_POOL = rf"{_DICE}(?: ?[<>≥≤]=? ?{_N})?"
_SUM = rf"(?:(?<!\w){_N} ?[-+] ?){{0,3}}{_POOL}(?: ?[-+] ?(?:{_POOL}|{_N})){{0,20}}"
_EXPRESSION = rf"(?P<dice>{_SUM}|\( ?{_SUM} ?\) ?[<>≥≤]=? ?-?{_N})"

# 4 2 6, or 4 + 2 + 6 = 12
_BARE = _pattern(rf"[\[(]? ?(?P<faces>{_N}(?:[ ,;+]{{1,3}}{_N})*) ?[\])]?{_TOTAL}[.,;]?")
# dm.am: Результат броска 4D10: 6 + 10 + 5 + 3 = 24 - "ТН 7".
_SUMMED = _pattern(
    rf"(?P<label>результат броска )?{_EXPRESSION} ?: ?(?P<faces>{_N}(?: ?[-+,] ?{_N}| {_N})*)"
    rf"{_TOTAL}(?: ?- ?(?:\"[^\"]{{0,500}}\"|«[^»]{{0,500}}»|“[^”]{{0,500}}”))?"
)
# `voevoda roll`, and many bots: 2d6+1: (4 2) + 1 = 7
_LISTED = _pattern(
    rf"{_EXPRESSION} ?: ?(?P<faces>(?:- )?{_FACES}(?: ?[-+] ?{_FACES})*){_BONUS}{_TOTAL}"
)
# Dice Maiden: Request: [2d6+1] Roll: [4, 2] Result: 7 Reason: a blow
_REQUESTED = _pattern(
    rf"(?:request: ?\[? ?{_EXPRESSION} ?\]? )?\brolls?: ?(?P<faces>{_FACES}){_BONUS}{_TOTAL}"
    r"(?: reason:.*)?"
)
# Avrae: 4d6kh3 (4, 4, **6**, ~~3~~) + 5 = `19`
_GROUP = _pattern(
    rf"(?<!\w)(?P<count>{_N})?[dдк](?P<sides>{_N})(?:k(?P<end>[hl])(?P<kept>{_N}))?"
    rf" ?(?P<faces>{_FACES})"
)
_ANY_GROUP = rf"{_DICE}(?:k[hl]{_N})? ?{_FACES}"
_GROUPED = _pattern(rf"(?P<groups>{_ANY_GROUP}(?: ?[-+] ?{_ANY_GROUP})*){_BONUS}{_TOTAL}")
# mybb.ru: [dice=9680-5808-11616-36], or [dice=3872-1:10:0:a reason]
_CODED = _pattern(
    r"\[dice=(?P<faces>(?:[0-9]{1,10}-)+)"
    rf"(?:(?P<count>{_N}):(?P<sides>{_N})(?::[^\]]{{0,500}})?|(?P<square>[0-9]{{1,10}}))\]"
)

_NAMES_DICE = _pattern(rf"{_DICE}|\[dice")
# Signs of a roll in an unknown format. Skipping it would put the next roll in its place.
_UNKNOWN_FACES = _pattern(rf"\[ ?{_N}(?:[ ,+]{{1,3}}{_N})* ?\]|[⚀-⚅]")
_UNKNOWN_RESULT = _pattern(
    r"(?:\b(?:roll(?:s|ed)?(?: an?)?|result|total|dice|бросок|(?:вы)?бросил[аи]?|выпал[аои]?"
    rf"|кубики?|результат|итого?)|🎲)\W{{0,6}}[0-9]|{_DICE}\S{{0,20}} ?[:(\[=]"
)
_TOTAL_LINE = _pattern(rf"(?:=|{_TOTAL_WORD} ?[:=]?) ?-?{_N}\.?")
_HEADING = _pattern(rf"{_EXPRESSION} ?:$")
_EMPHASIS = re.compile(r"`|\*\*|~~|\|\||(?<![0-9])\*|\*(?![0-9])")
_DASHES = str.maketrans("−–—", "---")


@dataclass(frozen=True)
class PastedRoll:
    text: str
    faces: tuple[int, ...]
    sides: int | None = None  # None if the line does not say


def is_bare(line: str) -> bool:
    """Whether it is numbers and nothing else."""
    return _BARE.fullmatch(_plain(line)) is not None


def has_named_roll(line: str) -> bool:
    """Whether it has a roll in the form of a forum or a bot."""
    text = _plain(line)
    return any(form.search(text) for form in _READERS)


def looks_like_a_roll(line: str) -> bool:
    """Whether a line of a post is meant for a roll, whether or not it can be read."""
    text = _plain(line)
    signs = (_NAMES_DICE, _UNKNOWN_FACES, _UNKNOWN_RESULT)
    return is_bare(line) or any(sign.search(text) for sign in signs)


def continues(line: str, following: str) -> bool:
    """Whether a bot has printed the faces or the total of a line's roll under it."""
    text, more = _plain(line), _plain(following)
    if _TOTAL_LINE.fullmatch(more):
        return has_named_roll(line)
    return bool(_HEADING.search(text) and (re.match(_FACES, more) or is_bare(more)))


def rolls_in(line: str) -> list[PastedRoll]:
    """The line's rolls in order, each checked against its own count and sum."""
    text = _plain(line)
    if bare := _BARE.fullmatch(text):
        faces = _numbers(bare["faces"])
        _check_sum(text, sum(faces), bare["total"])
        return [PastedRoll(shortened(text), faces)]
    found = list(_named_rolls(text))
    if "[dice" in _CODED.sub("", text).casefold():
        raise line_refusal("dice-altered", text)
    if not found:
        raise line_refusal("dice-unreadable", text)
    if not all(_stand_apart(*pair) for pair in pairwise(found)):
        raise line_refusal("dice-several", text)
    _check_surroundings(text, found[0], found[-1])
    return [_READERS[roll.re](roll) for roll in found]


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _MAX_QUOTE_LENGTH else f"{text[: _MAX_QUOTE_LENGTH - 3]}..."


def line_refusal(key: str, text: str, **figures: Text) -> Refusal:
    return Refusal(unreadable(Msg(key, text=shortened(text), **figures)))


def _named_rolls(text: str) -> Iterator[re.Match[str]]:
    """From left to right. A match inside another roll, such as in its comment, is skipped."""
    end = 0
    matches = (found for form in _READERS for found in form.finditer(text))
    for found in sorted(matches, key=re.Match.start):
        if found.start() >= end:
            end = found.end()
            yield found


def _stand_apart(first: re.Match[str], second: re.Match[str]) -> bool:
    """Whether the second is surely a roll of its own, and no part of a remark on the first."""
    if first.re is not second.re:
        return False
    if second.re is _CODED or (second.re is _SUMMED and second["label"]):
        return True
    return not first.string[first.end() : second.start()].strip(" .,;")


def _check_surroundings(text: str, first: re.Match[str], last: re.Match[str]) -> None:
    before, after = text[: first.start()], text[last.end() :]
    if first.re is _CODED:  # the forum rolls it wherever it stands
        return
    if before.count('"') % 2 or any(before.count(a) > before.count(b) for a, b in ("«»", "“”")):
        raise line_refusal("dice-in-quotation-marks", text)
    goes_on = "=" in after and last["total"] is None  # to a sum that can't be checked
    has_more = _UNKNOWN_FACES.search(f"{before} {after}") or _UNKNOWN_RESULT.search(after)
    if goes_on or has_more or (first.re is _REQUESTED and "request:" in before.casefold()):
        raise line_refusal("dice-unreadable", text)


def _summed(found: re.Match[str]) -> PastedRoll:
    expression, faces = read_expression(found["dice"]), _numbers(found["faces"])
    count, bonus = sum(pool.count for pool in expression.pools), expression.constant
    counts_hits = any(pool.hits is not None for pool in expression.pools)
    if bonus and faces[count:] == (bonus,):
        faces = faces[:count]
    elif found["total"] is None and len(faces) == 1 and (count > 1 or bonus or counts_hits):
        raise line_refusal("dice-total-only", found[0])
    return _checked(found, faces)


def _listed(found: re.Match[str]) -> PastedRoll:
    if "-" in found["faces"]:
        raise line_refusal("dice-mixed", found[0])
    faces = _numbers(found["faces"])
    if found["dice"]:
        return _checked(found, faces, found["bonus"])
    _check_sum(found[0], sum(faces) + sum(_numbers(found["bonus"])), found["total"])
    return PastedRoll(shortened(found[0]), faces)


def _checked(found: re.Match[str], faces: tuple[int, ...], bonus: str = "") -> PastedRoll:
    """The faces, if they and the total suit the expression that the line names."""
    text, expression = found[0], read_expression(found["dice"])
    pools = expression.pools
    if any(pool.sign < 0 or pool.sides != pools[0].sides for pool in pools):
        raise line_refusal("dice-mixed", text)
    _check_count(text, sum(pool.count for pool in pools), pools[0].sides, faces)
    total, used = expression.constant or sum(_numbers(bonus)), 0
    for pool in pools:
        total += pool.value(faces[used : used + pool.count])
        used += pool.count
    _check_sum(text, total, found["total"])
    return PastedRoll(shortened(text), faces, pools[0].sides)


def _grouped(found: re.Match[str]) -> PastedRoll:
    """Dice that a bot dropped from its sum were rolled too, and count as faces."""
    text, groups = found[0], list(_GROUP.finditer(found["groups"]))
    if len({int(group["sides"]) for group in groups}) > 1 or "-" in found["groups"]:
        raise line_refusal("dice-mixed", text)
    faces: list[int] = []
    counted = 0
    for group in groups:
        own = _numbers(group["faces"])
        _check_count(text, int(group["count"] or 1), int(group["sides"]), own)
        best_first = sorted(own, reverse=(group["end"] or "h").casefold() == "h")
        counted += sum(best_first[: int(group["kept"] or len(own))])
        faces += own
    _check_sum(text, counted + sum(_numbers(found["bonus"])), found["total"])
    return PastedRoll(shortened(text), tuple(faces), int(groups[0]["sides"]))


def _coded(found: re.Match[str]) -> PastedRoll:
    codes = [int(code) for code in found["faces"].split("-")[:-1]]
    sides = int(found["sides"] or isqrt(int(found["square"])))
    is_square = found["square"] is None or sides**2 == int(found["square"])
    is_counted = found["count"] is None or int(found["count"]) == len(codes)
    if not (is_square and is_counted) or any(code % _MYBB_FACTOR for code in codes):
        raise line_refusal("dice-altered", found[0])
    return PastedRoll(shortened(found[0]), tuple(code // _MYBB_FACTOR for code in codes), sides)


_READERS: dict[re.Pattern[str], Callable[[re.Match[str]], PastedRoll]] = {
    _CODED: _coded,
    _SUMMED: _summed,
    _LISTED: _listed,
    _REQUESTED: _listed,
    _GROUPED: _grouped,
}


def _check_count(text: str, count: int, sides: int, faces: Sequence[int]) -> None:
    if len(faces) != count:
        raise line_refusal("dice-listed", text, dice=f"{count}d{sides}", given=len(faces))


def _check_sum(text: str, total: int, stated: str | None) -> None:
    if stated is not None and int(stated) != total:
        raise line_refusal("dice-sum", text, sum=total, total=int(stated))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number.replace(" ", "")) for number in re.findall(r"(?:- ?)?[0-9]+", text))


def _plain(text: str) -> str:
    """Without a chat's emphasis. A star between digits stays, so that `1*2` is not read as 12."""
    return " ".join(_EMPHASIS.sub("", text.translate(_DASHES)).split())
