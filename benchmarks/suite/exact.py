"""Exact battles, beside icepool's Markov chains. It too makes each round's dice only once."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import icepool

from suite import battles
from suite.measuring import Result, Row, agree, cold_time, duration
from voevoda.odds import api


def ours(scenario: Any) -> tuple[float, float]:
    effort = api.Effort(api.EXACT_WORK, "exact")
    odds = api.battle_odds(api.ScenarioSubject(scenario), effort)
    return odds.win["north"], odds.draw


def fought_out(size: int, losses: Callable[[int, int], tuple[Any, Any]]) -> tuple[float, float]:
    def round_(north: int, south: int) -> Any:
        if not north or not south:
            return north, south
        ours, theirs = losses(north, south)
        return icepool.tupleize((north - ours).clip(0), (south - theirs).clip(0))

    end = icepool.map(round_, (size, size), repeat=30, star=True)
    won = sum(ways for (north, south), ways in end.items() if north and not south)
    return won / end.denominator(), end.quantity((0, 0)) / end.denominator()


def icepool_skirmish() -> tuple[float, float]:
    die = icepool.Die(range(1, 7))
    blows = tuple((attack + die - 3 - die).clip(1) for attack in (4, 5))
    return fought_out(30, lambda north, south: blows)


def icepool_clash() -> tuple[float, float]:
    hit = icepool.Die({0: 3, 1: 1})  # 16 or more on a d20
    hits = cache(lambda units: units @ hit)
    return fought_out(40, lambda north, south: (hits(south), hits(north)))


def row(
    work: str,
    scenario: Callable[[int], Any],
    size: int,
    peer: Callable[[], tuple[float, float]],
    answer: tuple[float, float],
    goal: float,
) -> Row:
    def prepared() -> Callable[[], tuple[float, float]]:
        ours(scenario(1))  # imports and schemas
        return partial(ours, scenario(size))

    def measure() -> Iterator[Result]:
        time, found = cold_time(prepared(), 7)
        agree(found, answer, "Voevoda")
        theirs, found = cold_time(peer, 1)
        agree(found, answer, "icepool", within=1e-6)  # it stops after 30 rounds
        yield Result(work, duration(time), f"icepool {duration(theirs)}", theirs / time, least=goal)

    return Row(measure, prepared)


ROWS = {
    "exact-skirmish": row(
        "exact `skirmish`: attack 5 against 4, 30 hp",
        battles.fight_to_the_death,
        30,
        icepool_skirmish,
        (0.791285494286, 0.070399784445),
        5,
    ),
    "exact-clash": row(
        "exact `clash`: 40 units a side, no morale",
        battles.even_clash,
        40,
        icepool_clash,
        (0.499375837576, 0.001248324847),
        100,
    ),
}
