"""What decides each turn's dice: its seed, the players' words and the GM's supplied faces."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voevoda.core.dice import Roll, proof
from voevoda.core.dice.refereed import Refereed
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.spelling import british
from voevoda.referee.game_log import GameLog
from voevoda.referee.records import GameHead, SpareSeed, TurnSeed
from voevoda.storage.record_kinds import TURN_SEED


@dataclass(frozen=True)
class SeedSource:
    """Draws new seeds. A script's are not `proven`, since no post has published their hashes."""

    number: int | None = None  # derives every seed, so that the same number repeats a game
    proven: bool = True

    def turn_seed(self, turn: int) -> TurnSeed:
        if not (self._are_proven and turn > 0):
            return TurnSeed(self._draw(turn), proven=False)
        root = self._draw(turn)
        return TurnSeed(commitment(root), proven=True, root=root)

    def check_seed(self, turn: int) -> str:
        """For a check that no announced seed can serve."""
        return self._draw(f"check/{turn}")

    def spare(self, turn_seed: TurnSeed) -> SpareSeed:
        return SpareSeed(self._draw(turn_seed.seed), self._are_proven)

    @property
    def _are_proven(self) -> bool:
        return self.proven and self.number is None

    def _draw(self, label: object) -> str:
        if self.number is None:
            return secrets.token_hex(32)
        return hashlib.sha256(f"{self.number}/{label}".encode()).hexdigest()


def commitment(seed: str) -> str:
    return proof.commitment(bytes.fromhex(seed))


def was_opened_by_close(log: GameLog, turn: int) -> bool:
    """Whether a close, since undone, published the turn's seed or root to prove its checks."""
    closes = [close.number for close in log.journal.all("close") if close.turn >= turn - 1]
    return bool(closes) and any(
        seeds and number < closes[-1] for number, seeds in log.check_seeds(turn).items()
    )


def frozen_words(turn_seed: TurnSeed) -> dict[str, str] | None:
    """The players' words once they are frozen; None while a new word can still change the dice."""
    return (turn_seed.spare or turn_seed).words


def freeze_words(log: GameLog, head: GameHead) -> TurnSeed:
    """Fix the coming turn's words for good, before anyone sees a die of it."""
    if (turn_seed := log.turn_seed(head.turn + 1)).words is None:
        log.put(TURN_SEED, head.turn + 1, turn_seed := replace(turn_seed, words=head.words))
    return turn_seed


def supply(log: GameLog, turn: int, faces: SuppliedFaces) -> bool:
    """Store the GM's faces, replacing any given for those roll names. True if any changed."""
    turn_seed = log.turn_seed(turn)
    faces = {british(name): given for name, given in faces.items()}
    changed = {name: new for name, new in faces.items() if new != turn_seed.supplied.get(name, ())}
    if changed:
        log.put(TURN_SEED, turn, replace(turn_seed, supplied=turn_seed.supplied | changed))
    return bool(changed)


def is_resupplied(log: GameLog, turn: int, rolls: Sequence[Roll]) -> bool:
    """Whether a die's face differs from an earlier version's, and the GM supplied either face."""
    seen = {
        (name, die, face, True)
        for turn_seed in log.turn_seeds(turn)
        if turn_seed.words is not None
        for name, faces in turn_seed.supplied.items()
        for die, face in enumerate(faces)
    }
    for operation in (*log.operations("draft", turn), *log.operations("turn", turn)):
        seen.update(_dice_of(operation.rolls))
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
    log: GameLog,
    turn: int,
    since: Sequence[int],
    words: Mapping[str, str],
    *,
    turn_seed: TurnSeed | None = None,
    ask: bool = False,
    amended: Mapping[tuple[str, int], int] | None = None,
) -> Refereed:
    """A turn's dice, continuing after the rolls of the operations `since`.

    `words` are used only if the turn's words are not frozen yet.
    """
    turn_seed = turn_seed or log.turn_seed(turn)
    return Refereed(
        bytes.fromhex(turn_seed.seed),
        turn,
        words if turn_seed.words is None else turn_seed.words,
        turn_seed.supplied,
        earlier=log.rolls_before(turn, since),
        ask=ask,
        amended=amended,
    )
