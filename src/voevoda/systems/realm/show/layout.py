"""Where each province lies: at its `pos`, or as far from the others as its borders suggest."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import cos, dist, sin, tau
from statistics import fmean, median
from typing import TypeAlias

from voevoda.core.scene import Point

Border: TypeAlias = tuple[int, int]  # provinces are numbered in order of id

_WORK = 600_000  # pairs of provinces visited by all the attempts together
_MOST_WORK = 6_000_000  # by the one attempt that a large map gets
_SWEEPS = 60
_MOST_ATTEMPTS = 6


def place(given: Sequence[Point | None], borders: Sequence[Border]) -> list[Point]:
    """Positions in units of about one border's length."""
    fixed = {index: pos for index, pos in enumerate(given) if pos is not None}
    if len(fixed) == len(given):
        step = _usual_gap(fixed, borders)
        return [(x / step, y / step) for x, y in fixed.values()]
    hops = _hops(len(given), borders)
    ratios = [dist(fixed[a], fixed[b]) / hops[a][b] for a, b in combinations(fixed, 2)]
    step = median(ratios) if ratios else 1
    fixed = {index: (x / step, y / step) for index, (x, y) in fixed.items()}
    attempts = max(1, min(_MOST_ATTEMPTS, len(given), _WORK // (_SWEEPS * len(given) ** 2)))
    pivots = range(0, len(given), len(given) // attempts)
    tried = (_relaxed(_sketch(hops, pivot, fixed), hops, fixed) for pivot in pivots)
    return min(tried, key=lambda points: _stress(points, hops))


def _usual_gap(points: Mapping[int, Point], borders: Sequence[Border]) -> float:
    gaps = [dist(points[a], points[b]) for a, b in borders]
    gaps = gaps or [
        min(dist(p, q) for q in points.values() if q != p)
        for p in points.values()
        if len(points) > 1
    ]
    return median(gaps) if gaps else 1


def _hops(count: int, borders: Sequence[Border]) -> list[list[int]]:
    """Marches between any two provinces. Those with no way between them are kept well apart."""
    near: list[list[int]] = [[] for _ in range(count)]
    for a, b in borders:
        near[a].append(b)
        near[b].append(a)
    reached = []
    for start in range(count):
        found, queue = {start: 0}, [start]
        for at in queue:
            fresh = [other for other in near[at] if other not in found]
            found |= dict.fromkeys(fresh, found[at] + 1)
            queue += fresh
        reached.append(found)
    far = max(max(found.values()) for found in reached) // 2 + 3
    return [[found.get(other, far) for other in range(count)] for found in reached]


def _sketch(hops: Sequence[Sequence[int]], pivot: int, fixed: Mapping[int, Point]) -> list[Point]:
    """A first guess, from how much nearer each province is to one far end than to the other."""
    everyone = range(len(hops))
    west = max(everyone, key=lambda at: hops[pivot][at])
    east = max(everyone, key=lambda at: hops[west][at])
    north = max(everyone, key=lambda at: min(hops[west][at], hops[east][at]))
    south = max(everyone, key=lambda at: hops[north][at] + min(hops[west][at], hops[east][at]))
    middle_x, middle_y = map(fmean, zip(*(fixed.values() or [(0, 0)]), strict=True))
    points = []
    for at in everyone:
        angle = (at + pivot) * tau * 0.382  # separates provinces with equal distances
        x = middle_x + (hops[west][at] - hops[east][at]) / 2 + 0.3 * cos(angle)
        y = middle_y + (hops[north][at] - hops[south][at]) / 2 + 0.3 * sin(angle)
        points.append(fixed.get(at, (x, y)))
    return points


def _relaxed(
    points: list[Point], hops: Sequence[Sequence[int]], fixed: Mapping[int, Point]
) -> list[Point]:
    """Stress majorisation: each province moves to where the others would have it."""
    for _ in range(min(_SWEEPS, _MOST_WORK // len(points) ** 2)):
        for at, wanted in enumerate(hops):
            if at in fixed:
                continue
            (x, y), sum_x, sum_y, weights = points[at], 0.0, 0.0, 0.0
            for (other_x, other_y), apart in zip(points, wanted, strict=True):
                if apart:
                    pull = _length(apart) / (dist((x, y), (other_x, other_y)) or 1e-9)
                    weight = apart**-2
                    sum_x += weight * (other_x + (x - other_x) * pull)
                    sum_y += weight * (other_y + (y - other_y) * pull)
                    weights += weight
            points[at] = (sum_x / weights, sum_y / weights) if weights else (x, y)
    return points


def _length(hops: int) -> float:
    """Roads wind, so a far province is nearer than its marches say."""
    return 1 + (hops - 1) * 0.85


def _stress(points: Sequence[Point], hops: Sequence[Sequence[int]]) -> float:
    return sum(
        ((dist(points[a], points[b]) - _length(hops[a][b])) / hops[a][b]) ** 2
        for a, b in combinations(range(len(points)), 2)
    )
