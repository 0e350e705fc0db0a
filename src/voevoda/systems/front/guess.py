"""A whole battle made from a view, for bots' look-ahead and a player's odds."""

from collections import Counter

from voevoda.core.dice import Dice
from voevoda.systems.front.events import UNSEEN
from voevoda.systems.front.gm.edits import accept_edit
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.extent import WORLD, Extent, extent_of
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.roster import enlist
from voevoda.systems.front.setup.scenario import UnitSheet
from voevoda.systems.front.state import Battle, Officer, Side
from voevoda.systems.front.view import OtherSide, View

_USUAL_STRENGTH = 100
_TRIES = 8


def imagine(rules: Rules, view: View, dice: Dice) -> Battle:
    """Rivals have no reserves or skills. Fog hides infantry enough to match the largest side."""
    battle = accept_edit(rules, as_known(view))
    if not rules.fog:
        return battle
    counts = Counter(unit.side for unit in view.units.values())
    sizes = [unit.max_strength for unit in view.units.values()] or [_USUAL_STRENGTH]
    for side, known in view.sides.items():
        if isinstance(known, OtherSide):
            board, extent = Board(rules, battle), extent_of(battle)
            usual = UnitSheet(type="infantry", strength=sum(sizes) // len(sizes), at=(0, 0))
            hidden = {
                f"{UNSEEN} {side} {number}": usual.model_copy(
                    update={"at": _hiding_place(board, extent, side, dice)}
                )
                for number in range(counts[side], max(counts.values(), default=1))
            }
            enlist(rules, battle, side, hidden)
    return battle


def _hiding_place(board: Board, extent: Extent, side: str, dice: Dice) -> Point:
    for _ in range(_TRIES):
        at = extent.spot(dice.total("east", 1, 9) / 10, dice.total("north", 1, 9) / 10)
        if not board.enemies_near(side, at, board.sight):
            return at
    return WORLD.clamp((extent.east + board.sight, extent.north))


def as_known(view: View) -> Battle:
    """The battle as if there were nothing but what the view shows."""
    return Battle(
        turn=view.turn,
        max_turns=view.max_turns,
        map=view.map,
        terrain=view.terrain,
        objectives=view.objectives,
        sides={id_: s if isinstance(s, Side) else Side(s.name, 0) for id_, s in view.sides.items()},
        units=view.units,
        officers={
            id_: o if isinstance(o, Officer) else Officer(name=o.name, side=o.side, unit=o.unit)
            for id_, o in view.officers.items()
        },
        rosters={id_: {} for id_ in view.units},
    )
