"""Rolling, distributions, and starting the command."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import d20
import dyce
import icepool

from suite.measuring import Result, Row, agree, cold_time, cpu_time, duration, wall_time
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.odds import api

ROLLS = 2000
POOLS = "20d10>=7 - 20d10>=6"
COMMAND = [str(Path(sys.executable).with_name("voevoda")), "roll", "3d6"]


def our_rolls(text: str) -> None:
    dice = Sampled(1)
    for _ in range(ROLLS):
        read_expression(text).roll(dice)


def d20_rolls(text: str, *, cached: bool) -> None:
    parsed = d20._roller._parse_cache
    for _ in range(ROLLS):
        if not cached:
            parsed.pop(text, None)
        d20.roll(text).total  # noqa: B018


def roll() -> Iterator[Result]:
    for text in ("3d6", "12d10"):
        works = [
            partial(our_rolls, text),
            *(partial(d20_rolls, text, cached=c) for c in (False, True)),
        ]
        rounds = [[cpu_time(work) / ROLLS for work in works] for _ in range(5)]
        ours, cold, warm = map(median, zip(*rounds, strict=True))
        work = f"roll `{text}`, parsed every time"
        yield Result(work, duration(ours), f"d20 {duration(cold)}", cold / ours, least=3)
        work = "the same, but d20 keeps its parse"
        yield Result(work, duration(ours), f"d20 {duration(warm)}", warm / ours)


def by_icepool() -> list[float]:
    die = icepool.Die(range(1, 11))
    return [float(p) for p in (20 @ (die >= 7) - 20 @ (die >= 6)).probabilities()]


def by_dyce() -> list[float]:
    die = dyce.H(10)
    return [float(p) for _, p in (20 @ die.ge(7) - 20 @ die.ge(6)).probability_items()]


def distribution() -> Iterator[Result]:
    ours, spread = cold_time(partial(api.expression_odds, POOLS), 15)
    for name, work in (("icepool", by_icepool), ("dyce", by_dyce)):
        theirs, chances = cold_time(work, 15)
        agree(spread.chances.values(), chances, f"{name}, or we,")
        baseline = f"{name} {duration(theirs)}"
        yield Result(f"distribution of `{POOLS}`", duration(ours), baseline, theirs / ours, least=1)


def start() -> Iterator[Result]:
    commands = (COMMAND, [sys.executable, "-c", "import d20"])
    runs = [
        partial(subprocess.run, command, check=True, capture_output=True) for command in commands
    ]
    rounds = [[wall_time(run) for run in runs] for _ in range(12)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))
    work, baseline = "`voevoda roll 3d6`, whole process", f"`import d20` {duration(theirs)}"
    yield Result(work, duration(ours), baseline, ours / theirs, most=1.5)


def start_with_import_times() -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, "-X", "importtime", *COMMAND], check=True)


ROWS = {
    "roll": Row(roll, lambda: partial(our_rolls, "3d6")),
    "distribution": Row(distribution, lambda: partial(api.expression_odds, POOLS)),
    "start": Row(start, start_with_import_times),
}
