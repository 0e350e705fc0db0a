"""The odds of a roll, an order or a battle, and the luck of a game."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from voevoda.app import odds as app_odds
from voevoda.app.games import is_game_file
from voevoda.cli.inputs import open_game, open_scenario
from voevoda.cli.output import explain_viewer, save, viewer_of, write_report
from voevoda.cli.terminal import Terminal
from voevoda.core.dice.notation import looks_like_dice
from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.formats.files.text import read_text
from voevoda.odds import api, charts, export, report
from voevoda.odds.effort import Progress, no_progress
from voevoda.odds.subjects import Subject
from voevoda.odds.workers import cores
from voevoda.render.posts.document import BlockWriter


def run_odds(terminal: Terminal, args: Namespace) -> None:
    name = " ".join(args.subject)
    _check_flags(args)
    if looks_like_dice(name) and not os.path.isfile(name):  # noqa: PTH113 (it may be too long)
        for flag in ("order", "vary", "bot"):
            if getattr(args, flag) is not None:
                raise Refusal(illegal(Msg("odds-fault-not-for-rolls", name=f"--{flag}")))
        _show(terminal, args, api.expression_odds(name))
        return
    if is_game_file(Path(name)):
        with open_game(terminal, name) as game:
            subject: Subject = app_odds.of_game(game, viewer_of(args))
    else:
        subject = app_odds.of_scenario(
            open_scenario(terminal, name), Path(name).parent, viewer_of(args)
        )
    _show(terminal, args, _compute(terminal, args, subject))
    if args.output:
        explain_viewer(terminal, args)


def run_luck(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        _show(terminal, args, app_odds.luck(game, viewer_of(args)))
    if args.output:
        explain_viewer(terminal, args)


def _check_flags(args: Namespace) -> None:
    if args.want is not None and args.vary is None:
        raise Refusal(illegal(Msg("odds-fault-want-alone")))
    if args.order is not None and args.vary is not None:
        raise Refusal(illegal(Msg("odds-fault-order-or-vary")))


def _picture_kind(args: Namespace) -> str | None:
    suffix = Path(args.output or "").suffix.lower()
    return suffix if suffix in (".png", ".svg") else None


def _compute(terminal: Terminal, args: Namespace, subject: Subject) -> report.OddsResult:
    effort = _effort(args, subject)
    with _progress_bar() as progress:
        if args.vary is not None:
            if not isinstance(subject, api.ScenarioSubject):
                raise Refusal(illegal(Msg("odds-fault-vary-game")))
            return api.sweep(subject, args.vary, args.want, effort, progress=progress)
        if args.order is None:
            return api.battle_odds(subject, effort, progress=progress)
        text, file = _order_text(args.order)
        try:
            odds = api.order_odds(subject, text, effort, compare=True, progress=progress)
        except Refusal as refusal:
            raise Refusal(*(_placed(fault, file) for fault in refusal.faults)) from None
    terminal.print_faults(_placed(fault, file) for fault in odds.warnings)
    return odds


def _effort(args: Namespace, subject: Subject) -> api.Effort:
    return app_odds.effort(
        subject,
        "order" if args.order is not None else "battle" if args.vary is None else "sweep",
        method="exact" if args.exact else None,
        runs=args.runs,
        seed=args.seed or 0,
        jobs=args.jobs or cores(),
        bots=args.bot or (),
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
        yield no_progress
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


def _show(terminal: Terminal, args: Namespace, result: report.OddsResult) -> None:
    language, file = terminal.language, args.output
    if kind := _picture_kind(args):
        from voevoda.render.maps.png import to_png
        from voevoda.render.maps.svg import to_svg

        figure = charts.chart(result)
        svg = to_svg(figure.scene, figure.title, figure.subtitle, language, {})
        save(terminal, file, to_png(svg) if kind == ".png" else svg.encode())
        args = Namespace(**vars(args) | {"output": None})
    blocks = BlockWriter(language).blocks(report.parts(result))
    write_report(terminal, args, lambda: list(blocks), lambda: export.data(result, language))
