"""Ids for rows that have none, and the ids that a roster's names stand for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from voevoda.core.faults import Fault, Where, illegal, refuse_errors
from voevoda.core.messages import Msg
from voevoda.core.scenario import RESERVED_IDS
from voevoda.formats.files.glossary import folded
from voevoda.formats.files.specs import ListOf, Scalar, Spec
from voevoda.formats.rosters.rows import Row

_MAX_ID_LENGTH = 54  # leaves room for a number


def assign_ids(rows: Sequence[Row], taken: set[str], fallback: str) -> dict[str, Row]:
    """A row without an id gets its name, numbered if that is taken. Adds the ids to `taken`."""
    faults: list[Fault] = []
    found: dict[str, Row] = {}
    numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
    taken.update(row.id for row in rows if row.id)
    for row in rows:
        if row.id is None:
            id_ = stem = id_from(str(row.data.get("name") or row.label)) or fallback
            while id_ in taken or id_ in RESERVED_IDS:
                id_ = f"{stem} {next(numbers[stem])}"
            taken.add(id_)
        elif (id_ := row.id) in found:
            faults.append(row.blame(illegal(Msg("fault-id-taken", name=id_))))
        found[id_] = row
    refuse_errors(faults)
    return found


def id_from(name: str) -> str:
    letters = (c if c.isprintable() and c not in ".«»“”„" else " " for c in name)
    return " ".join("".join(letters).split())[:_MAX_ID_LENGTH].strip()


def name_of(sheet: Any) -> str:
    return str(sheet.get("name") or "") if isinstance(sheet, dict) else ""


class IdIndex:
    """Finds an id by id or by name, within the side first, since two sides may have archers."""

    def __init__(self, entries: Iterable[tuple[Where, str, str]]) -> None:
        """Each entry is the path of a side, or none, with an id and a name."""
        self._ids: set[tuple[Where, str]] = set()
        self._named: dict[tuple[Where, str], set[str]] = defaultdict(set)
        for side, id_, name in entries:
            for scope in (side, ()):
                self._ids.add((scope, id_))
                for spelling in filter(None, (folded(id_), folded(name))):
                    self._named[scope, spelling].add(id_)

    def find(self, typed: str, side: Where = ()) -> str | None:
        for scope in (side, ()):
            if (scope, typed) in self._ids:
                return typed
            if len(ids := self._named.get((scope, folded(typed)), ())) == 1:
                return next(iter(ids))
        return None

    def with_ids(self, spec: Spec, value: Any, side: Where) -> Any:
        if isinstance(spec, ListOf) and isinstance(value, list):
            return [self.with_ids(spec.item, item, side) for item in value]
        if isinstance(spec, Scalar) and spec.is_id and isinstance(value, str):
            return self.find(value, side) or value
        return value
