"""The language of the GM's own rules as menus, from which the page composes a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from voevoda.app.schema_forms import FormOption
from voevoda.core.messages import Msg, Text
from voevoda.core.system import AnySystem
from voevoda.formats.files.specs import specs_of
from voevoda.kit.abilities.language import numbers, selectors, shapes
from voevoda.kit.abilities.language.conditions import Alternatives, ConditionShape
from voevoda.kit.abilities.language.reader import scopes_of
from voevoda.kit.abilities.language.records import SLOTS, WHEN
from voevoda.kit.abilities.language.rule import Home
from voevoda.kit.abilities.language.steps import Steps
from voevoda.kit.abilities.language.verbs import verbs_of
from voevoda.kit.abilities.language.vocabulary import Shape
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.render.posts.document import BlockWriter

Input = Literal["number", "text", "truth", "place", "sheet", "counters"]

_EXAMPLES: dict[type[Shape], Msg] = {
    numbers.AmountShape: Msg("web-example-amount"),
    numbers.ModifierShape: Msg("web-example-modifier"),
    numbers.Spans: Msg("web-example-span"),
    numbers.Rounds: Msg("web-example-span"),
    numbers.Chance: Msg("web-example-chance"),
}
_LISTS = (ConditionShape, Alternatives, Steps, selectors.SelectorShape, selectors.Spots)


@dataclass(frozen=True)
class MenuKey:
    key: str
    title: str
    menu: int  # of its value
    is_figure: bool
    # If any are listed, the key is offered only beside one of these. `*` is any other key.
    beside: list[str]


@dataclass(frozen=True)
class Menu:
    """A value is one of `words`, an id from `lists`, what `input` takes, or a mapping of `keys`."""

    words: list[FormOption] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    input: Input | None = None
    example: str = ""
    keys: list[MenuKey] = field(default_factory=list)
    many: bool = False  # a list of such values will do too
    item: int | None = None  # the menu of each counter's value


def rule_menus(system: AnySystem, write: BlockWriter) -> list[Menu]:
    """They refer to one another by number. The first is a whole rule's."""
    return _Menus(system, write).all if isinstance(system, AbilitySystem) else []


def sentence_of(
    system: AnySystem, rule: Any, home: Home, names: Mapping[str, str], write: BlockWriter
) -> str | None:
    """None if the rule can't be read yet, or does nothing."""
    if not isinstance(system, AbilitySystem):
        return None
    read = system.read_stored("rule", rule, home)
    return write(system.sentence(read, names)) if read and read.steps else None


def abilities_of(system: AnySystem, write: BlockWriter) -> list[FormOption]:
    if not isinstance(system, AbilitySystem):
        return []
    return [FormOption(key, write(system.book.title(key))) for key in system.book.abilities]


class _Menus:
    def __init__(self, system: AbilitySystem[Any, Any, Any, Any, Any], write: BlockWriter) -> None:
        self._wording, self._write = system.book.wording({}), write
        self._vocabulary, self._glossary = self._wording.vocabulary, specs_of(type(system)).glossary
        self._numbers: dict[Shape, int] = {}
        self.all = [Menu()]
        self.all[0] = Menu(
            keys=[self._key(key, shape, shapes.TEXT) for key, shape in SLOTS.items()]
        )

    def _number(self, shape: Shape) -> int:
        if shape not in self._numbers:
            number = self._numbers[shape] = len(self.all)
            self.all.append(Menu())  # conditions and selectors hold one another
            self.all[number] = self._menu(shape)
        return self._numbers[shape]

    def _menu(self, shape: Shape) -> Menu:
        vocabulary = self._vocabulary
        keys = shape.keys(vocabulary).items()
        ids = [id_ for id_ in shape.words(vocabulary) if id_ != "@abilities"]
        example = _EXAMPLES.get(type(shape))
        menu = Menu(
            [FormOption(id_, self._word(shape, id_)) for id_ in self._wording.rows(ids)],
            self._lists(shape),
            self._input(shape),
            self._write(example or ""),
            [
                self._key(k, inner, shape)
                for k, inner in keys
                if not isinstance(inner, shapes.Entry)
            ],
            isinstance(shape, _LISTS) or shape is WHEN or getattr(shape, "many", False),
        )
        if isinstance(shape, numbers.ByCounter):
            return replace(menu, item=self._number(shape.item))
        return menu

    def _key(self, key: str, shape: Shape, owner: Shape) -> MenuKey:
        beside = []
        if isinstance(owner, Steps) and key not in (verbs := verbs_of(self._vocabulary)):
            beside = [name for name, verb in verbs.items() if key in verb.options] or ["*"]
        title = self._glossary.title(key, self._write.language, *scopes_of(owner))
        is_figure = key in self._vocabulary.figures
        return MenuKey(key, title, self._number(shape), is_figure, beside)

    def _word(self, shape: Shape, id_: str) -> str:
        """As a file would have it, or as a sentence does if no file has a word for it."""
        scopes = scopes_of(shape)
        name: Text = self._glossary.title(id_, self._write.language, *scopes)
        if isinstance(shape, shapes.OneOf) and not self._glossary.names_of(id_, scopes):
            name = shape.name(id_, self._wording) if self._write.language == "ru" else name
        elif isinstance(shape, shapes.Sheet):
            name = shape.text(id_, self._wording)
        return self._write(name)

    def _lists(self, shape: Shape) -> list[str]:
        if isinstance(shape, shapes.PieceId):
            return ["sides" if shape.mention == "side" else "pieces"]
        if isinstance(shape, selectors.SelectorShape | selectors.PlaceShape):
            return ["pieces"]
        if isinstance(shape, selectors.Spots) and self._vocabulary.place_kind:
            return [f"{self._vocabulary.place_kind}s"]
        return ["abilities"] if "@abilities" in shape.words(self._vocabulary) else []

    def _input(self, shape: Shape) -> Input | None:
        vocabulary = self._vocabulary
        if isinstance(shape, selectors.PlaceShape | selectors.Spots):
            return None if vocabulary.place_kind else "number" if vocabulary.is_a_line else "place"
        if shape == shapes.TRUTH:
            return "truth"
        if isinstance(shape, shapes.Sheet | numbers.ByCounter):
            return "sheet" if isinstance(shape, shapes.Sheet) else "counters"
        if isinstance(shape, shapes.Plain | shapes.Distance):
            is_text = isinstance(shape, shapes.Plain) and shape.type.__origin__ is str
            return "text" if is_text else "number"
        is_listed = shape.words(vocabulary) or shape.keys(vocabulary) or self._lists(shape)
        is_open = isinstance(shape, shapes.OneOf) and shape.mention == "kind"
        return "text" if type(shape) in _EXAMPLES or is_open or not is_listed else None
