"""Flat-topped hexes as `(column, row)`, with odd columns half a hex lower."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

Hex: TypeAlias = tuple[int, int]
Facing: TypeAlias = Literal["n", "ne", "se", "s", "sw", "nw"]

# Clockwise. A direction is an index into this.
FACINGS: tuple[Facing, ...] = get_args(Facing)

# Axial coordinates (q, r) make steps the same in every column.
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
# On the lattice (3q, 2r + q) a hex's corners are whole numbers, so lines are tested exactly.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


def _delta(start: Hex, end: Hex) -> tuple[int, int]:
    return end[0] - start[0], end[1] - end[0] // 2 - start[1] + start[0] // 2


def _shifted(start: Hex, q: int, r: int) -> Hex:
    column = start[0] + q
    return column, start[1] - start[0] // 2 + r + column // 2


def _length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@lru_cache(maxsize=65_536)
def neighbours(at: Hex) -> tuple[Hex, ...]:
    """By direction."""
    return tuple(_shifted(at, q, r) for q, r in _STEPS)


def distance(start: Hex, end: Hex) -> int:
    q = end[0] - start[0]
    r = end[1] - end[0] // 2 - start[1] + start[0] // 2
    # Half of |q| + |r| + |q + r|, with no calls, since every search and bot asks it.
    if q < 0:
        q, r = -q, -r
    return q + r if r >= 0 else q if q > -r else -r


def within(centre: Hex, radius: int) -> Iterator[Hex]:
    for q in range(-radius, radius + 1):
        for r in range(max(-radius, -q - radius), min(radius, radius - q) + 1):
            yield _shifted(centre, q, r)


def turn_between(first: int, second: int) -> int:
    """The smaller turn between two directions, in sixths of a circle."""
    return (0, 1, 2, 3, 2, 1)[first - second]


def bearing(start: Hex, end: Hex, facing: int) -> int:
    """The direction nearest to that of `end`; of two, the smaller turn from `facing`."""
    return _bearing(*_delta(start, end), facing)


@lru_cache(maxsize=4096)
def _bearing(q: int, r: int, facing: int) -> int:
    along = [q * dq + r * dr + (q + r) * (dq + dr) for dq, dr in _STEPS]
    nearest = max(along)
    return min((d for d in range(6) if along[d] == nearest), key=lambda d: turn_between(facing, d))


def in_cone(start: Hex, direction: int, end: Hex) -> bool:
    """Whether `end` lies within 60 degrees of a direction, edges included."""
    (q, r), (dq, dr) = _delta(start, end), _STEPS[direction]
    along = q * dq + r * dr + (q + r) * (dq + dr)
    # The cosine is along / sqrt(2 * the sum of squares), and must be at least a half.
    return along >= 0 and 2 * along * along >= q * q + r * r + (q + r) ** 2


def between(start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
    """What the line between two centres meets: a hex that it cuts, or two whose edge it follows."""
    screens = _between(*_delta(start, end))
    return [tuple(_shifted(start, q, r) for q, r in screen) for screen in screens]


@lru_cache(maxsize=4096)
def _between(q: int, r: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    reach = _length(q, r)
    x, y = 3 * q, 2 * r + q
    cut: list[tuple[tuple[int, int], ...]] = []
    edges: defaultdict[frozenset[tuple[int, int]], list[tuple[int, int]]] = defaultdict(list)
    for hq, hr in (_delta((0, 0), at) for at in within((0, 0), reach - 1)):
        if _length(q - hq, r - hr) >= reach:
            continue
        corners = [(3 * hq + dx, 2 * hr + hq + dy) for dx, dy in _CORNERS]
        sides = [x * cy - y * cx for cx, cy in corners]
        if min(sides) < 0 < max(sides):
            cut.append(((hq, hr),))
        elif sides.count(0) == 2:
            touched = (corner for corner, side in zip(corners, sides, strict=True) if not side)
            edges[frozenset(touched)].append((hq, hr))
    return (*cut, *map(tuple, edges.values()))
