"""What the rulebook lacks can be switched off, and its lost figures replaced."""

import pytest

from tests.support import events, refused, result
from tests.systems.generals.battles import both, fought, game, state
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.bots import default_bot


@pytest.mark.parametrize("order", ["rally", {"strategy": "attack", "if_slow": "rally"}])
def test_a_steady_force_may_rally_unless_the_gm_forbids_it(order):
    assert [fault.message.key for fault in game().submit("a", order)] == ["generals-fault-steady"]
    strict = game(rules={"steady_rally": "refuse"})
    assert refused(strict.submit, "a", order) == ["generals-banned-steady"]


def test_a_steady_force_that_rallies_defends_weakly_and_stays_steady():
    side = state(turns=[fought("rally", "attack", a_rally=18)])["sides"]["a"]
    assert (side["target"], side["confused"]) == (10 - 2, False)


@pytest.mark.parametrize(
    ("keys", "bonus"), [({}, 0), ({"initiative": "a"}, 3), ({"battle": "encounter"}, 3 + 2)]
)
def test_digging_in_can_count_in_an_encounter_alone(keys, bonus):
    found = state("posture: dug_in", terrain="mountain", rules={"dug_in_defence": False}, **keys)
    assert found["sides"]["a"]["defence_bonus"] == bonus


def test_two_defences_can_stay_defences():
    found = state(rules={"defences_skirmish": False}, turns=[fought("defence", "all_out_defence")])
    assert both(found, "target") == (11, 12)
    assert both(found, "last_strategy") == ("defence", "all_out_defence")


def test_a_retreat_from_a_defence_can_need_a_roll():
    # 11 − 3 against 13 − 10: the retreat loses by 5, and stays.
    rounds = [fought("defence", "fighting_retreat", 3, 10)]
    found = state(rules={"free_retreat": False}, turns=rounds)
    assert (found["phase"], both(found, "casualties")) == ("battle", (5, 20))


def test_risk_can_be_the_commanders_alone():
    played = game("heroes: {h: {}}", rules={"hero_risk": False})
    assert refused(played.submit, "a", {"heroes": {"h": -3}}) == ["generals-fault-hero-risk"]
    system, view = played.position.system, played.position.view(side_viewer("a"))
    assert system.choices(view, "a", "a", {"strategy": "attack", "risk": 0}).key == "if_slow"
    assert default_bot(system, view, "a", ["a"], Sampled(1))["a"].heroes == {}


def test_the_victor_can_keep_all_his_losses():
    played = game("casualties: 40", rules={"victor_recovers": False})
    played.enter([{"result": "a"}])
    assert result(played)["state"]["sides"]["a"]["final_casualties"] == 40


def test_anyone_can_fight_anywhere():
    assert both(state(terrain="space", rules={"terrain_bars": False}), "strength") == (10, 10)


def test_a_surprised_side_can_know_the_enemys_roster():
    played = game(initiative="a", surprise="surprise", rules={"surprise_blinds": False})
    assert list(result(played, "b")["state"]["units"]) == ["a1", "b1"]


def test_the_gm_sets_what_conditions_do():
    rules = {"conditions": {"at_night": 0.9, "storm_going": 1}}
    side = state(night=True, bad_weather=True, rules=rules)["sides"]["a"]
    assert (side["strength"], side["speed"]) == (9, 10)


@pytest.mark.parametrize(
    ("roll", "fate", "target"), [(11, "ok", 9), (9, "wounded", 6), (8, "dead", 4)]
)
def test_the_gm_sets_the_figures_of_wounds(roll, fate, target):
    # A tie costs 10%, so the number is 6 + 2 × 2.
    wounds = {"misfortune": 6, "per_5": 2, "fatal_by": 2, "wounded": -3, "deputy": -5}
    rounds = [fought("attack", "attack", a_misfortune=roll), fought("attack", "attack")]
    played = game(rules={"wounds": wounds}, turns=rounds)
    assert result(played)["state"]["sides"]["a"]["commander"] == fate
    assert events(played, "strategy_roll", "a")[-1]["target"] == target
