"""Resolving the coming turn: publicly, as a draft, or up to a roll or entry that it waits for."""

from dataclasses import replace
from typing import Any

from voevoda.core.dice.refereed import FacesWanted, Refereed
from voevoda.core.faults import Fault
from voevoda.referee.carry_over import earlier_narration, with_later_orders
from voevoda.referee.events import DiceWanted
from voevoda.referee.game_log import GameLog, dump_events
from voevoda.referee.playing import play_on
from voevoda.referee.position import load_orders
from voevoda.referee.records import GameHead, Operation
from voevoda.referee.replays import IsExposed, choose_turn_seed, is_replay
from voevoda.referee.turn_seeds import SeedSource, dice_for, is_resupplied
from voevoda.storage.record_kinds import TURN_SEED


def resolve(
    log: GameLog,
    head: GameHead,
    seeds: SeedSource,
    is_exposed: IsExposed,
    *,
    draft: bool,
    most_steps: int,
) -> list[Fault]:
    """Resolve with the orders in `head`. Returns the warnings."""
    turn, position = head.turn + 1, log.position(head.position)
    turn_seed = choose_turn_seed(log, head, seeds, is_exposed)
    dice = dice_for(log, turn, head.since, head.words, turn_seed=turn_seed, ask=head.asking)
    try:
        orders = load_orders(position.system, head.orders)
        played = play_on(position, orders, dice, 1 if head.asking else most_steps)
    except FacesWanted as wanted:
        event = DiceWanted(seen_by=(), name=wanted.name, count=wanted.count, sides=wanted.sides)
        _wait(log, head, head.position, dump_events([event]), None)
        return []
    after, events = played.after, played.events
    if played.waiting:
        _wait(log, head, log.put_position(turn, after), dump_events(events, dice), dice)
        return []
    operation = Operation(
        "draft" if draft else "turn",
        turn,
        log.head_number(),
        log.put_position(turn, after),
        dump_events(events, dice),
        tuple(dice.rolls),
        position_before=head.position,
        orders=head.orders,
        steps=played.steps,
        reveal=position.system.reveal(),
        redone=is_replay(log, head),
        resupplied=is_resupplied(log, turn, dice.rolls),
        bot_seats=head.bot_seats,
        turn_seed=turn_seed if draft else None,
    )
    operation = replace(operation, corrected=_differs_from_a_draft(log, operation))
    narration = head.draft_narration or earlier_narration(log, turn, operation)
    if draft:
        number = log.put_operation(operation)
        head = replace(head, last_operation=number, wait=None, drafting=True, draft=number)
        log.put_head(replace(head, draft_narration=narration))
        return dice.unused()
    if turn_seed.seed != (stored := log.turn_seed(turn)).seed or turn_seed.origin != stored.origin:
        log.put(TURN_SEED, turn, turn_seed)
    number = log.put_operation(operation)
    if log.journal.last(TURN_SEED, turn + 1) is None:
        log.put(TURN_SEED, turn + 1, seeds.turn_seed(turn + 1))
    following = GameHead(
        turn, operation.position, number, number, narration=narration, seated=head.seated
    )
    following, dropped = with_later_orders(log, following)
    log.put_head(following)
    return [*dice.unused(), *dropped]


def _wait(
    log: GameLog, head: GameHead, position: int, events: list[dict[str, Any]], dice: Refereed | None
) -> None:
    before = log.head_number()
    if head.wait is not None and head.wait == head.last_operation:
        before = log.operation(head.wait).head_before  # one undo ends a run of waits
    rolls = tuple(dice.rolls) if dice else ()
    number = log.put_operation(Operation("wait", head.turn + 1, before, position, events, rolls))
    log.put_head(replace(head, position=position, last_operation=number, wait=number, draft=None))


def _differs_from_a_draft(log: GameLog, operation: Operation) -> bool:
    def substance(version: Operation) -> tuple[object, ...]:
        return version.orders, version.events, log.journal.get(version.position).body

    # Drafts from before a published version was undone are skipped: the undo is reported instead.
    published = log.journal.last("turn", operation.turn)
    drafts = list(log.journal.all("draft", operation.turn))
    return any(
        substance(log.operation(draft.number)) != substance(operation)
        for draft in drafts
        if published is None or draft.number > published.number
    )
