"""Checking a game file or its public export. docs/dice.md says what this proves."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from voevoda.core.dice import Roll
from voevoda.core.messages import Msg
from voevoda.referee.checks.verify import verify_exported_checks, verify_stored_checks
from voevoda.referee.export_schema import (
    ExportedEvent,
    ExportedTurn,
    checked_export,
)
from voevoda.referee.game import Game
from voevoda.referee.game_log import GameLog
from voevoda.referee.records import TurnSeed
from voevoda.referee.replays import other_commitments
from voevoda.referee.turn_seeds import commitment
from voevoda.referee.verification_result import VerificationResult
from voevoda.registry import system_class
from voevoda.storage.journal import Journal, Record
from voevoda.storage.record_kinds import GAME_HEAD, TURN_SEED


def verify_game(game: Game, posted: Iterable[str] = ()) -> VerificationResult:
    """Check the whole journal. `posted` are hashes from earlier posts, which it must still hold."""
    result = VerificationResult()
    with game.reading() as log:
        journal = log.journal
        if (broken := journal.first_broken()) is not None or _is_cut_short(log):
            result.failures.append(Msg("verify-broken-chain", turn=_turn_at(journal, broken)))
            return result
        if not journal.is_well_formed():
            raise journal.damaged()
        result.start_turn = log.start_turn
        for turn in range(log.start_turn, log.head().turn + 1):
            log.turn_seed(turn)  # refuses if it is gone
        for turn in sorted({record.turn for record in journal.all(TURN_SEED)}):
            _check_turn(log, turn, result)
        seals = {record.hash for record in journal.all()}
        result.check_posted(posted, seals, "verify-posted-seal")
    return result


def _is_cut_short(log: GameLog) -> bool:
    """Every change ends with a head, so only seeds and settings may follow the last one."""
    if (last := log.head_number()) is None:
        return True
    tail = range(last + 1, log.journal.last_number() + 1)
    return any(log.journal.get(number).kind not in (TURN_SEED, "settings") for number in tail)


def _turn_at(journal: Journal, broken: Record | None) -> int:
    """The turn where the chain breaks, judged by intact records: the broken one's may be false."""
    end = broken.number if broken else journal.last_number() + 1
    if (head := journal.last_before(GAME_HEAD, end)) is None:
        return 0
    # Orders and dice are for the coming turn; an amendment or an undo is of the last one.
    near = (journal.last_before(None, end), broken)
    turns = (r.turn for r in near if r and r.kind not in (GAME_HEAD, TURN_SEED, "settings"))
    return next((turn for turn in turns if 0 <= turn <= head.turn + 1), head.turn + 1)


def _check_turn(log: GameLog, turn: int, result: VerificationResult) -> None:
    versions = list(log.turn_seeds(turn))
    if not all(map(_follows, versions, versions[1:])):
        result.failures.append(Msg("verify-wrong-seed", turn=turn))
    records = [r for kind in ("start", "entry", "turn") for r in log.journal.all(kind, turn)]
    operations = {record.number: log.operation(record.number) for record in records}
    turn_seed = versions[-1]
    result.redone |= {turn for operation in operations.values() if operation.redone}
    result.amended |= {turn for operation in operations.values() if operation.amends}
    is_resupplied = turn_seed.resupplied or any(
        operation.resupplied for operation in operations.values()
    )
    result.resupplied |= {turn} if is_resupplied else set()
    # The last record of each seed has its words, and says whether a replay has left it unproven.
    by_seed, rolls = {one.seed: one for one in versions}, defaultdict[str, dict[Roll, None]](dict)
    for number, operation in operations.items():
        seed = log.turn_seed_before(turn, number).seed if len(by_seed) > 1 else turn_seed.seed
        rolls[seed] |= dict.fromkeys(operation.turn_rolls)
        changes = {(name, die): face for name, die, face in operation.amended_faces}
        events = log.events(operation)
        reported = Counter(pair for e in events for pair in zip(e.rolls, e.faces, strict=False))
        reported.subtract((roll.name, roll.amended(changes)) for roll in operation.rolls)
        result.fail_events(turn, (name for (name, _), surplus in reported.items() if surplus > 0))
    for seed, rolled in rolls.items():
        result.check_rolls(turn, seed, by_seed[seed].words or {}, by_seed[seed].proven, rolled)
    verify_stored_checks(log, turn, operations.values(), result)
    if turn > result.start_turn:
        result.commitments[turn] = commitment(turn_seed.seed)
        result.other_commitments |= dict.fromkeys(other_commitments(log, turn), turn)


