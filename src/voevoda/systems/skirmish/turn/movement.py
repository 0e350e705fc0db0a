"""The first phase of a step: everyone moves a hex at a time, then makes a last turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from voevoda.kit.abilities.play.events import RuleFired
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import FACINGS, Hex
from voevoda.systems.skirmish.events import Contest, Fate, Moved
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.attachment import can_join
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import set_status
from voevoda.systems.skirmish.mechanics.reach import (
    ATTACK_COST,
    attack_mode,
    can_attack,
    find_target,
    place_of,
)
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.turn.context import Mover, Round


class _Step(NamedTuple):
    """Into the next hex or, where others can be passed, through them to the first hex beyond."""

    legs: tuple[tuple[int, Hex], ...]  # each direction, and the hex that it leads to
    before: int  # the points for all but entering the last hex
    entry_cost: int

    @property
    def direction(self) -> int:
        return self.legs[0][0]

    @property
    def to(self) -> Hex:
        return self.legs[-1][1]


def move(round_: Round, movers: Sequence[Mover]) -> None:
    board = round_.board
    for mover in movers:
        mover.trail, mover.facing = [mover.unit.hex], mover.unit.facing
    while _step_together(round_, steps := [(m, _next_step(board, m)) for m in movers if m.points]):
        if round_.abilities.is_on:
            _spring_traps(round_, [mover for mover, _ in steps if mover.has_stepped], movers)
            movers = [mover for mover in movers if round_.obeys(mover.id)]
    # The last pass moved nobody, so its steps still hold.
    last = {mover.id: step for mover, step in steps}
    for mover in movers:
        _finish(round_, mover, last[mover.id] if mover.points else _next_step(board, mover))
        # Turning on the spot to strike is told by the blow.
        if len(mover.trail) > 1 or (mover.unit.facing != mover.facing and not mover.attacks):
            round_.events.append(_moved(board, mover))
    for mover in movers:
        unit = mover.unit
        if unit.is_fleeing and board.battle.map.is_edge(unit.hex):
            fled = Fate(seen_by=board.audience(unit), unit=mover.id, fate="fled", at=unit.hex)
            round_.meet_fates([fled, *set_status(board, mover.id, "fled")])
        elif mover.has_moved and round_.abilities.is_on:
            round_.abilities.disclose_figures(mover.id, "mobility")
            for power in sorted(board.gait(unit)):
                round_.shows_power(mover.id, power)
            round_.abilities.note("moves", mover.id)
    round_.answer_rules()


def _moved(board: Board, mover: Mover) -> Moved:
    seen_by, path = board.audience(mover.unit), tuple(mover.trail)
    return Moved(seen_by=seen_by, unit=mover.id, path=path, facing=mover.unit.facing)


def _spring_traps(round_: Round, entering: Sequence[Mover], movers: Sequence[Mover]) -> None:
    """Rules answer each step. Whoever they touch has his move so far told before them."""
    board, events, abilities = round_.board, round_.events, round_.abilities
    for mover in entering:
        mover.has_stepped = False
        abilities.note("enters", mover.id)
    if "enters" not in abilities.book.listeners:
        return
    untold = [(m, _moved(board, m), _standing(m)) for m in movers if len(m.trail) > 1]
    first = len(events)
    if not abilities.run():
        return
    fired = (event for event in events[first:] if isinstance(event, RuleFired))
    named = {id_ for event in fired for id_ in (event.holder, *event.targets)}
    touched = [(m, moved) for m, moved, was in untold if m.id in named or _standing(m) != was]
    events[first:first] = [moved for _, moved in touched]
    for mover, moved in touched:
        mover.trail, mover.facing = mover.trail[-1:], moved.facing
    for mover in (mover for mover in movers if mover.unit.at):
        mover.points = max(0, mover.points + round_.extra_points.pop(mover.id, 0))
        if mover.trail[-1] != mover.unit.at:
            mover.trail = [mover.unit.hex]


def _standing(mover: Mover) -> tuple[object, ...]:
    unit = mover.unit
    return unit.at, unit.hp, unit.side, unit.status, unit.invisible


def _step_together(round_: Round, steps: Sequence[tuple[Mover, _Step | None]]) -> bool:
    """One hex each, into hexes that are empty now. False once nothing more can change."""
    board = round_.board
    claims: defaultdict[Hex, list[tuple[Mover, _Step]]] = defaultdict(list)
    bumped = []
    for mover, step in steps:
        if step is None or not mover.can_pay(step.entry_cost, step.before):
            continue
        if step.to not in board.occupants:
            claims[step.to].append((mover, step))
        elif board.rules.bump_reveals and not board.seen_at(mover.unit.side, step.to):
            bumped.append(board.occupants[step.to])
    for id_ in bumped:
        round_.reveal(id_)
    for at, rivals in claims.items():
        mover, step = rivals[0] if len(rivals) == 1 else _contest(round_, at, rivals)
        facing = mover.unit.direction
        for direction, entered in step.legs:
            mover.run = routes.run_after(board, mover.run, facing, direction, entered)
            mover.trail.append(entered)
            facing = direction
        mover.pay(step.before + step.entry_cost)
        mover.has_stepped = mover.has_moved = True
        mover.path = mover.path[len(step.legs) :]
        board.place(mover.id, at, facing)
    return bool(claims or bumped)


def _contest(round_: Round, at: Hex, rivals: list[tuple[Mover, _Step]]) -> tuple[Mover, _Step]:
    names = tuple(f"{mover.id}.initiative" for mover, _ in rivals)
    rolled = [round_.dice.total(name, 1, 6) for name in names]
    winner = rivals[rolled.index(max(rolled))]
    round_.events.append(
        Contest(
            seen_by=round_.board.audience(*(mover.unit for mover, _ in rivals)),
            rolls=names,
            at=at,
            rivals=tuple(mover.id for mover, _ in rivals),
            winner=winner[0].id,
        )
    )
    return winner


def _goal(board: Board, mover: Mover) -> routes.Goal | None:
    order, unit = mover.order, mover.unit
    if unit.is_fleeing:
        return routes.edge_goal(board)
    if order.move is not None:
        return routes.hex_goal(board, order.move)
    if order.join is not None and not order.path:
        is_open = can_join(board, mover.id, order.join)
        return routes.beside_goal(board, board.units[order.join].hex) if is_open else None
    if mover.target is None or order.path:
        return None
    target = find_target(board, mover.target)
    if not can_attack(board, unit.side, target):
        return None
    return routes.attack_goal(board, unit, target, melee_only=order.melee)


def _next_step(board: Board, mover: Mover) -> _Step | None:
    """The step that the unit would take next, whether or not it can pay."""
    unit = mover.unit
    if board.rules.has_power(unit, "cannot:move"):
        return None
    if mover.path:
        return _step_along(board, unit, _directions(unit.hex, mover.path))
    if (goal := _goal(board, mover)) is None:
        return None
    if board.rules.pass_through_friends or board.flies(unit):
        step = _step_along(board, unit, _route_past_others(board, mover, goal).steps)
        if step and step.to not in board.occupants and mover.can_pay(step.entry_cost, step.before):
            return step
    return _step_along(board, unit, routes.plan(board, unit, goal, mover.run).steps)


def _route_past_others(board: Board, mover: Mover, goal: routes.Goal) -> routes.Route:
    unit, suits = mover.unit, goal.suits
    passed = {id_ for at, id_ in board.occupants.items() if _can_pass(board, unit, at)}
    if board.flies(unit):  # it must not plan to come down on anyone
        goal = goal._replace(
            suits=lambda at: (at == unit.at or not board.seen_at(unit.side, at)) and suits(at)
        )
    return routes.plan(board.without(passed), unit, goal, mover.run)


def _directions(start: Hex, path: Sequence[Hex]) -> Iterator[int]:
    """As far as the path has no gap."""
    for here, there in pairwise((start, *path)):
        if there not in (around := hexes.neighbours(here)):
            return
        yield around.index(there)


def _step_along(board: Board, unit: Unit, directions: Iterable[int]) -> _Step | None:
    at, facing, step = unit.hex, unit.direction, None
    for direction in directions:
        at = hexes.neighbours(at)[direction]
        if (cost := board.entry_cost(unit, at)) is None:
            return None
        legs, spent = (step.legs, step.before + step.entry_cost) if step else ((), 0)
        step = _Step((*legs, (direction, at)), spent + board.turn_price(facing, direction), cost)
        if not _can_pass(board, unit, at):
            break
        facing = direction
    return step


def _can_pass(board: Board, unit: Unit, at: Hex) -> bool:
    if at not in board.occupants:
        return False
    other = board.units[board.occupants[at]]
    is_let_by = board.rules.pass_through_friends and board.battle.allied(unit.side, other.side)
    return is_let_by or board.flies(unit)


def _finish(round_: Round, mover: Mover, step: _Step | None) -> None:
    board, order = round_.board, mover.order
    is_blocked = step is not None and mover.can_pay(step.entry_cost, step.before)
    is_short = bool(mover.path) or order.move not in (None, mover.unit.at)
    if is_short and round_.is_banned(mover.id, "move"):
        pass  # its order stands, for the ban may wear off
    elif is_blocked or (is_short and step is None):
        why = "skirmish-failed-blocked" if is_blocked or mover.path else "skirmish-failed-no_route"
        round_.fail(mover.id, why)
        mover.is_stuck = True
    elif mover.path and not order.repeat:
        round_.fail(mover.id, "skirmish-failed-path_too_long")
    if mover.target is not None and _aim(round_, mover, is_on_the_way=step is not None):
        return
    if order.face is not None:
        _turn(board, mover, FACINGS.index(order.face))
    elif step is not None and not is_blocked:
        _turn(board, mover, step.direction)


def _aim(round_: Round, mover: Mover, *, is_on_the_way: bool) -> bool:
    """Turn to the target and pay for the attacks. False if it is out of reach."""
    board, unit, order = round_.board, mover.unit, mover.order
    target = find_target(board, mover.target or "")
    if not can_attack(board, unit.side, target):
        return False
    if attack_mode(board, unit, unit.hex, target, melee_only=order.melee) is None:
        bans = ("move", "shoot") if unit.missile is not None else ("move",)
        if not is_on_the_way and any(round_.is_banned(mover.id, deed) for deed in bans):
            return False
        if not is_on_the_way:
            mover.is_stuck = True
        if order.move is None and not order.path:
            if not is_on_the_way:
                round_.fail(mover.id, "skirmish-failed-no_route")
        elif not (order.repeat and is_on_the_way):
            round_.fail(mover.id, "skirmish-failed-out_of_reach")
            mover.pay(ATTACK_COST if mover.can_pay(ATTACK_COST) else 0)
        return False
    direction = hexes.bearing(unit.hex, place_of(target), unit.direction)
    if direction != unit.direction:
        mover.run = 0
    _turn(board, mover, direction)
    while (
        unit.direction == direction
        and mover.attacks < board.rules.per_round(unit, "attacks_per_round")
        and mover.can_pay(ATTACK_COST)
    ):
        mover.pay(ATTACK_COST)
        mover.attacks += 1
    if not mover.attacks:
        round_.fail(mover.id, "skirmish-failed-no_points")
    return True


def _turn(board: Board, mover: Mover, direction: int) -> None:
    """Turn that way or, short of points, as far as they pay for; an about-face goes clockwise."""
    facing = mover.unit.direction
    whole = hexes.turn_between(facing, direction)
    sense = 1 if (facing + whole) % 6 == direction else -1
    for turn in range(whole, 0, -1):
        price = board.rules.turn_prices[turn]
        if price <= mover.points and (price or turn == whole):
            mover.pay(price)
            board.place(mover.id, mover.unit.at, (facing + sense * turn) % 6)
            return
