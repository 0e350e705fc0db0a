"""Reading players' posts. A reading is only a proposal: `orders.submit` stores one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.faults import Fault, Refusal, illegal, unknown, unreadable
from voevoda.core.messages import Msg, Text
from voevoda.core.schema import Name, parse
from voevoda.formats.posts.marking import Span, skipped_spans
from voevoda.formats.posts.threads import thread_posts
from voevoda.referee.game import Game
from voevoda.referee.order_reader import LIKE_YAML, with_ids_named
from voevoda.referee.orders import require_orders_open
from voevoda.referee.position import load_orders
from voevoda.referee.post_reader import ReadPost, SeatReader, require_short_enough

MOST_NICKNAMES = 500  # of a side
MOST_THREAD_POSTS = 100


@dataclass(frozen=True)
class ProposedOrder:
    actor: str
    name: str
    order: dict[str, Any]
    told: Text
    spans: Sequence[Span]


@dataclass(frozen=True)
class Proposal:
    hand_in: dict[str, Any]
    orders: Sequence[ProposedOrder]
    skipped: Sequence[Span]
    warnings: Sequence[Fault]
    word: str | None


@dataclass(frozen=True)
class SeatReadings:
    seat: str
    name: str
    text: str  # the seat's own posts, which the spans count in
    readings: Sequence[Proposal]  # the best first
    refused: Sequence[Text]  # orders that were plainly given, but are illegal
    odd_words: Sequence[str]
    names: Mapping[str, str]  # all that a nickname may stand for
    nicknames: Mapping[str, str]


def read(game: OpenGame, seat: str, text: str) -> SeatReadings:
    with game.reading() as referee:
        return _readings(referee, seat, text, _reader(referee, seat).read(text))


def read_thread(game: OpenGame, text: str) -> list[SeatReadings]:
    """For the GM. A post with no known author goes to the one seat whose orders it fits best."""
    require_short_enough(text)
    with game.reading() as referee:
        position = referee.position
        seats = list(dict.fromkeys(s.holder for s in referee.statuses(optional=True)))
        readers = {seat: _reader(referee, seat) for seat in seats}
        authors = {name: seat for seat in seats for name in (seat, position.names[seat])}
        for seat in seats:
            called = nicknames(referee, seat).items()
            authors |= {word: seat for word, id_ in called if id_ == seat}
        posts = thread_posts(text, authors) if authors else []
        if len(posts) > MOST_THREAD_POSTS:
            raise Refusal(unreadable(Msg("posts-fault-too-many", limit=MOST_THREAD_POSTS)))
        written: dict[str, list[str]] = defaultdict(list)
        for post in posts:
            own = text[post.start : post.end].strip()
            if author := post.author or _likeliest_author(readers, own):
                written[author].append(own)
        joined = {seat: "\n\n".join(texts) for seat, texts in written.items()}
        return [
            _readings(referee, seat, own, readers[seat].read(own)) for seat, own in joined.items()
        ]


def is_data(text: str) -> bool:
    """Whether it was typed as YAML, whose errors are to be mended and not guessed round."""
    return LIKE_YAML.search(text) is not None


def nicknames(game: Game, seat: str) -> dict[str, str]:
    return settings_of(game).nicknames.get(game.position.player(seat).side or "", {})


def set_nickname(game: OpenGame, seat: str, word: str, name: str | None) -> None:
    """From now on the side's posts may call a thing so. With no `name` the word is forgotten."""
    with game.changing() as referee:
        side, word = referee.position.player(seat).side or "", parse(Name, word.strip())
        kept = {
            w: id_ for w, id_ in nicknames(referee, seat).items() if w.casefold() != word.casefold()
        }
        if not any(letter.isalpha() for letter in word):
            raise Refusal(unreadable(Msg("posts-fault-no-word")))
        if name is not None:
            known = {**_reader(referee, seat).names, seat: referee.position.names[seat]}
            ids = (
                [name]
                if name in known
                else [i for i, n in known.items() if n.casefold() == name.casefold()]
            )
            if len(ids) != 1:
                raise Refusal(unknown("fault-unknown-id", name, known))
            kept[word] = ids[0]
        if len(kept) > MOST_NICKNAMES:
            raise Refusal(illegal(Msg("posts-fault-nicknames", limit=MOST_NICKNAMES)))
        change_settings(referee, nicknames={**settings_of(referee).nicknames, side: kept})


def _reader(game: Game, seat: str) -> SeatReader:
    head, position = game.head, game.position
    require_orders_open(head, position)
    by_id: dict[str, list[str]] = defaultdict(list)
    for word, id_ in nicknames(game, seat).items():
        by_id[id_].append(word)
    return SeatReader(
        position, load_orders(position.system, head.orders), position.player(seat), by_id
    )


def _likeliest_author(readers: Mapping[str, SeatReader], text: str) -> str | None:
    """None where two seats could have written it: a wrong guess would order the enemy's army."""
    found = ((seat, reader.read(text).readings) for seat, reader in readers.items())
    scores = sorted(
        ((readings[0].score, seat) for seat, readings in found if readings), reverse=True
    )
    is_clear = len(scores) == 1 or (scores and scores[0][0] - scores[1][0] > 0.3)
    return scores[0][1] if is_clear else None


def _readings(game: Game, seat: str, text: str, post: ReadPost) -> SeatReadings:
    position = game.position
    system, names, side = position.system, position.names, position.player(seat).side or ""

    def named(fault: Fault) -> Fault:
        return with_ids_named(fault, system.name, post.names)

    proposals = [
        Proposal(
            system.join_orders(side, {one.actor: one.data for one in reading.orders}),
            [
                ProposedOrder(
                    o.actor,
                    names.get(o.actor, o.actor),
                    o.data,
                    system.describe(o.order, names),
                    o.spans,
                )
                for o in reading.orders
            ],
            list(skipped_spans(text, (span for one in reading.orders for span in one.spans))),
            list(map(named, reading.warnings)),
            reading.word,
        )
        for reading in post.readings
    ]
    refused = [
        Msg("posts-refused", name=names.get(actor, actor), cause=named(fault).message)
        for actor, fault in post.refused.items()
    ]
    known = {**post.names, seat: names[seat]}
    called = {word: id_ for word, id_ in nicknames(game, seat).items() if id_ in known}
    return SeatReadings(seat, names[seat], text, proposals, refused, post.odd_words, known, called)
