"""A hand-in, in words or as data: told apart, read and checked, with nothing stored."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from voevoda.core.faults import Fault, Kind, Refusal, collect, refuse_errors
from voevoda.core.schema import Name, parse
from voevoda.core.spelling import canonical
from voevoda.core.turns import ByActor, Orders, TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.files.respelling import respell_orders
from voevoda.files.source import Source
from voevoda.files.yaml import parse_yaml
from voevoda.referee.orders import split_hand_in, split_word, take_split
from voevoda.referee.position import Position
from voevoda.words.lines import Heard, TypedLine, lines_of

if TYPE_CHECKING:
    from voevoda.words.speech import Speech

_QUOTED_VALUE = re.compile(r"""(?:^ *-|:) *["'|>]|^\s*[\[{]""", re.MULTILINE)
_YAML_LINE = re.compile(r"\s*\S+: *(\w+|\{.*)\s*")
_LIKE_YAML = re.compile(r"[{}]|: *\[|^\s+\w+:", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Echo:
    """How a line of words was read."""

    line: int | None
    typed: str
    actor: str
    read: str


@dataclass(frozen=True)
class Trial:
    """What a hand-in would come to."""

    orders: Orders[Any]  # every side's, so they are not for a player's eyes
    faults: tuple[Fault, ...] = ()
    handed: Mapping[str, Any] = field(default_factory=dict)
    echoes: tuple[Echo, ...] = ()
    word: str | None = None

    @property
    def ok(self) -> bool:
        return all(fault.kind is Kind.WARNING for fault in self.faults)


def speech_of(position: Position, viewer: Viewer, orders: Orders[Any] | None = None) -> "Speech":
    """Reads and prints the orders of a side or a seat, knowing only what it may."""
    from voevoda.words.finding import phrasebook_of
    from voevoda.words.speech import Speech

    system, view = position.system, position.view(viewer, orders)
    return Speech(system, phrasebook_of(system, position.state, view, viewer.side or ""))


def try_orders(
    position: Position,
    orders: Orders[Any],
    viewer: Viewer,
    typed: Any,
    *,
    language: str | None = "en",
    together: bool = False,
) -> Trial:
    """Read and check a text, or data. With no `language` there are no echoes."""
    reader = _Reader(position, orders, viewer)
    faults: list[Fault] = []
    merged, handed, word = orders, {}, None
    with collect(faults):
        split = reader.read(typed)
        refuse_errors(reader.heard.faults)
        with collect(faults, "word"):
            word = None if reader.word is None else parse(Name, str(reader.word))
        merged, handed, warnings = take_split(position, orders, viewer, split, together=together)
        faults += warnings
    echoes = tuple(
        Echo(one.line.number, one.line.text.strip(), one.actor, reader.speech.echo(one, language))
        for one in reader.heard.lines
        if language
    )
    trial = Trial(orders, tuple(reader.place(faults)), echoes=echoes, word=word)
    return replace(trial, orders=merged, handed=handed) if trial.ok else trial


class _Reader:
    """Whatever is sound as data is data, so words never change what a YAML file means."""

    def __init__(self, position: Position, orders: Orders[Any], viewer: Viewer) -> None:
        self._position, self._orders, self._viewer = position, orders, viewer
        self._system, self._side = position.system, viewer.side or ""
        self.heard = Heard()
        self.word: Any = None
        self._source: Source | None = None

    @cached_property
    def speech(self) -> "Speech":
        return speech_of(self._position, self._viewer, self._orders)

    def read(self, typed: Any) -> list[TypedOrder]:
        if isinstance(typed, str):
            return self._text(typed)
        return self._parsed(typed, None)

    def _text(self, text: str) -> list[TypedOrder]:
        try:
            source = parse_yaml(text, "")
        except Refusal as refusal:
            heard = self.speech.read(lines_of(text))
            in_words = [one for one in heard.lines if not _YAML_LINE.fullmatch(one.line.text)]
            if heard.faults and not in_words and _LIKE_YAML.search(text):
                raise Refusal(*(replace(fault, file=None) for fault in refusal.faults)) from None
            return self._words(heard)
        self._source = Source(source.data, None, source.lines)
        return self._parsed(source.data, text)

    def _parsed(self, data: Any, text: str | None) -> list[TypedOrder]:
        if not _is_flat(data) or self._is_sound(data):
            return self._data(data)
        # YAML would cut a line at `#` and join lines, so its reading is only for words in quotes.
        is_verbatim = text is not None and not (
            _QUOTED_VALUE.search(text) and type(data) is not str
        )
        heard = self.speech.read(lines_of(text) if text and is_verbatim else _as_lines(data))
        if heard.faults and text and not is_verbatim:
            heard = min(heard, self.speech.read(lines_of(text)), key=lambda one: len(one.faults))
        is_listing = isinstance(data, dict) and list in map(type, data.values())
        if heard.faults and (self._has_keys_of_an_order(data) or (is_listing and not heard.lines)):
            return self._data(data)
        return self._words(heard)

    def _words(self, heard: Heard) -> list[TypedOrder]:
        self.heard, self.word = heard, heard.word
        return [TypedOrder(actor, data, (actor,)) for actor, data in heard.orders.items()]

    def place(self, faults: Iterable[Fault]) -> list[Fault]:
        """Give each fault the line that it is about."""
        placed = []
        for fault in self.heard.locate(faults):
            placed += self._source.locate([fault]) if self._source and not fault.line else [fault]
        return sorted(placed, key=lambda fault: fault.line or 0)

    def _data(self, data: Any) -> list[TypedOrder]:
        """Among orders typed as data, any one may still be words."""
        split, self.word = self._split(data)
        if isinstance(data, ByActor):
            return split
        wordy = [one for one in split if isinstance(one.data, str) and not self._is_data(one)]
        if not wordy:
            return split
        lines = {id(one): TypedLine(f"{one.actor}: {one.data}", path=one.path) for one in wordy}
        self.heard = self.speech.read(list(lines.values()))
        read = {
            one.line: TypedOrder(one.actor, one.data, one.line.path) for one in self.heard.lines
        }
        return [read.get(lines[id(one)], one) if id(one) in lines else one for one in split]

    def _split(self, data: Any) -> tuple[list[TypedOrder], Any]:
        data, word = split_word(self._respelt(data))
        return split_hand_in(self._position, self._side, data), word

    def _respelt(self, data: Any) -> Any:
        return respell_orders(type(self._system), data, self._known_ids)

    @cached_property
    def _known_ids(self) -> set[str]:
        """A rival's ids are left out: whether one is in use may be a secret."""
        actors = self._system.actors(self._position.state)
        return {actor for actor, side in actors.items() if side == self._side}

    def _is_sound(self, data: Any) -> bool:
        try:
            return all(map(self._is_data, self._split(data)[0]))
        except Refusal:
            return False

    def _is_data(self, typed: TypedOrder) -> bool:
        try:
            parse(self._system.order_type, typed.data, rules=self._system.rules)
        except Refusal:
            return False
        if typed.actor in self._known_ids:
            return True
        return self.speech.addressed(typed.actor) in ([], [typed.actor])

    def _has_keys_of_an_order(self, data: Any) -> bool:
        fields = getattr(self._system.order_type, "model_fields", {})
        keys = self._respelt(data) if isinstance(data, dict) else ()
        return bool(keys) and all(canonical(str(key)) in fields for key in keys)


def _is_flat(data: Any) -> bool:
    """Whether it could be lines of words that YAML happened to read."""
    if isinstance(data, list):
        items = (item for item in data if not isinstance(item, dict) or len(item) == 1)
        return sum(not isinstance(item, list) and _is_flat(item) for item in items) == len(data) > 0
    if isinstance(data, dict):
        return all(map(_is_said, data.values()))
    return isinstance(data, str)


def _is_said(value: Any) -> bool:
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
            for key, said in data.items()
            for item in (said if isinstance(said, list) else [said])
            for line in lines_of(f"{key}: {'' if item is None else item}")
        ]
    return lines_of(data)
