"""The ids of a draft.

The editor keys what it adds by a mark such as `~k3f9a2`, so that a new name breaks no reference. A
game, and a file, get ids made from the names instead.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from voevoda.core.faults import Fault
from voevoda.core.scenario import RESERVED_IDS
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import glossary_of
from voevoda.formats.rosters.ids import id_from, name_of
from voevoda.formats.rosters.places import places_of

_MARK = re.compile(r"~[0-9a-z]{6,12}")


@dataclass(frozen=True)
class Named:
    data: dict[str, Any]  # with no marks
    marks: dict[str, str]  # by the id that each became
    names: dict[str, str]  # of everything in the scenario's lists, by id

    def located(self, fault: Fault) -> Fault:
        """With its path leading into the draft."""
        return replace(fault, path=tuple(self.marks.get(str(key), key) for key in fault.path))


def named(kind: type[AnySystem], data: dict[str, Any], language: str) -> Named:
    sheets = list(sheets_in(kind, data))
    taken = {id_ for _, id_, _ in sheets} | RESERVED_IDS
    ids, numbers = dict[str, str](), dict[str, Iterator[int]]()
    for key, mark, sheet in (found for found in sheets if _MARK.fullmatch(found[1])):
        id_ = stem = id_from(name_of(sheet)) or glossary_of(kind.name).title(key, language)
        while id_ in taken:
            id_ = f"{stem} {next(numbers.setdefault(stem, count(2)))}"
        taken.add(id_)
        ids[mark] = id_
    plain: dict[str, Any] = with_ids_replaced(data, ids)
    players = plain.get("players")
    for seat in players.values() if isinstance(players, dict) else ():
        if isinstance(seat, dict):
            seat.pop("name", None)  # a seat's id is its name
    names = {ids.get(id_, id_): name_of(sheet) or ids.get(id_, id_) for _, id_, sheet in sheets}
    return Named(plain, {id_: mark for mark, id_ in ids.items()}, names)


def sheets_in(kind: type[AnySystem], data: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """The key of each one's list, its id, and the sheet."""
    lists = [(p.key, holder.get(p.key)) for p in places_of(kind) for _, holder in p.holders(data)]
    for holder in (data, data.get("house_rules")):
        if isinstance(holder, dict):
            lists += ((key, holder.get(key)) for key in ("abilities", "events"))
    for key, sheets in lists:
        if isinstance(sheets, dict):
            yield from ((key, id_, sheet) for id_, sheet in sheets.items())


def with_ids_replaced(value: Any, ids: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): with_ids_replaced(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [with_ids_replaced(item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value
