"""What may be typed in the GM's own rules, so that their words can be Russian too."""

from typing import TYPE_CHECKING

from voevoda.formats.files.specs import (
    Anything,
    DictOf,
    ListOf,
    Record,
    Scalar,
    Spec,
    UnionOf,
    WordList,
)
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.kit.abilities.language.numbers import ByCounter
from voevoda.kit.abilities.language.reader import SCOPE, scopes_of
from voevoda.kit.abilities.language.records import SLOTS
from voevoda.kit.abilities.language.shapes import Sheet
from voevoda.kit.abilities.language.vocabulary import Shape

if TYPE_CHECKING:
    from voevoda.formats.files.specs import Specs


class RuleSpecs:
    """Conditions and selectors hold one another, so these specs have cycles."""

    def __init__(self, specs: "Specs") -> None:
        rules = specs.kind.rules_type
        assert issubclass(rules, AbilityRules)
        self._specs, self._vocabulary = specs, rules.vocabulary
        self._made: dict[Shape, Spec] = {}

    def of_slot(self, slot: str) -> Spec:
        """With no slot, a whole rule."""
        if slot:
            return self.of(SLOTS[slot])
        return self._specs.record({key: self.of(shape) for key, shape in SLOTS.items()}, SCOPE)

    def of(self, shape: Shape) -> Spec:
        if shape in self._made:
            return self._made[shape]
        if isinstance(shape, ByCounter):
            return DictOf(Scalar(str), self.of(shape.item))
        words = self.words(shape)
        if isinstance(shape, Sheet):
            return UnionOf({"sheet": self._specs.newcomer(), "template": words or Anything()})
        keys, fields = shape.keys(self._vocabulary), dict[str, Spec]()
        record = Record(
            WordList(self._specs.glossary, tuple(keys), scopes_of(shape)), fields, shorthand=words
        )
        self._made[shape] = spec = ListOf(record)
        fields |= {key: self.of(inner) for key, inner in keys.items()}
        return spec

    def words(self, shape: Shape) -> WordList | None:
        words = shape.words(self._vocabulary)
        return self._specs.open_list(words, *scopes_of(shape)) if words else None
