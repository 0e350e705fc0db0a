"""One unit's activation: its formation, its move, and what follows the move."""

from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.systems.field.actions.base import Moment
from voevoda.systems.field.events.armies import Payment
from voevoda.systems.field.events.units import Activated
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.state import ANY, Unit
from voevoda.systems.field.turn.attacks import strike_if_ready
from voevoda.systems.field.turn.context import Turn


def activate(turn: Turn, id_: str, given: Order | None, payment: Payment | None) -> None:
    """Carry out a legal order, or the default one of a unit that orders can't reach."""
    unit, order = turn.units[id_], given or _default_order(turn, id_)
    turn.activated[id_] = order.pace
    if given is None:
        turn.unordered.add(id_)
    turn.fresh_moods.discard(id_)
    unit.stance, unit.aiming, unit.disordered = None, False, order.pace == "charge"
    unit.formation = order.formation or unit.formation
    cells = _move(turn, id_, order, payment)
    if order.pace == "charge" and cells >= turn.rules.charge_minimum:
        turn.charged.add(id_)
    strike_if_ready(turn, id_)
    if unit.at is not None and id_ not in turn.halted:
        for _, action, _ in ACTIONS.due(Moment.AFTER_MOVE, {id_: order}):
            action.apply(order, turn, id_)
    if id_ not in turn.fresh_moods:
        unit.mood = "steady"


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
    unit, start = turn.units[id_], turn.units[id_].cell
    goals = _goals(turn, unit, order)
    if goals and goals.places:
        gap = unit.ranged.range if order.shoot and unit.ranged else 1
        meant = routes.way_towards(turn, unit, order.pace, goals, gap)
    else:
        meant = order.way(turn, unit)
    path = (start, *routes.walked(turn, unit, meant))
    turn.place(id_, path[-1])
    before, unit.facing = unit.facing, order.face or _facing(turn, unit, order, path, goals)
    turn.events.append(
        Activated(
            seen_by=None,
            unit=id_,
            pace=order.pace,
            path=path,
            facing=unit.facing,
            turned=unit.facing != before,
            stopped=len(path) <= len(meant),
            formation=order.formation,
            alone=payment is None,
            payment=payment,
        )
    )
    return len(path) - 1


def _goals(turn: Turn, unit: Unit, order: Order) -> SpatialIndex[Cell] | None:
    if order.towards == ANY:
        return turn.foes(unit.side)
    return turn.index_of({order.towards: turn.units[order.towards]}) if order.towards else None


def _facing(
    turn: Turn, unit: Unit, order: Order, path: tuple[Cell, ...], goals: SpatialIndex[Cell] | None
) -> Compass:
    last = turn.grid.heading(path[-2], path[-1]) if len(path) > 1 else unit.facing
    if goals and order.pace == "march" and (nearest := goals.nearest(unit.cell)):
        return turn.grid.bearing(unit.cell, goals.places[nearest], last)
    return last
