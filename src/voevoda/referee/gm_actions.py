"""What changes a game between turns: entries, edits, and amendments of the last turn."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from voevoda.core.dice.refereed import Refereed
from voevoda.core.events import Event
from voevoda.core.faults import Refusal, illegal
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.system import AnySystem
from voevoda.core.turns import PlayedTurn, Replay, Reveal
from voevoda.core.viewers import Viewer
from voevoda.kit.extras import PaidAmendments
from voevoda.referee.checks.dice import GameRoller, SeedSupply
from voevoda.referee.edits import apply_edit
from voevoda.referee.entries import apply_entry
from voevoda.referee.game_log import GameLog, dump_events
from voevoda.referee.orders import drop_illegal_standing_orders
from voevoda.referee.own_rules import refreshed
from voevoda.referee.playing import before_last_step, play
from voevoda.referee.position import Position, build_system, dump_orders, load_orders
from voevoda.referee.records import GameHead, Operation, TurnSeed
from voevoda.referee.rule_entries import with_due_entries
from voevoda.referee.scenes import scene_so_far
from voevoda.referee.turn_seeds import dice_for, freeze_words
from voevoda.storage.limits import MAX_ENTRIES
from voevoda.storage.record_kinds import TURN_SEED


def enter(
    log: GameLog, head: GameHead, kind: Literal["entry", "edit"], typed: Any, supply: SeedSupply
) -> GameHead:
    """The head after an entry or an edit, which belongs to the coming turn."""
    _require_entry_room(head)
    turn, position = head.turn + 1, log.position(head.position)
    dice = dice_for(log, turn, head.since, head.words)
    roller = GameRoller(log, head, supply)
    if kind == "entry":
        after, events = apply_entry(position, typed, dice, lambda: scene_so_far(log, head), roller)
    else:
        after, events = apply_edit(position, typed["values"], typed["why"])
        after, answers = with_due_entries(*refreshed(after, dice), dice)
        events = [*events, *answers]
    position.require_allowed(after)
    after = drop_illegal_standing_orders(position, after)
    if dice.rolls:
        freeze_words(log, head)
    dice.rolls += roller.rolls  # only now, since a check leaves the players' words open
    stored, rolls = log.put_position(turn, after), tuple(dice.rolls)
    operation = Operation(
        kind,
        turn,
        log.head_number(),
        stored,
        dump_events(events, dice),
        rolls,
        typed,
        tuple(roller.seeds),
    )
    head = _with_operation(log, head, operation)
    # Random, since record numbers repeat in an older copy of the game.
    holder = 1 + secrets.randbits(52)
    seated = {
        id_: head.seated.get(id_, 0) if _is_still_seated(id_, position, after) else holder
        for id_ in after.seats
    }
    return replace(head, seated=seated)


def _is_still_seated(seat: str, before: Position, after: Position) -> bool:
    return seat in before.seats and before.seats[seat].side == after.seats[seat].side


def amend(
    log: GameLog, head: GameHead, viewer: Viewer, typed: Any, post: str, supply: SeedSupply
) -> GameHead:
    """The head after the last turn is replayed, and all that followed it is applied again."""
    _require_entry_room(head)
    played = log.operation(head.played)
    if played.position_before is None:
        raise Refusal(illegal(Msg("fault-amend-no-turn")))
    if _was_revealed(log, played):
        raise Refusal(illegal(Msg("fault-amend-revealed")))
    since = [log.operation(number) for number in head.since]
    now = log.position(head.position)
    before, told = _last_step(log, played, _dice(log, head, _faces(played)))
    system = before.system
    earlier = [operation for operation in since if operation.kind == "amendment"]
    last_turn = PlayedTurn(
        before.state,
        now.state,
        before.with_standing(load_orders(system, played.last_orders if told else played.orders)),
        log.events(played)[len(told) :],
        played.rolls,
        [_amendment(system, operation.typed) for operation in earlier],
        head.narration or post,
        [event for operation in earlier for event in log.events(operation)],
    )
    replay = system.amend(last_turn, _amendment(system, typed), viewer)
    seated, head = head.seated, _replay(log, head, played, replay)
    fresh = Operation(
        "amendment", head.turn, None, head.position, dump_events(replay.events), (), typed
    )
    for operation in (*since, fresh):
        if operation.kind == "entry" or operation.kind == "edit":
            try:
                head = enter(log, head, operation.kind, operation.typed, supply)
            except Refusal:  # its faults are the GM's, and may hold secrets
                raise Refusal(illegal(Msg("fault-amend-blocked"))) from None
        else:
            head = _pay(log, head, operation)
    head = replace(head, seated=seated)  # reapplied entries must not count as new holders
    return head if replay.post is None else replace(head, narration=replay.post)


def _require_entry_room(head: GameHead) -> None:
    if len(head.since) >= MAX_ENTRIES:
        raise Refusal(illegal(Msg("storage-entries", limit=MAX_ENTRIES)))


def _was_revealed(log: GameLog, played: Operation) -> bool:
    """Whether its seed has ever been public; an undo can't make it secret again."""
    seed = log.turn_seed(played.turn).seed
    drawn = next(
        record.number
        for record in log.journal.all(TURN_SEED, played.turn)
        if log.journal.read(TurnSeed, record).seed == seed
    )
    following = log.journal.last("turn", played.turn + 1)
    closes = (close for close in log.journal.all("close") if close.turn >= played.turn)
    return (
        played.reveal is Reveal.AT_ONCE
        or (played.reveal is Reveal.NEXT_TURN and bool(following and following.number > drawn))
        or any(close.number > drawn for close in closes)
    )


