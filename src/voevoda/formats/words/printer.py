"""An order's data as clauses."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from voevoda.core.messages import Msg
from voevoda.core.phrasebook import (
    ACTOR,
    Addressee,
    Clause,
    Inner,
    Many,
    Named,
    Number,
    OneOf,
    Pair,
    Quoted,
    Slot,
    Spaced,
)
from voevoda.formats.words.declension import declined
from voevoda.formats.words.lexicon import ways_to_say
from voevoda.formats.words.meanings import NOTHING_LEFT, Values, extract, slots_in
from voevoda.formats.words.numbers import format_number
from voevoda.formats.words.patterns import Placeholder, parts_of, spellings
from voevoda.kit.geometry.cell_labels import CellLabels
from voevoda.language.translator import Translator

# How to refer to things, from the most natural to the least ambiguous.
Naming = Literal["inflected names", "names", "ids", "quoted ids"]

_BLANKS: tuple[Any, ...] = (None, "", [], {})
_YAML_WOULD_CUT = (": ", " #")


class Printer:
    def __init__(
        self, language: str, naming: Naming, namesakes: frozenset[str], labels: CellLabels
    ) -> None:
        """`namesakes` are the ids that share their name with another."""
        self._language, self._naming, self._namesakes = language, naming, namesakes
        self._labels = labels

    def line(self, addressee: Addressee, actor: str, data: Values) -> str:
        order = self.clauses(addressee.clauses, data, actor)
        return f"{self._name(addressee.who, actor, None)}: {order}"

    def data_line(self, actor: str, data: Values) -> str:
        # With a colon after the name, the line would pass for YAML of another shape.
        return f"{self._quoted(actor)} — {_as_data(data)}"

    def clauses(
        self,
        clauses: Sequence[Clause],
        data: Values,
        actor: str,
        depth: int = 0,
        blanks: bool = False,
    ) -> str:
        fitting = [clause for clause in clauses if clause.fits is None or clause.fits(data)]
        chosen: list[tuple[Clause, Values]] = []
        left = data
        while left and (found := self._next(fitting, left, actor)):
            chosen.append(found[:2])
            left = found[2]
        left = left if blanks else _without_blanks(left)
        if not chosen and not left:
            chosen += [(clause, left) for clause in clauses if not clause.means][:1]
        text = f"{_as_data(left)}, " if left or not chosen else ""
        for clause, values in chosen:
            is_open = not depth and any(map(_holds_clauses, slots_in(clause.means).values()))
            text += self._clause(clause, values, depth) + ("; " if is_open else ", ")
        return text[:-2]

    def _next(
        self, clauses: Sequence[Clause], data: Values, actor: str
    ) -> tuple[Clause, Values, Values] | None:
        for clause in (clause for clause in clauses if clause.means):
            for values, left in extract(clause.means, data, {ACTOR.name: actor}, _can_say):
                return clause, values, {} if left is NOTHING_LEFT else left
        return None

    def _clause(self, clause: Clause, values: Values, depth: int) -> str:
        slots = slots_in(clause.means)
        if clause.message:
            return Translator(self._language)(Msg(clause.message, **{n: values[n] for n in slots}))
        return "".join(
            self._value(slots[part.slot], values[part.slot], part.case, depth)
            if isinstance(part, Placeholder)
            else part
            for part in parts_of(spellings(getattr(clause, self._language))[0])
        )

    def _value(self, slot: Slot, value: Any, case: str | None, depth: int) -> str:
        match slot:
            case Named():
                return self._name(slot, value, case)
            case OneOf():
                return self._option(slot, value, case)
            case Number():
                return format_number(value)
            case Pair():
                is_cell = slot.whole
                return self._labels.text(value) if is_cell else "; ".join(map(format_number, value))
            case Spaced():
                parts = zip(slot.parts, _spaced_values(slot, value), strict=True)
                return " ".join(self._value(part, item, None, depth) for part, item in parts)
            case Many():
                link = ways_to_say(slot.between, self._language)[0]
                link = f"{link} " if link in (",", ";") else f" {link} "
                return link.join(self._value(slot.item, item, case, depth) for item in value)
            case Inner():
                text = self.clauses(slot.clauses, value, "", depth + 1, slot.keeps_blanks)
                return f"({text})" if depth else text
        return self._quoted(value)

    def _option(self, slot: OneOf, value: Any, case: str | None) -> str:
        ways = ways_to_say(slot.options[value], self._language)
        if isinstance(value, str) and (self._naming == "quoted ids" or not ways):
            return self._quoted(value)
        return self._in_case(ways[0], case)

    def _name(self, slot: Named, id_: str, case: str | None) -> str:
        if id_ in slot.specials and self._naming != "quoted ids":
            return self._in_case(ways_to_say(slot.specials[id_], self._language)[0], case)
        name = slot.names.get(id_) or slot.unlisted.get(id_)
        if name is None or self._naming == "quoted ids":
            return self._quoted(id_)
        if self._naming != "ids" and id_ not in self._namesakes and _is_plain(name):
            return self._in_case(name, case)
        return id_ if _is_plain(id_) else self._quoted(id_)

    def _in_case(self, name: str, case: str | None) -> str:
        return (declined(name, case) if case and self._naming != "names" else None) or name

    def _quoted(self, text: str) -> str:
        if self._language == "ru" and text.isprintable() and not {"«", "»"} & set(text):
            return f"«{text}»"
        return _as_data(text)


def _is_plain(name: str) -> bool:
    return name[:1].isalnum() and name.isprintable() and not any(s in name for s in _YAML_WOULD_CUT)


def _without_blanks(data: Values) -> Values:
    inner = {key: _without_blanks(v) if isinstance(v, dict) else v for key, v in data.items()}
    return {key: v for key, v in inner.items() if v is not False and v not in _BLANKS}


def _holds_clauses(slot: Slot) -> bool:
    return isinstance(slot, Inner) or (isinstance(slot, Many) and _holds_clauses(slot.item))


def _as_data(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def _spaced_values(slot: Spaced, text: str) -> list[Any]:
    words = text.split(" ")
    if len(words) != len(slot.parts):
        return []
    return [int(word) if word.removeprefix("-").isdecimal() else word for word in words]


def _can_say(slot: Slot, value: Any) -> bool:
    match slot:
        case Named() | Quoted():
            return isinstance(value, str) and bool(value)
        case OneOf():
            return any(value == option and type(value) is type(option) for option in slot.options)
        case Number():
            return type(value) is int or (type(value) is float and not slot.whole)
        case Pair():
            number = Number(slot.name, slot.whole)
            is_pair = isinstance(value, list) and len(value) == 2
            return is_pair and all(_can_say(number, item) for item in value)
        case Spaced():
            values = _spaced_values(slot, value) if isinstance(value, str) else []
            return bool(values) and all(map(_can_say, slot.parts, values))
        case Many():
            is_list = isinstance(value, list) and bool(value)
            return is_list and all(_can_say(slot.item, item) for item in value)
    return isinstance(value, dict)
