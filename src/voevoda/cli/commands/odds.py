"""The odds of a roll, an order or a battle, and the luck of a game."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from voevoda.app import odds as asking
from voevoda.app.games import is_game_file
from voevoda.cli.inputs import open_game, open_scenario
from voevoda.cli.output import deliver, explain_viewer, save, viewer_of
from voevoda.cli.terminal import Terminal
from voevoda.core.dice.notation import looks_like_dice
from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.formats.files.text import read_text
from voevoda.odds import api, charts, export, report
from voevoda.odds.effort import Progress, unwatched
from voevoda.odds.subjects import Subject
from voevoda.odds.workers import cores
from voevoda.render.posts.document import BlockWriter


def run_odds(terminal: Terminal, values: Namespace) -> None:
    name = " ".join(values.subject)
    _check_flags(values)
    if looks_like_dice(name) and not os.path.isfile(name):  # noqa: PTH113 (it may be too long)
        for flag in ("order", "vary", "bot"):
            if getattr(values, flag) is not None:
                raise Refusal(illegal(Msg("odds-fault-not-for-rolls", name=f"--{flag}")))
        _show(terminal, values, api.expression_odds(name))
        return
    if is_game_file(Path(name)):
        with open_game(terminal, name) as game:
            subject: Subject = asking.of_game(game, viewer_of(values))
    else:
        subject = asking.of_scenario(
            open_scenario(terminal, name), Path(name).parent, viewer_of(values)
        )
    _show(terminal, values, _reckon(terminal, values, subject))
    if values.output:
        explain_viewer(terminal, values)


def run_luck(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        _show(terminal, values, asking.luck(game, viewer_of(values)))
    if values.output:
        explain_viewer(terminal, values)


def _check_flags(values: Namespace) -> None:
    if values.want is not None and values.vary is None:
        raise Refusal(illegal(Msg("odds-fault-want-alone")))
    if values.order is not None and values.vary is not None:
        raise Refusal(illegal(Msg("odds-fault-order-or-vary")))


def _picture_kind(values: Namespace) -> str | None:
    suffix = Path(values.output or "").suffix.lower()
    return suffix if suffix in (".png", ".svg") else None


def _reckon(terminal: Terminal, values: Namespace, subject: Subject) -> report.Answer:
    effort = _effort(values, subject)
    with _progress_bar() as progress:
        if values.vary is not None:
            if not isinstance(subject, api.ScenarioSubject):
                raise Refusal(illegal(Msg("odds-fault-vary-game")))
            return api.sweep(subject, values.vary, values.want, effort, progress=progress)
        if values.order is None:
            return api.battle_odds(subject, effort, progress=progress)
        text, file = _order_text(values.order)
        try:
            odds = api.order_odds(subject, text, effort, compare=True, progress=progress)
        except Refusal as refusal:
            raise Refusal(*(_placed(fault, file) for fault in refusal.faults)) from None
    terminal.complain(_placed(fault, file) for fault in odds.warnings)
    return odds


def _effort(values: Namespace, subject: Subject) -> api.Effort:
    return asking.effort(
        subject,
        "order" if values.order is not None else "battle" if values.vary is None else "sweep",
        method="exact" if values.exact else None,
        runs=values.runs,
        seed=values.seed or 0,
        jobs=values.jobs or cores(),
        bots=values.bot or (),
    )


def _order_text(typed: str) -> tuple[str, str | None]:
    """The order, and the file that it came from, if any."""
    names_a_file = Path(typed).suffix.lower() in (".yaml", ".yml", ".json", ".txt")
    if typed == "-" or names_a_file or os.path.isfile(typed):  # noqa: PTH113
        return read_text(typed), typed
    return typed, None


def _placed(fault: Fault, file: str | None) -> Fault:
    return replace(fault, file=file) if file and fault.line else replace(fault, line=None)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    from time import monotonic

    from rich import progress
    from rich.console import Console

    # It is redrawn by hand: workers must not be forked from a process that has threads.
    bar = progress.Progress(
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
    )
    task, drawn = bar.add_task("", total=1), monotonic()

    def show(share: float) -> None:
        nonlocal drawn
        if monotonic() - drawn > 0.1:
            bar.update(task, completed=share, refresh=True)
            drawn = monotonic()

    with bar:
        yield show


def _show(terminal: Terminal, values: Namespace, answer: report.Answer) -> None:
    language, file = terminal.language, values.output
    if kind := _picture_kind(values):
        from voevoda.render.maps.png import to_png
        from voevoda.render.maps.svg import to_svg

        figure = charts.chart(answer)
        svg = to_svg(figure.scene, figure.title, figure.subtitle, language, {})
        save(terminal, file, to_png(svg) if kind == ".png" else svg.encode())
        values = Namespace(**vars(values) | {"output": None})
    blocks = BlockWriter(language).blocks(report.parts(answer))
    deliver(terminal, values, lambda: list(blocks), lambda: export.data(answer, language))
