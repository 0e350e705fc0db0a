"""The search behind every route across a grid."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, TypeVar

WayT = TypeVar("WayT", bound=tuple[Any, ...])


def best_first(
    starts: Iterable[WayT],
    onward: Callable[[WayT], Iterable[WayT]],
    end_of: Callable[[WayT], Hashable],
) -> Iterator[WayT]:
    """The least way to each end, least first. Ways are tuples, and compare as tuples do.

    A way is extended only after it has been yielded, so the caller pays for no more than he takes.
    """
    queue, reached = sorted(starts), set()
    while queue:
        way = heappop(queue)
        if (end := end_of(way)) in reached:
            continue
        reached.add(end)
        yield way
        for longer in onward(way):
            if end_of(longer) not in reached:
                heappush(queue, longer)
