"""All the odds, as functions whose arguments, results and refusals can cross between processes."""

from voevoda.odds.balance import Sweep, sweep
from voevoda.odds.battle import BattleOdds, battle_odds
from voevoda.odds.effort import DEFAULT_WORK, EXACT_WORK, MAX_RUNS, MAX_WORK, ORDER_WORK, Effort
from voevoda.odds.expression import Distribution, expression_odds
from voevoda.odds.luck import Luck, luck
from voevoda.odds.order import OrderOdds, order_odds
from voevoda.odds.subjects import GameSubject, ScenarioSubject

__all__ = [
    "DEFAULT_WORK",
    "EXACT_WORK",
    "MAX_RUNS",
    "MAX_WORK",
    "ORDER_WORK",
    "BattleOdds",
    "Distribution",
    "Effort",
    "GameSubject",
    "Luck",
    "OrderOdds",
    "ScenarioSubject",
    "Sweep",
    "battle_odds",
    "expression_odds",
    "luck",
    "order_odds",
    "sweep",
]
