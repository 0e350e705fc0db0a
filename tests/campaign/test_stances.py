import pytest

from tests.campaign.wars import FILES, begin, game_of, told
from tests.support import data, refused
from voevoda.campaign.battles import begin_battle
from voevoda.campaign.ledger import Ledger


@pytest.fixture
def war(tmp_path):
    with Ledger.create(tmp_path / "war", FILES["campaign.yaml"]) as ledger:
        ledger.enter(FILES["1-march.yaml"])
        yield ledger


def stance_in_battle(ledger, force="host"):
    sides = {"duchy": {"forces": [force]}, "barons": {"forces": ["van"]}}
    begin(ledger, "ford", {"rules": "clash", "sides": sides})
    with game_of(ledger, "ford") as game:
        return game.position.state.sides["duchy"].stance


@pytest.mark.parametrize(("days", "stance"), [(0, "offensive"), (1, "defensive")])
def test_a_change_takes_effect_next_morning(war, days, stance):
    war.enter({"stance": "host", "to": "defensive"})
    assert "с утра — оборонительный порядок" in told(war, "duchy")
    if days:
        war.pass_days(days)
    assert stance_in_battle(war) == stance
    assert "оборонительный" not in told(war, "barons") + told(war, "public")


def test_a_day_sees_one_change(war):
    war.enter([{"stance": "host", "to": "defensive"}, {"stance": "host", "to": "evasive"}])
    taken = [note for note in war.pass_days(9) if note.what == "stance-taken"]
    assert [(note.day, note.values["stance"].id) for note in taken] == [(1, "evasive")]


def test_splitting_off_is_no_way_round_it(war):
    troops = {"units": {"levy": {"br": 1}}}
    war.enter({"raise": "wing", "faction": "duchy", "at": "ford", "stance": "defensive", **troops})
    war.enter(
        [{"stance": "wing", "to": "evasive"}, {"split": "wing", "into": "rest", "troops": "levy"}]
    )
    assert war.state.forces["rest"].next_stance == "evasive"
    assert stance_in_battle(war, "rest") == "defensive"


def test_a_stance_that_no_system_has_is_refused(war, tmp_path):
    assert refused(war.enter, {"stance": "host", "to": "sly"}) == ["fault-unknown-value"]
    assert refused(war.edit, {"forces.host.stance": "sly"}, "a test") == ["fault-unknown-value"]
    hexes = (
        "{rules: skirmish, places: {a: {}}, factions: {b: {forces: {c: {at: a, stance: evasive}}}}}"
    )
    assert refused(Ledger.create, tmp_path / "x", data(hexes)) == ["campaign-fault-no-stances"]


@pytest.mark.parametrize(
    ("typed", "faults"), [("defensive", ["campaign-fault-stance-overruled"]), ("offensive", [])]
)
def test_a_battle_that_jumps_the_morning_is_warned_of(war, typed, faults):
    war.enter({"stance": "host", "to": "defensive"})
    sides = {"duchy": {"forces": "host", "stance": typed}, "barons": {"forces": "van"}}
    warnings = begin_battle(war, war.folder / "ford", {"rules": "clash", "sides": sides})
    assert [fault.message.key for fault in warnings] == faults
