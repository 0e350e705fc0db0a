"""Battles played on random dice. Each has its own seed, so any worker gets the same result."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from voevoda.core.dice.sampled import Sampled
from voevoda.core.limits import MAX_BOT_TURNS
from voevoda.core.turns import Forecast
from voevoda.odds.effort import Effort, Progress, no_progress
from voevoda.odds.start_position import StartPosition
from voevoda.odds.workers import parallel_map

_WORTH_A_PROCESS = 300
_BATCH_WORK, _MOST_BATCHES, _BATCHES_A_JOB = 100, 2000, 4


@dataclass
class Tally:
    """Whole numbers only, so that the sum does not depend on the order of adding."""

    ends: Counter[tuple[str, ...]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    survived: Counter[str] = field(default_factory=Counter)
    endless: int = 0

    @property
    def runs(self) -> int:
        return self.ends.total()

    @property
    def turns(self) -> int:
        return sum(length * count for length, count in self.lengths.items())

    def add(self, other: "Tally") -> None:
        self.ends += other.ends
        self.lengths += other.lengths
        self.survived += other.survived
        self.endless += other.endless

    def forecast(self) -> Forecast:
        runs = self.runs
        return Forecast(
            {winners: self.ends[winners] / runs for winners in sorted(self.ends)},
            self.turns / runs,
            {id_: count / runs for id_, count in self.survived.items()},
        )


def sample(start: StartPosition, effort: Effort, progress: Progress) -> Tally:
    """Play as many battles as fit the effort, judging their cost by the first."""

    def watch(turns: int) -> None:
        progress(0)
        if (turns + 1) * start.turn_work > effort.work_for_a_run:
            raise effort.too_much()

    tally = Tally()
    _play(start, effort.seed, 0, tally, watch)
    cost = max(tally.turns, 1) * start.turn_work
    runs = effort.runs_at(cost)
    jobs = effort.jobs if runs * cost > _WORTH_A_PROCESS else 1
    largest = max(int(_BATCH_WORK / cost), runs // _MOST_BATCHES)
    batches = list(_batches(range(1, runs), largest, jobs))
    for part in parallel_map(partial(_play_batch, start, effort.seed), batches, jobs, progress):
        tally.add(part)
    return tally


def _batches(runs: range, largest: int, jobs: int) -> Iterator[range]:
    """They shrink towards the end, so that all the workers finish together."""
    while runs:
        size = max(1, min(largest, len(runs) // (jobs * _BATCHES_A_JOB)))
        yield runs[:size]
        runs = runs[size:]


def usual_length(start: StartPosition) -> int:
    """The turns that one sample battle takes."""
    return _play_batch(start, 0, range(1), no_progress).turns


def _play_batch(start: StartPosition, seed: int, runs: range, progress: Progress) -> Tally:
    tally = Tally()
    for run in runs:
        _play(start, seed, run, tally, lambda _: progress(tally.runs / len(runs)))
    return tally


def _play(
    start: StartPosition, seed: int, run: int, tally: Tally, watch: Callable[[int], None]
) -> None:
    dice = Sampled(f"{seed}/{run}")
    position, given, turns = start.draw(dice), start.orders, 0
    while (outcome := position.outcome) is None and turns < MAX_BOT_TURNS:
        watch(turns)
        position, given, turns = start.turn(position, given, dice), {}, turns + 1
    tally.ends[outcome.winners if outcome else ()] += 1
    tally.lengths[turns] += 1
    tally.survived.update(start.survivors(position))
    tally.endless += outcome is None
