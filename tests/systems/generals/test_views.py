"""What each viewer is shown, and what a bot guesses from it."""

import pytest

from tests.support import play, report, result
from tests.systems.generals.battles import TANKS, both, fought, game, scenario, seen
from voevoda.core.dice.sampled import Sampled
from voevoda.core.messages import Msg
from voevoda.core.scene import Label, Stroke
from voevoda.core.viewers import PUBLIC, side_viewer
from voevoda.kit.drawing.palette import livery


def test_knowledge_of_the_enemy_grows():
    assert list(seen(game(TANKS, distance=5), "b")["units"]) == ["b1"]
    rough = seen(game(TANKS, battle="encounter"), "b")
    assert rough["sides"]["a"]["elements"] == {"fire": "5-9", "armour": "5-9", "": "100+"}
    pitched = seen(game(TANKS), "b")
    listed = {
        "name": "Steel",
        "side": "a",
        "type": "tank",
        "count": 7,
        "classes": ["armour", "fire"],
        "traits": [],
        "rule_state": None,
    }
    assert (pitched["units"]["u"], pitched["sides"]["a"]["strength"]) == (listed, None)
    later = seen(game(TANKS, battle="encounter", turns=[fought("attack", "attack")]), "public")
    assert (later["units"]["u"], both(later, "strength")) == (listed, (380, 10))


def test_only_parleys_and_retreats_are_public_unless_the_gm_reveals_all():
    rounds = [fought("attack", "fighting_retreat", 3, 10)]
    assert both(seen(game(turns=rounds), "public"), "last_strategy") == (None, "fighting_retreat")
    played = game(turns=rounds, rules={"reveal_strategies": True})
    assert both(seen(played, "public"), "last_strategy") == ("attack", "fighting_retreat")
    assert (result(played, "public")["rolls"], seen(played, "a")["margin"]) == ([], None)


def test_everything_is_public_once_the_game_is_over():
    played = game(TANKS, turns=[fought("attack", "attack"), fought("attack", "full_retreat")])
    public, gm = result(played, "public"), result(played)
    assert (public["state"], public["rolls"]) == (gm["state"], gm["rolls"])
    assert len(public["events"]) == len(gm["events"])


def test_a_side_reads_its_own_sum_and_not_the_enemys():
    played = game(
        "{position: 2}", "commander: {strategy: 17}", turns=[fought("skirmish", "attack")]
    )
    post = report(played, "a", "ru")
    assert "Стратегия 10 + позиция 2 + «перестрелка» 2 = 14; кубики 3+3+4 = 10; 14 − 10 = 4" in post
    assert "Стратегия 17" not in post
    assert "Стратегия 17" in report(played, "gm", "ru")


def test_the_chart_follows_the_casualties():
    played = game(turns=[fought("attack", "attack"), fought("attack", "attack", 3, 13)])
    shapes = list(played.position.system.scene(played.position.view(PUBLIC), []).all_shapes())
    [line] = [s for s in shapes if isinstance(s, Stroke) and s.paint.stroke == livery(1).colour]
    start, first, second = (y for _, y in line.points)
    assert (start - second) / (start - first) == pytest.approx(40 / 10)
    assert [s.text for s in shapes if isinstance(s, Label)].count("?") == 4


def test_a_player_reads_the_ids_that_his_orders_need():
    a = "{units: {u: {name: Steel, type: tank}}, heroes: {h: {name: Vega}}}"
    assert "Steel (u)" in report(game(a, distance=50), "a")
    assert "Vega (h)" in report(game(a), "a")
    assert "Vega (h)" not in report(game(a), "b")


def test_the_last_chart_gives_the_final_losses():
    played = game("{casualties: 40}")
    played.enter([{"result": "a"}])
    shapes = list(played.position.system.scene(played.position.view(PUBLIC), []).all_shapes())
    card = Msg("generals-chart-settled", strength=10, left=8, final=20)
    assert card in [shape.text for shape in shapes if isinstance(shape, Label)]


def test_a_guess_matches_the_strength_that_is_known():
    position = play(scenario(TANKS, turns=[fought("attack", "attack")])).position
    system = position.system
    guess = system.imagine(position.view(side_viewer("b")), Sampled(1))
    assert system.view(guess, side_viewer("a"), {}).sides["a"].strength == pytest.approx(380)
    assert system.score(guess, "b") == -system.score(guess, "a") < 0
