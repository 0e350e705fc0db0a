"""The default bot: it weighs each strategy against the enemy's likely ones, a round ahead."""

from collections.abc import Iterator

from voevoda.core.dice import Dice
from voevoda.systems.generals.abilities.knowledge import lead_of
from voevoda.systems.generals.actions.risk import MAX_RISK
from voevoda.systems.generals.bot.appraisal import fighting_strategies, prospect, score
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.legality import legal_strategies
from voevoda.systems.generals.mechanics.logistics import force_speed
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import FIT
from voevoda.systems.generals.tables.numbers import WIPED_OUT
from voevoda.systems.generals.view import View, imagined_field

# In points of casualties.
_WORTH_OF_A_MODIFIER = 7  # over a whole battle
_TOLERANCE = 0.75
_RETREAT_CASUALTIES = 55
_HOPELESS = -0.96  # a standing: one chance in fifty


def propose(rules: Rules, view: View, side: str, dice: Dice) -> dict[str, Order]:
    if view.outcome:
        return {}
    if view.phase == "campaign":
        stays = view.sides[side].posture == "dug_in" or not force_speed(rules, view, side)
        return {side: Order(move="dig_in" if stays else "advance")}
    field = imagined_field(rules, view)
    strategy = "full_retreat" if gives_up(field, side) else _strategy(field, side, dice)
    return {side: order_to_play(field, side, strategy)}


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    """Other orders to try. A halt comes only after a day that closed the gap, so the two meet."""
    if view.phase == "battle":
        field = imagined_field(rules, view)
        for name in fighting_strategies(field, side):
            yield {side: order_to_play(field, side, name)}
    if view.phase == "campaign" and force_speed(rules, view, side):
        yield {side: Order(move="forced")}
        if view.days and view.distance < (view.days[-1] or 0):
            yield {side: Order(move="camp")}


def order_to_play(field: Battlefield, side: str, strategy: str) -> Order:
    # By the rulebook, risk buys nothing; in the parent game it buys deeds.
    risk = 1 if field.rules.heroism == "parent" else -MAX_RISK
    heroes = dict.fromkeys(field.battle.fit_heroes(side), risk) if field.rules.hero_risk else {}
    is_led = field.battle.sides[side].commander in FIT
    return Order(strategy=strategy, risk=risk if is_led else 0, heroes=heroes)


def gives_up(field: Battlefield, side: str) -> bool:
    """Whether the battle is so nearly lost that it is better to save the remaining troops."""
    return (
        field.battle.sides[side].casualties >= _RETREAT_CASUALTIES
        and score(field.rules, field.battle, side) < _HOPELESS
        and "full_retreat" in legal_strategies(field, side)
    )


def _strategy(field: Battlefield, side: str, dice: Dice) -> str:
    lead, answers = lead_of(field, side), _likely(field, field.battle.enemy(side))
    worth = {
        name: sum(
            _worth(field, side, name, answer, lead) * odds for answer, odds in answers.items()
        )
        for name in fighting_strategies(field, side) or legal_strategies(field, side)
    }
    best = [name for name in worth if worth[name] >= max(worth.values()) - _TOLERANCE]
    return best[dice.total("bot", 1, len(best)) - 1]


def _likely(field: Battlefield, enemy: str) -> dict[str, float]:
    """The enemy's strategies, with their chances."""
    legal = legal_strategies(field, enemy)
    habits = {"attack": 1, "skirmish": 2, "rally": 1, "defence": min(field.defence_bonus(enemy), 2)}
    weights = {name: habits[name] for name in legal if habits.get(name)} or dict.fromkeys(legal, 1)
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def _worth(field: Battlefield, side: str, own: str, answer: str, lead: int) -> float:
    sides = field.battle.sides
    dealt, taken, gained = prospect(field, side, own, answer, lead).mean
    # A loss weighs more on whoever has less left, so the side that is ahead presses.
    left = WIPED_OUT - sides[side].casualties
    enemy_left = WIPED_OUT - sides[field.battle.enemy(side)].casualties
    traded = 2 * (dealt * left - taken * enemy_left) / max(left + enemy_left, 1)
    # Position is a modifier in every round that is still to come.
    return traded + gained * _WORTH_OF_A_MODIFIER * min(left, enemy_left) / WIPED_OUT
