"""Proposing legal orders for a player's post, from what his seat can see. Nothing is stored."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault, Kind, Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.core.turns import ByActor, Orders
from voevoda.core.viewers import Viewer
from voevoda.formats.posts.building import Data
from voevoda.formats.posts.post import Post
from voevoda.formats.posts.reader import Guess, PostReader
from voevoda.formats.posts.search import Candidate
from voevoda.formats.posts.things import surroundings
from voevoda.kit.labelled_cells import labels_of
from voevoda.referee.position import Position
from voevoda.referee.submissions import codec_of, try_orders

MAX_POST_LENGTH = 20_000
MOST_READINGS = 3

Span = tuple[int, int]


@dataclass(frozen=True)
class ReadOrder:
    actor: str
    order: Data
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Reading:
    orders: tuple[ReadOrder, ...]
    warnings: tuple[Fault, ...]
    score: float = 0


class _SeatRules:
    def __init__(self, position: Position, given: Orders[Any], viewer: Viewer) -> None:
        self._position, self._given, self._viewer = position, given, viewer
        self._system, self._side = position.system, viewer.side or ""
        self.view = position.view(viewer, given)
        self._faults: dict[tuple[str, str], Sequence[Fault]] = {}
        self._choices: dict[tuple[str, str], Choice | None] = {}

    def faults(self, actor: str, order: Data) -> Sequence[Fault]:
        if (key := (actor, repr(order))) not in self._faults:
            try:
                self._faults[key] = self._check(actor, order)
            except Refusal as refusal:
                self._faults[key] = refusal.faults
        return self._faults[key]

    def _check(self, actor: str, data: Data) -> list[Fault]:
        system, side, view = self._system, self._side, self.view
        order = parse(system.order_type, data, rules=system.rules)
        if system.has_stages:  # there an order is added to those before it, and changes the view
            merged = system.merge_orders(self._position.state, self._given, side, {actor: order})
            order, view = merged[side][actor], self._position.view(self._viewer, merged)
        return list(system.check(view, self._viewer, {actor: order}))

    def choice(self, actor: str, answers: Draft, key: str) -> Choice | None:
        draft: dict[str, Any] = {}
        while (choice := self._next(actor, draft)) is not None and choice.key != key:
            answer = answers.get(choice.key)
            offered = [option.value for option in choice.options]
            if choice.key.startswith("_") and not choice.optional:  # a branch, named as its key is
                answer = next((v for v in offered if v in (key, *answers)), None)
            if answer is None and not choice.optional:
                answer = offered[0] if offered else None
            if (answer is None and not choice.optional) or (offered and answer not in (None, *offered)):
                return None
            draft[choice.key] = answer
        return choice

    def _next(self, actor: str, draft: Draft) -> Choice | None:
        if (key := (actor, repr(draft))) not in self._choices:
            self._choices[key] = self._system.choices(self.view, self._side, actor, draft)
        return self._choices[key]

    def new_id(self, number: int) -> str:
        ids = (f"{self._side[:48]}_{n}" for n in count(1))
        own = getattr(self.view, "units", {})
        return next(islice((id_ for id_ in ids if id_ not in own), number, None))


def read_post(
    position: Position,
    given: Orders[Any],
    viewer: Viewer,
    text: str,
    nicknames: Mapping[str, Sequence[str]],
) -> list[Reading]:
    if len(text) > MAX_POST_LENGTH:
        raise Refusal(unreadable(Msg("words-fault-too-long", limit=MAX_POST_LENGTH)))
    system, side = position.system, viewer.side or ""
    rules, codec = _SeatRules(position, given, viewer), codec_of(position, viewer, given)
    actors = system.actors(position.state).items()
    own = [id_ for id_, whose in actors if viewer.commands(whose, id_)]
    own += [side] if viewer.commands(side, side) else []
    post = Post(text, surroundings(rules.view, side, codec.names, nicknames), labels_of(system.rules))
    reader = PostReader(
        post, codec.book, rules, system.name, labels_of(system.rules), own, list(given.get(side, {}))
    )
    readings: dict[str, Reading] = {}
    for guess in reader.guesses():
        if (reading := _legal_part(position, given, viewer, guess, post)) is not None:
            readings.setdefault(repr(sorted((o.actor, repr(o.order)) for o in reading.orders)), reading)
        if len(readings) == MOST_READINGS:
            break
    return list(readings.values())


def _legal_part(
    position: Position, given: Orders[Any], viewer: Viewer, guess: Guess, post: Post
) -> Reading | None:
    """Orders that are legal alone may not be so together. Those at fault are left out."""
    kept = dict(sorted(guess.orders, key=lambda pair: min(o.fragment.start for o in pair[1].offers)))
    while kept:
        orders = {actor: candidate.order for actor, candidate in kept.items()}
        checked = try_orders(position, given, viewer, ByActor(orders), language=None)
        if checked.ok:
            read = tuple(ReadOrder(a, c.order, ()) for a, c in kept.items())
            return Reading(read, checked.faults, guess.score)
        blamed = [f.path[0] for f in checked.faults if f.kind is not Kind.WARNING and f.path]
        del kept[next((str(id_) for id_ in blamed if id_ in kept), list(kept)[-1])]
    return None
