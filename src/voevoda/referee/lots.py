"""Each turn's seed, words and supplied faces."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voevoda.core.dice.refereed import Refereed
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.spelling import british
from voevoda.referee.book import Book
from voevoda.referee.records import Desk, Lot


@dataclass(frozen=True)
class Seeds:
    """Where new seeds come from. Those of a script are unproven: no post has vouched for them."""

    number: int | None = None  # repeats the same game
    proven: bool = True

    def lot(self, turn: int) -> Lot:
        if self.number is None:
            return Lot(secrets.token_hex(32), self.proven and turn > 0)
        return Lot(hashlib.sha256(f"{self.number}/{turn}".encode()).hexdigest(), proven=False)


def freeze_words(book: Book, desk: Desk) -> None:
    """Fix the coming turn's words for good, before anyone sees a die of it."""
    if (lot := book.lot(desk.turn + 1)).words is None:
        book.put("lot", desk.turn + 1, replace(lot, words=desk.words))


def supply(book: Book, turn: int, faces: SuppliedFaces) -> None:
    """Keep the GM's faces, in place of any that he gave for those names."""
    lot = book.lot(turn)
    faces = {british(name): given for name, given in faces.items()}
    changed = {name: new for name, new in faces.items() if new != lot.supplied.get(name, ())}
    if not changed:
        return
    was_resolved = any(book.journal.last(kind, turn) for kind in ("draft", "turn"))
    takes_back = lot.words is not None and any(
        changed[name][: len(old)] != old for name, old in lot.supplied.items() if name in changed
    )
    resupplied = lot.resupplied or was_resolved or takes_back
    book.put("lot", turn, replace(lot, supplied=lot.supplied | changed, resupplied=resupplied))


def dice_for(
    book: Book,
    turn: int,
    since: Sequence[int],
    words: Mapping[str, str],
    *,
    ask: bool = False,
    amended: Mapping[tuple[str, int], int] | None = None,
) -> Refereed:
    """The dice of a turn, going on from the acts `since`. `words` serve if none are frozen."""
    lot = book.lot(turn)
    return Refereed(
        bytes.fromhex(lot.seed),
        turn,
        words if lot.words is None else lot.words,
        lot.supplied,
        earlier=book.rolls_before(turn, since),
        ask=ask,
        amended=amended,
    )
