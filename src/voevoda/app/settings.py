"""What the GM has chosen for a game. It is kept in the game's journal, and no undo touches it."""

from dataclasses import dataclass, replace
from typing import Any

from voevoda.app.deadline import Deadline
from voevoda.referee.game import Game


@dataclass(frozen=True)
class Settings:
    deadline: Deadline | None = None
    forum_dice: bool | None = None  # the dice are rolled elsewhere; None if he has not said


def settings_of(game: Game) -> Settings:
    with game.reading() as book:
        record = book.journal.last("settings")
        return Settings() if record is None else book.journal.read(Settings, record)


def change_settings(game: Game, **changes: Any) -> None:
    with game.atomically():
        if (changed := replace(old := settings_of(game), **changes)) != old:
            game.book.put("settings", game.desk.turn, changed)


def has_forum_dice(game: Game) -> bool:
    """If the GM has not said, whether he gave every die of the last turn that had any."""
    if (said := settings_of(game).forum_dice) is not None:
        return said
    with game.reading() as book:
        for turn in range(book.desk().turn, 0, -1):
            if rolls := book.act(book.desk(turn).played).rolls:
                return all(roll.supplied == len(roll.faces) for roll in rolls)
    return False
