"""Numbers, yes or no, lists and cells as people type them, in the form that their type expects."""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from voevoda.core.spelling import canonical

_NUMBER_MARKS = str.maketrans("−–—‐‑,", "-----.")
_THOUSANDS_OR_DECIMAL = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_SPACED_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}( \d{3})+(\.\d+)?")
_CELL = re.compile(r"\d+, ?\d+")
_TRUTH = {"да": True, "нет": False}


def coerce(value: Any, annotation: Any) -> Any:
    """Respell `value` as its type expects. What can't be respelt is left for the schema."""
    annotation, origin, args, is_optional = _unwrapped(annotation)
    if value is None and is_optional:
        return None
    if origin is Literal:
        return canonical(value) if isinstance(value, str) and canonical(value) in args else value
    if origin is dict:
        return _coerce_mapping(value, *args)
    if origin in (list, tuple):
        return _coerce_sequence(value, args, uniform=origin is list or args[-1] is ...)
    return _coerce_scalar(value, annotation)


@cache
def _unwrapped(annotation: Any) -> tuple[Any, Any, tuple[Any, ...], bool]:
    """The type without `Annotated` and `| None`; its origin and arguments; whether it had None."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrapped(args[0])
    if origin in (Union, UnionType) and len(kinds := [a for a in args if a is not NoneType]) == 1:
        return *_unwrapped(kinds[0])[:3], True
    return annotation, origin, args, False


def _coerce_scalar(value: Any, annotation: Any) -> Any:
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


def _coerce_mapping(value: Any, key_type: Any, item_type: Any) -> Any:
    if value is None:
        return {}
    if not isinstance(value, dict):
        return value
    coerced = {coerce(key, key_type): coerce(item, item_type) for key, item in value.items()}
    return coerced if len(coerced) == len(value) else value


def _coerce_sequence(value: Any, args: tuple[Any, ...], *, uniform: bool) -> Any:
    if uniform and not isinstance(value, list | tuple):
        value = [] if value is None else [value]  # one item needs no brackets
    if uniform:
        return [coerce(item, args[0]) for item in value]
    if isinstance(value, str) and _CELL.fullmatch(value):
        value = value.split(",")  # as posts print a cell
    elif isinstance(value, str) and ";" in value:
        value = [part.strip() for part in value.split(";")]  # a point with decimal commas
    if isinstance(value, list | tuple) and len(value) == len(args):
        return [coerce(item, arg) for item, arg in zip(value, args, strict=True)]
    return value