def _amendment(system: AnySystem, typed: Any) -> Any:
    return parse(system.amendment_type, typed, rules=system.rules)


def _dice(log: GameLog, head: GameHead, faces: Mapping[tuple[str, int], int]) -> Refereed:
    return dice_for(log, head.turn, log.head(head.turn - 1).since, {}, amended=faces)


def _faces(played: Operation) -> dict[tuple[str, int], int]:
    return {(name, die): face for name, die, face in played.amended_faces}


def _last_step(log: GameLog, played: Operation, dice: Refereed) -> tuple[Position, list[Event]]:
    """Only it can be amended: a player has seen what the dice of the others went on to bring."""
    assert played.position_before is not None
    start = log.position(played.position_before)
    return before_last_step(start, load_orders(start.system, played.orders), dice, played.steps)


def _replay(log: GameLog, head: GameHead, played: Operation, replay: Replay[Any]) -> GameHead:
    faces = _faces(played) | dict(replay.faces)
    dice = _dice(log, head, faces)
    before, told = _last_step(log, played, dice)
    then = before.system
    if replay.house_rules:
        then = build_system(type(then), overlay(before.house_rules, dict(replay.house_rules)))
    after, events, waiting = play(replace(before, system=then), replay.orders, dice)
    after = replace(after, system=before.system)
    if waiting:
        raise Refusal(illegal(Msg("fault-amend-waits")))
    orders = dump_orders(before.system, replay.orders)
    version = replace(
        played,
        position=log.put_position(head.turn, after),
        events=dump_events([*told, *events], dice),
        rolls=tuple(dice.rolls),
        orders=played.orders if told else orders,
        last_orders=orders if told else {},
        amends=head.played,
        amended_faces=tuple((name, die, face) for (name, die), face in faces.items()),
    )
    return replace(head, played=log.put_operation(version), position=version.position, since=())


def _pay(log: GameLog, head: GameHead, amendment: Operation) -> GameHead:
    position = log.position(head.position)
    system, state = position.system, position.state
    if isinstance(system, PaidAmendments):
        state = system.pay_for(state, _amendment(system, amendment.typed))
    stored = log.put_position(head.turn, replace(position, state=state))
    return _with_operation(
        log, head, replace(amendment, head_before=log.head_number(), position=stored)
    )


def _with_operation(log: GameLog, head: GameHead, operation: Operation) -> GameHead:
    number = log.put_operation(operation)
    since = (*head.since, number)
    return replace(
        head, position=operation.position, last_operation=number, since=since, draft=None
    )
