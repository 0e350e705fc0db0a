"""Phrases that events, orders and the summary share."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voevoda.core.messages import Msg, Term, Text, joined, signed, sum_of
from voevoda.core.told import ToldAs, term_of
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Conditions
from voevoda.systems.generals.tables.numbers import Part, Parts, total

SIGNED = ToldAs(lambda number, _: signed(number))
STRATEGY = term_of("generals-strategy")

_Table = Literal[
    "campaign", "class", "fate", "feature", "formation", "gear", "quality", "strategy", "terrain",
    "type",
]  # fmt: skip


def term(table: _Table, row: str) -> Term:
    return Term(f"generals-{table}", row)


def feature_term(rules: Rules, name: str) -> Term:
    return term("feature" if name in rules.features else "terrain", name)


def percent(figure: Text) -> Text:
    return joined((figure, "%"), "")


def added_up(parts: Parts) -> Text:
    """`Strategy 12 + position 2 = 14`; a lone part needs no total."""
    terms = sum_of((_label(part), part.value) for part in parts)
    return terms if len(parts) == 1 else joined((terms, total(parts)), " = ")


def _label(part: Part) -> Text:
    if part.what == "rule":
        return rule_name(part.of or "")
    if part.of is None:
        return Msg(f"generals-part-{part.what}")
    of = term("strategy" if part.what == "plan" else "class", part.of)
    return Msg(f"generals-part-{part.what}", of=of)


def rule_name(label: str) -> Text:
    """A strategy's effects are known by its id."""
    return term("strategy", label)


def conditions(where: Conditions) -> Iterator[Text]:
    yield term("terrain", where.terrain)
    flags = {"night": where.night, "bad_weather": where.bad_weather, "road": where.road}
    yield from (Msg(f"generals-condition-{name}") for name, holds in flags.items() if holds)


def rolled(faces: Sequence[int]) -> Text:
    return Msg("generals-rolled", faces=joined(faces, "+"), total=sum(faces))
