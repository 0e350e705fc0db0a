"""Armies and maps from other programs' files, read for a draft."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.app.drafts.editing import OpenDraft
from voevoda.app.drafts.naming import with_ids_replaced
from voevoda.app.map_import import ImportedMap, import_map
from voevoda.app.references import reference_keys
from voevoda.core.faults import Fault
from voevoda.formats.files.long_form import long_form
from voevoda.formats.maps.tiled import tileset_files
from voevoda.formats.rosters.convert import read_roster
from voevoda.formats.rosters.ids import IdIndex
from voevoda.formats.rosters.places import place_named


@dataclass(frozen=True)
class ImportedRows:
    rows: dict[str, dict[str, Any]]  # by new marks
    sides: dict[str, str]  # each row's side, by its key in the draft, if the rows name sides
    new_sides: dict[str, str]  # the names of those that the draft lacks


def read_rows(
    draft: OpenDraft, content: bytes, name: str, of: str, sheet: str | None
) -> tuple[ImportedRows, list[Fault]]:
    """A missing key is no warning here: the editor finds places, and asks for the rest."""
    named, typed = draft.named, draft.named.data.get("sides")
    sides = {id_: named.names[id_] for id_ in (typed if isinstance(typed, dict) else ())}
    read = read_roster(
        draft.kind, content, name, of=of, sheet=sheet, rules=draft.system.rules, sides=sides
    )
    marks = named.marks | {id_: f"~{secrets.token_hex(4)}" for id_ in (*read.rows, *read.new_sides)}
    spec = place_named(draft.kind, of).row_spec
    known = IdIndex(((), id_, name) for id_, name in named.names.items() if id_ not in read.rows)

    rows = {}
    for id_, row in read.rows.items():
        row = {"name": id_, **long_form(spec, row)}
        for key in row.keys() & reference_keys(draft.kind):
            if isinstance(row[key], str | list):
                row[key] = with_ids_replaced(known.with_ids(spec.fields[key], row[key], ()), marks)
        rows[marks[id_]] = row
    owners = {marks[id_]: marks.get(side, side) for side, own in read.sides.items() for id_ in own}
    new_sides = {marks[id_]: called for id_, called in read.new_sides.items()}
    warnings = [fault for fault in read.warnings if fault.message.key != "fault-missing"]
    return ImportedRows(rows, owners, new_sides), warnings


def read_map(
    draft: OpenDraft, files: Mapping[str, bytes], legend: Mapping[str, str]
) -> ImportedMap:
    """The map is the file that names a tileset, or else the first."""
    name = max(files, key=lambda name: bool(tileset_files(files[name], name)))
    rules = draft.system.rules
    return import_map(
        draft.kind, files[name], name, draft.language, tilesets=files, legend=legend, rules=rules
    )
