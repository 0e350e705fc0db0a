"""What changes a game between turns: entries, edits, and amendments of the last turn."""

import secrets
from dataclasses import replace
from typing import Any, Literal

from voevoda.core.faults import Refusal, illegal, refuse_errors
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.system import AnySystem
from voevoda.core.turns import PlayedTurn, Replay, Reveal
from voevoda.core.viewers import Viewer
from voevoda.referee.edits import apply_edit
from voevoda.referee.entries import apply_entry
from voevoda.referee.game_log import Book, dump_events
from voevoda.referee.orders import without_outlawed_standing
from voevoda.referee.position import Position, build_system, dump_orders, load_orders
from voevoda.referee.records import Act, Desk, Lot
from voevoda.referee.scenes import scene_so_far
from voevoda.referee.turn_seeds import dice_for, freeze_words
from voevoda.referee.turns import play
from voevoda.storage.limits import MAX_ENTRIES


def enter(book: Book, desk: Desk, kind: Literal["entry", "edit"], typed: Any) -> Desk:
    """The desk after an entry or an edit, which belongs to the coming turn."""
    _need_room(desk)
    turn, position = desk.turn + 1, book.position(desk.position)
    dice = dice_for(book, turn, desk.since, desk.words)
    if kind == "entry":
        after, events = apply_entry(position, typed, dice, lambda: scene_so_far(book, desk))
    else:
        after, events = apply_edit(position, typed["values"], typed["why"])
    refuse_errors(position.system.change_faults(position.state, after.state, after.system.rules))
    after = without_outlawed_standing(position, after)
    if dice.rolls:
        freeze_words(book, desk)
    stored, rolls = book.put_position(turn, after), tuple(dice.rolls)
    act = Act(kind, turn, book.desk_number(), stored, dump_events(events, dice), rolls, typed)
    desk = _with_act(book, desk, act)
    holder = 1 + secrets.randbits(52)  # a record's number comes again in an older copy of the game
    seated = {
        id_: desk.seated.get(id_, 0) if _is_still_seated(id_, position, after) else holder
        for id_ in after.seats
    }
    return replace(desk, seated=seated)


def _is_still_seated(seat: str, before: Position, after: Position) -> bool:
    return seat in before.seats and before.seats[seat].side == after.seats[seat].side


def amend(book: Book, desk: Desk, viewer: Viewer, typed: Any, post: str) -> Desk:
    """The desk after the last turn is replayed, and all that followed it is applied again."""
    _need_room(desk)
    played = book.act(desk.played)
    if played.position_before is None:
        raise Refusal(illegal(Msg("fault-amend-no-turn")))
    if _was_revealed(book, played):
        raise Refusal(illegal(Msg("fault-amend-revealed")))
    since = [book.act(number) for number in desk.since]
    now, before = book.position(desk.position), book.position(played.position_before)
    system, earlier = before.system, [act for act in since if act.kind == "amendment"]
    last_turn = PlayedTurn(
        before.state,
        now.state,
        before.with_standing(load_orders(system, played.orders)),
        book.events(played),
        played.rolls,
        [_amendment(system, act.typed) for act in earlier],
        desk.narration or post,
        [event for act in earlier for event in book.events(act)],
    )
    replay = system.amend(last_turn, _amendment(system, typed), viewer)
    seated, desk = desk.seated, _replay(book, desk, played, replay)
    fresh = Act("amendment", desk.turn, None, desk.position, dump_events(replay.events), (), typed)
    for act in (*since, fresh):
        if act.kind == "entry" or act.kind == "edit":
            try:
                desk = enter(book, desk, act.kind, act.typed)
            except Refusal:  # its faults are the GM's, and may hold secrets
                raise Refusal(illegal(Msg("fault-amend-blocked"))) from None
        else:
            desk = _pay(book, desk, act)
    desk = replace(desk, seated=seated)  # entries made again seat nobody anew
    return desk if replay.post is None else replace(desk, narration=replay.post)


def _need_room(desk: Desk) -> None:
    if len(desk.since) >= MAX_ENTRIES:
        raise Refusal(illegal(Msg("storage-entries", limit=MAX_ENTRIES)))


def _was_revealed(book: Book, played: Act) -> bool:
    """Whether its seed has ever been public; an undo can't make it secret again."""
    seed = book.lot(played.turn).seed
    drawn = next(
        record.number
        for record in book.journal.all("lot", played.turn)
        if book.journal.read(Lot, record).seed == seed
    )
    following = book.journal.last("turn", played.turn + 1)
    closes = (close for close in book.journal.all("close") if close.turn >= played.turn)
    return (
        played.reveal is Reveal.AT_ONCE
        or (played.reveal is Reveal.NEXT_TURN and bool(following and following.number > drawn))
        or any(close.number > drawn for close in closes)
    )


def _amendment(system: AnySystem, typed: Any) -> Any:
    return parse(system.amendment_type, typed, rules=system.rules)


def _replay(book: Book, desk: Desk, played: Act, replay: Replay[Any]) -> Desk:
    assert played.position_before is not None
    before = book.position(played.position_before)
    faces = {(name, die): face for name, die, face in played.amended_faces} | dict(replay.faces)
    dice = dice_for(book, desk.turn, book.desk(desk.turn - 1).since, {}, amended=faces)
    then = before.system
    if replay.house_rules:
        then = build_system(type(then), overlay(before.house_rules, dict(replay.house_rules)))
    after, events, waiting = play(replace(before, system=then), replay.orders, dice)
    after = replace(after, system=before.system)
    if waiting:
        raise Refusal(illegal(Msg("fault-amend-waits")))
    version = replace(
        played,
        position=book.put_position(desk.turn, after),
        events=dump_events(events, dice),
        rolls=tuple(dice.rolls),
        orders=dump_orders(before.system, replay.orders),
        amends=desk.played,
        amended_faces=tuple((name, die, face) for (name, die), face in faces.items()),
    )
    return replace(desk, played=book.put_act(version), position=version.position, since=())


def _pay(book: Book, desk: Desk, amendment: Act) -> Desk:
    position = book.position(desk.position)
    system = position.system
    state = system.pay_for(position.state, _amendment(system, amendment.typed))
    stored = book.put_position(desk.turn, replace(position, state=state))
    return _with_act(
        book, desk, replace(amendment, desk_before=book.desk_number(), position=stored)
    )


def _with_act(book: Book, desk: Desk, act: Act) -> Desk:
    number = book.put_act(act)
    since = (*desk.since, number)
    return replace(desk, position=act.position, last_act=number, since=since, draft=None)
