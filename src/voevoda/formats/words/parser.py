"""A chart parser for one line. It finds every reading, so that ambiguity is never missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from voevoda.core.faults import Refusal
from voevoda.core.phrasebook import (
    ACTOR,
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
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.words import numbers
from voevoda.formats.words.grammar import Grammar, TrieNode
from voevoda.formats.words.lexicon import (
    INFLECTED,
    PART_OF_A_NAME,
    UNKNOWN_ID,
    Match,
    phrase_cost,
    ways_to_say,
    word_cost,
)
from voevoda.formats.words.meanings import (
    Contradiction,
    Values,
    fill_slots,
    hashable,
    merge_orders,
)
from voevoda.formats.words.morphology import is_object_of
from voevoda.formats.words.tokens import Token, braces_end, quotation, tokens_of
from voevoda.language.choice import LANGUAGES

MAX_READINGS = 100  # of a line's beginning, up to any one word
MAX_STEPS = 100_000

_SEPARATORS = frozenset(token.key for token in tokens_of(", ; . ! - + и and"))
_BEFORE_VALUE = frozenset(":→-=")  # may stand between a word and its value
_PAUSES = _BEFORE_VALUE | {","}
_ARTICLES = frozenset(token.key for token in tokens_of("the"))
_ARROW = "→"
# Each is one phrase, though a clause may end with its first word and another begin with the second.
_IDIOMS = {tuple(token.key for token in tokens_of(idiom)) for idiom in ("hold fire", "holds fire")}
_COMMENT_COST = 5  # so that a name with `#` in it beats a shorter name and a comment


class TooManyReadings(Exception):
    """The line has too many readings to follow."""


class Reading(NamedTuple):
    """What `length` clauses mean together.

    `conditions` are the clauses whose `fits` must hold for the whole order, each with its text.
    """

    data: Values
    cost: int = 0
    length: int = 0
    conditions: tuple[tuple[Clause, str], ...] = ()

    def plus(self, other: "Reading") -> "Reading":
        data, conditions = merge_orders(self.data, other.data), self.conditions + other.conditions
        return Reading(data, self.cost + other.cost, self.length + other.length, conditions)

    def unmet_condition(self) -> str | None:
        return next((text for c, text in self.conditions if c.fits and not c.fits(self.data)), None)


@dataclass
class Progress:
    """The furthest token reached and what was expected there, for the error message."""

    at: int = 0
    expected: list[Token | Slot] = field(default_factory=list)
    between_clauses: bool = False
    # The end and the text of the last clause that was parsed but contradicted the others.
    conflict: tuple[int, str] = (-1, "")

    def reach(self, at: int, *expected: Token | Slot, between_clauses: bool = False) -> None:
        if at > self.at:
            self.at, self.expected, self.between_clauses = at, [], False
        if at == self.at:
            self.expected += expected
            self.between_clauses |= between_clauses


class Parser:
    def __init__(self, grammar: Grammar, line: str) -> None:
        self.line, self.tokens, self.progress = line, tokens_of(line), Progress()
        self._grammar = grammar
        self._after = {token.end: at + 1 for at, token in enumerate(self.tokens)}
        self._found: dict[tuple[Slot, int], list[Match]] = {}
        self._steps = 0

    def key(self, at: int) -> str:
        return self.tokens[at].key if at < len(self.tokens) else ""

    def text(self, start: int, end: int) -> str:
        return self.line[self.tokens[start].start : self.tokens[end - 1].end]

    def subjects(self, who: Named, at: int) -> list[Match]:
        """Each actor whose name starts at `at`, with the token where his order begins."""
        self.progress.reach(at, who)
        start = at + (self.key(at) in _ARTICLES and at + 1 < len(self.tokens))
        found = [one for place in {at, start} for one in self._named(who, place, is_subject=True)]
        found = [one for one in found if not self._is_object(one)]
        moving = [one for one in found if self.key(one.end) == _ARROW]
        return moving + [
            one._replace(end=one.end + (self.key(one.end) in _PAUSES)) for one in found
        ]

    def _is_object(self, name: Match) -> bool:
        is_followed = name.cost % PART_OF_A_NAME == INFLECTED and name.end < len(self.tokens)
        return is_followed and is_object_of(*self.tokens[name.end - 1 : name.end + 1])

    def is_named(self, who: Named, at: int) -> bool:
        return any(one.cost < UNKNOWN_ID for one in self._named(who, at, is_subject=True))

    def ending(self, at: int) -> int | None:
        """The cost of ending the line here; None if there is more to read."""
        while self.key(at) in (".", "!", ";", ","):
            at += 1
        if at == len(self.tokens):
            return 0
        is_apart = self.line[: self.tokens[at].start][-1:].isspace()
        is_number = self.key(at + 1)[:1].isdigit()
        return _COMMENT_COST if self.key(at) == "#" and is_apart and not is_number else None

    def orders(self, clauses: Sequence[Clause], at: int, actor: str) -> Iterator[Reading]:
        """The readings that take the whole of the rest of the line."""
        for end, reading in self._run(clauses, at, actor, is_inner=False):
            if (cost := self.ending(end)) is not None and self._fits(reading, len(self.tokens)):
                yield reading._replace(cost=reading.cost + cost)

    def _fits(self, reading: Reading, end: int) -> bool:
        if (text := reading.unmet_condition()) is not None:
            self.progress.conflict = max(self.progress.conflict, (end, text))
        return text is None

    def _step(self, count: int = 1) -> None:
        self._steps += count
        if self._steps > MAX_STEPS:
            raise TooManyReadings

    def _run(
        self, clauses: Sequence[Clause], start: int, actor: str, *, is_inner: bool
    ) -> Iterator[tuple[int, Reading]]:
        """Parse clause after clause, and yield the reading so far at the end of each."""
        root = self._grammar.root(clauses)
        chart: dict[int, dict[Any, Reading]] = {start: {None: Reading({})}}
        while chart:
            so_far = chart.pop(at := min(chart)).values()
            if len(so_far) > MAX_READINGS:
                raise TooManyReadings
            yield from ((at, reading) for reading in so_far if reading.length)
            for begin in self._beginnings(at, is_inner) if at > start else (at,):
                self.progress.reach(begin, between_clauses=True)
                for end, clause in self._clauses(root, begin, actor):
                    for reading in so_far:
                        self._extend(chart, reading, clause, begin, end)

    def _beginnings(self, at: int, is_inner: bool) -> Iterator[int]:
        """A clause may follow at once, or after a separator or two, as in `, and`."""
        if (self.key(at - 1), self.key(at)) in _IDIOMS:
            return
        for place in range(at, at + 3):
            yield place
            if self.key(place) not in _SEPARATORS or (is_inner and self.key(place) == ";"):
                return

    def _extend(
        self,
        chart: dict[int, dict[Any, Reading]],
        reading: Reading,
        clause: Reading,
        begin: int,
        end: int,
    ) -> None:
        self._step(1 + reading.length)
        try:
            new = reading.plus(clause)
        except Contradiction:
            self.progress.conflict = max(self.progress.conflict, (end, self.text(begin, end)))
            return
        key = (hashable(new.data), frozenset(clause for clause, _ in new.conditions))
        old = chart.setdefault(end, {}).get(key, new)
        chart[end][key] = min(old, new, key=lambda one: (one.cost, one.length))

    def _clauses(self, root: TrieNode, at: int, actor: str) -> Iterator[tuple[int, Reading]]:
        if self.key(at) == "{":
            yield from self._data(at)
        for end, clause, values, cost in self._walk(root, at, {ACTOR.name: actor}, 0, at):
            conditions = ((clause, self.text(at, end)),) if clause.fits else ()
            yield end, Reading(fill_slots(clause.means, values), cost, 1, conditions)

    def _data(self, at: int) -> Iterator[tuple[int, Reading]]:
        start = self.tokens[at].start
        if (end := braces_end(self.line, start)) is None:
            return
        self._step(10 * (end - start))
        try:
            data = parse_yaml(self.line[start:end], "").data
        except Refusal:
            return
        if isinstance(data, dict):
            yield self._after[end], Reading(data, 0, 1)

    def _walk(
        self, node: TrieNode, at: int, values: Values, cost: int, begin: int
    ) -> Iterator[tuple[int, Clause, Values, int]]:
        self._step()
        if at > begin:
            yield from ((at, clause, values, cost) for clause in node.ends)
        for word, further in node.words.values():
            if word.key in _PAUSES and at > begin:  # any pause matches, and so does none
                for start in range(at, at + 1 + (self.key(at) in _PAUSES and self._is_pause(at))):
                    yield from self._walk(further, start, values, cost, begin)
            elif at < len(self.tokens) and (more := word_cost(self.tokens[at], word)) is not None:
                yield from self._walk(further, at + 1, values, cost + more, begin)
            else:
                self.progress.reach(at, word)
        for slot, further in node.slots.items():
            for start in self._value_starts(at, is_first=at == begin):
                for end, value, more in self._values(slot, start):
                    ways = self._walk(further, end, values | {slot.name: value}, cost + more, begin)
                    yield from (w for w in ways if w[0] > end or self._may_end(slot, value, end))

    def _value_starts(self, at: int, *, is_first: bool) -> Iterator[int]:
        yield at
        if not is_first and self.key(at) in _BEFORE_VALUE and self._is_pause(at):
            yield at + 1

    def _is_pause(self, at: int) -> bool:
        """A dash that stands apart from a number may be its sign, or may not."""
        return self.key(at) != "-" or not self.key(at + 1)[:1].isdigit()

    def _values(self, slot: Slot, at: int) -> list[Match]:
        if (slot, at) not in self._found:
            found = list(self._read(slot, at)) if at < len(self.tokens) else []
            if self.key(at) in _ARTICLES and isinstance(slot, Named | OneOf):
                found += self._values(slot, at + 1) if self.key(at + 1) not in _ARTICLES else []
            self._found[slot, at] = found
        self.progress.reach(at, slot)
        return self._found[slot, at]

    def _read(self, slot: Slot, at: int) -> Iterator[Match]:
        self._step()
        match slot:
            case Named():
                yield from self._grammar.option_index(slot).find(self.tokens, at)
                yield from self._named(slot, at, is_subject=False)
            case OneOf():
                yield from self._option(slot, at)
            case Number():
                if (number := numbers.number_of(self.key(at), whole=slot.whole)) is not None:
                    yield Match(at + 1, number)
            case Pair(whole=True):
                yield from numbers.cells(self.tokens, at, self._grammar.labels)
            case Pair():
                yield from numbers.pairs(self.tokens, at, whole=False)
            case Quoted():
                yield from filter(None, [self._quoted(at)])
            case Spaced():
                yield from self._spaced(slot, at)
            case Many():
                yield from self._many(slot, at)
            case Inner():
                yield from self._inner(slot, at)

    def _quoted(self, at: int) -> Match | None:
        found = quotation(self.line, self.tokens[at].start)
        return Match(self._after[found[1]], found[0]) if found else None

    def _option(self, slot: OneOf, at: int) -> list[Match]:
        option_index = self._grammar.option_index(slot)
        if (quoted := self._quoted(at)) is None:
            return option_index.find(self.tokens, at)
        if quoted.value in slot.options:
            return [quoted]
        inside = option_index.find(self.tokens, at + 1)
        return [one._replace(end=quoted.end) for one in inside if one.end == quoted.end - 1]

    def _named(self, slot: Named, at: int, *, is_subject: bool) -> list[Match]:
        name_index = self._grammar.name_index(slot)
        if (quoted := self._quoted(at)) is None:
            return name_index.find(self.line, self.tokens, at, is_subject=is_subject)
        if ids := name_index.exactly(quoted.value):
            return [Match(quoted.end, id_) for id_ in ids]
        inside = name_index.find(self.line, self.tokens, at + 1, is_subject=is_subject)
        named = [one._replace(end=max(one.end, quoted.end)) for one in inside]
        named = [one for one, run in zip(named, inside, strict=True) if run.end >= quoted.end - 1]
        # An unknown id is passed on for the system to check, as it would be from YAML.
        return named or [quoted._replace(cost=UNKNOWN_ID)]

    def _spaced(self, slot: Spaced, at: int) -> list[Match]:
        runs = [Match(at, "")]
        for part in slot.parts:
            runs = [
                Match(end, f"{run.value} {value}".strip(), run.cost + cost)
                for run in runs
                for end, value, cost in self._values(part, run.end)
            ]
        return runs

    def _many(self, slot: Many, at: int) -> Iterator[Match]:
        links = {tokens_of(t) for lang in LANGUAGES for t in ways_to_say(slot.between, lang)}
        chart: dict[int, dict[Any, Match]] = {at: {None: Match(at, ())}}
        while chart:
            runs = chart.pop(place := min(chart)).values()
            if len(runs) > MAX_READINGS:
                raise TooManyReadings
            if place > at and not (slot.ends_line and self.ending(place) is None):
                yield from (r._replace(value=list(r.value)) if slot.adds else r for r in runs)
            fitting = (link for link in links if phrase_cost(self.tokens, place, link) == 0)
            for start in sorted({place + len(link) for link in fitting}) if place > at else (at,):
                for end, item, cost in self._values(slot.item, start):
                    for run in runs:
                        self._step(1 + len(run.value) // 10)
                        new = Match(end, (*run.value, item), run.cost + cost)
                        old = chart.setdefault(end, {}).get(key := hashable(new.value), new)
                        chart[end][key] = min(old, new, key=lambda one: one.cost)

    def _may_end(self, slot: Slot, value: Any, at: int) -> bool:
        """In `commit the guard, hunters withdraw` the last name is no part of the list."""
        if not (isinstance(slot, Many) and isinstance(slot.item, Named) and len(value) > 1):
            return True
        if "," not in ways_to_say(slot.between, "en"):
            return True
        return (
            at == len(self.tokens) or self.tokens[at].kind == "mark" or self.key(at) in _SEPARATORS
        )

    def _inner(self, slot: Inner, at: int) -> Iterator[Match]:
        is_bracketed = self.key(at) == "("
        best: dict[tuple[int, Any], Reading] = {}
        for end, reading in self._run(slot.clauses, at + is_bracketed, "", is_inner=True):
            is_open_end = self.key(end) in (";", ")") or self.ending(end) is not None
            if (self.key(end) == ")" if is_bracketed else is_open_end) and self._fits(reading, end):
                old = best.get(key := (end + is_bracketed, hashable(reading.data)), reading)
                best[key] = min(old, reading, key=lambda one: (one.cost, one.length))
        for end in sorted({end for end, _ in best}):
            rivals = [reading for (other, _), reading in best.items() if other == end]
            yield from (Match(end, reading.data, reading.cost) for reading in best_readings(rivals))


def best_readings(readings: Sequence[Reading]) -> list[Reading]:
    """The readings of the lowest cost, and of them those with the fewest clauses."""
    least = min((reading.cost, reading.length) for reading in readings)
    return [reading for reading in readings if (reading.cost, reading.length) == least]
