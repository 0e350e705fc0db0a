"""A game that began elsewhere moves in: its scenario gives the number of the coming turn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.scenario import Scenario
from voevoda.core.system import AnySystem
from voevoda.core.turns import Change
from voevoda.storage.limits import MAX_TURNS


def turns_skipped(scenario: Scenario) -> int:
    """How many turns were played before the game moved in."""
    return scenario.turn - 1 if type(scenario).shares("turn") else 0


def mix_up_faults(kind: type[Scenario], data: dict[str, Any]) -> Iterator[Fault]:
    """`turn` and `turns` differ by a letter, in Russian too."""
    if type(data.get("turns")) is int:
        yield unreadable(Msg("fault-turns-is-a-number", turn=data["turns"]), "turns")
    if kind.shares("turn") and isinstance(data.get("turn"), list | dict):
        yield unreadable(Msg("fault-turn-is-a-list"), "turn")


def at_first_turn(system: AnySystem, scenario: Scenario, start: Change[Any]) -> Change[Any]:
    """The start of the game, with the system's counters moved on to the scenario's turn."""
    if not (skipped := turns_skipped(scenario)):
        return start
    last = min(system.last_turn(start.state) or MAX_TURNS, MAX_TURNS)
    if scenario.turn > last:
        raise Refusal(illegal(Msg("fault-turn-past-last", turn=scenario.turn, last=last), "turn"))
    state = system.skip_turns(start.state, skipped)
    if system.outcome(state) is not None:
        raise Refusal(illegal(Msg("fault-turn-after-end", turn=scenario.turn), "turn"))
    return replace(start, state=state)
