"""Secret links. Only their hashes are kept, so a stolen folder opens no seat."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.app.hosting.store import ServerStore

Role: TypeAlias = Literal["gm", "player", "spectator", "assistant"]

_TOKEN_BYTES = 18  # 144 bits


@dataclass(frozen=True)
class Link:
    """The GM's link opens every game; any other opens one game as one viewer."""

    hash: str
    role: Role
    game: str
    identity: str  # so that another game saved under the same name does not open
    viewer: str
    seated: int | None  # which holder of a seat of that name; see `GameHead.seated`


class Links:
    def __init__(self, store: ServerStore) -> None:
        self._store = store

    def issue(
        self, role: Role, game: str = "", identity: str = "", viewer: str = "gm", seated: int = 0
    ) -> str:
        """A new token. A game's link replaces the earlier one for the same role and viewer."""
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        with self._store.transaction() as db:
            if role != "gm":
                place = "role = ? AND game = ? AND identity = ? AND viewer = ?"
                db.execute(f"DELETE FROM links WHERE {place}", (role, game, identity, viewer))
            row = (hash_of(token), role, game, identity, viewer, seated)
            db.execute("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)", row)
        return token

    def find(self, hash_: str) -> Link | None:
        with self._store.transaction() as db:
            row = db.execute("SELECT * FROM links WHERE hash = ?", (hash_,)).fetchone()
        return Link(*row) if row else None

    def hashes(self) -> frozenset[str]:
        with self._store.transaction() as db:
            return frozenset(hash_ for (hash_,) in db.execute("SELECT hash FROM links"))

    def of_game(self, game: str, identity: str) -> list[Link]:
        with self._store.transaction() as db:
            query = "SELECT * FROM links WHERE game = ? AND identity = ?"
            return [Link(*row) for row in db.execute(query, (game, identity))]

    def files(self) -> set[tuple[str, str]]:
        """The name and the identity of each game that has links."""
        with self._store.transaction() as db:
            return set(db.execute("SELECT game, identity FROM links WHERE role != 'gm'"))

    def move(self, game: str, identity: str, new_name: str) -> None:
        with self._store.transaction() as db:
            query = "UPDATE links SET game = ? WHERE game = ? AND identity = ?"
            db.execute(query, (new_name, game, identity))

    def revoke(self, role: Role, game: str, viewer: str, *, sparing: str = "") -> None:
        with self._store.transaction() as db:
            query = "DELETE FROM links WHERE role = ? AND game = ? AND viewer = ? AND hash != ?"
            db.execute(query, (role, game, viewer, sparing))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
