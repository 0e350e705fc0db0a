"""What a check of the dice and the journal found, in words."""

from voevoda.core.messages import Msg, joined
from voevoda.referee.verify import Verdict


def verdict_lines(verdict: Verdict) -> list[Msg]:
    """The first line says whether the check passed, failed or had no die to prove."""
    if verdict.failures:
        return [Msg("verify-failed"), *dict.fromkeys(verdict.failures)]
    lines = [
        Msg("verify-passed", count=verdict.proven) if verdict.proven else Msg("verify-no-dice")
    ]
    for key, count in (("verify-unproven", verdict.unproven), ("verify-sealed", verdict.sealed)):
        if count:
            lines.append(Msg(key, count=count))
    for turn, name in dict.fromkeys(verdict.out_of_sequence):
        lines.append(Msg("verify-out-of-sequence", turn=turn, name=name))
    for key, turns in (
        ("verify-redone", verdict.redone),
        ("verify-amended", verdict.amended),
        ("verify-resupplied", verdict.resupplied),
    ):
        if turns:
            lines.append(Msg(key, turns=joined(sorted(turns))))
    hashes = (Msg("verify-commitment", turn=t, hash=h) for t, h in verdict.commitments.items())
    return [*lines, *verdict.found, Msg("verify-compare"), *hashes]
