"""How hard the odds may work. Work is counted, in rough milliseconds, so that answers repeat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg

ORDER_WORK = 700
DEFAULT_WORK = 15_000
EXACT_WORK = 60_000
MAX_WORK = 10_000_000
MAX_RUNS = 1_000_000
_FEWEST_RUNS, _USUAL_RUNS = 10, 2000

# Called often with the share that is done. It may raise to stop the work.
Progress: TypeAlias = Callable[[float], None]


def no_progress(share: float) -> None:
    """The default `Progress`, which does nothing."""


@dataclass(frozen=True)
class Effort:
    work: float = DEFAULT_WORK
    method: Literal["exact", "sampled"] | None = None  # None: exact if that is cheap
    runs: int | None = None  # None: as many as fit
    seed: int = 0
    jobs: int = 1
    bots: tuple[str, ...] = ()  # `BOT` or `SIDE=BOT`

    def __post_init__(self) -> None:
        if self.runs is not None and self.method == "exact":
            raise Refusal(illegal(Msg("odds-fault-exact-or-runs")))
        if self.runs is not None and not 1 <= self.runs <= MAX_RUNS:
            raise Refusal(illegal(Msg("odds-fault-runs", limit=MAX_RUNS)))

    @property
    def tries_exact(self) -> bool:
        return self.method != "sampled" and self.runs is None

    @property
    def exact_work(self) -> float:
        """Unless `exact` was asked for, it gets a quarter, to leave room for sampling."""
        return self.work if self.method == "exact" else self.work / 4

    @property
    def work_for_a_run(self) -> float:
        return self.work / (self.runs or _FEWEST_RUNS)

    def runs_at(self, cost: float) -> int:
        """How many runs to make, if each is that much work."""
        if cost > self.work_for_a_run:
            raise self.too_much()
        return self.runs or min(_USUAL_RUNS, int(self.work / max(cost, 0.001)))

    def too_much(self) -> Refusal:
        if self.runs is None:
            return Refusal(illegal(Msg("odds-fault-too-large")))
        return Refusal(illegal(Msg("odds-fault-too-many-runs")))


def too_large_for_exact() -> Refusal:
    return Refusal(illegal(Msg("odds-fault-not-exact")))
