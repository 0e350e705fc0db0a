"""Reads one player's orders from lines of words, and prints orders as lines that read back."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, get_args

from voevoda.core.faults import Fault, Kind, Refusal, illegal, unreadable
from voevoda.core.messages import Msg, joined
from voevoda.core.phrasebook import Addressee, Named, Phrasebook
from voevoda.core.schema import dump, parse
from voevoda.core.system import AnySystem
from voevoda.formats.words.conditions import splits
from voevoda.formats.words.errors import parse_fault, shortened
from voevoda.formats.words.grammar import Grammar
from voevoda.formats.words.lexicon import MAX_CANDIDATES
from voevoda.formats.words.lines import ParsedLine, ParsedOrders, TypedLine
from voevoda.formats.words.meanings import Contradiction, Values, as_json, hashable, slots_of
from voevoda.formats.words.morphology import is_imperative, is_russian
from voevoda.formats.words.parser import Parser, Reading, TooManyReadings, best_readings
from voevoda.formats.words.printer import Naming, Printer
from voevoda.formats.words.tokens import composed, quotation, tokens_of
from voevoda.kit.abilities.conditional import IF, THEN
from voevoda.kit.labelled_cells import labels_of
from voevoda.language.translator import Translator

MAX_LINE_LENGTH = 4_000
MAX_LINES = 2_000
MAX_TEXT_LENGTH = 200_000
MAX_FAULTS = 20

_COMMENT = re.compile(r"#|```\w*$|([-=_*] ?){3,}$")
_BULLET = re.compile(r"(?:>\s*)*(?:(?:[-–—•·*]|[0-9]{1,3}[.)])\s+)?")
_WORD = re.compile(r"(?:word|слово)\s*:\s*(.+)", re.IGNORECASE)


class OrderCodec:
    def __init__(self, system: AnySystem, book: Phrasebook) -> None:
        self.book, self._system, self._grammar = (
            book,
            system,
            Grammar(book, labels_of(system.rules)),
        )

    # Reading

    def read(self, lines: Sequence[TypedLine]) -> ParsedOrders:
        parsed, orders = ParsedOrders(), dict[str, Reading]()
        lines = [line for line in lines if line.text.strip()]
        if len(lines) > MAX_LINES or sum(len(line.text) for line in lines) > MAX_TEXT_LENGTH:
            message = Msg("words-fault-too-much", lines=MAX_LINES, letters=MAX_TEXT_LENGTH)
            return ParsedOrders(faults=[unreadable(message)])
        for line, text, heading in self._under_headings(lines):
            try:
                if word := _WORD.fullmatch(text):
                    parsed.word = _players_word(word[1], parsed.word)
                    continue
                actor, reading = self._parse_line(text, heading)
                orders[actor] = _added(orders.get(actor), reading, text)
                parsed.lines.append(ParsedLine(line, actor, as_json(reading.data)))
            except Refusal as refusal:
                parsed.faults += [
                    replace(fault, line=line.number, path=line.path) for fault in refusal.faults
                ]
                if len(parsed.faults) >= MAX_FAULTS:
                    break
        parsed.orders = {actor: as_json(reading.data) for actor, reading in orders.items()}
        return parsed

    def addressed(self, text: str) -> list[str]:
        """The ids of the actors that the whole of `text` names."""
        if len(text) > MAX_LINE_LENGTH:
            return []
        if not (parser := Parser(self._grammar, composed(text))).tokens:
            return []
        found = [one for a in self.book.addressees for one in parser.subjects(a.who, 0)]
        whole = [one for one in found if one.end == len(parser.tokens)]
        least = min((one.cost for one in whole), default=0)
        return list(dict.fromkeys(one.value for one in whole if one.cost == least))

    @cached_property
    def names(self) -> dict[str, str]:
        """The name, by id, of everything that the player can see and mention."""
        slots = [*(a.who for a in self.book.addressees), *slots_of(self.book)]
        return {i: n for slot in slots if isinstance(slot, Named) for i, n in slot.names.items()}

    def id_of(self, text: str) -> str:
        """The one id that has `text` as its name or id in any letter case; otherwise `text`."""
        if text in self.names:
            return text
        ids = self._ids_by_spelling.get(_spelling(text), ())
        return next(iter(ids)) if len(ids) == 1 else text

    @cached_property
    def _ids_by_spelling(self) -> dict[tuple[str, ...], set[str]]:
        ids = defaultdict(set)
        for id_, name in self.names.items():
            for spelling in filter(None, map(_spelling, (id_, name))):
                ids[spelling].add(id_)
        return ids

    def _under_headings(
        self, lines: Iterable[TypedLine]
    ) -> Iterator[tuple[TypedLine, str, str | None]]:
        """A name and a colon alone on a line address the lines below that name nobody."""
        bare = [(line, _without_bullet(line.text)) for line in lines]
        bare = [(line, text) for line, text in bare if not _is_skipped(text)]
        heading = None
        for at, (line, text) in enumerate(bare):
            below = bare[at + 1][1] if at + 1 < len(bare) else ""
            if _is_heading(text) and len(named := self.addressed(text)) == 1:
                heading = named[0]
                if below and self._continues(below, heading):
                    continue
            elif heading and not self._continues(text, heading):
                heading = None
            yield line, text, heading

    def _continues(self, text: str, heading: str) -> bool:
        """Whether a line is under the heading. An unreadable one is, so it gets the error."""
        try:
            return self._parse_line(text, heading)[0] == heading
        except Refusal:
            return not _is_heading(text)

    def _parse_line(self, text: str, heading: str | None = None) -> tuple[str, Reading]:
        if len(text) > MAX_LINE_LENGTH:
            raise Refusal(unreadable(Msg("words-fault-too-long", limit=MAX_LINE_LENGTH)))
        parser = Parser(self._grammar, text)
        try:
            readings = list(self._readings(parser, heading)) if parser.tokens else []
        except TooManyReadings:
            raise Refusal(unreadable(Msg("words-fault-tangled", line=shortened(text)))) from None
        if not readings:
            for head, condition, then in splits(self._grammar, text):
                return self._conditional(head, condition, then, heading)
            raise Refusal(parse_fault(parser, self.book, self._system.name))
        best = best_readings([reading for _, reading in readings])
        meant = {(a, hashable(s.data)): (a, s) for a, s in readings if any(s is b for b in best)}
        if len(meant) > 1:
            raise Refusal(self._ambiguity(parser, list(meant.values())))
        return next(iter(meant.values()))

    def _conditional(
        self, head: str, condition: Values, then: str, heading: str | None
    ) -> tuple[str, Reading]:
        """With no order before the condition, the actor is the one who is named there or after."""
        if len(named := self.addressed(head)) == 1:
            heading, head = named[0], ""
        actor, main = self._parse_line(head, heading) if head else (heading, Reading({}))
        other, later = self._parse_line(then, actor)
        if actor not in (None, other):
            raise Refusal(illegal(Msg("words-fault-two-actors", line=shortened(then))))
        return other, Reading({**main.data, IF: condition, THEN: later.data})

    def _readings(self, parser: Parser, heading: str | None) -> Iterator[tuple[str, Reading]]:
        for addressee in self.book.addressees:
            for end, actor, cost in parser.subjects(addressee.who, 0):
                for reading in parser.orders(addressee.clauses, end, actor):
                    yield actor, reading._replace(cost=reading.cost + cost)
            # With no name before it, `Сдавайся!` is shouted at the enemy.
            implied = None if is_imperative(parser.tokens[0]) else addressee.implied
            implied = heading if heading and _includes(addressee, heading) else implied
            if implied is not None:
                yield from ((implied, s) for s in parser.orders(addressee.clauses, 0, implied))

    def _ambiguity(self, parser: Parser, readings: list[tuple[str, Reading]]) -> Fault:
        language = "ru" if any(map(is_russian, parser.tokens)) else "en"
        shown = [
            next(self._candidate_lines(actor, as_json(reading.data), language))
            for actor, reading in readings[:MAX_CANDIDATES]
        ]
        shown += ["…"] * (len(readings) > MAX_CANDIDATES)
        message = Msg("words-fault-ambiguous", line=shortened(parser.line))
        hint = Msg("words-hint-readings", readings=joined(shown, " | "))
        return Fault(Kind.UNKNOWN, message, hint=hint)

    # Printing

    def print_order(self, actor: str, order: Any, language: str) -> str:
        """A line that reads back as this order."""
        kind = self._system.order_type

        def is_same(data: Values) -> bool:
            return bool(dump(kind, parse(kind, data, rules=self._system.rules)) == whole)

        whole = dump(kind, order)
        return self._best_line(actor, dump(kind, order, as_typed=True), language, is_same)

    def print_orders(self, orders: Mapping[str, Any], language: str) -> str:
        return "".join(
            f"{self.print_order(actor, order, language)}\n" for actor, order in orders.items()
        )

    def echo(self, line: ParsedLine, language: str) -> str:
        return self._best_line(line.actor, line.data, language, line.data.__eq__)

    def _best_line(
        self, actor: str, data: Values, language: str, is_same: Callable[[Values], bool]
    ) -> str:
        """The most natural line that reads back as `data`."""
        for line in self._candidate_lines(actor, data, language):
            parsed = self.read([TypedLine(line)])
            try:
                if list(parsed.orders) == [actor] and is_same(parsed.orders[actor]):
                    return line
            except Refusal:
                continue
        return line

    def _candidate_lines(self, actor: str, data: Values, language: str) -> Iterator[str]:
        addressees = self.book.addressees
        addressee = next((a for a in addressees if _includes(a, actor)), addressees[0])
        for naming in get_args(Naming):
            printer = Printer(language, naming, self._namesakes, self._grammar.labels)
            main = {key: value for key, value in data.items() if key not in (IF, THEN)}
            if IF not in data or not self.book.conditions:
                yield printer.line(addressee, actor, data)
            elif isinstance(data[IF], dict) and isinstance(data.get(THEN), dict):
                line = Msg(
                    "words-conditional",
                    order=printer.line(addressee, actor, main),
                    condition=printer.clauses(list(self.book.conditions.values()), data[IF], actor),
                    then=printer.clauses(addressee.clauses, data[THEN], actor),
                )
                yield Translator(language)(line)
        yield printer.data_line(actor, data)

    @cached_property
    def _namesakes(self) -> frozenset[str]:
        """The ids that share their name with another id of the same slot."""
        groups = [{i: n for a in self.book.addressees for i, n in a.who.names.items()}]
        groups += [dict(slot.names) for slot in slots_of(self.book) if isinstance(slot, Named)]
        namesakes: set[str] = set()
        for group in groups:
            keys = {id_: _spelling(name) for id_, name in group.items()}
            uses = Counter(keys.values())
            namesakes.update(id_ for id_, key in keys.items() if uses[key] > 1)
        return frozenset(namesakes)


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_of(composed(name)))


def _includes(addressee: Addressee, actor: str) -> bool:
    return actor in addressee.who.names or actor in addressee.who.unlisted


def _without_bullet(text: str) -> str:
    """Without the bullet or number of a list, or the marks of a quoted post."""
    text = composed(text.strip(" \t\u00a0\ufeff\u200b")).strip()
    return text if _COMMENT.match(text) else _BULLET.sub("", text, count=1)


def _is_skipped(text: str) -> bool:
    """A comment, or markup with nothing in it."""
    return bool(_COMMENT.match(text)) or (len(text) <= MAX_LINE_LENGTH and not tokens_of(text))


def _is_heading(text: str) -> bool:
    return len(text) <= MAX_LINE_LENGTH and [token.key for token in tokens_of(text)[-1:]] == [":"]


def _players_word(typed: str, earlier: str | None) -> str:
    if earlier is not None:
        raise Refusal(unreadable(Msg("fault-key-twice", name="word")))
    quoted = quotation(typed, 0)
    return quoted[0] if quoted and quoted[1] == len(typed) else typed


def _added(earlier: Reading | None, reading: Reading, text: str) -> Reading:
    try:
        whole = reading if earlier is None else earlier.plus(reading)
        if whole.unmet_condition() is None:
            return whole
    except Contradiction:
        pass
    raise Refusal(illegal(Msg("words-fault-earlier-line", line=shortened(text))))
