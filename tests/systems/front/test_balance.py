"""Whole battles of default bots: they end, and the examples are fair fights."""

import pytest

from tests.support import example, play
from tests.systems.front.battles import scenario, unit
from voevoda import api
from voevoda.referee.bots import default_bot


@pytest.mark.parametrize("name", ["waterworks", "duststorm"])
def test_each_side_of_an_example_wins_a_third_of_the_decided_battles(name):
    wins = api.odds(example("front", name), runs=200)["win"].values()
    assert min(wins) >= sum(wins) / 3


@pytest.mark.parametrize("arm", ["infantry", "aircraft"])
def test_bots_find_each_other_in_fog_with_no_landmarks(arm):
    north, south = {"a": unit(3, 12, arm)}, {"b": unit(30, 2, arm)}
    game = play(scenario(north, south, rules={"fog": True}))
    for _ in range(100):
        if not game.is_over:
            game.turn(bot=default_bot)
    assert game.is_over
