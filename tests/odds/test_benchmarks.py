"""The benchmarks are seldom run, so their scenarios are kept valid here."""

import pytest

from benchmarks.suite import battles
from tests.generic.games import SYSTEMS, play_turns
from tests.support import events, play


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_crowd_has_its_units(system):
    position = play(battles.crowd(system, 50)).position
    assert sum(map(len, position.system.alive(position.state).values())) == 50


def test_the_long_fight_is_fought():
    assert len(events(play_turns(play(battles.endless_fight()), 2), "blow")) >= 10
