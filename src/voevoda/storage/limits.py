"""How large a game may grow. docs/game-file.md states these; all are far above real use."""

from voevoda.core.faults import Key, Refusal, unreadable
from voevoda.core.messages import Msg

MAX_TURNS = 5000
MAX_ENTRIES = 500  # the GM's entries, edits and amendments between two turns
MAX_NARRATION = 100_000  # characters
MAX_REASON = 2000  # characters, for an edit or an undo
MAX_NUMBER = 10**12  # in an entry or an edit, either side of 0
MAX_RECORD_BYTES = 25_000_000  # one record of the journal, unpacked
MAX_EXPORT_BYTES = 50_000_000
MAX_EXPORT_VALUES = 4_000_000


def require_max_length(text: str, limit: int, name: str) -> None:
    if len(text) > limit:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=limit), name))


def require_bounded_numbers(data: object, *path: Key) -> None:
    """Refuse huge numbers anywhere in `data`: rules and posts would overflow on them."""
    if isinstance(data, dict | list):
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
            require_bounded_numbers(inner, *path, key)
    elif isinstance(data, int | float) and not abs(data) <= MAX_NUMBER:  # or is NaN
        raise Refusal(unreadable(Msg("storage-number", limit=MAX_NUMBER), *path))
