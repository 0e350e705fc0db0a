"""One player's orders in words: a hand-in read line by line, and orders printed to read back."""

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
from voevoda.formats.words.errors import shortened, unread
from voevoda.formats.words.grammar import Grammar
from voevoda.formats.words.lexicon import MOST_CANDIDATES
from voevoda.formats.words.lines import Heard, TypedLine, Understood
from voevoda.formats.words.meanings import Contradiction, Values, identity, plain, slots_of
from voevoda.formats.words.morphology import is_imperative, is_russian
from voevoda.formats.words.parser import Parser, Said, Tangled, nearest
from voevoda.formats.words.printer import Naming, Printer
from voevoda.formats.words.tokens import composed, quotation, tokens_of

LONGEST_LINE = 4_000
MOST_LINES = 2_000
LONGEST_TEXT = 200_000
MOST_FAULTS = 20

_REMARK = re.compile(r"#|```\w*$|([-=_*] ?){3,}$")
_BULLET = re.compile(r"(?:>\s*)*(?:(?:[-–—•·*]|[0-9]{1,3}[.)])\s+)?")
_WORD = re.compile(r"(?:word|слово)\s*:\s*(.+)", re.IGNORECASE)


class Speech:
    def __init__(self, system: AnySystem, book: Phrasebook) -> None:
        self.book, self._system, self._grammar = book, system, Grammar(book)

    # Reading

    def read(self, lines: Sequence[TypedLine]) -> Heard:
        heard, orders = Heard(), dict[str, Said]()
        lines = [line for line in lines if line.text.strip()]
        if len(lines) > MOST_LINES or sum(len(line.text) for line in lines) > LONGEST_TEXT:
            message = Msg("words-fault-too-much", lines=MOST_LINES, letters=LONGEST_TEXT)
            return Heard(faults=[unreadable(message)])
        for line, text, heading in self._under_headings(lines):
            try:
                if word := _WORD.fullmatch(text):
                    heard.word = _players_word(word[1], heard.word)
                    continue
                actor, said = self._understand(text, heading)
                orders[actor] = _added(orders.get(actor), said, text)
                heard.lines.append(Understood(line, actor, plain(said.data)))
            except Refusal as refusal:
                heard.faults += [
                    replace(fault, line=line.number, path=line.path) for fault in refusal.faults
                ]
                if len(heard.faults) >= MOST_FAULTS:
                    break
        heard.orders = {actor: plain(said.data) for actor, said in orders.items()}
        return heard

    def addressed(self, text: str) -> list[str]:
        """Those of whom the text is the name, and no more."""
        if len(text) > LONGEST_LINE or not (parser := Parser(self._grammar, composed(text))).tokens:
            return []
        found = [one for a in self.book.addressees for one in parser.subjects(a.who, 0)]
        whole = [one for one in found if one.end == len(parser.tokens)]
        least = min((one.cost for one in whole), default=0)
        return list(dict.fromkeys(one.value for one in whole if one.cost == least))

    @cached_property
    def names(self) -> dict[str, str]:
        """Of all that the player can see and speak of, by id."""
        slots = [*(a.who for a in self.book.addressees), *slots_of(self.book)]
        return {i: n for slot in slots if isinstance(slot, Named) for i, n in slot.names.items()}

    def id_of(self, text: str) -> str:
        """The id that a whole name or an id in another case stands for, if only one does."""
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
        bare = [(line, _bare(line.text)) for line in lines]
        bare = [(line, text) for line, text in bare if not _is_aside(text)]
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
        """A line that can't be read is taken to continue, so that it is the one that is blamed."""
        try:
            return self._understand(text, heading)[0] == heading
        except Refusal:
            return not _is_heading(text)

    def _understand(self, text: str, heading: str | None = None) -> tuple[str, Said]:
        if len(text) > LONGEST_LINE:
            raise Refusal(unreadable(Msg("words-fault-too-long", limit=LONGEST_LINE)))
        parser = Parser(self._grammar, text)
        try:
            readings = list(self._readings(parser, heading)) if parser.tokens else []
        except Tangled:
            raise Refusal(unreadable(Msg("words-fault-tangled", line=shortened(text)))) from None
        if not readings:
            raise Refusal(unread(parser, self.book, self._system.name))
        best = nearest([said for _, said in readings])
        meant = {(a, identity(s.data)): (a, s) for a, s in readings if any(s is b for b in best)}
        if len(meant) > 1:
            raise Refusal(self._ambiguity(parser, list(meant.values())))
        return next(iter(meant.values()))

    def _readings(self, parser: Parser, heading: str | None) -> Iterator[tuple[str, Said]]:
        for addressee in self.book.addressees:
            for end, actor, cost in parser.subjects(addressee.who, 0):
                for said in parser.orders(addressee.clauses, end, actor):
                    yield actor, said._replace(cost=said.cost + cost)
            # With no name before it, `Сдавайся!` is shouted at the enemy.
            implied = None if is_imperative(parser.tokens[0]) else addressee.implied
            implied = heading if heading and _includes(addressee, heading) else implied
            if implied is not None:
                yield from ((implied, s) for s in parser.orders(addressee.clauses, 0, implied))

    def _ambiguity(self, parser: Parser, readings: list[tuple[str, Said]]) -> Fault:
        language = "ru" if any(map(is_russian, parser.tokens)) else "en"
        shown = [
            next(self._spellings(actor, plain(said.data), language))
            for actor, said in readings[:MOST_CANDIDATES]
        ]
        shown += ["…"] * (len(readings) > MOST_CANDIDATES)
        message = Msg("words-fault-ambiguous", line=shortened(parser.line))
        hint = Msg("words-hint-readings", readings=joined(shown, " | "))
        return Fault(Kind.UNKNOWN, message, hint=hint)

    # Printing

    def say(self, actor: str, order: Any, language: str) -> str:
        """A line that reads back as this order."""
        kind = self._system.order_type

        def is_same(data: Values) -> bool:
            return bool(dump(kind, parse(kind, data, rules=self._system.rules)) == whole)

        whole = dump(kind, order)
        return self._checked(actor, dump(kind, order, as_typed=True), language, is_same)

    def say_all(self, orders: Mapping[str, Any], language: str) -> str:
        return "".join(f"{self.say(actor, order, language)}\n" for actor, order in orders.items())

    def echo(self, understood: Understood, language: str) -> str:
        return self._checked(understood.actor, understood.data, language, understood.data.__eq__)

    def _checked(
        self, actor: str, data: Values, language: str, is_same: Callable[[Values], bool]
    ) -> str:
        """The most natural line that is read as it was meant."""
        for line in self._spellings(actor, data, language):
            heard = self.read([TypedLine(line)])
            try:
                if list(heard.orders) == [actor] and is_same(heard.orders[actor]):
                    return line
            except Refusal:
                continue
        return line

    def _spellings(self, actor: str, data: Values, language: str) -> Iterator[str]:
        addressees = self.book.addressees
        addressee = next((a for a in addressees if _includes(a, actor)), addressees[0])
        for naming in get_args(Naming):
            printer = Printer(language, naming, self._namesakes)
            yield printer.line(addressee, actor, data)
        yield printer.data_line(actor, data)

    @cached_property
    def _namesakes(self) -> frozenset[str]:
        """The ids whose names are not theirs alone among those that could stand in their place."""
        groups = [{i: n for a in self.book.addressees for i, n in a.who.names.items()}]
        groups += [dict(slot.names) for slot in slots_of(self.book) if isinstance(slot, Named)]
        doubtful: set[str] = set()
        for group in groups:
            keys = {id_: _spelling(name) for id_, name in group.items()}
            uses = Counter(keys.values())
            doubtful.update(id_ for id_, key in keys.items() if uses[key] > 1)
        return frozenset(doubtful)


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_of(composed(name)))


