"""Deadlines, with the server's clock in the test's hands."""

import asyncio
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.app.battles import TWO_UNITS
from tests.support import data, example
from tests.web.servers import eventually, in_thread
from voevoda import api
from voevoda.app.games import OpenGame
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.app.recovery import restore
from voevoda.app.settings import settings_of
from voevoda.web.server.deadline_timer import DeadlineTimer

HOUR, DAY = 3600, 86_400
PUBLISH = {"silent": "bot", "then": "publish"}


@pytest.fixture
def gm(server):
    return server.gm.start(data(TWO_UNITS))


@pytest.fixture
def shift_clock(monkeypatch):
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


def deadline(gm):
    return gm.board["backstage"]["deadline"]


@pytest.mark.parametrize("is_said", [True, False])
def test_a_deadline_waits_for_forum_dice(gm, is_said):
    gm.post("/orders", seat="north", turn=1, text="Reds: attack Blues")
    if is_said:
        gm.put("/dice/source", forum=True)
    else:  # the GM has entered the last turn's
        gm.change("/turn", ask=True, draft=False)
        gm.change("/dice", text="6\n1\n2\n2")
    turn = gm.board["last_turn"]
    gm.put("/deadline", at=1, **PUBLISH)
    eventually(lambda: deadline(gm) is None or deadline(gm)["done"])
    assert (gm.board["last_turn"], bool(gm.board["backstage"]["dice_wanted"])) == (turn, True)


def test_a_deadline_goes_on_after_the_assistants_results(server):
    gm = server.gm.start(example("realm") | {"house_rules": {"battle": "live"}})
    while not gm.board["backstage"]["waiting"]:
        turn = gm.board["last_turn"] + 1
        gm.put("/deadline", at=1, **PUBLISH)
        eventually(lambda t=turn: gm.board["backstage"]["waiting"] or gm.board["last_turn"] == t)
    assistant = gm.invite(role="assistant")
    awaited = [form["filled"] for form in assistant.get("/entries")["forms"] if form["awaited"]]
    assert awaited
    while awaited:
        assistant.change("/entries", entry=awaited[0] | {"auto": True})
        awaited = [form["filled"] for form in assistant.get("/entries")["forms"] if form["awaited"]]
    eventually(lambda: gm.board["last_turn"] == turn)


def test_a_defender_gets_the_grace_anew_and_then_his_bot(server, shift_clock):
    gm = server.gm.start(example("duel"))
    south = gm.invite("south")
    gm.post("/orders", seat="south", turn=1, text="oleg: {renounce: red, initiative: blue}")
    gm.post("/orders", seat="north", turn=1, text="ivan: {renounce: blue, initiative: red}")
    gm.put("/deadline", at=time.time() - 40, grace_minutes=1, **PUBLISH)
    shift_clock(30)
    eventually(lambda: deadline(gm)["asked_later"])
    assert (south.board["locked"], south.board["orders"][0]["status"]) == (None, "missing")
    for seconds in (60, 100):
        shift_clock(seconds)
        time.sleep(0.2)  # for the server to see a clock that runs, and not one that jumps
    eventually(lambda: gm.board["last_turn"] == 1)
    assert "a bot gave the missing orders for: The North, The South" in south.board["html"]


def test_a_deadline_does_not_publish_a_turn_with_no_orders(gm):
    gm.put("/deadline", at=1, silent="standing", then="publish")
    eventually(lambda: deadline(gm) is None or deadline(gm)["done"])
    assert gm.board["last_turn"] == 0


@pytest.mark.parametrize("every_hours", [None, 24])
def test_a_deadline_that_passed_while_the_server_was_off_does_not_fire(
    tmp_path, shift_clock, every_hours
):
    with in_thread(tmp_path) as server:
        gm = server.gm.start(data(TWO_UNITS))
        gm.put("/deadline", at=(at := time.time() + HOUR), every_hours=every_hours, **PUBLISH)
    shift_clock(2 * HOUR)
    with in_thread(tmp_path) as server:
        gm = server.gm.at(gm.game)
        eventually(lambda: gm.board["last_turn"] or deadline(gm).get("missed"))
        north = gm.invite("north").board
        assert (north["last_turn"], north["locked"]) == (0, None)
        assert north["due"] == (every_hours and {"at": at + DAY, "closes": at + DAY})


