"""How likely a side is to win, and what a round can come to for a pair of strategies."""

from collections import defaultdict
from functools import cache, lru_cache
from math import log, sqrt, tanh
from typing import NamedTuple

from voevoda.core.dice.enumerated import outcomes
from voevoda.kit.cache import cached_by_rules
from voevoda.systems.generals.abilities.knowledge import lead_from_rules, lead_of
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.legality import is_stalemate, legal_strategies
from voevoda.systems.generals.mechanics.rolls import dice_lead, strategy_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import WIPED_OUT, total
from voevoda.systems.generals.turn.exchange import Plan, SideResult, exchange, plan_of, shifted

# Near the values of an open battle of like forces, solved backwards for the best play of both.
_PER_RATIO, _RESERVE, _PER_MODIFIER = 2.5, 10, 0.4


def score(rules: Rules, battle: Battle, side: str) -> float:
    """The chance to win, less the chance to lose."""
    if battle.outcome is not None:
        return battle.outcome.points(side)
    own, enemy = battle.sides[side], battle.sides[battle.enemy(side)]
    return standing(own.casualties, enemy.casualties, lead_of(Battlefield(rules, battle), side))


def standing(casualties: int, enemy_casualties: int, lead: int) -> float:
    left, enemy_left = WIPED_OUT - casualties, WIPED_OUT - enemy_casualties
    if min(left, enemy_left) <= 0:
        return float((left > 0) - (enemy_left > 0))
    troops = log(left + _RESERVE) - log(enemy_left + _RESERVE)
    # A modifier counts in every round, so it is worth more while both forces are large.
    still_to_fight = sqrt((left + enemy_left) / (2 * WIPED_OUT))
    return tanh(_PER_RATIO * troops + _PER_MODIFIER * lead * still_to_fight)


class RoundResult(NamedTuple):
    dealt: int
    taken: int
    gained: int  # position


class Prospect(NamedTuple):
    chances: dict[RoundResult, float]
    mean: tuple[float, ...]  # of each figure of a `RoundResult`


def fighting_strategies(field: Battlefield, side: str) -> list[str]:
    rows, legal = field.rules.strategies, legal_strategies(field, side)
    return [name for name in legal if name != "parley" and rows[name].kind != "retreat"]


def prospect(field: Battlefield, side: str, own: str, answer: str, lead: int) -> Prospect:
    """Deeds and misfortunes are left out."""
    rules, battle, enemy = field.rules, field.battle, field.battle.enemy(side)
    if is_stalemate(rules, (own, answer)):
        own = answer = "skirmish"
    mine, theirs = _plan(field, side, own), _plan(field, enemy, answer)
    lead += _modifier(field, side, own, theirs.strategy.halves_defence)
    lead -= _modifier(field, enemy, answer, mine.strategy.halves_defence)
    # Only a raid cares how the positions stand.
    is_raided = "raid" in (mine.strategy.kind, theirs.strategy.kind)
    advantage = battle.sides[side].position - battle.sides[enemy].position if is_raided else 0
    return _prospect(rules, mine, theirs, lead, advantage)


@lru_cache(maxsize=64)  # these are safe because bots never change the battle that they weigh
def _plan(field: Battlefield, side: str, name: str) -> Plan:
    return plan_of(field.rules, field.battle, side, name)


@lru_cache(maxsize=64)
def _modifier(field: Battlefield, side: str, name: str, halved: bool) -> int:
    return total(strategy_parts(field, side, name, halved=halved)) + lead_from_rules(
        field, side, name
    )


@cached_by_rules
def _prospect(rules: Rules, own: Plan, enemy: Plan, lead: int, advantage: int) -> Prospect:
    chances: defaultdict[RoundResult, float] = defaultdict(float)
    for by_dice, chance in _dice_leads():
        mine, theirs = _side_results(rules, own, enemy, lead + by_dice)
        gained = shifted(advantage, (own, mine), (enemy, theirs)) - advantage
        chances[RoundResult(theirs.casualties, mine.casualties, gained)] += chance
    weighed = ([figure * chance for figure in result] for result, chance in chances.items())
    return Prospect(dict(chances), tuple(map(sum, zip(*weighed, strict=True))))


@cached_by_rules
def _side_results(rules: Rules, own: Plan, enemy: Plan, lead: int) -> tuple[SideResult, SideResult]:
    return exchange(rules.result_ladder, own, enemy, lead)[1:]


@cache
def _dice_leads() -> list[tuple[int, float]]:
    return list(outcomes(lambda dice: dice.outcome(dice_lead, "own", "enemy")))
