"""Resolving the coming turn: for all to see, as a draft, or as far as it can go for now."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.dice.refereed import FacesWanted, Refereed
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.turns import Orders
from voevoda.referee.carry_over import earlier_narration, with_later_orders
from voevoda.referee.effects import age_effects
from voevoda.referee.events import DiceWanted
from voevoda.referee.game_log import Book, dump_events
from voevoda.referee.position import Position, load_orders
from voevoda.referee.records import Act, Desk
from voevoda.referee.replays import IsExposed, choose_lot, is_replay
from voevoda.referee.turn_seeds import Seeds, dice_for, is_resupplied


def play(
    position: Position, orders: Orders[Any], dice: Dice
) -> tuple[Position, Sequence[Event], bool]:
    """The position after a turn, its events, and whether it has only stopped to wait."""
    result = position.system.resolve(position.state, position.with_standing(orders), dice)
    if result.waiting:
        return replace(position, state=result.state), result.events, True
    after, lifted = age_effects(replace(position, state=result.state, standing=result.standing))
    return after, [*result.events, *lifted], False


def resolve(
    book: Book, desk: Desk, seeds: Seeds, is_exposed: IsExposed, *, draft: bool
) -> list[Fault]:
    """Resolve with the orders on the desk. Returns the warnings."""
    turn, position = desk.turn + 1, book.position(desk.position)
    lot = choose_lot(book, desk, seeds, is_exposed)
    dice = dice_for(book, turn, desk.since, desk.words, lot=lot, ask=desk.asking)
    try:
        after, events, waiting = play(position, load_orders(position.system, desk.orders), dice)
    except FacesWanted as wanted:
        event = DiceWanted(seen_by=(), name=wanted.name, count=wanted.count, sides=wanted.sides)
        _wait(book, desk, desk.position, dump_events([event]), None)
        return []
    if waiting:
        _wait(book, desk, book.put_position(turn, after), dump_events(events, dice), dice)
        return []
    act = Act(
        "draft" if draft else "turn",
        turn,
        book.desk_number(),
        book.put_position(turn, after),
        dump_events(events, dice),
        tuple(dice.rolls),
        position_before=desk.position,
        orders=desk.orders,
        reveal=position.system.reveal(),
        redone=is_replay(book, desk),
        resupplied=is_resupplied(book, turn, dice.rolls),
        bot_seats=desk.bot_seats,
        lot=lot if draft else None,
    )
    act = replace(act, corrected=_differs_from_a_draft(book, act))
    story = desk.draft_narration or earlier_narration(book, turn, act)
    if draft:
        number = book.put_act(act)
        desk = replace(desk, last_act=number, wait=None, drafting=True, draft=number)
        book.put_desk(replace(desk, draft_narration=story))
        return dice.unused()
    if lot.seed != (stored := book.lot(turn)).seed or lot.origin != stored.origin:
        book.put("lot", turn, lot)
    number = book.put_act(act)
    if book.journal.last("lot", turn + 1) is None:
        book.put("lot", turn + 1, seeds.lot(turn + 1))
    following = Desk(turn, act.position, number, number, narration=story, seated=desk.seated)
    following, dropped = with_later_orders(book, following)
    book.put_desk(following)
    return [*dice.unused(), *dropped]


def _wait(
    book: Book, desk: Desk, position: int, events: list[dict[str, Any]], dice: Refereed | None
) -> None:
    before = book.desk_number()
    if desk.wait is not None and desk.wait == desk.last_act:
        before = book.act(desk.wait).desk_before  # one undo ends a run of waits
    rolls = tuple(dice.rolls) if dice else ()
    number = book.put_act(Act("wait", desk.turn + 1, before, position, events, rolls))
    book.put_desk(replace(desk, position=position, last_act=number, wait=number, draft=None))


def _differs_from_a_draft(book: Book, act: Act) -> bool:
    def substance(version: Act) -> tuple[object, ...]:
        return version.orders, version.events, book.journal.get(version.position).body

    # Drafts of a version that was published and undone are told of by that undo.
    published = book.journal.last("turn", act.turn)
    drafts = list(book.journal.all("draft", act.turn))
    return any(
        substance(book.act(draft.number)) != substance(act)
        for draft in drafts
        if published is None or draft.number > published.number
    )
