"""The 95% intervals and half-widths of sampled figures."""

from collections.abc import Iterable
from math import sqrt

_Z = 1.96


def widest_error(shares: Iterable[float], runs: int) -> float:
    return max((_share_error(share, runs) for share in shares), default=0)


def share_interval(share: float, runs: int | None) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1. With no runs the share is exact."""
    if not runs:
        return share, share
    shrink = 1 + _Z * _Z / runs
    centre = (share + _Z * _Z / (2 * runs)) / shrink
    spread = _Z * sqrt(share * (1 - share) / runs + _Z * _Z / (4 * runs**2)) / shrink
    return centre - spread, centre + spread


def _share_error(share: float, runs: int) -> float:
    return max(abs(end - share) for end in share_interval(share, runs))


def mean_error(total: float, squares: float, runs: int) -> float:
    variance = max(0, squares - total * total / runs) / max(runs - 1, 1)
    return _Z * sqrt(variance / runs)
