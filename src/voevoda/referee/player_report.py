"""All that one viewer may know of a game. Every report, map and export is made from this alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.dice import Roll
from voevoda.core.events import Event, cited_rolls
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.system import AnySystem, Names
from voevoda.core.turns import Outcome, Reveal
from voevoda.core.viewers import Viewer
from voevoda.formats.files.art import Art
from voevoda.kit.abilities.in_force import InForce
from voevoda.referee.carry_over import entered_together
from voevoda.referee.checks.event import CheckMade
from voevoda.referee.events import REFEREE_EVENTS, verdict_text
from voevoda.referee.game import Game
from voevoda.referee.game_log import GameLog
from voevoda.referee.orders import OrderStatus, statuses
from voevoda.referee.own_rules import rules_in_force
from voevoda.referee.position import Position, load_orders
from voevoda.referee.records import CheckSeed, GameHead, Operation, SeedOrigin, TurnSeed, Undo
from voevoda.referee.replays import other_commitments
from voevoda.referee.secret_rules import hidden_rules, without_rules
from voevoda.referee.turn_seeds import commitment


@dataclass(frozen=True)
class SeenCheck:
    """One of the GM's checks, with what proves its dice."""

    turn: int
    event: CheckMade
    name: str
    rolls: tuple[Roll, ...]  # its own and its effects'
    seed: str | None  # once revealed
    origin: str
    proven: bool


@dataclass(frozen=True)
class SeenEvents:
    """Events as one viewer saw them, and the rolls that they cite."""

    events: tuple[Event, ...] = ()
    rolls: tuple[Roll, ...] = ()  # from the turn's dice
    checks: tuple[SeenCheck, ...] = ()


@dataclass(frozen=True)
class TurnReport:
    turn: int
    before: SeenEvents  # the GM's entries and edits
    played: SeenEvents
    amendments: SeenEvents
    replaced: tuple[SeenEvents, ...]  # the versions before each amendment, oldest first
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
    seed_origin: SeedOrigin
    other_commitments: tuple[str, ...]
    bot_seats: tuple[str, ...]


@dataclass(frozen=True)
class ComingTurn:
    """The turn that has not been resolved yet."""

    entered: SeenEvents
    waiting: SeenEvents | None
    orders: tuple[OrderStatus, ...]
    stale_draft: bool


@dataclass(frozen=True)
class PlayerReport:
    system: AnySystem
    title: str
    pictures: dict[str, str]
    art: Art
    viewer: Viewer
    turn: int
    start_turn: int  # the number of the start: 0, unless the game moved in
    is_draft: bool
    closed: bool
    outcome: Outcome | None
    view: Any
    names: Names  # for naming the ids in the viewer's events; never shown as a list
    house_rules: dict[str, Any]  # as typed, less the hidden rules
    hidden_rules: frozenset[str]  # those in `system` that are secrets from the viewer
    in_force: InForce
    turns: tuple[TurnReport, ...]
    next_commitment: str | None
    spare_commitment: str | None  # of the coming turn, if it is a replay with other orders
    coming: ComingTurn | None  # None when looking at the past
    undos: tuple[Undo, ...]
    undone_checks: dict[Undo, tuple[SeenCheck, ...]]

    @property
    def caption(self) -> Text:
        return self.title or Msg(f"{self.system.name}-title")

    @property
    def is_start(self) -> bool:
        return self.turn == self.start_turn

    def heading(self, turn: int) -> Msg:
        if turn == self.start_turn and turn > 0:
            return Msg("story-before-turn", turn=turn + 1)
        return Msg("story-turn", turn=turn)

    @property
    def owner(self) -> Msg | None:
        """The label that says whose secrets the report holds. None if it is public."""
        viewer = self.viewer
        if viewer.is_gm:
            return Msg("story-for-gm")
        # A seat may have come after the turn that is shown.
        name = self.names.get(viewer.id, viewer.id)
        return Msg("story-for-player", name=name) if viewer.side else None

    @property
    def verdict(self) -> Msg:
        return verdict_text(self.outcome.winners if self.outcome else (), self.names)


