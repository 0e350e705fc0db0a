"""Trying entries before their checks are rolled, so that no refusal depends on a roll."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Fault, Where, collect, refuse_errors
from voevoda.referee.checks.dice import Rehearsal
from voevoda.referee.checks.entry import checks_in
from voevoda.referee.entries import apply_entry
from voevoda.referee.position import Position


def rehearse(position: Position, entries: Sequence[tuple[Where, Any]]) -> None:
    """Refuse the entries, each given with its path, if some result of their checks would."""
    checks = sum(1 for _, entry in entries for _ in checks_in(entry))
    faults: list[Fault] = []
    for passes in _results(checks):
        now, roller = position, Rehearsal(passes)
        for path, entry in entries:
            with collect(faults, *path):
                after, _ = apply_entry(now, entry, Sampled(0), roller=roller)
                now.require_allowed(after)
                now = after
    refuse_errors(fault for at, fault in enumerate(faults) if fault not in faults[:at])


def _results(checks: int) -> Iterator[Callable[[int], bool]]:
    """A few ways for that many checks to go, in which any two of them go all four ways."""
    for bit in range((checks - 1).bit_length() + 1 if checks else 0):
        for value in (0, 1):
            yield partial(_has_bit, bit, value)


def _has_bit(bit: int, value: int, number: int) -> bool:
    return number >> bit & 1 == value
