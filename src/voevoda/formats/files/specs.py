"""What may be typed at each place of a file: pydantic's schema of it, joined with the glossary.

Normalising keys, the columns of a roster, and the schemas for forms and editors all follow these.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import Any, TypeAlias

from voevoda.core.house_rules import HouseRules
from voevoda.core.schema import Model, field_types
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import Glossary, folded, glossary_of
from voevoda.formats.files.pydantic_schema import Schema, pydantic_schema

_SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool}
# The keywords that a spec holds as its own attributes, or that the glossary replaces.
_REPLACED = {
    *("$ref", "$defs", "items", "prefixItems", "propertyNames", "additionalProperties"),
    *("properties", "required", "default", "anyOf", "enum", "title", "description"),
    *("x-model", "x-nullable", "x-rows-of", "x-short-form", "x-rule"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class _Spec:
    keywords: Schema = field(default_factory=dict)  # pydantic's: the JSON type, bounds, pattern
    has_short_form: bool = False  # its validator reads some other form too
    is_nullable: bool = False

    @property
    def is_id(self) -> bool:
        return "x-id" in self.keywords


@dataclass(frozen=True, eq=False)
class Anything(_Spec):
    pass


@dataclass(frozen=True, eq=False)
class Scalar(_Spec):
    type: type


@dataclass(frozen=True, eq=False)
class WordList(_Spec):
    """One of some words. An open list takes others too: ids, or rows that a GM adds."""

    glossary: Glossary
    values: tuple[Any, ...]
    scopes: tuple[str, ...]
    is_closed: bool = True
    tables: tuple[str, ...] = ()  # `table`, or `table.column=value` for some of its rows

    def find(self, typed: Any) -> str | None:
        """The word that was meant, by any of its names."""
        if not isinstance(typed, str):
            return None
        if typed in self.values or (typed := canonical(typed)) in self.values:
            return typed
        return self._index.get(folded(typed))

    def title(self, word: str, language: str) -> str:
        return self.glossary.title(word, language, *self.scopes)

    @cached_property
    def _index(self) -> dict[str, str]:
        # Numbers are left out: folding drops the point, so `1.5` would find the row `15`.
        words = (word for word in self.values if isinstance(word, str) and not word[0].isdigit())
        return self.glossary.index(words, self.scopes)


@dataclass(frozen=True, eq=False)
class ListOf(_Spec):
    item: "Spec"


@dataclass(frozen=True, eq=False)
class TupleOf(_Spec):
    """A list of a fixed length: a cell, a point, a pair."""

    items: tuple["Spec", ...]


@dataclass(frozen=True, eq=False)
class DictOf(_Spec):
    key: "Spec"
    item: "Spec"


@dataclass(frozen=True, eq=False)
class Record(_Spec):
    keys: WordList
    fields: Mapping[str, "Spec"]
    required: tuple[str, ...] = ()
    defaults: Mapping[str, Any] = field(default_factory=dict)
    model: type[Model] | None = None
    shorthand: WordList | None = None  # the words that may stand for the whole record


@dataclass(frozen=True, eq=False)
class UnionOf(_Spec):
    options: Mapping[str, "Spec"]  # by the word that titles each, if it has one


@dataclass(frozen=True, eq=False)
class RuleText(_Spec):
    """One of the GM's own rules, or a slot of one. It nests without end, so schemas skip it."""

    inner: Callable[[], "Spec"]
    slot: str = ""


Spec: TypeAlias = (
    Anything | Scalar | WordList | ListOf | TupleOf | DictOf | Record | UnionOf | RuleText
)


def rows_of(table: str, rules_type: type[HouseRules], rules: HouseRules | None) -> dict[str, Any]:
    """The rows that one of `WordList.tables` stands for; with no `rules`, the default ones."""
    name, _, condition = table.partition(".")
    default = rules_type.model_fields[name].get_default(call_default_factory=True)
    rows: dict[str, Any] = getattr(rules, name, default)
    column, _, value = condition.partition("=")
    return {id_: row for id_, row in rows.items() if not column or getattr(row, column) == value}