def build_report(
    game: Game, viewer_id: str, turn: int | None = None, *, whole: bool = False, draft: bool = False
) -> PlayerReport:
    """The game now, or at the end of `turn`. With `whole`, it includes every turn up to there.

    Only the GM is shown a draft, unless `draft` asks how another viewer would see it.
    """
    with game.reading() as log:
        now = log.head()
        viewer = log.position(now.position).viewer(viewer_id)
        is_draft = (
            (viewer.is_gm or draft) and now.draft is not None and turn in (None, now.turn + 1)
        )
        head = _desk_shown(log, now, turn, is_draft)
        is_now = turn is None and not is_draft
        position = log.position(head.position if is_now else _position_after(log, head))
        builder = _ReportBuilder(log, now, position, viewer)
        orders = load_orders(position.system, now.orders) if is_now else {}
        earlier = [log.head(number) for number in range(log.start_turn, head.turn)] if whole else []
        coming = log.turn_seed(head.turn + (not is_draft))
        undos = tuple(u for u in log.undos() if viewer.is_gm or u.kind not in ("draft", "wait"))
        hidden = hidden_rules(position, viewer)
        return PlayerReport(
            position.system,
            log.info.title,
            log.info.pictures,
            log.art,
            viewer,
            head.turn,
            log.start_turn,
            is_draft,
            now.closed,
            position.outcome,
            position.view(viewer, orders),
            position.names,
            without_rules(position.house_rules, hidden),
            hidden,
            rules_in_force(position, viewer),
            tuple(map(builder.turn, (*earlier, head))),
            None if is_draft else commitment(coming.seed),
            None if is_draft else _spare_commitment(coming, is_coming=head.turn == now.turn),
            builder.coming(orders) if is_now else None,
            undos,
            {undo: builder.undone_checks(undo) for undo in undos},
        )


def _desk_shown(log: GameLog, now: GameHead, turn: int | None, is_draft: bool) -> GameHead:
    if is_draft and now.draft is not None:
        position = log.operation(now.draft).position
        return GameHead(now.turn + 1, position, now.draft, narration=now.draft_narration)
    if turn == 0:  # the start, whatever its number
        turn = log.start_turn
    if turn is not None and 0 < turn < log.start_turn:
        raise Refusal(illegal(Msg("fault-turn-before-start", turn=turn, first=log.start_turn + 1)))
    if turn is not None and not 0 <= turn <= now.turn:
        raise Refusal(illegal(Msg("fault-no-such-turn", turn=turn, last=now.turn)))
    return now if turn is None else log.head(turn)


def _position_after(log: GameLog, head: GameHead) -> int:
    operations = [log.operation(number) for number in (head.played, *head.since)]
    return [operation for operation in operations if operation.turn == head.turn][-1].position


def _spare_commitment(turn_seed: TurnSeed, *, is_coming: bool) -> str | None:
    return (
        commitment(turn_seed.spare.seed)
        if is_coming and turn_seed.spare and turn_seed.spare.is_announced
        else None
    )


