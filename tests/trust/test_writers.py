"""Several programs at one file."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.support import refused
from tests.trust.files import look_at, records
from tests.trust.processes import Child, needs_fork, run, succeed
from voevoda.referee.game import Game
from voevoda.storage import database
from voevoda.storage.copies import copy_of


def shown(file):
    return json.loads(succeed(look_at(Path(file))))


def at_once(*lists):
    """Each list of commands in a process of its own. Returns their exit statuses."""
    children = [Child(lambda c=commands: [run(one).status for one in c]) for commands in lists]
    return [child.finish() for child in children]


@needs_fork
def test_no_turn_or_order_is_lost_among_writers(folder):
    before = len([kind for kind, _, _ in records(Path("game")) if kind == "desk"])
    turns, orders = ["turn game --no-orders"] * 4, ["order game south south.yaml"] * 4
    assert at_once(turns, orders, turns, orders, ["verify game"] * 4) == [[0] * 4] * 5
    assert shown("game")["turn"] == 3 + 8
    assert len([kind for kind, _, _ in records(Path("game")) if kind == "desk"]) == before + 16
    succeed("verify game")


@needs_fork
def test_no_day_is_lost_among_writers(folder):
    assert at_once(*[["campaign pass ledger --days 1"] * 4] * 4) == [[0] * 4] * 4
    assert shown("ledger")["day"] == 7 + 16


@needs_fork
def test_of_those_who_make_one_file_at_once_one_succeeds(folder):
    assert sorted(at_once(*[["new fresh battle.yaml"]] * 4)) == [[0], [2], [2], [2]]
    succeed("verify fresh")


@needs_fork
def test_a_battle_that_many_write_back_at_once_is_counted_once(folder):
    succeed("campaign enter ledger war/1-march.yaml")
    succeed("campaign battle ledger ford war/2-ford.yaml")
    Path("end.yaml").write_text("result: duchy")
    succeed("order ford gm end.yaml")
    assert at_once(*[["campaign sync ledger"]] * 4) == [[0]] * 4
    assert [note["what"] for note in shown("ledger")["notes"]].count("battle-won") == 1


@needs_fork
def test_a_copy_made_among_writers_is_whole(folder):
    writer = Child(lambda: [run("turn game --no-orders").status for _ in range(6)])
    copies = {copy_of(Path("game")) for _ in range(100)}
    assert writer.finish() == [0] * 6
    assert copy_of(Path("game")) == Path("game").read_bytes()
    for content in copies:
        Path("copy").write_bytes(content)
        succeed("verify copy")


def test_a_copy_holds_no_change_that_is_still_being_made(folder):
    before = Path("game").read_bytes()
    with Game.open("game") as game, game.atomically():
        game.turn()
        assert copy_of(Path("game")) == before


def test_looking_at_a_game_does_not_unlock_it_for_other_programs(folder):
    """A server's threads open a file while one of them is writing to it."""
    rival = "import sqlite3; sqlite3.connect('game', timeout=0).execute('BEGIN IMMEDIATE')"
    with Game.open("game") as game, game.atomically():
        game.turn()
        succeed("verify game")
        copy_of(Path("game"))
        ran = subprocess.run([sys.executable, "-Sc", rival], capture_output=True, text=True)
    assert "database is locked" in ran.stderr


def test_a_writer_who_waits_too_long_is_told_so(folder, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_OTHER_WRITERS", 0)
    with closing(sqlite3.connect("game")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        assert "Another program" in run("turn game").err
    assert shown("game")["turn"] == 3


def test_only_our_files_are_copied(folder):
    assert refused(copy_of, Path("battle.yaml")) == ["fault-not-a-game"]
