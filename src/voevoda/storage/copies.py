"""Copying and watching a game or a ledger that others may be writing to.

Like `Journal.open`, these refuse any other file, and raise OSError if there is none.
"""

from contextlib import closing
from pathlib import Path

from voevoda.storage.journal import Journal


def copy_of(path: Path) -> bytes:
    """The whole file, as it stands between two changes."""
    with closing(Journal.open(path, None)) as journal:
        return journal.as_bytes()


def stamp_of(path: Path) -> str:
    """Differs after every change, secret orders included, and is the same otherwise."""
    with closing(Journal.open(path, None)) as journal, journal.transaction(write=False):
        return journal.last_hash()
