import copy

import pytest

from tests.odds.fights import clash, odds, runs, skirmish
from tests.support import refused
from voevoda.odds import api
from voevoda.odds.variation import read_variation

FIGHT = api.ScenarioSubject(skirmish("{attack: 4}"))
RED = ("sides", "north", "units", "red")


def test_the_even_value_of_a_mirrored_fight_is_the_rivals():
    before = copy.deepcopy(FIGHT.data)
    found = api.sweep(FIGHT, "red.hp=3..9")
    assert [value for value, _ in found.points] == list(range(3, 10))
    assert (found.points[found.best][0], found.is_reached) == (6, True)
    assert found.points[0][1] == odds(skirmish("{attack: 4, hp: 3}"))
    assert before == FIGHT.data


def test_a_wanted_win_rate():
    found = api.sweep(FIGHT, "red.hp=1..9", "south=70%")
    misses = [abs(point.win["south"] - 0.7) for _, point in found.points]
    assert misses[found.best] == min(misses) < 0.06
    assert not api.sweep(FIGHT, "red.hp=1..3", "99,5").is_reached


def test_the_answer_is_the_same_on_two_cores():
    subject = api.ScenarioSubject(clash(2, 2, "{}"))
    one, two = (api.sweep(subject, "north0=1..2", None, runs(10, jobs=n)) for n in (1, 2))
    assert one == two


@pytest.mark.parametrize(
    ("typed", "path", "values"),
    [
        ("red.hp=1..3", (*RED, "hp"), (1, 2, 3)),
        ("red.хиты = 3…1", (*RED, "hp"), (1, 2, 3)),
        ("red.Defense=-1..0", (*RED, "defence"), (-1, 0)),
        ("red.morale=1..6:2", (*RED, "morale"), (1, 3, 5, 6)),
        ("sides.north.units.red.at.1=0..1", (*RED, "at", 1), (0, 1)),
        ("red.hp=0,5..0,7", (*RED, "hp"), (0.5, 0.6, 0.7)),
        ("red.hp=10..210", (*RED, "hp"), tuple(range(10, 211, 10))),
        ("retaliation=true,false", ("house_rules", "retaliation"), (True, False)),
        ("house_rules.blow_dice=1d6,2d6", ("house_rules", "blow_dice"), ("1d6", "2d6")),
        ("templates.infantry.hp=4..5", ("house_rules", "templates", "infantry", "hp"), (4, 5)),
        ("north.image=0..1", ("sides", "north", "image"), (0, 1)),
    ],
)
def test_what_can_be_varied(typed, path, values):
    variation = read_variation(typed, FIGHT.data)
    assert (variation.path, variation.values) == (path, values)


@pytest.mark.parametrize(
    ("vary", "want", "fault"),
    [
        ("red.hp", None, "odds-fault-vary"),
        ("red.hp=5", None, "odds-fault-vary"),
        ("red.hp=a..b", None, "odds-fault-vary"),
        ("red.hp=1..5:0", None, "odds-fault-vary"),
        ("red..hp=1..5", None, "odds-fault-vary"),
        ("red.hp=1..999999999:1", None, "odds-fault-vary-many"),
        ("rde.hp=1..2", None, "odds-fault-vary-path"),
        ("red.hpp=1..2", None, "fault-unknown-key"),
        ("red.hp.x=1..2", None, "odds-fault-vary-short"),
        ("red.at.2=1..2", None, "fault-unknown-key"),
        ("red.hp=1..2", "101", "odds-fault-want"),
        ("red.hp=1..2", "east=50", "fault-unknown-side"),
    ],
)
def test_bad_ranges(vary, want, fault):
    assert refused(api.sweep, FIGHT, vary, want) == [fault]
