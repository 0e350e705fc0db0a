"""Reads the one-line record of a unit:

Ополчение, 120 крестьяне, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, Мораль -2, Ближний бой: 2 копья 11+
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, collect, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.kit.army.classes import read_class
from voevoda.kit.army.figures import Figures, read_attack
from voevoda.kit.army.vocabulary import plain, read_decimal, read_hit_dice, skeleton, with_hyphens

_LONGEST_LINE = 1000
# A comma between two digits is a decimal comma.
_BREAK = re.compile(r";|(?<!\d),|,(?!\d)")
# Without a space, a short ending makes an ordinal (1ая рота) and not a number of men.
_MEN = re.compile(r"(\d{1,3}(?: \d{3})+|\d+)(?: (?=[^\W\d]|[«\"“(])|(?=[^\W\d]{4}))(.+)")
_DOUBTFUL_MEN = re.compile(r"(?:^|[,;] ?)(\d{1,3},\d[^,;]*)$")
_MULTIPLE = re.compile(
    r"(тыс(яч[аи]?)?|сот(ня|ни|ен)|десят(ок|ка|ков)|дюжин[аы]?|млн|миллион(а|ов)?|[кk](?![\w-])"
    r"|(thousand|hundred|dozen|million)s?)\b",
    re.IGNORECASE,
)
_NOTHING = {skeleton(word) for word in ("нет", "none", "no", "-")}


def _whole(text: str) -> int | None:
    found = re.fullmatch(r"([+-]?) ?(\d{1,6})", with_hyphens(text))
    return int(found[1] + found[2]) if found else None


def _armour(text: str) -> int | None:
    """It is rarely below 0, so in `АВ — 3` the dash is more likely punctuation than a minus."""
    return None if with_hyphens(text).startswith("- ") else _whole(text)


def _speeds(text: str) -> list[int] | None:
    found = re.fullmatch(r"(\d{1,4}) ?[/\\] ?(\d{1,4}) ?[/\\] ?(\d{1,4})", text)
    return [int(speed) for speed in found.groups()] if found else None


@dataclass(frozen=True)
class _Field:
    labels: tuple[str, ...]
    read: Callable[[str], Any]

    def value_in(self, text: str) -> str | None:
        """What follows the label, if the text starts with one."""
        for label in self.labels:
            pattern = skeleton(label).replace(" ", " ?")
            if found := re.match(rf"{pattern}(?![^\W\d]) ?[:=]? ?", skeleton(text)):
                return text[found.end() :]
        return None


_FIELDS = {
    "move": _Field(("передвижение", "movement", "move"), _speeds),
    "armour": _Field(("АВ", "AV", "armour", "armor"), _armour),
    "hd": _Field(("ХД", "HD"), read_hit_dice),
    "hp": _Field(("ХП", "HP"), _whole),
    "morale": _Field(("мораль", "morale"), _whole),
    "melee": _Field(("ближний бой", "melee"), read_attack),
    "ranged": _Field(("дальний бой", "ranged"), read_attack),
    "br": _Field(("БР", "BR"), read_decimal),
}
_NEEDED = ("class", "armour", "morale", "melee")


def read_line(typed: str) -> Figures:
    """The figures of a line. Each fault's message names the field that is wrong."""
    if len(typed) > _LONGEST_LINE:
        raise Refusal(unreadable(Msg("army-fault-line-long", limit=_LONGEST_LINE)))
    head, tail = _cut(plain(typed).rstrip(". "))
    faults: list[Fault] = []
    data: dict[str, Any] = {}
    with collect(faults):
        data |= _read_head(head)
    faults += _read_tail(tail, data)
    if faults:
        raise Refusal(*faults)
    try:
        return parse(Figures, data)
    except Refusal as refusal:
        raise Refusal(*map(_naming_its_field, refusal.faults)) from None


def _label(key: str | int) -> Msg:
    return Msg(f"army-field-{key}")


def _bad(key: str, text: str) -> Fault:
    example = Msg(f"army-example-{key}")
    return unreadable(Msg("army-fault-field", field=_label(key), value=text, example=example))


def _absent(key: str) -> Fault:
    example = Msg(f"army-example-{key}")
    return unreadable(Msg("army-fault-field-missing", field=_label(key), example=example))


def _naming_its_field(fault: Fault) -> Fault:
    message = Msg("army-fault-field-value", field=_label(fault.path[0]), cause=fault.message)
    return replace(fault, message=message, path=())


def _cut(line: str) -> tuple[str, str]:
    """Split before the speeds: a name may hold anything, so the line is read from there."""
    for mark in reversed(list(re.finditer(r"[,;] ?", line))):
        if _FIELDS["move"].value_in(line[mark.end() :]) is not None:
            return line[: mark.start()].rstrip(), line[mark.end() :]
    raise Refusal(_absent("move"))


def _read_head(head: str) -> dict[str, Any]:
    if doubtful := _DOUBTFUL_MEN.search(head):  # 1,920 men, or a name that ends in 1 and 920 men
        raise Refusal(_bad("men", doubtful[1]))
    cut = max(head.rfind(","), head.rfind(";"))
    name, last = head[: max(cut, 0)].strip(), head[cut + 1 :].strip()
    if not name:  # or `412 полк` would pass for 412 men
        raise Refusal(unreadable(Msg("army-fault-line-head", value=head)))
    found = _MEN.fullmatch(last)
    if not found or _MULTIPLE.match(found[2]):
        raise Refusal(_bad("men", last))
    return {"name": name, "men": found[1].replace(" ", ""), "troops": found[2]}


def _read_tail(tail: str, data: dict[str, Any]) -> Iterator[Fault]:
    seen: set[str] = set()
    all_known = True
    for text in filter(None, map(str.strip, _BREAK.split(tail))):
        key, value = _identify(text)
        if key is None:
            all_known = False
            yield unreadable(Msg("army-fault-field-unknown", value=text))
            continue
        if key in seen:
            yield unreadable(Msg("army-fault-field-twice", field=_label(key)))
        elif key not in ("melee", "ranged") or skeleton(value) not in _NOTHING:
            data[key] = value if key == "class" else _FIELDS[key].read(value)
            if data[key] is None:
                yield _bad(key, text)
        seen.add(key)
    # A field that can't be read may be the missing one, or may have swallowed it.
    if all_known and None not in data.values():
        yield from (_absent(key) for key in _NEEDED if key not in seen)
        if not seen & {"hd", "hp"}:
            yield _absent("hd")


def _identify(text: str) -> tuple[str | None, str]:
    """Which field a piece of the line is, and its value."""
    for key, field in _FIELDS.items():
        if (value := field.value_in(text)) is not None:
            return key, value
    return ("class" if read_class(text) else None), text
