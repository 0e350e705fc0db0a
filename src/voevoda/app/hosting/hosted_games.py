"""A folder of games, and who may open which of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from voevoda.app.backups import back_up_file
from voevoda.app.errors import Conflict, DeadLink, Forbidden
from voevoda.app.folders import backup_folder
from voevoda.app.games import OpenGame
from voevoda.app.hosting.game_folder import GameFolder
from voevoda.app.hosting.links import Link, Links, Role
from voevoda.app.hosting.migration import migrate
from voevoda.app.hosting.store import ServerStore
from voevoda.app.recovery import choose_second_folder
from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Msg
from voevoda.storage.backups import backups_in
from voevoda.storage.journal import read_journal


class HostedGames:
    def __init__(self, root: Path) -> None:
        self.store = ServerStore(root)
        self.folder = GameFolder(root)
        self.links = Links(self.store)
        migrate(self.store, self.folder)

    def invite(self, name: str, role: Role, viewer: str) -> str:
        """A new link's token. It revokes the earlier link for the same role and viewer."""
        with self.folder.changing(name) as game:
            if role == "player":
                game.referee.position.player(viewer)
            seated = game.referee.head.seated.get(viewer, 0)
            return self.links.issue(role, name, game.identity, viewer, seated)

    def live_links(self, name: str) -> list[Link]:
        with self.folder.reading(name) as game:
            return [link for link in self.links.of_game(name, game.identity) if _opens(link, game)]

    def admit(self, link: Link, game: OpenGame) -> None:
        """Refuse a link that is another game's, or whose seat has gone or changed hands."""
        if link.role != "gm" and game.identity != link.identity:
            raise DeadLink(Msg("web-fault-link"))
        if link.role != "gm" and not _opens(link, game):
            raise Forbidden(Msg("web-fault-seat-gone"))

    @contextmanager
    def changing(self, link: Link, name: str, step: int | None) -> Iterator[OpenGame]:
        with self.folder.changing(name) as game:
            self.admit(link, game)
            if link.role != "gm" and self.folder.is_behind(name):
                raise Conflict(Msg("web-fault-older-copy"))
            with game.changing(step):
                yield game

    def original(self, identity: str, lengths: Mapping[str, int]) -> str:
        """Of the files that hold one game: the one that players have links to, or the longest."""
        linked = self.links.files() if len(lengths) > 1 else set()
        return max(lengths, key=lambda c: ((c, identity) in linked, lengths[c], -len(c), c))

    def follow_renames(self) -> None:
        """Move the links of a renamed game to the file that now holds its whole history."""
        for name, identity in self.links.files():
            path = self.folder.root / name
            is_gone = _identity(path) not in (None, identity) if path.exists() else True
            if is_gone and (new_name := self._renamed(name, identity)):
                self.links.move(name, identity, new_name)

    def back_up(self, name: str) -> None:
        """For a file that another program may have made or changed. Refuses a damaged one."""
        earlier = self.folder.backup_warnings.get(name, [])
        # A diverged backup is reported only once, and the GM may not have read the warning yet.
        lasting = [fault for fault in earlier if fault.message.key == "backup-diverged"]
        found = back_up_file(self.folder.existing_path(name), has_changed=False)
        self.folder.backup_warnings[name] = [*lasting, *found]

    def choose_second_folder(self, second: Path | None) -> list[Fault]:
        warnings = choose_second_folder(self.folder.root, second)
        self.store.back_up()
        self.folder.backup_warnings.clear()
        return warnings

    def _renamed(self, name: str, identity: str) -> str | None:
        tip = 1, identity  # the first record, if the backup has been renamed already
        for backup in backups_in(backup_folder(self.folder.root)):
            if backup.name == name and backup.is_current:
                with suppress(Refusal, OSError), read_journal(backup.path) as old:
                    tip = old.tip() if old.contains(1, identity) else tip
        return next((path.name for path in self.folder.files() if _contains(path, tip)), None)


def _opens(link: Link, game: OpenGame) -> bool:
    position, seated = game.referee.position, game.referee.head.seated
    if link.viewer in position.seats:
        return link.seated == seated.get(link.viewer, 0)
    return link.viewer in ("public", *position.sides)


def _identity(path: Path) -> str | None:
    with suppress(Refusal, OSError), OpenGame.open(path) as game:
        return game.identity
    return None


def _contains(path: Path, record: tuple[int, str]) -> bool:
    with suppress(Refusal, OSError), read_journal(path) as journal:
        return journal.contains(*record)
    return False
