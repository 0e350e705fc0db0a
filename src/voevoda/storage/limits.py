"""How large a game may grow. docs/game-file.md states these; all are far above real use."""

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg

MAX_TURNS = 5000
MAX_ENTRIES = 500  # the GM's entries, edits and amendments between two turns
MAX_NARRATION = 100_000  # characters
MAX_REASON = 2000  # characters, for an edit or an undo
MAX_EDITED_NUMBER = 10**12
MAX_RECORD_BYTES = 25_000_000  # one record of the journal, unpacked
MAX_EXPORT_BYTES = 50_000_000
MAX_EXPORT_VALUES = 4_000_000


def need_short(text: str, limit: int, name: str) -> None:
    if len(text) > limit:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=limit), name))
