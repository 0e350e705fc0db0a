"""Who holds the objectives, and whether the battle is over."""

from voevoda.core.turns import Outcome
from voevoda.systems.front.events import Ending
from voevoda.systems.front.geometry import within
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Objective


def holder(battle: Battle, objective: Objective) -> str | None:
    present = {
        unit.side
        for unit in battle.units.values()
        if unit.active and not unit.flies and within(unit.at, objective.at, objective.radius)
    }
    return present.pop() if len(present) == 1 else None


def ending(rules: Rules, battle: Battle) -> tuple[Ending, Outcome] | None:
    """Read from the position, so that the GM's edits and reinforcements can reopen a battle."""
    if not battle.turn:
        return None
    standing = {unit.side for unit in battle.units.values() if unit.active}
    if len(standing) < 2:
        return "cleared" if standing else "nobody_left", Outcome(tuple(standing))
    if rules.ends_round(battle.turn) and (
        winners := [side for side in battle.sides if _holds_all(battle, side)]
    ):
        return "objectives", Outcome(tuple(winners) if len(winners) == 1 else ())
    return ("time", Outcome()) if battle.turn >= battle.max_turns else None


def _holds_all(battle: Battle, side: str) -> bool:
    return {o.holder for o in battle.objectives.values() if o.side in (side, None)} == {side}


def standing_of(rules: Rules, battle: Battle, side: str) -> float:
    """From -1 to 1: the result, or else the balance of forces and of objectives."""
    if ended := ending(rules, battle):
        winners = ended[1].winners
        return 0 if not winners else 1 if side in winners else -1
    worth = [
        (1 if unit.side == side else -1) * unit.strength * max(1, unit.power) * unit.morale
        for unit in battle.units.values()
        if unit.active
    ]
    held = [1 if o.holder == side else -1 for o in battle.objectives.values() if o.holder]
    forces = sum(worth) / max(1, sum(map(abs, worth)))
    return 0.75 * forces + 0.2 * sum(held) / max(1, len(battle.objectives))
