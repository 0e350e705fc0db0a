"""Scenes: the turns since the GM last ended one, for a system that rewards them."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from voevoda.core.spelling import canonical
from voevoda.kit.extras import PlayedScene, Scenes
from voevoda.referee.entries import apply_entry
from voevoda.referee.game_log import GameLog
from voevoda.referee.luck import Throws, percentile
from voevoda.referee.position import Applied, Position
from voevoda.referee.records import GameHead, Operation
from voevoda.referee.turn_seeds import dice_for


def scene_so_far(log: GameLog, head: GameHead) -> PlayedScene[Any]:
    """Luck is of the dice as they fell, as in the `luck` report."""
    now, turns = log.position(head.position), 0
    system = now.system
    assert isinstance(system, Scenes)
    throws: defaultdict[str, Throws] = defaultdict(Throws)
    while (opening := _last_ending(log, head)) is None and head.turn:
        for roll in log.operation(head.played).rolls:
            player = system.roller(now.state, roll)
            if player and (found := system.fortune(now.state, roll)):
                throws[player].add(roll, found[1])
        head, turns = log.head(head.turn - 1), turns + 1
    start = log.position((opening or log.operation(head.played)).position)
    luck = {id_: percentile(own.handfuls) for id_, own in throws.items() if own.handfuls}
    return PlayedScene(start.state, turns, luck)


def with_scene_ended(log: GameLog, head: GameHead, position: Position, title: str) -> Applied:
    """What the GM's entry would roll, short of faces that he supplies. Nothing is stored."""
    turn_seed = replace(log.turn_seed(head.turn + 1), supplied={})
    dice = dice_for(log, head.turn + 1, head.since, head.words, turn_seed=turn_seed)
    entry = {_entry_key(log): title}
    return apply_entry(position, entry, dice, lambda: scene_so_far(log, head))


def _last_ending(log: GameLog, head: GameHead) -> Operation | None:
    entries = (
        operation
        for operation in map(log.operation, reversed(head.since))
        if operation.kind == "entry"
    )
    key = _entry_key(log)
    return next(
        (operation for operation in entries if any(canonical(k) == key for k in operation.typed)),
        None,
    )


def _entry_key(log: GameLog) -> str:
    assert issubclass(log.kind, Scenes)
    return log.kind.scene_entry
