"""Orders checked and resolved. Both games replay orders that were chosen beforehand."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any

import diplomacy

from suite import battles
from suite.measuring import Result, Row, clear_caches, cpu_time, figure
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import refuse_errors
from voevoda.core.turns import ByActor, Orders
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import fill_orders
from voevoda.referee.game_setup import open_position, read_scenario
from voevoda.referee.playing import play
from voevoda.referee.position import Position, dump_orders
from voevoda.referee.submissions import try_orders

PHASES = 40
ROUNDS = 25  # our whole game is only some hundredths of a second
Script = list[dict[str, Any]]


def continent() -> tuple[Position, Script]:
    """The start, and default bots' orders for a whole game, as players would type them."""
    system, scenario = read_scenario(battles.bundled("realm", "continent"))
    start = position = open_position(system, scenario, Sampled(0))[0]
    script = []
    while position.outcome is None:
        script.append(dump_orders(system, fill_orders(system, position.state, {}, Sampled(0))))
        position = our_turn(position, script[-1])
    return start, script


def our_turn(position: Position, typed: dict[str, Any]) -> Position:
    orders: Orders[Any] = {}
    for side, given in typed.items():
        checked = try_orders(position, orders, side_viewer(side), ByActor(given), language=None)
        refuse_errors(checked.faults)
        orders = checked.orders
    return play(position, orders, Sampled(0))[0]


def our_game(position: Position, script: Script) -> None:
    for typed in script:
        position = our_turn(position, typed)


def random_diplomacy() -> Script:
    game, random, script = diplomacy.Game(), Random(0), []
    while len(script) < PHASES and not game.is_game_done:
        legal = game.get_all_possible_orders()
        places = game.get_orderable_locations().items()
        script.append(
            {
                power: [random.choice(sorted(legal[place])) for place in own if legal[place]]
                for power, own in places
            }
        )
        their_game(game, script[-1:])
    return script


def their_game(game: Any, script: Script) -> None:
    for phase in script:
        for power, orders in phase.items():
            game.set_orders(power, orders)
        game.process()


def count(script: Script) -> int:
    return sum(len(orders) for turn in script for orders in turn.values())


def measure() -> Iterator[Result]:
    (start, script), their_script = continent(), random_diplomacy()
    rates = []
    for _ in range(ROUNDS):
        clear_caches()
        ours = count(script) / cpu_time(partial(our_game, start, script))
        theirs = count(their_script) / cpu_time(partial(their_game, diplomacy.Game(), their_script))
        rates.append((ours, theirs))
    ours, theirs = map(median, zip(*rates, strict=True))
    work = "`realm` orders checked and resolved, `continent`"
    yield Result(work, f"{figure(ours)}/s", f"diplomacy {figure(theirs)}/s", ours / theirs, least=2)


def prepared() -> Callable[[], None]:
    return partial(our_game, *continent())


ROWS = {"realm-orders": Row(measure, prepared)}
