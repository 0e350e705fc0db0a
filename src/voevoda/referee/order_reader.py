"""Deciding whether a submission is words or data, and splitting it by actor."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Joined, Msg, Text, joined
from voevoda.core.schema import parse
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.formats.files.normalise import normalise_orders
from voevoda.formats.files.source import Source
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.words.lines import ParsedOrders, TypedLine, lines_of
from voevoda.kit.labelled_cells import labels_of
from voevoda.referee.orders import split_word
from voevoda.referee.position import Position

if TYPE_CHECKING:
    from voevoda.formats.words.codec import OrderCodec

_QUOTED_VALUE = re.compile(r"""(?:^ *-|:) *["'|>]|^\s*[\[{]""", re.MULTILINE)
_YAML_LINE = re.compile(r"\s*\S+: *(\w+|[\[{].*)\s*")
_LIKE_AN_ID = re.compile(r"[a-z0-9_-]+")
LIKE_YAML = re.compile(r"[{}]|: *\[|^\s+\w+:", re.MULTILINE)


@dataclass(frozen=True)
class TypedText:
    """A submission's text, and the result of parsing it as YAML."""

    text: str
    yaml: Source | Refusal

    @classmethod
    def of(cls, text: str) -> "TypedText":
        try:
            return cls(text, parse_yaml(text, ""))
        except Refusal as refusal:
            return cls(text, refusal)


class OrderReader:
    """Reads one submission.

    Input that is valid as data is taken as data, unless it has names in place of ids and also reads
    as words.
    """

    def __init__(self, position: Position, side: str, codec: Callable[[], "OrderCodec"]) -> None:
        self._position, self._system, self._side = position, position.system, side
        self._make_codec = codec
        self.parsed = ParsedOrders()
        self.word: Any = None
        self._source: Source | None = None
        self._valid: dict[str, Any] = {}
        self._split_once: tuple[list[TypedOrder], Any] | None = None

    @cached_property
    def codec(self) -> "OrderCodec":
        """Built on first use, since it loads dictionaries."""
        return self._make_codec()

    def read(self, typed: Any) -> list[TypedOrder]:
        if isinstance(typed, str | TypedText):
            return self._text(TypedText.of(typed) if isinstance(typed, str) else typed)
        return self._parsed(typed, None)

    def validate(self, data: Any) -> Any:
        """Parse an order into the system's type. Cached, as `read` may have parsed it already."""
        if (key := repr(data)) not in self._valid:
            self._valid[key] = parse(self._system.order_type, data, rules=self._system.rules)
        return self._valid[key]

    def _text(self, typed: TypedText) -> list[TypedOrder]:
        text, source = typed.text, typed.yaml
        if isinstance(source, Refusal):
            parsed = self.codec.read(lines_of(text))
            in_words = [one for one in parsed.lines if not _YAML_LINE.fullmatch(one.line.text)]
            if parsed.faults and not in_words and LIKE_YAML.search(text):
                raise Refusal(*(replace(fault, file=None) for fault in source.faults))
            return self._words(parsed)
        self._source = Source(source.data, None, source.lines)
        return self._parsed(source.data, text)

    def _parsed(self, data: Any, text: str | None) -> list[TypedOrder]:
        if not _is_flat(data) or ((is_valid := self._is_valid_data(data)) and not _has_names(data)):
            return self._data(data)
        parsed = min(map(self.codec.read, _line_readings(data, text)), key=lambda p: len(p.faults))
        if parsed.faults and (is_valid or self._was_meant_as_data(data, parsed)):
            return self._data(data)
        return self._words(parsed)

    def _words(self, parsed: ParsedOrders) -> list[TypedOrder]:
        self.parsed, self.word = parsed, parsed.word
        return [TypedOrder(actor, data, (actor,)) for actor, data in parsed.orders.items()]

    def place(self, faults: Iterable[Fault]) -> list[Fault]:
        """Give each fault the line that it is about."""
        placed = []
        for fault in map(self._with_names, self.parsed.locate(faults)):
            placed += self._source.locate([fault]) if self._source and not fault.line else [fault]
        return sorted(placed, key=lambda fault: fault.line or 0)

    def _with_names(self, fault: Fault) -> Fault:
        """A player who writes in words may not know the ids."""
        if not self.parsed.lines:
            return fault
        return with_ids_named(fault, self._system.name, self.codec.names)

    def _data(self, data: Any) -> list[TypedOrder]:
        """Among orders typed as data, any one may still be words."""
        split, self.word = self._split(data)
        split = [
            replace(one, actor=self._id_of(one.actor)) if isinstance(one.data, dict) else one
            for one in split
        ]
        in_words = [one for one in split if isinstance(one.data, str) and not self._is_data(one)]
        if not in_words:
            return split
        lines = {id(one): TypedLine(f"{one.actor}: {one.data}", path=one.path) for one in in_words}
        self.parsed = self.codec.read(list(lines.values()))
        read = {
            one.line: TypedOrder(one.actor, one.data, one.line.path) for one in self.parsed.lines
        }
        return [read.get(lines[id(one)], one) if id(one) in lines else one for one in split]

    def _split(self, data: Any) -> tuple[list[TypedOrder], Any]:
        if self._split_once is None:  # a reader serves one submission
            data, word = split_word(self._normalised(data))
            split = self._system.split_orders(self._side, {} if data is None else data)
            self._split_once = list(split), word
        return self._split_once

    def _normalised(self, data: Any) -> Any:
        labels = labels_of(self._system.rules)
        return normalise_orders(type(self._system), data, self._known_ids, self._id_of, labels)

    def _id_of(self, typed: Any) -> Any:
        if not isinstance(typed, str) or typed in self._known_ids or _LIKE_AN_ID.fullmatch(typed):
            return typed
        return self.codec.id_of(typed)

    @cached_property
    def _known_ids(self) -> set[str]:
        """A rival's ids are left out: whether one is in use may be a secret."""
        actors = self._system.actors(self._position.state)
        return {actor for actor, side in actors.items() if side == self._side}

    def _is_valid_data(self, data: Any) -> bool:
        try:
            return all(map(self._is_data, self._split(data)[0]))
        except Refusal:
            return False

    def _is_data(self, typed: TypedOrder) -> bool:
        try:
            self.validate(typed.data)
        except Refusal:
            return False
        if typed.actor in self._known_ids:
            return True
        return self.codec.addressed(typed.actor) in ([], [typed.actor])

    def _was_meant_as_data(self, data: Any, parsed: ParsedOrders) -> bool:
        """For input that is neither valid data nor words: whether to report it as bad data."""
        if isinstance(data, dict) and list in map(type, data.values()) and not parsed.lines:
            return True
        normalised = self._normalised(data)
        items = normalised if isinstance(normalised, list) else [normalised]
        fields = getattr(self._system.order_type, "model_fields", {}).keys() | {"unit"}
        return all(
            isinstance(i, dict) and set(map(canonical, map(str, i))) <= fields for i in items
        )


