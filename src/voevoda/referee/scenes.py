"""Scenes: the turns since the GM last ended one, for a system that rewards them."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from voevoda.core.spelling import canonical
from voevoda.kit.extras import PlayedScene, Scenes
from voevoda.referee.entries import apply_entry
from voevoda.referee.game_log import GameLog
from voevoda.referee.luck import RollTally, percentile
from voevoda.referee.position import Applied, Position
from voevoda.referee.records import GameHead, Operation
from voevoda.referee.turn_seeds import dice_for


def scene_so_far(log: GameLog, head: GameHead) -> PlayedScene[Any]:
    """The scene since the last one ended. Luck ignores amendments, as the `luck` report does."""
    now, turns = log.position(head.position), 0
    system = now.system
    assert isinstance(system, Scenes)
    tallies: defaultdict[str, RollTally] = defaultdict(RollTally)
    while (previous_end := _last_ending(log, head)) is None and head.turn > log.start_turn:
        for roll in log.operation(head.played).rolls:
            player = system.roller(now.state, roll)
            if player and (found := system.fortune(now.state, roll)):
                tallies[player].add(roll, found[1])
        head, turns = log.head(head.turn - 1), turns + 1
    start = log.position((previous_end or log.operation(head.played)).position)
    luck = {id_: percentile(own.groups) for id_, own in tallies.items() if own.groups}
    return PlayedScene(start.state, turns, luck)


def with_scene_ended(log: GameLog, head: GameHead, position: Position, title: str) -> Applied:
    """The result of the GM's entry that ends the scene, ignoring supplied faces. Stores nothing."""
    turn_seed = replace(log.turn_seed(head.turn + 1), supplied={})
    dice = dice_for(log, head.turn + 1, head.since, head.words, turn_seed=turn_seed)
    entry = {_entry_key(log): title}
    return apply_entry(position, entry, dice, lambda: scene_so_far(log, head))


def _last_ending(log: GameLog, head: GameHead) -> Operation | None:
    latest_first = map(log.operation, reversed(head.since))
    entries = (operation for operation in latest_first if operation.kind == "entry")
    key = _entry_key(log)
    return next((entry for entry in entries if any(canonical(k) == key for k in entry.typed)), None)


def _entry_key(log: GameLog) -> str:
    assert issubclass(log.system_type, Scenes)
    return log.system_type.scene_entry
