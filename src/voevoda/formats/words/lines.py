"""Lines of an order in words, as typed and as parsed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.core.faults import Fault, Where


@dataclass(frozen=True, slots=True)
class TypedLine:
    """A line, and its place: a number in a text, or a path in data."""

    text: str
    number: int | None = None
    path: Where = ()


@dataclass(frozen=True, slots=True)
class ParsedLine:
    line: TypedLine
    actor: str
    data: dict[str, Any]


@dataclass
class ParsedOrders:
    """A parsed submission. All the lines to one actor are merged into one order."""

    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    lines: list[ParsedLine] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    word: str | None = None

    def locate(self, faults: Iterable[Fault]) -> list[Fault]:
        """Point faults whose paths start with an actor and a key at the lines they came from."""
        return list(map(self._located, faults))

    def _located(self, fault: Fault) -> Fault:
        own = [one for one in self.lines if (one.actor,) == fault.path[:1]]
        if fault.line or not own:
            return fault
        keyed = [one for one in own if one.data.keys() & set(fault.path[1:2])]
        line = (keyed or own)[0].line
        return replace(fault, line=line.number, path=(*line.path, *fault.path[bool(line.path) :]))


def lines_of(text: str) -> list[TypedLine]:
    lines = re.split(r"\r\n?|[\n\v\u2028\u2029]", text)
    return [TypedLine(line, at) for at, line in enumerate(lines, 1)]
