"""A system on a grid, whose cells the GM may label as on a printed map.

Rules name a cell with `cell_label`, and know nothing of labels. Here every text that leaves the
system gets the game's own.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import partial
from typing import Any

from voevoda.core.choices import Choice, Option
from voevoda.core.faults import Fault, Refusal
from voevoda.core.house_rules import HouseRules, option
from voevoda.core.messages import Joined, Msg
from voevoda.core.story import Line, Table
from voevoda.core.turns import Change
from voevoda.kit.abilities.in_force import Item
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabel, CellLabels, LabelStyle

# The methods of a system that give texts, or refuse with them.
_TELLING = (
    *("start", "check", "choices", "describe", "narrate", "summarise", "sentence", "in_force"),
    *("apply", "bring_in", "accept_edit", "check_rules", "read_ruling", "perform"),
)
_HOLDING_TEXTS = (Joined, Fault, Line, Table, Choice, Option, Item)


class GridRules(HouseRules):
    cell_labels: LabelStyle = option("pairs")

    @property
    def labels(self) -> CellLabels:
        return CellLabels(self.cell_labels)


def labels_of(rules: HouseRules) -> CellLabels:
    return rules.labels if isinstance(rules, GridRules) else PAIRS


class LabelledCells:
    """Inherit from it before `System`. Games with the usual labels pay nothing for it."""

    def __init__(self, rules: Any) -> None:
        super().__init__(rules)  # type: ignore[call-arg]
        if (labels := labels_of(rules)) != PAIRS:
            for name in _TELLING:
                setattr(self, name, partial(_call, labels, getattr(self, name)))


def _call(labels: CellLabels, method: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
    try:
        return _relabelled(method(*args, **keywords), labels)
    except Refusal as refusal:
        raise Refusal(*_relabelled(refusal.faults, labels)) from None


def _relabelled(value: Any, labels: CellLabels) -> Any:
    inner = partial(_relabelled, labels=labels)
    if isinstance(value, CellLabel):
        return labels.text(value.cell)
    if isinstance(value, Msg):
        return Msg(value.key, **inner(value.args))
    if isinstance(value, Change):
        return replace(value, warnings=inner(value.warnings))
    if isinstance(value, _HOLDING_TEXTS):
        return replace(value, **{f.name: inner(getattr(value, f.name)) for f in fields(value)})
    if isinstance(value, dict):
        return {key: inner(item) for key, item in value.items()}
    if isinstance(value, list | Iterator):
        return list(map(inner, value))
    return tuple(map(inner, value)) if type(value) is tuple else value
