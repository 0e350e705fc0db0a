"""The default bot, and the hooks that odds and the strong bot use."""

from functools import partial

import pytest

from tests.support import refused
from tests.systems.generals.battles import TANKS, fought, game
from voevoda.bots.equilibrium import equilibrium
from voevoda.bots.strong import StrongBot
from voevoda.core.dice import Roll
from voevoda.core.dice.enumerated import outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.core.limits import MAX_UNITS
from voevoda.core.viewers import GM, side_viewer
from voevoda.referee.bots import default_bot
from voevoda.systems.generals.orders import Order


def mean_score(position, own, enemys):
    system, orders = position.system, {"a": {"a": own}, "b": {"b": enemys}}
    ways = outcomes(partial(system.resolve, position.state, orders))
    return sum(system.score(way.state, "a") * chance for way, chance in ways)


@pytest.mark.parametrize("rules", [{}, {"loss_penalty": "per_5"}])
def test_the_matrix_is_what_the_referee_would_make_of_each_pair(rules):
    position = game(
        "{casualties: 60, defence_bonus: 3}",
        "{casualties: 75, position: 2}",
        rules={"misfortunes": False} | rules,
    ).position
    own, enemys = (position.system.matrix(position.view(GM), side) for side in "ab")
    assert any(plan["a"].if_slow for plan in own.plans)
    pairs = [(row, column) for row in range(len(own.plans)) for column in range(len(enemys.plans))]
    for row, column in pairs[::5]:
        played = mean_score(position, own.plans[row]["a"], enemys.plans[column]["b"])
        assert own.payoffs[row][column] == pytest.approx(played)


def test_a_matrix_full_of_near_ties_is_solved():
    """In floats, the simplex method goes in circles on this one."""
    position = game("{casualties: 80, position: 2}", "{casualties: 55}").position
    own, enemys = (position.system.matrix(position.view(GM), side) for side in "ab")
    assert equilibrium(own.payoffs)[1] == pytest.approx(-equilibrium(enemys.payoffs)[1], abs=1e-5)


def strongs_order(*sides, **keys):
    position = game(*sides, **keys).position
    return StrongBot(0.2)(position.system, position.view(side_viewer("a")), "a", ["a"], Sampled(1))[
        "a"
    ]


def test_the_strong_bot_rallies_leaves_a_lost_battle_and_marches():
    assert strongs_order(initiative="b", surprise="surprise").strategy == "rally"
    assert strongs_order("{casualties: 80}", "{position: 4}").strategy == "full_retreat"
    assert strongs_order(distance=500).move in ("advance", "forced")


def marks_of(*sides, dice=1, own="attack", enemys="attack", **keys):
    position = game(*sides, **keys).position
    orders = {"a": {"a": Order(strategy=own)}, "b": {"b": Order(strategy=enemys)}}
    system, before = position.system, position.state
    turn = system.resolve(before, orders, Sampled(dice))
    marks = system.marks(before, turn.events, turn.state, "a", "a")
    return {mark.key.removeprefix("generals-mark-") for mark in marks}


def test_what_an_order_comes_to():
    assert marks_of("{modifier: 50}", "{casualties: 90}") == {"wins", "ground", "destroys"}
    assert marks_of(own="full_retreat", enemys="defence") == {"escapes"}


def test_a_unit_lives_while_an_element_is_left():
    units = "{casualties: 50, units: {one: {strength: 1}, many: {strength: 1, count: 10}}}"
    position = game(units, turns=[fought("full_retreat", "defence", b_pursuit=[6])]).position
    assert position.system.alive(position.state) == {
        "a": {"one": False, "many": True},
        "b": {"b1": True},
    }


def test_whose_luck_a_roll_is():
    position = game("{heroes: {h: {}}}").position
    names = ("b.strategy", "h.heroism", "h.misfortune", "recon.tie", "a.pursuit")
    found = [position.system.fortune(position.state, Roll(name, 6, (1,))) for name in names]
    assert found == [("b", -1), ("a", -1), ("a", 1), None, None]


def test_a_side_may_not_outgrow_the_limit():
    many = {f"u{number}": "riflemen" for number in range(MAX_UNITS)}
    assert refused(game, {"units": many | {"more": "riflemen"}}) == ["limits-units"]
    assert refused(game(distance=9).submit, "a", {"hire": many}) == ["limits-units"]


def bots_order(side, *sides, **keys):
    position = game(*sides, **keys).position
    view = position.view(side_viewer(side))
    return default_bot(position.system, view, side, [side], Sampled(1))[side]


def test_the_bot_uses_its_fortress_and_leaves_a_lost_battle():
    fortress = bots_order("a", "{posture: dug_in, works: 6}", terrain="mountain")
    assert fortress.strategy in ("defence", "deliberate_defence", "mobile_defence")
    later = [fought("skirmish", "skirmish")]
    assert bots_order("b", TANKS, "casualties: 50", turns=later).strategy == "full_retreat"
    assert bots_order("a", "casualties: 60", "casualties: 80").strategy != "full_retreat"
