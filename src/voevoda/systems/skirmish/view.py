"""What a viewer knows of a battle, beyond what the marks in `state` say."""

from functools import partial

from voevoda.core.turns import Orders
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.system import as_known
from voevoda.kit.visibility import clearance_of, visible
from voevoda.systems.skirmish.abilities.world import engine_of
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.orders import Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, View


def knows_figures(rules: Rules, battle: Battle, viewer: Viewer, side: str) -> bool:
    return not rules.hidden_stats or (viewer.side is not None and battle.allied(viewer.side, side))


def view_of(rules: Rules, battle: Battle, viewer: Viewer, orders: Orders[Order]) -> View:
    battle = as_known(engine_of, rules, battle, viewer)
    board = Board(rules, battle)
    clearance = clearance_of(viewer, battle.sides, partial(knows_figures, rules, battle, viewer))
    units = {
        id_: visible(unit, clearance)
        for id_, unit in battle.units.items()
        if viewer.among(board.audience(unit))
    }
    return visible(battle, clearance, units=units)
