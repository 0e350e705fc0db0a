"""A cell, or a piece of a pasted line, as the value that its key expects."""

import re
from datetime import date, time, timedelta
from typing import Any, NoReturn

from voevoda.core.coercion import coerce
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_CELL_CHARACTERS
from voevoda.formats.files.specs import (
    DictOf,
    ListOf,
    Record,
    Scalar,
    Spec,
    TupleOf,
    UnionOf,
    WordList,
)
from voevoda.formats.files.yaml import parse_yaml, plain_scalar
from voevoda.formats.rosters.grids import Cell, is_formula_error, shortened, text_of

DASHES = ("-", "–", "—", "−")
NOTHING = ("нет", "no", "none")
_YES = ("да", "д", "есть", "истина", "yes", "y", "true", "1", "+", "x", "х", "v", "✓", "✔", "☑")
_NO = ("нет", "н", "ложь", "no", "n", "false", "0", "☐", *DASHES)
_THOUSANDS_OR_FRACTION = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_EXPONENT = re.compile(r"-?[0-9](\.[0-9]{1,17})?[eE][-+][0-9]{1,2}")
_ITEM_BREAK = re.compile(r"[;\n]|(?<!\d),|,(?!\d)")
_WITH_A_NUMBER = re.compile(r"(.*?[^\s:=(]) ?[:=( ] ?([-+−–]?\d+(?:[.,]\d+)?)\)?")


def is_blank(cell: Cell, spec: Spec) -> bool:
    """A dash counts as an empty cell, except in a boolean column, where it means no."""
    text = text_of(cell)
    return not text or (text in DASHES and not is_boolean(spec))


def is_boolean(spec: Spec) -> bool:
    return isinstance(spec, Scalar) and spec.type is bool


def boolean_of(text: str) -> bool | None:
    return True if text.casefold() in _YES else False if text.casefold() in _NO else None


def checked_text(cell: Cell) -> str:
    """A cell's text. Refuses a value turned into a date, a failed formula, or too long a text."""
    text = text_of(cell)
    if isinstance(cell, date | time | timedelta):
        _refuse("rosters-date", text.removesuffix(" 00:00:00"))
    if len(text) > MAX_CELL_CHARACTERS:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_CELL_CHARACTERS)))
    if is_formula_error(cell):
        _refuse("rosters-formula", text)
    return text


def value_of(cell: Cell, spec: Spec) -> Any:
    """What can't be made to fit is left as text, for the model to refuse."""
    text = checked_text(cell)
    if text.startswith(("{", "[{", "[[")) and isinstance(spec, ListOf | DictOf | Record | TupleOf):
        return _from_yaml(text)
    match spec:
        case Scalar() if spec.type is bool:
            return text if (boolean := boolean_of(text)) is None else boolean
        case Scalar() if spec.type is not str:
            return _number(cell, spec)
        case TupleOf():
            return _fixed(cell, spec)
        case ListOf() | DictOf() if text.casefold() in NOTHING:
            return [] if isinstance(spec, ListOf) else {}
        case ListOf():
            return [value_of(item, spec.item) for item in items_of(str(cell), spec.item)]
        case DictOf():
            return _keyed(str(cell), spec)
        case UnionOf():
            return plain_scalar(text)
    return text


def means_nothing(cell: Cell, spec: Spec) -> bool:
    """Whether it is `нет` in the sense of none: under a key of choices, but not one of them."""
    text = text_of(cell)
    if isinstance(spec, WordList) and spec.find(text):
        return False
    is_choice = isinstance(spec, WordList | Record) or (isinstance(spec, Scalar) and spec.is_id)
    return is_choice and text.casefold() in NOTHING


def items_of(text: str, item: Spec | None = None) -> list[str]:
    if isinstance(item, TupleOf | ListOf):
        parts = re.findall(r"[\[(]([^\[\]()]*)[\])]", text) or re.split(r"[;\n]", text)
    elif item is None:
        parts = _ITEM_BREAK.split(text)
    else:
        parts = re.split(r"[,;\n]", text.strip().removeprefix("[").removesuffix("]"))
    return [found for part in parts if (found := text_of(part))]


def _number(cell: Cell, spec: Scalar) -> Any:
    text = text_of(cell)
    if isinstance(cell, str) and _THOUSANDS_OR_FRACTION.fullmatch(text):
        if spec.type is int or "," in text:
            _refuse("rosters-thousands", text)
        return float(text)
    is_share = text.endswith("%") and spec.keywords.get("maximum") == 1
    number = plain_scalar(coerce(text.removesuffix("%").strip() if is_share else text, float))
    if _EXPONENT.fullmatch(str(number)):
        number = float(number)
    if type(number) not in (int, float):
        return text
    number = number / 100 if is_share else number
    return int(number) if number == int(number) else number


def _fixed(cell: Cell, spec: TupleOf) -> Any:
    text = text_of(cell)
    if isinstance(cell, int | float):
        _refuse("rosters-pair-as-number", text)  # 2,1 and 2,10 have become one number
    inner = text.strip("[]() ")
    marks = (mark for mark in (";", "/", "\\", ", ", " ", ",", ":") if mark in inner)
    parts = [part.strip(" ,") for part in inner.split(next(marks, ";"))]
    if len(parts) != len(spec.items):
        raise Refusal(unreadable(Msg("rosters-parts", count=len(spec.items), value=text)))
    return [value_of(*pair) for pair in zip(parts, spec.items, strict=True)]


def _keyed(text: str, spec: DictOf) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for item in items_of(text):
        if isinstance(spec.item, Record):
            key, value = item, {}
        elif pair := _WITH_A_NUMBER.fullmatch(item):
            key, value = pair[1], value_of(pair[2], spec.item)
        else:
            key, value = item, None
        if key in found:
            raise Refusal(unreadable(Msg("fault-key-twice", name=key)))
        found[key] = value
    return found


def _from_yaml(text: str) -> Any:
    try:
        return parse_yaml(text, "").data
    except Refusal as refusal:
        raise Refusal(unreadable(refusal.faults[0].message)) from None


def _refuse(key: str, value: str) -> NoReturn:
    raise Refusal(unreadable(Msg(key, value=shortened(value))))
