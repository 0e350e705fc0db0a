"""From a scenario file to the first position."""

from collections.abc import Iterator, Sequence
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    faults_under,
    illegal,
    refuse_errors,
    unknown,
    unreadable,
)
from voevoda.core.messages import Msg
from voevoda.core.scenario import Scenario, id_faults
from voevoda.core.schema import parse, respelt
from voevoda.core.system import AnySystem
from voevoda.core.turns import Change
from voevoda.referee.position import Position, build_system
from voevoda.registry import system_class, system_names


def read_scenario(data: Any) -> tuple[AnySystem, Scenario]:
    """The system under the scenario's house rules, and the scenario checked against it."""
    keys = respelt(data) if isinstance(data, dict) else {}
    if not keys.get("rules"):
        raise Refusal(unreadable(Msg("fault-not-a-scenario", systems=", ".join(system_names()))))
    with faults_under("rules"):
        kind = system_class(str(keys["rules"]))
    faults: list[Fault] = []
    system = None
    with collect(faults, "house_rules"):
        system = build_system(kind, keys.get("house_rules") or {})
    with collect(faults):
        scenario = parse(kind.scenario_type, data, rules=system and system.rules)
    if faults or system is None:
        raise Refusal(*faults)
    return system, scenario


def open_position(
    system: AnySystem, scenario: Scenario, dice: Dice
) -> tuple[Position, Change[Any]]:
    start = system.start(scenario, dice)
    position = Position(system, scenario.house_rules, start.state, scenario.players)
    refuse_errors(fault.under("players") for fault in seat_faults(position, list(position.seats)))
    return position, start


def seat_faults(position: Position, seats: Sequence[str]) -> Iterator[Fault]:
    """What is wrong with those seats, given the others."""
    names = position.system.names(position.state)
    owners = position.system.actors(position.state)
    yield from id_faults((seat,) for seat in seats)
    for id_ in seats:
        seat = position.seats[id_]
        if id_ in names or position.system.future_side(position.state, id_):
            yield illegal(Msg("fault-id-taken", name=id_), id_)
        if seat.side not in position.sides:
            yield unknown("fault-unknown-side", seat.side, position.sides, id_, "side")
        others = {other: s for other, s in position.seats.items() if other != id_}
        if seat.commands is None and seat in others.values():
            yield illegal(Msg("fault-seat-twice", side=seat.side), id_)
        for actor in seat.commands or ():
            rival = next((o for o, s in others.items() if actor in (s.commands or ())), None)
            future = position.system.future_side(position.state, actor)
            if actor not in names and not future:
                yield unknown("fault-unknown-id", actor, names, id_, "commands")
            elif owners.get(actor, future or seat.side) != seat.side:
                yield illegal(Msg("fault-not-your-side", name=actor), id_, "commands")
            elif rival:
                yield illegal(Msg("fault-other-seat", name=actor, seat=rival), id_, "commands")
