"""An order as a form: its fields for the answers so far, as the system offers them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite
from typing import Any

from voevoda.core.choices import Choice, Draft, assemble
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump, parse
from voevoda.core.system import AnySystem
from voevoda.kit.abilities.conditional import IF, THEN, is_conditional
from voevoda.referee.condition_forms import condition_answers, next_choice, whole_order
from voevoda.referee.edits import value_at
from voevoda.referee.player_report import PlayerReport
from voevoda.referee.position import strings_in

_MOST_DRAFTS = 2000


@dataclass(frozen=True)
class Form:
    fields: tuple[tuple[Choice, Any], ...]  # each with its answer, or None
    order: dict[str, Any] | None  # None while the last field still needs an answer


def order_form(report: PlayerReport, side: str, actor: str, answers: Mapping[str, Any]) -> Form:
    """An answer that an earlier one has made illegal is dropped, and asked for again."""
    draft: dict[str, Any] = {}
    fields = []
    while choice := next_choice(report.system, report.view, side, actor, draft):
        draft[choice.key] = answer = _accepted(choice, answers.get(choice.key))
        fields.append((choice, answer))
        if answer is None and not choice.optional:
            return Form(tuple(fields), None)
    return Form(tuple(fields), whole_order(report.system, report.view, actor, draft))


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


def answers_of(report: PlayerReport, side: str, actor: str, order: Any) -> dict[str, Any] | None:
    """The answers that give this order. None if the form can't say all that it says."""
    system = report.system
    if is_conditional(order):
        main = answers_of(report, side, actor, order.unconditional())
        then = answers_of(report, side, actor, order.consequence(system.rules))
        condition = next(condition_answers(system, report.view, actor, order.when), None)
        if main is None or then is None or condition is None:
            return None
        return {**main, **condition, **{f"{THEN}.{key}": value for key, value in then.items()}}
    data = dump(system.order_type, order)
    typed = dump(system.order_type, order, as_typed=True)
    waiting: list[dict[str, Any]] = [{}]
    for _ in range(_MOST_DRAFTS):
        if not waiting:
            break
        draft = waiting.pop()
        if (choice := system.choices(report.view, side, actor, draft)) is None:
            with suppress(Refusal):
                if parse(system.order_type, assemble(draft), rules=system.rules) == order:
                    return {key: value for key, value in draft.items() if value is not None}
            continue
        if choice.key.startswith("_"):
            tried = [*(option.value for option in reversed(choice.options)), None]
        else:
            source = typed if choice.optional else data
            tried = [_accepted(choice, value_at(source, choice.key.split(".")))]
        waiting += ({**draft, choice.key: v} for v in tried if v is not None or choice.optional)
    return None


def aims_of(system: AnySystem, order: Any) -> list[Any]:
    """What an order points at, for arrows: ids, and pairs of numbers. Not all are on the map."""

    def found(value: Any) -> Iterator[Any]:
        if isinstance(value, dict):
            kept = (item for key, item in value.items() if key not in (IF, *system.unaimed_keys))
            yield from found(list(kept))
        elif isinstance(value, list) and not _is_point(value):
            yield from (aim for item in value for aim in found(item))
        elif isinstance(value, list | str):
            yield value

    return list(found(dump(system.order_type, order, as_typed=True)))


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
    # A point beyond the bounds still gives the direction, and the rules say how far the unit gets.
    return answer if choice.kind == "point" and _is_point(answer) else None


def _is_point(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_finite, value))


def _is_finite(number: Any) -> bool:
    return type(number) is int or (type(number) is float and isfinite(number))
