import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.referee.conftest import SCENARIO
from tests.support import data, refused, result
from voevoda.referee.game import Game
from voevoda.referee.game_log import GameLog
from voevoda.referee.verify import verify_game


def show(path):
    with Game.open(path) as game:
        return result(game)


def test_a_game_is_one_file_that_can_be_copied(game, path):
    game.turn()
    assert list(path.parent.iterdir()) == [path]
    assert show(shutil.copy(path, path.with_name("копия #1.voevoda"))) == result(game)


def test_a_new_game_never_overwrites_a_file(path):
    before = path.read_bytes()
    assert refused(Game.start(data(SCENARIO))[0].save_as, path) == ["fault-file-exists"]
    assert path.read_bytes() == before


def test_a_turn_is_kept_whole_or_not_at_all(game, path, monkeypatch):
    def power_cut(*_):
        raise KeyboardInterrupt

    before = result(game)
    monkeypatch.setattr(GameLog, "put_head", power_cut)  # the last record of a turn
    with pytest.raises(KeyboardInterrupt):
        game.turn()
    assert show(path) == before
    assert verify_game(game).failures == []


def test_writers_take_turns(path):
    def resolve(_):
        with Game.open(path) as game:
            game.turn()
            return verify_game(game).failures

    with ThreadPoolExecutor(4) as pool:
        assert not any(pool.map(resolve, range(8)))
    assert show(path)["turn"] == 8


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda _: b"", "fault-not-a-game"),
        (lambda _: b"rules: skirmish", "fault-not-a-game"),
        (lambda good: good[:68] + bytes(4) + good[72:], "fault-not-a-game"),
        (lambda good: good[:5000], "fault-game-damaged"),
        (lambda good: good[:4096] + bytes(len(good) - 4096), "fault-game-damaged"),
    ],
)
def test_a_bad_file_is_named_as_such_and_left_alone(path, spoil, fault):
    path.write_bytes(content := spoil(path.read_bytes()))
    assert refused(show, path) == [fault]
    assert path.read_bytes() == content


def test_a_file_from_a_newer_release_is_refused(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 1000")
    assert refused(show, path) == ["fault-game-newer"]


def test_a_missing_file_is_not_created(tmp_path):
    assert refused(show, tmp_path / "none") == ["fault-file-missing"]
    assert not list(tmp_path.iterdir())
