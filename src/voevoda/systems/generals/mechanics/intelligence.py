"""How much of a force its enemy knows."""

from typing import Literal

from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle

Knowledge = Literal["nothing", "rough", "roster", "strength"]


def knowledge_of(rules: Rules, battle: Battle, side: str) -> Knowledge:
    """What the enemy, and so the public, knows of that side's roster."""
    if battle.battle is None:
        return "nothing"
    if battle.rounds:
        return "strength"
    is_blinded = rules.surprise_blinds and battle.sides[battle.enemy(side)].confused
    return "rough" if battle.battle == "encounter" or is_blinded else "roster"


def is_listed(rules: Rules, battle: Battle, side: str) -> bool:
    """Whether its units and heroes are known by name."""
    return knowledge_of(rules, battle, side) in ("roster", "strength")
