"""`PATH=A..B`: the values that it names, and the scenario with each of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from voevoda.core.faults import Refusal, Where, illegal, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem, Names
from voevoda.formats.files.normalise import normalise_scenario
from voevoda.formats.files.yaml import parse_yaml
from voevoda.referee.game_setup import system_of

MAX_VALUES = 50
_USUAL_VALUES, _LONGEST_PATH = 21, 20
_NUMBER = r"\s*([-+]?\d{1,12}(?:[.,]\d{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}(?:\.\.\.?|…){_NUMBER}(?::{_NUMBER})?", re.ASCII)


@dataclass(frozen=True)
class Variation:
    typed: str  # the path
    path: Where
    values: tuple[Any, ...]

    def applied(self, data: Any, value: Any) -> Any:
        return _with(data, self.path, value)


def read_variation(text: str, data: Any, names: Names) -> Variation:
    typed, _, values = (part.strip() for part in text.replace("−", "-").partition("="))
    if not values or not all(keys := typed.split(".")) or len(keys) > _LONGEST_PATH:
        raise Refusal(unreadable(Msg("odds-fault-vary", text=text)))
    return Variation(typed, _path(keys, data, names), _values(values, text))


def id_named(typed: str, names: Names) -> str:
    """The id for a typed name, if only one id has that name: the odds show names and not ids."""
    bearers = [id_ for id_, name in names.items() if name.casefold() == typed.casefold()]
    return bearers[0] if len(bearers) == 1 and typed not in names else typed


def _values(typed: str, whole: str) -> tuple[Any, ...]:
    if span := _RANGE.fullmatch(typed):
        first, last, step = (part and Decimal(part.replace(",", ".")) for part in span.groups())
        low, high = sorted((Decimal(first), Decimal(last)))
        return _steps(low, high, _usual_step(low, high) if step is None else Decimal(step), whole)
    listed = parse_yaml(f"[{typed}]", "--vary").data
    if ".." in typed or not isinstance(listed, list) or len(listed) < 2:
        raise Refusal(unreadable(Msg("odds-fault-vary", text=whole)))
    if len(listed) > MAX_VALUES:
        raise Refusal(illegal(Msg("odds-fault-vary-many", limit=MAX_VALUES)))
    return tuple(listed)


def _usual_step(low: Decimal, high: Decimal) -> Decimal:
    """The last decimal place typed, or a round multiple of it if the range is long."""
    place = Decimal(10) ** min(int(end.as_tuple().exponent) for end in (low, high))
    steps: Iterator[Decimal] = (
        place * digit * 10**power for power in range(20) for digit in (1, 2, 5)
    )
    return next(step for step in steps if (high - low) / step < _USUAL_VALUES)


def _steps(low: Decimal, high: Decimal, step: Decimal, whole: str) -> tuple[Any, ...]:
    if step <= 0:
        raise Refusal(unreadable(Msg("odds-fault-vary", text=whole)))
    if (high - low) / step > MAX_VALUES - 1:
        raise Refusal(illegal(Msg("odds-fault-vary-many", limit=MAX_VALUES)))
    values = dict.fromkeys([*(low + step * n for n in range(int((high - low) / step) + 1)), high])
    return tuple(int(value) if value == int(value) else float(value) for value in values)


def _path(keys: list[str], data: Any, names: Names) -> Where:
    """It starts at a key of the scenario, at an id or a name in it, or at a house rule."""
    kind = system_of(data)
    top = [field.alias or name for name, field in kind.scenario_type.model_fields.items()]
    places, rules = dict(reversed(list(_places(data)))), list(kind.rules_type.model_fields)
    whole, rule = _canonical_path(kind, keys), _canonical_path(kind, ["house_rules", *keys])
    if keys[0] in places and keys[1:]:
        return _path_in_data(data, _canonical_path(kind, [*places[keys[0]], *keys[1:]]))
    if canonical(whole[0]) in top:
        return _path_in_data(data, whole)
    if canonical(rule[1]) in rules:
        return _path_in_data(data, rule)
    if keys[0] in places:
        return tuple(places[keys[0]])
    if (id_ := id_named(keys[0], names)) in places:
        return _path([id_, *keys[1:]], data, names)
    known = {key: names.get(key, key) for key in (*places, *rules, *top)}
    raise Refusal(unknown("odds-fault-vary-path", keys[0], known))


def _canonical_path(kind: type[AnySystem], keys: list[str]) -> list[str]:
    """Russian keys are read as they would be in a scenario."""
    nested = normalise_scenario(kind, _with(None, tuple(keys), 0))
    ours = []
    for typed in keys:
        key, nested = next(iter(nested.items())) if isinstance(nested, dict) else (typed, None)
        ours.append(key)
    return ours


def _places(data: Any) -> Iterator[tuple[str, list[str]]]:
    """The ids of the scenario with their paths, the shallowest first. Ids are at even depths."""
    skipped = ("turns", "house_rules", "players", "dice")
    level = [([key], value) for key, value in data.items() if canonical(key) not in skipped]
    while level:
        inner = [
            ([*path, key], value)
            for path, holder in level
            if isinstance(holder, dict)
            for key, value in holder.items()
        ]
        yield from ((path[-1], path) for path, _ in inner if len(path) % 2 == 0)
        level = inner


def _path_in_data(data: Any, keys: list[str]) -> Where:
    """The keys as the scenario spells them. Keys that it lacks are left for its schema to check."""
    path: list[str | int] = []
    for typed in keys:
        if isinstance(data, list):
            if typed not in (indices := list(map(str, range(len(data))))):
                raise Refusal(unknown("fault-unknown-key", typed, indices, *path))
            path.append(int(typed))
            data = data[int(typed)]
        elif isinstance(data, dict | None):
            data = data or {}
            alike = (key for key in data if canonical(key) == canonical(typed))
            path.append(typed if typed in data else next(alike, typed))
            data = data.get(path[-1])
        else:
            raise Refusal(illegal(Msg("odds-fault-vary-short", value=str(data)), *path))
    return tuple(path)


def _with(data: Any, path: Where, value: Any) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return [_with(item, rest, value) if at == key else item for at, item in enumerate(data)]
    data = data or {}
    return {**data, key: _with(data.get(key), rest, value)}
