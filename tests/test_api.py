"""`voevoda.api`, used as a program would use it."""

import pytest

from voevoda import api


@pytest.mark.parametrize("system", api.systems())
def test_a_game_is_played_stored_and_checked(system, tmp_path):
    with api.Game.start(api.example(system, language="ru")) as game:
        game.save_as(tmp_path / "game")
    with api.Game.open(tmp_path / "game") as game:
        game.turn(bot="default")
        game.turn(bot="random")
        game.undo("A slip")
        game.finish()
    with api.Game.open(tmp_path / "game") as game:
        report = game.report()
        assert report["turn"] == 1
        assert "Ход 1" in game.post("vk")[0]
        assert game.map(language="en").startswith("<svg")
    assert api.verify(report) == []
    assert api.verify(report, ["0" * 64]) != []


def test_a_refusal_names_the_file_and_line_and_changes_nothing(tmp_path):
    (path := tmp_path / "battle.yaml").write_text("rules: duel\nsidez: {}\n")
    with pytest.raises(api.Refusal) as caught:
        api.Game.start(path)
    assert any("battle.yaml:2" in line for line in api.explain(caught.value))
    game = api.Game.start(api.example("skirmish"))
    for mistake in (lambda: game.turn(bot="clever"), lambda: game.post("fax")):
        with pytest.raises(api.Refusal):
            mistake()
    assert game.report()["turn"] == 0


def test_orders_entries_and_dice_reach_the_game():
    game = api.Game.start(api.example("skirmish"))
    game.enter({"effect": "Rain", "target": "wolves", "figure": "mobility", "by": -1})
    game.order("north", {"wolves": {"move": [2, 2]}}, word="fox")
    (unused,) = game.turn(dice={"nobody.attack": [6]})
    assert "nobody.attack" in unused
    assert game.report()["state"]["units"]["wolves"]["at"] == [2, 2]
    assert all(word in game.post("markdown")[0] for word in ("Rain", "fox"))


def test_odds_of_an_expression_a_scenario_and_a_game():
    assert api.odds("2d6")["distribution"]["7"] == pytest.approx(1 / 6)
    scenario = api.example("clash")
    for subject in (scenario, api.Game.start(scenario)):
        odds = api.odds(subject, runs=20, seed=3)
        assert (odds["runs"], sum(odds["win"].values()) + odds["draw"]) == (20, pytest.approx(1))
    assert {api.roll("d2+1") for _ in range(200)} == {2, 3}
    assert api.roll("100d100", seed=1) == api.roll("100d100", seed=1)
