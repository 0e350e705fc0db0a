"""Resolving the coming turn: for all to see, as a draft, or as far as it can go for now."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.dice.refereed import FacesWanted, Refereed
from voevoda.core.dice.sampled import Sampled
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.turns import Orders
from voevoda.referee.book import Book, dump_events
from voevoda.referee.bots import Bot, fill_orders
from voevoda.referee.effects import age_effects
from voevoda.referee.events import DiceWanted
from voevoda.referee.lots import Seeds, dice_for, freeze_words
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.records import Act, Desk


def play(
    position: Position, orders: Orders[Any], dice: Dice
) -> tuple[Position, Sequence[Event], bool]:
    """The position after a turn, its events, and whether it has only stopped to wait."""
    result = position.system.resolve(position.state, position.with_standing(orders), dice)
    if result.waiting:
        return replace(position, state=result.state), result.events, True
    after, lifted = age_effects(replace(position, state=result.state, standing=result.standing))
    return after, [*result.events, *lifted], False


def with_bots(book: Book, desk: Desk, bot: Bot) -> Desk:
    """The desk with a bot's orders wherever some are missing."""
    position = book.position(desk.position)
    system, given = position.system, load_orders(position.system, desk.orders)
    dice = Sampled(f"bots/{book.lot(desk.turn + 1).seed}")
    filled = fill_orders(system, position.state, position.with_standing(given), dice, bot)
    fresh = {
        side: {a: o for a, o in orders.items() if o is not position.standing.get(side, {}).get(a)}
        for side, orders in filled.items()
    }
    return replace(desk, orders=dump_orders(system, fresh))


def resolve(book: Book, desk: Desk, seeds: Seeds, *, draft: bool) -> list[Fault]:
    """Resolve with the orders on the desk. Returns warnings of supplied faces left unused."""
    turn, position = desk.turn + 1, book.position(desk.position)
    freeze_words(book, desk)
    dice = dice_for(book, turn, desk.since, desk.words, ask=desk.asking)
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
        redone=book.journal.last("turn", turn) is not None,
    )
    act = replace(act, corrected=_differs_from_a_draft(book, act))
    number = book.put_act(act)
    if draft:
        book.put_desk(replace(desk, last_act=number, wait=None, drafting=True, draft=number))
    else:
        if book.journal.last("lot", turn + 1) is None:
            book.put("lot", turn + 1, seeds.lot(turn + 1))
        book.put_desk(Desk(turn, act.position, number, number, narration=desk.draft_narration))
    return dice.unused()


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

    return any(substance(draft) != substance(act) for draft in book.acts("draft", act.turn))
