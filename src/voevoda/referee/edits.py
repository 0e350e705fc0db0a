"""The GM's edits, which set any stored value of the state by its path."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.events import Event
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    illegal,
    refuse_errors,
    unknown,
    unreadable,
)
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.core.spelling import canonical
from voevoda.core.viewers import PUBLIC, Audience, side_viewer
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.events import Edited, ValueSet
from voevoda.referee.position import Applied, Position
from voevoda.storage.limits import MAX_REASON, require_bounded_numbers, require_max_length


def apply_edit(position: Position, values: Mapping[str, Any], why: str) -> Applied:
    """Set each dotted path to its value."""
    if not why.strip():
        raise Refusal(unreadable(Msg("fault-edit-why")))
    require_max_length(why, MAX_REASON, "why")
    system = position.system
    data = dump(system.state_type, position.state)
    old = set_values(data, values)
    edited = parse(system.state_type, data)
    left = system.names(edited)
    if lost := [id_ for id_ in system.names(position.state) if id_ not in left]:
        raise Refusal(illegal(Msg("fault-edit-removes", names=", ".join(lost))))
    asked = dump(system.state_type, edited)
    after = replace(position, state=system.accept_edit(edited))
    if isinstance(system, AbilitySystem):
        system.check_edit(position.state, after.state)
    data = dump(system.state_type, after.state)
    refuse_errors(
        illegal(Msg("fault-edit-derived"), *path)
        for path, was in old.items()
        if value_at(data, path) == was != value_at(asked, path)
    )
    events: list[Event] = [Edited(seen_by=None, why=why)]
    for path, was in old.items():
        new = value_at(data, path)
        seen_by = _who_sees(position, after, path, was, new)
        events.append(ValueSet(seen_by=seen_by, path=".".join(path), old=was, new=new))
    return after, events


def set_values(data: Any, values: Mapping[str, Any]) -> dict[tuple[str, ...], Any]:
    """Set each dotted path in JSON data. Returns the paths with their old values."""
    faults: list[Fault] = []
    old: dict[tuple[str, ...], Any] = {}
    for typed, value in values.items():
        with collect(faults):
            holder, key, path = _find(data, typed.removeprefix("state.").split("."))
            if isinstance(value, bool) and type(holder[key]) in (int, float):
                raise Refusal(unreadable(Msg("fault-want-number", value=str(value).lower()), *path))
            require_bounded_numbers(value, *path)
            old[path], holder[key] = holder[key], value
    refuse_errors(faults)
    return old


def _find(data: Any, keys: list[str]) -> tuple[Any, Any, tuple[str, ...]]:
    """The container at the end of a path, the key in it, and the path as we spell it."""
    path: list[str] = []
    holder, key = [data], 0
    for typed in keys:
        holder = holder[key]
        known: dict[str, Any] = {}
        if isinstance(holder, dict | list):
            inner = holder if isinstance(holder, dict) else range(len(holder))
            known = {str(item): item for item in inner}
        spelt = typed if typed in known else canonical(typed)
        if spelt not in known:
            raise Refusal(unknown("fault-unknown-key", typed, list(known), *path))
        key = known[spelt]
        path.append(spelt)
    return holder, key, tuple(path)


def value_at(data: Any, path: Sequence[str]) -> Any:
    try:
        holder, key, _ = _find(data, list(path))
    except Refusal:
        return None
    return holder[key]


def _who_sees(
    before: Position, after: Position, path: tuple[str, ...], old: Any, new: Any
) -> Audience:
    """The viewers who see both the old value and the new, so that the event leaks nothing."""
    seeing = [
        viewer.id
        for viewer in (PUBLIC, *map(side_viewer, after.sides))
        if old != new
        and value_at(before.view_data(viewer), path) == old
        and value_at(after.view_data(viewer), path) == new
    ]
    return None if PUBLIC.id in seeing else tuple(seeing)
