"""One row of a roster, filled cell by cell. It remembers where each value came from."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_SCENARIO_UNITS
from voevoda.formats.files.normalise import normalise_as
from voevoda.formats.files.russian_faults import with_russian_hint
from voevoda.formats.files.specs import Record
from voevoda.formats.rosters.cells import is_blank, means_nothing, value_of
from voevoda.formats.rosters.columns import ID, SIDE, Column
from voevoda.formats.rosters.grids import Cell, CellAddress

# `Total War Guard` is a unit, `Всего Двое` may be one, but `Итого по коннице` is not.
TOTALS = re.compile(
    r"(итого|общий итог|subtotal|grand total|total (for|of))\b|(всего|сумма|итог|totals?|sum)\W*$"
    r"|(?P<doubtful>всего)\b",
    re.IGNORECASE,
)

_ID_FAULTS = ("-bad-id", "-id-taken", "-id-reserved", "-text-too-long")


@dataclass
class Row:
    spec: Record
    address: CellAddress
    data: dict[str, Any] = field(default_factory=dict)
    id: str | None = None
    side: str | None = None
    label: str = ""  # what an id is made from, if the row has neither an id nor a name
    addresses: dict[Where, CellAddress] = field(default_factory=dict)

    def put(self, column: Column, cell: Cell) -> None:
        if is_blank(cell, column.spec):
            return
        key, *inner = column.path
        if means_nothing(cell, column.spec):
            if not inner and self.spec.defaults.get(str(key), "") is None:
                self.data[str(key)] = None
            return
        value = normalise_as(column.spec, value_of(cell, column.spec))
        if column.path == ID:
            self.id = value
        elif column.path == SIDE:
            self.side = value
        else:
            self._set(str(key), inner, value)

    def blame(self, fault: Fault) -> Fault:
        """Give a fault, whose path starts inside this row's data, the address of its cell."""
        path, fault = fault.path or ID, with_russian_hint(fault)
        starts = (path[:depth] for depth in range(len(path), 0, -1))
        halves = (known for known in self.addresses if known[: len(path)] == path)
        start = next((s for s in starts if s in self.addresses), None) or next(halves, None)
        if start is None or (start == ID and not fault.message.key.endswith(_ID_FAULTS)):
            return self.address.blame(fault)
        return self.addresses[start].blame(replace(fault, path=()))

    def _set(self, key: str, inner: list[str | int], value: Any) -> None:
        """Several columns may fill one key: `x` and `y`, or a skill and a list of other skills."""
        old = self.data.get(key)
        if inner and isinstance(half := inner[0], int):
            old = self.data.setdefault(key, [None, None])
            if isinstance(old, list) and len(old) == 2 and old[half] is None:
                old[half] = value
                return
        value = {inner[0]: value} if inner else value
        if key not in self.data:
            self.data[key] = value
        elif isinstance(old, dict) and isinstance(value, dict) and not old.keys() & value.keys():
            old.update(value)
        else:
            raise Refusal(unreadable(Msg("fault-key-twice", name=key)))


def refuse_too_many(rows: int) -> None:
    if rows > MAX_SCENARIO_UNITS:
        raise Refusal(unreadable(Msg("fault-list-too-long", limit=MAX_SCENARIO_UNITS)))
