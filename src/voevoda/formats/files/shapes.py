"""What may be typed at each place of a file, worked out from a system's models and glossary.

Respelling, JSON Schemas and the columns of a roster all follow these shapes.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from voevoda.core.house_rules import HouseRules, RowOf
from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import Glossary, folded, glossary_of

_BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length")
# The models whose shapes this thread is inside. Other threads must see only whole ones.
_UNFINISHED: ContextVar[tuple[type[Model], ...]] = ContextVar("unfinished", default=())


@dataclass(frozen=True, eq=False, kw_only=True)
class _Shape:
    bounds: Mapping[str, float] = field(default_factory=dict)
    has_short_form: bool = False  # its own reader takes some other form too


@dataclass(frozen=True, eq=False)
class Anything(_Shape):
    pass


@dataclass(frozen=True, eq=False)
class Scalar(_Shape):
    type: type
    is_id: bool = False


@dataclass(frozen=True, eq=False)
class Words(_Shape):
    """One of some words. An open list takes others too: ids, or rows that a GM adds."""

    glossary: Glossary
    values: tuple[Any, ...]
    scopes: tuple[str, ...]
    is_closed: bool = True
    is_id: bool = False
    tables: tuple[str, ...] = ()  # `table`, or `table.column=value` for some of its rows

    def meant(self, typed: Any) -> str | None:
        if not isinstance(typed, str):
            return None
        if typed in self.values or (typed := canonical(typed)) in self.values:
            return typed
        return self._index.get(folded(typed))

    def title(self, word: str, language: str) -> str:
        return self.glossary.title(word, language, *self.scopes)

    @cached_property
    def _index(self) -> dict[str, str]:
        # Folding drops the point, and would make the row 1.5 of the row 15.
        words = (word for word in self.values if isinstance(word, str) and not word[0].isdigit())
        return self.glossary.index(words, self.scopes)


@dataclass(frozen=True, eq=False)
class Listed(_Shape):
    item: "Shape"


@dataclass(frozen=True, eq=False)
class Fixed(_Shape):
    """A list of a fixed length: a cell, a point, a pair."""

    items: tuple["Shape", ...]


@dataclass(frozen=True, eq=False)
class Keyed(_Shape):
    key: "Shape"
    item: "Shape"


@dataclass(frozen=True, eq=False)
class Record(_Shape):
    keys: Words
    fields: Mapping[str, "Shape"]
    required: tuple[str, ...] = ()
    defaults: Mapping[str, Any] = field(default_factory=dict)
    model: type[Model] | None = None
    bare: Words | None = None  # the words that may stand for the whole of it


@dataclass(frozen=True, eq=False)
class Either(_Shape):
    options: Mapping[str, "Shape"]  # by the word that titles each, if it has one


Shape: TypeAlias = Anything | Scalar | Words | Listed | Fixed | Keyed | Record | Either


def rows_of(table: str, rules_type: type[HouseRules], rules: HouseRules | None) -> dict[str, Any]:
    """The rows that one of `Words.tables` stands for; with no `rules`, the default ones."""
    name, _, condition = table.partition(".")
    default = rules_type.model_fields[name].get_default(call_default_factory=True)
    rows: dict[str, Any] = getattr(rules, name, default)
    column, _, value = condition.partition("=")
    return {id_: row for id_, row in rows.items() if not column or getattr(row, column) == value}


class Shapes:
    def __init__(self, kind: type[AnySystem]) -> None:
        self.kind = kind
        self.glossary = glossary_of(kind.name)
        self._records: dict[type[Model], Shape] = {}

    def of(self, annotation: Any, key: str = "", takes: Sequence[str] = ()) -> Shape:
        """The shape of a type that stands under `key`."""
        origin, args = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._annotated(self.of(args[0], key, takes), args[1:], key)
        if origin in (Union, UnionType):
            return self._union([self.of(a, key, takes) for a in args if a is not NoneType], key)
        if origin is Literal:
            return Words(self.glossary, args, (key,))
        if origin is dict:
            return Keyed(self.of(args[0], key, takes), self.of(args[1], key))
        if origin is list or (origin is tuple and args[-1] is ...):
            return Listed(self.of(args[0], key, takes))
        if origin is tuple:
            return Fixed(tuple(self.of(arg, key, takes) for arg in args))
        if isinstance(annotation, type) and issubclass(annotation, Model):
            return self._record(annotation)
        if takes and annotation in (str, Any):
            words = self.words(takes, key)
            return words if annotation is str else self._changed_row(words)
        return Scalar(annotation) if annotation in (str, int, float, bool) else Anything()

    def record(self, fields: Mapping[str, Shape], *scopes: str) -> Record:
        return Record(Words(self.glossary, tuple(fields), scopes), fields)

    def extended(self, record: Record, fields: Mapping[str, Shape]) -> Record:
        """With these keys added or changed."""
        whole = self.record({**record.fields, **fields}, *record.keys.scopes)
        return replace(record, keys=whole.keys, fields=whole.fields)

    def words(self, takes: Sequence[str], key: str) -> Words:
        """An open list of words, where `@table` stands for the rows of a house rule's table."""
        tables = tuple(word[1:] for word in takes if word.startswith("@"))
        rows = (row for table in tables for row in rows_of(table, self.kind.rules_type, None))
        values = dict.fromkeys((*(word for word in takes if not word.startswith("@")), *rows))
        scopes = (*(table.partition(".")[0] for table in tables), key)
        return Words(self.glossary, tuple(values), scopes, is_closed=False, tables=tables)

    @cached_property
    def scenario(self) -> Record:
        shape = self.of(self.kind.scenario_type)
        assert isinstance(shape, Record)
        return shape

    @cached_property
    def turn(self) -> Record:
        """A turn of a script. Its orders and entries are read when the turn is played."""
        fields: dict[str, Shape] = dict.fromkeys(("orders", "dice", "gm", "narration"), Anything())
        if self.kind.amendment_key:
            fields[self.kind.amendment_key] = Listed(self.of(self.kind.amendment_type))
        return self.record(fields)

    def _record(self, model: type[Model]) -> Shape:
        if model in self._records:
            return self._records[model]
        if model in _UNFINISHED.get():  # it holds itself
            return Anything()
        token = _UNFINISHED.set((*_UNFINISHED.get(), model))
        try:
            return self._records.setdefault(model, self._new_record(model))
        finally:
            _UNFINISHED.reset(token)

    def _new_record(self, model: type[Model]) -> Record:
        scopes = tuple(base.__name__ for base in model.__mro__ if issubclass(base, Model))
        infos = {info.alias or name: info for name, info in model.model_fields.items()}
        fields = {key: self._field(model, scopes, key, info) for key, info in infos.items()}
        bare = self._takes(scopes)
        return replace(
            self.record(fields, *scopes),
            required=tuple(key for key, info in infos.items() if info.is_required()),
            defaults={key: info.default for key, info in infos.items()},
            model=model,
            bare=self.words(bare, scopes[0]) if bare else None,
            has_short_form=getattr(model.expand, "__func__", None) is not _NO_SHORT_FORM,
        )

    def _field(self, model: type[Model], scopes: Sequence[str], key: str, info: FieldInfo) -> Shape:
        if key == "house_rules":
            return self.of(self.kind.rules_type)
        if key == "unit" and info.annotation is Any:
            return self._newcomer()
        takes = self._takes([f"{scope}.{key}" for scope in (*scopes, "*")])
        if issubclass(model, HouseRules) and model.provenance(key).is_table:
            takes = [f"@{key}"]
        shape = self._annotated(self.of(info.annotation, key, takes), info.metadata, key)
        return replace(shape, has_short_form=True) if takes and type(shape) is Keyed else shape

    def _takes(self, places: Sequence[str]) -> Sequence[str]:
        return next(filter(None, map(self.glossary.takes.get, places)), ())

    def _annotated(self, shape: Shape, marks: Sequence[Any], key: str) -> Shape:
        for mark in _flat(marks):
            if found := {
                b: limit for b in _BOUNDS if (limit := getattr(mark, b, None)) is not None
            }:
                shape = replace(shape, bounds={**shape.bounds, **found})
            elif isinstance(mark, BeforeValidator) and not isinstance(shape, Keyed):
                shape = replace(shape, has_short_form=True)
            elif mark is _ID_MARK and isinstance(shape, Scalar | Words):
                shape = replace(shape, is_id=True)
            elif isinstance(mark, RowOf):
                shape = self.words([f"@{mark.table}"], key)
        return shape

    def _union(self, options: Sequence[Shape], key: str) -> Shape:
        if len(options) == 1:
            return options[0]
        lists = [option for option in options if isinstance(option, Words)]
        if len(lists) == len(options) and all(words.is_closed for words in lists):
            return Words(self.glossary, tuple(v for words in lists for v in words.values), (key,))
        return Either({str(index): option for index, option in enumerate(options)})

    def _changed_row(self, words: Words) -> Record:
        """A row's name, or a mapping of `base` and the cells that differ from that row."""
        fields: dict[str, Shape] = {"base": words}
        scopes: list[str] = []
        for table in words.tables:
            row = self.of(get_args(self.kind.rules_type.model_fields[table].annotation)[1])
            assert isinstance(row, Record)
            fields = {**row.fields, **fields}
            scopes += row.keys.scopes
        record = self.record(fields, *scopes)
        return replace(record, required=("base",), bare=words, has_short_form=True)

    def _newcomer(self) -> Shape:
        sides = self.scenario.fields.get("sides")
        side = sides.item.fields if isinstance(sides, Keyed) and type(sides.item) is Record else {}
        groups = {key: side.get(key) for key in self.kind.newcomers}
        sheets = {key: group.item for key, group in groups.items() if isinstance(group, Keyed)}
        return Either(sheets) if len(sheets) > 1 else next(iter(sheets.values()), Anything())


@cache
def shapes_of(kind: type[AnySystem]) -> Shapes:
    return Shapes(kind)


_ID_MARK = get_args(Id)[-1]
_NO_SHORT_FORM = vars(Model)["expand"].__func__


def _flat(marks: Sequence[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else (mark,)
