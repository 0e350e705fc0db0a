"""Moves that nobody has ordered: retreats, and those that rules make."""

from collections.abc import Callable
from functools import partial

from voevoda.core.events import Event
from voevoda.core.viewers import both
from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.systems.field.events.by_rules import Shift, Shifted
from voevoda.systems.field.turn import sight
from voevoda.systems.field.turn.context import Turn


def displace(turn: Turn, id_: str, at: Cell, told: Callable[..., Event]) -> None:
    """`told` makes the event, which the enemy sees only if he sees both ends of the move."""
    unit, mark = turn.units[id_], len(turn.events)
    seen_by, has_moved = unit.audience, at != unit.at
    turn.place(id_, at)
    if turn.abilities.is_on:
        sight.look_again(turn)
    turn.events.insert(mark, told(seen_by=both(seen_by, unit.audience)))
    if has_moved:
        turn.abilities.note("enters", id_)
        turn.abilities.note("moves", id_)


def shift(turn: Turn, id_: str, path: tuple[Cell, ...], how: Shift) -> None:
    displace(turn, id_, path[-1], partial(Shifted, unit=id_, path=path, how=how))


def push(turn: Turn, id_: str, heading: Compass, cells: int, *, tramples: bool) -> list[str]:
    """It ends in the last free cell on its way. Returns those whom it has trampled."""
    unit, trampled = turn.units[id_], []
    way = path = [unit.cell]
    for at in turn.grid.ray(unit.cell, heading, cells):
        if turn.entry_cost(unit, at) is None or (at in turn.occupants and not tramples):
            break
        way = [*way, at]
        if at in turn.occupants:
            trampled.append(turn.occupants[at])
        else:
            path = way
    if len(path) > 1:
        shift(turn, id_, tuple(path), "push")
    return trampled


def find_footing(turn: Turn, id_: str) -> None:
    """A unit that can no longer stand where it is goes to the nearest cell where it can."""
    unit = turn.units[id_]
    if unit.at is None or turn.entry_cost(unit, unit.at) is not None:
        return
    if at := turn.nearest_room(unit, unit.at):
        shift(turn, id_, (unit.at, at), "footing")
    else:
        turn.lose(id_, "withdrawn")
