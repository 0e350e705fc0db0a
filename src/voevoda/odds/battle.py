"""The odds of a battle that bots play out, under the same rules as a real game."""

from dataclasses import dataclass, replace

from voevoda.core.dice.enumerated import TooManyOutcomes
from voevoda.core.turns import Forecast
from voevoda.odds import exact
from voevoda.odds.effort import Effort, Progress, no_progress, too_large_for_exact
from voevoda.odds.intervals import mean_error, widest_error
from voevoda.odds.sampling import sample
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import Caption, Subject


@dataclass(frozen=True)
class BattleOdds:
    caption: Caption
    bots: tuple[tuple[str | None, str], ...]  # a side or a seat, or None for the rest, and its bot
    win: dict[str, float]  # allies win together
    draw: float
    turns: float  # the expected number still to be played
    survival: dict[str, float]
    units: dict[str, str]  # their sides
    runs: int | None = None  # None if exact
    # 95% half-widths: the widest among the wins and the draw, the widest among the units.
    error: float = 0
    survival_error: float = 0
    turns_error: float = 0
    endless: float = 0  # the part of `draw` that is battles given up as never ending


def battle_odds(
    subject: Subject, effort: Effort | None = None, *, progress: Progress = no_progress
) -> BattleOdds:
    effort = effort or Effort()
    start = StartPosition(subject, effort.bots)
    if effort.tries_exact:
        try:
            return _odds(start, exact.forecast(start, effort.exact_work, progress))
        except TooManyOutcomes:
            if effort.method == "exact":
                raise too_large_for_exact() from None
    tally = sample(start, effort, progress)
    odds, runs = _odds(start, tally.forecast()), tally.runs
    squares = sum(length * length * count for length, count in tally.lengths.items())
    return replace(
        odds,
        runs=runs,
        error=widest_error((*odds.win.values(), odds.draw), runs),
        survival_error=widest_error(odds.survival.values(), runs),
        turns_error=mean_error(tally.turns, squares, runs),
        endless=tally.endless / runs,
    )


def _odds(start: StartPosition, forecast: Forecast) -> BattleOdds:
    def bounded(chance: float) -> float:
        return max(0.0, min(1.0, float(chance)))  # sums of floats overshoot by a hair

    ends, lineup = forecast.ends.items(), start.lineup
    chosen = ((viewer.id, name) for viewer, name in lineup.chosen)
    return BattleOdds(
        start.caption,
        (*chosen, (None, lineup.others or "default")),
        {side: bounded(sum(p for won, p in ends if side in won)) for side in start.sides},
        bounded(forecast.ends.get((), 0)),
        float(forecast.turns),
        {id_: bounded(forecast.survival.get(id_, 0)) for id_ in start.units},
        start.units,
    )
