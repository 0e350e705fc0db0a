"""A figure as the named terms that it is summed from, so that a post can show its arithmetic."""

from typing import TypeAlias

Terms: TypeAlias = tuple[tuple[str, int], ...]


def total(terms: Terms) -> int:
    return sum(value for _, value in terms)


def nonzero(*terms: tuple[str, int]) -> Terms:
    return tuple(term for term in terms if term[1])
