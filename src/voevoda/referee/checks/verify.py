"""Verifying the dice of the GM's checks, in a game file or in its export."""

from collections import Counter
from collections.abc import Collection, Iterable

from voevoda.core.messages import Msg
from voevoda.referee.carry_over import entered_together
from voevoda.referee.export_schema import Export, ExportedCheck, ExportedEvent
from voevoda.referee.game_log import GameLog
from voevoda.referee.records import Operation
from voevoda.referee.turn_seeds import commitment
from voevoda.referee.verification_result import VerificationResult


def verify_stored_checks(
    log: GameLog, turn: int, operations: Iterable[Operation], result: VerificationResult
) -> None:
    announced = {version.seed for version in log.turn_seeds(turn) if version.proven}
    # A check that was entered again has the same dice, which count once.
    checks = dict.fromkeys(
        (check, tuple(roll for roll in entry.rolls if check.owns(roll.name)))
        for entry in operations
        for check in entry.checks
    )
    for check, rolls in checks:
        if check.proven and _turn_seed_of(check.seed, check.origin) not in announced:
            result.failures.append(Msg("verify-wrong-seed", turn=turn))
        result.check_rolls(turn, check.seed, {}, check.proven, rolls)
    for undo in log.undos(turn):
        if undo.kind == "entry" and undo.head is not None:
            undone = entered_together(log, log.head_at(undo.head))
            result.undone_checks |= {turn for number in undone if log.operation(number).checks}


def _turn_seed_of(check_seed: str, origin: str) -> str:
    return commitment(check_seed) if origin == "root" else check_seed


def verify_exported_checks(
    export: Export, events: list[ExportedEvent], result: VerificationResult
) -> None:
    reported = Counter(
        (event.turn, *pair)
        for event in events
        for pair in zip(event.rolls, event.faces, strict=False)
    )
    standing = (check for check in export.checks if not check.undone)
    reported.subtract((c.turn, roll.name, roll.faces) for c in standing for roll in c.rolls)
    for (turn, name, _), surplus in reported.items():
        result.fail_events(turn, [name] if surplus else [])
    result.undone_checks |= {check.turn for check in export.checks if check.undone}
    names = {(check.turn, check.name) for check in export.checks}
    # A check that was entered again has the same dice, which count once.
    distinct = {(c.turn, c.name, c.seed, tuple(c.rolls)): c for c in export.checks}
    for check in distinct.values():
        rolls = [roll.as_roll() for roll in check.rolls]
        if check.seed is None:
            sealed = sum(len(roll.faces) - roll.supplied for roll in rolls) * check.proven
            result.sealed += sealed
            result.unproven += sum(len(roll.faces) for roll in rolls) - sealed
            continue
        is_proven = check.proven and _was_announced(check, check.seed, result)
        if not _is_in_sequence(check, names):
            result.out_of_sequence.append((check.turn, check.name))
            is_proven = False
        result.check_rolls(check.turn, check.seed, {}, is_proven, rolls)


def _was_announced(check: ExportedCheck, seed: str, result: VerificationResult) -> bool:
    """A seed that a replay has since replaced is no failure, but it proves nothing."""
    hash_ = commitment(_turn_seed_of(seed, check.origin))
    if hash_ == result.commitments.get(check.turn):
        return True
    if check.turn in result.commitments and result.other_commitments.get(hash_) != check.turn:
        result.failures.append(Msg("verify-wrong-seed", turn=check.turn))
    return False


def _is_in_sequence(check: ExportedCheck, names: Collection[tuple[int, str]]) -> bool:
    """Any face can be found by skipping numbers, so each check must follow the one before it."""
    series, _, number = check.name.rpartition(".")
    return (
        number.isdecimal()
        and (number == "1" or (check.turn, f"{series}.{int(number) - 1}") in names)
        and all(f"{roll.name}.".startswith(f"{check.name}.") for roll in check.rolls)
    )
