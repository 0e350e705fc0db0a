"""SIGKILL at random points of a command leaves the file as it was before or as it is after."""

import ctypes
import os
import shutil
import signal
import sqlite3
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.trust.files import GAME_CHANGES, LEDGER_CHANGES, file_of, look_at, records
from tests.trust.processes import Child, needs_fork, run, succeed
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_game

resource = pytest.importorskip("resource")
pytestmark = needs_fork


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


# A handler for C to call: one set through `signal` would wait until SQLite had returned.
DIE_AT_ONCE = ctypes.CFUNCTYPE(None, ctypes.c_int)(die)


def die_at_byte(offset):
    """In the very system call that writes past that offset of any file."""
    ctypes.CDLL(None).signal(signal.SIGXFSZ, DIE_AT_ONCE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (offset, offset))


def on_each_statement(call):
    connect = sqlite3.connect

    def traced(*arguments, **keywords):
        (db := connect(*arguments, **keywords)).set_trace_callback(call)
        return db

    sqlite3.connect = traced


def statements_of(command):
    def work():
        on_each_statement(lambda _: next(counter))
        succeed(command)
        return next(counter)

    counter = count()
    return Child(work).finish()


def kill_at_statement(command, number):
    def work():
        on_each_statement(lambda _: next(counter) == number and die())
        run(command)

    counter = count()
    return Child(work)


def kill_at_byte(command, offset):
    return Child(lambda: [die_at_byte(offset), run(command).status])


def kill_at_moment(command, seconds):
    """A command that is quicker waits to be killed, so no result depends on the clock."""
    child = Child(lambda: [run(command), signal.pause()])
    time.sleep(seconds)
    os.kill(child.pid, signal.SIGKILL)
    return child


@pytest.mark.parametrize(
    ("command", "kills"), [*((c, 70) for c in GAME_CHANGES), *((c, 21) for c in LEDGER_CHANGES)]
)
def test_a_killed_command_is_done_whole_or_not_at_all(folder, home, command, kills):
    file, random = file_of(command), Random(command)
    undo_log = Path(f"{file}-journal")
    clean, before = file.read_bytes(), records(file)
    backups = shutil.copytree(".voevoda", folder.with_name("backups"))
    began = time.perf_counter()
    statements = statements_of(command)
    seconds, after = time.perf_counter() - began, records(file)
    assert after != before
    # SQLite writes whole pages in order, so the last that changes ends the commit.
    written = file.read_bytes()
    last_page = max(
        at
        for at in range(0, len(written), 4096)
        if written[at : at + 4096] != clean[at : at + 4096]
    )
    ways = (
        lambda: kill_at_byte(command, random.randrange(1, last_page + 4096)),
        lambda: kill_at_byte(command, random.randrange(last_page, last_page + 4096)),
        lambda: kill_at_statement(command, random.randrange(statements)),
        lambda: kill_at_moment(command, random.uniform(0, seconds * 1.2)),
    )
    found = Counter()
    for number in range(kills):
        undo_log.unlink(missing_ok=True)
        file.write_bytes(clean)  # which must not be known for an older copy
        for outside in (".voevoda", home / "seeds"):
            shutil.rmtree(outside, ignore_errors=True)
        shutil.copytree(backups, ".voevoda")
        (child := ways[number % len(ways)]()).finish()
        assert child.signal == signal.SIGKILL
        found["writing"] += undo_log.exists()
        found["torn"] += file.read_bytes() != clean and undo_log.exists()
        assert records(file) in (before, after)
        if file.name == "game":
            with Game.open(file) as game:
                assert verify_game(game).failures == []
    assert found["writing"] >= kills // 2
    assert found["torn"] >= kills // 4


@pytest.mark.parametrize("command", ["turn game", "campaign pass ledger"])
def test_the_next_command_mends_a_torn_file_and_leaves_one_file(folder, command):
    file = file_of(command)
    clean, shown, names = file.read_bytes(), succeed(look_at(file)), set(folder.iterdir())
    succeed(command)
    size = file.stat().st_size
    file.write_bytes(clean)
    kill_at_byte(command, size - 1).finish()
    assert file.read_bytes() != clean
    assert succeed(look_at(file)) == shown
    assert (file.read_bytes(), set(folder.iterdir())) == (clean, names)
    succeed(command)


@pytest.mark.parametrize(
    "command",
    [
        "new fresh battle.yaml",
        "play battle.yaml --save fresh",
        "campaign new fresh war/campaign.yaml",
    ],
)
def test_a_new_file_is_whole_or_absent(folder, command):
    Path("battle.yaml").write_text(Path("battle.yaml").read_text() + "turns: [{}]")
    for offset in (0, 100, 10_000):
        (child := kill_at_byte(command, offset)).finish()
        assert child.signal == signal.SIGKILL
        assert not Path("fresh").exists()
    succeed(command)
    assert records(Path("fresh"))


def test_what_a_crash_left_of_a_deleted_game_does_not_harm_a_new_one_of_its_name(folder):
    kill_at_byte("turn game", Path("game").stat().st_size - 1).finish()
    assert Path("game-journal").exists()
    Path("game").unlink()
    succeed("new game battle.yaml")
    assert {turn for _, turn, _ in records(Path("game"))} == {0, 1}
