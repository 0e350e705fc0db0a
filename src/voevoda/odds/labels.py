"""The phrases that tables and charts of odds share."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from voevoda.core.messages import Msg, Text, joined
from voevoda.odds.balance import Sweep
from voevoda.odds.battle import BattleOdds
from voevoda.odds.expression import Distribution
from voevoda.odds.order import OrderOdds
from voevoda.odds.subjects import Caption

_RARE = 0.00005  # rounds to 0.00%


def percent(share: float, runs: int | None = None) -> Text:
    """A sampled figure gets one decimal. Only what is certain shows as 0% or 100%."""
    digits = 2 if runs is None else 1
    shown, least = round(100 * share, digits), 10**-digits
    if shown == 0 and share > 1e-15:
        return joined(("<", least, "%"), "")
    if shown == 100 and share < 1 - 1e-12:
        return joined((">", 100 - least, "%"), "")
    return joined((shown, "%"), "")


def value_text(value: Any) -> Text:
    """A swept value, as a scenario spells it."""
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, int | float) else str(value)


def whose_view(caption: Caption) -> Text:
    if caption.viewer.is_gm:
        return Msg("story-for-gm")
    if caption.viewer.side is None:
        return Msg("odds-public")
    return Msg("story-for-player", name=caption.names[caption.viewer.id])


def method(odds: BattleOdds | OrderOdds) -> Text:
    if odds.runs is None:
        return Msg("odds-exact")
    key = "odds-sampled" if isinstance(odds, BattleOdds) else "odds-sampled-turns"
    return Msg(key, runs=odds.runs, error=percent(odds.error, odds.runs))


def sweep_method(sweep: Sweep) -> Text:
    """The method and error of the sweep's least certain point."""
    worst = max((odds for _, odds in sweep.points), key=lambda odds: odds.error)
    if worst.runs is None:
        return method(worst)
    return Msg("odds-sampled-points", error=percent(worst.error, worst.runs))


def length(odds: BattleOdds) -> Text:
    turns: Text = round(odds.turns, 1)
    if error := round(odds.turns_error, 1):
        turns = joined((turns, error), " ± ")
    return Msg("odds-length", turns=turns)


def nearest(sweep: Sweep) -> Text:
    value, odds = sweep.points[sweep.best]
    found = {"path": sweep.path, "value": value_text(value)}
    if sweep.want is None:
        return Msg("odds-nearest-even", **found)
    side, want = sweep.caption.names[sweep.side], percent(sweep.want)
    chance = percent(odds.win[sweep.side], odds.runs)
    return Msg("odds-nearest", **found, side=side, want=want, chance=chance)


def bands(distribution: Distribution, most: int) -> Iterator[tuple[range, float]]:
    """The values worth showing, in at most so many equal bands, each with its chance."""
    chances = distribution.chances
    low, high = _first_after_tail(chances.items()), _first_after_tail(reversed(chances.items()))
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < most)
    for first in range(low - low % width, high + 1, width):
        band = range(first, first + width)
        yield band, sum(chances.get(value, 0) for value in band)


def _first_after_tail(chances: Iterable[tuple[int, float]]) -> int:
    tail = 0.0
    return next(value for value, chance in chances if (tail := tail + chance) >= _RARE)
