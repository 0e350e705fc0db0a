"""Who is near a place, found without asking everyone."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import product
from math import inf, sqrt
from typing import Generic, TypeVar

PlaceT = TypeVar("PlaceT", bound=tuple[float, float])

_FEW = 16  # so many are quicker to ask one by one


class SpatialIndex(Generic[PlaceT]):
    """Ids with their places, sorted into square blocks. Answers keep the order of `places`.

    No `distance` may be less than the difference in either coordinate.
    """

    def __init__(
        self, places: dict[str, PlaceT], distance: Callable[[PlaceT, PlaceT], float], block: float
    ) -> None:
        self.places, self._distance, self._block = places, distance, block
        self._is_few = len(places) <= _FEW
        self._moved: list[str] = []
        # For each place asked about: the gap, to whom, and how many moves had been made by then.
        self._nearest: dict[PlaceT, tuple[float, str, int]] = {}

    def move(self, id_: str, to: PlaceT | None) -> None:
        """None takes it out. An id that the index lacks is ignored."""
        if id_ not in self.places:
            return
        self._moved.append(id_)
        if not self._is_few:
            self._blocks[self._block_of(self.places[id_])].remove(id_)
            if to is not None:
                self._blocks[self._block_of(to)].add(id_)
        if to is None:
            del self.places[id_]
        else:
            self.places[id_] = to

    def within(self, at: PlaceT, limit: float) -> list[str]:
        distance, places = self._distance, self.places
        if self._is_few:
            return [id_ for id_, place in places.items() if distance(place, at) <= limit]
        found = [id_ for id_ in self._around(at, limit) if distance(places[id_], at) <= limit]
        return sorted(found, key=self._ranks.__getitem__)

    def gap(self, at: PlaceT) -> float:
        """The distance to the nearest; infinite if there is nobody. A search asks it often."""
        known = self._nearest.get(at)
        if known and known[2] == len(self._moved):
            return known[0]
        since = self._moved[known[2] :] if known else []
        if known and known[1] not in since and len(since) < len(self.places):
            gap, id_ = self._closest((known[1], *filter(self.places.__contains__, since)), at)
        else:
            gap, id_ = self._search(at)
        self._nearest[at] = gap, id_, len(self._moved)
        return gap

    def nearest(self, at: PlaceT, slack: float = 0) -> str | None:
        """Of those no more than `slack` further than the nearest, the first."""
        return self.within(at, self.gap(at) + slack)[0] if self.places else None

    def _search(self, at: PlaceT) -> tuple[float, str]:
        limit = self._block
        while not self._is_few and (around := self._around(at, limit)) is not self.places:
            if (found := self._closest(around, at))[0] <= limit:
                return found
            limit = min(found[0], 2 * limit)
        return self._closest(self.places, at)

    def _closest(self, ids: Iterable[str], at: PlaceT) -> tuple[float, str]:
        distance, places = self._distance, self.places
        return min([(distance(places[id_], at), id_) for id_ in ids], default=(inf, ""))

    def _around(self, at: PlaceT, limit: float) -> Iterable[str]:
        """Everyone within the limit, and some more."""
        blocks, size, (x, y) = self._blocks, self._block, at
        if 2 * limit / size + 1 > sqrt(len(self.places)):
            return self.places
        columns = range(int((x - limit) // size), int((x + limit) // size) + 1)
        rows = range(int((y - limit) // size), int((y + limit) // size) + 1)
        return [id_ for key in product(columns, rows) if key in blocks for id_ in blocks[key]]

    def _block_of(self, at: PlaceT) -> tuple[int, ...]:
        return int(at[0] // self._block), int(at[1] // self._block)

    @cached_property
    def _blocks(self) -> defaultdict[tuple[int, ...], set[str]]:
        blocks = defaultdict(set)
        for id_, at in self.places.items():
            blocks[self._block_of(at)].add(id_)
        return blocks

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {id_: rank for rank, id_ in enumerate(self.places)}
