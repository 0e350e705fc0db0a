"""Whose each row is, in a roster with a column of sides."""

from collections.abc import Mapping, Sequence
from itertools import islice

from voevoda.core.faults import Fault, refuse_errors, suggest, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.glossary import folded
from voevoda.formats.rosters.columns import SIDE
from voevoda.formats.rosters.grids import MOST_FAULTS
from voevoda.formats.rosters.ids import Directory, id_from
from voevoda.formats.rosters.rows import Row


def owners_of(rows: Sequence[Row], sides: Mapping[str, str]) -> dict[str | None, str]:
    """Each side as the rows spell it, with its id. `sides` has the names by id."""
    directory = _directory(sides)
    found = {typed: directory.find(typed or "") for typed in {row.side for row in rows}}
    strays = (row for row in rows if found[row.side] is None)
    refuse_errors(_no_side(row, sides) for row in islice(strays, MOST_FAULTS))
    return {typed: id_ for typed, id_ in found.items() if id_ is not None}


def new_sides(rows: Sequence[Row], sides: Mapping[str, str]) -> dict[str, str]:
    """The names by id of those that are not among `sides`, nor look like a slip for one."""
    directory = _directory(sides)
    found: dict[str, str] = {}
    for typed in dict.fromkeys(row.side for row in rows):
        if typed and folded(typed) and not directory.find(typed):
            hint = suggest(typed, sides)
            if hint is None or hint.key != "fault-did-you-mean":
                found.setdefault(folded(typed), typed)
    return {id_from(typed): typed for typed in found.values()}


def _directory(sides: Mapping[str, str]) -> Directory:
    return Directory(((), id_, name) for id_, name in sides.items())


def _no_side(row: Row, sides: Mapping[str, str]) -> Fault:
    spot = row.spots.get(SIDE, row.spot)
    if row.side is None or not folded(row.side):
        return spot.blame(unreadable(Msg("rosters-whose")))
    return spot.blame(unknown("fault-unknown-side", row.side, sides))