def _follows(old: TurnSeed, new: TurnSeed) -> bool:
    """A seed that was committed to or used may be replaced only by its spare."""
    is_fixed = old.proven or old.words is not None
    return not is_fixed or new.seed in (old.seed, old.spare and old.spare.seed)


def verify_export(data: Any, posted: Iterable[str] = ()) -> VerificationResult:
    export = checked_export(data)
    rolls, events = defaultdict[int, list[Roll]](list), defaultdict[int, list[ExportedEvent]](list)
    for roll in export.rolls:
        rolls[roll.turn].append(roll.as_roll())
    of_checks = {(check.turn, roll.name) for check in export.checks for roll in check.rolls}
    check_events = list[ExportedEvent]()
    for event in export.events:
        is_of_check = event.rolls and all((event.turn, name) in of_checks for name in event.rolls)
        (check_events if is_of_check else events[event.turn]).append(event)
    start, coming = export.start_turn, export.turn + 1
    result = VerificationResult(start_turn=start)
    is_whole = (
        len(export.turns) == coming - start > 0
        and all(start <= turn <= coming for turn in (*rolls, *events))
        and all(turn.turn == number for number, turn in enumerate(export.turns, start))
    )
    if not is_whole:
        result.failures.append(Msg("verify-turns-missing"))
        return result
    for turn in export.turns:
        _check_exported_turn(export.rules, turn, rolls[turn.turn], events[turn.turn], result)
    result.sealed += sum(len(roll.faces) for roll in rolls[coming])
    if export.next_commitment:
        result.commitments[coming] = export.next_commitment
    spares = {undo.commitment: undo.turn for undo in export.undos if undo.commitment}
    result.other_commitments |= spares
    verify_exported_checks(export, check_events, result)
    chains = {chain for turn in export.turns for chain in (turn.chain, *turn.earlier_chains)}
    chains |= {undo.chain for undo in export.undos}
    # An export can claim any seal; only the game file can confirm one.
    result.check_posted(posted, chains, "verify-posted-seal-unchecked")
    return result


def _check_exported_turn(
    rules: str,
    turn: ExportedTurn,
    rolls: list[Roll],
    events: list[ExportedEvent],
    result: VerificationResult,
) -> None:
    number = turn.turn
    if number > result.start_turn:
        result.commitments[number] = turn.commitment
        result.other_commitments |= dict.fromkeys(turn.other_commitments, number)
    if turn.redone:
        result.redone.add(number)
    if turn.resupplied:
        result.resupplied.add(number)
    reported = Counter(pair for e in events for pair in zip(e.rolls, e.faces, strict=False))
    if turn.earlier_chains and system_class(rules).amendment_key:
        result.amended.add(number)
        changes = {(name, die): face for name, die, face in turn.amended}
        # The rolls of the versions that were replaced are listed too, and no event tells them.
        wrong = reported.keys() - {
            (r.name, f) for r in rolls for f in (r.faces, r.amended(changes))
        }
    else:
        reported.subtract((roll.name, roll.faces) for roll in rolls)
        wrong = {pair for pair, surplus in reported.items() if surplus}
    result.fail_events(number, (name for name, _ in wrong))
    if turn.seed is None:
        sealed = sum(len(roll.faces) - roll.supplied for roll in rolls) if turn.proven else 0
        result.sealed += sealed
        result.unproven += sum(len(roll.faces) for roll in rolls) - sealed
    elif commitment(turn.seed) != turn.commitment:
        result.failures.append(Msg("verify-wrong-seed", turn=number))
    else:
        result.check_rolls(number, turn.seed, turn.words, turn.proven, rolls)
