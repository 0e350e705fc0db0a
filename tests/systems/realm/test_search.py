"""What the odds and the strong bot ask of `realm`."""

import pytest

from tests.support import data, play, refused
from tests.systems.realm.worlds import CASTLE, scenario, start, turn
from voevoda.core.dice import Roll
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import PUBLIC, side_viewer
from voevoda.systems.realm.orders import Order
from voevoda.systems.realm.setup.scenario import MAX_PROVINCES


@pytest.mark.parametrize(
    ("troops", "changes", "red", "blue", "expected"),
    [
        ("red1 4, blue1 4", [], "{attack: blue1}", "hold", ["won", "captured"]),
        ("red1 4, blue1 1", [], "{attack: blue1}", "hold", ["won", "destroyed", "captured"]),
        ("red1 1, blue1 4", [], "{attack: blue1}", "defend", ["beaten", "lost"]),
        ("red1 4, blue1 4", [], "{attack: blue1}", "{move: cedar}", ["missed", "captured"]),
        ("red1 4, blue1 4", [CASTLE], "{besiege: birch}", "hold", ["besieges"]),
        ("red1 4, blue1 4", [], "{move: ford}", "hold", []),
    ],
)
def test_what_came_of_an_order(troops, changes, red, blue, expected):
    position = start(troops, *changes).position
    system, before = position.system, position.state
    typed = (("red", red), ("blue", blue))
    orders = {side: {f"{side}1": Order.model_validate(data(order))} for side, order in typed}
    played = system.resolve(before, orders, Sampled(0))
    marks = system.marks(before, played.events, played.state, "red", "red1")
    assert [mark.key.removeprefix("realm-mark-") for mark in marks] == expected


def test_a_disbanded_army_lives_and_a_destroyed_one_does_not():
    game = turn(start("red1 4, red2 1, blue1 1"), "red1: {attack: blue1}, red2: disband")
    assert game.position.system.alive(game.position.state) == {
        "blue": {"blue1": False},
        "green": {},
        "red": {"red1": True, "red2": True},
    }


def test_only_the_dice_of_a_battle_are_anybodys_luck():
    position = start().position
    names = ("battle.ford.red", "lot.ford", "meet.ash.birch")
    whose = [position.system.fortune(position.state, Roll(name, 6, (1,))) for name in names]
    assert whose == [("red", 1), None, None]


def test_ideas_join_armies_in_an_attack_and_start_no_war():
    position = start("red1 4 ford, red2 2 ford, blue1 5, green1 1").position
    ideas = list(position.system.ideas(position.view(side_viewer("red")), "red", Sampled(0)))
    assert dict.fromkeys(("red1", "red2"), Order(attack="blue1")) in ideas
    assert {order.attack for idea in ideas for order in idea.values()} == {None, "blue1"}


def test_a_houses_secrets_stay_out_of_the_view_that_all_share():
    game = start("red1 4 ash ann, blue1 4")
    game.enter(data("{absent: ann}"))
    position = game.position
    viewers = (side_viewer("red"), side_viewer("blue"), PUBLIC)
    views = [position.view(viewer) for viewer in viewers]
    guesses = [position.system.imagine(view, Sampled(0)) for view in views]
    assert [view.characters["ann"].absent for view in views] == [True, False, False]
    assert [view.characters["ann"].hides("absent") for view in views] == [False, True, True]
    assert [view.sides["red"].spent for view in views] == [0, None, None]
    assert [guess.characters["ann"].absent for guess in guesses] == [True, False, False]
    assert position.system.view(guesses[0], PUBLIC, {}) is not views[2]


def test_too_many_provinces_are_refused():
    lands = {f"p{number}": {} for number in range(MAX_PROVINCES)}
    assert refused(play, scenario("", {"provinces": lands})) == ["fault-list-too-long"]
