"""Checking a game file or its public export. docs/dice.md says what this proves."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.dice import Roll, proof
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.referee.book import Book
from voevoda.referee.game import Game
from voevoda.registry import system_class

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
    amended: set[int] = field(default_factory=set)
    resupplied: set[int] = field(default_factory=set)
    out_of_sequence: list[tuple[int, str]] = field(default_factory=list)  # turn, roll name
    found: list[Msg] = field(default_factory=list)  # what each posted hash turned out to be

    def check_rolls(
        self, turn: int, seed: str, words: Mapping[str, str], proven: bool, rolls: Iterable[Roll]
    ) -> None:
        key, used = bytes.fromhex(seed), Counter[str]()
        for roll in rolls:
            drawn = list(enumerate(roll.faces, roll.first))[roll.supplied :]
            if any(proof.face(key, turn, words, roll.name, k, roll.sides) != f for k, f in drawn):
                self.failures.append(Msg("verify-wrong-face", turn=turn, name=roll.name))
            # Any face can be found by skipping dice. A secret roll skips some too, and a turn
            # played again goes back over them, so a gap is unproven and not a failure.
            replayed = turn in self.amended or turn in self.redone
            follows = roll.first <= used[roll.name] if replayed else roll.first == used[roll.name]
            if follows:
                used[roll.name] = max(used[roll.name], roll.first + len(roll.faces))
            else:
                self.out_of_sequence.append((turn, roll.name))
            self.proven += len(drawn) * (proven and follows)
            self.unproven += len(roll.faces) - len(drawn) * (proven and follows)

    def check_posted(self, posted: Iterable[str], seals: Collection[str], seal_found: str) -> None:
        turns = {commitment: turn for turn, commitment in self.commitments.items()}
        for text in (text.strip().lower() for text in posted):
            if text in turns:
                self.found.append(Msg("verify-posted-commitment", turn=turns[text], hash=text))
            elif text in seals:
                self.found.append(Msg(seal_found, hash=text))
            else:
                self.failures.append(Msg("verify-not-posted", hash=text))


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
        seals = {record.hash for record in book.journal.all()}
        verdict.check_posted(posted, seals, "verify-posted-seal")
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
    verdict.redone |= {turn for act in acts if act.redone}
    verdict.amended |= {turn for act in acts if act.amends}
    verdict.resupplied |= {turn} if lot.resupplied else set()
    verdict.check_rolls(turn, lot.seed, lot.words or {}, lot.proven, rolls)
    if turn:
        verdict.commitments[turn] = proof.commitment(bytes.fromhex(lot.seed))


@dataclass(frozen=True)
class _ExportedTurn:
    turn: int
    commitment: _Hash
    seed: _Hash | None
    words: dict[str, str]
    proven: bool
    redone: bool
    resupplied: bool
    chain: str
    earlier_chains: list[str]
    amended: list[tuple[str, int, int]]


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
    rules: str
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
    chains += [str(undo.get("chain")) for undo in export.undos]
    # An export can name any seal that it likes; only the game file can bear one out.
    verdict.check_posted(posted, chains, "verify-posted-seal-unchecked")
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
    if turn.resupplied:
        verdict.resupplied.add(number)
    events = (event for event in export.events if event.turn == number)
    told = Counter(pair for e in events for pair in zip(e.rolls, e.faces, strict=False))
    if turn.earlier_chains and system_class(export.rules).amendment_key:
        verdict.amended.add(number)
        changes = {(name, die): face for name, die, face in turn.amended}
        # The rolls of the versions that were replaced are listed too, and no event tells them.
        wrong = told.keys() - {(r.name, f) for r in rolls for f in (r.faces, r.amended(changes))}
    else:
        told.subtract((roll.name, roll.faces) for roll in rolls)
        wrong = {pair for pair, surplus in told.items() if surplus}
    for name in sorted({name for name, _ in wrong}):
        verdict.failures.append(Msg("verify-wrong-event", turn=number, name=name))
    if turn.seed is None:
        sealed = sum(len(roll.faces) - roll.supplied for roll in rolls) if turn.proven else 0
        verdict.sealed += sealed
        verdict.unproven += sum(len(roll.faces) for roll in rolls) - sealed
    elif proof.commitment(bytes.fromhex(turn.seed)) != turn.commitment:
        verdict.failures.append(Msg("verify-wrong-seed", turn=number))
    else:
        verdict.check_rolls(number, turn.seed, turn.words, turn.proven, rolls)
