"""A whole round: commands, a step for each mobility from the highest down, and the ending."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from voevoda.core.dice import Dice
from voevoda.core.turns import Resolution
from voevoda.core.viewers import Audience
from voevoda.systems.skirmish.events import Fate, Step
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import settle
from voevoda.systems.skirmish.mechanics.reach import find_target, is_there
from voevoda.systems.skirmish.orders import NEAREST, Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, Unit
from voevoda.systems.skirmish.turn.attacks import fight
from voevoda.systems.skirmish.turn.commands import open_round
from voevoda.systems.skirmish.turn.context import Mover, Round
from voevoda.systems.skirmish.turn.ending import end_round
from voevoda.systems.skirmish.turn.joining import detach_heroes, join_units
from voevoda.systems.skirmish.turn.movement import move

HIDE_COST = 2
_HOLD = Order()


def play_turn(
    rules: Rules, before: Battle, orders: Mapping[str, Order], dice: Dice
) -> Resolution[Battle, Order]:
    board = Board(rules, before.working_copy())
    # The GM may have broken someone's morale between the rounds.
    flights = settle(board, [id_ for id_, unit in board.units.items() if unit.is_fleeing])
    acting = [id_ for id_, unit in board.units.items() if unit.can_act]
    round_ = Round(board, dice, {id_: orders[id_] for id_ in acting if id_ in orders})
    round_.events += flights
    detach_heroes(round_, orders)
    open_round(round_)
    steps: defaultdict[int, list[str]] = defaultdict(list)
    for id_ in acting:
        steps[board.units[id_].mobility].append(id_)
    movers = [m for pace in sorted(steps, reverse=True) for m in _step(round_, pace, steps[pace])]
    end_round(round_)
    standing: dict[str, dict[str, Order]] = {}
    for mover in movers:
        if order := _what_stands(board, mover):
            standing.setdefault(mover.unit.side, {})[mover.id] = order
    return Resolution(board.battle, round_.events, standing)


def choose_target(board: Board, unit: Unit, wishes: Sequence[str]) -> str | None:
    for wish in wishes:
        if wish != NEAREST:
            if is_there(board, unit.side, find_target(board, wish)):
                return wish
        elif nearest := next(board.enemies_by_distance(unit), None):
            return nearest[1]
    return None


def _step(round_: Round, mobility: int, ids: Sequence[str]) -> list[Mover]:
    board, movers, first_event = round_.board, [], len(round_.events)
    for id_ in ids:
        unit = board.units[id_]
        order = _HOLD if unit.is_fleeing else round_.orders.get(id_)
        if order is None or not unit.can_act:
            continue
        target = choose_target(board, unit, order.attack)
        if order.attack and target is None:
            round_.fail(id_, "no_target")
        movers.append(Mover(id_, unit, order, mobility, target, order.path))
    if movers:
        move(round_, movers)
        join_units(round_, movers)
        fight(round_, movers)
        _hide(round_, movers)
        _head_step(round_, mobility, first_event)
    return movers


def _hide(round_: Round, movers: Sequence[Mover]) -> None:
    for mover in movers:
        unit = mover.unit
        if not mover.order.hide or not unit.can_act or unit.invisible:
            continue
        if mover.points < HIDE_COST:
            round_.fail(mover.id, "cannot_hide")
        else:
            round_.events.append(Fate(seen_by=None, unit=mover.id, fate="hid", at=unit.hex))
            unit.invisible = True


def _head_step(round_: Round, mobility: int, first_event: int) -> None:
    """Announce the step only to those who see something in it, so that it betrays nobody."""
    audiences = [e.seen_by for e in round_.events[first_event:] if e.private_to is None]
    if not audiences:
        return
    seen_by: Audience = ()
    if not round_.board.rules.hidden_stats:
        sides = (s for s in round_.board.battle.sides if any(s in (a or ()) for a in audiences))
        seen_by = None if None in audiences else tuple(sides)
    round_.events.insert(first_event, Step(seen_by=seen_by, mobility=mobility))


def _what_stands(board: Board, mover: Mover) -> Order | None:
    order, unit = mover.order, mover.unit
    if not order.repeat or mover.is_stuck or not unit.can_act:
        return None
    goal = order.move or (order.path[-1] if order.path else None)
    has_target = choose_target(board, unit, order.attack) is not None
    if not (has_target or order.join or mover.path) and order.move in (None, unit.at):
        return None
    kept = {
        "path": mover.path,
        "move": None if mover.path or (order.join and goal == unit.at) else goal,
        "face": order.face,
        "attack": order.attack if has_target else (),
        "join": order.join,
        "melee": order.melee,
        "poison": order.poison,
    }
    return Order.model_validate({"repeat": True, **{k: v for k, v in kept.items() if v}})
