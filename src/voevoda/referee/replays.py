"""Which dice a turn takes when it has been published before. docs/dice.md gives the reasons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from voevoda.core.events import Event
from voevoda.core.schema import dump
from voevoda.core.turns import Orders
from voevoda.referee.game_log import GameLog
from voevoda.referee.position import Position, load_orders
from voevoda.referee.records import GameHead, Operation, TurnSeed
from voevoda.referee.turn_seeds import (
    SeedSource,
    commitment,
    dice_for,
    freeze_words,
    was_opened_by_close,
)
from voevoda.storage.record_kinds import TURN_SEED

# Whether another copy of the game has published the dice of the seed with this hash.
IsExposed: TypeAlias = Callable[[str], bool]


def announce_spare(log: GameLog, turn: int, seeds: SeedSource) -> str:
    """The hash of the undone turn's spare seed. It is drawn once, so undos can't shop for one."""
    turn_seed = log.turn_seed(turn)
    if (spare := turn_seed.spare) is None:
        log.put(TURN_SEED, turn, replace(turn_seed, spare=(spare := seeds.spare(turn_seed))))
    return commitment(spare.seed)


def choose_turn_seed(
    log: GameLog, head: GameHead, seeds: SeedSource, is_exposed: IsExposed
) -> TurnSeed:
    """The coming turn's dice, with their words frozen."""
    turn, turn_seed = head.turn + 1, freeze_words(log, head)
    if published := list(_published_with(log, turn, turn_seed.seed)):
        if any(
            _has_the_same_past(log, turn, number)
            and _has_the_same_orders(log, head, log.operation(number))
            for number in published
        ):
            return turn_seed
    elif not is_exposed(commitment(turn_seed.seed)) and not was_opened_by_close(log, turn):
        return turn_seed
    if head.keeps_dice:
        return replace(turn_seed, proven=False, origin="kept")
    spare = turn_seed.spare
    if spare is None or is_exposed(commitment(spare.seed)):
        spare = replace(seeds.spare(turn_seed), proven=False, is_announced=False)
    if spare.words is None:
        log.put(
            TURN_SEED, turn, replace(turn_seed, spare=(spare := replace(spare, words=head.words)))
        )
    fresh = TurnSeed(spare.seed, spare.proven, spare.words, turn_seed.supplied)
    return replace(fresh, origin="spare" if spare.is_announced else "replaced")


def is_replay(log: GameLog, head: GameHead) -> bool:
    """Whether the coming turn has been published before."""
    return log.journal.last("turn", head.turn + 1) is not None


def other_commitments(log: GameLog, turn: int) -> list[str]:
    """The hashes that posts may have shown for the turn, besides that of its present seed."""
    seeds = []
    for turn_seed in log.turn_seeds(turn):
        seeds += [turn_seed.seed] if turn_seed.proven or turn_seed.words is not None else []
        seeds += [turn_seed.spare.seed] if turn_seed.spare and turn_seed.spare.is_announced else []
    return [commitment(seed) for seed in dict.fromkeys(seeds) if seed != turn_seed.seed]


def _published_with(log: GameLog, turn: int, seed: str) -> Iterator[int]:
    for record in list(log.journal.all("turn", turn)):
        number = record.number
        if log.operation(number).amends is None and log.turn_seed_before(turn, number).seed == seed:
            yield number


def _has_the_same_past(log: GameLog, turn: int, published: int) -> bool:
    """Whether earlier turns kept their seeds. If not, their orders changed with this one known."""
    return all(
        log.turn_seed(t).seed == log.turn_seed_before(t, published).seed
        for t in log.played_turns(turn - 1)
    )


def _has_the_same_orders(log: GameLog, head: GameHead, published: Operation) -> bool:
    assert published.position_before is not None
    then, now = log.position(published.position_before), log.position(head.position)
    old = then.with_standing(load_orders(then.system, published.orders))
    new = now.with_standing(load_orders(now.system, head.orders))
    before, after = _dumped(then, old), _dumped(now, new)
    if before != after or list(before) == list(after):
        return before == after

    def events(orders: Orders[Any]) -> Sequence[Event]:
        dice = dice_for(log, published.turn, head.since, {}, amended={})
        return now.system.resolve(now.state, orders, dice).events

    return events(old) == events(new)  # in some systems the sequence is part of the orders


def _dumped(position: Position, orders: Orders[Any]) -> dict[tuple[str, str], Any]:
    return {
        (side, actor): dump(position.system.order_type, order)
        for side, given in orders.items()
        for actor, order in given.items()
    }
