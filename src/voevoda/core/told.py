"""How a value goes into a message: an id by its name, a row by its term, and so on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.core.messages import Term, Text, joined


@dataclass(frozen=True)
class ToldAs:
    """Turns a value into a text, given the names of the game's ids."""

    text: Callable[[Any, Mapping[str, str]], Text]


AS_IS = ToldAs(lambda value, _: value)
NAME = ToldAs(lambda id_, names: names.get(id_, id_))


def term_of(prefix: str) -> ToldAs:
    """For the id of a row in a table."""
    return ToldAs(lambda id_, _: Term(prefix, id_))


def each(told: ToldAs, separator: str = ", ") -> ToldAs:
    return ToldAs(lambda values, names: joined((told.text(v, names) for v in values), separator))
