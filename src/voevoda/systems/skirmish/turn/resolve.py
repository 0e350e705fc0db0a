"""A whole round: commands, a step for each mobility from the highest down, and the ending."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.core.viewers import Audience, side_viewer
from voevoda.kit.abilities.action import uses_in
from voevoda.kit.abilities.conditional import reaction
from voevoda.systems.skirmish.abilities.world import engine_on, open_round
from voevoda.systems.skirmish.bot.default import propose
from voevoda.systems.skirmish.events import Step
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import update_statuses
from voevoda.systems.skirmish.mechanics.reach import choose_target
from voevoda.systems.skirmish.orders import ACTIONS, Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle
from voevoda.systems.skirmish.turn.attacks import fight
from voevoda.systems.skirmish.turn.context import Moment, Mover, Round
from voevoda.systems.skirmish.turn.ending import end_round
from voevoda.systems.skirmish.turn.movement import move
from voevoda.systems.skirmish.turn.phase import Phase
from voevoda.systems.skirmish.view import view_of

_HOLD = Order()
_MOST_POINTS = 10_000  # however far rules multiply mobility


def play_turn(
    rules: Rules, before: Battle, by_side: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    orders: dict[str, Order] = {}
    for side in before.sides:
        if rules.idle == "bot":
            orders |= propose(rules, view_of(rules, before, side_viewer(side), {}), side, dice)
        # An order that stands is void once its unit has changed sides.
        orders |= {i: o for i, o in by_side.get(side, {}).items() if before.units[i].side == side}
    board = Board(rules, before.working_copy())
    # The GM may have broken someone's morale between the rounds.
    flights = update_statuses(board, [id_ for id_, unit in board.units.items() if unit.is_fleeing])
    round_ = open_round(board, dice)
    round_.meet_fates(flights)
    round_.abilities.start_round(uses_in(orders))
    acting = [id_ for id_, unit in board.units.items() if unit.can_act]
    # An attached hero's order counts only at the opening, when he may leave his unit.
    _perform(round_, Moment.OPENING, {id_: orders[id_] for id_ in board.units if id_ in orders})
    given = {id_: orders[id_] for id_ in acting if id_ in orders}
    for moment in (Moment.FRIENDLY_COMMANDS, Moment.PREPARATION, Moment.HOSTILE_COMMANDS):
        _perform(round_, moment, given)
    steps: defaultdict[int, list[str]] = defaultdict(list)
    for id_ in acting:
        steps[board.units[id_].mobility].append(id_)
    round_.extra_points.clear()
    for mobility in sorted(steps, reverse=True):
        given |= _reactions(round_, steps[mobility], given)
        _step(round_, mobility, steps[mobility], given)
    # One who has only waited may still answer those who were slower.
    waiting = [id_ for id_, order in given.items() if order.when and ACTIONS.holds(order)]
    for id_, order in _reactions(round_, waiting, given).items():
        _step(round_, board.units[id_].mobility, [id_], {id_: order})
    end_round(round_)
    _perform(round_, Moment.END, {id_: mover.order for id_, mover in round_.movers.items()})
    return Resolution(board.battle, round_.events, round_.standing)


def _reactions(round_: Round, ids: Sequence[str], orders: Mapping[str, Order]) -> dict[str, Order]:
    """The new orders of those whose conditions have come about."""
    board, changed = round_.board, {}
    for id_ in (id_ for id_ in ids if id_ in orders and orders[id_].when and round_.obeys(id_)):
        side = board.units[id_].side
        seen = Board(board.rules, view_of(board.rules, board.battle, side_viewer(side), {}))
        order = reaction(orders[id_], id_, side, partial(engine_on, seen), round_.events)
        if order is not orders[id_]:
            changed[id_] = order
    return changed


def _step(round_: Round, mobility: int, ids: Sequence[str], orders: Mapping[str, Order]) -> None:
    board, movers, first_event = round_.board, [], len(round_.events)
    for id_ in ids:
        unit = board.units[id_]
        order = _HOLD if unit.is_fleeing else orders.get(id_)
        if order is None or not round_.obeys(id_):
            continue
        target = None
        if order.attack and not round_.is_banned(id_, "attack"):
            target = choose_target(board, unit, order.attack)
            if target is None:
                round_.fail(id_, "skirmish-failed-no_target")
        points = max(1, min(mobility + round_.extra_points.pop(id_, 0), _MOST_POINTS))
        movers.append(Mover(id_, unit, order, points, target, order.path))
    if movers:
        round_.movers |= {mover.id: mover for mover in movers}
        acting = {mover.id: mover.order for mover in movers}
        _perform(round_, Moment.MOVEMENT, acting)
        move(round_, movers)
        _perform(round_, Moment.ARRIVAL, acting)
        fight(round_, movers)
        _perform(round_, Moment.AFTER_ATTACKS, acting)
        _add_heading(round_, mobility, first_event)


def _perform(round_: Round, moment: Moment, orders: Mapping[str, Order]) -> None:
    """Apply the actions of that moment as one phase, for those who are still in the fight."""
    if due := ACTIONS.due(moment, orders):
        phase = Phase(round_, moment)
        for id_, action, order in due:
            if round_.obeys(id_) or (moment is Moment.OPENING and id_ not in round_.lapsed):
                action.apply(order, phase, id_)
        phase.apply()


def _add_heading(round_: Round, mobility: int, first_event: int) -> None:
    """Announce the step only to those who see something in it, to give no hidden unit away."""
    audiences = [e.seen_by for e in round_.events[first_event:] if e.private_to is None]
    if not audiences:
        return
    seen_by: Audience = ()
    if not round_.board.rules.hidden_stats:
        sides = (s for s in round_.board.battle.sides if any(s in (a or ()) for a in audiences))
        seen_by = None if None in audiences else tuple(sides)
    round_.events.insert(first_event, Step(seen_by=seen_by, mobility=mobility))
