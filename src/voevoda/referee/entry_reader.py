"""From the GM's entries as he typed them to the entries that are stored.

One that adds packs becomes the change of house rules that it comes to, so a replay needs no file.
"""

from collections.abc import Callable
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, collect, illegal
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, listed, parse
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.normalise import normalise_entry
from voevoda.formats.files.source import Source
from voevoda.formats.packs.include import with_packs
from voevoda.formats.packs.reader import PackList
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.game_log import GameLog


def typed_entries(kind: type[AnySystem]) -> dict[str, type[Model]]:
    """All the entries that a GM may type."""
    return {**ENTRY_TYPES, "packs": PackList, **kind.entry_types}


def read_entries(
    log: GameLog, entries: Any, files: Attachments, faults: list[Fault]
) -> tuple[list[tuple[Where, Any]], Source]:
    """The readable entries with their paths, and a source that locates faults in their packs.

    The errors of the others are added to `faults`.
    """
    kind, types = log.system_type, typed_entries(log.system_type)
    found: list[tuple[Where, Any]] = []
    inserts: dict[Where, Callable[[Fault], Fault]] = {}
    warnings: list[Fault] = []
    for path, typed in listed(entries):
        with collect(faults, *path):
            entry = normalise_entry(kind, typed, types)
            if isinstance(entry, dict) and "packs" in entry and types["packs"] is PackList:
                source = _as_change_of_rules(log, entry, files, [earlier for _, earlier in found])
                inserts |= {(*path, *at): locate for at, locate in source.inserts.items()}
                warnings += source.warnings
                entry = source.data
            found.append((path, entry))
    return found, Source(None, inserts=inserts, warnings=tuple(warnings))


def _as_change_of_rules(log: GameLog, entry: Any, files: Attachments, earlier: list[Any]) -> Source:
    parse(PackList, entry)
    in_force = log.position(log.head().position).house_rules
    for other in earlier:
        if isinstance(other, dict) and isinstance(other.get("house_rules"), dict):
            in_force = overlay(in_force, other["house_rules"])
    source = with_packs(
        log.system_type, Source(entry), files, in_force=in_force, within=log.info.scenario
    )
    if not source.data.get("house_rules"):
        raise Refusal(illegal(Msg("packs-nothing-new"), "packs"))
    return source
