"""The form for the GM's entry `do`: a field for each effect, with the choices of this game."""

from collections.abc import Iterable

from voevoda.core.messages import Msg, Text
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import specs_of
from voevoda.kit.abilities.language.numbers import AMOUNT, MODIFIER, ByCounter
from voevoda.kit.abilities.language.reader import SCOPE
from voevoda.kit.abilities.language.selectors import PlaceShape
from voevoda.kit.abilities.language.shapes import TEXT, TRUTH, Distance, OneOf, PieceId, Sheet
from voevoda.kit.abilities.language.steps import Steps
from voevoda.kit.abilities.language.vocabulary import Shape
from voevoda.kit.abilities.system import NO_DICE, AbilitySystem
from voevoda.referee.position import Position
from voevoda.render.posts.document import BlockWriter

_USUAL = ("status", "damage", "heal")
# The form has fields of its own for some, and there are other forms for the rest.
_LEFT_OUT = ("to", "if", "for", "entry", "result", "bring_in", "unit", "take_out", "convert")
_TYPES: dict[Shape, str] = {TRUTH: "boolean", TEXT: "string"}
_EXAMPLES: dict[Shape, Msg] = {
    AMOUNT: Msg("web-example-amount"),
    MODIFIER: Msg("web-example-modifier"),
}


def ruling_schema(schema: Schema, position: Position, write: BlockWriter) -> Schema:
    """`schema` with controls in the place of the fields that are typed as in a file."""
    fields, maker = schema["properties"], _Fields(position, write)
    own = {
        "to": {"type": "array", "items": maker.whom()},
        "for": {"type": "integer", "minimum": 0, "title": write(Msg("web-ruling-rounds"))},
        "why": {},
        "if": {"x-multiline": False},
        "do": maker.effects(),
    }
    return schema | {"properties": {key: fields[key] | more for key, more in own.items()}}


class _Fields:
    def __init__(self, position: Position, write: BlockWriter) -> None:
        assert isinstance(position.system, AbilitySystem)
        self._position, self._write = position, write
        self._world = position.system.engine(position.state, NO_DICE).world
        self._wording = position.system.book.wording(position.names)
        self._vocabulary = self._wording.vocabulary
        self._glossary = specs_of(type(position.system)).glossary

    def whom(self) -> Schema:
        pieces = (id_ for group in self._world.groups().values() for id_ in group)
        present = ((id_, self._wording.name(id_)) for id_ in pieces if self._world.is_present(id_))
        return self._choice([*present, ("everyone", self._title("everyone"))])

    def effects(self) -> Schema:
        moments, figures = self._vocabulary.moments.values(), self._vocabulary.figures
        momentary = {name for moment in moments for name in moment.values} - figures.keys()
        fields = {
            key: {"title": self._title(key), **self._field(shape)}
            for key, shape in Steps().keys(self._vocabulary).items()
            if key not in (*_LEFT_OUT, *momentary)
        }
        first = [key for key in _USUAL if key in fields]
        order = [*first, *sorted(fields.keys() - first, key=lambda key: fields[key]["title"])]
        return {"type": "object", "properties": {k: fields[k] for k in order}, "x-shown": first}

    def _field(self, shape: Shape) -> Schema:
        """One with no type is typed as in a file."""
        wording, vocabulary = self._wording, self._vocabulary
        if isinstance(shape, OneOf | Sheet) and (ids := wording.rows(shape.words(vocabulary))):
            name = shape.name if isinstance(shape, OneOf) else shape.text
            choice = self._choice((id_, name(id_, wording)) for id_ in ids)
            return {"type": "array", "items": choice} if getattr(shape, "many", False) else choice
        if shape == PieceId("side"):
            return self._choice((side, wording.name(side)) for side in self._position.sides)
        if isinstance(shape, ByCounter):
            return {"type": "object", "additionalProperties": self._field(shape.item)}
        if isinstance(shape, PlaceShape):
            return self._place()
        if isinstance(shape, Distance):
            return {"type": "number", "minimum": 0}
        if shape in _EXAMPLES:  # a default is shown as the field's placeholder
            return {"type": "string", "default": self._write(_EXAMPLES[shape])}
        return {"type": _TYPES[shape]} if shape in _TYPES else {}

    def _place(self) -> Schema:
        if self._vocabulary.is_a_line:
            return {"type": "number"}
        if isinstance(next(filter(None, map(self._world.place, self._position.names)), ""), str):
            return self.whom()
        return {"type": "array", "prefixItems": [{"type": "number"}] * 2}

    def _choice(self, options: Iterable[tuple[str, Text]]) -> Schema:
        return {"oneOf": [{"const": id_, "title": self._write(name)} for id_, name in options]}

    def _title(self, word: str) -> str:
        return self._glossary.title(word, self._write.language, SCOPE)
