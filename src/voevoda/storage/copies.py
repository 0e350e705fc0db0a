"""Copying a game or a ledger that others may be writing to."""

from contextlib import closing
from pathlib import Path

from voevoda.storage.journal import Journal


def copy_of(path: Path) -> bytes:
    """The whole file, as it stands between two changes. It fails as `Journal.open` does."""
    with closing(Journal.open(path, None)) as journal:
        return journal.as_bytes()
