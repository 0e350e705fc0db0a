"""The ways in which people type one and the same key or value."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

_AMERICAN = {
    "armor": "armour",
    "color": "colour",
    "defense": "defence",
    "gray": "grey",
    "maneuver": "manoeuvre",
    "mechanized": "mechanised",
    "neighbor": "neighbour",
    "valor": "valour",
}
_AMERICAN_WORD = re.compile("|".join(_AMERICAN))
_NUMBER_MARKS = str.maketrans("−–—‐‑,", "-----.")
_THOUSANDS_OR_DECIMAL = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_SPACED_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}( \d{3})+(\.\d+)?")
_CELL = re.compile(r"\d+, ?\d+")
_QUOTED = re.compile(r"[«“„‘]([^«»“”„]*)[»”“’]")
_TRUTH = {"да": True, "нет": False}


@lru_cache(maxsize=4096)
def canonical(word: Hashable) -> str:
    """A key or a fixed value in our own spelling: lower case, British, with underscores.

    A program's data may have keys that are no text.
    """
    plain = re.sub(r"[\s-]+", "_", str(word).strip().casefold())
    return _AMERICAN_WORD.sub(lambda found: _AMERICAN[found[0]], plain)


def unquoted(text: str) -> str:
    """Without the quotation marks that Word puts in place of straight ones."""
    found = _QUOTED.fullmatch(text)
    return found[1] if found else text


def british(roll_name: str) -> str:
    """A roll's name with its American words respelt. Its first part is an id, and is left alone."""
    owner, *rest = roll_name.split(".")
    return ".".join((owner, *(_AMERICAN.get(part, part) for part in rest)))


def tidy(value: Any, annotation: Any) -> Any:
    """Respell `value` as its type expects. What can't be respelt is left for the schema."""
    annotation, origin, args, is_optional = _unwrapped(annotation)
    if value is None and is_optional:
        return None
    if origin is Literal:
        return canonical(value) if isinstance(value, str) and canonical(value) in args else value
    if origin is dict:
        return _tidy_mapping(value, *args)
    if origin in (list, tuple):
        return _tidy_sequence(value, args, uniform=origin is list or args[-1] is ...)
    return _tidy_scalar(value, annotation)


@cache
def _unwrapped(annotation: Any) -> tuple[Any, Any, tuple[Any, ...], bool]:
    """The type without `Annotated` and `| None`; its origin and arguments; whether it had None."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrapped(args[0])
    if origin in (Union, UnionType) and len(kinds := [a for a in args if a is not NoneType]) == 1:
        return *_unwrapped(kinds[0])[:3], True
    return annotation, origin, args, False


def _tidy_scalar(value: Any, annotation: Any) -> Any:
    if annotation in (int, float, str) and isinstance(value, bool):
        return str(value).lower()  # or `true` would pass for 1
    if not isinstance(value, str):
        return value
    if annotation in (int, float) and not _THOUSANDS_OR_DECIMAL.fullmatch(value):
        number = value.translate(_NUMBER_MARKS)
        return number.replace(" ", "") if _SPACED_THOUSANDS.fullmatch(number) else number
    if annotation is bool:
        return _TRUTH.get(value.strip().casefold(), value)
    return value


def _tidy_mapping(value: Any, key_type: Any, item_type: Any) -> Any:
    if value is None:
        return {}
    if not isinstance(value, dict):
        return value
    tidied = {tidy(key, key_type): tidy(item, item_type) for key, item in value.items()}
    return tidied if len(tidied) == len(value) else value


def _tidy_sequence(value: Any, args: tuple[Any, ...], *, uniform: bool) -> Any:
    if uniform and not isinstance(value, list | tuple):
        value = [] if value is None else [value]  # one item needs no brackets
    if uniform:
        return [tidy(item, args[0]) for item in value]
    if isinstance(value, str) and _CELL.fullmatch(value):
        value = value.split(",")  # as posts print a cell
    elif isinstance(value, str) and ";" in value:
        value = [part.strip() for part in value.split(";")]  # a point with decimal commas
    if isinstance(value, list | tuple) and len(value) == len(args):
        return [tidy(item, arg) for item, arg in zip(value, args, strict=True)]
    return value