class Specs:
    """The specs of one system's types."""

    def __init__(self, kind: type[AnySystem]) -> None:
        self.kind = kind
        self.glossary = glossary_of(kind.name)
        self._specs: dict[Any, Spec] = {}

    def of(self, annotation: Any) -> Spec:
        if annotation not in self._specs:
            schema = pydantic_schema(annotation)
            self._specs.setdefault(annotation, self._spec(schema, schema.get("$defs", {})))
        return self._specs[annotation]

    def record_of(self, model: type[Model]) -> Record:
        spec = self.of(model)
        assert isinstance(spec, Record)
        return spec

    def keys_of(self, model: type[Model]) -> WordList:
        """Much quicker than the whole record, since pydantic is not asked."""
        scopes = tuple(base.__name__ for base in model.__mro__ if issubclass(base, Model))
        return WordList(self.glossary, tuple(field_types(model)), scopes)

    def record(self, fields: Mapping[str, Spec], *scopes: str) -> Record:
        return Record(WordList(self.glossary, tuple(fields), scopes), fields)

    def extended(self, record: Record, fields: Mapping[str, Spec]) -> Record:
        """With these keys added or changed."""
        whole = self.record({**record.fields, **fields}, *record.keys.scopes)
        return replace(record, keys=whole.keys, fields=whole.fields)

    @property
    def scenario(self) -> Record:
        return self.record_of(self.kind.scenario_type)

    @cached_property
    def turn(self) -> Record:
        """A turn of a script. Its orders and entries are read when the turn is played."""
        fields: dict[str, Spec] = dict.fromkeys(("orders", "dice", "gm", "narration"), Anything())
        if self.kind.amendment_key:
            fields[self.kind.amendment_key] = ListOf(self.of(self.kind.amendment_type))
        return self.record(fields)

    def _spec(self, schema: Schema, defs: Schema, key: str = "", takes: Sequence[str] = ()) -> Spec:
        """`schema` stands under `key`, whose free text may hold the glossary's words `takes`."""
        if name := schema.get("$ref", "").rpartition("/")[2]:
            # A model that holds itself finds no definition there, and so takes anything.
            schema, defs = defs.get(name, {}) | schema, {**defs, name: {}}
        spec = self._structure(schema, defs, key, takes)
        return replace(
            spec,
            keywords={k: value for k, value in schema.items() if k not in _REPLACED},
            has_short_form=spec.has_short_form or schema.get("x-short-form", False),
            is_nullable=schema.get("x-nullable", False),
        )

    def _structure(self, schema: Schema, defs: Schema, key: str, takes: Sequence[str]) -> Spec:
        match schema:
            case {"x-model": model}:
                return self._model(model, schema, defs)
            case {"properties": properties}:  # a dataclass of a game's state
                return self.record({k: self._spec(of, defs, k) for k, of in properties.items()})
            case {"x-rule": slot}:
                return RuleText(cache(partial(self._rule, slot)), slot)
            case {"x-rows-of": table}:
                return self.open_list([f"@{table}"], key)
            case {"enum": values}:
                return WordList(self.glossary, tuple(values), (key,))
            case {"anyOf": options} if all("enum" in option for option in options):
                return WordList(self.glossary, tuple(v for o in options for v in o["enum"]), (key,))
            case {"anyOf": options}:
                specs = (self._spec(option, defs, key, takes) for option in options)
                return UnionOf({str(index): spec for index, spec in enumerate(specs)})
            case {"prefixItems": items}:
                return TupleOf(tuple(self._spec(item, defs, key, takes) for item in items))
            case {"items": item}:
                return ListOf(self._spec(item, defs, key, takes))
            case {"propertyNames": keys, "additionalProperties": item}:
                value = Anything() if item is True else self._spec(item, defs, key)
                return DictOf(self._spec(keys, defs, key, takes), value, has_short_form=bool(takes))
            case {"type": "string"} if takes:
                return self.open_list(takes, key)
            case {"type": str(name)} if name in _SCALARS:
                return Scalar(_SCALARS[name])
        return self._changed_row(self.open_list(takes, key)) if takes else Anything()

    def _rule(self, slot: str) -> Spec:
        from voevoda.formats.files.rule_specs import RuleSpecs  # it is made of these specs

        return self.of(self.kind.order_type) if slot == "then" else RuleSpecs(self).of_slot(slot)

    def _model(self, model: type[Model], schema: Schema, defs: Schema) -> Record:
        keys, properties = self.keys_of(model), schema["properties"]
        fields = {
            key: self._field(model, keys.scopes, key, of, defs) for key, of in properties.items()
        }
        return Record(
            keys,
            fields,
            required=tuple(schema.get("required", ())),
            defaults={key: of["default"] for key, of in properties.items() if "default" in of},
            model=model,
            shorthand=self._shorthand(model, self._takes(keys.scopes), fields),
        )

    def _shorthand(
        self, model: type[Model], takes: Sequence[str], fields: Mapping[str, Spec]
    ) -> WordList | None:
        """`=key` in `takes` stands for the words of one of the model's own keys."""
        if takes and takes[0].startswith("="):
            words = fields[takes[0][1:]]
            assert isinstance(words, WordList)
            return words
        return self.open_list(takes, model.__name__) if takes else None

    def _field(
        self, model: type[Model], scopes: Sequence[str], key: str, schema: Schema, defs: Schema
    ) -> Spec:
        if key == "house_rules":
            return self.of(self.kind.rules_type)
        if key == "unit" and field_types(model)[key].base is Any:
            return self.newcomer()
        if issubclass(model, HouseRules) and model.provenance(key).is_table:
            return self._spec(schema, defs, key, [f"@{key}"])
        return self._spec(schema, defs, key, self._takes([f"{s}.{key}" for s in (*scopes, "*")]))

    def _takes(self, places: Sequence[str]) -> Sequence[str]:
        return next(filter(None, map(self.glossary.takes.get, places)), ())

    def open_list(self, takes: Sequence[str], *keys: str) -> WordList:
        """`@table` in `takes` stands for the rows of a house rule's table."""
        tables = tuple(word[1:] for word in takes if word.startswith("@"))
        rows = (row for table in tables for row in rows_of(table, self.kind.rules_type, None))
        values = dict.fromkeys((*(word for word in takes if not word.startswith("@")), *rows))
        scopes = (*(table.partition(".")[0] for table in tables), *keys)
        return WordList(self.glossary, tuple(values), scopes, is_closed=False, tables=tables)

    def _changed_row(self, names: WordList) -> Record:
        """A row's name, or a mapping of `base` and the cells that differ from that row."""
        fields: dict[str, Spec] = {"base": names}
        scopes: list[str] = []
        for name in names.tables:
            table = self.record_of(self.kind.rules_type).fields[name]
            assert isinstance(table, DictOf)
            assert isinstance(table.item, Record)
            fields = {**table.item.fields, **fields}
            scopes += table.item.keys.scopes
        record = self.record(fields, *scopes)
        return replace(record, required=("base",), shorthand=names, has_short_form=True)

    def newcomer(self) -> Spec:
        """Whatever a GM may bring into a battle: a sheet from one of a side's lists."""
        sides = self.scenario.fields.get("sides")
        side = sides.item.fields if isinstance(sides, DictOf) and type(sides.item) is Record else {}
        groups = {key: side.get(key) for key in self.kind.newcomers}
        sheets = {key: group.item for key, group in groups.items() if isinstance(group, DictOf)}
        return UnionOf(sheets) if len(sheets) > 1 else next(iter(sheets.values()), Anything())


@cache
def specs_of(kind: type[AnySystem]) -> Specs:
    return Specs(kind)
