"""An open game, which the other use cases take. All its changes pass through `changing`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from voevoda.app import backups, deadlines, published_seeds
from voevoda.app.errors import moved_on
from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Msg
from voevoda.referee.game import Game
from voevoda.storage.copies import copy_of
from voevoda.storage.database import is_database
from voevoda.storage.record_kinds import GAME_HEAD

_NOT_OURS = ("fault-not-a-game", "fault-not-a-ledger")
_RESTORABLE = ("fault-game-damaged", "fault-file-missing", *_NOT_OURS)


class OpenGame:
    """Only `app` may use `referee`: a front door that used it would bypass the policies."""

    def __init__(self, referee: Game) -> None:
        self.referee = referee
        self.backup_warnings: list[Fault] = []
        self._is_changing = False
        self._folder: Path | None = None
        if (name := referee.log.journal.name) is not None:
            self._keep_in(Path(name).parent)

    def _keep_in(self, games: Path) -> None:
        self._folder = games
        self.referee.is_exposed = partial(published_seeds.is_exposed, self.referee.log, games)

    @classmethod
    def open(cls, path: str | Path) -> Self:
        return cls(Game.open(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.referee.log.journal.close()

    def save_as(self, path: str | Path) -> None:
        """Write a new game file, never over an old one."""
        self.referee.save_as(path)
        self.backup_warnings += backups.back_up_file(Path(path))
        if self._folder is None:  # it shares its seed with that file from now on
            self._keep_in(Path(path).parent)

    def catch_up_backup(self) -> None:
        self.backup_warnings += backups.catch_up(self.referee.log.journal)

    @contextmanager
    def reading(self) -> Iterator[Game]:
        """The game as it stands at one moment."""
        with self.referee.reading():
            yield self.referee

    @contextmanager
    def changing(self, step: int | None = None) -> Iterator[Game]:
        """When the block ends, all that was done in it is saved and backed up, or none of it.

        With a `step`, a game that has moved on from it is refused. An inner block joins the outer.
        """
        game, journal, is_outer = self.referee, self.referee.log.journal, not self._is_changing
        try:
            self._is_changing = True
            with game.atomically():
                if step is not None and step != self.step:
                    raise moved_on()
                last, turn = journal.last_number(), self.turn if is_outer else None
                yield game
                if turn is not None:
                    deadlines.update_after_change(game, turn)
                has_changed = is_outer and journal.last_number() != last
                has_published = has_changed and published_seeds.any_since(game.log, last)
        finally:
            self._is_changing = not is_outer
        if has_changed:
            self.backup_warnings = backups.back_up(journal)
            if has_published and self._folder is not None:
                backups.record_published_seeds(journal, self._folder)

    def check(self) -> None:
        """Refuse a file that is damaged anywhere, even where nobody is reading."""
        with self.referee.reading() as log:
            log.journal.check()

    @property
    def language(self) -> str | None:
        return self.referee.info.language

    @property
    def identity(self) -> str:
        return self.referee.identity

    @property
    def turn(self) -> int:
        """The number of resolved turns."""
        with self.referee.reading() as log:
            head = log.journal.last(GAME_HEAD)
            return head.turn if head else log.head().turn

    @property
    def step(self) -> int:
        """It changes with each turn, entry, edit, narration or undo, but not with orders."""
        head = self.referee.head
        return head.step or head.last_operation or 0

    @property
    def sides(self) -> list[str]:
        return self.referee.position.sides


def is_game_file(path: Path) -> bool:
    """Or a ledger, even a damaged one."""
    return is_database(path)


def file_content(path: Path) -> bytes:
    """A game or a ledger with all its secrets, as it stands between two changes."""
    return copy_of(path)


@contextmanager
def offering_restore(name: str) -> Iterator[None]:
    """Tell whoever is refused a lost or damaged file that it has a backup."""
    try:
        yield
    except Refusal as refusal:
        first, *others = refusal.faults
        is_lost = first.message.key in _RESTORABLE and first.file in (name, str(Path(name)))
        if is_lost and backups.has_backup(Path(name)):
            if first.message.key in _NOT_OURS and backups.key_at(Path(name)) is None:
                first = replace(first, message=Msg("fault-game-damaged"))
            raise Refusal(replace(first, hint=Msg("backup-offer", file=name)), *others) from None
        raise
