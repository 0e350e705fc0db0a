"""What one unit might do this turn, and what each course is worth."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from voevoda.kit.army.classes import is_foot
from voevoda.kit.records import recast
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.blow import blow_of
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.powers import bans_blow, bans_pace, has_impact, is_banned
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import ANY, Unit
from voevoda.systems.field.tables import LINE, PLAIN

# Checking an order takes longer than choosing it, and the same few recur.
order: Callable[..., Order] = lru_cache(maxsize=4096)(Order)

# The worth of orders that do no damage this turn, on the scale of hp taken from the enemy.
ADVANCE, BRACE, STAND = 0.2, 0.4, 0.05
_THROW = 2  # a weapon that reaches no further is carried by those who fight hand to hand
_TURNS_IN_COVER = 5  # the turns for which a unit in cover waits for the enemy to come


class Option(NamedTuple):
    worth: float
    order: Order


def options(board: Board, unit: Unit, longest_charge: int) -> Iterator[Option]:
    yield Option(STAND, order(stance="defend"))
    if board.is_falling_back(unit):
        yield Option(ADVANCE, order(stance="defend"))
        return
    yield from _from_the_spot(board, unit)
    if unit.signals and (row := board.rules.unit_types.get(unit.type or "")) and row.signals:
        yield from _follow_general(board, unit)
        return
    if unit.impact and is_foot(unit.class_) and _expects_riders(board, unit, longest_charge):
        yield Option(BRACE, order(stance="ready"))
    gap = board.foes(unit.side).gap(unit.cell)
    if gap > 1 and board.ground(unit.cell).armour > 0 and board.battle.turn < _TURNS_IN_COVER:
        yield Option(ADVANCE, order(stance="ready"))
    elif not board.keeps_pace(unit.formation, "march"):
        if board.can_form(unit, LINE) and board.keeps_pace(LINE, "march"):
            yield Option(ADVANCE, order(move="march", towards=ANY, formation=LINE))
    elif gap > 1 and unit.ammo and unit.reach > _THROW and _may_shoot(board, unit):
        if not board.targets(unit, shot=True):
            yield Option(BRACE, _into_range(board, unit, unit.reach))
    else:
        if gap <= unit.speed("charge") + 1:
            yield from _charges(board, unit)
        yield from _advances(board, unit, gap)


def under_rules(board: Board, unit: Unit, option: Option) -> Option:
    """The option less what rules forbid, and with the step that they allow after a volley."""
    if not unit.has_abilities:
        return option
    rules, given = board.rules, option.order
    is_held = given.formation and is_banned(rules, unit, "change_formation")
    if is_held or bans_pace(rules, unit, given.pace):
        return Option(0, order(stance="defend"))
    if (given.attack or given.shoot) and bans_blow(rules, unit, shot=bool(given.shoot)):
        return Option(ADVANCE / 2, given.model_copy(update={"attack": None, "shoot": None}))
    if (
        given.shoot
        and given.pace == "hold"
        and (speed := routes.step_speed(board, unit, shot=True))
    ):
        gap, ends = board.foes(unit.side).gap, routes.step_ways(board, unit, unit.cell, speed)
        safer = (at for at in ends if gap(unit.cell) < gap(at) <= unit.reach)
        then_to = max(safer, key=gap, default=None)
        return option._replace(order=given.model_copy(update={"then_to": then_to}))
    return option


def _may_shoot(board: Board, unit: Unit) -> bool:
    return not bans_blow(board.rules, unit, shot=True)


def worth(board: Board, unit: Unit, target: Unit, *, shot: bool, charging: bool = False) -> float:
    hits = blow_of(board, unit, target, shot=shot, charging=charging).mean_hits
    damage = hits + (charging and has_impact(board.rules, unit)) * min(1, hits * 0.75)
    will_roll_shock = target.hp - 1 <= target.max_hp * board.rules.shock_share
    return ADVANCE + min(damage, target.hp) * (1.5 if will_roll_shock else 1)


def _from_the_spot(board: Board, unit: Unit) -> Iterator[Option]:
    for id_ in board.targets(unit, shot=False):
        yield Option(worth(board, unit, board.units[id_], shot=False), order(attack=id_))
    if targets := board.targets(unit, shot=True):
        yield Option(worth(board, unit, board.units[targets[0]], shot=True), order(shoot=ANY))


def _follow_general(board: Board, unit: Unit) -> Iterator[Option]:
    """Musicians and signallers keep near their general, and out of the fight."""
    general = board.leaders.get(board.battle.sides[unit.side].general or "")
    if general and general.is_in and board.keeps_pace(unit.formation, "march"):
        gap = board.grid.distance(unit.cell, board.units[general.unit].cell)
        if gap >= max(2, board.rules.signal_distance):
            yield Option(ADVANCE, order(move="march", towards=general.unit))


def _expects_riders(board: Board, unit: Unit, longest_charge: int) -> bool:
    return any(
        not is_foot(enemy.class_)
        and enemy.ranged is None
        and board.grid.in_cone(unit.cell, unit.facing, enemy.cell)
        and 1 < board.grid.distance(unit.cell, enemy.cell) <= enemy.speed("charge") + 1
        and enemy.facing == board.grid.bearing(enemy.cell, unit.cell, enemy.facing)
        for enemy in board.enemies_near(unit, longest_charge + 1)
    )


def _charges(board: Board, unit: Unit) -> Iterator[Option]:
    can_charge = board.keeps_pace(unit.formation, "charge") and not board.is_pinned(unit, "charge")
    if not unit.melee or not can_charge:
        return
    first = board.grid.step(unit.cell, unit.facing)
    if first in board.occupants and not board.lets_through(first, unit):
        return
    lane = routes.walked(board, unit, routes.charge_lane(board, unit))
    for at in lane[board.rules.charge_minimum - 1 :]:
        ahead = board.grid.front(at, unit.facing)
        if at in board.occupants or board.occupants.keys().isdisjoint(ahead):
            continue
        rider = recast(unit, Unit, at=at)
        for id_ in board.targets(rider, shot=False)[:1]:
            target = board.units[id_]
            # Or else it is not worth the disorder.
            if has_impact(board.rules, unit) or target.is_halved:
                gain = worth(board, rider, target, shot=False, charging=True)
                yield Option(gain, order(move="charge", to=at, attack=ANY))


def _advances(board: Board, unit: Unit, gap: float) -> Iterator[Option]:
    speed = unit.speed("march")
    reach = unit.reach if unit.ammo and _may_shoot(board, unit) else 0
    if reach and board.shoots_after(unit, "march") and 1 < gap <= speed + reach:
        gain = worth(board, unit, board.enemies_near(unit, gap)[0], shot=True) * 0.8
        yield Option(gain, order(move="march", towards=ANY, shoot=ANY))
    if unit.melee and gap <= speed + 1:
        # A rough rating, since neither its arc nor its target is known until it arrives.
        faces = max(1, 21 - unit.melee.to_hit - board.enemies_near(unit, gap)[0].armour)
        gain = ADVANCE + unit.melee.attacks * faces / 25
        yield Option(gain, order(move="march", towards=ANY, attack=ANY))
    can_run = gap > 1 and board.keeps_pace(unit.formation, "run")
    if can_run and gap > unit.speed("run") + (1 if speed < 2 else 2):
        yield Option(ADVANCE + 0.01, order(move="run", towards=ANY))
    yield Option(ADVANCE, order(move="march", towards=ANY, attack=ANY if unit.melee else None))
    if can_run and _is_bogged_down(board, unit):
        yield Option(BRACE, order(move="run", towards=ANY))


def _is_bogged_down(board: Board, unit: Unit) -> bool:
    """Whether heavy ground lets it come closer only at a run."""
    around = board.grid.neighbours(unit.cell)
    if unit.speed("march") >= (board.entry_costs(unit)[PLAIN] or 0) and (
        board.map.kinds.keys().isdisjoint(around)
    ):
        return False
    if max(board.entry_cost(unit, at) or 0 for at in around) <= unit.speed("march"):
        return False
    return not routes.way_towards(board, unit, "march", board.foes(unit.side), 1)


def _into_range(board: Board, unit: Unit, reach: int) -> Order:
    if board.shoots_after(unit, "march"):
        return order(move="march", towards=ANY, shoot=ANY)
    foes = board.foes(unit.side)
    path = routes.way_towards(board, unit, "march", foes, reach)
    end = path[-1] if path else unit.cell
    face = board.grid.bearing(end, foes.places[foes.nearest(end) or ""], unit.facing)
    return order(move="march", path=path, face=face, stance="defend")
