import pytest

from tests.support import data, refused
from voevoda.campaign import gm_actions
from voevoda.campaign.ledger import Ledger
from voevoda.formats.files.examples import campaign_example
from voevoda.referee.game import Game

FORD = "правила: clash\nназвание: Брод\nстороны: {duchy: {forces: [host]}, barons: {forces: [van]}}"


@pytest.fixture
def ledger(tmp_path):
    with Ledger.create(
        tmp_path / "ledger", data(campaign_example("en")["campaign.yaml"])
    ) as ledger:
        gm_actions.enter(ledger, data(campaign_example("en")["1-march.yaml"]))
        yield ledger


def test_a_battle_is_typed_like_any_scenario(ledger, tmp_path):
    gm_actions.start_battle(ledger, tmp_path / "ford", data(FORD))
    assert ledger.state.battles["ford"].title == "Брод"


def test_a_refused_change_keeps_the_news_of_a_battle_for_the_next(ledger, tmp_path):
    gm_actions.start_battle(ledger, tmp_path / "ford", data(FORD))
    with Game.open(tmp_path / "ford") as game:
        game.enter({"result": "duchy"})
    assert refused(gm_actions.enter, ledger, {"move": "host", "to": "moon"}) == ["fault-unknown-id"]
    assert ledger.state.battles["ford"].status == "running"
    assert gm_actions.pass_time(ledger).notes[0].what == "battle-won"
    assert (ledger.state.day, ledger.state.battles["ford"].status) == (7, "settled")


def test_time_passes_by_days_or_by_turns(ledger):
    gm_actions.pass_time(ledger, days=3)
    gm_actions.pass_time(ledger, turns=2)
    assert ledger.state.day == 14
    assert refused(gm_actions.pass_time, ledger, days=1, turns=1) == ["cli-days-or-turns"]
    assert refused(gm_actions.pass_time, ledger, days=0) == ["campaign-fault-days"]


def test_without_attachments_a_scenario_reads_nothing_from_the_disk(ledger, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    roster = b"id,type\nwolves,bowmen\n"
    (tmp_path / "wild.csv").write_bytes(roster)
    scenario = data("rules: clash\nsides: {duchy: {forces: [host]}, wild: {units: wild.csv}}")
    assert refused(gm_actions.start_battle, ledger, "raid", scenario) == ["fault-not-attached"]
    gm_actions.start_battle(ledger, "raid", scenario, {"wild.csv": roster})
    with Game.open("raid") as game:
        assert "wolves" in game.position.names
