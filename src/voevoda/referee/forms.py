"""An order as a form: its fields for the answers so far, as the system offers them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isfinite
from typing import Any

from voevoda.core.choices import Choice, Draft, assemble
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump, parse
from voevoda.referee.player_report import PlayerReport
from voevoda.referee.position import strings_in


@dataclass(frozen=True)
class Form:
    fields: tuple[tuple[Choice, Any], ...]  # each with its answer, or None
    order: dict[str, Any] | None  # None while the last field still needs an answer


def order_form(report: PlayerReport, side: str, actor: str, answers: Mapping[str, Any]) -> Form:
    """An answer that an earlier one has made illegal is dropped, and asked for again."""
    draft: dict[str, Any] = {}
    fields = []
    while choice := report.system.choices(report.view, side, actor, draft):
        draft[choice.key] = answer = _accepted(choice, answers.get(choice.key))
        fields.append((choice, answer))
        if answer is None and not choice.optional:
            return Form(tuple(fields), None)
    return Form(tuple(fields), assemble(draft))


def holding_order(report: PlayerReport, side: str, actor: str) -> dict[str, Any] | None:
    """The order to do nothing, if the actor can be given one."""
    system = report.system
    for answers in _first_answers(report, side, actor):
        if (order := order_form(report, side, actor, answers).order) is None:
            continue
        try:
            if system.holds(parse(system.order_type, order, rules=system.rules)):
                return order
        except Refusal:
            continue
    return None


def known_names(report: PlayerReport) -> dict[str, str]:
    """The ids that the viewer's own view holds, with their names."""
    seen = set(strings_in(dump(report.system.view_type, report.view)))
    return {id_: name for id_, name in report.names.items() if id_ in seen}


def _first_answers(report: PlayerReport, side: str, actor: str) -> Iterator[Draft]:
    yield {}
    if first := report.system.choices(report.view, side, actor, {}):
        yield from ({first.key: option.value} for option in first.options)


def _accepted(choice: Choice, answer: Any) -> Any:
    if choice.options:
        values = [option.value for option in choice.options]
        if len(values) == 1 and not choice.optional:
            return values[0]
        return next((value for value in values if value == answer), None)
    if choice.kind == "number":
        low, high = choice.bounds
        if low == high and not choice.optional:
            return int(low)
        return answer if type(answer) is int and low <= answer <= high else None
    is_point = isinstance(answer, list) and len(answer) == 2
    # A point beyond the bounds still gives the direction, and the rules say how far the unit gets.
    return answer if choice.kind == "point" and is_point and all(map(_is_finite, answer)) else None


def _is_finite(number: Any) -> bool:
    return type(number) is int or (type(number) is float and isfinite(number))