def _includes(addressee: Addressee, actor: str) -> bool:
    return actor in addressee.who.names or actor in addressee.who.unlisted


def _bare(text: str) -> str:
    """Without the bullet or number of a list, or the marks of a quoted post."""
    text = composed(text.strip(" \t\u00a0\ufeff\u200b")).strip()
    return text if _REMARK.match(text) else _BULLET.sub("", text, count=1)


def _is_aside(text: str) -> bool:
    """A remark, or markup with nothing in it."""
    return bool(_REMARK.match(text)) or (len(text) <= LONGEST_LINE and not tokens_of(text))


def _is_heading(text: str) -> bool:
    return len(text) <= LONGEST_LINE and [token.key for token in tokens_of(text)[-1:]] == [":"]


def _players_word(typed: str, earlier: str | None) -> str:
    if earlier is not None:
        raise Refusal(unreadable(Msg("fault-key-twice", name="word")))
    quoted = quotation(typed, 0)
    return quoted[0] if quoted and quoted[1] == len(typed) else typed


def _added(earlier: Said | None, said: Said, text: str) -> Said:
    try:
        whole = said if earlier is None else earlier.plus(said)
        if whole.misfit() is None:
            return whole
    except Contradiction:
        pass
    raise Refusal(illegal(Msg("words-fault-earlier-line", line=shortened(text))))
