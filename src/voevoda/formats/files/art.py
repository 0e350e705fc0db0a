"""The GM's own art in a scenario: his sides' colours, and his pictures."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from voevoda.core.art import PIECE_PICTURES, Colour
from voevoda.core.schema import parse
from voevoda.core.spelling import unquoted


@dataclass(frozen=True)
class Art:
    """Pictures are given by their files' names."""

    colours: dict[int, str] = field(default_factory=dict)  # by the side's place in the list
    backdrop: str | None = None
    tokens: dict[str, str] = field(default_factory=dict)  # by id
    portraits: dict[str, str] = field(default_factory=dict)


def art_of(scenario: dict[str, Any]) -> Art:
    """From a scenario that has been checked, with canonical keys."""
    sides = {unquoted(str(id_)): side or {} for id_, side in scenario.get("sides", {}).items()}
    sheets = [pair for id_, side in sides.items() for pair in _sheets(id_, side)]
    colours = enumerate(side.get("colour") for side in sides.values())
    backdrop = isinstance(map_ := scenario.get("map"), dict) and map_.get("picture")
    return Art(
        {at: parse(Colour, str(colour)) for at, colour in colours if colour},
        str(backdrop) if backdrop else None,
        {id_: str(sheet["token"]) for id_, sheet in sheets if sheet.get("token")},
        {id_: str(sheet["portrait"]) for id_, sheet in sheets if sheet.get("portrait")},
    )


def _sheets(side: str, keys: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """A side's lone commander has no id, and goes by the side's."""
    for group in (value for value in keys.values() if isinstance(value, dict)):
        if any(isinstance(group.get(key), str) for key in PIECE_PICTURES):
            yield side, group
        else:
            yield from ((unquoted(str(i)), s) for i, s in group.items() if isinstance(s, dict))
