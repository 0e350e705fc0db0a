"""All that a round can come to for a pair of strategies, deeds and misfortunes apart."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from voevoda.core.dice.enumerated import outcomes
from voevoda.kit.cache import cached_by_rules
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.legality import is_stalemate, legal_strategies
from voevoda.systems.generals.mechanics.targets import strategy_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.tables.numbers import total
from voevoda.systems.generals.turn.exchange import Plan, Share, exchange, plan_of, shifted
from voevoda.systems.generals.turn.rolls import luck


class Way(NamedTuple):
    dealt: int
    taken: int
    gained: int  # position


class Prospect(NamedTuple):
    chances: dict[Way, float]
    mean: tuple[float, ...]  # of each figure of a `Way`


def fighting_strategies(field: Field, side: str) -> list[str]:
    rows, legal = field.rules.strategies, legal_strategies(field, side)
    return [name for name in legal if name != "parley" and rows[name].kind != "retreat"]


def prospect(field: Field, side: str, own: str, answer: str, lead: int) -> Prospect:
    rules, battle, enemy = field.rules, field.battle, field.battle.enemy(side)
    if is_stalemate(rules, (own, answer)):
        own = answer = "skirmish"
    lead += total(strategy_parts(field, side, own, answer))
    lead -= total(strategy_parts(field, enemy, answer, own))
    mine, theirs = plan_of(rules, battle, side, own), plan_of(rules, battle, enemy, answer)
    # Only a raid cares how the positions stand.
    is_raided = "raid" in (mine.strategy.kind, theirs.strategy.kind)
    advantage = battle.sides[side].position - battle.sides[enemy].position if is_raided else 0
    return _prospect(rules, mine, theirs, lead, advantage)


@cached_by_rules
def _prospect(rules: Rules, own: Plan, enemy: Plan, lead: int, advantage: int) -> Prospect:
    chances: defaultdict[Way, float] = defaultdict(float)
    for swing, chance in _swings():
        mine, theirs = _shares(rules, own, enemy, lead + swing)
        gained = shifted(advantage, (own, mine), (enemy, theirs)) - advantage
        chances[Way(theirs.casualties, mine.casualties, gained)] += chance
    weighed = ([figure * chance for figure in way] for way, chance in chances.items())
    return Prospect(dict(chances), tuple(map(sum, zip(*weighed, strict=True))))


@cached_by_rules
def _shares(rules: Rules, own: Plan, enemy: Plan, lead: int) -> tuple[Share, Share]:
    return exchange(rules.result_ladder, own, enemy, lead)[1:]


@cache
def _swings() -> list[tuple[int, float]]:
    return list(outcomes(lambda dice: dice.outcome(luck, "own", "enemy")))
