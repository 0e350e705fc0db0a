"""The odds of a dice expression, a scenario or a game in progress."""

import re
import sys
from argparse import Namespace
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from voevoda.cli.inputs import open_game, open_scenario
from voevoda.cli.output import deliver, viewer_of
from voevoda.cli.terminal import Terminal
from voevoda.core.dice import Dice
from voevoda.core.dice.enumerated import TooManyOutcomes
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Table
from voevoda.odds import battle
from voevoda.odds.expression import distribution
from voevoda.referee.opening import open_position, read_scenario
from voevoda.referee.position import Position
from voevoda.reports.document import Writer
from voevoda.storage.journal import is_database

_BAR = 30


def run_odds(terminal: Terminal, values: Namespace) -> None:
    subject = " ".join(values.subject)
    if values.exact and values.runs:
        raise Refusal(illegal(Msg("cli-exact-or-runs")))
    if re.fullmatch(r"[-+<>=≥≤−–—\d\sdдк]+", subject, re.IGNORECASE):
        parts, data = _of_expression(subject)
    else:
        parts, data = _of_battle(_opening(terminal, subject, values), values)
    deliver(terminal, values, lambda: list(Writer(terminal.language).blocks(parts)), lambda: data)()


def _percent(share: float) -> Text:
    return joined((round(100 * share, 2), "%"), "")


def _of_expression(typed: str) -> tuple[list[Table | Line], Any]:
    chances = distribution(read_expression(typed))
    tails = reversed(list(accumulate(reversed(chances.values()))))
    peak = max(chances.values())
    rows = tuple(
        (value, _percent(chance), _percent(tail), "█" * round(_BAR * chance / peak))
        for (value, chance), tail in zip(chances.items(), tails, strict=True)
        if chance >= 0.00005
    )
    mean = sum(value * chance for value, chance in chances.items())
    columns = (Msg("cli-odds-value"), Msg("cli-odds-chance"), Msg("cli-odds-at-least"), "")
    parts: list[Table | Line] = [Table(typed, columns, rows), Line(Msg("cli-odds-mean", mean=mean))]
    return parts, {"distribution": chances, "mean": mean}


def _opening(terminal: Terminal, name: str, values: Namespace) -> battle.Opening:
    """The battle as the viewer knows it, so that his odds tell him no secret."""
    if is_database(Path(name)):
        with open_game(terminal, name) as game:
            position = game.position
        return _as_known(lambda _: position, viewer_of(values))
    source = open_scenario(terminal, name)
    with source.blamed():
        system, scenario = read_scenario(source.data)
        open_position(system, scenario, Sampled(0))
    return _as_known(lambda dice: open_position(system, scenario, dice)[0], viewer_of(values))


def _as_known(opening: battle.Opening, viewer_id: str) -> battle.Opening:
    def imagined(dice: Dice) -> Position:
        position = opening(dice)
        if (viewer := position.viewer(viewer_id)).is_gm or position.outcome is not None:
            return position
        state = position.system.imagine(position.view(viewer), dice)
        return replace(position, state=state, standing={}, effects=())

    return imagined


def _of_battle(opening: battle.Opening, values: Namespace) -> tuple[list[Table | Line], Any]:
    odds, names = _reckon(opening, values), opening(Sampled(0)).names
    rows = [(names[side], _percent(share)) for side, share in odds.win.items()]
    columns = (Msg("cli-odds-winner"), Msg("cli-odds-chance"))
    table = Table("", columns, (*rows, (Msg("story-draw"), _percent(odds.draw))))
    data: dict[str, Any] = {"method": "exact", "win": odds.win, "draw": odds.draw}
    allies = [Line(Msg("cli-odds-allies"))] if sum(odds.win.values()) + odds.draw > 1.000001 else []
    if odds.runs is None:
        return [table, *allies, Line(Msg("cli-odds-exact"))], data
    note = Msg("cli-odds-sampled", runs=odds.runs, error=_percent(odds.error))
    return [table, *allies, Line(note)], data | {
        "method": "sampled",
        "runs": odds.runs,
        "error": odds.error,
    }


def _reckon(opening: battle.Opening, values: Namespace) -> battle.Odds:
    if not values.runs:
        try:
            return battle.exact(
                opening, battle.FULL_BUDGET if values.exact else battle.QUICK_BUDGET
            )
        except TooManyOutcomes:
            if values.exact:
                raise Refusal(illegal(Msg("cli-odds-too-large"))) from None
    runs = values.runs or battle.DEFAULT_RUNS
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    quiet = not sys.stderr.isatty()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=quiet
    ) as progress:
        task = progress.add_task("", total=runs)
        return battle.sampled(opening, runs, values.seed, lambda: progress.advance(task))
