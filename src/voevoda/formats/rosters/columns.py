"""Which key a header, or a label in a pasted line, stands for."""

import re
from dataclasses import dataclass
from functools import lru_cache

from voevoda.core.faults import Fault, Where, unknown
from voevoda.formats.files.glossary import folded, is_russian
from voevoda.formats.files.specs import DictOf, Record, Scalar, Spec, TupleOf, WordList
from voevoda.formats.rosters.grids import is_formula_error
from voevoda.formats.rosters.places import Place

ID: Where = ("id",)
SIDE: Where = ("*",)  # whose row it is, in a roster of several sides

_MAX_HEADER_LENGTH = 80
_AXES = {
    folded(name): axis
    for axis, names in enumerate((("x", "столбец", "column"), ("y", "ряд", "row")))
    for name in names
}
_COMMENT_HEADERS = {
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
        self.row_spec = row_spec = place.row_spec
        self._extra = {"id": ID} | ({"side": SIDE} if place.belongs_to_a_side else {})
        self._extra_keys = WordList(row_spec.keys.glossary, tuple(self._extra), ())
        self._found: dict[str, Column | None] = {}

    def find(self, header: str) -> Column | None:
        if len(header) > _MAX_HEADER_LENGTH or header.startswith("#"):
            return None
        if header not in self._found:
            plain = _UNIT_OF_MEASURE.sub("", header)
            self._found[header] = self.exactly(header) or self.exactly(plain)
        return self._found[header]

    def exactly(self, label: str) -> Column | None:
        if key := self.row_spec.keys.find(label):
            return Column((key,), self.row_spec.fields[key])
        if key := self._extra_keys.find(label):
            return Column(self._extra[key], Scalar(str))
        return self._axis(label) or self._nested(label) or self._listed_key(label)

    def unknown(self, header: str) -> Fault:
        language = "ru" if is_russian(header) else "en"
        names = [self.row_spec.keys.title(key, language) for key in self.row_spec.fields]
        return unknown("rosters-unknown-column", header[:_MAX_HEADER_LENGTH], names)

    def _axis(self, label: str) -> Column | None:
        """`x` and `y` are the halves of the key that places a row on the map."""
        axis = _AXES.get(folded(label))
        for key, spec in self.row_spec.fields.items() if axis is not None else ():
            if axis is not None and isinstance(spec, TupleOf) and len(spec.items) == 2:
                return Column((key, axis), spec.items[axis])
        return None

    def _nested(self, label: str) -> Column | None:
        """`melee.to_hit`, or `Ближний бой: попадание`."""
        for gap in re.finditer(r"[.:/ ]+", label):
            key, rest = self.row_spec.keys.find(label[: gap.start()]), label[gap.end() :]
            if key and (column := _inside(key, self.row_spec.fields[key], rest)):
                return column
        return None

    def _listed_key(self, label: str) -> Column | None:
        """A column for one key of a mapping with fixed keys, such as a skill."""
        for key, spec in self.row_spec.fields.items():
            is_listed = (
                isinstance(spec, DictOf) and type(spec.key) is WordList and spec.key.is_closed
            )
            if is_listed and (column := _inside(key, spec, label)):
                return column
        return None


@lru_cache(maxsize=1000)
def is_comment(header: str) -> bool:
    is_marked = header.startswith("#") and not is_formula_error(header)
    return is_marked or (header != "" and folded(header) in _COMMENT_HEADERS)


def _inside(key: str, spec: Spec, label: str) -> Column | None:
    if isinstance(spec, Record) and (inner := spec.keys.find(label)):
        return Column((key, inner), spec.fields[inner])
    if isinstance(spec, DictOf) and type(spec.key) is WordList and (inner := spec.key.find(label)):
        return Column((key, inner), spec.item)
    return None
