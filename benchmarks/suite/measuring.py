"""What a row is, and how its work is timed."""

import gc
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median
from typing import Any

# Their caches hold what a process sets up once, as it does its imports: schemas and entry points.
_SET_UP = (
    "voevoda.core.schema",
    "voevoda.core.spelling",
    "voevoda.registry",
    "voevoda.formats.files",
)
_PACKAGES = ("voevoda", "icepool", "dyce", "d20")


@dataclass(frozen=True)
class Result:
    work: str
    ours: str
    baseline: str
    ratio: float
    least: float | None = None  # the goal, one way or the other; neither for a row of context
    most: float | None = None
    also_holds: bool = True  # a goal's second condition

    @property
    def is_met(self) -> bool:
        is_within = (self.least or 0) <= self.ratio <= (self.most or self.ratio)
        return is_within and self.also_holds


@dataclass(frozen=True)
class Row:
    measure: Callable[[], Iterable[Result]]
    ours: Callable[[], Callable[[], object]]  # sets up, and returns the work to profile


def clear_caches() -> None:
    """Empty the caches of ours and of the peers."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in _PACKAGES and not name.startswith(_SET_UP):
            for value in vars(module).values():
                is_cache = type(value).__name__ == "_lru_cache_wrapper"
                if is_cache and not value.__module__.startswith(_SET_UP):
                    value.cache_clear()


def cpu_time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def wall_time(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cold_time(work: Callable[[], Any], repeats: int) -> tuple[float, Any]:
    """The median CPU time with cold caches, and the answer."""
    answers, times = [], []
    for _ in range(repeats):
        clear_caches()
        gc.collect()
        times.append(cpu_time(lambda: answers.append(work())))
    return median(times), answers[-1]


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{figure(seconds * scale)} {unit}"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def agree(found: Iterable[float], wanted: Iterable[float], who: str, within: float = 1e-11) -> None:
    """A fast wrong answer is no result."""
    pairs = list(zip(found, wanted, strict=True))
    if any(abs(one - other) > within for one, other in pairs):
        raise SystemExit(f"{who} gave a wrong answer: {pairs}")