def with_ids_named(fault: Fault, system: str, names: Mapping[str, str]) -> Fault:
    """A system's fault, with names in place of ids."""
    if not fault.message.key.startswith(f"{system}-"):
        return fault
    args = {key: _with_ids_named(text, names) for key, text in fault.message.args.items()}
    return replace(fault, message=Msg(fault.message.key, **args))


def _with_ids_named(text: Text, names: Mapping[str, str]) -> Text:
    if isinstance(text, Joined):
        return joined((_with_ids_named(part, names) for part in text.parts), text.separator)
    if isinstance(text, str) and all(id_ in names for id_ in text.split(", ")):
        return ", ".join(names[id_] for id_ in text.split(", "))
    return text


def _line_readings(data: Any, text: str | None) -> list[list[TypedLine]]:
    """The ways to split the input into lines of words.

    YAML cuts a line at `#` and joins lines, so its version is tried only for words in quotes.
    """
    if text is None:
        return [_as_lines(data)]
    has_quotes = not isinstance(data, str) and _QUOTED_VALUE.search(text)
    return [lines_of(text), _as_lines(data)] if has_quotes else [lines_of(text)]


def _is_flat(data: Any) -> bool:
    """Whether it could be lines of words that YAML happened to read."""
    if isinstance(data, list):
        pairs = [item for item in data if not isinstance(item, str)]
        return all(isinstance(item, dict) and len(item) == 1 and _is_flat(item) for item in pairs)
    if isinstance(data, dict):
        return all(map(_is_plain_value, data.values()))
    return isinstance(data, str)


def _has_names(data: Any) -> bool:
    """Whether a value looks like names rather than an id.

    As YAML, `в бой: дружина, варяги` is valid, and would commit one unit with an odd id.
    """
    values = data.values() if isinstance(data, dict) else ()
    return any(isinstance(value, str) and not _LIKE_AN_ID.fullmatch(value) for value in values)


def _is_plain_value(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, str) for item in value)
    return not isinstance(value, dict | tuple)


def _as_lines(data: Any) -> list[TypedLine]:
    if isinstance(data, list):
        return [
            replace(line, number=None, path=(at,))
            for at, item in enumerate(data)
            for line in _as_lines(item)
        ]
    if isinstance(data, dict):
        return [
            TypedLine(line.text, path=(key,))
            for key, value in data.items()
            for item in (value if isinstance(value, list) else [value])
            for line in lines_of(f"{key}: {'' if item is None else item}")
        ]
    return lines_of(data)
