"""The manual's recipes play as it says."""

import pytest

from tests.recipes import recipes
from tests.support import events, play, report, result
from tests.systems.generals.battles import both, faces, fought, scenario, seen
from voevoda.core.faults import Refusal
from voevoda.core.house_rules import overlay

RECIPES = recipes("generals")
SHIP = "units: {{{0}1: {{strength: 10, traits: [{1}]}}}}".format


def game(recipe, *sides, **keys):
    return play(overlay(scenario(*sides, **keys), RECIPES[recipe]))


def rule_terms(played, kind="strategy_roll", side="a"):
    """For each of the side's rolls, what rules added to it."""
    rolls = (event for event in events(played, kind) if event["side"] == side)
    return [sum(p["value"] for p in roll["parts"] if p["what"] == "rule") for roll in rolls]


@pytest.mark.parametrize(("enemy", "bonus"), [("{}", 3), (SHIP("b", "sensors"), 0)])
def test_a_cloak_helps_recon_unless_the_enemy_has_sensors(enemy, bonus):
    dice = {"a.recon": faces(3), "b.recon": faces(18)}
    played = game("cloaked_ships", SHIP("a", "cloak"), enemy, battle="recon", dice=dice)
    assert rule_terms(played, "recon_roll") == [bonus]
    assert events(played, "recon_won")[0]["margin"] == 15 + bonus
    assert ("+ Cloak 3" in report(played, "a")) == bool(bonus)


def test_a_cloak_does_not_betray_the_sensors_before_contact():
    with_sensors, without = (
        seen(game("cloaked_ships", SHIP("a", "cloak"), enemy, distance=50), "a")
        for enemy in (SHIP("b", "sensors"), "{}")
    )
    assert with_sensors == without


@pytest.mark.parametrize(("night", "bonus"), [(True, 2), (False, -1)])
def test_a_night_fighter(night, bonus):
    commander = "commander: {traits: [night_fighter]}"
    played = game("night_fighter", commander, night=night, turns=[fought("attack", "attack")])
    assert both(seen(played, "gm"), "target") == (10 + bonus, 10)


def test_a_dead_commander_takes_his_trait_with_him():
    turns = [fought("attack", "attack", a_misfortune=3) for _ in range(2)]
    turns[0]["orders"]["a"] = {"strategy": "attack", "risk": 3}
    del turns[1]["dice"]["a.misfortune"]
    played = game("night_fighter", "commander: {traits: [night_fighter]}", night=True, turns=turns)
    assert rule_terms(played) == [2, 0]


FANATICS = "{units: {a1: {strength: 10, features: [fanatic]}}, casualties: %d}"


@pytest.mark.parametrize(("casualties", "bonus"), [(24, 0), (25, 1), (75, 3)])
def test_fanatics_fight_harder_as_they_fall(casualties, bonus):
    played = game("fanatics", FANATICS % casualties, turns=[fought("attack", "attack")])
    assert rule_terms(played) == [bonus]


@pytest.mark.parametrize(
    "order", ["parley", "full_retreat", "fighting_retreat", {"accept_parley": True}]
)
def test_fanatics_neither_talk_nor_run(order):
    with pytest.raises(Refusal) as refusal:
        game("fanatics", FANATICS % 0, turns=[{"orders": {"a": order}}])
    assert refusal.value.faults[0].message.key == "generals-banned-rule"


FLEET = "{casualties: %d, units: {a1: flagship, a2: {type: cruiser, count: 4}}}"
EQUAL = "units: {b1: flagship, b2: {type: cruiser, count: 4}}"


def fleets(casualties, turns):
    return game("lost_flagship", FLEET % casualties, EQUAL, terrain="space", turns=turns)


def test_a_side_whose_flagship_is_written_off_is_confused_until_it_rallies():
    assert both(seen(fleets(30, [fought("attack", "attack", 9)]), "gm"), "confused")[0] is False
    turns = [fought("attack", "attack", 9)]
    assert seen(fleets(40, turns), "a")["sides"]["a"]["strategies"] == ["rally", "full_retreat"]
    turns += [fought("rally", "attack", a_rally=5), fought("attack", "attack")]
    assert both(seen(fleets(40, turns), "gm"), "confused") == (False, False)


def test_so_is_one_whose_flagship_is_destroyed():
    played = fleets(0, [])
    played.enter([{"do": "die", "to": "a1"}])
    assert both(seen(played, "gm"), "confused") == (True, False)


def test_the_third_round_of_one_strategy_is_read():
    own = ["skirmish"] * 4 + ["attack"]
    turns = [fought(mine, "raid" if at % 2 else "attack") for at, mine in enumerate(own)]
    played = game("read_like_a_book", turns=turns)
    assert rule_terms(played) == [0, 0, -2, -2, 0]
    assert rule_terms(played, side="b") == [0] * 5
    assert "predictable" not in str(result(played, "b")["state"]) + str(
        result(played, "b")["events"]
    )


def test_a_new_strategy_carries_its_effects():
    first = fought("fire_ships", "attack", 9)
    first["dice"]["strategies:fire_ships.b"] = [4]
    played = game("new_strategy", turns=[first, *[fought("attack", "attack")] * 2])
    assert events(played, "casualties")[0]["taken"] == 4
    assert rule_terms(played, side="b") == [-1, -1, 0]
