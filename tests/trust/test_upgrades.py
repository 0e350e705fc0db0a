"""What a release stored opens whole, and plays on. scripts/make_fixtures.py made the archives.

When this fails after a release, the fix is code that reads the old files, never new fixtures.
"""

import json
import runpy
import zipfile
from pathlib import Path

import pytest

from tests.generic.games import SYSTEMS, play_turns
from tests.support import report, result
from voevoda.campaign import gm_actions
from voevoda.campaign.battle_sync import out_of_date, sync
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.view import CampaignView, view_of
from voevoda.core.schema import dump
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.verify import verify_export, verify_game
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.campaign import campaign_post
from voevoda.storage.database import FORMAT

HERE = Path(__file__).parent
ARCHIVES = sorted(HERE.glob("format-*/*.zip"))


def archives(wanted):
    chosen = [archive for archive in ARCHIVES if wanted(archive.stem)]
    return pytest.mark.parametrize("archive", chosen, ids=lambda a: f"{a.parent.name}/{a.stem}")


@pytest.fixture
def facts(archive, tmp_path, monkeypatch):
    """What each viewer saw of each file, which is now in the current folder."""
    monkeypatch.chdir(tmp_path)
    with zipfile.ZipFile(archive) as files:
        files.extractall()
    return json.loads(Path("facts.json").read_text("utf-8"))


def as_it_was(now, then):
    """`now` without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict) and then:
        return {key: as_it_was(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_it_was, now, then))
    return now


def test_todays_format_has_fixtures_of_every_system():
    stored = {archive.stem for archive in ARCHIVES if archive.parent.name == f"format-{FORMAT}"}
    assert stored == {*SYSTEMS, "campaign"}


@archives(lambda _: True)
def test_every_game_opens_whole_and_is_not_changed_by_it(facts):
    for name in (name for name in facts if name.endswith(".voevoda")):
        content, public = Path(name).read_bytes(), facts[name]["public"]
        with Game.open(name) as game:
            for viewer, then in facts[name].items():
                assert as_it_was(result(game, viewer), then) == then, (name, viewer)
            posted = [turn["chain"] for turn in public["turns"]] + [public["next_commitment"]]
            assert verify_game(game, posted).failures == verify_export(public).failures == []
        assert Path(name).read_bytes() == content


@archives(lambda name: name != "campaign")
def test_a_battle_tells_its_story_and_plays_on(facts):
    then = facts["battle.voevoda"]["public"]
    with Game.open("battle.voevoda") as game:
        told = " ".join(report(game, "public", "ru").split())
        for fact in (then["title"], "Туман поднимается", then["next_commitment"]):
            assert fact in told
        assert "<svg" in map_of(build_report(game, "public"), "ru")
        handed_in = game.head.orders
        game.turn(bot=default_bot)
        played = result(game, "public")["turns"][then["turn"] + 1]
        assert played["commitment"] == then["next_commitment"]
        assert list(played["words"].values()) == ["вперёд"]
        game.undo()
        for side, orders in handed_in.items():
            assert orders.items() <= game.head.orders[side].items()  # the bot's have joined them
        assert verify_game(play_turns(game, 2)).failures == []
        while game.head.last_operation is not None:  # every old position opens too
            game.undo()
            assert game.position.sides
        assert game.head.turn == 0


@archives(lambda name: name != "campaign")
def test_standing_orders_and_all_else_that_was_left_play_on(facts):
    for name in (name for name in facts if name.startswith("other")):
        with Game.open(name) as game:
            if game.position.outcome is None and game.head.wait is None:
                game.turn()
                assert game.head.turn == facts[name]["gm"]["turn"] + 1 or game.head.wait


@archives(lambda name: name == "campaign")
def test_a_campaign_opens_whole_and_goes_on(facts):
    with Ledger.open("war.ledger") as ledger:
        for viewer, then in facts["war.ledger"].items():
            view, conditions = view_of(ledger, viewer)
            assert as_it_was(dump(CampaignView, view), then) == then
            assert campaign_post(view, conditions, "ru")
        assert (out_of_date(ledger), sync(ledger).notes) == ([], [])
        with Game.open("meadow.voevoda") as game:
            if play_turns(game, 1).position.outcome is None:
                game.enter({"result": ["duchy"]})
        day = ledger.state.day
        assert gm_actions.pass_time(ledger, days=3).warnings == []
        assert (ledger.state.day, ledger.state.unfinished) == (day + 3, {})


def test_the_fixtures_are_not_made_again_by_accident(tmp_path):
    (tmp_path / "duel.zip").write_text("kept")
    main = runpy.run_path(str(HERE.parents[1] / "scripts" / "make_fixtures.py"))["main"]
    assert main(["--to", str(tmp_path)]) == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["kept"]
