"""The default bot: it weighs each strategy against the enemy's likely ones, a round ahead."""

from functools import lru_cache
from math import tanh

from voevoda.core.dice import Dice
from voevoda.core.dice.enumerated import outcomes
from voevoda.systems.generals.forces import Field
from voevoda.systems.generals.legality import legal_strategies
from voevoda.systems.generals.logistics import force_speed
from voevoda.systems.generals.numbers import WIPED_OUT, total
from voevoda.systems.generals.orders import BOLDEST, Order
from voevoda.systems.generals.play.exchange import Plan, exchange, plan_of, shifted
from voevoda.systems.generals.play.rolls import luck
from voevoda.systems.generals.tables.battle import Ladder, Result
from voevoda.systems.generals.targets import standing_parts, strategy_parts

_LIKELY_ENEMY = ("attack", "defence", "skirmish", "rally")
# In points of casualties.
_WORTH_OF_POSITION = 2.5
_WORTH_OF_A_MODIFIER = 7
_AS_GOOD_AS_THE_BEST = 1.5
_HOPELESS = -0.6  # a standing
_BLED_ENOUGH = 55


def propose(field: Field, side: str, dice: Dice) -> Order:
    battle = field.battle
    if battle.phase == "campaign":
        stays = battle.sides[side].posture == "dug_in" or not force_speed(field.rules, battle, side)
        return Order(move="dig_in" if stays else "advance")
    # By the rulebook, risk buys nothing; in the parent game it buys deeds.
    risk = 1 if field.rules.heroism == "parent" else -BOLDEST
    heroes = dict.fromkeys(battle.fit_heroes(side), risk)
    return Order(strategy=_strategy(field, side, dice), risk=risk, heroes=heroes)


def standing_of(field: Field, side: str) -> float:
    battle, enemy = field.battle, field.battle.enemy(side)
    if battle.outcome is not None:
        return float((side in battle.outcome.winners) - (enemy in battle.outcome.winners))
    bled = battle.sides[enemy].casualties - battle.sides[side].casualties
    return tanh((bled + _WORTH_OF_A_MODIFIER * _lead(field, side)) / WIPED_OUT)


def _lead(field: Field, side: str) -> int:
    enemy = field.battle.enemy(side)
    return total(standing_parts(field, side)) - total(standing_parts(field, enemy))


def _strategy(field: Field, side: str, dice: Dice) -> str:
    battle, rows = field.battle, field.rules.strategies
    legal, lead = legal_strategies(field, side), _lead(field, side)
    is_lost = battle.sides[side].casualties >= _BLED_ENOUGH and standing_of(field, side) < _HOPELESS
    if is_lost and "full_retreat" in legal:
        return "full_retreat"
    fighting = [name for name in legal if name != "parley" and rows[name].kind != "retreat"]
    open_to_enemy = legal_strategies(field, battle.enemy(side))
    answers = [name for name in _LIKELY_ENEMY if name in open_to_enemy] or open_to_enemy
    worth = {
        name: sum(_worth(field, side, name, answer, lead) for answer in answers) / len(answers)
        for name in fighting or legal
    }
    best = [name for name in worth if worth[name] >= max(worth.values()) - _AS_GOOD_AS_THE_BEST]
    return best[dice.total("bot", 1, len(best)) - 1]


def _worth(field: Field, side: str, own: str, answer: str, lead: int) -> float:
    rules, battle, enemy = field.rules, field.battle, field.battle.enemy(side)
    if rules.strategies[own].kind == rules.strategies[answer].kind == "defence":
        own = answer = "skirmish"
    lead += total(strategy_parts(field, side, own, answer))
    lead -= total(strategy_parts(field, enemy, answer, own))
    advantage = battle.sides[side].position - battle.sides[enemy].position
    plans = plan_of(rules, battle, side, own), plan_of(rules, battle, enemy, answer)
    # Only a raid cares how the positions stand, and only for what it can take away.
    at_stake = min(advantage, 0) if plans[0].strategy.kind == "raid" else 0
    return _expected(rules.result_ladder, *plans, lead, at_stake)


@lru_cache(maxsize=1)
def _swings() -> list[tuple[int, float]]:
    return list(outcomes(lambda dice: dice.outcome(luck, "own", "enemy")))


@lru_cache(maxsize=16_384)
def _expected(results: Ladder[Result], own: Plan, enemy: Plan, lead: int, advantage: int) -> float:
    expected = 0.0
    for swing, chance in _swings():
        _, mine, theirs = exchange(results, own, enemy, lead + swing)
        gained = shifted(advantage, (own, mine), (enemy, theirs)) - advantage
        expected += chance * (theirs.casualties - mine.casualties + _WORTH_OF_POSITION * gained)
    return expected
