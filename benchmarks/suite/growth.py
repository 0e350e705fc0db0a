"""How a turn's time grows with its units, and with the length of the game."""

import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from suite import battles
from suite.measuring import Result, Row, clear_caches, cpu_time, duration, wall_time
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.turn_seeds import SeedSource
from voevoda.registry import system_names

MOST_MEGABYTES = 300
TURNS = 2  # some systems only approach on the first
FEW, MANY = 50, 500

Crowd = Callable[[int], battles.Data]  # a scenario of so many units


def first_turns(crowd: Crowd, units: int) -> Callable[[], None]:
    game, _ = Game.start(crowd(units), SeedSource(1))

    def play() -> None:
        for _ in range(TURNS):
            game.turn(bot=default_bot)

    return play


def turn_time(crowd: Crowd, units: int) -> float:
    play = first_turns(crowd, units)
    clear_caches()
    return cpu_time(play) / TURNS


def peak_megabytes() -> float:
    import resource

    status = Path("/proc/self/status")
    if status.exists():  # Linux counts the parent's memory in ru_maxrss
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    scale = 2**20 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / scale


def small_and_large(crowd: Crowd) -> tuple[float, float, float]:
    first_turns(crowd, FEW)()  # imports and schemas
    rounds: list[tuple[float, float]] = []
    while len(rounds) < 5 and sum(large for _, large in rounds) < 1:
        rounds.append((median(turn_time(crowd, FEW) for _ in range(3)), turn_time(crowd, MANY)))
    small, large = map(median, zip(*rounds, strict=True))
    return small, large, peak_megabytes()


def units(work: str, crowd: Crowd) -> Iterator[Result]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        small, large, memory = fresh.submit(small_and_large, crowd).result()
    yield Result(
        work,
        f"{duration(large)}, {memory:.0f} MB",
        f"{FEW} units {duration(small)}",
        large / small,
        most=15,
        also_holds=memory < MOST_MEGABYTES,
    )


def units_row(system: str, crowd: Crowd, remark: str = "") -> Row:
    work = f"a `{system}` turn of {MANY} units{remark}"
    return Row(partial(units, work, crowd), partial(first_turns, crowd, MANY))


def stored_game(file: Path, turns: int) -> Callable[[], None]:
    """Saves a game with so many turns played. Returns what opens it and plays one more."""
    with Game.start(battles.endless_fight(), SeedSource(1))[0] as game:
        for _ in range(turns):
            game.turn(bot=default_bot)
        game.save_as(file)

    def one_more() -> None:
        with Game.open(file) as game:
            game.turn(bot=default_bot)

    return one_more


def length() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        games = [stored_game(Path(folder, str(turns)), turns) for turns in (4, 989)]
        rounds = [[wall_time(turn) for turn in games] for _ in range(11)]  # up to 15 and 1,000
    early, late = map(median, zip(*rounds, strict=True))
    work = "open, resolve and store turn 1,000"
    yield Result(work, duration(late), f"turn 10 {duration(early)}", late / early, most=2)


def late_turn() -> Callable[[], object]:
    folder = TemporaryDirectory()
    turn = stored_game(Path(folder.name, "game"), 999)
    return lambda: (turn(), folder.cleanup())


ROWS = {
    **{
        f"units-{system}": units_row(system, partial(battles.crowd, system))
        for system in system_names()
    },
    "units-own-rules": units_row("skirmish", battles.with_own_rules, " with the GM's own rules"),
    "turn-1000": Row(length, late_turn),
}
