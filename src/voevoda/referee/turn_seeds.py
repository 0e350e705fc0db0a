"""Each turn's seed, words and supplied faces."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voevoda.core.dice import Roll, proof
from voevoda.core.dice.refereed import Refereed
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.spelling import british
from voevoda.referee.game_log import Book
from voevoda.referee.records import Desk, Lot, SpareSeed


@dataclass(frozen=True)
class Seeds:
    """Where new seeds come from. Those of a script are unproven: no post has vouched for them."""

    number: int | None = None  # repeats the same game
    proven: bool = True

    def lot(self, turn: int) -> Lot:
        return Lot(self._draw(turn), self._are_proven and turn > 0)

    def spare(self, lot: Lot) -> SpareSeed:
        return SpareSeed(self._draw(lot.seed), self._are_proven)

    @property
    def _are_proven(self) -> bool:
        return self.proven and self.number is None

    def _draw(self, label: object) -> str:
        if self.number is None:
            return secrets.token_hex(32)
        return hashlib.sha256(f"{self.number}/{label}".encode()).hexdigest()


def commitment(seed: str) -> str:
    return proof.commitment(bytes.fromhex(seed))


def frozen_words(lot: Lot) -> dict[str, str] | None:
    """None while a player's word can still count."""
    return (lot.spare or lot).words


def freeze_words(book: Book, desk: Desk) -> Lot:
    """Fix the coming turn's words for good, before anyone sees a die of it."""
    if (lot := book.lot(desk.turn + 1)).words is None:
        book.put("lot", desk.turn + 1, lot := replace(lot, words=desk.words))
    return lot


def supply(book: Book, turn: int, faces: SuppliedFaces) -> bool:
    """Keep the GM's faces, in place of any that he gave for those names. True if any is new."""
    lot = book.lot(turn)
    faces = {british(name): given for name, given in faces.items()}
    changed = {name: new for name, new in faces.items() if new != lot.supplied.get(name, ())}
    if changed:
        book.put("lot", turn, replace(lot, supplied=lot.supplied | changed))
    return bool(changed)


def is_resupplied(book: Book, turn: int, rolls: Sequence[Roll]) -> bool:
    """Whether a die shows another face than before, and the GM gave one of the two."""
    seen = {
        (name, die, face, True)
        for lot in book.lots(turn)
        if lot.words is not None
        for name, faces in lot.supplied.items()
        for die, face in enumerate(faces)
    }
    for act in (*book.acts("draft", turn), *book.acts("turn", turn)):
        seen.update(_dice_of(act.rolls))
    now = {(name, die): (face, is_given) for name, die, face, is_given in _dice_of(rolls)}
    return any(
        now[name, die][0] != face and (was_given or now[name, die][1])
        for name, die, face, was_given in seen
        if (name, die) in now
    )


def _dice_of(rolls: Iterable[Roll]) -> Iterable[tuple[str, int, int, bool]]:
    for roll in rolls:
        for at, face in enumerate(roll.faces):
            yield roll.name, roll.first + at, face, at < roll.supplied


def dice_for(
    book: Book,
    turn: int,
    since: Sequence[int],
    words: Mapping[str, str],
    *,
    lot: Lot | None = None,
    ask: bool = False,
    amended: Mapping[tuple[str, int], int] | None = None,
) -> Refereed:
    """The dice of a turn, going on from the acts `since`. `words` serve if none are frozen."""
    lot = lot or book.lot(turn)
    return Refereed(
        bytes.fromhex(lot.seed),
        turn,
        words if lot.words is None else lot.words,
        lot.supplied,
        earlier=book.rolls_before(turn, since),
        ask=ask,
        amended=amended,
    )