class _ReportBuilder:
    def __init__(self, log: GameLog, now: GameHead, position: Position, viewer: Viewer) -> None:
        self._log, self._now, self._position, self._viewer = log, now, position, viewer

    def turn(self, head: GameHead) -> TurnReport:
        log, turn = self._log, head.turn
        played = log.operation(head.played)
        turn_seed = played.turn_seed or log.turn_seed(turn)
        replaced, seen = list(self._replaced(played))[::-1], self._seen([played])
        names = {roll.name for roll in seen.rolls}
        return TurnReport(
            turn,
            self._seen(self._entries(turn, turn_seed)),
            seen,
            self._seen(self._operations(head, turn)),
            tuple(self._seen([log.operation(number)]) for number in replaced),
            head.narration,
            commitment(turn_seed.seed),
            turn_seed.seed if self._is_revealed(played) else None,
            self._revealed_by(played),
            played.reveal,
            turn_seed.words or {},
            turn_seed.proven,
            log.journal.get(head.played).hash,
            played.redone,
            played.corrected,
            played.resupplied or turn_seed.resupplied,
            tuple(log.journal.get(number).hash for number in replaced),
            tuple(change for change in played.amended_faces if change[0] in names),
            turn_seed.origin,
            tuple(other_commitments(log, turn))
            if played.redone or turn_seed.origin != "first"
            else (),
            played.bot_seats,
        )

    def coming(self, orders: Any) -> ComingTurn:
        log, now, position = self._log, self._now, self._position
        running = position.outcome is None and not now.closed
        return ComingTurn(
            self._seen(self._operations(now, now.turn + 1)),
            None if now.wait is None else self._seen([log.operation(now.wait)]),
            tuple(statuses(position, orders, self._viewer)) if running else (),
            self._viewer.is_gm and now.drafting and now.wait is None,
        )

    def undone_checks(self, undo: Undo) -> tuple[SeenCheck, ...]:
        log = self._log
        if undo.kind != "entry" or undo.head is None:
            return ()
        operations = map(log.operation, entered_together(log, log.head_at(undo.head)))
        return self._seen(operation for operation in operations if operation.checks).checks

    def _entries(self, turn: int, turn_seed: TurnSeed) -> Iterator[Operation]:
        """The GM's entries before the turn. Rolls from a seed since replaced count as supplied."""
        log = self._log
        for number in log.head(turn - 1).since if turn > log.start_turn else ():
            if (operation := log.operation(number)).turn != turn:
                continue
            own = operation.turn_rolls
            if own and log.turn_seed_before(turn, number).seed != turn_seed.seed:
                rolls = (
                    replace(roll, supplied=len(roll.faces)) if roll in own else roll
                    for roll in operation.rolls
                )
                operation = replace(operation, rolls=tuple(rolls))
            yield operation

    def _operations(self, head: GameHead, turn: int) -> list[Operation]:
        operations = map(self._log.operation, head.since)
        return [operation for operation in operations if operation.turn == turn]

    def _replaced(self, operation: Operation) -> Iterator[int]:
        while operation.amends is not None:
            yield operation.amends
            operation = self._log.operation(operation.amends)

    def _revealed_by(self, played: Operation) -> str | None:
        if played.kind != "turn":
            return None
        previous = self._log.operation(self._log.head(played.turn - 1).played)
        is_due = previous.kind != "start" and previous.reveal is Reveal.NEXT_TURN
        return self._log.turn_seed(previous.turn).seed if is_due else None

    def _is_revealed(self, played: Operation) -> bool:
        if played.kind == "draft":
            return False
        if self._now.closed or played.kind == "start":  # starting rolls may be secret
            return self._now.closed
        if played.reveal is Reveal.AT_ONCE:
            return True
        return played.reveal is Reveal.NEXT_TURN and played.turn < self._now.turn

    def _seen(self, operations: Iterable[Operation]) -> SeenEvents:
        events, rolls, checks = list[Event](), list[Roll](), list[SeenCheck]()
        for operation in operations:
            seen = self._seen_in(operation)
            seen = self._with_checks_apart(operation, seen) if operation.checks else seen
            events += seen.events
            rolls += seen.rolls
            checks += seen.checks
        return SeenEvents(tuple(events), tuple(rolls), tuple(checks))

    def _seen_in(self, operation: Operation) -> SeenEvents:
        events, rolls, happened = [], [], self._log.events(operation)
        for event, cited in zip(happened, cited_rolls(happened, operation.rolls), strict=True):
            if (learnt := self._witness(event)) is not None:
                events.append(learnt)
                rolls += [roll for roll in cited if roll.name in learnt.rolls]
        return SeenEvents(tuple(events), tuple(rolls))

    def _with_checks_apart(self, operation: Operation, seen: SeenEvents) -> SeenEvents:
        """The effects of a check that the viewer did not see lose the names of their rolls."""
        made = {event.rolls[0]: event for event in seen.events if isinstance(event, CheckMade)}
        unseen = [check for check in operation.checks if check.name not in made]
        events = (
            replace(event, rolls=())
            if any(check.owns(name) for check in unseen for name in event.rolls)
            else event
            for event in seen.events
        )
        checks = (
            self._check(operation.turn, check, made[check.name], seen.rolls)
            for check in operation.checks
            if check.name in made
        )
        rolls = (roll for roll in seen.rolls if roll in operation.turn_rolls)
        return SeenEvents(tuple(events), tuple(rolls), tuple(checks))

    def _check(
        self, turn: int, check: CheckSeed, event: CheckMade, rolls: Iterable[Roll]
    ) -> SeenCheck:
        log, now = self._log, self._now
        if check.origin == "turn" and turn <= now.turn:
            is_revealed = self._is_revealed(log.operation(log.head(turn).played))
        else:
            is_revealed = now.closed and turn <= now.turn + 1
        return SeenCheck(
            turn,
            event,
            check.name,
            tuple(roll for roll in rolls if check.owns(roll.name)),
            check.seed if is_revealed else None,
            check.origin,
            check.proven,
        )

    def _witness(self, event: Event) -> Event | None:
        if self._viewer.is_gm:
            return event
        if isinstance(event, CheckMade):  # the close opens every check, so that it can be proven
            is_seen = self._now.closed or event.reaches(self._viewer)
            return event.as_seen(self._viewer) if is_seen else None
        if isinstance(event, REFEREE_EVENTS):
            return event if event.reaches(self._viewer) else None
        return self._position.system.witness(event, self._position.state, self._viewer)
