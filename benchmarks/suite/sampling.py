"""Sample battles a second, on one core and on two."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from suite import battles
from suite.measuring import Result, Row, clear_caches, figure, wall_time
from voevoda.odds import api
from voevoda.registry import system_names

SECONDS = 5  # on one core
ROUNDS = 3


def sampler(system: str) -> tuple[Callable[[int], object], int]:
    """What samples the starter on so many cores, and the number of battles."""
    subject = api.ScenarioSubject(battles.bundled(system))

    def sample(runs: int, jobs: int) -> object:
        clear_caches()
        return api.battle_odds(subject, api.Effort(api.MAX_WORK, runs=runs, jobs=jobs))

    sample(1, 1)
    runs = 4
    while (time := wall_time(partial(sample, runs, 1))) < 0.25:
        runs *= 3
    runs = max(40, round(runs * SECONDS / time))
    return partial(sample, runs), runs


def measure(system: str) -> Iterator[Result]:
    sample, runs = sampler(system)
    rounds = [[runs / wall_time(partial(sample, jobs)) for jobs in (1, 2)] for _ in range(ROUNDS)]
    one, two = map(median, zip(*rounds, strict=True))
    work = f"`{system}` battles sampled on two cores"
    yield Result(work, f"{figure(two)}/s", f"one core {figure(one)}/s", two / one, least=1.7)


def prepared(system: str) -> Callable[[], object]:
    return partial(sampler(system)[0], 1)


ROWS = {
    f"sampled-{system}": Row(partial(measure, system), partial(prepared, system))
    for system in system_names()
}
