"""A figure as the named terms that it is summed from, so that a post can show its arithmetic."""

from operator import itemgetter
from typing import TypeAlias

Terms: TypeAlias = tuple[tuple[str, int], ...]

_value = itemgetter(1)


def total(terms: Terms) -> int:
    return sum(map(_value, terms))


def nonzero(*terms: tuple[str, int]) -> Terms:
    return tuple(filter(_value, terms))
