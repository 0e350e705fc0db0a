"""Playing a turn by the rules: one step, or as many as standing orders can take unattended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.dice.refereed import Refereed
from voevoda.core.events import Event
from voevoda.core.turns import Orders
from voevoda.referee.conditions import fire_conditions, with_waiting
from voevoda.referee.effects import age_effects
from voevoda.referee.events import REFEREE_EVENTS
from voevoda.referee.position import Position
from voevoda.referee.rule_entries import with_due_entries

MOST_STEPS = 20  # in one turn, so that its post can still be read


@dataclass(frozen=True)
class Played:
    after: Position
    events: Sequence[Event]
    waiting: bool
    steps: int


def play(
    position: Position, orders: Orders[Any], dice: Dice
) -> tuple[Position, Sequence[Event], bool]:
    """The position after a turn, its events, and whether it has only stopped to wait."""
    orders, met = fire_conditions(position, position.with_standing(orders))
    result = position.system.resolve(position.state, orders, dice)
    if result.waiting:
        return replace(position, state=result.state), result.events, True
    after, lifted = age_effects(replace(position, state=result.state, standing=result.standing))
    after, events = with_due_entries(after, [*met, *result.events, *lifted], dice)
    return replace(after, standing=with_waiting(after, orders, events)), events, False


def play_on(position: Position, orders: Orders[Any], dice: Refereed, most: int) -> Played:
    """Step after step, until somebody must decide, or should see what has happened."""
    after, events, waiting = play(position, orders, dice)
    told, steps = list(events), 1
    while steps < most and not waiting and _can_go_on(after, events, dice):
        after, events, waiting = play(after, {}, dice)
        told, steps = [*told, *events], steps + 1
    return Played(after, told, waiting, steps)


def before_last_step(
    position: Position, orders: Orders[Any], dice: Dice, steps: int
) -> tuple[Position, list[Event]]:
    """Where a turn of so many steps stood before the last of them, and what had happened."""
    told: list[Event] = []
    for _ in range(steps - 1):
        position, events, _ = play(position, orders, dice)
        told, orders = [*told, *events], {}
    return position, told


def _can_go_on(position: Position, events: Sequence[Event], dice: Refereed) -> bool:
    """Dice that are rolled elsewhere are the players' to roll, step by step."""
    system, state = position.system, position.state
    return (
        any(position.standing.values())
        and position.outcome is None
        and system.plays_on(state, events)
        and not any(isinstance(event, REFEREE_EVENTS) for event in events)
        and not any(roll.supplied for roll in dice.rolls)
        and not system.awaiting(state, position.with_standing({}))
    )
