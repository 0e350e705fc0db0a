"""Which side each row belongs to, in a roster with a column of sides."""

from collections.abc import Mapping, Sequence
from itertools import islice

from voevoda.core.faults import Fault, refuse_errors, suggest, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.glossary import folded
from voevoda.formats.rosters.columns import SIDE
from voevoda.formats.rosters.grids import MAX_FAULTS
from voevoda.formats.rosters.ids import IdIndex, id_from
from voevoda.formats.rosters.rows import Row


def owners_of(rows: Sequence[Row], sides: Mapping[str, str]) -> dict[str | None, str]:
    """Each side as the rows spell it, with its id. `sides` has the names by id."""
    index = _index(sides)
    found = {typed: index.find(typed or "") for typed in {row.side for row in rows}}
    unowned = (row for row in rows if found[row.side] is None)
    refuse_errors(_no_side(row, sides) for row in islice(unowned, MAX_FAULTS))
    return {typed: id_ for typed, id_ in found.items() if id_ is not None}


def new_sides(rows: Sequence[Row], sides: Mapping[str, str]) -> dict[str, str]:
    """The names, by id, of the rows' sides that are neither in `sides` nor a typo of one."""
    index = _index(sides)
    found: dict[str, str] = {}
    for typed in dict.fromkeys(row.side for row in rows):
        if typed and folded(typed) and not index.find(typed):
            hint = suggest(typed, sides)
            if hint is None or hint.key != "fault-did-you-mean":
                found.setdefault(folded(typed), typed)
    return {id_from(typed): typed for typed in found.values()}


def _index(sides: Mapping[str, str]) -> IdIndex:
    return IdIndex(((), id_, name) for id_, name in sides.items())


def _no_side(row: Row, sides: Mapping[str, str]) -> Fault:
    address = row.addresses.get(SIDE, row.address)
    if row.side is None or not folded(row.side):
        return address.blame(unreadable(Msg("rosters-whose")))
    return address.blame(unknown("fault-unknown-side", row.side, sides))
