"""An export as `verify` reads it: the parts that it checks, from a sender who is not trusted."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.core.dice import Roll
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Name, parse
from voevoda.formats.files.text import decode_text, file_refusal
from voevoda.storage.limits import MAX_EXPORT_BYTES, MAX_EXPORT_VALUES

_FIRST_FAULT = Field(fail_fast=True)  # a million faults would take gigabytes to list
_Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
_Count = Annotated[int, Field(ge=0, le=10**12)]
_Faces = Annotated[tuple[_Count, ...], _FIRST_FAULT]
_RollName = Annotated[str, Field(max_length=1000)]


@dataclass(frozen=True)
class ExportedTurn:
    turn: _Count
    commitment: _Hash
    seed: _Hash | None
    words: Annotated[dict[Name, Name], Field(max_length=1000)]
    proven: bool
    redone: bool
    resupplied: bool
    chain: _Hash
    earlier_chains: Annotated[list[_Hash], _FIRST_FAULT]
    amended: Annotated[list[tuple[_RollName, _Count, _Count]], _FIRST_FAULT]
    other_commitments: Annotated[tuple[_Hash, ...], _FIRST_FAULT] = ()


@dataclass(frozen=True)
class ExportedRoll:
    turn: _Count
    name: _RollName
    sides: Annotated[_Count, Field(ge=1)]
    faces: _Faces
    first: _Count
    supplied: _Count

    def as_roll(self) -> Roll:
        supplied = min(self.supplied, len(self.faces))
        return Roll(self.name, self.sides, self.faces, self.first, supplied)


@dataclass(frozen=True)
class ExportedCheck:
    turn: _Count
    name: _RollName
    seed: _Hash | None
    origin: Literal["turn", "root", "own"]
    proven: bool
    undone: bool
    rolls: Annotated[list[ExportedRoll], _FIRST_FAULT]


@dataclass(frozen=True)
class ExportedEvent:
    turn: _Count
    rolls: Annotated[list[_RollName], _FIRST_FAULT]
    faces: Annotated[list[_Faces], _FIRST_FAULT]


@dataclass(frozen=True)
class ExportedUndo:
    chain: _Hash
    turn: _Count = 0
    commitment: _Hash | None = None


@dataclass(frozen=True)
class Export:
    rules: Name
    turn: _Count
    turns: Annotated[list[ExportedTurn], _FIRST_FAULT]
    events: Annotated[list[ExportedEvent], _FIRST_FAULT]
    rolls: Annotated[list[ExportedRoll], _FIRST_FAULT]
    undos: Annotated[list[ExportedUndo], _FIRST_FAULT]
    next_commitment: _Hash | None
    start_turn: _Count = 0
    checks: Annotated[tuple[ExportedCheck, ...], _FIRST_FAULT] = ()


def read_export(content: bytes, name: str) -> Any:
    """The data of an export. Its values are counted first, since each takes memory."""
    if len(content) > MAX_EXPORT_BYTES or sum(map(content.count, b",[{")) > MAX_EXPORT_VALUES:
        raise file_refusal(name, Msg("verify-large", limit=MAX_EXPORT_BYTES // 1_000_000))
    # Try the raw bytes first: normalising a space in a player's word would change every die.
    with suppress(ValueError, RecursionError):
        return json.loads(content)
    text = decode_text(content, name, MAX_EXPORT_BYTES)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and '"rules":' in text[:100]:
            raise file_refusal(name, Msg("verify-broken-export"), error.lineno) from None
        raise file_refusal(name, Msg("fault-not-an-export")) from None


def checked_export(data: Any) -> Export:
    try:
        return parse(Export, data)
    except Refusal as refusal:
        first = refusal.faults[0]
        is_inside = len(first.path) > 1
        raise Refusal(first if is_inside else unreadable(Msg("fault-not-an-export"))) from None
