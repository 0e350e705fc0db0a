"""A game and a ledger in the current folder, and the commands that change them."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.referee.conftest import SCENARIO
from tests.trust.processes import succeed
from voevoda.storage.journal import Journal

GAME_CHANGES = ("order game south south.yaml", "turn game", "undo game")
LEDGER_CHANGES = (
    "campaign enter ledger war/1-march.yaml",
    "campaign pass ledger --days 30",
    "campaign undo ledger",
)
CHANGES = (*GAME_CHANGES, *LEDGER_CHANGES)


def make_files():
    Path("battle.yaml").write_text(SCENARIO)
    Path("masha.yaml").write_text("red: {attack: blue}")
    Path("south.yaml").write_text("blue: {attack: red}")
    succeed("new game battle.yaml")
    for _ in range(3):
        succeed("order game south south.yaml")
        succeed("turn game")
        succeed("order game masha masha.yaml")
    succeed("campaign example war")
    succeed("campaign new ledger war/campaign.yaml")
    succeed("campaign pass ledger")


def file_of(command):
    return Path("ledger" if command.startswith("campaign") else "game")


def look_at(file):
    """The command that reads it."""
    return f"{'campaign ' if file.name == 'ledger' else ''}show {file} --format json"


def records(file):
    """All that an intact file holds, but the seeds that a turn draws afresh for the next one."""
    with closing(Journal.open(file, None)) as journal, journal.transaction(write=False):
        assert journal.is_well_formed()
        assert journal.first_broken() is None
        return [(r.kind, r.turn, r.kind == "lot" or r.packed) for r in journal.all()]


def sql(file, statement, *values):
    """Go round the product, as someone with an SQLite editor can."""
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.executescript("DROP TRIGGER IF EXISTS no_update; DROP TRIGGER IF EXISTS no_delete")
        return db.execute(statement, values).fetchall()


def rechain():
    """Work the hashes out again, as docs/game-file.md describes them."""
    ((salt,),), previous = sql("game", "SELECT value FROM salt"), ""
    for number, kind, turn, body in sql("game", "SELECT number, kind, turn, body FROM journal"):
        heading = f"{previous}|{number}|{kind}|{turn}|".encode()
        previous = hashlib.sha256(salt + heading + body).hexdigest()
        sql("game", "UPDATE journal SET hash = ? WHERE number = ?", previous, number)
