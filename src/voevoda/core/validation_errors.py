"""Pydantic's validation errors, turned into our faults."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic_core import ErrorDetails

from voevoda.core.faults import Fault, unknown, unreadable
from voevoda.core.messages import Msg


class Rejected(ValueError):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class RefusedKey:
    """Replaces the value of an unknown or repeated key, to carry its fault through pydantic."""

    fault: Fault


_EXPECTED = {
    "bool": "fault-want-truth",
    "dataclass": "fault-want-mapping",
    "dict": "fault-want-mapping",
    "finite": "fault-want-number",
    "float": "fault-want-number",
    "int": "fault-want-whole",
    "list": "fault-want-list",
    "model": "fault-want-mapping",
    "string": "fault-want-text",
    "tuple": "fault-want-list",
}
_BOUNDS = {
    "greater_than": ("fault-want-above", "gt"),
    "greater_than_equal": ("fault-want-at-least", "ge"),
    "less_than": ("fault-want-below", "lt"),
    "less_than_equal": ("fault-want-at-most", "le"),
    "string_too_long": ("fault-text-too-long", "max_length"),
    "too_long": ("fault-list-too-long", "max_length"),
    "too_short": ("fault-list-too-short", "min_length"),
}


def faults_of(errors: list[ErrorDetails]) -> Iterator[Fault]:
    paths = [tuple(key for key in error["loc"] if key != "[key]") for error in errors]
    holders = {path[:depth] for path in paths for depth in range(len(path))}
    for error, path in zip(errors, paths, strict=True):
        # A list whose items were refused also counts as too short, which would mislead.
        if not (error["type"] == "too_short" and path in holders):
            yield _fault(error).under(*path)


def _fault(error: ErrorDetails) -> Fault:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if isinstance(value, RefusedKey):
        return value.fault
    if isinstance(context.get("error"), Rejected):
        fault: Fault = context["error"].fault
        return fault
    if kind == "missing":
        return unreadable(Msg("fault-missing"))
    if kind in ("literal_error", "enum"):
        allowed = str(context["expected"]).replace(" or ", ", ").split(", ")
        return unknown("fault-unknown-value", _shown(value), [a.strip("'") for a in allowed])
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return unreadable(Msg(key, limit=context[bound], value=_shown(value)))
    key = _EXPECTED.get(kind.split("_")[0], "fault-bad-value")
    return unreadable(Msg(key, value=_shown(value)))


def _shown(value: Any) -> str:
    text = "" if value is None else str(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
