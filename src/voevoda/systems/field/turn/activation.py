"""One unit's activation: its formation, its move, and what follows the move."""

from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.systems.field.actions.base import Moment
from voevoda.systems.field.events.armies import Payment
from voevoda.systems.field.events.units import Activated
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.powers import is_banned
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.state import ANY, Unit
from voevoda.systems.field.turn import sight
from voevoda.systems.field.turn.attacks import strike_if_ready
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.morale import disorder


def activate(turn: Turn, id_: str, given: Order | None, payment: Payment | None) -> None:
    """Carry out a legal order, or the default one of a unit that orders can't reach."""
    unit, order = turn.units[id_], given or _default_order(turn, id_)
    turn.activated[id_] = order.pace
    if given is None:
        turn.unordered.add(id_)
    turn.fresh_moods.discard(id_)
    unit.stance, unit.aiming, unit.disordered = None, False, False
    if order.pace == "charge":
        disorder(turn, unit)
    unit.formation = order.formation or unit.formation
    cells = _move(turn, id_, order, payment)
    if order.pace == "charge" and cells >= turn.rules.charge_minimum:
        turn.charged.add(id_)
        turn.abilities.note("charges", id_)
    elif order.pace == "run" and cells:
        turn.abilities.note("runs", id_)
    if cells:
        turn.abilities.note("moves", id_)
    turn.settle()
    strike_if_ready(turn, id_)
    for _, action, _ in ACTIONS.due(Moment.AFTER_MOVE, {id_: order}):
        if unit.at is not None and id_ not in turn.halted and not turn.is_over:
            action.apply(order, turn, id_)
    if id_ not in turn.fresh_moods and unit.mood != "steady":
        unit.mood = "steady"
        turn.settle()


def _default_order(turn: Turn, id_: str) -> Order:
    """What a unit does beyond the reach of orders."""
    unit = turn.units[id_]
    if any(turn.faces(unit, enemy) for enemy in turn.enemies_near(unit, 1)):
        return Order(attack=ANY)
    if not turn.has_officer(id_):
        return Order()
    if not turn.is_falling_back(unit) and turn.targets(unit, shot=True):
        return Order(shoot=ANY)
    return Order(stance="defend")


def _move(turn: Turn, id_: str, order: Order, payment: Payment | None) -> int:
    """Returns how many cells it went."""
    unit = turn.units[id_]
    start, side = unit.cell, unit.side
    goals = _goals(turn, unit, order)
    if goals and goals.places:
        gap = max(1, unit.reach) if order.shoot else 1
        meant = routes.way_towards(turn, unit, order.pace, goals, gap)
    else:
        meant = order.way(turn, unit)
    path, mark, glimpse = (start, *routes.walked(turn, unit, meant)), len(turn.events), None
    if turn.abilities.is_on:
        path, glimpse = _walk(turn, id_, path)
    else:
        turn.place(id_, path[-1])
    before, unit.facing = unit.facing, order.face or _facing(turn, unit, order, path, goals)
    turn.events.insert(
        mark,
        Activated(
            seen_by=None if glimpse is None or len(glimpse) > 1 else (side,),
            unit=id_,
            pace=order.pace,
            path=path,
            facing=unit.facing,
            turned=unit.facing != before,
            stopped=len(path) <= len(meant),
            formation=order.formation,
            alone=payment is None,
            payment=payment,
            glimpse=glimpse,
        ),
    )
    return len(path) - 1


def _walk(turn: Turn, id_: str, path: routes.Path) -> tuple[routes.Path, routes.Path | None]:
    """Step by step, as rules may answer each. Returns the path as far as it went, and the cells
    of it where the enemy saw it, unless he saw all.
    """
    unit, steps = turn.units[id_], 0
    hidden = {unit.cell} if unit.unseen else set()
    for index, at in enumerate(path[1:], 1):
        if at in turn.occupants and at != unit.at:
            if not turn.lets_through(at, unit):
                break
            hidden.update([at] * unit.unseen)
            continue
        turn.place(id_, at)
        steps = index
        sight.look_again(turn)
        hidden.update([at] * unit.unseen)
        turn.abilities.fire("enters", id_)
        is_stopped = id_ in turn.halted or is_banned(turn.rules, unit, "move")
        if unit.at != at or is_stopped or at in turn.enemy_fronts(unit, 0):
            break
    if steps:
        turn.disclose(id_, "move")
    path = path[: steps + 1]
    return path, tuple(at for at in path if at not in hidden) if hidden else None


def _goals(turn: Turn, unit: Unit, order: Order) -> SpatialIndex[Cell] | None:
    if order.towards == ANY:
        return turn.foes(unit.side)
    return turn.index_of({order.towards: turn.units[order.towards]}) if order.towards else None


def _facing(
    turn: Turn, unit: Unit, order: Order, path: tuple[Cell, ...], goals: SpatialIndex[Cell] | None
) -> Compass:
    last = turn.grid.heading(path[-2], path[-1]) if len(path) > 1 else unit.facing
    if goals and order.pace == "march" and (nearest := goals.nearest(path[-1])):
        return turn.grid.bearing(path[-1], goals.places[nearest], last)
    return last
