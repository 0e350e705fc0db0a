"""Checking a game file or its public export. docs/dice.md says what this proves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.dice import Roll, proof
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.referee.book import Book
from voevoda.referee.game import Game

_Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


@dataclass
class Verdict:
    """What was found. The counts are of dice."""

    failures: list[Msg] = field(default_factory=list)
    proven: int = 0
    unproven: int = 0  # supplied by the GM, or from a seed that no post vouched for
    sealed: int = 0  # their seed is not out yet
    commitments: dict[int, str] = field(default_factory=dict)
    redone: set[int] = field(default_factory=set)

    def check_rolls(
        self, turn: int, seed: str, words: Mapping[str, str], proven: bool, rolls: Iterable[Roll]
    ) -> None:
        key = bytes.fromhex(seed)
        for roll in rolls:
            drawn = list(enumerate(roll.faces, roll.first))[roll.supplied :]
            if any(proof.face(key, turn, words, roll.name, k, roll.sides) != f for k, f in drawn):
                self.failures.append(Msg("verify-wrong-face", turn=turn, name=roll.name))
            self.proven += len(drawn) * proven
            self.unproven += len(roll.faces) - len(drawn) * proven

    def check_posted(self, posted: Iterable[str], known: Iterable[str]) -> None:
        hashes = {*known, *self.commitments.values()}
        missing = (text for text in posted if text.strip().lower() not in hashes)
        self.failures += [Msg("verify-not-posted", hash=text) for text in missing]


def verify_game(game: Game, posted: Iterable[str] = ()) -> Verdict:
    """Check the whole journal. `posted` are hashes from earlier posts, which it must still hold."""
    verdict = Verdict()
    with game.reading() as book:
        if (broken := book.journal.first_broken()) is not None:
            verdict.failures.append(Msg("verify-broken-chain", turn=broken.turn))
            return verdict
        if book.desk_number() != book.journal.last_number():
            _check_tail(book, verdict)
        for turn in sorted({record.turn for record in book.journal.all("lot")}):
            _check_turn(book, turn, verdict)
        verdict.check_posted(posted, (record.hash for record in book.journal.all()))
    return verdict


def _check_tail(book: Book, verdict: Verdict) -> None:
    """Every change ends with a desk, so nothing but dice for the coming turn may follow one."""
    for number in range((book.desk_number() or 0) + 1, book.journal.last_number() + 1):
        if (record := book.journal.get(number)).kind != "lot":
            verdict.failures.append(Msg("verify-broken-chain", turn=record.turn))
            return


def _check_turn(book: Book, turn: int, verdict: Verdict) -> None:
    lot = book.lot(turn)
    vouched = {other.seed for other in book.lots(turn) if other.proven or other.words is not None}
    if vouched - {lot.seed}:
        verdict.failures.append(Msg("verify-wrong-seed", turn=turn))
    acts = [act for kind in ("start", "entry", "turn") for act in book.acts(kind, turn)]
    rolls = dict.fromkeys(roll for act in acts for roll in act.rolls)
    verdict.check_rolls(turn, lot.seed, lot.words or {}, lot.proven, rolls)
    if turn:
        verdict.commitments[turn] = proof.commitment(bytes.fromhex(lot.seed))
    if any(act.redone for act in acts):
        verdict.redone.add(turn)


@dataclass(frozen=True)
class _ExportedTurn:
    turn: int
    commitment: _Hash
    seed: _Hash | None
    words: dict[str, str]
    proven: bool
    redone: bool
    chain: str
    earlier_chains: list[str]


@dataclass(frozen=True)
class _ExportedRoll:
    turn: int
    name: str
    sides: Annotated[int, Field(ge=1)]
    faces: tuple[int, ...]
    first: Annotated[int, Field(ge=0)]
    supplied: Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class _ExportedEvent:
    turn: int
    rolls: list[str]
    faces: list[tuple[int, ...]]


@dataclass(frozen=True)
class _Export:
    turn: int
    turns: list[_ExportedTurn]
    events: list[_ExportedEvent]
    rolls: list[_ExportedRoll]
    undos: list[dict[str, Any]]
    next_commitment: str | None


def verify_export(data: Any, posted: Iterable[str] = ()) -> Verdict:
    try:
        export = parse(_Export, data)
    except Refusal:
        raise Refusal(unreadable(Msg("fault-not-an-export"))) from None
    verdict = Verdict()
    if [turn.turn for turn in export.turns] != list(range(len(export.turns))) or (
        len(export.turns) != export.turn + 1
    ):
        verdict.failures.append(Msg("verify-turns-missing"))
    for turn in export.turns:
        _check_exported_turn(export, turn, verdict)
    verdict.sealed += sum(len(roll.faces) for roll in export.rolls if roll.turn > export.turn)
    if export.next_commitment:
        verdict.commitments[export.turn + 1] = export.next_commitment
    chains = [chain for turn in export.turns for chain in (turn.chain, *turn.earlier_chains)]
    verdict.check_posted(posted, [*chains, *(str(undo.get("chain")) for undo in export.undos)])
    return verdict


def _check_exported_turn(export: _Export, turn: _ExportedTurn, verdict: Verdict) -> None:
    number = turn.turn
    rolls = [
        Roll(roll.name, roll.sides, roll.faces, roll.first, roll.supplied)
        for roll in export.rolls
        if roll.turn == number
    ]
    if number:
        verdict.commitments[number] = turn.commitment
    if turn.redone:
        verdict.redone.add(number)
    if not turn.earlier_chains:  # an amended turn's events hold the faces as amended
        events = (event for event in export.events if event.turn == number)
        told = Counter(pair for e in events for pair in zip(e.rolls, e.faces, strict=False))
        told.subtract((roll.name, roll.faces) for roll in rolls)
        wrong = sorted({name for (name, _), surplus in told.items() if surplus})
        verdict.failures += [Msg("verify-wrong-event", turn=number, name=name) for name in wrong]
    if turn.seed is None:
        sealed = sum(len(roll.faces) - roll.supplied for roll in rolls) if turn.proven else 0
        verdict.sealed += sealed
        verdict.unproven += sum(len(roll.faces) for roll in rolls) - sealed
    elif proof.commitment(bytes.fromhex(turn.seed)) != turn.commitment:
        verdict.failures.append(Msg("verify-wrong-seed", turn=number))
    else:
        verdict.check_rolls(number, turn.seed, turn.words, turn.proven, rolls)
