"""An order built one legal field at a time."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import Any, get_args

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.kit.terms import total
from voevoda.systems.front.checks import batteries, suits
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.extent import WORLD
from voevoda.systems.front.mechanics.geometry import rounded
from voevoda.systems.front.mechanics.routes import DOUBLE, FULL, HALF
from voevoda.systems.front.orders import AT_A_TARGET, STRIKES, TO_A_POINT, Action, Mission
from voevoda.systems.front.state import Unit
from voevoda.systems.front.tables import Purpose
from voevoda.systems.front.turn.support import mishap_chance

_PACES = {"move": FULL, "forced_march": DOUBLE}


def next_choice(board: Board, actor: str, draft: Draft) -> Choice | None:
    return first_unanswered(_fields(board, actor, draft), draft)


def _fields(board: Board, id_: str, draft: Draft) -> Iterator[Choice]:
    unit = board.units[id_]
    actions = tuple(_action_option(board, id_, action) for action in _actions(board, unit))
    yield Choice("order", Msg("front-ask-order"), "option", actions)
    action = draft["order"]
    if action in board.rules.tests and board.best_skill(id_, action) is not None:
        rear = Option(True, Msg("story-yes"), _test_cost(board, id_, action, from_rear=True))
        yield Choice("from_rear", Msg("front-ask-rear"), "option", (rear,), optional=True)
    if not unit.active:
        return
    if action in TO_A_POINT:
        (x, y), reach = unit.at, max(0, unit.move) * _PACES.get(action, HALF)
        low, high = WORLD.clamp((x - reach, y - reach)), WORLD.clamp((x + reach, y + reach))
        yield Choice("to", Msg("front-ask-to"), "point", bounds=(*rounded(low), *rounded(high)))
    elif action in AT_A_TARGET:
        targets = _units(board, unit, _targets(board, unit, action))
        yield Choice("target", Msg("front-ask-target"), "unit", targets)
    if board.officers(id_):
        yield Choice("seize", Msg("front-ask-seize"), "option", YES, optional=True)
    yield from _support(board, id_, draft)
    others = [enemy for enemy in board.enemies(unit.side) if enemy != draft.get("target")]
    for index in range(len(others)):
        spared = _units(board, unit, others)
        yield Choice(f"spare.{index}", Msg("front-ask-spare"), "unit", spared, optional=True)
        if draft[f"spare.{index}"] is None:
            return
        others.remove(draft[f"spare.{index}"])


def _actions(board: Board, unit: Unit) -> Iterator[Action]:
    if not unit.active:
        yield "recover"
        return
    is_pinned = board.is_pinned(unit)
    for action in get_args(Action):
        if action in TO_A_POINT and is_pinned != (action == "disengage"):
            continue
        if not suits(board.rules, unit, action):
            continue
        if action not in AT_A_TARGET or _targets(board, unit, action):
            yield action


def _action_option(board: Board, id_: str, action: Any) -> Option:
    cost = _test_cost(board, id_, action) if action in board.rules.tests else None
    return Option(action, Term("front-order", action), cost)


def _test_cost(board: Board, id_: str, purpose: Purpose, *, from_rear: bool = False) -> Text:
    trial = board.rules.tests[purpose]
    skill = Term("front-skill", "rating" if from_rear else trial.skill)
    test = joined((skill, signed(trial.modifier)), " ")
    chance = max(0, min(100, total(board.test_terms(id_, purpose, from_rear=from_rear))))
    return Msg("front-cost-test", test=test, chance=chance)


def _targets(board: Board, unit: Unit, action: str) -> list[str]:
    return board.within_range(unit) if action in STRIKES else board.enemies(unit.side)


def _units(board: Board, unit: Unit, ids: Iterable[str]) -> tuple[Option, ...]:
    others = ((id_, board.units[id_]) for id_ in ids)
    return tuple(
        Option(id_, other.name, Msg("front-km", km=round(dist(unit.at, other.at), 1)))
        for id_, other in others
    )


def _support(board: Board, id_: str, draft: Draft) -> Iterator[Choice]:
    risk = Msg("front-cost-mishap", chance=round(100 * mishap_chance(board, id_)))
    ready = tuple(
        Option(battery, unit.name, risk)
        for battery in batteries(board, id_)
        if board.calls_left(unit := board.units[battery]) > 0 and board.within_range(unit)
    )
    if not ready:
        return
    yield Choice("support.from", Msg("front-ask-battery"), "unit", ready, optional=True)
    if draft["support.from"] is not None:
        unit = board.units[draft["support.from"]]
        targets = _units(board, unit, board.within_range(unit))
        yield Choice("support.target", Msg("front-ask-support-target"), "unit", targets)
        missions = tuple(Option(m, Term("front-mission", m)) for m in get_args(Mission))
        yield Choice("support.mission", Msg("front-ask-mission"), "option", missions)
