"""A full disk, a read-only file, and a name that is taken."""

import errno
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pytest

from tests.trust.files import CHANGES, file_of, look_at, records
from tests.trust.processes import Child, needs_fork, run, run_forked, succeed
from voevoda.cli.main import main
from voevoda.storage.database import write_new

resource = pytest.importorskip("resource")
NOBODY = 65534
NEW_FILES = (
    "new fresh battle.yaml",
    "play script.yaml --save fresh",
    "campaign new fresh war/campaign.yaml",
    "campaign battle ledger fresh war/2-ford.yaml",
)


@pytest.fixture
def ready(folder):
    """All that `NEW_FILES` need."""
    Path("script.yaml").write_text(Path("battle.yaml").read_text() + "turns: [{}]")
    succeed("campaign enter ledger war/1-march.yaml")


def contents():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def room_for(size):
    """The system refuses to write past that size, as it does when a disk or a quota is full."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def without_privileges():
    if os.getuid() == 0:  # who may write anywhere
        os.setuid(NOBODY)


@needs_fork
@pytest.mark.parametrize("command", CHANGES)
def test_a_write_that_the_system_cuts_short_changes_nothing(folder, command):
    file = file_of(command)
    before = contents()
    for size in (0, 600, 5000, 13_000, 20_000):
        ran = run_forked(command, room_for(size))
        assert (ran.status, ran.out) == (2, "")
        assert "Nothing has changed" in ran.err
        records(file)  # rolls back whatever the full disk had no room to
        assert contents() == before
    succeed(command)


@pytest.mark.parametrize("command", ["turn game --narration long.txt", "campaign pass ledger"])
def test_a_full_disk_is_named(folder, monkeypatch, command):
    def full(*arguments, **keywords):
        db = connect(*arguments, **keywords)
        db.execute("PRAGMA max_page_count = 1")  # which means as many as it has
        return db

    Path("long.txt").write_text(" ".join(map(str, range(5000))))
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", full)
    for _ in range(20):  # until the pages that it has are used up
        before = contents()
        if (ran := run(command)).status:
            break
    assert (ran.status, ran.out) == (2, "")
    assert "The disk is full" in ran.err
    assert contents() == before


@needs_fork
@pytest.mark.parametrize("command", NEW_FILES)
def test_a_new_file_that_does_not_fit_leaves_nothing(ready, command):
    before = contents()
    assert run_forked(command, room_for(10_000)).status == 2
    records(Path("ledger"))
    assert contents() == before


@needs_fork
def test_a_battle_that_the_ledger_has_no_room_for_leaves_no_game(ready):
    for _ in range(10):
        succeed("campaign pass ledger --days 1")
    succeed("campaign battle ledger trial war/2-ford.yaml")
    succeed("campaign undo ledger")
    game_size, before = Path("trial").stat().st_size, contents()
    assert game_size + 4096 < Path("ledger").stat().st_size
    ran = run_forked(NEW_FILES[-1], room_for(game_size + 4096))
    assert (ran.status, ran.err.partition(":")[0]) == (2, "ledger")
    records(Path("ledger"))
    assert contents() == before


@needs_fork
def test_a_post_that_does_not_fit_says_that_the_turn_is_saved(folder):
    def work():
        with Path("post.txt").open("w") as sys.stdout, Path("errors").open("w") as sys.stderr:
            sys.stdout.seek(10**6)
            room_for(10**6)()
            return main(["turn", "game", "--lang", "en"])

    assert Child(work).finish() == 1
    assert "is saved" in Path("errors").read_text()
    assert '"turn": 4' in succeed("show game --format json")


@needs_fork
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
@pytest.mark.parametrize("command", CHANGES)
def test_a_read_only_file_can_be_read_and_is_not_changed(folder, command, file_mode, folder_mode):
    file = file_of(command)
    # Another user can't enter pytest's own temporary folders.
    with tempfile.TemporaryDirectory() as name, chdir(name):
        shutil.copytree(folder, name, dirs_exist_ok=True)
        shown, before = succeed(look_at(file)), contents()
        file.chmod(file_mode)
        Path().chmod(folder_mode)
        ran = run_forked(command, without_privileges)
        assert (ran.status, ran.out) == (2, "")
        assert "read-only" in ran.err
        assert run_forked(look_at(file), without_privileges).out == shown
        assert contents() == before


@pytest.mark.parametrize("taken_by", ["game", "ledger", "battle.yaml", "an empty file", "a link"])
@pytest.mark.parametrize("command", NEW_FILES)
def test_nothing_new_takes_the_place_of_a_file(ready, command, taken_by):
    if taken_by == "a link":
        Path("fresh").symlink_to("nowhere")
    else:
        Path("fresh").write_bytes(Path(taken_by).read_bytes() if " " not in taken_by else b"")
    before = contents()
    ran = run(command)
    assert ran.status == 2
    assert "already exists" in ran.err
    assert contents() == before


@pytest.mark.parametrize("target", ["game", "ledger"])
@pytest.mark.parametrize("command", ["show game", "turn game", "campaign show ledger"])
def test_no_output_takes_the_place_of_a_game_or_a_ledger(folder, command, target):
    before = contents()
    assert run(f"{command} -o {target}").status == 2
    assert contents() == before


def test_a_disk_without_hard_links_takes_a_new_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "not on FAT")

    monkeypatch.setattr(os, "link", refuse)
    write_new(tmp_path / "file", b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]


@pytest.mark.parametrize("name", [":memory:", "file:a?mode=ro", "бой#1%20.voevoda"])
def test_any_name_is_a_file_name(folder, name):
    succeed(f"new {name} battle.yaml")
    succeed(f"turn {name} --bots")
    succeed(f"verify {name}")


def test_a_closed_game_is_one_file_that_can_be_copied(folder, tmp_path):
    names = set(folder.iterdir())
    succeed("close game")
    assert set(folder.iterdir()) == names
    copy = shutil.copy("game", tmp_path / "копия")
    assert succeed(f"show {copy} --format json") == succeed("show game --format json")
    succeed(f"verify {copy}")
