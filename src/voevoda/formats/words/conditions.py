"""A line with a condition: `ORDER; if CONDITION, ANOTHER ORDER`."""

import json
from collections.abc import Iterator
from typing import Any

from voevoda.formats.words.grammar import Grammar
from voevoda.formats.words.meanings import Values, as_json
from voevoda.formats.words.parser import Parser, best_readings
from voevoda.formats.words.tokens import tokens_of


def _keys(words: str) -> frozenset[str]:
    return frozenset(token.key for token in tokens_of(words))


_IF, _THEN, _PAUSES = _keys("if если"), _keys("then то тогда"), _keys(", - : →")
_PRONOUNS = _keys("them it him her их его её ним нему ней них него неё им ему ей")


def splits(grammar: Grammar, line: str) -> Iterator[tuple[str, Values, str]]:
    """Each way to read it as what comes before the `if`, a condition, and what comes after."""
    tokens, clauses = tokens_of(line), list(grammar.book.conditions.values())
    start = next((at for at, token in enumerate(tokens) if token.key in _IF), None)
    if start is None or not clauses:
        return
    for end in range(start + 2, len(tokens) - 1):
        if tokens[end].key not in _PAUSES | _THEN:
            continue
        parser = Parser(grammar, line[tokens[start].end : tokens[end].start])
        readings = [one for one in parser.orders(clauses, 0, "") if one.length == 1]
        if len(best := best_readings(readings) if readings else []) != 1:
            continue
        first = end + 1 + (tokens[end + 1].key in _THEN)
        condition, then = as_json(best[0].data), ""
        named = _named_in(condition)
        for before, token in zip(tokens[first - 1 :], tokens[first:], strict=False):
            is_pronoun = named is not None and token.key in _PRONOUNS
            then += line[before.end : token.start]
            then += json.dumps(named, ensure_ascii=False) if is_pronoun else token.text
        yield line[: tokens[start].start].rstrip(" ,;.—–-"), condition, then.strip()


def _named_in(condition: Any) -> str | None:
    some = condition.get("some")
    named = some.get("is") if isinstance(some, dict) else None
    return named if isinstance(named, str) else None
