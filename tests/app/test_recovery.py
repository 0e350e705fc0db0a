"""A game that is damaged, deleted or put back comes back from its backup."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.app.battles import TWO_UNITS, play, shown
from tests.support import data
from tests.web.servers import Visitor, eventually, in_thread


def backups():
    return sorted(Path(".voevoda").rglob("*.backup"))


def flip_a_bit(path, number=3):
    with closing(sqlite3.connect(path)) as db:
        (body,) = db.execute("SELECT body FROM journal WHERE number = ?", (number,)).fetchone()
    content = bytearray(path.read_bytes())
    content[content.index(body[:40]) + 20] ^= 1
    path.write_bytes(content)


HARMS = {
    "a flipped bit": flip_a_bit,
    "cut": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "emptied": lambda path: path.write_bytes(b""),
    "written over": lambda path: path.write_text("a shopping list"),
    "a flipped format": lambda path: path.write_bytes(
        path.read_bytes().replace(b"\2\0\0\0\0VOEV", b"B\0\0\0\0VOEV")
    ),
    "deleted": Path.unlink,
}


@pytest.fixture
def before(run, fight):
    """The report of a game with a turn played and an order in."""
    run("turn game")
    run("order game south - --word heron", stdin="Blues: attack Reds")
    return shown(run)


@pytest.mark.parametrize("harm", HARMS)
def test_one_command_brings_back_the_last_order(run, fight, before, harm):
    HARMS[harm](fight)
    damaged = [fight.read_bytes()] if fight.exists() else []
    refusal = run("turn game", status=2).err
    assert "voevoda restore game" in refusal or "newer" in refusal
    assert "after turn 1" in run("restore game").out
    assert shown(run) == before
    assert [path.read_bytes() for path in Path(".voevoda").glob("replaced/*")] == damaged
    run("turn game")
    assert shown(run)["turns"][2]["proven"]
    run("verify game")


def test_a_sound_game_is_left_alone(run, fight, before):
    content = fight.read_bytes()
    assert "nothing to restore" in run("restore game").out
    assert fight.read_bytes() == content
    assert "no such backup" in run("restore other", status=2).err


def test_a_game_and_its_backup_mend_each_other(run, fight, before):
    flip_a_bit(fight, 3)
    flip_a_bit(backups()[0], 5)
    run("restore game")
    assert shown(run) == before
    fight.unlink()
    run("restore game")
    assert shown(run) == before


def test_what_cannot_be_brought_back_is_told_and_its_dice_are_not_proven(run, fight, before):
    with closing(sqlite3.connect(fight)) as db:
        (turn,) = db.execute("SELECT number FROM journal WHERE kind = 'turn'").fetchone()
    fight.unlink()
    flip_a_bit(backups()[0], turn)
    assert "could not be brought back" in run("restore game").err
    run("turn game")
    assert not shown(run)["turns"][1]["proven"]
    run("verify game")


def test_a_damaged_backup_is_made_again(run, fight, before):
    backups()[0].write_bytes(b"junk")
    play(run)
    after = shown(run)
    fight.unlink()
    run("restore game")
    assert shown(run) == after


def test_an_older_copy_is_noticed_and_brought_up_to_date(run, fight):
    older = fight.read_bytes()
    run("turn game")
    after = shown(run)
    fight.write_bytes(older)
    assert "older than its backup" in run("show game").err
    run("restore game")
    assert shown(run) == after


def test_playing_on_from_an_older_copy_keeps_a_bounded_history(run, fight):
    older = fight.read_bytes()
    for _ in range(8):
        run("turn game")
        lost = shown(run)
        fight.write_bytes(older)
    assert "earlier version" in run("order game south -", stdin="Blues: hold").err
    assert len(backups()) == 6
    newest = next(line for line in run("backups").out.splitlines() if "earlier" in line)
    run("restore game --backup", newest.strip(" │|").split()[-1])
    assert shown(run) == lost


def test_a_new_game_of_the_same_name_leaves_the_old_ones_backup(run, fight, before):
    fight.unlink()
    run("new game battle.yaml")
    fight.unlink()
    said = run("restore game").out
    assert "before the first turn" in said and "Another game" in said
    other = next(line for line in run("backups").out.splitlines() if "is gone" in line)
    run("restore game --backup", other.strip(" │|").split()[-1])
    assert shown(run) == before
    fight.unlink()
    run("restore game")
    assert shown(run) == before


def test_a_backup_follows_its_renamed_game(run, fight):
    fight.rename("other")
    run("turn other")
    assert "is gone" not in run("backups").out
    Path("other").rename(fight)
    after = shown(run)
    fight.unlink()
    run("restore game")
    assert shown(run) == after


def test_namesakes_in_a_shared_second_folder_are_not_guessed_between(run, fight):
    for folder in ("stick", "a", "b"):
        Path(folder).mkdir()
    for folder in "ab":
        run(f"new {folder}/game battle.yaml")
        run(f"backups {folder} --second stick")
    shutil.rmtree("a")
    assert "Several games" in run("restore a/game --from stick", status=2).err


def test_a_second_folder_that_lags_is_told_of(run, fight):
    Path("stick").mkdir()
    run("backups --second stick")
    Path("stick").rename("pocket")
    run("turn game")
    fight.unlink()
    shutil.rmtree(".voevoda")
    said = run("restore game --from pocket")
    assert "had gone further" in said.err and "no second folder" in said.out
    run("turn game")
    assert not shown(run)["turns"][1]["proven"]


def test_a_deleted_game_does_not_evict_its_namesake_from_the_server(server):
    old = server.gm.start(data(TWO_UNITS))
    old_link = old.invite("north")
    (server.folder / old.game).unlink()
    new = server.gm.start(data(TWO_UNITS))
    assert new.game != old.game
    (server.folder / new.game).rename(server.folder / old.game)
    new_link = old.invite("north")

    def deleted():
        return [v for v in server.gm.get("/backups")["versions"] if v["state"] == "deleted"]

    eventually(lambda: len(deleted()) == 1)
    server.gm.post("/backups/restore", name=old.game, version=deleted()[0]["id"])
    eventually(lambda: old_link.at(None).get("/me")["game"] != old.game)
    assert old_link.at(old_link.at(None).get("/me")["game"]).board["last_turn"] == 0
    assert (new_link.board["last_turn"], deleted()) == (0, [])


def test_a_player_cannot_play_on_from_an_older_copy(server):
    gm = server.gm.start(data(TWO_UNITS))
    north, older = gm.invite("north"), (server.folder / gm.game).read_bytes()
    gm.change("/turn", bot="default", draft=False)
    (server.folder / gm.game).write_bytes(older)
    eventually(lambda: server.gm.get("/backups/troubles"))
    assert north.refused("/orders", turn=1, text="Reds: hold") == (409, "web-fault-older-copy")
    server.gm.post("/backups/restore", name=gm.game)
    north.post("/orders", turn=2, text="Reds: hold")


def test_a_ledger_and_its_battle_come_back(run):
    run("campaign example war")
    run("campaign new ledger war/campaign.yaml")
    run("campaign enter ledger war/1-march.yaml")
    run("campaign battle ledger ford war/2-ford.yaml")
    books = run("campaign show ledger --format json").out
    flip_a_bit(Path("ledger"))
    Path("ford").unlink()
    run("restore ledger")
    run("restore ford")
    assert vars(run("campaign show ledger --format json")) == {"out": books, "err": ""}


def test_a_backup_writes_the_change_and_not_the_game(run, fight):
    for _ in range(40):
        play(run)
    old = backups()[0].read_bytes()
    run("order game south -", stdin="Blues: hold")
    new = backups()[0].read_bytes()
    pages = range(0, len(new), 4096)
    assert sum(old[at : at + 4096] != new[at : at + 4096] for at in pages) <= 8 < len(pages) / 3


@pytest.mark.parametrize("is_the_same_computer", [True, False])
def test_the_second_folder_outlives_the_whole_first(run, tmp_path, home, is_the_same_computer):
    (stick := tmp_path / "флешка").mkdir()
    with in_thread(games := tmp_path / "games") as server:
        gm = server.gm.start(data(TWO_UNITS))
        server.gm.put("/backups/second-folder", folder=f'"{stick}"')
        north = gm.invite("north")
        north.post("/orders", turn=1, text="Reds: attack Blues")
    shutil.rmtree(games)
    if not is_the_same_computer:
        shutil.rmtree(home)
    run("restore", str(games / gm.game), "--from", str(stick))
    with in_thread(games) as server:
        assert Visitor(server.gm.url, north.token, gm.game).board["orders"][0]["status"] == "given"
        (gm := server.gm.at(gm.game)).change("/turn", draft=False)
        assert gm.get("/export")["turns"][1]["proven"] == is_the_same_computer


def test_a_second_folder_that_is_unplugged_is_told_of_and_catches_up(run, fight):
    assert "no such file or folder" in run("backups --second stick", status=2).err
    Path("stick").mkdir()
    run("backups --second stick")
    Path("stick").rename("pocket")
    assert "not backed up" in run("turn game").err
    Path("pocket").rename("stick")
    assert "not backed up" not in play(run).err
    after = shown(run)
    fight.unlink()
    shutil.rmtree(".voevoda")
    run("restore game --from stick")
    assert shown(run) == after


def test_a_running_server_notices_damage_and_restores(server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.change("/turn", bot="default", draft=False)
    north = gm.invite("north")
    north.post("/orders", turn=2, text="Reds: attack Blues")
    flip_a_bit(server.folder / gm.game, 4)
    assert north.refused("/orders", turn=2, text="Shade: hold")[1] == "fault-game-damaged"
    assert server.gm.get("/table")["cards"][0]["restorable"]
    server.gm.post("/backups/restore", name=gm.game)
    assert north.board["orders"][0]["status"] == "given"
    assert server.gm.refused("/backups/restore", name="../outside")[0] == 404


def test_a_server_backs_up_the_games_that_it_finds(server, fight):
    shutil.copy(fight, server.folder / "found")
    eventually(lambda: server.gm.get("/backups")["versions"])
    (server.folder / "found").unlink()
    assert [version["state"] for version in server.gm.get("/backups")["versions"]] == ["deleted"]
