"""What a check of the dice and the journal found, in words."""

from voevoda.core.messages import Msg, joined
from voevoda.referee.verification_result import VerificationResult


def verification_lines(result: VerificationResult) -> list[Msg]:
    """The first line says whether the check passed, failed or had no die to prove."""
    if result.failures:
        return [Msg("verify-failed"), *dict.fromkeys(result.failures)]
    lines = [Msg("verify-passed", count=result.proven) if result.proven else Msg("verify-no-dice")]
    if result.start_turn:
        lines.append(Msg("verify-moved-in", turn=result.start_turn + 1))
    for key, count in (("verify-unproven", result.unproven), ("verify-sealed", result.sealed)):
        if count:
            lines.append(Msg(key, count=count))
    for turn, name in dict.fromkeys(result.out_of_sequence):
        lines.append(Msg("verify-out-of-sequence", turn=turn, name=name))
    for key, turns in (
        ("verify-redone", result.redone),
        ("verify-undone-checks", result.undone_checks),
        ("verify-amended", result.amended),
        ("verify-resupplied", result.resupplied),
    ):
        if turns:
            lines.append(Msg(key, turns=joined(sorted(turns))))
    hashes = (Msg("verify-commitment", turn=t, hash=h) for t, h in result.commitments.items())
    return [*lines, *result.found, Msg("verify-compare"), *hashes]
