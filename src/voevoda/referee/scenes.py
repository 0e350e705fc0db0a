"""Scenes: the turns since the GM last ended one, for a system that rewards them."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from voevoda.core.spelling import canonical
from voevoda.core.turns import PlayedScene
from voevoda.referee.entries import apply_entry
from voevoda.referee.game_log import Book
from voevoda.referee.luck import Throws, percentile
from voevoda.referee.position import Applied, Position
from voevoda.referee.records import Act, Desk
from voevoda.referee.turn_seeds import dice_for


def scene_so_far(book: Book, desk: Desk) -> PlayedScene[Any]:
    """Luck is of the dice as they fell, as in the `luck` report."""
    now, turns = book.position(desk.position), 0
    throws: defaultdict[str, Throws] = defaultdict(Throws)
    while (opening := _last_ending(book, desk)) is None and desk.turn:
        for roll in book.act(desk.played).rolls:
            player = now.system.roller(now.state, roll)
            if player and (found := now.system.fortune(now.state, roll)):
                throws[player].add(roll, found[1])
        desk, turns = book.desk(desk.turn - 1), turns + 1
    start = book.position((opening or book.act(desk.played)).position)
    luck = {id_: percentile(own.handfuls) for id_, own in throws.items() if own.handfuls}
    return PlayedScene(start.state, turns, luck)


def with_scene_ended(book: Book, desk: Desk, position: Position, title: str) -> Applied:
    """What the GM's entry would roll, short of faces that he supplies. Nothing is stored."""
    lot = replace(book.lot(desk.turn + 1), supplied={})
    dice = dice_for(book, desk.turn + 1, desk.since, desk.words, lot=lot)
    entry = {book.kind.scene_entry: title}
    return apply_entry(position, entry, dice, lambda: scene_so_far(book, desk))


def _last_ending(book: Book, desk: Desk) -> Act | None:
    entries = (act for act in map(book.act, reversed(desk.since)) if act.kind == "entry")
    key = book.kind.scene_entry
    return next((act for act in entries if any(canonical(k) == key for k in act.typed)), None)
