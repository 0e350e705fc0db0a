"""The odds of a scenario over a range of one value, and the value that gives a wanted win rate."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from voevoda.core.faults import Refusal, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.files.source import Source
from voevoda.odds.battle import BattleOdds, battle_odds
from voevoda.odds.effort import Effort, Progress, unwatched
from voevoda.odds.outset import Outset
from voevoda.odds.subjects import Caption, ScenarioSubject
from voevoda.odds.variation import read_variation
from voevoda.odds.workers import share_out
from voevoda.referee.opening import expanded

SWEEP_WORK = 60_000


@dataclass(frozen=True)
class Sweep:
    caption: Caption
    path: str
    points: tuple[tuple[Any, BattleOdds], ...]  # each value with its odds
    side: str
    want: float | None  # None: an even fight
    best: int  # the index of the nearest point
    is_reached: bool  # the range has points on both sides of what is wanted


def sweep(
    subject: ScenarioSubject,
    vary: str,
    want: str | None = None,
    effort: Effort | None = None,
    *,
    progress: Progress = unwatched,
) -> Sweep:
    """`vary` is `PATH=A..B`, and `want` is `[SIDE=]PERCENT`. The values share the effort."""
    effort = effort or Effort(SWEEP_WORK)
    outset = Outset(subject, effort.bots)
    side, wanted = _read_want(want, outset)
    data = expanded(Source(subject.data), None).data
    variation = read_variation(vary, data)
    subjects = [replace(subject, data=variation.applied(data, v)) for v in variation.values]
    for varied in subjects:
        Outset(varied, effort.bots)  # a bad value is refused before any work is done
    each = replace(effort, work=effort.work / len(subjects), jobs=1)
    found = share_out(partial(_odds, each), subjects, effort.jobs, progress)
    misses = [_miss(odds, side, wanted) for odds in found]
    best = min(range(len(found)), key=lambda index: round(abs(misses[index]), 9))
    points = tuple(zip(variation.values, found, strict=True))
    is_reached = min(misses) <= 1e-9 and max(misses) >= -1e-9
    return Sweep(outset.caption, variation.typed, points, side, wanted, best, is_reached)


def _odds(effort: Effort, subject: ScenarioSubject, progress: Progress) -> BattleOdds:
    return battle_odds(subject, effort, progress=progress)


def _miss(odds: BattleOdds, side: str, want: float | None) -> float:
    """In an even fight the side wins as often as it loses."""
    wins = odds.win.get(side, 0)
    return wins - (1 - wins - odds.draw if want is None else want)


def _read_want(text: str | None, outset: Outset) -> tuple[str, float | None]:
    if text is None:
        return outset.sides[0], None
    side, _, typed = (part.strip() for part in text.rpartition("="))
    if side and side not in outset.sides:
        known = {id_: outset.caption.names[id_] for id_ in outset.sides}
        raise Refusal(unknown("fault-unknown-side", side, known))
    number = re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?)\s*%?", typed, re.ASCII)
    if not number or (percent := float(number[1].replace(",", "."))) > 100:
        raise Refusal(unreadable(Msg("odds-fault-want", text=text)))
    return side or outset.sides[0], percent / 100
