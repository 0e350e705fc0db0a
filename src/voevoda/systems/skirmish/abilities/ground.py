"""How rules move units about, and change the ground under them."""

from collections.abc import Sequence

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.events import Displaced, Displacement, Fate, Reshaped
from voevoda.systems.skirmish.mechanics.casualties import nearest_room, set_status
from voevoda.systems.skirmish.state import Map
from voevoda.systems.skirmish.turn.context import Round


def teleport(round_: Round, id_: str, place: Hex) -> None:
    board, unit = round_.board, round_.board.units[id_]
    at = nearest_room(board.without([id_]), unit, board.battle.map.nearest(place))
    if at is not None:
        _displace(round_, id_, (unit.hex, at), "teleported")


def push(round_: Round, id_: str, direction: int, distance: int, *, tramples: bool) -> list[str]:
    """It stops in the last free hex. Returns those whom it ran into."""
    board, unit = round_.board, round_.board.units[id_]
    path, victims = [unit.hex], []
    for _ in range(distance):
        at = hexes.neighbours(path[-1])[direction]
        if board.entry_cost(unit, at) is None or (at in board.occupants and not tramples):
            break
        path.append(at)
        victims += [board.occupants[at]] if at in board.occupants else []
    while len(path) > 1 and path[-1] in board.occupants:
        path.pop()
    _displace(round_, id_, path, "pushed")
    return victims


def reshape(round_: Round, kind: str, centre: Hex, radius: int) -> None:
    board, old = round_.board, round_.board.battle.map
    changed = {at for at in board.hexes_near(centre, radius) if old.kinds[at] != kind}
    if not changed:
        return
    terrain = {k: tuple(at for at in area if at not in changed) for k, area in old.terrain.items()}
    terrain[kind] = tuple(sorted((*terrain.get(kind, ()), *changed)))
    board.battle.map = Map(old.size, {k: area for k, area in terrain.items() if area})
    board.index()
    round_.events.append(Reshaped(seen_by=None, terrain=kind, at=centre, radius=radius))
    for id_ in board.units_near(centre, radius):
        make_way(round_, id_)


def make_way(round_: Round, id_: str) -> None:
    """One who can no longer stand where he is goes to the nearest hex where he can."""
    board, unit = round_.board, round_.board.units[id_]
    if not unit.on_field or board.entry_cost(unit, unit.hex) is not None:
        return
    if (at := nearest_room(board, unit, unit.hex)) is None:
        leave(round_, id_)
    else:
        _displace(round_, id_, (unit.hex, at), "forced")


def leave(round_: Round, id_: str) -> None:
    board, unit = round_.board, round_.board.units[id_]
    left = Fate(seen_by=board.audience(unit), unit=id_, fate="left", at=unit.hex)
    round_.abilities.left(id_, unit.hex)
    round_.events += [left, *set_status(board, id_, "fled")]


def _displace(round_: Round, id_: str, path: Sequence[Hex], how: Displacement) -> None:
    if path[0] == path[-1]:
        return
    round_.board.place(id_, path[-1])
    seen_by = round_.board.audience(round_.board.units[id_])
    round_.events.append(Displaced(seen_by=seen_by, unit=id_, path=tuple(path), how=how))
    if mover := round_.movers.get(id_):
        mover.run = 0
    round_.abilities.note("enters", id_)
    round_.abilities.note("moves", id_)
