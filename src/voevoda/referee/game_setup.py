"""From a scenario file to the first position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
from voevoda.core.limits import MAX_UNITS
from voevoda.core.messages import Msg
from voevoda.core.scenario import Scenario, id_faults
from voevoda.core.schema import parse
from voevoda.core.system import AnySystem
from voevoda.core.turns import Change
from voevoda.formats.files.art import art_of
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.limits import MAX_SCENARIO_UNITS, MAX_SIDES
from voevoda.formats.files.normalise import normalise_scenario, system_named
from voevoda.formats.files.pictures import read_picture, read_thumbnail, size_of
from voevoda.formats.files.source import Source
from voevoda.formats.packs.include import with_packs
from voevoda.formats.rosters.attach import with_rosters
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.extras import FutureActors, MeasuredPictures
from voevoda.referee.first_turn import at_first_turn, mix_up_faults
from voevoda.referee.own_rules import placed_in_scenario, put_in_force, with_events
from voevoda.referee.position import Position, build_system
from voevoda.referee.rule_entries import entry_faults, with_due_entries
from voevoda.registry import system_class, system_names
from voevoda.storage.limits import MAX_TURNS


@dataclass(frozen=True)
class LoadedScenario:
    """All that a game starts from."""

    system: AnySystem
    scenario: Scenario
    source: Source  # locates later faults, down to the cells of rosters
    pictures: dict[str, str]

    @property
    def data(self) -> Any:
        """The scenario with canonical keys and its rosters and packs inlined: it needs no file."""
        return self.source.data


def load_scenario(data: Any, files: Attachments = None) -> LoadedScenario:
    """`files` are the rosters, packs and pictures that the scenario names."""
    source = expand_scenario(Source(data), files)
    with source.blamed():
        system, scenario = _checked(source.data)
    art = art_of(source.data)
    maps = dict.fromkeys(filter(None, (*system.pictures(scenario), art.backdrop)))
    pictures = {name: read_picture(files, name) for name in maps}
    sizes = {name: size_of(name, picture) for name, picture in pictures.items()}
    faces = sorted({*art.tokens.values(), *art.portraits.values()} - maps.keys())
    pictures |= {name: read_thumbnail(files, name) for name in faces}
    if isinstance(system, MeasuredPictures):
        scenario = system.with_picture_sizes(scenario, sizes)
    return LoadedScenario(system, scenario, source, pictures)


def read_scenario(data: Any, files: Attachments = None) -> tuple[AnySystem, Scenario]:
    """The system under the scenario's house rules, and the scenario checked against it."""
    source = expand_scenario(Source(data), files)
    with source.blamed():
        return _checked(source.data)


def system_of(data: Any) -> type[AnySystem]:
    if (name := system_named(data)) is None:
        raise Refusal(unreadable(Msg("fault-not-a-scenario", systems=", ".join(system_names()))))
    with faults_under("rules"):
        return system_class(name)


def expand_scenario(source: Source, files: Attachments) -> Source:
    """The scenario with canonical keys, and with the rosters and packs that it names inlined."""
    with source.blamed():
        kind = system_of(source.data)
        source = replace(source, data=normalise_scenario(kind, source.data))
    return with_packs(kind, with_rosters(kind, source, files), files)


def _size_faults(kind: type[AnySystem], data: dict[str, Any]) -> Iterator[Fault]:
    """Checked before parsing, so that a huge scenario is refused quickly."""
    if isinstance(data.get("turns"), list) and len(data["turns"]) > MAX_TURNS:
        yield illegal(Msg("storage-turns", limit=MAX_TURNS), "turns")
    sides = data["sides"] if isinstance(data.get("sides"), dict) else {}
    if len(sides) > MAX_SIDES:
        yield illegal(Msg("fault-list-too-long", limit=MAX_SIDES), "sides")
    counts = {
        (id_, key): len(side[key])
        for id_, side in sides.items()
        for key in kind.newcomers
        if isinstance(side, dict) and isinstance(side.get(key), dict)
    }
    if crowded := [path for path, count in counts.items() if count > MAX_UNITS]:
        message = Msg("limits-units", count=counts[crowded[0]], limit=MAX_UNITS)
        yield illegal(message, "sides", *crowded[0])
    elif (total := sum(counts.values())) > MAX_SCENARIO_UNITS:
        yield illegal(Msg("fault-too-many-units", count=total, limit=MAX_SCENARIO_UNITS), "sides")


def _checked(data: dict[str, Any]) -> tuple[AnySystem, Scenario]:
    kind = system_of(data)
    refuse_errors([*_size_faults(kind, data), *mix_up_faults(kind.scenario_type, data)])
    faults: list[Fault] = []
    system = None
    house_rules = with_events(data) if issubclass(kind, AbilitySystem) else data.get("house_rules")
    with collect(faults), placed_in_scenario(data.get("events")):
        system = build_system(kind, house_rules or {})
        refuse_errors(entry_faults(system))
    with collect(faults):
        scenario = parse(
            kind.scenario_type, data | {"house_rules": house_rules}, rules=system and system.rules
        )
    if faults or system is None:
        raise Refusal(*faults)
    return system, scenario


def open_position(
    system: AnySystem, scenario: Scenario, dice: Dice
) -> tuple[Position, Change[Any]]:
    start = at_first_turn(system, scenario, system.start(scenario, dice))
    position = Position(system, scenario.house_rules, start.state, scenario.players)
    refuse_errors(fault.under("players") for fault in seat_faults(position, list(position.seats)))
    position, events = with_due_entries(*put_in_force(position, scenario, dice), dice)
    return position, replace(start, state=position.state, events=[*start.events, *events])


def seat_faults(position: Position, seats: Sequence[str]) -> Iterator[Fault]:
    """What is wrong with those seats, given the others."""
    names = position.system.names(position.state)
    owners = position.system.actors(position.state)
    yield from id_faults((seat,) for seat in seats)
    for id_ in seats:
        seat = position.seats[id_]
        if id_ in names or _future_side(position, id_):
            yield illegal(Msg("fault-id-taken", name=id_), id_)
        if seat.side not in position.sides:
            yield unknown("fault-unknown-side", seat.side, position.sides, id_, "side")
        others = {other: s for other, s in position.seats.items() if other != id_}
        if seat.commands is None and seat in others.values():
            yield illegal(Msg("fault-seat-twice", side=seat.side), id_)
        for actor in seat.commands or ():
            rival = next((o for o, s in others.items() if actor in (s.commands or ())), None)
            future = _future_side(position, actor)
            if actor not in names and not future:
                yield unknown("fault-unknown-id", actor, names, id_, "commands")
            elif owners.get(actor, future or seat.side) != seat.side:
                yield illegal(Msg("fault-not-your-side", name=actor), id_, "commands")
            elif rival:
                yield illegal(Msg("fault-other-seat", name=actor, seat=rival), id_, "commands")


def _future_side(position: Position, id_: str) -> str | None:
    system = position.system
    return system.future_side(position.state, id_) if isinstance(system, FutureActors) else None
