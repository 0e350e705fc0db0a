"""The 95% half-widths of sampled figures."""

from collections.abc import Iterable
from math import sqrt

_Z = 1.96


def widest_error(shares: Iterable[float], runs: int) -> float:
    return max((_share_error(share, runs) for share in shares), default=0)


def _share_error(share: float, runs: int) -> float:
    """From the estimate to the far end of Wilson's interval, which stays honest near 0 and 1."""
    shrink = 1 + _Z * _Z / runs
    centre = (share + _Z * _Z / (2 * runs)) / shrink
    spread = _Z * sqrt(share * (1 - share) / runs + _Z * _Z / (4 * runs**2)) / shrink
    return abs(centre - share) + spread


def mean_error(total: float, squares: float, runs: int) -> float:
    variance = max(0, squares - total * total / runs) / max(runs - 1, 1)
    return _Z * sqrt(variance / runs)
