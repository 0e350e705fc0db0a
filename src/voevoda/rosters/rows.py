"""One sheet of a roster, gathered cell by cell, which remembers where each value came from."""

from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, unreadable
from voevoda.core.messages import Msg
from voevoda.files.glossary import in_russian
from voevoda.files.respelling import respelt_as
from voevoda.files.shapes import Record
from voevoda.rosters.cells import is_blank, means_nothing, value_of
from voevoda.rosters.columns import ID, SIDE, Column
from voevoda.rosters.grids import Cell, Spot


@dataclass
class Row:
    shape: Record
    spot: Spot
    data: dict[str, Any] = field(default_factory=dict)
    id: str | None = None
    side: str | None = None
    label: str = ""  # what an id is made from, if the row has neither an id nor a name
    spots: dict[Where, Spot] = field(default_factory=dict)

    def put(self, column: Column, cell: Cell) -> None:
        if is_blank(cell, column.shape):
            return
        key, *inner = column.path
        if means_nothing(cell, column.shape):
            if not inner and self.shape.defaults.get(str(key), "") is None:
                self.data[str(key)] = None
            return
        value = respelt_as(column.shape, value_of(cell, column.shape))
        if column.path == ID:
            self.id = value
        elif column.path == SIDE:
            self.side = value
        else:
            self._set(str(key), inner, value)

    def blame(self, fault: Fault) -> Fault:
        """Point at the cell that a path inside the sheet leads to."""
        path, fault = fault.path or ID, in_russian(fault)
        starts = (path[:depth] for depth in range(len(path), 0, -1))
        halves = (known for known in self.spots if known[: len(path)] == path)
        start = next((s for s in starts if s in self.spots), None) or next(halves, None)
        if start is None or (start == ID and not fault.message.key.endswith(_OF_AN_ID)):
            return self.spot.blame(fault)
        return self.spots[start].blame(replace(fault, path=()))

    def _set(self, key: str, inner: list[str | int], value: Any) -> None:
        part = inner[0] if inner else None
        empty: Any = [None, None] if isinstance(part, int) else {}
        holder = self.data if part is None else self.data.setdefault(key, empty)
        slot = key if part is None else part
        is_other_form = part is not None and type(holder) is not type(empty)
        if is_other_form or (holder[slot] is not None if type(slot) is int else slot in holder):
            raise Refusal(unreadable(Msg("fault-key-twice", name=key)))
        holder[slot] = value


_OF_AN_ID = ("-bad-id", "-id-taken", "-id-reserved", "-text-too-long")
