import copy

import pytest

from tests.odds.fights import clash, odds, runs, skirmish
from tests.support import refused
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.odds import api, report
from voevoda.odds.variation import read_variation

FIGHT = api.ScenarioSubject(skirmish("{attack: 4}"))
RED = ("sides", "north", "units", "red")
NAMES = {"red": "Белые волки", "north": "Север", "south": "Войско", "blue": "Войско"}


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


def test_among_three_sides_the_varied_one_is_matched_with_the_others(monkeypatch):
    def battle_odds(subject, effort, progress):
        own = subject.data["sides"]["c"]["fighters"]["c1"]["school"] / 12
        wins = {"a": 0.8 * (1 - own), "b": 0.2 * (1 - own), "c": own}
        return api.BattleOdds(None, (), wins, 0, 1, {}, {})

    monkeypatch.setattr("voevoda.odds.balance.battle_odds", battle_odds)
    sides = {side: {"fighters": {f"{side}1": {"school": 6}}} for side in "abc"}
    found = api.sweep(api.ScenarioSubject({"rules": "duel", "sides": sides}), "c1.school=2..6")
    assert (found.side, found.points[found.best][0]) == ("c", 4)


def test_a_side_may_be_wanted_by_name():
    data = copy.deepcopy(FIGHT.data)
    data["sides"]["south"]["name"] = "Юг"
    assert api.sweep(api.ScenarioSubject(data), "red.hp=1..2", "юг=60").side == "south"


def test_a_name_that_two_bear_is_refused():
    assert refused(read_variation, "Войско.hp=1..2", FIGHT.data, NAMES) == ["odds-fault-vary-path"]


def test_a_refusal_names_the_value_that_caused_it():
    with pytest.raises(Refusal) as refusal:
        api.sweep(FIGHT, "red.at.1=2..3")
    assert [fault.file for fault in refusal.value.faults] == ["red.at.1=3"]


@pytest.mark.parametrize(("vary", "is_advised"), [("red.hp=1..2", True), ("red.facing=s,s", False)])
def test_a_wider_range_is_advised_only_for_numbers(vary, is_advised):
    found = api.sweep(FIGHT, vary, "99")
    assert not found.is_reached
    assert (Line(Msg("odds-not-reached")) in report.parts(found)) == is_advised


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
        ("белые волки.хиты=1..2", (*RED, "hp"), (1, 2)),
        ("north.image=0..1", ("sides", "north", "image"), (0, 1)),
    ],
)
def test_what_can_be_varied(typed, path, values):
    variation = read_variation(typed, FIGHT.data, NAMES)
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
