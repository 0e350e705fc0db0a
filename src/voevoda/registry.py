"""The rule systems that are installed, found by entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any

from voevoda.core.faults import Refusal, unknown

if TYPE_CHECKING:
    from voevoda.core.quartermaster import Quartermaster
    from voevoda.core.system import AnySystem


@cache
def _entries(group: str = "voevoda.systems") -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=group)}


def system_names() -> list[str]:
    return sorted(_entries())


def _entry(name: str) -> EntryPoint:
    if (entry := _entries().get(name.strip().casefold())) is None:
        raise Refusal(unknown("fault-unknown-system", name, system_names()))
    return entry


def system_class(name: str) -> "type[AnySystem]":
    found: type[AnySystem] = _entry(name).load()
    return found


def quartermaster_class(name: str) -> "type[Quartermaster[Any, Any]]":
    masters = _entries("voevoda.quartermasters")
    if _entry(name).name not in masters:
        raise Refusal(unknown("campaign-fault-no-quartermaster", name, sorted(masters)))
    found: type[Quartermaster[Any, Any]] = masters[_entry(name).name].load()
    return found


def system_folder(name: str) -> Traversable:
    """The system's package, which holds its `locale` and `scenarios`."""
    return files(_entry(name).module)
