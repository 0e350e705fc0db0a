"""Which dice a turn takes when it has been published before. docs/dice.md gives the reasons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from voevoda.core.events import Event
from voevoda.core.schema import dump
from voevoda.core.turns import Orders
from voevoda.referee.game_log import Book
from voevoda.referee.position import Position, load_orders
from voevoda.referee.records import Act, Desk, Lot
from voevoda.referee.turn_seeds import Seeds, commitment, dice_for, freeze_words

# Whether another copy of the game has published the dice of the seed with this hash.
IsExposed: TypeAlias = Callable[[str], bool]


def announce_spare(book: Book, turn: int, seeds: Seeds) -> str:
    """The hash of the undone turn's spare seed. It is drawn once, so undos can't shop for one."""
    lot = book.lot(turn)
    if (spare := lot.spare) is None:
        book.put("lot", turn, replace(lot, spare=(spare := seeds.spare(lot))))
    return commitment(spare.seed)


def choose_lot(book: Book, desk: Desk, seeds: Seeds, is_exposed: IsExposed) -> Lot:
    """The coming turn's dice, with their words frozen."""
    turn, lot = desk.turn + 1, freeze_words(book, desk)
    if published := list(_published_with(book, turn, lot.seed)):
        if any(
            _has_the_same_past(book, turn, number)
            and _has_the_same_orders(book, desk, book.act(number))
            for number in published
        ):
            return lot
    elif not is_exposed(commitment(lot.seed)):
        return lot
    if desk.keeps_dice:
        return replace(lot, proven=False, origin="kept")
    spare = lot.spare
    if spare is None or is_exposed(commitment(spare.seed)):
        spare = replace(seeds.spare(lot), proven=False, is_announced=False)
    if spare.words is None:
        book.put("lot", turn, replace(lot, spare=(spare := replace(spare, words=desk.words))))
    fresh = Lot(spare.seed, spare.proven, spare.words, lot.supplied)
    return replace(fresh, origin="spare" if spare.is_announced else "replaced")


def is_replay(book: Book, desk: Desk) -> bool:
    """Whether the coming turn has been published before."""
    return book.journal.last("turn", desk.turn + 1) is not None


def other_commitments(book: Book, turn: int) -> list[str]:
    """The hashes that posts may have shown for the turn, besides that of its present seed."""
    seeds = []
    for lot in book.lots(turn):
        seeds += [lot.seed] if lot.proven or lot.words is not None else []
        seeds += [lot.spare.seed] if lot.spare and lot.spare.is_announced else []
    return [commitment(seed) for seed in dict.fromkeys(seeds) if seed != lot.seed]


def _published_with(book: Book, turn: int, seed: str) -> Iterator[int]:
    for record in list(book.journal.all("turn", turn)):
        number = record.number
        if book.act(number).amends is None and book.lot_before(turn, number).seed == seed:
            yield number


def _has_the_same_past(book: Book, turn: int, published: int) -> bool:
    """Whoever has changed an earlier turn's orders since did so knowing this turn's dice."""
    return all(book.lot(t).seed == book.lot_before(t, published).seed for t in range(1, turn))


def _has_the_same_orders(book: Book, desk: Desk, published: Act) -> bool:
    assert published.position_before is not None
    then, now = book.position(published.position_before), book.position(desk.position)
    old = then.with_standing(load_orders(then.system, published.orders))
    new = now.with_standing(load_orders(now.system, desk.orders))
    before, after = _spelt_out(then, old), _spelt_out(now, new)
    if before != after or list(before) == list(after):
        return before == after

    def events(orders: Orders[Any]) -> Sequence[Event]:
        dice = dice_for(book, published.turn, desk.since, {}, amended={})
        return now.system.resolve(now.state, orders, dice).events

    return events(old) == events(new)  # in some systems the sequence is part of the orders


def _spelt_out(position: Position, orders: Orders[Any]) -> dict[tuple[str, str], Any]:
    return {
        (side, actor): dump(position.system.order_type, order)
        for side, given in orders.items()
        for actor, order in given.items()
    }
