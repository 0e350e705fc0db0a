"""Where a roster may stand in a scenario: wherever it lists sheets by id."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from voevoda.core.faults import Refusal, Where, unknown
from voevoda.core.schema import Model
from voevoda.core.system import AnySystem
from voevoda.formats.files.specs import DictOf, Record, Scalar, WordList, specs_of

ANY_ID = "*"


@dataclass(frozen=True)
class Place:
    pattern: tuple[str, ...]
    row_spec: Record  # the spec of a row
    holder: Record  # the spec of the mapping that has the key

    @property
    def key(self) -> str:
        return self.pattern[-1]

    @property
    def belongs_to_a_side(self) -> bool:
        return ANY_ID in self.pattern

    def holders(self, scenario: dict[str, Any]) -> Iterator[tuple[Where, dict[str, Any]]]:
        """Each mapping of the scenario that can have this key, with its path."""
        found: list[tuple[Where, Any]] = [((), scenario)]
        for step in self.pattern[:-1]:
            found = [
                ((*path, key), value)
                for path, holder in found
                for key, value in holder.items()
                if step in (key, ANY_ID) and isinstance(value, dict)
            ]
        yield from found


@cache
def places_of(kind: type[AnySystem]) -> tuple[Place, ...]:
    """In the order of the scenario's keys, each before the places inside it."""
    return tuple(_places(specs_of(kind).scenario, ()))


def roster_places(kind: type[AnySystem]) -> Mapping[tuple[str, ...], type[Model]]:
    """Each path pattern with the model of its rows. The usual one comes first."""
    places = (place_named(kind, None), *places_of(kind))
    return {place.pattern: place.row_spec.model for place in places if place.row_spec.model}


def place_named(kind: type[AnySystem], typed: str | None) -> Place:
    """By its key in either language; by default, a side's troops."""
    places = {place.key: place for place in places_of(kind)}
    keys = WordList(specs_of(kind).glossary, tuple(places), ())
    if (key := keys.find(kind.newcomers[0] if typed is None else typed)) is None:
        if typed is None:
            return places_of(kind)[-1]
        raise Refusal(unknown("fault-unknown-value", typed, list(places)))
    return places[key]


def _places(holder: Record, path: tuple[str, ...]) -> Iterator[Place]:
    for key, spec in holder.fields.items():
        if not (isinstance(spec, DictOf) and isinstance(spec.key, Scalar)):
            continue
        if spec.key.is_id and isinstance(spec.item, Record):
            yield Place((*path, key), spec.item, holder)
            yield from _places(spec.item, (*path, key, ANY_ID))
