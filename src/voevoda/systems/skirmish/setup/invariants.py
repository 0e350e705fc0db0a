"""Checks of where terrain, walls, objectives and units are placed."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, Map


def off_map(at: Hex, map_: Map) -> Fault:
    last = cell_label((map_.size[0] - 1, map_.size[1] - 1))
    return illegal(Msg("skirmish-fault-off-map", at=cell_label(at), last=last))


def ground_faults(battle: Battle) -> Iterator[Fault]:
    """What is wrong with the map, the walls and the objectives."""
    kinds: dict[Hex, str] = {}
    for kind, hexes in battle.map.terrain.items():
        for index, at in enumerate(hexes):
            if not battle.map.holds(at):
                yield off_map(at, battle.map).under("map", "terrain", kind, index)
            elif kinds.setdefault(at, kind) != kind:
                yield illegal(
                    Msg("skirmish-fault-taken", name=kinds[at]), "map", "terrain", kind, index
                )
    walled: dict[Hex, str] = {}
    for id_, wall in battle.walls.items():
        if wall.side not in battle.sides:
            yield unknown("fault-unknown-side", wall.side, list(battle.sides), "walls", id_, "side")
        if not battle.map.holds(wall.at):
            yield off_map(wall.at, battle.map).under("walls", id_, "at")
        elif walled.setdefault(wall.at, id_) != id_:
            yield illegal(Msg("skirmish-fault-taken", name=walled[wall.at]), "walls", id_, "at")
    for id_, goal in battle.objectives.items():
        for side in {goal.side, goal.holder} - {None, *battle.sides}:
            yield unknown(
                "fault-unknown-side", str(side), list(battle.sides), "objectives", id_, "side"
            )
        outside = (at for at in goal.hexes if not battle.map.holds(at))
        yield from (off_map(at, battle.map).under("objectives", id_, "hexes") for at in outside)


def placement_faults(rules: Rules, battle: Battle) -> Iterator[tuple[str, Fault]]:
    """The units that stand where they can't."""
    board = Board(rules, battle)
    taken: dict[Hex, str] = {}
    for id_, unit in battle.units.items():
        if not unit.on_field:
            continue
        if not battle.map.holds(unit.hex):
            yield id_, off_map(unit.hex, battle.map)
        elif taken.setdefault(unit.hex, id_) != id_:
            yield id_, illegal(Msg("skirmish-fault-taken", name=taken[unit.hex]))
        elif board.entry_cost(unit, unit.hex) is None:
            yield id_, illegal(Msg("skirmish-fault-impassable", at=cell_label(unit.hex)))
