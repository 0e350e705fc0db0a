"""What the GM has chosen for a game. It is kept in the game's journal, and no undo touches it."""

from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.app.deadline_terms import Deadline
from voevoda.referee.game import Game
from voevoda.render.posts.wordings import Wording


@dataclass(frozen=True)
class Settings:
    deadline: Deadline | None = None
    forum_dice: bool | None = None  # the dice are rolled elsewhere; None if he has not said
    # By side, what its players call things: a word, and the id that it stands for.
    nicknames: dict[str, dict[str, str]] = field(default_factory=dict)
    wordings: tuple[Wording, ...] = ()


def settings_of(game: Game) -> Settings:
    with game.reading() as log:
        record = log.journal.last("settings")
        return Settings() if record is None else log.journal.read(Settings, record)


def change_settings(game: Game, **changes: Any) -> None:
    with game.atomically():
        if (changed := replace(old := settings_of(game), **changes)) != old:
            game.log.put("settings", game.head.turn, changed)
