"""The default bot: it weighs each strategy against the enemy's likely ones, a round ahead."""

from collections.abc import Callable
from functools import cache, lru_cache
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

# In points of casualties.
_WORTH_OF_A_MODIFIER = 7  # over a whole battle
_AS_GOOD_AS_THE_BEST = 0.75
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
    answers = _likely(field, battle.enemy(side))
    worth = {
        name: sum(
            _worth(field, side, name, answer, lead) * odds for answer, odds in answers.items()
        )
        for name in fighting or legal
    }
    best = [name for name in worth if worth[name] >= max(worth.values()) - _AS_GOOD_AS_THE_BEST]
    return best[dice.total("bot", 1, len(best)) - 1]


def _likely(field: Field, enemy: str) -> dict[str, float]:
    """The enemy's strategies, with their chances."""
    legal = legal_strategies(field, enemy)
    habits = {"attack": 1, "skirmish": 2, "rally": 1, "defence": min(field.defence_bonus(enemy), 2)}
    weights = {name: habits[name] for name in legal if habits.get(name)} or dict.fromkeys(legal, 1)
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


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
    dealt, taken, gained = _prospect(rules.result_ladder, *plans, at_stake)(lead)
    # A loss weighs more on whoever has less left, so the side that is ahead presses.
    left, enemy_left = (WIPED_OUT - battle.sides[each].casualties for each in (side, enemy))
    traded = 2 * (dealt * left - taken * enemy_left) / max(left + enemy_left, 1)
    # Position is a modifier in every round that is still to come.
    return traded + gained * _WORTH_OF_A_MODIFIER * min(left, enemy_left) / WIPED_OUT


@cache
def _swings() -> list[tuple[int, float]]:
    return list(outcomes(lambda dice: dice.outcome(luck, "own", "enemy")))


@lru_cache(maxsize=1024)
def _prospect(
    results: Ladder[Result], own: Plan, enemy: Plan, advantage: int
) -> Callable[[int], list[float]]:
    """By the lead in targets: the mean casualties dealt and taken, and position gained."""

    @cache
    def after(lead: int) -> tuple[int, int, int]:
        _, mine, theirs = exchange(results, own, enemy, lead)
        gained = shifted(advantage, (own, mine), (enemy, theirs)) - advantage
        return theirs.casualties, mine.casualties, gained

    @cache
    def on_average(lead: int) -> list[float]:
        ways = ([figure * chance for figure in after(lead + swing)] for swing, chance in _swings())
        return [sum(figures) for figures in zip(*ways, strict=True)]

    return on_average
