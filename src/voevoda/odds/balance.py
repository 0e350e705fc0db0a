"""The odds of a scenario over a range of one value, and the value that gives a wanted win rate."""

import re
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import Any

from voevoda.core.faults import Refusal, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.source import Source
from voevoda.odds.battle import BattleOdds, battle_odds
from voevoda.odds.effort import Effort, Progress, no_progress
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import Caption, ScenarioSubject
from voevoda.odds.variation import Variation, id_named, read_variation
from voevoda.odds.workers import parallel_map
from voevoda.referee.game_setup import expand_scenario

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
    progress: Progress = no_progress,
) -> Sweep:
    """`vary` is `PATH=A..B`, and `want` is `[SIDE=]PERCENT`. The values share the effort."""
    effort = effort or Effort(SWEEP_WORK)
    start = StartPosition(subject, effort.bots)
    data = expand_scenario(Source(subject.data), None).data
    variation = read_variation(vary, data, start.example.names)
    side, wanted = (_owner(variation, start), None) if want is None else _read_want(want, start)
    subjects = [replace(subject, data=variation.applied(data, v)) for v in variation.values]
    for value, varied in zip(variation.values, subjects, strict=True):
        try:
            StartPosition(varied, effort.bots)  # a bad value is refused before any work is done
        except Refusal as refusal:
            source = f"{variation.typed}={value}"
            raise Refusal(*(replace(fault, file=source) for fault in refusal.faults)) from None
    each = replace(effort, work=effort.work / len(subjects), jobs=1)
    found = parallel_map(partial(_odds, each), subjects, effort.jobs, progress)
    misses = [_miss(odds, side, wanted) for odds in found]
    best = min(range(len(found)), key=lambda index: round(abs(misses[index]), 9))
    points = tuple(zip(variation.values, found, strict=True))
    is_reached = min(misses) <= 1e-9 and max(misses) >= -1e-9
    return Sweep(start.caption, variation.typed, points, side, wanted, best, is_reached)


def _odds(effort: Effort, subject: ScenarioSubject, progress: Progress) -> BattleOdds:
    return battle_odds(subject, effort, progress=progress)


def _miss(odds: BattleOdds, side: str, want: float | None) -> float:
    """The side's win rate less the wanted one, which by default is the others' mean win rate."""
    others = [share for other, share in odds.win.items() if other != side]
    return odds.win.get(side, 0) - (fmean(others or [0]) if want is None else want)


def _owner(variation: Variation, start: StartPosition) -> str:
    """The side whose value is varied, or else the first."""
    named = variation.path[1:2] if variation.path[0] == "sides" else ()
    return next((side for side in start.sides if side in named), start.sides[0])


def _read_want(text: str, start: StartPosition) -> tuple[str, float]:
    side, _, typed = (part.strip() for part in text.rpartition("="))
    known = {id_: start.caption.names[id_] for id_ in start.sides}
    if side and (side := id_named(side, known)) not in known:
        raise Refusal(unknown("fault-unknown-side", side, known))
    number = re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?)\s*%?", typed, re.ASCII)
    if not number or (percent := float(number[1].replace(",", "."))) > 100:
        raise Refusal(unreadable(Msg("odds-fault-want", text=text)))
    return side or start.sides[0], percent / 100
