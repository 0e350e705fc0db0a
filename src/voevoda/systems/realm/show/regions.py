"""Provinces as regions of land in a sea.

Each region is the ground nearer to its centre than to any other, or to any of the points of open
water set round the coast. One smooth distortion then bends all the lines, so they still meet.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import ceil, cos, dist, floor, sin, tau

from voevoda.core.scene import Point
from voevoda.systems.realm.show.layout import Border, place

_SPACING = 150  # pixels between neighbours, as a rule
_NEAREST = 105  # what a province's name and tokens need
_LONGEST_SIDE = 3600
_MARGIN = 135
_STRAIT = 1.55 * _SPACING  # provinces further apart than this have water between them
_SHORTEST_BORDER = 14
_STEP = 5
_WAVES = ((95, 15), (34, 8), (12, 3.4))  # length and height of each layer of the distortion


@dataclass(frozen=True, slots=True)
class Edge:
    inside: int
    outside: int | None  # None: the sea
    points: tuple[Point, ...]

    @property
    def is_visible(self) -> bool:
        """Whether it is long enough to be seen as a border."""
        return dist(self.points[0], self.points[-1]) >= _SHORTEST_BORDER


@dataclass(frozen=True, slots=True)
class Land:
    width: float
    height: float
    centres: tuple[Point, ...]
    outlines: tuple[tuple[Point, ...], ...]
    edges: tuple[Edge, ...]  # each once
    routes: tuple[Border, ...]  # between neighbours whose regions have no visible border


@lru_cache(maxsize=8)
def build_land(given: tuple[Point | None, ...], borders: tuple[Border, ...]) -> Land:
    centres = _in_pixels(place(given, borders))
    sites = [*centres, *_open_water(centres, borders)]
    outlines, edges = [], []
    for index in range(len(centres)):
        corners = _cell(index, sites)
        outline: list[Point] = []
        for (start, beyond), (end, _) in zip(corners, [*corners[1:], corners[0]], strict=True):
            line = _bent(start, end)
            outline += line[:-1]
            if beyond is None or beyond >= len(centres):
                edges.append(Edge(index, None, line))
            elif index < beyond:
                edges.append(Edge(index, beyond, line))
        outlines.append(tuple(outline))
    touching = {(e.inside, e.outside) for e in edges if e.is_visible}
    return Land(
        max(x for x, _ in centres) + _MARGIN,
        max(y for _, y in centres) + _MARGIN,
        tuple(centres),
        tuple(outlines),
        tuple(edges),
        tuple(border for border in borders if border not in touching),
    )


def _in_pixels(points: Sequence[Point]) -> list[Point]:
    left, top = min(x for x, _ in points), min(y for _, y in points)
    extent = max(max(x - left, y - top) for x, y in points)
    closest = min((dist(a, b) for a, b in combinations(points, 2)), default=1)
    scale = max(_SPACING, min(_NEAREST / max(closest, 1e-9), 1.3 * _SPACING))
    scale = min(scale, _LONGEST_SIDE / max(extent, 1e-9))
    return [(_MARGIN + (x - left) * scale, _MARGIN + (y - top) * scale) for x, y in points]


def _open_water(centres: Sequence[Point], borders: Sequence[Border]) -> Iterator[Point]:
    spans = [(centres[a], centres[b]) for a, b in borders]
    bridges = [(_middle(a, b), dist(a, b) * 0.56) for a, b in spans if dist(a, b) <= _STRAIT]

    def is_open(point: Point, clearance: float) -> bool:
        return all(dist(point, centre) >= clearance for centre in centres) and all(
            dist(point, middle) > radius for middle, radius in bridges
        )

    for index, (x, y) in enumerate(centres):
        for ray in range(14):
            angle, reach = ray * tau / 14 + index, _SPACING * (1.08 + 0.2 * _hash(index, ray, 0))
            point = (x + reach * cos(angle), y + reach * sin(angle))
            if is_open(point, 0.87 * _SPACING):
                yield point
    for a, b in combinations(centres, 2):
        if _STRAIT < dist(a, b) < 2.2 * _SPACING and is_open(_middle(a, b), _STRAIT / 2):
            yield _middle(a, b)


def _middle(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _cell(index: int, sites: Sequence[Point]) -> list[tuple[Point, int | None]]:
    """Corners in order, each with the site that lies beyond the edge that it starts."""
    x, y = centre = sites[index]
    reach = 1.5 * _MARGIN
    corners: list[tuple[Point, int | None]] = [
        ((x + reach * cos(turn * tau / 8), y + reach * sin(turn * tau / 8)), None)
        for turn in range(8)
    ]
    for other, site in enumerate(sites):
        if 0 < dist(centre, site) < 2 * reach:
            corners = list(_clipped(corners, centre, site, other))
    return corners


def _clipped(
    corners: list[tuple[Point, int | None]], centre: Point, site: Point, other: int
) -> Iterator[tuple[Point, int | None]]:
    """The part of a cell that is nearer to its centre than to another site."""
    lead = [dist(point, site) ** 2 - dist(point, centre) ** 2 for point, _ in corners]
    for at, (start, beyond) in enumerate(corners):
        following = (at + 1) % len(corners)
        is_kept = lead[at] >= 0
        if is_kept:
            yield start, beyond
        if is_kept != (lead[following] >= 0):
            share = lead[at] / (lead[at] - lead[following])
            yield between(start, corners[following][0], share), other if is_kept else beyond


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bent(start: Point, end: Point) -> tuple[Point, ...]:
    steps = max(1, ceil(round(dist(start, end), 3) / _STEP))
    return tuple(_distorted(between(start, end, step / steps)) for step in range(steps + 1))


def _distorted(point: Point) -> Point:
    x, y = point
    return (
        x + sum(height * _noise(x / length, y / length, 1) for length, height in _WAVES),
        y + sum(height * _noise(x / length, y / length, 2) for length, height in _WAVES),
    )


def _noise(x: float, y: float, layer: int) -> float:
    """Smooth, between -1 and 1."""
    column, row = floor(x), floor(y)
    across, down = (t * t * (3 - 2 * t) for t in (x - column, y - row))
    upper, lower = (
        _hash(column, line, layer) * (1 - across) + _hash(column + 1, line, layer) * across
        for line in (row, row + 1)
    )
    return upper * (1 - down) + lower * down


def _hash(x: int, y: int, layer: int) -> float:
    """Looks random, between -1 and 1, and is the same on every computer."""
    mixed = (x * 73_856_093 ^ y * 19_349_663 ^ layer * 83_492_791) * 2_654_435_761 % 2**32
    return (mixed ^ mixed >> 15) * 2_246_822_519 % 2**32 / 2**31 - 1
