"""Proposing legal orders for a player's post, from what his seat can see. Nothing is stored."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any

from voevoda.core.faults import Fault, Kind, Refusal, only_warnings, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.core.turns import ByActor, Orders
from voevoda.core.viewers import Viewer
from voevoda.formats.posts.marking import Span, odd_words, used_spans
from voevoda.formats.posts.post import Post
from voevoda.formats.posts.reader import Guess, PostReader
from voevoda.formats.posts.things import surroundings
from voevoda.formats.words.lines import TypedLine
from voevoda.kit.labelled_cells import labels_of
from voevoda.referee.position import Position
from voevoda.referee.seat_rules import SeatRules
from voevoda.referee.submissions import codec_of, try_orders

MAX_POST_LENGTH = 20_000
MOST_READINGS = 3

_STRICT = 1.5  # the score of a text that the strict grammar reads


@dataclass(frozen=True)
class ReadOrder:
    actor: str
    data: dict[str, Any]
    spans: tuple[Span, ...]
    order: Any = None  # parsed, once the whole reading is checked


@dataclass(frozen=True)
class Reading:
    orders: tuple[ReadOrder, ...]
    warnings: tuple[Fault, ...] = ()
    score: float = 0
    word: str | None = None


@dataclass(frozen=True)
class ReadPost:
    readings: Sequence[Reading]
    refused: Mapping[str, Fault]  # by actor: why what he was plainly told is not offered
    odd_words: Sequence[str]
    names: Mapping[str, str]  # of all that the seat can name


def require_short_enough(text: str) -> None:
    if len(text) > MAX_POST_LENGTH:
        raise Refusal(unreadable(Msg("posts-fault-too-long", limit=MAX_POST_LENGTH)))


class SeatReader:
    def __init__(
        self,
        position: Position,
        given: Orders[Any],
        viewer: Viewer,
        nicknames: Mapping[str, Sequence[str]],
    ) -> None:
        self._position, self._given, self._viewer = position, given, viewer
        self._system, self._side = position.system, viewer.side or ""
        self._rules = SeatRules(position, given, viewer)
        self.codec = codec_of(position, viewer, given)
        self._around = surroundings(self._rules.view, self._side, self.codec.names, nicknames)
        self.names = {id_: thing.name for id_, thing in self._around.things.items() if thing.name}

    def read(self, text: str) -> ReadPost:
        require_short_enough(text)
        system, side, labels = self._system, self._side, labels_of(self._system.rules)
        actors = {**system.actors(self._position.state), side: side}
        own = [id_ for id_, whose in actors.items() if self._viewer.commands(whose, id_)]
        post, ordered = Post(text, self._around, labels), list(self._given.get(side, {}))
        reader = PostReader(post, self.codec.book, self._rules, system.name, labels, own, ordered)
        guesses = reader.guesses()
        strict = [one for one in self._strict_lines(post) if reader.stands(one.spans[0][0])]
        loose = (self._reading(post, guess, strict) for guess in guesses or [Guess()])
        readings: dict[str, Reading] = {}
        for reading in filter(None, chain([self._whole(text)], loose)):
            orders = {one.actor: dump(system.order_type, one.order) for one in reading.orders}
            readings.setdefault(repr(sorted(orders.items())), reading)
            if len(readings) == MOST_READINGS:
                break
        best = dict(guesses[0].orders) if guesses else {}
        named = {actor: one.score for actor, one in best.items() if one.names}
        refused = {
            actor: fault
            for actor, (_, fault) in reader.refused.items()
            if reader.is_refused(actor, named.get(actor, 0))
        }
        used = reduce(or_, (candidate.mask for candidate in best.values()), 0)
        return ReadPost(list(readings.values()), refused, odd_words(post, used), self.names)

    def _whole(self, text: str) -> Reading | None:
        """What the strict grammar makes of all of it."""
        checked = try_orders(self._position, self._given, self._viewer, text, language=None)
        if not (checked.ok and checked.submitted):
            return None
        kind, whole = self._system.order_type, ((0, len(text)),)
        orders = (
            ReadOrder(actor, dump(kind, order, as_typed=True), whole, order)
            for actor, order in checked.submitted.items()
        )
        return Reading(tuple(orders), checked.faults, _STRICT, checked.word)

    def _strict_lines(self, post: Post) -> Iterator[ReadOrder]:
        """It says all that an order can, so a line that it reads is never lost."""
        start = 0
        for line in post.text.split("\n"):
            if any(letter.isalpha() for letter in line):
                span = start + len(line) - len(line.lstrip()), start + len(line.rstrip())
                for actor, data in self.codec.read([TypedLine(line)]).orders.items():
                    yield ReadOrder(actor, data, (span,))
            start += len(line) + 1

    def _reading(self, post: Post, guess: Guess, strict: Sequence[ReadOrder]) -> Reading | None:
        orders = {
            actor: ReadOrder(actor, one.order, tuple(used_spans(post, one.mask | one.names)))
            for actor, one in guess.orders
        }
        for line in strict:
            old = orders.get(line.actor, replace(line, data={}, spans=()))
            is_taken = any(
                s[0] <= line.spans[0][0] < s[1] for o in orders.values() for s in o.spans
            )
            if line.data.keys() <= old.data.keys() and (is_taken or old.spans):
                continue
            for data in (old.data | line.data, line.data):
                if only_warnings(self._rules.faults(line.actor, data)):
                    orders[line.actor] = ReadOrder(line.actor, data, (*old.spans, *line.spans))
                    break
        return self._legal_part(sorted(orders.values(), key=lambda one: one.spans[:1]), guess.score)

    def _legal_part(self, orders: list[ReadOrder], score: float) -> Reading | None:
        """Orders that are legal alone may not be so together. Those at fault are left out."""
        while orders:
            typed = ByActor({one.actor: one.data for one in orders})
            checked = try_orders(self._position, self._given, self._viewer, typed, language=None)
            if checked.ok:
                whole = (replace(one, order=checked.submitted[one.actor]) for one in orders)
                return Reading(tuple(whole), checked.faults, score)
            blamed = {f.path[0] for f in checked.faults if f.kind is not Kind.WARNING and f.path}
            orders.remove(
                next((one for one in reversed(orders) if one.actor in blamed), orders[-1])
            )
        return None
