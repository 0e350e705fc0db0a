"""Numbers, yes or no, lists and cells as people type them, in the form that their type expects."""

import re
from typing import Any

from voevoda.core.annotations import TypeTree, type_tree
from voevoda.core.spelling import canonical

_NUMBER_MARKS = str.maketrans("−–—‐‑,", "-----.")
_THOUSANDS_OR_DECIMAL = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_SPACED_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}( \d{3})+(\.\d+)?")
_CELL = re.compile(r"\d+, ?\d+")
_BOOLEANS = {"да": True, "нет": False}


def coerce(value: Any, annotation: Any) -> Any:
    """`value` in the form that its type expects. What does not fit is left for pydantic."""
    return coerce_to(value, type_tree(annotation))


def coerce_to(value: Any, expected: TypeTree) -> Any:
    if value is None and expected.is_optional:
        return None
    if expected.values:
        is_known = isinstance(value, str) and canonical(value) in expected.values
        return canonical(value) if is_known else value
    if not expected.items:
        return _coerce_scalar(value, expected.base)
    if expected.base is dict:
        return _coerce_mapping(value, *expected.items)
    if expected.base is list:
        return _coerce_list(value, *expected.items)
    return _coerce_tuple(value, expected.items) if expected.base is tuple else value


def _coerce_scalar(value: Any, type_: Any) -> Any:
    if type_ in (int, float, str) and isinstance(value, bool):
        return str(value).lower()  # or `true` would pass for 1
    if not isinstance(value, str):
        return value
    if type_ in (int, float) and not _THOUSANDS_OR_DECIMAL.fullmatch(value):
        number = value.translate(_NUMBER_MARKS)
        return number.replace(" ", "") if _SPACED_THOUSANDS.fullmatch(number) else number
    if type_ is bool:
        return _BOOLEANS.get(value.strip().casefold(), value)
    return value


def _coerce_mapping(value: Any, key_type: TypeTree, item_type: TypeTree) -> Any:
    if value is None:
        return {}
    if not isinstance(value, dict):
        return value
    coerced = {coerce_to(key, key_type): coerce_to(item, item_type) for key, item in value.items()}
    return coerced if len(coerced) == len(value) else value


def _coerce_list(value: Any, item_type: TypeTree) -> list[Any]:
    if not isinstance(value, list | tuple):
        value = [] if value is None else [value]  # one item needs no brackets
    return [coerce_to(item, item_type) for item in value]


def _coerce_tuple(value: Any, types: tuple[TypeTree, ...]) -> Any:
    if isinstance(value, str) and _CELL.fullmatch(value):
        value = value.split(",")  # as posts print a cell
    elif isinstance(value, str) and ";" in value:
        value = [part.strip() for part in value.split(";")]  # a point with decimal commas
    if isinstance(value, list | tuple) and len(value) == len(types):
        return [coerce_to(*pair) for pair in zip(value, types, strict=True)]
    return value
