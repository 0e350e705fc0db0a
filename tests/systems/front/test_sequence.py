"""Units act one by one, in order of initiative."""

import zipfile
from pathlib import Path

import pytest

from tests.support import refused, report, result
from tests.systems.front.battles import ONES, fight, figures, rolled, told, turn, unit
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_game

FIVES = [5, 5, 5, 5]
GUNS = unit(-9, type="artillery")
RELEASED = Path(__file__).parents[2] / "trust" / "format-1" / "front.zip"


def in_order(*ids):
    return {f"{id_}.initiative": [10 - place] for place, id_ in enumerate(ids)}


def go(x, order="move"):
    return {"order": order, "to": [x, 0]}


def call(mission="attack"):
    return {"support": {"from": "guns", "target": "b", "mission": mission}}


@pytest.mark.parametrize(
    ("order", "rules", "strength"),
    [
        (("guns", "b"), {}, 100 - (20 + 6 - 8)),
        (("b", "guns"), {}, 100),
        (("guns", "b"), {"turn_order": "phases"}, 100),
        (("guns", "b"), {"simultaneous_fire": True}, 100),
    ],
)
def test_only_the_quicker_target_marches_out_from_under_a_strike(order, rules, strength):
    strike = {"order": "artillery_strike", "target": "b"}
    script = turn({**in_order(*order), "guns.damage.b": FIVES}, guns=strike, south={"b": go(9)})
    game = fight({"a": unit(0), "guns": GUNS}, {"b": unit(2)}, script, rules=rules)
    assert figures(game, "b.strength", "b.at") == [strength, [6, 0]]


def test_a_unit_broken_before_its_place_does_not_carry_out_its_order():
    dice = {**in_order("a", "b"), "a.damage.b": FIVES, "b.test": [1]}
    script = turn(dice, south={"b": go(9, "disengage")})
    game = fight({"a": unit(0)}, {"b": unit(1, strength=16)}, script)
    assert figures(game, "b.status", "b.at") == ["broken", [1, 0]]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_whoever_comes_into_contact_the_quicker_fires_first(order):
    dice = {**in_order(*order), "a.damage.b": ONES, "b.damage.a": ONES}
    game = fight({"a": unit(0)}, {"b": unit(3)}, turn(dice, a={"order": "attack", "target": "b"}))
    assert told(game, "hit", "shooter") == list(order)


def test_a_battery_that_has_acted_fires_when_a_spotter_comes_up_but_a_strike_lapses():
    north, south = {"a": unit(0), "guns": GUNS}, {"b": unit(6)}
    dice = {**in_order("guns", "b", "a"), "guns.damage.b": FIVES}
    assert figures(fight(north, south, turn(dice, a=go(4))), "b.strength") == 82
    game = fight(
        north, south, turn(dice, a=go(4), guns={"order": "artillery_strike", "target": "b"})
    )
    assert (figures(game, "b.strength"), told(game, "lapsed", "why")) == (100, ["no_spotter"])


@pytest.mark.parametrize(("start", "spare", "dice"), [(6, [], 4), (2, [], 4), (6, ["b"], None)])
def test_a_battery_fires_once_at_an_enemy_who_marches_up(start, spare, dice):
    script = turn(in_order("guns", "a", "b"), guns={"spare": spare}, south={"b": go(1.5)})
    game = fight({"a": unit(0), "guns": GUNS}, {"b": unit(start)}, script)
    assert rolled(game).get("guns.damage.b") == dice


def test_a_withdrawing_unit_does_not_fire_at_a_newcomer():
    script = turn({**in_order("a", "b"), "a.test": [1]}, a="withdraw", south={"b": go(0)})
    assert told(fight({"a": unit(0)}, {"b": unit(3)}, script), "hit", "shooter") == ["b"]


def test_a_call_is_made_in_the_callers_place_and_before_his_fire():
    dice = {**in_order("b", "a", "guns"), "a.support_command": [1], "a.support_tactics": [1],
            "b.damage.a": ONES}  # fmt: skip
    game = fight({"a": unit(0), "guns": GUNS}, {"b": unit(1, morale=900)}, turn(dice, a=call()))
    hits = zip(told(game, "hit", "shooter"), told(game, "hit", "style"), strict=True)
    assert list(hits) == [
        ("b", "contact"), ("guns", "support"), ("a", "contact"), ("guns", "barrage"),
    ]  # fmt: skip


def test_a_quicker_unit_is_refilled_before_it_is_shelled_and_only_once():
    north = {"a": unit(0, strength=10, max_strength=100)}
    dice = {**in_order("a", "b"), "a.test": [1], "a.effect": [6, 6], "b.damage.a": FIVES}
    game = fight(north, {"b": unit(2, type="artillery")}, turn(dice, a="recover"), reserves=50)
    assert figures(game, "a.strength") == 10 + 12 - 18


def test_a_second_salvo_names_its_dice_as_a_hot_spot_counts_them():
    tests = {f"{id_}.support_{skill}": [50] for id_ in "ac" for skill in ("command", "tactics")}
    script = turn({**in_order("a", "c"), **tests, "guns.support": [2, 2, 3, 3]}, a=call(), c=call())
    game = fight(
        {"a": unit(0), "c": unit(-1), "guns": GUNS},
        {"b": unit(2)},
        script,
        officers={"ivan": {"unit": "c"}},
        rules={"auto_barrage": False, "hot_spot_reach": "unit"},
    )
    assert report(game).count("roll guns.support, from die 3") == 1

    def spot(die):
        dice = [{"roll": "guns.support", "die": die, "face": 5}]
        return {"officer": "ivan", "kind": "light", "dice": dice}

    assert refused(game.amend, "north", spot(1)) == ["front-fault-out-of-reach"]
    game.amend("north", spot(3))
    assert told(game, "hit", "loss") == [4 + 6 - 8, 8 + 6 - 8]


def test_in_fog_a_hit_on_a_unit_and_its_march_are_told_apart():
    dice = {**in_order("guns", "b"), "guns.damage.b": ONES}
    north, script = {"a": unit(0), "guns": GUNS}, turn(dice, south={"b": go(3)})
    post = report(fight(north, {"b": unit(2)}, script, rules={"fog": True}), "north")
    assert "Strength 100 → 98." in post
    assert "b: 1 km covered" in post


def test_hot_spots_replay_a_released_turn_as_it_was_played(tmp_path):
    with zipfile.ZipFile(RELEASED) as files:
        files.extractall(tmp_path)
    with Game.open(tmp_path / "battle.voevoda") as game:
        then = result(game)
        for officer in then["state"]["officers"]:
            game.edit({f"officers.{officer}.hot_spots.heavy": 1}, "a fine speech")
            game.amend("gm", {"officer": officer, "kind": "heavy", "text": officer})
            assert result(game)["state"]["units"] == then["state"]["units"]
        assert len(told(game, "hot_spot", "text")) >= 2
        assert "units" not in told(game, "phase", "name")
        game.turn()
        assert "units" in told(game, "phase", "name")
        assert verify_game(game).failures == []
