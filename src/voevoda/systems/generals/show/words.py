"""Phrases that the story, the summary and the map share."""

from collections.abc import Iterator, Sequence

from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.systems.generals.tables.numbers import Part, Parts, total
from voevoda.systems.generals.view import KnownSide, Rival, View


def term(table: str, row: str) -> Term:
    return Term(f"generals-{table}", row)


def percent(figure: float) -> Text:
    return joined((figure, "%"), "")


def added_up(parts: Parts) -> Text:
    """`Strategy 12 + position 2 = 14`; a lone part needs no total."""
    terms = sum_of((_label(part), part.value) for part in parts)
    return terms if len(parts) == 1 else joined((terms, total(parts)), " = ")


def _label(part: Part) -> Text:
    if part.of is None:
        return Msg(f"generals-part-{part.what}")
    table = "strategy" if part.what == "plan" else "class"
    return Msg(f"generals-part-{part.what}", of=term(table, part.of))


def rolled(faces: Sequence[int]) -> Text:
    return Msg("generals-rolled", faces=joined(faces, "+"), total=sum(faces))


def commander(side: KnownSide | Rival) -> Text:
    name = side.commander_name or Msg("generals-commander")
    if side.commander == "ok":
        return name
    return joined((name, Msg(f"generals-health-{side.commander}")), " — ")


def conditions(view: View) -> Iterator[Text]:
    yield term("terrain", view.terrain)
    flags = {"night": view.night, "bad_weather": view.bad_weather, "road": view.road}
    yield from (Msg(f"generals-condition-{name}") for name, holds in flags.items() if holds)
