"""One unit's activation: its formation, its move, and what follows the move."""

from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.systems.field.events.armies import Payment
from voevoda.systems.field.events.units import Activated, StanceTaken
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import ANY, Unit
from voevoda.systems.field.turn.attacks import answer_move, strike
from voevoda.systems.field.turn.context import Play


def activate(play: Play, id_: str, given: Order | None, payment: Payment | None) -> None:
    """Carry out a legal order, or else the unit's own idea. Nobody pays for a unit on its own."""
    unit, order = play.units[id_], given or _own_idea(play, id_)
    play.activated.add(id_)
    play.fresh_moods.discard(id_)
    unit.stance, unit.aiming, unit.disordered = None, False, order.pace == "charge"
    unit.formation = order.formation or unit.formation
    cells = _move(play, id_, order, payment)
    charged = order.pace == "charge" and cells >= play.rules.charge_minimum
    answer_move(play, id_, charged=charged)
    if unit.at is not None and id_ not in play.halted:
        _act(play, id_, order, charged=charged, is_ordered=given is not None)
    if id_ not in play.fresh_moods:
        unit.mood = "steady"


def _own_idea(play: Play, id_: str) -> Order:
    """What a unit does beyond the reach of orders."""
    unit = play.units[id_]
    if any(play.faces(unit, enemy) for enemy in play.enemies_near(unit, 1)):
        return Order(attack=ANY)
    if not play.has_officer(id_):
        return Order()
    if not play.is_cowed(unit) and play.targets(unit, shot=True):
        return Order(shoot=ANY)
    return Order(stance="defend")


def _move(play: Play, id_: str, order: Order, payment: Payment | None) -> int:
    """Returns how many cells it went."""
    unit, start = play.units[id_], play.units[id_].cell
    goals = _goals(play, unit, order)
    if goals and goals.places:
        gap = unit.ranged.range if order.shoot and unit.ranged else 1
        meant = routes.way_towards(play, unit, order.pace, goals, gap)
    else:
        meant = order.way(play, unit)
    path = (start, *routes.walked(play, unit, meant))
    play.place(id_, path[-1])
    before, unit.facing = unit.facing, order.face or _facing(play, unit, order, path, goals)
    play.events.append(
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


def _goals(play: Play, unit: Unit, order: Order) -> SpatialIndex[Cell] | None:
    if order.towards == ANY:
        return play.foes(unit.side)
    return play.crowd({order.towards: play.units[order.towards]}) if order.towards else None


def _facing(
    play: Play, unit: Unit, order: Order, path: tuple[Cell, ...], goals: SpatialIndex[Cell] | None
) -> Compass:
    last = play.grid.heading(path[-2], path[-1]) if len(path) > 1 else unit.facing
    if goals and order.pace == "march" and (nearest := goals.nearest(unit.cell)):
        return play.grid.bearing(unit.cell, goals.places[nearest], last)
    return last


def _act(play: Play, id_: str, order: Order, *, charged: bool, is_ordered: bool) -> None:
    unit = play.units[id_]
    if order.stance:
        unit.stance, unit.aiming = order.stance, order.stance == "ready" and order.pace == "hold"
        seen_by = (unit.side,) if order.stance == "ready" else None
        play.events.append(StanceTaken(seen_by=seen_by, unit=id_, stance=order.stance))
    if (wanted := order.attack or order.shoot) is None:
        return
    shot = order.shoot is not None
    targets = [other for other in play.targets(unit, shot=shot) if wanted in (other, ANY)]
    if targets and not play.is_cowed(unit):
        strike(play, id_, targets[0], shot=shot, charging=charged, impact=charged and unit.impact)
    elif is_ordered:
        play.lapse(unit.side, id_, "retreating" if targets else "no_target")
