"""Which key a header, or a label in a pasted line, stands for."""

import re
from dataclasses import dataclass
from functools import lru_cache

from voevoda.core.faults import Fault, Where, unknown
from voevoda.formats.files.glossary import folded, is_russian
from voevoda.formats.files.specs import DictOf, Record, Scalar, Spec, TupleOf, WordList
from voevoda.formats.rosters.grids import is_failure
from voevoda.formats.rosters.places import Place

ID: Where = ("id",)
SIDE: Where = ("*",)  # whose row it is, in a roster of several sides

_LONGEST_HEADER = 80
_AXES = {
    folded(name): axis
    for axis, names in enumerate((("x", "столбец", "column"), ("y", "ряд", "row")))
    for name in names
}
_REMARKS = {
    folded(name)
    for name in (
        *("№", "№ п/п", "N", "no", "номер", "примечание", "примечания", "заметки", "комментарий"),
        *("комментарии", "описание", "note", "notes", "comment", "comments", "description"),
        *("remark", "remarks", "прочее"),
    )
}
_UNIT_OF_MEASURE = re.compile(r" ?[(,].*")  # Дальность, км


@dataclass(frozen=True)
class Column:
    path: Where
    spec: Spec


class Columns:
    def __init__(self, place: Place) -> None:
        self.sheet = sheet = place.sheet
        self._extra = {"id": ID} | ({"side": SIDE} if place.belongs_to_a_side else {})
        self._extra_keys = WordList(sheet.keys.glossary, tuple(self._extra), ())
        self._found: dict[str, Column | None] = {}

    def find(self, header: str) -> Column | None:
        if len(header) > _LONGEST_HEADER or header.startswith("#"):
            return None
        if header not in self._found:
            plain = _UNIT_OF_MEASURE.sub("", header)
            self._found[header] = self.exactly(header) or self.exactly(plain)
        return self._found[header]

    def exactly(self, label: str) -> Column | None:
        if key := self.sheet.keys.find(label):
            return Column((key,), self.sheet.fields[key])
        if key := self._extra_keys.find(label):
            return Column(self._extra[key], Scalar(str))
        return self._axis(label) or self._nested(label) or self._listed_key(label)

    def unknown(self, header: str) -> Fault:
        language = "ru" if is_russian(header) else "en"
        names = [self.sheet.keys.title(key, language) for key in self.sheet.fields]
        return unknown("rosters-unknown-column", header[:_LONGEST_HEADER], names)

    def _axis(self, label: str) -> Column | None:
        """`x` and `y` are the halves of the key that places a row on the map."""
        axis = _AXES.get(folded(label))
        for key, spec in self.sheet.fields.items() if axis is not None else ():
            if axis is not None and isinstance(spec, TupleOf) and len(spec.items) == 2:
                return Column((key, axis), spec.items[axis])
        return None

    def _nested(self, label: str) -> Column | None:
        """`melee.to_hit`, or `Ближний бой: попадание`."""
        for gap in re.finditer(r"[.:/ ]+", label):
            key, rest = self.sheet.keys.find(label[: gap.start()]), label[gap.end() :]
            if key and (column := _inside(key, self.sheet.fields[key], rest)):
                return column
        return None

    def _listed_key(self, label: str) -> Column | None:
        """A skill may have a column of its own."""
        for key, spec in self.sheet.fields.items():
            is_listed = (
                isinstance(spec, DictOf) and type(spec.key) is WordList and spec.key.is_closed
            )
            if is_listed and (column := _inside(key, spec, label)):
                return column
        return None


@lru_cache(maxsize=1000)
def is_remark(header: str) -> bool:
    is_marked = header.startswith("#") and not is_failure(header)
    return is_marked or (header != "" and folded(header) in _REMARKS)


def _inside(key: str, spec: Spec, label: str) -> Column | None:
    if isinstance(spec, Record) and (inner := spec.keys.find(label)):
        return Column((key, inner), spec.fields[inner])
    if isinstance(spec, DictOf) and type(spec.key) is WordList and (inner := spec.key.find(label)):
        return Column((key, inner), spec.item)
    return None
