"""Who holds the objectives, and whether the battle is over."""

from voevoda.core.turns import Outcome
from voevoda.systems.front.events import Ending
from voevoda.systems.front.mechanics.board import index_of
from voevoda.systems.front.mechanics.geometry import SLACK
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Unit


def holders(rules: Rules, battle: Battle) -> dict[str, str | None]:
    """Each objective, with the side that alone has active ground units in it."""
    if not battle.objectives:
        return {}
    ground = index_of({id_: u.at for id_, u in battle.units.items() if holds_ground(rules, u)})
    present = {
        id_: {battle.units[unit].side for unit in ground.within(goal.at, goal.radius + SLACK)}
        for id_, goal in battle.objectives.items()
    }
    return {id_: sides.pop() if len(sides) == 1 else None for id_, sides in present.items()}


def holds_ground(rules: Rules, unit: Unit) -> bool:
    if not unit.active or (unit.flies and not rules.aircraft_hold_objectives):
        return False
    return not ((unit.rule_state or unit.traits) and rules.has_power(unit, "cannot:capture"))


def outcome(rules: Rules, battle: Battle) -> Outcome | None:
    return ended[1] if (ended := ending(rules, battle)) else None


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
    return ("time", Outcome()) if battle.max_turns and battle.turn >= battle.max_turns else None


def _holds_all(battle: Battle, side: str) -> bool:
    return {o.holder for o in battle.objectives.values() if o.side in (side, None)} == {side}