def test_a_repeating_deadline_outlives_an_undo_and_a_rename(server, gm):
    gm.put("/deadline", at=(at := time.time() + 20 * HOUR), every_hours=24)
    gm.change("/turn", bot="default", draft=False)
    assert deadline(gm)["at"] == at + DAY
    gm.change("/undo")
    (server.folder / gm.game).rename(server.folder / "renamed")
    assert [deadline(gm.at("renamed"))[key] for key in ("turn", "at")] == [1, at + DAY]


def test_a_deadline_for_one_turn_waits_for_that_turn_to_come_again(gm):
    gm.change("/turn", bot="default", draft=False)
    gm.put("/deadline", at=4e9)
    gm.change("/undo")
    assert gm.board["due"] is None
    gm.change("/turn", bot="default", draft=False)
    assert gm.board["due"]["at"] == 4e9


def test_a_clock_that_jumps_a_month_and_back_leaves_the_rhythm(gm, shift_clock):
    gm.put("/deadline", at=(at := time.time() + 20 * HOUR), every_hours=24, **PUBLISH)
    shift_clock(30 * DAY)
    eventually(lambda: deadline(gm)["at"] > at)
    shift_clock(0)
    assert (gm.board["last_turn"], deadline(gm)["at"] in (at, at + DAY)) == (0, True)


def test_a_copy_in_the_folder_does_not_play_the_turn_too(tmp_path, shift_clock):
    with in_thread(tmp_path) as server:
        gm = server.gm.start(data(TWO_UNITS))
        gm.post("/orders", seat="north", turn=1, text="Reds: attack Blues")
        gm.put("/deadline", at=time.time() + 30, silent="standing", then="publish")
    shutil.copy(tmp_path / gm.game, tmp_path / f"copy of {gm.game}")
    timer = DeadlineTimer(HostedGames(tmp_path), None, "en")
    shift_clock(40)
    for _ in range(3):
        asyncio.run(timer.tick())
    with (
        api.Game.open(tmp_path / gm.game) as game,
        api.Game.open(tmp_path / f"copy of {gm.game}") as copy,
    ):
        assert (game.report()["turns"][1]["proven"], copy.report()["turn"]) == (True, 0)


def test_every_door_judges_lateness_alike(run, server, gm):
    gm.put("/deadline", at=1, silent="standing")
    assert gm.invite("north").refused("/orders", turn=1, text="Reds: hold")[1] == "web-locked-late"
    assert (
        "closed" in gm.post("/orders", seat="north", turn=1, text="Reds: hold")["faults"][0]["text"]
    )
    assert (
        "closed" in run("order", str(server.folder / gm.game), "north", "-", stdin="Reds: hold").err
    )
    with api.Game.open(server.folder / gm.game) as game:
        assert "closed" in game.order("north", "Reds: hold")[0]


def test_a_clock_keeps_the_zone_of_the_gms_browser(server):
    scenario = example("realm") | {"clock": {"ends": ["2099-06-12 21:00"]}}
    started = server.gm.request("POST", "/games", {"data": scenario}, {"Time-Zone": "Asia/Omsk"})
    board = server.gm.at(started.json()["name"]).board
    assert board["due"]["at"] == datetime(2099, 6, 12, 14, 50, tzinfo=UTC).timestamp()
    assert "Asia/Omsk" in board["html"]


def test_a_clock_before_1970_has_closed(server):
    gm = server.gm.start(example("realm") | {"clock": {"ends": ["1942-09-08 11:00"]}})
    assert gm.invite("tur").refused("/orders", turn=1, text="tur1 defend")[1] == "web-locked-late"


def test_the_recipe_for_a_server_keeps_standard_error():
    for page in Path(__file__).parents[2].glob("docs/**/web.md"):
        assert "StandardError=journal" in page.read_text("utf-8")


def test_a_deadline_that_passed_while_the_file_was_damaged_does_not_fire(tmp_path, shift_clock):
    with in_thread(tmp_path) as server:
        gm = server.gm.start(data(TWO_UNITS))
        gm.put("/deadline", at=time.time() + 20, **PUBLISH)
    (tmp_path / gm.game).write_bytes(b"")
    timer = DeadlineTimer(HostedGames(tmp_path), None, "en")  # it has no bots, and must need none
    shift_clock(30)
    asyncio.run(timer.tick())
    restore(tmp_path / gm.game)
    asyncio.run(timer.tick())
    with OpenGame.open(tmp_path / gm.game) as game:
        assert (game.turn, settings_of(game.referee).deadline.missed) == (0, True)
