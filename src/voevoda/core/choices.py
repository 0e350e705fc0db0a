"""An order built one legal field at a time: this drives hints, forms and random play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from voevoda.core.messages import Text

# The answers so far, by key; None is a field that was skipped.
Draft: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Option:
    value: Any
    label: Text
    cost: Text | None = None
    about: Text | None = None  # what it does, where its label is only a name


@dataclass(frozen=True, slots=True)
class Choice:
    """The next field of an order.

    `key` is a dotted path into the order, such as `cast.0.target`. A key that starts with `_`
    only steers the later choices, and is no part of the order.
    """

    key: str
    prompt: Text
    kind: Literal["option", "number", "unit", "cell", "point"]
    options: tuple[Option, ...] = ()
    # For a number, its least and greatest values. For a point, x0, y0, x1, y1 of the ground
    # within reach: one beyond it is a legal answer too.
    bounds: tuple[float, ...] = ()
    optional: bool = False


@dataclass(frozen=True, slots=True)
class FormTemplate:
    """A form for an entry or an amendment: what is known of it, and what its keys may hold."""

    title: Text
    filled: Mapping[str, Any]
    options: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)


def assemble(draft: Draft) -> dict[str, Any]:
    """The order that a finished draft stands for, as a person would type it."""
    order: dict[str, Any] = {}
    for key, value in draft.items():
        if value is None or key.startswith("_"):
            continue
        *parents, last = key.split(".")
        node = order
        for parent in parents:
            node = node.setdefault(parent, {})
        node[last] = value
    return {key: _with_lists(value) for key, value in order.items()}


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if list(node) == [str(index) for index in range(len(node))] and node:
        return [_with_lists(value) for value in node.values()]
    return {key: _with_lists(value) for key, value in node.items()}
