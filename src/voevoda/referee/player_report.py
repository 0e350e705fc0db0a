"""All that one viewer may know of a game. Every report, map and export is made from this alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.dice import Roll
from voevoda.core.events import Event, cited_rolls
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.system import AnySystem, Names
from voevoda.core.turns import Outcome, Reveal
from voevoda.core.viewers import Viewer
from voevoda.referee.events import REFEREE_EVENTS
from voevoda.referee.game import Game
from voevoda.referee.game_log import Book
from voevoda.referee.orders import OrderStatus, statuses
from voevoda.referee.position import Position, load_orders
from voevoda.referee.records import Act, Desk, Lot, Undo
from voevoda.referee.replays import other_commitments
from voevoda.referee.turn_seeds import commitment


@dataclass(frozen=True)
class Seen:
    """Events as a viewer learnt of them, and the rolls that they cite."""

    events: tuple[Event, ...] = ()
    rolls: tuple[Roll, ...] = ()


@dataclass(frozen=True)
class TurnAccount:
    turn: int
    before: Seen  # the GM's entries and edits
    played: Seen
    amendments: Seen
    replaced: tuple[Seen, ...]  # the versions before each amendment, oldest first
    narration: str
    commitment: str
    seed: str | None  # once revealed
    previous_seed: str | None  # if it is this turn that reveals it
    reveal: Reveal
    words: dict[str, str]
    proven: bool
    chain: str
    redone: bool
    corrected: bool
    resupplied: bool
    earlier_chains: tuple[str, ...]
    amended_faces: tuple[tuple[str, int, int], ...]
    seed_origin: str  # see `Lot.origin`
    other_commitments: tuple[str, ...]
    bot_seats: tuple[str, ...]


@dataclass(frozen=True)
class Coming:
    """The turn that has not been resolved yet."""

    entered: Seen
    waiting: Seen | None
    orders: tuple[OrderStatus, ...]
    stale_draft: bool


@dataclass(frozen=True)
class Account:
    system: AnySystem
    title: str
    pictures: dict[str, str]
    viewer: Viewer
    turn: int
    is_draft: bool
    closed: bool
    outcome: Outcome | None
    view: Any
    names: Names  # to word ids that the viewer's events hold; never listed
    house_rules: dict[str, Any]
    turns: tuple[TurnAccount, ...]
    next_commitment: str | None
    spare_commitment: str | None  # of the coming turn, if it is a replay with other orders
    coming: Coming | None  # None when looking at the past
    undos: tuple[Undo, ...]

    @property
    def caption(self) -> Text:
        return self.title or Msg(f"{self.system.name}-title")

    @property
    def owner(self) -> Msg | None:
        """Whose secrets it holds, if any."""
        viewer = self.viewer
        if viewer.is_gm:
            return Msg("story-for-gm")
        # A seat may have come after the turn that is shown.
        name = self.names.get(viewer.id, viewer.id)
        return Msg("story-for-player", name=name) if viewer.side else None

    @property
    def verdict(self) -> Msg:
        return verdict_text(self.outcome.winners if self.outcome else (), self.names)


def verdict_text(winners: Sequence[str], names: Names) -> Msg:
    if not winners:
        return Msg("story-draw")
    return Msg("story-victory", sides=joined(names[side] for side in winners))


def account_of(
    game: Game, viewer_id: str, turn: int | None = None, *, whole: bool = False, draft: bool = False
) -> Account:
    """The game now, or at the end of `turn`. With `whole`, every turn up to there is told.

    Only the GM is shown a draft, unless `draft` asks how another viewer would see it.
    """
    with game.reading() as book:
        now = book.desk()
        viewer = book.position(now.position).viewer(viewer_id)
        is_draft = (
            (viewer.is_gm or draft) and now.draft is not None and turn in (None, now.turn + 1)
        )
        desk = _desk_shown(book, now, turn, is_draft)
        is_now = turn is None and not is_draft
        position = book.position(desk.position if is_now else _position_after(book, desk))
        teller = _Teller(book, now, position, viewer)
        orders = load_orders(position.system, now.orders) if is_now else {}
        earlier = [book.desk(number) for number in range(desk.turn)] if whole else []
        coming = book.lot(desk.turn + (not is_draft))
        return Account(
            position.system,
            book.heading.title,
            book.heading.pictures,
            viewer,
            desk.turn,
            is_draft,
            now.closed,
            position.outcome,
            position.view(viewer, orders),
            position.names,
            position.house_rules,
            tuple(map(teller.turn, (*earlier, desk))),
            None if is_draft else commitment(coming.seed),
            None if is_draft else _spare_commitment(coming, is_coming=desk.turn == now.turn),
            teller.coming(orders) if is_now else None,
            tuple(u for u in book.undos() if viewer.is_gm or u.kind not in ("draft", "wait")),
        )


def _desk_shown(book: Book, now: Desk, turn: int | None, is_draft: bool) -> Desk:
    if is_draft and now.draft is not None:
        position = book.act(now.draft).position
        return Desk(now.turn + 1, position, now.draft, narration=now.draft_narration)
    if turn is not None and not 0 <= turn <= now.turn:
        raise Refusal(illegal(Msg("fault-no-such-turn", turn=turn, last=now.turn)))
    return now if turn is None else book.desk(turn)


def _position_after(book: Book, desk: Desk) -> int:
    acts = [book.act(number) for number in (desk.played, *desk.since)]
    return [act for act in acts if act.turn == desk.turn][-1].position


def _spare_commitment(lot: Lot, *, is_coming: bool) -> str | None:
    return (
        commitment(lot.spare.seed) if is_coming and lot.spare and lot.spare.is_announced else None
    )


class _Teller:
    def __init__(self, book: Book, now: Desk, position: Position, viewer: Viewer) -> None:
        self._book, self._now, self._position, self._viewer = book, now, position, viewer

    def turn(self, desk: Desk) -> TurnAccount:
        book, turn = self._book, desk.turn
        played = book.act(desk.played)
        lot = played.lot or book.lot(turn)
        replaced, seen = list(self._replaced(played))[::-1], self._seen([played])
        names = {roll.name for roll in seen.rolls}
        return TurnAccount(
            turn,
            self._seen(self._entries(turn, lot)),
            seen,
            self._seen(self._acts(desk, turn)),
            tuple(self._seen([book.act(number)]) for number in replaced),
            desk.narration,
            commitment(lot.seed),
            lot.seed if self._is_revealed(played) else None,
            self._revealed_by(played),
            played.reveal,
            lot.words or {},
            lot.proven,
            book.journal.get(desk.played).hash,
            played.redone,
            played.corrected,
            played.resupplied or lot.resupplied,
            tuple(book.journal.get(number).hash for number in replaced),
            tuple(change for change in played.amended_faces if change[0] in names),
            lot.origin,
            tuple(other_commitments(book, turn)) if played.redone or lot.origin != "first" else (),
            played.bot_seats,
        )

    def coming(self, orders: Any) -> Coming:
        book, now, position = self._book, self._now, self._position
        running = position.outcome is None and not now.closed
        return Coming(
            self._seen(self._acts(now, now.turn + 1)),
            None if now.wait is None else self._seen([book.act(now.wait)]),
            tuple(statuses(position, orders, self._viewer)) if running else (),
            self._viewer.is_gm and now.drafting and now.wait is None,
        )

    def _entries(self, turn: int, lot: Lot) -> Iterator[Act]:
        """Those made before the turn. What they rolled with a seed since replaced is unproven."""
        book = self._book
        for number in book.desk(turn - 1).since if turn else ():
            if (act := book.act(number)).turn != turn:
                continue
            if act.rolls and book.lot_before(turn, number).seed != lot.seed:
                rolls = tuple(replace(roll, supplied=len(roll.faces)) for roll in act.rolls)
                act = replace(act, rolls=rolls)
            yield act

    def _acts(self, desk: Desk, turn: int) -> list[Act]:
        return [act for act in map(self._book.act, desk.since) if act.turn == turn]

    def _replaced(self, act: Act) -> Iterator[int]:
        while act.amends is not None:
            yield act.amends
            act = self._book.act(act.amends)

    def _revealed_by(self, played: Act) -> str | None:
        if played.kind != "turn":
            return None
        previous = self._book.act(self._book.desk(played.turn - 1).played)
        is_due = previous.turn and previous.reveal is Reveal.NEXT_TURN
        return self._book.lot(previous.turn).seed if is_due else None

    def _is_revealed(self, played: Act) -> bool:
        if played.kind == "draft":
            return False
        if self._now.closed or played.kind == "start":  # starting rolls may be secret
            return self._now.closed
        if played.reveal is Reveal.AT_ONCE:
            return True
        return played.reveal is Reveal.NEXT_TURN and played.turn < self._now.turn

    def _seen(self, acts: Iterable[Act]) -> Seen:
        events, rolls = [], []
        for act in acts:
            happened = self._book.events(act)
            for event, cited in zip(happened, cited_rolls(happened, act.rolls), strict=True):
                if (learnt := self._witness(event)) is not None:
                    events.append(learnt)
                    rolls += [roll for roll in cited if roll.name in learnt.rolls]
        return Seen(tuple(events), tuple(rolls))

    def _witness(self, event: Event) -> Event | None:
        if self._viewer.is_gm:
            return event
        if isinstance(event, REFEREE_EVENTS):
            return event if event.reaches(self._viewer) else None
        return self._position.system.witness(event, self._position.state, self._viewer)
